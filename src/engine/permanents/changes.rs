//! What spells and abilities do to permanents. Anything that has left the battlefield is passed over.

use std::sync::Arc;

use super::counters::{SHIELD_COUNTER, STUN_COUNTER};
use crate::engine::combat::legality::is_immune;
use crate::engine::{Arg, Engine, Flow, Move, Policy, past_limit};
use crate::limits;
use crate::model::{
    Change, Effect, Happening, Keyword, LOYALTY_COUNTER, Moment, ObjectId, SeatId, State, Stays,
    Target, Until, Zone, sum,
};
use crate::protocol::Event;

/// The only kind that a card in exile takes (CR 702.62).
const TIME_COUNTER: &str = "time";

impl Engine {
    pub(in crate::engine) fn permanent_bodies(&self, ids: &[ObjectId]) -> Vec<ObjectId> {
        let mut bodies = self.bodies(ids);
        bodies.retain(|&id| self.state[id].on_battlefield());
        bodies
    }

    pub fn destroy(&mut self, ids: &[ObjectId], may_regenerate: bool) -> Flow {
        let mut doomed = Vec::new();
        for id in self.permanent_bodies(ids) {
            self.refresh()?;
            let is_shielded = !self.state[id].has(Keyword::Indestructible)
                && self.spends_counter(id, SHIELD_COUNTER)?;
            if !is_shielded && !self.survives_destruction(id, may_regenerate)? {
                doomed.push(id);
            }
        }
        self.move_all(&doomed, &Move::to(Zone::Graveyard).because("destroy"))
    }

    pub(in crate::engine) fn survives_destruction(
        &mut self,
        id: ObjectId,
        may_regenerate: bool,
    ) -> Flow<bool> {
        self.refresh()?;
        if self.state[id].has(Keyword::Indestructible) {
            self.note(format!("{} is indestructible.", self.state.label(id)));
            return Ok(true);
        }
        let object = &mut self.state[id];
        let is_shielded = object.status.regenerations > 0 && !object.has(Keyword::CantRegenerate);
        if may_regenerate && (is_shielded || object.now.regenerates()) {
            object.status.regenerations = object.status.regenerations.saturating_sub(1);
            self.regenerate(id);
            return Ok(true);
        }
        self.replaced(&mut Happening::to_object(Moment::Destroyed, id))
    }

    /// Whether it would visibly outlast being destroyed or, with a source, that source's lethal damage.
    pub fn would_survive(&self, id: ObjectId, source: Option<ObjectId>) -> bool {
        let is_shunned = |it: ObjectId| self.state[id].now.restraints.shuns(self.state[it].stamp);
        if source.is_some_and(is_shunned) {
            return true;
        }
        let (object, source) = (&self.state[id], source.map(|it| &self.state[it].now));
        let is_shielded = object.status.regenerations > 0 && !object.has(Keyword::CantRegenerate);
        object.has(Keyword::Indestructible)
            || object.now.regenerates()
            || is_shielded
            || object.counters(SHIELD_COUNTER) > 0
            || (source.is_some() && is_immune(&object.now, source, false))
    }

    /// CR 701.19a.
    fn regenerate(&mut self, id: ObjectId) {
        let status = &mut self.state[id].status;
        (status.tapped, status.damage, status.deathtouched) = (true, 0, false);
        self.state.remove_from_combat(id);
        self.touch();
        self.note(format!("{} regenerates.", self.state.label(id)));
    }

    /// Each regenerates the next time that it would be destroyed this turn.
    pub fn add_regeneration(&mut self, ids: &[ObjectId]) {
        for id in self.permanent_bodies(ids) {
            self.state[id].status.regenerations += 1;
            self.tell_of(id, || {
                "will regenerate the next time that it is destroyed this turn".into()
            });
        }
    }

    pub fn sacrifice(&mut self, ids: &[ObjectId]) -> Flow {
        let mut bodies = self.permanent_bodies(ids);
        bodies.retain(|&id| !self.state[id].has(Keyword::CantBeSacrificed));
        self.move_all(&bodies, &Move::to(Zone::Graveyard).because("sacrifice"))
    }

