//! Modes and targets (CR 601.2b and 601.2c). The engine lists and checks them, and a script ranks them.

use crate::engine::{
    Arg, Engine, Flow, Funds, Policy, Reply, Resolution, Slot, TargetRange, may_target, refuse,
};
use crate::mana::Cost;
use crate::model::{Happening, Keyword, Moment, ObjectId, SeatId, StackItem, Target, Zone};

/// How choosing targets went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    True,
    /// It needs a target, or a mode, and has none.
    Lacking,
    /// An unpaid ward counters it (CR 702.21a).
    Warded,
}

impl Engine {
    /// All that `source` may target for `seat`: players in turn order, then objects, oldest first.
    pub fn legal_targets(
        &self,
        range: &TargetRange,
        source: ObjectId,
        seat: SeatId,
    ) -> Vec<Target> {
        let state = &self.state;
        let objects: Vec<_> = match range.zone {
            _ if range.objects.is_none() => Vec::new(),
            Zone::Battlefield => {
                state.battlefield.iter().copied().filter(|&id| !state[id].status.inert).collect()
            }
            Zone::Stack => {
                state.stack.iter().filter(|it| it.is_spell()).map(|it| it.source).collect()
            }
            zone => state
                .players_from(state.active)
                .flat_map(|it| state[it].cards(zone))
                .copied()
                .collect(),
        };
        let all = state
            .players_from(state.active)
            .map(Target::Seat)
            .chain(objects.into_iter().map(Target::Object));
        all.filter(|&target| self.check_range(range, source, seat, target).is_ok()).collect()
    }

