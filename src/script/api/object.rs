//! What scripts can read of an object.

use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::{FromLua, Lua, LuaString, Table, Value};

use super::proxies::Objects;
use super::remembered::{Name, Query};
use super::{Effort, Methods, refuse};
use crate::engine::{Boost, Engine, Flow, Outcome, may_attack, may_block, may_target, must_attack};
use crate::mana::{Cost, Kind};
use crate::model::{
    Colors, Keyword, Keywords, Object, ObjectId, SeatId, Side, StackItem, State, Support, Target,
    Types, Work, Zone,
};
use crate::script::fields::{Fields, Number, Written};

fn bind_fields(fields: &Methods<ObjectId>) -> mlua::Result<()> {
    fields.of_object("name", |object| Name(object.face().name.clone()))?;
    fields.field("label", |state, id| Name(state.label(id)))?;
    fields.of_object("text", |object| object.face().text.clone())?;
    fields.of_object("cost", |object| object.face().cost.to_string())?;
    fields.of_object("mana_value", Object::mana_value)?;
    fields.of_object("x_count", |object| object.face().cost.x_count())?;
    fields.of_object("x", |object| object.status.x)?;
    fields.worked_out("price", |engine, id| Ok(engine.price(id, 0)?.mana_value()))?;
    fields.worked_out("castable", |engine, id| engine.may_cast(id))?;
    fields.of_object("types", |object| object.now.types.words())?;
    fields.of_object("colors", |object| object.now.colors.words())?;
    fields.worked_out("power", |engine, id| Ok(engine.size(id)?.0))?;
    fields.worked_out("toughness", |engine, id| Ok(engine.size(id)?.1))?;
    fields.of_object("visible_power", |object| object.now.visible_power())?;
    fields.of_object("damage", |object| object.status.damage)?;
    fields.of_object("ward", |object| object.now.keywords.ward())?;
    fields.of_object("ward_life", |object| object.now.keywords.ward_life())?;
    fields.of_object("myriads", |object| object.now.keywords.myriads())?;
    fields.of_object("controller", Object::controller)?;
    fields.of_object("owner", |object| object.owner)?;
    fields.of_object("zone", |object| Name(<&str>::from(object.zone)))?;
    fields.of_object("age", |object| object.stamp)?;
    fields.of_object("tapped", |object| object.status.tapped)?;
    fields.field("sick", State::is_summoning_sick)?;
    fields.of_object("token", |object| object.token)?;
    fields.field("commander", |state, id| state[state.root(id)].commander)?;
    fields.of_object("inert", |object| object.status.inert)?;
    fields.of_object("original", |object| object.original)?;
    fields.list("copies", Effort::Search, |state, id| state.linked(id).collect())?;
    fields.of_object("rival", |object| object.rival)?;
    fields.of_object("attached_to", |object| object.status.attached_to)?;
    fields.of_object("enchants", |object| object.status.enchants)?;
    fields.of_object("attacked_planeswalker", |object| object.status.besieges)?;
    fields.of_object("must_attack_a_player", |object| object.now.must_attack_a_player())?;
    fields.of_object("attacking", |object| object.status.attacking)?;
    fields.field("blocking", |state, id| {
        state[id].status.blocking.filter(|&attacker| state[attacker].status.attacking.is_some())
    })?;
    fields.of_object("blocked", |object| object.status.blocked)?;
    fields.list("blockers", Effort::Search, |state, id| state.blockers(id).collect())?;
    fields.list("defenders", Effort::Glance, defenders)?;
    fields.field("must_attack", must_attack)?;
    fields.of_object("subtypes", |object| object.subtypes().to_vec())?;
    fields.of_object("identity", |object| {
        object.face().identity().kinds().map(Kind::as_str).collect::<Vec<_>>()
    })?;
    fields.field("has_triggered", |state, id| {
        let mut waiting = state.stack.iter().chain(&state.triggered);
        waiting.any(|item| item.source == id && matches!(item.work, Work::Trigger { .. }))
    })?;
    fields.of_object("times_cast", |object| object.command_casts)?;
    fields.of_object("way", |object| object.status.way.clone().map(Name))?;
    fields.of_object("cast_from", |object| {
        object.status.cast_from.map(|it| Name(<&str>::from(it)))
    })?;
    fields.of_object("spent", |object| {
        Kind::ALL
            .into_iter()
            .map(|kind| (kind.as_str(), object.status.spent.get(kind)))
            .collect::<BTreeMap<_, _>>()
    })?;
    fields.list("targets", Effort::Search, |state, id| {
        let spell = state.stack.iter().filter(|item| item.is_spell() && item.source == id);
        spell.flat_map(StackItem::targets).collect()
    })?;
    fields.field("presumed", |state, id| {
        state.stack.iter().any(|item| item.source == id && item.presumed.is_some())
    })?;
    fields.worked_out("left_to_owner", |engine, id| {
        Ok(engine.is_left_to_its_owner(id, engine.state[id].face()))
    })?;
    fields.searched("attachments", Engine::attachments)?;
    fields.list("paid", Effort::Glance, |state, id| {
        let paid = state[state.root(id)].status.paid.iter();
        paid.filter(|&&(it, stamp)| state[it].stamp == stamp).map(|&(it, _)| it).collect()
    })?;
    fields.searched("exiled", Engine::exiled_with)?;
    fields.of_object("faces", |object| {
        object.printed.playable_faces().map(|(_, face)| Name(face.name.clone())).collect::<Vec<_>>()
    })?;
    fields.field("transformed", |state, id| {
        state[state.root(id)].status.side == Side::BACK && state[id].printed.is_double_faced()
    })?;
    fields.of_object("front_toughness", |object| {
        object.printed.pt().map(|(_, toughness)| toughness)
    })?;
    fields.worked_out("turning_price", |engine, id| {
        Ok(engine.way_to_turn_up(id)?.map(|way| way.cost.unwrap_or_default().mana_value()))
    })?;
    let numbered = Rc::clone(&fields.bridge.numbered);
    fields.worked_out("front", move |engine, id| {
        let script = engine.script_of(&engine.state[id].printed);
        Ok(script.and_then(|it| Some(numbered.cards.borrow().get(it.declaration?)?.script.clone())))
    })?;
    fields.of_object("counter_kinds", |object| {
        object.status.counters.keys().cloned().map(Name).collect::<Vec<_>>()
    })?;
    fields.worked_out("mana_kinds", |engine, id| {
        Ok(engine.kinds_made_by(id)?.into_iter().map(Kind::as_str).collect::<Vec<_>>())
    })?;
    fields.worked_out("playable", Engine::can_play_land)?;
    fields.worked_out("by_hand", |engine, id| Ok(by_hand(engine, id)))?;
    let numbered = Rc::clone(&fields.bridge.numbered);
    fields.worked_out("script", move |engine, id| {
        Ok(engine
            .script(id)
            .and_then(|it| Some(numbered.cards.borrow().get(it.declaration?)?.script.clone())))
    })?;
    let numbered = Rc::clone(&fields.bridge.numbered);
    fields.worked_out("abilities", move |engine, id| {
        let mut declarations = Vec::new();
        engine.each_script(id, |script, _| declarations.extend(script.declaration));
        Ok(Joined(
            declarations.iter().map(|&it| numbered.cards.borrow()[it].abilities.clone()).collect(),
        ))
    })
}

