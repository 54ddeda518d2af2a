//! Random requests, and slow, plain answers to check the real ones against.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{Cost, Kind, Mana, Request};

pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

/// A request as it is typed, with the hand's costs split by commas.
pub(crate) fn request(mana: &str, pooled: &str, cost: &str, hand: &str) -> Request {
    Request::new(mana.parse().unwrap(), cost.parse().unwrap())
        .with_pooled(pooled.parse().unwrap())
        .with_hand(hand.split_terminator(',').map(|cost| cost.parse().unwrap()))
}

pub(crate) fn any_mana(most: usize) -> impl Strategy<Value = Mana> {
    prop::collection::vec(select(&["W", "W", "U", "U", "B", "R", "G", "C", "P"]), 0..=most)
        .prop_map(|letters| letters.concat().parse().unwrap())
}

pub(crate) fn any_cost() -> impl Strategy<Value = Cost> {
    let symbol = select(&["W", "W", "U", "B", "G", "C", "{W/U}", "{W/B}", "{U/B}", "{R/G}"]);
    (0..3u32, prop::collection::vec(symbol, 0..=3), prop::bool::weighted(0.15)).prop_map(
        |(any, symbols, x)| {
            format!("{}{any}{}", if x { "X" } else { "" }, symbols.concat()).parse().unwrap()
        },
    )
}

pub(crate) fn any_request() -> impl Strategy<Value = Request> {
    let hand = prop::collection::vec(any_cost(), 0..=4);
    let deck = prop::collection::vec(any_cost(), 0..=5);
    let x_kinds = prop::option::of(any_mana(3).prop_map(Mana::kinds));
    (any_mana(7), any_mana(3), any_cost(), prop::option::of(0..3u32), x_kinds, hand, deck).prop_map(
        |(mana, pooled, cost, x, x_kinds, hand, deck)| Request {
            pooled,
            x: x.filter(|_| cost.x_count() > 0),
            x_kinds: x_kinds.filter(|_| cost.x_count() > 0 && x.is_none()),
            hand,
            deck,
            ..Request::new(mana, cost)
        },
    )
}

/// For each symbol of a cost, the letters that pay it, read from its text.
fn slots(cost: &Cost) -> Vec<String> {
    let text = cost.to_string();
    let symbols = text.split(['{', '}']).filter(|symbol| !["", "X"].contains(symbol));
    symbols
        .flat_map(|symbol| match symbol.parse() {
            Ok(any) => vec!["WUBRGCP".to_owned(); any],
            Err(_) => vec![format!("{symbol}P")],
        })
        .collect()
}

/// All that `[unpooled, pooled]` can be left as, by trying every mana on every symbol.
fn remainders(zones: [Mana; 2], slots: &[String]) -> HashSet<[Mana; 2]> {
    slots.iter().fold(HashSet::from([zones]), |states, letters| {
        let mut next = HashSet::new();
        for [unpooled, pooled] in states {
            for one in letters.chars().filter_map(Kind::from_letter).map(|kind| Mana::of(kind, 1)) {
                next.extend(unpooled.minus(one).map(|rest| [rest, pooled]));
                next.extend(pooled.minus(one).map(|rest| [unpooled, rest]));
            }
        }
        next
    })
}

fn lefts(request: &Request, only_legal: bool) -> HashSet<Mana> {
    let exact = remainders([request.mana, request.pooled], &slots(&request.due()));
    let open_x = request.x.is_none() && request.cost.x_count() > 0;
    let x_takes = |kind| open_x && request.x_kinds.as_ref().is_none_or(|it| it.contains(&kind));
    let after_x =
        |pooled: Mana| -> Mana { pooled.amounts().filter(|&(kind, _)| !x_takes(kind)).collect() };
    let unused = |&[_, pooled]: &[Mana; 2]| (pooled.total(), after_x(pooled).total());
    let least = exact.iter().map(unused).min();
    exact
        .into_iter()
        .filter(|zones| !only_legal || Some(unused(zones)) == least)
        .map(|[unpooled, pooled]| unpooled.plus(after_x(pooled)))
        .collect()
}

/// What each exact payment leaves.
pub(crate) fn exact_lefts(request: &Request) -> HashSet<Mana> {
    lefts(request, false)
}

/// What each exact payment that uses the most pooled mana leaves.
pub(crate) fn legal_lefts(request: &Request) -> HashSet<Mana> {
    lefts(request, true)
}

/// The set value and the castable count, by trying every set of cards.
pub(crate) fn outlook(left: Mana, hand: &[Cost]) -> (u64, usize) {
    let value_if_cast = |set: usize| {
        let cards = hand.iter().enumerate().filter(|(at, _)| set >> at & 1 == 1);
        let slots: Vec<_> = cards.flat_map(|(_, cost)| slots(cost)).collect();
        let fits = slots.len() <= left.total() as usize
            && !remainders([left, Mana::default()], &slots).is_empty();
        fits.then_some(slots.len() as u64)
    };
    let set_value = (0..1 << hand.len()).filter_map(value_if_cast).max().unwrap();
    (set_value, (0..hand.len()).filter_map(|at| value_if_cast(1 << at)).count())
}
