//! Where play rests.

use crate::engine::{Engine, Flow, Timing};
use crate::model::Step;
use crate::protocol::{Goal, Stop};

impl Engine {
    /// Whether play has come as far as it was told to. Some goals count only once it has `moved`.
    pub(in crate::engine) fn has_reached(&mut self, goal: Goal, moved: bool) -> Flow<bool> {
        let state = &self.state;
        if state.is_over() {
            return Ok(true);
        }
        Ok(match goal {
            Goal::Resolve => state.stack.is_empty(),
            Goal::Until(_) if !state.goes_on() => true,
            Goal::Until(stop) => self.is_at(stop) && (moved || stop != Stop::End),
            Goal::Turn(seat) => {
                !state[seat].is_in() || (moved && state.active == seat && self.is_at_turn_start())
            }
            Goal::Next => moved && self.needs_the_table()?,
        })
    }

    fn is_at_turn_start(&self) -> bool {
        self.state.step == if self.state[self.state.active].bot { Step::Start } else { Step::Main }
    }

    fn is_at(&self, stop: Stop) -> bool {
        let state = &self.state;
        let bot = state[state.active].bot;
        let has_combat = bot || !state.attackers.is_empty();
        match stop {
            Stop::Upkeep => state.step == Step::Upkeep,
            Stop::Draw => state.step == Step::Draw,
            Stop::Drawn => state.step == Step::Draw && bot,
            Stop::Main => state.step == Step::Main && bot && state.casting,
            Stop::Cast => state.step == Step::Main && bot && !state.casting,
            Stop::Attacks => state.step == Step::DeclareAttackers && has_combat,
            Stop::Blocks => state.step == Step::DeclareBlockers && has_combat,
            Stop::Damage => state.step == Step::CombatDamage && has_combat,
            Stop::SecondMain => state.step == Step::SecondMain && !state.casting,
            Stop::EndStep => state.step == Step::End,
            Stop::End => state.step == Step::Over,
        }
    }

    fn needs_the_table(&mut self) -> Flow<bool> {
        let state = &self.state;
        if state.casting || !state[state.active].is_in() {
            return Ok(false);
        }
        let (bot, fighting) = (state[state.active].bot, !state.attackers.is_empty());
        let is_a_stop = match state.step {
            Step::Main => true,
            Step::DeclareAttackers | Step::CombatDamage => fighting,
            Step::DeclareBlockers => fighting && !bot,
            _ => false,
        };
        let has_mana = state.people().any(|seat| !state[seat].mana.is_empty());
        Ok(is_a_stop || has_mana || !state.stack.is_empty() || self.has_passing_offer()?)
    }

    /// Whether people may use an ability now that they could not use later.
    fn has_passing_offer(&mut self) -> Flow<bool> {
        let now = Timing::During(self.state.step);
        let mut scripts = self.state.battlefield.iter().filter_map(|&id| self.script(id));
        if !scripts.any(|script| script.activated.iter().any(|it| it.timing == now)) {
            return Ok(false);
        }
        Ok(self.offers()?.iter().any(|offer| {
            !offer.seats.is_empty()
                && self
                    .activated(offer.object, offer.ability)
                    .is_ok_and(|(found, _)| found.timing == now)
        }))
    }
}
