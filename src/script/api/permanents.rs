//! The game's methods that make, move and change objects.

use std::collections::BTreeMap;
use std::sync::Arc;

use mlua::{FromLua, Lua, Table, Value};

use super::proxies::{Game, Objects, Several, Targets};
use super::{Methods, refuse};
use crate::engine::{Engine, Flow, Move};
use crate::limits;
use crate::model::{
    Change, Colors, Face, Keywords, ObjectId, SeatId, Stays, Support, Target, Types, Until, Zone,
};
use crate::script::fields::{Fields, Number, Word, Written, fail};
use crate::script::shapes;

pub(in crate::script) const CHANGE_FIELDS: &[&str] = &[
    "power",
    "toughness",
    "base_power",
    "base_toughness",
    "types",
    "gain",
    "lose",
    "lose_abilities",
    "lasts",
    "id",
    "only_types",
    "subtypes",
    "only_subtypes",
    "more_colors",
    "colors",
    "grants",
    "rules",
    "cant_attack",
    "must_attack",
    "goaded_by",
    "unblockable_by",
];
pub(in crate::script) const MOVE_FIELDS: &[&str] = &[
    "quiet",
    "bottom",
    "controller",
    "tapped",
    "attacking",
    "blocking",
    "cause",
    "side",
    "counters",
];
pub(in crate::script) const TOKEN_FIELDS: &[&str] =
    &["name", "type", "pt", "colors", "keywords", "text", "rules", "cost"];
pub(in crate::script) const COPY_FIELDS: &[&str] = &[
    "types",
    "not_types",
    "gain",
    "lasts",
    "subtypes",
    "only_subtypes",
    "colors",
    "pt",
    "no_cost",
    "rules",
];

pub(in crate::script) const WHILE_FIELDS: &[&str] = &["object", "controller", "tapped"];

impl FromLua for Until {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match &value {
            Value::String(word) if *word == "end of turn" => Ok(Self::EndOfTurn),
            Value::String(word) if *word == "end of combat" => Ok(Self::EndOfCombat),
            Value::String(word) if *word == "forever" => Ok(Self::Forever),
            Value::Table(table) if table.metatable().is_none() => {
                let fields = Fields::read_named(lua, table, "a duration", WHILE_FIELDS)?;
                let stays = match fields.get("controller")? {
                    Some(seat) => Stays::ControlledBy(seat),
                    None if fields.or_default("tapped")? => Stays::Tapped,
                    None => Stays::There,
                };
                Ok(Self::While(fields.required("object")?, stays))
            }
            Value::Table(_) => SeatId::from_lua(value, lua).map(Self::NextTurnOf),
            _ => fail(
                "expected \"end of turn\", \"end of combat\", \"forever\", or a player for \"until their next turn\"",
            ),
        }
    }
}

struct Lasting {
    change: Change,
    until: Until,
    id: Option<Arc<str>>,
}

impl FromLua for Lasting {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let fields =
            Fields::read_named(lua, &Table::from_lua(value, lua)?, "a change", CHANGE_FIELDS)?;
        let number = |name| fields.get::<Number>(name).map(|number| number.map(|number| number.0));
        let change = Change {
            power: number("power")?.unwrap_or(0),
            toughness: number("toughness")?.unwrap_or(0),
            base_power: number("base_power")?,
            base_toughness: number("base_toughness")?,
            spares: fields.get("cant_attack")?,
            hunts: fields.get("must_attack")?,
            eludes: fields.get("unblockable_by")?,
            goaded_by: fields.get("goaded_by")?,
            ..shapes::ability_change(&fields)?
        };
        Ok(Self {
            change,
            until: fields.or_default("lasts")?,
            id: fields.get::<String>("id")?.map(Arc::from),
        })
    }
}

impl FromLua for Move {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let fields = Fields::read_named(lua, &Table::from_lua(value, lua)?, "a move", MOVE_FIELDS)?;
        let counters: BTreeMap<String, Number> = fields.or_default("counters")?;
        Ok(Self {
            counters: counters.into_iter().map(|(kind, count)| (kind.into(), count.0)).collect(),
            cause: fields.get::<String>("cause")?.map(Arc::from),
            quiet: fields.or_default("quiet")?,
            bottom: fields.or_default("bottom")?,
            controller: fields.get("controller")?,
            tapped: fields.or_default("tapped")?,
            side: fields.or_default("side")?,
            attacking: fields.get("attacking")?,
            blocking: fields.get("blocking")?,
            ..Self::default()
        })
    }
}

