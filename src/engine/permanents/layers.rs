//! Works out what each permanent is now, layer by layer (CR 613).

use std::rc::Rc;
use std::sync::Arc;

use super::counters::keywords_from_counters;
use crate::engine::{Arg, CardScript, Engine, Flow, Quantity, Static, Subject};
use crate::model::{
    Change, Colors, Effect, Face, Keyword, Keywords, Object, ObjectId, PLUS_COUNTER, Traits, Types,
    Zone, bounded, is_creature_type, sum,
};
use crate::protocol::Event;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Control,
    Type,
    Ability,
    Base,
    Boost,
    /// What a permanent may not do, or must. Losing its abilities does not free it (CR 613.11).
    Rule,
}

enum Modifier {
    Effect(ObjectId, Change),
    Static(ObjectId, Rc<Static>),
}

impl Engine {
    pub(in crate::engine) fn derive_all(&mut self) -> Flow {
        let ids = self.state.battlefield.clone();
        // How much of a person's card works depends on who controls it, which the layers decide.
        let borrowed = |engine: &Self| {
            let is_off = |&id: &ObjectId| engine.is_left_to_its_owner(id, engine.state[id].face());
            ids.iter().filter(|id| is_off(id)).count()
        };
        let before = borrowed(self);
        self.derive_afresh(&ids)?;
        if borrowed(self) != before {
            self.derive_afresh(&ids)?;
        }
        self.board.volatile = self.board.statics.iter().any(|(_, ability)| ability.is_volatile());
        self.list_listeners(&ids);
        Ok(())
    }

    fn derive_afresh(&mut self, ids: &[ObjectId]) -> Flow {
        self.board.statics.clear();
        self.state.seats.iter_mut().for_each(|seat| seat.guard = Default::default());
        for (id, script) in self.distant_scripts() {
            let zone = self.working_zone(id);
            let working = script.statics.iter().filter(|it| it.zone == zone);
            self.board.statics.extend(working.map(|ability| (id, ability.clone())));
        }
        self.derive(ids)
    }

    /// The emblems, and the cards in graveyards and the command zone if any card could work from there.
    fn distant_scripts(&self) -> Vec<(ObjectId, Rc<CardScript>)> {
        let seats =
            self.state.seats.iter().filter(|it| self.board.has_distant_abilities && it.is_in());
        let cards = seats.flat_map(|seat| seat.graveyard.iter().chain(&seat.command));
        cards.chain(&self.state.emblems).filter_map(|&id| Some((id, self.script(id)?))).collect()
    }

    /// An emblem's abilities are written as a permanent's are.
    fn working_zone(&self, id: ObjectId) -> Zone {
        if self.state.emblems.contains(&id) { Zone::Battlefield } else { self.state[id].zone }
    }

    fn list_listeners(&mut self, permanents: &[ObjectId]) {
        let mut listeners = std::mem::take(&mut self.board.listeners);
        listeners.clear();
        let mut list = |id: ObjectId, script: &CardScript, granted: Option<&Arc<Face>>| {
            let working = script.listeners.iter().filter(|listener| {
                listener.zone == self.working_zone(id) && !matches!(listener.subject, Subject::This)
            });
            listeners.extend(working.map(|listener| (id, listener.clone(), granted.cloned())));
        };
        for &id in permanents.iter().filter(|&&id| self.state[id].original.is_none()) {
            self.each_script(id, |script, granted| list(id, script, granted));
            self.binding_script(id).inspect(|script| list(id, script, None));
        }
        self.distant_scripts().iter().for_each(|(id, script)| list(*id, script, None));
        self.board.listeners = listeners;
    }

