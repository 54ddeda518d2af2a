//! The ways to tap sources for a cost, among which an autotapper chooses.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::supply::{ANY, Kinds, Needs, is_narrower, kinds};
use super::{Candidate, Cost, Kind, Mana, Outlook, Purse, Toll};
use crate::limits;

/// One way to pay, or a part of one.
#[derive(Clone, Debug)]
pub(crate) struct Tapping {
    /// The places of each source that is used, and of its output, in the order of use.
    pub uses: Vec<(usize, usize)>,
    /// What is in the pool afterwards.
    pub floating: Mana,
    /// How many of each source are left.
    unused: Vec<u32>,
    toll: Toll,
}

impl Purse {
    /// The payments that are worth choosing among, each with how an autotapper sees it. They all
    /// have the lightest toll. None taps a creature, or leaves mana floating, unless more of
    /// `hand` can then be cast. Those that keep the most flexible sources come first.
    pub fn tappings(&self, cost: &Cost, hand: &[Cost]) -> Vec<(Tapping, Candidate)> {
        let fed = self.feed_converters();
        let paid = Needs::of(cost).into_iter().flat_map(|needs| self.pay(fed.clone(), &needs));
        let mut ways = distinct(paid.filter(|way| self.wastes_no_source(way)));
        let lightest = ways.iter().map(|way| way.toll).min();
        ways.retain(|way| Some(way.toll) == lightest);
        ways.sort_by_cached_key(|way| self.flexibility_spent(way));

        let spare =
            self.total().saturating_sub(Needs::of(cost).iter().map(Needs::size).min().unwrap_or(0));
        let is_in_reach = |card: &&Cost| {
            ways.len() > 1 && Needs::of(card).iter().any(|needs| needs.size() <= spare)
        };
        let hand: Vec<_> = hand.iter().filter(is_in_reach).copied().collect();
        let whole = self.as_mana();
        let judged = |way: Tapping| {
            let rest = self.with(way.floating, way.unused.clone());
            let outlook = if hand.is_empty() { Outlook::default() } else { rest.outlook(&hand) };
            let left = rest.as_mana();
            (way, Candidate { spent: whole.without(left), left, outlook })
        };
        let mut ways: Vec<_> = ways.into_iter().map(judged).collect();
        let creatures =
            |way: &Tapping| way.uses.iter().filter(|it| self.sources[it.0].is_creature).count();
        keep_thriftiest(&mut ways, creatures, |outlook| outlook.set_value);
        keep_thriftiest(&mut ways, |way| way.floating.total(), |outlook| outlook);
        ways
    }

    /// Every way to have used some of the sources that need mana, or none.
    fn feed_converters(&self) -> Vec<Tapping> {
        let untouched = Tapping {
            uses: Vec::new(),
            floating: self.pool,
            unused: self.counts.clone(),
            toll: Toll::default(),
        };
        let (mut all, mut latest) = (Vec::new(), vec![untouched]);
        while !latest.is_empty() {
            let next = latest.iter().flat_map(|way| self.feed_one(way));
            let next = self.trimmed(distinct(next));
            all.append(&mut latest);
            latest = next;
        }
        all
    }

    fn feed_one(&self, way: &Tapping) -> Vec<Tapping> {
        let mut fed = Vec::new();
        for (source, output) in self.outputs_left(way) {
            let input = self.sources[source].outputs[output].input;
            if input != Cost::default() {
                // It is set aside first, so that it cannot feed itself.
                let mut before = way.clone();
                before.unused[source] -= 1;
                let paid = Needs::of(&input)
                    .into_iter()
                    .flat_map(|it| self.pay(vec![before.clone()], &it));
                fed.extend(paid.map(|way| self.adding(way, source, output)));
            }
        }
        fed
    }

    fn outputs_left(&self, way: &Tapping) -> impl Iterator<Item = (usize, usize)> {
        let sources = (0..self.sources.len()).filter(|&source| way.unused[source] > 0);
        sources
            .flat_map(|source| (0..self.sources[source].outputs.len()).map(move |it| (source, it)))
    }

    fn adding(&self, mut way: Tapping, source: usize, output: usize) -> Tapping {
        let made = &self.sources[source].outputs[output];
        way.uses.push((source, output));
        (way.floating, way.toll) = (way.floating.plus(made.mana), way.toll.plus(made.toll));
        way
    }

    /// Pays one symbol at a time. Generic mana beyond what is worth choosing is paid in bulk.
    fn pay(&self, mut ways: Vec<Tapping>, needs: &Needs) -> Vec<Tapping> {
        for &(wanted, mut count) in &needs.0 {
            while count > 0 && !ways.is_empty() {
                let bulk = count.saturating_sub(limits::CHOSEN_IN_GAME);
                if wanted == ANY && bulk > 0 {
                    ways = distinct(ways.into_iter().filter_map(|way| self.pay_in_bulk(way, bulk)));
                    count -= bulk;
                }
                ways =
                    self.trimmed(distinct(ways.iter().flat_map(|way| self.pay_one(way, wanted))));
                count -= 1;
            }
        }
        ways
    }

