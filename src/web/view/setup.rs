//! The choices before a game.

use std::collections::BTreeMap;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::Serialize;

use super::card::FaceView;
use super::words::name_of;
use crate::catalog::database_path;
use crate::config::{DECK, DIFFICULTY, NONE, plain};
use crate::limits;
use crate::limits::LIST_BYTES;
use crate::live::{Content, Unfinished};
use crate::model::{Settings, Value};
use crate::pack::Installed;
use crate::prose::capitalised;
use crate::protocol::Choice;
use crate::web::database::Progress;
use crate::web::lobby::Lobby;
use crate::web::packs::is_loaded;
use crate::web::recent::UsedDeck;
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
    /// The first is `none`: the rules with no difficulty.
    difficulties: Vec<Difficulty>,
    /// Who sat at the last game, if that setup was different from `preset`.
    #[serde(skip_serializing_if = "Option::is_none")]
    last_table: Option<Vec<String>>,
    used_decks: Vec<UsedDeck>,
    /// Why neither of those could be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    forgotten: Option<String>,
    most_file_bytes: usize,
    database: Database,
    /// The installed packs.
    packs: Vec<PackSwitch>,
    /// Those that were switched on here, in order.
    packs_on: Vec<String>,
}

#[derive(Serialize)]
struct Difficulty {
    name: String,
    help: String,
    /// What it makes of each key that any difficulty sets, so that one undoes another.
    values: Settings,
}

#[derive(Serialize)]
struct Database {
    /// When it was written, in seconds since 1970, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    installed: Option<u64>,
    #[serde(flatten)]
    download: Progress,
}

#[derive(Serialize)]
struct PackSwitch {
    name: String,
    /// The rules, the flags or another pack may have it loaded, with its switch off.
    loaded: bool,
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
    pub fn of(lobby: &Lobby, download: &Progress) -> Self {
        let Lobby { content, preset: form, unfinished, recent, .. } = lobby;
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
        let seated = |game: &NewGame| {
            let bots = game.bots.iter().flatten().map(|bot| &bot.name);
            game.players.iter().chain(bots).cloned().collect()
        };
        let installed = database_path().metadata().and_then(|file| file.modified());
        let switch = |name: String| PackSwitch { loaded: is_loaded(content, &name), name };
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
            difficulties: Difficulty::all(content),
            last_table: lobby.last_game().map(seated),
            used_decks: recent.decks.clone(),
            forgotten: recent.problem.as_deref().map(as_sentence),
            most_file_bytes: LIST_BYTES,
            database: Database {
                installed: installed.ok().map(seconds),
                download: download.clone(),
            },
            packs: Installed::at_home().names().into_iter().map(switch).collect(),
            packs_on: lobby.packs.clone(),
        }
    }
}

impl Difficulty {
    /// Any that does not go with the rest of the rules is not on offer.
    fn all(content: &Content) -> Vec<Self> {
        let declared = content.rules().difficulties(content.choices());
        let is_touched = |key: &str| {
            declared.iter().flat_map(|it| &it.settings).any(|setting| setting.key == plain(key))
        };
        let offered = |(name, help): (&str, &str)| {
            let mut rules = content.rules().clone();
            let mut values = rules.set(DIFFICULTY, name).settings(content.choices()).ok()?;
            values.retain(|key, _| is_touched(key));
            Some(Self { name: name.into(), help: help.into(), values })
        };
        let named = declared.iter().map(|it| (it.name.as_str(), it.help.as_str()));
        let unnamed = (!declared.is_empty()).then_some((NONE, ""));
        unnamed.into_iter().chain(named).filter_map(offered).collect()
    }
}

impl Saved {
    fn of(game: &Unfinished) -> Self {
        let played = seconds(game.played);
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

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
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
