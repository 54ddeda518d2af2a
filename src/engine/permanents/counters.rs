//! The counters that have rules of their own (CR 122.1).

use crate::engine::{Engine, Flow};
use crate::model::{Keyword, Keywords, Object, ObjectId};

/// It goes in place of damage, or of being destroyed by an effect.
pub(in crate::engine) const SHIELD_COUNTER: &str = "shield";
/// It goes in place of untapping.
pub(in crate::engine) const STUN_COUNTER: &str = "stun";
/// Its permanent is exiled in place of dying.
pub(super) const FINALITY_COUNTER: &str = "finality";

const KEYWORD_COUNTERS: [(&str, Keyword); 13] = [
    ("deathtouch", Keyword::Deathtouch),
    ("double strike", Keyword::DoubleStrike),
    ("first strike", Keyword::FirstStrike),
    ("flying", Keyword::Flying),
    ("haste", Keyword::Haste),
    ("hexproof", Keyword::Hexproof),
    ("indestructible", Keyword::Indestructible),
    ("lifelink", Keyword::Lifelink),
    ("menace", Keyword::Menace),
    ("reach", Keyword::Reach),
    ("shadow", Keyword::Shadow),
    ("trample", Keyword::Trample),
    ("vigilance", Keyword::Vigilance),
];

pub(super) fn keywords_from_counters(object: &Object) -> Keywords {
    let kinds = object.status.counters.keys();
    kinds.filter_map(|kind| Some(KEYWORD_COUNTERS.iter().find(|it| *it.0 == **kind)?.1)).collect()
}

impl Engine {
    /// Takes a counter of this kind off, if it has one.
    pub(in crate::engine) fn spends_counter(&mut self, id: ObjectId, kind: &str) -> Flow<bool> {
        let has_one = self.state[id].counters(kind) > 0;
        if has_one {
            self.add_counters(&[id], &kind.into(), -1)?;
        }
        Ok(has_one)
    }
}
