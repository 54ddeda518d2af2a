//! Why a cost was not paid.

use crate::mana::{Mana, TooLarge};
use crate::pack::PackError;
use crate::script::ScriptError;

/// Why autotappers could not be loaded, or a cost could not be paid.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TapError {
    /// There is not the mana.
    #[error("{cost} cannot be paid with {}", if mana.is_empty() { "no mana".into() } else { mana.to_string() })]
    #[non_exhaustive]
    Unpayable {
        /// The cost as text, with a chosen X as generic mana.
        cost: String,
        /// Both zones together.
        mana: Mana,
    },
    /// X was chosen for this cost, which has none.
    #[error("{0} has no X; leave x out")]
    StrayX(String),
    /// The kinds that X takes were limited, where no X takes the pooled mana.
    #[error("the kinds that X takes can be limited only for a cost with X, and with no x given")]
    StrayXKinds,
    /// No pack declares an autotapper of that name.
    #[error("there is no autotapper \"{name}\"; choose from {}.{hint}", known.join(", "))]
    #[non_exhaustive]
    Unknown {
        /// The name as it was given.
        name: String,
        /// The names that there are.
        known: Vec<String>,
        /// A sentence that suggests the nearest; empty if none is near.
        hint: String,
    },
    /// The request is past a limit.
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    /// A script failed, or chose mana that it was not offered.
    #[error(transparent)]
    Script(#[from] ScriptError),
    /// A pack could not be read.
    #[error(transparent)]
    Pack(#[from] PackError),
}
