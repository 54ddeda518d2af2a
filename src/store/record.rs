//! What a save holds. These shapes are a promise: a new field needs a default, and none is renamed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::model::{Face, SeatId, Settings};
use crate::protocol::{Event, Input, Position};

/// What the game began from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Origin {
    /// Every seat's name, in turn order.
    pub players: Vec<String>,
    pub seed: u64,
    pub first: SeatId,
    pub begins: SeatId,
    pub boards_known: bool,
    /// A value for every choice that the scripts declared.
    pub rules: Settings,
    pub outfit: Outfit,
    /// The bots that do not go by those.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<NamedBot>,
}

/// A bot with rules and cards of its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct NamedBot {
    pub name: String,
    pub rules: Settings,
    pub outfit: Outfit,
}

/// The cards that a bot starts with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Outfit {
    pub commanders: Vec<Arc<Face>>,
    /// A built-in deck's name, a file's name, or empty if there is no deck.
    pub deck_name: String,
    pub deck: Vec<Arc<Face>>,
}

/// The packs that the game was last played with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Provenance {
    /// What was asked for: installed packs' names, and absolute paths.
    pub wanted: Vec<String>,
    /// What was loaded, in order.
    pub packs: Vec<Stamp>,
    /// The first command that was played with them. Earlier positions may hold outdated cards.
    pub since: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub name: String,
    pub version: String,
    /// Empty if the pack was missing.
    pub hash: String,
}

impl Provenance {
    /// Its packs that are not among `loaded`.
    pub fn missing_from(&self, loaded: &[Stamp]) -> impl Iterator<Item = &Stamp> {
        self.packs.iter().filter(|pack| loaded.iter().all(|it| it.name != pack.name))
    }

    /// What it becomes when play goes on with these packs. One that is missing stays listed, with
    /// its place, in case it returns.
    pub fn now_with(&self, wanted: &[String], mut packs: Vec<Stamp>) -> Self {
        let missing = self.missing_from(&packs);
        let missing: Vec<_> =
            missing.map(|it| Stamp { hash: String::new(), ..it.clone() }).collect();
        let mut places = if missing.is_empty() { Vec::new() } else { self.wanted.clone() };
        let new_places: Vec<_> = wanted.iter().filter(|it| !places.contains(it)).cloned().collect();
        places.extend(new_places);
        packs.extend(missing);
        let since = if packs == self.packs { self.since } else { u32::MAX };
        Self { wanted: places, packs, since }
    }
}

/// A command that has been applied, with the position that it led to.
#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub inputs: Vec<Input>,
    pub events: Vec<Event>,
    pub position: Position,
}

/// A command in a save. The first is the start of the game, which has no inputs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Command {
    pub number: u32,
    /// The command whose position it was applied to.
    pub follows: Option<u32>,
    pub inputs: Vec<Input>,
    pub events: Vec<Event>,
}
