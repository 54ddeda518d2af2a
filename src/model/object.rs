//! One type for cards, tokens, copies and stand-ins.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{
    Colors, Deeds, Effect, Face, Keyword, Keywords, ManaBonus, ObjectId, Restraints, SeatId,
    SeatSet, Side, Types, Value, bounded, is_creature_type, is_default,
};
use crate::mana::{Cost, Mana};

/// The kind of counter that is meant when none is named.
pub(crate) const PLUS_COUNTER: &str = "+1/+1";
pub(crate) const MINUS_COUNTER: &str = "-1/-1";
pub(crate) const LOYALTY_COUNTER: &str = "loyalty";

/// The tax for each earlier cast from the command zone (CR 903.8).
const COMMANDER_TAX: u32 = 2;

/// Where an object is.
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
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Zone {
    /// Its owner's library.
    Library,
    /// Its owner's hand.
    Hand,
    /// It is a spell.
    Stack,
    /// It is a permanent.
    Battlefield,
    /// Its owner's graveyard.
    Graveyard,
    /// Exile.
    Exile,
    /// The command zone.
    Command,
    /// It has ceased to exist.
    #[default]
    Gone,
}

/// Why a bot did something.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// The rule that decided.
    pub id: Arc<str>,
    /// One sentence with the numbers. It is empty in a game that nobody watches.
    pub text: String,
}

/// What an object is now, with every counter, effect and static ability applied.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Traits {
    /// What it is a copy of, or the face that is up, if that is not its front. [`Object::face`] picks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub copied: Option<Arc<Face>>,
    pub controller: SeatId,
    pub types: Types,
    #[serde(default, skip_serializing_if = "is_default")]
    pub colors: Colors,
    pub power: i32,
    pub toughness: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub keywords: Keywords,
    /// It has lost its abilities.
    #[serde(default, skip_serializing_if = "is_default")]
    pub silenced: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub goaded_by: SeatSet,
    #[serde(default, skip_serializing_if = "is_default")]
    pub restraints: Restraints,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mana_bonus: ManaBonus,
    /// Its subtypes, if they are not those of its face. [`Object::subtypes`] picks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub subtypes: Option<Arc<[String]>>,
    /// The faces whose abilities it has been granted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub granted: Vec<Arc<Face>>,
}

impl Traits {
    pub fn printed(face: &Face, controller: SeatId) -> Self {
        Self {
            copied: None,
            controller,
            types: face.types,
            colors: face.visible_colors(),
            power: face.power,
            toughness: face.toughness,
            keywords: face.keywords,
            silenced: false,
            goaded_by: SeatSet::default(),
            restraints: Restraints::default(),
            mana_bonus: ManaBonus::default(),
            subtypes: None,
            granted: face.granted.clone(),
        }
    }

    pub fn has(&self, keyword: Keyword) -> bool {
        self.keywords.has(keyword)
    }

    pub fn is_creature(&self) -> bool {
        self.types.contains(Types::CREATURE)
    }

    /// Its power and toughness, if it is a creature.
    pub fn pt(&self) -> Option<(i32, i32)> {
        self.is_creature().then_some((self.power, self.toughness))
    }

    /// No planeswalker will do for it.
    pub fn must_attack_a_player(&self) -> bool {
        !self.goaded_by.is_empty() || !self.restraints.hunts.is_empty()
    }

    pub fn regenerates(&self) -> bool {
        self.has(Keyword::Regenerates) && !self.has(Keyword::CantRegenerate)
    }

    /// Whether it deals damage in the first-strike step, or else in the regular one (CR 510.4).
    pub fn strikes_in(&self, first_strike: bool) -> bool {
        self.has(Keyword::DoubleStrike) || self.has(Keyword::FirstStrike) == first_strike
    }

    /// The combat damage that it assigns in one step.
    pub fn strength(&self) -> i32 {
        if self.has(Keyword::ToughnessDamage) { self.toughness } else { self.power }.max(0)
    }

    /// The combat damage that it would deal unblocked.
    pub fn visible_power(&self) -> i32 {
        let doublings =
            u8::from(self.has(Keyword::DoubleStrike)) + u8::from(self.has(Keyword::DoubleDamage));
        let is_harmless =
            self.has(Keyword::DealsNoDamage) || self.has(Keyword::DealsNoCombatDamage);
        if self.is_creature() && !is_harmless {
            bounded(i64::from(self.strength()) << doublings)
        } else {
            0
        }
    }
}

