//! Declaring blockers (CR 509).

use super::damage_steps::illegal;
use super::fight::is_flanked;
use crate::engine::{Arg, Engine, Flow, Policy, blocks_are_open, may_block, refuse};
use crate::model::{Change, Happening, Keyword, Moment, ObjectId, Reason, SeatId, Step, Until};
use crate::protocol::Event;

/// The id of the effect that flanking puts on a blocker.
const FLANKED: &str = "flanked";

impl Engine {
    /// Checks that a creature may block an attacker now.
    fn check_block(&mut self, blocker: ObjectId, attacker: ObjectId) -> Flow {
        self.refresh()?;
        if self.state[attacker].status.attacking != Some(self.state[blocker].controller()) {
            return self
                .refuse_for(blocker, "can block only a creature that attacks its controller");
        }
        may_block(&self.state, blocker, attacker).or_else(|why| self.refuse_for(blocker, why))
    }

    /// Adds one of a bot's blockers.
    pub fn declare_blocker(
        &mut self,
        blocker: ObjectId,
        attacker: ObjectId,
        reason: Reason,
    ) -> Flow {
        if self.state.step != Step::DeclareBlockers || self.state[blocker].status.blocking.is_some()
        {
            return self.refuse_for(blocker, "can block only once, in the declare blockers step");
        }
        self.check_block(blocker, attacker)?;
        self.add_blocker(blocker, attacker, reason);
        Ok(())
    }

    /// Has creatures that enter be blocking. No restriction applies, and they have not "blocked" (CR 509.4).
    pub(in crate::engine) fn start_blocking(
        &mut self,
        ids: &[ObjectId],
        attacker: ObjectId,
    ) -> Flow {
        for &id in ids {
            let (object, foe) = (&self.state[id], &self.state[attacker].status);
            let (player, was_blocked) = (foe.attacking, foe.blocked);
            if self.state.step < Step::DeclareBlockers
                || !object.is_creature_in_play()
                || player != Some(object.controller())
            {
                continue;
            }
            self.add_blocker(id, attacker, Reason::default());
            if !was_blocked {
                let blocked = Happening::to_object(Moment::Blocked, attacker);
                self.announce(&Happening { other: Some(id), player, ..blocked })?;
            }
        }
        Ok(())
    }

    fn add_blocker(&mut self, blocker: ObjectId, attacker: ObjectId, reason: Reason) {
        self.state[attacker].status.blocked = true;
        self.state[blocker].status.blocking = Some(attacker);
        self.state[blocker].status.reason = Some(reason.clone());
        self.touch();
        self.log(Event::Blocks {
            card: self.mention(blocker),
            attacker: self.mention(attacker),
            reason,
        });
    }

    /// Replaces an attacker's blockers. One that was blocking another attacker leaves that one.
    pub(in crate::engine) fn set_blockers(
        &mut self,
        attacker: ObjectId,
        blockers: &[ObjectId],
        reason: &Reason,
    ) {
        let mut freed = vec![attacker];
        for id in self.state.blockers(attacker).chain(blockers.iter().copied()).collect::<Vec<_>>()
        {
            let was = self.state[id].status.blocking.take();
            if was != Some(attacker) || !blockers.contains(&id) {
                self.unflank(id);
            }
            freed.extend(was);
            self.state[id].status.reason = None;
        }
        for id in freed {
            let blocked = self.state.blockers(id).next().is_some();
            self.state[id].status.blocked = blocked;
        }
        self.touch();
        blockers.iter().for_each(|&blocker| self.add_blocker(blocker, attacker, reason.clone()));
    }

    /// Menace (CR 702.111b), and its opposite.
    fn check_numbers(&self, attacker: ObjectId) -> Flow {
        if self.state[attacker].has(Keyword::OneBlocker)
            && self.state.blockers(attacker).count() > 1
        {
            return self.refuse_for(attacker, "can't be blocked by more than one creature");
        }
        if self.state[attacker].has(Keyword::Menace) && self.state.blockers(attacker).count() == 1 {
            return refuse(format!(
                "{} has menace: block it with two or more.",
                self.state.label(attacker)
            ));
        }
        Ok(())
    }

