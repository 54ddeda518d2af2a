//! The game's methods with which policies attack and block.

use super::Methods;
use super::proxies::Game;
use crate::engine::Engine;

pub(super) fn bind(game: &Methods<Game>) -> mlua::Result<()> {
    game.reasoned("attack", |engine, (creature, defender), reason| {
        engine.declare_attacker(creature, defender, reason)
    })?;
    game.reasoned("block", |engine, (blocker, attacker), reason| {
        engine.declare_blocker(blocker, attacker, reason)
    })?;
    game.explained("hold", Engine::hold)?;
    game.deed("add_combat", |engine, ()| engine.add_combat())?;
    game.deed("fog", |engine, ()| engine.state.fogged = true)?;
    game.action("redirect", |engine, (creature, defender)| engine.redirect(creature, defender))
}
