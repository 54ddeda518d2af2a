//! Why an input changed nothing.

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    /// It is understood, but not legal now.
    #[error("{0}")]
    Refused(String),
    /// It would pass a stated limit.
    #[error("{0}")]
    Limit(String),
    /// A script failed. The message names its file and line.
    #[error("{message}")]
    Script {
        message: String,
        /// The card whose script it was, which the table may go on with by hand.
        card: Option<Arc<str>>,
    },
}

impl Fault {
    pub fn is_refusal(&self) -> bool {
        matches!(self, Self::Refused(_))
    }
}
