//! Checks an `expect` against the game.

use super::error::Result;
use super::lookup::{Lookup, Wanted, is_derived};
use super::syntax::{Claim, Counted, Expectation, Reference, Word, joined};
use crate::model::{HAND_FACT, LANDS_FACT, ObjectId, SeatId, State, Types, Zone, sum};
use crate::names::fold;

/// `None` if it holds, or else what is true instead.
pub(super) fn unmet(lookup: Lookup, expectation: &Expectation) -> Result<Option<String>> {
    let state = lookup.state;
    Ok(match *expectation {
        Expectation::Round(round) => {
            (state.round != round).then(|| format!("round {}", state.round))
        }
        Expectation::Out(seat) => {
            let seat = &state[seat];
            seat.is_in().then(|| format!("{} is in the game at {} life", seat.name, seat.life))
        }
        Expectation::Wins(seat) => match state.winner() {
            Some(winner) => (winner != seat).then(|| format!("{} wins", state[winner].name)),
            None => Some("nobody has won".into()),
        },
        Expectation::Monarch(seat) => match state.monarch {
            Some(monarch) => (monarch != seat).then(|| format!("{} monarch", state[monarch].name)),
            None => Some("nobody is the monarch".into()),
        },
        Expectation::Permanents { seat, number, ref words } => {
            let actual = lookup.count(seat, words)?;
            (actual != number as usize)
                .then(|| format!("{} has {actual} {}", state[seat].name, joined(words)))
        }
        Expectation::Count { seat, what, number } => {
            let (actual, word) = (count(state, seat, what), <&str>::from(what));
            (actual != i64::from(number)).then(|| format!("{} {word} {actual}", state[seat].name))
        }
        Expectation::Gone(ref card) => {
            let found = lookup.matching(card, Wanted::PERMANENT)?;
            let present = found.into_iter().find(|&id| state[id].on_battlefield());
            present.map(|id| format!("{} in battlefield", state.label(id)))
        }
        Expectation::Card { ref card, ref claim, ref because } => {
            let others = match claim {
                Claim::Blocks(other) | Claim::AttachedTo(other) => {
                    meant(lookup, other, Wanted::PERMANENT)?
                }
                Claim::Besieges(other) => vec![lookup.planeswalker(other)?],
                _ => Vec::new(),
            };
            let wanted = match claim {
                Claim::In(_) | Claim::OnTop(_) | Claim::OnBottom(_) => Wanted::ANYWHERE,
                _ => Wanted::PERMANENT,
            };
            let meant = meant(lookup, card, wanted)?;
            let holds = |&id: &ObjectId| {
                is_true(state, id, claim, &others) && has_reason(state, id, because.as_ref())
            };
            let mut actual: Vec<_> = meant.iter().map(|&id| actual(state, id, claim)).collect();
            actual.dedup();
            (!meant.iter().any(holds)).then(|| actual.join("; "))
        }
    })
}

/// The objects of which one must bear a claim out. Tokens and copies count only if there is no card.
fn meant(lookup: Lookup, card: &Reference, wanted: Wanted) -> Result<Vec<ObjectId>> {
    let state = lookup.state;
    let rank = |id: ObjectId| (!(wanted.placed)(&state[id]), is_derived(&state[id]));
    let mut found = lookup.matching(card, wanted)?;
    let best = found.iter().map(|&id| rank(id)).min().ok_or_else(|| lookup.missing(card))?;
    found.retain(|&id| rank(id) == best);
    Ok(found)
}

fn count(state: &State, id: SeatId, what: Counted) -> i64 {
    let seat = &state[id];
    let fact = |key| seat.facts.get(key).map_or(0, |fact| fact.value.into());
    match what {
        Counted::Life => seat.life.into(),
        Counted::Poison => seat.poison.into(),
        Counted::Energy | Counted::Experience | Counted::Rad => seat.counters(what.into()).into(),
        Counted::Mana => seat.mana.total().into(),
        Counted::Lands if seat.bot => {
            let permanents = state.battlefield.iter().map(|&card| &state[card]);
            let own = permanents.filter(|it| it.controller() == id && it.original.is_none());
            own.filter(|it| it.now.types.contains(Types::LAND)).count() as i64
        }
        Counted::Lands => fact(LANDS_FACT),
        Counted::Hand if !seat.bot && seat.facts.contains_key(HAND_FACT) => fact(HAND_FACT),
        Counted::Hand => seat.hand.len() as i64,
        Counted::Library => seat.library.len() as i64,
        Counted::Graveyard => seat.graveyard.len() as i64,
        Counted::Creatures => state.creatures(id).count() as i64,
        Counted::Treasures => state.treasures(id).count() as i64,
    }
}

