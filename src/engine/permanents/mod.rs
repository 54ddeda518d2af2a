//! Permanents: how they come and go, what is done to them, and what they are now.

pub(super) mod board;
mod changes;
pub(super) mod counters;
pub(super) mod damage;
mod faces;
mod layers;
mod phasing;
mod rules;
mod telling;
pub(super) mod zones;
