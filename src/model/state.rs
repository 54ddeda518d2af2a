//! The whole game.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{
    Delayed, Dice, Effect, Extras, Keyword, Object, ObjectId, Seat, SeatId, StackItem, Step, Zone,
    is_default,
};

/// Index it with a [`SeatId`] or an [`ObjectId`]. Ids from outside go through [`State::seat`] and
/// [`State::object`] first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    pub seats: Vec<Seat>,
    pub objects: Vec<Object>,
    /// Oldest first.
    pub battlefield: Vec<ObjectId>,
    /// The permanents that have phased out, which [`Self::battlefield`] leaves out, each with the
    /// seat in whose untap step it phases in.
    #[serde(skip_serializing_if = "is_default")]
    pub phased: Vec<(ObjectId, SeatId)>,
    /// Objects that are only their abilities (CR 114). No seat lists them in its command zone.
    #[serde(skip_serializing_if = "is_default")]
    pub emblems: Vec<ObjectId>,
    #[serde(skip_serializing_if = "is_default")]
    pub monarch: Option<SeatId>,
    #[serde(skip_serializing_if = "is_default")]
    pub extras: Extras,
    /// The top is the last.
    pub stack: Vec<StackItem>,
    /// Abilities that have triggered, and are not on the stack yet.
    pub triggered: Vec<StackItem>,
    #[serde(skip_serializing_if = "is_default")]
    pub delayed: Vec<Delayed>,
    /// In the order in which they were declared.
    pub attackers: Vec<ObjectId>,
    pub round: u32,
    /// Counts every seat's turns, from 1.
    pub turn: u32,
    /// The seat whose turn begins a round.
    pub first: SeatId,
    pub active: SeatId,
    pub step: Step,
    /// The active bot has more to do in this main phase.
    pub casting: bool,
    /// The table has told the active bot how to attack in this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub attack_ordered: bool,
    /// No combat damage is dealt in this turn.
    #[serde(skip_serializing_if = "is_default")]
    pub fogged: bool,
    /// Every board is fully known: a fact that was not given is 0, and an instruction counts as done.
    pub boards_known: bool,
    /// The last turn for which the table has confirmed its creatures.
    pub boards_checked: u32,
    pub dice: Dice,
    /// The last stamp that was given out.
    pub clock: u32,
    /// Objects that have left the battlefield and still show their last known state (CR 608.2h).
    pub departed: Vec<ObjectId>,
    /// The ids of objects that ceased to exist in earlier turns.
    pub vacant: Vec<ObjectId>,
}

impl State {
    pub fn seat(&self, id: SeatId) -> Option<&Seat> {
        self.seats.get(id.index())
    }

    pub fn object(&self, id: ObjectId) -> Option<&Object> {
        self.objects.get(id.index())
    }

    pub fn seat_ids(&self) -> impl Iterator<Item = SeatId> + use<> {
        (0..self.seats.len() as u8).map(SeatId)
    }

    pub fn object_ids(&self) -> impl Iterator<Item = ObjectId> + use<> {
        (0..self.objects.len() as u32).map(ObjectId)
    }

    /// The seats still in the game, in turn order from `first`.
    pub fn players_from(&self, first: SeatId) -> impl Iterator<Item = SeatId> {
        let all = (first.0..self.seats.len() as u8).chain(0..first.0);
        all.map(SeatId).filter(|&seat| self[seat].is_in())
    }

    /// The other seats still in the game, the next in turn order first.
    pub fn opponents(&self, seat: SeatId) -> impl Iterator<Item = SeatId> {
        self.players_from(seat).filter(move |&other| other != seat)
    }

    /// Who takes the next turn, once those who must skip theirs have.
    pub fn next_active(&self) -> Option<SeatId> {
        let extra = self.extras.turns.iter().rev().copied();
        let last = self.extras.interrupted.unwrap_or(self.active);
        let all = extra.chain(self.opponents(last)).chain([last]);
        all.filter(|&seat| self[seat].is_in()).min_by_key(|&seat| self[seat].turns_to_skip)
    }

    /// The people still in the game.
    pub fn people(&self) -> impl Iterator<Item = SeatId> {
        self.seat_ids().filter(|&seat| !self[seat].bot && self[seat].is_in())
    }

    pub fn is_over(&self) -> bool {
        self.seats.iter().filter(|seat| seat.is_in()).count() < 2
    }

    /// Whether there is a game left to play against a bot.
    pub fn goes_on(&self) -> bool {
        !self.is_over() && self.seats.iter().any(|seat| seat.bot && seat.is_in())
    }

    pub fn winner(&self) -> Option<SeatId> {
        self.players_from(self.first).next().filter(|_| self.is_over())
    }

    /// A seat's permanents, oldest first. Inert ones are left out.
    pub fn permanents(&self, seat: SeatId) -> impl Iterator<Item = ObjectId> {
        self.battlefield
            .iter()
            .copied()
            .filter(move |&id| self[id].controller() == seat && !self[id].status.inert)
    }

    pub fn creatures(&self, seat: SeatId) -> impl Iterator<Item = ObjectId> {
        self.permanents(seat).filter(|&id| self[id].now.is_creature())
    }