/// `others` are what the claim's second name could mean.
fn is_true(state: &State, id: ObjectId, claim: &Claim, others: &[ObjectId]) -> bool {
    let object = &state[id];
    let (now, status) = (&object.now, &object.status);
    match *claim {
        _ if status.phased_out => false,
        Claim::In(zone) => object.zone == zone,
        Claim::OnTop(seat) => state[seat].library.last() == Some(&id),
        Claim::OnBottom(seat) => state[seat].library.first() == Some(&id),
        _ if !object.on_battlefield() => false,
        Claim::Attacks(seat) => status.attacking == Some(seat) && status.besieges.is_none(),
        Claim::Besieges(_) => status.besieges.is_some_and(|it| others.contains(&it)),
        Claim::Enchants(seat) => status.enchants == Some(seat),
        Claim::StaysHome => status.held && status.attacking.is_none(),
        Claim::Blocks(_) => status.blocking.is_some_and(|blocked| others.contains(&blocked)),
        Claim::AttachedTo(_) => status
            .attached_to
            .is_some_and(|host| others.contains(&host) || others.contains(&state.root(host))),
        Claim::Unblocked => status.attacking.is_some() && !is_blocked(state, id),
        Claim::Is(power, toughness) => {
            now.is_creature() && (now.power, now.toughness) == (power, toughness)
        }
        Claim::Has(keywords) => now.keywords.has_all(keywords),
        Claim::Lacks(keywords) => !now.keywords.has_any(keywords),
        Claim::Tapped(tapped) => status.tapped == tapped,
        Claim::Counters(number, None) => counters(state, id) == number,
        Claim::Counters(number, Some(ref kind)) => object.counters(kind) == number,
        Claim::ControlledBy(seat) => object.controller() == seat,
    }
}

fn is_blocked(state: &State, id: ObjectId) -> bool {
    state[id].status.blocked || state.blockers(id).next().is_some()
}

/// Of the kind that the card uses or, with none of those, of any kind.
fn counters(state: &State, id: ObjectId) -> i32 {
    match state[id].counters(state[id].counter_kind()) {
        0 => state[id].status.counters.values().copied().fold(0, sum),
        own => own,
    }
}

fn has_reason(state: &State, id: ObjectId, because: Option<&Word>) -> bool {
    let reason = state[id].status.reason.as_ref();
    because.is_none_or(|word| reason.is_some_and(|reason| fold(&reason.id) == word.key))
}

/// What is true of an object in the respect that a claim is about, in the words of `expect`.
fn actual(state: &State, id: ObjectId, claim: &Claim) -> String {
    let (object, label) = (&state[id], state.label(id));
    let now = &object.now;
    let lies = |end: &str, card: Option<&ObjectId>| match card {
        Some(&card) => format!("{end} {}", state.label(card)),
        None => "the library is empty".into(),
    };
    match claim {
        &Claim::OnTop(seat) => lies("top", state[seat].library.last()),
        &Claim::OnBottom(seat) => lies("bottom", state[seat].library.first()),
        _ if object.zone == Zone::Gone => format!("{label} gone"),
        _ if !object.on_battlefield() => format!("{label} in {}", <&str>::from(object.zone)),
        Claim::In(_) => format!("{label} in battlefield"),
        Claim::Is(..) if now.is_creature() => format!("{label} is {}/{}", now.power, now.toughness),
        Claim::Is(..) => format!("{label} is not a creature"),
        Claim::Has(_) if now.keywords.is_empty() => format!("{label} has no keywords"),
        Claim::Has(_) | Claim::Lacks(_) => {
            format!("{label} has {}", now.keywords.words().join(" "))
        }
        Claim::Tapped(_) if object.status.tapped => format!("{label} tapped"),
        Claim::Tapped(_) => format!("{label} untapped"),
        Claim::Counters(_, None) => format!("{label} counters {}", counters(state, id)),
        Claim::Counters(_, Some(kind)) => {
            format!("{label} counters {} {kind}", object.counters(kind))
        }
        Claim::AttachedTo(_) | Claim::Enchants(_) => {
            match (object.status.attached_to, object.status.enchants) {
                (Some(host), _) => format!("{label} attached to {}", state.label(host)),
                (_, Some(seat)) => format!("{label} attached to {}", state[seat].name),
                _ => format!("{label} is attached to nothing"),
            }
        }
        Claim::ControlledBy(_) => format!("{} controls {label}", state[object.controller()].name),
        Claim::Unblocked if object.status.attacking.is_some() => {
            let blocks: Vec<_> = state.blockers(id).map(|id| in_combat(state, id)).collect();
            if blocks.is_empty() { format!("{label} is blocked") } else { blocks.join("; ") }
        }
        Claim::Attacks(_)
        | Claim::Besieges(_)
        | Claim::StaysHome
        | Claim::Blocks(_)
        | Claim::Unblocked => in_combat(state, id),
    }
}

fn in_combat(state: &State, id: ObjectId) -> String {
    let (status, label) = (&state[id].status, state.label(id));
    let deed = match (state.attacked_by(id), status.blocking) {
        (Some(whom), _) => format!("attacks {whom}"),
        (_, Some(attacker)) => format!("blocks {}", state.label(attacker)),
        _ if status.held => "stays home".into(),
        _ => {
            let copy = state.linked(id).next().map(|copy| state.label(copy));
            let advice = copy.map(|copy| format!("; name a copy, as in {copy}"));
            return format!("{label} is not in combat{}", advice.unwrap_or_default());
        }
    };
    match &status.reason {
        Some(reason) if reason.text.is_empty() => format!("{label} {deed} because {}", reason.id),
        Some(reason) => format!("{label} {deed} because {} ({})", reason.id, reason.text),
        None => format!("{label} {deed}"),
    }
}
