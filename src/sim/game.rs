//! One game, from the deal to its end.

use std::rc::Rc;

use super::{Error, Plan};
use crate::engine::{self, Engine, Halt, Scripts};
use crate::model::{SeatId, State};
use crate::protocol::{Event, Fault, Goal, Stop};
use crate::script::Host;

/// A game that outlasts this round is a draw.
pub(crate) const LAST_ROUND: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub winner: Option<SeatId>,
    pub first: SeatId,
    pub rounds: u32,
}

/// Plays a game as a real one is played, with every reason written and every limit on.
pub(crate) fn replay(
    plan: &Plan,
    game: u64,
    watch: impl FnMut(&State, &[Event]),
) -> Result<Result<Ending, Fault>, Error> {
    let scripts: Rc<dyn Scripts> = Host::load(&plan.packs)?;
    Ok(play(&scripts, plan, game, true, watch))
}

/// `watch` sees what happened in each turn, and in the part of a turn before a fault.
pub(super) fn play(
    scripts: &Rc<dyn Scripts>,
    plan: &Plan,
    game: u64,
    narrating: bool,
    mut watch: impl FnMut(&State, &[Event]),
) -> Result<Ending, Fault> {
    let mut engine = Engine::start(scripts, &plan.setup(game))?;
    engine.narrating = narrating;
    let first = engine.state.first;
    while !engine.state.is_over() {
        let begun = play_until(&mut engine, Stop::Upkeep);
        if engine.state.round > LAST_ROUND {
            return Ok(Ending { winner: None, first, rounds: LAST_ROUND });
        }
        let played = begun.and_then(|()| play_until(&mut engine, Stop::End));
        watch(&engine.state, &engine.events);
        engine.events.clear();
        played?;
        if plan.checked {
            let broken = |why| Fault::Refused(format!("the game broke its own rules: {why}"));
            engine::check(&engine.state).map_err(broken)?;
        }
    }
    Ok(Ending { winner: engine.state.winner(), first, rounds: engine.state.round })
}

pub(super) fn play_until(engine: &mut Engine, stop: Stop) -> Result<(), Fault> {
    engine.play(Goal::Until(stop), &mut false).map_err(|halt| match halt {
        Halt::Fault(fault) => *fault,
        Halt::Ask(question) => {
            Fault::Refused(format!("no person is there to answer: {}", question.prompt))
        }
    })
}
