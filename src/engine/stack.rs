//! The stack: putting things on it, aiming them, and resolving the top.

use std::cmp::Reverse;

use super::{Arg, Engine, Flow, Funds, Move, Policy, Resolution, Targeting, may_target};
use crate::mana::Cost;
use crate::model::{Happening, Keyword, Moment, ObjectId, SeatId, StackItem, Target, Work, Zone};
use crate::protocol::Event;

impl Engine {
    pub(super) fn stack_item(
        &mut self,
        source: ObjectId,
        controller: SeatId,
        work: Work,
    ) -> StackItem {
        StackItem { source, controller, work, targets: Vec::new(), stamp: self.state.next_stamp() }
    }

    /// The active player's go on first (CR 603.3b). Of one player's, the oldest source's resolves first.
    pub(super) fn stack_triggers(&mut self) {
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

    /// Has a script choose targets. False if an unpaid ward counters it (CR 702.21a).
    pub(super) fn aim(
        &mut self,
        item: &mut StackItem,
        resolution: Resolution,
        happening: &Happening,
    ) -> Flow<bool> {
        if resolution.targeting == Targeting::None {
            return Ok(true);
        }
        if item.targets.is_empty() {
            let (seat, source) = (item.controller, item.source);
            let args = [
                Arg::Seat(seat),
                Arg::Object(source),
                Arg::Ability(resolution.run),
                Arg::Event(happening, &[]),
            ];
            item.targets =
                self.decide_for(Policy::Targets, seat, Some(source), &args)?.into_targets();
        }
        item.stamp = self.state.next_stamp();
        self.drop_illegal_targets(item)?;
        for id in item.targets.iter().copied().filter_map(Target::object) {
            if !self.pay_ward(item.controller, id)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn pay_ward(&mut self, seat: SeatId, id: ObjectId) -> Flow<bool> {
        let object = &self.state[id];
        if !object.on_battlefield() || !object.has(Keyword::Ward) || object.controller() == seat {
            return Ok(true);
        }
        let cost = Cost::generic(object.now.keywords.ward());
        let pays = self.can_pay(seat, &cost, Funds::All);
        let verb = if pays { "pays" } else { "can't pay" };
        self.note(format!(
            "{} {verb} the ward of {}.",
            self.state[seat].name,
            self.state.label(id)
        ));
        if pays {
            self.pay(seat, &cost, Funds::All, None)?;
        }
        Ok(pays)
    }

    fn drop_illegal_targets(&mut self, item: &mut StackItem) -> Flow {
        self.refresh()?;
        let state = &self.state;
        item.targets.retain(|&target| {
            target
                .object()
                .is_none_or(|id| state[id].stamp < item.stamp && state[id].zone != Zone::Gone)
                && may_target(state, Some(item.controller), Some(item.source), target).is_ok()
        });
        Ok(())
    }

    pub(super) fn resolve_top(&mut self) -> Flow {
        let Some(mut item) = self.state.stack.pop() else { return Ok(()) };
        self.unchecked = true;
        match item.work.clone() {
            Work::Spell => self.resolve_spell(item),
            Work::Activation { card, ability } => {
                let found = self.book.activated(&card, &ability);
                let Some(resolution) = found.map(|found| found.resolution) else { return Ok(()) };
                self.run(&mut item, resolution, None).map(drop)
            }
            Work::Trigger { card, ability, happening } => {
                let found = self.book.triggered(&card, &ability);
                let Some(resolution) = found.map(|found| found.resolution) else { return Ok(()) };
                let source = self.mention(item.source);
                self.log(Event::Triggered { card: source.clone(), ability: ability.clone() });
                // Nobody can respond to a trigger, so its targets are chosen when they are freshest.
                if self.aim(&mut item, resolution, &happening)? {
                    self.run(&mut item, resolution, Some(&happening))?;
                } else {
                    self.log(Event::Countered { card: source, ability: Some(ability) });
                }
                Ok(())
            }
        }
    }

    fn resolve_spell(&mut self, mut item: StackItem) -> Flow {
        let card = item.source;
        let resolution = self.script(card).and_then(|script| script.spell);
        let resolved =
            resolution.map_or(Ok(true), |resolution| self.run(&mut item, resolution, None))?;
        if self.state[card].zone != Zone::Stack {
            return Ok(());
        }
        let to = if resolved && self.state[card].now.types.is_permanent() {
            Zone::Battlefield
        } else {
            Zone::Graveyard
        };
        self.move_all(
            &[card],
            &Move { controller: Some(item.controller), ..Move::to(to).because("cast") },
        )
    }

    /// Runs an item's script, unless it needs a target and has none left (CR 608.2b).
    pub(super) fn run(
        &mut self,
        item: &mut StackItem,
        resolution: Resolution,
        trigger: Option<&Happening>,
    ) -> Flow<bool> {
        self.drop_illegal_targets(item)?;
        if resolution.targeting == Targeting::Required && item.targets.is_empty() {
            return Ok(false);
        }
        let moment = if item.is_spell() { Moment::Cast } else { Moment::Activates };
        let used = Happening {
            player: Some(item.controller),
            ..Happening::to_object(moment, item.source)
        };
        let args = [Arg::Object(item.source), Arg::Event(trigger.unwrap_or(&used), &item.targets)];
        self.call(resolution.run, Some(item.source), &args)?;
        Ok(true)
    }

    /// Last known information is needed only while something waits to resolve.
    pub(super) fn forget_departed(&mut self) {
        if self.state.stack.is_empty() {
            while let Some(id) = self.state.departed.pop() {
                if !self.state[id].on_battlefield() {
                    self.forget_past(id);
                }
            }
        }
    }
}
