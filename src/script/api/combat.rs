//! The game's methods with which policies attack and block.

use super::Methods;
use super::proxies::{Game, Objects, Several};
use crate::engine::Engine;
use crate::model::SeatId;

pub(super) fn bind(game: &Methods<Game>) -> mlua::Result<()> {
    game.reasoned("attack", |engine, (creature, defender), reason| {
        engine.declare_attacker(creature, defender, reason)
    })?;
    game.reasoned("block", |engine, (blocker, attacker), reason| {
        engine.declare_blocker(blocker, attacker, reason)
    })?;
    game.reasoned("attack_planeswalker", |engine, (creature, planeswalker), reason| {
        engine.besiege(creature, planeswalker, reason)
    })?;
    game.explained("hold", Engine::hold)?;
    game.deed("add_combat", |engine, ()| engine.add_combat())?;
    game.deed("remove_from_combat", |engine, Several(ids): Objects| {
        engine.remove_from_combat(&ids)
    })?;
    game.action("join_attack", |engine, (Several(ids), defender): (Objects, SeatId)| {
        engine.join_attack(&ids, defender)
    })?;
    game.deed("fog", |engine, ()| engine.state.fogged = true)?;
    game.action("redirect", |engine, (creature, defender)| engine.redirect(creature, defender))
}
