//! Permanents: how they come and go, what is done to them, and what they are now.

pub(super) mod board;
mod changes;
mod damage;
mod layers;
pub(super) mod zones;