/// What a token is made from.
enum Model {
    Declared(String),
    Copy(ObjectId),
    Described(Arc<Face>),
}

impl FromLua for Model {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match &value {
            Value::Table(table) if table.metatable().is_none() => {
                let fields = Fields::read_named(lua, table, "a token", TOKEN_FIELDS)?;
                let mut face = shapes::face(&fields.required::<String>("name")?, &fields)?;
                if let Some(rules) = fields.get("rules")? {
                    (face.text, face.support) = (rules, Support::Read);
                }
                Ok(Self::Described(Arc::new(face)))
            }
            Value::String(name) => Ok(Self::Declared(name.to_string_lossy())),
            _ => ObjectId::from_lua(value, lua).map(Self::Copy),
        }
    }
}

/// How a copy differs from what it copies (CR 707.9).
#[derive(Default)]
struct Except {
    types: Types,
    not_types: Types,
    gain: Keywords,
    subtypes: Vec<String>,
    only_subtypes: bool,
    colors: Option<Colors>,
    pt: Option<(i32, i32)>,
    no_cost: bool,
    rules: Option<Arc<Face>>,
    until: Option<Until>,
}

impl Except {
    fn applied_to(&self, model: &Face) -> Arc<Face> {
        let mut face = model.clone();
        face.types = (face.types | self.types) - self.not_types;
        face.keywords.add(self.gain);
        face.subtypes.retain(|it| !self.only_subtypes && !self.subtypes.contains(it));
        face.subtypes.extend(self.subtypes.iter().cloned());
        face.colors = self.colors.unwrap_or(face.colors);
        (face.power, face.toughness) = self.pt.unwrap_or((face.power, face.toughness));
        face.granted.extend(self.rules.clone());
        face.granted.truncate(limits::EFFECTS);
        if self.no_cost {
            (face.cost, face.costless) = (Default::default(), true);
        }
        Arc::new(face)
    }
}

impl FromLua for Except {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let fields = Fields::read_named(lua, &Table::from_lua(value, lua)?, "a copy", COPY_FIELDS)?;
        Ok(Self {
            types: fields.or_default::<Written<Types>>("types")?.0,
            not_types: fields.or_default::<Written<Types>>("not_types")?.0,
            gain: fields.or_default::<Written<Keywords>>("gain")?.0,
            subtypes: shapes::words(&fields, "subtypes")?,
            only_subtypes: fields.or_default("only_subtypes")?,
            colors: fields.get::<Written<Colors>>("colors")?.map(|colors| colors.0),
            pt: fields.get::<String>("pt")?.as_deref().and_then(Face::parse_pt),
            no_cost: fields.or_default("no_cost")?,
            rules: fields.get("rules")?.map(Face::of_rules).map(Arc::new),
            until: fields.get("lasts")?,
        })
    }
}

impl Model {
    /// Also gives the object that it copies.
    fn face(self, engine: &Engine) -> Flow<(Arc<Face>, Option<ObjectId>)> {
        Ok(match self {
            Self::Declared(name) => (engine.declared_face(&name)?, None),
            Self::Copy(id) => (engine.state[id].face().clone(), Some(id)),
            Self::Described(face) => (face, None),
        })
    }
}

fn create(
    engine: &mut Engine,
    (seat, model, count, how, except): (
        SeatId,
        Model,
        Option<Number>,
        Option<Move>,
        Option<Except>,
    ),
) -> Flow<Vec<ObjectId>> {
    let (face, by) = model.face(engine)?;
    let face = except.map(|except| except.applied_to(&face)).unwrap_or(face);
    if !face.types.is_permanent() {
        return refuse(format!("{} is not a permanent, so no token can be made of it", face.name));
    }
    let how = Move { to: Zone::Battlefield, by, ..how.unwrap_or_default() };
    engine.create_tokens(&face, seat, count.map_or(1, Number::count), &how)
}

