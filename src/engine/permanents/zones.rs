//! Objects come into being and change zones.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::counters::FINALITY_COUNTER;
use super::telling::has_text;
use crate::engine::{Engine, Flow, past_limit, refuse};
use crate::limits;
use crate::model::{
    Face, Happening, LOYALTY_COUNTER, Moment, Object, ObjectId, SeatId, Side, Status, Traits,
    Types, Until, Zone, bounded,
};
use crate::names::did_you_mean;
use crate::protocol::Event;

/// Where objects go, and how.
#[derive(Clone, Debug, Default)]
pub(crate) struct Move {
    pub to: Zone,
    pub cause: Option<Arc<str>>,
    /// It sets off no triggered ability.
    pub quiet: bool,
    /// To the bottom of the library.
    pub bottom: bool,
    /// Who controls it on the battlefield, if not its owner.
    pub controller: Option<SeatId>,
    pub tapped: bool,
    /// It enters with so many of each kind.
    pub counters: Vec<(Arc<str>, i32)>,
    /// The face that is up as it enters. A spell keeps its own.
    pub side: Side,
    pub attacking: Option<SeatId>,
    pub blocking: Option<ObjectId>,
    /// The object that brings it about, such as the one that a token copies.
    pub by: Option<ObjectId>,
}

impl Move {
    pub fn to(zone: Zone) -> Self {
        Self { to: zone, ..Self::default() }
    }

    pub fn because(mut self, cause: &str) -> Self {
        self.cause = Some(cause.into());
        self
    }
}

impl Engine {
    /// Those that ceased to exist this turn still count.
    pub(in crate::engine) fn objects_held(&self) -> usize {
        self.state.objects.len().saturating_sub(self.state.vacant.len())
    }

    /// Refuses ahead of the work if this many more objects would not fit.
    pub fn check_room(&self, more: usize) -> Flow {
        if self.objects_held().saturating_add(more) > limits::OBJECTS {
            return past_limit(format!("A game holds at most {} objects.", limits::OBJECTS));
        }
        Ok(())
    }

    /// Gives an object its id. It is in no zone yet.
    pub(in crate::engine) fn add_object(&mut self, object: Object) -> Flow<ObjectId> {
        self.learn(&object.printed);
        if let Some(id) = self.state.vacant.pop() {
            self.state[id] = object;
            return Ok(id);
        }
        self.check_room(1)?;
        self.state.objects.push(object);
        Ok(ObjectId(self.state.objects.len() as u32 - 1))
    }

    /// The face of a token or card that scripts declared.
    pub fn declared_face(&self, name: &str) -> Flow<Arc<Face>> {
        let maker = self.source().and_then(|id| self.script_of(self.state[id].face()));
        let found = maker.and_then(|maker| self.book.named_by(&maker.pack, name));
        match found.or_else(|| self.book.cards.get(name)) {
            Some(script) => Ok(script.face.clone()),
            None => refuse(format!(
                "No token is called \"{name}\".{}",
                did_you_mean(name, self.book.cards.keys())
            )),
        }
    }

    /// Creates tokens, as many as replacements make of `count`. They enter together.
    pub fn create_tokens(
        &mut self,
        face: &Arc<Face>,
        owner: SeatId,
        count: u32,
        how: &Move,
    ) -> Flow<Vec<ObjectId>> {
        let mut happening = Happening {
            cause: Some(face.name.clone()),
            ..Happening::to_player(Moment::Creates, owner, bounded(count))
        };
        if count == 0 || !self.state[owner].is_in() || self.replaced(&mut happening)? {
            return Ok(Vec::new());
        }
        self.check_room(happening.amount.unsigned_abs() as usize)?;
        let token =
            Object { token: true, facing: how.attacking, ..Object::new(face.clone(), owner) };
        let tokens = (0..happening.amount)
            .map(|_| self.add_object(token.clone()))
            .collect::<Flow<Vec<_>>>()?;
        self.state[owner].this_turn.tokens_created += tokens.len() as u32;
        self.enter(&tokens, how)?;
        for &id in &tokens {
            face.granted.iter().for_each(|granted| self.tell_of(id, || has_text(granted)));
        }
        Ok(tokens)
    }

