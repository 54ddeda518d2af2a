//! The globals that scripts see: the part of Lua's library that is safe and repeatable, the
//! host's API and the prelude's words. All are read-only, and an unknown one is an error.

use std::cell::Cell;
use std::rc::Rc;

use mlua::{Function, IntoLua, Lua, Table, Value};

use super::bytecode::compiler;
use super::compile::{ScriptCompiler, instantiate};
use super::handle::{Handle, frames, is_out_of_memory};
use crate::limits;
use crate::names::{did_you_mean, nearest, printable};

// What Luau shares with Lua 5.4, less what reaches outside, keeps state or is not repeatable.
const FUNCTIONS: &str = "assert error ipairs next pairs pcall print select tonumber tostring type \
                         xpcall";
const LIBRARIES: [(&str, &str); 4] = [
    (
        "math",
        "abs acos asin atan ceil cos deg exp floor fmod huge log max min modf pi rad sin sqrt tan",
    ),
    ("string", "byte char find format gmatch gsub len lower match rep reverse sub upper"),
    ("table", "concat insert pack remove sort unpack"),
    ("utf8", "char charpattern codepoint codes len offset"),
];
const FOR_THE_HOST: &str = "getmetatable rawequal rawget rawlen rawset setmetatable";
/// Names from Lua's manual that a script may try, besides those taken out of Luau.
const NEVER_THERE: &str = "dofile io load loadfile package";

/// Fuel for work in Rust or C++ that costs far more than a loop step.
const CAUGHT_ERROR_FUEL: u64 = 2_000;
const PRINT_FUEL: u64 = 1_000;
const SUGGESTION_FUEL: u64 = 20_000;

pub(super) struct Globals {
    pub(super) compiler: ScriptCompiler,
    host: Table,
    /// The names that were taken out of Luau, such as `math.random`.
    pub(super) withheld: Rc<[String]>,
    /// Luau looks up a chunk's globals as it loads it, when one may rightly be still unknown.
    is_linking: Rc<Cell<bool>>,
}

impl Globals {
    pub(super) fn install(lua: &Lua, handle: &Handle) -> mlua::Result<Self> {
        let globals = lua.globals();
        let host = host_globals(lua)?;
        let withheld = withhold(&globals)?;
        let compiler = ScriptCompiler::new(&withheld);
        globals.set_safeenv(true);
        let this = Self { compiler, host, withheld: withheld.into(), is_linking: Rc::default() };

        let library = this.host_chunk(lua, "library", include_str!("library.lua"))?;
        library.call::<()>((&globals, &this.host, library_support(lua, handle)?))?;

        // Not `string`: a script may ask any value for a field, and for a string that must be nil.
        for library in ["math", "table"] {
            let strict = this.strict(lua, handle, format!("{library}."))?;
            globals.raw_get::<Table>(library)?.set_metatable(Some(strict))?;
        }
        let strict = this.strict(lua, handle, String::new())?;
        strict.raw_set("__newindex", setter(lua, handle)?)?;
        globals.set_metatable(Some(strict))?;
        globals.set_readonly(true);
        this.host.set_readonly(true);
        Ok(this)
    }

    pub(super) fn host_chunk(&self, lua: &Lua, name: &str, source: &str) -> mlua::Result<Function> {
        let bytecode = compiler().compile(source)?;
        self.link(lua, &format!("[{name}]"), &bytecode, self.host.clone())
    }

    pub(super) fn link(
        &self,
        lua: &Lua,
        chunk: &str,
        bytecode: &[u8],
        env: Table,
    ) -> mlua::Result<Function> {
        self.is_linking.set(true);
        let function = instantiate(lua, chunk, bytecode, env);
        self.is_linking.set(false);
        function
    }

    /// Makes `value`, and every table that can be reached from it, read-only.
    pub(super) fn deep_freeze(&self, value: &Value) -> mlua::Result<()> {
        self.host.raw_get::<Function>("deep_freeze")?.call(value)
    }

    /// A metatable under which reading an unknown name is an error.
    fn strict(&self, lua: &Lua, handle: &Handle, prefix: String) -> mlua::Result<Table> {
        let (handle, is_linking) = (handle.clone(), Rc::clone(&self.is_linking));
        let withheld = Rc::clone(&self.withheld);
        let index = lua.create_function(move |_, (known, key): (Table, Value)| {
            if is_linking.get() {
                return Ok(());
            }
            handle.charge(SUGGESTION_FUEL)?;
            Err(mlua::Error::runtime(unknown(
                &prefix,
                &key.to_string()?,
                &keys(&known)?,
                &withheld,
            )))
        })?;
        lua.create_table_from([("__index", index)])
    }
}

