//! Before a game: what is on offer, and starting the one that was chosen.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::request::{Deck, NewGame, Refusal};
use crate::config::{COMMANDER, DECK, NONE, Rules};
use crate::live::{self, Content, Error, Game, Seating, Unfinished};
use crate::model::{Face, State};
use crate::store::Outfit;

/// The part of the setup that holds the names.
const PLAYERS: &str = "players";

/// Where the rules and packs come from.
pub(crate) trait Source {
    /// What a new game is played with, read afresh.
    fn content(&self) -> Result<Rc<Content>, Error>;
    /// A saved game and what the table should be told, if the file holds one.
    fn resume(&self, path: &Path) -> Result<Option<(Game, Vec<String>)>, Error>;
}

/// What is settled about the first game before anyone sees the setup.
pub(crate) struct Plan {
    pub players: Vec<String>,
    pub seed: Option<u64>,
    /// Where the game that is on is kept, if not in the data folder.
    pub save: Option<PathBuf>,
}

pub(super) struct Lobby {
    pub content: Rc<Content>,
    /// How the setup is filled in at first.
    pub preset: NewGame,
    pub seed: Option<u64>,
    /// The one that was played last is the first.
    pub unfinished: Vec<Unfinished>,
}

impl Lobby {
    pub fn new(content: Rc<Content>, preset: NewGame, seed: Option<u64>) -> Self {
        Self { content, preset, seed, unfinished: Vec::new() }
    }

    /// Lists the games in the data folder and in `save`. None of them may be open here.
    pub fn look_for_games(&mut self, save: Option<&Path>) {
        self.unfinished = live::unfinished();
        if let Some(game) = save.and_then(|path| Unfinished::at(path.into())) {
            self.unfinished.retain(|other| other.path != game.path);
            self.unfinished.insert(0, game);
        }
    }

    /// The file of the game at this place in the list, or else of the first that can be opened.
    pub fn saved(&self, place: Option<usize>) -> Option<&Path> {
        let game = match place {
            Some(place) => self.unfinished.get(place),
            None => self.unfinished.iter().find(|game| game.state.is_ok()),
        };
        game.map(|game| &*game.path)
    }

    pub fn content_for(&self, chosen: &NewGame) -> Result<Rc<Content>, Refusal> {
        Ok(self.content.with_rules(self.rules(chosen)?)?)
    }

    /// The new game, and what the table should be told.
    pub fn start(
        &self,
        chosen: &NewGame,
        save: Option<&Path>,
    ) -> Result<(Game, Vec<String>), Refusal> {
        // `bot` in small letters is how a bot is seated between people.
        let is_taken = |name: &&String| live::is_bot(name) && name.contains(char::is_uppercase);
        if let Some(name) = chosen.players.iter().find(is_taken) {
            let why =
                format!("\"{}\" is what the bot is called. Choose another name.", name.trim());
            return Err(Refusal::new(why).about(PLAYERS));
        }
        let mut seating = Seating::new(&chosen.players);
        seating.begins = chosen.first;
        seating.seed = self.seed.unwrap_or_else(live::random_seed);
        let mut game =
            Game::new(self.content_for(chosen)?, seating).map_err(|error| match error {
                Error::Refused(_) | Error::Limit(_) => Refusal::from(error).about(PLAYERS),
                other => other.into(),
            })?;
        let mut said = game.content().notices().to_vec();
        match save {
            Some(path) => {
                let shelf = live::shelve(path)?;
                said.extend(shelf.map(|shelf| {
                    format!(
                        "This game is now the one in {}. The last is kept as {}.",
                        path.display(),
                        shelf.display()
                    )
                }));
                game.save_to(path)?;
            }
            None => drop(game.save_at_home()?),
        }
        if self.unfinished.first().is_some_and(|game| game.state.as_ref().is_ok_and(State::goes_on))
        {
            said.push(
                "The unfinished game is still saved. Menu, then Other games, leads back to it."
                    .into(),
            );
        }
        Ok((game, said))
    }

    /// Only what the setup offers can be set, so that no request names a file.
    fn rules(&self, chosen: &NewGame) -> Result<Rules, Refusal> {
        let mut rules = self.content.rules().clone();
        for (key, value) in &chosen.choices {
            if !self.content.choices().iter().any(|choice| choice.key == *key) {
                return Err(Refusal::new(format!("\"{key}\" is not a choice on offer")));
            }
            rules.set(key, &value.to_string());
        }
        match &chosen.deck {
            Some(Deck::Pasted(list)) => rules.paste_deck(list),
            Some(Deck::Named(name)) if self.content.deck_names().contains(name) => {
                rules.set(DECK, name)
            }
            Some(Deck::Named(name)) => {
                return Err(
                    Refusal::new(format!("no built-in deck is named \"{name}\"")).about(DECK)
                );
            }
            None => &mut rules,
        };
        if let Some(commander) = &chosen.commander {
            rules.set(COMMANDER, commander);
        }
        Ok(rules)
    }
}

impl NewGame {
    /// The setup that gives a saved game's people, rules and cards again, as changes to `usual`.
    pub fn like(game: &Game, usual: &Content) -> Self {
        let origin = game.origin();
        let mut players = origin.players.clone();
        players.pop_if(|last| last == live::BOT);
        let mut choices = origin.rules.clone();
        choices.retain(|key, value| usual.settings().get(key).is_some_and(|usual| usual != value));
        let outfit = &origin.outfit;
        let (commander, deck) = match &outfit.commanders[..] {
            _ if outfit == usual.outfit() => (None, None),
            [] => (Some(NONE.into()), deck_of(outfit, usual)),
            [only] => (Some(only.name.to_string()), deck_of(outfit, usual)),
            _partners => (None, deck_of(outfit, usual)),
        };
        Self { players, first: origin.first.index(), commander, deck, choices }
    }
}

/// A deck that is not built in is written out, since its file may be gone.
fn deck_of(outfit: &Outfit, usual: &Content) -> Option<Deck> {
    if usual.deck_names().contains(&outfit.deck_name) {
        return Some(Deck::Named(outfit.deck_name.clone()));
    }
    let lines = |cards: &[Arc<Face>]| -> String {
        let runs = cards.chunk_by(|a, b| a.name == b.name);
        runs.map(|run| format!("{} {}\n", run.len(), run[0].name)).collect()
    };
    let list = format!("Commander\n{}\nDeck\n{}", lines(&outfit.commanders), lines(&outfit.deck));
    outfit.deck.first().map(|_| Deck::Pasted(list))
}
