//! What the table tells the game, and how far play then goes.

mod affect;
mod attempt;
mod goal;
pub(super) mod inputs;
mod orders;
pub(super) mod run;
mod scene;
pub(super) mod start;