    fn pay_in_bulk(&self, mut way: Tapping, mut owed: u32) -> Option<Tapping> {
        loop {
            for (kind, held) in way.floating.amounts() {
                let spent = held.min(owed);
                (way.floating, owed) = (way.floating.with(kind, held - spent), owed - spent);
            }
            if owed == 0 {
                return Some(way);
            }
            let made = |&(source, output): &(usize, usize)| &self.sources[source].outputs[output];
            let plain = self.outputs_left(&way).filter(|it| !made(it).needs_input());
            let (source, output) = plain.min_by_key(|it| {
                (made(it).toll, self.sources[it.0].is_creature, Reverse(made(it).mana.total()))
            })?;
            way.unused[source] -= 1;
            way = self.adding(way, source, output);
        }
    }

    fn pay_one(&self, way: &Tapping, wanted: Kinds) -> Vec<Tapping> {
        let spend = |way: Tapping, from: Mana| {
            let able = from.amounts().filter(move |&(kind, _)| kinds(kind) & wanted != 0);
            able.map(move |(kind, _)| Tapping {
                floating: way.floating.without(Mana::of(kind, 1)),
                ..way.clone()
            })
        };
        let mut next: Vec<_> = spend(way.clone(), way.floating).collect();
        for (source, output) in self.outputs_left(way) {
            let made = &self.sources[source].outputs[output];
            let helps = made.mana.amounts().any(|(kind, _)| kinds(kind) & wanted != 0);
            if helps && !made.needs_input() && !self.has_stand_in(way, source, wanted) {
                let mut tapped = self.adding(way.clone(), source, output);
                tapped.unused[source] -= 1;
                next.extend(spend(tapped, made.mana));
            }
        }
        next
    }

    /// Whether a source that can do less would pay as well, as a Forest would for a dual land.
    fn has_stand_in(&self, way: &Tapping, source: usize, wanted: Kinds) -> bool {
        let plain = |at: usize| {
            let source = &self.sources[at];
            let is_free = source.outputs.iter().all(|output| output.toll == Toll::default());
            source.as_single().filter(|_| is_free && !source.is_creature && way.unused[at] > 0)
        };
        plain(source).is_some_and(|own| {
            let mut others = (0..self.sources.len()).filter_map(plain);
            others.any(|other| other & wanted != 0 && is_narrower(other, own))
        })
    }

    /// A source was not needed yet if all that it made still floats, and it fed no other.
    fn wastes_no_source(&self, way: &Tapping) -> bool {
        for &(source, output) in way.uses.iter().rev() {
            let made = &self.sources[source].outputs[output];
            if way.floating.minus(made.mana).is_some() {
                return false;
            } else if made.needs_input() {
                break;
            }
        }
        true
    }

    fn flexibility_spent(&self, way: &Tapping) -> usize {
        let reach = |source: usize| {
            let made = self.sources[source].outputs.iter().flat_map(|output| output.mana.amounts());
            made.map(|(kind, _)| if kind == Kind::Wild { Kind::PIPS.len() } else { 1 })
                .sum::<usize>()
        };
        way.uses.iter().map(|&(source, _)| reach(source)).sum()
    }

    /// Of too many ways, keeps some that can still make the most mana, and the lightest.
    fn trimmed(&self, mut ways: Vec<Tapping>) -> Vec<Tapping> {
        if ways.len() > limits::TAPPINGS {
            let unmade =
                |way: &Tapping| self.with(way.floating, way.unused.clone()).as_mana().total();
            ways.sort_by_cached_key(|way| {
                (Reverse(unmade(way)), way.toll, self.flexibility_spent(way))
            });
            ways.truncate(limits::TAPPINGS);
        }
        ways
    }
}

/// Of the ways that leave the same, the one with the lightest toll.
fn distinct(ways: impl Iterator<Item = Tapping>) -> Vec<Tapping> {
    let mut lightest = BTreeMap::<_, Tapping>::new();
    for way in ways {
        let key = (way.unused.clone(), way.floating.counts());
        if lightest.get(&key).is_none_or(|known| way.toll < known.toll) {
            lightest.insert(key, way);
        }
    }
    lightest.into_values().collect()
}

/// Keeps the ways with the least `waste` that any way with the best `merit` has.
fn keep_thriftiest<W: Ord + Copy, M: Ord>(
    ways: &mut Vec<(Tapping, Candidate)>,
    waste: impl Fn(&Tapping) -> W,
    merit: impl Fn(Outlook) -> M,
) {
    let best = ways.iter().map(|(way, it)| (Reverse(merit(it.outlook)), waste(way))).min();
    ways.retain(|(way, _)| best.as_ref().is_some_and(|(_, least)| waste(way) == *least));
}
