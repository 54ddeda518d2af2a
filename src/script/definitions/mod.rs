//! The Lua API as its annotations describe it: `types/`, the prelude and the public modules.
//!
//! Editors, `pack check` and `docs/api.md` all learn the API from here.

mod parse;
#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;

use include_dir::{Dir, include_dir};

pub(super) use self::parse::{Definition, Kind};
use super::error::PRELUDE;
use crate::pack::Pack;

static TYPES: Dir = include_dir!("$CARGO_MANIFEST_DIR/types");

/// The built-in modules that are promised to packs. The others may change in any release.
pub(super) const PUBLIC_MODULES: [&str; 6] = [
    "scripts/list.lua",
    "scripts/say.lua",
    "scripts/seat.lua",
    "scripts/targeting.lua",
    "scripts/play/hand.lua",
    "scripts/autotappers/rules.lua",
];

/// The path and text of each file that describes the API. `core` is the built-in pack.
pub(crate) fn files(core: &Pack) -> Vec<(String, &str)> {
    let types = TYPES.files().filter_map(|file| {
        Some((format!("types/{}", file.path().display()), file.contents_utf8()?))
    });
    let prelude = core.scripts().filter(|(path, _)| path.starts_with(PRELUDE));
    let modules = PUBLIC_MODULES.into_iter().filter_map(|path| Some((path, core.file(path)?)));
    types.chain(prelude.chain(modules).map(|(path, text)| (path.into(), text))).collect()
}

/// All that [`files`] define.
pub(super) struct Api<'a>(Vec<Definition<'a>>);

impl<'a> Api<'a> {
    pub fn of(core: &'a Pack) -> Self {
        Self(files(core).into_iter().flat_map(|(_, text)| parse::definitions(text)).collect())
    }

    /// A method is named like `Game:find`.
    pub fn get(&self, kind: Kind, name: &str) -> Option<&Definition<'a>> {
        self.0.iter().find(|found| found.kind == kind && found.name == name)
    }

    /// The named fields of a class, its parents' included.
    pub fn fields(&self, class: &str) -> Vec<&'a str> {
        let parts = self.0.iter().filter(|found| found.kind == Kind::Class && found.name == class);
        parts
            .flat_map(|part| part.members.iter().map(|own| own.name).chain(self.fields(part.of)))
            .filter(|name| !name.starts_with('['))
            .collect()
    }

    /// The methods of a class, or the functions of a module's table.
    pub fn functions(&self, owner: &str) -> Vec<&'a str> {
        let member =
            |found: &Definition<'a>| found.name.strip_prefix(owner)?.strip_prefix([':', '.']);
        self.0.iter().filter_map(member).collect()
    }
}
