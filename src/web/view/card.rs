//! What a card or a chip shows.

use std::sync::Arc;

use serde::Serialize;

use crate::model::{Face, Object, ObjectId, SeatId};
use crate::table::Passing;

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(in crate::web) struct FaceView {
    name: Arc<str>,
    cost: String,
    type_line: String,
    colors: Vec<String>,
    text: String,
    /// What is printed on a real card, where `text` is in the words of its script.
    #[serde(skip_serializing_if = "Option::is_none")]
    oracle: Option<String>,
    keywords: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pt: Option<(i32, i32)>,
}

impl FaceView {
    pub fn printed(face: &Face) -> Self {
        let is_free = face.cost == Default::default();
        Self {
            name: face.name.clone(),
            cost: if is_free { String::new() } else { face.cost.to_string() },
            type_line: face.type_line(),
            colors: face.visible_colors().words(),
            text: face.text.clone(),
            oracle: None,
            keywords: face.keywords.words(),
            pt: face.pt(),
        }
    }

    /// As it is now, with every effect applied.
    pub(super) fn of(object: &Object, oracle: Option<String>) -> Self {
        let (keywords, pt) = (object.now.keywords.words(), object.now.pt());
        Self { keywords, pt, oracle, ..Self::printed(object.face()) }
    }
}

/// One object, or several that look alike.
#[derive(Serialize)]
pub(super) struct CardView {
    pub ids: Vec<ObjectId>,
    #[serde(flatten)]
    pub look: Look,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Look {
    #[serde(flatten)]
    pub face: FaceView,
    pub label: String,
    pub controller: SeatId,
    pub zone: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reported: Option<Reported>,
    /// The person whom one of the bot's creatures faces.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lane: Option<SeatId>,
    /// It was made for its lane, and is shown nowhere else.
    pub bound: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub original: Option<ObjectId>,
    pub inert: bool,
    /// The seats that an original has lost its copy for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unfaced: Vec<SeatId>,
    pub tapped: bool,
    pub commander: bool,
    /// One of a bot's lands, which are shown together and not as cards.
    pub land: bool,
    pub attaches: bool,
    /// The permanent that it is attached to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bearer: Option<ObjectId>,
    pub scripted: bool,
    pub by_hand: bool,
    /// The lines that the table carries out, if the game plays the rest.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<String>,
    pub marks: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub passing: Option<PassingView>,
    pub counters: Vec<Counters>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stance: Option<Stance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocking: Option<ObjectId>,
    /// It stays blocked when its blockers have left.
    pub blocked: bool,
    pub blockers: Vec<ObjectId>,
    pub may_attack: bool,
    /// The seats that the table may now send it at.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub defenders: Vec<SeatId>,
    pub planeswalker: bool,
    /// It is face down, or has another face.
    pub turns_over: bool,
    /// Set while its blockers may be chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub possible_blockers: Option<Vec<ObjectId>>,
    /// It takes so many of them, or none.
    pub fewest_blockers: usize,
    pub may_counter: bool,
    pub offers: Vec<OfferView>,
    /// The places of the triggers that only the table can set off.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub triggers: Vec<usize>,
}

/// The changes to it that end with the turn.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(super) struct PassingView {
    size: (i32, i32),
    gained: Vec<String>,
    lost: Vec<String>,
}

impl PassingView {
    pub fn of(passing: Passing) -> Option<Self> {
        let Passing { power, toughness, gained, lost } = passing;
        (passing != Passing::default()).then(|| Self {
            size: (power, toughness),
            gained: gained.words(),
            lost: lost.words(),
        })
    }
}

/// What a person said of their own card, before any effect.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Reported {
    pub pt: (i32, i32),
    pub keywords: Vec<String>,
    pub mana_value: u32,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Counters {
    pub kind: String,
    pub count: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Stance {
    Attacks,
    Blocks,
    Holds,
    WillAttack,
    WillHold,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(super) struct OfferView {
    pub ability: usize,
    pub name: Arc<str>,
    pub cost: String,
    pub text: String,
    pub seats: Vec<SeatId>,
}
