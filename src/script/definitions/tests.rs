//! The annotations name exactly what the host binds.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::*;
use crate::engine::{Activator, Frequency, Funds, Policy, Purpose};
use crate::mana;
use crate::model::{Colors, Keyword, Loss, Moment, Step, Zone};
use crate::script::fields::spelling;
use crate::script::sandbox::Sandbox;
use crate::script::{Host, api, autotap, declare, shapes};

fn with_api(check: impl FnOnce(&Api)) {
    check(&Api::of(&Pack::built_in().unwrap()));
}

#[track_caller]
fn assert_same(
    what: &str,
    annotated: impl IntoIterator<Item = impl ToString>,
    bound: impl IntoIterator<Item = impl ToString>,
) {
    let annotated: BTreeSet<_> = annotated.into_iter().map(|name| name.to_string()).collect();
    let bound: BTreeSet<_> = bound.into_iter().map(|name| name.to_string()).collect();
    assert!(
        annotated == bound && !bound.is_empty(),
        "{what}: the annotations lack {:?}, and the host lacks {:?}",
        &bound - &annotated,
        &annotated - &bound,
    );
}

fn words<T: IntoEnumIterator + Into<&'static str>>() -> impl Iterator<Item = String> {
    T::iter().map(spelling)
}

/// The words between each pair of `mark`s.
fn between(text: &str, mark: char) -> impl Iterator<Item = &str> {
    text.split(mark).skip(1).step_by(2)
}

#[test]
fn globals() {
    let host = Host::load(&[Pack::built_in().unwrap()]).unwrap();
    let lua_library = Sandbox::new().unwrap().global_names(None);
    let mut bound = host.sandbox().global_names(None);
    bound.retain(|name| !lua_library.contains(name) && name != "require");
    with_api(|api| {
        let globals = api.0.iter().filter(|item| {
            matches!(item.kind, Kind::Function | Kind::Constant) && !item.name.contains([':', '.'])
        });
        assert_same("globals", globals.map(|item| item.name), bound);
    });
}

#[test]
fn fields_and_methods() {
    with_api(|api| {
        for (class, fields, methods) in api::surface::classes() {
            assert_same(class, api.fields(class), fields);
            assert_same(class, api.functions(class), methods);
        }
        assert_same("GameEvent", api.fields("GameEvent"), api::surface::event_fields());
        for (class, fields) in autotap::surface() {
            assert_same(class, api.fields(class), fields);
        }
    });
}

#[test]
fn tables_that_scripts_write() {
    let filter = [("Filter", shapes::FILTER_FIELDS)];
    with_api(|api| {
        for (class, fields) in declare::TABLES.iter().chain(api::surface::TABLES).chain(&filter) {
            assert_same(class, api.fields(class), *fields);
        }
    });
}

#[test]
fn moments_and_policies() {
    with_api(|api| {
        let values = |alias| &api.get(Kind::Alias, alias).unwrap().members;
        let marked = |mark: &'static str| {
            values("Moment").iter().filter(move |it| it.prose.starts_with(mark)).map(|it| it.name)
        };
        let moments = |test: fn(&Moment) -> bool| Moment::iter().filter(test).map(spelling);
        assert_same("moments", marked(""), words::<Moment>());
        assert_same("replaceable", marked("Replaceable"), moments(|it| it.is_replaceable()));
        assert_same(
            "replaceable only",
            marked("Replaceable only"),
            moments(|it| !it.is_announced()),
        );
        assert_same("policies", values("Policy").iter().map(|it| it.name), words::<Policy>());
    });
}

#[test]
fn words_that_stand_for_enums() {
    with_api(|api| {
        let alias = |name| between(api.get(Kind::Alias, name).unwrap().of, '"');
        let member = |kind, owner, name| {
            let members = &api.get(kind, owner).unwrap().members;
            between(members.iter().find(|it| it.name == name).unwrap().of, '"')
        };
        assert_same("Zone", alias("Zone"), words::<Zone>());
        assert_same("Step", alias("Step"), words::<Step>());
        assert_same("Funds", alias("Funds"), words::<Funds>());
        assert_same("Purpose", alias("Purpose"), words::<Purpose>());
        let frequency = member(Kind::Class, "TriggeredBody", "frequency");
        assert_same("frequency", frequency, words::<Frequency>());
        assert_same("ManaKind", alias("ManaKind"), mana::Kind::ALL);
        assert_same("by", member(Kind::Class, "ActivatedBody", "by"), words::<Activator>());
        assert_same("how", member(Kind::Function, "Game:lose", "how"), words::<Loss>());
    });
}