    /// Adds a card that was in no deck, and tells no script.
    pub fn add_card_to(&mut self, face: Arc<Face>, owner: SeatId, zone: Zone) -> Flow<ObjectId> {
        if matches!(zone, Zone::Stack | Zone::Gone)
            || (zone == Zone::Battlefield && !face.types.is_permanent())
        {
            return refuse(format!("{} cannot be put there.", face.name));
        }
        let card = self.add_object(Object::new(face, owner))?;
        if zone == Zone::Battlefield {
            self.set_down(card, owner);
            self.state[card].status.since_turn = 0;
        } else {
            self.state.relocate(card, zone);
        }
        Ok(card)
    }

    /// Makes a token that stands for `original` against one seat. Its coming triggers nothing.
    pub fn create_linked(&mut self, original: ObjectId, rival: SeatId) -> Flow<ObjectId> {
        let model = &self.state[original];
        if !model.on_battlefield() || model.original.is_some() {
            return self
                .refuse_for(original, "must be an unlinked permanent to have others linked to it");
        }
        let Status { tapped, since_turn, ref counters, .. } = model.status;
        let copy = Object {
            holder: model.holder,
            now: model.now.clone(),
            status: Status { tapped, since_turn, counters: counters.clone(), ..Status::default() },
            token: true,
            original: Some(original),
            rival: Some(rival),
            facing: Some(rival),
            ..Object::new(model.printed.clone(), model.controller())
        };
        let copy = self.add_object(copy)?;
        self.state.relocate(copy, Zone::Battlefield);
        self.invalidate_one(copy);
        Ok(copy)
    }

    /// Brings back the object that stood for `original` against one seat, as a new one.
    pub(in crate::engine) fn relink(&mut self, original: ObjectId, rival: SeatId) -> Flow {
        let state = &self.state;
        let sibling = state.linked(original).next().filter(|_| state.may_relink(original, rival));
        let Some(sibling) = sibling else {
            return self.refuse_for(original, "has lost no copy that faced that player");
        };
        // The effects that scripts keep on it are what makes it such a copy.
        let mut effects = state[sibling].status.effects.clone();
        effects.retain(|effect| effect.id.is_some() && effect.until == Until::Forever);
        let copy = self.create_linked(original, rival)?;
        self.state[copy].status =
            Status { effects, since_turn: self.state.turn, ..Status::default() };
        self.refresh()?;
        let (card, pt) = (self.mention(copy), self.state[copy].now.pt());
        self.log(Event::Entered { card, token: true, pt });
        Ok(())
    }

    /// The objects that something done to `ids` is done to: an inert one passes it on to those linked to it.
    pub(in crate::engine) fn bodies(&self, ids: &[ObjectId]) -> Vec<ObjectId> {
        let mut bodies = Vec::with_capacity(ids.len());
        for &id in ids {
            let before = bodies.len();
            if self.state[id].status.inert {
                bodies.extend(self.state.linked(id));
            }
            if bodies.len() == before {
                bodies.push(id);
            }
        }
        if ids.len() > 1 {
            let mut seen = FxHashSet::default();
            bodies.retain(|&id| seen.insert(id));
        }
        bodies
    }

