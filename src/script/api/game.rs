//! What scripts can read of the game, and what it remembers for them.

use std::collections::BTreeMap;

use super::proxies::Game;
use super::remembered::Query;
use super::{Effort, Methods, refuse};
use crate::limits;
use crate::model::{ObjectId, State, Target, Value};
use crate::script::fields::{Number, Word};

fn bind_fields(game: &Methods<Game>) -> mlua::Result<()> {
    game.field("round", |state, Game| state.round)?;
    game.field("turn", |state, Game| state.turn)?;
    game.field("is_extra_turn", |state, Game| state.extras.interrupted.is_some())?;
    game.field("step", |state, Game| Word(state.step))?;
    game.field("active", |state, Game| state.active)?;
    game.field("next_active", |state, Game| state.next_active())?;
    game.field("monarch", |state, Game| state.monarch)?;
    game.field("boards_known", |state, Game| state.boards_known)?;
    game.worked_out("source", |engine, Game| Ok(engine.source()))?;
    game.list("players", Effort::Search, |state, Game| state.players_from(state.active).collect())?;
    game.list("spells", Effort::Search, |state, Game| {
        state.stack.iter().filter(|item| item.is_spell()).map(|item| item.source).collect()
    })?;
    game.list("ability_sources", Effort::Search, |state, Game| {
        state.stack.iter().filter(|item| !item.is_spell()).map(|item| item.source).collect()
    })?;
    game.list("attackers", Effort::Search, |state, Game| {
        state.attackers.iter().copied().filter(|&id| state[id].status.attacking.is_some()).collect()
    })
}

fn memory(state: &mut State, subject: Target) -> &mut BTreeMap<String, Value> {
    match subject {
        Target::Seat(seat) => &mut state[seat].memory,
        Target::Object(id) => &mut state[id].status.memory,
    }
}

pub(super) fn bind(game: &Methods<Game>) -> mlua::Result<()> {
    bind_fields(game)?;
    game.search("find", |engine, Game, (Query(filter), source): (Query, Option<ObjectId>)| {
        filter.find(&engine.state, source.or(engine.source())).collect()
    })?;
    game.add(
        "count",
        Effort::Search,
        |engine, Game, (Query(filter), source): (Query, Option<ObjectId>)| {
            let state = &engine.state;
            let found = filter.find(state, source.or(engine.source()));
            let mut roots: Vec<_> = found.map(|id| state.root(id)).collect();
            roots.sort_unstable();
            roots.dedup();
            Ok(roots.len())
        },
    )?;
    game.add("recall", Effort::Glance, |engine, Game, (subject, key): (Target, String)| {
        Ok(memory(&mut engine.state, subject).get(&key).cloned())
    })?;
    game.action("remember", |engine, (subject, key, value): (Target, String, Option<Value>)| {
        let memory = memory(&mut engine.state, subject);
        if key.len() > limits::SCRIPT_MESSAGE_BYTES
            || (memory.len() >= limits::MEMORIES && !memory.contains_key(&key))
        {
            return refuse(format!(
                "an object or player remembers at most {} things, under short keys",
                limits::MEMORIES
            ));
        }
        let before = match &value {
            Some(value) => memory.insert(key, value.clone()),
            None => memory.remove(&key),
        };
        if before != value {
            engine.touch();
        }
        Ok(())
    })?;
    game.action("does", |engine, (id, action, amount): (ObjectId, String, Option<Number>)| {
        engine.announce_action(id, &action, amount.map_or(1, |amount| amount.0))
    })?;
    game.action("roll", |engine, sides: Number| Ok(engine.state.dice.roll(sides.count())))
}
