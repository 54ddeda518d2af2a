//! Running each script of each pack once, and `require`, which sees packs and never the disk.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::thread;

use mlua::{Function, Lua, Value};
use rustc_hash::FxHashMap;

use super::compile::{Bytecodes, chunk_name};
use super::globals::Globals;
use super::handle::frames;
use super::{Handle, Sandbox, lent};
use crate::limits;
use crate::names::did_you_mean;
use crate::pack::Pack;
use crate::script::error::{ScriptError, is_prelude};
use crate::script::on_demand;

const REQUIRE_FUEL: u64 = 100;

pub(super) fn load(sandbox: &Sandbox, packs: &[Pack]) -> Result<(), ScriptError> {
    let loader = Rc::new(Loader {
        packs: packs.to_vec(),
        bytecodes: Bytecodes::new(packs),
        handle: sandbox.handle(),
        globals: Rc::clone(&sandbox.globals),
        modules: RefCell::default(),
        is_running: Cell::new(false),
        locals: RefCell::default(),
    });
    sandbox.state.loader.replace(Rc::downgrade(&loader));
    let (lua, shared) = (sandbox.lua(), Rc::clone(&loader));
    sandbox.guarded(|| {
        let require = lua.create_function(move |lua, name: String| shared.require(lua, &name))?;
        sandbox.define("require", require)
    })?;
    sandbox.state.has_strangers.set(packs.iter().any(|pack| !pack.is_built_in()));
    // Nearly all that the built-in pack makes as it loads is kept, so collecting would find little.
    if !sandbox.state.has_strangers.get() {
        lua.gc_stop();
    }
    let outcome = thread::scope(|scope| {
        loader.bytecodes.compile_ahead(scope, &loader.globals.compiler, packs);
        loader.run_all(lua)
    });
    lua.gc_restart();
    sandbox.state.loading.take();
    sandbox.set_scale(1);
    outcome
}

pub(super) struct Loader {
    packs: Vec<Pack>,
    bytecodes: Bytecodes,
    handle: Handle,
    globals: Rc<Globals>,
    /// What each script returned, by chunk name; `None` until it has.
    modules: RefCell<FxHashMap<String, Option<Value>>>,
    is_running: Cell<bool>,
    /// These give the locals of the scripts' files, to be frozen when loading ends.
    locals: RefCell<Vec<Function>>,
}

impl Loader {
    fn run_all(&self, lua: &Lua) -> Result<(), ScriptError> {
        for pack in &self.packs {
            self.run_each(lua, pack, |path| is_prelude(pack.name(), path))?;
        }
        self.handle.guarded(|| {
            lua.globals().for_each(|_: Value, value: Value| self.globals.deep_freeze(&value))
        })?;
        for pack in &self.packs {
            self.run_each(lua, pack, |path| !waits(pack, path))?;
        }
        self.freeze_locals()
    }

    /// What a script of the built-in pack returns, running it if it has not yet run.
    pub(super) fn built_in(&self, lua: &Lua, path: &str) -> Result<Value, ScriptError> {
        let pack = self.packs.iter().find(|pack| pack.is_built_in());
        let Some((pack, source)) = pack.and_then(|pack| Some((pack, pack.file(path)?))) else {
            return Err(ScriptError::new(None, format!("the built-in pack lacks {path}")));
        };
        let value = self.run(lua, pack, path, source)?;
        // A card is declared anew each time that it is read.
        if path.starts_with(on_demand::FOLDER) {
            self.modules.borrow_mut().remove(&chunk_name(pack, path));
        }
        Ok(value)
    }

    fn freeze_locals(&self) -> Result<(), ScriptError> {
        let freeze =
            |give: Function| self.handle.guarded(|| self.globals.deep_freeze(&give.call(())?));
        self.locals.take().into_iter().try_for_each(freeze)
    }

    fn run_each(
        &self,
        lua: &Lua,
        pack: &Pack,
        is_due: impl Fn(&str) -> bool,
    ) -> Result<(), ScriptError> {
        self.handle.state.loading.replace(Some(pack.name().into()));
        for (path, source) in pack.scripts().filter(|(path, _)| is_due(path)) {
            // One file may declare thousands of cards.
            let extra = source.len() / limits::SCRIPT_BYTES_PER_BUDGET;
            self.handle.set_scale(u32::try_from(1 + extra).unwrap_or(1));
            self.run(lua, pack, path, source)?;
        }
        Ok(())
    }

