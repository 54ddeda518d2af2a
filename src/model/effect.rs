//! Lasting effects. They are data, never closures, so that a save can hold them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Colors, Face, Keywords, ObjectId, SeatId, Types, is_default, sum};

/// What an effect or a static ability does to a permanent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Change {
    /// It becomes a copy of this.
    #[serde(skip_serializing_if = "is_default")]
    pub face: Option<Arc<Face>>,
    #[serde(skip_serializing_if = "is_default")]
    pub controller: Option<SeatId>,
    #[serde(skip_serializing_if = "is_default")]
    pub types: Types,
    /// It loses the card types and subtypes that it had.
    #[serde(skip_serializing_if = "is_default")]
    pub only_types: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub subtypes: Vec<String>,
    /// It loses the creature types that it had.
    #[serde(skip_serializing_if = "is_default")]
    pub only_subtypes: bool,
    /// Its colours, in place of those that it had.
    #[serde(skip_serializing_if = "is_default")]
    pub colors: Option<Colors>,
    /// It keeps its other colours too.
    #[serde(skip_serializing_if = "is_default")]
    pub more_colors: bool,
    /// It has the activated and triggered abilities of this face too.
    #[serde(skip_serializing_if = "is_default")]
    pub grants: Option<Arc<Face>>,
    /// It loses all its abilities.
    #[serde(skip_serializing_if = "is_default")]
    pub silence: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub gain: Keywords,
    #[serde(skip_serializing_if = "is_default")]
    pub lose: Keywords,
    #[serde(skip_serializing_if = "is_default")]
    pub base_power: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub base_toughness: Option<i32>,
    #[serde(skip_serializing_if = "is_default")]
    pub power: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub toughness: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub goaded_by: Option<SeatId>,
    /// It can't attack this player.
    #[serde(skip_serializing_if = "is_default")]
    pub spares: Option<SeatId>,
    /// It attacks this player if it can.
    #[serde(skip_serializing_if = "is_default")]
    pub hunts: Option<SeatId>,
    /// This player's creatures can't block it.
    #[serde(skip_serializing_if = "is_default")]
    pub eludes: Option<SeatId>,
}

impl Change {
    /// Whether it changes types, subtypes or colours.
    pub fn retypes(&self) -> bool {
        !self.types.is_empty() || !self.subtypes.is_empty() || self.colors.is_some()
    }

    /// The seats that it names.
    pub fn seats(&self) -> impl Iterator<Item = SeatId> {
        [self.controller, self.goaded_by, self.spares, self.hunts, self.eludes]
            .into_iter()
            .flatten()
    }
}

/// When an effect ends. Every effect ends when its permanent leaves the battlefield.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Until {
    EndOfCombat,
    #[default]
    EndOfTurn,
    NextTurnOf(SeatId),
    Forever,
    /// For as long as something stays true of a permanent (CR 611.2b).
    While(ObjectId, Stays),
}

/// What must stay true of a permanent, which must stay on the battlefield too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stays {
    There,
    Tapped,
    ControlledBy(SeatId),
}

impl Until {
    /// The seat whose turn ends it, if one's does.
    pub fn seat(self) -> Option<SeatId> {
        if let Self::NextTurnOf(seat) = self { Some(seat) } else { None }
    }
}

/// A change that lasts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Effect {
    pub change: Change,
    pub until: Until,
    /// Later effects apply on top of earlier ones (CR 613.7).
    pub stamp: u32,
    /// A new effect replaces an earlier one with the same id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: Option<Arc<str>>,
}

impl Effect {
    /// Takes in a later effect if both only add to power and toughness, so that a thousand pumps are one effect.
    pub fn absorb(&mut self, later: &Self) -> bool {
        let only_adds = |effect: &Self| {
            let Change { power, toughness, .. } = effect.change;
            effect.id.is_none() && effect.change == Change { power, toughness, ..Change::default() }
        };
        let absorbs = self.until == later.until && only_adds(self) && only_adds(later);
        if absorbs {
            self.change.power = sum(self.change.power, later.change.power);
            self.change.toughness = sum(self.change.toughness, later.change.toughness);
        }
        absorbs
    }
}
