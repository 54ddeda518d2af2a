//! The tables that both declarations and play take: faces, filters and changes.

use std::sync::Arc;

use mlua::{FromLua, Lua, Table, Value};

use super::fields::{Fields, Number, Word, Written, fail};
use crate::engine::{Filter, Span, Whose};
use crate::limits;
use crate::mana::Cost;
use crate::model::{Change, Colors, Face, Keywords, SeatId, Side, Support, Types, Zone};
use crate::names::did_you_mean;

pub(super) const FILTER_FIELDS: &[&str] = &[
    "this",
    "other",
    "attached",
    "controller",
    "name",
    "type",
    "subtype",
    "any_type",
    "not_type",
    "color",
    "keyword",
    "without",
    "token",
    "commander",
    "tapped",
    "attacking",
    "blocking",
    "inert",
    "face_down",
    "has_x",
    "distinct",
    "owner",
    "power",
    "toughness",
    "mana_value",
    "color_count",
    "counter",
    "new",
    "bearing",
    "defender",
    "blocked",
    "besieging",
    "goaded",
    "attacked",
    "damaged",
    "damaged_by_this",
    "came_from",
    "any_of",
    "none_of",
];

/// Reads `cost`, `type`, `pt`, `colors`, `keywords`, `text` and `counter`.
pub(super) fn face(name: &str, fields: &Fields) -> mlua::Result<Face> {
    let type_line: String = fields.required("type")?;
    let costless = fields.get("cost")? == Some(Value::Boolean(false));
    let cost = if costless { Cost::default() } else { fields.or_default::<Written<_>>("cost")?.0 };
    let mut face = Face { costless, ..Face::new(name, cost, &type_line) };
    let before_dash =
        type_line.split_whitespace().take_while(|word| word.contains(char::is_alphanumeric));
    if let Some(word) = before_dash.into_iter().find(|word| Types::named(word).is_none()) {
        let hint = did_you_mean(word, Types::all().words());
        return fail(format!(
            "\"{word}\" is not a card type.{hint} Subtypes go after a dash: \"Creature - Elf\""
        ));
    }
    match fields.get::<String>("pt")? {
        Some(pt) => match Face::parse_pt(&pt) {
            Some(numbers) => (face.power, face.toughness) = numbers,
            None => {
                return fail(format!(
                    "\"{pt}\" is not a power and toughness; write it like \"2/3\""
                ));
            }
        },
        None if face.is_creature() => {
            return fail("a creature needs a power and toughness, such as pt = \"2/3\"");
        }
        None => {}
    }
    face.colors = fields.get::<Written<Colors>>("colors")?.map_or(face.colors, |colors| colors.0);
    face.keywords = fields.or_default::<Written<Keywords>>("keywords")?.0;
    face.text = fields.or_default("text")?;
    face.counter = fields.get("counter")?;
    face.loyalty = fields.or_default::<Number>("loyalty")?.0;
    Ok(face)
}

/// Reads the fields that change types, colours and abilities.
pub(super) fn ability_change(fields: &Fields) -> mlua::Result<Change> {
    let declared =
        |name: String| Face { name: name.into(), support: Support::Scripted, ..Face::default() };
    let grants = fields.get("rules")?.map(Face::of_rules).or(fields.get("grants")?.map(declared));
    Ok(Change {
        types: fields.or_default::<Written<Types>>("types")?.0,
        only_types: fields.or_default("only_types")?,
        subtypes: words(fields, "subtypes")?,
        more_colors: fields.or_default("more_colors")?,
        only_subtypes: fields.or_default("only_subtypes")?,
        colors: fields.get::<Written<Colors>>("colors")?.map(|colors| colors.0),
        gain: fields.or_default::<Written<Keywords>>("gain")?.0,
        lose: fields.or_default::<Written<Keywords>>("lose")?.0,
        grants: grants.map(Arc::new),
        silence: fields.or_default("lose_abilities")?,
        ..Change::default()
    })
}

pub(super) fn words(fields: &Fields, name: &str) -> mlua::Result<Vec<String>> {
    Ok(fields.or_default::<String>(name)?.split_whitespace().map(String::from).collect())
}

