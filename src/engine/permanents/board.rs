//! What is known of the battlefield, and when it must be worked out again.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::engine::spells::sources::ManaSource;
use crate::engine::{CardScript, Engine, Flow, Listener, Static, Subject};
use crate::model::{Face, ObjectId, SeatId, Side, Traits};

/// Past this many changed objects, going through them all is as quick.
const FEW: usize = 8;

/// What was learnt the last time that the battlefield was gone through.
#[derive(Default)]
pub(in crate::engine) struct Board {
    fresh: bool,
    /// While it is not fresh: the only objects that have changed, if they are few and known.
    changed: Option<Vec<ObjectId>>,
    /// A static ability's function is running, and sees the layers applied so far.
    deriving: bool,
    pub statics: Vec<(ObjectId, Rc<Static>)>,
    /// One of them may depend on any change at all.
    pub volatile: bool,
    /// The permanents' listeners to happenings other than their own.
    pub listeners: Vec<(ObjectId, Rc<Listener>, Option<Arc<Face>>)>,
    /// Some card in the game has an ability that works from a graveyard or the command zone.
    pub has_distant_abilities: bool,
    pub has_distant_ways: bool,
    /// Some card in the game offers a way to play others.
    pub has_leaves: bool,
    pub has_spell_statics: bool,
    pub has_quick_ways: bool,
    pub has_composed_abilities: bool,
    /// What one seat can make mana with, until anything changes.
    pub sources: Option<(SeatId, Rc<[ManaSource]>)>,
    /// By id.
    pub scripts: Vec<Option<Lookup>>,
    /// What [`Engine::traits_attacking`] has worked out since.
    pub supposed: FxHashMap<(ObjectId, SeatId), Traits>,
}

/// The face that an object was last seen with, and that face's script.
type Lookup = (Arc<Face>, Option<Rc<CardScript>>);

impl Board {
    /// The script of an object with this face, if that has been looked up before.
    pub fn known_script(&self, id: ObjectId, face: &Arc<Face>) -> Option<Option<&Rc<CardScript>>> {
        let (known, script) = self.scripts.get(id.index())?.as_ref()?;
        Arc::ptr_eq(known, face).then_some(script.as_ref())
    }
}

impl Engine {
    /// Notes a change that only a static ability could turn into a change of traits.
    pub fn touch(&mut self) {
        (self.unchecked, self.board.sources) = (true, None);
        self.board.fresh &= !self.board.volatile;
    }

    /// Notes a change that may reach any permanent's traits.
    pub(in crate::engine) fn invalidate(&mut self) {
        (self.unchecked, self.board.sources) = (true, None);
        (self.board.fresh, self.board.changed) = (false, None);
    }

    /// Notes that one object has come or gone, or has other counters or effects.
    pub(in crate::engine) fn invalidate_one(&mut self, id: ObjectId) {
        (self.unchecked, self.board.sources) = (true, None);
        let Board { fresh, changed, .. } = &mut self.board;
        if std::mem::take(fresh) {
            *changed = Some(Vec::new());
        }
        match changed {
            Some(ids) if ids.len() < FEW => ids.push(id),
            _ => *changed = None,
        }
    }

    /// Scripts may only read while this is true.
    pub fn is_deriving(&self) -> bool {
        self.board.deriving
    }

    /// Brings every permanent's traits up to date. Call it before reading them.
    #[inline]
    pub fn refresh(&mut self) -> Flow {
        if self.board.fresh || self.board.deriving { Ok(()) } else { self.refresh_stale() }
    }

    pub(super) fn deriving<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.board.deriving = true;
        let outcome = work(self);
        self.board.deriving = false;
        outcome
    }

    fn refresh_stale(&mut self) -> Flow {
        let confined = self.board.changed.take().and_then(|changed| self.confined_to(&changed));
        self.board.supposed.clear();
        let derived = self.deriving(|engine| match confined {
            Some(ids) => engine.derive(&ids),
            None => engine.derive_all(),
        });
        self.board.fresh = derived.is_ok();
        derived
    }

    /// The permanents that these changes reach, if no ability carries them any further. It keeps a
    /// crowd that arrives one by one from costing the square of its size.
    fn confined_to(&self, changed: &[ObjectId]) -> Option<Vec<ObjectId>> {
        let Self { state, board, .. } = self;
        let is_reached = |id: ObjectId| changed.contains(&id) || changed.contains(&state.root(id));
        let carries = |(source, ability): &(ObjectId, Rc<Static>)| {
            is_reached(*source)
                || ability.control
                || ability.change.silence
                || ability.change.grants.is_some()
        };
        if board.volatile
            || board.statics.iter().any(carries)
            || board.listeners.iter().any(|&(id, ..)| is_reached(id))
        {
            return None;
        }
        let reached = state.battlefield.iter().copied().filter(|&id| is_reached(id));
        reached.map(|id| self.is_bystander(id).then_some(id)).collect()
    }

    /// Whether it copies and is granted nothing, has no static ability, and listens only to its own happenings.
    fn is_bystander(&self, id: ObjectId) -> bool {
        let is_own = |listener: &Rc<Listener>| matches!(listener.subject, Subject::This);
        let keeps_to_itself = |script: &Rc<CardScript>| {
            script.statics.is_empty()
                && script.unread.is_empty()
                && script.listeners.iter().all(is_own)
        };
        self.state
            .effects_on(id)
            .all(|effect| effect.change.face.is_none() && effect.change.grants.is_none())
            && self.state[self.state.root(id)].status.side == Side::Front
            && self.state[id].printed.granted.is_empty()
            && self.script_of(&self.state[id].printed).as_ref().is_none_or(keeps_to_itself)
    }

    /// What a creature would be if it were attacking `defender`.
    pub fn traits_attacking(&mut self, id: ObjectId, defender: SeatId) -> Flow<Traits> {
        self.refresh()?;
        let matters = self.board.statics.iter().any(|(source, ability)| {
            ability.affects.asks_about_attacking() && (!ability.affects.this || *source == id)
        });
        if !matters || self.board.deriving || self.state[id].status.attacking == Some(defender) {
            return Ok(self.state[id].now.clone());
        }
        if let Some(traits) = self.board.supposed.get(&(id, defender)) {
            return Ok(traits.clone());
        }
        let mut supposed = std::mem::take(&mut self.board.supposed);
        let actual = self.state[id].status.attacking.replace(defender);
        self.board.fresh = false;
        let traits = self.refresh().map(|()| self.state[id].now.clone());
        self.state[id].status.attacking = actual;
        self.board.fresh = false;
        // After a question no script may run, so that must be passed on first.
        let traits = traits?;
        self.refresh()?;
        supposed.insert((id, defender), traits.clone());
        self.board.supposed = supposed;
        Ok(traits)
    }
}