    /// A bot chooses. Linked objects count as one creature, and go together.
    pub fn sacrifice_creatures(&mut self, seat: SeatId, count: u32) -> Flow {
        if !self.state[seat].bot {
            let creatures =
                if count == 1 { "a creature".into() } else { format!("{count} creatures") };
            return self.instruct(&format!("{} sacrifices {creatures}.", self.state[seat].name));
        }
        self.refresh()?;
        let own = self.state.battlefield.iter().copied().filter(|&id| {
            let object = &self.state[id];
            object.now.is_creature()
                && object.controller() == seat
                && object.original.is_none()
                && !object.has(Keyword::CantBeSacrificed)
        });
        let own: Vec<_> = own.collect();
        let count = own.len().min(count as usize);
        let args = [Arg::Seat(seat), Arg::Objects(&own), Arg::Number(count as i32)];
        let chosen = self.decide(Policy::Sacrifice, seat, &args)?.ordering(&own);
        self.sacrifice(&chosen[..count])
    }

    pub fn set_tapped(&mut self, ids: &[ObjectId], tapped: bool) -> Flow {
        for id in self.turn_sideways(ids, tapped)? {
            self.log(Event::Tapped { card: self.mention(id), tapped });
        }
        Ok(())
    }

    /// Taps or untaps, with nothing in the log, and gives those that were not so already. An
    /// inert object turns with those that are linked to it.
    pub(in crate::engine) fn turn_sideways(
        &mut self,
        ids: &[ObjectId],
        tapped: bool,
    ) -> Flow<Vec<ObjectId>> {
        let mut turned = self.permanent_bodies(ids);
        turned.retain(|&id| self.state[id].status.tapped != tapped);
        let mut stunned = Vec::new();
        for &id in turned.iter().filter(|_| !tapped) {
            stunned.extend(self.spends_counter(id, STUN_COUNTER)?.then_some(id));
        }
        turned.retain(|id| !stunned.contains(id));
        for &id in ids.iter().chain(&turned).filter(|id| !stunned.contains(id)) {
            self.state[id].status.tapped = tapped && self.state[id].on_battlefield();
        }
        self.touch();
        let moment = if tapped { Moment::Taps } else { Moment::Untaps };
        let has_turned = |&&id: &&ObjectId| self.state.linked(id).any(|it| turned.contains(&it));
        let originals = ids.iter().filter(|&&id| self.state[id].status.inert).filter(has_turned);
        // What enters tapped does not become tapped (CR 701.26a).
        let happening = |&id: &ObjectId| Happening {
            quiet: self.dispatch.entering == Some(id),
            ..Happening::to_object(moment, id)
        };
        self.announce_each(turned.iter().chain(originals).map(happening).collect())?;
        Ok(turned)
    }

    /// Each stays tapped in its controller's next untap step.
    pub fn freeze(&mut self, ids: &[ObjectId]) {
        for id in self.permanent_bodies(ids) {
            self.state[id].status.frozen = true;
            self.tell_of(id, || "does not untap in its controller's next untap step".into());
        }
    }

    /// A negative amount removes counters.
    pub fn add_counters(&mut self, ids: &[ObjectId], kind: &Arc<str>, amount: i32) -> Flow {
        let mut all = self.permanent_bodies(ids);
        for &id in ids {
            if self.state[id].zone == Zone::Exile && &**kind == TIME_COUNTER {
                self.settle_in(id);
                all.push(id);
            }
        }
        // An inert object keeps count too, for whatever is linked to it later.
        all.extend(
            ids.iter().filter(|&&id| {
                self.state[id].status.inert && self.state.linked(id).next().is_some()
            }),
        );
        let mut gains = Vec::new();
        for id in all {
            let mut happening = Happening {
                amount,
                cause: Some(kind.clone()),
                player: self.source().map(|source| self.state[source].controller()),
                ..Happening::to_object(Moment::Counters, id)
            };
            if amount == 0 || (amount > 0 && self.replaced(&mut happening)?) {
                continue;
            }
            let now = sum(self.state[id].counters(kind), happening.amount).max(0);
            self.set_counters(id, kind, now);
            self.log(Event::Counters { card: self.mention(id), kind: kind.clone(), now });
            gains.extend((amount > 0).then_some(happening));
        }
        self.announce_each(gains)
    }

