//! Why a game did not start, or did not change.

use std::sync::Arc;

use crate::config::RulesError;
use crate::pack::PackError;
use crate::protocol::Fault;
use crate::script::ScriptError;
use crate::store::SaveError;

/// Why something could not be done. The game is as it was.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// It is understood, but not legal now.
    #[error("{0}")]
    Refused(String),
    /// It would pass a stated limit.
    #[error("{0}")]
    Limit(String),
    /// A script failed in play.
    #[error("{message}")]
    #[non_exhaustive]
    Script {
        /// Its file and line, and what went wrong.
        message: String,
        /// The card whose script it was, which the table may go on with by hand.
        card: Option<Arc<str>>,
    },
    /// A rule, the commander or the deck is wrong.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A pack could not be read.
    #[error(transparent)]
    Pack(#[from] PackError),
    /// A script failed as it loaded.
    #[error(transparent)]
    Load(#[from] ScriptError),
    /// The save could not be read or written.
    #[error(transparent)]
    Save(#[from] SaveError),
}

impl Error {
    pub(crate) fn refused(why: impl Into<String>) -> Self {
        Self::Refused(why.into())
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Refused(why) => Self::Refused(why),
            Fault::Limit(limit) => Self::Limit(limit),
            Fault::Script { message, card } => Self::Script { message, card },
        }
    }
}
