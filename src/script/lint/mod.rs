//! Finds misspelt names in a pack's source, so also inside functions that no test runs.

mod cards;
mod english;
mod syntax;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use rustc_hash::FxHashSet;

use self::syntax::{is_word, module_path, text};
use super::definitions::{Api, Definition, Kind, PUBLIC_MODULES};
use super::sandbox::Sandbox;
use super::source::{Outline, Token, Unparsed, Use};
use super::{Host, Origin, ScriptError};
use crate::names::did_you_mean;
use crate::pack::Pack;

/// Lua has no types, so these go by the names that the manual gives to parameters.
const CLASSES: [(&str, &str); 4] =
    [("game", "Game"), ("this", "Object"), ("bot", "Player"), ("event", "GameEvent")];
/// The same, in a file that declares an autotapper.
const TAP_CLASSES: [(&str, &str); 2] = [("view", "TapView"), ("payment", "TapPayment")];
/// What the words of the vocabulary give. They describe something, and do nothing by being called.
const WORDS: [&str; 5] = ["Effect", "Things", "Number", "Condition", "Mana"];
/// The tables to which a pack may add fields of its own, for its policies to read.
const OPEN_TABLES: [(&str, &str); 2] = [("tactics", "Tactics"), ("hints", "Hints")];
const LIBRARIES: [&str; 4] = ["math", "string", "table", "utf8"];

#[derive(Default)]
pub(crate) struct Findings {
    /// What would fail, or do nothing, in play.
    pub errors: Vec<ScriptError>,
    /// What works today, but is not promised.
    pub warnings: Vec<ScriptError>,
}

/// Examines `pack`, which is among the `packs` that `host` has loaded.
pub(crate) fn lint(host: &Rc<Host>, packs: &[Pack], pack: &Pack) -> Findings {
    let mut findings = Findings::default();
    let Some(core) = packs.iter().find(|pack| pack.is_built_in()) else { return findings };
    let linter = Linter::new(host.sandbox(), core, packs);
    for (path, source) in pack.scripts() {
        let origin = |line| Some(Origin { pack: pack.name().into(), file: path.into(), line });
        let script = match Outline::of(source) {
            Ok(script) => script,
            Err(Unparsed { line, problem }) => {
                let problem = format!("this file cannot be checked: {problem}");
                findings.warnings.push(ScriptError::new(origin(line), problem));
                continue;
            }
        };
        let tokens = &script.tokens;
        let placed = |mut notes: Vec<Note>| {
            notes.sort_by_key(|(token, _)| token.offset);
            let (mut line, mut counted) = (1, 0);
            let place = |(token, message): Note| {
                line += source[counted..token.offset].matches('\n').count() as u32;
                counted = token.offset;
                ScriptError::new(origin(line), message)
            };
            notes.into_iter().map(place).collect::<Vec<_>>()
        };
        findings
            .errors
            .extend(placed([linter.errors(&script), cards::errors(host, &script)].concat()));
        let tails = (0..tokens.len()).map(|start| &tokens[start..]);
        findings
            .warnings
            .extend(placed(tails.filter_map(|rest| linter.private_module(rest)).collect()));
    }
    findings
        .errors
        .extend(host.idle_abilities().iter().filter(|it| it.pack == pack.name()).cloned());
    english::check(host, pack, &mut findings);
    findings
}

type Note<'a> = (Token<'a>, String);

struct Linter<'a> {
    sandbox: &'a Sandbox,
    globals: Vec<String>,
    api: Api<'a>,
    core: &'a Pack,
    packs: &'a [Pack],
    /// The fields that packs other than the built-in one give to tables of their own.
    written: FxHashSet<&'a str>,
    /// The fields that any script reads.
    read: FxHashSet<&'a str>,
}

