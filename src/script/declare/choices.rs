//! The choices before a game, their values, and the rules that come with each.

use std::rc::Rc;

use mlua::{FromLua, Lua, Table};

use super::{Kind, Part, PartRef, Registry, add_rules, claim};
use crate::engine::{Condition, Rulebook};
use crate::limits;
use crate::model::Value;
use crate::names::did_you_mean;
use crate::protocol::{Alternative, Choice, Range};
use crate::script::ScriptError;
use crate::script::error::Origin;
use crate::script::fields::{Fields, Number, fail};

pub(in crate::script) const CHOICE_FIELDS: &[&str] = &["help", "default", "least", "most"];
pub(in crate::script) const VALUE_FIELDS: &[&str] = &["help", "of", "not_with"];

pub(super) struct ChoiceDeclaration {
    choice: Choice,
    origin: Origin,
    parts: Vec<Rc<Part>>,
}

pub(super) struct ChoiceValue {
    alternative: Alternative,
    /// The choice that it adds to, if it stands outside that choice's table.
    of: Option<String>,
    parts: Vec<Rc<Part>>,
}

impl FromLua for Value {
    fn from_lua(value: mlua::Value, lua: &Lua) -> mlua::Result<Self> {
        match value {
            mlua::Value::Boolean(flag) => Ok(Self::Flag(flag)),
            mlua::Value::String(text) if text.as_bytes().len() <= limits::SCRIPT_MESSAGE_BYTES => {
                Ok(Self::Text(text.to_string_lossy()))
            }
            mlua::Value::Integer(_) | mlua::Value::Number(_) => {
                Ok(Self::Number(Number::from_lua(value, lua)?.0.into()))
            }
            other => fail(format!(
                "expected true, false, a whole number or a short string, but got {}",
                other.type_name()
            )),
        }
    }
}

impl mlua::IntoLua for Value {
    fn into_lua(self, lua: &Lua) -> mlua::Result<mlua::Value> {
        match self {
            Self::Flag(flag) => flag.into_lua(lua),
            Self::Number(number) => number.into_lua(lua),
            Self::Text(text) => text.into_lua(lua),
        }
    }
}

/// The parts of a choice or value: rules, and if `with_values` its values.
fn rules(fields: &Fields, with_values: bool) -> mlua::Result<Vec<Rc<Part>>> {
    let parts = claim(&fields.items)?;
    let belongs = |part: &Rc<Part>| match &part.kind {
        Kind::Listener(listener) => listener.id.is_empty(),
        Kind::Policy(..) => true,
        Kind::Value(_) => with_values,
        Kind::Activated(_) | Kind::Static(_) | Kind::Way(_) | Kind::Line(..) => false,
    };
    if parts.iter().all(belongs) {
        Ok(parts)
    } else {
        fail("only on(...), instead(...) and policy(...) belong here")
    }
}

impl Registry {
    pub(super) fn choice(&self, lua: &Lua, key: &str, body: Table) -> mlua::Result<()> {
        self.declare_choice(lua, key, &body, false)
    }

    pub(super) fn option(&self, lua: &Lua, key: &str, body: Table) -> mlua::Result<()> {
        self.declare_choice(lua, key, &body, true)
    }

    fn declare_choice(
        &self,
        lua: &Lua,
        key: &str,
        body: &Table,
        optional: bool,
    ) -> mlua::Result<()> {
        let origin = self.handle.declare("option", key)?;
        let fields = Fields::read(lua, body, "a choice", CHOICE_FIELDS)?;
        let default = fields.required("default")?;
        let bound = |name, otherwise| {
            fields
                .get::<Number>(name)
                .map(|number| number.map_or(otherwise, |number| number.0).into())
        };
        let range = match default {
            Value::Flag(_) => Range::Flag,
            Value::Number(_) => {
                Range::Number { least: bound("least", 0)?, most: bound("most", limits::NUMBER)? }
            }
            Value::Text(_) => Range::OneOf(Vec::new()),
        };
        let parts = rules(&fields, matches!(range, Range::OneOf(_)))?;
        let choice =
            Choice { key: key.into(), optional, help: fields.required("help")?, default, range };
        let mut choices = self.choices.borrow_mut();
        let declaration = ChoiceDeclaration { choice, origin, parts };
        match choices.iter_mut().find(|earlier| earlier.choice.key == key) {
            Some(earlier) => *earlier = declaration,
            None => choices.push(declaration),
        }
        Ok(())
    }

