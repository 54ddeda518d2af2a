//! A pool, and the lands and other sources that can add to it.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::supply::{Kinds, Needs, Supply, kinds};
use super::{Cost, Kind, Mana, Outlook};
use crate::limits;

/// What using a source costs besides mana and tapping it. The lesser is the lighter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Toll {
    /// Sacrificed.
    pub creatures: u32,
    /// Sacrificed, and not creatures.
    pub permanents: u32,
    pub life: u32,
    /// Counters that are removed, and cards that are exiled.
    pub stores: u32,
}

impl Toll {
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            creatures: self.creatures + other.creatures,
            permanents: self.permanents + other.permanents,
            life: self.life.saturating_add(other.life),
            stores: self.stores.saturating_add(other.stores),
        }
    }
}

/// One thing that a source can make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Output {
    /// The mana that it must be fed first, as for a Signet.
    pub input: Cost,
    pub mana: Mana,
    pub toll: Toll,
}

impl Output {
    pub fn needs_input(&self) -> bool {
        self.input != Cost::default()
    }

    /// What it makes beyond what it is fed.
    pub(super) fn gain(&self) -> u32 {
        self.mana.total().saturating_sub(self.input.mana_value())
    }

    /// The kinds that it pays for, if it is one mana that needs no other.
    fn as_single(&self) -> Option<Kinds> {
        let is_single = !self.needs_input() && self.mana.total() == 1;
        self.mana.amounts().next().filter(|_| is_single).map(|(kind, _)| kinds(kind))
    }
}

/// Something that makes one of its outputs, once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Source {
    pub outputs: Vec<Output>,
    pub is_creature: bool,
}

impl Source {
    /// The kinds that it offers, if all that it does is make one mana.
    pub(super) fn as_single(&self) -> Option<Kinds> {
        self.outputs.iter().try_fold(0, |all, output| Some(all | output.as_single()?))
    }

    /// What it can add, each with the mana that it must be fed. Single mana are taken together.
    fn alternatives(&self) -> Vec<(Cost, Supply)> {
        let singles = self.outputs.iter().filter_map(Output::as_single).reduce(|a, b| a | b);
        let single = singles.map(|kinds| {
            let mut supply = Supply::default();
            supply.add(kinds, 1);
            (Cost::default(), supply)
        });
        let others = self.outputs.iter().filter(|output| output.as_single().is_none());
        let others = others.map(|output| {
            let mut supply = Supply::default();
            supply.add_mana(output.mana, 1);
            (output.input, supply)
        });
        others.chain(single).collect()
    }

    /// The mana that an autotapper takes it for: what it makes at the lightest toll, which is wild
    /// if there is a choice.
    pub(super) fn as_mana(&self) -> Mana {
        let lightest = self.outputs.iter().map(|output| output.toll).min();
        let outputs = || self.outputs.iter().filter(|output| Some(output.toll) == lightest);
        match outputs().next() {
            Some(first) if outputs().all(|it| it.mana == first.mana && !it.needs_input()) => {
                first.mana
            }
            _ => Mana::of(Kind::Wild, outputs().map(Output::gain).max().unwrap_or(0)),
        }
    }
}

/// All that a player can pay with.
#[derive(Clone, Debug, Default)]
pub(crate) struct Purse {
    pub(super) pool: Mana,
    /// No two are alike.
    pub(super) sources: Rc<[Source]>,
    /// How many there are of each.
    pub(super) counts: Vec<u32>,
    supplies: OnceCell<Vec<Supply>>,
}

impl Purse {
    /// `sources` are each given once, with how many there are.
    pub fn new(pool: Mana, sources: impl IntoIterator<Item = (Source, u32)>) -> Self {
        let (sources, counts): (Vec<_>, _) = sources.into_iter().unzip();
        Self { pool, sources: sources.into(), counts, supplies: OnceCell::new() }
    }

    /// The same sources in other numbers.
    pub(super) fn with(&self, pool: Mana, counts: Vec<u32>) -> Self {
        Self { pool, sources: self.sources.clone(), counts, supplies: OnceCell::new() }
    }

    /// The same sources, each with only some of its outputs.
    pub(super) fn only(&self, keep: impl Fn(&Output) -> bool) -> Self {
        let narrowed = |source: &Source| Source {
            outputs: source.outputs.iter().copied().filter(&keep).collect(),
            ..*source
        };
        Self::new(self.pool, self.sources.iter().map(narrowed).zip(self.counts.iter().copied()))
    }

    fn stock(&self) -> impl Iterator<Item = (&Source, u32)> {
        self.sources.iter().zip(self.counts.iter().copied()).filter(|&(_, count)| count > 0)
    }

    /// The most mana that it can make.
    pub fn total(&self) -> u32 {
        let most = self.supplies().iter().map(Supply::size).max();
        most.unwrap_or(0).try_into().unwrap_or(u32::MAX)
    }

    pub fn can_pay(&self, cost: &Cost) -> bool {
        if self.stock().next().is_none() {
            return self.pool.can_pay(cost);
        }
        Needs::of(cost).iter().any(|needs| self.meets(needs))
    }

