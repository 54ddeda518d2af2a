//! Mana whose kinds are not chosen yet, and whether it is enough for a cost.

use super::symbol::Takes;
use super::{Cost, Kind, Mana};

/// A set of the kinds that a cost can ask for, one bit each.
pub(super) type Kinds = u8;

pub(super) const ANY: Kinds = (1 << Kind::PIPS.len()) - 1;

/// The kinds that this mana pays for.
pub(super) fn kinds(kind: Kind) -> Kinds {
    if kind == Kind::Wild { ANY } else { 1 << kind as u8 }
}

pub(super) fn is_narrower(these: Kinds, those: Kinds) -> bool {
    these != those && these & !those == 0
}

/// Symbols that take one mana each, counted by the kinds that pay them. The pickiest come first.
#[derive(Clone, Debug, Default)]
pub(super) struct Needs(pub Vec<(Kinds, u32)>);

impl Needs {
    /// What a cost may ask for, with X as 0. There are several only if it has a symbol like `{2/W}`.
    pub fn of(cost: &Cost) -> Vec<Self> {
        let pips = cost.pips.amounts().map(|(kind, count)| (kinds(kind), count));
        let mut readings = vec![Self(pips.collect()).and(ANY, cost.any)];
        for (takes, count) in cost.other_symbols() {
            let read = |needs: Self| match takes {
                Takes::Either(first, second) => {
                    vec![needs.and(kinds(first) | kinds(second), count)]
                }
                Takes::Own(kind) => vec![needs.and(kinds(kind), count)],
                Takes::Anything => vec![needs.and(ANY, count)],
                Takes::OwnOrTwo(kind) => (0..=count.min(3))
                    .map(|two| needs.clone().and(kinds(kind), count - two).and(ANY, 2 * two))
                    .collect(),
            };
            readings = readings.into_iter().flat_map(read).collect();
        }
        readings
    }

    fn and(mut self, kinds: Kinds, count: u32) -> Self {
        if count > 0 {
            let place = self.0.partition_point(|(it, _)| it.count_ones() <= kinds.count_ones());
            self.0.insert(place, (kinds, count));
        }
        self
    }

    pub fn plus(&self, other: &Self) -> Self {
        other.0.iter().fold(self.clone(), |both, &(kinds, count)| both.and(kinds, count))
    }

    pub fn size(&self) -> u32 {
        self.within(ANY).try_into().unwrap_or(u32::MAX)
    }

    /// How many of its symbols nothing but these kinds can pay.
    fn within(&self, set: Kinds) -> u64 {
        let symbols = self.0.iter().filter(|(kinds, _)| kinds & !set == 0);
        symbols.map(|&(_, count)| u64::from(count)).sum()
    }
}

/// Single mana, counted by the kinds that each could be.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Supply(Vec<(Kinds, u32)>);

impl Supply {
    pub fn add(&mut self, kinds: Kinds, count: u32) {
        match self.0.binary_search_by_key(&kinds, |&(kinds, _)| kinds) {
            _ if count == 0 => {}
            Ok(at) => self.0[at].1 = self.0[at].1.saturating_add(count),
            Err(at) => self.0.insert(at, (kinds, count)),
        }
    }

    pub fn add_mana(&mut self, mana: Mana, times: u32) {
        mana.amounts().for_each(|(kind, count)| self.add(kinds(kind), count.saturating_mul(times)));
    }

    pub fn plus(&self, other: &Self) -> Self {
        let mut both = self.clone();
        other.0.iter().for_each(|&(kinds, count)| both.add(kinds, count));
        both
    }

    pub fn size(&self) -> u64 {
        self.touching(ANY)
    }

    fn touching(&self, set: Kinds) -> u64 {
        let units = self.0.iter().filter(|(kinds, _)| kinds & set != 0);
        units.map(|&(_, count)| u64::from(count)).sum()
    }

    /// By Hall's theorem, it is enough if no set of kinds falls short of what only those kinds pay.
    pub fn meets(&self, needs: &Needs) -> bool {
        let picky = needs.0.iter().map(|&(kinds, _)| kinds).filter(|&kinds| kinds != ANY);
        let named = picky.fold(0, |all, kinds| all | kinds);
        let subsets =
            std::iter::successors(Some(named), |&set| (set != 0).then(|| (set - 1) & named));
        [ANY].into_iter().chain(subsets).all(|set| needs.within(set) <= self.touching(set))
    }

    /// What may be left once it has paid. No mana is spent while a less flexible one would do.
    pub fn remainders(&self, needs: &Needs) -> Vec<Self> {
        if !self.meets(needs) {
            return Vec::new();
        }
        let mut supplies = vec![self.clone()];
        for &(wanted, count) in &needs.0 {
            for _ in 0..count {
                supplies = supplies.iter().flat_map(|supply| supply.less_one(wanted)).collect();
                supplies.sort_unstable();
                supplies.dedup();
            }
        }
        supplies
    }

    fn less_one(&self, wanted: Kinds) -> impl Iterator<Item = Self> {
        let able = move || self.0.iter().enumerate().filter(move |(_, unit)| unit.0 & wanted != 0);
        let narrowest =
            able().filter(move |(_, unit)| !able().any(|(_, other)| is_narrower(other.0, unit.0)));
        narrowest.map(|(at, _)| {
            let mut rest = self.clone();
            rest.0[at].1 -= 1;
            rest.0.retain(|&(_, count)| count > 0);
            rest
        })
    }
}
