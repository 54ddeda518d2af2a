//! The turn: each step, and what happens as it begins and ends.

use crate::engine::permanents::counters::STUN_COUNTER;
use crate::engine::{Arg, Engine, Flow, Policy};
use crate::model::{
    Happening, Keyword, Moment, ObjectId, SeatId, SeatSet, Step, ThisTurn, Until, Zone,
};
use crate::protocol::Event;

/// CR 402.2.
const HAND_SIZE: i32 = 7;

impl Engine {
    /// Does the next thing: resolves the top of the stack, lets a bot act, or begins the next step.
    pub(in crate::engine) fn advance(&mut self) -> Flow {
        let active = self.state.active;
        if !self.state.stack.is_empty() {
            return self.resolve_top();
        }
        if self.state.casting {
            let policy =
                if self.state.step == Step::Main { Policy::Main } else { Policy::SecondMain };
            self.state.casting = self.state[active].is_in()
                && !self.state[active].waits
                && self.decide(policy, active, &[Arg::Seat(active)])?.is_true();
            return Ok(());
        }
        if self.may_act_after_blocks()
            && self.decide(Policy::AfterBlocks, active, &[Arg::Seat(active)])?.is_true()
        {
            return Ok(());
        }
        // Losing mana may cost life, which must be checked before the next step.
        if self.empty_pools()? {
            self.check_state()?;
        }
        match self.extra_combat().or(self.next_step()) {
            _ if self.state.is_over() => Ok(()),
            Some(step) => self.begin_step(step),
            None => self.pass_turn(),
        }
    }

    fn may_act_after_blocks(&self) -> bool {
        let (state, player) = (&self.state, &self.state[self.state.active]);
        let is_attacking = state.step == Step::DeclareBlockers && !state.attackers.is_empty();
        let may_act = player.bot && !player.waits && !self.is_foreseeing;
        is_attacking && may_act && (self.board.has_composed_abilities || self.board.has_quick_ways)
    }

    /// CR 500.5. True if any pool held mana.
    fn empty_pools(&mut self) -> Flow<bool> {
        let mut any = false;
        for seat in self.state.seat_ids() {
            if !self.state[seat].keeps_mana && !self.state[seat].mana.is_empty() {
                any = true;
                self.lose_mana(seat, u32::MAX)?;
            }
        }
        Ok(any)
    }

    fn next_step(&self) -> Option<Step> {
        let state = &self.state;
        let strikes_first = |&id: &ObjectId| {
            let object = &state[id];
            object.now.strikes_in(true)
                && (object.status.attacking.is_some() || object.status.blocking.is_some())
        };
        match state.step.next()? {
            Step::FirstStrikeDamage if !state.battlefield.iter().any(strikes_first) => {
                Some(Step::CombatDamage)
            }
            step => Some(step),
        }
    }

    pub(in crate::engine) fn begin_step(&mut self, step: Step) -> Flow {
        let active = self.state.active;
        let playing = self.state[active].is_in();
        let bot = playing && self.state[active].bot;
        let fighting = !self.state.attackers.is_empty();
        self.state.step = step;
        match step {
            Step::Untap if playing => self.untap()?,
            Step::Draw if bot => self.draw_as(Moment::DrawsForTurn, active, 1)?,
            Step::Draw if playing => self.announce_draw(active, 1)?,
            Step::Main => self.state.casting = bot,
            Step::BeginCombat => self.state[active].this_turn.combats += 1,
            Step::DeclareAttackers if bot => self.let_bot_attack()?,
            Step::DeclareBlockers if fighting => self.let_bots_block()?,
            Step::FirstStrikeDamage => self.deal_combat_damage(true)?,
            Step::CombatDamage if fighting => self.deal_combat_damage(false)?,
            Step::EndCombat if fighting => self.exile_fleeting()?,
            Step::SecondMain => {
                self.end_combat();
                self.state.casting = bot;
            }
            Step::End if playing && self.state.monarch == Some(active) => {
                self.draw_for_the_crown()?
            }
            Step::Cleanup => self.clean_up(bot)?,
            _ => {}
        }
        match Moment::of_step(step) {
            Some(moment) if playing => self.announce(&Happening::to_player(moment, active, 0)),
            _ => Ok(()),
        }
    }

