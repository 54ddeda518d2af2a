//! The stack: putting things on it, aiming them, and resolving the top.

use std::cmp::Reverse;

use super::targets::Aim;
use crate::engine::{Arg, Engine, Flow, Move, Resolution};
use crate::model::{
    Dictated, Face, Happening, Lapse, Layout, Moment, ObjectId, Permit, SeatId, Side, StackItem,
    Work, Zone,
};
use crate::protocol::Event;

impl Engine {
    pub(in crate::engine) fn stack_item(
        &mut self,
        source: ObjectId,
        controller: SeatId,
        work: Work,
    ) -> StackItem {
        StackItem { stamp: self.state.next_stamp(), ..StackItem::new(source, controller, work) }
    }

    /// The active player's go on first (CR 603.3b). Of one player's, the oldest source's resolves first.
    pub(in crate::engine) fn stack_triggers(&mut self) {
        if self.state.triggered.is_empty() {
            return;
        }
        let mut triggered = std::mem::take(&mut self.state.triggered);
        let state = &self.state;
        triggered.sort_by_key(|item| {
            let turn_order = (item.controller < state.active, item.controller);
            (turn_order, Reverse((state[item.source].stamp, item.stamp)))
        });
        self.state.stack.append(&mut triggered);
    }

    /// Resolves what has triggered since the stack was this deep, ahead of a spell that it does not hold.
    pub(in crate::engine) fn resolve_above(&mut self, depth: usize) -> Flow {
        self.stack_triggers();
        for _ in 0..crate::limits::RESOLUTIONS {
            if self.state.stack.len() <= depth {
                break;
            }
            self.resolve_top()?;
            self.check_state()?;
        }
        Ok(())
    }

    pub(in crate::engine) fn resolve_top(&mut self) -> Flow {
        if self.state.stack.last().is_some_and(StackItem::is_spell) && self.let_bots_respond()? {
            return Ok(());
        }
        let Some(mut item) = self.state.stack.pop() else { return Ok(()) };
        self.unchecked = true;
        match item.work.clone() {
            Work::Spell if item.presumed.is_some() => self.resolve_presumed(item),
            Work::Spell => self.resolve_spell(item),
            Work::Activation { card, ability } => {
                let Some(found) = self.activated_named(&card, &ability) else { return Ok(()) };
                if item.is_copy && !self.aim_afresh(&mut item, &found.resolution)? {
                    return Ok(());
                }
                self.run(&mut item, &found.resolution, None).map(drop)
            }
            Work::Trigger { card, ability, happening } => {
                let Some(resolution) = self.resolution_named(&card, &ability) else {
                    return Ok(());
                };
                if item.sequel.is_some() {
                    return self.run(&mut item, &resolution, Some(&happening)).map(drop);
                }
                let source = self.mention(item.source);
                self.log(Event::Triggered { card: source.clone(), ability: ability.clone() });
                // Nobody can respond to a trigger, so its targets are chosen when they are freshest.
                match self.aim(&mut item, &resolution, &happening, &[])? {
                    Aim::True => drop(self.run(&mut item, &resolution, Some(&happening))?),
                    Aim::Warded => {
                        self.log(Event::Countered { card: source, ability: Some(ability) })
                    }
                    Aim::Lacking => {}
                }
                Ok(())
            }
        }
    }

    /// Counters the newest of a card's abilities on the stack. False if it has none there.
    pub fn counter_ability(&mut self, source: ObjectId) -> bool {
        let is_its = |item: &StackItem| !item.is_spell() && item.source == source;
        let Some(place) = self.state.stack.iter().rposition(is_its) else { return false };
        if let Work::Activation { ability, .. } | Work::Trigger { ability, .. } =
            self.state.stack.remove(place).work
        {
            self.log(Event::Countered { card: self.mention(source), ability: Some(ability) });
        }
        true
    }

    /// A sequel may be that of a spell or of an activated ability.
    pub(super) fn resolution_named(&self, card: &Face, ability: &str) -> Option<Resolution> {
        if ability.is_empty() {
            return self.script_of(card)?.spell.clone();
        }
        let triggered = self.triggered_named(card, ability).map(|it| it.resolution.clone());
        triggered.or_else(|| Some(self.activated_named(card, ability)?.resolution.clone()))
    }

