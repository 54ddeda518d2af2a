//! Activated abilities: who may use them, paying for them, and countering them.

use std::rc::Rc;

use super::costs::{Bill, Total, has_x};
use super::pay::Means;
use super::targets::Aim;
use crate::engine::card_scripts::Usable;
use crate::engine::{
    Activated, Activator, Arg, Engine, Flow, Funds, Policy, Scripts, Timing, is_allowed,
    past_limit, refuse,
};
use crate::limits;
use crate::mana::Cost;
use crate::model::{
    Happening, Keyword, Moment, ObjectId, SeatId, StackItem, State, Step, Work, Zone, bounded,
};
use crate::protocol::{Answer, Asked, Choices, Event, Fault, Offer};

#[derive(Clone, Debug)]
pub(crate) struct Activation {
    pub seat: SeatId,
    pub object: ObjectId,
    /// Its place among the card's activated abilities.
    pub ability: usize,
    pub times: u32,
    pub funds: Funds,
    /// It need not be tapped, even if its cost says so.
    pub untapped: bool,
    pub choices: Choices,
}

/// Every activated ability on the battlefield, with the people who may activate it now.
pub(crate) fn offers(scripts: &Rc<dyn Scripts>, state: &State) -> Result<Vec<Offer>, Fault> {
    Engine::inspect(scripts, state, Engine::offers)
}

/// The people who may counter the top of the stack.
pub(crate) fn may_counter(scripts: &Rc<dyn Scripts>, state: &State) -> Result<Vec<SeatId>, Fault> {
    Engine::inspect(scripts, state, |engine| {
        let people: Vec<_> = engine.state.people().collect();
        Ok(people.into_iter().filter(|&seat| engine.check_counter(seat).is_ok()).collect())
    })
}

impl Engine {
    pub(in crate::engine) fn offers(&mut self) -> Flow<Vec<Offer>> {
        self.refresh()?;
        let people: Vec<_> = self.state.people().collect();
        let mut offers = Vec::new();
        for object in self.state.battlefield.clone() {
            let abilities = if self.state[object].in_play() {
                self.activated_abilities(object)
            } else {
                Vec::new()
            };
            for (place, (ability, _)) in abilities.iter().enumerate() {
                let seats = people
                    .iter()
                    .copied()
                    .filter(|&seat| self.check_offer(seat, object, ability).is_ok());
                let (id, cost, text) =
                    (ability.id.clone(), ability.cost_in_words(), ability.text.clone());
                offers.push(Offer {
                    object,
                    ability: place,
                    id,
                    cost,
                    text,
                    seats: seats.collect(),
                });
            }
        }
        Ok(offers)
    }

    fn check_offer(&mut self, seat: SeatId, id: ObjectId, ability: &Activated) -> Flow<Bill> {
        self.check_use(seat, id, ability, ability.taps)?;
        self.bill(&StackItem::new(id, seat, Work::Spell), &ability.costs)
    }

    pub(in crate::engine) fn activated(&self, object: ObjectId, place: usize) -> Flow<Usable> {
        let abilities = self.activated_abilities(object);
        match (abilities.get(place), abilities.len()) {
            (Some(ability), _) => Ok(ability.clone()),
            (None, 0) => self.refuse_for(object, "has no activated ability"),
            (None, 1) => self.refuse_for(object, "has only one activated ability"),
            (None, count) => {
                self.refuse_for(object, &format!("has only {count} activated abilities"))
            }
        }
    }

