//! The host's half of the reader, whose grammar is the Lua under `scripts/reader/`.

mod lessons;
mod matcher;
mod pattern;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::{FromLuaMulti, Function, Lua, Table, Value};
use rustc_hash::FxHashMap;

pub(super) use self::lessons::Lessons;
use self::matcher::{Grammar, Search, TooMany, Tree};
use super::ScriptError;
use super::declare::{self, Draft, Phrase};
use super::fields::fail;
use super::sandbox::Sandbox;
use crate::limits;
use crate::model::Face;
use crate::names::did_you_mean;

/// The folder of the built-in pack whose files run only once a card needs to be read.
pub(super) const FOLDER: &str = "scripts/reader/";

/// Most words that stop the reader are spelt rightly, so only a slip of a letter or two earns a guess.
fn is_a_slip(typed: &str, meant: &str) -> bool {
    let slips = match typed.len() {
        0..4 => 0,
        4..9 => 1,
        _ => 2,
    };
    typed.len().abs_diff(meant.len()) <= slips
        && strsim::damerau_levenshtein(&typed.to_lowercase(), meant) <= slips
}

/// Words that no lexicon lists.
const NONSENSE: [&str; 2] = ["qqq", "Qqq"];

pub(super) struct Reader {
    module: Table,
    /// `Matcher` in the module's `init.lua`.
    matcher: Table,
}

/// A topic's categories, each with its patterns, or with a function that knows its single words.
type Topic = BTreeMap<String, Value>;

impl Reader {
    pub fn load(sandbox: &Sandbox, lessons: &Rc<Lessons>) -> mlua::Result<Self> {
        let lua = sandbox.lua();
        let module: Table = sandbox.module(&format!("{FOLDER}init.lua"))?;
        let mut language = Language::of(lua, module.get("grammar")?, lessons.clone())?;
        let items = lua.create_function(declare::items)?;
        for (place, Phrase { pattern, kind, meaning, .. }) in lessons.phrases.iter().enumerate() {
            let taught = sandbox.guarded(|| {
                let rule =
                    module.get::<Function>("rule")?.call((&**pattern, *kind, meaning, &items));
                language.learn(place, rule?)
            });
            if let Err(error) = taught
                && lessons.is_in_force(place)
            {
                let problem = format!("the phrase \"{pattern}\" is wrong: {}", error.message);
                lessons.withdraw(place, ScriptError::new(None, problem));
            }
        }
        let (language, matcher) = (Rc::new(language), lua.create_table()?);
        let same = language.clone();
        let parses = move |lua: &Lua, (name, words): (String, Vec<String>)| {
            language.parses(lua, &name, &words)
        };
        let reach = move |_: &Lua, (name, words): (String, Vec<String>)| same.reach(&name, &words);
        matcher.set("parses", lua.create_function(parses)?)?;
        matcher.set("reach", lua.create_function(reach)?)?;
        Ok(Self { module, matcher })
    }

    /// Calls one of the module's functions for a face, and for what a pack has written of it.
    pub fn call<R: FromLuaMulti>(
        &self,
        lua: &Lua,
        function: &str,
        face: &Face,
        draft: Option<&Draft>,
    ) -> mlua::Result<R> {
        let text = draft.and_then(|draft| draft.rules.as_ref()).unwrap_or(&face.text);
        let facts = lua.create_table()?;
        facts.set("name", &*face.name)?;
        facts.set("text", &text[..text.floor_char_boundary(limits::READ_TEXT_BYTES)])?;
        facts.set("type", face.type_line().replace('—', "-"))?;
        facts.set("cost", (!face.costless).then(|| face.cost.to_string()))?;
        facts.set("colors", face.colors.words().join(" "))?;
        facts.set("power", face.power)?;
        facts.set("toughness", face.toughness)?;
        facts.set("loyalty", face.loyalty)?;
        let layout = (!face.faces.is_empty()).then(|| <&str>::from(face.layout));
        facts.set("layout", layout)?;
        facts.set("faces", face.faces.iter().map(|it| &*it.name).collect::<Vec<_>>())?;
        facts.set("is_too_long", text.len() > limits::READ_TEXT_BYTES)?;
        let draft = draft.map(|draft| &draft.table);
        self.module.get::<Function>(function)?.call((facts, &self.matcher, draft))
    }
}

/// The built-in grammar, and the packs' phrases as its guests.
struct Language {
    grammar: Grammar<Value>,
    lexemes: FxHashMap<usize, Function>,
    lessons: Rc<Lessons>,
}

