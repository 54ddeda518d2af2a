//! Declaring attackers (CR 508).

use super::damage_steps::illegal;
use crate::engine::combat::legality::free_defenders;
use crate::engine::{Arg, Engine, Flow, Funds, Move, Policy, may_attack, must_attack, refuse};
use crate::mana::Cost;
use crate::model::{
    Happening, Keyword, Moment, ObjectId, Reason, SeatId, SeatSet, Step, Types, Zone,
};
use crate::protocol::Event;

impl Engine {
    /// Declares one attacker. Nothing triggers until all are declared.
    pub fn declare_attacker(&mut self, id: ObjectId, defender: SeatId, reason: Reason) -> Flow {
        self.refresh()?;
        let seat = self.state.active;
        if self.state.step != Step::DeclareAttackers || self.state[id].controller() != seat {
            return self
                .refuse_for(id, "can attack only in its controller's declare attackers step");
        }
        if self.state[id].status.attacking.is_some() {
            return self.refuse_for(id, "is already attacking");
        }
        may_attack(&self.state, id, defender).or_else(|why| self.refuse_for(id, why))?;
        let object = &mut self.state[id];
        object.status.tapped = !object.has(Keyword::Vigilance);
        (object.status.attacking, object.status.held) = (Some(defender), false);
        object.status.reason = Some(reason.clone());
        object.status.this_turn.attacked.insert(defender);
        self.state.attackers.push(id);
        self.state[seat].attacked.insert(defender);
        self.state[seat].this_turn.attackers += 1;
        self.touch();
        self.log_attack(id, defender, reason);
        Ok(())
    }

    /// Has a creature be attacking that was never declared, if it could be (CR 506.3 and 508.4).
    pub(in crate::engine) fn start_attacking(&mut self, id: ObjectId, defender: SeatId) -> bool {
        let (state, object) = (&self.state, &self.state[id]);
        let joins = (Step::DeclareAttackers..=Step::EndCombat).contains(&state.step)
            && object.controller() == state.active
            && defender != state.active
            && state[defender].is_in()
            && object.is_creature_in_play()
            && object.status.attacking.is_none();
        if joins {
            (self.state[id].status.attacking, self.state[id].status.held) = (Some(defender), false);
            self.state.attackers.push(id);
        }
        joins
    }

    /// The same for permanents that are in play. Of linked ones, only the defender's rival goes.
    pub fn join_attack(&mut self, ids: &[ObjectId], defender: SeatId) -> Flow {
        self.refresh()?;
        for id in self.bodies(ids) {
            let may_fight = self.state[id].rival.is_none_or(|rival| rival == defender);
            if may_fight && self.start_attacking(id, defender) {
                self.invalidate();
                let name = self.state[defender].name.clone();
                self.tell_of(id, || format!("now attacks {name}"));
            }
        }
        Ok(())
    }

    fn log_attack(&mut self, id: ObjectId, defender: SeatId, reason: Reason) {
        let life = self.state[defender].life;
        let ahead = self
            .state
            .opponents(self.state.active)
            .filter(|&seat| self.state[seat].life > life)
            .count();
        self.log(Event::Attacks {
            card: self.mention(id),
            defender,
            rank: ahead as u8 + 1,
            reason,
        });
    }

    /// Has a creature that was just declared attack a planeswalker of its defender's instead.
    pub fn besiege(&mut self, id: ObjectId, planeswalker: ObjectId, reason: Reason) -> Flow {
        let (object, target) = (&self.state[id], &self.state[planeswalker]);
        if !target.on_battlefield() || !target.now.types.contains(Types::PLANESWALKER) {
            return self.refuse_for(planeswalker, "is not a planeswalker on the battlefield");
        } else if object.status.attacking != Some(target.controller())
            || self.state.step != Step::DeclareAttackers
        {
            return self
                .refuse_for(id, "is not being declared against that planeswalker's controller");
        } else if object.now.must_attack_a_player() {
            return self.refuse_for(id, "must attack a player");
        }
        let (label, walker) = (self.state.label(id), self.state.label(planeswalker));
        self.note(format!("{label} goes at {walker}. {}", reason.text).trim_end().into());
        let status = &mut self.state[id].status;
        (status.besieges, status.reason) = (Some(planeswalker), Some(reason));
        self.touch();
        Ok(())
    }

    /// Records why a creature stays home.
    pub fn hold(&mut self, id: ObjectId, reason: Reason) {
        if self.state[id].status.attacking.is_none() {
            self.state[id].status.reason = Some(reason.clone());
            self.log(Event::Holds { card: self.mention(id), reason });
        }
    }

    /// Points an attacker at another opponent. It is not declared again, so nothing triggers (CR 508.7).
    pub fn redirect(&mut self, id: ObjectId, defender: SeatId) -> Flow {
        let object = &self.state[id];
        if object.status.attacking.is_none_or(|current| current == defender) {
            return Ok(());
        }
        if defender == object.controller()
            || !self.state[defender].is_in()
            || object.rival.is_some()
        {
            return self.refuse_for(id, "can't attack that player");
        }
        self.set_blockers(id, &[], &Reason::default());
        (self.state[id].status.attacking, self.state[id].status.besieges) = (Some(defender), None);
        self.touch();
        self.note(format!("{} now attacks {}.", self.state.label(id), self.state[defender].name));
        Ok(())
    }

