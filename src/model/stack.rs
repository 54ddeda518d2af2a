//! What waits on the stack, and the happenings that scripts react to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, EnumString, IntoStaticStr};

use super::{Face, ObjectId, Presumed, SeatId, Step, Until, Zone, is_default};

/// A kind of happening. `types/events.lua` says what each one carries.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    EnumCount,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Moment {
    Deck,
    Setup,
    Round,
    Untap,
    Upkeep,
    Draw,
    Main,
    BeginCombat,
    DeclareAttackers,
    DeclareBlockers,
    CombatDamage,
    EndCombat,
    SecondMain,
    End,
    Cleanup,
    #[default]
    State,
    /// From here to `Activates`, each happens to an object.
    Price,
    AbilityPrice,
    MayCast,
    Cast,
    Copied,
    Drawn,
    Transforms,
    TurnsUp,
    Entering,
    Enters,
    Moves,
    Leaves,
    Dies,
    Destroyed,
    Control,
    Counters,
    Attacks,
    Blocks,
    Blocked,
    Taps,
    Untaps,
    Targeted,
    Triggers,
    Myriad,
    Damage,
    Damaged,
    Hits,
    /// A keyword action, which only scripts know. `cause` names it.
    Does,
    Activates,
    DrawsForTurn,
    Draws,
    Mills,
    EmptyLibrary,
    GainsLife,
    LosesLife,
    GainsMana,
    LosesMana,
    Creates,
    LandDrops,
    HandSize,
    Loses,
    Monarch,
}

impl Moment {
    pub fn of_step(step: Step) -> Option<Self> {
        Some(match step {
            Step::Untap => Self::Untap,
            Step::Upkeep => Self::Upkeep,
            Step::Draw => Self::Draw,
            Step::Main => Self::Main,
            Step::BeginCombat => Self::BeginCombat,
            Step::DeclareAttackers => Self::DeclareAttackers,
            Step::DeclareBlockers => Self::DeclareBlockers,
            Step::CombatDamage => Self::CombatDamage,
            Step::EndCombat => Self::EndCombat,
            Step::SecondMain => Self::SecondMain,
            Step::End => Self::End,
            Step::Cleanup => Self::Cleanup,
            Step::Start | Step::FirstStrikeDamage | Step::Over => return None,
        })
    }

    /// Whether it happens to an object, rather than to a player or the game.
    pub fn has_object(self) -> bool {
        (Self::Price..=Self::Activates).contains(&self)
    }

    /// Whether scripts are asked before it happens.
    pub fn is_replaceable(self) -> bool {
        use Moment::*;
        matches!(self, Price | MayCast | Moves | Destroyed | Control | Counters | Myriad | Damage)
            || matches!(self, Triggers | AbilityPrice | Targeted)
            || (DrawsForTurn..=HandSize).contains(&self)
    }

    /// Whether scripts are told after it has happened.
    pub fn is_announced(self) -> bool {
        use Moment::*;
        !matches!(self, Price | MayCast | Destroyed | Myriad | DrawsForTurn | EmptyLibrary)
            && !matches!(self, Triggers | AbilityPrice)
            && !(Creates..=HandSize).contains(&self)
    }

    /// Whether it is one seat's own affair, so that only that seat's choice of rules bears on it.
    pub fn is_about_own_seat(self) -> bool {
        !self.has_object() && !matches!(self, Self::Loses | Self::DeclareBlockers)
    }
}

/// Something that happened, or is about to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Happening {
    pub moment: Moment,
    /// What it happens to, or what does it.
    pub object: Option<ObjectId>,
    /// The second object: the attacker that is blocked, or the creature that is damaged.
    pub other: Option<ObjectId>,
    pub player: Option<SeatId>,
    pub amount: i32,
    pub from: Option<Zone>,
    pub to: Option<Zone>,
    /// A word for how it came about, such as `combat`, `cast` or `sacrifice`.
    pub cause: Option<Arc<str>>,
    /// It sets off no triggered ability.
    pub quiet: bool,
}

impl Happening {
    pub fn to_object(moment: Moment, object: ObjectId) -> Self {
        Self { moment, object: Some(object), ..Self::default() }
    }

    pub fn to_player(moment: Moment, player: SeatId, amount: i32) -> Self {
        Self { moment, player: Some(player), amount, ..Self::default() }
    }
}

