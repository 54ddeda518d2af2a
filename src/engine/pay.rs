//! Mana pools, and paying from them.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Engine, Flow, refuse};
use crate::mana::{Cost, Kind, Mana};
use crate::model::{Happening, Moment, ObjectId, SeatId, bounded};
use crate::protocol::Event;

/// What a payment may draw on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Funds {
    /// The pool, then as few Treasures as will do.
    #[default]
    All,
    Treasures,
    /// Nothing: it is free.
    Free,
}

impl Engine {
    pub fn add_mana(&mut self, seat: SeatId, mana: Mana) -> Flow {
        let mut happening = Happening::to_player(Moment::GainsMana, seat, bounded(mana.total()));
        happening.cause = (mana.get(Kind::Wild) < mana.total()).then(|| "colored".into());
        if mana.is_empty() || !self.state[seat].is_in() || self.replaced(&mut happening)? {
            return Ok(());
        }
        let now = self.state[seat].mana.plus(mana);
        self.state[seat].mana = now;
        self.touch();
        self.log(Event::Mana { seat, change: bounded(mana.total()), now });
        self.announce(&happening)
    }

    /// Corrects a pool. Coloured mana is gained as any is, so that the rules on colour apply to it.
    pub(super) fn set_mana(&mut self, seat: SeatId, mana: Mana) -> Flow {
        let wild = Mana::of(Kind::Wild, mana.get(Kind::Wild));
        self.state[seat].mana = wild;
        self.touch();
        self.add_mana(seat, mana.minus(wild).unwrap_or_default())
    }

    /// A seat loses up to `amount` unspent mana.
    pub fn lose_mana(&mut self, seat: SeatId, amount: u32) -> Flow {
        let mut happening = Happening::to_player(
            Moment::LosesMana,
            seat,
            bounded(amount.min(self.state[seat].mana.total())),
        );
        if happening.amount == 0 || self.replaced(&mut happening)? {
            return Ok(());
        }
        happening.amount = bounded(self.drain(seat, happening.amount.unsigned_abs()));
        self.log(Event::Mana { seat, change: -happening.amount, now: self.state[seat].mana });
        self.announce(&happening)
    }

    /// Takes up to `amount` mana of any kinds, and returns how much that was.
    pub(super) fn drain(&mut self, seat: SeatId, amount: u32) -> u32 {
        let mut owed = amount;
        let keep = |(kind, held): (Kind, u32)| {
            let taken = held.min(owed);
            owed -= taken;
            (kind, held - taken)
        };
        self.state[seat].mana = self.state[seat].mana.amounts().map(keep).collect();
        self.touch();
        amount - owed
    }

    /// The pool that a payment starts from, and the fewest Treasures that make up the cost, if any do.
    fn funding(&self, seat: SeatId, cost: &Cost, funds: Funds) -> Option<(Mana, u32)> {
        let pool = if funds == Funds::All { self.state[seat].mana } else { Mana::default() };
        if pool.can_pay(cost) {
            return Some((pool, 0));
        }
        let treasures = self.state.treasures(seat).count() as u32;
        (1..=treasures)
            .find(|&count| pool.plus(Mana::of(Kind::Wild, count)).can_pay(cost))
            .map(|count| (pool, count))
    }

    /// People pay with lands that the game does not see, so they always can.
    pub fn can_pay(&self, seat: SeatId, cost: &Cost, funds: Funds) -> bool {
        funds == Funds::Free || !self.state[seat].bot || self.funding(seat, cost, funds).is_some()
    }

    /// Pays a cost. `spell` is the card being paid for, which the autotapper must not save mana for.
    pub fn pay(
        &mut self,
        seat: SeatId,
        cost: &Cost,
        funds: Funds,
        spell: Option<ObjectId>,
    ) -> Flow {
        if funds == Funds::Free || cost.mana_value() == 0 {
            return Ok(());
        }
        if !self.state[seat].bot {
            self.drain(seat, cost.mana_value());
            return Ok(());
        }
        self.refresh()?;
        let Some((pool, treasures)) = self.funding(seat, cost, funds) else {
            return refuse(format!("{} can't pay {cost}.", self.state[seat].name));
        };
        let player = &self.state[seat];
        let others = player.hand.iter().chain(&player.command).filter(|&&card| Some(card) != spell);
        let hand: Vec<_> = others.map(|&card| self.cost_with_tax(card)).collect();
        let made = Mana::of(Kind::Wild, treasures);
        let payment = self.scripts.choose_payment(&player.rules, pool.plus(made), cost, &hand)?;
        self.state[seat].mana =
            self.state[seat].mana.plus(made).minus(payment.paid).unwrap_or_default();
        self.touch();
        let mana = payment.paid.minus(made).unwrap_or(payment.paid);
        self.log(Event::Paid {
            seat,
            cost: *cost,
            mana,
            treasures,
            rules: payment.rules,
            sources: Vec::new(),
        });
        if treasures > 0 {
            self.sacrifice(
                &self.state.treasures(seat).take(treasures as usize).collect::<Vec<_>>(),
            )?;
        }
        Ok(())
    }
}
