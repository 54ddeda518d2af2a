//! Blocks that must be made (CR 509.1c).

use crate::engine::{Engine, may_block};
use crate::model::{Keyword, ObjectId, Reason, SeatId};

impl Engine {
    /// People choose their own blocks, so they are told in time.
    pub(super) fn tell_block_requirement(&mut self, attacker: ObjectId) {
        let object = &self.state[attacker];
        let Some(person) = object.status.attacking.filter(|&it| !self.state[it].bot) else {
            return;
        };
        let with = match (object.has(Keyword::Lure), object.has(Keyword::MustBeBlocked)) {
            (true, _) => "with every creature that can",
            (_, true) => "if they can",
            _ => return,
        };
        let (name, label) = (&self.state[person].name, self.state.label(attacker));
        self.note(format!("{name} must block {label} {with}."));
    }

    /// Adds to the blocks that were chosen. The game cannot tell which of a person's creatures
    /// could block, unless boards are known.
    pub(super) fn meet_block_requirements(&mut self) {
        let state = &self.state;
        let is_bound = |&seat: &SeatId| state[seat].bot || state.boards_known;
        let attackers = state.attackers.iter().copied();
        let attackers: Vec<_> = attackers
            .filter_map(|id| Some((id, state[id].status.attacking.filter(is_bound)?)))
            .collect();
        let any_must_block = state.battlefield.iter().any(|&id| state[id].has(Keyword::MustBlock));
        for (attacker, defender) in attackers {
            let has = |keyword| self.state[attacker].has(keyword);
            if any_must_block || has(Keyword::Lure) || has(Keyword::MustBeBlocked) {
                self.add_required_blockers(attacker, defender);
            }
        }
    }

    fn add_required_blockers(&mut self, attacker: ObjectId, defender: SeatId) {
        let (state, foe) = (&self.state, &self.state[attacker]);
        let is_demanding = |id: ObjectId| {
            let is_needed = state[id].has(Keyword::MustBeBlocked) || state[id].has(Keyword::Lure);
            // To leave a creature with menace might leave it with one blocker.
            is_needed || (state[id].has(Keyword::Menace) && !foe.has(Keyword::Lure))
        };
        let is_free = |&id: &ObjectId| {
            may_block(state, id, attacker).is_ok()
                && !state[id].status.blocking.is_some_and(is_demanding)
        };
        let mut blockers: Vec<_> = state.blockers(attacker).collect();
        let mut free: Vec<_> =
            state.creatures(defender).filter(is_free).filter(|it| !blockers.contains(it)).collect();
        free.sort_by_key(|&id| (state[id].status.blocking.is_some(), state[id].mana_value()));
        let (required, spare): (Vec<_>, Vec<_>) = free.into_iter().partition(|&id| {
            foe.has(Keyword::Lure)
                || (state[id].has(Keyword::MustBlock) && state[id].status.blocking.is_none())
        });
        let before = blockers.len();
        blockers.extend(required);
        let is_blocked = !blockers.is_empty() || foe.has(Keyword::MustBeBlocked);
        let least = usize::from(is_blocked) << u8::from(foe.has(Keyword::Menace));
        blockers.extend(spare.into_iter().take(least.saturating_sub(blockers.len())));
        if foe.has(Keyword::OneBlocker) {
            blockers.truncate(1);
        }
        if blockers.len() > before && blockers.len() >= least {
            let reason =
                Reason { id: "must-block".into(), text: "That block must be made.".into() };
            self.set_blockers(attacker, &blockers, &reason);
        }
    }
}
