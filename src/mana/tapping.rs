//! The ways to tap sources for a cost, among which an autotapper chooses.

use std::cmp::Reverse;

use super::search::Search;
use super::supply::Needs;
use super::{Candidate, Cost, Mana, Outlook, Purse, Toll};

/// One way to pay, or a part of one.
#[derive(Clone, Debug)]
pub(crate) struct Tapping {
    /// The places of each source that is used, and of its output, in the order of use.
    pub uses: Vec<(usize, usize)>,
    /// What is in the pool afterwards.
    pub floating: Mana,
    /// How many of each source are left.
    pub(super) unused: Vec<u32>,
    pub(super) toll: Toll,
}

impl Purse {
    /// The payments that are worth choosing among, each with how an autotapper sees it. They all
    /// have the lightest toll. None taps a creature, or leaves mana floating, unless more of
    /// `hand` can then be cast. Those that keep the most flexible sources come first.
    pub fn tappings(&self, cost: &Cost, hand: &[Cost]) -> Vec<(Tapping, Candidate)> {
        let least = Needs::of(cost).iter().map(Needs::size).min().unwrap_or(0);
        let spare = self.total().saturating_sub(least);
        let is_in_reach = |card: &&Cost| Needs::of(card).iter().any(|needs| needs.size() <= spare);
        let mut hand: Vec<_> = hand.iter().filter(is_in_reach).copied().collect();
        let mut ways = Search::new(self, cost, &hand).map(|it| it.payments()).unwrap_or_default();
        let lightest = ways.iter().map(|way| way.toll).min();
        ways.retain(|way| Some(way.toll) == lightest);
        if ways.len() < 2 {
            hand.clear();
        }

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
