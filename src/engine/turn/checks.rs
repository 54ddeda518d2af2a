//! State-based actions (CR 704), and leaving the game.

use crate::engine::combat::legality::is_protected;
use crate::engine::{Arg, Engine, Flow, Move, Policy, past_limit};
use crate::limits;
use crate::model::{
    Happening, Keyword, LOYALTY_COUNTER, Loss, MINUS_COUNTER, Moment, ObjectId, PLUS_COUNTER, Seat,
    SeatId, SeatSet, Types, Zone,
};
use crate::protocol::Event;

const FATAL_POISON: i32 = 10;
const FATAL_COMMANDER_DAMAGE: i32 = 21;

fn loss(seat: &Seat) -> Option<Loss> {
    if seat.commander_damage.iter().any(|tally| tally.amount >= FATAL_COMMANDER_DAMAGE) {
        Some(Loss::CommanderDamage)
    } else if seat.life <= 0 {
        Some(Loss::Life)
    } else {
        (seat.poison >= FATAL_POISON).then_some(Loss::Poison)
    }
}

impl Engine {
    /// Checks until nothing more changes, then puts what has triggered on the stack.
    pub(in crate::engine) fn check_state(&mut self) -> Flow {
        let mut rounds = 0;
        while std::mem::take(&mut self.unchecked) {
            rounds += 1;
            if rounds > limits::RESOLUTIONS {
                return past_limit(format!(
                    "The scripts keep changing the game, and it has not come to rest after {} checks.",
                    limits::RESOLUTIONS
                ));
            }
            self.refresh()?;
            self.end_lapsed_effects();
            self.refresh()?;
            let losers: Vec<_> = self
                .state
                .players_from(self.state.active)
                .filter_map(|seat| Some((seat, loss(&self.state[seat])?)))
                .collect();
            self.check_permanents()?;
            self.check_legends()?;
            self.eliminate_all(&losers)?;
            if !self.unchecked {
                let quiet = self.setting_scene;
                self.announce(&Happening { moment: Moment::State, quiet, ..Happening::default() })?;
            }
        }
        self.stack_triggers();
        self.refresh()
    }

    fn check_permanents(&mut self) -> Flow {
        let (mut dying, mut lethal, mut orphans) = (Vec::new(), Vec::new(), Vec::new());
        for place in 0..self.state.battlefield.len() {
            let id = self.state.battlefield[place];
            let object = &self.state[id];
            if object.original.is_some_and(|original| !self.state[original].on_battlefield()) {
                orphans.push(id);
            } else if (object.is_creature_in_play() && object.now.toughness <= 0)
                || object.status.enchants.is_some_and(|seat| !self.may_be_enchanted(seat))
                || (object.status.out_of_loyalty && object.counters(LOYALTY_COUNTER) == 0)
            {
                dying.push(id);
            } else if object.is_creature_in_play() && !object.has(Keyword::Indestructible) {
                if object.status.deathtouched || object.status.damage >= object.now.toughness {
                    lethal.push(id);
                }
            } else if object.status.attached_to.is_some_and(|host| !self.may_stay_on(id, host)) {
                if object.has_subtype("Aura") {
                    dying.push(id);
                } else {
                    self.state[id].status.attached_to = None;
                    self.invalidate();
                }
            }
            self.state[id].status.deathtouched = false;
        }
        for id in lethal {
            if !self.survives_destruction(id, true)? {
                dying.push(id);
            }
        }
        // What dies is last known with all of its counters (CR 704.8).
        for place in 0..self.state.battlefield.len() {
            let id = self.state.battlefield[place];
            if self.state[id].status.counters.len() > 1 && !dying.contains(&id) {
                self.cancel_counters(id);
            }
            // CR 704.5p.
            if self.state[id].now.is_creature()
                && self.state[id].status.attached_to.take().is_some()
            {
                self.invalidate();
            }
        }
        orphans.into_iter().for_each(|id| self.transfer(id, &Move::to(Zone::Gone)));
        if dying.is_empty() { Ok(()) } else { self.move_all(&dying, &Move::to(Zone::Graveyard)) }
    }

    fn may_be_enchanted(&self, seat: SeatId) -> bool {
        self.state[seat].is_in() && !self.state[seat].has(Keyword::ProtectionFromEverything)
    }

    fn may_stay_on(&self, id: ObjectId, host: ObjectId) -> bool {
        let is_equipment = self.state[id].has_subtype("Equipment");
        self.state[host].on_battlefield()
            && (!is_equipment || self.state[host].now.is_creature())
            && !is_protected(&self.state[host].now, Some(&self.state[id].now))
            && self.enchants_legally(id, host)
    }

