//! Play in small steps, each of which a question takes back whole.

use std::rc::Rc;

use crate::engine::{Engine, Flow, Halt, Move, Scripts};
use crate::limits;
use crate::model::{StackItem, State, Step, Zone};
use crate::protocol::{Answered, Event, Fault, Goal};

pub(in crate::engine) struct Checkpoint {
    state: State,
    events: usize,
    answers: Vec<Answered>,
}

impl Engine {
    /// Reads something from a game at rest, asking nothing and changing nothing.
    pub(in crate::engine) fn inspect<T: Default>(
        scripts: &Rc<dyn Scripts>,
        state: &State,
        read: impl FnOnce(&mut Self) -> Flow<T>,
    ) -> Result<T, Fault> {
        match read(&mut Self::new(scripts, State { boards_known: true, ..state.clone() })) {
            Ok(found) => Ok(found),
            Err(Halt::Ask(_)) => Ok(T::default()),
            Err(Halt::Fault(fault)) => Err(*fault),
        }
    }

    pub(in crate::engine) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            state: self.state.clone(),
            events: self.events.len(),
            answers: self.asking.answers.clone(),
        }
    }

    pub(in crate::engine) fn roll_back(
        &mut self,
        Checkpoint { state, events, answers }: Checkpoint,
    ) {
        self.state = state;
        self.asking.answers = answers;
        self.passing.clear();
        self.events.truncate(events);
        (self.resolving, self.weighing, self.under_orders) = (None, None, false);
        self.invalidate();
    }

    /// Only a person can be asked, so a game of bots needs no way back.
    fn checkpoint_for_questions(&self) -> Option<Checkpoint> {
        self.state.seats.iter().any(|seat| !seat.bot).then(|| self.checkpoint())
    }

    /// Does one piece of work, and checks the state. If that raises a question, it is as if it had not begun.
    pub(in crate::engine) fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Flow) -> Flow {
        let before = self.checkpoint_for_questions();
        let result = self.step(work);
        if let (Err(Halt::Ask(_)), Some(before)) = (&result, before) {
            self.roll_back(before);
        }
        result
    }

    /// The same, with no way back.
    fn step(&mut self, work: impl FnOnce(&mut Self) -> Flow) -> Flow {
        self.asking.read.clear();
        self.refresh()?;
        work(self)?;
        self.clear_passing();
        self.check_state()?;
        if !self.asking.read.is_empty() {
            self.asking.answers.clear();
        }
        self.forget_departed();
        Ok(())
    }

    /// Resolves spells and triggers. Only activations wait on the stack, and not in response to a spell.
    pub(in crate::engine) fn settle(&mut self) -> Flow {
        if !self.must_resolve() {
            return Ok(());
        }
        // Copying the game for each of a crowd's triggers would cost the square of the crowd. So
        // one copy serves them all, and a question resolves again what came before it.
        let before = self.checkpoint_for_questions();
        // Each object may well trigger a few times over; a loop is what outlasts that.
        for resolved in 0..limits::RESOLUTIONS + self.state.stack.len() {
            if let Err(halt) = self.step(Self::resolve_top) {
                if let (Halt::Ask(_), Some(before)) = (&halt, before) {
                    self.roll_back(before);
                    (0..resolved).try_for_each(|_| self.attempt(Self::resolve_top))?;
                }
                return Err(halt);
            }
            if !self.must_resolve() {
                return Ok(());
            }
        }
        self.attempt(Self::break_loop)
    }

    fn must_resolve(&self) -> bool {
        let stack = &self.state.stack;
        let may_wait = stack.last().is_none_or(StackItem::is_activation)
            && !stack.iter().any(StackItem::is_spell);
        !may_wait && !self.state.is_over()
    }

    fn break_loop(&mut self) -> Flow {
        let stack = std::mem::take(&mut self.state.stack);
        let culprit = stack.last().map(|item| self.state.label(item.source)).unwrap_or_default();
        for item in stack.iter().filter(|item| item.is_spell()) {
            self.transfer(item.source, &Move::to(Zone::Graveyard));
        }
        self.state.casting = false;
        if self.state.step == Step::DeclareBlockers {
            self.begin_step(Step::CombatDamage)?;
        }
        self.note(format!(
            "{culprit} is in a loop that did not end after {} resolutions. The game has stopped it: settle it at the table.",
            limits::RESOLUTIONS
        ));
        // A state trigger would set the loop off again at once.
        self.unchecked = false;
        Ok(())
    }

    /// Lets bots act in combat or in an end step, until none does. True if any has cast something.
    fn take_responses(&mut self) -> Flow<bool> {
        let logged = self.events.len();
        for _ in 0..limits::RESOLUTIONS {
            let mut has_acted = false;
            if self.is_time_to_respond() {
                self.attempt(|engine| engine.let_bots_respond().map(|acted| has_acted = acted))?;
            }
            if !has_acted {
                break;
            }
            self.settle()?;
        }
        Ok(self.events.iter().skip(logged).any(|event| matches!(event, Event::Cast { .. })))
    }

    /// Plays on to a goal. `moved` outlives a question, so that play does not run past where it was to rest.
    pub fn play(&mut self, goal: Goal, moved: &mut bool) -> Flow {
        let mut actions = 0;
        loop {
            self.settle()?;
            // People get to see, and to counter, what a bot casts as their turn ends.
            if self.take_responses()? && goal == Goal::Next && self.state.step == Step::End {
                return Ok(());
            }
            if self.has_reached(goal, *moved)? {
                return Ok(());
            }
            let step = self.state.step;
            let may_act = self.state.casting || step == Step::DeclareBlockers;
            let acting = may_act && self.state.stack.is_empty();
            actions = if may_act { actions + usize::from(acting) } else { 0 };
            self.attempt(if actions > limits::RESOLUTIONS {
                Self::break_loop
            } else {
                Self::advance
            })?;
            *moved |= (acting && step == Step::Main) || self.state.step != step;
        }
    }
}