/// What is true of an object only while it stays in one zone (CR 400.7).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Status {
    #[serde(skip_serializing_if = "is_default")]
    pub tapped: bool,
    /// The turn in which it came under its controller's control.
    #[serde(skip_serializing_if = "is_default")]
    pub since_turn: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub damage: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub deathtouched: bool,
    /// The next damage to it this turn that is prevented.
    #[serde(skip_serializing_if = "is_default")]
    pub shield: i32,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub counters: BTreeMap<Arc<str>, i32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
    #[serde(skip_serializing_if = "is_default")]
    pub attached_to: Option<ObjectId>,
    /// The player that it is attached to.
    #[serde(skip_serializing_if = "is_default")]
    pub enchants: Option<SeatId>,
    /// It is treated as though it did not exist (CR 702.26b).
    #[serde(skip_serializing_if = "is_default")]
    pub phased_out: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub this_turn: Deeds,
    /// What it was cast for.
    #[serde(skip_serializing_if = "is_default")]
    pub x: u32,
    /// The way in which it was cast, if that has a name.
    #[serde(skip_serializing_if = "is_default")]
    pub way: Option<Arc<str>>,
    /// The zone that it was cast from, if it was cast.
    #[serde(skip_serializing_if = "is_default")]
    pub cast_from: Option<Zone>,
    /// The mana that was spent to cast it.
    #[serde(skip_serializing_if = "is_default")]
    pub spent: Mana,
    /// The cards that paid for casting it, each with the stamp that it had then.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub paid: Vec<(ObjectId, u32)>,
    /// What was attached to it as it left the battlefield.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bore: Vec<ObjectId>,
    /// Where it goes as a spell, in place of the graveyard.
    #[serde(skip_serializing_if = "is_default")]
    pub afterwards: Option<Zone>,
    #[serde(skip_serializing_if = "is_default")]
    pub side: Side,
    /// Its owner may play it from where it is.
    #[serde(skip_serializing_if = "is_default")]
    pub permit: Option<Permit>,
    /// How many more times it regenerates this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub regenerations: u32,
    /// It stays tapped in its controller's next untap step.
    #[serde(skip_serializing_if = "is_default")]
    pub frozen: bool,
    /// Its last loyalty counter has gone. One whose loyalty nobody gave never runs out.
    #[serde(skip_serializing_if = "is_default")]
    pub out_of_loyalty: bool,
    /// For abilities that are used once a turn, the turn of their last use.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub used: BTreeMap<Arc<str>, u32>,
    /// It neither fights nor can be targeted, and what is done to it is done to the objects linked to it.
    #[serde(skip_serializing_if = "is_default")]
    pub inert: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub attacking: Option<SeatId>,
    /// The planeswalker of that player's that it attacks in their place.
    #[serde(skip_serializing_if = "is_default")]
    pub besieges: Option<ObjectId>,
    /// It stays blocked when its blockers leave (CR 509.1h).
    #[serde(skip_serializing_if = "is_default")]
    pub blocked: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub blocking: Option<ObjectId>,
    /// The order in which the table wants it to damage its blockers.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub damage_order: Vec<ObjectId>,
    /// It did not attack in this turn's combat.
    #[serde(skip_serializing_if = "is_default")]
    pub held: bool,
    /// Why it attacks, blocks or stays home this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub reason: Option<Reason>,
    /// It is exiled at end of combat (CR 702.116a).
    #[serde(skip_serializing_if = "is_default")]
    pub fleeting: bool,
    /// What scripts remember of it.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub memory: BTreeMap<String, Value>,
}

/// Leave to play a card from where it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Permit {
    /// The turn in which it was given.
    pub turn: u32,
    pub lapse: Lapse,
    /// It holds only in later turns.
    pub later: bool,
    /// In place of the mana cost.
    pub cost: Option<Cost>,
    /// What casting it so is called.
    pub way: Option<Arc<str>>,
    /// Where the spell goes in place of the graveyard.
    pub afterwards: Option<Zone>,
    /// It holds only when a sorcery could be cast.
    pub as_sorcery: bool,
    /// It does not hold for the card's other faces.
    pub front_only: bool,
}

/// When a permit ends.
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
pub(crate) enum Lapse {
    #[default]
    EndOfTurn,
    /// With its owner's next turn.
    NextTurn,
    Forever,
}

