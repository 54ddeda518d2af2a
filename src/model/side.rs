//! Cards with several faces, and which of them is up.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Face, Keywords, Types};

/// How a card's other faces come into play.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Layout {
    #[default]
    Single,
    /// The back is never played for its own cost (CR 712.2).
    Transform,
    /// Either face may be played (CR 712.3).
    Modal,
    /// The other face is a spell, after which the card may be played from exile (CR 715).
    Adventure,
    /// The other face is a spell, after which the card is shuffled away (CR 720).
    Omen,
    /// The card is both halves together, and each is cast by itself (CR 709).
    Split,
    /// The other face is a spell, of which a copy may be cast while the permanent is prepared.
    Prepare,
}

/// The face of a card that is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    #[default]
    Front,
    /// By its place among the card's other faces.
    Other(usize),
    /// It is a 2/2 creature with no name (CR 708.2a).
    Down {
        /// It has ward 2.
        warded: bool,
        /// If it is a creature card, its mana cost turns it face up (CR 701.40b).
        manifested: bool,
    },
}

static FACE_DOWN: LazyLock<[Arc<Face>; 2]> = LazyLock::new(|| {
    let ward = Keywords::try_from(vec!["ward 2".to_owned()]).unwrap_or_default();
    let plain = Face { types: Types::CREATURE, power: 2, toughness: 2, ..Face::default() };
    [Keywords::default(), ward].map(|keywords| Arc::new(Face { keywords, ..plain.clone() }))
});

impl Side {
    pub const BACK: Self = Self::Other(0);

    pub fn is_down(self) -> bool {
        matches!(self, Self::Down { .. })
    }

    /// That face of a card, unless it is the front or the card has none such.
    pub fn of(self, card: &Face) -> Option<&Arc<Face>> {
        match self {
            Self::Front => None,
            Self::Other(place) => card.faces.get(place),
            Self::Down { warded, .. } => Some(&FACE_DOWN[usize::from(warded)]),
        }
    }
}

impl Face {
    pub fn is_double_faced(&self) -> bool {
        matches!(self.layout, Layout::Transform | Layout::Modal) && !self.faces.is_empty()
    }

    /// The other faces that may be cast or played as they are.
    pub fn playable_faces(&self) -> impl Iterator<Item = (Side, &Arc<Self>)> {
        let faces = self
            .faces
            .iter()
            .filter(|_| !matches!(self.layout, Layout::Transform | Layout::Prepare));
        faces.enumerate().map(|(place, face)| (Side::Other(place), face))
    }
}
