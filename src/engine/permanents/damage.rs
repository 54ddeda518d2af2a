//! Damage, life and poison.

use super::counters::SHIELD_COUNTER;
use crate::engine::combat::legality::{is_harmless, is_immune};
use crate::engine::{Engine, Flow};
use crate::model::{
    Happening, Keyword, LOYALTY_COUNTER, MINUS_COUNTER, Moment, ObjectId, SeatId, Target, Types,
    bounded, sum,
};
use crate::protocol::{Event, Victim};

/// Damage that is about to be dealt. With no source, it comes from a card that the game does not hold.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Hit {
    pub source: Option<ObjectId>,
    pub victim: Target,
    pub amount: i32,
}

impl Engine {
    /// Deals damage outside combat.
    pub fn deal_damage(
        &mut self,
        source: Option<ObjectId>,
        victims: &[Target],
        amount: i32,
    ) -> Flow {
        let objects: Vec<_> = victims.iter().copied().filter_map(Target::object).collect();
        let bodies = self.permanent_bodies(&objects).into_iter().map(Target::Object);
        let seats = victims.iter().copied().filter(|victim| matches!(victim, Target::Seat(_)));
        let hits = bodies.chain(seats).map(|victim| Hit { source, victim, amount });
        self.damage_at_once(hits.collect(), false)
    }

    pub(in crate::engine) fn damage_at_once(&mut self, mut hits: Vec<Hit>, combat: bool) -> Flow {
        self.refresh()?;
        for Hit { source, amount, .. } in &mut hits {
            if source.is_some_and(|source| self.state[source].has(Keyword::DoubleDamage)) {
                *amount = sum(*amount, *amount);
            }
        }
        self.damage_exactly(&hits, combat)
    }

    /// A source with lifelink gains life once, however many it damages (CR 702.15e).
    pub(in crate::engine) fn damage_exactly(&mut self, hits: &[Hit], combat: bool) -> Flow {
        let mut gains: Vec<(ObjectId, i32)> = Vec::new();
        for &hit in hits {
            self.refresh()?;
            let dealt = self.damage(hit, combat)?;
            let Some(source) = hit.source.filter(|&it| self.state[it].has(Keyword::Lifelink))
            else {
                continue;
            };
            match gains.iter_mut().rfind(|(earlier, _)| *earlier == source) {
                Some((_, gain)) => *gain = sum(*gain, dealt),
                None => gains.push((source, dealt)),
            }
        }
        let mut gains = gains.into_iter();
        gains.try_for_each(|(source, gain)| self.change_life(self.state[source].controller(), gain))
    }

    /// Gives the damage that was dealt in the end.
    fn damage(&mut self, Hit { source, victim, amount }: Hit, combat: bool) -> Flow<i32> {
        let mut happening = Happening {
            moment: Moment::Damage,
            object: source,
            other: victim.object(),
            player: victim.seat(),
            amount,
            cause: combat.then(|| "combat".into()),
            ..Happening::default()
        };
        let gone = victim.seat().is_some_and(|seat| !self.state[seat].is_in());
        if amount <= 0 || gone || (combat && self.state.fogged) || self.replaced(&mut happening)? {
            return Ok(0);
        }
        happening.amount = self.unprevented(source, victim, happening.amount, combat)?;
        let amount = happening.amount;
        if amount == 0 {
            return Ok(0);
        }

        let mention = source.map(|source| self.mention(source));
        match victim {
            Target::Seat(seat) => {
                self.log(Event::Damage { source: mention, victim: Victim::Seat(seat), amount });
                self.damage_player(source, seat, amount, combat)?;
            }
            Target::Object(id) => {
                self.log(Event::Damage {
                    source: mention,
                    victim: Victim::Object(self.mention(id)),
                    amount,
                });
                self.damage_permanent(source, id, amount)?;
                let damaged = Happening {
                    moment: Moment::Damaged,
                    object: Some(id),
                    other: source,
                    ..happening.clone()
                };
                self.announce(&damaged)?;
            }
        }
        self.announce(&happening)?;
        if combat && happening.player.is_some() {
            self.announce(&Happening { moment: Moment::Hits, ..happening })?;
        }
        Ok(amount)
    }

