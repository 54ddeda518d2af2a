//! A card's abilities, as the engine holds them.

use std::rc::Rc;
use std::sync::Arc;

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::{Filter, Handler, Whose};
use crate::mana::{Cost, Mana};
use crate::model::{Change, Face, Keywords, Moment, ObjectId, Side, Step, Zone};

#[derive(Debug, Default)]
pub(crate) struct CardScript {
    pub face: Arc<Face>,
    /// What it does as a spell, before it enters or goes to the graveyard.
    pub spell: Option<Resolution>,
    /// What casting it costs besides mana.
    pub costs: Vec<CostPart>,
    pub ways: Vec<Rc<Way>>,
    pub activated: Vec<Rc<Activated>>,
    pub statics: Vec<Rc<Static>>,
    pub listeners: Vec<Rc<Listener>>,
    /// The lines of its text that the table carries out.
    pub unread: Vec<String>,
    /// Which of the scripts' declarations it is.
    pub declaration: Option<usize>,
    pub is_built_in: bool,
    /// The pack that declared it.
    pub pack: String,
}

impl CardScript {
    /// Whether it has anything that a bot weighs before it casts the card.
    pub fn is_composed(&self) -> bool {
        let activated = self.activated.iter().map(|it| &it.resolution);
        let mut resolutions = self
            .spell
            .iter()
            .chain(activated)
            .chain(self.listeners.iter().map(|it| &it.resolution));
        self.face.support.is_read()
            || !self.ways.is_empty()
            || !self.face.faces.is_empty()
            || !self.costs.is_empty()
            || resolutions.any(|it| it.is_composed)
    }

    /// Whether it adds nothing to its card's facts and keywords.
    pub fn is_empty(&self) -> bool {
        self.spell.is_none()
            && self.costs.is_empty()
            && self.ways.is_empty()
            && self.activated.is_empty()
            && self.statics.is_empty()
            && self.listeners.is_empty()
            && self.unread.is_empty()
    }

    /// Whether any static or triggered ability of its works from a graveyard or the command zone.
    pub fn works_elsewhere(&self) -> bool {
        let zones = self.statics.iter().map(|it| it.zone);
        zones.chain(self.listeners.iter().map(|it| it.zone)).any(|zone| zone != Zone::Battlefield)
    }
}

/// What a spell or an ability does, and what must be chosen for it first.
#[derive(Clone, Debug)]
pub(crate) struct Resolution {
    pub run: Handler,
    pub slots: Rc<[Slot]>,
    pub modes: Option<Modes>,
    /// The mana that the chosen modes and targets cost on top.
    pub surcharge: Option<Handler>,
    /// It is made of words that the bot can judge, and is told all that was chosen for it.
    pub is_composed: bool,
}

/// One use of the word "target".
#[derive(Debug)]
pub(crate) struct Slot {
    pub range: TargetRange,
    /// What a filter cannot say.
    pub test: Option<Handler>,
    pub least: Quantity,
    pub most: Quantity,
    /// The mode that it belongs to.
    pub mode: Option<usize>,
    /// It takes nothing that an earlier slot has: "another target".
    pub apart: bool,
    /// No two of its targets have the same controller.
    pub one_each: bool,
    /// The declaration that a policy is shown.
    pub ability: Handler,
}

/// What may be targeted.
#[derive(Debug)]
pub(crate) struct TargetRange {
    pub objects: Option<Filter>,
    pub zone: Zone,
    /// Any player, or only such a one.
    pub players: Option<Option<Whose>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Modes {
    pub count: usize,
    pub least: Quantity,
    pub most: Quantity,
    /// One may be chosen several times, with a target for each.
    pub repeat: bool,
}

/// Another way to cast a card, or an optional cost. One from the battlefield turns it face up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Way {
    pub name: Arc<str>,
    /// In place of its mana cost.
    pub cost: Option<Cost>,
    /// On top of it.
    pub extra: Cost,
    /// The extra cost is paid X times.
    pub repeats: bool,
    pub side: Side,
    /// It is a way to play these cards of its controller's, and not the card that has it.
    pub affects: Option<Filter>,
    /// The permanent that offers it, once it is open.
    pub giver: Option<ObjectId>,
    /// Its permanent offers it once a turn.
    pub once: bool,
    /// It may be taken whenever an instant could be cast.
    pub flash: bool,
    /// The spell is an Aura and no creature.
    pub as_aura: bool,
    pub costs: Vec<CostPart>,
    /// Where it is cast from, if not from where it usually is.
    pub from: Option<Zone>,
    /// Where the spell goes in place of the graveyard.
    pub then: Option<Zone>,
    pub allowed: Option<Handler>,
    /// The card gives it no name, so it is taken unasked when it is cheaper.
    pub is_nameless: bool,
    /// In place of what the spell usually does.
    pub resolution: Option<Resolution>,
}

/// A cost other than mana and tapping.
#[derive(Clone, Debug)]
pub(crate) enum CostPart {
    Life(Quantity),
    /// Counters on the source. They are removed, or else put there.
    Counters {
        kind: Arc<str>,
        count: Quantity,
        removed: bool,
    },
    Mill(Quantity),
    /// Counters that the payer has, such as energy.
    Spend(Arc<str>, Quantity),
    Cards(Box<CardCost>),
}

/// Cards that are picked, and then have something done to them.
#[derive(Clone, Debug)]
pub(crate) struct CardCost {
    pub purpose: Purpose,
    pub zone: Zone,
    pub filter: Filter,
    pub count: Quantity,
    /// The count is of their power in all, as for a crew.
    pub by_power: bool,
}

