//! The choices before a game.

use std::collections::BTreeMap;
use std::time::UNIX_EPOCH;

use serde::Serialize;

use super::card::FaceView;
use super::words::name_of;
use crate::catalog::may_lead;
use crate::config::{DECK, NONE, plain};
use crate::limits;
use crate::live::{Content, Unfinished};
use crate::model::Value;
use crate::prose::capitalised;
use crate::protocol::Choice;
use crate::web::lobby::Lobby;
use crate::web::request::{NewGame, as_sentence};

#[derive(Serialize)]
pub(in crate::web) struct SetupView {
    /// The first of `games` that can be opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    unfinished: Option<Saved>,
    /// Every unfinished game, the one that was played last first.
    games: Vec<Saved>,
    /// How the form is filled in at first: after a game, as it was for that game.
    preset: NewGame,
    players: Vec<String>,
    most_players: usize,
    commander: String,
    commanders: Vec<FaceView>,
    /// The deck that the rules name. With none, it follows the commander.
    #[serde(skip_serializing_if = "Option::is_none")]
    deck: Option<String>,
    decks: Vec<String>,
    deck_titles: BTreeMap<String, String>,
    choices: Vec<Preset>,
}

#[derive(Clone, Default, Serialize)]
struct Saved {
    /// In seconds since 1970.
    played: u64,
    round: u32,
    /// Each seat's name and life.
    seats: Vec<(String, i32)>,
    /// Why it cannot be opened.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
}

#[derive(Serialize)]
struct Preset {
    #[serde(flatten)]
    choice: Choice,
    value: Value,
}

impl SetupView {
    pub fn of(Lobby { content, preset: form, unfinished, .. }: &Lobby) -> Self {
        let outfit = content.outfit();
        let preset = |choice: &Choice| Preset {
            value: content.settings().get(&choice.key).unwrap_or(&choice.default).clone(),
            choice: choice.clone(),
        };
        let mut commanders = content.scripted_commanders();
        let others = outfit.commanders.iter().filter(|face| !commanders.contains(face));
        commanders.extend(others.cloned().collect::<Vec<_>>());
        let deck = if outfit.deck_name.is_empty() { NONE } else { &outfit.deck_name };
        let games: Vec<_> = unfinished.iter().map(Saved::of).collect();
        let titled = |name: String| (name.clone(), title(&name, content));
        Self {
            unfinished: games.iter().find(|game| game.problem.is_none()).cloned(),
            games,
            preset: form.clone(),
            players: form.players.clone(),
            most_players: limits::SEATS.end() - 1,
            commander: outfit.commanders.first().map_or(NONE, |face| &face.name).into(),
            commanders: commanders.iter().map(|face| FaceView::printed(face)).collect(),
            deck: content.rules().get(DECK).map(|_| deck.into()),
            decks: content.deck_names(),
            deck_titles: content.deck_names().into_iter().map(titled).collect(),
            choices: content.choices().iter().map(preset).collect(),
        }
    }
}

impl Saved {
    fn of(game: &Unfinished) -> Self {
        let played = game.played.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        match &game.state {
            Ok(state) => {
                let seats = state.seats.iter().map(|seat| (name_of(seat), seat.life)).collect();
                Self { played, round: state.round, seats, problem: None }
            }
            Err(error) => {
                Self { played, problem: Some(as_sentence(&error.to_string())), ..Self::default() }
            }
        }
    }
}

/// A deck that is named after a commander is spelt like it.
fn title(deck: &str, content: &Content) -> String {
    let starts = content
        .scripted_commanders()
        .into_iter()
        .map(|face| face.name.chars().take(deck.len()).collect());
    let mut starts = starts.filter(|start: &String| plain(start) == plain(deck));
    starts.next().unwrap_or_else(|| capitalised(&deck.replace(['-', '_'], " ")))
}

/// The cards that a setup would start the bot with.
#[derive(Serialize)]
pub(in crate::web) struct OutfitView {
    commanders: Vec<FaceView>,
    /// The cards in its deck that could lead it instead.
    legends: Vec<String>,
    notices: Vec<String>,
}

impl OutfitView {
    pub fn of(content: &Content) -> Self {
        let outfit = content.outfit();
        let legends = outfit.deck.iter().filter(|face| may_lead(face));
        Self {
            commanders: outfit.commanders.iter().map(|face| FaceView::printed(face)).collect(),
            legends: legends.map(|face| face.name.to_string()).collect(),
            notices: content.notices().iter().map(|notice| as_sentence(notice)).collect(),
        }
    }
}
