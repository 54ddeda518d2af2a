//! Turning Lua source into bytecode, and bytecode into a function.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::thread::{self, Scope};

use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, Table};
use once_cell::sync::OnceCell;
use rustc_hash::FxHashMap;

use super::bytecode::{GUARDED, compile_built_in, compiler, fingerprint};
use super::file_state;
use crate::pack::Pack;
use crate::script::error::{Origin, ScriptError};

// `precompiled`, which gives the bytecode of a built-in script by its fingerprint.
include!(concat!(env!("OUT_DIR"), "/precompiled.rs"));

/// Compiles the scripts of packs.
///
/// Luau calls many library functions by a shortcut that never looks their names up, so taking
/// one away is not enough: the compiler must be told as well.
pub(super) struct ScriptCompiler {
    /// Names like `rawset` and `math.random`, by their last word. Telling the compiler of them all
    /// would cost half as much again as compiling a card, so it hears only of those in a script.
    no_shortcut: FxHashMap<String, Vec<String>>,
}

impl ScriptCompiler {
    pub(super) fn new(withheld: &[String]) -> Self {
        let mut no_shortcut = FxHashMap::<_, Vec<_>>::default();
        for name in withheld.iter().map(String::as_str).chain(GUARDED) {
            let word = name.rsplit_once('.').map_or(name, |(_, member)| member);
            no_shortcut.entry(word.into()).or_default().push(name.into());
        }
        Self { no_shortcut }
    }

    fn compile(&self, pack: &Pack, chunk: &str, source: &str) -> Result<Vec<u8>, ScriptError> {
        if pack.is_built_in() {
            let compile = || compile_built_in(source).map_err(|it| syntax_error(chunk, &it));
            return precompiled(fingerprint(source)).map_or_else(compile, |known| Ok(known.into()));
        }
        let words = source.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let names: BTreeSet<_> =
            words.filter_map(|word| self.no_shortcut.get(word)).flatten().collect();
        let (members, globals): (Vec<_>, Vec<_>) =
            names.into_iter().partition(|name| name.contains('.'));
        // Level 2 unrolls short loops, whose steps would then escape the checks on them.
        let compiler = compiler().set_optimization_level(1);
        let compiler = compiler.set_disabled_builtins(members).set_mutable_globals(globals);
        let compile =
            |source: &str| compiler.compile(source).map_err(|it| syntax_error(chunk, &it));
        let as_written = compile(source)?;
        match file_state::with_handovers(source) {
            Ok(Cow::Borrowed(_)) => Ok(as_written),
            Ok(Cow::Owned(source)) => compile(&source),
            Err((line, problem)) => Err(ScriptError::new(Origin::in_chunk(chunk, line), problem)),
        }
    }
}

/// Each script's bytecode by chunk name, compiled by whichever thread first wants it.
pub(super) struct Bytecodes(FxHashMap<String, OnceCell<Result<Vec<u8>, ScriptError>>>);

impl Bytecodes {
    pub(super) fn new(packs: &[Pack]) -> Self {
        Self(scripts(packs).map(|(_, chunk, _)| (chunk, OnceCell::new())).collect())
    }

    pub(super) fn get(
        &self,
        compiler: &ScriptCompiler,
        pack: &Pack,
        chunk: &str,
        source: &str,
    ) -> Result<&[u8], ScriptError> {
        let unknown = || ScriptError::new(None, format!("{chunk} is not a script"));
        let cell = self.0.get(chunk).ok_or_else(unknown)?;
        cell.get_or_init(|| compiler.compile(pack, chunk, source)).as_deref().map_err(Clone::clone)
    }

    /// With many scripts, compiles them on a second thread while the first runs them.
    pub(super) fn compile_ahead<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        compiler: &'scope ScriptCompiler,
        packs: &'scope [Pack],
    ) {
        const MANY: usize = 300;
        let uncompiled = move || scripts(packs).filter(|(pack, ..)| !pack.is_built_in());
        let is_worth_a_thread = uncompiled().count() >= MANY;
        // Loading ends at the first script that does not compile, and reports it.
        let work = move || {
            uncompiled().all(|(pack, chunk, text)| self.get(compiler, pack, &chunk, text).is_ok())
        };
        if is_worth_a_thread && let Err(error) = thread::Builder::new().spawn_scoped(scope, work) {
            log::debug!("compiling on one thread: {error}");
        }
    }
}

/// The pack, chunk name and source of each script.
fn scripts(packs: &[Pack]) -> impl Iterator<Item = (&Pack, String, &str)> {
    packs.iter().flat_map(|pack| {
        pack.scripts().map(move |(path, source)| (pack, chunk_name(pack, path), source))
    })
}

/// The name that [`Origin::in_chunk`] reads.
pub(super) fn chunk_name(pack: &Pack, path: &str) -> String {
    format!("{}/{path}", pack.name())
}

/// Bytecode is not checked when it loads, so it only ever comes straight from the compiler.
pub(super) fn instantiate(
    lua: &Lua,
    chunk: &str,
    bytecode: &[u8],
    env: Table,
) -> mlua::Result<Function> {
    lua.load(bytecode)
        .set_name(format!("={chunk}"))
        .set_mode(ChunkMode::Binary)
        .set_environment(env)
        .into_function()
}

/// The compiler says `line: problem`.
fn syntax_error(chunk: &str, error: &mlua::Error) -> ScriptError {
    if let mlua::Error::SyntaxError { message, .. } = error
        && let Some((line, problem)) = message.split_once(": ")
        && let Ok(line) = line.parse()
    {
        return ScriptError::new(Origin::in_chunk(chunk, line), problem);
    }
    ScriptError::new(None, error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_build_compiles_each_built_in_script_as_a_start_would() {
        for (path, source) in Pack::built_in().unwrap().scripts() {
            let beforehand = precompiled(fingerprint(source));
            assert!(beforehand == Some(&compile_built_in(source).unwrap()), "{path}");
            assert!(precompiled(fingerprint(&format!("{source} "))).is_none());
        }
    }
}
