//! Opening a save's file: telling it from any other, and keeping it to one player at a time.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::SaveProblem;
use super::error::Failure;

/// `FSSV`, in the file's header.
pub(super) const APPLICATION_ID: i32 = 0x4653_5356;
/// The file's `user_version`. Raise it when an older program would misread what this one writes.
pub(super) const VERSION: i32 = 2;

/// Long enough for another process that only glances at the file.
const PATIENCE: Duration = Duration::from_millis(150);

/// The files that this process has open. On Unix, closing any handle on a file drops the locks of
/// all of them, so one that is listed here must not even be looked into.
static CLAIMED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// A file's place in [`CLAIMED`]. It must outlive the connection.
#[derive(Debug)]
pub(super) struct Claim(PathBuf);

impl Claim {
    fn new(path: PathBuf) -> Result<Self, SaveProblem> {
        let free = CLAIMED.lock().unwrap_or_else(PoisonError::into_inner).insert(path.clone());
        if free { Ok(Self(path)) } else { Err(SaveProblem::InUse) }
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        CLAIMED.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.0);
    }
}

/// Makes an empty file, unless something is there already.
pub(super) fn touch(path: &Path) -> Result<(), Failure> {
    match File::create_new(path) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error.into()),
        _ => Ok(()),
    }
}

/// Locks a file that is a save or is empty, and undoes any write that a crash cut short.
pub(super) fn lock(path: &Path) -> Result<(Connection, Claim), Failure> {
    let claim = Claim::new(fs::canonicalize(path)?)?;
    check_header(claim.path())?;
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(claim.path(), flags)?;
    connection.busy_timeout(PATIENCE)?;
    // A rollback journal, not a write-ahead log: after each commit the one file holds everything.
    // macOS reaches the disk itself only with `fullfsync`, which other systems ignore.
    connection.execute_batch(
        "PRAGMA synchronous = FULL;
         PRAGMA fullfsync = ON;
         PRAGMA journal_size_limit = 0;
         PRAGMA trusted_schema = OFF;
         BEGIN EXCLUSIVE;
         PRAGMA locking_mode = EXCLUSIVE;
         ROLLBACK;",
    )?;
    Ok((connection, claim))
}

/// Reads the header without SQLite, which may write to another program's database as it opens it.
fn check_header(path: &Path) -> Result<(), Failure> {
    const MAGIC: &[u8] = b"SQLite format 3\0";
    const VERSION_AT: usize = 60;
    const APPLICATION_AT: usize = 68;
    if !path.is_file() {
        return Err(SaveProblem::NotASave.into());
    }
    let mut header = Vec::new();
    File::open(path)
        .and_then(|file| file.take(100).read_to_end(&mut header))
        .map_err(|error| SaveProblem::System(format!("cannot be read: {error}")))?;
    let number = |at: usize| Some(i32::from_be_bytes(*header.get(at..)?.first_chunk()?));
    let problem = match (number(APPLICATION_AT), number(VERSION_AT)) {
        _ if header.is_empty() => return Ok(()),
        _ if !header.starts_with(MAGIC) => SaveProblem::NotASave,
        (Some(APPLICATION_ID), Some(1..=VERSION)) => return Ok(()),
        (Some(APPLICATION_ID), Some(newer)) if newer > VERSION => SaveProblem::Newer,
        (Some(APPLICATION_ID) | None, _) => SaveProblem::damaged("its header is not whole"),
        (Some(_), _) => SaveProblem::NotASave,
    };
    Err(problem.into())
}

/// Whether no game has been written to it yet.
pub(super) fn is_blank(connection: &Connection) -> rusqlite::Result<bool> {
    Ok(connection.pragma_query_value(None, "application_id", |row| row.get::<_, i32>(0))? == 0)
}

/// Reads every page, so that damage shows when a game is opened and not in the middle of it.
pub(super) fn verify(connection: &Connection, path: &Path) -> Result<(), Failure> {
    let number = |name| connection.pragma_query_value(None, name, |row| row.get::<_, u32>(0));
    if fs::metadata(path)?.len()
        < u64::from(number("page_count")?) * u64::from(number("page_size")?)
    {
        return Err(SaveProblem::damaged("its end is missing").into());
    }
    match connection.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(()),
        _ => Err(SaveProblem::damaged("some of its pages are unreadable").into()),
    }
}
