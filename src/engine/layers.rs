//! Works out what each permanent is now, layer by layer (CR 613).

use std::rc::Rc;

use super::{Arg, Engine, Flow, Quantity, Reply, Static, Subject};
use crate::model::{Change, Effect, Face, Keywords, ObjectId, PLUS_COUNTER, Traits, bounded, sum};
use crate::protocol::Event;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Control,
    Type,
    Ability,
    Base,
    Boost,
}

enum Modifier {
    Effect(ObjectId, Change),
    Static(ObjectId, Rc<Static>),
}

impl Engine {
    pub(super) fn derive_all(&mut self) -> Flow {
        self.board.statics.clear();
        self.board.listeners.clear();
        self.derive(&self.state.battlefield.clone())?;
        let Self { state, board, .. } = self;
        board.volatile = board.statics.iter().any(|(_, ability)| ability.is_volatile());
        board.listeners.retain(|(id, _)| !state[*id].now.silenced);
        Ok(())
    }

    /// Works out these permanents. The board must already list the abilities of all the others.
    pub(super) fn derive(&mut self, ids: &[ObjectId]) -> Flow {
        let controllers: Vec<_> = ids.iter().map(|&id| self.state[id].controller()).collect();
        let mut modifiers = Vec::new();
        self.board.scripts.resize(self.state.objects.len(), None);
        ids.iter().for_each(|&id| self.reset_traits(id, &mut modifiers));
        modifiers.extend(self.board.statics.iter().map(|(source, ability)| {
            (self.state[*source].stamp, Modifier::Static(*source, ability.clone()))
        }));
        modifiers.sort_by_key(|(stamp, _)| *stamp);
        for layer in [Layer::Control, Layer::Type, Layer::Ability, Layer::Base, Layer::Boost] {
            for (_, modifier) in &modifiers {
                match modifier {
                    Modifier::Effect(id, change) => apply(layer, change, &mut self.state[*id].now),
                    Modifier::Static(source, ability) => {
                        self.apply_static(layer, *source, ability, ids)?
                    }
                }
            }
        }
        for (&id, controller) in ids.iter().zip(controllers) {
            self.apply_counters(id);
            if self.state[id].controller() != controller {
                self.change_hands(id);
            }
        }
        Ok(())
    }

    /// Goes back to what is printed or copied, and collects what modifies that.
    fn reset_traits(&mut self, id: ObjectId, modifiers: &mut Vec<(u32, Modifier)>) {
        let Self { state, board, book, .. } = self;
        let object = &state[id];
        let (mut copied, mut silenced) = (None, false);
        for Effect { change, stamp, .. } in state.effects_on(id) {
            copied = change.face.as_ref().or(copied);
            silenced |= change.silence;
            modifiers.push((*stamp, Modifier::Effect(id, change.clone())));
        }
        let face = copied.unwrap_or(&object.printed);
        if board.known_script(id, face).is_none() {
            board.scripts[id.index()] = Some((face.clone(), book.script(face).cloned()));
        }
        if let Some((_, Some(script))) = &board.scripts[id.index()]
            && !silenced
        {
            let linked = object.original.is_some();
            for ability in script.statics.iter().filter(|ability| !linked || ability.affects.this) {
                board.statics.push((id, ability.clone()));
            }
            for listener in &script.listeners {
                if !linked && !matches!(listener.subject, Subject::This) {
                    board.listeners.push((id, listener.clone()));
                }
            }
        }
        state[id].now =
            Traits { copied: copied.cloned(), silenced, ..Traits::printed(face, object.holder) };
    }

    fn apply_static(
        &mut self,
        layer: Layer,
        source: ObjectId,
        ability: &Static,
        among: &[ObjectId],
    ) -> Flow {
        if !works_in(layer, ability) || self.state[source].now.silenced {
            return Ok(());
        }
        let state = &self.state;
        let candidates = match ability.affects.this {
            // Only a pass over the whole battlefield has any source among it.
            true if among.len() == state.battlefield.len() => std::slice::from_ref(&source),
            true => &[],
            false => among,
        };
        let affected: Vec<_> = candidates
            .iter()
            .copied()
            .filter(|&id| ability.affects.matches(state, id, Some(source)))
            .collect();
        for id in affected {
            let args = [Arg::Object(source), Arg::Object(id)];
            if let Some(when) = ability.when
                && !self.call(when, Some(source), &args)?.is_true()
            {
                continue;
            }
            let mut change = ability.change.clone();
            match layer {
                Layer::Control => change.controller = Some(self.state[source].controller()),
                Layer::Base => {
                    change.base_power = self.quantity(ability.base_power, source, &args)?;
                    change.base_toughness = self.quantity(ability.base_toughness, source, &args)?;
                }
                Layer::Boost => {
                    change.power = self.quantity(ability.power, source, &args)?.unwrap_or(0);
                    change.toughness =
                        self.quantity(ability.toughness, source, &args)?.unwrap_or(0);
                }
                Layer::Type | Layer::Ability => {}
            }
            apply(layer, &change, &mut self.state[id].now);
        }
        Ok(())
    }

    fn quantity(
        &mut self,
        quantity: Option<Quantity>,
        source: ObjectId,
        args: &[Arg],
    ) -> Flow<Option<i32>> {
        Ok(match quantity {
            None => None,
            Some(Quantity::Fixed(number)) => Some(number),
            Some(Quantity::Computed(handler)) => match self.call(handler, Some(source), args)? {
                Reply::Number(number) => Some(number),
                _ => None,
            },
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
        Layer::Type => !change.types.is_empty(),
        Layer::Ability => change.silence || !change.gain.is_empty() || !change.lose.is_empty(),
        Layer::Base => ability.base_power.is_some() || ability.base_toughness.is_some(),
        Layer::Boost => ability.power.is_some() || ability.toughness.is_some(),
    }
}

fn apply(layer: Layer, change: &Change, now: &mut Traits) {
    match layer {
        Layer::Control => now.controller = change.controller.unwrap_or(now.controller),
        Layer::Type => now.types |= change.types,
        Layer::Ability => {
            if change.silence {
                now.silenced = true;
                now.keywords = Keywords::default();
            }
            now.keywords.remove(change.lose);
            now.keywords.add(change.gain);
            if let Some(seat) = change.goaded_by {
                now.goaded_by.insert(seat);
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
    }
}