    /// An Aura can enchant what it could target as a spell (CR 303.4c). People see to their own.
    fn enchants_legally(&self, id: ObjectId, host: ObjectId) -> bool {
        let is_checked =
            self.state[id].has_subtype("Aura") && !(self.is_chip(id) && self.is_chip(host));
        let Some(script) = is_checked.then(|| self.whole_script(id)).flatten() else { return true };
        // A script of plain functions may aim more narrowly than its card enchants.
        let slot =
            script.spell.as_ref().filter(|it| it.is_composed).and_then(|it| it.slots.first());
        let range = slot.map(|slot| &slot.range).filter(|range| range.zone == Zone::Battlefield);
        range
            .and_then(|range| range.objects.as_ref())
            .is_none_or(|it| it.matches(&self.state, host, Some(id)))
    }

    /// CR 704.5q.
    fn cancel_counters(&mut self, id: ObjectId) {
        let (plus, minus) =
            (self.state[id].counters(PLUS_COUNTER), self.state[id].counters(MINUS_COUNTER));
        if plus.min(minus) > 0 {
            self.set_counters(id, &PLUS_COUNTER.into(), plus - minus);
            self.set_counters(id, &MINUS_COUNTER.into(), minus - plus);
        }
    }

    /// CR 704.5j. Linked objects count as their original.
    fn check_legends(&mut self) -> Flow {
        self.refresh()?;
        let state = &self.state;
        let is_legend = |&id: &ObjectId| {
            let object = &state[id];
            object.now.types.contains(Types::LEGENDARY)
                && object.original.is_none()
                && !object.has(Keyword::IgnoresLegendRule)
        };
        let mut seen = SeatSet::default();
        let legends = state.battlefield.iter().copied().filter(is_legend);
        if legends.map(|id| state[id].controller()).all(|seat| seen.insert(seat)) {
            return Ok(());
        }
        let key = |&id: &ObjectId| (state[id].controller(), &state[id].face().name);
        let mut legends: Vec<_> = state.battlefield.iter().copied().filter(is_legend).collect();
        legends.sort_by_key(key);
        let clashes =
            legends.chunk_by(|a, b| key(a) == key(b)).filter(|namesakes| namesakes.len() > 1);
        for namesakes in clashes.map(<[_]>::to_vec).collect::<Vec<_>>() {
            let seat = self.state[namesakes[0]].controller();
            let order = self
                .decide(Policy::Legend, seat, &[Arg::Seat(seat), Arg::Objects(&namesakes)])?
                .ordering(&namesakes);
            self.move_all(&order[1..], &Move::to(Zone::Graveyard).because("legend rule"))?;
        }
        Ok(())
    }

    pub fn eliminate(&mut self, seat: SeatId, loss: Loss) -> Flow {
        self.eliminate_all(&[(seat, loss)])
    }

    /// Players who lose together all lose, even if nobody is left (CR 104.4a).
    fn eliminate_all(&mut self, losers: &[(SeatId, Loss)]) -> Flow {
        if losers.is_empty() || self.state.is_over() {
            return Ok(());
        }
        let loses = |&(seat, loss): &(SeatId, Loss)| {
            let player = &self.state[seat];
            player.is_in() && (loss == Loss::Conceded || !player.has(Keyword::CantLose))
        };
        let losers: Vec<_> = losers.iter().copied().filter(loses).collect();
        for &(seat, loss) in &losers {
            self.state[seat].lost = Some(loss);
            self.log(Event::Lost { seat, loss });
        }
        for &(seat, _) in &losers {
            self.clear_seat(seat);
            self.pass_crown_from(seat)?;
            self.announce(&Happening::to_player(Moment::Loses, seat, 0))?;
        }
        if self.state.is_over() {
            self.log(Event::Over { winner: self.state.winner() });
        }
        Ok(())
    }

    /// CR 800.4a. What they only borrowed goes back.
    fn clear_seat(&mut self, seat: SeatId) {
        let logged = self.events.len();
        self.phase_in(seat);
        let state = &mut self.state;
        let is_theirs = |id: ObjectId| state.objects[id.index()].owner == seat;
        let phased = state.phased.extract_if(.., |(id, _)| is_theirs(*id)).map(|(id, _)| id);
        let unlisted: Vec<_> =
            phased.chain(state.emblems.extract_if(.., |id| is_theirs(*id))).collect();
        unlisted.into_iter().for_each(|id| state.relocate(id, Zone::Gone));
        let state = &self.state;
        let spells = state.stack.iter().filter(|item| item.is_spell()).map(|item| item.source);
        let theirs = |&id: &ObjectId| state[id].owner == seat || state[id].holder == seat;
        for id in state.battlefield.iter().copied().chain(spells).filter(theirs).collect::<Vec<_>>()
        {
            self.transfer(id, &Move::to(Zone::Exile));
        }
        self.events.truncate(logged);
        self.state.stack.retain(|item| item.controller != seat || item.is_spell());
        self.state.triggered.retain(|item| item.controller != seat);
        self.state.delayed.retain(|delayed| delayed.item.controller != seat);
        self.state[seat].mana = Default::default();
        self.expire(|effect| effect.change.controller == Some(seat));
        self.invalidate();
    }
}
