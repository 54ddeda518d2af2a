//! A bot casts a spell.

use std::rc::Rc;

use super::costs::{Bill, Total, has_x};
use super::pay::Means;
use super::targets::Aim;
use crate::engine::{
    Arg, CostPart, Engine, Flow, Funds, Move, Policy, Resolution, Way, is_allowed,
};
use crate::mana::Cost;
use crate::model::{
    Happening, Keyword, Moment, ObjectId, Reason, SeatId, StackItem, Work, Zone, bounded,
};
use crate::names::fold;
use crate::protocol::{Choices, Event};

#[derive(Clone, Debug, Default)]
pub(crate) struct Casting {
    pub choices: Choices,
    pub funds: Funds,
    pub reason: Reason,
}

impl Engine {
    pub(in crate::engine) fn has_sorcery_timing(&self, seat: SeatId) -> bool {
        self.state.active == seat && self.state.step.is_main() && self.state.stack.is_empty()
    }

    pub(super) fn cost_with_tax(&self, card: ObjectId, way: Option<&Way>) -> Cost {
        let object = &self.state[card];
        let cost = way.map_or(object.printed.cost, |way| {
            way.cost.unwrap_or(object.printed.cost).plus(&way.extra)
        });
        cost.with_any(cost.any().saturating_add(object.tax()))
    }

    /// What a card costs its owner now, with tax and reductions.
    pub fn price(&mut self, card: ObjectId, x: u32) -> Flow<Cost> {
        self.price_by(card, None, x)
    }

    pub fn price_by(&mut self, card: ObjectId, way: Option<&Way>, x: u32) -> Flow<Cost> {
        self.price_of(card, self.cost_with_tax(card, way).with_x(x))
    }

    /// What is left of a cost for casting a card once other cards have raised or lowered it.
    pub fn price_of(&mut self, card: ObjectId, cost: Cost) -> Flow<Cost> {
        let mut happening =
            Happening { amount: bounded(cost.any()), ..self.about_spell(Moment::Price, card) };
        self.replaced(&mut happening)?;
        Ok(cost.with_any(happening.amount.unsigned_abs()))
    }

    /// Whether it is a spell, and no card forbids casting it.
    pub fn may_cast(&mut self, card: ObjectId) -> Flow<bool> {
        let object = &self.state[card];
        Ok(!object.is_land()
            && !object.printed.costless
            && !self.replaced(&mut self.about_spell(Moment::MayCast, card))?)
    }

    fn about_spell(&self, moment: Moment, card: ObjectId) -> Happening {
        let object = &self.state[card];
        Happening {
            player: Some(object.owner),
            from: Some(object.zone),
            ..Happening::to_object(moment, card)
        }
    }

    /// Whether its owner may cast it from where it is, by its mana cost.
    pub fn is_at_hand(&self, card: ObjectId) -> bool {
        matches!(self.state[card].zone, Zone::Hand | Zone::Command)
            || self.state[card].status.permit.is_some()
    }

    /// Whether any card in the game can be cast from a graveyard or from exile.
    pub fn has_distant_ways(&self) -> bool {
        self.board.has_distant_ways
    }

    /// Whether more than a player's mana may pay for it.
    pub fn has_help_with(&self, card: ObjectId) -> bool {
        let object = &self.state[card];
        [Keyword::Convoke, Keyword::Improvise, Keyword::Delve].into_iter().any(|it| object.has(it))
            || object.printed.cost.without_phyrexian(1).is_some()
    }

    /// The other ways in which a card may be cast now, whether or not they can be paid for.
    pub fn open_ways(&mut self, card: ObjectId) -> Flow<Vec<Rc<Way>>> {
        let (zone, owner) = (self.state[card].zone, self.state[card].owner);
        let mut open = Vec::new();
        for way in self.script(card).iter().flat_map(|script| &script.ways) {
            let is_there = way.from.map_or(self.is_at_hand(card), |from| from == zone);
            let args = [Arg::Object(card), Arg::Seat(owner)];
            if is_there
                && way
                    .allowed
                    .map_or(Ok(true), |it| Flow::Ok(self.call(it, Some(card), &args)?.is_true()))?
            {
                open.push(way.clone());
            }
        }
        Ok(open)
    }

