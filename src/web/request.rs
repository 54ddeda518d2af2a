//! What the page may ask for, and why it may be refused. `web/page/js/requests.d.ts` is the other side.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use crate::live;
use crate::model::Value;
use crate::prose::capitalised;
use crate::table::Move;

/// A request, with the version of the view in which it was made.
#[derive(Deserialize)]
pub(super) struct Tap {
    pub version: u64,
    /// Tells this tap from all others, so that it can be sent again, or late, and count once.
    pub id: Option<u64>,
    pub request: Request,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(super) enum Request {
    Start(NewGame),
    /// Goes on with the game at this place in the setup's list, or else with the first that it can.
    Resume {
        game: Option<usize>,
    },
    /// Goes back to the setup. The game stays saved.
    Leave,
    /// Fills the setup in as it was for the last game that started here.
    Repeat,
    /// Switches these installed packs on, and any others off.
    UsePacks {
        packs: Vec<String>,
    },
    /// Takes this list off those that were used before.
    ForgetDeck {
        list: String,
    },
    /// Fetches the card database, or brings it up to date.
    FetchCards,
    StopFetching,
    /// Takes away the notice with this text.
    Dismiss {
        text: String,
    },
    #[serde(untagged)]
    Move(Move),
}

/// The setup, filled in. What is left out stays as the rules have it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct NewGame {
    pub players: Vec<String>,
    /// Counted through `players`, and on through the bots.
    pub first: usize,
    #[serde(flatten)]
    pub shared: Changes,
    /// They take the place of any that the rules name, and sit after `players`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bots: Option<Vec<NewBot>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct NewBot {
    pub name: String,
    #[serde(flatten)]
    pub own: Changes,
}

/// What the setup changes of a bot's cards and rules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Changes {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commander: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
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

/// Why a request changed nothing.
#[derive(Debug, Serialize)]
pub(super) struct Refusal {
    #[serde(skip)]
    pub status: StatusCode,
    pub message: String,
    /// The part of the setup that is at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// The place of the bot whose part that is, among those that the setup names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<usize>,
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
        Self {
            status,
            message: as_sentence(&why.to_string()),
            field: None,
            bot: None,
            script: None,
        }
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
