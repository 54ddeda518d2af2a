//! Calling scripts under limits, and stopping them so that they cannot carry on.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use mlua::{FromLua, Lua, VmState, WeakLua};

use super::declarations::{Declaration, Declarations};
use super::loader::Loader;
use super::meter::Meter;
use crate::limits;
use crate::pack::BUILT_IN;
use crate::script::error::{Origin, ScriptError, TOO_DEEP};

/// The part of a [`super::Sandbox`] that Rust callbacks use. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Handle {
    lua: WeakLua,
    pub(super) state: Rc<State>,
}

#[derive(Default)]
pub(super) struct State {
    meter: Meter,
    /// How many times the usual fuel and time an outermost call gets.
    scale: Cell<u32>,
    depth: Cell<u32>,
    /// Why the present call must end. While this is set, every step of every script fails.
    halt: RefCell<Option<ScriptError>>,
    /// Where memory last grew in this call, since running out leaves no traceback.
    growth: RefCell<Option<Origin>>,
    declarations: RefCell<Declarations>,
    pub(super) loader: RefCell<Weak<Loader>>,
    /// The pack whose scripts are being loaded.
    pub(super) loading: RefCell<Option<String>>,
    /// Whether there are packs besides the built-in one. Only they run against the clock.
    pub(super) has_strangers: Cell<bool>,
    /// Whether the built-in pack is at work on what one of them gave it.
    serves_a_stranger: Cell<bool>,
}

impl Handle {
    pub(super) fn attach(lua: &Lua) -> Result<Self, ScriptError> {
        lua.set_memory_limit(limits::SCRIPT_MEMORY_BYTES)
            .map_err(|error| ScriptError::from_lua(&error, None))?;
        let state = Rc::new(State { scale: Cell::new(1), ..State::default() });
        let watched = Rc::clone(&state);
        lua.set_interrupt(move |lua| {
            if watched.meter.step() { watched.check(lua) } else { Ok(VmState::Continue) }
        });
        Ok(Self { lua: lua.weak(), state })
    }

    /// Runs `call`, which calls script functions, within the limits. It may be used again from a
    /// callback inside `call`; all such calls share the outermost one's fuel.
    #[inline]
    pub(crate) fn guarded<T>(
        &self,
        call: impl FnOnce() -> mlua::Result<T>,
    ) -> Result<T, ScriptError> {
        let state = &*self.state;
        let depth = state.depth.get();
        if depth == 0 {
            state.meter.refill(state.scale.get());
            state.growth.take();
        } else if depth >= limits::SCRIPT_NESTING {
            return Err(self.failure(Some(self.halt(TOO_DEEP))));
        }
        state.depth.set(depth + 1);
        let outcome = call();
        state.depth.set(depth);
        match outcome {
            Ok(value) if state.halt.borrow().is_none() => Ok(value),
            outcome => Err(self.failure(outcome.err())),
        }
    }

    /// As [`Self::guarded`], but at no cost in fuel to the calls that it is made from.
    pub(crate) fn guarded_apart<T>(
        &self,
        call: impl FnOnce() -> mlua::Result<T>,
    ) -> Result<T, ScriptError> {
        self.guarded(|| self.state.meter.refunding(call))
    }

    /// Spends fuel for work done in Rust. One unit is a loop step: about 200 instructions.
    #[inline]
    pub(crate) fn charge(&self, fuel: u64) -> mlua::Result<()> {
        if self.state.meter.burn(fuel) { Ok(()) } else { Err(self.halt(&too_many_steps())) }
    }

    /// Gives each later outermost call this many times the usual fuel and time.
    pub(crate) fn set_scale(&self, scale: u32) {
        self.state.scale.set(scale.max(1));
    }

    /// Sets whether the built-in pack runs against the clock too, as it works for another.
    pub(crate) fn set_serving_a_stranger(&self, is_serving: bool) {
        self.state.serves_a_stranger.set(is_serving);
    }

    /// Ends every script that is running, whatever `pcall` they are in. A callback returns this
    /// error, and each `guarded` call up to the outermost then fails.
    pub(crate) fn abort(&self) -> mlua::Error {
        self.state.halt_with(|| ScriptError::new(None, "the script was stopped"))
    }

    /// The line of pack code that is running, passing over the helpers that it called.
    pub(crate) fn origin(&self) -> Option<Origin> {
        self.state.origin(&self.lua.try_upgrade()?)
    }

    /// Records that the pack being loaded declares the `kind` of thing called `name`, and returns
    /// where. Fails if that pack already has, or if loading is over.
    pub(crate) fn declare(&self, kind: &str, name: &str) -> mlua::Result<Origin> {
        let origin = self.origin().filter(|_| self.state.loading.borrow().is_some());
        let origin = origin.ok_or_else(|| {
            mlua::Error::runtime(format!(
                "{kind} \"{name}\" is declared during play; move it to the top level of its file"
            ))
        })?;
        self.state.declarations.borrow_mut().add(kind, name, origin.clone())?;
        Ok(origin)
    }

