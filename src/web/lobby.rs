//! Before a game: what is on offer, and starting the one that was chosen.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::packs;
use super::recent::Recent;
use super::request::{Changes, Deck, NewBot, NewGame, Refusal};
use crate::catalog::{self, Decklist};
use crate::config::{COMMANDER, DECK, NONE, Place, Setting};
use crate::live::{self, Content, Error, Game, Seating, Unfinished};
use crate::model::{Face, Settings, State};
use crate::names::{fold, unquoted};
use crate::pack::Installed;
use crate::store::{NamedBot, Origin, Outfit};
use crate::{files, limits};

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
    /// What the rules and the flags give.
    pub usual: Rc<Content>,
    /// The installed packs that were switched on here.
    pub packs: Vec<String>,
    /// Both together.
    pub content: Rc<Content>,
    /// How the setup is filled in at first.
    pub preset: NewGame,
    pub seed: Option<u64>,
    /// The one that was played last is the first.
    pub unfinished: Vec<Unfinished>,
    pub recent: Recent,
}

impl Lobby {
    pub fn new(usual: Rc<Content>, preset: NewGame, seed: Option<u64>) -> Self {
        let (content, recent) = (Rc::clone(&usual), Recent::read(&files::data_folder()));
        Self { usual, packs: Vec::new(), content, preset, seed, unfinished: Vec::new(), recent }
    }

    /// The setup for a rematch. `chosen` started the game, unless it came from a save.
    pub fn after(game: &Game, chosen: Option<NewGame>, usual: Rc<Content>) -> Self {
        let mut lobby = Self::new(usual, NewGame::default(), None);
        // A pack that has broken since must not bar the way back. Its switch shows that it is off.
        lobby.use_packs(packs::between(&lobby.usual, game.content())).ok();
        lobby.preset = chosen.unwrap_or_else(|| NewGame::like(game, &lobby.content));
        lobby
    }

    /// Goes on with rules, scripts and cards that have been read again.
    pub fn renew(&mut self, usual: Rc<Content>) -> Result<(), Error> {
        self.content = packs::added_to(&usual, &self.packs)?;
        self.usual = usual;
        Ok(())
    }

    pub fn use_packs(&mut self, mut names: Vec<String>) -> Result<(), Error> {
        let mut seen = BTreeSet::new();
        names.retain(|name| seen.insert(name.clone()));
        self.content = packs::added_to(&self.usual, &names)?;
        self.packs = names;
        Ok(())
    }

    /// The last game that started here, unless the setup is filled in so already.
    pub fn last_game(&self) -> Option<&NewGame> {
        let is_news =
            |last: &&NewGame| !last.is_like(&self.preset) || self.recent.packs != self.packs;
        self.recent.last.as_ref().filter(is_news)
    }

    pub fn repeat(&mut self) -> Result<(), Refusal> {
        let last = self.recent.last.clone();
        let last = last.ok_or_else(|| Refusal::new("no game has been started here yet"))?;
        let installed = Installed::at_home().names();
        let packs = self.recent.packs.iter().filter(|name| installed.contains(name));
        self.use_packs(packs.cloned().collect())?;
        self.preset = last;
        Ok(())
    }

    pub fn forget_deck(&mut self, list: &str) -> Result<(), Refusal> {
        let changed = Recent::change(&files::data_folder(), |recent| recent.forget(list));
        self.recent =
            changed.map_err(|error| Refusal::new(format!("it is still kept: {error}")))?;
        Ok(())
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
        let mut rules = self.content.rules().clone();
        for setting in self.settings(&chosen.shared)? {
            rules.push(setting);
        }
        let Some(bots) = &chosen.bots else { return Ok(self.content.with_rules(rules)?) };
        if bots.len() > *limits::SEATS.end() {
            return Err(Refusal::new("there are more bots than seats").about(PLAYERS));
        }
        // They are seated one at a time, so that a refusal can say whose rules are at fault.
        rules = rules.without_bots();
        let mut content = self.content.with_rules(rules.clone())?;
        for (place, NewBot { name, own }) in bots.iter().enumerate() {
            let seated = self.settings(own).and_then(|own| {
                rules.add_bot(name, Place::Table, own);
                Ok(self.content.with_rules(rules.clone())?)
            });
            content = seated.map_err(|refusal| Refusal { bot: Some(place), ..refusal })?;
        }
        Ok(content)
    }