    /// The conditions that hold for activating an ability and for countering it alike.
    fn check_entitled(&mut self, seat: SeatId, id: ObjectId, ability: &Activated) -> Flow {
        let (state, object) = (&self.state, &self.state[id]);
        let (entitled, who) = match ability.by {
            Activator::Anyone => (state[seat].is_in(), "a player who is in the game"),
            Activator::Controller => (seat == object.controller(), "its controller"),
            Activator::Opponents => (seat != object.controller(), "its controller's opponents"),
            Activator::AttackedPlayer => {
                (object.status.attacking == Some(seat), "the player it is attacking")
            }
            Activator::HostController => {
                let host = object.status.attached_to.map(|host| state[host].controller());
                (host == Some(seat), "the controller of what it is attached to")
            }
        };
        let only = |when: &str| {
            refuse(format!("That ability of {} may be used only {when}.", state.label(id)))
        };
        match ability.timing {
            _ if !entitled => return only(&format!("by {who}")),
            Timing::Sorcery if state.active != seat || !state.step.is_main() => {
                return only("in one's own main phase");
            }
            Timing::During(step) if state.step != step => {
                return only(&format!("in the {} step", step.words()));
            }
            // People declare their blocks ahead of the step, and that ends this one (CR 509.1).
            Timing::During(Step::DeclareAttackers)
                if state.attackers.iter().any(|&id| state[id].status.blocked) =>
            {
                return only("before blocks are declared");
            }
            _ if ability.own_turn && state.active != seat => return only("on one's own turn"),
            _ => {}
        }
        self.check_conditions(seat, id, ability)
    }

    /// The conditions that the ability states for itself.
    pub(super) fn check_conditions(
        &mut self,
        seat: SeatId,
        id: ObjectId,
        ability: &Activated,
    ) -> Flow {
        let used = &self.state[self.state.root(id)].status.used;
        if ability.once.as_ref().is_some_and(|name| used.get(name) == Some(&self.state.turn)) {
            return self.refuse_for(id, "has done that once this turn");
        }
        if let Some(allowed) = ability.allowed
            && !self.call(allowed, Some(id), &[Arg::Object(id), Arg::Seat(seat)])?.is_true()
        {
            return refuse(format!(
                "{} may not use that ability of {} now.",
                self.state[seat].name,
                self.state.label(id)
            ));
        }
        Ok(())
    }

    fn check_use(&mut self, seat: SeatId, id: ObjectId, ability: &Activated, taps: bool) -> Flow {
        let object = &self.state[id];
        // One may repeat an ability at sorcery speed without resolving it in between.
        let repeats =
            |item: &StackItem| item.source == id && item.controller == seat && item.is_activation();
        if object.zone != ability.zone {
            let place = if ability.zone == Zone::Battlefield { "on" } else { "in" };
            self.refuse_for(id, &format!("is not {place} the {}", <&str>::from(ability.zone)))
        } else if object.has(Keyword::CantActivate) {
            self.refuse_for(id, "can't have its abilities activated")
        } else if taps && (!self.is_untapped(id) || self.state.is_summoning_sick(id)) {
            self.refuse_for(id, "can't be tapped for that")
        } else if ability.timing == Timing::Sorcery && !self.state.stack.iter().all(repeats) {
            refuse("That ability needs an empty stack. Resolve it first.")
        } else {
            self.check_entitled(seat, id, ability)
        }
    }

    /// Taps it if it must, and notes the use of an ability that works once a turn.
    pub(super) fn tap_and_mark(&mut self, id: ObjectId, ability: &Activated, taps: bool) -> Flow {
        if let Some(name) = &ability.once {
            let (root, turn) = (self.state.root(id), self.state.turn);
            self.state[root].status.used.insert(name.clone(), turn);
        }
        self.touch();
        if taps { self.turn_sideways(&[id], true).map(drop) } else { Ok(()) }
    }

    fn pay_by_script(&mut self, seat: SeatId, id: ObjectId, ability: &Activated) -> Flow {
        ability.pay.map_or(Ok(()), |pay| {
            self.call(pay, Some(id), &[Arg::Object(id), Arg::Seat(seat)]).map(drop)
        })
    }

    /// Of linked objects, the one that uses an ability. An ability that is the whole creature's
    /// works once, from the original. For any other, a person means the one that faces them.
    fn user_of(&self, seat: SeatId, object: ObjectId, ability: &Activated) -> ObjectId {
        if ability.resolution.is_composed && ability.by == Activator::Controller {
            let takes_the_creature = ability.taps || !ability.costs.is_empty();
            return if takes_the_creature { self.state.root(object) } else { object };
        }
        let bodies = self.bodies(&[object]);
        *bodies
            .iter()
            .find(|&&id| self.state[id].rival == Some(seat))
            .or(bodies.first())
            .unwrap_or(&object)
    }