/// A number, or `{ least = 2 }`, `{ most = 3 }` or both.
impl FromLua for Span {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let Value::Table(table) = &value else {
            return Number::from_lua(value, lua).map(|Number(it)| Self { least: it, most: it });
        };
        let fields = Fields::read_named(lua, table, "a range", &["least", "most"])?;
        let end =
            |name, otherwise| fields.get::<Number>(name).map(|it| it.map_or(otherwise, |it| it.0));
        Ok(Self { least: end("least", i32::MIN)?, most: end("most", i32::MAX)? })
    }
}

impl FromLua for Side {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let down = |warded, manifested| Ok(Self::Down { warded, manifested });
        match String::from_lua(value, lua)?.as_str() {
            "back" => Ok(Self::BACK),
            "face down" => down(false, false),
            "disguised" => down(true, false),
            "manifested" => down(false, true),
            "cloaked" => down(true, true),
            _ => fail(r#"expected "back", "face down", "disguised", "manifested" or "cloaked""#),
        }
    }
}

impl FromLua for Whose {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match &value {
            Value::String(word) if *word == "you" => Ok(Self::You),
            Value::String(word) if *word == "opponent" => Ok(Self::Opponent),
            Value::String(word) => {
                fail(format!("\"{}\" should be \"you\" or \"opponent\"", word.display()))
            }
            _ => SeatId::from_lua(value, lua).map(Self::Seat),
        }
    }
}

impl FromLua for Filter {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        Self::nested(lua, &Table::from_lua(value, lua)?, &mut { limits::FILTER_PARTS })
    }
}

impl Filter {
    /// `room` is how many more filters the outermost one may hold.
    fn nested(lua: &Lua, table: &Table, room: &mut usize) -> mlua::Result<Self> {
        let Some(less) = room.checked_sub(1) else {
            return fail(format!("a filter holds at most {} others", limits::FILTER_PARTS));
        };
        *room = less;
        let fields = Fields::read_named(lua, table, "a filter", FILTER_FIELDS)?;
        let bearing = fields.get("bearing")?.map(|it| Self::nested(lua, &it, room)).transpose()?;
        let mut several = |name| -> mlua::Result<Vec<Self>> {
            fields
                .or_default::<Vec<Table>>(name)?
                .iter()
                .map(|it| Self::nested(lua, it, room))
                .collect()
        };
        let types = |name| fields.or_default::<Written<Types>>(name).map(|types| types.0);
        let keywords =
            |name| fields.or_default::<Written<Keywords>>(name).map(|keywords| keywords.0);
        Ok(Self {
            this: fields.or_default("this")?,
            other: fields.or_default("other")?,
            attached: fields.or_default("attached")?,
            controller: fields.get("controller")?,
            name: fields.get::<String>("name")?.map(Arc::from),
            types: types("type")?,
            subtypes: words(&fields, "subtype")?,
            any_type: types("any_type")?,
            not_type: types("not_type")?,
            any_color: fields.or_default::<Written<Colors>>("color")?.0,
            any_keyword: keywords("keyword")?,
            without: keywords("without")?,
            token: fields.get("token")?,
            commander: fields.get("commander")?,
            tapped: fields.get("tapped")?,
            attacking: fields.get("attacking")?,
            blocking: fields.get("blocking")?,
            inert: fields.get("inert")?,
            defender: fields.get("defender")?,
            blocked: fields.get("blocked")?,
            besieging: fields.get("besieging")?,
            goaded: fields.get("goaded")?,
            attacked: fields.get("attacked")?,
            damaged: fields.get("damaged")?,
            damaged_by_this: fields.or_default("damaged_by_this")?,
            came_from: match fields.get::<Value>("came_from")? {
                Some(Value::Boolean(true)) => Some(None),
                _ => fields.get::<Word<Zone>>("came_from")?.map(|zone| Some(zone.0)),
            },
            face_down: fields.get("face_down")?,
            has_x: fields.get("has_x")?,
            distinct: fields.or_default("distinct")?,
            owner: fields.get("owner")?,
            power: fields.get("power")?,
            toughness: fields.get("toughness")?,
            mana_value: fields.get("mana_value")?,
            color_count: fields.get("color_count")?,
            counter: match fields.get::<Value>("counter")? {
                Some(Value::Boolean(true)) => Some(String::new()),
                _ => fields.get("counter")?,
            },
            new: fields.get("new")?,
            bearing: bearing.map(Box::new),
            any_of: several("any_of")?,
            none_of: several("none_of")?,
        })
    }
}