    /// Moves objects all at once.
    pub fn move_all(&mut self, ids: &[ObjectId], how: &Move) -> Flow {
        let mut moves = Vec::with_capacity(ids.len());
        for id in self.bodies(ids) {
            let object = &self.state[id];
            let (from, stamp) = (object.zone, object.stamp);
            let types = match how.side {
                Side::Front => Some(object.now.types),
                side => side.of(&object.printed).map(|face| face.types),
            };
            let fits = how.to != Zone::Battlefield
                || (types.is_some_and(Types::is_permanent)
                    && self.state[how.controller.unwrap_or(object.owner)].is_in());
            if !fits || from == Zone::Gone || (from == how.to && from != Zone::Library) {
                continue;
            }
            if object.status.phased_out {
                continue;
            }
            if how.to == Zone::Graveyard
                && object.on_battlefield()
                && object.counters(FINALITY_COUNTER) > 0
            {
                self.move_all(&[id], &Move { to: Zone::Exile, ..how.clone() })?;
                continue;
            }
            let mut happening = self.happening_of_move(Moment::Moves, id, how);
            if !self.replaced(&mut happening)? {
                moves.push((id, stamp, happening));
            }
        }
        moves.retain(|(id, stamp, _)| self.state[*id].stamp == *stamp);

        for (id, _, happening) in &moves {
            self.record_move(*id, happening);
        }
        if how.to == Zone::Battlefield {
            moves.iter().try_for_each(|(id, ..)| self.shed_attachments(*id))?;
            self.enter(&moves.iter().map(|(id, ..)| *id).collect::<Vec<_>>(), how)?;
        } else {
            let departures: Vec<_> = moves
                .iter()
                .flat_map(|(id, _, happening)| self.departure(*id, happening))
                .collect();
            departures.iter().for_each(|happening| self.count_death(happening));
            self.record_attachments(&departures);
            // Abilities that wait for a departure or a sacrifice look back in time (CR 603.10a).
            departures.iter().try_for_each(|happening| self.trigger(happening))?;
            for (.., happening) in
                moves.iter_mut().filter(|_| how.cause.as_deref() == Some("sacrifice"))
            {
                self.trigger(happening)?;
                happening.quiet = true;
            }
            moves.iter().for_each(|(id, ..)| self.transfer(*id, how));
            departures.iter().try_for_each(|happening| self.run_hooks(happening))?;
        }
        moves.iter().try_for_each(|(.., happening)| self.announce(happening))
    }

    /// What comes straight back is a new object, which bears nothing (CR 400.7).
    fn shed_attachments(&mut self, id: ObjectId) -> Flow {
        if !self.state.departed.contains(&id) {
            return Ok(());
        }
        let mut borne = self.state.battlefield.clone();
        borne.retain(|&it| self.state[it].status.attached_to == Some(id));
        for &it in &borne {
            self.state[it].status.attached_to = None;
            self.invalidate();
        }
        borne.retain(|&it| self.state[it].has_subtype("Aura"));
        self.move_all(&borne, &Move::to(Zone::Graveyard))
    }

    /// What is attached to a permanent, or was as it left. Linked objects share their original's.
    pub fn attachments(&self, id: ObjectId) -> Vec<ObjectId> {
        if self.state[id].zone == Zone::Battlefield {
            self.borne_by(id, &self.state.battlefield)
        } else {
            self.state[id].status.bore.clone()
        }
    }

    fn borne_by(&self, id: ObjectId, among: &[ObjectId]) -> Vec<ObjectId> {
        let state = &self.state;
        let is_it = |host| state.root(host) == state.root(id);
        among
            .iter()
            .copied()
            .filter(|&it| state[it].status.attached_to.is_some_and(is_it))
            .collect()
    }

    fn record_attachments(&mut self, departures: &[Happening]) {
        if departures.is_empty() {
            return;
        }
        let all = self.state.battlefield.iter().copied();
        let attached: Vec<_> =
            all.filter(|&it| self.state[it].status.attached_to.is_some()).collect();
        for id in departures.iter().filter_map(|happening| happening.object) {
            self.state[id].status.bore = self.borne_by(id, &attached);
        }
    }

    fn record_move(&mut self, id: ObjectId, happening: &Happening) {
        self.state[id].came_from = happening.from;
        let Some(seat) = happening.player.filter(|_| !happening.quiet) else { return };
        let (so_far, cause) = (&mut self.state[seat].this_turn, happening.cause.as_deref());
        so_far.permanents_left += u32::from(happening.from == Some(Zone::Battlefield));
        so_far.permanents_sacrificed += u32::from(cause == Some("sacrifice"));
        so_far.cards_discarded += u32::from(matches!(cause, Some("discard" | "hand size")));
    }

    fn record_arrival(&mut self, id: ObjectId) {
        let (types, seat) = (self.state[id].now.types, self.state[id].controller());
        let so_far = &mut self.state[seat].this_turn;
        so_far.creatures_entered += u32::from(types.contains(Types::CREATURE));
        so_far.artifacts_entered += u32::from(types.contains(Types::ARTIFACT));
        so_far.lands_entered += u32::from(types.contains(Types::LAND));
    }

