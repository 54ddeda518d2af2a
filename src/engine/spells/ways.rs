//! The ways in which a card may be played now: from where, as which face, and by whose leave.

use std::rc::Rc;

use crate::engine::{Arg, Engine, Flow, Funds, Way};
use crate::model::{Keyword, Lapse, Layout, ObjectId, Permit, Side, Types, Zone};
use crate::names::fold;
use crate::protocol::Choices;

impl Engine {
    /// Lets their owners play these cards from where they are, or with `None` no longer.
    pub fn permit(&mut self, cards: &[ObjectId], permit: Option<&Permit>) {
        let permit = permit.map(|it| Permit { turn: self.state.turn, ..it.clone() });
        for &card in cards {
            if !matches!(self.state[card].zone, Zone::Battlefield | Zone::Stack | Zone::Gone) {
                self.settle_in(card);
                self.state[card].status.permit.clone_from(&permit);
            }
        }
    }

    pub(in crate::engine) fn end_permits(&mut self) {
        let (active, turn) = (self.state.active, self.state.turn);
        for object in &mut self.state.objects {
            let is_its_owners = object.owner == active;
            object.status.permit.take_if(|permit| match permit.lapse {
                Lapse::EndOfTurn => true,
                Lapse::NextTurn => is_its_owners && turn > permit.turn,
                Lapse::Forever => false,
            });
        }
    }

    /// A card's permit, if that holds in this turn.
    pub(in crate::engine) fn permit_of(&self, card: ObjectId) -> Option<&Permit> {
        let permit = self.state[card].status.permit.as_ref();
        permit.filter(|permit| !permit.later || permit.turn < self.state.turn)
    }

    /// The permit by which a card is played in that way, if the way is no leave in itself.
    pub(super) fn permit_for(&self, card: ObjectId, way: Option<&Way>) -> Option<&Permit> {
        self.permit_of(card).filter(|_| way.is_none_or(|way| way.from.is_none()))
    }

    /// Whether its owner may play it from where it is, with no other way.
    pub fn is_at_hand(&self, card: ObjectId) -> bool {
        matches!(self.state[card].zone, Zone::Hand | Zone::Command)
            || self.permit_of(card).is_some()
    }

    /// Whether any card in the game can be played from a graveyard, from exile or from a library.
    pub fn has_distant_ways(&self) -> bool {
        self.board.has_distant_ways
    }

    /// Whether there is a cost to pay for it in that way (CR 118.6).
    pub fn has_price(&self, card: ObjectId, way: Option<&Way>) -> bool {
        let card_face = &self.state[card].printed;
        let shown = way.and_then(|way| way.side.of(card_face));
        let face = shown.unwrap_or(card_face);
        let is_permitted = self.permit_for(card, way).is_some_and(|it| it.cost.is_some());
        if face.layout == Layout::Split {
            // Both halves together are cast only in a way of the card's own.
            return way.is_some_and(|way| way.giver.is_none());
        }
        !face.costless || is_permitted || way.is_some_and(|way| way.cost.is_some())
    }

    /// The other ways in which a card may be played now, whether or not they can be paid for.
    pub fn open_ways(&mut self, card: ObjectId) -> Flow<Vec<Rc<Way>>> {
        let (printed, mut open) = (self.state[card].printed.clone(), Vec::new());
        let is_front_only = self.permit_of(card).is_some_and(|it| it.front_only);
        for (side, face) in printed.playable_faces() {
            let mut ways = self.showing(card, side, |engine| engine.ways_of_face(card))?;
            ways.retain(|way| way.from.is_some());
            let usual = (self.is_at_hand(card) && !is_front_only).then(Way::default);
            let first = usual.or_else(|| ways.first().map(|way| Way::clone(way)));
            open.extend(first.map(|way| Rc::new(Way { name: face.name.clone(), side, ..way })));
        }
        open.extend(self.showing(card, Side::Front, |engine| engine.ways_of_face(card))?);
        Ok(open)
    }

    /// Those of the face that is showing: its own, then those that permanents offer.
    fn ways_of_face(&mut self, card: ObjectId) -> Flow<Vec<Rc<Way>>> {
        let script = self.script(card);
        let own = script.iter().flat_map(|it| &it.ways).filter(|way| way.affects.is_none());
        let mut ways: Vec<_> = own.cloned().collect();
        ways.extend(self.ways_offered_for(card));
        let mut open = Vec::new();
        for way in ways {
            let holder = way.giver.unwrap_or(card);
            let args = [Arg::Object(holder), Arg::Seat(self.state[card].owner), Arg::Object(card)];
            let is_open = match way.allowed {
                _ if !self.is_in_place_for(card, &way) => false,
                Some(allowed) => self.call(allowed, Some(holder), &args)?.is_true(),
                None => true,
            };
            open.extend(is_open.then_some(way));
        }
        Ok(open)
    }

    fn is_in_place_for(&self, card: ObjectId, way: &Way) -> bool {
        let object = &self.state[card];
        // Only one cost takes the place of the mana cost (CR 118.9a).
        let has_another_cost = self.permit_of(card).is_some_and(|it| it.cost.is_some());
        match way.from {
            _ if way.side != Side::Front && way.side.of(&object.printed).is_none() => false,
            None => self.is_at_hand(card) && !(has_another_cost && way.cost.is_some()),
            Some(Zone::Library) => self.state[object.owner].library.last() == Some(&card),
            Some(zone) => zone == object.zone,
        }
    }

