//! The optional card database: one SQLite file that an import writes whole and all else only reads.

mod import;
mod record;
mod source;
mod stream;

use std::path::{Path, PathBuf};

use rusqlite::types::Type;
use rusqlite::{Connection, OpenFlags, OptionalExtension, params};

pub(crate) use self::import::{ImportError, Imported, import};
use self::record::ALIAS;
pub(super) use self::record::{Record, Side, Standing};
use crate::files;

/// `FSCD`, in the file's header.
const APPLICATION_ID: i32 = 0x4653_4344;
/// The file's `user_version`. Raise it when the tables, the stored JSON or `key` change.
const VERSION: i32 = 2;
/// The first version that has the table `pictures`. It differs from the one before in nothing else.
const WITH_PICTURES: i32 = 2;

/// Where the database is kept. It may not exist.
pub(crate) fn database_path() -> PathBuf {
    files::data_folder().join("cards.sqlite")
}

/// Why the card database could not be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DatabaseError {
    /// It is not whole, or is some other file.
    #[error(
        "{}: the card database cannot be read ({cause}); run `fourthseat cards update` to replace it",
        path.display()
    )]
    Damaged { path: PathBuf, cause: String },
    /// A later version of this program wrote it.
    #[error(
        "{}: the card database is from a newer version of Fourth Seat; upgrade, or run \
         `fourthseat cards update` to replace it",
        .0.display()
    )]
    Newer(PathBuf),
}

pub(super) struct Database {
    path: PathBuf,
    connection: Connection,
    version: i32,
}

/// A name in the database, and the card that bears it.
#[derive(Debug)]
pub(super) struct Hit {
    pub name: String,
    card: i64,
    /// The side that the name is printed on, from 0.
    pub side: usize,
    pub standing: Standing,
}

impl Database {
    /// `None` if there is no such file.
    pub(super) fn open(path: &Path) -> Result<Option<Self>, DatabaseError> {
        if !path.exists() {
            return Ok(None);
        }
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let connection =
            Connection::open_with_flags(path, flags).map_err(|cause| damaged(path, cause))?;
        let pragma = |name| {
            let value = connection.pragma_query_value(None, name, |row| row.get(0));
            value.map_err(|cause| damaged(path, cause))
        };
        match (pragma("application_id")?, pragma("user_version")?) {
            (APPLICATION_ID, version @ 1..=VERSION) => {
                Ok(Some(Self { path: path.into(), connection, version }))
            }
            (APPLICATION_ID, version) if version > VERSION => {
                Err(DatabaseError::Newer(path.into()))
            }
            _ => Err(damaged(path, "it is some other file")),
        }
    }

    /// The best bearer of exactly this name: a card before a token, a whole name before a face's.
    pub(super) fn named(&self, key: &str) -> Result<Option<Hit>, DatabaseError> {
        self.ask(|connection| {
            connection
                .prepare_cached(
                    "SELECT name, card, part, standing FROM names WHERE key = ?
                     ORDER BY standing, part LIMIT 1",
                )?
                .query_row([key], Hit::of_row)
                .optional()
        })
    }

    /// Up to `limit` cards with a name that starts so, in order. Tokens and aliases are left out.
    pub(super) fn starting(&self, key: &str, limit: usize) -> Result<Vec<Hit>, DatabaseError> {
        self.ask(|connection| {
            let mut query = connection.prepare_cached(
                "SELECT name, card, part, standing FROM names
                 WHERE key >= ?1 AND key < ?1 || char(0x10FFFF) AND standing < ?2 AND part < ?3
                 ORDER BY key, standing, part",
            )?;
            let mut hits: Vec<Hit> = Vec::new();
            for hit in query.query_map(params![key, Standing::Token as u8, ALIAS], Hit::of_row)? {
                let hit = hit?;
                let same = |it: &Hit| it.card == hit.card || it.name == hit.name;
                match hits.iter().position(same) {
                    Some(at) if hits[at].card == hit.card && hit.side < hits[at].side => {
                        hits[at] = hit;
                    }
                    Some(_) => {}
                    None if hits.len() == limit => break,
                    None => hits.push(hit),
                }
            }
            Ok(hits)
        })
    }

    /// The name of every card and face, each after its key.
    pub(super) fn names(&self) -> Result<Vec<(String, String)>, DatabaseError> {
        self.ask(|connection| {
            connection
                .prepare("SELECT key, name FROM names WHERE standing < ? AND part < ?")?
                .query_map([Standing::Token as u8, ALIAS], |row| Ok((row.get(0)?, row.get(1)?)))?
                .collect()
        })
    }

    pub(super) fn record(&self, hit: &Hit) -> Result<Record, DatabaseError> {
        self.ask(|connection| {
            let mut query =
                connection.prepare_cached("SELECT name, layout, sides FROM cards WHERE id = ?")?;
            query.query_row([hit.card], |row| {
                let sides = serde_json::from_str(&row.get::<_, String>(2)?).map_err(|error| {
                    rusqlite::Error::FromSqlConversionFailure(2, Type::Text, error.into())
                })?;
                Ok(Record { name: row.get(0)?, layout: row.get(1)?, standing: hit.standing, sides })
            })
        })
    }

    /// Where the picture of that side is to be had.
    pub(super) fn picture(&self, hit: &Hit) -> Result<Option<String>, DatabaseError> {
        if self.version < WITH_PICTURES {
            return Ok(None);
        }
        self.ask(|connection| {
            connection
                .prepare_cached("SELECT address FROM pictures WHERE card = ? AND side = ?")?
                .query_row([hit.card, hit.side as i64], |row| row.get(0))
                .optional()
        })
    }

    fn ask<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, DatabaseError> {
        query(&self.connection).map_err(|cause| damaged(&self.path, cause))
    }
}

/// Which download the database at `path` was made from, if it is sound and of today's version.
pub(crate) fn installed_edition(path: &Path) -> Option<String> {
    let Database { connection, version, .. } = Database::open(path).ok()??;
    let verdict: String = connection.query_row("PRAGMA quick_check", [], |row| row.get(0)).ok()?;
    let edition = connection.query_row("SELECT edition FROM source", [], |row| row.get(0)).ok()?;
    if verdict == "ok" && version == VERSION { edition } else { None }
}

impl Hit {
    fn of_row(row: &rusqlite::Row) -> rusqlite::Result<Self> {
        let side = match row.get(2)? {
            ALIAS => 0,
            part => usize::from(part.saturating_sub(1)),
        };
        let standing = match row.get::<_, u8>(3)? {
            0 => Standing::Card,
            1 => Standing::Unsanctioned,
            _ => Standing::Token,
        };
        Ok(Self { name: row.get(0)?, card: row.get(1)?, side, standing })
    }
}

fn damaged(path: &Path, cause: impl ToString) -> DatabaseError {
    DatabaseError::Damaged { path: path.into(), cause: cause.to_string() }
}
