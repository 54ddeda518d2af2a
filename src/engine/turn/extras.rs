//! Extra turns and extra combat phases (CR 500.7 and 500.8).

use crate::engine::{Engine, Flow, past_limit};
use crate::limits;
use crate::model::{SeatId, Step};

impl Engine {
    pub fn add_turn(&mut self, seat: SeatId) -> Flow {
        if self.state.extras.turns.len() >= limits::EFFECTS {
            return past_limit(format!("At most {} extra turns can be owed.", limits::EFFECTS));
        }
        self.state.extras.turns.push(seat);
        self.note(format!("{} will take an extra turn after this one.", self.state[seat].name));
        Ok(())
    }

    /// It follows a combat phase that is under way at once. Otherwise it follows the second main
    /// phase, and has another after it.
    pub fn add_combat(&mut self) {
        let state = &mut self.state;
        let in_combat = (Step::BeginCombat..=Step::EndCombat).contains(&state.step);
        let owed =
            if in_combat { &mut state.extras.combats } else { &mut state.extras.late_combats };
        *owed = owed.saturating_add(1);
        self.note("There will be an extra combat in this turn.".into());
    }

    pub(in crate::engine) fn has_another_combat(&self) -> bool {
        let (step, extras) = (self.state.step, &self.state.extras);
        (extras.combats > 0 && step <= Step::EndCombat)
            || (extras.late_combats > 0 && step <= Step::SecondMain)
    }

    /// The step that begins an extra combat, if one follows the step that is ending.
    pub(super) fn extra_combat(&mut self) -> Option<Step> {
        let owed = match self.state.step {
            Step::EndCombat => &mut self.state.extras.combats,
            Step::SecondMain => &mut self.state.extras.late_combats,
            _ => return None,
        };
        *owed = owed.checked_sub(1)?;
        // Cards can add combats for ever, as they can trigger for ever.
        if self.state[self.state.active].this_turn.combats >= limits::COMBATS {
            return None;
        }
        self.end_combat();
        self.state.attack_ordered = false;
        Some(Step::BeginCombat)
    }

    /// Who takes an extra turn now, if anyone does.
    pub(super) fn extra_turn(&mut self) -> Option<SeatId> {
        let state = &mut self.state;
        while let Some(seat) = state.extras.turns.pop() {
            if state[seat].turns_to_skip > 0 {
                state[seat].turns_to_skip -= 1;
            } else if state[seat].is_in() {
                state.extras.interrupted.get_or_insert(state.active);
                return Some(seat);
            }
        }
        None
    }
}
