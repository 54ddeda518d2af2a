//! The installed packs: one folder each, named after the pack.

use std::fs;
use std::path::{Path, PathBuf};

use super::{MANIFEST, Pack, PackError, manifest};
use crate::files;
use crate::names::did_you_mean;

/// The folder that holds the installed packs. It may not exist yet.
pub(crate) struct Installed {
    pub(super) folder: PathBuf,
    /// Packs that are being tried out, which [`Self::get`] finds as if they were installed.
    pub(super) planned: Vec<Pack>,
}

impl Installed {
    pub(crate) fn at_home() -> Self {
        Self { folder: files::data_folder().join("packs"), planned: Vec::new() }
    }

    /// Their names, in order.
    pub(crate) fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut names: Vec<_> = entries
            .filter_map(|entry| entry.file_name().into_string().ok())
            .filter(|name| self.folder_of(name).is_some())
            .collect();
        names.sort();
        names
    }

    /// The names that were typed, as they are installed; with none typed, all.
    #[cfg(feature = "cli")]
    pub(crate) fn choose(&self, typed: &[String]) -> Result<Vec<String>, PackError> {
        if let Some(unknown) = typed.iter().find(|name| self.folder_of(name).is_none()) {
            return Err(self.not_found(unknown));
        }
        let mut names = self.names();
        names.retain(|name| {
            typed.is_empty() || typed.iter().any(|it| it.eq_ignore_ascii_case(name))
        });
        Ok(names)
    }

    /// Those that can be read, in the order of their names.
    pub(crate) fn readable(&self) -> impl Iterator<Item = Pack> {
        self.names().into_iter().filter_map(|name| self.get(&name).ok()?)
    }

    /// The installed pack of this name, if there is one.
    pub(crate) fn get(&self, name: &str) -> Result<Option<Pack>, PackError> {
        match self.planned.iter().find(|pack| pack.name() == name) {
            Some(planned) => Ok(Some(planned.clone())),
            None => self.folder_of(name).map(Pack::open).transpose(),
        }
    }

    /// A pack at that path comes before an installed one of that name, which comes before
    /// any other file or folder that happens to share the name.
    pub(crate) fn find(&self, name_or_path: &Path) -> Result<Pack, PackError> {
        let name = name_or_path.to_string_lossy();
        if name_or_path.join(MANIFEST).is_file() {
            Pack::open(name_or_path)
        } else if let Some(pack) = self.get(&name)? {
            Ok(pack)
        } else if name_or_path.exists() {
            Pack::open(name_or_path)
        } else {
            Err(self.not_found(&name))
        }
    }

    pub(crate) fn holds(&self, pack: &Pack) -> bool {
        pack.folder().is_some_and(|folder| folder.starts_with(&self.folder))
    }

    pub(super) fn folder_of(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.join(name.to_ascii_lowercase()))
            .filter(|folder| manifest::is_name(name) && folder.is_dir())
    }

    pub(super) fn not_found(&self, name: &str) -> PackError {
        PackError::NotFound { name: name.into(), hint: did_you_mean(name, self.names()) }
    }
}
