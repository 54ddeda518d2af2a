//! Requests like those of a game of *Lost Branch of Legend*, dealt from a seed.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::mana::{Cost, Kind, Mana, Request};

/// The cards of a deck that are not in hand.
const DRAW_PILE: usize = 10;

/// The cards that a deck of some colours may hold.
struct CardPool {
    colors: Vec<Kind>,
    costs: Vec<Cost>,
}

/// An endless series of requests, each from a deck of two or three colours. Some cannot be paid.
pub(crate) struct Dealer {
    dice: ChaCha8Rng,
    pools: Vec<CardPool>,
}

impl Dealer {
    pub(crate) fn new(seed: u64, costs: &[Cost]) -> Self {
        let fits = |cost: &Cost, colors: &[Kind]| {
            Kind::COLORS.iter().all(|color| colors.contains(color) || !cost.has_color(*color))
        };
        let pool_of = |colors: Vec<Kind>| {
            let costs: Vec<_> = costs.iter().filter(|cost| fits(cost, &colors)).copied().collect();
            (!costs.is_empty()).then_some(CardPool { colors, costs })
        };
        let sets = (0..1u8 << Kind::COLORS.len()).filter(|set| matches!(set.count_ones(), 2 | 3));
        let colors = |set: u8| Kind::COLORS.into_iter().filter(move |&c| set >> c as u8 & 1 == 1);
        let mut pools: Vec<_> = sets.filter_map(|set| pool_of(colors(set).collect())).collect();
        if pools.is_empty() {
            pools.extend(pool_of(Kind::COLORS.into()));
        }
        Self { dice: ChaCha8Rng::seed_from_u64(seed), pools }
    }
}

impl Iterator for Dealer {
    type Item = Request;

    fn next(&mut self) -> Option<Request> {
        let dice = &mut self.dice;
        let CardPool { colors, costs } = self.pools.choose(dice)?;
        let pools_some = dice.random_ratio(1, 5);
        let mut request = Request::new(Mana::default(), *costs.choose(dice)?);
        for _ in 0..dice.random_range(4..=8u32) {
            let kind = match dice.random_range(0..20u32) {
                0 => Kind::Colorless,
                1 => Kind::Wild,
                _ => *colors.choose(dice)?,
            };
            let is_pooled = pools_some && dice.random_ratio(1, 3);
            let zone = if is_pooled { &mut request.pooled } else { &mut request.mana };
            *zone = zone.plus(Mana::of(kind, 1));
        }
        let in_hand = dice.random_range(2..=7u32);
        request.hand = (0..in_hand).filter_map(|_| costs.choose(dice).copied()).collect();
        request.deck = (0..DRAW_PILE).filter_map(|_| costs.choose(dice).copied()).collect();
        Some(request)
    }
}

/// Requests for finding an autotapper's mistakes. Among the usual ones are the sorts that are easy
/// to forget: with no hand, with no deck, with X, and with nothing but pooled mana.
pub(crate) fn every_sort() -> impl Iterator<Item = Request> {
    let with_x = |cost: Cost| cost.plus(&"X".parse().unwrap_or_default());
    Dealer::new(1, &usual_costs()).zip(0..).map(move |(usual, number)| match number % 6 {
        0 => usual.with_hand([]),
        1 => usual.with_deck([]),
        2 => Request { cost: with_x(usual.cost), ..usual },
        3 => Request { mana: Mana::default(), pooled: usual.available(), ..usual },
        _ => usual,
    })
}

/// Costs to deal when there is no file of them: every common shape, in every pair of colours.
pub(crate) fn usual_costs() -> Vec<Cost> {
    const SHAPES: [&str; 14] =
        ["0", "1", "2", "a", "1a", "1a", "2a", "3a", "aa", "1aa", "2aa", "ab", "1ab", "1{a/b}"];
    let mut costs = Vec::new();
    for (a, b) in Kind::COLORS.into_iter().flat_map(|a| Kind::COLORS.map(|b| (a, b))) {
        let in_colors = |shape: &str| shape.replace('a', a.as_str()).replace('b', b.as_str());
        if a != b {
            costs.extend(SHAPES.into_iter().filter_map(|s| in_colors(s).parse::<Cost>().ok()));
        }
    }
    costs
}
