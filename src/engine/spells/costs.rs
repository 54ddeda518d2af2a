//! Costs other than mana: whether they can be paid, with which cards, and paying them.

use super::pay::Means;
use crate::engine::{
    Arg, CardCost, CostPart, Engine, Flow, Move, Pick, Purpose, Quantity, is_allowed, refuse,
};
use crate::mana::Cost;
use crate::model::{Happening, Keyword, Moment, ObjectId, StackItem, Types, Zone, bounded};
use crate::protocol::Event;

/// For each part of a cost, how much it takes, and which cards.
#[derive(Clone, Debug, Default)]
pub(super) struct Bill(Vec<(i32, Vec<ObjectId>)>);

impl Bill {
    pub fn cards(&self) -> impl Iterator<Item = ObjectId> {
        self.0.iter().flat_map(|(_, cards)| cards).copied()
    }

    /// Keeps what it takes from being spent on the mana too.
    pub fn reserving(&self, parts: &[CostPart], mut means: Means) -> Means {
        for (part, (amount, cards)) in parts.iter().zip(&self.0) {
            match part {
                CostPart::Life(_) => means.life += amount,
                CostPart::Cards(cost)
                    if matches!(cost.purpose, Purpose::Sacrifice | Purpose::Bounce) =>
                {
                    means.doomed.extend(cards)
                }
                _ => means.busy.extend(cards),
            }
        }
        means
    }
}

/// All that a spell or an ability costs.
pub(super) struct Total<'a> {
    pub mana: Cost,
    pub parts: &'a [CostPart],
    pub means: Means,
}

impl Engine {
    /// A way to pay the parts, which spares the sources of mana if it can. Refuses if there is none.
    pub(super) fn bill(&mut self, item: &StackItem, parts: &[CostPart]) -> Flow<Bill> {
        self.bill_besides(item, parts, &[])
    }

    fn bill_besides(
        &mut self,
        item: &StackItem,
        parts: &[CostPart],
        busy: &[ObjectId],
    ) -> Flow<Bill> {
        let (seat, source) = (item.controller, item.source);
        let mut bill = Bill::default();
        for part in parts {
            let used =
                Happening { player: Some(seat), ..Happening::to_object(Moment::Activates, source) };
            let args = [Arg::Object(source), Arg::Use(&used, item)];
            let amount = self.quantity(part.quantity(), item.x, source, &args)?.unwrap_or(0).max(0);
            let (player, mut cards) = (&self.state[seat], Vec::new());
            let lacks = match part {
                CostPart::Life(_) => (amount > 0
                    && amount > if player.bot { self.life_to_spend(seat) } else { player.life })
                .then_some("the life"),
                CostPart::Counters { kind, removed, .. } => (*removed
                    && self.state[source].counters(kind) < amount)
                    .then_some("the counters"),
                CostPart::Spend(kind, _) => {
                    (player.counters(kind) < amount).then_some("the counters")
                }
                CostPart::Mill(_) => {
                    (player.bot && player.library.len() < amount as usize).then_some("the cards")
                }
                CostPart::Cards(cost) if self.is_paid_on_paper(item, cost) => None,
                CostPart::Cards(cost) => {
                    let mut options = self.options_for(item, cost, &bill, busy);
                    if options.len() > 1 {
                        let sources = self.own_sources(seat)?;
                        options.sort_by_key(|&id| sources.iter().any(|source| source.object == id));
                    }
                    let enough = self.enough_of(cost, amount, options);
                    let lacks = enough.is_none().then_some("the cards");
                    cards = enough.unwrap_or_default();
                    lacks
                }
            };
            if let Some(what) = lacks {
                return refuse(format!(
                    "{} lacks {what} to pay for {}.",
                    self.state[seat].name,
                    self.state.label(source)
                ));
            }
            bill.0.push((amount, cards));
        }
        Ok(bill)
    }

    /// People pay with cards that the game does not hold, and so does a bot that has no lands.
    fn is_paid_on_paper(&self, item: &StackItem, cost: &CardCost) -> bool {
        let player = &self.state[item.controller];
        let takes_a_land =
            cost.zone == Zone::Battlefield && cost.filter.types.contains(Types::LAND);
        !cost.filter.this && (!player.bot || (player.paying.landless && takes_a_land))
    }

    fn options_for(
        &self,
        item: &StackItem,
        cost: &CardCost,
        so_far: &Bill,
        busy: &[ObjectId],
    ) -> Vec<ObjectId> {
        let (state, source) = (&self.state, item.source);
        let may_go = |id: ObjectId| {
            cost.purpose != Purpose::Sacrifice || !state[id].has(Keyword::CantBeSacrificed)
        };
        if cost.filter.this {
            return Vec::from_iter(
                Some(source).filter(|&it| state[it].zone == cost.zone && may_go(it)),
            );
        }
        let cards = match cost.zone {
            Zone::Battlefield => &state.battlefield[..],
            zone => state[item.controller].cards(zone),
        };
        let fits = |&id: &ObjectId| {
            state[id].controller() == item.controller
                && state[id].original.is_none()
                && may_go(id)
                && (id != source || cost.zone == Zone::Battlefield)
                && (cost.purpose != Purpose::Tap || (self.is_untapped(id) && !busy.contains(&id)))
                && cost.filter.matches(state, id, Some(source))
                && so_far.cards().all(|taken| taken != id)
        };
        cards.iter().copied().filter(fits).collect()
    }

