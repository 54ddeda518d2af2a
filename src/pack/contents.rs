//! Which files belong to a pack, and the limits on them, wherever they are read from.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Inner, MANIFEST, Manifest, Pack, PackError, Source};
use crate::{files, limits};

/// What a file is to its pack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Script,
    Deck,
    Scenario,
    /// The manifest, and what an install keeps for people to read: notes, licences, rules files.
    Other,
}

impl Kind {
    /// `None` for a file that is no part of a pack.
    pub(super) fn of(path: &str) -> Option<Self> {
        let path = path.to_ascii_lowercase();
        let (folders, name) = path.rsplit_once('/').unwrap_or(("", &path));
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        match (stem, extension) {
            _ if path.split('/').any(is_clutter) => None,
            (_, "lua") => Some(Self::Script),
            (_, "scenario") => Some(Self::Scenario),
            (_, "md" | "toml") | ("readme" | "license" | "licence" | "copying", _) => {
                Some(Self::Other)
            }
            (_, "png" | "jpg" | "jpeg" | "gif" | "webp" | "pdf" | "zip" | "ini" | "db") => None,
            _ if folders.split('/').any(|folder| folder == "decks") => Some(Self::Deck),
            _ => None,
        }
    }
}

/// Whether a file or folder of this name is hidden, or was left by an archiver.
pub(super) fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || name.eq_ignore_ascii_case("__MACOSX")
}

/// A pack that is being read.
pub(super) struct Contents {
    /// The pack's place, as errors show it.
    root: PathBuf,
    files: BTreeMap<String, String>,
    seen: usize,
    bytes: u64,
}

impl Contents {
    pub(super) fn new(root: &Path) -> Self {
        Self { root: root.into(), files: BTreeMap::new(), seen: 0, bytes: 0 }
    }

    /// Reads the file at `path` from the pack's root, if it is of a kind that packs hold.
    pub(super) fn add<R: Read>(
        &mut self,
        path: &str,
        open: impl FnOnce() -> io::Result<R>,
    ) -> Result<(), PackError> {
        self.seen += 1;
        if self.seen > limits::PACK_FILES {
            return Err(too_many_files(&self.root));
        }
        let Some(kind) = Kind::of(path) else { return Ok(()) };
        let shown = self.root.join(path);
        check_path(path).map_err(|problem| PackError::refused(&shown, problem))?;
        match (files::decode(&self.read(&shown, open)?), kind) {
            (Some(text), Kind::Script) if holds_only_definitions(&text) => {}
            (Some(text), _) => drop(self.files.insert(path.into(), text)),
            (None, Kind::Deck | Kind::Other) if path != MANIFEST => {
                log::warn!("{}: not a text file; left out", shown.display());
            }
            (None, _) => {
                return Err(PackError::refused(shown, "not a text file; save it as plain text"));
            }
        }
        Ok(())
    }

    /// Counts the bytes that arrive, since a zip may lie about its sizes.
    fn read<R: Read>(
        &mut self,
        shown: &Path,
        open: impl FnOnce() -> io::Result<R>,
    ) -> Result<Vec<u8>, PackError> {
        const TYPICAL_BYTES: usize = 4096;
        let mut bytes = Vec::with_capacity(TYPICAL_BYTES);
        open()
            .and_then(|file| file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes))
            .map_err(PackError::io(shown))?;
        self.bytes += bytes.len() as u64;
        if bytes.len() as u64 > limits::FILE_BYTES {
            Err(too_large(shown, limits::FILE_BYTES))
        } else if self.bytes > limits::PACK_BYTES {
            Err(too_large(&self.root, limits::PACK_BYTES))
        } else {
            Ok(bytes)
        }
    }

    pub(super) fn finish(self, source: Source) -> Result<Pack, PackError> {
        let text = self.files.get(MANIFEST).ok_or_else(|| no_manifest(&self.root))?;
        let manifest = Manifest::parse(text, &self.root.join(MANIFEST))?;
        let (hash, functions) = Default::default();
        Ok(Pack(Arc::new(Inner { manifest, source, files: self.files, hash, functions })))
    }
}

pub(super) fn no_manifest(root: &Path) -> PackError {
    PackError::refused(root, "not a pack: it has no pack.toml with a name, a version and an api")
}

pub(super) fn too_large(path: &Path, limit: u64) -> PackError {
    PackError::refused(path, format!("larger than the limit of {} MiB", limit >> 20))
}

pub(super) fn too_many_files(root: &Path) -> PackError {
    PackError::refused(root, format!("holds more than the limit of {} files", limits::PACK_FILES))
}

/// Paths are joined to a folder when a pack is installed, on any system.
fn check_path(path: &str) -> Result<(), String> {
    if path.len() > limits::PACK_PATH_BYTES {
        Err(format!("its path is longer than the limit of {} bytes", limits::PACK_PATH_BYTES))
    } else if path.split('/').any(str::is_empty)
        || path.contains(|c: char| c.is_control() || matches!(c, '\\' | ':'))
    {
        Err("its name cannot be used on every system; rename it without \\ or :".into())
    } else {
        Ok(())
    }
}

/// Whether this is a `---@meta` file, which describes an API to an editor and must not run.
fn holds_only_definitions(script: &str) -> bool {
    script
        .lines()
        .map(str::trim)
        .take_while(|line| line.is_empty() || line.starts_with("--"))
        .filter_map(|line| line.strip_prefix("---"))
        .any(|annotation| annotation.split_whitespace().next() == Some("@meta"))
}