/// A card, token, copy or stand-in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Object {
    pub printed: Arc<Face>,
    pub owner: SeatId,
    /// Who controls it while no effect says otherwise.
    pub holder: SeatId,
    pub zone: Zone,
    /// When it came into its zone. Smaller is older.
    pub stamp: u32,
    /// Up to date whenever the engine is at rest, so that reading a game runs no script.
    pub now: Traits,
    #[serde(default, skip_serializing_if = "is_default")]
    pub status: Status,
    #[serde(default, skip_serializing_if = "is_default")]
    pub token: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub commander: bool,
    /// How often it has been cast from the command zone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub command_casts: u32,
    /// The object that it stands for: it shares that one's effects, and the two count as one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub original: Option<ObjectId>,
    /// The only seat that it may fight.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rival: Option<SeatId>,
    /// The seat that it was made to face, which is part of its label.
    #[serde(default, skip_serializing_if = "is_default")]
    pub facing: Option<SeatId>,
    /// Someone will counter it when it is next cast.
    #[serde(default, skip_serializing_if = "is_default")]
    pub awaited: bool,
    /// The zone that it came to this one from, if that was in this turn.
    #[serde(default, skip_serializing_if = "is_default")]
    pub came_from: Option<Zone>,
    /// The card whose ability exiled it (CR 607.2a).
    #[serde(default, skip_serializing_if = "is_default")]
    pub exiled_by: Option<ObjectId>,
}

impl Object {
    /// An object that is in no zone yet.
    pub fn new(printed: Arc<Face>, owner: SeatId) -> Self {
        Self {
            now: Traits::printed(&printed, owner),
            printed,
            owner,
            holder: owner,
            zone: Zone::Gone,
            stamp: 0,
            status: Status::default(),
            token: false,
            commander: false,
            command_casts: 0,
            original: None,
            rival: None,
            facing: None,
            awaited: false,
            came_from: None,
            exiled_by: None,
        }
    }

    /// Its own face, or the one that it copies.
    pub fn face(&self) -> &Arc<Face> {
        self.now.copied.as_ref().unwrap_or(&self.printed)
    }

    /// Turns up one of its faces, with nothing applied to it yet.
    pub fn show(&mut self, side: Side) {
        let shown = side.of(&self.printed);
        let traits = Traits::printed(shown.unwrap_or(&self.printed), self.controller());
        self.now = Traits { copied: shown.cloned(), ..traits };
        self.status.side = side;
    }

    pub fn controller(&self) -> SeatId {
        self.now.controller
    }

    pub fn has(&self, keyword: Keyword) -> bool {
        self.now.has(keyword)
    }

    pub fn subtypes(&self) -> &[String] {
        self.now.subtypes.as_deref().unwrap_or(&self.face().subtypes)
    }

    pub fn has_subtype(&self, word: &str) -> bool {
        self.subtypes().iter().any(|subtype| subtype.eq_ignore_ascii_case(word))
            || (self.has(Keyword::Changeling) && is_creature_type(word))
    }

    pub fn is_land(&self) -> bool {
        self.now.types.contains(Types::LAND)
    }

    pub fn on_battlefield(&self) -> bool {
        self.zone == Zone::Battlefield && !self.status.phased_out
    }

    /// On the battlefield, and there to be fought and affected.
    pub fn in_play(&self) -> bool {
        self.on_battlefield() && !self.status.inert
    }

    pub fn is_creature_in_play(&self) -> bool {
        self.in_play() && self.now.is_creature()
    }

    /// Whether a sweeper of these types takes it. With no type, it takes all but lands.
    pub fn is_swept_by(&self, types: Types) -> bool {
        let own = self.now.types;
        self.in_play()
            && if types.is_empty() { !own.contains(Types::LAND) } else { own.contains(types) }
    }

    pub fn mana_value(&self) -> u32 {
        self.face().cost.mana_value()
    }

    /// Its own mana value with X counted (CR 202.3e).
    pub fn mana_value_as_cast(&self) -> i32 {
        bounded(self.face().cost.with_x(self.status.x).mana_value())
    }

    /// What casting it from where it is would cost on top.
    pub fn tax(&self) -> u32 {
        if self.zone == Zone::Command {
            self.command_casts.saturating_mul(COMMANDER_TAX)
        } else {
            0
        }
    }

    /// The kind of counter that the card uses.
    pub fn counter_kind(&self) -> &str {
        let is_planeswalker = self.now.types.contains(Types::PLANESWALKER);
        let usual = if is_planeswalker { LOYALTY_COUNTER } else { PLUS_COUNTER };
        self.face().counter.as_deref().unwrap_or(usual)
    }

    pub fn counters(&self, kind: &str) -> i32 {
        self.status.counters.get(kind).copied().unwrap_or(0)
    }
}
