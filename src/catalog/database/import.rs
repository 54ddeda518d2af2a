//! Builds a new database beside the old one, and puts it in its place only when it is whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB, OptionalExtension, params};

use super::record::{ALIAS, Standing, WHOLE};
use super::source::Printing;
use super::{APPLICATION_ID, VERSION, stream};
use crate::catalog::key;
use crate::limits;

const SCHEMA: &str = "
    CREATE TABLE cards (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        layout TEXT NOT NULL,
        sides TEXT NOT NULL
    );
    CREATE TABLE names (
        key TEXT NOT NULL,
        standing INTEGER NOT NULL,
        part INTEGER NOT NULL,
        name TEXT NOT NULL,
        card INTEGER NOT NULL,
        PRIMARY KEY (key, standing, part)
    ) WITHOUT ROWID;
    CREATE TABLE pictures (
        card INTEGER NOT NULL,
        side INTEGER NOT NULL,
        oddity INTEGER NOT NULL,
        address TEXT NOT NULL,
        PRIMARY KEY (card, side)
    ) WITHOUT ROWID;
    CREATE TABLE source (edition TEXT);";

/// What an import found.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Imported {
    pub cards: usize,
    pub tokens: usize,
    /// Further printings of a name, and entries that are not playing cards.
    pub passed_over: usize,
}

/// Why cards could not be imported. The database is as it was.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ImportError {
    #[error("cannot be read to its end: {0}")]
    Read(#[from] io::Error),
    #[error("not Scryfall bulk data or MTGJSON AtomicCards; give the .json, .jsonl or .gz file")]
    Format,
    #[error("line {line}: {cause}; give a whole Scryfall bulk file or MTGJSON AtomicCards")]
    Malformed { line: usize, cause: String },
    #[error("holds no cards; give a Scryfall bulk file of cards or MTGJSON AtomicCards")]
    NoCards,
    #[error("holds more than the limit of {} entries", limits::IMPORT_ENTRIES)]
    TooMany,
    #[error("another import is running; wait for it to end")]
    Busy,
    #[error("cannot write {}: {source}", path.display())]
    Write { path: PathBuf, source: io::Error },
    #[error("cannot write the card database: {0}")]
    Store(#[from] rusqlite::Error),
}

/// Replaces the database at `path` with the cards in `input`. `edition` says which download it is.
pub(crate) fn import(
    input: impl Read,
    path: &Path,
    edition: Option<&str>,
) -> Result<Imported, ImportError> {
    let draft = Draft::beside(path)?;
    let mut connection = Connection::open(&draft.path)?;
    // A draft that fails is thrown away, so it needs no journal.
    connection.execute_batch(&format!(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -4096;
         PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; {SCHEMA}"
    ))?;
    let transaction = connection.transaction()?;
    transaction.execute("INSERT INTO source VALUES (?)", [edition])?;
    let imported = fill(&transaction, input)?;
    transaction.commit()?;
    connection.close().map_err(|(_, error)| error)?;
    draft.publish(path)?;
    Ok(imported)
}

fn fill(connection: &Connection, input: impl Read) -> Result<Imported, ImportError> {
    let mut found = Imported::default();
    stream::read_cards(input, &mut |printing| {
        match printing {
            Some(printing) if store(connection, &printing)? => match printing.record.standing {
                Standing::Token => found.tokens += 1,
                Standing::Card | Standing::Unsanctioned => found.cards += 1,
            },
            _ => found.passed_over += 1,
        }
        let entries = found.cards + found.tokens + found.passed_over;
        if entries > limits::IMPORT_ENTRIES { Err(ImportError::TooMany) } else { Ok(()) }
    })?;
    if found.cards == 0 { Err(ImportError::NoCards) } else { Ok(found) }
}

/// Says whether the card is new. A further printing adds only its aliases, and a plainer picture.
fn store(connection: &Connection, printing: &Printing) -> rusqlite::Result<bool> {
    let Printing { record, aliases, pictures, oddity } = printing;
    let standing = record.standing as u8;
    let known: Option<i64> = connection
        .prepare_cached("SELECT card FROM names WHERE key = ? AND standing = ? AND part = ?")?
        .query_row(params![record.key(), standing, WHOLE], |row| row.get(0))
        .optional()?;
    let mut names: Vec<_> = aliases.iter().map(|alias| (ALIAS, alias.as_str())).collect();
    let card = match known {
        Some(card) => card,
        None => {
            names.push((WHOLE, &record.name));
            names.extend(record.side_names());
            let sides = serde_json::to_string(&record.sides)
                .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?;
            connection
                .prepare_cached("INSERT INTO cards (name, layout, sides) VALUES (?, ?, ?)")?
                .insert(params![record.name, record.layout, sides])?
        }
    };
    let mut add =
        connection.prepare_cached("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, ?)")?;
    for (part, name) in names {
        add.execute(params![key(name), standing, part, name, card])?;
    }
    let mut offer = connection.prepare_cached(
        "INSERT INTO pictures VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO UPDATE SET oddity = ?3, address = ?4 WHERE ?3 < oddity",
    )?;
    for (side, address) in (0..=u8::MAX).zip(pictures) {
        if let Some(address) = address {
            offer.execute(params![card, side, oddity, address])?;
        }
    }
    Ok(known.is_none())
}

/// The file being built. Its name is fixed, so the next import clears away one that was interrupted.
struct Draft {
    path: PathBuf,
    /// Held until the draft is gone. The system releases it if the process dies.
    _lock: File,
}

impl Draft {
    fn beside(database: &Path) -> Result<Self, ImportError> {
        let failed = |source| ImportError::Write { path: database.into(), source };
        fs::create_dir_all(database.parent().unwrap_or(Path::new("."))).map_err(failed)?;
        let lock = File::create(database.with_extension("lock")).map_err(failed)?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(ImportError::Busy),
            Err(TryLockError::Error(source)) => return Err(failed(source)),
        }
        let path = database.with_extension("draft");
        File::create(&path).map_err(failed)?;
        Ok(Self { path, _lock: lock })
    }

    fn publish(self, database: &Path) -> Result<(), ImportError> {
        let failed = |source| ImportError::Write { path: database.into(), source };
        File::options()
            .write(true)
            .open(&self.path)
            .and_then(|file| file.sync_all())
            .map_err(failed)?;
        // Windows does not replace a file that a running game has open.
        fs::rename(&self.path, database)
            .or_else(|error| overwrite(database, &self.path).map_err(|_| failed(error)))
    }
}

/// Gives a database the contents of another, in one transaction, while others may be reading it.
fn overwrite(database: &Path, draft: &Path) -> rusqlite::Result<()> {
    Connection::open(database)?.restore(MAIN_DB, draft, None::<fn(_)>)
}

impl Drop for Draft {
    fn drop(&mut self) {
        // Once published there is nothing to remove, and a leftover does no harm.
        let _ = fs::remove_file(&self.path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::database::Database;

    #[test]
    fn a_database_that_is_open_can_be_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let [old, new] = ["Old Eel", "New Eel"].map(|name| {
            let (path, card) = (
                folder.path().join(name),
                format!(r#"[{{"name": "{name}", "type_line": "Creature"}}]"#),
            );
            import(card.as_bytes(), &path, None).map(|_| path).unwrap()
        });
        let reader = Database::open(&old).unwrap().unwrap();
        let known = || ["old eel", "new eel"].map(|key| reader.named(key).unwrap().is_some());
        assert_eq!(known(), [true, false]);
        overwrite(&old, &new).unwrap();
        assert_eq!(known(), [false, true]);
    }
}
