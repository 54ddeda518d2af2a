//! The installed packs, as the setup offers them.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;

use super::request::as_sentence;
use crate::live::{Content, Error};
use crate::pack::{self, Installed, Pack};
use crate::prose::plural;
use crate::script::Host;

/// How many of a pack's things of one kind are named.
const NAMED: usize = 6;

/// `usual` with these installed packs too.
pub(super) fn added_to(usual: &Rc<Content>, names: &[String]) -> Result<Rc<Content>, Error> {
    if names.is_empty() {
        return Ok(Rc::clone(usual));
    }
    // Any other word would be taken for a path.
    let installed = Installed::at_home().names();
    let mut rules = usual.rules().clone();
    for name in names {
        if !installed.contains(name) {
            return Err(Error::refused(format!("no installed pack is named \"{name}\"")));
        }
        rules.add_pack(name);
    }
    usual.with_rules(rules)
}

/// The installed packs that `played` has and `usual` lacks.
pub(super) fn between(usual: &Content, played: &Content) -> Vec<String> {
    let installed = Installed::at_home().names();
    let names = played.packs().iter().map(|pack| pack.name().to_owned());
    names.filter(|name| installed.contains(name) && !is_loaded(usual, name)).collect()
}

pub(super) fn is_loaded(content: &Content, name: &str) -> bool {
    content.packs().iter().any(|pack| pack.name() == name)
}

/// What a pack would bring to a game.
#[derive(Default, Serialize)]
pub(super) struct About {
    version: String,
    description: String,
    /// A line for each kind of thing.
    adds: Vec<String>,
    /// Why it does not load.
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<String>,
}

/// Each installed pack, by name. Its scripts have to load for this, so it is asked for and not sent.
pub(super) fn about_each() -> BTreeMap<String, About> {
    let broken =
        |error: Error| About { problem: Some(as_sentence(&error.to_string())), ..About::default() };
    let each = |name: String| {
        let about = About::of(&name).unwrap_or_else(broken);
        (name, about)
    };
    Installed::at_home().names().into_iter().map(each).collect()
}

impl About {
    fn of(name: &str) -> Result<Self, Error> {
        let packs = pack::load([name])?;
        let Some(pack) = packs.last() else { return Ok(Self::default()) };
        let manifest = pack.manifest();
        Ok(Self {
            version: manifest.version.to_string(),
            description: manifest.description.lines().next().unwrap_or_default().into(),
            adds: additions(pack, &*Host::load(&packs)?),
            problem: None,
        })
    }
}

/// Lines such as `2 cards: Sky Scout; Stone Ox`.
fn additions(pack: &Pack, host: &Host) -> Vec<String> {
    let mut kinds = BTreeMap::<(bool, String), Vec<String>>::new();
    for own in host.declarations().into_iter().filter(|it| it.origin.pack == pack.name()) {
        kinds.entry((own.overrides.is_some(), own.kind)).or_default().push(own.name);
    }
    for (name, _) in pack.deck_names() {
        kinds.entry((false, "deck".into())).or_default().push(name);
    }
    let line = |((replaces, kind), names): ((bool, String), Vec<String>)| {
        let verb = if replaces { "Replaces" } else { "Adds" };
        let named = names[..names.len().min(NAMED)].join("; ");
        let more = if names.len() > NAMED { "; and more" } else { "" };
        format!("{verb} {}: {named}{more}", plural(names.len(), &kind))
    };
    kinds.into_iter().map(line).collect()
}
