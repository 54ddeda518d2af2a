//! The table reports what a person has played, or what the game did not see.

use std::rc::Rc;
use std::sync::Arc;

use crate::engine::{Engine, Flow, Listener, Move, Role, Scripts, refuse};
use crate::model::{
    Face, Happening, LANDS_FACT, Moment, ObjectId, Seat, SeatId, State, Types, Work, Zone,
};
use crate::protocol::{Choices, Demand, Fault, Placement};

/// The triggers of bots' permanents that wait for a deed of an opponent's, each with its place
/// among its card's. The game may not see that deed.
pub(crate) fn watchers(
    scripts: &Rc<dyn Scripts>,
    state: &State,
) -> Result<Vec<(ObjectId, usize)>, Fault> {
    Engine::inspect(scripts, state, |engine| {
        let mut found = Vec::new();
        for &id in state.battlefield.iter().filter(|&&id| state[state[id].controller()].bot) {
            let you = state[id].controller();
            for (place, (listener, _)) in engine.triggers_of(id).iter().enumerate() {
                let hears_others = listener.player.is_some_and(|it| !it.matches(you, Some(you)));
                found.extend(
                    (hears_others && listener.moment == Moment::Does).then_some((id, place)),
                );
            }
        }
        Ok(found)
    })
}

impl Engine {
    pub(super) fn report_spell(
        &mut self,
        seat: SeatId,
        card: &Placement,
        choices: Choices,
    ) -> Flow {
        self.check_is_bot(seat, false)?;
        self.check_face(&card.face)?;
        if card.token || (card.face.types.contains(Types::LAND) && choices.way.is_none()) {
            return refuse(format!("{} is not a spell.", card.face.name));
        }
        let id = self.card_for(seat, card)?;
        self.cast_reported(id, choices)
    }

    pub(super) fn handle_hidden_cards(&mut self, seat: SeatId, demand: Demand, count: u32) -> Flow {
        let Seat { name, library, hand, bot, .. } = &self.state[seat];
        if !bot {
            return refuse(format!("The game does not hold {name}'s library or hand."));
        }
        let top: Vec<_> = library.iter().rev().take(count as usize).copied().collect();
        let labels = |cards: &[ObjectId]| {
            cards.iter().map(|&id| self.state.label(id)).collect::<Vec<_>>().join("; ")
        };
        match demand {
            Demand::Shuffle => {
                self.note(format!("{name} shuffles its library."));
                self.shuffle(seat);
            }
            Demand::Reveal if !top.is_empty() => {
                self.note(format!("{name} reveals, from the top: {}.", labels(&top)));
            }
            Demand::RevealHand if hand.is_empty() => self.note(format!("{name}'s hand is empty.")),
            Demand::RevealHand => self.note(format!("{name} reveals its hand: {}.", labels(hand))),
            _ => self.move_all(&top, &Move::to(Zone::Exile))?,
        }
        Ok(())
    }

    fn triggers_of(&self, id: ObjectId) -> Vec<(Rc<Listener>, Arc<Face>)> {
        let mut triggers = Vec::new();
        self.each_script(id, |script, granted| {
            let face = granted.unwrap_or(self.state[id].face());
            // What only reminds the table of unread text is no ability of the card's.
            let is_reminder =
                self.book.by_hand.as_ref().is_some_and(|it| std::ptr::eq(&**it, script));
            let own = script.listeners.iter().filter(|it| it.role == Role::Trigger && !is_reminder);
            triggers.extend(own.map(|listener| (listener.clone(), face.clone())));
        });
        triggers
    }

    /// What it happened to is taken to be the card itself.
    pub(super) fn set_off(&mut self, id: ObjectId, place: usize) -> Flow {
        let triggers = self.triggers_of(id);
        let Some((listener, card)) = triggers.get(place).cloned() else {
            let count = triggers.len();
            return self.refuse_for(id, &format!("has no such trigger. The game knows of {count}"));
        };
        if self.state[id].zone != listener.zone {
            return self.refuse_for(id, "is not where that ability works");
        }
        let you = self.state[id].controller();
        let fits = |&seat: &SeatId| listener.player.is_none_or(|it| it.matches(seat, Some(you)));
        let player = self.state.players_from(self.state.active).find(fits);
        let happening =
            Happening { player, amount: 1, ..Happening::to_object(listener.moment, id) };
        let work = Work::Trigger { card, ability: listener.id.clone(), happening };
        let item = self.stack_item(id, you, work);
        self.state.triggered.push(item);
        Ok(())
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
