//! Costs other than mana, and the mana that an ability adds.

use mlua::{FromLua, Function, Lua, Table, Value};

use super::Registry;
use crate::engine::{CardCost, CostPart, Filter, Purpose, Quantity, Yield, Yields};
use crate::mana::Mana;
use crate::model::Zone;
use crate::script::error::Origin;
use crate::script::fields::{Fields, Number, Word, Written, fail};

pub(in crate::script) const COST_FIELDS: &[&str] = &[
    "life",
    "sacrifice",
    "discard",
    "exile",
    "tap",
    "bounce",
    "remove",
    "put",
    "mill",
    "spend",
    "count",
    "power",
    "from",
];

const CARD_COSTS: [(&str, Purpose, Zone); 5] = [
    ("sacrifice", Purpose::Sacrifice, Zone::Battlefield),
    ("discard", Purpose::Discard, Zone::Hand),
    ("exile", Purpose::Exile, Zone::Battlefield),
    ("tap", Purpose::Tap, Zone::Battlefield),
    ("bounce", Purpose::Bounce, Zone::Battlefield),
];

impl Registry {
    /// A number, `X`, or a function.
    pub(super) fn quantity(
        &self,
        fields: &Fields,
        name: &str,
        origin: &Origin,
    ) -> mlua::Result<Option<Quantity>> {
        Ok(match fields.get::<Value>(name)? {
            Some(Value::Function(function)) => {
                Some(Quantity::Computed(self.callback(function, origin, None)))
            }
            Some(Value::String(word)) if word == "X" => Some(Quantity::X),
            _ => fields.get::<Number>(name)?.map(|number| Quantity::Fixed(number.0)),
        })
    }

    pub(super) fn costs(
        &self,
        lua: &Lua,
        fields: &Fields,
        origin: &Origin,
    ) -> mlua::Result<Vec<CostPart>> {
        let parts = fields.or_default::<Vec<Table>>("costs")?;
        parts
            .iter()
            .map(|part| {
                self.cost_part(&Fields::read_named(lua, part, "a cost", COST_FIELDS)?, origin)
            })
            .collect()
    }

    fn cost_part(&self, fields: &Fields, origin: &Origin) -> mlua::Result<CostPart> {
        let quantity = |name| self.quantity(fields, name, origin);
        let power = quantity("power")?;
        let count = power.or(quantity("count")?).unwrap_or(Quantity::Fixed(1));
        for (name, purpose, usual) in CARD_COSTS {
            if let Some(filter) = fields.get::<Filter>(name)? {
                let zone = fields.get::<Word<Zone>>("from")?.map_or(usual, |zone| zone.0);
                let cost = CardCost { purpose, zone, filter, count, by_power: power.is_some() };
                return Ok(CostPart::Cards(Box::new(cost)));
            }
        }
        for (name, removed) in [("remove", true), ("put", false)] {
            if let Some(kind) = fields.get::<String>(name)? {
                return Ok(CostPart::Counters { kind: kind.into(), count, removed });
            }
        }
        if let Some(kind) = fields.get::<String>("spend")? {
            return Ok(CostPart::Spend(kind.into(), count));
        }
        let other = quantity("life")?.map(CostPart::Life).or(quantity("mill")?.map(CostPart::Mill));
        other.map_or_else(
            || fail("a cost must say what it takes, as in { sacrifice = { type = \"creature\" } }"),
            Ok,
        )
    }

    /// Reads `adds`, `only_for` and `pain`.
    pub(super) fn adds(
        &self,
        lua: &Lua,
        fields: &Fields,
        origin: &Origin,
    ) -> mlua::Result<Option<Yield>> {
        let choices = match fields.get::<Value>("adds")? {
            None => return Ok(None),
            Some(Value::Function(function)) => {
                Yields::Computed(self.callback(function, origin, None))
            }
            Some(list) => Yields::Fixed(
                Vec::<Written<Mana>>::from_lua(list, lua)?.iter().map(|it| it.0).collect(),
            ),
        };
        let only_for =
            fields.get::<Function>("only_for")?.map(|test| self.callback(test, origin, None));
        Ok(Some(Yield {
            choices,
            only_for,
            or_abilities: fields.or_default("or_abilities")?,
            pain: fields.or_default::<Number>("pain")?.count(),
        }))
    }
}