/// The part of its text that the table carries out, if there is any.
fn by_hand(engine: &Engine, id: ObjectId) -> Option<String> {
    let face = engine.state[id].face();
    match face.support {
        Support::ByHand => Some(face.text.clone()),
        _ => {
            // In a library it is the whole card that counts.
            let others = face.faces.iter().filter(|_| engine.state[id].zone == Zone::Library);
            let scripts = [face].into_iter().chain(others).filter_map(|it| engine.script_of(it));
            let unread: Vec<_> = scripts.flat_map(|script| script.unread.clone()).collect();
            (!unread.is_empty()).then(|| unread.join("\n"))
        }
    }
}

/// Lists, as one.
struct Joined(Vec<Table>);

impl mlua::IntoLua for Joined {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        if let [only] = &self.0[..] {
            return Ok(Value::Table(only.clone()));
        }
        let items = self.0.iter().flat_map(Table::sequence_values::<Value>);
        items.collect::<mlua::Result<Vec<_>>>()?.into_lua(lua)
    }
}

fn defenders(state: &State, id: ObjectId) -> Vec<SeatId> {
    state
        .opponents(state[id].controller())
        .filter(|&seat| may_attack(state, id, seat).is_ok())
        .collect()
}

pub(super) fn keyword(word: &LuaString) -> Flow<Keyword> {
    Keyword::named(&word.to_string_lossy()).or_else(|error| refuse(error.to_string()))
}