    pub(in crate::engine) fn set_counters(&mut self, id: ObjectId, kind: &Arc<str>, count: i32) {
        let counters = &mut self.state[id].status.counters;
        if count > 0 {
            counters.insert(kind.clone(), count);
        } else {
            let ran_out = counters.remove(kind).is_some() && **kind == *LOYALTY_COUNTER;
            self.state[id].status.out_of_loyalty |= ran_out;
        }
        self.invalidate_one(id);
    }

    /// Starts a lasting effect, which linked objects share. One with an id is kept out of the log.
    pub fn modify(
        &mut self,
        ids: &[ObjectId],
        change: &Change,
        until: Until,
        id: Option<&Arc<str>>,
    ) -> Flow {
        if has_ended(&self.state, until, u32::MAX) {
            return Ok(());
        }
        // What a permanent spell is given takes hold as it enters (CR 400.7a).
        let takes_it = |&object: &ObjectId| {
            let object = &self.state[object];
            let will_enter = object.zone == Zone::Stack && object.now.types.is_permanent();
            object.on_battlefield() || (will_enter && change.controller.is_none())
        };
        let ids: Vec<_> = ids.iter().copied().filter(takes_it).collect();
        let effect = Effect {
            change: change.clone(),
            until,
            stamp: self.state.next_stamp(),
            id: id.cloned(),
        };
        for &object in &ids {
            let effects = &mut self.state[object].status.effects;
            effects.retain(|earlier| id.is_none() || earlier.id.as_ref() != id);
            if effects.last_mut().is_some_and(|last| last.absorb(&effect)) {
                continue;
            }
            if effects.len() >= limits::EFFECTS {
                return past_limit(format!(
                    "A permanent carries at most {} effects.",
                    limits::EFFECTS
                ));
            }
            effects.push(effect.clone());
        }
        ids.iter().for_each(|&object| self.invalidate_one(object));
        if self.narrating && id.is_none() {
            self.refresh()?;
            ids.into_iter().for_each(|object| self.tell_of_change(object, change, until));
        }
        Ok(())
    }

    /// They change hands together, before anything hears of it.
    pub fn gain_control(&mut self, ids: &[ObjectId], seat: SeatId, until: Until) -> Flow {
        let cause: Arc<str> =
            if until == Until::Forever { "forever" } else { "end of turn" }.into();
        let happening = |id| Happening {
            player: Some(seat),
            cause: Some(cause.clone()),
            ..Happening::to_object(Moment::Control, id)
        };
        let mut taken = Vec::new();
        for &id in ids {
            if self.state[id].on_battlefield()
                && self.state[seat].is_in()
                && !self.replaced(&mut happening(id))?
            {
                taken.push(id);
            }
        }
        self.modify(&taken, &Change { controller: Some(seat), ..Change::default() }, until, None)?;
        taken.into_iter().try_for_each(|id| self.announce(&happening(id)))
    }

    /// CR 701.15a.
    pub fn goad(&mut self, ids: &[ObjectId], by: SeatId) -> Flow {
        for &id in ids {
            self.note(format!("{} is goaded by {}.", self.state.label(id), self.state[by].name));
        }
        self.modify(
            ids,
            &Change { goaded_by: Some(by), ..Change::default() },
            Until::NextTurnOf(by),
            None,
        )
    }

    /// Prevents the next `amount` damage to each this turn.
    pub fn shield(&mut self, all: &[Target], amount: i32) {
        for seat in all.iter().copied().filter_map(Target::seat) {
            self.state[seat].shield = sum(self.state[seat].shield, amount).max(0);
        }
        let ids: Vec<_> = all.iter().copied().filter_map(Target::object).collect();
        for id in self.permanent_bodies(&ids) {
            let status = &mut self.state[id].status;
            status.shield = sum(status.shield, amount).max(0);
            self.tell_of(id, || format!("is shielded from the next {amount} damage this turn"));
        }
    }

