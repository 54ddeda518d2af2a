//! A game's past: reading it, undo and redo. None of it is held in memory.

use super::{Command, Error, Game};
use crate::protocol::Position;

impl Game {
    pub fn can_undo(&self) -> bool {
        self.at.step > 0
    }

    pub fn can_redo(&self) -> bool {
        self.at.step < self.at.steps
    }

    /// The number of the command that led here. Any change to the game gives another.
    pub fn latest(&self) -> u32 {
        self.at.command
    }

    /// Takes back the last command that changed the game, and gives it.
    pub fn undo(&mut self) -> Result<Command, Error> {
        let step = self.at.step.checked_sub(1);
        let step = step.ok_or_else(|| Error::refused("There is nothing to undo."))?;
        let undone = self.store.command(self.at.command)?;
        self.go_to(step)?;
        Ok(undone)
    }

    /// Does again what [`Self::undo`] last took back, and gives it.
    pub fn redo(&mut self) -> Result<Command, Error> {
        if !self.can_redo() {
            return Err(Error::refused("There is nothing to redo."));
        }
        self.go_to(self.at.step + 1)?;
        Ok(self.store.command(self.at.command)?)
    }

    /// The commands that led here, oldest first. The first is the start, which has no inputs.
    /// Those that were undone, or played again by [`Self::counter_spell`], are not among them.
    pub fn history(&self) -> Result<Vec<Command>, Error> {
        let mut commands = self.newest_first().collect::<Result<Vec<_>, _>>()?;
        commands.reverse();
        Ok(commands)
    }

    /// [`Self::history`] backwards, read only as far as it is taken.
    pub fn newest_first(&self) -> impl Iterator<Item = Result<Command, Error>> {
        let mut next = Some(self.at.command);
        std::iter::from_fn(move || {
            let command = self.store.command(next.take()?);
            next = command.as_ref().ok().and_then(|command| command.follows);
            Some(command.map_err(Error::from))
        })
    }

    /// The position that a command was applied to; for the start, the one that it made.
    pub fn position_before(&self, command: &Command) -> Result<Position, Error> {
        Ok(self.store.position(command.follows.unwrap_or(command.number))?)
    }

    pub fn position_after(&self, command: &Command) -> Result<Position, Error> {
        Ok(self.store.position(command.number)?)
    }

    fn go_to(&mut self, step: u32) -> Result<(), Error> {
        let (at, position) = self.store.go_to(step)?;
        self.at = at;
        self.arrive(position);
        Ok(())
    }
}