/// What to say of `key`, which is not among the `known` names of the library that `prefix` names.
pub(super) fn unknown(prefix: &str, key: &str, known: &[String], withheld: &[String]) -> String {
    let name = format!("{prefix}{key}");
    if withheld.contains(&name) || lists(NEVER_THERE, &name) {
        format!("`{name}` is not available to scripts; see docs/packs.md for what is")
    } else {
        format!("unknown global `{name}`.{}", did_you_mean(key, known))
    }
}

pub(super) fn define(lua: &Lua, name: &str, value: impl IntoLua) -> mlua::Result<()> {
    let globals = lua.globals();
    globals.set_readonly(false);
    let outcome = globals.raw_set(name, value);
    globals.set_readonly(true);
    // Opening the table cleared this, without which Luau takes no shortcut to `ipairs` or `math`.
    globals.set_safeenv(true);
    outcome
}

/// Lets the prelude, and nothing else, set a new global.
fn setter(lua: &Lua, handle: &Handle) -> mlua::Result<Function> {
    let handle = handle.clone();
    lua.create_function(move |lua, (known, name, value): (Table, String, Value)| {
        let is_prelude = frames(lua).next().is_some_and(|setter| setter.is_prelude());
        if is_prelude && handle.state.loading.borrow().is_some() {
            return define(lua, &name, value);
        }
        handle.charge(SUGGESTION_FUEL)?;
        let hint = did_you_mean(&name, keys(&known)?);
        Err(mlua::Error::runtime(format!(
            "scripts cannot set the global `{name}`; write `local` before it.{hint}"
        )))
    })
}

/// Removes all but the listed globals and library members, and returns the names that went.
fn withhold(globals: &Table) -> mlua::Result<Vec<String>> {
    let mut withheld = Vec::new();
    for name in keys(globals)? {
        if let Some((_, kept)) = LIBRARIES.iter().find(|(library, _)| *library == name) {
            let library: Table = globals.raw_get(name.as_str())?;
            for member in keys(&library)?.into_iter().filter(|member| !lists(kept, member)) {
                withheld.push(format!("{name}.{member}"));
                library.raw_set(member, Value::Nil)?;
            }
        } else if !lists(FUNCTIONS, &name) {
            globals.raw_set(name.as_str(), Value::Nil)?;
            withheld.push(name);
        }
    }
    Ok(withheld)
}

/// The environment of the host's own Lua. It may only add names to the scripts' globals, never
/// change one, because Luau resolves every chunk's globals against those as it loads.
fn host_globals(lua: &Lua) -> mlua::Result<Table> {
    let globals = lua.globals();
    let host = lua.create_table()?;
    for name in FOR_THE_HOST.split(' ') {
        host.raw_set(name, globals.raw_get::<Value>(name)?)?;
    }
    let table: Table = globals.raw_get("table")?;
    host.raw_set("table", table.raw_get::<Function>("clone")?.call::<Table>(&table)?)?;
    type Choices = (String, Vec<String>);
    let closest = lua.create_function(|_, (typed, list): Choices| Ok(nearest(&typed, list)))?;
    host.raw_set("nearest", closest)?;
    let hint = lua.create_function(|_, (typed, list): Choices| Ok(did_you_mean(&typed, list)))?;
    host.raw_set("did_you_mean", hint)?;
    host.set_metatable(Some(lua.create_table_from([("__index", globals)])?))?;
    host.set_safeenv(true);
    Ok(host)
}

/// What `library.lua` needs from Rust.
fn library_support(lua: &Lua, handle: &Handle) -> mlua::Result<Table> {
    let support = lua.create_table_from([
        ("longest_repeat", limits::SCRIPT_REPEAT_BYTES),
        ("longest_subject", limits::SCRIPT_SUBJECT_BYTES),
        ("longest_pattern", limits::SCRIPT_PATTERN_BYTES),
    ])?;
    let catcher = handle.clone();
    let caught = lua.create_function(move |_, error: Value| match error {
        Value::String(text) if text == "not enough memory" => Err(catcher.out_of_memory()),
        Value::Error(error) if is_out_of_memory(&error) => Err(catcher.out_of_memory()),
        _ => catcher.charge(CAUGHT_ERROR_FUEL),
    })?;
    support.raw_set("caught", caught)?;
    let printer = handle.clone();
    let log = lua.create_function(move |lua, text: mlua::LuaString| {
        if log::log_enabled!(log::Level::Info)
            && let Some(place) = frames(lua).next()
        {
            let text = text.to_string_lossy();
            let text: String = text.chars().take(limits::SCRIPT_MESSAGE_BYTES).collect();
            log::info!("{}", printable(&format!("{place}: {text}")));
        }
        printer.charge(PRINT_FUEL)
    })?;
    support.raw_set("log", log)?;
    Ok(support)
}

pub(super) fn keys(table: &Table) -> mlua::Result<Vec<String>> {
    let mut keys = Vec::new();
    table.for_each(|key, _: Value| {
        keys.push(key);
        Ok(())
    })?;
    keys.sort();
    Ok(keys)
}

fn lists(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}