    /// What a script of the built-in pack returns. It runs when it is first wanted.
    pub(crate) fn module<T: FromLua>(&self, path: &str) -> mlua::Result<T> {
        let loader = self.state.loader.borrow().upgrade();
        let (lua, loader) = self
            .lua
            .try_upgrade()
            .zip(loader)
            .ok_or_else(|| mlua::Error::runtime("no packs are loaded"))?;
        T::from_lua(loader.built_in(&lua, path)?, &lua)
    }

    /// Everything that the packs declared, in order.
    pub(crate) fn declarations(&self) -> Vec<Declaration> {
        self.state.declarations.borrow().all().to_vec()
    }

    pub(super) fn out_of_memory(&self) -> mlua::Error {
        let limit = limits::SCRIPT_MEMORY_BYTES >> 20;
        let message = format!(
            "the script used more than {limit} MiB of memory; look for something that keeps growing"
        );
        let origin = self.state.growth.take().or_else(|| self.origin());
        self.state.halt_with(|| ScriptError::new(origin, message))
    }

    fn halt(&self, message: &str) -> mlua::Error {
        self.state.halt_with(|| ScriptError::new(self.origin(), message))
    }

    /// Why a guarded call failed. The outermost also readies the machine for the next call.
    #[cold]
    fn failure(&self, error: Option<mlua::Error>) -> ScriptError {
        let state = &*self.state;
        if error.as_ref().is_some_and(is_out_of_memory) {
            self.out_of_memory();
        }
        let halt = state.halt.borrow().clone();
        if state.depth.get() == 0 {
            state.halt.take();
            state.meter.refill(state.scale.get());
            self.free_what_a_runaway_left();
        }
        halt.or_else(|| Some(ScriptError::from_lua(&error?, state.loading.borrow().as_deref())))
            .unwrap_or_else(|| ScriptError::new(None, "the script failed"))
    }

    /// Luau does not collect garbage to make room when it meets the limit.
    fn free_what_a_runaway_left(&self) {
        if let Some(lua) = self.lua.try_upgrade()
            && lua.used_memory() > limits::SCRIPT_MEMORY_BYTES / 8
            && let Err(error) = lua.gc_collect()
        {
            log::warn!("could not free the scripts' memory: {error}");
        }
    }
}

impl State {
    #[inline(never)]
    fn check(&self, lua: &Lua) -> mlua::Result<VmState> {
        let is_strangers_work =
            || self.serves_a_stranger.get() || frames(lua).any(|frame| frame.pack != BUILT_IN);
        let is_late = || self.has_strangers.get() && self.meter.is_late(is_strangers_work);
        let stop =
            |why: fn() -> String| Err(self.halt_with(|| ScriptError::new(self.origin(lua), why())));
        if !self.meter.buy_steps() {
            return stop(too_many_steps);
        }
        if is_late() {
            return stop(too_slow);
        }
        if self.meter.has_grown(lua.used_memory()) {
            self.growth.replace(self.origin(lua));
            // Luau collects at its own pace, and takes no notice of the limit.
            if self.meter.needs_sweeping(lua.used_memory()) {
                lua.gc_collect()?;
                self.meter.swept(lua.used_memory());
            }
        }
        Ok(VmState::Continue)
    }

    /// The first reason stands.
    #[cold]
    fn halt_with(&self, reason: impl FnOnce() -> ScriptError) -> mlua::Error {
        self.meter.drain();
        self.halt.borrow_mut().get_or_insert_with(reason).clone().into()
    }

    fn origin(&self, lua: &Lua) -> Option<Origin> {
        Origin::blame(frames(lua), self.loading.borrow().as_deref())
    }
}

fn too_many_steps() -> String {
    too_long(&format!("{} steps", limits::SCRIPT_FUEL))
}

fn too_slow() -> String {
    too_long(&format!("{} seconds", limits::SCRIPT_TIME.as_secs_f32()))
}

fn too_long(limit: &str) -> String {
    format!(
        "the script ran for too long, past the limit of {limit}; look for a loop that never ends"
    )
}

/// The lines of pack code that are running, innermost first.
pub(super) fn frames(lua: &Lua) -> impl Iterator<Item = Origin> {
    const DEEPEST_LOOK: usize = 64;
    let frame = |frame: &mlua::debug::Debug| {
        let line = frame.current_line()?.try_into().ok()?;
        Origin::in_chunk(frame.source().source?.strip_prefix('=')?, line)
    };
    (0..DEEPEST_LOOK).map_while(move |level| lua.inspect_stack(level, frame)).flatten()
}

pub(super) fn is_out_of_memory(error: &mlua::Error) -> bool {
    match error {
        mlua::Error::MemoryError(_) => true,
        // As Luau reports it once a message handler has run, and when the handler itself ran out.
        mlua::Error::RuntimeError(text) => {
            text.starts_with("not enough memory") || text == "error in error handling"
        }
        mlua::Error::CallbackError { cause, .. } => is_out_of_memory(cause),
        _ => false,
    }
}
