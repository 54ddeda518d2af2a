//! The choices before a game.

use serde::Serialize;

use super::card::FaceView;
use super::seat::name_of;
use crate::config::{DECK, NONE};
use crate::limits;
use crate::model::Value;
use crate::protocol::Choice;
use crate::web::lobby::Lobby;

#[derive(Serialize)]
pub(in crate::web) struct SetupView {
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<Unfinished>,
    players: Vec<String>,
    most_players: usize,
    commander: String,
    commanders: Vec<FaceView>,
    /// The deck that the rules name. With none, it follows the commander.
    #[serde(skip_serializing_if = "Option::is_none")]
    deck: Option<String>,
    decks: Vec<String>,
    choices: Vec<Preset>,
}

#[derive(Serialize)]
struct Unfinished {
    round: u32,
    /// Each seat's name and life.
    seats: Vec<(String, i32)>,
}

#[derive(Serialize)]
struct Preset {
    #[serde(flatten)]
    choice: Choice,
    value: Value,
}

impl SetupView {
    pub fn of(Lobby { content, plan, unfinished }: &Lobby) -> Self {
        let outfit = content.outfit();
        let preset = |choice: &Choice| Preset {
            value: content.settings().get(&choice.key).unwrap_or(&choice.default).clone(),
            choice: choice.clone(),
        };
        let mut commanders = content.scripted_commanders();
        let others = outfit.commanders.iter().filter(|face| !commanders.contains(face));
        commanders.extend(others.cloned().collect::<Vec<_>>());
        let deck = if outfit.deck_name.is_empty() { NONE } else { &outfit.deck_name };
        Self {
            unfinished: unfinished.as_ref().map(|(_, state)| Unfinished {
                round: state.round,
                seats: state.seats.iter().map(|seat| (name_of(seat), seat.life)).collect(),
            }),
            players: plan.players.clone(),
            most_players: limits::SEATS.end() - 1,
            commander: outfit.commanders.first().map_or(NONE, |face| &face.name).into(),
            commanders: commanders.iter().map(|face| FaceView::printed(face)).collect(),
            deck: content.rules().get(DECK).map(|_| deck.into()),
            decks: content.deck_names(),
            choices: content.choices().iter().map(preset).collect(),
        }
    }
}
