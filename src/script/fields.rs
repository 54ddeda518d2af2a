//! Reads the tables that scripts pass in, and refuses a misspelt key or word with the nearest right one.

use bitflags::Flags;
use mlua::{FromLua, Lua, Table, Value};
use strum::IntoEnumIterator;

use crate::mana::Cost;
use crate::model::{Colors, Keywords, Types, bounded};
use crate::names::{did_you_mean, fold};

pub(super) fn fail<T>(message: impl std::fmt::Display) -> mlua::Result<T> {
    Err(mlua::Error::runtime(message))
}

/// The named entries of a table, and the unnamed ones in order.
pub(super) struct Fields<'a> {
    lua: &'a Lua,
    named: Vec<(&'static str, Value)>,
    overrides: Option<Table>,
    pub items: Vec<Value>,
}

impl<'a> Fields<'a> {
    /// `what` says what the table describes, as in `a card`.
    pub fn read(
        lua: &'a Lua,
        table: &Table,
        what: &str,
        known: &[&'static str],
    ) -> mlua::Result<Self> {
        let (mut named, mut items) = (Vec::new(), Vec::new());
        table.for_each(|key: Value, value: Value| {
            match &key {
                Value::String(key) => match find(known, key) {
                    Some(name) => named.push((*name, value)),
                    None => {
                        let key = key.to_string_lossy();
                        let hint = did_you_mean(&key, known);
                        return fail(format!(
                            "{what} has no field \"{key}\".{hint} Its fields are: {}",
                            known.join(", ")
                        ));
                    }
                },
                _ => items.push((i64::from_lua(key, lua)?, value)),
            }
            Ok(())
        })?;
        items.sort_by_key(|(place, _)| *place);
        Ok(Self {
            lua,
            named,
            overrides: None,
            items: items.into_iter().map(|(_, item)| item).collect(),
        })
    }

    /// The same, for a table in which every entry has a name.
    pub fn read_named(
        lua: &'a Lua,
        table: &Table,
        what: &str,
        known: &[&'static str],
    ) -> mlua::Result<Self> {
        let fields = Self::read(lua, table, what, known)?;
        if !fields.items.is_empty() {
            return fail(format!(
                "each entry of {what} needs a name, one of: {}",
                known.join(", ")
            ));
        }
        Ok(fields)
    }

    /// The fields that `table` has take the place of those that were read.
    pub fn overridden_by(self, table: Option<Table>) -> Self {
        Self { overrides: table, ..self }
    }

    pub fn get<T: FromLua>(&self, name: &str) -> mlua::Result<Option<T>> {
        let over = self
            .overrides
            .as_ref()
            .map(|table| table.raw_get::<Option<Value>>(name))
            .transpose()?;
        let own =
            || self.named.iter().find(|(key, _)| *key == name).map(|(_, value)| value.clone());
        let Some(value) = over.flatten().or_else(own) else { return Ok(None) };
        T::from_lua(value, self.lua).map(Some).or_else(|error| match error {
            mlua::Error::RuntimeError(why) => fail(format!("in \"{name}\": {why}")),
            mlua::Error::FromLuaConversionError { from, to, .. } => {
                let wanted = to.rsplit("::").next().unwrap_or(&to).to_lowercase();
                fail(format!("\"{name}\" should be a {wanted}, not a {from}"))
            }
            other => Err(other),
        })
    }

    pub fn or_default<T: FromLua + Default>(&self, name: &str) -> mlua::Result<T> {
        Ok(self.get(name)?.unwrap_or_default())
    }

    pub fn required<T: FromLua>(&self, name: &str) -> mlua::Result<T> {
        self.get(name)?.map_or_else(|| fail(format!("the field \"{name}\" is missing")), Ok)
    }
}

fn find<'a>(known: &'a [&'static str], key: &mlua::LuaString) -> Option<&'a &'static str> {
    let key = key.as_bytes();
    known.iter().find(|name| *key == *name.as_bytes())
}

/// A number, rounded down and kept within the limit on numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Number(pub i32);

impl Number {
    /// As an amount that cannot be negative.
    pub fn count(self) -> u32 {
        self.0.max(0).unsigned_abs()
    }
}

impl FromLua for Number {
    fn from_lua(value: Value, _: &Lua) -> mlua::Result<Self> {
        match value {
            Value::Integer(number) => Ok(Self(bounded(number))),
            Value::Number(number) if !number.is_nan() => Ok(Self(bounded(number.floor() as i64))),
            other => fail(format!("expected a number, but got {}", other.type_name())),
        }
    }
}

/// One of an enum's names. Scripts write them with spaces, as in `declare attackers`.
#[derive(Clone, Copy, Default)]
pub(super) struct Word<T>(pub T);

pub(super) fn spelling(name: impl Into<&'static str>) -> String {
    spelling_of(name.into())
}

pub(super) fn spelling_of(name: &str) -> String {
    name.replace('-', " ")
}

impl<T: IntoEnumIterator + std::str::FromStr + Into<&'static str>> Word<T> {
    pub fn parse(word: &str) -> mlua::Result<T> {
        word.parse().or_else(|_| fold(word).replace([' ', '_'], "-").parse()).or_else(|_| {
            let known: Vec<_> = T::iter().map(spelling).collect();
            fail(format!(
                "\"{word}\" is not known here.{} Use one of: {}",
                did_you_mean(word, &known),
                known.join(", ")
            ))
        })
    }
}

impl<T: IntoEnumIterator + std::str::FromStr + Into<&'static str>> FromLua for Word<T> {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        Self::parse(&mlua::LuaString::from_lua(value, lua)?.to_str()?).map(Self)
    }
}

/// One string, or a list of them.
fn strings(value: Value, lua: &Lua) -> mlua::Result<Vec<String>> {
    if value.is_table() {
        Vec::from_lua(value, lua)
    } else {
        Ok(vec![String::from_lua(value, lua)?])
    }
}

/// Something that scripts write as text.
#[derive(Clone, Copy, Default)]
pub(super) struct Written<T>(pub T);

impl FromLua for Written<Cost> {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match value {
            Value::Integer(_) | Value::Number(_) => {
                Ok(Self(Cost::generic(Number::from_lua(value, lua)?.count())))
            }
            _ => String::from_lua(value, lua)?.parse().map(Self).or_else(fail),
        }
    }
}

impl FromLua for Written<Keywords> {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let mut keywords = Keywords::default();
        for word in strings(value, lua)?.iter().flat_map(|words| words.split(',')) {
            keywords.add_word(word.trim()).or_else(fail)?;
        }
        Ok(Self(keywords))
    }
}

fn flags<F: Flags + FromIterator<F>>(
    value: Value,
    lua: &Lua,
    named: fn(&str) -> Option<F>,
    what: &str,
) -> mlua::Result<F> {
    let unknown = |word| {
        let hint = did_you_mean(word, F::FLAGS.iter().map(|flag| flag.name().to_lowercase()));
        fail(format!("\"{word}\" is not a {what}.{hint}"))
    };
    let words = strings(value, lua)?;
    words
        .iter()
        .flat_map(|words| words.split_whitespace())
        .map(|word| named(word).map_or_else(|| unknown(word), Ok))
        .collect()
}

impl FromLua for Written<Types> {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        flags(value, lua, Types::named, "card type (a word such as Elf is a subtype)").map(Self)
    }
}

impl FromLua for Written<Colors> {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        flags(value, lua, Colors::named, "colour").map(Self)
    }
}