    fn unprevented(
        &mut self,
        source: Option<ObjectId>,
        victim: Target,
        amount: i32,
        combat: bool,
    ) -> Flow<i32> {
        let stamp = source.map(|source| self.state[source].stamp);
        let source = source.map(|source| &self.state[source].now);
        let is_spared = match victim {
            Target::Object(id) => {
                is_immune(&self.state[id].now, source, combat)
                    || stamp.is_some_and(|it| self.state[id].now.restraints.shuns(it))
                    || (amount > 0 && self.spends_counter(id, SHIELD_COUNTER)?)
            }
            Target::Seat(seat) => {
                source.is_some_and(|it| is_harmless(it, combat))
                    || self.state[seat].has(Keyword::ProtectionFromEverything)
            }
        };
        let shield = match victim {
            Target::Object(id) => &mut self.state[id].status.shield,
            Target::Seat(seat) => &mut self.state[seat].shield,
        };
        let prevented = if is_spared { amount } else { amount.min(*shield) };
        *shield -= if is_spared { 0 } else { prevented };
        if prevented > 0 && self.narrating {
            let name = match victim {
                Target::Object(id) => self.state.label(id).to_string(),
                Target::Seat(seat) => self.state[seat].name.clone(),
            };
            self.note(format!("{prevented} damage to {name} is prevented."));
        }
        Ok(amount - prevented)
    }

    fn damage_permanent(&mut self, source: Option<ObjectId>, id: ObjectId, amount: i32) -> Flow {
        let keywords = source.map(|source| self.state[source].now.keywords).unwrap_or_default();
        let dealer = source.map(|source| self.state.root(source));
        let deeds = &mut self.state[id].status.this_turn;
        deeds.was_damaged = true;
        deeds.damaged_by.extend(dealer.filter(|it| !deeds.damaged_by.contains(it)));
        if self.state[id].now.types.contains(Types::PLANESWALKER)
            && self.state[id].counters(LOYALTY_COUNTER) > 0
        {
            self.add_counters(&[id], &LOYALTY_COUNTER.into(), -amount)?;
        }
        if !self.state[id].now.is_creature() {
            return Ok(());
        }
        self.state[id].status.deathtouched |= keywords.has(Keyword::Deathtouch);
        self.touch();
        if keywords.has(Keyword::Wither) || keywords.has(Keyword::Infect) {
            return self.add_counters(&[id], &MINUS_COUNTER.into(), amount);
        }
        let status = &mut self.state[id].status;
        status.damage = sum(status.damage, amount);
        Ok(())
    }

    fn damage_player(
        &mut self,
        source: Option<ObjectId>,
        seat: SeatId,
        amount: i32,
        combat: bool,
    ) -> Flow {
        self.state[seat].damaged_this_turn = true;
        let so_far = &mut self.state[seat].this_turn;
        so_far.damage_taken = so_far.damage_taken.saturating_add(amount.unsigned_abs());
        if let Some(source) = source.filter(|_| combat) {
            so_far.combat_damage_taken =
                so_far.combat_damage_taken.saturating_add(amount.unsigned_abs());
            for id in [source, self.state.root(source)] {
                self.state[id].status.this_turn.hit.insert(seat);
            }
            if self.state.monarch == Some(seat) {
                self.crown(self.state[source].controller())?;
            }
        }
        let card = source.map(|source| self.state.root(source));
        if let Some(card) = card.filter(|&card| combat && self.state[card].commander) {
            let place = self.state.count_for(seat, card);
            let count = &mut self.state[seat].commander_damage[place].amount;
            *count = sum(*count, amount);
        }
        if source.is_some_and(|source| self.state[source].has(Keyword::Infect)) {
            self.set_poison(seat, sum(self.state[seat].poison, amount));
            return Ok(());
        }
        self.change_life(seat, -amount)
    }

    /// A gain, or with a negative amount a loss.
    pub fn change_life(&mut self, seat: SeatId, change: i32) -> Flow {
        let moment = if change > 0 { Moment::GainsLife } else { Moment::LosesLife };
        let mut happening = Happening::to_player(moment, seat, bounded(change.unsigned_abs()));
        let is_fixed = !self.state[seat].is_in() || self.state[seat].has(Keyword::KeepsLife);
        if change == 0 || is_fixed || self.replaced(&mut happening)? {
            return Ok(());
        }
        let so_far = &mut self.state[seat].this_turn;
        let tally = if change > 0 { &mut so_far.life_gained } else { &mut so_far.life_lost };
        *tally = tally.saturating_add(happening.amount.unsigned_abs());
        self.set_life(seat, sum(self.state[seat].life, happening.amount * change.signum()));
        self.announce(&happening)
    }

    /// Corrects a life total, and tells no script.
    pub fn set_life(&mut self, seat: SeatId, now: i32) {
        let change = sum(now, -self.state[seat].life);
        if change != 0 {
            self.state[seat].life = now;
            self.touch();
            self.log(Event::Life { seat, change, now });
        }
    }

    pub fn set_poison(&mut self, seat: SeatId, count: i32) {
        let now = count.max(0);
        self.state[seat].poison = now;
        self.touch();
        self.log(Event::Poison { seat, now });
    }
}
