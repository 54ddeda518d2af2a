//! What is true of every game at rest. Tests check it after each input.

use strum::IntoEnumIterator;

use super::commands::inputs::named_in;
use crate::limits;
use crate::model::{ObjectId, SeatId, State, Target, Work, Zone, bounded};
use crate::protocol::Position;

fn require(holds: bool, what: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(what()) }
}

/// Says what is wrong with a state, if anything is.
pub(crate) fn check(state: &State) -> Result<(), String> {
    check_ids(state, Vec::new(), Vec::new())?;
    check_zones(state)?;
    state.battlefield.iter().try_for_each(|&id| check_permanent(state, id))
}

/// For a position from a file: the part of [`check`] without which reading it could panic.
pub(crate) fn check_readable(position: &Position) -> Result<(), String> {
    let (mut seats, mut objects) = (Vec::new(), Vec::new());
    for (more_seats, more_objects) in position.waiting.iter().map(named_in) {
        seats.extend(more_seats);
        objects.extend(more_objects);
    }
    if let Some(question) = &position.question {
        seats.extend(question.seats());
        objects.extend(question.objects());
    }
    check_ids(&position.state, seats, objects)
}

/// Each id in the state is of something that is there, and so are these others.
fn check_ids(
    state: &State,
    mut seats: Vec<SeatId>,
    mut objects: Vec<ObjectId>,
) -> Result<(), String> {
    require(limits::SEATS.contains(&state.seats.len()), || {
        "it has too few seats, or too many".into()
    })?;
    seats.extend([state.first, state.active]);
    seats.extend(state.extras.turns.iter().chain(&state.extras.interrupted).chain(&state.monarch));
    seats.extend(state.phased.iter().map(|(_, seat)| seat));
    objects.extend(state.phased.iter().map(|(id, _)| id).chain(&state.emblems));
    objects.extend(
        [&state.battlefield[..], &state.attackers, &state.departed, &state.vacant].concat(),
    );
    for seat in &state.seats {
        objects.extend(Zone::iter().flat_map(|zone| seat.cards(zone)));
        seats.extend(seat.commander_damage.iter().map(|tally| tally.owner));
    }
    for object in &state.objects {
        let status = &object.status;
        seats.extend([object.owner, object.holder, object.controller()]);
        seats.extend(
            [object.rival, object.facing, status.attacking, status.enchants].into_iter().flatten(),
        );
        objects.extend(
            [
                object.original,
                object.exiled_by,
                status.attached_to,
                status.blocking,
                status.besieges,
            ]
            .into_iter()
            .flatten(),
        );
        objects.extend(status.paid.iter().map(|(id, _)| id).chain(&status.bore));
        for effect in &status.effects {
            seats.extend(effect.change.seats().chain(effect.until.seat()));
        }
    }
    seats.extend(state.delayed.iter().filter_map(|delayed| delayed.player));
    objects.extend(state.delayed.iter().filter_map(|delayed| delayed.object));
    let delayed = state.delayed.iter().map(|delayed| &delayed.item);
    for item in state.stack.iter().chain(&state.triggered).chain(delayed) {
        seats.extend(item.targets().filter_map(Target::seat).chain([item.controller]));
        objects.extend(item.objects());
        if let Some(presumed) = &item.presumed {
            require(presumed.action.may_be_hostile(), || "it holds a spell that is none".into())?;
            seats.extend(presumed.action.seats());
        }
        if let Work::Trigger { happening, .. } = &item.work {
            seats.extend(happening.player);
            objects.extend(happening.object.into_iter().chain(happening.other));
        }
    }
    require(seats.iter().all(|&seat| state.seat(seat).is_some()), || {
        "it names a seat that is not there".into()
    })?;
    require(objects.iter().all(|&id| state.object(id).is_some()), || {
        "it names an object that is not there".into()
    })
}

/// Each object is listed exactly once, in the zone that it says it is in.
fn check_zones(state: &State) -> Result<(), String> {
    let spells =
        state.stack.iter().filter(|item| item.is_spell()).map(|item| (item.source, Zone::Stack));
    let phased = state.phased.iter().map(|(id, _)| id);
    let permanents = state.battlefield.iter().chain(phased).map(|&id| (id, Zone::Battlefield));
    let emblems = state.emblems.iter().map(|&id| (id, Zone::Command));
    let cards = state.seats.iter().flat_map(|seat| {
        Zone::iter().flat_map(|zone| seat.cards(zone).iter().map(move |&id| (id, zone)))
    });
    let mut listings = vec![0; state.objects.len()];
    for (id, zone) in spells.chain(permanents).chain(emblems).chain(cards) {
        listings[id.index()] += 1;
        require(state[id].zone == zone, || {
            format!("{} is listed in the wrong zone", state.label(id))
        })?;
        require(!state[id].token || matches!(zone, Zone::Battlefield | Zone::Stack), || {
            format!("the token {} has lingered", state.label(id))
        })?;
    }
    state.object_ids().try_for_each(|id| {
        let expected = usize::from(state[id].zone != Zone::Gone);
        require(listings[id.index()] == expected, || {
            format!("{} is lost or doubled", state.label(id))
        })
    })
}

fn check_permanent(state: &State, id: ObjectId) -> Result<(), String> {
    let object = &state[id];
    let (status, now) = (&object.status, &object.now);
    let holds = |holds, what: &str| require(holds, || format!("{} {what}", state.label(id)));
    let numbers = [now.power, now.toughness, status.damage, status.shield];
    holds(numbers.iter().all(|&number| bounded(number) == number), "has a number past the limit")?;
    holds(state[now.controller].is_in(), "belongs to a player who is out")?;
    holds(
        object.original.is_none_or(|original| state[original].on_battlefield()),
        "has outlived its original",
    )?;
    holds(status.attacking.is_none() || state.attackers.contains(&id), "attacks unlisted")?;
    holds(status.attacking.is_none() || now.controller == state.active, "attacks out of turn")?;
    holds(
        !status.inert || (status.attacking.is_none() && status.blocking.is_none()),
        "fights, though inert",
    )?;
    holds(
        status.attacking.is_none() || object.rival.is_none() || object.rival == status.attacking,
        "attacks a stranger",
    )
}
