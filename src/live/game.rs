//! A game, and the commands that change it.

use std::rc::Rc;

use super::{Content, Error, Seating};
use crate::engine;
use crate::model::{ObjectId, SeatId, State};
use crate::names::fold;
use crate::protocol::{Applied, Event, Input, Offer, Position, SeatSetup, Setup};
use crate::store::{Bookmark, NamedBot, Origin, Played, Provenance, Store};

/// Every change is recorded before it shows here, so a failure of any kind changes nothing.
pub(crate) struct Game {
    pub(super) content: Rc<Content>,
    pub(super) origin: Origin,
    pub(super) provenance: Provenance,
    pub(super) store: Store,
    pub(super) at: Bookmark,
    pub(super) position: Position,
    /// What changed scripts made of the recorded position. It is recorded with the next command,
    /// so that a reload is no step of its own and leaves redo alone.
    pub(super) refreshed: Option<Played>,
}

impl Game {
    /// Starts a game. It has no file until [`Self::save_to`] or [`Self::save_at_home`].
    pub fn new(content: Rc<Content>, seating: Seating) -> Result<Self, Error> {
        let origin = seating.origin(&content.rules().bot_names().collect::<Vec<_>>())?;
        Self::start(content, origin)
    }

    /// The fresh game of a scenario, whatever rules `content` has: see [`Content::for_scene`].
    pub fn scene(content: Rc<Content>) -> Result<Self, Error> {
        let seating = Seating::default();
        let begins = seating.players.len();
        let content = content.for_scene()?;
        let origin = Seating { boards_known: true, begins, ..seating }.origin(&[])?;
        Self::start(content, Origin { first: SeatId::default(), ..origin })
    }

    pub fn content(&self) -> &Rc<Content> {
        &self.content
    }

    /// The seats, seed, rules and cards that it began from.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn state(&self) -> &State {
        &self.position.state
    }

    /// Applies one command, whole or not at all. It is saved before this returns. One that changes
    /// nothing is not recorded, so undo passes over it, unless its point is what it shows.
    pub fn command(&mut self, inputs: Vec<Input>) -> Result<Vec<Event>, Error> {
        let played = self.play(&self.position, inputs)?;
        let shows = !played.events.is_empty() && played.inputs.iter().any(Input::is_for_the_log);
        if played.position == self.position && !shows {
            return Ok(played.events);
        }
        let events = played.events.clone();
        let commands = self.refreshed.iter().cloned().chain([played]).collect();
        self.record(self.at.command, commands)?;
        Ok(events)
    }

    /// What a command would do.
    pub fn preview(&self, inputs: Vec<Input>) -> Result<Applied, Error> {
        Ok(engine::apply(self.content.scripts(), &self.position, inputs)?)
    }

    /// The activated abilities on the battlefield, and who may use them now.
    pub fn offers(&self) -> Result<Vec<Offer>, Error> {
        Ok(engine::offers(self.content.scripts(), self.state())?)
    }

    /// The triggers that wait for something which the game may not see.
    pub fn watchers(&self) -> Result<Vec<(ObjectId, usize)>, Error> {
        Ok(engine::watchers(self.content.scripts(), self.state())?)
    }

    /// Who may counter the top of the stack.
    pub fn may_counter(&self) -> Result<Vec<SeatId>, Error> {
        Ok(engine::may_counter(self.content.scripts(), self.state())?)
    }

    /// Changes a rule and deals again, with the same seats and seed. Only before the first command.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let mut rules = self.content.rules().clone();
        rules.set(key, value);
        let content = self.content.with_rules(rules)?;
        if self.can_undo() {
            return Err(Error::refused("Rules are set before anything else. Start a new game."));
        }
        let (origin, provenance, start) = deal(&content, self.origin.clone())?;
        self.at = self.store.begin(&origin, &provenance, &start)?;
        (self.content, self.origin, self.provenance) = (content, origin, provenance);
        (self.position, self.refreshed) = (start.position, None);
        Ok(())
    }

    pub(super) fn play(&self, position: &Position, inputs: Vec<Input>) -> Result<Played, Error> {
        let Applied { position, events } =
            engine::apply(self.content.scripts(), position, inputs.clone())?;
        Ok(Played { inputs, events, position })
    }

    /// Saves `commands` as one step that starts from the command `follows`, and moves to its end.
    pub(super) fn record(&mut self, follows: u32, mut commands: Vec<Played>) -> Result<(), Error> {
        let since = self.provenance.since.min(self.at.command.saturating_add(1));
        let provenance = Provenance { since, ..self.provenance.clone() };
        self.at = self.store.append(self.at, follows, &commands, &provenance)?;
        self.provenance = provenance;
        if let Some(last) = commands.pop() {
            (self.position, self.refreshed) = (last.position, None);
        }
        Ok(())
    }

    fn start(content: Rc<Content>, seats: Origin) -> Result<Self, Error> {
        let (origin, provenance, start) = deal(&content, seats)?;
        let store = Store::temporary()?;
        let at = store.begin(&origin, &provenance, &start)?;
        let position = start.position;
        Ok(Self { content, origin, provenance, store, at, position, refreshed: None })
    }
}

/// The beginning of a game with this content, and the seats and seed of `seats`.
fn deal(content: &Content, seats: Origin) -> Result<(Origin, Provenance, Played), Error> {
    let seat = |name: &String| {
        if content.is_bot(name) {
            content.bot(name)
        } else {
            SeatSetup { name: name.clone(), ..SeatSetup::default() }
        }
    };
    let Origin { seed, first, begins, boards_known, .. } = seats;
    let players = seats.players.iter().map(seat).collect();
    let setup = Setup { seats: players, seed, first, begins, boards_known };
    let Applied { position, events } = engine::start(content.scripts(), setup)?;

    let (rules, outfit) = ((**content.settings()).clone(), content.outfit().clone());
    let (wanted, packs) = (content.loaded.wanted.clone(), content.loaded.stamps());
    let named = |(name, own): (&str, &Content)| {
        let name = seats.players.iter().find(|seated| fold(seated) == fold(name))?.clone();
        Some(NamedBot { name, rules: (**own.settings()).clone(), outfit: own.outfit().clone() })
    };
    let bots = content.named_bots().filter_map(named).collect();
    Ok((
        Origin { rules, outfit, bots, ..seats },
        Provenance { wanted, packs, since: 0 },
        Played { inputs: Vec::new(), events, position },
    ))
}
