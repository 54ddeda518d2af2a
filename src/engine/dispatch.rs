//! Tells scripts what happens: replacements before, then triggers and hooks.

use std::rc::Rc;
use std::sync::Arc;

use strum::EnumCount;

use super::rulebook::Heard;
use super::{
    Arg, CardScript, Engine, Flow, Frequency, Handler, Listener, Policy, Reply, Role, Rulebook,
    Subject,
};
use crate::model::{
    Face, Happening, Keyword, Moment, ObjectId, SeatId, SeatSet, StackItem, State, Work, sum,
};

/// A listener and the object that has it, if it is not a house rule. A granted one has the face
/// that it came with.
type Listening = (Option<ObjectId>, Rc<Listener>, Option<Arc<Face>>);

pub(super) struct Dispatch {
    /// The house rules in force at each moment, with the seats whose own happenings they hear.
    rules: [Vec<(SeatSet, Rc<Listener>)>; Moment::COUNT],
    /// Whether a house rule in force, or any card in the game, listens in each role at each moment.
    pub heard: Heard,
    /// The replacements at work. None applies to what it causes itself (CR 614.5).
    pub replacing: Vec<(Handler, Option<ObjectId>, Option<ObjectId>)>,
    /// The object whose script is running.
    pub source: Option<ObjectId>,
    /// The permanent whose way of entering is being settled.
    pub entering: Option<ObjectId>,
}

impl Dispatch {
    pub fn new(book: &Rulebook, state: &State) -> Self {
        let mut rules: [Vec<_>; Moment::COUNT] = std::array::from_fn(|_| Vec::new());
        let mut heard = Heard::NOTHING;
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
        Self { rules, heard, replacing: Vec::new(), source: None, entering: None }
    }
}

impl Engine {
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
        for (holder, listener, _) in self.listeners_to(Role::Replacement, happening)? {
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
        if self.state.delayed.is_empty() { Ok(false) } else { self.replaced_meanwhile(happening) }
    }

    /// Sets off the triggers of something that has happened, then runs its hooks.
    pub(super) fn announce(&mut self, happening: &Happening) -> Flow {
        self.trigger(happening)?;
        self.run_hooks(happening)
    }

    /// Announces what has happened to several objects. An original and the objects that are linked
    /// to it count as one, so only the original, or else the first of them, sets off triggers.
    pub(super) fn announce_each(&mut self, all: Vec<Happening>) -> Flow {
        let objects: Vec<_> = all.iter().filter_map(|happening| happening.object).collect();
        for mut happening in all {
            if let Some((id, root)) =
                happening.object.and_then(|id| Some((id, self.state[id].original?)))
            {
                let first = objects.iter().find(|&&other| self.state.root(other) == root);
                happening.quiet |= objects.contains(&root) || first != Some(&id);
            }
            self.announce(&happening)?;
        }
        Ok(())
    }

    /// Whether any trigger might fire for a happening.
    pub(super) fn is_awaited(&mut self, happening: &Happening) -> Flow<bool> {
        Ok(!self.listeners_to(Role::Trigger, happening)?.is_empty())
    }

    /// Tells whatever listens of a keyword action that a script has carried out.
    pub fn announce_action(&mut self, id: ObjectId, action: &str, amount: i32) -> Flow {
        self.announce(&Happening {
            player: Some(self.state[id].controller()),
            cause: Some(action.into()),
            amount,
            ..Happening::to_object(Moment::Does, id)
        })
    }

    pub(super) fn run_hooks(&mut self, happening: &Happening) -> Flow {
        let hooks = self.listeners_to(Role::Hook, happening)?;
        self.tell_all(hooks, happening)
    }

    /// Only those with which an object hears of itself.
    pub(super) fn run_own_hooks(&mut self, happening: &Happening) -> Flow {
        let mut hooks = self.listeners_to(Role::Hook, happening)?;
        hooks.retain(|(holder, it, _)| holder.is_some() && matches!(it.subject, Subject::This));
        self.tell_all(hooks, happening)
    }

