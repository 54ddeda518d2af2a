//! A bot looks ahead by playing on in the game itself, which is then put back as it was.

use crate::engine::ask::Asking;
use crate::engine::commands::attempt::Checkpoint;
use crate::engine::{Engine, Flow, is_allowed, refuse};
use crate::limits;
use crate::model::{Dice, ObjectId, StackItem, Step};
use crate::protocol::Event;

/// All that looking ahead must put back.
pub(crate) struct Present {
    game: Checkpoint,
    asking: Asking,
    resolving: Option<StackItem>,
    weighing: Option<ObjectId>,
    passing: Vec<ObjectId>,
    narrating: bool,
    under_orders: bool,
}

impl Engine {
    /// Hides what no bot may know: the order of libraries, the dice, and what people mean to counter.
    pub fn leave_present(&mut self) -> Flow<Present> {
        if self.is_foreseeing {
            return refuse("a script cannot look ahead while it is looking ahead");
        }
        let present = Present {
            game: self.checkpoint(),
            asking: std::mem::take(&mut self.asking),
            resolving: self.resolving.take(),
            weighing: self.weighing,
            passing: self.passing.clone(),
            narrating: std::mem::replace(&mut self.narrating, false),
            under_orders: self.under_orders,
        };
        self.is_foreseeing = true;
        let state = &mut self.state;
        (state.boards_known, state.dice) = (true, Dice::default());
        state.objects.iter_mut().for_each(|object| object.awaited = false);
        for seat in &mut state.seats {
            seat.library.sort_by_key(|id| &state.objects[id.index()].printed.name);
        }
        Ok(present)
    }

    pub fn return_to(&mut self, present: Present) {
        self.roll_back(present.game);
        (self.asking, self.resolving) = (present.asking, present.resolving);
        (self.weighing, self.passing) = (present.weighing, present.passing);
        (self.narrating, self.under_orders) = (present.narrating, present.under_orders);
        self.is_foreseeing = false;
    }

    /// Does `first`, and plays on until the stack is empty and declared blocks
    /// are fought out. Gives the spells that were countered, or `None` if something was refused.
    pub fn play_ahead(
        &mut self,
        first: impl FnOnce(&mut Self) -> Flow,
    ) -> Flow<Option<Vec<ObjectId>>> {
        let logged = self.events.len();
        let played = first(self).and_then(|()| self.play_out());
        let countered = self.events.iter().skip(logged).filter_map(|event| match event {
            Event::Countered { card, ability: None } => Some(card.id),
            _ => None,
        });
        Ok(is_allowed(played)?.then(|| countered.collect()))
    }

    fn play_out(&mut self) -> Flow {
        for _ in 0..limits::FORESEEN {
            self.clear_passing();
            self.check_state()?;
            let state = &self.state;
            let is_fighting = (Step::DeclareBlockers..Step::CombatDamage).contains(&state.step);
            if state.is_over() || (state.stack.is_empty() && !is_fighting) {
                break;
            }
            self.advance()?;
        }
        Ok(())
    }
}
