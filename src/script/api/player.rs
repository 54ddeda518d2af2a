//! What scripts can read of a player.

use std::collections::BTreeMap;

use mlua::{IntoLua, IntoLuaMulti, Lua, MultiValue, Value};

use super::proxies::Objects;
use super::remembered::{Name, Rules};
use super::resources::ability_place;
use super::{Effort, Methods};
use crate::engine::{Engine, Flow, Funds, Targeting, may_block};
use crate::mana::{Cost, Kind};
use crate::model::{Keyword, ObjectId, SeatId, State, Zone};
use crate::script::fields::{Number, Word, Written};

fn by_kind(amount: impl Fn(Kind) -> u32) -> BTreeMap<String, u32> {
    Kind::ALL.into_iter().map(|kind| (kind.to_string(), amount(kind))).collect()
}

fn pips(state: &State, seat: SeatId, kind: Kind) -> u32 {
    let cards = state
        .objects
        .iter()
        .filter(|card| card.owner == seat && !card.token && card.zone != Zone::Gone);
    cards.fold(0, |pips, card| pips.saturating_add(card.printed.cost.pips(kind)))
}

/// The values of each `Spell` in turn, for `build.spells` in `proxies.lua`.
struct Spells(Vec<(ObjectId, [i64; 4], [bool; 2])>);

impl IntoLuaMulti for Spells {
    fn into_lua_multi(self, lua: &Lua) -> mlua::Result<MultiValue> {
        let mut values = MultiValue::with_capacity(7 * self.0.len());
        for (card, numbers, flags) in self.0 {
            values.push_back(card.into_lua(lua)?);
            values.extend(numbers.map(Value::Integer));
            values.extend(flags.map(Value::Boolean));
        }
        Ok(values)
    }
}

fn spells(engine: &mut Engine, seat: SeatId, most: Option<Number>) -> Flow<Spells> {
    let mut spells = Vec::new();
    for card in [&engine.state[seat].command[..], &engine.state[seat].hand].concat() {
        let price = engine.price(card, 0)?.mana_value();
        if most.is_none_or(|most| price <= most.count()) && engine.may_cast(card)? {
            let object = &engine.state[card];
            let cost = &object.face().cost;
            let numbers = [
                price.into(),
                cost.mana_value().into(),
                cost.x_count().into(),
                object.now.power.into(),
            ];
            let resolution = engine.script(card).and_then(|script| script.spell);
            let targets = resolution.is_some_and(|it| it.targeting != Targeting::None);
            spells.push((card, numbers, [object.commander, targets]));
        }
    }
    Ok(Spells(spells))
}

fn bind_fields(fields: &Methods<SeatId>) -> mlua::Result<()> {
    use Effort::{Glance, Search};
    fields.of_seat("name", |seat| Name(seat.name.clone()))?;
    fields.of_seat("bot", |seat| seat.bot)?;
    fields.of_seat("out", |seat| !seat.is_in())?;
    fields.field("rules", |state, id| Rules(id, state[id].rules.clone()))?;
    fields.of_seat("life", |seat| seat.life)?;
    fields.of_seat("poison", |seat| seat.poison)?;
    fields.of_seat("mana", |seat| seat.mana.total())?;
    fields.of_seat("pool", |seat| by_kind(|kind| seat.mana.get(kind)))?;
    fields.field("pips", |state, id| by_kind(|kind| pips(state, id, kind)))?;
    fields.of_seat("attack_tax", |seat| seat.attack_tax)?;
    fields.list("opponents", Glance, |state, id| state.opponents(id).collect())?;
    fields.list("creatures", Search, |state, id| state.creatures(id).collect())?;
    fields.list("permanents", Search, |state, id| state.permanents(id).collect())?;
    fields.list("treasures", Search, |state, id| state.treasures(id).collect())?;
    for zone in [Zone::Hand, Zone::Graveyard, Zone::Exile, Zone::Command] {
        fields.list(zone.into(), Search, move |state, id| state[id].cards(zone).to_vec())?;
    }
    fields
        .list("library", Search, |state, id| state[id].library.iter().rev().copied().collect())?;
    fields.of_seat("library_size", |seat| seat.library.len())?;
    fields.of_seat("top_card", |seat| seat.library.last().copied())?;
    fields.of_seat("last_turn", |seat| seat.last_turn)?;
    fields.of_seat("damaged_this_turn", |seat| seat.damaged_this_turn)
}

pub(super) fn bind(methods: &Methods<SeatId>) -> mlua::Result<()> {
    use Effort::{Glance, Search};
    bind_fields(methods)?;
    methods.search("blockers_for", |engine, seat, attacker: ObjectId| {
        let state = &engine.state;
        let mut able: Vec<_> =
            state.creatures(seat).filter(|&id| may_block(state, id, attacker).is_ok()).collect();
        if able.len() == 1 && state[attacker].has(Keyword::Menace) {
            able.clear();
        }
        able
    })?;
    methods.shaped("spells", &methods.bridge.build.spells, spells)?;
    methods.add("attacked", Glance, |engine, seat, other| {
        Ok(engine.state[seat].attacked.contains(other))
    })?;
    methods.add("commander_damage", Glance, |engine, seat, id: ObjectId| {
        let card = &engine.state[engine.state.root(id)];
        let tallies = &engine.state[seat].commander_damage;
        Ok(tallies
            .iter()
            .find(|tally| tally.is_from(card.owner, &card.printed.name))
            .map_or(0, |tally| tally.amount))
    })?;
    methods.add("can_activate", Search, |engine, seat, (object, id): (ObjectId, String)| {
        engine.can_activate(seat, object, ability_place(engine, object, &id)?)
    })?;
    methods.add("can_pay", Search, |engine, seat, Written(cost): Written<Cost>| {
        Ok(engine.can_pay(seat, &cost, Funds::All))
    })?;
    methods.add(
        "can_cast",
        Search,
        |engine, seat, (cards, x, funds): (Objects, Option<Number>, Option<Word<Funds>>)| {
            let mut total = Cost::default();
            for card in cards.0 {
                total = total.plus(&engine.price(card, x.unwrap_or_default().count())?);
            }
            Ok(engine.can_pay(seat, &total, funds.unwrap_or_default().0))
        },
    )
}
