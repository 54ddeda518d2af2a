//! The search for ways to tap sources. It pays one symbol at a time and, where the ways are too
//! many, keeps those that promise most.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::supply::{ANY, Kinds, Needs, Supply, is_narrower, kinds};
use super::{Cost, Kind, Mana, Output, Purse, Source, Tapping, Toll};
use crate::limits;

/// The tolls that a payment may bear. The first that is enough is taken.
const TOLLS: [fn(Toll) -> bool; 5] = [
    |toll| toll == Toll::default(),
    |toll| (toll.creatures, toll.permanents, toll.life) == (0, 0, 0),
    |toll| (toll.creatures, toll.permanents) == (0, 0),
    |toll| toll.creatures == 0,
    |_| true,
];

/// What the search needs to know of one source.
struct Summary {
    /// Its kinds, if it is no creature and makes one mana for nothing.
    plain: Option<Kinds>,
    /// How flexible it is.
    reach: usize,
    /// What it adds at best, as if each mana could be of any kind that it makes.
    roughly: (Kinds, u32),
    is_creature: bool,
}

impl Summary {
    fn of(source: &Source) -> Self {
        let made = || source.outputs.iter().flat_map(|output| output.mana.amounts());
        let is_free = source.outputs.iter().all(|output| output.toll == Toll::default());
        Self {
            plain: source.as_single().filter(|_| is_free && !source.is_creature),
            reach: made().map(|(kind, _)| kinds(kind).count_ones() as usize).sum(),
            roughly: (
                made().fold(0, |all, (kind, _)| all | kinds(kind)),
                source.outputs.iter().map(Output::gain).max().unwrap_or(0),
            ),
            is_creature: source.is_creature,
        }
    }
}

pub(super) struct Search<'a> {
    purse: &'a Purse,
    cost: &'a Cost,
    hand: &'a [Cost],
    summaries: Vec<Summary>,
    bears: fn(Toll) -> bool,
    /// What can still be tapped once the feeding of other sources is over.
    direct: Purse,
    /// The cards of the hand that could spend the most afterwards.
    later: OnceCell<Needs>,
}

impl<'a> Search<'a> {
    /// `None` if the cost cannot be paid.
    pub fn new(purse: &'a Purse, cost: &'a Cost, hand: &'a [Cost]) -> Option<Self> {
        let is_enough = |bears: &fn(Toll) -> bool| purse.only(|it| bears(it.toll)).can_pay(cost);
        let bears = TOLLS.into_iter().find(is_enough)?;
        let direct = purse.only(|output| bears(output.toll) && !output.needs_input());
        let summaries = purse.sources.iter().map(Summary::of).collect();
        Some(Self { purse, cost, hand, summaries, bears, direct, later: OnceCell::new() })
    }

    /// Those that keep the most flexible sources come first.
    pub fn payments(&self) -> Vec<Tapping> {
        let pay = |needs: Needs| self.pay(self.feed_converters(&needs), &needs, &Needs::default());
        let paid = Needs::of(self.cost).into_iter().flat_map(pay);
        let mut ways = distinct(paid.filter(|way| self.wastes_no_source(way)));
        ways.sort_by_cached_key(|way| self.flexibility_spent(way));
        ways
    }

    fn output(&self, (source, output): (usize, usize)) -> &Output {
        &self.purse.sources[source].outputs[output]
    }

    fn outputs_left(&self, way: &Tapping) -> impl Iterator<Item = (usize, usize)> {
        let sources = self.purse.sources.iter().enumerate().filter(|&(at, _)| way.unused[at] > 0);
        let all =
            sources.flat_map(|(at, it)| (0..it.outputs.len()).map(move |output| (at, output)));
        all.filter(|&one| (self.bears)(self.output(one).toll))
    }

    fn adding(&self, mut way: Tapping, one: (usize, usize)) -> Tapping {
        let made = self.output(one);
        way.uses.push(one);
        (way.floating, way.toll) = (way.floating.plus(made.mana), way.toll.plus(made.toll));
        way
    }

    /// Every way to have used some of the sources that need mana, or none.
    fn feed_converters(&self, owed: &Needs) -> Vec<Tapping> {
        let untouched = Tapping {
            uses: Vec::new(),
            floating: self.purse.pool,
            unused: self.purse.counts.clone(),
            toll: Toll::default(),
        };
        let (mut all, mut latest) = (Vec::new(), vec![untouched]);
        while !latest.is_empty() {
            let next = distinct(latest.iter().flat_map(|way| self.feed_one(way, owed)));
            all.append(&mut latest);
            latest = self.trimmed(next, &Needs::default(), owed);
        }
        self.trimmed(all, owed, &Needs::default())
    }

    fn feed_one(&self, way: &Tapping, owed: &Needs) -> Vec<Tapping> {
        let mut fed = Vec::new();
        for one in self.outputs_left(way).filter(|&one| self.output(one).needs_input()) {
            // It is set aside first, so that it cannot feed itself.
            let mut before = way.clone();
            before.unused[one.0] -= 1;
            let pay = |input| self.pay(vec![before.clone()], &input, owed);
            let paid = Needs::of(&self.output(one).input).into_iter().flat_map(pay);
            fed.extend(paid.map(|way| self.adding(way, one)));
        }
        fed
    }