#[test]
fn keywords() {
    with_api(|api| {
        let prose = api.get(Kind::Alias, "Keywords").unwrap().prose.join(" ");
        let listed = between(&prose, '`').filter(|word| *word != "protection from");
        let listed = listed.map(|word| word.split(" 2").next().unwrap().to_owned());
        let annotated = listed.chain(Colors::all().words()).map(|word| {
            let protection = |_| Keyword::named(&format!("protection from {word}"));
            Keyword::named(&word).or_else(protection).map_or(word.clone(), |it| it.name().into())
        });
        assert_same("keywords", annotated, Keyword::iter().map(Keyword::name));
    });
}

/// The names in the table that a Lua expression gives.
fn names_in(table: &str) -> Vec<String> {
    let script = format!(
        "local names = {{}} for name in pairs({table}) do names[#names + 1] = name end \
         error(table.concat(names, ','), 0)"
    );
    let manifest = "name = 'probe'\nversion = '1.0.0'\napi = 1";
    let probe = Pack::from_files([("pack.toml", manifest), ("probe.lua", &script)]).unwrap();
    let names = Host::load(&[Pack::built_in().unwrap(), probe]).err().unwrap().message;
    names.split(',').map(String::from).collect()
}

#[test]
fn names_that_words_take() {
    with_api(|api| {
        let alias = |name| api.get(Kind::Alias, name).unwrap();
        let values = |name| alias(name).members.iter().map(|it| it.name);
        assert_same("keyword", values("KeywordName"), names_in("require 'scripts.words.keywords'"));
        let slots = names_in("require 'scripts.reader.grammar.packs'");
        assert_same(
            "slots",
            values("PhraseSlot"),
            slots.iter().filter_map(|it| it.strip_prefix("slot_")),
        );
        let tokens = Host::load(&[Pack::built_in().unwrap()]).unwrap().tokens();
        assert_same(
            "tokens",
            between(alias("TokenName").of, '"'),
            tokens.iter().map(|it| &it.name),
        );
    });
}

/// `globals` shows that every word is annotated, and this that the annotation is of use.
#[test]
fn every_word_is_explained_in_types_that_are_too() {
    let core = Pack::built_in().unwrap();
    let api = Api::of(&core);
    let is_defined = |name: &str| {
        name.len() == 1 || [Kind::Class, Kind::Alias].iter().any(|it| api.get(*it, name).is_some())
    };
    let mut gaps = Vec::new();
    let prelude = core.scripts().filter(|(path, _)| path.starts_with(PRELUDE));
    for item in prelude.flat_map(|(_, text)| parse::definitions(text)) {
        if matches!(item.kind, Kind::Function | Kind::Constant) {
            gaps.extend(item.prose.is_empty().then(|| format!("{} has no description", item.name)));
            let types =
                item.members.iter().chain(&item.returns).flat_map(|it| it.of.split('"').step_by(2));
            let names = types.flat_map(|of| of.split(|letter: char| !letter.is_alphanumeric()));
            let unknown = names.filter(|it| it.starts_with(char::is_uppercase) && !is_defined(it));
            gaps.extend(unknown.map(|name| format!("{} needs the type {name}", item.name)));
        }
    }
    assert_eq!(gaps, [""; 0]);
}

#[test]
fn each_public_module_returns_what_it_annotates() {
    let core = Pack::built_in().unwrap();
    for path in PUBLIC_MODULES {
        let names = names_in(&format!("require '{path}'"));
        let table = path.rsplit('/').next().unwrap().trim_end_matches(".lua");
        assert_same(path, Api::of(&core).functions(table), names);
    }
}

/// Each release adds its new names to the fixture, and takes none away.
#[test]
fn every_released_name_is_still_there() {
    const RELEASED: &str = include_str!("../../../tests/fixtures/api-1.txt");
    with_api(|api| {
        for line in RELEASED.lines() {
            let (name, members) = line.split_once(" = ").unwrap_or((line, ""));
            let parts: Vec<_> = api.0.iter().filter(|item| item.name == name).collect();
            assert!(!parts.is_empty(), "{name} is gone");
            let mut now = parts.iter().flat_map(|item| &item.members).map(|member| member.name);
            for member in members.split_terminator(", ") {
                assert!(now.any(|it| it == member), "{member} of {name} is gone, or has moved");
            }
        }
    });
}
