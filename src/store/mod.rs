//! A game's record: one SQLite file, changed in one transaction for each thing the table does.
//!
//! Undo moves by *steps*. A step is one command, or several that were recorded together.
//! `docs/saves.md` describes the format.

mod blob;
mod error;
mod file;
mod migrate;
mod record;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use rusqlite::{Connection, params};
use serde::de::DeserializeOwned;

use self::error::Failure;
pub use self::error::{SaveError, SaveProblem};
pub(crate) use self::record::{Command, NamedBot, Origin, Outfit, Played, Provenance, Stamp};
use crate::engine;
use crate::protocol::Position;

const SCHEMA: &str = "
    CREATE TABLE origin (origin BLOB NOT NULL);
    CREATE TABLE game (step INTEGER NOT NULL, packs TEXT NOT NULL);
    CREATE TABLE commands (
        number INTEGER PRIMARY KEY,
        step INTEGER NOT NULL,
        follows INTEGER CHECK (follows < number),
        inputs BLOB NOT NULL,
        events BLOB NOT NULL,
        position BLOB NOT NULL
    );
    CREATE INDEX commands_by_step ON commands (step);";

/// How errors name the record of a game that has no file.
const UNSAVED: &str = "the game's temporary file";

pub(crate) struct Store {
    connection: Connection,
    /// Dropped after the connection. `None` for a game that ends with the process.
    claim: Option<file::Claim>,
    /// As the user wrote it.
    path: PathBuf,
}

/// Where in its record a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bookmark {
    /// The steps taken, and not undone.
    pub step: u32,
    /// The steps recorded; those past `step` can be redone.
    pub steps: u32,
    /// The last command of `step`.
    pub command: u32,
}

impl Store {
    /// A record that spills into a nameless temporary file as it grows, so that memory does not.
    pub(crate) fn temporary() -> Result<Self, SaveError> {
        let path = PathBuf::from(UNSAVED);
        let connection = Connection::open("").map_err(|error| Failure::from(error).at(&path))?;
        let store = Self { connection, claim: None, path };
        store.write(|connection| Ok(connection.execute_batch(SCHEMA)?))?;
        Ok(store)
    }

    /// Opens a save, and brings one of an earlier format up to date. `None` if there is no such file, or it is empty.
    pub(crate) fn open(path: &Path) -> Result<Option<Self>, SaveError> {
        if !path.exists() {
            return Ok(None);
        }
        let store = Self::lock(path)?;
        let blank = store.read(|connection| Ok(file::is_blank(connection)?))?;
        if !blank && store.read(|connection| Ok(migrate::is_due(connection)?))? {
            store.verify()?;
            store.write(migrate::to_latest)?;
        }
        Ok((!blank).then_some(store))
    }

    /// Checks the whole file.
    pub(crate) fn verify(&self) -> Result<(), SaveError> {
        self.read(|connection| file::verify(connection, &self.path))
    }

    /// Copies the record to a file that is new or empty.
    pub(crate) fn copy_to(&self, path: &Path) -> Result<Self, SaveError> {
        file::touch(path).map_err(|failure| failure.at(path))?;
        let copy = Self::lock(path)?;
        copy.write(|target| {
            if !file::is_blank(target)? {
                return Err(SaveProblem::Occupied.into());
            }
            target.pragma_update(None, "application_id", file::APPLICATION_ID)?;
            target.pragma_update(None, "user_version", file::VERSION)?;
            target.execute_batch(SCHEMA)?;
            ["origin", "game", "commands"]
                .into_iter()
                .try_for_each(|table| Ok(copy_table(table, &self.connection, target)?))
        })?;
        Ok(copy)
    }

    /// The file, unless the game has none.
    pub(crate) fn path(&self) -> Option<&Path> {
        self.claim.as_ref().map(|_| self.path.as_path())
    }

    /// Starts the record afresh.
    pub(crate) fn begin(
        &self,
        origin: &Origin,
        packs: &Provenance,
        start: &Played,
    ) -> Result<Bookmark, SaveError> {
        self.write(|connection| {
            connection
                .execute_batch("DELETE FROM origin; DELETE FROM game; DELETE FROM commands")?;
            connection.execute("INSERT INTO origin VALUES (?)", [blob::encode(origin)?])?;
            connection.execute("INSERT INTO game VALUES (0, ?)", [json(packs)])?;
            insert(connection, 0, None, start)?;
            bookmark(connection)
        })
    }

    /// Records `commands` as the step after `at`, in place of any that could be redone. The first
    /// was applied to the position of the command `follows`.
    pub(crate) fn append(
        &self,
        at: Bookmark,
        mut follows: u32,
        commands: &[Played],
        packs: &Provenance,
    ) -> Result<Bookmark, SaveError> {
        self.write(|connection| {
            let step = at.step.saturating_add(1);
            connection.prepare_cached("DELETE FROM commands WHERE step >= ?")?.execute([step])?;
            for played in commands {
                follows = insert(connection, step, Some(follows), played)?;
            }
            connection.prepare_cached("UPDATE game SET packs = ?")?.execute([json(packs)])?;
            turn_to(connection, step)
        })
    }

