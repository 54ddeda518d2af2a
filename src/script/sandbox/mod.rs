//! A Lua machine that strangers' scripts can run in: no files, clock or network, nothing shared
//! that they can change, and a limit on their time and memory.
//!
//! The host makes a [`Sandbox`], defines its API, loads the packs, and from then on calls
//! scripts only inside [`Handle::guarded`].

mod bytecode;
mod compile;
mod declarations;
mod file_state;
mod globals;
mod handle;
mod lent;
mod loader;
mod meter;
#[cfg(test)]
mod tests;

use std::ops::Deref;
use std::rc::Rc;

use mlua::state::{GcIncParams, GcMode};
use mlua::{FromLuaMulti, IntoLua, IntoLuaMulti, Lua};

pub(crate) use self::declarations::Declaration;
use self::globals::Globals;
pub(crate) use self::handle::Handle;
use super::error::ScriptError;
use crate::pack::Pack;

/// How far the heap may grow in bulk runs before it is swept, in percent of what is live.
const BULK_HEAP: i32 = 400;

/// One Lua machine. It belongs to one thread, and loads its packs once.
pub(crate) struct Sandbox {
    lua: Lua,
    handle: Handle,
    globals: Rc<Globals>,
}

impl Sandbox {
    pub(crate) fn new() -> Result<Self, ScriptError> {
        let lua = Lua::new();
        let handle = Handle::attach(&lua)?;
        let globals = Rc::new(handle.guarded(|| Globals::install(&lua, &handle))?);
        Ok(Self { lua, handle, globals })
    }

    pub(crate) fn lua(&self) -> &Lua {
        &self.lua
    }

    /// What a Rust callback should capture: a `Sandbox` or a `Lua` there would never be freed.
    pub(crate) fn handle(&self) -> Handle {
        self.handle.clone()
    }

    /// Gives every script a read-only global. Loading deep-freezes it if it is a table.
    pub(crate) fn define(&self, name: &str, value: impl IntoLua) -> mlua::Result<()> {
        globals::define(&self.lua, name, value)
    }

    /// Runs the host's own Lua, with `args` as its `...`. It sees the scripts' globals, and also
    /// all of `table`, `setmetatable`, `getmetatable`, the `raw` functions, `deep_freeze(value)`,
    /// `nearest(typed, list)` and `did_you_mean(typed, list)`.
    pub(crate) fn run_host_chunk<R: FromLuaMulti>(
        &self,
        name: &str,
        source: &str,
        args: impl IntoLuaMulti,
    ) -> Result<R, ScriptError> {
        self.guarded(|| self.globals.host_chunk(&self.lua, name, source)?.call(args))
    }

    /// Runs the built-in prelude, then every other script of each pack, once and in order.
    pub(crate) fn load(&self, packs: &[Pack]) -> Result<(), ScriptError> {
        loader::load(self, packs)
    }

    /// The globals that scripts see, or the members of one library.
    pub(crate) fn global_names(&self, library: Option<&str>) -> Vec<String> {
        let table = library.map_or(Ok(self.lua.globals()), |name| self.lua.globals().raw_get(name));
        table.and_then(|table| globals::keys(&table)).unwrap_or_default()
    }

    /// What a script is told when it reads a name that is not among [`Self::global_names`].
    pub(crate) fn unknown_global(&self, library: Option<&str>, name: &str) -> String {
        let prefix = library.map(|library| format!("{library}.")).unwrap_or_default();
        globals::unknown(&prefix, name, &self.global_names(library), &self.globals.withheld)
    }

    /// Stops counting steps if only the built-in pack is loaded, for bulk runs in which the count
    /// would cost more than the scripts. An endless loop in that pack then never ends; the other
    /// limits and [`Handle::abort`] still hold.
    pub(crate) fn trust_built_in_pack(&self) {
        if !self.state.has_strangers.get() {
            self.lua.remove_interrupt();
            self.lua.gc_set_mode(GcMode::Incremental(GcIncParams::default().goal(BULK_HEAP)));
        }
    }
}

impl Deref for Sandbox {
    type Target = Handle;

    fn deref(&self) -> &Handle {
        &self.handle
    }
}
