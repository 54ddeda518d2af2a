//! Adding and removing installed packs. Each takes effect by renaming a folder, so a pack is
//! there whole or not at all, even after a crash.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

use super::{Installed, Pack, PackError, download, order};
use crate::files;

/// Starts with a dot, which no pack's name does.
const SCRATCH: &str = ".scratch-";

impl Pack {
    /// Reads the pack at a path or a URL.
    pub(crate) fn fetch(source: &Path) -> Result<Self, PackError> {
        match source.to_str() {
            Some(url) if download::is_url(url) => download::fetch(url),
            _ => Self::open(source),
        }
    }
}

impl Installed {
    /// What must load for `pack` to: the built-in pack, its dependencies, and last itself.
    pub(crate) fn load_order_for(&self, pack: &Pack) -> Result<Vec<Pack>, PackError> {
        order::arrange(Pack::built_in()?, vec![pack.clone()], self)
    }

    /// The installed packs that depend on the one called `name`.
    pub(crate) fn dependents(&self, name: &str) -> Vec<Pack> {
        let readable = self.names().into_iter().filter_map(|other| self.get(&other).ok()?);
        readable.filter(|other| other.manifest().dependencies.contains_key(name)).collect()
    }

    /// Installs `pack`, in place of any of its name.
    pub(crate) fn add(&self, pack: &Pack) -> Result<(), PackError> {
        let home = self.0.join(pack.name());
        let (_lock, scratch) = self.begin().map_err(PackError::io(&self.0))?;
        let (new, old) = (scratch.path().join("new"), scratch.path().join("old"));
        for (path, text) in pack.files() {
            write_new(&new.join(path), text).map_err(PackError::io(&home.join(path)))?;
        }
        let replaces = home.symlink_metadata().is_ok();
        if replaces {
            fs::rename(&home, &old).map_err(PackError::io(&home))?;
        }
        fs::rename(&new, &home).map_err(|error| {
            if replaces && let Err(error) = fs::rename(&old, &home) {
                log::error!("{}: could not be put back: {error}", home.display());
            }
            PackError::io(&home)(error)
        })
    }

    /// Removes the pack called `name`, unless another installed pack needs it.
    pub(crate) fn remove(&self, name: &str) -> Result<(), PackError> {
        let pack = name.to_ascii_lowercase();
        if pack == super::BUILT_IN {
            return Err(PackError::refused(pack, "the built-in pack cannot be removed"));
        }
        let home = self.folder_of(name).ok_or_else(|| self.not_found(name))?;
        let by: Vec<_> = self.dependents(&pack).iter().map(|other| other.name().into()).collect();
        if !by.is_empty() {
            return Err(PackError::Needed { pack, by });
        }
        let (_lock, scratch) = self.begin().map_err(PackError::io(&self.0))?;
        fs::rename(&home, scratch.path().join("old")).map_err(PackError::io(&home))
    }

    /// Waits for any other change to end, and clears away what an interrupted one left.
    fn begin(&self) -> io::Result<(File, TempDir)> {
        fs::create_dir_all(&self.0)?;
        let lock = File::create(self.0.with_extension("lock"))?;
        lock.lock()?;
        for entry in fs::read_dir(&self.0)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(SCRATCH) {
                fs::remove_dir_all(entry.path())?;
            }
        }
        Ok((lock, TempDir::with_prefix_in(SCRATCH, &self.0)?))
    }
}

/// Fails if the file exists, as when two paths differ only in case and this system ignores case.
fn write_new(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    files::create(path, text)
}
