//! Descriptions of permanents, such as "another artifact creature you control".

use std::sync::Arc;

use crate::model::{Colors, Keywords, ObjectId, SeatId, State, Types, Zone};

/// A player, as a card refers to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whose {
    You,
    Opponent,
    Seat(SeatId),
}

impl Whose {
    pub fn matches(self, seat: SeatId, you: Option<SeatId>) -> bool {
        match self {
            Self::You => Some(seat) == you,
            Self::Opponent => Some(seat) != you,
            Self::Seat(wanted) => seat == wanted,
        }
    }
}

/// The numbers from `least` to `most`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span {
    pub least: i32,
    pub most: i32,
}

/// An object must fit every part that is given.
#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    /// The source itself.
    pub this: bool,
    /// Not the source, nor anything that counts as one with it.
    pub other: bool,
    /// What the source is attached to.
    pub attached: bool,
    pub controller: Option<Whose>,
    pub name: Option<Arc<str>>,
    pub types: Types,
    pub subtypes: Vec<String>,
    pub any_type: Types,
    pub not_type: Types,
    pub any_color: Colors,
    pub any_keyword: Keywords,
    pub without: Keywords,
    pub token: Option<bool>,
    pub commander: Option<bool>,
    pub tapped: Option<bool>,
    pub attacking: Option<bool>,
    pub blocking: Option<bool>,
    pub inert: Option<bool>,
    /// Whom it is attacking.
    pub defender: Option<Whose>,
    /// What it is attacking is a planeswalker.
    pub besieging: Option<bool>,
    pub blocked: Option<bool>,
    pub goaded: Option<bool>,
    /// It was declared as an attacker in this turn.
    pub attacked: Option<bool>,
    /// It was dealt damage in this turn.
    pub damaged: Option<bool>,
    /// The source dealt it damage in this turn.
    pub damaged_by_this: bool,
    /// It came to its zone in this turn: from that one, or from any.
    pub came_from: Option<Option<Zone>>,
    pub face_down: Option<bool>,
    /// Linked objects are left out, and their original stands for them.
    pub distinct: bool,
    pub owner: Option<Whose>,
    pub power: Option<Span>,
    pub toughness: Option<Span>,
    pub mana_value: Option<Span>,
    pub color_count: Option<Span>,
    /// Its mana cost has an X.
    pub has_x: Option<bool>,
    /// It has a counter of this kind or, if that is empty, of any kind.
    pub counter: Option<String>,
    /// It came under its controller's control in this turn.
    pub new: Option<bool>,
    /// Something that fits this is attached to it.
    pub bearing: Option<Box<Self>>,
    /// It fits one of these, if any are given.
    pub any_of: Vec<Self>,
    pub none_of: Vec<Self>,
}

impl Filter {
    /// The permanents that "any target" takes in (CR 115.4).
    pub fn damageable() -> Self {
        Self { any_type: Types::CREATURE | Types::PLANESWALKER | Types::BATTLE, ..Self::default() }
    }

    pub fn matches(&self, state: &State, id: ObjectId, source: Option<ObjectId>) -> bool {
        let object = &state[id];
        let now = &object.now;
        // A linked object is a card or a commander if its original is.
        let root = state.root(id);
        let is = |wanted: Option<bool>, actual: bool| wanted.is_none_or(|wanted| wanted == actual);
        let is_host = |source: ObjectId| {
            state[source].status.attached_to.is_some_and(|to| to == id || to == root)
        };
        now.types.contains(self.types)
            && (!self.this || source == Some(id))
            && (!self.other || source.is_none_or(|source| state.root(source) != root))
            && (!self.attached || source.is_some_and(is_host))
            && self.controller.is_none_or(|whose| {
                whose.matches(now.controller, source.map(|s| state[s].controller()))
            })
            && (self.any_type.is_empty() || now.types.intersects(self.any_type))
            && !now.types.intersects(self.not_type)
            && (self.any_color.is_empty() || now.colors.intersects(self.any_color))
            && (self.any_keyword.is_empty() || now.keywords.has_any(self.any_keyword))
            && !now.keywords.has_any(self.without)
            && self.name.as_ref().is_none_or(|name| *name == object.face().name)
            && self.subtypes.iter().all(|subtype| object.has_subtype(subtype))
            && is(self.token, state[root].token)
            && is(self.commander, state[root].commander)
            && is(self.tapped, object.status.tapped)
            && is(self.attacking, object.status.attacking.is_some())
            && is(self.blocking, object.status.blocking.is_some())
            && (!self.distinct || root == id)
            && is(self.has_x, object.face().cost.x_count() > 0)
            && is(self.inert, object.status.inert)
            && is(self.face_down, state[root].status.side.is_down())
            && is(self.new, object.status.since_turn == state.turn)
            && self.owner.is_none_or(|whose| {
                whose.matches(state[root].owner, source.map(|s| state[s].controller()))
            })
            && self.has_numbers(state, id)
            && self.has_history(state, id, source)
            && self.bearing.as_ref().is_none_or(|filter| {
                let is_on_it =
                    |&it: &ObjectId| [Some(id), Some(root)].contains(&state[it].status.attached_to);
                state
                    .battlefield
                    .iter()
                    .copied()
                    .filter(is_on_it)
                    .any(|it| filter.matches(state, it, source))
            })
            && (self.any_of.is_empty()
                || self.any_of.iter().any(|it| it.matches(state, id, source)))
            && !self.none_of.iter().any(|it| it.matches(state, id, source))
    }

