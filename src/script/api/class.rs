//! Giving a kind of proxy its fields and methods.

use std::marker::PhantomData;
use std::rc::Rc;

use mlua::{FromLua, FromLuaMulti, Function, IntoLua, IntoLuaMulti, Lua, LuaString, Table, Value};

use super::proxies::{Game, Prototype, unpacked};
use super::{Bridge, Effort, refuse, with_engine};
use crate::engine::{Engine, Flow};
use crate::model::{Object, ObjectId, Seat, SeatId, State, Target};
use crate::names::did_you_mean;
use crate::script::fields::fail;

/// What a proxy stands for.
pub(super) trait Subject: FromLua + Copy + 'static {
    /// As in `an object has no "colour"`.
    const WHAT: &str;
    const HAS_ID: bool = true;

    fn find(state: &State, id: u32) -> Option<Self>;
}

impl Subject for Game {
    const WHAT: &str = "the game";
    const HAS_ID: bool = false;

    fn find(_: &State, _: u32) -> Option<Self> {
        Some(Self)
    }
}

impl Subject for ObjectId {
    const WHAT: &str = "an object";

    fn find(state: &State, id: u32) -> Option<Self> {
        state.object(Self(id)).map(|_| Self(id))
    }
}

impl Subject for SeatId {
    const WHAT: &str = "a player";

    fn find(state: &State, id: u32) -> Option<Self> {
        u8::try_from(id).ok().map(Self).filter(|&seat| state.seat(seat).is_some())
    }
}

/// The fields and methods of one kind of proxy, as they are being added.
pub(super) struct Methods<'a, S> {
    lua: &'a Lua,
    pub bridge: &'a Rc<Bridge>,
    methods: Table,
    /// For each field, a function from an id to its value.
    readers: Table,
    subject: PhantomData<S>,
}

impl<'a, S: Subject> Methods<'a, S> {
    pub fn new(lua: &'a Lua, bridge: &'a Rc<Bridge>, methods: Table) -> mlua::Result<Self> {
        Ok(Self { lua, bridge, methods, readers: lua.create_table()?, subject: PhantomData })
    }

