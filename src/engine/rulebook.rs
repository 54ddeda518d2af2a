//! What scripts declare, as plain data. A function stays with the scripts and is known by its handler.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use strum::{EnumCount, EnumIter, EnumString, IntoStaticStr};

use super::{CardScript, Listener, Role};
use crate::model::{Face, Moment, Settings, Value};
use crate::pack::BUILT_IN;

/// A script function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handler(pub usize);

#[derive(Debug, Default)]
pub(crate) struct Rulebook {
    /// Cards and tokens, by name.
    pub cards: FxHashMap<Arc<str>, Rc<CardScript>>,
    /// The folded names of the cards that are read together with a pack's Lua.
    pub partly_scripted: FxHashSet<String>,
    /// The abilities of every card that is played by hand, wholly or in part.
    pub by_hand: Option<Rc<CardScript>>,
    /// The listeners that belong to no card, in load order.
    pub rules: Vec<(Option<Condition>, Rc<Listener>)>,
    pub policies: Vec<(Option<Condition>, Policy, Handler)>,
}

impl Rulebook {
    /// Keeps a token whose name a later pack has taken, for the cards of its own pack.
    pub fn keep_for_its_pack(&mut self, token: CardScript) {
        let key: Arc<str> = format!("{}/{}", token.pack, token.face.name).into();
        let face = Arc::new(Face { script: Some(key.clone()), ..Face::clone(&token.face) });
        self.cards.insert(key, Rc::new(CardScript { face, ..token }));
    }

    /// What a name means to a card of this pack: its own pack's token, or else the built-in one.
    pub fn named_by(&self, pack: &str, name: &str) -> Option<&Rc<CardScript>> {
        let latest = self.cards.get(name);
        let kept = |pack: &str| self.cards.get(&*format!("{pack}/{name}"));
        latest.filter(|it| it.pack == pack).or_else(|| kept(pack).or(kept(BUILT_IN))).or(latest)
    }

    /// The script of a face that has one.
    pub fn script_of(&self, face: &Face) -> Option<&Rc<CardScript>> {
        face.script
            .as_ref()
            .and_then(|key| self.cards.get(key))
            .or_else(|| self.cards.get(&face.name))
    }

    /// The last policy that belongs to one of these choices, or else the last that belongs to none.
    pub fn policy(&self, policy: Policy, rules: &Settings) -> Option<Handler> {
        let declared = || self.policies.iter().rev().filter(move |(_, kind, _)| *kind == policy);
        declared()
            .find(|(condition, ..)| {
                condition.as_ref().is_some_and(|condition| condition.holds(rules))
            })
            .or_else(|| declared().find(|(condition, ..)| condition.is_none()))
            .map(|(_, _, handler)| *handler)
    }
}

/// For each moment, the roles in which something listens. Most pairs have no listener.
#[derive(Clone, Copy, Debug)]
pub(super) struct Heard([u8; Moment::COUNT]);

impl Heard {
    pub const NOTHING: Self = Self([0; Moment::COUNT]);

    pub fn insert(&mut self, listener: &Listener) {
        self.0[listener.moment as usize] |= 1 << listener.role as u8;
    }

    pub fn contains(&self, role: Role, moment: Moment) -> bool {
        self.0[moment as usize] & (1 << role as u8) != 0
    }
}

/// The choice that a rule belongs to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Condition {
    pub key: String,
    pub value: Value,
}

impl Condition {
    pub fn holds(&self, rules: &Settings) -> bool {
        rules.get(&self.key) == Some(&self.value)
    }
}

/// A decision that the engine leaves to scripts. `types/rules.lua` gives the arguments of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Policy {
    Main,
    Attack,
    Planeswalkers,
    Block,
    DamageOrder,
    Targets,
    Discard,
    Sacrifice,
    Legend,
    MayCounter,
    Answer,
    SecondMain,
    AfterBlocks,
    Modes,
    X,
    Pick,
    Respond,
    Vote,
    Name,
    Toll,
}
