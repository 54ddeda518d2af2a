//! Packs: a manifest with scripts, decklists and scenarios, read whole into memory.
//!
//! Nothing here runs a script. `docs/packs.md` describes the format and the load order.

#[cfg(feature = "cli")]
mod address;
#[cfg(feature = "cli")]
mod archive;
mod built_in;
mod contents;
#[cfg(feature = "cli")]
mod download;
mod error;
mod folder;
mod functions;
#[cfg(feature = "cli")]
mod github;
#[cfg(feature = "cli")]
mod install;
mod installed;
mod manifest;
mod offers;
mod order;
#[cfg(feature = "cli")]
mod plan;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use once_cell::sync::OnceCell;
use sha2::{Digest, Sha256};

#[cfg(feature = "cli")]
pub(crate) use self::address::Address;
use self::contents::Kind;
pub use self::error::PackError;
pub(crate) use self::functions::Function;
use self::functions::Functions;
pub(crate) use self::installed::Installed;
pub use self::manifest::Manifest;
#[cfg(feature = "cli")]
pub(crate) use self::manifest::{is_name, is_url};
#[cfg(feature = "cli")]
pub(crate) use self::plan::{Change, Planner, Refusal};

/// The name of the built-in pack.
pub(crate) const BUILT_IN: &str = "core";
/// The file that makes a folder a pack.
pub(crate) const MANIFEST: &str = "pack.toml";

/// The built-in pack, then each of `wanted` after the packs that it depends on.
///
/// Each is the name of an installed pack, or the path of a folder or a zip.
pub fn load<P: AsRef<Path>>(wanted: impl IntoIterator<Item = P>) -> Result<Vec<Pack>, PackError> {
    let installed = Installed::at_home();
    let mut chosen = Vec::new();
    for name_or_path in wanted {
        chosen.push(installed.find(name_or_path.as_ref())?);
    }
    order::arrange(Pack::built_in()?, chosen, &installed)
}

/// A pack as it was when it was read. Clones share one copy.
#[derive(Clone, Debug)]
pub struct Pack(Arc<Inner>);

#[derive(Clone, Debug)]
struct Inner {
    manifest: Manifest,
    source: Source,
    /// Text by path from the pack's root, with `/` between folders.
    files: BTreeMap<String, String>,
    hash: OnceCell<String>,
    functions: Functions,
}

/// Where a pack was read from.
#[derive(Clone, Debug)]
enum Source {
    Memory,
    Folder(PathBuf),
}

impl Pack {
    /// The pack that ships with the program. In a checkout it is read from disk.
    pub fn built_in() -> Result<Self, PackError> {
        built_in::read()
    }

    /// Reads the pack in a folder or a zip. Zips need the `cli` feature.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, PackError> {
        let path = path.as_ref();
        match path.parent() {
            Some(folder) if path.ends_with(MANIFEST) => folder::read(&Path::new(".").join(folder)),
            #[cfg(feature = "cli")]
            _ if path.is_file() => archive::read_file(path),
            _ => folder::read(path),
        }
    }

    /// Makes a pack of `(path, text)` pairs, one of which is `pack.toml`.
    pub fn from_files<'a>(
        files: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, PackError> {
        let mut contents = contents::Contents::new(Path::new(""));
        for (path, text) in files {
            contents.add(path, || Ok(text.as_bytes()))?;
        }
        contents.finish(Source::Memory)
    }

    /// What its `pack.toml` says.
    pub fn manifest(&self) -> &Manifest {
        &self.0.manifest
    }

    /// Its name, in lower case.
    pub fn name(&self) -> &str {
        &self.0.manifest.name
    }

    /// The folder that it was read from, if it was.
    pub fn folder(&self) -> Option<&Path> {
        match &self.0.source {
            Source::Folder(folder) => Some(folder),
            Source::Memory => None,
        }
    }

    /// The folders in which an edit would change it.
    #[cfg(feature = "cli")]
    pub(crate) fn source_folders(&self) -> Vec<PathBuf> {
        match self.folder() {
            Some(root) if self.is_built_in() => built_in::folders(root),
            folder => folder.into_iter().map(Into::into).collect(),
        }
    }

    /// SHA-256, in hex, of what can change a game: the scripts and the decklists.
    pub(crate) fn hash(&self) -> &str {
        self.0.hash.get_or_init(|| {
            let mut digest = Sha256::new();
            for (path, text) in self.scripts().chain(self.decks()) {
                // No text holds a zero byte, so it parts them without ambiguity.
                for part in [path, "\0", text, "\0"] {
                    digest.update(part);
                }
            }
            digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
        })
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.name() == BUILT_IN
    }

    /// The path and text of each script, in path order.
    pub(crate) fn scripts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files_of(Kind::Script)
    }

    /// The path and text of each file under a `decks/` folder, in path order.
    pub(crate) fn decks(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files_of(Kind::Deck)
    }

    /// The name and path of each deck. Its name is its file's, in lower case and without the ending.
    pub(crate) fn deck_names(&self) -> impl Iterator<Item = (String, &str)> {
        let stem = |path| Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
        self.decks().map(move |(path, _)| (stem(path).to_lowercase(), path))
    }

    /// The path and text of each `.scenario` file, in path order.
    pub(crate) fn scenarios(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files_of(Kind::Scenario)
    }

    /// The text of the file at this path from the pack's root.
    pub(crate) fn file(&self, path: &str) -> Option<&str> {
        self.0.files.get(path).map(String::as_str)
    }

    fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.files.iter().map(|(path, text)| (path.as_str(), text.as_str()))
    }

    fn files_of(&self, kind: Kind) -> impl Iterator<Item = (&str, &str)> {
        self.files().filter(move |(path, _)| Kind::of(path) == Some(kind))
    }
}
