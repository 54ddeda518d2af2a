//! The table tells a bot what to play, or reports what a person has played.

use std::sync::Arc;

use crate::engine::{Activation, Casting, Engine, Flow, Funds, Move, refuse};
use crate::model::{
    Face, Happening, LANDS_FACT, Layout, Moment, ObjectId, Reason, SeatId, Side, Types, Zone,
};
use crate::names::fold;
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

    pub(super) fn tell_to_play(&mut self, seat: SeatId, card: ObjectId, back: bool) -> Flow {
        self.check_owner(seat, card)?;
        let face = &self.state[card].printed;
        if face.layout == Layout::Modal && (back || !face.types.contains(Types::LAND)) {
            self.suppose(card, Side::BACK);
        }
        self.play_land(card, as_told())
    }

    pub(super) fn tell_to_cast(&mut self, seat: SeatId, card: ObjectId, choices: Choices) -> Flow {
        self.check_owner(seat, card)?;
        self.obey(|engine| {
            if let Some(ability) = engine.special_action(card, choices.way.as_deref()) {
                let (funds, choices) = (Funds::All, Choices { way: None, ..choices });
                return engine.activate(Activation {
                    seat,
                    object: card,
                    ability,
                    times: 1,
                    funds,
                    untapped: false,
                    choices,
                });
            }
            let choices = engine.with_way_chosen(card, choices)?;
            let way = engine.way_named(card, choices.way.as_deref())?;
            if !engine.is_timely(card, way.as_deref())? {
                return engine
                    .refuse_for(card, "is cast only in one's own main phase, with an empty stack");
            }
            engine.cast(card, Casting { choices, reason: as_told(), ..Casting::default() })
        })
    }

    /// The place of the special action that the table names as if it were a way to cast a card.
    fn special_action(&self, card: ObjectId, name: Option<&str>) -> Option<usize> {
        let name = fold(name?);
        self.activated_abilities(card).iter().position(|(ability, _)| {
            ability.is_special && ability.zone == self.state[card].zone && fold(&ability.id) == name
        })
    }

    /// The game sees it cast, and sees a permanent enter. The person carries out what the game does not.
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
        self.resolve_reported(id, seat)?;
        if self.state[id].zone != Zone::Stack {
            return Ok(());
        }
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
