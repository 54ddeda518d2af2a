//! What changes the rules of the game for a permanent or a player (CR 613.10 and 613.11).

use serde::{Deserialize, Serialize};

use super::{Keywords, ObjectId, SeatId, SeatSet};
use crate::mana::{Kind, Mana};

/// What a player has been given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Guard {
    pub keywords: Keywords,
    /// What attacking them costs for each creature.
    pub attack_tax: u32,
    /// The same for one of their planeswalkers.
    pub planeswalker_tax: u32,
}

impl Guard {
    pub fn plus(mut self, other: Self) -> Self {
        self.keywords.add(other.keywords);
        self.attack_tax = self.attack_tax.saturating_add(other.attack_tax);
        self.planeswalker_tax = self.planeswalker_tax.saturating_add(other.planeswalker_tax);
        self
    }
}

/// The limits on how a creature fights that no keyword can state.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Restraints {
    /// Whom it can't attack.
    pub spares: SeatSet,
    /// Whom it attacks if it can.
    pub hunts: SeatSet,
    /// Whose creatures can't block it.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub eludes: SeatSet,
    /// The creatures that can't block it, in order.
    pub evades: Vec<ObjectId>,
    /// The stamps of the permanents that it has protection from, in order.
    pub shuns: Vec<u32>,
}

impl Restraints {
    pub fn shuns(&self, stamp: u32) -> bool {
        self.shuns.binary_search(&stamp).is_ok()
    }
}

/// What more a permanent makes when it is tapped for mana.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ManaBonus {
    pub extra: Mana,
    /// So much more of a kind that it made.
    pub alike: u32,
}

impl ManaBonus {
    pub fn added_to(self, mana: Mana) -> Mana {
        let kind: Option<Kind> = mana.amounts().map(|(kind, _)| kind).next();
        kind.map_or(mana, |kind| mana.plus(self.extra).plus(Mana::of(kind, self.alike)))
    }
}

/// The turns and phases that effects have added (CR 500.7 and 500.8).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Extras {
    /// The last is taken first.
    pub turns: Vec<SeatId>,
    /// In an extra turn: who took the last ordinary one.
    pub interrupted: Option<SeatId>,
    /// Combat phases that follow this turn's next one at once.
    pub combats: u32,
    /// Those that follow its second main phase, each with another main phase.
    pub late_combats: u32,
}
