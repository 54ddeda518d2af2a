//! Adding and removing installed packs. Each takes effect by renaming a folder, so a pack is
//! there whole or not at all, even after a crash.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Address, Change, Installed, Pack, PackError, order};
use crate::files;

/// Starts with a dot, which no pack's name does.
const SCRATCH: &str = ".scratch-";
/// The folder in a scratch folder where a pack waits while its successor moves in.
const REPLACED: &str = "replaced";
/// The file in which an installed pack keeps its address. It is hidden, and so no part of the pack.
const SOURCE: &str = ".source";

/// While this lives, no other process changes the installed packs.
pub(crate) struct Lock {
    _file: File,
}

impl Installed {
    /// What must load for `pack` to: the built-in pack, its dependencies, and last itself.
    pub(crate) fn load_order_for(&self, pack: &Pack) -> Result<Vec<Pack>, PackError> {
        order::arrange(Pack::built_in()?, vec![pack.clone()], self)
    }

    /// Where the pack called `name` was installed from. The first release did not note it.
    pub(crate) fn source_of(&self, name: &str) -> Option<Address> {
        let text = files::read_text(&self.folder_of(name)?.join(SOURCE)).ok()?;
        text.lines().next().filter(|line| !line.is_empty()).map(|line| Address::new(line.as_ref()))
    }

    /// The installed packs as [`Self::get`] would find them after `changes`.
    pub(crate) fn after(&self, changes: &[Change]) -> Self {
        let planned = changes.iter().map(|change| change.pack.clone()).collect();
        Self { folder: self.folder.clone(), planned }
    }

    /// Waits for any other change to end, and clears up after an interrupted one.
    pub(crate) fn lock(&self) -> Result<Lock, PackError> {
        let lock = || {
            fs::create_dir_all(&self.folder)?;
            let file = File::create(self.folder.with_extension("lock"))?;
            file.lock()?;
            for entry in fs::read_dir(&self.folder)?.flatten() {
                if entry.file_name().to_string_lossy().starts_with(SCRATCH) {
                    self.put_back(&entry.path().join(REPLACED))?;
                    fs::remove_dir_all(entry.path())?;
                }
            }
            Ok(Lock { _file: file })
        };
        lock().map_err(PackError::io(&self.folder))
    }

    /// Installs each pack in place of any of its name. If one fails, all are as they were.
    pub(crate) fn apply(&self, _: &Lock, changes: &[Change]) -> Result<(), PackError> {
        let mut scratch = self.scratch()?;
        let (fresh, replaced) = (scratch.path().join("new"), scratch.path().join(REPLACED));
        fs::create_dir(&replaced).map_err(PackError::io(&self.folder))?;
        let mut moves = Vec::new();
        for Change { pack, source, .. } in changes {
            let (home, new) = (self.folder.join(pack.name()), fresh.join(pack.name()));
            let source = format!("{source}\n");
            for (path, text) in pack.files().chain([(SOURCE, source.as_str())]) {
                write_new(&new.join(path), text).map_err(PackError::io(&home.join(path)))?;
            }
            if home.symlink_metadata().is_ok() {
                moves.push((home.clone(), replaced.join(pack.name())));
            }
            moves.push((new, home));
        }
        // What could not be undone now is put back by the next command.
        rename_all(&moves).inspect_err(|_| scratch.disable_cleanup(true))
    }

    /// Removes the pack called `name`, unless another installed pack needs it.
    pub(crate) fn remove(&self, name: &str) -> Result<(), PackError> {
        let pack = name.to_ascii_lowercase();
        if pack == super::BUILT_IN {
            return Err(PackError::refused(pack, "the built-in pack cannot be removed"));
        }
        let _lock = self.lock()?;
        let home = self.folder_of(name).ok_or_else(|| self.not_found(name))?;
        let needs_it = |other: &Pack| other.manifest().dependencies.contains_key(&pack);
        let by: Vec<_> = self.readable().filter(needs_it).map(|it| it.name().into()).collect();
        if !by.is_empty() {
            return Err(PackError::Needed { pack, by });
        }
        fs::rename(&home, self.scratch()?.path().join("removed")).map_err(PackError::io(&home))
    }

    fn scratch(&self) -> Result<TempDir, PackError> {
        TempDir::with_prefix_in(SCRATCH, &self.folder).map_err(PackError::io(&self.folder))
    }

    /// Restores each pack in `replaced` whose successor never arrived.
    fn put_back(&self, replaced: &Path) -> io::Result<()> {
        for old in fs::read_dir(replaced).into_iter().flatten().flatten() {
            let home = self.folder.join(old.file_name());
            if home.symlink_metadata().is_err() {
                fs::rename(old.path(), home)?;
            }
        }
        Ok(())
    }
}

/// Makes each move from a path to a path, or else undoes those that it made.
fn rename_all(moves: &[(PathBuf, PathBuf)]) -> Result<(), PackError> {
    for (made, (from, to)) in moves.iter().enumerate() {
        let Err(error) = fs::rename(from, to) else { continue };
        for (from, to) in moves[..made].iter().rev() {
            if let Err(error) = fs::rename(to, from) {
                log::error!("{}: could not be put back: {error}", from.display());
            }
        }
        return Err(PackError::io(from)(error));
    }
    Ok(())
}

/// Fails if the file exists, as when two paths differ only in case and this system ignores case.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    files::create(path, text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_that_fails_undoes_those_before_it() {
        let folder = TempDir::new().unwrap();
        let [a, b, c, missing] = ["a", "b", "c", "missing"].map(|name| folder.path().join(name));
        fs::create_dir(&a).unwrap();
        let moves = [(a.clone(), b.clone()), (b, c.clone()), (missing, a.clone())];
        assert!(rename_all(&moves).is_err());
        assert!(a.exists() && !c.exists());
    }
}
