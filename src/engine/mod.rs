//! Magic's grammar: the state, and the legality and result of every move.
//!
//! It reaches scripts through [`Scripts`] alone, and has no I/O and no clock.

mod abilities;
mod ask;
mod card_scripts;
mod combat;
mod commands;
mod dispatch;
mod filter;
mod invariants;
mod permanents;
mod players;
mod rulebook;
mod scripts;
mod spells;
mod turn;

use std::rc::Rc;

pub(crate) use abilities::{
    Activated, Activator, CardCost, CardScript, CostPart, Frequency, Listener, Modes, Purpose,
    Quantity, Resolution, Role, Rules, Slot, Static, Subject, TargetRange, Timing, Way, Yield,
    Yields,
};
pub(crate) use combat::fight::{Boost, Outcome};
pub(crate) use combat::legality::{
    blocks_are_open, may_attack, may_block, may_target, must_attack,
};
pub(crate) use commands::reports::watchers;
pub(crate) use commands::run::apply;
#[cfg(test)]
pub(crate) use commands::run::apply_once;
pub(crate) use commands::start::start;
pub(crate) use filter::{Filter, Span, Whose};
pub(crate) use invariants::{check, check_readable};
use permanents::board;
pub(crate) use permanents::zones::Move;
pub(crate) use rulebook::{Condition, Handler, Policy, Rulebook};
pub(crate) use scripts::{Arg, Payment, Reply, Scripts};
pub(crate) use spells::activate::{Activation, may_counter, offers};
pub(crate) use spells::cast::Casting;
pub(crate) use spells::delayed::Delay;
pub(crate) use spells::pay::{Funds, Supposition};
pub(crate) use spells::pick::Pick;

use crate::model::{ObjectId, StackItem, State};
use crate::protocol::{Event, Fault, Mention, Question};

/// Why work stopped short.
#[derive(Clone, Debug)]
pub(crate) enum Halt {
    /// The table must answer first. The step is undone, and runs again with the answer.
    Ask(Box<Question>),
    Fault(Box<Fault>),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Self {
        Self::Fault(Box::new(fault))
    }
}

pub(crate) type Flow<T = ()> = Result<T, Halt>;

/// For what is not legal now.
pub(crate) fn refuse<T>(why: impl Into<String>) -> Flow<T> {
    Err(Fault::Refused(why.into()).into())
}

/// Whether a check passed. Any failure but a refusal is passed on.
fn is_allowed<T>(checked: Flow<T>) -> Flow<bool> {
    match checked {
        Err(Halt::Fault(fault)) if fault.is_refusal() => Ok(false),
        other => other.map(|_| true),
    }
}

/// For what would pass a stated limit, which `why` names.
fn past_limit<T>(why: impl Into<String>) -> Flow<T> {
    Err(Fault::Limit(why.into()).into())
}

/// A game in motion. After a fault its state is half changed, so [`apply`] works on a copy.
pub(crate) struct Engine {
    pub state: State,
    pub events: Vec<Event>,
    /// Someone reads the reasons, so scripts should write them.
    pub narrating: bool,
    scripts: Rc<dyn Scripts>,
    book: Rc<Rulebook>,
    board: board::Board,
    dispatch: dispatch::Dispatch,
    asking: ask::Asking,
    /// The spell or ability whose script is running.
    resolving: Option<StackItem>,
    /// The card that a bot is weighing, which is to blame if a script fails meanwhile.
    pub weighing: Option<ObjectId>,
    /// The table has told a bot what to do, so it does not spare its life.
    under_orders: bool,
    /// Something has changed since state-based actions were last checked.
    unchecked: bool,
    /// The cards that show another face, or were copied, only for the step that is under way.
    passing: Vec<ObjectId>,
    /// The table is stating how things stand, perhaps in several parts, so no state trigger fires yet.
    setting_scene: bool,
    /// A bot is looking ahead, so nobody is asked anything and nobody responds.
    is_foreseeing: bool,
}

impl Engine {
    pub fn new(scripts: &Rc<dyn Scripts>, state: State) -> Self {
        let book = scripts.rulebook();
        let mut engine = Self {
            resolving: None,
            weighing: None,
            under_orders: false,
            dispatch: dispatch::Dispatch::new(&book, &state),
            state,
            events: Vec::new(),
            narrating: true,
            scripts: scripts.clone(),
            book,
            board: board::Board::default(),
            asking: ask::Asking::default(),
            unchecked: true,
            passing: Vec::new(),
            setting_scene: false,
            is_foreseeing: false,
        };
        engine.learn_all();
        engine
    }

    pub fn log(&mut self, event: Event) {
        self.events.push(event);
    }

    pub fn note(&mut self, text: String) {
        self.log(Event::Note { text });
    }

    fn mention(&self, id: ObjectId) -> Mention {
        Mention { id, label: self.state.label(id), controller: self.state[id].controller() }
    }

    /// Refuses something about one object: `Bear is tapped.`
    fn refuse_for<T>(&self, id: ObjectId, why: &str) -> Flow<T> {
        let label = self.state.label(id);
        match self.state.linked(id).next().filter(|_| self.state[id].status.inert) {
            Some(copy) => {
                refuse(format!("{label} {why}. Name a copy, such as {}.", self.state.label(copy)))
            }
            None => refuse(format!("{label} {why}.")),
        }
    }
}
