//! The cards that could be drawn next, and the chance that some mana casts the one that is.

use rustc_hash::FxHashMap;

use super::{Cost, Mana};

/// Each cost in a deck, with its number of copies. It keeps nothing of the deck's order.
pub(crate) struct Draws {
    /// The cheapest first.
    copies: Vec<(Cost, usize)>,
    cards: usize,
}

impl Draws {
    pub(crate) fn of(deck: &[Cost]) -> Self {
        let mut tally = FxHashMap::<Cost, usize>::default();
        for &cost in deck {
            *tally.entry(cost).or_default() += 1;
        }
        let mut copies = Vec::from_iter(tally);
        copies.sort_by_cached_key(|(cost, _)| (cost.mana_value(), cost.to_string()));
        Self { copies, cards: deck.len() }
    }

    /// The cost of each card, the cheapest first.
    pub(crate) fn costs(&self) -> impl Iterator<Item = &Cost> {
        self.copies.iter().flat_map(|(cost, copies)| std::iter::repeat_n(cost, *copies))
    }

    /// How many costs [`Self::chance`] tries.
    pub(crate) fn different_costs(&self) -> usize {
        self.copies.len()
    }

    /// The share of the cards that `mana` can each cast alone; 0 if there are none.
    pub(crate) fn chance(&self, mana: Mana) -> f64 {
        let castable = self.copies.iter().filter(|(cost, _)| mana.can_pay(cost));
        castable.map(|(_, copies)| copies).sum::<usize>() as f64 / self.cards.max(1) as f64
    }
}
