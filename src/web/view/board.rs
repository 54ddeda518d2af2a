//! Works out how each object of a position looks, and what may be done with it now.

use rustc_hash::FxHashMap;

use super::card::{CardView, Counters, FaceView, Look, OfferView, PassingView, Reported, Stance};
use super::words::{label_of, name_of, spoken};
use crate::live::{Content, Game};
use crate::model::{
    MINUS_COUNTER, Object, ObjectId, PLUS_COUNTER, SeatId, State, Support, Types, Zone,
};
use crate::protocol::{Event, Offer};
use crate::table::{self, View, foremost_bot};
use crate::text::listed;

/// What is known about a position's cards beyond the cards themselves.
pub(super) struct Board<'a> {
    state: &'a State,
    content: &'a Content,
    view: &'a View,
    /// Whom each creature would attack, if anyone, once the boards are confirmed.
    planned: FxHashMap<ObjectId, Option<SeatId>>,
    /// The Auras and Equipment on each permanent that has any.
    borne: FxHashMap<ObjectId, Vec<ObjectId>>,
}

impl<'a> Board<'a> {
    pub fn new(game: &'a Game, view: &'a View) -> Self {
        let decisions = view.plan.iter().flat_map(|plan| &plan.decisions);
        let planned = decisions.filter_map(|event| match event {
            Event::Attacks { card, defender, .. } => Some((card.id, Some(*defender))),
            Event::Holds { card, .. } => Some((card.id, None)),
            _ => None,
        });
        let (state, content) = (game.state(), game.content());
        let mut borne = FxHashMap::<_, Vec<_>>::default();
        for &id in &state.battlefield {
            if let Some(bearer) = state[id].status.attached_to {
                borne.entry(bearer).or_default().push(id);
            }
        }
        Self { state, content, view, planned: planned.collect(), borne }
    }

    pub fn face(&self, id: ObjectId) -> FaceView {
        let object = &self.state[id];
        // A damaged database must not stop a game of scripted cards.
        FaceView::of(object, self.content.catalog().printed_text(object.face()).ok().flatten())
    }

    /// Those that look alike become one, in the place of the first.
    pub fn cards(&self, ids: impl Iterator<Item = ObjectId>) -> Vec<CardView> {
        let mut cards: Vec<CardView> = Vec::new();
        let mut places = FxHashMap::default();
        for id in ids {
            // Each of these is the subject of buttons of its own.
            let alone = self.state[id].status.inert || self.view.spells.contains(&id);
            let key = (self.look(id), alone.then_some(id), self.view.news.contains(&id));
            let place = *places.entry(key).or_insert_with_key(|(look, ..)| {
                cards.push(CardView { ids: Vec::new(), look: look.clone() });
                cards.len() - 1
            });
            cards[place].ids.push(id);
        }
        cards
    }

    fn look(&self, id: ObjectId) -> Look {
        let (state, bot) = (self.state, foremost_bot(self.state));
        let object = &state[id];
        let (status, face, printed) = (&object.status, object.face(), &object.printed);
        let blocked_seat = status.blocking.map(|attacker| state[attacker].controller());
        let planned = self.planned.get(&id).copied().flatten();
        let made_for = object.rival.or(object.facing);
        let lane = (status.attacking.or(planned).or(blocked_seat).or(made_for))
            .filter(|&seat| object.controller() == bot && seat != bot && object.on_battlefield());
        let blocks = self.view.blocks.get(&id);
        Look {
            face: self.face(id),
            label: label_of(state, id),
            controller: object.controller(),
            // A spell that went into the library may have been drawn since.
            zone: match object.zone {
                Zone::Hand | Zone::Library => "hidden",
                zone => zone.into(),
            },
            reported: (!state[object.owner].bot).then(|| Reported {
                pt: (printed.power, printed.toughness),
                keywords: printed.keywords.words(),
                mana_value: printed.cost.mana_value(),
            }),
            lane,
            bound: lane.is_some() && made_for.is_some(),
            original: object.original,
            inert: status.inert,
            unfaced: state.seat_ids().filter(|&seat| state.may_relink(id, seat)).collect(),
            tapped: status.tapped,
            commander: object.commander,
            land: table::is_plain_land(state, id),
            attaches: object.has_subtype("Equipment") || object.has_subtype("Aura"),
            bearer: status.attached_to,
            scripted: face.support == Support::Scripted || face.support.is_read(),
            by_hand: face.support.needs_the_table(),
            unread: table::unread(self.content, face),
            marks: self.marks(id),
            passing: PassingView::of(table::passing(state, id)),
            counters: counters(object),
            stance: self.stance(id),
            reason: status
                .reason
                .as_ref()
                .map(|it| spoken(state, &it.text))
                .filter(|it| !it.is_empty()),
            blocking: status.blocking,
            blocked: status.blocked,
            blockers: status.attacking.iter().flat_map(|_| state.blockers(id)).collect(),
            may_attack: !state[state.active].bot && self.view.attackers.contains_key(&id),
            defenders: self.view.attackers.get(&id).cloned().unwrap_or_default(),
            planeswalker: object.on_battlefield() && object.now.types.contains(Types::PLANESWALKER),
            turns_over: object.on_battlefield()
                && (status.side.is_down() || printed.is_double_faced()),
            possible_blockers: blocks.map(|blocks| blocks.able.clone()),
            fewest_blockers: blocks.map_or(1, |blocks| blocks.fewest),
            may_counter: self.view.spells.contains(&id),
            offers: self.offers(id),
            triggers: (self.view.triggers.iter())
                .filter_map(|&(card, place)| (card == id).then_some(place))
                .collect(),
        }
    }

