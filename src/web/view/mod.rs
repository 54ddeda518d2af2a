//! All that a screen is told. `web/page/js/types.d.ts` is the other side.
//!
//! Every screen gets the same view, so nothing hidden is in it: of the bot's hand and library,
//! only their sizes.

mod board;
mod card;
mod game;
mod outfit;
mod prompt;
mod seat;
mod setup;
mod story;
mod words;

use std::sync::Arc;

use serde::Serialize;

pub(super) use self::card::FaceView;
pub(super) use self::game::GameView;
pub(super) use self::outfit::OutfitView;
pub(super) use self::setup::SetupView;
pub(super) use self::story::{Record, told};
use super::request::{Request, as_sentence};
use crate::table::Move;

#[derive(Serialize)]
pub(super) struct View {
    pub version: u64,
    pub notices: Vec<Notice>,
    pub lan: bool,
    /// The game's cards whose pictures are ready, wherever they are.
    pub pictures: Vec<Arc<str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<SetupView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<GameView>,
}

/// Something to tell the table that is no part of the game.
#[derive(Clone, Serialize)]
pub(super) struct Notice {
    pub text: String,
    pub fault: bool,
    /// It cannot be dismissed: it stands until its cause is gone.
    pub lasting: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remedy: Option<Button>,
}

impl Notice {
    pub fn plain(text: String) -> Self {
        Self { fault: false, ..Self::fault(as_sentence(&text)) }
    }

    pub fn fault(text: String) -> Self {
        Self { text, fault: true, lasting: false, remedy: None }
    }
}

/// A request that the page sends back as it is.
#[derive(Clone, Serialize)]
pub(super) struct Button {
    label: String,
    request: Request,
}

impl Button {
    pub fn new(label: impl Into<String>, made: Move) -> Self {
        Self { label: label.into(), request: Request::Move(made) }
    }

    pub fn new_game() -> Self {
        Self { label: "New game".into(), request: Request::Leave }
    }
}
