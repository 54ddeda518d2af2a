//! The catalog on invented cards. Each `version-N.sqlite` was imported once and must open for ever.

mod decks;
mod faces;
mod import;
mod lookup;
mod oracle;

use std::path::{Path, PathBuf};

use super::*;
use crate::pack::Pack;
use crate::script::Host;

fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path)
}

fn scripted(names: &[&str]) -> Vec<Arc<Face>> {
    let face = |name| Face::new(name, "1".parse().unwrap(), "Artifact");
    names.iter().map(|name| Arc::new(Face { support: Support::Scripted, ..face(name) })).collect()
}

fn reader() -> Rc<Host> {
    Host::load(&[Pack::built_in().unwrap()]).unwrap()
}

fn catalog_of(scripted: Vec<Arc<Face>>, database: Option<PathBuf>) -> Catalog {
    Catalog::new(scripted, reader(), database)
}

fn invented(scripts: &[&str]) -> Catalog {
    catalog_of(scripted(scripts), Some(fixture("cards/version-1.sqlite")))
}