    fn untap(&mut self) -> Flow {
        let active = self.state.active;
        self.phase_in(active);
        self.refresh()?;
        let (mut untapping, mut staying) = (Vec::new(), Vec::new());
        for &id in &self.state.battlefield {
            let object = &mut self.state.objects[id.index()];
            if object.controller() == active {
                let stays =
                    std::mem::take(&mut object.status.frozen) || object.has(Keyword::DoesntUntap);
                let those = if stays { &mut staying } else { &mut untapping };
                those.extend(object.status.tapped.then_some(id));
            }
        }
        for id in staying.into_iter().filter(|&id| self.is_chip(id)).collect::<Vec<_>>() {
            self.tell_of(id, || "does not untap".into());
        }
        let mut untapped = Vec::new();
        for id in untapping {
            if self.state[id].status.inert || !self.spends_counter(id, STUN_COUNTER)? {
                self.state[id].status.tapped = false;
                untapped.push(Happening::to_object(Moment::Untaps, id));
            }
        }
        self.touch();
        self.announce_each(untapped)
    }

    /// CR 514.
    fn clean_up(&mut self, bot: bool) -> Flow {
        let active = self.state.active;
        if bot {
            let mut size = Happening::to_player(Moment::HandSize, active, HAND_SIZE);
            if !self.replaced(&mut size)? {
                let excess = self.state[active].hand.len().saturating_sub(size.amount as usize);
                self.discard(active, excess as u32, "hand size")?;
            }
        }
        self.state.seats.iter_mut().for_each(|seat| seat.shield = 0);
        for &id in self.state.battlefield.iter().chain(self.state.phased.iter().map(|(id, _)| id)) {
            let status = &mut self.state.objects[id.index()].status;
            (status.damage, status.shield, status.regenerations) = (0, 0, 0);
        }
        self.state.delayed.retain(|delayed| !delayed.this_turn_only);
        self.end_permits();
        self.end_durations(|until| matches!(until, Until::EndOfTurn | Until::EndOfCombat));
        Ok(())
    }

    /// Who takes the next turn in the ordinary order.
    fn next_in_turn(&mut self) -> SeatId {
        let mut seat = self.state.extras.interrupted.take().unwrap_or(self.state.active);
        loop {
            seat = SeatId((seat.0 + 1) % self.state.seats.len() as u8);
            if seat == self.state.first {
                self.state.round = self.state.round.saturating_add(1);
            }
            if self.state[seat].is_in() && self.state[seat].turns_to_skip == 0 {
                return seat;
            }
            if self.state[seat].is_in() {
                self.state[seat].turns_to_skip -= 1;
                self.note(format!("{} skips a turn.", self.state[seat].name));
            } else {
                // CR 800.4m.
                self.end_durations(|until| until == Until::NextTurnOf(seat));
            }
        }
    }

    fn pass_turn(&mut self) -> Flow {
        let round = self.state.round;
        let seat = self.extra_turn().unwrap_or_else(|| self.next_in_turn());
        self.state.turn = self.state.turn.saturating_add(1);
        self.vacate();
        self.state[seat].attacked = SeatSet::default();
        self.end_durations(|until| until == Until::NextTurnOf(seat));
        self.begin_turn(seat, Step::Start);
        if self.state.round == round { Ok(()) } else { self.announce_round() }
    }

    pub(in crate::engine) fn announce_round(&mut self) -> Flow {
        self.touch();
        self.announce(&Happening { moment: Moment::Round, ..Happening::default() })
    }

    /// Jumps to where a seat's turn first rests.
    pub(in crate::engine) fn jump_to(&mut self, seat: SeatId) {
        self.end_combat();
        self.state.extras.interrupted = None;
        self.begin_turn(seat, if self.state[seat].bot { Step::Start } else { Step::Main });
    }

    fn begin_turn(&mut self, seat: SeatId, step: Step) {
        let state = &mut self.state;
        (state.active, state.step, state.casting) = (seat, step, false);
        state[seat].last_turn = state.turn;
        (state.attack_ordered, state.fogged) = (false, false);
        (state.extras.combats, state.extras.late_combats) = (0, 0);
        state.objects.iter_mut().for_each(|object| object.came_from = None);
        for seat in &mut state.seats {
            seat.spells.clear();
            (seat.damaged_this_turn, seat.this_turn) = (false, ThisTurn::default());
        }
        for &id in &state.battlefield {
            let status = &mut state.objects[id.index()].status;
            (status.held, status.reason, status.this_turn) = (false, None, Default::default());
        }
        self.touch();
        self.log(Event::Turn { seat, round: self.state.round });
    }

    /// Frees the ids of what has ceased to exist, so that a long game does not grow.
    fn vacate(&mut self) {
        let state = &mut self.state;
        state.vacant.clear();
        let gone =
            state.objects.iter().enumerate().rev().filter(|(_, object)| object.zone == Zone::Gone);
        state.vacant.extend(gone.map(|(index, _)| ObjectId(index as u32)));
    }
}