    fn count_death(&mut self, happening: &Happening) {
        if let (Moment::Dies, Some(id), Some(seat)) =
            (happening.moment, happening.object, happening.player)
            && self.state[id].now.is_creature()
            && self.state[id].original.is_none()
        {
            self.state[seat].this_turn.creatures_died += 1;
        }
    }

    fn happening_of_move(&self, moment: Moment, id: ObjectId, how: &Move) -> Happening {
        let object = &self.state[id];
        Happening {
            other: how.by,
            player: Some(object.controller()),
            from: Some(object.zone),
            to: Some(how.to),
            cause: how.cause.clone(),
            quiet: how.quiet || object.original.is_some(),
            ..Happening::to_object(moment, id)
        }
    }

    /// What else a move from the battlefield counts as. Any permanent can die (CR 700.4).
    fn departure(&self, id: ObjectId, moves: &Happening) -> impl Iterator<Item = Happening> {
        let leaves = self.state[id].on_battlefield();
        let dies = leaves && moves.to == Some(Zone::Graveyard);
        let moments = [leaves.then_some(Moment::Leaves), dies.then_some(Moment::Dies)];
        moments.into_iter().flatten().map(move |moment| Happening { moment, ..moves.clone() })
    }

    /// Moves one object to a zone other than the battlefield, and tells no script.
    pub(in crate::engine) fn transfer(&mut self, id: ObjectId, how: &Move) {
        let (from, owner) = (self.state[id].zone, self.state[id].owner);
        let hidden = |zone| matches!(zone, Zone::Library | Zone::Hand);
        let unseen = hidden(from)
            && (hidden(how.to) || (how.quiet && matches!(how.to, Zone::Gone | Zone::Exile)));
        if !unseen && how.to != Zone::Stack {
            let mut card = self.mention(id);
            // It is revealed as it leaves (CR 708.9).
            if self.state[id].status.side.is_down() {
                card.label = self.state[id].printed.name.clone();
            }
            let bottom = how.bottom && how.to == Zone::Library;
            self.log(Event::Moved { card, from, to: how.to, bottom });
        }
        let to = if self.state[id].token && how.to != Zone::Stack { Zone::Gone } else { how.to };
        self.state.relocate(id, to);
        self.state[id].exiled_by = self.source().filter(|_| to == Zone::Exile);
        if how.bottom && to == Zone::Library {
            self.state[owner].library.rotate_right(1);
        }
        if from == Zone::Stack {
            self.state.stack.retain(|item| item.source != id || !item.is_spell());
        }
        if from == Zone::Battlefield {
            self.state.remove_from_combat(id);
            self.state[id].status.inert = false;
            self.state.departed.push(id);
            self.invalidate_one(id);
        } else {
            self.touch();
        }
        if self.board.has_distant_abilities
            && self.script(id).is_some_and(|it| it.works_elsewhere())
        {
            self.invalidate();
        }
        if !self.state.departed.contains(&id) {
            self.forget_past(id);
        }
    }

    /// In a new zone it is a new object (CR 400.7).
    pub(in crate::engine) fn forget_past(&mut self, id: ObjectId) {
        let object = &mut self.state[id];
        object.status = Status::default();
        object.holder = object.owner;
        object.now = Traits::printed(&object.printed, object.owner);
    }

    /// Ends the last known state of a permanent that has left, so that what is noted on the card stays.
    pub(in crate::engine) fn settle_in(&mut self, id: ObjectId) {
        if !self.state[id].on_battlefield() && self.state.departed.contains(&id) {
            self.state.departed.retain(|&it| it != id);
            self.forget_past(id);
        }
    }

    /// The cards that an object's abilities have exiled, and that are still there.
    pub fn exiled_with(&self, id: ObjectId) -> Vec<ObjectId> {
        let (state, root) = (&self.state, self.state.root(id));
        let exiled = state.seats.iter().flat_map(|seat| &seat.exile).copied();
        let is_linked =
            |card: ObjectId| state[card].exiled_by.is_some_and(|by| state.root(by) == root);
        exiled.filter(|&card| card != id && is_linked(card)).collect()
    }

