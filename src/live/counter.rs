//! Countering a spell that has already resolved, by playing the turn again without it.

use super::{Command, Error, Game};
use crate::model::{ObjectId, State, Target, Zone};
use crate::protocol::{Action, Answer, Choices, Event, Goal, Input, Position};
use crate::store::Played;

/// How far back a spell is looked for. No turn at a table has nearly as many commands.
const RECENT_COMMANDS: usize = 200;

/// A spell that a bot has cast this turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spell {
    pub card: ObjectId,
    /// It was cast on the way to the present stop, and nobody has countered it.
    pub is_fresh: bool,
    pub is_countered: bool,
    /// The command in which it was cast.
    command: u32,
}

impl Game {
    /// The spells that bots have cast this turn, oldest first.
    pub fn spells(&self) -> Result<Vec<Spell>, Error> {
        let state = self.state();
        let (mut spells, mut countered, mut same_stop) = (Vec::new(), Vec::new(), true);
        'turn: for command in self.newest_first().take(RECENT_COMMANDS) {
            let command = command?;
            for event in command.events.iter().rev() {
                match event {
                    Event::Turn { .. } => break 'turn,
                    Event::Countered { card, ability: None } => countered.push(card.id),
                    Event::Cast { card, .. } if state[card.controller].bot => {
                        let counter = countered.iter().position(|&id| id == card.id);
                        let is_countered = counter.map(|at| countered.swap_remove(at)).is_some();
                        let (is_fresh, command) = (same_stop && !is_countered, command.number);
                        spells.push(Spell { card: card.id, is_fresh, is_countered, command });
                    }
                    _ => {}
                }
            }
            let moves_on = |input: &Input| matches!(input, Input::Play(it) if *it != Goal::Resolve);
            same_stop &= !command.inputs.iter().any(moves_on);
        }
        spells.reverse();
        Ok(spells)
    }

    /// Counters a spell that was cast this turn. What the table has said since is applied again,
    /// as far as it still fits, and the whole is one step for undo.
    ///
    /// The events take the place of all those since the command in which it was cast.
    pub fn counter_spell(&mut self, card: ObjectId) -> Result<Vec<Event>, Error> {
        let (follows, again) = self.without(card)?;
        let events = again.iter().flat_map(|played| played.events.clone()).collect();
        self.record(follows, again)?;
        Ok(events)
    }

    /// Fails as [`Self::counter_spell`] would.
    pub fn may_counter_spell(&self, card: ObjectId) -> Result<(), Error> {
        self.without(card).map(drop)
    }

    /// The command to go back to, and how play goes from there if the spell is countered.
    fn without(&self, card: ObjectId) -> Result<(u32, Vec<Played>), Error> {
        let object =
            self.state().object(card).ok_or_else(|| Error::refused("There is no such card."))?;
        if object.zone == Zone::Stack {
            let countered = self.play(self.position(), vec![Input::CounterSpell(card)])?;
            return Ok((
                self.latest(),
                self.refreshed.iter().cloned().chain([countered]).collect(),
            ));
        }
        let card = object.original.unwrap_or(card);
        let spell = match self.spells()?.into_iter().rfind(|spell| spell.card == card) {
            Some(spell) if !spell.is_countered => spell,
            Some(_) => return Err(self.cannot_counter(card, "has been countered already")),
            None => return Err(self.cannot_counter(card, "was not cast this turn")),
        };
        let is_since = |command: &Result<Command, _>| {
            !command.as_ref().is_ok_and(|command| command.number < spell.command)
        };
        let mut since = self.newest_first().take_while(is_since).collect::<Result<Vec<_>, _>>()?;
        since.reverse();
        let follows = since.first().and_then(|cast| cast.follows);
        let follows = follows.ok_or_else(|| self.cannot_counter(card, "was not cast this turn"))?;
        let countered_before = times_countered(since.iter().flat_map(|it| &it.events), card);

        let root = self.store.position(follows)?;
        let mut before = root.clone();
        let mut again: Vec<_> = self.catch_up(follows, &root).into_iter().collect();
        let start = again.last().map_or(&before, |played| &played.position);
        again.push(self.play(start, vec![Input::CounterSpell(card)])?);
        for command in since {
            let after = self.position_after(&command)?;
            let now = again.last().map_or(&before, |played| &played.position);
            let replay = Replay { root: &root.state, before: &before, after: &after, now };
            let inputs: Vec<_> =
                command.inputs.into_iter().filter_map(|it| replay.fit(it)).collect();
            if !inputs.is_empty() {
                match self.play(now, inputs) {
                    Ok(played) => again.push(played),
                    Err(Error::Refused(why)) => log::debug!("dropped after a counter: {why}"),
                    Err(error) => return Err(error),
                }
            }
            before = after;
        }

        if times_countered(again.iter().flat_map(|it| &it.events), card) <= countered_before {
            return Err(self.cannot_counter(card, "cannot be countered"));
        }
        Ok((follows, again))
    }

    fn cannot_counter(&self, card: ObjectId, why: &str) -> Error {
        Error::Refused(format!("{} {why}.", self.state().label(card)))
    }
}

