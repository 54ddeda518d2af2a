//! One key and its value as someone wrote them, and where.

use std::fmt;
use std::path::{Path, PathBuf};

use super::{DECK, OPTIONS, plain};
use crate::names::unquoted;

/// A rule could not be read, or is not on offer. The message names the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RulesError {
    message: String,
    key: Option<String>,
}

impl RulesError {
    /// The key whose value is at fault, if one is.
    pub fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    /// For a problem that names its own place.
    pub(crate) fn unplaced(problem: impl fmt::Display) -> Self {
        Place::Table.error(problem)
    }
}

/// Where a setting was written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Place {
    BuiltIn,
    File {
        path: PathBuf,
        line: usize,
    },
    /// The flag and its argument.
    Flag(String),
    /// In a game, by a caller who knows better where.
    Table,
    /// On the page's setup, which lists a deck's faults itself and has no use for a command.
    Page,
}

impl Place {
    pub(super) fn error(&self, problem: impl fmt::Display) -> RulesError {
        let message = match self {
            Self::BuiltIn => format!("the built-in rules: {problem}"),
            Self::File { path, line } => format!("{}:{line}: {problem}", path.display()),
            Self::Flag(flag) => format!("{flag}: {problem}"),
            Self::Table | Self::Page => problem.to_string(),
        };
        RulesError { message, key: None }
    }

    pub(crate) fn is_file(&self) -> bool {
        matches!(self, Self::BuiltIn | Self::File { .. })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setting {
    /// In its plain form, without `options.`.
    pub key: String,
    value: Written,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq)]
enum Written {
    /// A number or a flag too: the key's declaration says how to read it.
    Text(String),
    List(Vec<String>),
}

impl Setting {
    pub(crate) fn text(key: &str, text: String, place: Place) -> Self {
        Self { key: bare_key(key), value: Written::Text(text), place }
    }

    pub(crate) fn list(key: &str, items: Vec<String>, place: Place) -> Self {
        Self { key: bare_key(key), value: Written::List(items), place }
    }

    /// Gives a bot the deck in this text. It is never taken for a path.
    pub(crate) fn pasted_deck(list: &str) -> Self {
        Self::text(DECK, format!("{list}\n"), Place::Page)
    }

    /// A value whose quotes may be left out.
    pub(super) fn typed(key: &str, value: &str, place: Place) -> Self {
        Self::text(key, unquoted(value).into(), place)
    }

    pub(super) fn is(&self, key: &str) -> bool {
        self.key == plain(key)
    }

    pub(super) fn is_any(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.is(key))
    }

    /// Its one value.
    pub(crate) fn value(&self) -> Result<&str, RulesError> {
        match &self.value {
            Written::Text(text) => Ok(text),
            Written::List(_) => {
                Err(self.error(format!("{} takes one value, not a list", self.key)))
            }
        }
    }

    /// Its value as a list, which may be typed as `a, b` or `["a", "b"]`.
    pub(super) fn items(&self) -> Vec<String> {
        let items = match &self.value {
            Written::List(items) => items.iter().map(|item| item.trim()).collect::<Vec<_>>(),
            Written::Text(text) => {
                let inner = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
                inner.unwrap_or(text).split(',').map(unquoted).collect()
            }
        };
        items.into_iter().filter(|item| !item.is_empty()).map(String::from).collect()
    }

    /// The file or folder that `written`, its value or one of its items, would mean as a path.
    pub(crate) fn path(&self, written: &str) -> PathBuf {
        let written = Path::new(written.trim());
        match (written.strip_prefix("~"), std::env::home_dir(), &self.place) {
            (Ok(rest), Some(home), _) => home.join(rest),
            (_, _, Place::File { path, .. }) => path.parent().unwrap_or(path).join(written),
            _ => written.into(),
        }
    }

    pub(crate) fn error(&self, problem: impl fmt::Display) -> RulesError {
        RulesError { key: Some(self.key.clone()), ..self.place.error(problem) }
    }
}

fn bare_key(written: &str) -> String {
    match written.split_once('.') {
        Some((table, key)) if plain(table) == OPTIONS => plain(key),
        _ => plain(written),
    }
}
