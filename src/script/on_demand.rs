//! The built-in scripts of real cards. Each takes the reader's place for one face, and loads when
//! that face is first read. The card database has its printed facts.

use crate::names::fold;
use crate::pack::Pack;

pub(super) const FOLDER: &str = "cards/real/";

/// `Kura's Last-Born, Æon` is in `kuras_last_born_aeon.lua`.
fn path_of(name: &str) -> String {
    let name = fold(name).replace('\'', "");
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    format!("{FOLDER}{}.lua", words.collect::<Vec<_>>().join("_"))
}

/// The path and the text of a face's script, if it has one.
pub(super) fn script<'a>(core: &'a Pack, name: &str) -> Option<(String, &'a str)> {
    let path = path_of(name);
    let source = core.file(&path).filter(|source| source.contains(&opening(name)))?;
    Some((path, source))
}

fn opening(name: &str) -> String {
    if name.contains('"') { format!("card '{name}' {{") } else { format!("card \"{name}\" {{") }
}

/// A script that any pack can hold. `bare` is what the reader prints for the face with no text.
pub(super) fn with_facts(name: &str, source: &str, bare: &str) -> String {
    source.replacen(&opening(name), bare.trim_end().trim_end_matches('}').trim_end(), 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Reader;
    use crate::model::{Face, Support};
    use crate::script::Host;

    fn face(name: &str) -> Face {
        Face { text: "Hum a tune.".into(), ..Face::new(name, "2".parse().unwrap(), "Artifact") }
    }

    #[test]
    fn each_is_found_by_its_name_and_loads() {
        let core = Pack::built_in().unwrap();
        let host = Host::load(std::slice::from_ref(&core)).unwrap();
        for (path, source) in core.scripts().filter(|(path, _)| path.starts_with(FOLDER)) {
            let line = source.lines().find_map(|line| line.strip_prefix("card ")).expect(path);
            let name = line[1..].split(&line[..1]).next().unwrap();
            assert_eq!(path_of(name), path);
            assert!(host.faces().iter().all(|it| *it.name != *name), "{name} has two scripts");
            let script = host.try_read(&face(name)).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(script.face.support, Support::OnDemand, "{path}");
        }
    }

    #[test]
    fn one_runs_only_when_its_card_is_read_and_prints_as_a_whole_script() {
        let sound = "card \"Kura's Æon\" {\n  keywords = { 'flash' },\n  effect = draw(1),\n}";
        let own = [
            ("pack.toml", "name = 'core'\nversion = '1.0.0'\napi = 1"),
            ("cards/real/kuras_aeon.lua", sound),
            ("cards/real/dud.lua", "card \"Dud\" { effect = drow(1) }"),
        ];
        let core = Pack::built_in().unwrap();
        let core = Pack::from_files(core.scripts().chain(own)).unwrap();
        let host = Host::load(std::slice::from_ref(&core)).unwrap();

        let read = Reader::read(&*host, face("Kura's Æon")).face;
        assert_eq!(
            (read.support, read.keywords.words()),
            (Support::OnDemand, vec!["flash".into()])
        );
        assert_eq!(Reader::read(&*host, face("Dud")).unread, ["Hum a tune."]);

        let printed = host.print(&read).unwrap();
        let manifest = "name = 'mine'\nversion = '1.0.0'\napi = 1";
        let mine = Pack::from_files([("pack.toml", manifest), ("a.lua", &printed)]).unwrap();
        let copy = Host::load(&[core, mine]).unwrap().faces().pop().unwrap();
        assert_eq!((&copy.name, copy.cost, copy.keywords), (&read.name, read.cost, read.keywords));
    }
}
