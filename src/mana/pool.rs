//! An amount of mana: a count of each kind.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::demand::Demand;
use super::{Cost, Kind};

/// An amount of mana, written one letter each: `WWR`. Many of a kind may be written `W*40`.
///
/// It is serialized as its counts: `{"W":2,"R":1}`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Kind, u32>", into = "BTreeMap<Kind, u32>")]
pub struct Mana([u32; Kind::ALL.len()]);

impl Mana {
    /// So much of one kind.
    pub fn of(kind: Kind, amount: u32) -> Self {
        Self::default().with(kind, amount)
    }

    /// How much there is of one kind.
    pub fn get(self, kind: Kind) -> u32 {
        self.0[kind as usize]
    }

    /// How much there is in all, up to `u32::MAX`.
    pub fn total(self) -> u32 {
        self.0.into_iter().fold(0, u32::saturating_add)
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Both amounts together, up to `u32::MAX` of each kind.
    #[must_use]
    pub fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_add(other.0[kind])))
    }

    /// What is left after `other` is spent, if all of it is here.
    pub fn minus(mut self, other: Self) -> Option<Self> {
        for (held, spent) in self.0.iter_mut().zip(other.0) {
            *held = held.checked_sub(spent)?;
        }
        Some(self)
    }

    /// Whether this is enough for a cost, with X as 0.
    pub fn can_pay(self, cost: &Cost) -> bool {
        Demand::of(cost, self).is_met_by(self)
    }

    /// The kinds that are here, in order, each with its amount.
    pub fn amounts(self) -> impl Iterator<Item = (Kind, u32)> {
        Kind::ALL.into_iter().zip(self.0).filter(|&(_, amount)| amount > 0)
    }

    /// The kinds that are here, in order.
    pub(crate) fn kinds(self) -> Vec<Kind> {
        self.amounts().map(|(kind, _)| kind).collect()
    }

    /// The same, but with `amount` of `kind`.
    pub(crate) fn with(mut self, kind: Kind, amount: u32) -> Self {
        self.0[kind as usize] = amount;
        self
    }

    /// What is left after as much of `other` as is here is spent.
    pub(crate) fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_sub(other.0[kind])))
    }

    /// The amount of every kind, in order.
    pub(crate) fn counts(self) -> [u32; Kind::ALL.len()] {
        self.0
    }

    /// The lesser amount of each kind.
    pub(super) fn least(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].min(other.0[kind])))
    }

    /// The total that never saturates.
    pub(super) fn size(self) -> u64 {
        self.0.into_iter().map(u64::from).sum()
    }
}

impl FromIterator<(Kind, u32)> for Mana {
    fn from_iter<I: IntoIterator<Item = (Kind, u32)>>(amounts: I) -> Self {
        amounts.into_iter().fold(Self::default(), |sum, (kind, n)| sum.plus(Self::of(kind, n)))
    }
}

impl From<BTreeMap<Kind, u32>> for Mana {
    fn from(counts: BTreeMap<Kind, u32>) -> Self {
        counts.into_iter().collect()
    }
}

impl From<Mana> for BTreeMap<Kind, u32> {
    fn from(mana: Mana) -> Self {
        mana.amounts().collect()
    }
}

impl fmt::Debug for Mana {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mana({self})")
    }
}
