//! Setting the scene: the table states how things stand, and nothing triggers.

use std::sync::Arc;

use crate::engine::{Engine, Flow, past_limit, refuse};
use crate::limits;
use crate::model::{
    Face, Happening, Moment, Object, ObjectId, PLUS_COUNTER, SeatId, Support, Work, Zone, bounded,
    may_be_one, sum,
};
use crate::names::fold;
use crate::protocol::{Amount, Placement, Tally};

impl Engine {
    pub(in crate::engine) fn begin(&mut self, seat: SeatId) -> Flow {
        if !self.state.stack.is_empty() {
            return refuse("Resolve the stack first.");
        }
        self.jump_to(seat);
        Ok(())
    }

    pub(in crate::engine) fn set_round(&mut self, round: u32) -> Flow {
        if !(1..=limits::NUMBER.unsigned_abs()).contains(&round) {
            return past_limit(format!("A round is a number from 1 to {}.", limits::NUMBER));
        }
        self.state.round = round;
        self.announce_round()
    }

    pub(in crate::engine) fn check_face(&self, face: &Face) -> Flow {
        if bounded(face.power) != face.power || bounded(face.toughness) != face.toughness {
            return past_limit(format!("Power and toughness are at most {}.", limits::NUMBER));
        }
        Ok(())
    }

    pub(in crate::engine) fn place(&mut self, seat: SeatId, cards: &[Placement]) -> Flow {
        self.check_room(cards.len())?;
        cards.chunk_by(|a, b| a == b).try_for_each(|alike| self.place_alike(seat, alike))
    }

    /// All are put down before any hook hears of them, so that the board is worked out once.
    fn place_alike(&mut self, seat: SeatId, cards: &[Placement]) -> Flow {
        let ids = cards.iter().map(|card| self.put_down(seat, card)).collect::<Flow<Vec<_>>>()?;
        let mut last_brought = 0;
        for (place, &id) in ids.iter().enumerate() {
            let held = self.objects_held();
            let (player, to, cause) = (Some(seat), Some(Zone::Battlefield), Some("scene".into()));
            self.run_hooks(&Happening {
                player,
                to,
                cause,
                quiet: true,
                ..Happening::to_object(Moment::Enters, id)
            })?;
            // What two in a row have each brought, the rest will too, so too many are refused at once.
            let brought = self.objects_held().saturating_sub(held);
            self.check_room(brought.min(last_brought) * (ids.len() - place - 1))?;
            last_brought = brought;
        }
        Ok(())
    }

    fn put_down(&mut self, seat: SeatId, card: &Placement) -> Flow<ObjectId> {
        self.check_face(&card.face)?;
        if !card.face.types.is_permanent() {
            return refuse(format!("{} is not a permanent.", card.face.name));
        }
        let id = self.card_for(seat, card)?;
        self.set_down(id, seat);
        let turn = self.state.turn;
        let object = &mut self.state[id];
        object.command_casts = object.command_casts.saturating_add(object.commander.into());
        object.status.tapped = card.tapped;
        object.status.since_turn = if card.new { turn } else { 0 };
        object.came_from = card.new.then_some(Zone::Hand);
        let kind: Arc<str> = object.counter_kind().into();
        let counters = if card.counters == 0 { card.face.loyalty } else { card.counters };
        self.set_counters(id, &kind, bounded(counters));
        if !self.state[seat].bot {
            self.guess_size(id, 0);
            self.tell_what_binds(id);
        }
        Ok(id)
    }

    /// Keeps a person's creature from dying of its printed size.
    pub(in crate::engine) fn guess_size(&mut self, id: ObjectId, x: u32) {
        if self.state[id].status.counters.is_empty() && self.is_of_unknown_size(id) {
            self.set_counters(id, &PLUS_COUNTER.into(), bounded(x.max(1)));
            let counters =
                if x > 1 { format!("{x} +1/+1 counters") } else { "a +1/+1 counter".into() };
            let label = self.state.label(id);
            self.note(format!("{label} is taken to have {counters}. Correct its size."));
        }
    }

    /// A real card that is printed with no toughness lives by something that was not reported.
    fn is_of_unknown_size(&self, id: ObjectId) -> bool {
        let face = &self.state[id].printed;
        face.pt().is_some_and(|(_, toughness)| toughness == 0)
            && !face.text.is_empty()
            && self.script(id).is_none_or(|script| script.statics.is_empty())
    }

    /// The commander that is meant, if it waits to come back, or else a new card.
    pub(super) fn card_for(&mut self, seat: SeatId, card: &Placement) -> Flow<ObjectId> {
        let (state, name) = (&self.state, &card.face.name);
        let is_namesake = |id: ObjectId| fold(&state[id].printed.name) == fold(name);
        let is_meant = |&id: &ObjectId| match card.commander && !state[seat].bot {
            true => may_be_one(&state[id].printed.name, name),
            // Having no name does not make one creature the same as another.
            false => is_namesake(id) && (card.commander || !name.is_empty()),
        };
        let bounced =
            state[seat].hand.iter().filter(|&&id| state[id].commander && !state[seat].bot);
        let waiting = (state[seat].command.iter().chain(bounced).copied().filter(is_meant))
            .min_by_key(|&id| (!is_namesake(id), state[id].printed.pt() != card.face.pt()));
        let Some(id) = waiting.filter(|_| !card.token) else {
            return self.add_card(seat, card);
        };
        self.state[id].printed = card.face.clone();
        Ok(id)
    }

