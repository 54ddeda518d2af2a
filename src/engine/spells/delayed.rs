//! Delayed triggers (CR 603.7): a part of a spell or an ability that is put off until later.

use crate::engine::{Arg, Engine, Flow, Reply, past_limit, refuse};
use crate::limits;
use crate::model::{Delayed, Happening, Moment, ObjectId, SeatId, StackItem, Target, Until, Work};

/// What to wait for, and what to do then.
pub(crate) struct Delay {
    pub moment: Moment,
    pub player: Option<SeatId>,
    pub object: Option<ObjectId>,
    pub this_turn_only: bool,
    pub lasts: Option<Until>,
    pub replaces: bool,
    /// The script that is resolving runs again, and is given this number and these slots.
    pub sequel: u32,
    pub slots: Vec<Vec<Target>>,
}

impl Engine {
    pub fn delay(
        &mut self,
        Delay { moment, player, object, this_turn_only, lasts, replaces, sequel, slots }: Delay,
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
            is_copy: false,
            ..resolving
        };
        self.state.delayed.push(Delayed {
            moment,
            player,
            object,
            this_turn_only,
            lasts,
            replaces,
            item,
        });
        Ok(())
    }

    /// What has been waiting for this to happen. What waits only once is taken off the list.
    fn take_due(&mut self, now: &Happening, replaces: bool) -> Vec<StackItem> {
        let state = &mut self.state;
        let is_due = |delayed: &Delayed| {
            delayed.moment == now.moment
                && delayed.replaces == replaces
                && delayed.player.is_none_or(|seat| now.player == Some(seat))
                && delayed.object.is_none_or(|id| now.object == Some(id))
        };
        let mut due: Vec<_> =
            state.delayed.iter().filter(|it| is_due(it)).map(|it| it.item.clone()).collect();
        state.delayed.retain(|it| it.lasts.is_some() || !is_due(it));
        for item in &mut due {
            // What has changed zones since is a new object, but for the one that is leaving now.
            let is_same = |id: ObjectId| state.objects[id.index()].stamp < item.stamp;
            item.slots
                .iter_mut()
                .for_each(|slot| slot.retain(|it| it.object().is_none_or(is_same)));
            if let Work::Trigger { happening, .. } = &mut item.work {
                happening.clone_from(now);
            }
        }
        due
    }

    pub(in crate::engine) fn trigger_delayed(&mut self, now: &Happening) {
        if !self.state.delayed.is_empty() {
            let due = self.take_due(now, false);
            self.state.triggered.extend(due);
        }
    }

    /// Offers a happening to the replacements that spells and abilities have left behind.
    pub(in crate::engine) fn replaced_meanwhile(&mut self, now: &mut Happening) -> Flow<bool> {
        for item in self.take_due(now, true) {
            let Work::Trigger { card, ability, .. } = &item.work else { continue };
            let Some(resolution) = self.resolution_named(card, ability) else { continue };
            let work = (resolution.run, Some(item.source), now.object);
            if self.dispatch.replacing.contains(&work) {
                continue;
            }
            self.dispatch.replacing.push(work);
            let args = [Arg::Object(item.source), Arg::Use(now, &item)];
            let reply = self.call(resolution.run, Some(item.source), &args);
            self.dispatch.replacing.pop();
            match reply? {
                Reply::Flag(true) => return Ok(true),
                Reply::Number(amount) => now.amount = amount.max(0),
                _ => {}
            }
        }
        Ok(false)
    }
}
