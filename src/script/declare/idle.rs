//! Abilities that are declared soundly, and yet can never work. `pack check` reports them.

use super::{Kind, Part};
use crate::engine::{CardScript, Listener, Subject, Whose};
use crate::model::{Moment, Types, Zone};
use crate::script::ScriptError;
use crate::script::fields::spelling;

/// `card` is the one that took the part, if any did.
pub(super) fn objection(part: &Part, card: Option<&CardScript>) -> Option<ScriptError> {
    let why = match (&part.kind, card) {
        (Kind::Listener(listener), None) if listener.id.is_empty() => None,
        (Kind::Policy(..) | Kind::Value(_), _) => None,
        (_, None) => Some("it belongs to no card; write it within one".into()),
        (Kind::Listener(listener), Some(card)) => deaf(listener, card),
        (Kind::Activated(ability), Some(card)) => misplaced(ability.zone, card),
        (Kind::Static(ability), Some(card)) => misplaced(ability.zone, card),
        (Kind::Way(_) | Kind::Line(..), Some(_)) => None,
    };
    let problem = format!("this ability can never work: {}", why?);
    Some(ScriptError::new(Some(part.origin.clone()), problem))
}

fn misplaced(zone: Zone, CardScript { face, .. }: &CardScript) -> Option<String> {
    (zone == Zone::Battlefield && !face.types.is_permanent())
        .then(|| format!("{} is never on the battlefield", face.name))
}

fn deaf(listener: &Listener, card: &CardScript) -> Option<String> {
    use Moment::*;
    let (moment, face) = (listener.moment, &card.face);
    if matches!(moment, State | Round) && listener.player.is_some() {
        return Some(format!("\"{}\" concerns no player", spelling(moment)));
    }
    if !matches!(listener.subject, Subject::This) {
        return misplaced(listener.zone, card);
    }
    let is_combat = matches!(moment, Attacks | Blocks | Blocked | Hits);
    let is_passage = matches!(moment, Entering | Enters | Leaves | Dies);
    let is_worn = face.has_subtype("Equipment") || face.has_subtype("Aura");
    let may_come_alive = face.has_subtype("Vehicle")
        || face.types.contains(Types::LAND)
        || !(is_worn || card.activated.is_empty() && card.statics.is_empty());
    if is_combat && !face.is_creature() && !may_come_alive {
        Some(format!("{} is not a creature; give a `subject` to hear of others", face.name))
    } else if is_passage && matches!(listener.player, Some(Whose::Opponent)) {
        Some("its own controller is no opponent; give a `subject` to hear of others".into())
    } else {
        misplaced(listener.zone, card).filter(|_| is_combat || is_passage)
    }
}
