//! What has happened in this turn.

use serde::{Deserialize, Serialize};

use super::{ObjectId, SeatSet};

/// What a seat has done, and what has happened to it, in this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ThisTurn {
    pub lands_played: u32,
    /// How many more lands than usual it may play.
    pub extra_lands: u32,
    pub spells_cast: u32,
    pub cards_drawn: u32,
    pub life_gained: u32,
    pub life_lost: u32,
    /// Of those that it controlled.
    pub creatures_died: u32,
    pub attackers: u32,
    pub tokens_created: u32,
    /// Under its control, as are those that left.
    pub creatures_entered: u32,
    pub artifacts_entered: u32,
    pub lands_entered: u32,
    pub permanents_left: u32,
    pub permanents_sacrificed: u32,
    pub cards_discarded: u32,
    pub damage_taken: u32,
    pub combat_damage_taken: u32,
    /// The combat phases that it has begun.
    pub combats: u32,
}

/// The same for a permanent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Deeds {
    /// Whom it was declared as attacking.
    pub attacked: SeatSet,
    /// Whom it has dealt combat damage to.
    pub hit: SeatSet,
    pub was_damaged: bool,
    /// An original stands for those that are linked to it.
    pub damaged_by: Vec<ObjectId>,
}