    /// Works out these permanents. The board must already list the abilities of all the others.
    pub(in crate::engine) fn derive(&mut self, ids: &[ObjectId]) -> Flow {
        let controllers: Vec<_> = ids.iter().map(|&id| self.state[id].controller()).collect();
        let mut modifiers = Vec::new();
        self.board.scripts.resize(self.state.objects.len(), None);
        ids.iter().for_each(|&id| self.reset_traits(id, &mut modifiers));
        modifiers.extend(self.board.statics.iter().map(|(source, ability)| {
            (self.state[*source].stamp, Modifier::Static(*source, ability.clone()))
        }));
        modifiers.sort_by_key(|(stamp, _)| *stamp);
        self.settle_control(&modifiers, ids)?;
        self.apply_layer(Layer::Type, &modifiers, ids)?;
        self.apply_layer(Layer::Ability, &modifiers, ids)?;
        let granted = self.granted_statics(ids);
        self.apply_layer(Layer::Ability, &granted, ids)?;
        modifiers.extend(granted);
        self.apply_layer(Layer::Base, &modifiers, ids)?;
        self.apply_layer(Layer::Boost, &modifiers, ids)?;
        ids.iter().for_each(|&id| self.apply_counters(id));
        // What a creature may do can depend on its size, and on whether a static ability goads it.
        self.apply_rules(ids)?;
        self.apply_layer(Layer::Rule, &modifiers, ids)?;
        for (&id, controller) in ids.iter().zip(controllers) {
            if self.state[id].controller() != controller {
                self.change_hands(id);
            }
        }
        Ok(())
    }

    /// Lists the static abilities that these have been granted. They come too late to change types.
    fn granted_statics(&mut self, ids: &[ObjectId]) -> Vec<(u32, Modifier)> {
        let mut granted = Vec::new();
        for &id in ids {
            let object = &self.state[id];
            for script in object.now.granted.iter().filter_map(|face| self.script_of(face)) {
                let working =
                    script.statics.iter().filter(|it| object.original.is_none() || it.affects.this);
                granted.extend(working.map(|ability| (id, ability.clone())));
            }
        }
        self.board.statics.extend(granted.iter().cloned());
        let modifier =
            |(id, ability): (ObjectId, _)| (self.state[id].stamp, Modifier::Static(id, ability));
        granted.into_iter().map(modifier).collect()
    }

    fn apply_layer(&mut self, layer: Layer, all: &[(u32, Modifier)], ids: &[ObjectId]) -> Flow {
        for (_, modifier) in all {
            match modifier {
                Modifier::Effect(id, change) => self.apply_change(layer, change, *id),
                Modifier::Static(source, ability) => {
                    self.apply_static(layer, *source, ability, ids)?
                }
            }
        }
        Ok(())
    }

    /// An ability that gives control depends on whatever takes control of its source (CR 613.8).
    fn settle_control(&mut self, all: &[(u32, Modifier)], ids: &[ObjectId]) -> Flow {
        let takers = |engine: &Self| -> Vec<_> {
            let statics = engine.board.statics.iter().filter(|(_, ability)| ability.control);
            statics.map(|(source, _)| engine.state[*source].controller()).collect()
        };
        let mut before = takers(self);
        for _ in 0..=before.len() {
            self.apply_layer(Layer::Control, all, ids)?;
            if std::mem::replace(&mut before, takers(self)) == before {
                break;
            }
        }
        Ok(())
    }

    /// Its power and toughness in any zone. An ability that defines them works in all (CR 604.3).
    pub fn size(&mut self, id: ObjectId) -> Flow<(i32, i32)> {
        let object = &self.state[id];
        let mut size = (object.now.power, object.now.toughness);
        if object.on_battlefield() || self.is_deriving() || self.state.departed.contains(&id) {
            return Ok(size);
        }
        let Some(script) = self.script(id) else { return Ok(size) };
        let args = [Arg::Object(id), Arg::Object(id)];
        for ability in script.statics.iter().filter(|it| it.affects.this && it.when.is_none()) {
            for (part, quantity) in
                [(&mut size.0, ability.base_power), (&mut size.1, ability.base_toughness)]
            {
                let amount = self.deriving(|engine| engine.amount(quantity, id, &args))?;
                *part = amount.unwrap_or(*part);
            }
        }
        Ok(size)
    }

