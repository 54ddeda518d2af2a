//! What adding or updating some packs would change: the packs, and the dependencies that they
//! bring. Packs are fetched here, and nothing is written.

use std::collections::HashMap;

use semver::VersionReq;

use super::{Address, BUILT_IN, Installed, Pack, PackError};
use crate::limits::FETCHED_DEPENDENCIES;

/// One pack to install.
#[derive(Clone)]
pub(crate) struct Change {
    pub pack: Pack,
    pub source: Address,
    /// The installed pack that it replaces, if that can be read.
    pub old: Option<Pack>,
    /// The pack that was asked for: this one, or one that needs it.
    pub cause: String,
}

impl Change {
    pub fn is_asked_for(&self) -> bool {
        self.cause == self.pack.name()
    }

    /// Whether the very same files are installed already.
    pub fn changes_nothing(&self) -> bool {
        self.old.as_ref().is_some_and(|old| old.files().eq(self.pack.files()))
    }

    pub fn refused(&self, why: impl ToString) -> Refusal {
        Refusal { causes: vec![self.cause.clone()], why: why.to_string() }
    }
}

/// Why some changes cannot be made.
pub(crate) struct Refusal {
    /// The packs that were asked for and are at fault. There is at least one.
    pub causes: Vec<String>,
    pub why: String,
}

/// Fetches from each address once, however many plans are tried.
pub(crate) struct Planner<'a> {
    installed: &'a Installed,
    fetched: HashMap<Address, Pack>,
}

impl<'a> Planner<'a> {
    pub fn new(installed: &'a Installed) -> Self {
        Self { installed, fetched: HashMap::new() }
    }

    /// The change that installs whatever pack is at `source`.
    pub fn fetch(&mut self, source: Address) -> Result<Change, PackError> {
        let pack = self.fetched.get(&source).cloned().map_or_else(|| source.fetch(), Ok)?;
        self.fetched.insert(source.clone(), pack.clone());
        let old = self.installed.get(pack.name()).ok().flatten();
        Ok(Change { cause: pack.name().into(), pack, source, old })
    }

    /// The same, where the pack must be the one called `name`.
    pub fn fetch_named(&mut self, name: &str, source: Address) -> Result<Change, PackError> {
        let change = self.fetch(source)?;
        match change.pack.name() {
            found if found == name => Ok(change),
            found => {
                let problem = format!("it holds the pack {found}, and not {name}");
                Err(PackError::refused(change.source.to_string(), problem))
            }
        }
    }

    /// `asked` and the dependencies that they lack, each after those that it needs. A dependency
    /// that has no source is left for the load order to report.
    pub fn plan(&mut self, asked: &[Change]) -> Result<Vec<Change>, Refusal> {
        let (mut changes, mut next) = (asked.to_vec(), 0);
        while let Some(change) = changes.get(next).cloned() {
            next += 1;
            for (needs, wanted) in &change.pack.manifest().dependencies {
                if needs == BUILT_IN || changes.iter().any(|other| other.pack.name() == needs) {
                    continue;
                }
                let fetched = self.dependency(&change, needs, wanted);
                changes.extend(fetched.map_err(|error| change.refused(error))?);
                let brought = |it: &&Change| it.cause == change.cause && !it.is_asked_for();
                if changes.iter().filter(brought).count() > FETCHED_DEPENDENCIES {
                    return Err(change.refused(format!(
                        "{} brings more than the limit of {FETCHED_DEPENDENCIES} packs with it; \
                         install some of them first",
                        change.cause
                    )));
                }
            }
        }
        // A pack's load order is longer than that of each pack in it.
        let after = self.installed.after(&changes);
        changes.sort_by_cached_key(|it| after.load_order_for(&it.pack).map_or(0, |all| all.len()));
        Ok(changes)
    }

    /// An installed pack is fetched again only from where it came, so that no pack can put its own
    /// in the place of one that the user chose.
    fn dependency(
        &mut self,
        of: &Change,
        needs: &str,
        wanted: &VersionReq,
    ) -> Result<Option<Change>, PackError> {
        let source = match self.installed.get(needs)? {
            Some(present) if wanted.matches(&present.manifest().version) => None,
            Some(_) => self.installed.source_of(needs),
            None => {
                let written = of.pack.manifest().sources.get(needs);
                written.map(|source| of.source.of_dependency(&of.pack, source)).transpose()?
            }
        };
        let fetched = source.map(|source| self.fetch_named(needs, source)).transpose()?;
        Ok(fetched.map(|change| Change { cause: of.cause.clone(), ..change }))
    }
}