    /// What a seat can sacrifice for mana. Linked objects count once.
    pub fn treasures(&self, seat: SeatId) -> impl Iterator<Item = ObjectId> {
        self.battlefield.iter().copied().filter(move |&id| {
            self[id].has(Keyword::Spendable)
                && self[id].controller() == seat
                && self[id].original.is_none()
        })
    }

    /// The permanents that stand for `original`.
    pub fn linked(&self, original: ObjectId) -> impl Iterator<Item = ObjectId> {
        self.battlefield.iter().copied().filter(move |&id| self[id].original == Some(original))
    }

    /// Whether an original could have a copy that faces this seat, and has none.
    pub fn may_relink(&self, original: ObjectId, rival: SeatId) -> bool {
        self[original].status.inert
            && self.opponents(self[original].controller()).any(|seat| seat == rival)
            && self.linked(original).all(|copy| self[copy].rival != Some(rival))
    }

    /// The object that `id` stands for: its original, or else itself.
    pub fn root(&self, id: ObjectId) -> ObjectId {
        self[id].original.unwrap_or(id)
    }

    /// The lasting effects on an object: its original's, then its own.
    pub fn effects_on(&self, id: ObjectId) -> impl Iterator<Item = &Effect> {
        let shared = self[id].original.map_or(&[][..], |original| &self[original].status.effects);
        shared.iter().chain(&self[id].status.effects)
    }

    pub fn blockers(&self, attacker: ObjectId) -> impl Iterator<Item = ObjectId> {
        self.battlefield
            .iter()
            .copied()
            .filter(move |&id| self[id].status.blocking == Some(attacker))
    }

    /// It has not been its controller's since their turn began, and has no haste (CR 302.6).
    pub fn is_summoning_sick(&self, id: ObjectId) -> bool {
        let object = &self[id];
        object.now.is_creature()
            && !object.has(Keyword::Haste)
            && object.status.since_turn >= self[object.controller()].last_turn
    }

    /// What the table calls an object: `Bear`, `Bear@Ann`, or `2/2` if it has no name.
    pub fn label(&self, id: ObjectId) -> std::sync::Arc<str> {
        let object = &self[id];
        let face = object.face();
        let name = if face.name.is_empty() {
            format!("{}/{}", face.power, face.toughness).into()
        } else {
            face.name.clone()
        };
        match object.facing {
            Some(seat) => [&*name, "@", &self[seat].name].concat().into(),
            None => name,
        }
    }

    /// The name of the player or planeswalker that a creature attacks.
    pub fn attacked_by(&self, id: ObjectId) -> Option<std::sync::Arc<str>> {
        let status = &self[id].status;
        let player = status.attacking.map(|seat| self[seat].name.as_str().into());
        status.besieges.map(|it| self.label(it)).or(player)
    }

    /// CR 506.4. It stays in [`Self::attackers`], which records who was declared.
    pub fn remove_from_combat(&mut self, id: ObjectId) {
        let status = &mut self[id].status;
        (status.attacking, status.blocking, status.blocked) = (None, None, false);
        status.besieges = None;
        status.damage_order.clear();
    }

    pub fn next_stamp(&mut self) -> u32 {
        self.clock = self.clock.saturating_add(1);
        self.clock
    }

    /// Takes an object out of its zone's list and puts it last in another's. No rule applies.
    pub fn relocate(&mut self, id: ObjectId, to: Zone) {
        let (owner, from) = (self[id].owner, self[id].zone);
        if let Some(list) = self.list_mut(owner, from)
            && let Some(place) = list.iter().rposition(|&listed| listed == id)
        {
            list.remove(place);
        }
        if let Some(list) = self.list_mut(owner, to) {
            list.push(id);
        }
        self[id].zone = to;
        self[id].exiled_by = None;
        self[id].stamp = self.next_stamp();
    }

    /// Empties every zone's list.
    pub fn clear_zones(&mut self) {
        self.battlefield.clear();
        self.departed.clear();
        for seat in &mut self.seats {
            for list in [
                &mut seat.library,
                &mut seat.hand,
                &mut seat.graveyard,
                &mut seat.exile,
                &mut seat.command,
            ] {
                list.clear();
            }
        }
    }

    fn list_mut(&mut self, owner: SeatId, zone: Zone) -> Option<&mut Vec<ObjectId>> {
        if zone == Zone::Battlefield {
            Some(&mut self.battlefield)
        } else {
            self[owner].cards_mut(zone)
        }
    }
}

impl Index<SeatId> for State {
    type Output = Seat;

    fn index(&self, id: SeatId) -> &Seat {
        &self.seats[id.index()]
    }
}

impl IndexMut<SeatId> for State {
    fn index_mut(&mut self, id: SeatId) -> &mut Seat {
        &mut self.seats[id.index()]
    }
}

impl Index<ObjectId> for State {
    type Output = Object;

    fn index(&self, id: ObjectId) -> &Object {
        &self.objects[id.index()]
    }
}

impl IndexMut<ObjectId> for State {
    fn index_mut(&mut self, id: ObjectId) -> &mut Object {
        &mut self.objects[id.index()]
    }
}