    /// Goes back to what is printed or copied, and collects what modifies that.
    fn reset_traits(&mut self, id: ObjectId, modifiers: &mut Vec<(u32, Modifier)>) {
        let (mut copied, mut silenced) = (None, false);
        for Effect { change, stamp, .. } in self.state.effects_on(id) {
            copied = change.face.clone().or(copied);
            silenced |= change.silence;
            modifiers.push((*stamp, Modifier::Effect(id, change.clone())));
        }
        let side = self.state[self.state.root(id)].status.side;
        let shown = side.of(&self.state[id].printed).cloned();
        let copied = if side.is_down() { shown } else { copied.or(shown) };
        let face = copied.clone().unwrap_or_else(|| self.state[id].printed.clone());
        if self.board.known_script(id, &face).is_none() {
            self.board.scripts[id.index()] = Some((face.clone(), self.learn(&face)));
        }
        if !silenced && let Some((_, Some(script))) = &self.board.scripts[id.index()] {
            let linked = self.state[id].original.is_some();
            let working = script.statics.iter().filter(|ability| {
                ability.zone == Zone::Battlefield && (!linked || ability.affects.this)
            });
            self.board.statics.extend(working.map(|ability| (id, ability.clone())));
        }
        self.state[id].now =
            Traits { copied, silenced, ..Traits::printed(&face, self.state[id].holder) };
        let counted = keywords_from_counters(&self.state[id]);
        self.state[id].now.keywords.add(counted);
    }

    fn apply_change(&mut self, layer: Layer, change: &Change, id: ObjectId) {
        if layer == Layer::Type && change.retypes() {
            retype(change, &mut self.state[id]);
        }
        apply(layer, change, &mut self.state[id].now);
        if layer == Layer::Ability
            && let Some(face) = &change.grants
        {
            self.learn(face);
            self.state[id].now.granted.push(face.clone());
        }
    }

    pub(super) fn affected_by(
        &mut self,
        source: ObjectId,
        ability: &Static,
        among: &[ObjectId],
    ) -> Flow<Vec<ObjectId>> {
        let state = &self.state;
        let candidates = match ability.affects.this {
            _ if state[source].now.silenced => &[],
            // Only a pass over the whole battlefield has any source among it.
            true if among.len() == state.battlefield.len() => std::slice::from_ref(&source),
            true => &[],
            false => among,
        };
        let fits = |&id: &ObjectId| ability.affects.matches(state, id, Some(source));
        let fitting: Vec<_> = candidates.iter().copied().filter(fits).collect();
        let Some(when) = ability.when else { return Ok(fitting) };
        let mut affected = Vec::new();
        for group in ability.alike(&fitting) {
            let args = [Arg::Object(source), Arg::Object(group[0])];
            if self.call(when, Some(source), &args)?.is_true() {
                affected.extend(group);
            }
        }
        Ok(affected)
    }

    fn apply_static(
        &mut self,
        layer: Layer,
        source: ObjectId,
        ability: &Static,
        among: &[ObjectId],
    ) -> Flow {
        if ability.of_spells || !works_in(layer, ability) {
            return Ok(());
        }
        // The table has counted a person's abilities into its chips, and knows their conditions.
        let is_plain = ability.when.is_none()
            && ability.change.grants.is_none()
            && matches!(layer, Layer::Control | Layer::Ability | Layer::Rule);
        let spares_chips =
            !is_plain && self.is_left_to_its_owner(source, self.state[source].face());
        let affected = match spares_chips {
            true if ability.affects.this => Vec::new(),
            true => {
                let others: Vec<_> =
                    among.iter().copied().filter(|&id| !self.is_chip(id)).collect();
                self.affected_by(source, ability, &others)?
            }
            false => self.affected_by(source, ability, among)?,
        };
        for group in ability.alike(&affected) {
            let args = [Arg::Object(source), Arg::Object(group[0])];
            let mut change = ability.change.clone();
            match layer {
                Layer::Control => change.controller = Some(self.state[source].controller()),
                Layer::Base => {
                    change.base_power = self.amount(ability.base_power, source, &args)?;
                    change.base_toughness = self.amount(ability.base_toughness, source, &args)?;
                }
                Layer::Boost => {
                    change.power = self.amount(ability.power, source, &args)?.unwrap_or(0);
                    change.toughness = self.amount(ability.toughness, source, &args)?.unwrap_or(0);
                }
                Layer::Type | Layer::Ability | Layer::Rule => {}
            }
            group.iter().for_each(|&id| self.apply_change(layer, &change, id));
        }
        Ok(())
    }

    pub(super) fn amount(
        &mut self,
        quantity: Option<Quantity>,
        source: ObjectId,
        args: &[Arg],
    ) -> Flow<Option<i32>> {
        let x = self.state[source].status.x;
        quantity.map_or(Ok(None), |quantity| self.quantity(quantity, x, source, args))
    }

