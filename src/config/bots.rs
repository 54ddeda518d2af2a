//! The bots that have a name and rules of their own.

use super::{COMMANDER, DECK, OPTIONS, PACKS, Place, Rules, RulesError, Setting, plain};
use crate::names::{fold, unquoted};

/// The table that holds a table for each.
pub(crate) const BOTS: &str = "bots";

/// How one bot's rules differ from the shared ones.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Bot {
    pub name: String,
    pub place: Place,
    pub settings: Vec<Setting>,
}

/// The name and the key in `bots.NAME.KEY`.
pub(super) fn split_key(written: &str) -> Option<(&str, &str)> {
    let rest = written.split_once('.').filter(|(table, _)| plain(table) == BOTS)?.1;
    let (name, key) = rest.rsplit_once('.')?;
    let before_options = name.rsplit_once('.').filter(|(_, table)| plain(table) == OPTIONS);
    Some((unquoted(before_options.map_or(name, |(name, _)| name)), key))
}

impl Rules {
    /// In the order in which they were first named.
    pub(crate) fn bot_names(&self) -> impl Iterator<Item = &str> {
        self.bots.iter().map(|bot| bot.name.as_str())
    }

    /// Seats a bot of this name, and gives it these rules besides any that it has.
    pub(crate) fn add_bot(&mut self, name: &str, place: Place, settings: Vec<Setting>) {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        match self.bots.iter_mut().find(|bot| fold(&bot.name) == fold(&name)) {
            Some(bot) => bot.settings.extend(settings),
            None => self.bots.push(Bot { name, place, settings }),
        }
    }

    /// The shared rules alone.
    pub(crate) fn without_bots(&self) -> Self {
        Self { bots: Vec::new(), ..self.clone() }
    }

    /// Each named bot, with all of its rules.
    pub(crate) fn of_each_bot(&self) -> Result<Vec<(String, Self)>, RulesError> {
        self.bots.iter().map(|bot| Ok((bot.name.clone(), self.of_bot(bot)?))).collect()
    }

    fn of_bot(&self, Bot { name, place, settings }: &Bot) -> Result<Self, RulesError> {
        // Its name is a part of a key, in flags and in scenarios too.
        if name.is_empty() || name.contains(['=', '#', ';', ',', '"']) {
            let why =
                format!("a bot needs a name with none of = # ; , or \" in it, not \"{name}\"");
            return Err(place.error(why));
        }
        if let Some(packs) = settings.iter().find(|setting| setting.is(PACKS)) {
            return Err(packs.error("all seats share the packs; name them above the bots' tables"));
        }
        let mut rules = self.without_bots();
        // A deck brings its commander and a commander its deck, so neither is mixed with the shared one.
        let is_about_cards = |setting: &Setting| setting.is_any(&[COMMANDER, DECK]);
        if settings.iter().any(is_about_cards) {
            rules.settings.retain(|setting| !is_about_cards(setting));
        }
        rules.settings.extend(settings.iter().cloned());
        Ok(rules)
    }
}