fn boost(power: Option<Number>, toughness: Option<Number>) -> Boost {
    Boost {
        power: power.unwrap_or_default().0,
        toughness: toughness.unwrap_or_default().0,
        ..Boost::default()
    }
}

pub(super) const BOOST_FIELDS: &[&str] = &["power", "toughness", "gain", "lose"];

/// What a script supposes of the creatures in a fight.
#[derive(Default)]
struct Boosts(Vec<(ObjectId, Boost)>);

impl FromLua for Boosts {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let mut boosts = Vec::new();
        for entry in Table::from_lua(value, lua)?.pairs::<ObjectId, Table>() {
            let (id, table) = entry?;
            let fields = Fields::read_named(lua, &table, "a boost", BOOST_FIELDS)?;
            let keywords =
                |name| fields.or_default::<Written<Keywords>>(name).map(|keywords| keywords.0);
            let size = boost(fields.get("power")?, fields.get("toughness")?);
            boosts.push((id, Boost { gain: keywords("gain")?, lose: keywords("lose")?, ..size }));
        }
        Ok(Self(boosts))
    }
}

pub(super) fn bind(methods: &Methods<ObjectId>) -> mlua::Result<()> {
    use Effort::Glance;
    bind_fields(methods)?;
    methods.add("has", Glance, |engine, id, word| Ok(engine.state[id].has(keyword(&word)?)))?;
    methods.add("gained", Glance, |engine, id, word| {
        let (now, printed) = (engine.state[id].now.keywords, engine.state[id].face().keywords);
        Ok(match keyword(&word)? {
            Keyword::Myriad => now.myriads() > printed.myriads(),
            keyword => now.has(keyword) && !printed.has(keyword),
        })
    })?;
    methods.add("is", Glance, |engine, id, word: String| {
        let object = &engine.state[id];
        Ok(match (Types::named(&word), Colors::named(&word)) {
            (Some(types), _) => object.now.types.contains(types),
            (_, Some(colors)) => object.now.colors.contains(colors),
            _ => object.has_subtype(&word),
        })
    })?;
    methods.add(
        "matches",
        Glance,
        |engine, id, (Query(filter), source): (Query, Option<ObjectId>)| {
            Ok(filter.matches(&engine.state, id, source.or(engine.source())))
        },
    )?;
    methods.add("counters", Glance, |engine, id, kind: Option<String>| {
        let object = &engine.state[id];
        Ok(object.counters(kind.as_deref().unwrap_or(object.counter_kind())))
    })?;
    methods.add("price_of", Glance, |engine, id, Written(cost): Written<Cost>| {
        Ok(engine.price_of(id, cost)?.mana_value())
    })?;
    methods.add("survives", Glance, |engine, id, source: Option<ObjectId>| {
        Ok(engine.would_survive(id, source))
    })?;
    methods.add("goaded_by", Glance, |engine, id, seat| {
        Ok(engine.state[id].now.goaded_by.contains(seat))
    })?;
    methods.add("has_attacked", Glance, |engine, id, seat| {
        Ok(engine.state[id].status.this_turn.attacked.contains(seat))
    })?;
    methods.add("has_hit", Glance, |engine, id, seat| {
        Ok(engine.state[id].status.this_turn.hit.contains(seat))
    })?;
    methods.add("can_block", Glance, |engine, id, attacker| {
        Ok(may_block(&engine.state, id, attacker).is_ok())
    })?;
    methods.add("can_target", Glance, |engine, id, (target, by): (Target, Option<SeatId>)| {
        let seat = by.unwrap_or(engine.state[id].controller());
        Ok(may_target(&engine.state, Some(seat), Some(id), target).is_ok())
    })?;
    methods.add("power_against", Glance, |engine, id, seat| {
        Ok(engine.traits_attacking(id, seat)?.visible_power())
    })?;
    methods.add("defeats", Glance, |engine, id, (foe, power, toughness)| {
        engine.defeats(id, foe, boost(power, toughness))
    })?;
    methods.add(
        "fight",
        Glance,
        |engine, id, (seat, blockers, boosts): (SeatId, Objects, Option<Boosts>)| {
            engine.foresee(id, seat, &blockers.0, &boosts.unwrap_or_default().0)
        },
    )
}

impl mlua::IntoLuaMulti for Outcome {
    fn into_lua_multi(self, lua: &Lua) -> mlua::Result<mlua::MultiValue> {
        (
            self.through,
            self.attacker_dies,
            self.dead_blockers,
            self.attacker_gains,
            self.defender_gains,
        )
            .into_lua_multi(lua)
    }
}
