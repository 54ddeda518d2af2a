//! Everything that the table can tell the game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::Answer;
use crate::mana::Mana;
use crate::model::{Action, Amount, Dice, Dictated, Face, ObjectId, SeatId, Target, Until, Zone};

/// The engine checks every id and number, so an input may come straight from outside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Input {
    /// Jumps to a seat's turn without playing what lies between.
    Begin(SeatId),
    Round(u32),
    /// All chance from here on, so that a game can be replayed without its deck.
    SetDice(Dice),
    /// See [`crate::model::State::boards_known`].
    BoardsKnown(bool),
    /// Puts permanents on the battlefield as if they had been there, with no trigger. A bot's
    /// commander of that name comes out of the command zone, as if cast once.
    Place {
        seat: SeatId,
        cards: Vec<Placement>,
    },
    /// Replaces a bot's hand, library (top first) or command zone, or anyone's graveyard.
    Fill {
        seat: SeatId,
        zone: Zone,
        cards: Vec<Placement>,
    },
    Adjust {
        seat: SeatId,
        tally: Tally,
        amount: Amount,
    },
    SetMana {
        seat: SeatId,
        mana: Mana,
    },

    Play(Goal),
    /// While a bot waits, it plays, casts, activates and attacks only when it is told to.
    Wait {
        seat: SeatId,
        waits: bool,
    },
    /// Tells a bot to play its land for the turn.
    PlayLand {
        seat: SeatId,
        card: ObjectId,
        /// With its back face up, even if the front is a land too.
        #[serde(default)]
        back: bool,
    },
    /// Tells a bot to cast a card, which must be legal and need not be useful.
    Cast {
        seat: SeatId,
        card: ObjectId,
        choices: Choices,
    },
    /// A person has cast a spell. Triggers hear it, bots may respond, and it resolves.
    ReportSpell {
        seat: SeatId,
        card: Placement,
        #[serde(default, skip_serializing_if = "Choices::is_empty")]
        choices: Choices,
    },
    /// A person has played a land.
    ReportLand(SeatId),
    Grant {
        seat: SeatId,
        boon: Boon,
    },
    /// A person attacks on their turn, and a bot blocks at once. Or a bot is told how to attack,
    /// which with no attackers keeps all at home.
    Attack {
        seat: SeatId,
        defender: SeatId,
        /// One of the defender's, which is attacked in their place.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        planeswalker: Option<ObjectId>,
        attackers: Vec<ObjectId>,
    },
    /// Sets all the blockers of one attacker. With no seat, the table replaces a bot's block.
    Block {
        seat: Option<SeatId>,
        attacker: ObjectId,
        blockers: Vec<ObjectId>,
    },
    /// The order in which an attacker damages its blockers.
    Divide {
        attacker: ObjectId,
        order: Vec<ObjectId>,
    },
    /// `ability` counts the card's activated abilities from 0.
    Activate {
        seat: SeatId,
        object: ObjectId,
        ability: usize,
        times: u32,
        #[serde(default, skip_serializing_if = "Choices::is_empty")]
        choices: Choices,
    },
    /// Counters the top of the stack.
    Counter(SeatId),
    /// Counters a spell on the stack or, if the card is not there yet, as soon as it is cast.
    CounterSpell(ObjectId),
    /// Spends floating mana on something that the game does not see.
    Spend {
        seat: SeatId,
        amount: u32,
    },
    Answer(Answer),

    /// What a person's spell did. Hexproof, shroud and protection refuse it if it is `targeted`.
    /// With no seat it is a correction by the table.
    Affect {
        by: Option<SeatId>,
        objects: Vec<ObjectId>,
        targeted: bool,
        action: Action,
    },
    /// What a bot was made to do.
    Demand {
        seat: SeatId,
        demand: Demand,
        count: u32,
    },
    /// What a person's card puts to a bot.
    Consult {
        seat: SeatId,
        matter: Matter,
    },
    /// Combat damage that the game did not see dealt.
    Took {
        seat: SeatId,
        amount: u32,
        source: ObjectId,
    },
    /// Sets off a triggered ability, counted from 0, for something that the game did not see.
    Trigger {
        object: ObjectId,
        ability: usize,
    },
    /// No combat damage is dealt in this turn.
    Fog,
    /// Every player but this one gains or loses life, all at once.
    LifeOfAll {
        but: Option<SeatId>,
        by: i32,
    },
    Concede(SeatId),

    /// From now on the table carries out the text of every card with this name.
    ByHand(Arc<str>),
    /// Brings the scripted cards in line with scripts that have changed.
    Refresh,
}

