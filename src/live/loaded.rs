//! Packs with their scripts running: the costly part of a game's content, which games share.

use std::path::{self, Path};
use std::rc::Rc;

use super::Error;
use crate::catalog::{Catalog, database_path};
use crate::config::{Rules, Setting};
use crate::engine::Scripts;
use crate::pack::{self, Installed, MANIFEST, Pack, PackError};
use crate::script::Host;
use crate::store::Stamp;

/// A pack as it was asked for, and why it did not load.
type Failure = (String, Error);

pub(super) struct Loaded {
    /// What was asked for, in a form that means the same from any folder.
    pub wanted: Vec<String>,
    pub packs: Vec<Pack>,
    pub host: Rc<Host>,
    /// The host again, as the engine takes it.
    pub scripts: Rc<dyn Scripts>,
    pub catalog: Catalog,
}

impl Loaded {
    pub fn new(wanted: Vec<String>, packs: Vec<Pack>) -> Result<Rc<Self>, Error> {
        let host = Host::load(&packs)?;
        let catalog = Catalog::new(host.faces(), host.clone(), Some(database_path()));
        Ok(Rc::new(Self { wanted, packs, scripts: host.clone(), host, catalog }))
    }

    /// Loads the packs that the rules ask for.
    pub fn for_rules(rules: &Rules) -> Result<Rc<Self>, Error> {
        Self::new(wanted(rules), read_packs(rules)?)
    }

    /// Loads as many of `wanted` as will load, and gives each of the others with its error.
    /// The packs `at_hand` follow them, and must load.
    pub fn salvage(
        wanted: Vec<String>,
        at_hand: &[Pack],
    ) -> Result<(Rc<Self>, Vec<Failure>), Error> {
        let load = |wanted: Vec<String>| {
            Self::new(wanted.clone(), [&pack::load(wanted)?, at_hand].concat())
        };
        if let Ok(all) = load(wanted.clone()) {
            return Ok((all, Vec::new()));
        }
        let mut loaded = load(Vec::new())?;
        // One may depend on a later one, so go round until no more will load.
        loop {
            let before = loaded.wanted.clone();
            let mut failures = Vec::new();
            for one in wanted.iter().filter(|one| !before.contains(one)) {
                let kept = wanted.iter().filter(|it| *it == one || loaded.wanted.contains(it));
                match load(kept.cloned().collect()) {
                    Ok(more) => loaded = more,
                    Err(error) => failures.push((one.clone(), error)),
                }
            }
            if loaded.wanted == before {
                return Ok((loaded, failures));
            }
        }
    }

    /// Reads again each pack that came from a folder. `None` if none of them has changed.
    pub fn reread(&self) -> Result<Option<Rc<Self>>, Error> {
        let reread = |pack: &Pack| match pack.folder() {
            None => Ok(pack.clone()),
            Some(_) if pack.is_built_in() => Pack::built_in(),
            Some(folder) => Ok(Pack::open(folder)?.with_functions_of(pack)),
        };
        let packs = self.packs.iter().map(reread).collect::<Result<Vec<_>, _>>()?;
        if packs.iter().map(Pack::hash).eq(self.packs.iter().map(Pack::hash)) {
            return Ok(None);
        }
        Self::new(self.wanted.clone(), packs).map(Some)
    }

    pub fn stamps(&self) -> Vec<Stamp> {
        let stamp = |pack: &Pack| Stamp {
            name: pack.name().into(),
            version: pack.manifest().version.to_string(),
            hash: pack.hash().into(),
        };
        self.packs.iter().map(stamp).collect()
    }
}

/// Reads the packs that the rules ask for, in load order. No script runs.
pub(crate) fn read_packs(rules: &Rules) -> Result<Vec<Pack>, Error> {
    let wanted = wanted(rules);
    pack::load(&wanted).map_err(|error| {
        let PackError::NotFound { name, .. } = &error else { return Error::from(error) };
        let asker = rules.packs().zip(&wanted).find(|(_, located)| *located == name);
        asker.map(|((_, setting), _)| setting.error(&error).into()).unwrap_or(error.into())
    })
}

/// The packs that the rules ask for: installed packs' names, and absolute paths.
pub(super) fn wanted(rules: &Rules) -> Vec<String> {
    rules.packs().map(|(written, setting)| locate(written, setting)).collect()
}

fn locate(written: String, setting: &Setting) -> String {
    let path = setting.path(&written);
    let is_path = if Installed::at_home().names().contains(&written.to_ascii_lowercase()) {
        path.join(MANIFEST).is_file()
    } else {
        path.exists() || Path::new(&written).components().count() > 1
    };
    match path::absolute(path) {
        Ok(absolute) if is_path => absolute.to_string_lossy().into_owned(),
        _ => written,
    }
}
