//! A game for another program to run: moves or commands in, events and facts out.

mod moves;
#[cfg(test)]
mod tests;
mod view;

use std::path::Path;

pub use self::moves::{Deed, Move};
pub use self::view::View;
use crate::config::Rules;
use crate::live::{self, Content, Error, Game, Seating};
use crate::model::{Loss, ObjectId, SeatId};
use crate::pack::Pack;
use crate::protocol::Event;
use crate::{table, text};

/// One game. It holds a Lua state, so it stays on the thread that made it.
///
/// ```
/// use fourthseat::{Rules, Seating, Table};
///
/// let mut rules = Rules::built_in();
/// rules.set("commander", "none").set("life", "60");
/// let mut table = Table::new(&rules, Seating::new(["Ann", "Ben"]))?;
///
/// table.run("Ann has Bear 2/2; Ben life -3")?;
/// let lives: Vec<_> = table.players().map(|player| player.life).collect();
/// assert_eq!(lives, [40, 37, 60]);
/// assert_eq!(table.permanents().next().map(|bear| bear.pt), Some(Some((2, 2))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Table(Game);

/// What came of a line of commands.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// What happened, in order. Undo and redo give none.
    pub events: Vec<Event>,
    /// What the terminal would print. The wording may change in any release.
    pub lines: Vec<String>,
}

/// A command was not understood, was not legal, or failed. It changed nothing.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct CommandError {
    /// Why, and what to do.
    pub message: String,
    /// Where on the line the cause starts, in characters from 1.
    pub column: usize,
    /// What came of the commands before it on the line, which stand.
    pub before: Report,
}

/// A person or a bot, as they stand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Their seat, as events name it.
    pub seat: SeatId,
    /// Their name, as commands name it.
    pub name: String,
    /// Whether the game plays this seat.
    pub bot: bool,
    /// Their life total.
    pub life: i32,
    /// Their poison counters.
    pub poison: i32,
    /// How they left the game, if they have.
    pub lost: Option<Loss>,
}

/// Something on the battlefield, with every effect applied.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Permanent {
    /// Its id, as events name it.
    pub id: ObjectId,
    /// What the table calls it: `Bear`, or `Bear@Ann` for one made to face Ann.
    pub label: String,
    /// Who controls it.
    pub controller: SeatId,
    /// Its power and toughness, if it is a creature.
    pub pt: Option<(i32, i32)>,
    /// Whether it is tapped.
    pub tapped: bool,
    /// Whom it is attacking.
    pub attacking: Option<SeatId>,
    /// What it is blocking.
    pub blocking: Option<ObjectId>,
}

impl Table {
    /// Loads the packs that the rules name, checks the rules, and deals.
    pub fn new(rules: &Rules, seating: Seating) -> Result<Self, Error> {
        Self::with_packs(rules, seating, [])
    }

    /// Like [`Self::new`], and then loads `packs` in order. [`Self::open_with_packs`] resumes its save.
    ///
    /// ```
    /// use fourthseat::{Rules, Seating, Table, pack::Pack};
    ///
    /// let pack = Pack::from_files([
    ///     ("pack.toml", "name = 'trolls'\nversion = '1.0.0'\napi = 1"),
    ///     ("troll.lua", "card 'Moody Troll' { cost = '2G', type = 'Creature', pt = '2/4' }"),
    /// ])?;
    /// let mut table = Table::with_packs(&Rules::default(), Seating::default(), [pack])?;
    /// table.run("bot has Moody Troll; expect Moody Troll is 2/4")?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_packs(
        rules: &Rules,
        seating: Seating,
        packs: impl IntoIterator<Item = Pack>,
    ) -> Result<Self, Error> {
        let packs = live::read_packs(rules)?.into_iter().chain(packs).collect();
        Game::new(Content::with_packs(rules.clone(), packs)?, seating).map(Self)
    }

    /// Resumes a save. `None` if there is no such file, or it is empty.
    pub fn open(path: impl AsRef<Path>) -> Result<Option<Self>, Error> {
        Self::open_with_packs(path, [])
    }

    /// Like [`Self::open`], for a game that began with [`Self::with_packs`]. A save holds no pack.
    pub fn open_with_packs(
        path: impl AsRef<Path>,
        packs: impl IntoIterator<Item = Pack>,
    ) -> Result<Option<Self>, Error> {
        Ok(Game::open_with(path.as_ref(), &[], &Vec::from_iter(packs))?.map(Self))
    }

    /// Saves the game so far, and every later change, in a file that is new or empty.
    pub fn save_to(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.0.save_to(path.as_ref())
    }

    /// What to tell the players before they play: cards left out of the deck, packs that changed.
    pub fn notices(&self) -> &[String] {
        self.0.content().notices()
    }

    /// Where play stands, and the moves on offer.
    pub fn view(&self) -> View {
        View::of(&self.0)
    }

    /// Makes a move, as one step for undo, and gives what happened. If it fails, nothing has changed.
    pub fn play(&mut self, made: Move) -> Result<Vec<Event>, Error> {
        Ok(table::play(&mut self.0, made.at_the_table())?.events)
    }

    /// Runs a line of the table language, as far as the first command that fails.
    /// It writes no file but the save, so `export FILE` does nothing.
    pub fn run(&mut self, line: &str) -> Result<Report, CommandError> {
        let reply = text::run(&mut self.0, line);
        let lines = reply.lines.into_iter().map(|line| line.text).collect();
        let report = Report { events: reply.events, lines };
        match reply.error {
            None => Ok(report),
            Some(error) => {
                let (message, column) = (error.to_string(), error.column(line));
                Err(CommandError { message, column, before: report })
            }
        }
    }

    /// One of this game's events in words. `None` for one that people need not be told.
    pub fn sentence(&self, event: &Event) -> Option<String> {
        text::sentence(self.0.state(), event).map(|line| line.text)
    }

    /// The wording of [`View::question`].
    pub fn question(&self) -> Option<&str> {
        self.0.position().question.as_ref().map(|question| question.prompt.as_str())
    }

    /// The round, from 1.
    pub fn round(&self) -> u32 {
        self.0.state().round
    }

    /// Whose turn it is.
    pub fn active(&self) -> SeatId {
        self.0.state().active
    }

    /// Whether fewer than two players are left.
    pub fn is_over(&self) -> bool {
        self.0.state().is_over()
    }

    /// Every seat, in turn order.
    pub fn players(&self) -> impl Iterator<Item = Player> {
        let state = self.0.state();
        state.seat_ids().zip(&state.seats).map(|(seat, it)| Player {
            seat,
            name: it.name.clone(),
            bot: it.bot,
            life: it.life,
            poison: it.poison,
            lost: it.lost,
        })
    }

    /// What is on the battlefield, oldest first. A card that only its copies stand for is left out.
    pub fn permanents(&self) -> impl Iterator<Item = Permanent> {
        let state = self.0.state();
        let objects = state.battlefield.iter().map(|&id| (id, &state[id]));
        objects.filter(|(_, it)| it.in_play()).map(|(id, it)| Permanent {
            id,
            label: state.label(id).to_string(),
            controller: it.controller(),
            pt: it.now.pt(),
            tapped: it.status.tapped,
            attacking: it.status.attacking,
            blocking: it.status.blocking,
        })
    }
}