    fn stance(&self, id: ObjectId) -> Option<Stance> {
        let status = &self.state[id].status;
        match self.planned.get(&id) {
            Some(Some(_)) => Some(Stance::WillAttack),
            Some(None) => Some(Stance::WillHold),
            None if status.attacking.is_some() => Some(Stance::Attacks),
            None if status.blocking.is_some() => Some(Stance::Blocks),
            None => status.held.then_some(Stance::Holds),
        }
    }

    /// What is true of it that neither its face nor its counters show.
    fn marks(&self, id: ObjectId) -> Vec<String> {
        let state = self.state;
        let object = &state[id];
        let (status, controller) = (&object.status, object.controller());
        let name = |seat: SeatId| name_of(&state[seat]);
        let is_new = object.in_play()
            && state[controller].bot
            && state.active == controller
            && state.is_summoning_sick(id);
        let goaders = state.seat_ids().filter(|&seat| object.now.goaded_by.contains(seat));
        let seen_from_here = |other: ObjectId| match state[other].controller() {
            same if same == controller => label_of(state, other),
            seat => format!("{}’s {}", name(seat), label_of(state, other)),
        };
        // A copy shares what its original bears.
        let borne = [id].into_iter().chain(object.original).filter_map(|it| self.borne.get(&it));
        let borne: Vec<_> = borne.flatten().map(|&it| label_of(state, it)).collect();
        let marks = [
            status.inert.then(|| "Original".into()),
            is_new.then(|| "New".into()),
            (object.zone == Zone::Stack).then(|| "On the stack".into()),
            object.face().support.needs_the_table().then(|| "By hand".into()),
            status.frozen.then(|| "Skips an untap".into()),
            (status.damage > 0).then(|| format!("{} damage", status.damage)),
            (status.shield > 0).then(|| format!("Prevents {}", status.shield)),
            object.now.silenced.then(|| "No abilities".into()),
            status.attached_to.map(|bearer| format!("On {}", seen_from_here(bearer))),
            (!borne.is_empty()).then(|| format!("With {}", listed(&borne))),
            status.besieges.map(|it| format!("Attacks {}", label_of(state, it))),
            status.enchants.map(|seat| format!("On {}", name(seat))),
            object.rival.filter(|_| !state[controller].bot).map(|it| format!("Faces {}", name(it))),
            (object.tax() > 0).then(|| format!("Tax {}", object.tax())),
        ];
        let goads = goaders.map(|seat| format!("Goaded by {}", name(seat)));
        marks.into_iter().flatten().chain(goads).collect()
    }

    fn offers(&self, id: ObjectId) -> Vec<OfferView> {
        let open = self
            .view
            .abilities
            .iter()
            .filter(|offer| offer.object == id && !offer.seats.is_empty());
        open.cloned()
            .map(|Offer { ability, id, cost, text, seats, .. }| OfferView {
                ability,
                name: id,
                cost,
                text,
                seats,
            })
            .collect()
    }
}

/// The kinds that it has, and those that it is likely to be given.
fn counters(object: &Object) -> Vec<Counters> {
    let on_creatures =
        [PLUS_COUNTER, MINUS_COUNTER].into_iter().filter(|_| object.now.is_creature());
    let held = object.status.counters.keys().map(|kind| &**kind);
    let mut kinds: Vec<_> =
        on_creatures.chain(object.face().counter.as_deref()).chain(held).collect();
    kinds.sort_unstable();
    kinds.dedup();
    kinds
        .into_iter()
        .map(|kind| Counters { kind: kind.into(), count: object.counters(kind) })
        .collect()
}
