//! Every legal payment of a request.

use super::outlook::Judge;
use super::{Kind, Mana, Outlook, Request, TooLarge};
use crate::limits;

/// A legal payment, and how well it serves the hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    /// What pays the symbols. An X that was not chosen takes more.
    pub(crate) spent: Mana,
    /// What remains in both zones.
    pub(crate) left: Mana,
    pub(crate) outlook: Outlook,
}

impl Request {
    /// The payments that meet the cost exactly and use as much pooled mana as any does. Those
    /// that spend more of an earlier kind come first, and no two leave the same mana.
    pub(crate) fn candidates(&self) -> Result<Vec<Candidate>, TooLarge> {
        let available = self.available();
        let mut judge = Judge::new(&self.hand, available)?;
        let open_to_x = self.open_to_x();
        let taken_by_x = |spent: Mana| open_to_x.without(spent);
        let left = |spent: Mana| available.without(spent).without(taken_by_x(spent));

        let mut legal = self.exact_payments()?;
        // Where X takes only some kinds, the other symbols leave those to it if they can.
        let pooled_used =
            |&spent: &Mana| (spent.least(self.pooled).size(), taken_by_x(spent).size());
        let most_pooled = legal.iter().map(pooled_used).max();
        legal.retain(|spent| Some(pooled_used(spent)) == most_pooled);
        legal.sort_by_cached_key(|&spent| left(spent).counts());
        legal.dedup_by_key(|spent| left(*spent));

        let judged = |spent| {
            let left = left(spent);
            Ok(Candidate { spent, left, outlook: judge.outlook(left)? })
        };
        legal.into_iter().map(judged).collect()
    }

    fn exact_payments(&self) -> Result<Vec<Mana>, TooLarge> {
        let demand = self.demand();
        let mut ways = Vec::new();
        if demand.is_met_by(self.available()) {
            draw(self.available(), &Kind::ALL, demand.size(), Mana::default(), &mut ways)?;
        }
        ways.retain(|&spent| demand.is_met_by(spent));
        Ok(ways)
    }
}

/// Lists every way to add `count` mana of these `kinds` from `pool` to what is `drawn`.
fn draw(
    pool: Mana,
    kinds: &[Kind],
    count: u64,
    drawn: Mana,
    ways: &mut Vec<Mana>,
) -> Result<(), TooLarge> {
    let Some((&kind, later_kinds)) = kinds.split_first() else {
        ways.push(drawn);
        return if ways.len() > limits::WAYS_TO_PAY { Err(TooLarge::Ways) } else { Ok(()) };
    };
    let later = pool.with(kind, 0);
    let at_most = u32::try_from(count).unwrap_or(u32::MAX).min(pool.get(kind));
    let at_least = u32::try_from(count.saturating_sub(later.size())).unwrap_or(u32::MAX);
    (at_least..=at_most).try_for_each(|amount| {
        draw(later, later_kinds, count - u64::from(amount), drawn.with(kind, amount), ways)
    })
}
