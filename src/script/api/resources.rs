//! The game's methods for players' life, cards and mana.

use mlua::{FromLua, Lua, Table, Value};

use super::Methods;
use super::proxies::{Game, Several};
use crate::engine::{Engine, Flow, Funds};
use crate::mana::{Cost, Kind, Mana};
use crate::model::{Guard, Keywords, Loss, Paying, SeatId, Until, sum};
use crate::script::fields::{Fields, Number, Word, Written, fail};

pub(in crate::script) const GUARD_FIELDS: &[&str] = &["gain", "attack_tax", "planeswalkers_too"];
pub(in crate::script) const PAYING_FIELDS: &[&str] = &["wild", "landless", "least_life"];

/// `3` is wild mana, and `"BRG"` or `{ B = 2 }` names the kinds.
impl FromLua for Written<Mana> {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let kind = |letter: &str| match letter.parse().ok().and_then(Kind::from_letter) {
            Some(kind) => Ok(kind),
            None => fail(format!("\"{letter}\" is not a kind of mana; use one of WUBRGCP")),
        };
        match value {
            Value::String(letters) => letters.to_str()?.parse().or_else(fail),
            Value::Table(counts) => counts
                .pairs()
                .map(|pair| {
                    pair.and_then(|(letter, count): (String, Number)| {
                        Ok((kind(&letter)?, count.count()))
                    })
                })
                .collect(),
            _ => Ok(Mana::of(Kind::Wild, Number::from_lua(value, lua)?.count())),
        }
        .map(Self)
    }
}

impl FromLua for Guard {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let fields =
            Fields::read_named(lua, &Table::from_lua(value, lua)?, "a guard", GUARD_FIELDS)?;
        let attack_tax = fields.or_default::<Number>("attack_tax")?.count();
        Ok(Self {
            planeswalker_tax: if fields.or_default("planeswalkers_too")? { attack_tax } else { 0 },
            keywords: fields.or_default::<Written<Keywords>>("gain")?.0,
            attack_tax,
        })
    }
}

impl FromLua for Paying {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let fields =
            Fields::read_named(lua, &Table::from_lua(value, lua)?, "a way to pay", PAYING_FIELDS)?;
        let least_life = fields.or_default::<Number>("least_life")?.0;
        Ok(Self {
            wild: fields.or_default("wild")?,
            landless: fields.or_default("landless")?,
            least_life,
        })
    }
}

/// Adds a method that does something a number of times to one player, or to each of a list.
fn for_each_player(
    game: &Methods<Game>,
    name: &str,
    act: fn(&mut Engine, SeatId, Number) -> Flow,
) -> mlua::Result<()> {
    game.action(name, move |engine, (Several(seats), amount): (Several<SeatId>, Option<Number>)| {
        seats.into_iter().try_for_each(|seat| {
            if engine.state[seat].is_in() {
                act(engine, seat, amount.unwrap_or(Number(1)))
            } else {
                Ok(())
            }
        })
    })
}

pub(super) fn bind(game: &Methods<Game>) -> mlua::Result<()> {
    for_each_player(game, "gain_life", |engine, seat, amount| {
        engine.change_life(seat, amount.0.max(0))
    })?;
    for_each_player(game, "lose_life", |engine, seat, amount| {
        engine.change_life(seat, -amount.0.max(0))
    })?;
    for_each_player(game, "draw", |engine, seat, amount| engine.draw(seat, amount.count()))?;
    for_each_player(game, "mill", |engine, seat, amount| engine.mill(seat, amount.count()))?;
    for_each_player(game, "discard", |engine, seat, amount| {
        engine.discard(seat, amount.count(), "discard")
    })?;
    game.action("discarded", |engine, (person, most): (SeatId, Option<Number>)| {
        engine.hear_discards(person, most.map(Number::count))
    })?;
    for_each_player(game, "sacrifice_creatures", |engine, seat, amount| {
        engine.sacrifice_creatures(seat, amount.count())
    })?;
    for_each_player(game, "lose_mana", |engine, seat, amount| {
        engine.lose_mana(seat, amount.count())
    })?;
    game.deed("set_life", |engine, (seat, life): (SeatId, Number)| engine.set_life(seat, life.0))?;
    game.deed("add_poison", |engine, (seat, amount): (SeatId, Number)| {
        engine.set_poison(seat, sum(engine.state[seat].poison, amount.0))
    })?;
    game.deed("add_player_counters", |engine, (seat, kind, amount): (SeatId, String, Number)| {
        engine.add_player_counters(seat, &kind.into(), amount.0)
    })?;
    game.action("add_emblem", |engine, (seat, rules)| engine.add_emblem(seat, rules))?;
    game.action("crown", Engine::crown)?;
    game.action("add_turn", Engine::add_turn)?;
    game.action("guard", |engine, (seat, guard, until): (SeatId, Guard, Option<Until>)| {
        engine.guard(seat, guard, until.unwrap_or_default())
    })?;
    game.deed("shuffle", Engine::shuffle)?;
    game.deed("keep_mana", |engine, (seat, keeps): (SeatId, Option<bool>)| {
        engine.state[seat].keeps_mana = keeps.unwrap_or(true)
    })?;
    game.deed("skip_turn", |engine, seat: SeatId| {
        engine.state[seat].turns_to_skip = engine.state[seat].turns_to_skip.saturating_add(1)
    })?;
    game.action("lose", |engine, (seat, loss): (SeatId, Option<Word<Loss>>)| {
        engine.eliminate(seat, loss.map_or(Loss::Effect, |loss| loss.0))
    })?;
    game.action(
        "add_mana",
        |engine, (Several(seats), Written(mana)): (Several<SeatId>, Written<Mana>)| {
            seats.into_iter().try_for_each(|seat| engine.add_mana(seat, mana))
        },
    )?;
    game.action("pay", |engine, (seat, Written(cost)): (SeatId, Written<Cost>)| {
        let affordable = engine.can_pay(seat, &cost, Funds::All)?;
        if affordable {
            engine.pay(seat, &cost, Funds::All)?;
        }
        Ok(affordable)
    })?;
    game.deed("set_paying", |engine, (seat, paying): (SeatId, Paying)| {
        if std::mem::replace(&mut engine.state[seat].paying, paying) != paying {
            engine.touch();
        }
    })?;
    for_each_player(game, "allow_lands", |engine, seat, amount| {
        let extra = &mut engine.state[seat].this_turn.extra_lands;
        *extra = extra.saturating_add(amount.count());
        Ok(())
    })
}
