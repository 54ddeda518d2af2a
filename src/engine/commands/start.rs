//! A new game.

use std::rc::Rc;

use super::run::Run;
use crate::engine::{Engine, Flow, Halt, Scripts, refuse};
use crate::limits::SEATS;
use crate::model::{Dice, Happening, Moment, Object, Seat, State, Zone};
use crate::protocol::{Applied, Fault, Setup};

/// CR 903.7.
const STARTING_LIFE: i32 = 40;

pub(crate) fn start(scripts: &Rc<dyn Scripts>, setup: Setup) -> Result<Applied, Fault> {
    let mut run = Run::new(Engine::start(scripts, &setup)?);
    run.work_off(false)?;
    Ok(run.finish())
}

impl Engine {
    pub fn start(scripts: &Rc<dyn Scripts>, setup: &Setup) -> Result<Self, Fault> {
        let seats = setup.seats.iter().map(|seat| Seat {
            name: seat.name.clone(),
            bot: seat.bot,
            rules: seat.rules.clone(),
            life: STARTING_LIFE,
            last_turn: 1,
            ..Seat::default()
        });
        let count = setup.seats.len();
        if !SEATS.contains(&count) || setup.first.index() >= count || setup.begins.index() >= count
        {
            return Err(Fault::Refused(format!(
                "A game has {} to {} seats.",
                SEATS.start(),
                SEATS.end()
            )));
        }
        let state = State {
            seats: seats.collect(),
            round: 1,
            turn: 1,
            first: setup.first,
            // Nobody is there to ask before the game has begun, nor in a game of bots.
            boards_known: true,
            dice: Dice::new(setup.seed),
            ..State::default()
        };
        let mut engine = Self::new(scripts, state);
        engine.deal(setup).map_err(|halt| match halt {
            Halt::Fault(fault) => *fault,
            Halt::Ask(question) => Fault::Script {
                message: format!("A script asked before the game began: {}", question.prompt),
                card: None,
            },
        })?;
        engine.state.boards_known = setup.boards_known || setup.seats.iter().all(|seat| seat.bot);
        Ok(engine)
    }

    fn deal(&mut self, setup: &Setup) -> Flow {
        for (seat, cards) in self.state.seat_ids().zip(&setup.seats) {
            if !cards.bot && !cards.deck.is_empty() {
                return refuse("People play their own decks.");
            }
            for (faces, zone) in [(&cards.commanders, Zone::Command), (&cards.deck, Zone::Library)]
            {
                for face in faces {
                    let card = self.add_object(Object {
                        commander: zone == Zone::Command,
                        ..Object::new(face.clone(), seat)
                    })?;
                    self.state.relocate(card, zone);
                }
            }
        }
        self.settle_decks()?;
        for seat in self.state.seat_ids() {
            self.announce(&Happening::to_player(Moment::Setup, seat, 0))?;
        }
        self.jump_to(setup.begins);
        self.check_state()
    }

    /// Lets the rules add cards to the decks and take some out, which leave no trace. Then shuffles.
    fn settle_decks(&mut self) -> Flow {
        for seat in self.state.seat_ids() {
            self.announce(&Happening::to_player(Moment::Deck, seat, 0))?;
        }
        if self.state.objects.iter().any(|card| card.zone == Zone::Gone) {
            let mut cards = std::mem::take(&mut self.state.objects);
            cards.retain(|card| matches!(card.zone, Zone::Library | Zone::Command));
            self.state.clear_zones();
            for card in cards {
                let zone = card.zone;
                let card = self.add_object(Object { zone: Zone::Gone, ..card })?;
                self.state.relocate(card, zone);
            }
            self.invalidate();
        }
        self.state.seat_ids().for_each(|seat| self.shuffle(seat));
        Ok(())
    }
}