    /// The cards of a pasted list, which can be shown and mended even if they would make no game.
    pub fn pasted(&self, changes: &Changes) -> Option<catalog::Deck> {
        let Some(Deck::Pasted(list)) = &changes.deck else { return None };
        catalog::Deck::resolve(&Decklist::parse(list).ok()?, self.content.catalog()).ok()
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
        let bots = chosen.bots.iter().flatten().map(|bot| &bot.name);
        let mut seating = Seating::new(chosen.players.iter().chain(bots));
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
        let note = |recent: &mut Recent| recent.note(chosen, &self.packs, game.content());
        if let Err(error) = Recent::change(&files::data_folder(), note) {
            said.push(format!("This setup could not be kept for next time: {error}."));
        }
        Ok((game, said))
    }

    /// Only what the setup offers can be set, so that no request names a file.
    fn settings(&self, changes: &Changes) -> Result<Vec<Setting>, Refusal> {
        let text = |key: &str, value: &str| Setting::text(key, value.into(), Place::Page);
        let mut settings = Vec::new();
        for (key, value) in &changes.choices {
            if !self.content.choices().iter().any(|choice| choice.key == *key) {
                return Err(Refusal::new(format!("\"{key}\" is not a choice on offer")));
            }
            settings.push(text(key, &value.to_string()));
        }
        settings.extend(match &changes.deck {
            Some(Deck::Pasted(list)) => Some(Setting::pasted_deck(list)),
            Some(Deck::Named(name)) if self.content.deck_names().contains(name) => {
                Some(text(DECK, name))
            }
            Some(Deck::Named(name)) => {
                let why = format!("no built-in deck is named \"{name}\"");
                return Err(Refusal::new(why).about(DECK));
            }
            None => None,
        });
        settings.extend(changes.commander.as_deref().map(|name| text(COMMANDER, unquoted(name))));
        Ok(settings)
    }
}

impl NewGame {
    /// The setup for these seats, and for the bots that the rules name.
    pub fn usual(players: Vec<String>, usual: &Content) -> Self {
        let bots = usual.named_bots().map(|(name, own)| NewBot {
            name: name.into(),
            own: Changes::between(usual, own.settings(), own.outfit()),
        });
        Self { players, ..Self::default() }.with_bots(bots.collect())
    }

    /// The setup that gives a saved game's people, rules and cards again, as changes to `usual`.
    fn like(game: &Game, usual: &Content) -> Self {
        let Origin { players, first, rules, outfit, bots, .. } = game.origin();
        let mut players = players.clone();
        players.pop_if(|last| last == live::BOT && bots.is_empty());
        let bots = bots.iter().map(|NamedBot { name, rules, outfit }| NewBot {
            name: name.clone(),
            own: Changes::between(usual, rules, outfit),
        });
        let shared = Changes::between(usual, rules, outfit);
        Self { players, first: first.index(), shared, bots: None }.with_bots(bots.collect())
    }

    /// To name no bots is the same as to leave them out, where the rules name none.
    fn is_like(&self, other: &Self) -> bool {
        (&self.players, self.first, &self.shared) == (&other.players, other.first, &other.shared)
            && self.bots.iter().flatten().eq(other.bots.iter().flatten())
    }

    /// Once one bot has rules of its own, the setup shows each apart from the people.
    fn with_bots(mut self, mut bots: Vec<NewBot>) -> Self {
        if bots.is_empty() {
            return self;
        }
        self.players.retain(|name| bots.iter().all(|bot| fold(&bot.name) != fold(name)));
        let own = std::mem::take(&mut self.shared);
        let plain = self.players.extract_if(.., |name| live::is_bot(name));
        bots.splice(..0, plain.map(|name| NewBot { name, own: own.clone() }));
        Self { bots: Some(bots), ..self }
    }
}

impl Changes {
    fn between(usual: &Content, rules: &Settings, outfit: &Outfit) -> Self {
        let mut choices = rules.clone();
        choices.retain(|key, value| usual.settings().get(key).is_some_and(|usual| usual != value));
        let (commander, deck) = match &outfit.commanders[..] {
            _ if outfit == usual.outfit() => (None, None),
            [] => (Some(NONE.into()), deck_of(outfit, usual)),
            [only] => (Some(only.name.to_string()), deck_of(outfit, usual)),
            _partners => (None, deck_of(outfit, usual)),
        };
        Self { commander, deck, choices }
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
