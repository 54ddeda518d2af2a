//! What the page may ask for, and why it may be refused. `web/js/types.d.ts` is the other side.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use crate::live;
use crate::model::{ObjectId, SeatId, Value, Zone};
use crate::prose::capitalised;
use crate::protocol::{Answer, Demand, Tally};

/// A request, with the version of the view in which it was made.
#[derive(Deserialize)]
pub(super) struct Tap {
    pub version: u64,
    pub request: Request,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(super) enum Request {
    Start(NewGame),
    /// Goes on with the game that the setup offers.
    Resume,
    /// Goes back to the setup. The game stays saved.
    Leave,
    /// Takes away the notice with this text.
    Dismiss {
        text: String,
    },

    Undo,
    Redo,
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
    /// The active person attacks the bot.
    Attack {
        attackers: Vec<ObjectId>,
    },
    /// If `ordered`, the attacker damages its blockers in this order.
    Block {
        attacker: ObjectId,
        blockers: Vec<ObjectId>,
        #[serde(default)]
        ordered: bool,
    },
    Activate {
        seat: SeatId,
        object: ObjectId,
        ability: usize,
        times: u32,
    },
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
    /// Changes the bot's pool.
    Mana {
        by: i32,
    },
    Add(Chips),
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
    Demand {
        demand: Demand,
        count: u32,
    },
    Concede {
        seat: SeatId,
    },
    ByHand {
        card: Arc<str>,
    },
}

/// The setup, filled in. What is left out stays as the rules have it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct NewGame {
    pub players: Vec<String>,
    pub first: usize,
    pub commander: Option<String>,
    pub deck: Option<Deck>,
    pub choices: BTreeMap<String, Value>,
}

/// The page never names a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Deck {
    Named(String),
    Pasted(String),
}

/// Creatures that a person reports. A known card's name brings its facts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Chips {
    pub seat: SeatId,
    pub count: Option<usize>,
    pub name: String,
    pub pt: Option<(i32, i32)>,
    pub keywords: Vec<String>,
    pub commander: bool,
}

/// A correction to a chip. Numbers are differences, so that quick taps add up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Edit {
    Power(i32),
    Toughness(i32),
    ManaValue(i32),
    Keyword { word: String, on: bool },
    Name(String),
    Commander(bool),
}

/// What a person's spell did. A change that is not `lasting` ends with the turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Deed {
    Destroy,
    Sacrifice,
    Move(Zone),
    Steal(SeatId),
    Goad(SeatId),
    Tap,
    Untap,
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
    Forget,
}

/// Why a request changed nothing.
#[derive(Debug, Serialize)]
pub(super) struct Refusal {
    #[serde(skip)]
    pub status: StatusCode,
    pub message: String,
    /// The part of the setup that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// Set if a script failed.
    #[serde(skip)]
    pub script: Option<ScriptFailure>,
}

#[derive(Debug)]
pub(super) struct ScriptFailure {
    pub card: Option<Arc<str>>,
}

impl Refusal {
    pub fn new(why: impl Display) -> Self {
        Self::with_status(StatusCode::UNPROCESSABLE_ENTITY, why)
    }

    pub fn with_status(status: StatusCode, why: impl Display) -> Self {
        Self { status, message: as_sentence(&why.to_string()), field: None, script: None }
    }

    pub fn about(self, field: &str) -> Self {
        Self { field: Some(field.into()), ..self }
    }
}

impl From<live::Error> for Refusal {
    fn from(error: live::Error) -> Self {
        let plain = Self::new(&error);
        match error {
            live::Error::Script { card, message, .. } => {
                Self { message, script: Some(ScriptFailure { card }), ..plain }
            }
            live::Error::Rules(error) => Self { field: error.key().map(Into::into), ..plain },
            _ => plain,
        }
    }
}

/// Errors are written to follow `error: `. On the page they stand alone.
pub(super) fn as_sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '?', '!']) { "" } else { "." };
    let starts_with_path =
        text.split(' ').next().is_some_and(|word| word.contains(['/', '\\', '.']));
    if starts_with_path { format!("{text}{stop}") } else { capitalised(text) + stop }
}
