//! Playing lands (CR 305), and leave to play cards from exile.

use crate::engine::{Engine, Flow, Move, is_allowed, refuse};
use crate::model::{Happening, Moment, ObjectId, Permit, Reason, SeatId, Zone, bounded};
use crate::protocol::Event;

impl Engine {
    /// How many more lands a seat may play this turn (CR 305.2).
    pub fn land_drops(&mut self, seat: SeatId) -> Flow<u32> {
        let so_far = self.state[seat].this_turn;
        let usual = bounded(so_far.extra_lands.saturating_add(1));
        let mut drops = Happening::to_player(Moment::LandDrops, seat, usual);
        let allowed = if self.replaced(&mut drops)? { 0 } else { drops.amount.unsigned_abs() };
        Ok(allowed.saturating_sub(so_far.lands_played))
    }

    pub fn can_play_land(&mut self, card: ObjectId) -> Flow<bool> {
        is_allowed(self.check_land_play(card))
    }

    fn check_land_play(&mut self, card: ObjectId) -> Flow {
        let (object, seat) = (&self.state[card], self.state[card].owner);
        if !object.is_land() {
            self.refuse_for(card, "is not a land")
        } else if object.zone != Zone::Hand && object.status.permit.is_none() {
            self.refuse_for(card, "can't be played from where it is")
        } else if !self.has_sorcery_timing(seat) {
            refuse("A land is played in one's own main phase, with an empty stack.")
        } else if self.land_drops(seat)? == 0 {
            refuse(format!("{} has played its land for the turn.", self.state[seat].name))
        } else {
            Ok(())
        }
    }

    pub fn play_land(&mut self, card: ObjectId, reason: Reason) -> Flow {
        self.check_land_play(card)?;
        let seat = self.state[card].owner;
        self.state[seat].this_turn.lands_played += 1;
        self.log(Event::Played { card: self.mention(card), reason });
        self.move_all(&[card], &Move::to(Zone::Battlefield).because("play"))
    }

    /// Lets their owners play these cards from exile.
    pub fn permit(&mut self, cards: &[ObjectId], through_next_turn: bool) {
        let permit = Permit { turn: self.state.turn, through_next_turn };
        for &card in cards {
            let object = &mut self.state[card];
            object.status.permit = Some(permit).filter(|_| object.zone == Zone::Exile);
        }
    }

    pub(super) fn end_permits(&mut self) {
        let state = &mut self.state;
        for &card in state.seats.iter().flat_map(|seat| &seat.exile) {
            let object = &mut state.objects[card.index()];
            let is_next_turn =
                |permit: &Permit| object.owner == state.active && state.turn > permit.turn;
            object.status.permit =
                object.status.permit.filter(|it| it.through_next_turn && !is_next_turn(it));
        }
    }
}