    pub fn way_named(&mut self, card: ObjectId, name: Option<&str>) -> Flow<Option<Rc<Way>>> {
        let Some(name) = name else { return Ok(None) };
        match self.open_ways(card)?.into_iter().find(|way| fold(&way.name) == fold(name)) {
            None => self.refuse_for(card, &format!("can't be cast with {name} now")),
            way => Ok(way),
        }
    }

    /// Fills in the way of casting that the table left out: a cheaper one with no name, or the only one.
    pub(in crate::engine) fn with_way_chosen(
        &mut self,
        card: ObjectId,
        mut choices: Choices,
    ) -> Flow<Choices> {
        let (usual, is_at_hand) = (self.price(card, 0)?.mana_value(), self.is_at_hand(card));
        for way in self.open_ways(card)? {
            let is_cheaper =
                way.is_nameless && self.price_by(card, Some(&way), 0)?.mana_value() < usual;
            if choices.way.is_none()
                && (is_cheaper || !is_at_hand)
                && self.can_cast(card, Some(&way), 0, Funds::All)?
            {
                choices.way = Some(way.name.to_string());
            }
        }
        if choices.way.is_none() && !is_at_hand {
            return self.refuse_for(card, "can't be cast from where it is");
        }
        Ok(choices)
    }

    fn check_cast(
        &mut self,
        card: ObjectId,
        way: Option<&Way>,
        x: u32,
        funds: Funds,
    ) -> Flow<Bill> {
        let item = StackItem { x, ..StackItem::new(card, self.state[card].owner, Work::Spell) };
        let (mana, parts) = (self.price_by(card, way, x)?, self.costs_of_casting(card, way));
        self.check_total(&item, &Total { mana, parts: &parts, means: Means::of(funds, &[card]) })
    }

    fn costs_of_casting(&self, card: ObjectId, way: Option<&Way>) -> Vec<CostPart> {
        let script = self.script(card);
        let own = script.iter().flat_map(|script| &script.costs);
        own.chain(way.iter().flat_map(|way| &way.costs)).cloned().collect()
    }

    /// Whether all its costs can be paid. Timing and targets are not considered.
    pub fn can_cast(
        &mut self,
        card: ObjectId,
        way: Option<&Way>,
        x: u32,
        funds: Funds,
    ) -> Flow<bool> {
        is_allowed(self.check_cast(card, way, x, funds))
    }

    /// Whether the mana for all these cards together can be paid, and each one's other costs.
    pub fn can_cast_all(
        &mut self,
        seat: SeatId,
        cards: &[(ObjectId, Option<Rc<Way>>)],
        x: u32,
        funds: Funds,
    ) -> Flow<bool> {
        if let [(card, way)] = cards
            && self.state[*card].owner == seat
        {
            return self.can_cast(*card, way.as_deref(), x, funds);
        }
        let mut total = Cost::default();
        for (card, way) in cards {
            total = total.plus(&self.price_by(*card, way.as_deref(), x)?);
        }
        let spells: Vec<_> = cards.iter().map(|(card, _)| *card).collect();
        self.can_pay_by(seat, &total, &Means::of(funds, &spells))
    }

    /// The greatest X that can be paid for a spell, or `None` if it has no X.
    pub fn greatest_x_for(
        &mut self,
        card: ObjectId,
        way: Option<&Way>,
        funds: Funds,
    ) -> Flow<Option<u32>> {
        if !has_x(&self.cost_with_tax(card, way), &self.costs_of_casting(card, way)) {
            return Ok(None);
        }
        self.greatest_x(|engine, x| engine.check_cast(card, way, x, funds)).map(Some)
    }

    /// Has a script choose X, up to `most`.
    pub(super) fn choose_x(
        &mut self,
        seat: SeatId,
        source: ObjectId,
        resolution: Option<&Resolution>,
        most: u32,
    ) -> Flow<u32> {
        let ability = resolution.map_or(Arg::Nothing, |it| Arg::Ability(it.run));
        let args = [Arg::Seat(seat), Arg::Object(source), ability, Arg::Number(bounded(most))];
        let chosen = self.decide_for(Policy::X, seat, Some(source), &args)?.into_number();
        Ok(chosen.map_or(most, |x| x.max(0).unsigned_abs().min(most)))
    }

