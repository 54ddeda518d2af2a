//! Difficulties: names that each stand for several rules.

use std::sync::LazyLock;

use super::{DIFFICULTY, NONE, OWN_KEYS, Place, Rules, RulesError, Setting, plain};
use crate::names::did_you_mean;
use crate::protocol::Choice;

/// The table that holds a table for each.
pub(super) const DIFFICULTIES: &str = "difficulties";
const HELP: &str = "help";

static BUILT_IN: LazyLock<Vec<Difficulty>> =
    LazyLock::new(|| Rules::embedded(include_str!("difficulties.toml")).difficulties);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Difficulty {
    pub name: String,
    pub help: String,
    pub settings: Vec<Setting>,
}

impl Difficulty {
    /// The one that a table of this name, with these lines, declares.
    pub(super) fn new(
        name: &str,
        place: &Place,
        mut settings: Vec<Setting>,
    ) -> Result<Self, RulesError> {
        if [NONE, ""].contains(&plain(name).as_str()) {
            return Err(place.error(format!("a difficulty cannot be named \"{name}\"")));
        }
        if let Some(stray) = settings.iter().find(|it| it.is_any(&OWN_KEYS) || it.is(DIFFICULTY)) {
            let key = &stray.key;
            return Err(stray.error(format!("a difficulty sets methods and options, not {key}")));
        }
        let help = settings.extract_if(.., |setting| setting.is(HELP)).next();
        let help = help.as_ref().map_or(Ok(""), Setting::value)?.into();
        Ok(Self { name: name.trim().into(), help, settings })
    }

    pub(super) fn is(&self, name: &str) -> bool {
        plain(&self.name) == plain(name)
    }
}

impl Rules {
    /// The built-in ones, then the file's, which replace any of their name. There are none if a
    /// pack has taken the key for a choice of its own.
    pub(crate) fn difficulties(&self, choices: &[Choice]) -> Vec<&Difficulty> {
        if is_declared(choices) {
            return Vec::new();
        }
        let mut all: Vec<_> = BUILT_IN.iter().collect();
        for own in &self.difficulties {
            match all.iter_mut().find(|earlier| earlier.is(&own.name)) {
                Some(earlier) => *earlier = own,
                None => all.push(own),
            }
        }
        all
    }

    /// The settings of `choices`, in order. The difficulty in force gives its own where it is named.
    pub(super) fn spelt_out(&self, choices: &[Choice]) -> Result<Vec<&Setting>, RulesError> {
        let in_force = self.settings.iter().rposition(|setting| setting.is(DIFFICULTY));
        let mut all = Vec::new();
        for (place, setting) in self.settings.iter().enumerate() {
            if setting.is(DIFFICULTY) && !is_declared(choices) {
                if Some(place) == in_force {
                    all.extend(self.stood_for_by(setting, choices)?);
                }
            } else if !setting.is_any(&OWN_KEYS) {
                all.push(setting);
            }
        }
        Ok(all)
    }

    fn stood_for_by(&self, named: &Setting, choices: &[Choice]) -> Result<&[Setting], RulesError> {
        let (name, all) = (named.value()?.trim(), self.difficulties(choices));
        match all.iter().find(|difficulty| difficulty.is(name)) {
            Some(difficulty) => Ok(&difficulty.settings),
            None if plain(name) == NONE => Ok(&[]),
            None => {
                let names: Vec<_> = all.iter().map(|it| it.name.as_str()).chain([NONE]).collect();
                let (hint, names) = (did_you_mean(name, &names), names.join(", "));
                Err(named.error(format!(
                    "{DIFFICULTY} cannot be \"{name}\".{hint} It is one of: {names}."
                )))
            }
        }
    }
}

fn is_declared(choices: &[Choice]) -> bool {
    choices.iter().any(|choice| plain(&choice.key) == DIFFICULTY)
}
