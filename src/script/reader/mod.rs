//! The host's half of the reader, whose grammar is the Lua under `scripts/reader/`.

mod matcher;
mod pattern;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::{FromLuaMulti, Function, Lua, Table, Value};
use rustc_hash::FxHashMap;

use self::matcher::{Grammar, Tree};
use super::fields::fail;
use super::sandbox::Sandbox;
use crate::limits;
use crate::model::Face;

/// The folder of the built-in pack whose files run only once a card needs to be read.
pub(super) const FOLDER: &str = "scripts/reader/";

pub(super) struct Reader {
    module: Table,
    /// `parses(category, words)`.
    parses: Function,
}

/// A topic's categories, each with its patterns, or with a function that knows its single words.
type Topic = BTreeMap<String, Value>;

impl Reader {
    pub fn load(sandbox: &Sandbox) -> mlua::Result<Self> {
        let module: Table = sandbox.module(&format!("{FOLDER}init.lua"))?;
        let topics: Vec<Topic> = module.get("grammar")?;
        let mut grammar = Grammar::new(topics.iter().flat_map(|topic| topic.keys().cloned()));
        let mut lexemes = FxHashMap::default();
        for (name, entry) in topics.into_iter().flatten() {
            let category = grammar.category(&name).unwrap_or_default();
            match entry {
                Value::Function(lexeme) => drop(lexemes.insert(category, lexeme)),
                rules => {
                    for (pattern, meaning) in sandbox.lua().unpack::<Topic>(rules)? {
                        let added = grammar.add(category, &pattern, meaning);
                        added.or_else(|why| {
                            fail(format!("the phrase \"{pattern}\" is wrong: {why}"))
                        })?;
                    }
                }
            }
        }
        let parses = move |lua: &Lua, (name, words): (String, Vec<String>)| {
            let Some(category) = grammar.category(&name) else {
                return fail(format!("no phrase is a <{name}>"));
            };
            let trees = parses(&grammar, &lexemes, category, &words)?;
            trees.iter().map(|tree| as_table(lua, tree)).collect::<mlua::Result<Vec<_>>>()
        };
        Ok(Self { module, parses: sandbox.lua().create_function(parses)? })
    }

    /// Calls one of the module's functions for a face.
    pub fn call<R: FromLuaMulti>(&self, lua: &Lua, function: &str, face: &Face) -> mlua::Result<R> {
        let facts = lua.create_table()?;
        facts.set("name", &*face.name)?;
        facts.set("text", &face.text[..face.text.floor_char_boundary(limits::READ_TEXT_BYTES)])?;
        facts.set("type", face.type_line().replace('—', "-"))?;
        facts.set("cost", (!face.costless).then(|| face.cost.to_string()))?;
        facts.set("colors", face.colors.words().join(" "))?;
        facts.set("power", face.power)?;
        facts.set("toughness", face.toughness)?;
        facts.set("loyalty", face.loyalty)?;
        let layout = (!face.faces.is_empty()).then(|| <&str>::from(face.layout));
        facts.set("layout", layout)?;
        facts.set("faces", face.faces.iter().map(|it| &*it.name).collect::<Vec<_>>())?;
        facts.set("is_too_long", face.text.len() > limits::READ_TEXT_BYTES)?;
        self.module.get::<Function>(function)?.call((facts, &self.parses))
    }
}

/// Patterns match words in any case, but a lexeme sees them as they were written.
fn parses(
    grammar: &Grammar<Value>,
    lexemes: &FxHashMap<usize, Function>,
    category: usize,
    words: &[String],
) -> mlua::Result<Vec<Rc<Tree<Value>>>> {
    let plain: Vec<_> = words.iter().map(|word| word.to_lowercase()).collect();
    let mut failure = None;
    let mut lexicon = |category, at: usize| {
        let meaning = lexemes.get(&category)?.call::<Option<Value>>(&*words[at]);
        meaning.map_err(|error| failure = Some(error)).ok()?
    };
    let trees = grammar.parses(category, &plain, &mut lexicon);
    failure.map_or(Ok(trees), Err)
}

/// `{ word = … }`, or `{ meaning = …, at = its first word's place, count = n, capture, … }`.
fn as_table(lua: &Lua, tree: &Tree<Value>) -> mlua::Result<Table> {
    let table = lua.create_table()?;
    match tree {
        Tree::Word(meaning) => table.raw_set("word", meaning)?,
        Tree::Phrase(meaning, start, captures) => {
            table.raw_set("at", start + 1)?;
            table.raw_set("meaning", meaning)?;
            table.raw_set("count", captures.len())?;
            for (place, capture) in (1..).zip(captures) {
                table
                    .raw_set(place, capture.as_deref().map(|it| as_table(lua, it)).transpose()?)?;
            }
        }
    }
    Ok(table)
}
