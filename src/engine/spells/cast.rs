//! A bot casts a spell.

use std::rc::Rc;

use super::costs::{Bill, Total, has_x};
use super::pay::Means;
use super::targets::Aim;
use super::ways::side_of;
use crate::engine::{
    Arg, CostPart, Engine, Filter, Flow, Funds, Move, Policy, Reply, Resolution, Way, is_allowed,
};
use crate::mana::Cost;
use crate::model::{
    Happening, Keyword, Keywords, Moment, Object, ObjectId, Reason, SeatId, Side, StackItem, Types,
    Work, Zone, bounded,
};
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

    pub fn cost_with_tax(&self, card: ObjectId, way: Option<&Way>) -> Cost {
        let object = &self.state[card];
        let face = side_of(way).of(&object.printed).unwrap_or(&object.printed);
        let permitted = self.permit_for(card, way).and_then(|permit| permit.cost);
        let mut cost = way.and_then(|way| way.cost).or(permitted).unwrap_or(face.cost);
        if let Some(way) = way.filter(|way| !way.repeats) {
            cost = cost.plus(&way.extra);
        }
        cost.with_any(cost.any().saturating_add(object.tax()))
    }

    /// What a card costs its owner now, with tax and reductions.
    pub fn price(&mut self, card: ObjectId, x: u32) -> Flow<Cost> {
        self.price_by(card, None, x)
    }

    pub fn price_by(&mut self, card: ObjectId, way: Option<&Way>, x: u32) -> Flow<Cost> {
        let mut cost = self.cost_with_tax(card, way).with_x(x);
        if let Some(way) = way.filter(|way| way.repeats) {
            cost = cost.plus(&way.extra.times(x));
        }
        self.showing(card, side_of(way), |engine| engine.price_of(card, cost))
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
        self.may_cast_by(card, None)
    }

    pub fn may_cast_by(&mut self, card: ObjectId, way: Option<&Way>) -> Flow<bool> {
        if !self.has_price(card, way) {
            return Ok(false);
        }
        self.showing(card, side_of(way), |engine| {
            let cause = way.map(|way| way.name.clone());
            let mut happening = Happening { cause, ..engine.about_spell(Moment::MayCast, card) };
            Ok(!engine.state[card].is_land() && !engine.replaced(&mut happening)?)
        })
    }

    fn about_spell(&self, moment: Moment, card: ObjectId) -> Happening {
        let object = &self.state[card];
        Happening {
            player: Some(object.owner),
            from: Some(object.zone),
            ..Happening::to_object(moment, card)
        }
    }

    /// Whether more than a player's mana may pay for it.
    pub fn has_help_with(&mut self, card: ObjectId) -> Flow<bool> {
        Ok(!self.helping_keywords(card)?.is_empty()
            || self.state[card].printed.cost.without_phyrexian(1).is_some())
    }

    pub(super) fn helping_keywords(&mut self, card: ObjectId) -> Flow<Keywords> {
        let mut keywords = Keywords::default();
        for keyword in [Keyword::Convoke, Keyword::Improvise, Keyword::Delve] {
            if self.spell_has(card, keyword)? {
                keywords.insert(keyword);
            }
        }
        Ok(keywords)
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
        let total = Total { mana, parts: &parts, means: Means::of(funds, &[card]) };
        self.showing(card, side_of(way), |engine| engine.check_total(&item, &total))
    }

    pub(super) fn takes_x(&mut self, card: ObjectId, way: Option<&Way>) -> bool {
        way.is_some_and(|way| way.repeats)
            || has_x(&self.cost_with_tax(card, way), &self.costs_of_casting(card, way))
    }

    pub(super) fn costs_of_casting(&mut self, card: ObjectId, way: Option<&Way>) -> Vec<CostPart> {
        let script = self.showing(card, side_of(way), |engine| engine.whole_script(card));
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
        if !self.takes_x(card, way) {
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
        let of_way = way.and_then(|way| way.resolution.clone());
        let resolution = of_way.or_else(|| self.whole_script(card)?.spell.clone());
        // A plain function may take it that a bot has cast the card.
        resolution.filter(|it| it.is_composed || self.state[self.state[card].owner].bot)
    }

    pub fn cast(&mut self, card: ObjectId, Casting { choices, funds, reason }: Casting) -> Flow {
        let (seat, from) = (self.state[card].owner, self.state[card].zone);
        if matches!(from, Zone::Battlefield | Zone::Stack | Zone::Gone) {
            return self.refuse_for(card, "can't be cast");
        }
        let way = self.way_named(card, choices.way.as_deref())?;
        let way = way.as_deref();
        if !self.may_cast_by(card, way)? {
            return self.refuse_for(card, "can't be cast");
        }
        let permit = self.permit_for(card, way).cloned().unwrap_or_default();
        self.suppose(card, side_of(way));
        let (resolution, parts) =
            (self.spell_resolution(card, way), self.costs_of_casting(card, way));
        let takes_x = self.takes_x(card, way);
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
        if self.narrating && self.state[card].tax() > 0 {
            self.note(format!("It costs {{{}}} more in commander tax.", self.state[card].tax()));
        }
        let mut item = StackItem {
            x,
            dictated: choices.for_later(),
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
        let spent = std::mem::take(&mut self.state[card].status.spent);
        self.use_up(way);
        self.transfer(card, &Move::to(Zone::Stack));
        self.forget_past(card);
        self.state.departed.retain(|&it| it != card);
        let object = &mut self.state[card];
        object.show(side_of(way));
        if way.is_some_and(|way| way.as_aura) {
            object.now.types.remove(Types::CREATURE);
            object.now.subtypes = Some(["Aura".to_owned()].into());
        }
        let status = &mut object.status;
        (status.x, status.cast_from, status.spent) = (x, Some(from), spent);
        status.way = way.map(|way| way.name.clone()).or(permit.way);
        status.afterwards = way.and_then(|way| way.then).or(permit.afterwards);
        object.command_casts = object.command_casts.saturating_add((from == Zone::Command).into());

        let size = self.size(card)?;
        (self.state[card].now.power, self.state[card].now.toughness) = size;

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
        let paid = item.paid.iter().map(|&id| (id, self.state[id].stamp)).collect();
        self.state[card].status.paid = paid;
        if let Some(surcharge) = resolution.and_then(|it| it.surcharge)
            && let Reply::Word(cost) =
                self.call(surcharge, Some(card), &[Arg::Object(card), Arg::Use(&happening, &item)])?
        {
            self.pay_by(seat, &cost.parse().unwrap_or_default(), &Means::of(funds, &[card]))?;
        }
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
        let face = self.state[card].face().clone();
        self.state[seat].spells.push(face);
        self.touch();
        let amount = self.state[card].mana_value_as_cast();
        self.announce(&Happening {
            player: Some(seat),
            from,
            amount,
            ..Happening::to_object(Moment::Cast, card)
        })
    }

    /// How many of the spells that a seat has cast in this turn fit.
    pub fn count_cast(&mut self, seat: SeatId, filter: &Filter, source: Option<ObjectId>) -> usize {
        let place = ObjectId(self.state.objects.len() as u32);
        let spells = self.state[seat].spells.clone();
        let fitting = spells.into_iter().filter(|face| {
            let mut spell = Object::new(face.clone(), seat);
            if face.name.is_empty() && self.state[seat].bot {
                spell.status.side = Side::Down { warded: false, manifested: false };
            }
            self.state.objects.push(spell);
            let fits = filter.matches(&self.state, place, source);
            self.state.objects.pop();
            fits
        });
        fitting.count()
    }

    /// The way in which a spell was cast.
    pub(super) fn way_of(&self, card: ObjectId) -> Option<Rc<Way>> {
        let name = self.state[card].status.way.as_ref()?;
        self.whole_script(card)?
            .ways
            .iter()
            .find(|way| way.name == *name && way.affects.is_none())
            .cloned()
    }

    /// Where a spell goes that does not become a permanent.
    pub(super) fn resting_place(&self, card: ObjectId) -> Zone {
        self.state[card].status.afterwards.unwrap_or(Zone::Graveyard)
    }

    pub fn counter_spell(&mut self, card: ObjectId) -> Flow {
        if self.state[card].zone != Zone::Stack {
            return Ok(());
        }
        if self.spell_has(card, Keyword::CantBeCountered)? {
            self.note(format!("{} can't be countered.", self.state.label(card)));
            return Ok(());
        }
        self.log(Event::Countered { card: self.mention(card), ability: None });
        self.move_all(&[card], &Move::to(self.resting_place(card)).because("counter"))
    }
}
