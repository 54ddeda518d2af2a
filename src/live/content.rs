//! All that a game is played with: checked rules, running packs, card facts and the bot's cards.

mod offers;

use std::rc::Rc;
use std::sync::Arc;

use self::offers::name_the_pack;
use super::loaded::{self, Loaded};
use super::{Error, is_bot, outfit};
use crate::catalog::{Catalog, may_lead};
use crate::config::{COMMANDER, DECK, PACKS, Place, Rules, Setting};
use crate::engine::Scripts;
use crate::model::{Face, Settings, Value};
use crate::names::fold;
use crate::pack::Pack;
use crate::protocol::{Choice, SeatSetup};
use crate::script::Host;
use crate::store::{NamedBot, Origin, Outfit};

pub(crate) struct Content {
    rules: Rules,
    pub(super) loaded: Rc<Loaded>,
    settings: Arc<Settings>,
    outfit: Rc<Outfit>,
    /// The outfit came from a game, not from `rules`.
    inherited: bool,
    notices: Vec<String>,
    /// The content of each bot that has rules of its own, by its name.
    bots: Vec<(String, Rc<Content>)>,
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
        let has_bots = !self.bots.is_empty() || rules.bot_names().next().is_some();
        if has_bots || !(same_cards && Rc::ptr_eq(&loaded, &self.loaded)) {
            return Self::new(rules, loaded, self.inherited.then_some(self));
        }
        let advised = |error| name_the_pack(error, &rules, &loaded);
        let settings = Arc::new(rules.settings(self.choices()).map_err(advised)?);
        let (outfit, notices) = (Rc::clone(&self.outfit), self.notices.clone());
        let (inherited, bots) = (self.inherited, Vec::new());
        Ok(Rc::new(Self { rules, loaded, settings, outfit, notices, inherited, bots }))
    }

    /// The content of a scenario: see [`Rules::for_scene`].
    pub fn for_scene(&self) -> Result<Rc<Self>, Error> {
        self.with_rules(self.rules.for_scene())
    }

    /// The content of one seat of a simulation, whose `--seat` gave `KEY=VALUE,…`.
    pub fn for_seat(&self, changes: &str) -> Result<Rc<Self>, Error> {
        let mut rules = self.rules.without_bots();
        rules.assign_all("--seat", changes)?;
        match rules.get(PACKS) {
            Some(packs) if Some(packs) != self.rules.get(PACKS) => {
                Err(packs.error("all seats share the packs; load this one with --pack").into())
            }
            _ => self.with_rules(rules),
        }
    }

    /// The bot of this name. It is `Send`, cheap to clone, and fits any [`Host`] that is loaded from
    /// [`Self::packs`].
    pub fn bot(&self, name: &str) -> SeatSetup {
        let Self { settings, outfit, .. } = self.of_bot(name);
        SeatSetup {
            name: name.into(),
            bot: true,
            rules: Arc::clone(settings),
            commanders: outfit.commanders.clone(),
            deck: outfit.deck.clone(),
        }
    }

    /// The bots that have rules of their own.
    pub fn named_bots(&self) -> impl Iterator<Item = (&str, &Self)> {
        self.bots.iter().map(|(name, content)| (name.as_str(), &**content))
    }

    /// What the bot of this name plays with.
    pub fn of_bot(&self, name: &str) -> &Self {
        self.named_bots().find(|(other, _)| fold(other) == fold(name)).map_or(self, |(_, own)| own)
    }

    /// Whether a seat of this name is a bot's.
    pub fn is_bot(&self, name: &str) -> bool {
        is_bot(name) || self.named_bots().any(|(other, _)| fold(other) == fold(name))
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
    pub(super) fn restore(origin: &Origin, loaded: &Rc<Loaded>, notices: Vec<String>) -> Rc<Self> {
        let mut shared =
            Self::restore_one(&origin.rules, &origin.outfit, Rc::clone(loaded), notices);
        for NamedBot { name, rules, outfit } in &origin.bots {
            let own = Self::restore_one(rules, outfit, Rc::clone(loaded), Vec::new());
            shared.rules.add_bot(name, Place::Table, own.settings.iter().map(as_setting).collect());
            shared.seat(name.clone(), own.into());
        }
        shared.into()
    }

    fn restore_one(
        saved: &Settings,
        outfit: &Outfit,
        loaded: Rc<Loaded>,
        mut notices: Vec<String>,
    ) -> Self {
        let choices = loaded.host.choices();
        let mut rules = Rules::default();
        rules.push(Setting::list(PACKS, loaded.wanted.clone(), Place::Table));
        let mut settings = Settings::new();
        for choice in choices {
            let (key, default) = (&choice.key, &choice.default);
            let value = saved.get(key).map_or(default.clone(), |saved| {
                choice.read(&saved.to_string()).unwrap_or_else(|_| {
                    notices
                        .push(format!("{key} = {saved} is no longer on offer; it is {default}."));
                    default.clone()
                })
            });
            rules.push(as_setting((key, &value)));
            settings.insert(key.clone(), value);
        }
        let (settings, outfit) = (Arc::new(settings), Rc::new(outfit.clone()));
        Self { rules, loaded, settings, outfit, inherited: true, notices, bots: Vec::new() }
    }

    /// The same rules with packs that have been read again.
    pub(super) fn reloaded(&self, loaded: Rc<Loaded>) -> Result<Rc<Self>, Error> {
        Self::new(self.rules.clone(), loaded, self.inherited.then_some(self))
    }

    /// `held` is that of a saved game, whose decklists may be gone.
    fn new(rules: Rules, loaded: Rc<Loaded>, held: Option<&Self>) -> Result<Rc<Self>, Error> {
        let advised = |error| name_the_pack(error, &rules, &loaded);
        let settings = Arc::new(rules.settings(loaded.host.choices()).map_err(advised)?);
        let (outfit, notices) =
            outfit::choose(&rules, &loaded, held.map(Self::outfit)).map_err(advised)?;
        let (outfit, inherited, bots) = (Rc::new(outfit), held.is_some(), Vec::new());
        let mut shared = Self { rules, loaded, settings, outfit, inherited, notices, bots };
        for (name, rules) in shared.rules.of_each_bot()? {
            let held = held.map(|held| held.of_bot(&name));
            let own = Self::new(rules, Rc::clone(&shared.loaded), held)?;
            shared.seat(name, own);
        }
        Ok(shared.into())
    }

    fn seat(&mut self, name: String, own: Rc<Self>) {
        let news = own.notices.iter().filter(|notice| !self.notices.contains(notice));
        self.notices.extend(news.map(|notice| format!("For {name}: {notice}")).collect::<Vec<_>>());
        self.bots.push((name, own));
    }

    fn loaded_for(&self, rules: &Rules) -> Result<Rc<Loaded>, Error> {
        if rules.packs().eq(self.rules.packs()) || loaded::wanted(rules) == self.loaded.wanted {
            Ok(Rc::clone(&self.loaded))
        } else {
            Loaded::for_rules(rules)
        }
    }
}

fn as_setting((key, value): (&String, &Value)) -> Setting {
    Setting::text(key, value.to_string(), Place::Table)
}
