//! Attacks and blocks as they are declared, with creatures that may be new to the game.

use super::{Blocker, Fighter, object};
use crate::live::{Error, Game};
use crate::model::{Object, ObjectId, SeatId, State};
use crate::protocol::Input;

/// Whom a person attacks unless they say: the next bot.
pub(crate) fn usual_defender(state: &State, seat: SeatId) -> Option<SeatId> {
    state.opponents(seat).find(|&other| state[other].bot)
}

pub(super) fn attack(
    game: &Game,
    seat: SeatId,
    defender: Option<SeatId>,
    planeswalker: Option<ObjectId>,
    attackers: Vec<Fighter>,
) -> Result<Vec<Input>, Error> {
    let state = game.state();
    let walker = planeswalker.map(|id| object(state, id)).transpose()?;
    let defender = match walker.map(Object::controller).or(defender) {
        Some(defender) => Ok(defender),
        None if !state[seat].bot => usual_defender(state, seat).ok_or("no bot is left to attack."),
        // A bot that stays home attacks nobody, so any opponent will do.
        None => (state.opponents(seat).next().filter(|_| attackers.is_empty()))
            .ok_or("say whom the bot attacks."),
    };
    let defender = defender.map_err(Error::refused)?;
    let (mut inputs, attackers) = reported(game, seat, attackers)?;
    inputs.push(Input::Attack { seat, defender, planeswalker, attackers });
    Ok(inputs)
}

pub(super) fn block(
    game: &Game,
    by: Blocker,
    attacker: ObjectId,
    blockers: Vec<Fighter>,
    ordered: bool,
) -> Result<Vec<Input>, Error> {
    let state = game.state();
    let attacked = object(state, attacker)?.status.attacking;
    let seat = match by {
        Blocker::Whoever => attacked.filter(|&seat| !state[seat].bot),
        Blocker::Seat(seat) => Some(seat),
        Blocker::Table => None,
    };
    let (mut inputs, blockers) = reported(game, seat.or(attacked).unwrap_or_default(), blockers)?;
    let order = ordered.then(|| Input::Divide { attacker, order: blockers.clone() });
    inputs.extend([Input::Block { seat, attacker, blockers }].into_iter().chain(order));
    Ok(inputs)
}

/// The input that reports the new creatures, and the ids of all, found by trying that report out.
fn reported(
    game: &Game,
    seat: SeatId,
    fighters: Vec<Fighter>,
) -> Result<(Vec<Input>, Vec<ObjectId>), Error> {
    let new = |fighter: &Fighter| match fighter {
        Fighter::New(card) => Some(card.clone()),
        Fighter::Known(_) => None,
    };
    let cards: Vec<_> = fighters.iter().filter_map(new).collect();
    let (mut inputs, mut arrivals) = (Vec::new(), Vec::new());
    if !cards.is_empty() {
        inputs.push(Input::Place { seat, cards });
        let after = game.preview(inputs.clone())?.position.state;
        arrivals.extend(after.permanents(seat).filter(|&id| after[id].stamp > game.state().clock));
    }
    let mut arrivals = arrivals.into_iter();
    let ids = fighters.into_iter().map(|fighter| match fighter {
        Fighter::Known(id) => Some(id),
        Fighter::New(_) => arrivals.next(),
    });
    let dies = || Error::refused("such a creature would not stay on the battlefield.");
    Ok((inputs, ids.collect::<Option<_>>().ok_or_else(dies)?))
}
