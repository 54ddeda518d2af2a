//! What players have besides life and cards: counters, emblems, protection and the crown.

use std::sync::Arc;

use super::{Engine, Flow, past_limit, refuse};
use crate::limits;
use crate::model::{
    Face, Guard, Happening, Keyword, Moment, Object, SeatId, Types, Until, Zone, sum,
};
use crate::protocol::Boon;

impl Engine {
    /// A negative amount takes counters away.
    pub fn add_player_counters(&mut self, seat: SeatId, kind: &Arc<str>, amount: i32) {
        let player = &mut self.state[seat];
        let before = player.counters.remove(kind).unwrap_or(0);
        let now = sum(before, amount).max(0);
        if now > 0 && player.counters.len() < limits::MEMORIES {
            player.counters.insert(kind.clone(), now);
        }
        if now != before {
            self.touch();
            self.note(format!("{} has {now} {kind}.", self.state[seat].name));
        }
    }

    /// Gives a player an emblem with these abilities, which the reader must know (CR 114).
    pub fn add_emblem(&mut self, seat: SeatId, rules: String) -> Flow {
        self.note(format!("{} gets an emblem: {rules}", self.state[seat].name));
        let face = Face { name: "Emblem".into(), types: Types::empty(), ..Face::of_rules(rules) };
        let id = self.add_object(Object::new(Arc::new(face), seat))?;
        let stamp = self.state.next_stamp();
        (self.state[id].zone, self.state[id].stamp) = (Zone::Command, stamp);
        self.state.emblems.push(id);
        self.invalidate();
        Ok(())
    }

    pub fn guard(&mut self, seat: SeatId, guard: Guard, until: Until) -> Flow {
        let guards = &mut self.state[seat].lasting_guards;
        if guards.len() >= limits::EFFECTS {
            return past_limit(format!("A player carries at most {} effects.", limits::EFFECTS));
        }
        guards.push((guard, until));
        self.touch();
        Ok(())
    }

    /// They become the monarch (CR 725).
    pub fn crown(&mut self, seat: SeatId) -> Flow {
        if !self.state[seat].is_in() || self.state.monarch.replace(seat) == Some(seat) {
            return Ok(());
        }
        self.touch();
        self.note(format!("{} becomes the monarch.", self.state[seat].name));
        self.announce(&Happening::to_player(Moment::Monarch, seat, 0))
    }

    /// CR 725.4.
    pub(super) fn pass_crown_from(&mut self, leaver: SeatId) -> Flow {
        if self.state.monarch != Some(leaver) {
            return Ok(());
        }
        self.state.monarch = None;
        let heir = self.state.players_from(self.state.active).next();
        heir.map_or(Ok(()), |heir| self.crown(heir))
    }

    pub(super) fn draw_for_the_crown(&mut self) -> Flow {
        let seat = self.state.active;
        self.note(format!("{} draws a card as the monarch.", self.state[seat].name));
        if self.state[seat].bot { self.draw(seat, 1) } else { self.announce_draw(seat, 1) }
    }

    /// What the table says that a player has got.
    pub(super) fn grant(&mut self, seat: SeatId, boon: Boon) -> Flow {
        match boon {
            Boon::Monarch => self.crown(seat),
            Boon::ExtraTurn => self.add_turn(seat),
            Boon::ExtraCombat if seat != self.state.active => {
                refuse("A player takes an extra combat only in their own turn.")
            }
            Boon::ExtraCombat => {
                let owed = &mut self.state.extras.late_combats;
                *owed = owed.saturating_add(1);
                self.note(format!("{} will take an extra combat.", self.state[seat].name));
                Ok(())
            }
            Boon::Protection(until) => {
                let keywords =
                    [Keyword::ProtectionFromEverything, Keyword::KeepsLife].into_iter().collect();
                self.note(format!("{} is protected.", self.state[seat].name));
                self.guard(seat, Guard { keywords, ..Guard::default() }, until)
            }
        }
    }
}
