//! The rules as people write them: `rules.toml`, then each change to it.
//!
//! Scripts declare most keys, so values are kept as written until [`Rules::settings`] checks them.

mod bots;
mod check;
mod difficulty;
mod file;
mod setting;
#[cfg(test)]
mod tests;

use std::path::Path;

pub(crate) use self::bots::BOTS;
use self::bots::Bot;
pub(crate) use self::difficulty::Difficulty;
pub use self::setting::RulesError;
pub(crate) use self::setting::{Place, Setting};
use crate::files;
use crate::names::fold;

/// The keys that no script declares.
pub(crate) const COMMANDER: &str = "commander";
pub(crate) const DECK: &str = "deck";
pub(crate) const PACKS: &str = "packs";
const OWN_KEYS: [&str; 3] = [COMMANDER, DECK, PACKS];
/// The key that stands for several others.
pub(crate) const DIFFICULTY: &str = "difficulty";
/// As a commander, a deck or a difficulty: to go without.
pub(crate) const NONE: &str = "none";
/// The table that holds the optional rules.
pub(crate) const OPTIONS: &str = "options";

/// The choices before a game. They are checked when a game starts, against what its packs declare.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rules {
    /// A later one overrides an earlier one.
    settings: Vec<Setting>,
    /// Loaded after those that `packs` names.
    more_packs: Vec<Setting>,
    bots: Vec<Bot>,
    /// Those that the file declares.
    difficulties: Vec<Difficulty>,
}

impl Rules {
    /// The `rules.toml` that ships with the program.
    pub fn built_in() -> Self {
        Self::embedded(include_str!("../../rules.toml"))
    }

    /// Reads a rules file. Its `deck` and `packs` are looked for from the folder that holds it.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, RulesError> {
        let path = path.as_ref();
        let text = files::read_text(path).map_err(RulesError::unplaced)?;
        file::parse(&text, |line| Place::File { path: path.into(), line })
    }

    /// Changes one rule, as `--set KEY=VALUE` does. The key `bots.NAME.KEY` seats a bot of that
    /// name, and changes the rule for it alone.
    pub fn set(&mut self, key: &str, value: &str) -> &mut Self {
        self.set_at(key, value, Place::Table)
    }

    /// Loads one more pack: an installed pack's name, or the path of a folder or a zip.
    pub fn add_pack(&mut self, name_or_path: impl AsRef<Path>) -> &mut Self {
        let written = vec![name_or_path.as_ref().to_string_lossy().into_owned()];
        self.more_packs.push(Setting::list(PACKS, written, Place::Table));
        self
    }

    /// Applies `KEY=VALUE`, which followed `flag` on the command line.
    pub(crate) fn assign(&mut self, flag: &str, assignment: &str) -> Result<(), RulesError> {
        let place = Place::Flag(format!("{flag} {assignment}"));
        let (key, value) =
            assignment.split_once('=').ok_or_else(|| place.error("write KEY=VALUE"))?;
        self.set_at(key, value, place);
        Ok(())
    }

    /// Applies `KEY=VALUE,KEY=VALUE`. A comma with no `=` after it belongs to a value.
    pub(crate) fn assign_all(&mut self, flag: &str, list: &str) -> Result<(), RulesError> {
        let mut assignments: Vec<String> = Vec::new();
        for piece in list.split(',').filter(|piece| !piece.trim().is_empty()) {
            match assignments.last_mut() {
                Some(last) if !piece.contains('=') => last.extend([",", piece]),
                _ => assignments.push(piece.into()),
            }
        }
        assignments.iter().try_for_each(|assignment| self.assign(flag, assignment))
    }

    /// What a scenario starts from. Of these rules it keeps only what the command line gave.
    pub(crate) fn for_scene(&self) -> Self {
        let mut scene = Self::embedded(include_str!("scene.toml"));
        let flags = self.settings.iter().filter(|it| matches!(it.place, Place::Flag(_)));
        scene.settings.extend(flags.cloned());
        scene.more_packs.clone_from(&self.more_packs);
        let named = scene.get(DIFFICULTY).and_then(|setting| setting.value().ok());
        let needed = self.difficulties.iter().filter(|it| named.is_some_and(|name| it.is(name)));
        scene.difficulties = needed.cloned().collect();
        scene
    }

    /// The setting of this key that is in force.
    pub(crate) fn get(&self, key: &str) -> Option<&Setting> {
        self.settings.iter().rfind(|setting| setting.is(key))
    }

    /// Each pack that is asked for, as it was written, in order.
    pub(crate) fn packs(&self) -> impl Iterator<Item = (String, &Setting)> {
        let settings = self.get(PACKS).into_iter().chain(&self.more_packs);
        settings.flat_map(|setting| setting.items().into_iter().map(move |item| (item, setting)))
    }

    pub(crate) fn push(&mut self, setting: Setting) -> &mut Self {
        self.settings.push(setting);
        self
    }

    fn set_at(&mut self, key: &str, value: &str, place: Place) -> &mut Self {
        let Some((name, key)) = bots::split_key(key) else {
            return self.push(Setting::typed(key, value, place));
        };
        self.add_bot(name, place.clone(), vec![Setting::typed(key, value, place)]);
        self
    }

    /// A test shows that the embedded files parse.
    fn embedded(text: &str) -> Self {
        file::parse(text, |_| Place::BuiltIn).unwrap_or_default()
    }
}

/// The form in which keys and values are compared: `Last Word`, `last-word` and `last_word` are alike.
pub(crate) fn plain(word: &str) -> String {
    fold(word).replace(['-', ' '], "_")
}