fn move_to(
    engine: &mut Engine,
    (Several(ids), Word(to), how): (Objects, Word<Zone>, Option<Move>),
) -> Flow {
    if to == Zone::Stack {
        return refuse("use game:cast to put a card on the stack");
    }
    let how = how.unwrap_or_default();
    let by = engine.resolving_card().filter(|_| how.cause.as_deref() == Some("discard"));
    engine.move_all(&ids, &Move { to, by, ..how })
}

fn become_copy(
    engine: &mut Engine,
    (id, model, except): (ObjectId, ObjectId, Option<Except>),
) -> Flow {
    let except = except.unwrap_or_default();
    let face = except.applied_to(engine.state[model].face());
    engine.note(format!(
        "{} becomes a copy of {}.",
        engine.state.label(id),
        engine.state.label(model)
    ));
    let change = Change { face: Some(face), ..Change::default() };
    engine.modify(&[id], &change, except.until.unwrap_or(Until::Forever), None)
}

pub(super) fn bind(game: &Methods<Game>) -> mlua::Result<()> {
    game.action("create", create)?;
    game.action("move", move_to)?;
    game.action("become_copy", become_copy)?;
    game.action("destroy", |engine, (Several(ids), regeneration): (Objects, Option<bool>)| {
        engine.destroy(&ids, regeneration.unwrap_or(true))
    })?;
    game.action("sacrifice", |engine, Several(ids): Objects| engine.sacrifice(&ids))?;
    game.action("exile", |engine, Several(ids): Objects| {
        engine.move_all(&ids, &Move::to(Zone::Exile))
    })?;
    game.action(
        "damage",
        |engine, (source, Several(victims), amount): (ObjectId, Targets, Number)| {
            engine.deal_damage(Some(source), &victims, amount.0)
        },
    )?;
    game.action("modify", |engine, (Several(ids), lasting): (Objects, Lasting)| {
        engine.modify(&ids, &lasting.change, lasting.until, lasting.id.as_ref())
    })?;
    game.action(
        "add_counters",
        |engine, (Several(ids), kind, amount): (Objects, String, Option<Number>)| {
            engine.add_counters(&ids, &kind.into(), amount.map_or(1, |amount| amount.0))
        },
    )?;
    game.action(
        "gain_control",
        |engine, (Several(ids), seat, until): (Objects, SeatId, Option<Until>)| {
            engine.gain_control(&ids, seat, until.unwrap_or(Until::Forever))
        },
    )?;
    game.action("goad", |engine, (Several(ids), by): (Objects, SeatId)| engine.goad(&ids, by))?;
    game.action("transform", |engine, Several(ids): Objects| {
        ids.into_iter().try_for_each(|id| engine.transform(id))
    })?;
    game.action("turn_up", |engine, (id, pays): (ObjectId, Option<bool>)| match pays {
        Some(true) => engine.pay_to_turn_up(id, Vec::new()),
        _ => engine.turn_face_up(id, None),
    })?;
    game.action("link", |engine, (original, rival)| engine.create_linked(original, rival))?;
    for (name, tapped) in [("tap", true), ("untap", false)] {
        game.action(name, move |engine, Several(ids): Objects| engine.set_tapped(&ids, tapped))?;
    }
    game.deed("shield", |engine, (Several(all), amount): (Targets, Number)| {
        engine.shield(&all, amount.0)
    })?;
    game.deed("heal", |engine, Several(ids): Objects| engine.heal(&ids))?;
    game.deed("phase_out", |engine, Several(ids): Objects| engine.phase_out(&ids))?;
    game.action("add_card", |engine, (seat, model, Word(zone)): (SeatId, Model, Word<Zone>)| {
        let (face, _) = model.face(engine)?;
        engine.add_card_to(face, seat, zone)
    })?;
    game.deed("regenerate", |engine, Several(ids): Objects| engine.add_regeneration(&ids))?;
    game.deed("freeze", |engine, Several(ids): Objects| engine.freeze(&ids))?;
    game.deed("attach", |engine, (id, host)| match host {
        Target::Object(host) => engine.attach(id, host),
        Target::Seat(seat) => engine.enchant(id, seat),
    })?;
    game.deed("enter_under", |engine, (id, seat)| engine.enter_under(id, seat))?;
    game.deed("set_inert", |engine, (id, inert)| engine.set_inert(id, inert))
}