    /// Undoes or redoes, and gives the position there.
    pub(crate) fn go_to(&self, step: u32) -> Result<(Bookmark, Position), SaveError> {
        self.write(|connection| {
            let there = turn_to(connection, step)?;
            Ok((there, position(connection, there.command)?))
        })
    }

    pub(crate) fn bookmark(&self) -> Result<Bookmark, SaveError> {
        self.read(bookmark)
    }

    pub(crate) fn origin(&self) -> Result<Origin, SaveError> {
        self.read(|connection| decoded(connection, "SELECT origin FROM origin", []))
    }

    pub(crate) fn provenance(&self) -> Result<Provenance, SaveError> {
        self.read(|connection| {
            let text: String =
                connection.query_row("SELECT packs FROM game", [], |it| it.get(0))?;
            Ok(serde_json::from_str(&text).map_err(SaveProblem::damaged)?)
        })
    }

    /// The position that a command led to.
    pub(crate) fn position(&self, command: u32) -> Result<Position, SaveError> {
        self.read(|connection| position(connection, command))
    }

    pub(crate) fn command(&self, number: u32) -> Result<Command, SaveError> {
        self.read(|connection| {
            let (follows, inputs, events): (Option<u32>, Vec<u8>, Vec<u8>) = connection
                .prepare_cached("SELECT follows, inputs, events FROM commands WHERE number = ?")?
                .query_row([number], |row| row.try_into())?;
            if follows >= Some(number) {
                return Err(SaveProblem::damaged("its commands are out of order").into());
            }
            let (inputs, events) = (blob::decode(&inputs)?, blob::decode(&events)?);
            Ok(Command { number, follows, inputs, events })
        })
    }

    fn lock(path: &Path) -> Result<Self, SaveError> {
        let (connection, claim) = file::lock(path).map_err(|failure| failure.at(path))?;
        Ok(Self { connection, claim: Some(claim), path: path.into() })
    }

    fn read<T>(&self, job: impl FnOnce(&Connection) -> Result<T, Failure>) -> Result<T, SaveError> {
        job(&self.connection).map_err(|failure| failure.at(&self.path))
    }

    /// Does `job` whole or not at all. It is on disk when this returns.
    fn write<T>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T, Failure>,
    ) -> Result<T, SaveError> {
        self.read(|connection| {
            // The system would go on writing to a file that nobody can open again.
            if self.claim.as_ref().is_some_and(|claim| !claim.path().exists()) {
                return Err(SaveProblem::Gone.into());
            }
            let transaction = connection.unchecked_transaction()?;
            let result = job(&transaction)?;
            transaction.commit()?;
            Ok(result)
        })
    }
}

/// Gives the new command's number.
fn insert(
    connection: &Connection,
    step: u32,
    follows: Option<u32>,
    played: &Played,
) -> Result<u32, Failure> {
    let mut statement = connection.prepare_cached(
        "INSERT INTO commands (step, follows, inputs, events, position)
         VALUES (?, ?, ?, ?, ?) RETURNING number",
    )?;
    let (inputs, events) = (blob::encode(&played.inputs)?, blob::encode(&played.events)?);
    let row = params![step, follows, inputs, events, blob::encode(&played.position)?];
    Ok(statement.query_row(row, |row| row.get(0))?)
}

fn turn_to(connection: &Connection, step: u32) -> Result<Bookmark, Failure> {
    connection.prepare_cached("UPDATE game SET step = ?")?.execute([step])?;
    bookmark(connection)
}

fn bookmark(connection: &Connection) -> Result<Bookmark, Failure> {
    let mut statement = connection.prepare_cached(
        "SELECT step, (SELECT max(step) FROM commands),
                (SELECT max(number) FROM commands WHERE step = game.step)
         FROM game",
    )?;
    let (step, steps, command) = statement.query_row([], |row| row.try_into())?;
    Ok(Bookmark { step, steps, command })
}

fn position(connection: &Connection, command: u32) -> Result<Position, Failure> {
    let position =
        decoded(connection, "SELECT position FROM commands WHERE number = ?", [command])?;
    engine::check_readable(&position).map_err(SaveProblem::Damaged)?;
    Ok(position)
}

fn decoded<T: DeserializeOwned>(
    connection: &Connection,
    query: &str,
    parameters: impl rusqlite::Params,
) -> Result<T, Failure> {
    let blob: Vec<u8> = connection.prepare_cached(query)?.query_row(parameters, |it| it.get(0))?;
    Ok(blob::decode(&blob)?)
}

fn json(packs: &Provenance) -> String {
    serde_json::json!(packs).to_string()
}

fn copy_table(table: &str, source: &Connection, target: &Connection) -> rusqlite::Result<()> {
    let mut select = source.prepare(&format!("SELECT * FROM {table}"))?;
    let columns = select.column_count();
    let holes = vec!["?"; columns].join(", ");
    let mut insert = target.prepare(&format!("INSERT INTO {table} VALUES ({holes})"))?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let values = (0..columns).map(|column| row.get::<_, rusqlite::types::Value>(column));
        insert.execute(rusqlite::params_from_iter(values.collect::<Result<Vec<_>, _>>()?))?;
    }
    Ok(())
}
