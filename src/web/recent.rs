//! What the setup remembers from one night to the next: the last table, and the lists that were used.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::request::{Changes, Deck, NewGame};
use crate::files;
use crate::limits::{LIST_BYTES, USED_DECKS};
use crate::live::Content;

/// In the data folder.
const FILE: &str = "setups.json";
/// Where a file that could not be read goes, when there is a new one to write.
const SET_ASIDE: &str = "setups.unreadable.json";

/// The file's shape is a promise, like a save's: a new field needs a default.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Recent {
    pub last: Option<NewGame>,
    /// The installed packs that were switched on for it.
    pub packs: Vec<String>,
    /// The one that was used last is the first.
    pub decks: Vec<UsedDeck>,
    /// Why the file could not be read.
    #[serde(skip)]
    pub problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct UsedDeck {
    title: String,
    /// In seconds since 1970.
    played: u64,
    /// The list, and how its bot was set up.
    #[serde(flatten)]
    changes: Changes,
}

impl Recent {
    pub fn read(folder: &Path) -> Self {
        let path = folder.join(FILE);
        if !path.exists() {
            return Self::default();
        }
        let text = files::read_text(&path).map_err(|error| error.to_string());
        let read = text.and_then(|text| {
            serde_json::from_str(&text).map_err(|error| format!("{}: {error}", path.display()))
        });
        read.unwrap_or_else(|problem| Self { problem: Some(problem), ..Self::default() })
    }

    /// Changes the file, whole or not at all. It is read afresh, since another table may share it.
    pub fn change(folder: &Path, change: impl FnOnce(&mut Self)) -> io::Result<Self> {
        let mut recent = Self::read(folder);
        if recent.problem.take().is_some() {
            fs::rename(folder.join(FILE), folder.join(SET_ASIDE))?;
        }
        change(&mut recent);
        fs::create_dir_all(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        draft.write_all(&serde_json::to_vec_pretty(&recent)?)?;
        draft.persist(folder.join(FILE))?;
        Ok(recent)
    }

    /// Takes in a game that has started with this content.
    pub fn note(&mut self, game: &NewGame, packs: &[String], content: &Content) {
        let played = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let named = game.bots.iter().flatten().map(|bot| (&bot.own, content.of_bot(&bot.name)));
        for (changes, content) in [(&game.shared, content)].into_iter().chain(named) {
            if let Some(Deck::Pasted(list)) = &changes.deck
                && list.len() <= LIST_BYTES
            {
                self.forget(list);
                let (title, changes) = (title(content), changes.clone());
                self.decks.insert(0, UsedDeck { title, played, changes });
            }
        }
        self.decks.truncate(USED_DECKS);
        (self.last, self.packs) = (Some(game.clone()), packs.into());
    }

    pub fn forget(&mut self, list: &str) {
        let is_it = |deck: &Deck| matches!(deck, Deck::Pasted(other) if other == list);
        self.decks.retain(|used| !used.changes.deck.as_ref().is_some_and(is_it));
    }
}

/// People call a deck by its commander.
fn title(content: &Content) -> String {
    let outfit = content.outfit();
    let leaders: Vec<_> = outfit.commanders.iter().map(|face| &*face.name).collect();
    match outfit.deck.first() {
        Some(first) if leaders.is_empty() => format!("{} and others", first.name),
        _ => leaders.join(" and "),
    }
}