impl Input {
    /// Whether it may leave nothing behind but what it tells the table.
    pub fn is_for_the_log(&self) -> bool {
        use Demand::{Reveal, RevealHand};
        matches!(self, Self::Consult { .. } | Self::Demand { demand: Reveal | RevealHand, .. })
    }
}

/// What has been decided for a spell or an ability. Whoever uses it decides what is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Choices {
    /// Another way to cast it, or an optional cost: `flashback`, `kicker`.
    pub way: Option<String>,
    pub x: Option<u32>,
    /// Counted from 0.
    pub modes: Vec<usize>,
    /// In the order in which its text names them.
    pub targets: Vec<Target>,
    /// The cards to pick for its costs and as it resolves, in that order.
    pub picks: Vec<ObjectId>,
    /// The colour or the creature type that it names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub named: Option<String>,
    /// How much of what it divides goes to each of `targets`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shares: Vec<u32>,
}

impl Choices {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Those that matter only as it resolves.
    pub fn for_later(&self) -> Dictated {
        let shares = self.targets.iter().copied().zip(self.shares.iter().copied()).collect();
        Dictated { named: self.named.clone(), shares }
    }

    /// The objects that it names.
    pub fn objects(&self) -> impl Iterator<Item = ObjectId> {
        self.targets.iter().copied().filter_map(Target::object).chain(self.picks.iter().copied())
    }

    /// The seats that it names.
    pub fn seats(&self) -> impl Iterator<Item = SeatId> {
        self.targets.iter().copied().filter_map(Target::seat)
    }
}

/// A card, and how it lies.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Placement {
    pub face: Arc<Face>,
    pub token: bool,
    pub tapped: bool,
    /// Summoning sick, even through the turn that is about to begin.
    pub new: bool,
    pub commander: bool,
    /// Of the kind that the card uses.
    pub counters: i32,
}

/// A number that belongs to a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tally {
    Life,
    Poison,
    AttackTax,
    /// Counters of this kind, such as energy.
    Counters(String),
    /// The damage from that seat's commander: of partners, the one that has dealt most. Life changes with it.
    CommanderDamage(SeatId),
    /// The same for one commander.
    Commander(ObjectId),
    /// A number that scripts ask people for, such as their lands.
    Fact(String),
}

/// What a card that the game does not hold has given a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Boon {
    Monarch,
    ExtraTurn,
    ExtraCombat,
    /// They take no damage, keep their life total and cannot be targeted.
    Protection(Until),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Demand {
    Mill,
    Discard,
    Draw,
    /// Creatures.
    Sacrifice,
    /// From the top of its library.
    Exile,
    /// Likewise.
    Reveal,
    /// Its library, whatever the count.
    Shuffle,
    /// Shows its hand, whatever the count.
    RevealHand,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Matter {
    Vote(Vec<String>),
    /// It is to name one.
    Color,
    /// Likewise.
    CreatureType,
    /// It may pay so much mana.
    Payment(u32),
    /// It may do this, which is worded as on a card: `draw two cards`.
    Offer(String),
    /// It must.
    Order(String),
}

/// How far to play on. Play also ends at a question, and when the game is over or every bot is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    /// Until the stack is empty.
    Resolve,
    /// To that point of this turn, or of the next turn that has one.
    Until(Stop),
    /// To that seat's next turn: a person's main phase, or just before a bot untaps.
    Turn(SeatId),
    /// To the next point at which the table has something to see or do.
    Next,
}

/// A point in a turn at which people may act.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Stop {
    Upkeep,
    /// Anyone's draw step.
    Draw,
    /// A bot's draw step.
    Drawn,
    /// A bot's first main phase, before it has done anything.
    Main,
    /// A bot's main phase, its spells resolved.
    Cast,
    Attacks,
    Blocks,
    Damage,
    SecondMain,
    EndStep,
    /// The turn is over.
    End,
}
