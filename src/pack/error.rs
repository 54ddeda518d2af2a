//! What can be wrong with a pack, short of its scripts.

use std::io;
use std::path::{Path, PathBuf};

use semver::{Version, VersionReq};

/// Why a pack could not be read, ordered, installed or removed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PackError {
    /// The system refused.
    #[error("{}: {source}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        source: io::Error,
    },
    /// It is neither installed nor on disk.
    #[error("no pack \"{name}\" is installed or at that path.{hint} See `fourthseat pack list`.")]
    #[non_exhaustive]
    NotFound {
        /// What was asked for.
        name: String,
        /// The nearest installed name, as a sentence; or nothing.
        hint: String,
    },
    /// A folder, a zip or a file in one cannot be used.
    #[error("{}: {problem}", path.display())]
    #[non_exhaustive]
    Refused {
        /// The folder, zip or file.
        path: PathBuf,
        /// What is wrong, and what to do.
        problem: String,
    },
    /// `pack.toml` is wrong, or asks for a newer program.
    #[error("{}:{line}: {problem}", path.display())]
    #[non_exhaustive]
    Manifest {
        /// The manifest.
        path: PathBuf,
        /// Its line, from 1.
        line: usize,
        /// What is wrong, and what to do.
        problem: String,
    },
    /// A dependency is neither installed nor among the packs asked for.
    #[error("{pack} needs the pack {needs} {wanted}; install that{} with `fourthseat pack add`", from.as_ref().map(|from| format!(" from {from}")).unwrap_or_default())]
    #[non_exhaustive]
    MissingDependency {
        /// The pack that needs it.
        pack: String,
        /// The dependency.
        needs: String,
        /// The versions that would do.
        wanted: VersionReq,
        /// Where the manifest says that it comes from, if it does.
        from: Option<String>,
    },
    /// A dependency is there in a version that will not do.
    #[error("{pack} needs {needs} {wanted}, but {needs} is {found}; update one of the two")]
    #[non_exhaustive]
    WrongVersion {
        /// The pack that needs it.
        pack: String,
        /// The dependency.
        needs: String,
        /// The versions that would do.
        wanted: VersionReq,
        /// The version that is there.
        found: Version,
    },
    /// These packs each need the next.
    #[error("packs depend on each other in a circle: {}; drop one dependency", .0.join(" -> "))]
    Cycle(Vec<String>),
    /// It cannot be removed while other installed packs depend on it.
    #[error("{pack} is needed by {}; remove that first", by.join(" and "))]
    #[non_exhaustive]
    Needed {
        /// The pack that was to be removed.
        pack: String,
        /// The packs that need it.
        by: Vec<String>,
    },
    /// Two different packs have this name.
    #[error("two different packs are named {0}; load one of them, or rename one in its pack.toml")]
    SameName(String),
}

impl PackError {
    pub(super) fn refused(path: impl Into<PathBuf>, problem: impl Into<String>) -> Self {
        Self::Refused { path: path.into(), problem: problem.into() }
    }

    /// For `map_err`.
    pub(super) fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { path: path.into(), source }
    }
}
