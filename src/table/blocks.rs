//! The blocks that are on offer, so that none is offered and then refused.

use crate::engine;
use crate::model::{Keyword, ObjectId, State};

/// How one attacker may be blocked now.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Blocks {
    /// The creatures that may block it. Those that block it already are among them.
    pub able: Vec<ObjectId>,
    /// It takes this many of them, or none.
    pub fewest: usize,
}

impl Blocks {
    /// People block once attackers are declared. A bot has already, and the table may overrule it.
    pub(crate) fn of(state: &State, attacker: ObjectId) -> Option<Self> {
        let defender = state[attacker].status.attacking?;
        let overruled = state[defender].bot;
        if !engine::blocks_are_open(state, defender) {
            return None;
        }
        let can_be_spared_by =
            |other| overruled && (fewest(state, other) == 1 || state.blockers(other).count() != 2);
        let is_able = |&blocker: &ObjectId| {
            let blocking = state[blocker].status.blocking;
            blocking.is_none_or(|other| other == attacker || can_be_spared_by(other))
                && engine::may_block(state, blocker, attacker).is_ok()
        };
        let (able, fewest): (Vec<_>, _) =
            (state.creatures(defender).filter(is_able).collect(), fewest(state, attacker));
        Some(Self { able: if able.len() < fewest { Vec::new() } else { able }, fewest })
    }
}

/// CR 702.111b.
fn fewest(state: &State, attacker: ObjectId) -> usize {
    if state[attacker].has(Keyword::Menace) { 2 } else { 1 }
}
