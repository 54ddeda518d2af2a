//! Tells scripts what happens: replacements before, then triggers and hooks.

use std::rc::Rc;

use strum::EnumCount;

use super::rulebook::Heard;
use super::{
    Arg, CardScript, Engine, Flow, Handler, Listener, Policy, Reply, Role, Rulebook, Subject,
};
use crate::model::{Happening, Keyword, Moment, ObjectId, SeatId, SeatSet, StackItem, State, Work};

/// A listener and the object that has it, if it is not a house rule.
type Ear = (Option<ObjectId>, Rc<Listener>);

pub(super) struct Dispatch {
    /// The house rules in force at each moment, with the seats whose own happenings they hear.
    rules: [Vec<(SeatSet, Rc<Listener>)>; Moment::COUNT],
    /// Whether a house rule in force, or any card at all, listens in each role at each moment.
    heard: Heard,
    /// The replacements at work. None applies to what it causes itself (CR 614.5).
    replacing: Vec<(Handler, Option<ObjectId>, Option<ObjectId>)>,
    /// The object whose script is running.
    pub source: Option<ObjectId>,
}

impl Dispatch {
    pub fn new(book: &Rulebook, state: &State) -> Self {
        let mut rules: [Vec<_>; Moment::COUNT] = std::array::from_fn(|_| Vec::new());
        let mut heard = book.heard_by_cards();
        for (condition, listener) in &book.rules {
            let chose = |&seat: &SeatId| {
                condition.as_ref().is_none_or(|condition| condition.holds(&state[seat].rules))
            };
            let seats: SeatSet = state.seat_ids().filter(chose).collect();
            if !seats.is_empty() {
                heard.insert(listener);
                rules[listener.moment as usize].push((seats, listener.clone()));
            }
        }
        Self { rules, heard, replacing: Vec::new(), source: None }
    }
}

impl Engine {
    /// An object's abilities, unless it has lost them.
    pub fn script(&self, id: ObjectId) -> Option<&Rc<CardScript>> {
        let object = &self.state[id];
        let known = self.board.known_script(id, object.face());
        known.unwrap_or_else(|| self.book.script(object.face())).filter(|_| !object.now.silenced)
    }

    /// The object whose script is running.
    pub fn source(&self) -> Option<ObjectId> {
        self.dispatch.source
    }

    pub(super) fn call(
        &mut self,
        handler: Handler,
        source: Option<ObjectId>,
        args: &[Arg],
    ) -> Flow<Reply> {
        let outer = std::mem::replace(&mut self.dispatch.source, source);
        let reply = self.scripts.clone().call(self, handler, args);
        self.dispatch.source = outer;
        reply
    }

    /// Leaves a decision to the policy that a seat's rules choose.
    pub(super) fn decide(&mut self, policy: Policy, seat: SeatId, args: &[Arg]) -> Flow<Reply> {
        self.decide_for(policy, seat, None, args)
    }

    pub(super) fn decide_for(
        &mut self,
        policy: Policy,
        seat: SeatId,
        card: Option<ObjectId>,
        args: &[Arg],
    ) -> Flow<Reply> {
        match self.book.policy(policy, &self.state[seat].rules) {
            Some(handler) => self.call(handler, card, args),
            None => Ok(Reply::Nothing),
        }
    }

    /// Offers a happening to each replacement, which may change its amount. True if one replaced it.
    pub(super) fn replaced(&mut self, happening: &mut Happening) -> Flow<bool> {
        for (holder, listener) in self.ears(Role::Replacement, happening)? {
            let work = (listener.resolution.run, holder, happening.object);
            if self.dispatch.replacing.contains(&work)
                || !self.applies(holder, &listener, happening)?
            {
                continue;
            }
            self.dispatch.replacing.push(work);
            let reply = self.tell(listener.resolution.run, holder, happening);
            self.dispatch.replacing.pop();
            match reply? {
                Reply::Flag(true) => return Ok(true),
                Reply::Number(amount) => happening.amount = amount.max(0),
                _ => {}
            }
        }
        Ok(false)
    }

    /// Sets off the triggers of something that has happened, then runs its hooks.
    pub(super) fn announce(&mut self, happening: &Happening) -> Flow {
        self.trigger(happening)?;
        self.run_hooks(happening)
    }

