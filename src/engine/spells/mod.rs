//! Spells and abilities: their targets and costs, and the stack on which they resolve.

pub(super) mod activate;
pub(super) mod cast;
mod copies;
mod costs;
pub(super) mod delayed;
mod face_down;
mod foresee;
pub(super) mod pay;
pub(super) mod pick;
mod pool;
mod reported;
mod respond;
pub(super) mod sources;
mod stack;
mod targets;
mod ways;
