//! Commander damage, which follows a commander through every zone and every change of name.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ObjectId, SeatId, State, Zone};
use crate::names::fold;

/// The combat damage taken from one commander.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CommanderDamage {
    pub owner: SeatId,
    /// `None` until the game sees which it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub card: Option<ObjectId>,
    /// What it was last called, by which it is known again if its chip is removed and added.
    pub name: Arc<str>,
    pub amount: i32,
}

/// Whether people may have called one commander by both names: `krenko`, `Krenko, Mob Boss` or none.
pub(crate) fn may_be_one(name: &str, other: &str) -> bool {
    let (name, other) = (fold(name), fold(other));
    let starts = |whole: &str, start: &str| {
        whole.strip_prefix(start).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
    };
    name.is_empty() || other.is_empty() || starts(&name, &other) || starts(&other, &name)
}

impl State {
    /// The commanders of a seat's that the game knows, in any zone.
    pub fn commanders(&self, owner: SeatId) -> impl Iterator<Item = ObjectId> {
        self.object_ids().filter(move |&id| self.leads(id, owner))
    }

    fn leads(&self, id: ObjectId, owner: SeatId) -> bool {
        self.object(id).is_some_and(|it| it.commander && it.owner == owner && it.zone != Zone::Gone)
    }

    /// The commander that a count is of, if the game still has it.
    pub fn dealer(&self, count: &CommanderDamage) -> Option<ObjectId> {
        count.card.filter(|&id| self.leads(id, count.owner))
    }

    /// The damage that a seat has taken from a commander.
    pub fn damage_from(&self, seat: SeatId, card: ObjectId) -> i32 {
        self.find_count(seat, card).map_or(0, |place| self[seat].commander_damage[place].amount)
    }

    /// Its own count, or else one that belongs to no other and may have been its own.
    fn find_count(&self, seat: SeatId, card: ObjectId) -> Option<usize> {
        let (counts, commander) = (&self[seat].commander_damage, &self[card]);
        let is_stray = |count: &CommanderDamage| {
            count.owner == commander.owner
                && self.dealer(count).is_none()
                && may_be_one(&count.name, &commander.printed.name)
        };
        let own = counts.iter().position(|count| self.dealer(count) == Some(card));
        own.or_else(|| counts.iter().position(is_stray))
    }

    /// The place of a commander's count among a seat's. It is begun if there is none.
    pub fn count_for(&mut self, seat: SeatId, card: ObjectId) -> usize {
        let (owner, name) = (self[card].owner, self[card].printed.name.clone());
        let place = self.find_count(seat, card).unwrap_or_else(|| self.begin_count(seat, owner));
        let count = &mut self[seat].commander_damage[place];
        (count.card, count.name) = (Some(card), name);
        place
    }

    /// The same for whichever of `owner`'s commanders has dealt the seat most.
    pub fn gravest_count(&mut self, seat: SeatId, owner: SeatId) -> usize {
        let counts = self[seat].commander_damage.iter().enumerate();
        let gravest = counts.filter(|(_, it)| it.owner == owner).max_by_key(|(_, it)| it.amount);
        gravest.map(|(place, _)| place).unwrap_or_else(|| self.begin_count(seat, owner))
    }

    fn begin_count(&mut self, seat: SeatId, owner: SeatId) -> usize {
        let counts = &mut self[seat].commander_damage;
        counts.push(CommanderDamage { owner, card: None, name: "".into(), amount: 0 });
        counts.len() - 1
    }
}
