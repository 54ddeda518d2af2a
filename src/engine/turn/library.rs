//! Drawing, milling and discarding. The game holds only the bots' cards, so people are told to do their own.

use std::sync::Arc;

use crate::engine::{Engine, Flow, Move, Pick, Purpose};
use crate::limits;
use crate::model::{Face, HAND_FACT, Happening, Loss, Moment, Object, SeatId, Zone, bounded, sum};
use crate::protocol::{Answer, Asked, Event};

impl Engine {
    pub fn draw(&mut self, seat: SeatId, count: u32) -> Flow {
        if !self.state[seat].bot {
            self.tell_person(seat, "draws", count)?;
            return self.announce_draw(seat, count);
        }
        self.draw_as(Moment::Draws, seat, count)
    }

    pub(in crate::engine) fn draw_as(&mut self, moment: Moment, seat: SeatId, count: u32) -> Flow {
        let mut happening = Happening::to_player(moment, seat, bounded(count));
        if count == 0 || self.replaced(&mut happening)? {
            return Ok(());
        }
        let mut drawn = 0;
        while drawn < happening.amount {
            if self.state[seat].library.is_empty()
                && !self.replaced(&mut Happening::to_player(Moment::EmptyLibrary, seat, 0))?
            {
                self.eliminate(seat, Loss::EmptyLibrary)?;
            }
            let Some(&card) = self.state[seat].library.last() else { break };
            self.transfer(card, &Move::to(Zone::Hand));
            drawn += 1;
            let amount =
                bounded(i64::from(self.state[seat].this_turn.cards_drawn) + i64::from(drawn));
            self.trigger(&Happening {
                player: Some(seat),
                amount,
                ..Happening::to_object(Moment::Drawn, card)
            })?;
        }
        if drawn == 0 {
            return Ok(());
        }
        self.log(Event::Drew { seat, count: drawn.unsigned_abs() });
        self.announce_draw(seat, drawn.unsigned_abs())
    }

    pub(in crate::engine) fn announce_draw(&mut self, seat: SeatId, count: u32) -> Flow {
        let drawn = &mut self.state[seat].this_turn.cards_drawn;
        *drawn = drawn.saturating_add(count);
        if count == 0 {
            Ok(())
        } else {
            self.announce(&Happening::to_player(Moment::Draws, seat, bounded(count)))
        }
    }

    pub fn mill(&mut self, seat: SeatId, count: u32) -> Flow {
        if !self.state[seat].bot {
            return self.tell_person(seat, "mills", count);
        }
        let mut happening = Happening::to_player(Moment::Mills, seat, bounded(count));
        if self.replaced(&mut happening)? {
            return Ok(());
        }
        let top =
            self.state[seat].library.iter().rev().take(happening.amount.unsigned_abs() as usize);
        self.move_all(
            &top.copied().collect::<Vec<_>>(),
            &Move::to(Zone::Graveyard).because("mill"),
        )?;
        self.announce(&happening)
    }

    pub fn discard(&mut self, seat: SeatId, count: u32, cause: &str) -> Flow {
        if !self.state[seat].bot {
            self.tell_person(seat, "discards", count)?;
            return self.hear_discards(seat, Some(count));
        }
        let hand = self.state[seat].hand.clone();
        let chosen = self.pick(seat, &Pick::exactly(count as usize, Purpose::Discard), &hand)?;
        self.move_all(
            &chosen,
            &Move { by: self.resolving_card(), ..Move::to(Zone::Graveyard).because(cause) },
        )
    }

    /// The game holds no card for what a person discards, so triggers hear of one with no facts.
    /// With no count, it may have been their whole hand.
    pub fn hear_discards(&mut self, person: SeatId, count: Option<u32>) -> Flow {
        if self.state[person].bot {
            return Ok(());
        }
        let held = self.state[person].facts.get(HAND_FACT).map(|fact| fact.value);
        let likely = count.map_or(held.unwrap_or(0), bounded);
        let most = match count {
            _ if self.state.boards_known => likely.min(held.unwrap_or(i32::MAX)),
            Some(_) => likely,
            None => bounded(limits::REPEATS),
        };
        if count.is_none() && !self.state.boards_known {
            self.state[person].facts.remove(HAND_FACT);
        } else if let Some(fact) = self.state[person].facts.get_mut(HAND_FACT) {
            fact.value = sum(fact.value, -most).max(0);
        }
        let face = Arc::new(Face { name: "A card".into(), ..Face::default() });
        let card = self.add_object(Object::new(face, person))?;
        let happening = Happening {
            other: self.resolving_card(),
            player: Some(person),
            from: Some(Zone::Hand),
            to: Some(Zone::Graveyard),
            cause: Some("discard".into()),
            ..Happening::to_object(Moment::Moves, card)
        };
        if most == 0 || !self.is_awaited(&happening)? {
            return Ok(());
        }
        let prompt = format!("How many cards did {} discard?", self.state[person].name);
        let asked = Asked::Number { least: 0, most, suggested: likely.min(most) };
        let told = (!self.state.boards_known).then(|| self.ask(Some(person), &prompt, asked));
        let discarded =
            if let Some(Answer::Number(told)) = told.transpose()? { told } else { most };
        let mut each = 0..discarded.min(bounded(limits::REPEATS));
        each.try_for_each(|_| self.trigger(&happening))
    }

    pub fn shuffle(&mut self, seat: SeatId) {
        let state = &mut self.state;
        state.dice.shuffle(&mut state.seats[seat.index()].library);
    }

    fn tell_person(&mut self, seat: SeatId, verb: &str, count: u32) -> Flow {
        let name = &self.state[seat].name;
        match count {
            0 => Ok(()),
            1 => self.instruct(&format!("{name} {verb} a card.")),
            _ => self.instruct(&format!("{name} {verb} {count} cards.")),
        }
    }
}
