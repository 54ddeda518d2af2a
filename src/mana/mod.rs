//! Mana, costs, and which payments are legal. Which legal payment is best is a script's opinion.

mod cost;
mod demand;
mod draws;
mod kind;
mod ledger;
mod legal;
mod notation;
mod outlook;
mod payment;
mod pool;
mod purse;
mod request;
mod search;
mod supply;
mod symbol;
mod tapping;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use cost::Cost;
pub(crate) use draws::Draws;
pub use kind::Kind;
pub(crate) use ledger::{Ledger, Offer, Pick};
pub(crate) use legal::Candidate;
pub use notation::NotationError;
pub(crate) use outlook::Outlook;
pub use payment::{Payment, Reason, Step, Symbol};
pub use pool::Mana;
pub(crate) use purse::{Output, Purse, Source, Toll};
pub use request::Request;
pub(crate) use tapping::Tapping;

use crate::limits;

/// The limit that a request is past.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TooLarge {
    /// The mana to be chosen.
    #[error("the cost leaves more than the limit of {} mana to choose", limits::CHOSEN_MANA)]
    Cost,
    /// The cards in hand, for an autotapper that weighs whole payments.
    #[error("the hand has more than the limit of {} cards; leave some out", limits::WEIGHED_HAND)]
    Hand,
    /// The ways to take so many mana from the pool, likewise.
    #[error(
        "the ways to pay are past the limit of {}; use an autotapper that picks one mana at a time",
        limits::WAYS_TO_PAY
    )]
    Ways,
    /// The search for the cards that can be cast together, likewise.
    #[error(
        "the hand can be cast in too many ways to weigh, past the limit of {} positions or {} steps; \
         leave out some cards",
        limits::WEIGHED_POSITIONS,
        limits::WEIGHED_STEPS
    )]
    Search,
    /// The cards that could be drawn.
    #[error("the deck has more than the limit of {} cards; leave some out", limits::DECK_CARDS)]
    Deck,
}
