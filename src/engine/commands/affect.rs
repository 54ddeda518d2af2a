//! What people's spells, and the table's corrections, do to objects.

use std::sync::Arc;

use crate::engine::{Engine, Flow, Move, may_target, refuse};
use crate::model::{Change, ObjectId, SeatId, Target, Until, Zone, bounded, sum};
use crate::protocol::{Action, Amount};

impl Engine {
    pub(in crate::engine) fn affect(
        &mut self,
        by: Option<SeatId>,
        ids: &[ObjectId],
        targeted: bool,
        action: Action,
    ) -> Flow {
        let depth = self.state.stack.len();
        let aimed_at: Vec<_> = ids.iter().map(|&id| (id, self.state[id].stamp)).collect();
        for &id in ids {
            let zone = self.state[id].zone;
            if action == Action::Take && zone == Zone::Battlefield {
                return self.refuse_for(id, "is on the battlefield already");
            }
            let works_anywhere = matches!(action, Action::Move(_) | Action::Take | Action::Forget)
                && !matches!(zone, Zone::Gone | Zone::Stack);
            if zone != Zone::Battlefield && !works_anywhere {
                return self.refuse_for(id, "is not on the battlefield");
            }
            if self.state[id].status.phased_out {
                return self.refuse_for(id, "has phased out");
            }
            if let Some(seat) = by.filter(|_| targeted) {
                may_target(&self.state, by, None, Target::Object(id))
                    .or_else(|why| self.refuse_for(id, why))?;
                self.take_aim(seat, None, &[id])?;
            }
        }
        self.resolve_above(depth)?;
        let is_there = |&(id, stamp): &(ObjectId, u32)| self.state[id].stamp == stamp;
        let ids: &[_] =
            &aimed_at.into_iter().filter(is_there).map(|(id, _)| id).collect::<Vec<_>>();
        match by {
            Some(seat) if self.let_bots_answer(seat, ids, targeted, &action)? => Ok(()),
            _ => self.act_on(by, ids, action),
        }
    }

    pub(in crate::engine) fn act_on(
        &mut self,
        by: Option<SeatId>,
        ids: &[ObjectId],
        action: Action,
    ) -> Flow {
        let actor = || by.map_or_else(|| refuse("Say who does that."), Ok);
        match action {
            Action::Destroy => self.destroy(ids, true)?,
            // The table says `loses` of any death that the game did not see.
            Action::Sacrifice => {
                self.move_all(ids, &Move::to(Zone::Graveyard).because("sacrifice"))?
            }
            Action::Move(Zone::Stack) => return refuse("Only a bot casts its cards."),
            Action::Move(Zone::Battlefield) | Action::Take
                if ids.iter().any(|&id| !self.state[id].now.types.is_permanent()) =>
            {
                return refuse("Only a permanent can be on the battlefield.");
            }
            Action::Move(zone) => self.move_all(ids, &Move::to(zone))?,
            Action::Steal => self.gain_control(ids, actor()?, Until::Forever)?,
            Action::Take => {
                let how = Move { controller: Some(actor()?), ..Move::to(Zone::Battlefield) };
                self.move_all(ids, &how)?;
            }
            Action::Goad => self.goad(ids, actor()?)?,
            Action::Tap => self.set_tapped(ids, true)?,
            Action::Untap => self.set_tapped(ids, false)?,
            Action::Damage(amount) => {
                let victims: Vec<_> = ids.iter().copied().map(Target::Object).collect();
                self.deal_damage(None, &victims, bounded(amount))?;
            }
            Action::Counters { kind, amount } => {
                for &id in ids {
                    let kind: Arc<str> =
                        kind.as_deref().unwrap_or(self.state[id].counter_kind()).into();
                    let now = self.state[id].counters(&kind);
                    self.add_counters(&[id], &kind, sum(amount.applied_to(now), -now))?;
                }
            }
            Action::Modify { mut change, until } => {
                (change.power, change.toughness) =
                    (bounded(change.power), bounded(change.toughness));
                (change.base_power, change.base_toughness) =
                    (change.base_power.map(bounded), change.base_toughness.map(bounded));
                // Scripts have a say in every change of control, however long it lasts.
                let thief = change.controller.take();
                if thief.is_none() || change != Change::default() {
                    self.modify(ids, &change, until, None)?;
                }
                thief.map_or(Ok(()), |seat| self.gain_control(ids, seat, until))?;
            }
            Action::Relink(rival) => ids.iter().try_for_each(|&id| self.relink(id, rival))?,
            Action::Attach(host) => ids.iter().for_each(|&id| self.attach(id, host)),
            Action::Enchant(seat) => ids.iter().for_each(|&id| self.enchant(id, seat)),
            Action::TurnOver => ids.iter().try_for_each(|&id| self.turn_over(id))?,
            Action::Restate { face, commander } => {
                self.check_face(&face)?;
                for &id in ids {
                    (self.state[id].printed, self.state[id].commander) = (face.clone(), commander);
                }
                self.learn(&face);
                self.invalidate();
            }
            Action::Forget => self.move_all(
                ids,
                &Move { quiet: true, ..Move::to(Zone::Gone).because("correction") },
            )?,
        }
        Ok(())
    }
}

impl Amount {
    pub(in crate::engine) fn applied_to(self, current: i32) -> i32 {
        match self {
            Self::To(number) => bounded(number),
            Self::By(change) => sum(current, change),
        }
    }
}