    fn check_range(
        &self,
        range: &TargetRange,
        source: ObjectId,
        seat: SeatId,
        target: Target,
    ) -> Result<(), &'static str> {
        let state = &self.state;
        let fits = match target {
            Target::Seat(player) => range
                .players
                .is_some_and(|only| only.is_none_or(|it| it.matches(player, Some(seat)))),
            Target::Object(id) => {
                state[id].zone == range.zone
                    && !state[id].status.phased_out
                    && (id != source || range.zone != Zone::Stack)
                    && range.objects.as_ref().is_some_and(|it| it.matches(state, id, Some(source)))
            }
        };
        may_target(state, Some(seat), Some(source), target)?;
        if fits { Ok(()) } else { Err("is not what it targets") }
    }

    /// Why something cannot be in the slot at `place`, if it cannot.
    fn objection(
        &mut self,
        item: &StackItem,
        slot: &Slot,
        place: usize,
        target: Target,
        happening: &Happening,
    ) -> Flow<Option<&'static str>> {
        if let Err(why) = self.check_range(&slot.range, item.source, item.controller, target) {
            return Ok(Some(why));
        }
        if slot.apart && item.slots.iter().take(place).flatten().any(|&earlier| earlier == target) {
            return Ok(Some("is targeted already"));
        }
        let Some(test) = slot.test else { return Ok(None) };
        let subject = match target {
            Target::Object(id) => Arg::Object(id),
            Target::Seat(seat) => Arg::Seat(seat),
        };
        let passes = self.call(
            test,
            Some(item.source),
            &[Arg::Object(item.source), Arg::Use(happening, item), subject],
        )?;
        Ok((!passes.is_true()).then_some("is not what it targets"))
    }

    fn count_range(
        &mut self,
        item: &StackItem,
        slot: &Slot,
        happening: &Happening,
    ) -> Flow<(usize, usize)> {
        let args = [Arg::Object(item.source), Arg::Use(happening, item)];
        let mut count = |quantity| {
            let count = self.quantity(quantity, item.x, item.source, &args)?;
            Flow::Ok(count.unwrap_or(0).max(0) as usize)
        };
        let times = item.modes.iter().filter(|&&mode| slot.mode == Some(mode)).count().max(1);
        Ok((count(slot.least)?, count(slot.most)?.saturating_mul(times)))
    }

    /// Settles modes and targets. `told` are those that the table or a script has named.
    pub(super) fn aim(
        &mut self,
        item: &mut StackItem,
        resolution: &Resolution,
        happening: &Happening,
        told: &[Target],
    ) -> Flow<Aim> {
        if resolution.slots.is_empty()
            && resolution.modes.is_none()
            && told.is_empty()
            && item.modes.is_empty()
        {
            return Ok(Aim::True);
        }
        self.refresh()?;
        if !self.choose_modes(item, resolution, happening)? {
            return Ok(Aim::Lacking);
        }
        let (mut told, mut is_lacking) = (told, false);
        item.slots.clear();
        let is_chosen =
            |modes: &[usize], slot: &Slot| slot.mode.is_none_or(|mode| modes.contains(&mode));
        for (place, slot) in resolution.slots.iter().enumerate() {
            let mut targets = Vec::new();
            if is_chosen(&item.modes, slot) {
                let (least, most) = self.count_range(item, slot, happening)?;
                targets = if told.is_empty() {
                    self.choose_targets(item, resolution, place, happening)?
                } else {
                    let later = resolution.slots[place + 1..]
                        .iter()
                        .filter(|it| is_chosen(&item.modes, it));
                    let most = most.min(told.len().saturating_sub(later.count()).max(least));
                    self.take_targets(item, slot, (least, most), &mut told, happening)?
                };
                if resolution.is_composed {
                    targets.truncate(most);
                }
                is_lacking |= targets.len() < least;
            }
            item.slots.push(targets);
        }
        if let Some(&extra) = told.first() {
            return self.refuse_target(extra, "is not among what it can target");
        }
        item.stamp = self.state.next_stamp();
        if is_lacking {
            item.slots.iter_mut().for_each(Vec::clear);
            return Ok(Aim::Lacking);
        }
        let objects: Vec<_> = item.targets().filter_map(Target::object).collect();
        let is_paid = self.take_aim(item.controller, Some(item.source), &objects)?;
        Ok(if is_paid { Aim::True } else { Aim::Warded })
    }

    /// Has `chooser` pick new targets for a spell, as if it were theirs (CR 115.7). A target stays
    /// unless as many legal ones are picked for its slot.
    pub fn retarget(&mut self, spell: ObjectId, chooser: SeatId) -> Flow {
        let is_it = |item: &StackItem| item.is_spell() && item.source == spell;
        let Some(mut item) = self.state.stack.iter().find(|it| is_it(it)).cloned() else {
            return Ok(());
        };
        let Some(resolution) = self.spell_resolution(spell, self.way_of(spell).as_deref()) else {
            return Ok(());
        };
        let cast = Happening { player: Some(chooser), ..Happening::to_object(Moment::Cast, spell) };
        let before: Vec<_> = item.targets().collect();
        for (place, slot) in resolution.slots.iter().enumerate().take(item.slots.len()) {
            let theirs = StackItem { controller: chooser, ..item.clone() };
            let mut legal = Vec::new();
            for target in self.choose_targets(&theirs, &resolution, place, &cast)? {
                if self.objection(&item, slot, place, target, &cast)?.is_none() {
                    legal.push(target);
                }
            }
            if let Some(targets) = legal.get(..item.slots[place].len()) {
                item.slots[place] = targets.to_vec();
            }
        }
        let new: Vec<_> = item.targets().filter(|it| !before.contains(it)).collect();
        if new.is_empty() {
            return Ok(());
        }
        let name = |target: &Target| match *target {
            Target::Object(id) => self.state.label(id).to_string(),
            Target::Seat(seat) => self.state[seat].name.to_string(),
        };
        let names = new.iter().map(name).collect::<Vec<_>>().join(", ");
        self.note(format!("{} now targets {names}.", self.state.label(spell)));
        let caster = item.controller;
        if let Some(stacked) = self.state.stack.iter_mut().find(|it| is_it(it)) {
            stacked.slots = item.slots;
        }
        let objects: Vec<_> = new.into_iter().filter_map(Target::object).collect();
        if self.take_aim(caster, Some(spell), &objects)? {
            Ok(())
        } else {
            self.counter_spell(spell)
        }
    }

    /// These become the targets of a spell or an ability of `seat`'s. False if a ward goes unpaid.
    /// With no source, it is a spell that the game does not hold.
    pub fn take_aim(
        &mut self,
        seat: SeatId,
        source: Option<ObjectId>,
        ids: &[ObjectId],
    ) -> Flow<bool> {
        let is_spell = source.is_none_or(|it| self.state[it].zone == Zone::Stack);
        for (place, &id) in ids.iter().enumerate() {
            if !self.state[id].on_battlefield() || ids[..place].contains(&id) {
                continue;
            }
            let mut happening = Happening {
                other: source,
                player: Some(seat),
                cause: Some(if is_spell { "spell" } else { "ability" }.into()),
                ..Happening::to_object(Moment::Targeted, id)
            };
            self.announce(&happening)?;
            if !self.pay_ward(seat, id)? || self.replaced(&mut happening)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a slot can take one more besides these.
    fn has_room(&self, slot: &Slot, chosen: &[Target], next: Target) -> bool {
        let side = |it: Target| it.object().map(|id| self.state[id].controller());
        !chosen.iter().any(|&it| it == next || (slot.one_each && side(it) == side(next)))
    }

    /// False if too few modes can be chosen.
    fn choose_modes(
        &mut self,
        item: &mut StackItem,
        resolution: &Resolution,
        happening: &Happening,
    ) -> Flow<bool> {
        let Some(modes) = resolution.modes else {
            return if item.modes.is_empty() {
                Ok(true)
            } else {
                self.refuse_for(item.source, "has no modes")
            };
        };
        if item.is_copy && !item.modes.is_empty() {
            return Ok(true);
        }
        let was_told = !item.modes.is_empty();
        if !was_told {
            let args = [
                Arg::Seat(item.controller),
                Arg::Object(item.source),
                Arg::Ability(resolution.run),
                Arg::Use(happening, item),
            ];
            if let Reply::Numbers(numbers) =
                self.decide_for(Policy::Modes, item.controller, Some(item.source), &args)?
            {
                item.modes = numbers
                    .into_iter()
                    .filter_map(|it| usize::try_from(it).ok()?.checked_sub(1))
                    .collect();
            }
        }
        item.modes.sort_unstable();
        if !modes.repeat {
            item.modes.dedup();
        }
        let args = [Arg::Object(item.source), Arg::Use(happening, item)];
        let mut count = |quantity| {
            Flow::Ok(
                self.quantity(quantity, item.x, item.source, &args)?.unwrap_or(0).max(0) as usize
            )
        };
        let (least, most) = (count(modes.least)?, count(modes.most)?);
        let is_legal = (least..=most).contains(&item.modes.len())
            && item.modes.iter().all(|&it| it < modes.count);
        if was_told && !is_legal {
            let count = if least == most { most.to_string() } else { format!("{least} to {most}") };
            return self
                .refuse_for(item.source, &format!("takes {count} of its {} modes", modes.count));
        }
        if !is_legal {
            item.modes.clear();
        }
        Ok(is_legal)
    }

    fn choose_targets(
        &mut self,
        item: &StackItem,
        resolution: &Resolution,
        place: usize,
        happening: &Happening,
    ) -> Flow<Vec<Target>> {
        let (seat, source, slot) = (item.controller, item.source, &resolution.slots[place]);
        let event = if resolution.is_composed {
            Arg::Use(happening, item)
        } else {
            Arg::Event(happening, &[])
        };
        let args = [Arg::Seat(seat), Arg::Object(source), Arg::Ability(slot.ability), event];
        let chosen = self.decide_for(Policy::Targets, seat, Some(source), &args)?.into_targets();
        self.refresh()?;
        let mut legal = Vec::new();
        for target in chosen {
            if self.has_room(slot, &legal, target)
                && self.objection(item, slot, place, target, happening)?.is_none()
            {
                legal.push(target);
            }
        }
        Ok(legal)
    }

    /// Takes from the front of `told` as many as fit.
    fn take_targets(
        &mut self,
        item: &StackItem,
        slot: &Slot,
        (least, most): (usize, usize),
        told: &mut &[Target],
        happening: &Happening,
    ) -> Flow<Vec<Target>> {
        let mut targets = Vec::new();
        while let Some((&next, rest)) = told.split_first().filter(|_| targets.len() < most) {
            let repeated = (!self.has_room(slot, &targets, next)).then_some("is targeted already");
            match self.objection(item, slot, item.slots.len(), next, happening)?.or(repeated) {
                Some(why) if targets.len() < least => return self.refuse_target(next, why),
                Some(_) => break,
                None => targets.push(next),
            }
            *told = rest;
        }
        if targets.len() < least {
            return self.refuse_for(item.source, &format!("needs {least} targets there"));
        }
        Ok(targets)
    }

    pub(super) fn refuse_target<T>(&self, target: Target, why: &str) -> Flow<T> {
        match target {
            Target::Object(id) => self.refuse_for(id, why),
            Target::Seat(seat) => refuse(format!("{} {why}.", self.state[seat].name)),
        }
    }

    /// Drops the targets that are no longer legal. False if it had some and has none left, or
    /// never had one that it needs (CR 608.2b).
    pub(super) fn recheck_targets(
        &mut self,
        item: &mut StackItem,
        resolution: &Resolution,
        happening: &Happening,
    ) -> Flow<bool> {
        self.refresh()?;
        let before = item.clone();
        let mut needs_one = before.targets().next().is_some()
            || (resolution.modes.is_some() && item.modes.is_empty());
        for (place, slot) in resolution.slots.iter().enumerate() {
            let mut legal = Vec::new();
            for &target in before.slots.get(place).into_iter().flatten() {
                let is_same = target.object().is_none_or(|id| self.state[id].stamp < item.stamp);
                if is_same && self.objection(&before, slot, place, target, happening)?.is_none() {
                    legal.push(target);
                }
            }
            let is_chosen = slot.mode.is_none_or(|mode| item.modes.contains(&mode));
            needs_one |= is_chosen && self.count_range(&before, slot, happening)?.0 > 0;
            if let Some(targets) = item.slots.get_mut(place) {
                *targets = legal;
            }
        }
        Ok(!needs_one || item.targets().next().is_some())
    }

    fn pay_ward(&mut self, seat: SeatId, id: ObjectId) -> Flow<bool> {
        let object = &self.state[id];
        if !object.on_battlefield() || !object.has(Keyword::Ward) || object.controller() == seat {
            return Ok(true);
        }
        let keywords = object.now.keywords;
        let (cost, life) = (Cost::generic(keywords.ward()), keywords.ward_life());
        let (name, label) = (self.state[seat].name.clone(), self.state.label(id));
        let is_bot = self.state[seat].bot;
        if is_bot && (keywords.ward(), life) == (0, 0) {
            let text = format!("{name} owes the ward of {label}. Take what it costs, or undo.");
            return self.instruct(&text).map(|()| true);
        }
        let spare = if is_bot { self.life_to_spend(seat) } else { self.state[seat].life };
        let pays = (life == 0 || life <= spare) && self.can_pay(seat, &cost, Funds::All)?;
        let verb = if pays { "pays" } else { "can't pay" };
        self.note(format!("{name} {verb} the ward of {label}."));
        if pays {
            self.pay(seat, &cost, Funds::All)?;
            self.change_life(seat, -life)?;
        }
        Ok(pays)
    }
}
