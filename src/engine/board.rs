//! What is known of the battlefield, and when it must be worked out again.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{CardScript, Engine, Flow, Listener, Static};
use crate::model::{Face, ObjectId, SeatId, Traits};

/// What was learnt the last time that the battlefield was gone through.
#[derive(Default)]
pub(super) struct Board {
    fresh: bool,
    /// A static ability's function is running, and sees the layers applied so far.
    deriving: bool,
    pub statics: Vec<(ObjectId, Rc<Static>)>,
    /// One of them may depend on any change at all.
    pub volatile: bool,
    /// The permanents' listeners to happenings other than their own.
    pub listeners: Vec<(ObjectId, Rc<Listener>)>,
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
        self.unchecked = true;
        self.board.fresh &= !self.board.volatile;
    }

    /// Notes a change of zones, counters or effects.
    pub(super) fn invalidate(&mut self) {
        self.unchecked = true;
        self.board.fresh = false;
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

    fn refresh_stale(&mut self) -> Flow {
        self.board.deriving = true;
        let derived = self.derive();
        self.board.deriving = false;
        self.board.fresh = derived.is_ok();
        derived
    }

    /// What a creature would be if it were attacking `defender`.
    pub fn traits_attacking(&mut self, id: ObjectId, defender: SeatId) -> Flow<Traits> {
        self.refresh()?;
        let matters = self.board.statics.iter().any(|(source, ability)| {
            ability.affects.attacking.is_some() && (!ability.affects.this || *source == id)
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
