//! What the table says was done to objects.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Change, Face, ObjectId, SeatId, Until, Zone};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Amount {
    To(i32),
    By(i32),
}

/// Something done to objects.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Destroy,
    Sacrifice,
    /// Exiles, bounces or revives.
    Move(Zone),
    Steal,
    /// Puts a card onto the battlefield, under the control of whoever does it.
    Take,
    Goad,
    Tap,
    Untap,
    Damage(u32),
    /// With no kind, the one that the card uses.
    Counters {
        kind: Option<String>,
        amount: Amount,
    },
    Modify {
        change: Change,
        until: Until,
    },
    Attach(ObjectId),
    /// Attaches an Aura to a player.
    Enchant(SeatId),
    /// Brings back an original's copy that faced this seat.
    Relink(SeatId),
    /// Turns it face up, or transforms it.
    TurnOver,
    /// Corrects what was reported: other printed facts, and whether it is a commander.
    Restate {
        face: Arc<Face>,
        commander: bool,
    },
    /// Corrects what was reported: it is not there. Nothing triggers.
    Forget,
}

impl Action {
    /// The seats that must be in the game for it.
    pub fn seats(&self) -> Vec<SeatId> {
        match self {
            Self::Enchant(seat) => vec![*seat],
            Self::Modify { change, until } => change.seats().chain(until.seat()).collect(),
            _ => Vec::new(),
        }
    }

    /// Whether a spell may have done it to an opponent's permanent.
    pub fn may_be_hostile(&self) -> bool {
        matches!(self, Self::Destroy | Self::Move(_) | Self::Steal | Self::Goad | Self::Tap)
            || matches!(self, Self::Damage(_) | Self::Counters { .. } | Self::Modify { .. })
    }
}

/// All that is known of a spell which a person did not name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Presumed {
    pub objects: Vec<ObjectId>,
    pub action: Action,
}
