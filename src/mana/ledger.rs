//! A payment under way. It follows the order of payment, and offers only mana that leaves the
//! rest of the cost payable, so whoever chooses cannot overpay, underpay or get stuck.

use std::convert::Infallible;

use super::demand::Demand;
use super::{Kind, Mana, Payment, Reason, Request, Step, Symbol};

/// One mana to choose, for a hybrid or for generic mana.
pub(crate) struct Offer {
    pub(crate) symbol: Symbol,
    /// Whether the pooled zone is the one being spent.
    pub(crate) pooled: bool,
    /// What that zone holds now.
    pub(crate) zone: Mana,
    /// What the other zone holds now.
    pub(crate) other_zone: Mana,
    /// The kinds that may be chosen, in order; never empty.
    pub(crate) choices: Vec<Kind>,
}

/// An index into [`Offer::choices`], and why.
pub(crate) type Pick = (usize, Reason);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Zone {
    Pooled,
    Unpooled,
}

/// What is still owed, what is still held, and what was spent so far.
pub(crate) struct Ledger {
    owed: Demand,
    zones: [Mana; 2],
    open_to_x: Mana,
    kicked: bool,
    steps: Vec<Step>,
}

impl Ledger {
    /// `None` if the cost cannot be paid.
    pub(crate) fn open(request: &Request) -> Option<Self> {
        let owed = request.demand();
        owed.is_met_by(request.available()).then(|| Self {
            owed,
            zones: [request.pooled, request.mana],
            open_to_x: request.open_to_x(),
            kicked: request.kicked_cost().is_some(),
            steps: Vec::new(),
        })
    }

    /// How many mana are still to be chosen one by one.
    pub(crate) fn choices_to_make(&self) -> u64 {
        self.owed.size() - self.owed.pips.size()
    }

    /// Pays in the order of payment, asking `choose` about each hybrid and each generic mana.
    pub(crate) fn pay_by<E>(
        mut self,
        mut choose: impl FnMut(&Offer) -> Result<Pick, E>,
    ) -> Result<Payment, E> {
        self.settle(&mut choose)?;
        Ok(self.close())
    }

    /// Pays any cost at once, with no script.
    pub(crate) fn pay_in_bulk(mut self, reason: &Reason) -> Payment {
        let any = std::mem::take(&mut self.owed.any);
        self.settle_unasked(reason);
        self.spend_evenly(any, reason);
        self.close()
    }

    /// Pays with `spent`, which one of [`Request::candidates`] gave, for `reason`.
    pub(crate) fn pay_with(mut self, spent: Mana, reason: &Reason) -> Payment {
        let held = self.zones;
        let pooled = spent.least(held[Zone::Pooled as usize]);
        let chosen = [pooled, spent.without(pooled)];
        self.zones = chosen;
        self.settle_unasked(reason);
        for step in self.steps.iter_mut().filter(|step| step.kind == Kind::Wild) {
            step.reason = reason.clone();
        }
        self.zones = std::array::from_fn(|zone| held[zone].without(chosen[zone]));
        self.close()
    }

    /// `amount` of the generic mana that a cost takes, as [`Self::pay_in_bulk`] would spend it.
    pub(crate) fn bulk_steps(mut self, amount: u32) -> Vec<Step> {
        self.owed.any = 0;
        self.settle_unasked(&Reason::BULK);
        self.steps.clear();
        self.spend_evenly(amount, &Reason::BULK);
        self.steps
    }

    fn settle<E>(&mut self, choose: &mut impl FnMut(&Offer) -> Result<Pick, E>) -> Result<(), E> {
        for (kind, missing) in self.owed.pips.without(self.held()).amounts() {
            let pooled = missing.min(self.zone(Zone::Pooled).get(Kind::Wild));
            for (zone, amount) in [(Zone::Pooled, pooled), (Zone::Unpooled, missing - pooled)] {
                self.spend(zone, Kind::Wild, amount, Symbol::Pip(kind), Reason::MISSING);
            }
        }
        self.pay_pips(Zone::Pooled);
        self.pay_pips_with_pooled_wild();
        self.pay_choices(Zone::Pooled, choose)?;
        self.pay_pips(Zone::Unpooled);
        self.pay_choices(Zone::Unpooled, choose)
    }

    fn settle_unasked(&mut self, reason: &Reason) {
        let Ok(()) = self.settle(&mut |_| Ok::<_, Infallible>((0, reason.clone())));
    }

    /// This needs no guard: whatever else might have paid the pip can take that mana's place.
    fn pay_pips(&mut self, zone: Zone) {
        for (kind, amount) in self.owed.pips.least(self.zone(zone)).amounts() {
            self.spend(zone, kind, amount, Symbol::Pip(kind), Reason::PIP);
        }
    }