    pub(in crate::engine) fn let_bot_attack(&mut self) -> Flow {
        let bot = self.state.active;
        if self.state[bot].waits || self.state.attack_ordered {
            return Ok(());
        }
        self.decide(Policy::Attack, bot, &[Arg::Seat(bot)])?;
        let is_walker = |&id: &ObjectId| self.state[id].now.types.contains(Types::PLANESWALKER);
        if self.state.battlefield.iter().any(is_walker) {
            self.decide(Policy::Planeswalkers, bot, &[Arg::Seat(bot)])?;
        }
        self.refresh()?;
        for place in 0..self.state.battlefield.len() {
            let id = self.state.battlefield[place];
            if self.state[id].controller() != bot || self.state[id].status.attacking.is_some() {
                continue;
            }
            if must_attack(&self.state, id) && free_defenders(&self.state, id).next().is_some() {
                return illegal(&format!(
                    "left {} at home, but it must attack",
                    self.state.label(id)
                ));
            }
            self.state[id].status.held = self.state[id].now.is_creature();
        }
        self.announce_attacks(&self.state.attackers.clone())
    }

    pub(in crate::engine) fn check_may_declare(&self, seat: SeatId) -> Flow {
        let name = &self.state[seat].name;
        if self.state.active != seat {
            refuse(format!(
                "{name} can attack only on their own turn, and it is {}'s.",
                self.state[self.state.active].name
            ))
        } else if self.state.step > Step::DeclareAttackers && !self.has_another_combat() {
            refuse("Attackers have already been declared this turn.")
        } else {
            Ok(())
        }
    }

    pub(in crate::engine) fn attack_as_told(
        &mut self,
        defender: SeatId,
        planeswalker: Option<ObjectId>,
        attackers: &[ObjectId],
    ) -> Flow {
        let (seat, player) = (self.state.active, &self.state[defender]);
        let (stated, from_cards) = match planeswalker {
            Some(_) => (0, player.planeswalker_tax()),
            None => (player.attack_tax, player.tax() - player.attack_tax),
        };
        let for_all = |each: u32| each.saturating_mul(attackers.len() as u32);
        if self.state[seat].bot {
            self.take_over_attack()?;
            self.pay(seat, &Cost::generic(for_all(stated.saturating_add(from_cards))), Funds::All)?;
        } else if attackers.is_empty() {
            return refuse("Name at least one attacker.");
        } else {
            self.levy(seat, defender, for_all(from_cards))?;
        }
        let first_declaration = self.state.step != Step::DeclareAttackers;
        self.state.step = Step::DeclareAttackers;
        for &id in attackers {
            if self.state[id].controller() != self.state.active {
                return self.refuse_for(id, "is not theirs to attack with");
            }
            self.declare_attacker(id, defender, Reason::default())?;
            planeswalker.map_or(Ok(()), |it| self.besiege(id, it, Reason::default()))?;
        }
        self.announce_attacks(attackers)?;
        if first_declaration { self.begin_step(Step::DeclareAttackers) } else { Ok(()) }
    }

    /// Tells a person what a card makes them pay to attack. The table knows of its own taxes.
    fn levy(&mut self, person: SeatId, defender: SeatId, tax: u32) -> Flow {
        if tax > 0 {
            let (name, other) = (&self.state[person].name, &self.state[defender].name);
            self.instruct(&format!(
                "{name} pays {{{tax}}} to attack {other}, or undoes the attack."
            ))?;
        }
        self.pay(person, &Cost::generic(tax), Funds::All)
    }

    /// Calls off the attack that the bot chose, unless that is done.
    fn take_over_attack(&mut self) -> Flow {
        let bot = self.state.active;
        if !std::mem::replace(&mut self.state.attack_ordered, true) {
            self.exile_fleeting()?;
            let called_off = self.state.attackers.clone();
            for id in called_off {
                let status = &mut self.state[id].status;
                (status.tapped, status.this_turn.attacked) = (false, SeatSet::default());
            }
            self.end_combat();
            (self.state[bot].attacked, self.state[bot].this_turn.attackers) =
                (SeatSet::default(), 0);
        }
        Ok(())
    }

    fn announce_attacks(&mut self, attackers: &[ObjectId]) -> Flow {
        for &id in attackers {
            let (player, other) = (self.state[id].status.attacking, self.state[id].status.besieges);
            self.announce(&Happening {
                player,
                other,
                ..Happening::to_object(Moment::Attacks, id)
            })?;
            if self.state[id].status.tapped {
                self.announce(&Happening::to_object(Moment::Taps, id))?;
            }
            self.tell_block_requirement(id);
        }
        // All myriad triggers at once, so a token that grants it adds nothing to this attack.
        self.refresh()?;
        let myriads: Vec<_> =
            attackers.iter().map(|&id| (id, self.state[id].now.keywords.myriads())).collect();
        myriads.into_iter().try_for_each(|(id, times)| self.myriad(id, times))
    }

    /// CR 702.116a.
    fn myriad(&mut self, id: ObjectId, times: u32) -> Flow {
        let object = &self.state[id];
        let (seat, defender) = (object.controller(), object.status.attacking);
        if times == 0
            || self.replaced(&mut Happening {
                player: defender,
                ..Happening::to_object(Moment::Myriad, id)
            })?
        {
            return Ok(());
        }
        let others: Vec<_> =
            self.state.opponents(seat).filter(|&other| Some(other) != defender).collect();
        for other in (0..times).flat_map(|_| others.iter().copied()) {
            let how = Move {
                tapped: true,
                attacking: Some(other),
                by: Some(id),
                ..Move::to(Zone::Battlefield)
            };
            let face = self.state[id].face().clone();
            let tokens = self.create_tokens(&face, seat, 1, &how.because("myriad"))?;
            let text = if self.narrating {
                format!("Myriad copies {}.", self.state.label(id))
            } else {
                String::new()
            };
            let reason = Reason { id: "myriad".into(), text };
            for token in tokens {
                self.state[token].status.fleeting = true;
                self.state[token].status.reason = Some(reason.clone());
                self.log_attack(token, other, reason.clone());
            }
        }
        Ok(())
    }
}
