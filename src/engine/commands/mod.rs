//! What the table tells the game, and how far play then goes.

mod affect;
pub(super) mod attempt;
mod consult;
mod goal;
pub(super) mod inputs;
mod orders;
pub(super) mod reports;
pub(super) mod run;
mod scene;
pub(super) mod start;