    fn tell_all(&mut self, hooks: Vec<Listening>, happening: &Happening) -> Flow {
        for (holder, listener, _) in hooks {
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
        self.trigger_delayed(happening);
        for (holder, listener, granted) in self.listeners_to(Role::Trigger, happening)? {
            let Some(source) =
                holder.filter(|&source| !self.state[source].has(Keyword::CantTrigger))
            else {
                continue;
            };
            // A state trigger waits until its last firing has left the stack (CR 603.8).
            let repeats =
                happening.moment == Moment::State && self.is_pending(source, &listener.id);
            if !repeats && self.applies(holder, &listener, happening)? {
                let card = granted.unwrap_or_else(|| self.state[source].face().clone());
                let times = self.times_triggered(source, happening)?;
                self.add_trigger(source, &card, &listener, happening, times);
            }
        }
        Ok(())
    }

    /// An ability triggers once, unless another says that it triggers an additional time.
    fn times_triggered(&mut self, source: ObjectId, cause: &Happening) -> Flow<i32> {
        if !self.dispatch.heard.contains(Role::Replacement, Moment::Triggers) {
            return Ok(1);
        }
        let mut triggers = Happening {
            other: cause.object,
            player: cause.player,
            amount: 1,
            cause: Some(<&str>::from(cause.moment).into()),
            ..Happening::to_object(Moment::Triggers, source)
        };
        Ok(if self.replaced(&mut triggers)? { 0 } else { triggers.amount })
    }

    fn add_trigger(
        &mut self,
        source: ObjectId,
        card: &Arc<Face>,
        listener: &Listener,
        happening: &Happening,
        repeats: i32,
    ) {
        // Damage is added up, and anything else is counted.
        let is_damage = matches!(happening.moment, Moment::Damage | Moment::Damaged | Moment::Hits);
        let (times, amount) = match listener.frequency {
            Frequency::EachTime => (1, happening.amount),
            Frequency::EachOne => (happening.amount, 1),
            Frequency::Together | Frequency::EachPlayer | Frequency::EachObject => {
                (1, if is_damage { happening.amount } else { 1 })
            }
        };
        if !matches!(listener.frequency, Frequency::EachTime | Frequency::EachOne)
            && self.join_earlier(source, listener, happening, amount)
        {
            return;
        }
        let happening = Happening { amount, ..happening.clone() };
        let work = Work::Trigger { card: card.clone(), ability: listener.id.clone(), happening };
        for _ in 0..times.saturating_mul(repeats).min(crate::limits::RESOLUTIONS as i32) {
            let item = self.stack_item(source, self.state[source].controller(), work.clone());
            self.state.triggered.push(item);
        }
    }

    /// Adds to what has set off this ability at the same time, if anything has. Damage to each
    /// player counts apart.
    fn join_earlier(
        &mut self,
        source: ObjectId,
        by: &Listener,
        now: &Happening,
        amount: i32,
    ) -> bool {
        let is_by_player = now.moment == Moment::Hits || by.frequency == Frequency::EachPlayer;
        let mut has_joined = false;
        for item in self.state.triggered.iter_mut().filter(|item| item.source == source) {
            if let Work::Trigger { ability, happening, .. } = &mut item.work
                && *ability == by.id
                && (!is_by_player || happening.player == now.player)
                && (by.frequency != Frequency::EachObject || happening.object == now.object)
            {
                happening.amount = sum(happening.amount, amount);
                has_joined = true;
            }
        }
        has_joined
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
    fn listeners_to(&mut self, role: Role, happening: &Happening) -> Flow<Vec<Listening>> {
        self.refresh()?;
        let is_heard = self.dispatch.heard.contains(role, happening.moment);
        Ok(if is_heard { self.find_listeners(role, happening) } else { Vec::new() })
    }

    fn find_listeners(&self, role: Role, happening: &Happening) -> Vec<Listening> {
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
        let mut found = Vec::new();
        if let Some(object) = happening.object {
            let mut listen = |script: &CardScript, granted: Option<&Arc<Face>>| {
                let own = script.listeners.iter().filter(|it| matches!(it.subject, Subject::This));
                let own = own.filter(|listener| hears(listener, Some(object)));
                found
                    .extend(own.map(|listener| (Some(object), listener.clone(), granted.cloned())));
            };
            self.each_script(object, &mut listen);
            self.binding_script(object).inspect(|script| listen(script, None));
        }
        for (holder, listener, granted) in &self.board.listeners {
            if hears(listener, Some(*holder)) && fits(listener, Some(*holder)) {
                found.push((Some(*holder), listener.clone(), granted.clone()));
            }
        }
        found.retain(|(holder, listener, granted)| {
            let is_a_persons = |id| self.is_left_to_its_owner(id, state[id].face());
            granted.is_some()
                || !holder.is_some_and(is_a_persons)
                || self.binds(listener, happening)
        });
        let own_seat = happening.player.filter(|_| happening.moment.is_about_own_seat());
        for (seats, listener) in &self.dispatch.rules[happening.moment as usize] {
            if listener.role == role
                && own_seat.is_none_or(|seat| seats.contains(seat))
                && fits(listener, None)
            {
                found.push((None, listener.clone(), None));
            }
        }
        found
    }

    /// A person's card hears only what a bot does, and replaces only what a bot has a part in.
    fn binds(&self, listener: &Listener, happening: &Happening) -> bool {
        let state = &self.state;
        let is_a_bots =
            |id: Option<ObjectId>| id.is_some_and(|id| state[state[id].controller()].bot);
        let is_to_a_bot = happening.player.is_some_and(|seat| state[seat].bot);
        if listener.role == Role::Replacement {
            return is_a_bots(happening.object) || is_a_bots(happening.other) || is_to_a_bot;
        }
        let is_done_by_other = matches!(happening.moment, Moment::Targeted | Moment::Damaged);
        let is_done_by_a_bot = is_a_bots(happening.object)
            || (is_done_by_other && is_a_bots(happening.other))
            || (happening.object.is_none() && is_to_a_bot);
        is_done_by_a_bot && listener.resolution.is_composed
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
