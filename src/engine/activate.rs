//! Activated abilities: who may use them, paying for them, and countering them.

use std::rc::Rc;

use super::{
    Activated, Activator, Arg, Engine, Flow, Funds, Halt, Policy, Scripts, Targeting, Timing,
    past_limit, refuse,
};
use crate::limits;
use crate::mana::Cost;
use crate::model::{Happening, Keyword, Moment, ObjectId, SeatId, StackItem, State, Target, Work};
use crate::protocol::{Event, Fault, Offer};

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
    /// Left empty, a script chooses.
    pub targets: Vec<Target>,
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
    pub(super) fn offers(&mut self) -> Flow<Vec<Offer>> {
        self.refresh()?;
        let people: Vec<_> = self.state.people().collect();
        let mut offers = Vec::new();
        for object in self.state.battlefield.clone() {
            let Some(script) =
                self.script(object).filter(|_| self.state[object].in_play()).cloned()
            else {
                continue;
            };
            for (place, ability) in script.activated.iter().enumerate() {
                let seats = people
                    .iter()
                    .copied()
                    .filter(|&seat| self.check_use(seat, object, ability, ability.taps).is_ok());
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

    pub(super) fn activated(&self, object: ObjectId, place: usize) -> Flow<Rc<Activated>> {
        let abilities = self.script(object).map_or(&[][..], |script| &script.activated);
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
            _ if ability.own_turn && state.active != seat => return only("on one's own turn"),
            _ if state[seat].life < ability.life => {
                return only(&format!("with {} life to pay", ability.life));
            }
            _ => {}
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
        if !object.on_battlefield() {
            self.refuse_for(id, "is not on the battlefield")
        } else if object.has(Keyword::CantActivate) {
            self.refuse_for(id, "can't have its abilities activated")
        } else if taps && (object.status.tapped || self.state.is_summoning_sick(id)) {
            self.refuse_for(id, "can't be tapped for that")
        } else if ability.timing == Timing::Sorcery && !self.state.stack.iter().all(repeats) {
            refuse("That ability needs an empty stack. Resolve it first.")
        } else {
            self.check_entitled(seat, id, ability)
        }
    }

    /// The costs other than mana and tapping.
    fn pay_other_costs(&mut self, seat: SeatId, id: ObjectId, ability: &Activated) -> Flow {
        self.change_life(seat, -ability.life)?;
        if let Some(pay) = ability.pay {
            self.call(pay, Some(id), &[Arg::Object(id), Arg::Seat(seat)])?;
        }
        Ok(())
    }

    /// Of the objects linked to an inert one, a person means the one that faces them.
    fn body_for(&self, seat: SeatId, object: ObjectId) -> ObjectId {
        let bodies = self.bodies(&[object]);
        *bodies
            .iter()
            .find(|&&id| self.state[id].rival == Some(seat))
            .or(bodies.first())
            .unwrap_or(&object)
    }

    /// Whether a seat may activate an ability now, and can pay for it. Targets are not considered.
    pub fn can_activate(&mut self, seat: SeatId, object: ObjectId, place: usize) -> Flow<bool> {
        let id = self.body_for(seat, object);
        let checked = self.activated(id, place).and_then(|ability| {
            self.check_use(seat, id, &ability, ability.taps)?;
            Ok(self.can_pay(seat, &ability.cost, Funds::All))
        });
        match checked {
            Err(Halt::Fault(fault)) if fault.is_refusal() => Ok(false),
            other => other,
        }
    }

    pub fn activate(&mut self, activation: Activation) -> Flow {
        let Activation { seat, object, ability, times, funds, untapped, mut targets } = activation;
        if !(1..=limits::ACTIVATIONS).contains(&times) {
            return past_limit(format!(
                "Activate an ability from 1 to {} times at once.",
                limits::ACTIVATIONS
            ));
        }
        self.refresh()?;
        let id = self.body_for(seat, object);
        let ability = self.activated(id, ability)?;
        let taps = ability.taps && !untapped;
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
        let mana = (0..together).fold(Cost::default(), |sum, _| sum.plus(&ability.cost));
        for done in 0..times {
            self.check_use(seat, id, &ability, taps)?;
            let work = Work::Activation {
                card: self.state[id].face().clone(),
                ability: ability.id.clone(),
            };
            let mut item = self.stack_item(id, seat, work);
            item.targets = targets;
            let lands = self.aim(&mut item, ability.resolution, &happening)?;
            targets = item.targets.clone();
            // A person may aim at something that the game does not know of.
            let unaimed = ability.resolution.targeting == Targeting::Required && targets.is_empty();
            if unaimed && self.state.boards_known {
                return self.refuse_for(id, "has no legal target for that ability");
            }
            self.state[id].status.tapped |= taps;
            self.touch();
            if done % together == 0 {
                self.pay(seat, &mana, funds, None)?;
            }
            self.pay_other_costs(seat, id, &ability)?;
            if ability.mana_ability {
                self.run(&mut item, ability.resolution, None)?;
            } else if lands {
                self.state.stack.push(item);
            }
            self.announce(&happening)?;
        }
        Ok(())
    }

    /// Checks that a seat may counter the top of the stack, and gives the ability whose cost they must pay.
    fn check_counter(&mut self, seat: SeatId) -> Flow<Option<Rc<Activated>>> {
        self.refresh()?;
        let Some(item) = self.state.stack.last() else {
            return refuse("There is nothing on the stack to counter.");
        };
        let Work::Activation { card, ability } = &item.work else { return Ok(None) };
        let found = self.book.activated(card, ability);
        let (source, owner) = (item.source, self.state[self.state.root(item.source)].owner);
        if let Some(ability) = found.cloned() {
            let args = [Arg::Seat(seat), Arg::Object(source), Arg::Ability(ability.resolution.run)];
            if self.decide(Policy::MayCounter, owner, &args)?.is_true() {
                self.check_entitled(seat, source, &ability)?;
                return Ok(Some(ability));
            }
        }
        refuse("The rules in force do not let that ability be countered.")
    }

    pub(super) fn counter_top(&mut self, seat: SeatId) -> Flow {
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
        self.pay(seat, &ability.cost, Funds::All, None)?;
        self.pay_other_costs(seat, item.source, &ability)
    }
}
