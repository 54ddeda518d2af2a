//! Values that cannot change, and so need to cross between Rust and Lua only once.

use std::cell::RefCell;
use std::ffi::c_void;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLua, IntoLua, Lua, LuaString, Table, Value};
use rustc_hash::FxHashMap;

use super::proxies::Proxies;
use crate::engine::Filter;
use crate::model::{SeatId, Settings};

/// The most of one kind that are kept. It is more than one game uses.
const KEPT: usize = 1_024;

#[derive(Default)]
pub(super) struct Remembered {
    names: RefCell<FxHashMap<Box<str>, LuaString>>,
    /// By the address of a read-only table, which is held so that no other can take its place.
    filters: RefCell<FxHashMap<*const c_void, (Table, Rc<Filter>)>>,
    /// The rules that each seat was last seen with, and the same as a table.
    rules: RefCell<FxHashMap<SeatId, (Arc<Settings>, Table)>>,
}

impl Remembered {
    fn name(&self, lua: &Lua, name: &str) -> mlua::Result<LuaString> {
        if let Some(known) = self.names.borrow().get(name) {
            return Ok(known.clone());
        }
        let made = lua.create_string(name)?;
        keep(&self.names, name.into(), made.clone());
        Ok(made)
    }

    fn filter(&self, lua: &Lua, table: Table) -> mlua::Result<Rc<Filter>> {
        if let Some((_, known)) = self.filters.borrow().get(&table.to_pointer()) {
            return Ok(known.clone());
        }
        let filter = Rc::new(Filter::from_lua(Value::Table(table.clone()), lua)?);
        keep(&self.filters, table.to_pointer(), (table, filter.clone()));
        Ok(filter)
    }

    fn rules(&self, lua: &Lua, Rules(seat, settings): Rules) -> mlua::Result<Table> {
        if let Some((known, table)) = self.rules.borrow().get(&seat)
            && Arc::ptr_eq(known, &settings)
        {
            return Ok(table.clone());
        }
        let entries = settings.iter().map(|(key, value)| (key.as_str(), value.clone()));
        let table = lua.create_table_from(entries)?;
        table.set_readonly(true);
        keep(&self.rules, seat, (settings, table.clone()));
        Ok(table)
    }
}

fn keep<K: Eq + std::hash::Hash, V>(kept: &RefCell<FxHashMap<K, V>>, key: K, value: V) {
    let mut kept = kept.borrow_mut();
    if kept.len() >= KEPT {
        kept.clear();
    }
    kept.insert(key, value);
}

/// A short text that scripts are given again and again.
pub(super) struct Name<T>(pub T);

impl<T: AsRef<str>> IntoLua for Name<T> {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        Proxies::with(|proxies| proxies.remembered.name(lua, self.0.as_ref())).map(Value::String)
    }
}

/// A filter that a script passes in play. One that its file declared is read only once.
pub(super) struct Query(pub Rc<Filter>);

impl FromLua for Query {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match value {
            Value::Table(table) if table.is_readonly() => {
                Proxies::with(|proxies| proxies.remembered.filter(lua, table))
            }
            other => Filter::from_lua(other, lua).map(Rc::new),
        }
        .map(Self)
    }
}

/// A seat's choices, as a read-only table.
pub(super) struct Rules(pub SeatId, pub Arc<Settings>);

impl IntoLua for Rules {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        Proxies::with(|proxies| proxies.remembered.rules(lua, self)).map(Value::Table)
    }
}
