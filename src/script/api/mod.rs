//! The game as scripts see it in play. `types/` describes it for modders.
//!
//! A script holds no facts, only proxies: tables that stand for an object, a player or the game,
//! and read the engine each time that a field is asked for. They are never out of date.

mod casting;
mod class;
mod combat;
mod event;
mod game;
mod object;
mod permanents;
mod player;
mod proxies;
mod remembered;
mod resources;
#[cfg(test)]
pub(super) mod surface;
mod table;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{IntoLua, Lua, Table, Value};

use self::class::Methods;
pub(super) use self::proxies::Targets;
use self::proxies::{Build, Game, Proxies};
use super::declare::Numbered;
use super::fields::{Word, fail, spelling};
use super::sandbox::{Handle, Sandbox};
use crate::engine::{Engine, Flow, Halt, refuse};
use crate::protocol::Fault;

scoped_tls_hkt::scoped_thread_local!(static mut ENGINE: Engine);

/// The fuel for one call into the engine.
const CALL_FUEL: u64 = 10;

fn with_engine<T>(work: impl FnOnce(&mut Engine) -> T) -> mlua::Result<T> {
    if ENGINE.is_set() {
        Ok(ENGINE.with(work))
    } else {
        fail("the game cannot be reached from here")
    }
}

/// How much a function asks of the engine.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effort {
    /// It reads one thing.
    Glance,
    /// It goes through the battlefield.
    Search,
    /// It changes the game.
    Act,
}

/// The API, as the host holds it.
pub(super) struct Api {
    pub bridge: Rc<Bridge>,
    proxies: Proxies,
}

/// What the API's functions share.
pub(super) struct Bridge {
    handle: Handle,
    game: Table,
    build: Build,
    numbered: Rc<Numbered>,
    /// Why the engine stopped the script. It is kept here, where `pcall` cannot swallow it.
    halt: RefCell<Option<Halt>>,
}

impl Api {
    pub fn install(sandbox: &Sandbox, numbered: Rc<Numbered>) -> mlua::Result<Self> {
        let lua = sandbox.lua();
        let bridge = Rc::new(Bridge {
            handle: sandbox.handle(),
            game: lua.create_table()?,
            build: Build::load(sandbox)?,
            numbered,
            halt: RefCell::default(),
        });
        let game = Methods::<Game>::new(lua, &bridge, bridge.game.clone())?;
        for bind in [
            game::bind,
            permanents::bind,
            resources::bind,
            casting::bind,
            combat::bind,
            table::bind,
        ] {
            bind(&game)?;
        }
        let objects = Methods::new(lua, &bridge, lua.create_table()?)?;
        object::bind(&objects)?;
        let players = Methods::new(lua, &bridge, lua.create_table()?)?;
        player::bind(&players)?;
        casting::bind_player(&players)?;
        let prototypes = [objects.finish()?, players.finish()?];
        let proxies = Proxies::new(game.finish()?, prototypes, &bridge.build)?;
        Ok(Self { bridge, proxies })
    }

    /// Lends the engine to the scripts that `run` calls.
    pub fn playing<T>(&self, engine: &mut Engine, run: impl FnOnce() -> T) -> T {
        ENGINE.set(engine, || self.proxies.lend(run))
    }
}

impl Bridge {
    pub fn game(&self) -> &Table {
        &self.game
    }

    pub fn take_halt(&self) -> Option<Halt> {
        self.halt.take()
    }

    /// The card that a line of a file most likely belongs to.
    pub fn card_near(&self, pack: &str, file: &str, line: u32) -> Option<Arc<str>> {
        let cards = self.numbered.cards.borrow();
        let declared = cards.iter().filter_map(|card| card.declared.as_ref());
        let in_file = declared.filter(|(origin, _)| origin.pack == pack && origin.file == file);
        let nearest = in_file
            .min_by_key(|(origin, name)| (origin.line > line, origin.line.abs_diff(line), name));
        nearest.map(|(_, name)| name.clone())
    }

    #[inline]
    fn run<T>(&self, effort: Effort, work: impl FnOnce(&mut Engine) -> Flow<T>) -> mlua::Result<T> {
        let (outcome, permanents) = with_engine(|engine| {
            let outcome = if effort == Effort::Act && engine.is_deriving() {
                refuse("a static ability may read the game, but not change it")
            } else {
                engine.refresh().and_then(|()| work(engine))
            };
            (outcome, engine.state.battlefield.len() as u64)
        })?;
        let value = outcome.map_err(|halt| self.stop(halt))?;
        self.handle.charge(match effort {
            Effort::Glance => CALL_FUEL,
            Effort::Search => CALL_FUEL + permanents / 2,
            Effort::Act => 10 * CALL_FUEL + 2 * permanents,
        })?;
        Ok(value)
    }

    /// An illegal move is the script's own error. Anything else ends every script that is running.
    #[cold]
    fn stop(&self, halt: Halt) -> mlua::Error {
        match halt {
            Halt::Fault(fault) if matches!(*fault, Fault::Refused(_) | Fault::Limit(_)) => {
                mlua::Error::runtime(fault)
            }
            halt => {
                self.halt.replace(Some(halt));
                self.handle.abort()
            }
        }
    }
}

impl<T: Into<&'static str>> IntoLua for Word<T> {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        spelling(self.0).into_lua(lua)
    }
}
