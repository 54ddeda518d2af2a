//! The table behind every screen: [`Move`]s go in, and a [`View`] with the moves on offer comes out.
//!
//! Every ruling on what a move means is here. The terminal, the page, scenarios and the embedding
//! API only translate to and from it.

mod blocks;
mod cards;
mod chips;
mod combat;
mod deeds;
mod log;
mod marks;
mod moves;
mod play;
#[cfg(test)]
mod tests;
mod view;

pub use self::blocks::Blocks;
pub(crate) use self::cards::{Facts, is_stand_in, printed, stand_in, unread};
pub(crate) use self::combat::usual_defender;
pub(crate) use self::deeds::{Passing, passing};
pub(crate) use self::log::log;
pub(crate) use self::moves::{Blocker, Chips, Deed, Fighter, Move};
pub(crate) use self::play::{Outcome, play, try_out};
pub use self::view::Stop;
pub(crate) use self::view::{Plan, View};
use crate::live::Error;
use crate::model::{Object, ObjectId, Seat, SeatId, State, Types};
pub(crate) use marks::seat_marks;

/// The bot that a move means when it names none: the first.
pub(crate) fn the_bot(state: &State) -> SeatId {
    state.seat_ids().find(|&seat| state[seat].bot).unwrap_or_default()
}

/// The bot that matters most now: the one whose turn it is, the one that is attacked, or the next.
pub(crate) fn foremost_bot(state: &State) -> SeatId {
    let attacked = state.attackers.iter().filter_map(|&id| state[id].status.attacking);
    let mut seats = [state.active].into_iter().chain(attacked).chain(state.opponents(state.active));
    seats.find(|&seat| state[seat].bot).unwrap_or_else(|| the_bot(state))
}

/// Whether a permanent is one of a bot's lands, with no more to see than whether it is tapped.
pub(crate) fn is_plain_land(state: &State, id: ObjectId) -> bool {
    let land = &state[id];
    land.on_battlefield()
        && state[land.controller()].bot
        && land.now.types.contains(Types::LAND)
        && !land.now.is_creature()
        && land.status.counters.values().all(|&count| count == 0)
}

/// A pool that empties is worth showing only while it holds mana.
pub(crate) fn shows_pool(seat: &Seat) -> bool {
    seat.keeps_mana || !seat.mana.is_empty()
}

/// The person whose turn comes just before this seat's.
fn person_before(state: &State, seat: SeatId) -> Option<SeatId> {
    state.opponents(seat).last().filter(|&before| !state[before].bot)
}

fn object(state: &State, id: ObjectId) -> Result<&Object, Error> {
    state.object(id).ok_or_else(|| Error::refused("there is no such card."))
}
