//! Playing lands (CR 305).

use std::rc::Rc;

use crate::engine::{Engine, Flow, Move, Way, is_allowed, refuse};
use crate::model::{Happening, Moment, ObjectId, Reason, SeatId, Side, Types, Zone, bounded};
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

    /// Whether it may be played now, with the face that is showing.
    pub fn can_play_land(&mut self, card: ObjectId) -> Flow<bool> {
        is_allowed(self.check_land_play(card, self.state[card].status.side))
    }

    /// Gives the way in which it is played, if it needs one.
    fn check_land_play(&mut self, card: ObjectId, side: Side) -> Flow<Option<Rc<Way>>> {
        let (object, seat) = (&self.state[card], self.state[card].owner);
        if !side.of(&object.printed).unwrap_or(&object.printed).types.contains(Types::LAND) {
            return self.refuse_for(card, "is not a land");
        }
        let is_at_hand = side == Side::Front && self.is_at_hand(card);
        let mut ways = if is_at_hand { Vec::new() } else { self.open_ways(card)? };
        ways.retain(|way| way.side == side && (way.giver.is_some() || side != Side::Front));
        if !is_at_hand && ways.is_empty() {
            self.refuse_for(card, "can't be played from where it is")
        } else if !self.has_sorcery_timing(seat) {
            refuse("A land is played in one's own main phase, with an empty stack.")
        } else if self.land_drops(seat)? == 0 {
            refuse(format!("{} has played its land for the turn.", self.state[seat].name))
        } else {
            Ok(ways.into_iter().min_by_key(|way| way.once))
        }
    }

    /// Plays it with the face that is showing.
    pub fn play_land(&mut self, card: ObjectId, reason: Reason) -> Flow {
        let (seat, side) = (self.state[card].owner, self.state[card].status.side);
        let way = self.check_land_play(card, side)?;
        self.use_up(way.as_deref());
        self.state[seat].this_turn.lands_played += 1;
        self.log(Event::Played { card: self.mention(card), reason });
        self.move_all(&[card], &Move { side, ..Move::to(Zone::Battlefield).because("play") })
    }
}
