//! A place at the table, and the person or bot in it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{
    CommanderDamage, Face, Guard, ObjectId, SeatSet, Settings, ThisTurn, Until, Value, Zone,
    is_default,
};
use crate::mana::Mana;

/// The key in [`Seat::facts`] for how many lands a person controls.
pub(crate) const LANDS_FACT: &str = "lands";
/// The key in [`Seat::facts`] for how many cards a person holds.
pub(crate) const HAND_FACT: &str = "hand";

/// How a player left the game.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Loss {
    /// No life left.
    Life,
    /// Ten poison counters.
    Poison,
    /// 21 combat damage from one commander.
    CommanderDamage,
    /// A draw from an empty library.
    EmptyLibrary,
    /// They gave up.
    Conceded,
    /// A card or a rule said so.
    Effect,
}

/// A number that a person reported. One that nobody reported is unknown, not zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fact {
    pub value: i32,
    /// It is asked again once that person has had another turn.
    pub turn: u32,
}

/// How a bot pays, where that is not as in Magic's own rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Paying {
    /// Its sources make mana that pays for any colour.
    pub wild: bool,
    /// It plays with no lands, and a cost that takes one counts as paid.
    pub landless: bool,
    /// Unless it is told to, it pays no life that would leave it with less.
    pub least_life: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Seat {
    pub name: String,
    pub bot: bool,
    /// The choices that a bot plays by. Empty for a person.
    pub rules: Arc<Settings>,
    pub life: i32,
    pub poison: i32,
    /// Its counters other than poison, such as energy.
    #[serde(skip_serializing_if = "is_default")]
    pub counters: BTreeMap<Arc<str>, i32>,
    /// What static abilities give it. It is up to date whenever the engine is at rest.
    #[serde(skip_serializing_if = "is_default")]
    pub guard: Guard,
    /// What spells and abilities have given it for a while.
    #[serde(skip_serializing_if = "is_default")]
    pub lasting_guards: Vec<(Guard, Until)>,
    /// The next damage to it this turn that is prevented.
    #[serde(skip_serializing_if = "is_default")]
    pub shield: i32,
    pub commander_damage: Vec<CommanderDamage>,
    pub lost: Option<Loss>,
    pub mana: Mana,
    /// Its pool does not empty as steps end.
    pub keeps_mana: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub paying: Paying,
    /// This bot plays, casts, activates and attacks only when it is told to.
    #[serde(skip_serializing_if = "is_default")]
    pub waits: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub this_turn: ThisTurn,
    /// The spells that it has cast in this turn, as they were then.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub spells: Vec<Arc<Face>>,
    /// What the table says that attacking this seat costs for each creature. [`Self::tax`] has it all.
    pub attack_tax: u32,
    /// The top card is the last.
    pub library: Vec<ObjectId>,
    /// In this zone and those below, the oldest card is the first.
    pub hand: Vec<ObjectId>,
    pub graveyard: Vec<ObjectId>,
    pub exile: Vec<ObjectId>,
    pub command: Vec<ObjectId>,
    /// The turn that it last began, or 1 before its first.
    pub last_turn: u32,
    /// Whom it attacked in that turn.
    pub attacked: SeatSet,
    #[serde(skip_serializing_if = "is_default")]
    pub damaged_this_turn: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub turns_to_skip: u32,
    pub facts: BTreeMap<String, Fact>,
    /// What scripts remember of it.
    pub memory: BTreeMap<String, Value>,
}

impl Seat {
    pub fn is_in(&self) -> bool {
        self.lost.is_none()
    }

    fn guards(&self) -> impl Iterator<Item = &Guard> {
        self.lasting_guards.iter().map(|(guard, _)| guard).chain([&self.guard])
    }

    pub fn has(&self, keyword: super::Keyword) -> bool {
        self.guards().any(|guard| guard.keywords.has(keyword))
    }

    pub fn keywords(&self) -> super::Keywords {
        self.guards().fold(Guard::default(), |all, guard| all.plus(*guard)).keywords
    }

    /// What attacking it costs for each creature.
    pub fn tax(&self) -> u32 {
        self.guards().fold(self.attack_tax, |tax, guard| tax.saturating_add(guard.attack_tax))
    }

    pub fn planeswalker_tax(&self) -> u32 {
        self.guards().fold(0, |tax, guard| tax.saturating_add(guard.planeswalker_tax))
    }

    pub fn counters(&self, kind: &str) -> i32 {
        self.counters.get(kind).copied().unwrap_or(0)
    }

    /// Its cards in a zone. The shared zones are the state's to list.
    pub fn cards(&self, zone: Zone) -> &[ObjectId] {
        match zone {
            Zone::Library => &self.library,
            Zone::Hand => &self.hand,
            Zone::Graveyard => &self.graveyard,
            Zone::Exile => &self.exile,
            Zone::Command => &self.command,
            Zone::Stack | Zone::Battlefield | Zone::Gone => &[],
        }
    }

    pub(super) fn cards_mut(&mut self, zone: Zone) -> Option<&mut Vec<ObjectId>> {
        match zone {
            Zone::Library => Some(&mut self.library),
            Zone::Hand => Some(&mut self.hand),
            Zone::Graveyard => Some(&mut self.graveyard),
            Zone::Exile => Some(&mut self.exile),
            Zone::Command => Some(&mut self.command),
            Zone::Stack | Zone::Battlefield | Zone::Gone => None,
        }
    }
}