    pub(in crate::engine) fn let_bots_block(&mut self) -> Flow {
        let bots: Vec<_> =
            self.state.opponents(self.state.active).filter(|&seat| self.state[seat].bot).collect();
        for bot in bots {
            let attacks_it = |&id: &ObjectId| self.state[id].status.attacking == Some(bot);
            let attackers: Vec<_> =
                self.state.attackers.iter().copied().filter(attacks_it).collect();
            if attackers.is_empty()
                || self.state.creatures(bot).all(|id| self.state[id].status.tapped)
            {
                continue;
            }
            self.decide(Policy::Block, bot, &[Arg::Seat(bot), Arg::Objects(&attackers)])?;
            if let Some(&id) = attackers.iter().find(|&&id| self.check_numbers(id).is_err()) {
                let is_alone = self.state.blockers(id).count() == 1;
                let how = if is_alone { "alone, but it has menace" } else { "with too many" };
                return illegal(&format!("blocked {} {how}", self.state.label(id)));
            }
        }
        self.meet_block_requirements();
        let blockers = self
            .state
            .battlefield
            .iter()
            .copied()
            .filter(|&id| self.state[id].status.blocking.is_some());
        self.announce_blocks(&blockers.collect::<Vec<_>>())
    }

    /// A person blocks, or with no seat the table replaces a bot's block.
    pub(in crate::engine) fn table_blocks(
        &mut self,
        seat: Option<SeatId>,
        attacker: ObjectId,
        blockers: &[ObjectId],
    ) -> Flow {
        let Some(defender) = self.state[attacker].status.attacking else {
            return self.refuse_for(attacker, "is not attacking");
        };
        match seat {
            Some(seat) if seat != defender => {
                return self.refuse_for(attacker, "is attacking someone else");
            }
            Some(_) if self.state[defender].bot => {
                return refuse("The bot chooses its blocks; the table may replace them.");
            }
            Some(_) if !blocks_are_open(&self.state, defender) => {
                return refuse("It is too late to block.");
            }
            None if !self.state[defender].bot || !blocks_are_open(&self.state, defender) => {
                return refuse("The table may replace only a bot's block, before damage.");
            }
            _ => {}
        }
        for (place, &blocker) in blockers.iter().enumerate() {
            self.check_block(blocker, attacker)?;
            let busy = seat.is_some()
                && self.state[blocker].status.blocking.is_some_and(|other| other != attacker);
            if busy || blockers[..place].contains(&blocker) {
                return self.refuse_for(blocker, "is already blocking");
            }
        }
        let earlier: Vec<_> = blockers.iter().map(|&id| self.state[id].status.blocking).collect();
        let reason = match seat {
            Some(_) => Reason::default(),
            None => Reason { id: "table".into(), text: "The table agreed on it.".into() },
        };
        self.set_blockers(attacker, blockers, &reason);
        earlier.iter().flatten().chain([&attacker]).try_for_each(|&id| self.check_numbers(id))?;
        if blockers.is_empty() {
            self.note(format!("{} is unblocked.", self.state.label(attacker)));
        }
        // Earlier blocks are announced when the declare blockers step begins.
        let has_begun = self.state.step == Step::DeclareBlockers;
        let new =
            blockers.iter().zip(earlier).filter(|(_, was)| has_begun && *was != Some(attacker));
        self.announce_blocks(&new.map(|(&id, _)| id).collect::<Vec<_>>())
    }

    fn announce_blocks(&mut self, blockers: &[ObjectId]) -> Flow {
        for &id in blockers {
            let Some(attacker) = self.state[id].status.blocking else { continue };
            if self.state.blockers(attacker).next() == Some(id) {
                let player = self.state[attacker].status.attacking;
                self.announce(&Happening {
                    other: Some(id),
                    player,
                    ..Happening::to_object(Moment::Blocked, attacker)
                })?;
            }
            if is_flanked(&self.state[id].now, &self.state[attacker].now) {
                self.flank(id)?;
            }
            self.announce(&Happening {
                other: Some(attacker),
                ..Happening::to_object(Moment::Blocks, id)
            })?;
        }
        Ok(())
    }

    /// CR 702.25a.
    fn flank(&mut self, blocker: ObjectId) -> Flow {
        let change = Change { power: -1, toughness: -1, ..Change::default() };
        self.modify(&[blocker], &change, Until::EndOfTurn, Some(&FLANKED.into()))?;
        self.refresh()?;
        let (card, pt) = (self.mention(blocker), self.state[blocker].now.pt());
        self.log(Event::Changed { card, pt, gained: Vec::new(), lost: Vec::new() });
        Ok(())
    }

    /// A block that is overruled was never made.
    fn unflank(&mut self, blocker: ObjectId) {
        let effects = &mut self.state[blocker].status.effects;
        if let Some(place) = effects.iter().position(|it| it.id.as_deref() == Some(FLANKED)) {
            effects.remove(place);
            self.invalidate_one(blocker);
        }
    }
}
