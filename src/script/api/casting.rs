//! Casting, activating and playing lands: what a bot can do, and doing it.

use std::rc::Rc;

use mlua::{FromLua, IntoLua, IntoLuaMulti, Lua, MultiValue, Table, Value};

use super::proxies::{Game, Objects, Several, Targets};
use super::{Effort, Methods, refuse};
use crate::engine::{
    Activation, Casting, Delay, Engine, Flow, Funds, Pick, Purpose, Supposition, TargetRange, Way,
};
use crate::mana::{Cost, Mana};
use crate::model::{Lapse, Moment, ObjectId, Permit, SeatId, Side, Zone};
use crate::names::did_you_mean;
use crate::protocol::Choices;
use crate::script::fields::{Fields, Number, Word, Written};

pub(in crate::script) const CAST_FIELDS: &[&str] = &["x", "pay", "way", "modes", "target"];
pub(in crate::script) const ACTIVATE_FIELDS: &[&str] = &["times", "pay", "untapped", "target", "x"];
pub(in crate::script) const SUPPOSITION_FIELDS: &[&str] = &["with", "without", "mana"];
pub(in crate::script) const DELAY_FIELDS: &[&str] =
    &["on", "player", "object", "this_turn", "lasts", "replaces", "sequel", "slots"];

pub(in crate::script) const PERMIT_FIELDS: &[&str] =
    &["lasts", "later", "cost", "way", "afterwards", "as_sorcery"];

fn fields<'a>(
    value: Value,
    lua: &'a Lua,
    what: &str,
    known: &[&'static str],
) -> mlua::Result<Fields<'a>> {
    Fields::read_named(lua, &Table::from_lua(value, lua)?, what, known)
}

fn objects(fields: &Fields, name: &str) -> mlua::Result<Vec<ObjectId>> {
    Ok(fields.get::<Objects>(name)?.map(|Several(ids)| ids).unwrap_or_default())
}

impl FromLua for Casting {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        if value.is_nil() {
            return Ok(Self {
                choices: Choices { x: Some(0), ..Choices::default() },
                ..Self::default()
            });
        }
        let fields = fields(value, lua, "a cast", CAST_FIELDS)?;
        let x = Some(fields.or_default::<Number>("x")?.count());
        let modes = fields.or_default::<Vec<Number>>("modes")?.into_iter();
        let choices = Choices {
            x,
            way: fields.get("way")?,
            modes: modes.map(|mode| (mode.count() as usize).saturating_sub(1)).collect(),
            targets: fields.get::<Targets>("target")?.map(|Several(all)| all).unwrap_or_default(),
            ..Choices::default()
        };
        Ok(Self { choices, funds: fields.or_default::<Word<Funds>>("pay")?.0, ..Self::default() })
    }
}

#[derive(Default)]
struct Manner {
    times: Option<Number>,
    funds: Funds,
    untapped: bool,
    choices: Choices,
}

impl FromLua for Manner {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let fields = fields(value, lua, "an activation", ACTIVATE_FIELDS)?;
        let targets =
            fields.get::<Targets>("target")?.map(|Several(targets)| targets).unwrap_or_default();
        Ok(Self {
            times: fields.get("times")?,
            funds: fields.or_default::<Word<Funds>>("pay")?.0,
            untapped: fields.or_default("untapped")?,
            choices: Choices {
                targets,
                x: fields.get("x")?.map(Number::count),
                ..Choices::default()
            },
        })
    }
}

impl FromLua for Supposition {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let fields = fields(value, lua, "a supposition", SUPPOSITION_FIELDS)?;
        let mana = fields.or_default::<Written<Mana>>("mana")?.0;
        Ok(Self { with: objects(&fields, "with")?, without: objects(&fields, "without")?, mana })
    }
}

impl FromLua for Permit {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let fields = fields(value, lua, "a permit", PERMIT_FIELDS)?;
        Ok(Self {
            lapse: fields.or_default::<Word<Lapse>>("lasts")?.0,
            later: fields.or_default("later")?,
            cost: fields.get::<Written<Cost>>("cost")?.map(|cost| cost.0),
            way: fields.get::<String>("way")?.map(Into::into),
            afterwards: fields.get::<Word<Zone>>("afterwards")?.map(|zone| zone.0),
            as_sorcery: fields.or_default("as_sorcery")?,
            ..Self::default()
        })
    }
}

impl FromLua for Delay {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let fields = fields(value, lua, "a delay", DELAY_FIELDS)?;
        Ok(Self {
            moment: fields.required::<Word<Moment>>("on")?.0,
            player: fields.get("player")?,
            object: fields.get("object")?,
            this_turn_only: fields.or_default("this_turn")?,
            lasts: fields.get("lasts")?,
            replaces: fields.or_default("replaces")?,
            sequel: fields.required::<Number>("sequel")?.count(),
            slots: fields.or_default("slots")?,
        })
    }
}

