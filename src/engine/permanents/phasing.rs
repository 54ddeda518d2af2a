//! Phasing (CR 702.26).

use crate::engine::Engine;
use crate::model::{ObjectId, SeatId};

impl Engine {
    /// What is linked or attached to a permanent phases out with it, and in again with it.
    pub fn phase_out(&mut self, ids: &[ObjectId]) {
        for &id in ids {
            if self.state[id].on_battlefield() {
                self.note(format!("{} phases out.", self.state.label(id)));
                self.phase_out_until(id, self.state[id].controller());
            }
        }
        self.invalidate();
    }

    fn phase_out_until(&mut self, id: ObjectId, seat: SeatId) {
        let mut leaving = vec![id];
        while let Some(id) = leaving.pop() {
            let state = &mut self.state;
            if std::mem::replace(&mut state[id].status.phased_out, true) {
                continue;
            }
            state.remove_from_combat(id);
            state.battlefield.retain(|&it| it != id);
            state.phased.push((id, seat));
            let follows = |&it: &ObjectId| {
                [state[it].original, state[it].status.attached_to].contains(&Some(id))
            };
            leaving.extend(state.battlefield.iter().copied().filter(follows));
        }
    }

    pub(in crate::engine) fn phase_in(&mut self, seat: SeatId) {
        let due = self.state.phased.extract_if(.., |(_, whose)| *whose == seat);
        for id in due.map(|(id, _)| id).collect::<Vec<_>>() {
            let state = &mut self.state;
            state[id].status.phased_out = false;
            let place = state.battlefield.partition_point(|&it| state[it].stamp < state[id].stamp);
            state.battlefield.insert(place, id);
            self.invalidate();
            if self.state[id].original.is_none() {
                self.note(format!("{} phases in.", self.state.label(id)));
            }
        }
    }
}
