//! What people's spells do to permanents, and how long it lasts.

use super::chips::{named_keywords, named_type};
use super::{Deed, object};
use crate::engine::may_target;
use crate::live::{Error, Game};
use crate::model::{Change, Keyword, Keywords, ObjectId, SeatId, State, Until, sum};
use crate::names::fold;
use crate::protocol::{Action, Amount, Event, Input};

/// The page does not say whose deed it was, or whether it was a correction. It is taken as a spell
/// of the likeliest person's only if a bot would respond to that.
pub(super) fn inputs(game: &Game, objects: Vec<ObjectId>, deed: Deed) -> Result<Vec<Input>, Error> {
    let is_said = matches!(deed, Deed::Said { .. });
    let plain = affect(game.state(), objects, deed)?;
    let Some(spell) = as_spell(game.state(), &plain).filter(|_| !is_said) else { return Ok(plain) };
    let draws_a_response = |inputs: &[Input]| {
        game.preview(inputs.to_vec()).is_ok_and(|ahead| {
            let is_cast = |event: &Event| matches!(event, Event::Cast { .. });
            ahead.position.question.is_some() || ahead.events.iter().any(is_cast)
        })
    };
    Ok(if draws_a_response(&spell) && !draws_a_response(&plain) { spell } else { plain })
}

fn as_spell(state: &State, inputs: &[Input]) -> Option<Vec<Input>> {
    let [Input::Affect { by, objects, action, .. }] = inputs else { return None };
    let person = by.or(state.players_from(state.active).find(|&seat| !state[seat].bot))?;
    let is_a_bots = |&id: &ObjectId| state.object(id).is_some_and(|it| state[it.controller()].bot);
    if !action.may_be_hostile() || !objects.iter().any(is_a_bots) {
        return None;
    }
    // A ward would be charged to someone who may not have cast it.
    let targeted = matches!(objects[..], [id] if !state[id].has(Keyword::Ward)
        && may_target(state, Some(person), None, id.into()).is_ok());
    let (objects, action) = (objects.clone(), action.clone());
    Some(vec![Input::Affect { by: Some(person), objects, targeted, action }])
}

/// The table is right: unless a deed says that it targets, it is not refused as a bad target.
fn affect(state: &State, objects: Vec<ObjectId>, deed: Deed) -> Result<Vec<Input>, Error> {
    let (by, targeted) = match deed {
        Deed::Steal(seat) | Deed::Take(seat) | Deed::Goad(seat) => (Some(seat), false),
        Deed::Said { by, targeted, .. } => (by, targeted),
        _ => (None, false),
    };
    let action = match deed {
        Deed::Destroy => Action::Destroy,
        Deed::Sacrifice => Action::Sacrifice,
        Deed::Move(zone) => Action::Move(zone),
        Deed::Steal(_) => Action::Steal,
        Deed::Take(_) => Action::Take,
        Deed::Goad(_) => Action::Goad,
        Deed::Tap => Action::Tap,
        Deed::Untap => Action::Untap,
        Deed::TurnOver => Action::TurnOver,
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

/// The card of this name in a bot's hand, or else in its library.
pub(super) fn hidden_card(state: &State, bot: SeatId, name: &str) -> Result<ObjectId, Error> {
    let cards = state.seat(bot).into_iter().flat_map(|bot| bot.hand.iter().chain(&bot.library));
    let found = cards.copied().find(|&id| fold(&state[id].printed.name) == fold(name));
    found.ok_or_else(|| Error::refused("its hand and its library hold no card of that name."))
}

/// The permanents of these seats that have a card type or, with none, that are no lands.
pub(super) fn swept(
    state: &State,
    kind: Option<&str>,
    seats: &[SeatId],
) -> Result<Vec<ObjectId>, Error> {
    let types = named_type(kind)?;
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
