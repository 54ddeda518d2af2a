//! When bots may act out of turn: before a spell resolves, once blocks are declared, and in an end step.

use std::sync::Arc;

use crate::engine::{Activated, Activator, Arg, Engine, Flow, Policy, Timing, may_target};
use crate::model::{
    Action, Face, Keyword, Object, ObjectId, Presumed, SeatId, StackItem, Step, Target, Types,
    Work, Zone,
};

fn is_quick(face: &Face) -> bool {
    face.types.contains(Types::INSTANT)
        || face.keywords.has(Keyword::Flash)
        || face.faces.iter().any(|other| other.types.contains(Types::INSTANT))
}

impl Engine {
    /// The bots, but for one seat, that hold anything to respond with.
    fn responders(&self, but: Option<SeatId>) -> Vec<SeatId> {
        let state = &self.state;
        // CR 702.61a.
        if state.stack.iter().any(|it| it.is_spell() && state[it.source].has(Keyword::SplitSecond))
        {
            return Vec::new();
        }
        let may_respond = |&seat: &SeatId| {
            let player = &state[seat];
            player.bot
                && !player.waits
                && Some(seat) != but
                && !self.is_foreseeing
                && (player
                    .hand
                    .iter()
                    .chain(&player.command)
                    .any(|&id| is_quick(&state[id].printed))
                    || self.has_quick_ability(seat))
        };
        state.players_from(state.active).filter(may_respond).collect()
    }

    /// Whether a seat has an ability that is made of words, and that it might use at any time.
    fn has_quick_ability(&self, seat: SeatId) -> bool {
        let is_ready = |id: ObjectId, ability: &Activated| {
            ability.resolution.is_composed
                && (ability.by, ability.timing) == (Activator::Controller, Timing::Instant)
                && ability.zone == Zone::Battlefield
                && !ability.mana_ability
                && !(ability.taps && self.state[id].status.tapped)
        };
        let has_one = |id| self.activated_abilities(id).iter().any(|(it, _)| is_ready(id, it));
        self.board.has_composed_abilities && self.state.permanents(seat).any(has_one)
    }

    /// Whether the stack is empty at a point of the turn at which a bot might respond.
    pub(in crate::engine) fn is_time_to_respond(&self) -> bool {
        let state = &self.state;
        let is_fighting = state.step == Step::DeclareBlockers && !state.attackers.is_empty();
        (is_fighting || state.step == Step::End)
            && state.stack.is_empty()
            && !state.is_over()
            && !self.responders(None).is_empty()
    }

    /// Offers each bot the spell on top of the stack, or else the step. True once one has acted.
    pub(in crate::engine) fn let_bots_respond(&mut self) -> Flow<bool> {
        let top = self.state.stack.last().map(|item| (item.source, item.controller));
        let spell = top.map_or(Arg::Nothing, |(spell, _)| Arg::Object(spell));
        for bot in self.responders(top.map(|(_, caster)| caster)) {
            let before = self.state.stack.len();
            if self.decide(Policy::Respond, bot, &[Arg::Seat(bot), spell])?.is_true()
                || self.state.stack.len() != before
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Puts a person's deed on the stack as a spell. It stays there only if a bot responds.
    pub(in crate::engine) fn let_bots_answer(
        &mut self,
        person: SeatId,
        ids: &[ObjectId],
        targeted: bool,
        action: &Action,
    ) -> Flow<bool> {
        let state = &self.state;
        let is_a_bots = |&id: &ObjectId| state[state[id].controller()].bot;
        if state[person].bot
            || !action.may_be_hostile()
            || !ids.iter().any(is_a_bots)
            || !ids.iter().all(|&id| state[id].on_battlefield())
            || self.responders(None).is_empty()
        {
            return Ok(false);
        }
        let before = self.checkpoint();
        let face =
            Arc::new(Face { name: "spell".into(), types: Types::INSTANT, ..Face::default() });
        let spell = self.add_object(Object { token: true, ..Object::new(face, person) })?;
        self.state.relocate(spell, Zone::Stack);
        let targets = ids.iter().copied().filter(|_| targeted).map(Target::Object);
        let item = StackItem {
            slots: vec![targets.collect()],
            presumed: Some(Box::new(Presumed { objects: ids.to_vec(), action: action.clone() })),
            ..self.stack_item(spell, person, Work::Spell)
        };
        self.state.stack.push(item);
        if self.let_bots_respond()? {
            return Ok(true);
        }
        self.roll_back(before);
        self.refresh().map(|()| false)
    }

    /// Does the deed to what it can still reach (CR 608.2b).
    pub(super) fn resolve_presumed(&mut self, item: StackItem) -> Flow {
        let (state, by) = (&self.state, Some(item.controller));
        let is_reached = |&id: &ObjectId| {
            let target = Target::Object(id);
            let is_barred = may_target(state, by, None, target).is_err();
            state[id].stamp < item.stamp
                && !state[id].status.phased_out
                && !(is_barred && item.targets().any(|it| it == target))
        };
        let Some(deed) = &item.presumed else { return Ok(()) };
        let objects: Vec<_> = deed.objects.iter().copied().filter(is_reached).collect();
        if objects.is_empty() {
            self.note(format!("{}'s spell has nothing left to hit.", state[item.controller].name));
        }
        self.state.relocate(item.source, Zone::Gone);
        self.act_on(by, &objects, deed.action.clone())
    }
}
