//! What scripts declare, as plain data. A function stays with the scripts and is known by its handler.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use strum::{EnumCount, EnumIter, EnumString, IntoStaticStr};

use super::{Filter, Whose};
use crate::mana::Cost;
use crate::model::{Change, Face, Moment, Settings, Step, Support, Value};

/// A script function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handler(pub usize);

#[derive(Debug, Default)]
pub(crate) struct Rulebook {
    /// Cards and tokens, by name.
    pub cards: FxHashMap<Arc<str>, Rc<CardScript>>,
    /// The abilities of every card that is played by hand.
    pub by_hand: Option<Rc<CardScript>>,
    /// The listeners that belong to no card, in load order.
    pub rules: Vec<(Option<Condition>, Rc<Listener>)>,
    pub policies: Vec<(Option<Condition>, Policy, Handler)>,
    heard_by_cards: OnceCell<Heard>,
}

impl Rulebook {
    pub fn script(&self, face: &Face) -> Option<&Rc<CardScript>> {
        match face.support {
            Support::Scripted => self.cards.get(&face.name),
            Support::ByHand => self.by_hand.as_ref(),
            Support::Automatic | Support::Read | Support::PartlyRead => None,
        }
    }

    /// The ability that a stack item names, unless its script has since changed.
    pub fn activated(&self, card: &Face, id: &str) -> Option<&Rc<Activated>> {
        self.script(card)?.activated.iter().find(|ability| *ability.id == *id)
    }

    /// Likewise.
    pub fn triggered(&self, card: &Face, id: &str) -> Option<&Rc<Listener>> {
        self.script(card)?.listeners.iter().find(|ability| *ability.id == *id)
    }

    /// Call it only once all is declared.
    pub(super) fn heard_by_cards(&self) -> Heard {
        *self.heard_by_cards.get_or_init(|| {
            let mut heard = Heard([0; Moment::COUNT]);
            let cards = self.cards.values().chain(&self.by_hand);
            cards.flat_map(|card| &card.listeners).for_each(|listener| heard.insert(listener));
            heard
        })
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
    Block,
    DamageOrder,
    Targets,
    Discard,
    Sacrifice,
    Legend,
    MayCounter,
    Answer,
}

#[derive(Debug, Default)]
pub(crate) struct CardScript {
    pub face: Arc<Face>,
    /// What it does as a spell, before it enters or goes to the graveyard.
    pub spell: Option<Resolution>,
    pub activated: Vec<Rc<Activated>>,
    pub statics: Vec<Rc<Static>>,
    pub listeners: Vec<Rc<Listener>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Resolution {
    pub run: Handler,
    pub targeting: Targeting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Targeting {
    None,
    /// It does nothing without a target.
    Required,
    /// "Up to".
    Optional,
}

#[derive(Debug)]
pub(crate) struct Activated {
    pub id: Arc<str>,
    pub text: String,
    pub cost: Cost,
    pub life: i32,
    pub taps: bool,
    /// A cost that people pay with their own cards, in words.
    pub also: Option<String>,
    pub by: Activator,
    pub timing: Timing,
    /// Only on the turn of the player who activates it.
    pub own_turn: bool,
    /// A mana ability does not use the stack (CR 605.3b).
    pub mana_ability: bool,
    pub allowed: Option<Handler>,
    /// Pays any other cost.
    pub pay: Option<Handler>,
    pub resolution: Resolution,
}

impl Activated {
    /// `{2}, {T}, 4 life`.
    pub fn cost_in_words(&self) -> String {
        let others = [
            self.taps.then(|| "{T}".to_owned()),
            (self.life > 0).then(|| format!("{} life", self.life)),
            self.also.clone(),
        ];
        let mut parts: Vec<_> = others.into_iter().flatten().collect();
        if parts.is_empty() || self.cost != Cost::default() {
            parts.insert(0, self.cost.to_string());
        }
        parts.join(", ")
    }

    /// Its line of rules text.
    pub fn in_words(&self) -> String {
        let who = match self.by {
            Activator::Controller => "",
            Activator::Anyone => " Open to anyone.",
            Activator::Opponents => " Opponents only.",
            Activator::AttackedPlayer => " Only for the player it attacks.",
            Activator::HostController => " Only for whoever controls what it is attached to.",
        };
        let when = match (self.timing, self.own_turn) {
            (Timing::Instant, false) => String::new(),
            (Timing::Instant, true) => " On their own turn.".into(),
            (Timing::Sorcery, _) => " At sorcery speed.".into(),
            (Timing::During(step), false) => format!(" In the {} step.", step.words()),
            (Timing::During(step), true) => format!(" In their own {} step.", step.words()),
        };
        format!("{}: {}{who}{when}", self.cost_in_words(), self.text)
    }
}

/// Who may activate an ability.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Activator {
    #[default]
    Controller,
    Anyone,
    Opponents,
    AttackedPlayer,
    /// Whoever controls what it is attached to.
    HostController,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Timing {
    #[default]
    Instant,
    Sorcery,
    During(Step),
}

/// A number that is printed, or worked out each time that it is needed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Quantity {
    Fixed(i32),
    Computed(Handler),
}

#[derive(Debug)]
pub(crate) struct Static {
    pub affects: Filter,
    pub when: Option<Handler>,
    /// The types and abilities that it gives and takes.
    pub change: Change,
    /// The source's controller controls what it affects.
    pub control: bool,
    pub base_power: Option<Quantity>,
    pub base_toughness: Option<Quantity>,
    pub power: Option<Quantity>,
    pub toughness: Option<Quantity>,
}

impl Static {
    /// Whether it may depend on more than zones, attachments, counters and effects.
    pub fn is_volatile(&self) -> bool {
        let Filter { commander, tapped, attacking, blocking, .. } = self.affects;
        let amounts = [self.base_power, self.base_toughness, self.power, self.toughness];
        self.when.is_some()
            || amounts.iter().any(|amount| matches!(amount, Some(Quantity::Computed(_))))
            || [commander, tapped, attacking, blocking].iter().any(Option::is_some)
    }
}

/// How a listener reacts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Before the happening, which it may change or replace.
    Replacement,
    /// At once, after the happening.
    Hook,
    /// By way of the stack.
    Trigger,
}

/// Whose happenings a card listens to.
#[derive(Debug)]
pub(crate) enum Subject {
    /// Its own, in any zone. Every linked object has such an ability; the others work only from the original.
    This,
    Matching(Filter),
    Any,
}

#[derive(Debug)]
pub(crate) struct Listener {
    pub id: Arc<str>,
    pub role: Role,
    pub moment: Moment,
    pub subject: Subject,
    pub player: Option<Whose>,
    pub when: Option<Handler>,
    pub resolution: Resolution,
}