    /// What a card does as a spell, cast in that way.
    pub(super) fn spell_resolution(&self, card: ObjectId, way: Option<&Way>) -> Option<Resolution> {
        way.and_then(|way| way.resolution.clone()).or_else(|| self.script(card)?.spell.clone())
    }

    pub fn cast(&mut self, card: ObjectId, Casting { choices, funds, reason }: Casting) -> Flow {
        let (seat, from) = (self.state[card].owner, self.state[card].zone);
        if matches!(from, Zone::Battlefield | Zone::Stack | Zone::Gone) || !self.may_cast(card)? {
            return self.refuse_for(card, "can't be cast");
        }
        let way = self.way_named(card, choices.way.as_deref())?;
        let way = way.as_deref();
        let (resolution, parts) =
            (self.spell_resolution(card, way), self.costs_of_casting(card, way));
        let takes_x = has_x(&self.cost_with_tax(card, way), &parts);
        let x = match choices.x {
            None if takes_x => {
                let most = self.greatest_x_for(card, way, funds)?.unwrap_or(0);
                self.choose_x(seat, card, resolution.as_ref(), most)?
            }
            Some(_) if !takes_x && self.under_orders => return self.refuse_for(card, "has no X"),
            x => x.unwrap_or(0),
        };
        let happening = self.about_spell(Moment::Cast, card);
        self.log(Event::Cast { card: self.mention(card), x: takes_x.then_some(x), reason });
        let mut item = StackItem {
            x,
            modes: choices.modes,
            picks: choices.picks,
            ..StackItem::new(card, seat, Work::Spell)
        };
        let total = Total {
            mana: self.price_by(card, way, x)?,
            parts: &parts,
            means: Means::of(funds, &[card]),
        };
        let bill = self.begin_paying(&mut item, &total)?;
        self.transfer(card, &Move::to(Zone::Stack));
        self.forget_past(card);
        let object = &mut self.state[card];
        (object.status.x, object.status.way) = (x, way.map(|way| way.name.clone()));
        object.command_casts = object.command_casts.saturating_add((from == Zone::Command).into());

        item.stamp = self.state.next_stamp();
        let aim = match &resolution {
            Some(resolution) => self.aim(&mut item, resolution, &happening, &choices.targets)?,
            None if choices.targets.is_empty() && item.modes.is_empty() => Aim::True,
            None => return self.refuse_for(card, "has no modes and no targets as a spell"),
        };
        if aim == Aim::Lacking && self.under_orders && self.state.boards_known {
            return self.refuse_for(card, "lacks a legal target");
        }
        self.state.stack.push(item.clone());
        self.pay_bill(&item, &parts, &bill)?;
        self.announce_cast(seat, card, Some(from))?;
        if std::mem::take(&mut self.state[card].awaited) || aim == Aim::Warded {
            self.counter_spell(card)?;
        }
        Ok(())
    }

    pub(in crate::engine) fn announce_cast(
        &mut self,
        seat: SeatId,
        card: ObjectId,
        from: Option<Zone>,
    ) -> Flow {
        self.state[seat].this_turn.spells_cast += 1;
        self.touch();
        let amount = self.state[card].mana_value_as_cast();
        self.announce(&Happening {
            player: Some(seat),
            from,
            amount,
            ..Happening::to_object(Moment::Cast, card)
        })
    }

    /// The way in which a spell was cast.
    pub(super) fn way_of(&self, card: ObjectId) -> Option<Rc<Way>> {
        let name = self.state[card].status.way.as_ref()?;
        self.script(card)?.ways.iter().find(|way| way.name == *name).cloned()
    }

    /// Where a spell goes that does not become a permanent.
    pub(super) fn resting_place(&self, card: ObjectId) -> Zone {
        self.way_of(card).and_then(|way| way.then).unwrap_or(Zone::Graveyard)
    }

    pub fn counter_spell(&mut self, card: ObjectId) -> Flow {
        if self.state[card].zone != Zone::Stack {
            return Ok(());
        }
        if self.state[card].has(Keyword::CantBeCountered) {
            self.note(format!("{} can't be countered.", self.state.label(card)));
            return Ok(());
        }
        self.log(Event::Countered { card: self.mention(card), ability: None });
        self.move_all(&[card], &Move::to(self.resting_place(card)).because("counter"))
    }
}
