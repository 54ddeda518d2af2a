//! All that a game is played with: checked rules, running packs, card facts and the bot's cards.

use std::rc::Rc;
use std::sync::Arc;

use super::loaded::{self, Loaded};
use super::{Error, outfit};
use crate::catalog::{Catalog, may_lead};
use crate::config::{COMMANDER, DECK, PACKS, Place, Rules, Setting};
use crate::engine::Scripts;
use crate::model::{Face, Settings};
use crate::pack::Pack;
use crate::protocol::{Choice, SeatSetup};
use crate::script::Host;
use crate::store::{Origin, Outfit};

pub(crate) struct Content {
    rules: Rules,
    pub(super) loaded: Rc<Loaded>,
    settings: Arc<Settings>,
    outfit: Rc<Outfit>,
    /// The outfit came from a game, not from `rules`.
    inherited: bool,
    notices: Vec<String>,
}

impl Content {
    /// Loads the packs that the rules ask for, and checks the rules against them.
    pub fn load(rules: Rules) -> Result<Rc<Self>, Error> {
        let loaded = Loaded::for_rules(&rules)?;
        Self::new(rules, loaded, None)
    }

    /// Like [`Self::load`], with packs that are already read. The built-in one must come first.
    pub fn with_packs(rules: Rules, packs: Vec<Pack>) -> Result<Rc<Self>, Error> {
        let loaded = Loaded::new(loaded::wanted(&rules), packs)?;
        Self::new(rules, loaded, None)
    }

    /// The same content under other rules. The scripts load again only if the packs differ.
    pub fn with_rules(&self, rules: Rules) -> Result<Rc<Self>, Error> {
        let loaded = self.loaded_for(&rules)?;
        let same_cards = [COMMANDER, DECK].iter().all(|key| rules.get(key) == self.rules.get(key));
        if !(same_cards && Rc::ptr_eq(&loaded, &self.loaded)) {
            return Self::new(rules, loaded, self.inherited.then_some(&self.outfit));
        }
        let settings = Arc::new(rules.settings(self.choices())?);
        let (outfit, notices) = (Rc::clone(&self.outfit), self.notices.clone());
        Ok(Rc::new(Self { rules, loaded, settings, outfit, notices, inherited: self.inherited }))
    }

    /// The content of a scenario: see [`Rules::for_scene`].
    pub fn for_scene(&self) -> Result<Rc<Self>, Error> {
        self.with_rules(self.rules.for_scene())
    }

    /// The content of one seat of a simulation, whose `--seat` gave `KEY=VALUE,…`.
    pub fn for_seat(&self, changes: &str) -> Result<Rc<Self>, Error> {
        let mut rules = self.rules.clone();
        rules.assign_all("--seat", changes)?;
        match rules.get(PACKS) {
            Some(packs) if Some(packs) != self.rules.get(PACKS) => {
                Err(packs.error("all seats share the packs; load this one with --pack").into())
            }
            _ => self.with_rules(rules),
        }
    }

    /// A bot that plays by these rules. It is `Send`, cheap to clone, and fits any [`Host`] that is
    /// loaded from [`Self::packs`].
    pub fn bot(&self, name: &str) -> SeatSetup {
        SeatSetup {
            name: name.into(),
            bot: true,
            rules: Arc::clone(&self.settings),
            commanders: self.outfit.commanders.clone(),
            deck: self.outfit.deck.clone(),
        }
    }

    /// The rules as they were written. Change a clone, and pass it to [`Self::with_rules`].
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The value in force for each of [`Self::choices`].
    pub fn settings(&self) -> &Arc<Settings> {
        &self.settings
    }

    pub fn choices(&self) -> &[Choice] {
        self.loaded.host.choices()
    }

    /// The bot's commanders and deck.
    pub fn outfit(&self) -> &Outfit {
        &self.outfit
    }

    /// What the table should hear before it plays: cards left out, packs that changed.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// In load order.
    pub fn packs(&self) -> &[Pack] {
        &self.loaded.packs
    }

    pub fn host(&self) -> &Rc<Host> {
        &self.loaded.host
    }

    pub fn scripts(&self) -> &Rc<dyn Scripts> {
        &self.loaded.scripts
    }

    pub fn catalog(&self) -> &Catalog {
        &self.loaded.catalog
    }

    /// The names of the built-in decks, in order.
    pub fn deck_names(&self) -> Vec<String> {
        outfit::built_in_decks(self.packs()).into_keys().collect()
    }

    /// The scripted cards that may be the commander, by name.
    pub fn scripted_commanders(&self) -> Vec<Arc<Face>> {
        let mut faces = self.host().faces();
        faces.retain(|face| may_lead(face));
        faces.sort_by(|a, b| a.name.cmp(&b.name));
        faces
    }

    /// The content of a game under way, whose packs may have changed. It needs no decklist, and
    /// a rule that is no longer on offer falls back to its default with one more notice.
    pub(super) fn restore(
        origin: &Origin,
        loaded: Rc<Loaded>,
        mut notices: Vec<String>,
    ) -> Rc<Self> {
        let choices = loaded.host.choices();
        let mut rules = Rules::default();
        rules.push(Setting::list(PACKS, loaded.wanted.clone(), Place::Table));
        let mut settings = Settings::new();
        for choice in choices {
            let (key, default) = (&choice.key, &choice.default);
            let value = origin.rules.get(key).map_or(default.clone(), |saved| {
                choice.read(&saved.to_string()).unwrap_or_else(|_| {
                    notices
                        .push(format!("{key} = {saved} is no longer on offer; it is {default}."));
                    default.clone()
                })
            });
            rules.push(Setting::text(key, value.to_string(), Place::Table));
            settings.insert(key.clone(), value);
        }
        let (settings, outfit) = (Arc::new(settings), Rc::new(origin.outfit.clone()));
        Rc::new(Self { rules, loaded, settings, outfit, inherited: true, notices })
    }

    /// The same rules with packs that have been read again.
    pub(super) fn reloaded(&self, loaded: Rc<Loaded>) -> Result<Rc<Self>, Error> {
        Self::new(self.rules.clone(), loaded, self.inherited.then_some(&self.outfit))
    }

    fn new(rules: Rules, loaded: Rc<Loaded>, held: Option<&Outfit>) -> Result<Rc<Self>, Error> {
        let settings = Arc::new(rules.settings(loaded.host.choices())?);
        let (outfit, notices) = outfit::choose(&rules, &loaded, held)?;
        let (outfit, inherited) = (Rc::new(outfit), held.is_some());
        Ok(Rc::new(Self { rules, loaded, settings, outfit, inherited, notices }))
    }

    fn loaded_for(&self, rules: &Rules) -> Result<Rc<Loaded>, Error> {
        if rules.packs().eq(self.rules.packs()) || loaded::wanted(rules) == self.loaded.wanted {
            Ok(Rc::clone(&self.loaded))
        } else {
            Loaded::for_rules(rules)
        }
    }
}
