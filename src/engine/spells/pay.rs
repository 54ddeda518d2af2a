//! Paying mana, from a pool and from the sources that can add to it.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::sources::{ManaSource, Sources, mana_spent};
use crate::engine::{Engine, Flow, refuse};
use crate::mana::{Cost, Mana, Purse, Request};
use crate::model::{Keyword, ObjectId, SeatId, bounded};
use crate::protocol::Event;

/// The life that pays for a Phyrexian symbol (CR 107.4f).
const PHYREXIAN_LIFE: u32 = 2;

/// What a payment may draw on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Funds {
    /// The pool and every source of mana.
    #[default]
    All,
    Treasures,
    /// Nothing: it is free.
    Free,
}

/// A payment's circumstances.
#[derive(Clone, Debug, Default)]
pub(in crate::engine) struct Means {
    pub funds: Funds,
    /// The cards that are paid for. Some sources pay only for some spells.
    pub spells: Vec<ObjectId>,
    /// The card whose ability is paid for.
    pub ability_of: Option<ObjectId>,
    /// Another part of the cost taps or exiles these, so they make no mana.
    pub busy: Vec<ObjectId>,
    /// Another part of the cost sacrifices these. They may still be tapped.
    pub doomed: Vec<ObjectId>,
    /// What another part of the cost takes.
    pub life: i32,
}

impl Means {
    pub fn of(funds: Funds, spells: &[ObjectId]) -> Self {
        Self { funds, spells: spells.to_vec(), ..Self::default() }
    }
}

/// How things might stand, for a bot that is making plans.
#[derive(Default)]
pub(crate) struct Supposition {
    /// These are on the battlefield, untapped.
    pub with: Vec<ObjectId>,
    /// These make no mana.
    pub without: Vec<ObjectId>,
    /// The pool holds this much more.
    pub mana: Mana,
}

impl Engine {
    fn pool_for(&self, seat: SeatId, funds: Funds) -> Mana {
        if funds == Funds::All { self.state[seat].mana } else { Mana::default() }
    }

    /// The most mana that a seat can make now, its pool included.
    pub fn funds(&mut self, seat: SeatId) -> Flow<u32> {
        let pool = self.state[seat].mana;
        let sources = self.own_sources(seat)?;
        Ok(if sources.is_empty() {
            pool.total()
        } else {
            Sources::of(sources.to_vec()).purse(pool).total()
        })
    }

    /// The most mana that a bot could spend on some of these cards, if things stood otherwise.
    pub fn could_spend(
        &mut self,
        seat: SeatId,
        cards: &[ObjectId],
        supposed: &Supposition,
    ) -> Flow<u64> {
        let mut sources = self.own_sources(seat)?.to_vec();
        sources.retain(|it| {
            !supposed.without.contains(&it.object) && !supposed.with.contains(&it.object)
        });
        for &card in &supposed.with {
            sources.extend(self.mana_source(seat, card)?);
        }
        let pool = self.state[seat].mana.plus(self.as_made_by(seat, supposed.mana));
        let costs = cards.iter().map(|&card| self.price(card, 1)).collect::<Flow<Vec<_>>>()?;
        Ok(Sources::of(sources).purse(pool).outlook(&costs).set_value)
    }

    /// The mana to pay, and the life that pays for such Phyrexian symbols as mana cannot.
    fn terms(&self, seat: SeatId, purse: &Purse, cost: &Cost, life: i32) -> Option<(Cost, i32)> {
        let shares = (0..).map_while(|count| {
            Some((cost.without_phyrexian(count)?, bounded(count * PHYREXIAN_LIFE)))
        });
        let mut bearable =
            shares.take_while(|&(_, more)| more == 0 || more + life <= self.life_to_spend(seat));
        bearable.find(|(mana, _)| purse.can_pay(mana))
    }

    /// People pay with lands that the game does not see, so they always can.
    pub fn can_pay(&mut self, seat: SeatId, cost: &Cost, funds: Funds) -> Flow<bool> {
        self.can_pay_by(seat, cost, &Means::of(funds, &[]))
    }

    pub(in crate::engine) fn can_pay_by(
        &mut self,
        seat: SeatId,
        cost: &Cost,
        means: &Means,
    ) -> Flow<bool> {
        let pool = self.pool_for(seat, means.funds);
        if means.funds == Funds::Free || !self.state[seat].bot || pool.can_pay(cost) {
            return Ok(true);
        }
        let purse = self.sources_for(seat, means)?.purse(pool);
        Ok(self.terms(seat, &purse, cost, means.life).is_some())
    }

    pub fn pay(&mut self, seat: SeatId, cost: &Cost, funds: Funds) -> Flow {
        self.pay_by(seat, cost, &Means::of(funds, &[]))
    }