    /// The first of these cards that come to `amount`, if they do.
    fn enough_of(
        &self,
        cost: &CardCost,
        amount: i32,
        mut cards: Vec<ObjectId>,
    ) -> Option<Vec<ObjectId>> {
        let worth = |id: ObjectId| if cost.by_power { self.state[id].now.power.max(0) } else { 1 };
        cards.retain(|&id| worth(id) > 0);
        let mut owed = i64::from(amount);
        cards.retain(|&id| {
            let is_needed = owed > 0;
            owed -= i64::from(worth(id));
            is_needed
        });
        (owed <= 0).then_some(cards)
    }

    /// Refuses unless all of it can be paid.
    pub(super) fn check_total(&mut self, item: &StackItem, total: &Total) -> Flow<Bill> {
        let bill = self.bill_besides(item, total.parts, &total.means.busy)?;
        if self.covers_mana(item, total, &bill)? {
            Ok(bill)
        } else {
            refuse(format!(
                "{} can't pay {}.",
                self.state[item.controller].name,
                total.mana.with_x(item.x)
            ))
        }
    }

    fn covers_mana(&mut self, item: &StackItem, total: &Total, bill: &Bill) -> Flow<bool> {
        let means = bill.reserving(total.parts, total.means.clone());
        self.can_pay_by(item.controller, &total.mana.with_x(item.x), &means)
    }

    /// The greatest X for which `check` passes. It passes for all lesser ones too.
    pub(super) fn greatest_x(
        &mut self,
        mut check: impl FnMut(&mut Self, u32) -> Flow<Bill>,
    ) -> Flow<u32> {
        let (mut low, mut high) = (0, 1);
        while high < crate::limits::NUMBER.unsigned_abs() && is_allowed(check(self, high))? {
            (low, high) = (high, high * 2);
        }
        while low + 1 < high {
            let middle = low.midpoint(high);
            *(if is_allowed(check(self, middle))? { &mut low } else { &mut high }) = middle;
        }
        Ok(low)
    }

    /// Has the payer pick the cards, and pays the mana. The rest waits for [`Self::pay_bill`], so
    /// that targets are chosen among what is still there.
    pub(super) fn begin_paying(&mut self, item: &mut StackItem, total: &Total) -> Flow<Bill> {
        let workable = self.check_total(item, total)?;
        let mut bill = Bill::default();
        for (part, (amount, cards)) in total.parts.iter().zip(&workable.0) {
            let cards = match part {
                CostPart::Cards(cost) if !cost.filter.this && !cards.is_empty() => {
                    self.pick_for(item, total, cost, *amount, &bill)?
                }
                _ => cards.clone(),
            };
            bill.0.push((*amount, cards));
        }
        let is_short = bill
            .0
            .iter()
            .zip(&workable.0)
            .any(|(picked, needed)| picked.1.is_empty() != needed.1.is_empty());
        if is_short || (bill.0 != workable.0 && !self.covers_mana(item, total, &bill)?) {
            bill = workable;
        }
        item.paid = bill.cards().collect();
        let means = bill.reserving(total.parts, total.means.clone());
        self.pay_by(item.controller, &total.mana.with_x(item.x), &means)?;
        Ok(bill)
    }

    fn pick_for(
        &mut self,
        item: &mut StackItem,
        total: &Total,
        cost: &CardCost,
        amount: i32,
        so_far: &Bill,
    ) -> Flow<Vec<ObjectId>> {
        let options = self.options_for(item, cost, so_far, &total.means.busy);
        if let Some(&named) =
            item.picks.first().filter(|&&it| !options.contains(&self.state.root(it)))
        {
            return self.refuse_for(named, "cannot pay that cost");
        }
        let count = if cost.by_power { options.len() } else { amount as usize };
        let pick = Pick::exactly(count, cost.purpose);
        let outer = self.dispatch.source.replace(item.source);
        let picked = self.pick_after(&mut item.picks, item.controller, &pick, &options);
        self.dispatch.source = outer;
        Ok(self.enough_of(cost, amount, picked?).unwrap_or_default())
    }

    pub(super) fn pay_bill(&mut self, item: &StackItem, parts: &[CostPart], bill: &Bill) -> Flow {
        for (part, (amount, cards)) in parts.iter().zip(&bill.0) {
            match part {
                CostPart::Life(_) => self.change_life(item.controller, -amount)?,
                CostPart::Spend(kind, _) => {
                    self.add_player_counters(item.controller, kind, -amount)
                }
                CostPart::Mill(_) => self.mill(item.controller, amount.unsigned_abs())?,
                // A cost is no effect, so nothing doubles these counters.
                CostPart::Counters { kind, removed, .. } => {
                    let change = if *removed { -amount } else { *amount };
                    let now = bounded(
                        i64::from(self.state[item.source].counters(kind)) + i64::from(change),
                    );
                    let linked: Vec<_> = self.state.linked(item.source).collect();
                    linked
                        .into_iter()
                        .chain([item.source])
                        .for_each(|id| self.set_counters(id, kind, now));
                    self.log(Event::Counters {
                        card: self.mention(item.source),
                        kind: kind.clone(),
                        now,
                    });
                }
                CostPart::Cards(cost) => match cost.purpose {
                    Purpose::Sacrifice => self.sacrifice(cards)?,
                    Purpose::Tap => self.set_tapped(cards, true)?,
                    Purpose::Discard => {
                        self.move_all(cards, &Move::to(Zone::Graveyard).because("discard"))?
                    }
                    Purpose::Bounce => self.move_all(cards, &Move::to(Zone::Hand))?,
                    _ => self.move_all(cards, &Move::to(Zone::Exile))?,
                },
            }
        }
        Ok(())
    }
}

/// Whether an X must be chosen for these costs.
pub(super) fn has_x(mana: &Cost, parts: &[CostPart]) -> bool {
    mana.x_count() > 0 || parts.iter().any(|part| matches!(part.quantity(), Quantity::X))
}
