//! Which abilities an object has: those of its script or its text, and those that it was granted.

use std::rc::Rc;
use std::sync::Arc;

use super::{Activated, CardScript, Engine, Listener, Subject};
use crate::model::{Face, ObjectId, SeatId, Support};

/// An activated ability, and the face that it came with.
pub(crate) type Usable = (Rc<Activated>, Arc<Face>);

impl Engine {
    pub fn script_of(&self, face: &Face) -> Option<Rc<CardScript>> {
        match face.support {
            Support::Scripted => self.book.script_of(face).cloned(),
            Support::ByHand => self.book.by_hand.clone(),
            Support::Read | Support::PartlyRead | Support::OnDemand => {
                Some(self.scripts.read(face))
            }
            Support::Automatic => None,
        }
    }

    /// Whether people own and control it, so that its size is the table's to say.
    pub(super) fn is_chip(&self, id: ObjectId) -> bool {
        let state = &self.state;
        !state[state[state.root(id)].owner].bot && !state[state[id].controller()].bot
    }

    /// People carry out the text of their own cards, but for what concerns a bot.
    pub fn is_left_to_its_owner(&self, id: ObjectId, face: &Face) -> bool {
        let (state, object) = (&self.state, &self.state[id]);
        // A built-in card that is made of words plays as if it had been read.
        let is_as_read = |script: Rc<CardScript>| script.is_built_in && script.is_composed();
        self.is_chip(id)
            && !state.emblems.contains(&id)
            && (face.support.is_read()
                || (!object.token && self.script_of(face).is_some_and(is_as_read)))
    }

    /// An object's own abilities, unless it has lost them.
    pub fn script(&self, id: ObjectId) -> Option<Rc<CardScript>> {
        if self.is_left_to_its_owner(id, self.state[id].face()) {
            return None;
        }
        self.whole_script(id)
    }

    /// The abilities of a person's permanent, which work only where they concern a bot.
    pub(super) fn binding_script(&self, id: ObjectId) -> Option<Rc<CardScript>> {
        let binds =
            self.state[id].on_battlefield() && self.is_left_to_its_owner(id, self.state[id].face());
        binds.then(|| self.whole_script(id)).flatten()
    }

    /// Says so, if a person's permanent has abilities that could bind a bot.
    pub(super) fn tell_what_binds(&mut self, id: ObjectId) {
        let reaches_others = |script: Rc<CardScript>| {
            script.statics.iter().any(|it| !it.affects.this || !it.rules.is_empty())
                || script.listeners.iter().any(|it| !matches!(it.subject, Subject::This))
        };
        if self.binding_script(id).is_some_and(reaches_others) {
            let (label, name) = (self.state.label(id), &self.state[self.state[id].owner].name);
            self.note(format!(
                "The game carries out what it has read of {label} where that concerns a bot. The rest is left to {name}."
            ));
        }
    }

    /// An object's own abilities, even if they are left to its owner.
    pub(super) fn whole_script(&self, id: ObjectId) -> Option<Rc<CardScript>> {
        let face = self.state[id].face();
        if self.state[id].now.silenced {
            return None;
        }
        self.board.known_script(id, face).map_or_else(|| self.script_of(face), |it| it.cloned())
    }

    /// Goes through all of an object's abilities. Granted ones come with their face.
    pub fn each_script(
        &self,
        id: ObjectId,
        mut visit: impl FnMut(&CardScript, Option<&Arc<Face>>),
    ) {
        if let Some(own) = self.script(id) {
            visit(&own, None);
            self.by_hand_part(&own).inspect(|reminders| visit(reminders, None));
        }
        for face in &self.state[id].now.granted {
            self.script_of(face).inspect(|script| visit(script, Some(face)));
        }
    }

    /// What shows the table the lines of a card that were not read.
    fn by_hand_part(&self, script: &CardScript) -> Option<&Rc<CardScript>> {
        self.book.by_hand.as_ref().filter(|_| !script.unread.is_empty())
    }

    /// Its activated abilities as printed, then those granted to it.
    pub fn activated_abilities(&self, id: ObjectId) -> Vec<Usable> {
        let mut all = Vec::new();
        self.each_script(id, |script, granted| {
            let face = granted.unwrap_or(self.state[id].face());
            all.extend(script.activated.iter().map(|ability| (ability.clone(), face.clone())));
        });
        all
    }

    /// A seat's cards that have an ability made of words, which works where they are. An original
    /// stands for its copies.
    pub fn with_abilities(&self, seat: SeatId) -> Vec<ObjectId> {
        let (state, player) = (&self.state, &self.state[seat]);
        let permanents = state
            .battlefield
            .iter()
            .filter(|&&id| state[id].controller() == seat && state[id].original.is_none());
        let has_one = |&id: &ObjectId| {
            let mut found = false;
            self.each_script(id, |script, _| {
                found |= script
                    .activated
                    .iter()
                    .any(|it| it.resolution.is_composed && it.zone == state[id].zone);
            });
            found
        };
        let cards = permanents.chain(&player.hand).chain(&player.graveyard).copied();
        if self.board.has_composed_abilities { cards.filter(has_one).collect() } else { Vec::new() }
    }

    /// The ability that a stack item names, unless its script has since changed.
    pub(super) fn activated_named(&self, card: &Face, id: &str) -> Option<Rc<Activated>> {
        self.script_of(card)?.activated.iter().find(|ability| *ability.id == *id).cloned()
    }

    /// Likewise.
    pub(super) fn triggered_named(&self, card: &Face, id: &str) -> Option<Rc<Listener>> {
        let script = self.script_of(card)?;
        let reminders = self.by_hand_part(&script).into_iter().flat_map(|it| &it.listeners);
        script.listeners.iter().chain(reminders).find(|ability| *ability.id == *id).cloned()
    }

    /// Notes what a face that has come into the game listens to.
    pub(super) fn learn(&mut self, face: &Face) -> Option<Rc<CardScript>> {
        for other in &face.faces {
            self.learn(other);
        }
        for other in &face.granted {
            self.learn(other);
        }
        let script = self.script_of(face)?;
        let reminders = self.by_hand_part(&script).cloned();
        let listeners =
            script.listeners.iter().chain(reminders.iter().flat_map(|it| &it.listeners));
        listeners.for_each(|listener| self.dispatch.heard.insert(listener));
        self.board.has_distant_abilities |= script.works_elsewhere();
        self.board.has_distant_ways |= script.ways.iter().any(|way| way.from.is_some());
        self.board.has_leaves |= script.ways.iter().any(|way| way.affects.is_some());
        self.board.has_quick_ways |= script.ways.iter().any(|way| way.flash);
        self.board.has_spell_statics |= script.statics.iter().any(|it| it.of_spells);
        self.board.has_composed_abilities |=
            script.activated.iter().any(|it| it.resolution.is_composed);
        Some(script)
    }

    pub(super) fn learn_all(&mut self) {
        for id in self.state.object_ids() {
            self.learn(&self.state[id].printed.clone());
        }
    }
}