impl<'a> Linter<'a> {
    fn new(sandbox: &'a Sandbox, core: &'a Pack, packs: &'a [Pack]) -> Self {
        let (mut written, mut read) = (FxHashSet::default(), FxHashSet::default());
        for pack in packs {
            for script in pack.scripts().filter_map(|(_, source)| Outline::of(source).ok()) {
                for run in script.tokens.windows(4) {
                    match [0, 1, 2, 3].map(|place| run[place].text) {
                        [_, "." | "{" | "," | ";", name, "="]
                        | ["function", _, "." | ":", name] => {
                            written.extend((!pack.is_built_in()).then_some(name));
                        }
                        [_, _, ".", name] => drop(read.insert(name)),
                        [_, "[", name, "]"] => drop(read.insert(name.trim_matches(['"', '\'']))),
                        _ => {}
                    }
                }
            }
        }
        let (globals, api) = (sandbox.global_names(None), Api::of(core));
        Self { sandbox, globals, api, core, packs, written, read }
    }

    fn errors<'t>(&self, script: &Outline<'t>) -> Vec<Note<'t>> {
        let (tokens, globals) = (&script.tokens, script.globals.iter());
        let taps = globals.clone().any(|(name, _)| name.text == "autotapper");
        let classes = [&CLASSES[..], if taps { &TAP_CLASSES } else { &[] }].concat();
        let mut notes: Vec<_> = globals
            .filter_map(|&(name, usage)| self.global(script.at(name.offset), usage))
            .collect();
        for (name, _) in &script.globals {
            notes.extend(self.arguments_of_word(script, script.at(name.offset)));
        }
        let mut modules = Vec::new();
        for start in 0..tokens.len() {
            let rest = &tokens[start..];
            if start > 0 && matches!(tokens[start - 1].text, "." | ":") {
                continue;
            }
            if text(rest, 1) == "="
                && let Some(path) = module_path(&rest[2..]).filter(|path| self.is_cores(path))
            {
                modules.push((rest[0].text, path));
            }
            notes.extend(self.member(rest, &modules, &classes));
            notes.extend(self.tables_in_call(script, rest));
            notes.extend(self.open_table(script, rest));
        }
        notes
    }

    /// `rest` starts with a name that is no local.
    fn global<'t>(&self, rest: &[Token<'t>], usage: Use) -> Option<Note<'t>> {
        let (&first, name, member) = (rest.first()?, text(rest, 0), text(rest, 2));
        let problem = if usage == Use::Assigned {
            format!("scripts cannot set the global `{name}`; write `local` before it.")
        } else if !self.globals.iter().any(|known| known == name) {
            self.sandbox.unknown_global(None, name)
        } else if LIBRARIES.contains(&name)
            && text(rest, 1) == "."
            && !self.sandbox.global_names(Some(name)).iter().any(|known| known == member)
        {
            self.sandbox.unknown_global(Some(name), member)
        } else if usage == Use::Dropped && self.is_a_word(name) {
            format!(
                "`{name}` is a word, which does nothing when it is called here. Give it as the \
                 `resolve` or `effect`, or call a method of `game`."
            )
        } else {
            return None;
        };
        Some((first, problem))
    }

    fn is_a_word(&self, name: &str) -> bool {
        let returns = self.api.get(Kind::Function, name).and_then(|it| it.returns.first());
        returns.is_some_and(|it| WORDS.contains(&it.of))
    }

    /// `game:destory`, `this.pwoer`, `list.fliter`.
    fn member<'t>(
        &self,
        rest: &[Token<'t>],
        modules: &[(&str, String)],
        classes: &[(&str, &'static str)],
    ) -> Option<Note<'t>> {
        let [owner, Token { text: "." | ":", .. }, name, ..] = *rest else { return None };
        let public = modules
            .iter()
            .find(|(local, path)| *local == owner.text && PUBLIC_MODULES.contains(&&**path));
        let known = match public {
            Some((_, path)) => self.api.functions(path.rsplit('/').next()?.strip_suffix(".lua")?),
            None if self.written.contains(name.text) => return None,
            None => {
                let class = class_of(classes, owner.text)?;
                [self.api.fields(class), self.api.functions(class)].concat()
            }
        };
        unknown(&format!("`{}`", owner.text), name, &known)
    }

    /// `game:find { tpye = "creature" }`.
    fn tables_in_call<'t>(&self, script: &Outline<'t>, rest: &[Token<'t>]) -> Vec<Note<'t>> {
        let class = class_of(&CLASSES, text(rest, 0)).filter(|_| text(rest, 1) == ":");
        let method = class
            .and_then(|class| self.api.get(Kind::Function, &format!("{class}:{}", text(rest, 2))));
        method.map(|method| self.arguments(script, method, &rest[2..])).unwrap_or_default()
    }

    /// `search({}, { taped = true })`, `draw(1, you, 2)`. A word passes over what it does not know.
    fn arguments_of_word<'t>(&self, script: &Outline<'t>, rest: &[Token<'t>]) -> Vec<Note<'t>> {
        let name = text(rest, 0);
        let word = self.api.get(Kind::Function, name).filter(|_| self.is_a_word(name));
        let Some(word) = word.filter(|_| matches!(text(rest, 1), "(" | "{")) else {
            return Vec::new();
        };
        let mut notes = self.arguments(script, word, rest);
        let names: Vec<_> = word.members.iter().map(|it| it.name).collect();
        let given = script.arguments(&rest[1..]).into_iter().filter(|it| text(it, 0) != ")");
        if given.count() > names.len() && !names.contains(&"...") {
            let problem = format!("too many arguments; it is {name}({}).", names.join(", "));
            notes.push((rest[0], problem));
        }
        notes
    }

    /// The unknown fields in the tables that a function is given. `call` starts with its name.
    fn arguments<'t>(
        &self,
        script: &Outline<'t>,
        function: &Definition,
        call: &[Token<'t>],
    ) -> Vec<Note<'t>> {
        let mut notes = Vec::new();
        for (parameter, argument) in function.members.iter().zip(script.arguments(&call[1..])) {
            // Scripts cannot make an object or a player.
            let classes = parameter.of.split('|').filter(|it| !["Object", "Player"].contains(it));
            let known: Vec<_> = classes.flat_map(|class| self.api.fields(class)).collect();
            if !known.is_empty() {
                let what = format!("the {} of `{}`", parameter.name, text(call, 0));
                notes.extend(
                    script.keys(argument).into_iter().filter_map(|key| unknown(&what, key, &known)),
                );
            }
        }
        notes
    }

    /// `tactics = { atack_first = ... }`, which no script reads.
    fn open_table<'t>(&self, script: &Outline<'t>, rest: &[Token<'t>]) -> Vec<Note<'t>> {
        let class = class_of(&OPEN_TABLES, text(rest, 0)).filter(|_| text(rest, 1) == "=");
        let Some(known) = class.map(|class| self.api.fields(class)) else { return Vec::new() };
        let is_read = |key: &Token| self.read.contains(key.text) || known.contains(&key.text);
        let note = |key: Token<'t>| {
            let (table, hint) = (text(rest, 0), did_you_mean(key.text, &known));
            (key, format!("no script reads \"{}\" of `{table}`.{hint}", key.text))
        };
        script.keys(&rest[2..]).into_iter().filter(|key| !is_read(key)).map(note).collect()
    }

    fn private_module<'t>(&self, rest: &[Token<'t>]) -> Option<Note<'t>> {
        let path = module_path(rest).filter(|path| self.is_cores(path))?;
        let problem = format!(
            "the built-in {path} may change in any release; docs/api.md lists the modules that will not"
        );
        (!PUBLIC_MODULES.contains(&&*path)).then_some((rest[0], problem))
    }

    /// Whether only the built-in pack has this file.
    fn is_cores(&self, path: &str) -> bool {
        let is_elsewhere =
            self.packs.iter().any(|pack| !pack.is_built_in() && pack.file(path).is_some());
        self.core.file(path).is_some() && !is_elsewhere
    }
}

fn class_of(names: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    names.iter().find(|(known, _)| *known == name).map(|(_, class)| *class)
}

fn unknown<'t>(what: &str, name: Token<'t>, known: &[&str]) -> Option<Note<'t>> {
    (is_word(name.text) && !known.contains(&name.text)).then(|| {
        (name, format!("{what} has no \"{}\".{}", name.text, did_you_mean(name.text, known)))
    })
}