    pub(super) fn meets(&self, needs: &Needs) -> bool {
        self.supplies().iter().any(|supply| supply.meets(needs))
    }

    /// As one pool, for an autotapper to look at.
    pub fn as_mana(&self) -> Mana {
        let of_each = self.stock().flat_map(|(source, count)| {
            source.as_mana().amounts().map(move |(kind, each)| (kind, each.saturating_mul(count)))
        });
        self.pool.plus(of_each.collect())
    }

    /// How well it serves a hand.
    pub fn outlook(&self, hand: &[Cost]) -> Outlook {
        let cards: Vec<_> = hand.iter().copied().filter(|cost| self.can_pay(cost)).collect();
        let set_value = self.best_set(&Cost::default(), &cards).mana_value().into();
        Outlook { set_value, castable: cards.len() }
    }

    /// The costs, together, of the cards that spend the most of what paying `first` leaves.
    pub(super) fn best_set(&self, first: &Cost, hand: &[Cost]) -> Cost {
        let mut cards = hand.to_vec();
        cards.sort_by_key(|cost| std::cmp::Reverse(cost.mana_value()));
        let most = self.total().saturating_sub(first.mana_value());
        let mut search = SetSearch { purse: self, first, most, best: Cost::default(), tried: 0 };
        search.extend(Cost::default(), &cards);
        search.best
    }

    /// As [`Self::meets`], for a purse that is asked only once.
    pub(super) fn meets_once(self, needs: &Needs) -> bool {
        self.find_supplies().any(|supply| supply.meets(needs))
    }

    /// The largest come first.
    fn supplies(&self) -> &[Supply] {
        self.supplies.get_or_init(|| {
            let mut found: Vec<_> = self.find_supplies().collect();
            found.sort_unstable_by(|a, b| b.size().cmp(&a.size()).then(a.cmp(b)));
            found.dedup();
            found
        })
    }

    /// Everything that it can come to, once the sources that are more than a single mana have been
    /// used in every way and order.
    fn find_supplies(&self) -> impl Iterator<Item = Supply> {
        let (mut plain, mut pending) = (Supply::default(), Vec::new());
        plain.add_mana(self.pool, 1);
        for (source, count) in self.stock() {
            match (source.as_single(), &source.outputs[..]) {
                (Some(kinds), _) => plain.add(kinds, count),
                (_, [only]) if !only.needs_input() => plain.add_mana(only.mana, count),
                _ => pending.push((source.alternatives(), count)),
            }
        }
        explore(plain, pending).take(limits::SUPPLIES)
    }
}

/// Uses the `pending` sources in every order, depth first, so that a search which is cut short has
/// still used them all. Gives the supplies to which none of them can add any more.
fn explore(
    start: Supply,
    pending: Vec<(Vec<(Cost, Supply)>, u32)>,
) -> impl Iterator<Item = Supply> {
    let is_free = |(input, _): &(Cost, Supply)| *input == Cost::default();
    let unused: Vec<_> = pending.iter().map(|&(_, count)| count).collect();
    let (mut open, mut seen) = (vec![(start, unused)], FxHashSet::default());
    std::iter::from_fn(move || {
        loop {
            let (supply, unused) = open.pop()?;
            let left = || (0..pending.len()).filter(|&at| unused[at] > 0);
            // A source that is never fed loses nothing by going first, so only that order is tried.
            let first = left().find(|&at| pending[at].0.iter().all(is_free));
            for at in left().filter(|&at| first.is_none_or(|first| at == first)) {
                let mut after = unused.clone();
                after[at] -= 1;
                for (input, made) in &pending[at].0 {
                    let fed = Needs::of(input).into_iter().flat_map(|it| supply.remainders(&it));
                    let next = fed.map(|rest| (rest.plus(made), after.clone()));
                    open.extend(next.filter(|next| seen.insert(next.clone())));
                }
            }
            if !left().any(|at| pending[at].0.iter().any(is_free)) {
                return Some(supply);
            }
        }
    })
}

/// The search for the cards that together spend the most.
struct SetSearch<'a> {
    purse: &'a Purse,
    first: &'a Cost,
    most: u32,
    best: Cost,
    tried: usize,
}

impl SetSearch<'_> {
    fn extend(&mut self, chosen: Cost, cards: &[Cost]) {
        self.best = std::cmp::max_by_key(chosen, self.best, Cost::mana_value);
        for (at, card) in cards.iter().enumerate() {
            let rest = cards[at..]
                .iter()
                .fold(chosen.mana_value(), |sum, card| sum.saturating_add(card.mana_value()));
            if self.best.mana_value() >= rest.min(self.most) || self.tried >= limits::SETS_TRIED {
                return;
            }
            let both = chosen.plus(card);
            self.tried += 1;
            if !cards[..at].contains(card) && self.purse.can_pay(&both.plus(self.first)) {
                self.extend(both, &cards[at + 1..]);
            }
        }
    }
}
