//! Attacking, blocking and combat damage.

mod attack;
mod block;
mod damage_steps;
pub(super) mod fight;
pub(super) mod legality;
mod requirements;
