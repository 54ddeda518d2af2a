//! A person casts a spell. They pay for it at the table, and the game carries out what it has read.

use std::rc::Rc;

use super::targets::Aim;
use super::ways::side_of;
use crate::engine::{
    CardCost, CostPart, Engine, Flow, Pick, Purpose, Quantity, Resolution, Way, may_target,
};
use crate::limits;
use crate::model::{
    Happening, Moment, ObjectId, Reason, StackItem, Support, Target, Types, Work, Zone,
};
use crate::names::fold;
use crate::protocol::{Choices, Event};

impl Engine {
    pub(in crate::engine) fn cast_reported(&mut self, card: ObjectId, choices: Choices) -> Flow {
        let seat = self.state[card].owner;
        let from = if self.state[card].commander { Zone::Command } else { Zone::Hand };
        self.state.relocate(card, Zone::Stack);
        self.forget_past(card);
        let way = choices.way.as_deref().map(|name| self.reported_way(card, name)).transpose()?;
        let way = way.as_deref();
        let from = way.and_then(|way| way.from).unwrap_or(from);
        self.state[card].show(side_of(way));
        if self.state[card].is_land() {
            return self.refuse_for(card, "is not a spell");
        }
        let resolution = self.spell_resolution(card, way);
        let x = self.reported_x(card, way, resolution.as_ref(), choices.x)?;
        let status = &mut self.state[card].status;
        (status.x, status.cast_from) = (x.unwrap_or(0), Some(from));
        status.way = way.map(|way| way.name.clone());
        status.afterwards = way.and_then(|way| way.then);
        self.log(Event::Cast { card: self.mention(card), x, reason: Reason::default() });

        let mut item = StackItem {
            x: x.unwrap_or(0),
            dictated: choices.for_later(),
            modes: choices.modes,
            picks: choices.picks,
            ..self.stack_item(card, seat, Work::Spell)
        };
        let aim = self.aim_reported(&mut item, resolution.as_ref(), &choices.targets)?;
        item.paid = self.reported_sacrifices(&mut item, way)?;
        self.state.stack.push(item.clone());
        self.sacrifice(&item.paid)?;
        self.announce_cast(seat, card, Some(from))?;
        if aim == Aim::Warded { self.counter_spell(card) } else { Ok(()) }
    }

    /// The game does not know where the card was, so every way is open.
    fn reported_way(&self, card: ObjectId, name: &str) -> Flow<Rc<Way>> {
        let is_meant = |other: &str| fold(other) == fold(name);
        let script = self.whole_script(card);
        let mut ways = script.iter().flat_map(|it| &it.ways).filter(|way| way.affects.is_none());
        let face = self.state[card].printed.playable_faces().find(|(_, it)| is_meant(&it.name));
        match (ways.find(|way| is_meant(&way.name)), face) {
            (Some(way), _) => Ok(way.clone()),
            (None, Some((side, face))) => {
                Ok(Rc::new(Way { name: face.name.clone(), side, ..Way::default() }))
            }
            _ if self.is_wholly_known(card) => {
                self.refuse_for(card, &format!("can't be cast with {name}"))
            }
            _ => Ok(Rc::new(Way { name: name.into(), ..Way::default() })),
        }
    }

    /// It is asked for only if the game has something to do with it.
    fn reported_x(
        &mut self,
        card: ObjectId,
        way: Option<&Way>,
        resolution: Option<&Resolution>,
        told: Option<u32>,
    ) -> Flow<Option<u32>> {
        let (takes_x, most) = (self.takes_x(card, way), limits::NUMBER.unsigned_abs());
        match told {
            Some(_) if !takes_x && self.is_wholly_known(card) => self.refuse_for(card, "has no X"),
            None if takes_x && resolution.is_some() => {
                self.choose_x(self.state[card].owner, card, resolution, most).map(Some)
            }
            x => Ok(x.map(|x| x.min(most))),
        }
    }

    /// Of all its costs, the game sees only to the permanents that it holds and that are sacrificed.
    fn reported_sacrifices(
        &mut self,
        item: &mut StackItem,
        way: Option<&Way>,
    ) -> Flow<Vec<ObjectId>> {
        let (card, seat, mut paid) = (item.source, item.controller, Vec::new());
        for part in self.costs_of_casting(card, way) {
            let CostPart::Cards(cost) = part else { continue };
            let CardCost { purpose: purpose @ Purpose::Sacrifice, filter, count, .. } = *cost
            else {
                continue;
            };
            let fits =
                |&id: &ObjectId| filter.matches(&self.state, id, Some(card)) && !paid.contains(&id);
            let options: Vec<_> = self.state.permanents(seat).filter(fits).collect();
            let count = match count {
                Quantity::Fixed(count) => count.unsigned_abs(),
                Quantity::X | Quantity::Computed(_) => item.x,
            };
            let pick = Pick::exactly(count as usize, purpose);
            paid.extend(self.pick_after(&mut item.picks, seat, &pick, &options)?);
        }
        Ok(paid)
    }

    fn aim_reported(
        &mut self,
        item: &mut StackItem,
        resolution: Option<&Resolution>,
        told: &[Target],
    ) -> Flow<Aim> {
        let (card, seat) = (item.source, item.controller);
        let cast = Happening { player: Some(seat), ..Happening::to_object(Moment::Cast, card) };
        let has_choices = |it: &&Resolution| !it.slots.is_empty() || it.modes.is_some();
        if let Some(resolution) = resolution.filter(has_choices) {
            let aim = self.aim(item, resolution, &cast, told)?;
            if aim == Aim::Lacking && !self.state[card].now.types.is_permanent() {
                let (name, label) = (&self.state[seat].name, self.state.label(card));
                self.note(format!("The game holds no target for {label}. {name} carries it out."));
            }
            return Ok(aim);
        }
        if self.is_wholly_known(card) && !(told.is_empty() && item.modes.is_empty()) {
            return self.refuse_for(card, "has no modes and no targets as a spell");
        }
        for &target in told {
            may_target(&self.state, Some(seat), Some(card), target)
                .or_else(|why| self.refuse_target(target, why))?;
        }
        item.slots = vec![told.to_vec()];
        let objects: Vec<_> = told.iter().copied().filter_map(Target::object).collect();
        Ok(if self.take_aim(seat, Some(card), &objects)? { Aim::True } else { Aim::Warded })
    }

    fn is_wholly_known(&self, card: ObjectId) -> bool {
        self.state[card].face().support != Support::Automatic
            && self.whole_script(card).is_some_and(|it| it.is_composed() && it.unread.is_empty())
    }

    /// Whether it is a person's permanent spell that has no target among what the game holds.
    pub(super) fn is_aimed_elsewhere(&self, item: &StackItem) -> bool {
        self.is_chip(item.source)
            && self.state[item.source].now.types.contains(Types::ENCHANTMENT)
            && item.targets().next().is_none()
    }

    /// A person's spell has become a permanent.
    pub(super) fn welcome_chip(&mut self, id: ObjectId, x: u32) {
        // Only the table knows what gives it haste, or whether it was reported late.
        if !self.state.boards_known {
            self.state[id].status.since_turn = 0;
        }
        self.guess_size(id, x);
        self.tell_what_binds(id);
    }
}