    pub fn add<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        effort: Effort,
        method: impl Fn(&mut Engine, S, A) -> Flow<R> + 'static,
    ) -> mlua::Result<()> {
        let bridge = self.bridge.clone();
        let function = move |_: &Lua, (subject, args): (S, A)| {
            bridge.run(effort, |engine| method(engine, subject, args))
        };
        self.methods.raw_set(name, self.lua.create_function(function)?)
    }

    /// Adds a method that does `first` and looks ahead. It lets go of the engine while its `judge`
    /// reads the game.
    pub fn foresight<A: FromLuaMulti>(
        &self,
        name: &str,
        first: impl Fn(&mut Engine, A) -> Flow + 'static,
    ) -> mlua::Result<()> {
        let bridge = self.bridge.clone();
        let function = move |_: &Lua, (_, judge, args): (S, Function, A)| {
            let present = bridge.run(Effort::Act, Engine::leave_present)?;
            let play = |engine: &mut Engine| engine.play_ahead(|engine| first(engine, args));
            let verdict = (bridge.run(Effort::Act, play))
                .and_then(|countered| countered.map_or(Ok(Value::Nil), |it| judge.call(it)));
            with_engine(|engine| engine.return_to(present))?;
            verdict
        };
        self.methods.raw_set(name, self.lua.create_function(function)?)
    }

    /// Adds a method that returns a list of objects.
    pub fn search<A: FromLuaMulti>(
        &self,
        name: &str,
        method: impl Fn(&Engine, S, A) -> Vec<ObjectId> + 'static,
    ) -> mlua::Result<()> {
        let bridge = self.bridge.clone();
        let function = move |_: &Lua, (subject, args): (S, A)| {
            let found = bridge.run(Effort::Search, |engine| Ok(method(engine, subject, args)))?;
            unpacked(found)
        };
        self.methods.raw_set(name, self.listing(self.lua.create_function(function)?)?)
    }

    /// Adds a method whose values `shape`, a function of `proxies.lua`, makes into a table.
    pub fn shaped<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        shape: &Function,
        method: impl Fn(&mut Engine, S, A) -> Flow<R> + 'static,
    ) -> mlua::Result<()> {
        self.add(name, Effort::Search, method)?;
        self.methods.raw_set(name, shape.call::<Function>(self.methods.raw_get::<Function>(name)?)?)
    }

    /// Adds a field that the state holds.
    pub fn field<R: IntoLua>(
        &self,
        name: &str,
        read: impl Fn(&State, S) -> R + 'static,
    ) -> mlua::Result<()> {
        self.worked_out(name, move |engine, subject| Ok(read(&engine.state, subject)))
    }

    /// Adds a field that scripts may have a say in.
    pub fn worked_out<R: IntoLua>(
        &self,
        name: &str,
        read: impl Fn(&mut Engine, S) -> Flow<R> + 'static,
    ) -> mlua::Result<()> {
        let bridge = self.bridge.clone();
        let function = move |_: &Lua, id: u32| {
            bridge.run(Effort::Glance, |engine| read(engine, find(&engine.state, id)?))
        };
        self.readers.raw_set(name, self.lua.create_function(function)?)
    }

    /// Adds a field that is a list of objects or players.
    pub fn list<T: Into<Target>>(
        &self,
        name: &str,
        effort: Effort,
        read: impl Fn(&State, S) -> Vec<T> + 'static,
    ) -> mlua::Result<()> {
        let bridge = self.bridge.clone();
        let function = move |_: &Lua, id: u32| {
            let read = |engine: &mut Engine| Ok(read(&engine.state, find(&engine.state, id)?));
            unpacked(bridge.run(effort, read)?)
        };
        self.readers.raw_set(name, self.listing(self.lua.create_function(function)?)?)
    }

    /// Adds a field that is a list of objects, which the engine works out.
    pub fn searched(
        &self,
        name: &str,
        read: impl Fn(&Engine, S) -> Vec<ObjectId> + 'static,
    ) -> mlua::Result<()> {
        let bridge = self.bridge.clone();
        let function = move |_: &Lua, id: u32| {
            unpacked(
                bridge.run(Effort::Search, |engine| Ok(read(engine, find(&engine.state, id)?)))?,
            )
        };
        self.readers.raw_set(name, self.listing(self.lua.create_function(function)?)?)
    }

    pub fn finish(self) -> mlua::Result<Prototype> {
        let (fields, methods) = (names(&self.readers)?, names(&self.methods)?);
        let known = [fields.clone(), methods].concat();
        let unknown = self.lua.create_function(move |_, key: LuaString| {
            let key = key.to_string_lossy();
            fail::<()>(format!("{} has no \"{key}\".{}", S::WHAT, did_you_mean(&key, &known)))
        })?;
        let metatable = self.bridge.build.metatable.call((self.readers, unknown, S::HAS_ID))?;
        Ok(Prototype {
            methods: self.methods,
            metatable,
            #[cfg(test)]
            fields,
        })
    }

    fn listing(&self, function: Function) -> mlua::Result<Function> {
        self.bridge.build.listing.call(function)
    }
}

/// A script may have hidden a proxy from an earlier game.
fn find<S: Subject>(state: &State, id: u32) -> Flow<S> {
    S::find(state, id).map_or_else(|| refuse(format!("this is {} of another game", S::WHAT)), Ok)
}

fn names(table: &Table) -> mlua::Result<Vec<String>> {
    let names = table.pairs::<String, Value>().map(|pair| Ok(pair?.0));
    let mut names = names.collect::<mlua::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

impl Methods<'_, ObjectId> {
    pub fn of_object<R: IntoLua>(
        &self,
        name: &str,
        read: impl Fn(&Object) -> R + 'static,
    ) -> mlua::Result<()> {
        self.field(name, move |state, id| read(&state[id]))
    }
}

impl Methods<'_, SeatId> {
    pub fn of_seat<R: IntoLua>(
        &self,
        name: &str,
        read: impl Fn(&Seat) -> R + 'static,
    ) -> mlua::Result<()> {
        self.field(name, move |state, id| read(&state[id]))
    }
}

impl Methods<'_, Game> {
    /// Adds a method of the game that changes it.
    pub fn action<A: FromLuaMulti, R: IntoLuaMulti>(
        &self,
        name: &str,
        act: impl Fn(&mut Engine, A) -> Flow<R> + 'static,
    ) -> mlua::Result<()> {
        self.add(name, Effort::Act, move |engine, Game, args| act(engine, args))
    }

    /// The same, for one that cannot fail and returns nothing.
    pub fn deed<A: FromLuaMulti>(
        &self,
        name: &str,
        act: impl Fn(&mut Engine, A) + 'static,
    ) -> mlua::Result<()> {
        self.action(name, move |engine, args| {
            act(engine, args);
            Ok(())
        })
    }
}
