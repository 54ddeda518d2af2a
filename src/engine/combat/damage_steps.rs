//! The damage steps, and the end of combat (CR 510 and 511).

use super::fight::{Fighter, divide};
use crate::engine::permanents::damage::Hit;
use crate::engine::{Arg, Engine, Flow, Move, Policy};
use crate::model::{ObjectId, Target, Until, Zone};
use crate::protocol::Fault;

impl Engine {
    /// All of a step's damage is assigned before any is dealt (CR 510.2).
    pub(in crate::engine) fn deal_combat_damage(&mut self, first_strike: bool) -> Flow {
        self.refresh()?;
        let mut hits = Vec::new();
        for id in self.state.attackers.clone() {
            let Some(defender) = self.state[id].status.attacking else { continue };
            let blocked = self.state[id].status.blocked;
            let blockers: Vec<_> =
                if blocked { self.state.blockers(id).collect() } else { Vec::new() };
            if self.state[id].now.strikes_in(first_strike) {
                let mut through = self.state[id].now.strength();
                if blocked {
                    let order = self.damage_order(id, &blockers)?;
                    let mut fighters: Vec<_> =
                        order.iter().map(|&blocker| Fighter::new(&self.state[blocker])).collect();
                    through = divide(&Fighter::new(&self.state[id]), &mut fighters);
                    hits.extend(
                        order
                            .iter()
                            .zip(fighters)
                            .map(|(&to, fighter)| (id, Target::Object(to), fighter.assigned)),
                    );
                }
                match self.state[id].status.besieges.map(|it| (it, &self.state[it])) {
                    None => hits.push((id, Target::Seat(defender), through)),
                    Some((it, walker))
                        if walker.on_battlefield() && walker.controller() == defender =>
                    {
                        hits.push((id, Target::Object(it), through));
                    }
                    // CR 506.4c.
                    Some(_) => {}
                }
            }
            let striking = blockers
                .into_iter()
                .filter(|&blocker| self.state[blocker].now.strikes_in(first_strike));
            hits.extend(
                striking.map(|blocker| {
                    (blocker, Target::Object(id), self.state[blocker].now.strength())
                }),
            );
        }
        let hit = |(source, victim, amount)| Hit { source: Some(source), victim, amount };
        self.damage_at_once(hits.into_iter().map(hit).collect(), true)
    }

    /// The table says in which order an attacker damages its blockers.
    pub(in crate::engine) fn order_damage(
        &mut self,
        attacker: ObjectId,
        order: Vec<ObjectId>,
    ) -> Flow {
        if let Some(&stray) =
            order.iter().find(|&&id| self.state[id].status.blocking != Some(attacker))
        {
            return self
                .refuse_for(stray, &format!("is not blocking {}", self.state.label(attacker)));
        }
        self.state[attacker].status.damage_order = order;
        Ok(())
    }

    fn damage_order(&mut self, attacker: ObjectId, blockers: &[ObjectId]) -> Flow<Vec<ObjectId>> {
        if blockers.len() < 2 {
            return Ok(blockers.to_vec());
        }
        let seat = self.state[attacker].controller();
        let args = [Arg::Object(attacker), Arg::Objects(blockers)];
        let mut order = self.decide(Policy::DamageOrder, seat, &args)?.ordering(blockers);
        let by_table = &self.state[attacker].status.damage_order;
        order.sort_by_key(|id| by_table.iter().position(|named| named == id).unwrap_or(usize::MAX));
        Ok(order)
    }

    pub(in crate::engine) fn exile_fleeting(&mut self) -> Flow {
        let fleeting: Vec<_> = self
            .state
            .battlefield
            .iter()
            .copied()
            .filter(|&id| self.state[id].status.fleeting)
            .collect();
        fleeting.iter().for_each(|&id| self.state[id].status.fleeting = false);
        self.move_all(&fleeting, &Move::to(Zone::Exile).because("myriad"))
    }

    pub(in crate::engine) fn end_combat(&mut self) {
        if !std::mem::take(&mut self.state.attackers).is_empty() {
            for place in 0..self.state.battlefield.len() {
                self.state.remove_from_combat(self.state.battlefield[place]);
            }
            self.touch();
        }
        self.end_durations(|until| until == Until::EndOfCombat);
    }
}

/// For a policy whose declarations, each legal alone, are not so together.
pub(in crate::engine) fn illegal(what: &str) -> Flow {
    let message = format!("The script that decides combat {what}.");
    Err(Fault::Script { message, card: None }.into())
}
