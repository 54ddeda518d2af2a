//! What a spell or an ability does as it resolves, and what it targets.

use mlua::{FromLua, Function, Lua, Table, Value};

use super::{Registry, text};
use crate::engine::{Filter, Handler, Modes, Quantity, Resolution, Slot, TargetRange, Whose};
use crate::model::{Keywords, Zone};
use crate::script::error::Origin;
use crate::script::fields::{Fields, Number, Word, Written, fail};

pub(in crate::script) const TARGET_FIELDS: &[&str] = &[
    "what",
    "graveyard",
    "noun",
    "count",
    "optional",
    "that_player",
    "each_opponent",
    "boon",
    "gives",
    "only",
    "pick",
    "players",
    "zone",
    "least",
    "mode",
    "apart",
    "one_each",
    "test",
];
pub(in crate::script) const ACTION_FIELDS: &[&str] = &["run", "text", "hints"];

/// What `resolve` holds: a function, or a word, which also describes itself.
struct Action {
    run: Function,
    text: String,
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

const TARGET_USAGE: &str = "write it as target = { what = { type = \"creature\" } }, \
                            with a filter, \"player\" or \"any\" for \"what\"";

impl FromLua for TargetRange {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let Value::Table(rule) = value else { return fail(TARGET_USAGE) };
        let fields = Fields::read_named(lua, &rule, "a target", TARGET_FIELDS)?;
        let players = match fields.get::<Value>("players")? {
            Some(Value::String(word)) if word == "any" => Some(None),
            _ => fields.get::<Whose>("players")?.map(Some),
        };
        let (objects, players) = match fields.get("what")? {
            Some(Value::String(word)) if word == "player" => (None, players.or(Some(None))),
            Some(Value::String(word)) if word == "any" => (Some(Filter::damageable()), Some(None)),
            Some(Value::Table(_)) => (fields.get::<Filter>("what")?, players),
            _ => return fail(TARGET_USAGE),
        };
        let usual =
            if fields.or_default("graveyard")? { Zone::Graveyard } else { Zone::Battlefield };
        Ok(Self {
            objects,
            players,
            zone: fields.get::<Word<Zone>>("zone")?.map_or(usual, |zone| zone.0),
        })
    }
}

/// A target's rule, with the fields that only policies read checked now, while its line is known.
struct Rule(Table, TargetRange);

impl FromLua for Rule {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let range = TargetRange::from_lua(value.clone(), lua)?;
        let rule = Table::from_lua(value, lua)?;
        let fields = Fields::read_named(lua, &rule, "a target", TARGET_FIELDS)?;
        fields.get::<Written<Keywords>>("gives")?;
        fields.get::<Function>("only")?;
        fields.get::<Function>("pick")?;
        Ok(Self(rule, range))
    }
}

impl Registry {
    /// Reads `resolve`, its targets, `hints` and `text`. Gives the table that policies see, and the text.
    pub(super) fn resolution(
        &self,
        lua: &Lua,
        body: &Table,
        fields: &Fields,
        origin: &Origin,
        extra: &[(&str, Value)],
    ) -> mlua::Result<(Resolution, Table, String)> {
        let action: Action = fields.required("resolve")?;
        let words = fields.get("text")?.unwrap_or(action.text);
        let hints = fields.get("hints")?.or(action.hints).map_or_else(|| lua.create_table(), Ok)?;
        let composed = ["slots", "modes"]
            .map(|name| fields.get::<Value>(name).map(|it| (name, it.unwrap_or(Value::Nil))));
        let composed = composed.into_iter().collect::<mlua::Result<Vec<_>>>()?;
        let filled =
            [extra, &composed, &[("hints", Value::Table(hints)), ("text", text(lua, &words)?)]]
                .concat();
        let declaration = self.frozen(lua, body, &filled)?;
        let lone_rule = fields.get::<Rule>("target")?;
        let run = match &lone_rule {
            Some(Rule(rule, _)) if rule.get("optional")? => {
                self.support.with_targets.call(action.run)?
            }
            _ => action.run,
        };
        let handler = self.callback(run.clone(), origin, Some(declaration.clone()));
        let mut slots = Vec::from_iter(
            lone_rule.map(|rule| self.slot(lua, rule, handler, origin)).transpose()?,
        );
        let composed_slots = fields.get::<Vec<Table>>("slots")?;
        for ability in composed_slots.iter().flatten() {
            let shown = self.callback(run.clone(), origin, Some(ability.clone()));
            slots.push(self.slot(lua, ability.get("target")?, shown, origin)?);
        }
        let modes = fields.get::<Table>("modes")?.map(|it| {
            let modes =
                Fields::read_named(lua, &it, "modes", &["count", "least", "most", "again"])?;
            let number = |name| {
                self.quantity(&modes, name, origin).map(|it| it.unwrap_or(Quantity::Fixed(1)))
            };
            mlua::Result::Ok(Modes {
                count: it.get("count")?,
                least: number("least")?,
                most: number("most")?,
                repeat: modes.or_default("again")?,
            })
        });
        let resolution = Resolution {
            run: handler,
            slots: slots.into(),
            modes: modes.transpose()?,
            surcharge: self.handler(fields, "surcharge", origin)?,
            is_composed: composed_slots.is_some(),
        };
        Ok((resolution, declaration, words))
    }

    fn slot(
        &self,
        lua: &Lua,
        Rule(rule, range): Rule,
        ability: Handler,
        origin: &Origin,
    ) -> mlua::Result<Slot> {
        let fields = Fields::read_named(lua, &rule, "a target", TARGET_FIELDS)?;
        let usually_least = Quantity::Fixed((!fields.or_default::<bool>("optional")?).into());
        Ok(Slot {
            range,
            test: self.handler(&fields, "test", origin)?,
            least: self.quantity(&fields, "least", origin)?.unwrap_or(usually_least),
            most: self.quantity(&fields, "count", origin)?.unwrap_or(Quantity::Fixed(1)),
            mode: fields.get::<Number>("mode")?.map(|mode| mode.count().saturating_sub(1) as usize),
            apart: fields.or_default("apart")?,
            one_each: fields.or_default("one_each")?,
            ability,
        })
    }
}