    fn check_activation(
        &mut self,
        seat: SeatId,
        id: ObjectId,
        ability: &Activated,
        x: u32,
    ) -> Flow<Bill> {
        self.check_use(seat, id, ability, ability.taps)?;
        let item = StackItem { x, ..StackItem::new(id, seat, Work::Spell) };
        let cost = self.ability_price(seat, id, ability, x)?;
        self.check_total(&item, &total(id, ability, cost, Funds::All))
    }

    /// The mana that an ability costs once cards have raised or lowered it.
    fn ability_price(
        &mut self,
        seat: SeatId,
        id: ObjectId,
        ability: &Activated,
        x: u32,
    ) -> Flow<Cost> {
        let cost = ability.cost.with_x(x);
        if ability.mana_ability || ability.is_special {
            return Ok(cost);
        }
        let mut happening = Happening {
            player: Some(seat),
            amount: bounded(cost.any()),
            cause: Some(ability.id.clone()),
            ..Happening::to_object(Moment::AbilityPrice, id)
        };
        self.replaced(&mut happening)?;
        Ok(cost.with_any(happening.amount.unsigned_abs()))
    }

    /// The greatest X with which a seat can activate an ability now, which is 0 if it has no X, or
    /// `None` if it cannot at all. Targets are not considered.
    pub fn can_activate(
        &mut self,
        seat: SeatId,
        object: ObjectId,
        place: usize,
    ) -> Flow<Option<u32>> {
        let (ability, _) = self.activated(object, place)?;
        let id = self.user_of(seat, object, &ability);
        if !is_allowed(self.check_activation(seat, id, &ability, 0))? {
            return Ok(None);
        }
        if !has_x(&ability.cost, &ability.costs) {
            return Ok(Some(0));
        }
        self.greatest_x(|engine, x| engine.check_activation(seat, id, &ability, x)).map(Some)
    }

    pub fn activate(&mut self, activation: Activation) -> Flow {
        let Activation { seat, object, ability: place, times, funds, untapped, mut choices } =
            activation;
        if !(1..=limits::ACTIVATIONS).contains(&times) {
            return past_limit(format!(
                "Activate an ability from 1 to {} times at once.",
                limits::ACTIVATIONS
            ));
        }
        self.refresh()?;
        let is_its_own = self.state[object].controller() == seat;
        let is_face_down = self.state[self.state.root(object)].status.side.is_down();
        // To the table, turning it up is the last of its abilities.
        if is_face_down && is_its_own && place == self.activated_abilities(object).len() {
            return self.pay_to_turn_up(object, choices.picks);
        }
        let (ability, card) = self.activated(object, place)?;
        let id = self.user_of(seat, object, &ability);
        let taps = ability.taps && !untapped;
        let x = match choices.x {
            None if has_x(&ability.cost, &ability.costs) => {
                let most = self.can_activate(seat, object, place)?.unwrap_or(0);
                self.choose_x(seat, id, Some(&ability.resolution), most)?
            }
            x => x.unwrap_or(0),
        };
        let happening = Happening {
            player: Some(seat),
            cause: Some(ability.id.clone()),
            ..Happening::to_object(Moment::Activates, id)
        };
        self.log(Event::Activated {
            seat,
            card: self.mention(id),
            ability: ability.id.clone(),
            times,
        });
        // One payment serves them all, or an early one might take a colour that a later one needs.
        // A mana ability is paid for each time, as it may fund the next.
        let together = if ability.mana_ability { 1 } else { times };
        let mana = self.ability_price(seat, id, &ability, x)?.times(together);
        for done in 0..times {
            self.check_use(seat, id, &ability, taps)?;
            let work = Work::Activation { card: card.clone(), ability: ability.id.clone() };
            let (modes, picks) = (choices.modes.clone(), std::mem::take(&mut choices.picks));
            let dictated = choices.for_later();
            let mut item =
                StackItem { x, modes, picks, dictated, ..self.stack_item(id, seat, work) };
            let mana = if done % together == 0 { mana } else { Cost::default() };
            // A card that need not tap for its ability is left untapped, if other mana will do.
            let mut total = total(id, &ability, mana, funds);
            let sparing = Means { busy: vec![id], ..total.means.clone() };
            if ability.costs.is_empty() && self.can_pay_by(seat, &mana, &sparing)? {
                total.means = sparing;
            }
            let bill = self.begin_paying(&mut item, &total)?;
            let aim = self.aim(&mut item, &ability.resolution, &happening, &choices.targets)?;
            choices.targets = item.targets().collect();
            // A person may aim at something that the game does not know of.
            if aim == Aim::Lacking
                && self.state.boards_known
                && (self.under_orders || !ability.resolution.is_composed)
            {
                return self.refuse_for(id, "has no legal target for that ability");
            }
            self.tap_and_mark(id, &ability, taps)?;
            self.pay_bill(&item, &ability.costs, &bill)?;
            self.pay_by_script(seat, id, &ability)?;
            if ability.is_special {
                self.run(&mut item, &ability.resolution, None)?;
                continue;
            }
            if ability.mana_ability {
                self.add_yield(seat, id, &ability)?;
                item.paid.retain(|_| ability.adds.is_none());
                self.run(&mut item, &ability.resolution, None)?;
            } else if aim != Aim::Warded {
                self.state.stack.push(item);
            }
            self.announce(&happening)?;
        }
        Ok(())
    }