    pub(super) fn run_hooks(&mut self, happening: &Happening) -> Flow {
        for (holder, listener) in self.ears(Role::Hook, happening)? {
            if self.applies(holder, &listener, happening)? {
                self.tell(listener.resolution.run, holder, happening)?;
            }
        }
        Ok(())
    }

    pub(super) fn trigger(&mut self, happening: &Happening) -> Flow {
        if happening.quiet {
            return Ok(());
        }
        for (holder, listener) in self.ears(Role::Trigger, happening)? {
            let Some(source) =
                holder.filter(|&source| !self.state[source].has(Keyword::CantTrigger))
            else {
                continue;
            };
            // A state trigger waits until its last firing has left the stack (CR 603.8).
            let repeats =
                happening.moment == Moment::State && self.is_pending(source, &listener.id);
            if !repeats && self.applies(holder, &listener, happening)? {
                let card = self.state[source].face().clone();
                let work = Work::Trigger {
                    card,
                    ability: listener.id.clone(),
                    happening: happening.clone(),
                };
                let item = self.stack_item(source, self.state[source].controller(), work);
                self.state.triggered.push(item);
            }
        }
        Ok(())
    }

    fn is_pending(&self, source: ObjectId, id: &str) -> bool {
        let same = |item: &StackItem| {
            item.source == source
                && matches!(&item.work, Work::Trigger { ability, .. } if **ability == *id)
        };
        self.state.stack.iter().chain(&self.state.triggered).any(same)
    }

    /// Who listens: the object itself, then the other permanents from the oldest, then the house rules.
    #[inline]
    fn ears(&mut self, role: Role, happening: &Happening) -> Flow<Vec<Ear>> {
        self.refresh()?;
        let is_heard = self.dispatch.heard.contains(role, happening.moment);
        Ok(if is_heard { self.find_ears(role, happening) } else { Vec::new() })
    }

    fn find_ears(&self, role: Role, happening: &Happening) -> Vec<Ear> {
        let state = &self.state;
        let fits = |listener: &Listener, holder: Option<ObjectId>| match &listener.subject {
            Subject::Matching(filter) => {
                happening.object.is_some_and(|id| filter.matches(state, id, holder))
            }
            Subject::Any | Subject::This => true,
        };
        let hears = |listener: &Listener, holder: Option<ObjectId>| {
            let you = holder.map(|holder| state[holder].controller());
            listener.moment == happening.moment
                && listener.role == role
                && listener.player.is_none_or(|whose| {
                    happening.player.is_some_and(|seat| whose.matches(seat, you))
                })
        };
        let mut ears = Vec::new();
        if let Some(script) = happening.object.and_then(|object| self.script(object)) {
            let own = script
                .listeners
                .iter()
                .filter(|listener| matches!(listener.subject, Subject::This));
            let own = own.filter(|listener| hears(listener, happening.object));
            ears.extend(own.map(|listener| (happening.object, listener.clone())));
        }
        for (holder, listener) in &self.board.listeners {
            if hears(listener, Some(*holder)) && fits(listener, Some(*holder)) {
                ears.push((Some(*holder), listener.clone()));
            }
        }
        let own_seat = happening.player.filter(|_| happening.moment.is_about_own_seat());
        for (seats, listener) in &self.dispatch.rules[happening.moment as usize] {
            if listener.role == role
                && own_seat.is_none_or(|seat| seats.contains(seat))
                && fits(listener, None)
            {
                ears.push((None, listener.clone()));
            }
        }
        ears
    }

    fn applies(
        &mut self,
        holder: Option<ObjectId>,
        listener: &Listener,
        happening: &Happening,
    ) -> Flow<bool> {
        listener.when.map_or(Ok(true), |when| Ok(self.tell(when, holder, happening)?.is_true()))
    }

    /// A card's function gets the card. A house rule's gets what the happening is about.
    fn tell(
        &mut self,
        handler: Handler,
        holder: Option<ObjectId>,
        happening: &Happening,
    ) -> Flow<Reply> {
        let subject =
            holder.or(happening.object).map(Arg::Object).or(happening.player.map(Arg::Seat));
        self.call(handler, holder, &[subject.unwrap_or(Arg::Nothing), Arg::Event(happening, &[])])
    }
}