fn times_countered<'e>(events: impl Iterator<Item = &'e Event>, spell: ObjectId) -> usize {
    events
        .filter(|it| matches!(it, Event::Countered { card, ability: None } if card.id == spell))
        .count()
}

/// One command as it first went, from `before` to `after`, and the position to apply it to `now`.
struct Replay<'a> {
    /// The state that play went back to.
    root: &'a State,
    before: &'a Position,
    after: &'a Position,
    now: &'a Position,
}

impl Replay<'_> {
    /// The input with the same meaning now, unless it has none.
    fn fit(&self, mut input: Input) -> Option<Input> {
        let all = |ids: &mut Vec<ObjectId>| {
            let named = ids.len();
            ids.retain_mut(|id| self.follow(id).is_some());
            (named == 0 || !ids.is_empty()).then_some(())
        };
        match &mut input {
            Input::Play(Goal::Resolve) => {}
            Input::Play(_) => (!self.is_ahead()).then_some(())?,
            Input::Answer(answer) => {
                let prompt = |it: &'_ Position| it.question.as_ref().map(|it| it.prompt.clone());
                (prompt(self.before) == prompt(self.now)).then_some(())?;
                if let Answer::Target(Target::Object(id)) = answer {
                    self.follow(id)?;
                }
            }
            Input::Attack { attackers, planeswalker, .. } => {
                planeswalker.iter_mut().try_for_each(|id| self.follow(id)).and(all(attackers))?
            }
            Input::Block { attacker, blockers: others, .. }
            | Input::Divide { attacker, order: others } => {
                self.follow(attacker).and(all(others))?
            }
            Input::Activate { object: id, choices, .. } | Input::Cast { card: id, choices, .. } => {
                self.follow(id)?;
                self.follow_choices(choices)?;
            }
            Input::ReportSpell { choices, .. } => self.follow_choices(choices)?,
            Input::PlayLand { card: id, .. }
            | Input::Trigger { object: id, .. }
            | Input::Took { source: id, .. }
            | Input::CounterSpell(id) => self.follow(id)?,
            Input::Affect { objects, action, .. } => {
                all(objects)?;
                if let Action::Attach(id) = action {
                    self.follow(id)?;
                }
            }
            _ => {}
        }
        Some(input)
    }

    fn follow_choices(&self, choices: &mut Choices) -> Option<()> {
        for target in &mut choices.targets {
            if let Target::Object(id) = target {
                self.follow(id)?;
            }
        }
        let named = choices.picks.len();
        choices.picks.retain_mut(|id| self.follow(id).is_some());
        (named == 0 || !choices.picks.is_empty()).then_some(())
    }

    /// Whether play has already come as far as the command took it, having had fewer stops.
    fn is_ahead(&self) -> bool {
        let time = |position: &Position| (position.state.turn, position.state.step);
        time(self.now) > time(self.before) && time(self.now) >= time(self.after)
    }

    /// Makes `id` name the same thing now. Without the spell's tokens, what came later has other ids.
    fn follow(&self, id: &mut ObjectId) -> Option<()> {
        let (old, new) = (&self.before.state, &self.now.state);
        let object = old.object(*id)?;
        let came_later = |id| self.root.object(id).is_none_or(|it| it.zone == Zone::Gone);
        if came_later(*id) {
            let kind = |state: &State, id| (state.label(id), state[id].owner, state[id].zone);
            let alike = |state: &State| {
                let same = |&it: &ObjectId| came_later(it) && kind(state, it) == kind(old, *id);
                let mut alike: Vec<_> = state.object_ids().filter(same).collect();
                alike.sort_by_key(|&it| state[it].stamp);
                alike
            };
            let nth = alike(old).iter().position(|it| it == id)?;
            *id = *alike(new).get(nth)?;
        }
        (new.object(*id)?.zone == object.zone).then_some(())
    }
}