    /// Adds the mana of an ability that is activated on its own, and not as a part of a payment.
    fn add_yield(&mut self, seat: SeatId, id: ObjectId, ability: &Activated) -> Flow {
        let choices = self.yields(id, ability)?;
        let options: Vec<_> = choices.iter().map(ToString::to_string).collect();
        let mut mana = choices.first().copied().unwrap_or_default();
        if options.len() > 1
            && let Answer::Word(word) =
                self.ask(Some(seat), "Which mana?", Asked::Word { options })?
        {
            mana = word.parse().unwrap_or(mana);
        }
        let bonus = self.state[id].now.mana_bonus;
        self.add_mana(seat, if ability.taps { bonus.added_to(mana) } else { mana })
    }

    /// Checks that a seat may counter the top of the stack, and gives the ability whose cost they must pay.
    fn check_counter(&mut self, seat: SeatId) -> Flow<Option<Rc<Activated>>> {
        self.refresh()?;
        let Some(item) = self.state.stack.last() else {
            return refuse("There is nothing on the stack to counter.");
        };
        let Work::Activation { card, ability } = &item.work else { return Ok(None) };
        let found = self.activated_named(card, ability);
        let (source, owner) = (item.source, self.state[self.state.root(item.source)].owner);
        if let Some(ability) = found {
            let args = [Arg::Seat(seat), Arg::Object(source), Arg::Ability(ability.resolution.run)];
            if self.decide(Policy::MayCounter, owner, &args)?.is_true() {
                self.check_entitled(seat, source, &ability)?;
                self.bill(&StackItem::new(source, seat, Work::Spell), &ability.costs)?;
                return Ok(Some(ability));
            }
        }
        refuse("The rules in force do not let that ability be countered.")
    }

    pub(in crate::engine) fn counter_top(&mut self, seat: SeatId) -> Flow {
        let price = self.check_counter(seat)?;
        let Some(item) = self.state.stack.pop() else { return Ok(()) };
        if item.is_spell() {
            return self.counter_spell(item.source);
        }
        self.log(Event::Countered {
            card: self.mention(item.source),
            ability: item.ability().cloned(),
        });
        let Some(ability) = price else { return Ok(()) };
        let (name, cost) = (&self.state[seat].name, ability.cost_in_words());
        self.note(format!("{name} counters it, and pays {cost}."));
        let mut payer = StackItem { x: item.x, ..StackItem::new(item.source, seat, item.work) };
        let bill =
            self.begin_paying(&mut payer, &total(item.source, &ability, ability.cost, Funds::All))?;
        self.pay_bill(&payer, &ability.costs, &bill)?;
        self.pay_by_script(seat, item.source, &ability)
    }
}

/// A card that taps for an ability makes no mana to pay for it.
fn total(id: ObjectId, ability: &Activated, mana: Cost, funds: Funds) -> Total<'_> {
    let busy = Vec::from_iter(Some(id).filter(|_| ability.taps));
    Total {
        mana,
        parts: &ability.costs,
        means: Means { funds, busy, ability_of: Some(id), ..Means::default() },
    }
}
