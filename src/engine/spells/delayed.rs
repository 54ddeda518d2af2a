//! Delayed triggers (CR 603.7): a part of a spell or an ability that is put off until later.

use crate::engine::{Engine, Flow, past_limit, refuse};
use crate::limits;
use crate::model::{Delayed, Happening, Moment, ObjectId, SeatId, StackItem, Target, Work};

/// What to wait for, and what to do then.
pub(crate) struct Delay {
    pub moment: Moment,
    pub player: Option<SeatId>,
    pub object: Option<ObjectId>,
    pub this_turn_only: bool,
    /// The script that is resolving runs again, and is given this number and these slots.
    pub sequel: u32,
    pub slots: Vec<Vec<Target>>,
}

impl Engine {
    pub fn delay(
        &mut self,
        Delay { moment, player, object, this_turn_only, sequel, slots }: Delay,
    ) -> Flow {
        let Some(resolving) = self.resolving.clone() else {
            return refuse("only a spell or an ability that is resolving can put something off");
        };
        if self.state.delayed.len() >= limits::EFFECTS {
            return past_limit(format!(
                "At most {} things can be put off at once.",
                limits::EFFECTS
            ));
        }
        let (card, ability) = match resolving.work {
            Work::Spell => (self.state[resolving.source].face().clone(), "".into()),
            Work::Activation { card, ability } | Work::Trigger { card, ability, .. } => {
                (card, ability)
            }
        };
        let work = Work::Trigger { card, ability, happening: Happening::default() };
        let stamp = self.state.next_stamp();
        let item = StackItem {
            work,
            slots,
            sequel: Some(sequel),
            stamp,
            paid: Vec::new(),
            picks: Vec::new(),
            ..resolving
        };
        self.state.delayed.push(Delayed { moment, player, object, this_turn_only, item });
        Ok(())
    }

    pub(in crate::engine) fn trigger_delayed(&mut self, now: &Happening) {
        let state = &mut self.state;
        let is_due = |delayed: &mut Delayed| {
            delayed.moment == now.moment
                && delayed.player.is_none_or(|seat| now.player == Some(seat))
                && delayed.object.is_none_or(|id| now.object == Some(id))
        };
        for Delayed { mut item, .. } in state.delayed.extract_if(.., is_due) {
            // What has changed zones since is a new object, but for the one that is leaving now.
            let is_same = |id: ObjectId| state.objects[id.index()].stamp < item.stamp;
            item.slots
                .iter_mut()
                .for_each(|slot| slot.retain(|it| it.object().is_none_or(is_same)));
            if let Work::Trigger { happening, .. } = &mut item.work {
                happening.clone_from(now);
            }
            state.triggered.push(item);
        }
    }
}