    /// Generic mana beyond what is worth choosing is paid in bulk.
    fn pay(&self, mut ways: Vec<Tapping>, needs: &Needs, afterwards: &Needs) -> Vec<Tapping> {
        let mut owed = needs.clone();
        while let Some((wanted, count)) = owed.0.first_mut().filter(|_| !ways.is_empty()) {
            let bulk = count.saturating_sub(limits::CHOSEN_IN_GAME);
            if *wanted == ANY && bulk > 0 {
                ways = distinct(ways.into_iter().filter_map(|way| self.pay_in_bulk(way, bulk)));
                *count -= bulk;
            }
            ways = distinct(ways.iter().flat_map(|way| self.pay_one(way, *wanted)));
            *count -= 1;
            owed.0.retain(|&(_, count)| count > 0);
            ways = self.trimmed(ways, &owed, afterwards);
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
            let direct = self.outputs_left(&way).filter(|&one| !self.output(one).needs_input());
            let one = direct.min_by_key(|&one| {
                let (made, source) = (self.output(one), &self.summaries[one.0]);
                (made.toll, source.is_creature, Reverse(made.mana.total()), source.reach)
            })?;
            way.unused[one.0] -= 1;
            way = self.adding(way, one);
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
        for one in self.outputs_left(way) {
            let made = self.output(one);
            let helps = made.mana.amounts().any(|(kind, _)| kinds(kind) & wanted != 0);
            if helps && !made.needs_input() && !self.has_stand_in(way, one.0, wanted) {
                let mut tapped = self.adding(way.clone(), one);
                tapped.unused[one.0] -= 1;
                next.extend(spend(tapped, made.mana));
            }
        }
        next
    }

    /// Whether a source that can do less would pay as well, as a Forest would for a dual land.
    fn has_stand_in(&self, way: &Tapping, source: usize, wanted: Kinds) -> bool {
        self.summaries[source].plain.is_some_and(|own| {
            let others = self.summaries.iter().zip(&way.unused).filter(|&(_, &count)| count > 0);
            let mut others = others.filter_map(|(other, _)| other.plain);
            others.any(|other| other & wanted != 0 && is_narrower(other, own))
        })
    }

    /// A source was not needed yet if all that it made still floats, and it fed no other.
    fn wastes_no_source(&self, way: &Tapping) -> bool {
        for made in way.uses.iter().rev().map(|&one| self.output(one)) {
            if way.floating.minus(made.mana).is_some() {
                return false;
            } else if made.needs_input() {
                break;
            }
        }
        true
    }

    fn flexibility_spent(&self, way: &Tapping) -> usize {
        way.uses.iter().map(|&(source, _)| self.summaries[source].reach).sum()
    }

    fn roughly_left(&self, way: &Tapping) -> Supply {
        let mut supply = Supply::default();
        supply.add_mana(way.floating, 1);
        for (&Summary { roughly: (kinds, each), .. }, &count) in
            self.summaries.iter().zip(&way.unused)
        {
            supply.add(kinds, each.saturating_mul(count));
        }
        supply
    }

    /// Of too many ways, keeps those that can pay what is `owed` now and `afterwards`; then the
    /// lightest; then those that leave the hand the most.
    fn trimmed(&self, mut ways: Vec<Tapping>, owed: &Needs, afterwards: &Needs) -> Vec<Tapping> {
        // With so few kinds of source, as with basic lands alone, nearly every way can be kept.
        let is_simple = self.summaries.len() <= Kind::PIPS.len();
        let most = if is_simple { limits::SIMPLE_TAPPINGS } else { limits::TAPPINGS };
        if ways.len() <= most {
            return ways;
        }
        let later = self.later.get_or_init(|| {
            let cards = self.purse.best_set(self.cost, self.hand);
            Needs::of(&cards).into_iter().next().unwrap_or_default()
        });
        let due = owed.plus(afterwards);
        let with_the_hand = due.plus(later);
        ways.sort_by_cached_key(|way| {
            let left = self.roughly_left(way);
            let creatures = way.uses.iter().filter(|it| self.summaries[it.0].is_creature).count();
            let thrift = (creatures, Reverse(left.size()), self.flexibility_spent(way));
            (!left.meets(&due), way.toll, !left.meets(&with_the_hand), thrift)
        });
        // The exact test is dear, so it is made only until enough have passed.
        let sound = ways.iter().filter(|way| self.can_finish(way, owed));
        let sound: Vec<_> = sound.take(most).cloned().collect();
        // That test may be cut short, so its failures are better than nothing.
        ways.truncate(most);
        if sound.is_empty() { ways } else { sound }
    }

    fn can_finish(&self, way: &Tapping, owed: &Needs) -> bool {
        owed.0.is_empty() || self.direct.with(way.floating, way.unused.clone()).meets_once(owed)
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
