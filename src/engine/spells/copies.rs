//! Copies of spells, of abilities and of cards (CR 707.10 and 707.12).

use super::targets::Aim;
use crate::engine::{Engine, Flow, Resolution};
use crate::model::{Happening, Layout, Moment, Object, ObjectId, SeatId, StackItem, Work, Zone};

impl Engine {
    /// Puts a copy on the stack. A spell that has left it is copied as its card is printed.
    pub fn copy_spell(&mut self, spell: ObjectId, seat: SeatId) -> Flow<ObjectId> {
        let model = &self.state[spell];
        let mut copy = Object { token: true, ..Object::new(model.face().clone(), seat) };
        (copy.status.x, copy.status.way) = (model.status.x, model.status.way.clone());
        let original = self.state.stack.iter().find(|it| it.is_spell() && it.source == spell);
        let item = original.cloned().unwrap_or_else(|| StackItem::new(spell, seat, Work::Spell));
        let source = self.add_object(copy)?;
        self.state.relocate(source, Zone::Stack);
        self.state.stack.push(StackItem { source, controller: seat, is_copy: true, ..item });
        self.note(format!("{} copies {}.", self.state[seat].name, self.state.label(source)));
        self.announce(&Happening {
            player: Some(seat),
            amount: self.state[source].mana_value_as_cast(),
            ..Happening::to_object(Moment::Copied, source)
        })?;
        Ok(source)
    }

    /// Copies the newest of a card's abilities on the stack. False if it has none there.
    pub fn copy_ability(&mut self, source: ObjectId, seat: SeatId) -> bool {
        let is_its = |item: &&StackItem| !item.is_spell() && item.source == source;
        let Some(item) = self.state.stack.iter().rfind(is_its).cloned() else { return false };
        self.state.stack.push(StackItem { controller: seat, is_copy: true, ..item });
        let (name, label) = (&self.state[seat].name, self.state.label(source));
        self.note(format!("{name} copies an ability of {label}."));
        true
    }

    /// A copy in exile, which ceases to exist unless it is cast at once.
    pub fn copy_card(&mut self, card: ObjectId, seat: SeatId) -> Flow<ObjectId> {
        let copy = Object { token: true, ..Object::new(self.state[card].printed.clone(), seat) };
        let copy = self.add_object(copy)?;
        self.state.relocate(copy, Zone::Exile);
        self.passing.push(copy);
        Ok(copy)
    }

    /// A copy in exile of the spell that a permanent is prepared with, if it has one.
    pub fn copy_prepared(&mut self, id: ObjectId) -> Flow<Option<ObjectId>> {
        let (face, seat) = (self.state[id].face(), self.state[id].controller());
        let Some(spell) = face.faces.first().filter(|_| face.layout == Layout::Prepare) else {
            return Ok(None);
        };
        let copy = self.add_card_to(spell.clone(), seat, Zone::Exile)?;
        self.state[copy].exiled_by = Some(id);
        Ok(Some(copy))
    }

    /// Lets a copy take new targets. It keeps the old ones if none are chosen. False if a ward counters it.
    pub(super) fn aim_afresh(
        &mut self,
        item: &mut StackItem,
        resolution: &Resolution,
    ) -> Flow<bool> {
        let cast = Happening {
            player: Some(item.controller),
            ..Happening::to_object(Moment::Cast, item.source)
        };
        let mut aimed = item.clone();
        let aim = self.aim(&mut aimed, resolution, &cast, &[])?;
        if aim == Aim::True {
            *item = aimed;
        }
        Ok(aim != Aim::Warded)
    }
}
