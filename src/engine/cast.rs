//! A bot casts a spell.

use super::{Engine, Flow, Funds, Move};
use crate::mana::Cost;
use crate::model::{Happening, Moment, ObjectId, Reason, Work, Zone, bounded};
use crate::protocol::Event;

#[derive(Clone, Debug, Default)]
pub(crate) struct Casting {
    pub x: u32,
    pub funds: Funds,
    pub reason: Reason,
}

impl Engine {
    pub(super) fn cost_with_tax(&self, card: ObjectId) -> Cost {
        let object = &self.state[card];
        let cost = object.printed.cost;
        cost.with_any(cost.any().saturating_add(object.tax()))
    }

    /// What a card costs its owner now, with tax and reductions.
    pub fn price(&mut self, card: ObjectId, x: u32) -> Flow<Cost> {
        self.price_of(card, self.cost_with_tax(card).with_x(x))
    }

    /// What is left of a cost for casting a card once other cards have raised or lowered it.
    pub fn price_of(&mut self, card: ObjectId, cost: Cost) -> Flow<Cost> {
        let mut happening =
            Happening { amount: bounded(cost.any()), ..self.about_spell(Moment::Price, card) };
        self.replaced(&mut happening)?;
        Ok(cost.with_any(happening.amount.unsigned_abs()))
    }

    /// Whether no card forbids casting it.
    pub fn may_cast(&mut self, card: ObjectId) -> Flow<bool> {
        Ok(!self.replaced(&mut self.about_spell(Moment::MayCast, card))?)
    }

    fn about_spell(&self, moment: Moment, card: ObjectId) -> Happening {
        let object = &self.state[card];
        Happening {
            player: Some(object.owner),
            from: Some(object.zone),
            ..Happening::to_object(moment, card)
        }
    }

    pub fn cast(&mut self, card: ObjectId, Casting { x, funds, reason }: Casting) -> Flow {
        let (seat, from) = (self.state[card].owner, self.state[card].zone);
        if matches!(from, Zone::Battlefield | Zone::Stack | Zone::Gone) || !self.may_cast(card)? {
            return self.refuse_for(card, "can't be cast");
        }
        let price = self.price(card, x)?;
        let happening = self.about_spell(Moment::Cast, card);
        let shown_x = (self.state[card].printed.cost.x_count() > 0).then_some(x);
        self.log(Event::Cast { card: self.mention(card), x: shown_x, reason });
        self.pay(seat, &price, funds, Some(card))?;
        self.transfer(card, &Move::to(Zone::Stack));
        self.forget_past(card);
        let object = &mut self.state[card];
        object.status.x = x;
        object.command_casts = object.command_casts.saturating_add((from == Zone::Command).into());

        let mut item = self.stack_item(card, seat, Work::Spell);
        let resolution = self.script(card).and_then(|script| script.spell);
        let lands = resolution
            .map_or(Ok(true), |resolution| self.aim(&mut item, resolution, &happening))?;
        self.state.stack.push(item);
        self.announce(&Happening { amount: self.state[card].mana_value_as_cast(), ..happening })?;
        if std::mem::take(&mut self.state[card].awaited) || !lands {
            self.counter_spell(card)?;
        }
        Ok(())
    }

    pub fn counter_spell(&mut self, card: ObjectId) -> Flow {
        if self.state[card].zone != Zone::Stack {
            return Ok(());
        }
        self.log(Event::Countered { card: self.mention(card), ability: None });
        self.move_all(&[card], &Move::to(Zone::Graveyard).because("counter"))
    }
}