    /// What the script returns, running it if it has not yet run.
    fn run(&self, lua: &Lua, pack: &Pack, path: &str, source: &str) -> Result<Value, ScriptError> {
        let chunk = chunk_name(pack, path);
        match self.modules.borrow().get(&chunk) {
            Some(Some(value)) => return Ok(value.clone()),
            Some(None) => {
                let problem = format!(
                    "{chunk} is required before it has finished; \
                     move what the scripts need of each other into a file of its own"
                );
                return Err(ScriptError::new(frames(lua).next(), problem));
            }
            None => {}
        }
        self.modules.borrow_mut().insert(chunk.clone(), None);
        let is_outermost = !self.is_running.replace(true);
        let outcome = self.evaluate(lua, pack, &chunk, source).map_err(|error| match error.line {
            Some(_) => error,
            None => ScriptError { pack: pack.name().into(), file: path.into(), ..error },
        });
        match &outcome {
            Ok(value) => self.modules.borrow_mut().insert(chunk, Some(value.clone())),
            Err(_) => self.modules.borrow_mut().remove(&chunk),
        };
        self.is_running.set(!is_outermost);
        // A script that waited has missed the end of loading.
        if is_outermost && self.handle.state.loading.borrow().is_none() {
            self.freeze_locals()?;
        }
        outcome
    }

    fn evaluate(
        &self,
        lua: &Lua,
        pack: &Pack,
        chunk: &str,
        source: &str,
    ) -> Result<Value, ScriptError> {
        let bytecode = self.bytecodes.get(&self.globals.compiler, pack, chunk, source)?;
        self.handle.guarded(|| {
            let handover = lua.create_table()?;
            let script = self.globals.link(lua, chunk, bytecode, lua.globals())?;
            let value: Value = script.call(&handover)?;
            self.locals.borrow_mut().extend(handover.sequence_values().flatten());
            if value.is_table() {
                self.globals.deep_freeze(&value)?;
            }
            Ok(value)
        })
    }

    fn require(&self, lua: &Lua, name: &str) -> mlua::Result<Value> {
        self.handle.charge(REQUIRE_FUEL)?;
        let caller = frames(lua).next();
        let caller = caller.ok_or_else(|| mlua::Error::runtime("only packs can `require`"))?;
        let visible = self.visible_from(&caller.pack);
        let folder = caller.file.rsplit_once('/').map_or("", |(folder, _)| folder);
        for pack in &visible {
            let folder = Some(folder).filter(|_| pack.name() == caller.pack);
            for path in candidates(name, folder) {
                if let Some(source) = pack.file(&path) {
                    return Ok(self.run(lua, pack, &path, source)?);
                }
            }
        }
        if let Some(function) = self.packs.iter().rev().find_map(|pack| pack.function(name)) {
            return lent::wrap(lua, self.handle.clone(), name, function.clone());
        }
        let scripts = visible.iter().flat_map(|pack| pack.scripts());
        let known: Vec<_> = scripts.map(|(path, _)| module_name(path)).collect();
        self.handle.charge(REQUIRE_FUEL * known.len() as u64)?;
        Err(mlua::Error::runtime(format!(
            "no script \"{name}\" is in this pack, its dependencies or the built-in pack.{}",
            did_you_mean(name, known)
        )))
    }

    /// The pack itself, then its dependencies from the last loaded, then the built-in pack.
    fn visible_from(&self, name: &str) -> Vec<&Pack> {
        let Some(own) = self.packs.iter().find(|pack| pack.name() == name) else { return vec![] };
        let sees = |pack: &&Pack| {
            pack.name() == name
                || pack.is_built_in()
                || own.manifest().dependencies.contains_key(pack.name())
        };
        self.packs.iter().rev().filter(sees).collect()
    }
}

/// Whether a script runs only when it is asked for: a real card's, or one in a built-in folder
/// that has an `init.lua`.
fn waits(pack: &Pack, path: &str) -> bool {
    let is_library = |(end, _)| pack.file(&format!("{}/init.lua", &path[..end])).is_some();
    pack.is_built_in()
        && (path.starts_with(on_demand::FOLDER) || path.match_indices('/').any(is_library))
}

/// The files that `require(name)` may mean: from the pack's root, then from the caller's `folder`.
fn candidates(name: &str, folder: Option<&str>) -> Vec<String> {
    if name.len() > limits::PACK_PATH_BYTES {
        return Vec::new();
    }
    let name = name.strip_suffix(".lua").unwrap_or(name);
    let name = if name.contains('/') { name.into() } else { name.replace('.', "/") };
    let root = Some("").filter(|_| !name.starts_with('.'));
    let stems = [root, folder].into_iter().flatten().filter_map(|base| join(base, &name));
    stems.flat_map(|stem| [format!("{stem}.lua"), format!("{stem}/init.lua")]).collect()
}

/// `None` if the path climbs out of the pack.
fn join(folder: &str, relative: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(relative.split('/')) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

fn module_name(path: &str) -> String {
    path.strip_suffix(".lua").unwrap_or(path).replace('/', ".")
}