    fn resolve_spell(&mut self, mut item: StackItem) -> Flow {
        let card = item.source;
        let resolution = self.spell_resolution(card, self.way_of(card).as_deref());
        let resolved = match &resolution {
            Some(it) if item.is_copy && !self.aim_afresh(&mut item, it)? => false,
            // What a person's Aura enchants may be unknown to the game.
            Some(_) if self.is_aimed_elsewhere(&item) => true,
            Some(it) => self.run(&mut item, it, None)?,
            None => true,
        };
        if self.state[card].zone != Zone::Stack {
            return Ok(());
        }
        let object = &self.state[card];
        let is_a_detour = matches!(object.printed.layout, Layout::Adventure | Layout::Omen);
        if resolved
            && is_a_detour
            && object.status.side == Side::BACK
            && object.status.afterwards.is_none()
        {
            return self.end_adventure(card);
        }
        let enters = resolved && self.state[card].now.types.is_permanent();
        let to = if enters { Zone::Battlefield } else { self.resting_place(card) };
        let cause = if item.is_copy { "copy" } else { "cast" };
        let how = Move { controller: Some(item.controller), ..Move::to(to).because(cause) };
        // What it picks as it enters is still the table's to say.
        let x = item.x;
        let outer = self.resolving.replace(item);
        let moved = self.move_all(&[card], &how);
        self.resolving = outer;
        if self.is_chip(card) && self.state[card].on_battlefield() {
            self.welcome_chip(card, x);
        }
        moved
    }

    /// Aims a spell that is not cast, and carries it out at once.
    pub(in crate::engine) fn carry_out_uncast(&mut self, mut item: StackItem) -> Flow {
        let (card, player) = (item.source, Some(item.controller));
        let Some(resolution) = self.spell_resolution(card, None) else { return Ok(()) };
        let happening = Happening { player, ..Happening::to_object(Moment::Cast, card) };
        self.unchecked = true;
        match self.aim(&mut item, &resolution, &happening, &[])? {
            Aim::True => self.run(&mut item, &resolution, None).map(drop),
            Aim::Warded | Aim::Lacking => self.refuse_for(card, "has no target"),
        }
    }

    /// What the table has settled for the spell or ability that is resolving.
    pub fn dictated(&self) -> Option<&Dictated> {
        self.resolving.as_ref().map(|item| &item.dictated)
    }

    /// The spell that is resolving, or the card whose ability is.
    pub fn resolving_card(&self) -> Option<ObjectId> {
        self.resolving.as_ref().map(|item| item.source)
    }

    /// CR 715.3d and 720.3d.
    fn end_adventure(&mut self, card: ObjectId) -> Flow {
        if self.state[card].printed.layout == Layout::Omen {
            self.move_all(&[card], &Move::to(Zone::Library).because("cast"))?;
            self.shuffle(self.state[card].owner);
        } else {
            self.move_all(&[card], &Move::to(Zone::Exile).because("cast"))?;
            self.permit(
                &[card],
                Some(&Permit { lapse: Lapse::Forever, front_only: true, ..Permit::default() }),
            );
        }
        Ok(())
    }

    /// Runs an item's script, unless it needs a target and has none left (CR 608.2b).
    pub(super) fn run(
        &mut self,
        item: &mut StackItem,
        resolution: &Resolution,
        trigger: Option<&Happening>,
    ) -> Flow<bool> {
        let moment = if item.is_spell() { Moment::Cast } else { Moment::Activates };
        let used = Happening {
            player: Some(item.controller),
            ..Happening::to_object(moment, item.source)
        };
        let happening = trigger.unwrap_or(&used);
        let is_aimed =
            item.sequel.is_none() && (!resolution.slots.is_empty() || resolution.modes.is_some());
        if is_aimed && !self.recheck_targets(item, resolution, happening)? {
            return Ok(false);
        }
        let targets: Vec<_> = item.targets().collect();
        let event = if resolution.is_composed {
            Arg::Use(happening, item)
        } else {
            Arg::Event(happening, &targets)
        };
        let outer = self.resolving.replace(item.clone());
        let outcome =
            self.call(resolution.run, Some(item.source), &[Arg::Object(item.source), event]);
        item.picks =
            std::mem::replace(&mut self.resolving, outer).map(|it| it.picks).unwrap_or_default();
        outcome.map(|_| true)
    }

    /// Last known information is needed only while something waits to resolve.
    pub(in crate::engine) fn forget_departed(&mut self) {
        if self.state.stack.is_empty() {
            while let Some(id) = self.state.departed.pop() {
                if !self.state[id].on_battlefield() {
                    self.forget_past(id);
                }
            }
        }
    }
}