impl CostPart {
    pub fn quantity(&self) -> Quantity {
        match *self {
            Self::Life(count)
            | Self::Counters { count, .. }
            | Self::Mill(count)
            | Self::Spend(_, count) => count,
            Self::Cards(ref cards) => cards.count,
        }
    }
}

/// What cards are picked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Purpose {
    Sacrifice,
    Discard,
    Exile,
    Tap,
    /// To go from the battlefield to the hand.
    Bounce,
    /// To go from the hand into the library.
    PutBack,
    /// To come to the hand.
    Hand,
    /// To come onto the battlefield.
    Battlefield,
    /// To be copied, untapped or otherwise helped.
    Favor,
}

/// The mana that an ability adds.
#[derive(Debug)]
pub(crate) struct Yield {
    pub choices: Yields,
    /// It pays only for spells that pass this.
    pub only_for: Option<Handler>,
    /// It also pays for the abilities of what passes that.
    pub or_abilities: bool,
    /// The damage that the rest of the ability deals to its controller.
    pub pain: u32,
}

#[derive(Debug)]
pub(crate) enum Yields {
    Fixed(Vec<Mana>),
    Computed(Handler),
}

#[derive(Debug)]
pub(crate) struct Activated {
    pub id: Arc<str>,
    pub text: String,
    pub cost: Cost,
    pub taps: bool,
    pub costs: Vec<CostPart>,
    /// Where its card must be.
    pub zone: Zone,
    /// It is used at most once a turn, together with the card's others that have this name.
    pub once: Option<Arc<str>>,
    pub adds: Option<Yield>,
    /// Its other costs, in words.
    pub costs_in_words: Option<String>,
    pub by: Activator,
    pub timing: Timing,
    /// Only on the turn of the player who activates it.
    pub own_turn: bool,
    /// A mana ability does not use the stack (CR 605.3b).
    pub mana_ability: bool,
    /// It is a special action, which does not use the stack and is no activation (CR 116).
    pub is_special: bool,
    pub allowed: Option<Handler>,
    /// Pays any other cost.
    pub pay: Option<Handler>,
    pub resolution: Resolution,
}

impl Activated {
    /// `{2}, {T}, 4 life`.
    pub fn cost_in_words(&self) -> String {
        let others = [self.taps.then(|| "{T}".to_owned()), self.costs_in_words.clone()];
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
    /// The X that was chosen.
    X,
    Computed(Handler),
}

#[derive(Debug)]
pub(crate) struct Static {
    /// Where its card must be.
    pub zone: Zone,
    pub affects: Filter,
    /// It gives its keywords to spells, and to cards that are about to be cast.
    pub of_spells: bool,
    pub when: Option<Handler>,
    /// Its functions need be asked about only one of the objects that it affects.
    pub same_for_all: bool,
    /// The types and abilities that it gives and takes.
    pub change: Change,
    /// The source's controller controls what it affects.
    pub control: bool,
    pub base_power: Option<Quantity>,
    pub base_toughness: Option<Quantity>,
    pub power: Option<Quantity>,
    pub toughness: Option<Quantity>,
    pub rules: Rules,
}

impl Static {
    /// The objects that it affects, in groups for which its functions give one answer.
    pub fn alike<'a>(&self, affected: &'a [ObjectId]) -> std::slice::Chunks<'a, ObjectId> {
        affected.chunks(if self.same_for_all { usize::MAX } else { 1 })
    }

    /// Whether it may depend on more than zones, attachments, counters and effects.
    pub fn is_volatile(&self) -> bool {
        let amounts = [self.base_power, self.base_toughness, self.power, self.toughness];
        self.when.is_some()
            || amounts.iter().any(|amount| matches!(amount, Some(Quantity::Computed(_))))
            || self.affects.is_volatile()
            || !self.rules.is_empty()
    }
}

/// How a static ability changes the rules, for what it affects or for its own controller. Each
/// function is given the source and what it affects.
#[derive(Debug, Default)]
pub(crate) struct Rules {
    /// The source's controller goads it.
    pub goads: bool,
    /// Gives the players that it can't attack.
    pub spares: Option<Handler>,
    /// Gives the creatures that can't block it.
    pub evades: Option<Handler>,
    /// Gives the permanents that it has protection from.
    pub shuns: Option<Handler>,
    /// Gives the mana that it adds besides its own, when it is tapped for mana.
    pub extra_mana: Option<Handler>,
    pub extra_alike: u32,
    pub player_gains: Keywords,
    pub attack_tax: Option<Quantity>,
    /// The tax is on attacking its controller's planeswalkers too.
    pub taxes_planeswalkers: bool,
}

impl Rules {
    pub fn is_empty(&self) -> bool {
        !self.goads
            && self.spares.or(self.evades).or(self.shuns).or(self.extra_mana).is_none()
            && self.extra_alike == 0
            && self.player_gains.is_empty()
            && self.attack_tax.is_none()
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
    Matching(Box<Filter>),
    Any,
}

#[derive(Debug)]
pub(crate) struct Listener {
    pub id: Arc<str>,
    pub role: Role,
    pub moment: Moment,
    /// Where its card must be, unless the subject is the card itself.
    pub zone: Zone,
    pub frequency: Frequency,
    pub subject: Subject,
    pub player: Option<Whose>,
    pub when: Option<Handler>,
    pub resolution: Resolution,
}

/// How often a trigger fires for what happens together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Frequency {
    /// Once for each happening.
    #[default]
    EachTime,
    /// Once for them all: "one or more".
    Together,
    /// Once for all that concern one player: "whenever you attack a player".
    EachPlayer,
    /// Once for all that concern one object: "whenever a creature deals combat damage".
    EachObject,
    /// As often as the happening's amount: "whenever you draw a card".
    EachOne,
}
