//! Giving a game a file, opening one, and the saves in the data folder.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use super::loaded::{self, Loaded};
use super::{Content, Error, Game};
use crate::config::Rules;
use crate::files;
use crate::model::State;
use crate::pack::Pack;
use crate::protocol::Position;
use crate::store::{Provenance, SaveError, SaveProblem, Stamp, Store};

const EXTENSION: &str = "fourthseat";

/// A saved game that is not known to be over.
pub(crate) struct Unfinished {
    pub path: PathBuf,
    pub played: SystemTime,
    /// Where it stands, or why it cannot be opened.
    pub state: Result<State, SaveError>,
}

impl Unfinished {
    /// `None` if the file holds no game, or one that is over.
    pub fn at(path: PathBuf) -> Option<Self> {
        let played = fs::metadata(&path).ok()?.modified().ok()?;
        let stands = |store: Store| Ok(store.position(store.bookmark()?.command)?.state);
        let state = Store::open(&path).transpose()?.and_then(stands);
        (!state.as_ref().is_ok_and(State::is_over)).then_some(Self { path, played, state })
    }
}

impl Game {
    /// Opens a save, with its own rules and packs and then `more_packs`. `None` if there is no such
    /// file, or it is empty. [`Content::notices`] says which packs have changed or gone.
    pub fn open(path: &Path, more_packs: &[PathBuf]) -> Result<Option<Self>, Error> {
        Self::open_with(path, more_packs, &[])
    }

    /// Like [`Self::open`], and then loads packs that are already read.
    pub fn open_with(
        path: &Path,
        more_packs: &[PathBuf],
        at_hand: &[Pack],
    ) -> Result<Option<Self>, Error> {
        let Some(store) = Store::open(path)? else { return Ok(None) };
        store.verify()?;
        let (origin, saved, at) = (store.origin()?, store.provenance()?, store.bookmark()?);
        let recorded = store.position(at.command)?;
        let (loaded, notices) = load_packs(&saved, more_packs, at_hand)?;
        let provenance = saved.now_with(&loaded.wanted, loaded.stamps());
        let content = Content::restore(&origin, &loaded, notices);
        let position = Position::default();
        let mut game = Self { content, origin, provenance, store, at, position, refreshed: None };
        game.arrive(recorded);
        Ok(Some(game))
    }

    /// Saves the game so far, and every later change, in a file that is new or empty.
    pub fn save_to(&mut self, path: &Path) -> Result<(), Error> {
        self.store = self.store.copy_to(path)?;
        Ok(())
    }

    /// Like [`Self::save_to`], with a new file in the data folder.
    pub fn save_at_home(&mut self) -> Result<PathBuf, Error> {
        let path = reserve(&home())?;
        self.save_to(&path).inspect_err(|_| drop(fs::remove_file(&path)))?;
        Ok(path)
    }

    /// The file that it is saved in.
    pub fn path(&self) -> Option<&Path> {
        self.store.path()
    }
}

/// The unfinished games in the data folder, the one that was played last first.
pub(crate) fn unfinished() -> Vec<Unfinished> {
    unfinished_in(&home())
}

pub(super) fn unfinished_in(folder: &Path) -> Vec<Unfinished> {
    let mut games: Vec<_> = saves_in(folder).filter_map(Unfinished::at).collect();
    games.sort_by_key(|game| Reverse((game.played, number_of(&game.path))));
    games
}

/// Moves the game in a file, if it holds one, to the data folder, and leaves the file empty.
pub(crate) fn shelve(path: &Path) -> Result<Option<PathBuf>, Error> {
    let Some(store) = Store::open(path)? else { return Ok(None) };
    let shelf = reserve(&home())?;
    store.copy_to(&shelf).inspect_err(|_| drop(fs::remove_file(&shelf)))?;
    drop(store);
    fs::File::create(path).map_err(|error| SaveProblem::of_io(&error).at(path))?;
    Ok(Some(shelf))
}

fn home() -> PathBuf {
    files::data_folder().join("saves")
}

fn saves_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION))
}

fn number_of(path: &Path) -> Option<u32> {
    path.file_stem()?.to_str()?.strip_prefix("game-")?.parse().ok()
}

/// Makes an empty file with the next number, which no other process can then take.
pub(super) fn reserve(folder: &Path) -> Result<PathBuf, Error> {
    fs::create_dir_all(folder).map_err(|error| SaveProblem::of_io(&error).at(folder))?;
    let mut number =
        saves_in(folder).filter_map(|path| number_of(&path)).max().map_or(0, u64::from);
    loop {
        number += 1;
        let path = folder.join(format!("game-{number}.{EXTENSION}"));
        match fs::File::create_new(&path) {
            Ok(_) => return Ok(path),
            Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => {}
            Err(error) => return Err(SaveProblem::of_io(&error).at(&path).into()),
        }
    }
}

/// Those of a save's packs and of `more` that will load, and sentences on what is amiss.
fn load_packs(
    saved: &Provenance,
    more: &[PathBuf],
    at_hand: &[Pack],
) -> Result<(Rc<Loaded>, Vec<String>), Error> {
    let mut rules = Rules::default();
    for pack in more {
        rules.add_pack(pack);
    }
    let is_new = |wanted: &String| !saved.wanted.contains(wanted);
    let more = loaded::wanted(&rules).into_iter().filter(is_new);
    let wanted = saved.wanted.iter().cloned().chain(more).collect();
    let (loaded, failures) = Loaded::salvage(wanted, at_hand)?;

    let stamps = loaded.stamps();
    let mut notices = differences(&saved.packs, &stamps);
    // That a pack is not at its old place is no news once it has been found at another.
    let any_missing = saved.missing_from(&stamps).next().is_some();
    let failures = failures.into_iter().filter(|(wanted, _)| any_missing || is_new(wanted));
    notices.extend(failures.map(|(_, error)| format!("Not loaded: {error}")));
    Ok((loaded, notices))
}

/// A sentence for each pack that is not as it was.
fn differences(saved: &[Stamp], now: &[Stamp]) -> Vec<String> {
    let difference = |Stamp { name, hash, .. }: &Stamp| match now.iter().find(|it| it.name == *name)
    {
        Some(same) if same.hash == *hash => None,
        Some(_) if hash.is_empty() => Some(format!("The pack {name} is back.")),
        Some(_) => Some(format!(
            "The pack {name} has changed since this game was saved; play goes on with it as it is now."
        )),
        None => Some(format!(
            "The pack {name} is gone or broken, so the table carries out its cards by hand. If it \
             has moved, name it with --pack."
        )),
    };
    saved.iter().filter_map(difference).collect()
}
