//! The choices before a game, as scripts declare them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::model::Value;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Choice {
    pub key: String,
    /// It goes under `[options]` in `rules.toml`.
    pub optional: bool,
    pub help: String,
    pub default: Value,
    pub range: Range,
}

/// The values that a choice allows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Range {
    Flag,
    Number { least: i64, most: i64 },
    OneOf(Vec<Alternative>),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Alternative {
    pub name: String,
    pub help: String,
    /// Other choices, each with a value that does not go with this one.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub not_with: BTreeMap<String, String>,
}
