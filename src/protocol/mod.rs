//! All that goes into the engine, and all that comes out.

mod choice;
mod event;
mod fault;
mod input;
mod question;
mod setup;

use std::collections::VecDeque;

pub(crate) use choice::{Alternative, Choice, Range};
pub use event::{Event, Mention, Victim};
pub(crate) use fault::Fault;
pub(crate) use input::{Boon, Choices, Demand, Goal, Input, Matter, Placement, Stop, Tally};
pub(crate) use question::Answered;
pub use question::{Answer, Asked, Offer, Question};
use serde::{Deserialize, Serialize};
pub(crate) use setup::{SeatSetup, Setup};

use crate::model::State;
pub(crate) use crate::model::{Action, Amount};

/// A game at rest: what a save holds, and what undo goes back to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Position {
    pub state: State,
    /// What the table must answer before play goes on.
    pub question: Option<Question>,
    /// The inputs that the question holds up.
    pub waiting: VecDeque<Input>,
    /// The first of them is a `Play` that had got under way.
    pub under_way: bool,
    /// The answers so far to the step that asked. It runs again with them.
    pub answers: Vec<Answered>,
}

/// The result of a command.
#[derive(Clone, Debug)]
pub(crate) struct Applied {
    pub position: Position,
    pub events: Vec<Event>,
}
