//! Magic's grammar: the state, and the legality and result of every move.
//!
//! It reaches scripts through [`Scripts`] alone, and has no I/O and no clock.

mod activate;
mod affect;
mod ask;
mod attack;
mod attempt;
mod block;
mod board;
mod cast;
mod checks;
mod combat;
mod damage;
mod dispatch;
mod fight;
mod filter;
mod goal;
mod inputs;
mod invariants;
mod layers;
mod legality;
mod library;
mod pay;
mod permanents;
mod rulebook;
mod run;
mod scene;
mod scripts;
mod stack;
mod start;
mod turn;
mod zones;

use std::rc::Rc;

pub(crate) use activate::{Activation, may_counter, offers};
pub(crate) use cast::Casting;
pub(crate) use fight::{Boost, Outcome};
pub(crate) use filter::{Filter, Whose};
pub(crate) use invariants::{check, check_readable};
pub(crate) use legality::{may_attack, may_block, may_target, must_attack};
pub(crate) use pay::Funds;
pub(crate) use rulebook::{
    Activated, Activator, CardScript, Condition, Handler, Listener, Policy, Quantity, Resolution,
    Role, Rulebook, Static, Subject, Targeting, Timing,
};
pub(crate) use run::apply;
pub(crate) use scripts::{Arg, Payment, Reply, Scripts};
pub(crate) use start::start;
pub(crate) use zones::Move;

use crate::model::{ObjectId, State};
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
    /// Something has changed since state-based actions were last checked.
    unchecked: bool,
    /// The table is stating how things stand, perhaps in several parts, so no state trigger fires yet.
    setting_scene: bool,
}

impl Engine {
    pub fn new(scripts: &Rc<dyn Scripts>, state: State) -> Self {
        let book = scripts.rulebook();
        Self {
            dispatch: dispatch::Dispatch::new(&book, &state),
            state,
            events: Vec::new(),
            narrating: true,
            scripts: scripts.clone(),
            book,
            board: board::Board::default(),
            asking: ask::Asking::default(),
            unchecked: true,
            setting_scene: false,
        }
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