    fn pay_pips_with_pooled_wild(&mut self) {
        let mut scarcest_first = Kind::PIPS;
        scarcest_first.sort_by_key(|&kind| self.zone(Zone::Unpooled).get(kind));
        for kind in scarcest_first {
            let pip = Symbol::Pip(kind);
            let most = self.owed.count(pip).min(self.zone(Zone::Pooled).get(Kind::Wild));
            let amount = greatest(most, |amount| self.stays_payable(Kind::Wild, amount, pip));
            self.spend(Zone::Pooled, Kind::Wild, amount, pip, Reason::POOLED);
        }
    }

    fn pay_choices<E>(
        &mut self,
        zone: Zone,
        choose: &mut impl FnMut(&Offer) -> Result<Pick, E>,
    ) -> Result<(), E> {
        let hybrids: Vec<_> = self.owed.hybrids.iter().map(|hybrid| hybrid.symbol()).collect();
        for symbol in hybrids.into_iter().chain([Symbol::Any]) {
            while let Some(offer) = self.offer(zone, symbol) {
                let (choice, reason) = choose(&offer)?;
                self.spend(zone, offer.choices[choice], 1, symbol, reason);
            }
        }
        Ok(())
    }

    fn offer(&self, zone: Zone, symbol: Symbol) -> Option<Offer> {
        if self.owed.count(symbol) == 0 {
            return None;
        }
        let kinds = self.zone(zone).amounts().map(|(kind, _)| kind);
        let choices: Vec<_> = kinds
            .filter(|&kind| symbol.accepts(kind) && self.stays_payable(kind, 1, symbol))
            .collect();
        (!choices.is_empty()).then(|| Offer {
            symbol,
            pooled: zone == Zone::Pooled,
            zone: self.zone(zone),
            other_zone: self.zones[1 - zone as usize],
            choices,
        })
    }

    /// The guard: whether the rest could still be paid after this.
    fn stays_payable(&self, kind: Kind, amount: u32, symbol: Symbol) -> bool {
        let mut rest = self.owed.clone();
        rest.strike(symbol, amount);
        rest.is_met_by(self.held().without(Mana::of(kind, amount)))
    }

    /// Pays generic mana: pooled first, and in each zone wild mana last.
    fn spend_evenly(&mut self, mut amount: u32, reason: &Reason) {
        for zone in [Zone::Pooled, Zone::Unpooled] {
            let held = self.zone(zone);
            for part in [held.with(Kind::Wild, 0), Mana::of(Kind::Wild, held.get(Kind::Wild))] {
                for (kind, taken) in skim(part, amount).amounts() {
                    self.spend(zone, kind, taken, Symbol::Any, reason.clone());
                    amount -= taken;
                }
            }
        }
    }

    fn spend(&mut self, zone: Zone, kind: Kind, amount: u32, symbol: Symbol, reason: Reason) {
        if amount == 0 {
            return;
        }
        self.zones[zone as usize] = self.zone(zone).without(Mana::of(kind, amount));
        self.owed.strike(symbol, amount);
        let pooled = zone == Zone::Pooled;
        match self.steps.last_mut() {
            Some(last)
                if (last.kind, last.pooled, last.symbol, &last.reason)
                    == (kind, pooled, symbol, &reason) =>
            {
                last.amount += amount;
            }
            _ => self.steps.push(Step { kind, amount, pooled, symbol, reason }),
        }
    }

    fn close(mut self) -> Payment {
        for (kind, amount) in self.zone(Zone::Pooled).least(self.open_to_x).amounts() {
            self.spend(Zone::Pooled, kind, amount, Symbol::X, Reason::X);
        }
        let paid = self.steps.iter().map(|step| (step.kind, step.amount)).collect();
        Payment { paid, left: self.held(), steps: self.steps, kicked: self.kicked }
    }

    fn zone(&self, zone: Zone) -> Mana {
        self.zones[zone as usize]
    }

    fn held(&self) -> Mana {
        self.zone(Zone::Pooled).plus(self.zone(Zone::Unpooled))
    }
}

/// Up to `amount` of `mana`, taken from the top so that what remains is as even as can be.
fn skim(mana: Mana, amount: u32) -> Mana {
    let above = |level: u32| -> Mana {
        mana.amounts().map(|(kind, held)| (kind, held.saturating_sub(level))).collect()
    };
    let level = greatest(mana.total(), |level| above(level).total() >= amount);
    let whole_layers = above(level.saturating_add(1));
    let last_layer = above(level).without(whole_layers);
    let rest = amount.saturating_sub(whole_layers.total()) as usize;
    whole_layers.plus(last_layer.amounts().take(rest).collect())
}

/// The greatest number up to `most` that `holds`, or 0. It must hold for all below one that does.
fn greatest(most: u32, holds: impl Fn(u32) -> bool) -> u32 {
    let (mut low, mut high) = (0, most);
    while low < high {
        let middle = high - (high - low) / 2;
        (low, high) = if holds(middle) { (middle, high) } else { (low, middle - 1) };
    }
    low
}
