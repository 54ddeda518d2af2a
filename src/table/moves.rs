//! All that people can do at the table.
//!
//! The page sends these as JSON, so their names and fields are a promise: see `web/page/js/requests.d.ts`.
//! What is marked `skip` needs words that only the table language has.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::model::{ObjectId, SeatId, Zone};
use crate::protocol::{Action, Answer, Boon, Choices, Demand, Input, Matter, Placement, Tally};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Move {
    Undo,
    Redo,
    /// Counters a spell that a bot cast this turn, and plays the turn again without it.
    CounterSpell {
        card: ObjectId,
    },

    Next,
    Resolve,
    /// Plays on through the people's turns, to the bot's first stop.
    Skip,
    Turn {
        seat: SeatId,
    },
    Answer {
        answer: Answer,
    },
    /// Unless it says otherwise, the active person attacks the bot.
    Attack {
        #[serde(skip)]
        seat: Option<SeatId>,
        #[serde(default)]
        defender: Option<SeatId>,
        #[serde(default)]
        planeswalker: Option<ObjectId>,
        attackers: Vec<Fighter>,
    },
    /// If `ordered`, the attacker damages its blockers in this order.
    Block {
        #[serde(skip)]
        by: Blocker,
        attacker: ObjectId,
        blockers: Vec<Fighter>,
        #[serde(default)]
        ordered: bool,
    },
    Activate {
        seat: SeatId,
        object: ObjectId,
        ability: usize,
        times: u32,
        #[serde(skip)]
        choices: Choices,
    },
    /// Counters the top of the stack.
    Counter {
        seat: SeatId,
    },
    Spend {
        seat: SeatId,
        amount: u32,
    },

    Adjust {
        seat: SeatId,
        tally: Tally,
        by: i32,
    },
    /// Changes a pool: the bot's, unless it says otherwise.
    Mana {
        #[serde(default)]
        seat: Option<SeatId>,
        by: i32,
    },
    Add(Chips),
    /// Replaces all that a seat has on the battlefield.
    #[serde(skip)]
    HasOnly {
        seat: SeatId,
        cards: Vec<Placement>,
    },
    /// Adds another like this one.
    Copy {
        object: ObjectId,
    },
    Restate {
        objects: Vec<ObjectId>,
        edit: Edit,
    },
    Affect {
        objects: Vec<ObjectId>,
        deed: Deed,
    },
    /// Affects every permanent of these seats that has this card type, or else is no land.
    Sweep {
        kind: Option<String>,
        seats: Vec<SeatId>,
        deed: Deed,
    },
    /// Of the first bot, unless it says otherwise.
    Demand {
        #[serde(default)]
        seat: Option<SeatId>,
        demand: Demand,
        count: u32,
    },
    Consult {
        seat: SeatId,
        matter: Matter,
    },
    /// A person puts the card of this name from a bot's hand or library onto the battlefield.
    TakeHidden {
        seat: SeatId,
        from: SeatId,
        name: String,
    },
    Crown {
        seat: SeatId,
    },
    /// Gives a seat an extra turn, an extra combat or protection.
    Grant {
        seat: SeatId,
        boon: Boon,
    },
    Fog,
    /// Changes the life of every player, or of all but one.
    LifeOfAll {
        but: Option<SeatId>,
        by: i32,
    },
    /// A person casts the known card of this name, and is asked for its choices. With a mana
    /// value it is a stand-in, of which no more is known.
    Cast {
        seat: SeatId,
        name: String,
        #[serde(default)]
        mana_value: Option<u32>,
    },
    PlayLand {
        seat: SeatId,
    },
    /// One card, unless it says otherwise.
    Draw {
        seat: SeatId,
        #[serde(default)]
        count: Option<u32>,
    },
    Trigger {
        object: ObjectId,
        ability: usize,
    },
    Concede {
        seat: SeatId,
    },
    ByHand {
        card: Arc<str>,
    },
    /// An input that leaves nothing to rule on.
    #[serde(skip)]
    Say(Input),
}

/// A creature that is named in combat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Fighter {
    Known(ObjectId),
    /// The game has not heard of it yet.
    #[serde(skip)]
    New(Placement),
}

/// Who declares a block.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Blocker {
    /// The person who is attacked, or the table if a bot is.
    #[default]
    Whoever,
    Seat(SeatId),
    /// It replaces a bot's block.
    Table,
}

/// Permanents that are reported. With no `pt` and no `kind`, `name` is that of a known card.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Chips {
    pub seat: SeatId,
    pub count: Option<usize>,
    pub name: String,
    pub pt: Option<(i32, i32)>,
    /// A card type.
    pub kind: Option<String>,
    /// Rules text, for the reader.
    pub text: String,
    pub keywords: Vec<String>,
    pub commander: bool,
    pub token: bool,
}

/// A correction to a chip. Numbers are differences, so that quick taps add up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    Power(i32),
    Toughness(i32),
    ManaValue(i32),
    Keyword {
        word: String,
        on: bool,
    },
    /// Changes what it is called, and none of its facts.
    Name(String),
    /// Makes it the known card of this name, with all of that card's facts.
    Card(String),
    Commander(bool),
}

/// What a person's spell did. A change that is not `lasting` ends with the turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Deed {
    Destroy,
    Sacrifice,
    Move(Zone),
    Steal(SeatId),
    Take(SeatId),
    Goad(SeatId),
    Tap,
    Untap,
    /// Face up, or to its other face.
    TurnOver,
    Damage(u32),
    Counters {
        kind: String,
        by: i32,
    },
    Pump {
        #[serde(default)]
        power: i32,
        #[serde(default)]
        toughness: i32,
        #[serde(default)]
        lasting: bool,
    },
    Keyword {
        word: String,
        on: bool,
        lasting: bool,
    },
    Attach(ObjectId),
    /// Brings back an original's copy that faced this seat.
    Relink(SeatId),
    Forget,
    /// Makes this turn's change to its size last.
    KeepSize,
    /// An action that leaves nothing to rule on. Only this can be refused as a bad target.
    #[serde(skip)]
    Said {
        by: Option<SeatId>,
        targeted: bool,
        action: Box<Action>,
    },
}
