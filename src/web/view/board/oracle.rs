//! The printed text of real cards that have a script, whose own text is in its author's words.

use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::catalog::Catalog;
use crate::model::{Face, Support, Types};

pub(super) struct Oracle {
    /// `None` with no card database.
    printed: Option<Catalog>,
    found: RefCell<FxHashMap<Arc<str>, Option<Arc<Face>>>>,
}

impl Oracle {
    pub fn new(catalog: &Catalog) -> Self {
        let printed = catalog.has_database().then(|| catalog.without_scripts());
        Self { printed, found: RefCell::default() }
    }

    /// `None` if the face has that text already, or only shares its name with a real card.
    pub fn text(&self, face: &Face) -> Option<String> {
        // Many different tokens have one name.
        let is_a_card = face.cost != Default::default() || face.types.contains(Types::LAND);
        let may_differ = matches!(face.support, Support::Scripted | Support::ByHand);
        let catalog = self.printed.as_ref().filter(|_| is_a_card && may_differ)?;
        let mut found = self.found.borrow_mut();
        // A damaged database must not stop a game of scripted cards.
        let look_up = || catalog.exact(&face.name).ok().flatten();
        let real = found.entry(face.name.clone()).or_insert_with(look_up).as_ref()?;
        let is_the_same = real.types == face.types && real.cost == face.cost;
        (is_the_same && real.text != face.text).then(|| real.text.clone())
    }
}