    fn ways_offered_for(&self, card: ObjectId) -> Vec<Rc<Way>> {
        let (state, mut offered) = (&self.state, Vec::new());
        let givers = if self.board.has_leaves { &state.battlefield[..] } else { &[] };
        for &giver in givers {
            let object = &state[giver];
            if object.controller() != state[card].owner || object.original.is_some() {
                continue;
            }
            let is_spent =
                |way: &Way| way.once && object.status.used.get(&way.name) == Some(&state.turn);
            let fits = |way: &Way| {
                way.affects.as_ref().is_some_and(|it| it.matches(state, card, Some(giver)))
            };
            self.each_script(giver, |script, _| {
                let ways = script.ways.iter().filter(|way| fits(way) && !is_spent(way));
                offered
                    .extend(ways.map(|way| Rc::new(Way { giver: Some(giver), ..Way::clone(way) })));
            });
        }
        offered
    }

    /// Notes that a way which is offered once a turn has been taken.
    pub(in crate::engine) fn use_up(&mut self, way: Option<&Way>) {
        if let Some(Way { once: true, giver: Some(giver), name, .. }) = way {
            let turn = self.state.turn;
            self.state[*giver].status.used.insert(name.clone(), turn);
        }
    }

    pub fn way_named(&mut self, card: ObjectId, name: Option<&str>) -> Flow<Option<Rc<Way>>> {
        let Some(name) = name else { return Ok(None) };
        match self.open_ways(card)?.into_iter().find(|way| fold(&way.name) == fold(name)) {
            None => self.refuse_for(card, &format!("can't be cast with {name} now")),
            way => Ok(way),
        }
    }

    /// Whether a card has a keyword as a spell, by its own text or by a permanent's.
    pub(in crate::engine) fn spell_has(&mut self, card: ObjectId, keyword: Keyword) -> Flow<bool> {
        if self.state[card].has(keyword) || !self.board.has_spell_statics {
            return Ok(self.state[card].has(keyword));
        }
        for (source, ability) in self.board.statics.clone() {
            let reaches = ability.of_spells
                && ability.change.gain.has(keyword)
                && !self.state[source].now.silenced
                && ability.affects.matches(&self.state, card, Some(source));
            let args = [Arg::Object(source), Arg::Object(card)];
            match ability.when {
                _ if !reaches => {}
                Some(when) if !self.call(when, Some(source), &args)?.is_true() => {}
                _ => return Ok(true),
            }
        }
        Ok(false)
    }

    /// Whether it is a time at which its owner may cast a card in that way.
    pub fn is_timely(&mut self, card: ObjectId, way: Option<&Way>) -> Flow<bool> {
        if self.has_sorcery_timing(self.state[card].owner) || way.is_some_and(|way| way.flash) {
            return Ok(true);
        }
        if self.permit_for(card, way).is_some_and(|it| it.as_sorcery) {
            return Ok(false);
        }
        self.showing(card, side_of(way), |engine| {
            Ok(engine.state[card].now.types.contains(Types::INSTANT)
                || engine.spell_has(card, Keyword::Flash)?)
        })
    }

    /// Fills in the way of casting that the table left out: a cheaper one with no name, or else
    /// the first that will do where the usual one will not.
    pub(in crate::engine) fn with_way_chosen(
        &mut self,
        card: ObjectId,
        mut choices: Choices,
    ) -> Flow<Choices> {
        let usual_names = [
            Some(&self.state[card].printed.name),
            self.permit_of(card).and_then(|it| it.way.as_ref()),
        ];
        let is_usual =
            |name: &mut String| usual_names.iter().flatten().any(|it| fold(it) == fold(name));
        if choices.way.take_if(is_usual).is_some() && self.is_at_hand(card) || choices.way.is_some()
        {
            return Ok(choices);
        }
        let usual = self.price(card, 0)?.mana_value();
        let is_open = self.is_at_hand(card) && self.may_cast(card)?;
        let is_timely = self.is_timely(card, None)?;
        for way in self.open_ways(card)? {
            let is_better = way.is_nameless
                && way.side == Side::Front
                && (!is_timely || self.price_by(card, Some(&way), 0)?.mana_value() < usual);
            let is_another_face = way.side != Side::Front && way.from.is_none();
            let is_needed =
                !is_open && (!is_another_face || self.state[card].printed.layout == Layout::Split);
            if (is_better || is_needed)
                && self.is_timely(card, Some(&way))?
                && self.may_cast_by(card, Some(&way))?
                && self.can_cast(card, Some(&way), 0, Funds::All)?
            {
                return Ok(Choices { way: Some(way.name.to_string()), ..choices });
            }
        }
        if !self.is_at_hand(card) {
            return self.refuse_for(card, "can't be cast from where it is");
        }
        Ok(choices)
    }
}

pub(in crate::engine) fn side_of(way: Option<&Way>) -> Side {
    way.map_or(Side::Front, |way| way.side)
}
