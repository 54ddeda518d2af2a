//! The phrases that packs teach the reader. They are only kept here, until it loads.

use mlua::{Lua, Table, Value};

use super::{Registry, drafts};
use crate::limits::PHRASES;
use crate::script::Origin;
use crate::script::fields::{Fields, fail};

pub(in crate::script) const PHRASE_FIELDS: &[&str] =
    &["effect", "condition", "number", "event", "keyword", "ability"];

pub(in crate::script) struct Phrase {
    pub origin: Origin,
    pub pattern: String,
    /// One of [`PHRASE_FIELDS`].
    pub kind: &'static str,
    /// What the words mean, or a function that works it out from the pattern's slots.
    pub meaning: Value,
}

impl Registry {
    pub(super) fn phrase(&self, lua: &Lua, pattern: &str, body: Table) -> mlua::Result<()> {
        let origin = self.handle.declare("phrase", pattern)?;
        let fields = Fields::read_named(lua, &body, "a phrase", PHRASE_FIELDS)?;
        let given = |&kind: &&'static str| Some((kind, fields.get::<Value>(kind).ok()??));
        let given: Vec<_> = PHRASE_FIELDS.iter().filter_map(given).collect();
        let Ok([(kind, meaning)]) = <[_; 1]>::try_from(given) else {
            return fail(format!("a phrase means just one of: {}", PHRASE_FIELDS.join(", ")));
        };
        if matches!(kind, "keyword" | "ability") && !meaning.is_function() {
            drafts::items(lua, meaning.clone())?;
        }
        self.frozen(lua, &body, &[])?;
        let phrases = &mut self.declared.borrow_mut().phrases;
        phrases.retain(|earlier| !earlier.pattern.eq_ignore_ascii_case(pattern));
        if phrases.len() >= PHRASES {
            return fail(format!("the packs have more than the limit of {PHRASES} phrases"));
        }
        phrases.push(Phrase { origin, pattern: pattern.into(), kind, meaning });
        Ok(())
    }
}
