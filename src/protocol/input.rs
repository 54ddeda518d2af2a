//! Everything that the table can tell the game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoStaticStr};

use super::Answer;
use crate::mana::Mana;
use crate::model::{Change, Dice, Face, ObjectId, SeatId, Until, Zone};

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
    /// A person attacks on their turn. A bot blocks at once.
    Attack {
        seat: SeatId,
        defender: SeatId,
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
    /// Combat damage that the game did not see dealt.
    Took {
        seat: SeatId,
        amount: u32,
        source: ObjectId,
    },
    Concede(SeatId),

    /// From now on the table carries out the text of every card with this name.
    ByHand(Arc<str>),
    /// Brings the scripted cards in line with scripts that have changed.
    Refresh,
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
    /// The damage from that seat's commander. Life changes with it.
    CommanderDamage(SeatId),
    /// A number that scripts ask people for, such as their lands.
    Fact(String),
}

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
    /// Corrects what was reported: other printed facts, and whether it is a commander.
    Restate {
        face: Arc<Face>,
        commander: bool,
    },
    /// Corrects what was reported: it is not there. Nothing triggers.
    Forget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Demand {
    Mill,
    Discard,
    Draw,
    /// Creatures.
    Sacrifice,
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
