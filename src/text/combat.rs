//! Attacks and blocks, whose creatures must be able, and may be new to the game.

use super::error::{Error, Result};
use super::lookup::{Wanted, too_few};
use super::syntax::{Facts, Reference, name_length};
use super::translate::Translator;
use crate::engine;
use crate::limits;
use crate::model::{ObjectId, SeatId};
use crate::protocol::{Input, Placement};

/// A creature that a person names in combat.
enum Fighter {
    Known(ObjectId),
    /// Its facts were given, and the game has not heard of it yet.
    New(Placement),
}

impl Translator<'_> {
    pub fn attack(
        &self,
        seat: SeatId,
        defender: Option<SeatId>,
        named: &[Reference],
    ) -> Result<Vec<Input>> {
        let state = self.state;
        // A bot that stays home attacks nobody, so any opponent will do.
        let stays_home = state[seat].bot && named.is_empty();
        if state[seat].bot && !stays_home && defender.is_none() {
            return Err(Error::unclear(self.at, "say whom, as in `bot attacks WHO with A, B`."));
        }
        let defender = defender
            .or_else(|| state.opponents(seat).find(|&other| stays_home || state[other].bot));
        let defender =
            defender.ok_or_else(|| Error::refused(self.at, "no bot is left to attack."))?;
        let able = |id| engine::may_attack(state, id, defender).is_ok();
        let (mut inputs, attackers) = self.fighters(seat, named, &able)?;
        inputs.push(Input::Attack { seat, defender, attackers });
        Ok(inputs)
    }

    pub fn block(
        &self,
        seat: Option<SeatId>,
        attacker: &Reference,
        named: &[Reference],
    ) -> Result<Vec<Input>> {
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
        let (mut inputs, blockers) = self.fighters(defender, named, &able)?;
        inputs.push(Input::Block { seat, attacker, blockers });
        Ok(inputs)
    }

    /// The creatures that a seat names, and the input that reports those that are new.
    fn fighters(
        &self,
        seat: SeatId,
        named: &[Reference],
        able: &dyn Fn(ObjectId) -> bool,
    ) -> Result<(Vec<Input>, Vec<ObjectId>)> {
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
        self.reported(seat, fighters)
    }

    /// The creature that a person's reference describes in full, if it does.
    fn newcomer(&self, seat: SeatId, reference: &Reference) -> Option<Placement> {
        let words = &reference.card.words;
        Facts::read(&words[name_length(words)..]).ok()?.pt?;
        let is_plain = reference.ordinal.is_none() && reference.facing.is_none();
        let is_theirs = !self.state[seat].bot && reference.controller.is_none_or(|of| of == seat);
        self.cards().placement(words).ok().filter(|_| is_plain && is_theirs)
    }

    /// Finds the ids that the new creatures will have, by trying their report out.
    fn reported(
        &self,
        seat: SeatId,
        fighters: Vec<Fighter>,
    ) -> Result<(Vec<Input>, Vec<ObjectId>)> {
        let new = |fighter: &Fighter| match fighter {
            Fighter::New(card) => Some(card.clone()),
            Fighter::Known(_) => None,
        };
        let cards: Vec<_> = fighters.iter().filter_map(new).collect();
        let (mut inputs, mut arrivals) = (Vec::new(), Vec::new());
        if !cards.is_empty() {
            inputs.push(Input::Place { seat, cards });
            let after = self.game.preview(inputs.clone()).map_err(Error::of_game(self.at))?;
            let after = after.position.state;
            arrivals
                .extend(after.permanents(seat).filter(|&id| after[id].stamp > self.state.clock));
        }
        let mut arrivals = arrivals.into_iter();
        let ids = fighters.into_iter().map(|fighter| match fighter {
            Fighter::Known(id) => Some(id),
            Fighter::New(_) => arrivals.next(),
        });
        let dies = || Error::refused(self.at, "such a creature would not stay on the battlefield.");
        Ok((inputs, ids.collect::<Option<_>>().ok_or_else(dies)?))
    }
}