    pub fn attach(&mut self, id: ObjectId, host: ObjectId) {
        let is_there = matches!(self.state[id].zone, Zone::Battlefield | Zone::Stack);
        if id != host && is_there && self.state[host].on_battlefield() {
            self.state[id].status.attached_to = Some(host);
            self.invalidate();
            self.note(format!(
                "{} is attached to {}.",
                self.state.label(id),
                self.state.label(host)
            ));
        }
    }

    /// Attaches an Aura to a player.
    pub fn enchant(&mut self, id: ObjectId, seat: SeatId) {
        if matches!(self.state[id].zone, Zone::Battlefield | Zone::Stack)
            && self.state[seat].is_in()
        {
            let status = &mut self.state[id].status;
            (status.attached_to, status.enchants) = (None, Some(seat));
            self.invalidate();
            self.note(format!(
                "{} is attached to {}.",
                self.state.label(id),
                self.state[seat].name
            ));
        }
    }

    /// CR 506.4.
    pub fn remove_from_combat(&mut self, ids: &[ObjectId]) {
        for id in self.permanent_bodies(ids) {
            let status = &self.state[id].status;
            if status.attacking.is_some() || status.blocking.is_some() {
                self.tell_of(id, || "is removed from combat".into());
            }
            self.state.remove_from_combat(id);
        }
        self.touch();
    }

    /// Removes all damage from each.
    pub fn heal(&mut self, ids: &[ObjectId]) {
        for id in self.permanent_bodies(ids) {
            let status = &mut self.state[id].status;
            (status.damage, status.deathtouched) = (0, false);
        }
    }

    pub fn set_inert(&mut self, id: ObjectId, inert: bool) {
        if self.state[id].on_battlefield() {
            self.state[id].status.inert = inert;
            self.state.remove_from_combat(id);
            self.invalidate_one(id);
        }
    }

    /// Ends all that lasts until one of these times.
    pub(in crate::engine) fn end_durations(&mut self, has_come: impl Fn(Until) -> bool) {
        self.expire(|effect| has_come(effect.until));
        self.state.delayed.retain(|it| !it.lasts.is_some_and(&has_come));
        for seat in &mut self.state.seats {
            seat.lasting_guards.retain(|&(_, until)| !has_come(until));
        }
    }

    /// Ends the effects that last for as long as something is so, and no longer is.
    pub(in crate::engine) fn end_lapsed_effects(&mut self) {
        let state = &self.state;
        let effects = state.battlefield.iter().flat_map(|&id| &state[id].status.effects);
        let lapsed = effects.filter(|it| has_ended(state, it.until, it.stamp));
        let stamps: Vec<_> = lapsed.map(|it| it.stamp).collect();
        if !stamps.is_empty() {
            self.expire(|effect| stamps.contains(&effect.stamp));
        }
    }

    /// Ends the effects that `ends` picks.
    pub(in crate::engine) fn expire(&mut self, ends: impl Fn(&Effect) -> bool) {
        let mut changed = false;
        for &id in self.state.battlefield.iter().chain(self.state.phased.iter().map(|(id, _)| id)) {
            let effects = &mut self.state.objects[id.index()].status.effects;
            let before = effects.len();
            effects.retain(|effect| !ends(effect));
            changed |= effects.len() != before;
        }
        if changed {
            self.invalidate();
        }
    }
}

/// Whether the "for as long as" of an effect with this stamp is over.
fn has_ended(state: &State, until: Until, stamp: u32) -> bool {
    let Until::While(id, stays) = until else { return false };
    let object = state.object(id).filter(|it| it.on_battlefield() && it.stamp < stamp);
    !object.is_some_and(|object| match stays {
        Stays::There => true,
        Stays::Tapped => object.status.tapped,
        Stays::ControlledBy(seat) => object.controller() == seat,
    })
}
