//! Ids as Lua values. One id is always the same table, so scripts can compare them and use them as keys.

use std::cell::RefCell;
use std::ffi::c_void;

use mlua::{FromLua, Function, IntoLua, Lua, Table, Value, Variadic};
use rustc_hash::FxHashMap;

use super::remembered::Remembered;
use super::with_engine;
use crate::model::{ObjectId, SeatId, Target};
use crate::script::fields::fail;
use crate::script::sandbox::Sandbox;

scoped_tls_hkt::scoped_thread_local!(static PROXIES: Proxies);

/// The functions in `proxies.lua`.
pub(super) struct Build {
    pub metatable: Function,
    proxy: Function,
    pub listing: Function,
    pub spells: Function,
    pub event: Function,
    pub tell: Function,
    pub usage: Function,
}

impl Build {
    pub fn load(sandbox: &Sandbox) -> mlua::Result<Self> {
        let build: Table = sandbox.run_host_chunk("proxies", include_str!("proxies.lua"), ())?;
        Ok(Self {
            metatable: build.get("metatable")?,
            proxy: build.get("proxy")?,
            listing: build.get("listing")?,
            spells: build.get("spells")?,
            event: build.get("event")?,
            tell: build.get("tell")?,
            usage: build.get("usage")?,
        })
    }
}

/// What all proxies of a kind share.
pub(super) struct Prototype {
    pub methods: Table,
    pub metatable: Table,
    #[cfg(test)]
    pub fields: Vec<String>,
}

pub(super) struct Proxies {
    pub game: Prototype,
    /// For objects, then for players.
    pub prototypes: [Prototype; 2],
    /// Likewise, by id.
    made: [RefCell<Vec<Option<Table>>>; 2],
    make: Function,
    meanings: RefCell<FxHashMap<*const c_void, Target>>,
    pub remembered: Remembered,
}

impl Proxies {
    /// The game is its own table of methods, since there is only one.
    pub fn new(game: Prototype, prototypes: [Prototype; 2], build: &Build) -> mlua::Result<Self> {
        game.methods.set_metatable(Some(game.metatable.clone()))?;
        game.methods.set_readonly(true);
        let (made, meanings, remembered) = Default::default();
        Ok(Self { game, prototypes, made, make: build.proxy.clone(), meanings, remembered })
    }

    /// Lends them to the conversions that `run` makes. Lua's own store costs a lookup for each.
    pub fn lend<T>(&self, run: impl FnOnce() -> T) -> T {
        PROXIES.set(self, run)
    }

    #[inline]
    pub fn with<T>(work: impl FnOnce(&Self) -> mlua::Result<T>) -> mlua::Result<T> {
        if PROXIES.is_set() {
            PROXIES.with(work)
        } else {
            fail("there is no game while scripts load")
        }
    }

    #[inline]
    fn get(&self, target: Target) -> mlua::Result<Table> {
        let (kind, id) = place(target);
        if let Some(Some(proxy)) = self.made[kind].borrow().get(id) {
            return Ok(proxy.clone());
        }
        self.make(target)
    }

    #[cold]
    fn make(&self, target: Target) -> mlua::Result<Table> {
        let (kind, id) = place(target);
        let Prototype { methods, metatable, .. } = &self.prototypes[kind];
        let proxy: Table = self.make.call((methods, metatable, id, target.seat().is_some()))?;
        self.meanings.borrow_mut().insert(proxy.to_pointer(), target);
        let mut made = self.made[kind].borrow_mut();
        if made.len() <= id {
            made.resize(id + 1, None);
        }
        made[id] = Some(proxy.clone());
        Ok(proxy)
    }
}

fn place(target: Target) -> (usize, usize) {
    match target {
        Target::Object(id) => (0, id.index()),
        Target::Seat(seat) => (1, seat.index()),
    }
}

/// The proxies of a list, one by one, for `build.listing` to gather.
pub(super) fn unpacked(ids: Vec<impl Into<Target>>) -> mlua::Result<Variadic<Table>> {
    Proxies::with(|proxies| {
        let mut all = Variadic::with_capacity(ids.len());
        for id in ids {
            all.push(proxies.get(id.into())?);
        }
        Ok(all)
    })
}

/// What a value stands for, if it is a proxy of something in this game.
fn meaning(value: &Value) -> mlua::Result<Option<Target>> {
    let Value::Table(table) = value else { return Ok(None) };
    let known =
        Proxies::with(|proxies| Ok(proxies.meanings.borrow().get(&table.to_pointer()).copied()));
    let Some(target) = known? else { return Ok(None) };
    with_engine(|engine| match target {
        Target::Object(id) => engine.state.object(id).map(|_| target),
        Target::Seat(seat) => engine.state.seat(seat).map(|_| target),
    })
}

#[cold]
fn mismatch<T>(wanted: &str, value: &Value) -> mlua::Result<T> {
    let got = match meaning(value)? {
        Some(Target::Object(_)) => "an object",
        Some(Target::Seat(_)) => "a player",
        None => value.type_name(),
    };
    fail(format!("expected {wanted}, but got {got}"))
}

impl IntoLua for Target {
    fn into_lua(self, _: &Lua) -> mlua::Result<Value> {
        Proxies::with(|proxies| proxies.get(self)).map(Value::Table)
    }
}

#[doc(hidden)]
impl IntoLua for ObjectId {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        Target::Object(self).into_lua(lua)
    }
}

#[doc(hidden)]
impl IntoLua for SeatId {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        Target::Seat(self).into_lua(lua)
    }
}

impl FromLua for Target {
    fn from_lua(value: Value, _: &Lua) -> mlua::Result<Self> {
        meaning(&value)?.map_or_else(|| mismatch("an object or a player", &value), Ok)
    }
}

#[doc(hidden)]
impl FromLua for ObjectId {
    fn from_lua(value: Value, _: &Lua) -> mlua::Result<Self> {
        meaning(&value)?.and_then(Target::object).map_or_else(|| mismatch("an object", &value), Ok)
    }
}

#[doc(hidden)]
impl FromLua for SeatId {
    fn from_lua(value: Value, _: &Lua) -> mlua::Result<Self> {
        meaning(&value)?.and_then(Target::seat).map_or_else(|| mismatch("a player", &value), Ok)
    }
}

/// The game, as the first argument of its methods.
#[derive(Clone, Copy)]
pub(super) struct Game;

impl FromLua for Game {
    fn from_lua(value: Value, _: &Lua) -> mlua::Result<Self> {
        if value.to_pointer() == Proxies::with(|proxies| Ok(proxies.game.methods.to_pointer()))? {
            Ok(Self)
        } else {
            fail("call it with a colon, as in game:destroy(this)")
        }
    }
}

/// One, a list of them, or with `nil` none.
pub(in crate::script) struct Several<T>(pub Vec<T>);

pub(super) type Objects = Several<ObjectId>;
pub(in crate::script) type Targets = Several<Target>;

impl<T: FromLua> FromLua for Several<T> {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match &value {
            Value::Nil => Ok(Self(Vec::new())),
            Value::Table(list) if meaning(&value)?.is_none() => {
                list.sequence_values().collect::<mlua::Result<_>>().map(Self)
            }
            _ => Ok(Self(vec![T::from_lua(value, lua)?])),
        }
    }
}