/// A player or a card, as what is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Target {
    /// A player.
    Seat(SeatId),
    /// A permanent, a spell or a card in another zone.
    Object(ObjectId),
}

impl Target {
    pub(crate) fn object(self) -> Option<ObjectId> {
        if let Self::Object(id) = self { Some(id) } else { None }
    }

    pub(crate) fn seat(self) -> Option<SeatId> {
        if let Self::Seat(seat) = self { Some(seat) } else { None }
    }
}

impl From<SeatId> for Target {
    fn from(seat: SeatId) -> Self {
        Self::Seat(seat)
    }
}

impl From<ObjectId> for Target {
    fn from(id: ObjectId) -> Self {
        Self::Object(id)
    }
}

/// What a stack item does. An ability is named by its card and its id, so a save holds no code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Work {
    Spell,
    Activation {
        card: Arc<Face>,
        ability: Arc<str>,
    },
    /// With no ability, it is a sequel of what the card does as a spell.
    Trigger {
        card: Arc<Face>,
        ability: Arc<str>,
        happening: Happening,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StackItem {
    pub source: ObjectId,
    pub controller: SeatId,
    pub work: Work,
    /// The targets for each time that its text says "target". One that is lost leaves a gap.
    #[serde(default, skip_serializing_if = "is_default")]
    pub slots: Vec<Vec<Target>>,
    /// Counted from 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub modes: Vec<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub x: u32,
    /// The cards that paid its costs, as by being sacrificed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paid: Vec<ObjectId>,
    /// The cards that the table told it to pick, and that it has not picked yet.
    #[serde(default, skip_serializing_if = "is_default")]
    pub picks: Vec<ObjectId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub dictated: Dictated,
    /// It is the part of that spell or ability with this number, which was put off until now.
    /// Its slots are what that part acts on, and are not targets.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sequel: Option<u32>,
    /// It is a copy, for which new targets may be chosen as it resolves.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_copy: bool,
    /// It stands for a deed that a person reported, while bots respond to that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub presumed: Option<Box<Presumed>>,
    /// When it was put there. A target that has changed zones since is a new object (CR 608.2b).
    pub stamp: u32,
}

/// What the table has settled of the choices that a spell or an ability makes as it resolves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Dictated {
    /// A colour or a creature type.
    pub named: Option<String>,
    /// Each target's part of what is divided.
    pub shares: Vec<(Target, u32)>,
}

/// A delayed triggered ability (CR 603.7).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Delayed {
    pub moment: Moment,
    /// It waits for something that concerns this player.
    pub player: Option<SeatId>,
    /// It waits for something that happens to this object.
    pub object: Option<ObjectId>,
    /// It lapses as this turn ends.
    pub this_turn_only: bool,
    /// It happens each time until then, and not only once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lasts: Option<Until>,
    /// It is a replacement, and no trigger.
    #[serde(default, skip_serializing_if = "is_default")]
    pub replaces: bool,
    pub item: StackItem,
}

impl StackItem {
    /// One for which nothing is chosen yet.
    pub fn new(source: ObjectId, controller: SeatId, work: Work) -> Self {
        let (slots, modes, paid, picks) = Default::default();
        Self {
            source,
            controller,
            work,
            slots,
            modes,
            x: 0,
            paid,
            picks,
            dictated: Dictated::default(),
            sequel: None,
            is_copy: false,
            presumed: None,
            stamp: 0,
        }
    }

    pub fn targets(&self) -> impl Iterator<Item = Target> {
        self.slots.iter().flatten().copied()
    }

    /// Every object that it names.
    pub fn objects(&self) -> impl Iterator<Item = ObjectId> {
        let targets = self.targets().filter_map(Target::object);
        let hit = self.presumed.iter().flat_map(|it| &it.objects);
        targets.chain([self.source]).chain(self.paid.iter().chain(&self.picks).chain(hit).copied())
    }

    pub fn is_spell(&self) -> bool {
        self.work == Work::Spell
    }

    pub fn ability(&self) -> Option<&Arc<str>> {
        match &self.work {
            Work::Spell => None,
            Work::Activation { ability, .. } | Work::Trigger { ability, .. } => Some(ability),
        }
    }

    pub fn is_activation(&self) -> bool {
        matches!(self.work, Work::Activation { .. })
    }
}
