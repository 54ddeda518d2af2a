//! Why a command changed nothing, and where on its line the cause is.

use std::sync::Arc;

use crate::live;

pub(super) type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{problem}")]
pub(crate) struct Error {
    /// The byte of the line at which the cause starts.
    pub at: usize,
    pub problem: Problem,
    /// Its message names what was probably meant.
    pub suggests: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Problem {
    /// The command is not understood.
    #[error("{0}")]
    Unclear(String),
    /// It is understood, but not legal now.
    #[error("{0}")]
    Refused(String),
    /// An `expect` does not hold.
    #[error("expected: {expected}\nactual:   {actual}")]
    Unmet { expected: String, actual: String },
    /// A script failed. The table may go on with its card by hand.
    #[error("{message}")]
    Script { message: String, card: Option<Arc<str>> },
    /// A limit or a file stood in the way.
    #[error("{0}")]
    Failed(String),
}

impl Error {
    pub fn new(at: usize, problem: Problem) -> Self {
        Self { at, problem, suggests: false }
    }

    /// The same error, whose message holds this `hint` from [`crate::names::did_you_mean`].
    pub(super) fn hinting(self, hint: &str) -> Self {
        Self { suggests: !hint.is_empty(), ..self }
    }

    pub(super) fn unclear(at: usize, message: impl ToString) -> Self {
        Self::new(at, Problem::Unclear(message.to_string()))
    }

    pub(super) fn refused(at: usize, message: impl ToString) -> Self {
        Self::new(at, Problem::Refused(message.to_string()))
    }

    pub(super) fn failed(at: usize, message: impl ToString) -> Self {
        Self::new(at, Problem::Failed(message.to_string()))
    }

    /// For `map_err`: the game's error, at the command that met it.
    pub(super) fn of_game(at: usize) -> impl Fn(live::Error) -> Self {
        move |error| Self::new(at, error.into())
    }

    /// The place in `line`, counted in characters from 1.
    pub fn column(&self, line: &str) -> usize {
        line.char_indices().take_while(|&(at, _)| at < self.at).count() + 1
    }

    /// The part of `line` around the cause, a caret under it, and the message.
    pub fn pointed(&self, line: &str) -> String {
        const AROUND: usize = 50;
        let before = self.column(line) - 1;
        let skipped = before.saturating_sub(AROUND);
        let shown: String = line.chars().skip(skipped).take(2 * AROUND).collect();
        let indent = " ".repeat(before - skipped);
        format!("{}\n{indent}^ {self}", shown.trim_end().replace('\t', " "))
    }
}

impl From<live::Error> for Problem {
    fn from(error: live::Error) -> Self {
        match error {
            live::Error::Refused(message) => Self::Refused(message),
            live::Error::Script { message, card } => Self::Script { message, card },
            live::Error::Rules(error) => Self::Unclear(error.to_string()),
            other => Self::Failed(other.to_string()),
        }
    }
}
