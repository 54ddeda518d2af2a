//! The table tells a bot what to play, or reports what a person has played.

use std::sync::Arc;

use crate::engine::{Casting, Engine, Flow, Move, refuse};
use crate::model::{
    Face, Happening, Keyword, LANDS_FACT, Moment, ObjectId, Reason, SeatId, Types, Zone,
};
use crate::protocol::{Choices, Event, Placement};

fn as_told() -> Reason {
    Reason { id: "table".into(), text: "The table said so.".into() }
}

impl Engine {
    /// Does something that the table has ordered, which need only be legal.
    pub(super) fn obey(&mut self, work: impl FnOnce(&mut Self) -> Flow) -> Flow {
        (self.under_orders, self.board.sources) = (true, None);
        let outcome = work(self);
        (self.under_orders, self.board.sources) = (false, None);
        outcome
    }

    fn check_is_bot(&self, seat: SeatId, is_bot: bool) -> Flow {
        match (&self.state[seat].name, self.state[seat].bot) {
            (_, bot) if bot == is_bot => Ok(()),
            (name, true) => refuse(format!("{name} plays only its own cards. Name one.")),
            (name, false) => refuse(format!("{name} is not a bot.")),
        }
    }

    fn check_owner(&self, seat: SeatId, card: ObjectId) -> Flow {
        self.check_is_bot(seat, true)?;
        if self.state[card].owner == seat {
            Ok(())
        } else {
            self.refuse_for(card, "is not its card")
        }
    }

    pub(super) fn tell_to_wait(&mut self, seat: SeatId, waits: bool) -> Flow {
        self.check_is_bot(seat, true)?;
        self.state[seat].waits = waits;
        self.state.casting |= !waits && self.state.active == seat && self.state.step.is_main();
        Ok(())
    }

    pub(super) fn tell_to_play(&mut self, seat: SeatId, card: ObjectId) -> Flow {
        self.check_owner(seat, card)?;
        self.play_land(card, as_told())
    }

    pub(super) fn tell_to_cast(&mut self, seat: SeatId, card: ObjectId, choices: Choices) -> Flow {
        self.check_owner(seat, card)?;
        let object = &self.state[card];
        let is_instant = object.now.types.contains(Types::INSTANT) || object.has(Keyword::Flash);
        if !is_instant && !self.has_sorcery_timing(seat) {
            return self
                .refuse_for(card, "is cast only in one's own main phase, with an empty stack");
        }
        self.obey(|engine| {
            let choices = engine.with_way_chosen(card, choices)?;
            engine.cast(card, Casting { choices, reason: as_told(), ..Casting::default() })
        })
    }

    /// The person carries out its text. The game sees it cast, and sees a permanent enter.
    pub(super) fn report_spell(&mut self, seat: SeatId, card: &Placement) -> Flow {
        self.check_is_bot(seat, false)?;
        self.check_face(&card.face)?;
        if card.token || card.face.types.contains(Types::LAND) {
            return refuse(format!("{} is not a spell.", card.face.name));
        }
        let id = self.card_for(seat, card)?;
        let from = Some(if self.state[id].commander { Zone::Command } else { Zone::Hand });
        self.state.relocate(id, Zone::Stack);
        self.log(Event::Cast { card: self.mention(id), x: None, reason: Reason::default() });
        self.announce_cast(seat, id, from)?;
        let to = if card.face.types.is_permanent() { Zone::Battlefield } else { Zone::Graveyard };
        self.move_all(&[id], &Move::to(to).because("cast"))
    }

    /// The game counts people's lands, and keeps none of them.
    pub(super) fn report_land(&mut self, seat: SeatId) -> Flow {
        self.check_is_bot(seat, false)?;
        if let Some(known) = self.state[seat]
            .facts
            .get(LANDS_FACT)
            .map(|fact| fact.value)
            .or(self.state.boards_known.then_some(0))
        {
            self.set_fact(seat, LANDS_FACT, known.saturating_add(1));
        }
        self.state[seat].this_turn.lands_played += 1;
        self.state[seat].this_turn.lands_entered += 1;
        self.note(format!("{} plays a land.", self.state[seat].name));
        let face = Face { name: "A land".into(), types: Types::LAND, ..Face::default() };
        let land = self.add_card_to(Arc::new(face), seat, Zone::Battlefield)?;
        let (player, to, cause) = (Some(seat), Some(Zone::Battlefield), Some("play".into()));
        self.announce(&Happening {
            player,
            to,
            cause,
            ..Happening::to_object(Moment::Enters, land)
        })?;
        self.state.relocate(land, Zone::Gone);
        self.invalidate_one(land);
        Ok(())
    }
}
