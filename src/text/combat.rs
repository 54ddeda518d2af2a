//! Attacks and blocks, whose creatures must be able, and may be new to the game.

use super::error::Result;
use super::lookup::{Wanted, too_few};
use super::syntax::{Aim, Reference, name_length};
use super::translate::Translator;
use crate::engine;
use crate::limits;
use crate::model::{ObjectId, SeatId};
use crate::protocol::Placement;
use crate::table::{self, Blocker, Facts, Fighter, Move};

impl Translator<'_> {
    pub fn attack(&self, seat: SeatId, whom: Option<&Aim>, named: &[Reference]) -> Result<Move> {
        let state = self.state;
        let (defender, planeswalker) = match whom {
            None => (None, None),
            Some(Aim::Seat(seat)) => (Some(*seat), None),
            Some(Aim::Cards(card)) => {
                let id = self.lookup().planeswalker(card)?;
                (Some(state[id].controller()), Some(id))
            }
        };
        let attacked = defender.or_else(|| table::usual_defender(state, seat));
        let able = |id| attacked.is_some_and(|whom| engine::may_attack(state, id, whom).is_ok());
        Ok(Move::Attack {
            seat: Some(seat),
            defender,
            planeswalker,
            attackers: self.fighters(seat, named, &able)?,
        })
    }

    pub fn block(
        &self,
        seat: Option<SeatId>,
        attacker: &Reference,
        named: &[Reference],
    ) -> Result<Move> {
        let state = self.state;
        let comes_at_them = |id: ObjectId| {
            let defender = state[id].status.attacking;
            let is_blocked = state.blockers(id).next().is_some();
            match defender.filter(|&defender| seat.is_none_or(|seat| seat == defender)) {
                Some(_) => 1 + u8::from(is_blocked == named.is_empty()),
                None => 0,
            }
        };
        let attacker = self.lookup().one(attacker, Wanted::permanent(&comes_at_them))?;
        let able = |id: ObjectId| {
            state[id].status.blocking.is_none_or(|blocked| blocked == attacker)
                && engine::may_block(state, id, attacker).is_ok()
        };
        let defender = seat.or(state[attacker].status.attacking).unwrap_or_default();
        let (by, blockers) =
            (seat.map_or(Blocker::Table, Blocker::Seat), self.fighters(defender, named, &able)?);
        Ok(Move::Block { by, attacker, blockers, ordered: false })
    }

    /// The creatures that a seat names.
    fn fighters(
        &self,
        seat: SeatId,
        named: &[Reference],
        able: &dyn Fn(ObjectId) -> bool,
    ) -> Result<Vec<Fighter>> {
        let state = self.state;
        let is_theirs = |id: ObjectId| state[id].on_battlefield() && state[id].controller() == seat;
        let fit = |id| if is_theirs(id) { 1 + u8::from(able(id)) } else { 0 };
        let mut fighters = Vec::new();
        for reference in named {
            let mut free = self.lookup().ranked(reference, Wanted::permanent(&fit))?;
            let exists = !free.is_empty();
            free.retain(|id| {
                !fighters.iter().any(|f| matches!(f, Fighter::Known(taken) if taken == id))
            });
            let count = reference.card.count as usize;
            let newcomer = self.newcomer(seat, reference);
            free.retain(|&id| newcomer.is_none() || is_theirs(id));
            let total = fighters.len() + count;
            fighters.extend(free.into_iter().take(count).map(Fighter::Known));
            match newcomer.filter(|_| total <= limits::OBJECTS) {
                _ if fighters.len() == total => {}
                Some(card) => fighters.resize_with(total, || Fighter::New(card.clone())),
                None if exists => return Err(too_few(reference)),
                None => return Err(self.lookup().missing(reference)),
            }
        }
        Ok(fighters)
    }

    /// The creature that a person's reference describes in full, if it does.
    fn newcomer(&self, seat: SeatId, reference: &Reference) -> Option<Placement> {
        let words = &reference.card.words;
        Facts::read(&words[name_length(words)..]).ok()?.pt?;
        let is_plain = reference.ordinal.is_none() && reference.facing.is_none();
        let is_theirs = !self.state[seat].bot && reference.controller.is_none_or(|of| of == seat);
        self.cards().placement(words).ok().filter(|_| is_plain && is_theirs)
    }
}