    pub(super) fn value(&self, lua: &Lua, name: &str, body: Table) -> mlua::Result<PartRef> {
        let fields = Fields::read(lua, &body, "a value", VALUE_FIELDS)?;
        let of: Option<String> = fields.get("of")?;
        let origin = of.as_ref().map_or_else(
            || self.origin(),
            |key| self.handle.declare(&format!("{key} value"), name),
        )?;
        let alternative = Alternative {
            name: name.into(),
            help: fields.required("help")?,
            not_with: fields.or_default("not_with")?,
        };
        let value = ChoiceValue { alternative, of, parts: rules(&fields, false)? };
        Ok(self.part(Kind::Value(value), String::new(), origin, None))
    }
}

fn values(parts: &[Rc<Part>]) -> impl Iterator<Item = (&ChoiceValue, &Origin)> {
    parts.iter().filter_map(|part| {
        if let Kind::Value(value) = &part.kind { Some((value, &part.origin)) } else { None }
    })
}

/// Gives each choice its values, wherever they were declared, and puts their rules in the book.
pub(super) fn assemble(
    declared: Vec<ChoiceDeclaration>,
    loose: &[Rc<Part>],
    book: &mut Rulebook,
) -> Result<Vec<Choice>, ScriptError> {
    let keys = || {
        declared
            .iter()
            .map(|declaration| &declaration.choice)
            .filter(|choice| matches!(choice.range, Range::OneOf(_)))
            .map(|choice| &choice.key)
    };
    if let Some((value, origin)) =
        values(loose).find(|(value, _)| !keys().any(|key| value.of.as_ref() == Some(key)))
    {
        let hint = did_you_mean(value.of.as_deref().unwrap_or_default(), keys());
        let message = format!(
            "\"of\" must name the choice that \"{}\" is a value of.{hint}",
            value.alternative.name
        );
        return Err(ScriptError::new(Some(origin.clone()), message));
    }
    let mut choices = Vec::new();
    for ChoiceDeclaration { choice, origin, parts } in &declared {
        let mut choice = choice.clone();
        let when = |value| Condition { key: choice.key.clone(), value };
        add_rules(
            book,
            (choice.range == Range::Flag).then(|| when(Value::Flag(true))).as_ref(),
            parts,
        );
        if matches!(choice.range, Range::OneOf(_)) {
            let mut own: Vec<&ChoiceValue> = Vec::new();
            let added = values(loose).filter(|(value, _)| value.of.as_ref() == Some(&choice.key));
            for (value, _) in values(parts).chain(added) {
                own.retain(|earlier| earlier.alternative.name != value.alternative.name);
                own.push(value);
            }
            let is_default =
                |value: &&ChoiceValue| Some(&*value.alternative.name) == choice.default.as_text();
            if !own.iter().any(is_default) {
                return Err(ScriptError::new(
                    Some(origin.clone()),
                    format!("the default, \"{}\", is not one of its values", choice.default),
                ));
            }
            own.sort_by_key(|value| !is_default(value));
            for value in &own {
                add_rules(
                    book,
                    Some(&when(Value::Text(value.alternative.name.clone()))),
                    &value.parts,
                );
            }
            choice.range =
                Range::OneOf(own.iter().map(|value| value.alternative.clone()).collect());
        }
        choices.push(choice);
    }
    Ok(choices)
}