impl Language {
    fn of(lua: &Lua, topics: Vec<Topic>, lessons: Rc<Lessons>) -> mlua::Result<Self> {
        let grammar = Grammar::new(topics.iter().flat_map(|topic| topic.keys().cloned()));
        let mut language = Self { grammar, lexemes: FxHashMap::default(), lessons };
        for (name, entry) in topics.into_iter().flatten() {
            let category = language.category(&name)?;
            match entry {
                Value::Function(lexeme) => drop(language.lexemes.insert(category, lexeme)),
                rules => {
                    for (pattern, meaning) in lua.unpack::<Topic>(rules)? {
                        let added = language.grammar.add(category, &pattern, meaning, None);
                        added.or_else(|why| {
                            fail(format!("the phrase \"{pattern}\" is wrong: {why}"))
                        })?;
                    }
                }
            }
        }
        Ok(language)
    }

    fn learn(&mut self, phrase: usize, rule: (String, String, Value)) -> mlua::Result<()> {
        let (category, pattern, meaning) = rule;
        self.grammar.add(self.category(&category)?, &pattern, meaning, Some(phrase)).or_else(fail)
    }

    fn category(&self, name: &str) -> mlua::Result<usize> {
        self.grammar.category(name).map_or_else(|| fail(format!("no phrase is a <{name}>")), Ok)
    }

    /// Patterns match words in any case, but a lexeme sees them as they were written. The word at
    /// `strict_at` is kept from the lexemes that would take any word, as those for names do.
    fn search<T>(
        &self,
        (name, words): (&str, &[String]),
        strict_at: Option<usize>,
        admits: &dyn Fn(usize) -> bool,
        find: impl FnOnce(&Grammar<Value>, Search<Value>) -> T,
    ) -> mlua::Result<T> {
        let plain: Vec<_> = words.iter().map(|word| word.to_lowercase()).collect();
        let mut failure = None;
        let mut lexicon = |category, at: usize| {
            let lexeme = self.lexemes.get(&category)?;
            let mut meaning = |word: &str| {
                lexeme.call::<Option<Value>>(word).map_err(|error| failure = Some(error)).ok()?
            };
            if strict_at == Some(at) && NONSENSE.into_iter().any(|word| meaning(word).is_some()) {
                return None;
            }
            meaning(&words[at])
        };
        let category = self.category(name)?;
        let search = Search { category, words: &plain, lexicon: &mut lexicon, admits };
        let found = find(&self.grammar, search);
        failure.map_or(Ok(found), Err)
    }

    /// A line with too many readings has none. If a pack's phrase made them, that is its fault.
    fn parses(&self, lua: &Lua, name: &str, words: &[String]) -> mlua::Result<Vec<Table>> {
        let in_force = |phrase| self.lessons.is_in_force(phrase);
        match self.search((name, words), None, &in_force, Grammar::parses)? {
            Ok(trees) => trees.iter().map(|tree| self.as_table(lua, tree)).collect(),
            Err(TooMany { busiest_guest: Some(phrase) })
                if self.search((name, words), None, &|_| false, Grammar::parses)?.is_ok() =>
            {
                self.lessons.suspect(phrase);
                let Phrase { origin, pattern, .. } = &self.lessons.phrases[phrase];
                let problem = format!(
                    "the phrase \"{pattern}\" fits one line in too many ways; \
                     give it fewer optional parts, or words between its slots"
                );
                Err(ScriptError::new(Some(origin.clone()), problem).into())
            }
            Err(_) => Ok(Vec::new()),
        }
    }

    /// The place of the first word that no phrase takes, and a hint at what was meant.
    fn reach(&self, name: &str, words: &[String]) -> mlua::Result<(usize, String)> {
        let in_force = |phrase| self.lessons.is_in_force(phrase);
        let reach = |strict_at| self.search((name, words), strict_at, &in_force, Grammar::reach);
        // A word that was only taken for the start of a name is the one that is not known.
        let mut stop = reach(reach(None)?.at.checked_sub(1))?;
        stop.expected.sort_unstable();
        let hint = words.get(stop.at).map(|word| {
            did_you_mean(word, stop.expected.iter().filter(|meant| is_a_slip(word, meant)))
        });
        Ok((stop.at + 1, hint.unwrap_or_default()))
    }

    /// `{ word = … }`, or `{ meaning = …, at = its first word's place, count = n, capture, … }`.
    fn as_table(&self, lua: &Lua, tree: &Tree<Value>) -> mlua::Result<Table> {
        let table = lua.create_table()?;
        match tree {
            Tree::Word(meaning) => table.raw_set("word", meaning)?,
            Tree::Phrase { meaning, guest, start, captures } => {
                guest.inspect(|&phrase| self.lessons.suspect(phrase));
                table.raw_set("at", start + 1)?;
                table.raw_set("meaning", meaning)?;
                table.raw_set("count", captures.len())?;
                for (place, capture) in (1..).zip(captures) {
                    let capture = capture.as_deref().map(|it| self.as_table(lua, it));
                    table.raw_set(place, capture.transpose()?)?;
                }
            }
        }
        Ok(table)
    }
}