/// The place of the ability with this id among an object's activated abilities.
fn ability_place(engine: &Engine, object: ObjectId, id: &str) -> Flow<usize> {
    let abilities = engine.activated_abilities(object);
    let ids = || abilities.iter().map(|(ability, _)| &*ability.id);
    ids().position(|it| it == id).map_or_else(
        || {
            refuse(format!(
                "{} has no activated ability \"{id}\".{}",
                engine.state.label(object),
                did_you_mean(id, ids())
            ))
        },
        Ok,
    )
}

fn activate(
    engine: &mut Engine,
    (seat, object, id, manner): (SeatId, ObjectId, String, Option<Manner>),
) -> Flow {
    let Manner { times, funds, untapped, choices } = manner.unwrap_or_default();
    let (ability, times) = (ability_place(engine, object, &id)?, times.map_or(1, Number::count));
    engine.activate(Activation { seat, object, ability, times, funds, untapped, choices })
}

type PickArguments = (SeatId, Objects, Word<Purpose>, Option<Number>, Option<Number>, bool);

fn pick(
    engine: &mut Engine,
    (seat, Several(options), Word(purpose), least, most, is_complete): PickArguments,
) -> Flow<Vec<ObjectId>> {
    let least = least.map_or(1, Number::count) as usize;
    let most = most.map_or(least, |most| most.count() as usize).max(least);
    engine.pick(seat, &Pick { purpose, least, most, is_complete }, &options)
}

pub(super) fn bind(game: &Methods<Game>) -> mlua::Result<()> {
    game.reasoned("cast", |engine, (card, casting): (ObjectId, Casting), reason| {
        engine.cast(card, Casting { reason, ..casting })
    })?;
    game.foresight("foresee", |engine, (card, casting): (Option<ObjectId>, Casting)| {
        card.map_or(Ok(()), |card| engine.cast(card, casting))
    })?;
    game.foresight("foresee_activation", activate)?;
    game.decided("play_land", Engine::play_land)?;
    game.action("activate", activate)?;
    game.action("counter", |engine, Several(spells): Objects| {
        spells.into_iter().try_for_each(|it| engine.counter_spell(it))
    })?;
    game.action("pick", pick)?;
    game.deed("permit", |engine, (Several(cards), permit): (Objects, Option<Permit>)| {
        engine.permit(&cards, permit.as_ref())
    })?;
    game.action("copy_spell", |engine, (spell, seat)| engine.copy_spell(spell, seat))?;
    game.action("copy_ability", |engine, (source, seat)| Ok(engine.copy_ability(source, seat)))?;
    game.action("counter_ability", |engine, source| Ok(engine.counter_ability(source)))?;
    game.action("retarget", |engine, (spell, seat)| engine.retarget(spell, seat))?;
    game.action("copy_prepared", Engine::copy_prepared)?;
    game.action("copy_card", |engine, (card, seat)| engine.copy_card(card, seat))?;
    game.add(
        "suppose",
        Effort::Glance,
        |engine, Game, (card, way): (ObjectId, Option<String>)| {
            let ways = if way.is_some() { engine.open_ways(card)? } else { Vec::new() };
            let way = ways.iter().find(|it| Some(&*it.name) == way.as_deref());
            engine.suppose(card, way.map_or(Side::Front, |way| way.side));
            Ok(())
        },
    )?;
    game.action("delay", Engine::delay)?;
    game.action(
        "take_aim",
        |engine, (seat, source, Several(ids)): (SeatId, ObjectId, Objects)| {
            engine.take_aim(seat, Some(source), &ids)
        },
    )?;
    game.add(
        "targets",
        Effort::Search,
        |engine, Game, (range, source, by): (TargetRange, ObjectId, Option<SeatId>)| {
            Ok(engine.legal_targets(
                &range,
                source,
                by.unwrap_or(engine.state[source].controller()),
            ))
        },
    )?;
    game.add("weigh", Effort::Glance, |engine, Game, card: Option<ObjectId>| {
        Ok(std::mem::replace(&mut engine.weighing, card))
    })
}

/// The values of each `Spell` in turn, for `build.spells` in `proxies.lua`.
#[derive(Default)]
struct Spells(Vec<Spell>);

struct Spell {
    card: ObjectId,
    numbers: [i64; 4],
    flags: [bool; 3],
    way: Option<Rc<Way>>,
}

impl IntoLuaMulti for Spells {
    fn into_lua_multi(self, lua: &Lua) -> mlua::Result<MultiValue> {
        let mut values = MultiValue::with_capacity(9 * self.0.len());
        for Spell { card, numbers, flags, way } in self.0 {
            values.push_back(card.into_lua(lua)?);
            values.extend(numbers.map(Value::Integer));
            values.extend(flags.map(Value::Boolean));
            values
                .push_back(way.map_or(Ok(Value::Boolean(false)), |way| (*way.name).into_lua(lua))?);
        }
        Ok(values)
    }
}

