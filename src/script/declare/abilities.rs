//! Activated and static abilities, and what any spell or ability does as it resolves.

use std::rc::Rc;

use mlua::{FromLua, Function, Lua, Table, Value};

use super::{Kind, PartRef, Registry, text};
use crate::engine::{
    Activated, Activator, Filter, Handler, Quantity, Resolution, Static, Targeting, Timing,
};
use crate::mana::Cost;
use crate::model::{Keywords, Step};
use crate::script::error::Origin;
use crate::script::fields::{Fields, Number, Word, Written, fail, spelling};
use crate::script::shapes::ability_change;

pub(in crate::script) const ACTIVATED_FIELDS: &[&str] = &[
    "cost",
    "life",
    "tap",
    "also",
    "by",
    "during",
    "own_turn",
    "mana_ability",
    "allowed",
    "pay",
    "target",
    "resolve",
    "hints",
    "text",
];
pub(in crate::script) const STATIC_FIELDS: &[&str] = &[
    "affects",
    "when",
    "control",
    "types",
    "gain",
    "lose",
    "lose_abilities",
    "base_power",
    "base_toughness",
    "power",
    "toughness",
    "text",
];

pub(in crate::script) const TARGET_FIELDS: &[&str] = &[
    "what",
    "graveyard",
    "noun",
    "count",
    "optional",
    "that_player",
    "boon",
    "gives",
    "only",
    "pick",
];
pub(in crate::script) const ACTION_FIELDS: &[&str] = &["run", "text", "hints"];

/// What `resolve` holds: a function, or a word of the prelude, which also describes itself.
pub(super) struct Action {
    run: Function,
    pub text: String,
    hints: Option<Table>,
}

impl FromLua for Action {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match value {
            Value::Function(run) => Ok(Self { run, text: String::new(), hints: None }),
            Value::Table(table) => {
                let fields = Fields::read_named(lua, &table, "an action", ACTION_FIELDS)?;
                Ok(Self {
                    run: fields.required("run")?,
                    text: fields.or_default("text")?,
                    hints: fields.get("hints")?,
                })
            }
            other => fail(format!(
                "expected a function or an action such as pump(1, 1), but got {}",
                other.type_name()
            )),
        }
    }
}

/// The `targets` policy reads the rule in play, so it is checked now, while its line is known.
impl FromLua for Targeting {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        const USAGE: &str = "write it as target = { what = { type = \"creature\" } }, \
                             with a filter, \"player\" or \"any\" for \"what\"";
        let Value::Table(rule) = value else { return fail(USAGE) };
        let fields = Fields::read_named(lua, &rule, "a target", TARGET_FIELDS)?;
        match fields.get("what")? {
            Some(Value::String(word)) if word == "player" || word == "any" => {}
            Some(Value::Table(_)) => drop(fields.get::<Filter>("what")?),
            _ => return fail(USAGE),
        }
        fields.get::<Number>("count")?;
        fields.get::<Written<Keywords>>("gives")?;
        fields.get::<Function>("only")?;
        fields.get::<Function>("pick")?;
        Ok(if fields.or_default("optional")? { Self::Optional } else { Self::Required })
    }
}

impl FromLua for Timing {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match String::from_lua(value, lua)?.as_str() {
            "sorcery" => Ok(Self::Sorcery),
            step => Word::<Step>::parse(step).map(Self::During),
        }
    }
}

impl Registry {
    /// Reads `resolve`, `target`, `hints` and `text`. Gives the table that policies see, and the text.
    pub(super) fn resolution(
        &self,
        lua: &Lua,
        body: &Table,
        fields: &Fields,
        origin: &Origin,
        extra: &[(&str, Value)],
    ) -> mlua::Result<(Resolution, Table, String)> {
        let action: Action = fields.required("resolve")?;
        let targeting = fields.get("target")?.unwrap_or(Targeting::None);
        let words = fields.get("text")?.unwrap_or(action.text);
        let hints = fields.get("hints")?.or(action.hints).map_or_else(|| lua.create_table(), Ok)?;
        let filled =
            [extra, &[("hints", Value::Table(hints)), ("text", text(lua, &words)?)]].concat();
        let declaration = self.frozen(lua, body, &filled)?;
        let run = match targeting {
            Targeting::Optional => self.support.with_targets.call(action.run)?,
            _ => action.run,
        };
        let run = self.callback(run, origin, Some(declaration.clone()));
        Ok((Resolution { run, targeting }, declaration, words))
    }

    pub(super) fn handler(
        &self,
        fields: &Fields,
        name: &str,
        origin: &Origin,
    ) -> mlua::Result<Option<Handler>> {
        Ok(fields.get(name)?.map(|function| self.callback(function, origin, None)))
    }

    pub(super) fn activated(&self, lua: &Lua, id: &str, body: Table) -> mlua::Result<PartRef> {
        let origin = self.origin()?;
        let fields = Fields::read_named(lua, &body, "an activated ability", ACTIVATED_FIELDS)?;
        let cost = fields.or_default::<Written<Cost>>("cost")?.0;
        let by = fields.or_default::<Word<Activator>>("by")?.0;
        let timing = fields.or_default("during")?;
        let during = match timing {
            Timing::Instant => Value::Nil,
            Timing::Sorcery => text(lua, "sorcery")?,
            Timing::During(step) => text(lua, &spelling(step))?,
        };
        let extra = [
            ("id", text(lua, id)?),
            ("cost", text(lua, &cost.to_string())?),
            ("price", Value::Number(cost.mana_value().into())),
            ("by", text(lua, &spelling(by))?),
            ("during", during),
        ];
        let (resolution, declaration, words) =
            self.resolution(lua, &body, &fields, &origin, &extra)?;
        let ability = Activated {
            id: id.into(),
            text: if words.is_empty() { id.into() } else { words },
            cost,
            life: fields.or_default::<Number>("life")?.0.max(0),
            taps: fields.or_default("tap")?,
            also: fields.get("also")?,
            by,
            timing,
            own_turn: fields.or_default("own_turn")?,
            mana_ability: fields.or_default("mana_ability")?,
            allowed: self.handler(&fields, "allowed", &origin)?,
            pay: self.handler(&fields, "pay", &origin)?,
            resolution,
        };
        let line = ability.in_words();
        Ok(self.part(Kind::Activated(Rc::new(ability), declaration), line, origin))
    }

    pub(super) fn static_ability(
        &self,
        lua: &Lua,
        _id: &str,
        body: Table,
    ) -> mlua::Result<PartRef> {
        let origin = self.origin()?;
        let fields = Fields::read_named(lua, &body, "a static ability", STATIC_FIELDS)?;
        let quantity = |name| match fields.get::<Value>(name)? {
            Some(Value::Function(function)) => {
                mlua::Result::Ok(Some(Quantity::Computed(self.callback(function, &origin, None))))
            }
            _ => Ok(fields.get::<Number>(name)?.map(|number| Quantity::Fixed(number.0))),
        };
        let ability = Static {
            affects: fields.get("affects")?.unwrap_or(Filter { this: true, ..Filter::default() }),
            when: self.handler(&fields, "when", &origin)?,
            change: ability_change(&fields)?,
            control: fields.or_default("control")?,
            base_power: quantity("base_power")?,
            base_toughness: quantity("base_toughness")?,
            power: quantity("power")?,
            toughness: quantity("toughness")?,
        };
        Ok(self.part(Kind::Static(Rc::new(ability)), fields.or_default("text")?, origin))
    }
}
