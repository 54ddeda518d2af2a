//! Before a game: what is on offer, and starting the one that was chosen.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::request::{Deck, NewGame, Refusal};
use crate::config::{COMMANDER, DECK, Rules};
use crate::live::{self, Content, Error, Game, Seating};
use crate::model::State;
use crate::text;

/// The part of the setup that holds the names.
const PLAYERS: &str = "players";

/// Where the rules and packs come from.
pub(crate) trait Source {
    /// What a new game is played with, read afresh.
    fn content(&self) -> Result<Rc<Content>, Error>;
    /// A saved game and what the table should be told, if the file holds one.
    fn resume(&self, path: &Path) -> Result<Option<(Game, Vec<String>)>, Error>;
}

/// What is settled about the next game before anyone sees the setup.
pub(crate) struct Plan {
    pub players: Vec<String>,
    pub seed: Option<u64>,
    /// Where it is saved, if not in the data folder.
    pub save: Option<PathBuf>,
}

pub(super) struct Lobby {
    pub content: Rc<Content>,
    pub plan: Plan,
    /// A saved game that could go on, and where it stands.
    pub unfinished: Option<(PathBuf, State)>,
}

impl Lobby {
    pub fn new(content: Rc<Content>, plan: Plan) -> Self {
        // Whoever names a file wants the game in that file.
        let unfinished = plan.save.is_none().then(live::unfinished).flatten();
        Self { content, plan, unfinished: unfinished.map(|game| (game.path, game.state)) }
    }

    /// The lobby that follows a game: the same people, and that game still on offer.
    pub fn after(game: &Game, content: Rc<Content>) -> Self {
        let state = game.state();
        let mut players = game.origin().players.clone();
        players.pop_if(|last| last == live::BOT);
        let unfinished =
            game.path().filter(|_| state.goes_on()).map(|path| (path.into(), state.clone()));
        Self { content, plan: Plan { players, seed: None, save: None }, unfinished }
    }

    pub fn start(&self, chosen: NewGame) -> Result<Game, Refusal> {
        for name in &chosen.players {
            // The terminal must be able to go on with this game.
            text::check_player(name).map_err(|why| Refusal::new(why).about(PLAYERS))?;
        }
        let content = self.content.with_rules(self.rules(&chosen)?)?;
        let mut seating = Seating::new(chosen.players);
        seating.begins = chosen.first;
        seating.seed = self.plan.seed.unwrap_or_else(live::random_seed);
        let mut game = Game::new(content, seating).map_err(|error| match error {
            Error::Refused(_) | Error::Limit(_) => Refusal::from(error).about(PLAYERS),
            other => other.into(),
        })?;
        match &self.plan.save {
            Some(path) => game.save_to(path)?,
            None => drop(game.save_at_home()?),
        }
        Ok(game)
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