    fn forget_exiled_by(&mut self, id: ObjectId) {
        for card in self.exiled_with(id) {
            self.state[card].exiled_by = None;
        }
    }

    /// Puts an object on the battlefield, and tells no script.
    pub(in crate::engine) fn set_down(&mut self, id: ObjectId, controller: SeatId) {
        let Status { x, attached_to, enchants, cast_from, spent, side, .. } = self.state[id].status;
        let Status { way, paid, effects, .. } = std::mem::take(&mut self.state[id].status);
        let was_spell = self.state[id].zone == Zone::Stack;
        self.forget_past(id);
        self.state.relocate(id, Zone::Battlefield);
        let turn = self.state.turn;
        let object = &mut self.state[id];
        object.holder = controller;
        object.now.controller = controller;
        object.status.since_turn = turn;
        if was_spell {
            (object.status.x, object.status.way) = (x, way);
            (object.status.cast_from, object.status.spent) = (cast_from, spent);
            (object.status.attached_to, object.status.enchants) = (attached_to, enchants);
            (object.status.paid, object.status.effects) = (paid, effects);
            object.show(side);
        }
        self.forget_exiled_by(id);
        self.invalidate_one(id);
    }

    /// Has a permanent that is entering do so under another seat's control.
    pub fn enter_under(&mut self, id: ObjectId, seat: SeatId) {
        if self.state[id].on_battlefield() && self.state[seat].is_in() {
            (self.state[id].holder, self.state[id].now.controller) = (seat, seat);
            self.state.remove_from_combat(id);
            self.invalidate();
        }
    }

    fn settle_how_it_enters(&mut self, id: ObjectId, happening: &Happening, how: &Move) -> Flow {
        let own_face = self.state[id].face().clone();
        self.run_hooks(happening)?;
        self.refresh()?;
        // What enters as a copy has the other's way of entering too (CR 707.5).
        if *self.state[id].face() != own_face {
            self.run_own_hooks(happening)?;
        }
        let loyalty = self.state[id].face().loyalty;
        if loyalty > 0 {
            self.add_counters(&[id], &LOYALTY_COUNTER.into(), loyalty)?;
        }
        how.counters.iter().try_for_each(|(kind, count)| self.add_counters(&[id], kind, *count))
    }

    fn enter(&mut self, ids: &[ObjectId], how: &Move) -> Flow {
        let mut arrivals = Vec::with_capacity(ids.len());
        for &id in ids {
            let mut happening = self.happening_of_move(Moment::Entering, id, how);
            let controller = how.controller.unwrap_or(self.state[id].owner);
            self.set_down(id, controller);
            self.state[id].came_from = happening.from;
            if how.side != Side::Front {
                self.state[id].show(how.side);
            }
            happening.player = Some(controller);
            happening.amount = self.state[id].mana_value_as_cast();
            self.state[id].status.tapped = how.tapped;
            if let Some(defender) = how.attacking {
                self.start_attacking(id, defender);
            }
            arrivals.push((id, happening));
        }
        for (id, happening) in &arrivals {
            if how.tapped && how.attacking.is_none() && ids.len() == 1 {
                self.log(Event::Tapped { card: self.mention(*id), tapped: true });
            }
            let outer = self.dispatch.entering.replace(*id);
            let settled = self.settle_how_it_enters(*id, happening, how);
            self.dispatch.entering = outer;
            settled?;
        }
        for (id, happening) in arrivals {
            let player = Some(self.state[id].holder);
            let happening = Happening { moment: Moment::Enters, player, ..happening };
            let logged = self.events.len();
            self.record_arrival(id);
            self.announce(&happening)?;
            // It is shown with what the hooks made of it, but ahead of what they said.
            self.refresh()?;
            let object = &self.state[id];
            let entered =
                Event::Entered { card: self.mention(id), token: object.token, pt: object.now.pt() };
            self.events.insert(logged, entered);
        }
        how.blocking.map_or(Ok(()), |attacker| self.start_blocking(ids, attacker))
    }
}