impl Spells {
    fn add(
        &mut self,
        engine: &mut Engine,
        card: ObjectId,
        way: Option<Rc<Way>>,
        most: Option<u32>,
    ) -> Flow {
        let price = engine.price_by(card, way.as_deref(), 0)?.mana_value();
        let script = engine.script(card);
        let is_plain = way.is_none() && engine.state[card].status.permit.is_none();
        let is_composed = !is_plain || script.as_ref().is_some_and(|it| it.is_composed());
        if (most.is_none_or(|most| price <= most) || engine.has_help_with(card)?)
            && engine.may_cast_by(card, way.as_deref())?
        {
            let object = &engine.state[card];
            let face = way
                .as_ref()
                .and_then(|way| way.side.of(&object.printed))
                .unwrap_or(&object.printed);
            let xs = engine.cost_with_tax(card, way.as_deref()).x_count();
            let numbers =
                [price.into(), face.cost.mana_value().into(), xs.into(), face.power.into()];
            let targets =
                script.is_some_and(|it| it.spell.as_ref().is_some_and(|it| !it.slots.is_empty()));
            let flags = [object.commander, targets, is_composed];
            self.0.push(Spell { card, numbers, flags, way });
        }
        Ok(())
    }
}

fn spells(
    engine: &mut Engine,
    seat: SeatId,
    (most, every_way, only): (Option<Number>, Option<bool>, Option<ObjectId>),
) -> Flow<Spells> {
    let (mut spells, most, every_way) =
        (Spells::default(), most.map(Number::count), every_way.unwrap_or(false));
    let player = &engine.state[seat];
    let mut cards = [&player.command[..], &player.hand].concat();
    if every_way {
        let has_way_out = |&&card: &&ObjectId| engine.has_distant_ways() || engine.is_at_hand(card);
        let elsewhere = player.graveyard.iter().chain(&player.exile).chain(player.library.last());
        cards.extend(elsewhere.filter(has_way_out));
    }
    let cards = only.map_or(cards, |card| vec![card]);
    for card in cards {
        if engine.is_at_hand(card) {
            spells.add(engine, card, None, most)?;
        }
        for way in if every_way { engine.open_ways(card)? } else { Vec::new() } {
            spells.add(engine, card, Some(way), most)?;
        }
    }
    Ok(spells)
}

/// A card, or a `Spell`, which may name a way to cast it.
struct Play(ObjectId, Option<String>);

impl FromLua for Play {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match &value {
            Value::Table(spell) if spell.metatable().is_none() => {
                Ok(Self(spell.raw_get("card")?, spell.raw_get("way")?))
            }
            _ => Ok(Self(ObjectId::from_lua(value, lua)?, None)),
        }
    }
}

/// One of those, or a list.
struct Plays(Vec<Play>);

impl FromLua for Plays {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match &value {
            Value::Table(spell) if !spell.raw_get::<Value>("card")?.is_nil() => {
                Ok(Self(vec![Play::from_lua(value, lua)?]))
            }
            _ => Several::from_lua(value, lua).map(|Several(plays)| Self(plays)),
        }
    }
}

fn can_cast(
    engine: &mut Engine,
    seat: SeatId,
    (Plays(plays), x, funds): (Plays, Option<Number>, Option<Word<Funds>>),
) -> Flow<bool> {
    let ways = plays
        .into_iter()
        .map(|Play(card, way)| Ok((card, engine.way_named(card, way.as_deref())?)));
    let ways = ways.collect::<Flow<Vec<_>>>()?;
    engine.can_cast_all(seat, &ways, x.unwrap_or_default().count(), funds.unwrap_or_default().0)
}

pub(super) fn bind_player(player: &Methods<SeatId>) -> mlua::Result<()> {
    use Effort::Search;
    player.worked_out("funds", Engine::funds)?;
    player.worked_out("land_drops", Engine::land_drops)?;
    player.searched("with_abilities", Engine::with_abilities)?;
    player.shaped("spells", &player.bridge.build.spells, spells)?;
    player.add("can_cast", Search, can_cast)?;
    player.add("can_pay", Search, |engine, seat, Written(cost): Written<Cost>| {
        engine.can_pay(seat, &cost, Funds::All)
    })?;
    player.add("can_activate", Search, |engine, seat, (object, id): (ObjectId, String)| {
        let most = engine.can_activate(seat, object, ability_place(engine, object, &id)?)?;
        Ok(most.is_some())
    })?;
    player.add("greatest_x_of", Search, |engine, seat, (object, id): (ObjectId, String)| {
        engine.can_activate(seat, object, ability_place(engine, object, &id)?)
    })?;
    player.add("greatest_x", Search, |engine, _, Play(card, way)| {
        let way = engine.way_named(card, way.as_deref())?;
        engine.greatest_x_for(card, way.as_deref(), Funds::All)
    })?;
    player.add(
        "could_spend",
        Search,
        |engine, seat, (Several(cards), supposed): (Objects, Option<Supposition>)| {
            engine.could_spend(seat, &cards, &supposed.unwrap_or_default())
        },
    )
}