    /// Works out a number. `args` are for a script that has to.
    pub(in crate::engine) fn quantity(
        &mut self,
        quantity: Quantity,
        x: u32,
        source: ObjectId,
        args: &[Arg],
    ) -> Flow<Option<i32>> {
        Ok(match quantity {
            Quantity::Fixed(number) => Some(number),
            Quantity::X => Some(bounded(x)),
            Quantity::Computed(handler) => self.call(handler, Some(source), args)?.into_number(),
        })
    }

    fn apply_counters(&mut self, id: ObjectId) {
        let object = &mut self.state[id];
        if object.status.counters.is_empty() {
            return;
        }
        for (kind, &count) in &object.status.counters {
            let each = if **kind == *PLUS_COUNTER { Some((1, 1)) } else { Face::parse_pt(kind) };
            if let Some((power, toughness)) = each {
                let times = |amount: i32| bounded(i64::from(amount) * i64::from(count));
                object.now.power = sum(object.now.power, times(power));
                object.now.toughness = sum(object.now.toughness, times(toughness));
            }
        }
    }

    /// CR 302.6 and 506.4.
    fn change_hands(&mut self, id: ObjectId) {
        self.state[id].status.since_turn = self.state.turn;
        self.state.remove_from_combat(id);
        if self.state[id].original.is_none() {
            self.log(Event::Control { card: self.mention(id) });
        }
    }
}

fn works_in(layer: Layer, ability: &Static) -> bool {
    let change = &ability.change;
    match layer {
        Layer::Control => ability.control,
        Layer::Type => change.retypes() || change.gain.has(Keyword::Changeling),
        Layer::Ability => {
            change.silence
                || change.grants.is_some()
                || !change.gain.abilities().is_empty()
                || !change.lose.abilities().is_empty()
        }
        Layer::Base => ability.base_power.is_some() || ability.base_toughness.is_some(),
        Layer::Boost => ability.power.is_some() || ability.toughness.is_some(),
        Layer::Rule => !change.gain.rules().is_empty() || !change.lose.rules().is_empty(),
    }
}

/// CR 205.1.
fn retype(change: &Change, object: &mut Object) {
    if change.only_types || change.only_subtypes || !change.subtypes.is_empty() {
        let stays =
            |it: &&String| !(change.only_types || change.only_subtypes && is_creature_type(it));
        let kept =
            object.subtypes().iter().filter(stays).filter(|it| !change.subtypes.contains(it));
        object.now.subtypes = Some(kept.chain(&change.subtypes).cloned().collect());
    }
    if change.only_types {
        object.now.types &= Types::SUPERTYPES;
    }
    object.now.types |= change.types;
    let kept = if change.more_colors { object.now.colors } else { Colors::empty() };
    object.now.colors = change.colors.map_or(object.now.colors, |colors| colors | kept);
}

fn apply(layer: Layer, change: &Change, now: &mut Traits) {
    match layer {
        Layer::Control => now.controller = change.controller.unwrap_or(now.controller),
        Layer::Type if change.gain.has(Keyword::Changeling) => {
            now.keywords.insert(Keyword::Changeling)
        }
        Layer::Type => {}
        Layer::Ability => {
            if change.silence {
                now.silenced = true;
                now.keywords = Keywords::default();
                now.granted.clear();
            }
            now.keywords.remove(change.lose.abilities());
            now.keywords.add(change.gain.abilities());
            if let Some(seat) = change.goaded_by {
                now.goaded_by.insert(seat);
            }
            if let Some(seat) = change.spares {
                now.restraints.spares.insert(seat);
            }
            if let Some(seat) = change.eludes {
                now.restraints.eludes.insert(seat);
            }
            if let Some(seat) = change.hunts {
                now.restraints.hunts.insert(seat);
            }
        }
        Layer::Base => {
            now.power = change.base_power.unwrap_or(now.power);
            now.toughness = change.base_toughness.unwrap_or(now.toughness);
        }
        Layer::Boost => {
            now.power = sum(now.power, change.power);
            now.toughness = sum(now.toughness, change.toughness);
        }
        Layer::Rule => {
            now.keywords.remove(change.lose.rules());
            now.keywords.add(change.gain.rules());
        }
    }
}
