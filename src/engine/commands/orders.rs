//! The table tells a bot what to play.

use crate::engine::{Activation, Casting, Engine, Flow, Funds, refuse};
use crate::model::{Layout, ObjectId, Reason, SeatId, Side, Types};
use crate::names::fold;
use crate::protocol::Choices;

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

    pub(super) fn check_is_bot(&self, seat: SeatId, is_bot: bool) -> Flow {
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
}