    /// The parts that are about combat, and about this turn.
    fn has_history(&self, state: &State, id: ObjectId, source: Option<ObjectId>) -> bool {
        let (object, status) = (&state[id], &state[id].status);
        let deeds = &status.this_turn;
        let is_defender = |whose: Whose| {
            let you = source.map(|it| state[it].controller());
            status.attacking.is_some_and(|seat| whose.matches(seat, you))
        };
        self.defender.is_none_or(is_defender)
            && self.besieging.is_none_or(|it| it == status.besieges.is_some())
            && self.blocked.is_none_or(|it| status.attacking.is_some() && it == status.blocked)
            && self.goaded.is_none_or(|it| it != object.now.goaded_by.is_empty())
            && self.attacked.is_none_or(|it| it != deeds.attacked.is_empty())
            && self.damaged.is_none_or(|it| it == deeds.was_damaged)
            && (!self.damaged_by_this
                || source.is_some_and(|it| deeds.damaged_by.contains(&state.root(it))))
            && self.came_from.is_none_or(|zone| {
                object.came_from.is_some_and(|from| zone.is_none_or(|zone| zone == from))
            })
    }

    fn has_numbers(&self, state: &State, id: ObjectId) -> bool {
        let object = &state[id];
        let within = |span: Span, number: i32| (span.least..=span.most).contains(&number);
        let mana_value = || match object.zone {
            Zone::Stack => object.mana_value_as_cast(),
            _ => crate::model::bounded(object.mana_value()),
        };
        self.power.is_none_or(|span| within(span, object.now.power))
            && self.toughness.is_none_or(|span| within(span, object.now.toughness))
            && self.mana_value.is_none_or(|span| within(span, mana_value()))
            && self
                .color_count
                .is_none_or(|span| within(span, object.now.colors.iter().count() as i32))
            && self.counter.as_deref().is_none_or(|kind| match kind {
                "" => !object.status.counters.is_empty(),
                kind => object.counters(kind) > 0,
            })
    }

    fn parts(&self) -> impl Iterator<Item = &Self> {
        self.any_of.iter().chain(&self.none_of)
    }

    /// Whether what fits may change with more than zones, attachments, counters and effects.
    pub fn is_volatile(&self) -> bool {
        [self.commander, self.tapped, self.attacking, self.blocking, self.new]
            .iter()
            .any(Option::is_some)
            || self.bearing.is_some()
            || [self.besieging, self.blocked, self.goaded, self.attacked, self.damaged]
                .iter()
                .any(Option::is_some)
            || self.defender.is_some()
            || self.damaged_by_this
            || self.came_from.is_some()
            || self.parts().any(Self::is_volatile)
    }

    /// Whether it matters to it that something attacks.
    pub fn asks_about_attacking(&self) -> bool {
        self.attacking.is_some()
            || self.defender.is_some()
            || self.parts().any(Self::asks_about_attacking)
    }

    /// The permanents that fit, oldest first. Inert ones are passed by unless they are asked for.
    pub fn find<'a>(
        &'a self,
        state: &'a State,
        source: Option<ObjectId>,
    ) -> impl Iterator<Item = ObjectId> + 'a {
        let fits = move |&id: &ObjectId| {
            (self.inert.is_some() || self.distinct || !state[id].status.inert)
                && self.matches(state, id, source)
        };
        state.battlefield.iter().copied().filter(fits)
    }
}