    pub(in crate::engine) fn pay_by(&mut self, seat: SeatId, cost: &Cost, means: &Means) -> Flow {
        if means.funds == Funds::Free || cost.mana_value() == 0 {
            return Ok(());
        }
        if !self.state[seat].bot {
            self.drain(seat, cost.mana_value());
            return Ok(());
        }
        let pool = self.pool_for(seat, means.funds);
        let sources = self.sources_for(seat, means)?;
        let purse = sources.purse(pool);
        let Some((cost, life)) = self.terms(seat, &purse, cost, means.life) else {
            return refuse(format!("{} can't pay {cost}.", self.state[seat].name));
        };
        let mut request =
            Request::new(pool, cost).with_hand(self.costs_in_hand(seat, &means.spells));
        if pool.can_pay(&cost) && (sources.is_empty() || self.state[seat].keeps_mana) {
            if !request.leaves_no_choice() {
                request.deck = self.costs_in_library(seat, &means.spells);
            }
            let payment = self.scripts.choose_payment(&self.state[seat].rules, &request)?;
            self.state[seat].mana = self.state[seat].mana.without(payment.paid);
            self.note_spent(means, payment.paid);
            self.touch();
            let (mana, rules) = (payment.paid, payment.rules);
            self.log(Event::Paid { seat, cost, mana, treasures: 0, rules, sources: Vec::new() });
        } else {
            self.pay_by_tapping(seat, request, &sources, means)?;
        }
        self.change_life(seat, -life)
    }

    fn note_spent(&mut self, means: &Means, mana: Mana) {
        if let [spell] = means.spells[..] {
            let spent = &mut self.state[spell].status.spent;
            *spent = spent.plus(mana);
        }
    }

    /// What the autotapper should save mana for.
    fn costs_in_hand(&self, seat: SeatId, paid_for: &[ObjectId]) -> Vec<Cost> {
        let player = &self.state[seat];
        let cards = player.hand.iter().chain(&player.command).copied();
        let spells = cards.filter(|card| !paid_for.contains(card) && !self.state[*card].is_land());
        spells.map(|card| self.cost_with_tax(card, None)).collect()
    }

    /// The spells that could be drawn next. The autotapper is not shown their order.
    fn costs_in_library(&self, seat: SeatId, paid_for: &[ObjectId]) -> Vec<Cost> {
        let cards = self.state[seat].library.iter().filter(|card| !paid_for.contains(card));
        let spells = cards.map(|&card| &self.state[card]).filter(|card| !card.is_land());
        spells.map(|card| card.printed.cost).collect()
    }

    /// `request` holds the pool alone.
    fn pay_by_tapping(
        &mut self,
        seat: SeatId,
        request: Request,
        sources: &Sources,
        means: &Means,
    ) -> Flow {
        let (pool, cost) = (request.mana, request.cost);
        let purse = sources.purse(pool);
        let weighed = &request.hand[..request.hand.len().min(crate::limits::WEIGHED_IN_GAME)];
        let (mut tappings, candidates): (Vec<_>, Vec<_>) =
            purse.tappings(&cost, weighed).into_iter().unzip();
        if tappings.is_empty() {
            return refuse(format!("{} finds no way to pay {cost}.", self.state[seat].name));
        }
        let mut request = Request { mana: purse.as_mana(), ..request };
        if candidates.len() > 1 {
            request.deck = self.costs_in_library(seat, &means.spells);
        }
        let (best, rules) =
            self.scripts.choose_tapping(&self.state[seat].rules, &request, &candidates)?;
        let tapping = tappings.swap_remove(best);
        let used = sources.used_by(&tapping);

        // What was made for some spells alone must not be left for others.
        let restricted = used.iter().filter(|(source, way)| source.ways[*way].is_restricted());
        let restricted = restricted
            .fold(Mana::default(), |all, (source, way)| all.plus(source.ways[*way].output.mana));
        let floating = tapping.floating.without(restricted);
        self.state[seat].mana = self.state[seat].mana.without(pool).plus(floating);
        self.touch();
        let is_treasure = |source: &ManaSource| self.state[source.object].has(Keyword::Spendable);
        let treasures = used.iter().filter(|(source, _)| is_treasure(source)).count() as u32;
        let others = used.iter().filter(|(source, _)| !is_treasure(source));
        let sources = others.map(|(source, _)| self.mention(source.object)).collect();
        self.log(Event::Paid {
            seat,
            cost,
            mana: pool.without(floating),
            treasures,
            rules,
            sources,
        });
        self.note_spent(means, mana_spent(pool, &used, tapping.floating));
        self.use_sources(seat, &used, means.spells.first().copied())
    }
}
