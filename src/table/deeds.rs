//! What people's spells do to permanents, and how long it lasts.

use super::chips::named_keywords;
use super::{Deed, object};
use crate::live::Error;
use crate::model::{Change, Keywords, ObjectId, SeatId, State, Types, Until, sum};
use crate::protocol::{Action, Amount, Input};

/// The table is right: unless a deed says that it targets, it is not refused as a bad target.
pub(super) fn affect(
    state: &State,
    objects: Vec<ObjectId>,
    deed: Deed,
) -> Result<Vec<Input>, Error> {
    let (by, targeted) = match deed {
        Deed::Steal(seat) | Deed::Goad(seat) => (Some(seat), false),
        Deed::Said { by, targeted, .. } => (by, targeted),
        _ => (None, false),
    };
    let action = match deed {
        Deed::Destroy => Action::Destroy,
        Deed::Sacrifice => Action::Sacrifice,
        Deed::Move(zone) => Action::Move(zone),
        Deed::Steal(_) => Action::Steal,
        Deed::Goad(_) => Action::Goad,
        Deed::Tap => Action::Tap,
        Deed::Untap => Action::Untap,
        Deed::Damage(amount) => Action::Damage(amount),
        Deed::Counters { kind, by } => {
            Action::Counters { kind: Some(kind), amount: Amount::By(by) }
        }
        Deed::Pump { power, toughness, lasting } => pump(power, toughness, lasting),
        Deed::Keyword { word, on, lasting } => {
            let (keyword, none) = (named_keywords(vec![word])?, Keywords::default());
            let (gain, lose) = if on { (keyword, none) } else { (none, keyword) };
            modify(Change { gain, lose, ..Change::default() }, lasting)
        }
        Deed::Attach(host) => Action::Attach(host),
        Deed::Relink(rival) => Action::Relink(rival),
        Deed::Forget => Action::Forget,
        Deed::KeepSize => {
            let kept = objects.into_iter().map(|id| keep_size(state, id));
            return Ok(kept.collect::<Result<Vec<_>, _>>()?.into_flattened());
        }
        Deed::Said { action, .. } => *action,
    };
    Ok(vec![Input::Affect { by, objects, targeted, action }])
}

/// The permanents of these seats that have a card type or, with none, that are no lands.
pub(super) fn swept(
    state: &State,
    kind: Option<&str>,
    seats: &[SeatId],
) -> Result<Vec<ObjectId>, Error> {
    let named =
        |word| Types::named(word).ok_or_else(|| Error::refused(format!("{word} is no card type.")));
    let types = kind.map(named).transpose()?.unwrap_or_default();
    let is_hit =
        |&id: &ObjectId| seats.contains(&state[id].controller()) && state[id].is_swept_by(types);
    Ok(state.battlefield.iter().copied().filter(is_hit).collect())
}

/// How a permanent differs from what it will be once this turn is over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Passing {
    pub power: i32,
    pub toughness: i32,
    pub gained: Keywords,
    pub lost: Keywords,
}

pub(crate) fn passing(state: &State, id: ObjectId) -> Passing {
    let mut passing = Passing::default();
    let mut afterwards = state[id].face().keywords;
    let mut effects: Vec<_> = state.effects_on(id).collect();
    effects.sort_by_key(|effect| effect.stamp);
    for effect in effects {
        let Change { power, toughness, gain, lose, .. } = effect.change;
        for keywords in [&mut passing.gained, &mut passing.lost] {
            keywords.remove(gain);
            keywords.remove(lose);
        }
        if matches!(effect.until, Until::EndOfTurn | Until::EndOfCombat) {
            passing.power = sum(passing.power, power);
            passing.toughness = sum(passing.toughness, toughness);
            passing.gained.add(gain);
            passing.lost.add(lose);
        } else {
            afterwards.remove(lose);
            afterwards.add(gain);
        }
    }
    // Gaining what it has anyway, or losing what it lacks, is no change.
    passing.gained.remove(afterwards);
    let mut lacked = passing.lost;
    lacked.remove(afterwards);
    passing.lost.remove(lacked);
    passing
}

/// The same change for good, and its opposite for the rest of the turn.
fn keep_size(state: &State, id: ObjectId) -> Result<[Input; 2], Error> {
    object(state, id)?;
    let Passing { power, toughness, .. } = passing(state, id);
    let mut actions = [pump(power, toughness, true), pump(-power, -toughness, false)];
    // It must not die in between.
    if toughness < 0 {
        actions.reverse();
    }
    Ok(actions.map(|action| Input::Affect { by: None, objects: vec![id], targeted: false, action }))
}

fn pump(power: i32, toughness: i32, lasting: bool) -> Action {
    modify(Change { power, toughness, ..Change::default() }, lasting)
}

fn modify(change: Change, lasting: bool) -> Action {
    Action::Modify { change, until: if lasting { Until::Forever } else { Until::EndOfTurn } }
}