    fn add_card(&mut self, seat: SeatId, card: &Placement) -> Flow<ObjectId> {
        self.add_object(Object {
            token: card.token,
            commander: card.commander,
            ..Object::new(card.face.clone(), seat)
        })
    }

    pub(in crate::engine) fn fill(
        &mut self,
        seat: SeatId,
        zone: Zone,
        cards: &[Placement],
    ) -> Flow {
        if matches!(zone, Zone::Battlefield | Zone::Stack | Zone::Gone)
            || cards.iter().any(|card| card.token)
        {
            return refuse("Only cards can be put there, and only in a player's own zones.");
        }
        cards.iter().try_for_each(|card| self.check_face(&card.face))?;
        while let Some(&id) = self.state[seat].cards(zone).last() {
            self.state.relocate(id, Zone::Gone);
        }
        let mut ids =
            cards.iter().map(|card| self.add_card(seat, card)).collect::<Flow<Vec<_>>>()?;
        if zone == Zone::Library {
            ids.reverse();
        }
        ids.into_iter().for_each(|id| self.state.relocate(id, zone));
        self.invalidate();
        Ok(())
    }

    pub(in crate::engine) fn adjust(
        &mut self,
        seat: SeatId,
        tally: &Tally,
        amount: Amount,
    ) -> Flow {
        let player = &self.state[seat];
        match (tally, amount) {
            (Tally::Life, Amount::By(change)) => self.change_life(seat, bounded(change))?,
            (Tally::Life, _) => self.set_life(seat, amount.applied_to(player.life)),
            (Tally::Poison, _) => self.set_poison(seat, amount.applied_to(player.poison)),
            (Tally::Counters(kind), _) => {
                let now = player.counters(kind);
                self.add_player_counters(
                    seat,
                    &kind.as_str().into(),
                    sum(amount.applied_to(now), -now),
                );
            }
            (Tally::AttackTax, _) => {
                self.state[seat].attack_tax =
                    amount.applied_to(bounded(player.attack_tax)).max(0).unsigned_abs();
            }
            (Tally::CommanderDamage(owner), _) => {
                let place = self.state.gravest_count(seat, *owner);
                self.recount(seat, place, amount);
            }
            (Tally::Commander(card), _) => {
                let card = self.state.root(*card);
                if !self.state[card].commander {
                    return self.refuse_for(card, "is not a commander");
                }
                let place = self.state.count_for(seat, card);
                self.recount(seat, place, amount);
            }
            (Tally::Fact(key), _) => {
                let now = player.facts.get(key).map_or(0, |fact| fact.value);
                self.set_fact(seat, key, amount.applied_to(now).max(0));
            }
        }
        Ok(())
    }

    /// Corrects one of a seat's counts of commander damage, and its life with it.
    fn recount(&mut self, seat: SeatId, place: usize, amount: Amount) {
        let count = &mut self.state[seat].commander_damage[place].amount;
        let before = std::mem::replace(count, amount.applied_to(*count).max(0));
        let healed = before - *count;
        self.set_life(seat, sum(self.state[seat].life, healed));
    }

    pub(in crate::engine) fn play_by_hand(&mut self, name: &str) -> Flow {
        let by_hand = |face: &Face| {
            (*face.name == *name)
                .then(|| Arc::new(Face { support: Support::ByHand, ..face.clone() }))
        };
        if !self.replace_faces(by_hand) {
            return refuse(format!("There is no {name} in this game."));
        }
        let is_its = |work: &Work| matches!(work, Work::Activation { card, .. } | Work::Trigger { card, .. } if *card.name == *name);
        self.state.stack.retain(|item| !is_its(&item.work));
        self.note(format!("The table now carries out the text of {name}."));
        Ok(())
    }

    /// A card whose script has gone is played by hand, and one whose script is there gets it back.
    pub(in crate::engine) fn refresh_faces(&mut self) {
        let (book, scripts) = (self.book.clone(), self.scripts.clone());
        self.replace_faces(|face| match (face.support, book.script_of(face)) {
            (Support::Automatic, Some(_)) => None,
            // The table may have begun on a card that a later release has a script for.
            (Support::ByHand, Some(script))
                if script.is_built_in && script.face.text != face.text =>
            {
                None
            }
            (_, Some(script)) => Some(script.face.clone()),
            (Support::Scripted, None) => {
                Some(Arc::new(Face { support: Support::ByHand, ..face.clone() }))
            }
            (_, None) => scripts.reread(face).map(Arc::new),
        });
    }

    /// True if any object got a new face.
    fn replace_faces(&mut self, replace: impl Fn(&Face) -> Option<Arc<Face>>) -> bool {
        let mut any = false;
        for id in self.state.object_ids() {
            let object = &mut self.state[id];
            let copied =
                object.status.effects.iter_mut().filter_map(|effect| effect.change.face.as_mut());
            for face in copied.chain([&mut object.printed]) {
                if let Some(new) = replace(face) {
                    *face = new;
                    any = true;
                }
            }
            if matches!(object.zone, Zone::Library | Zone::Hand | Zone::Command) {
                self.forget_past(id);
            }
        }
        self.learn_all();
        self.invalidate();
        any
    }
}
