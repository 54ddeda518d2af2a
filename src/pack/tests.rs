use std::fs;

use tempfile::TempDir;

use super::*;

const PLAIN: &str = "name = 'mine'\nversion = '0.1.0'\napi = 1\n";

fn folder_with(files: &[(&str, &[u8])]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn paths<'a>(files: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<&'a str> {
    files.map(|(path, _)| path).collect()
}

fn manifest_of(name: &str, version: &str, dependencies: &str) -> String {
    format!("name = '{name}'\nversion = '{version}'\napi = 1\ndependencies = {{ {dependencies} }}")
}

fn needing(name: &str, dependencies: &str) -> Pack {
    Pack::from_files([(MANIFEST, manifest_of(name, "1.0.0", dependencies).as_str())]).unwrap()
}

/// The order as `name version` pairs, with `base` 2.1.0 installed.
fn arranged(wanted: impl FnOnce(&Installed) -> Vec<Pack>) -> String {
    let home = folder_with(&[("base/pack.toml", manifest_of("base", "2.1.0", "").as_bytes())]);
    let installed = Installed { folder: home.path().into(), planned: Vec::new() };
    match order::arrange(needing(BUILT_IN, ""), wanted(&installed), &installed) {
        Ok(packs) => {
            let name = |pack: &Pack| format!("{} {}", pack.name(), pack.manifest().version.major);
            packs.iter().map(name).collect::<Vec<_>>().join(", ")
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn packs_cross_threads() {
    fn shareable<T: Send + Sync + Clone>() {}
    shareable::<Pack>();
}

#[test]
fn a_folder_gives_its_scripts_decks_and_scenarios_and_no_clutter() {
    let folder = folder_with(&[
        ("pack.toml", PLAIN.as_bytes()),
        ("z.lua", b""),
        ("cards/deep/Ogre.LUA", b""),
        ("cards/decks/burn.txt", b""),
        ("decks/old.dek", b""),
        ("decks/README.md", b""),
        ("decks/sheet.xlsx", b"PK\x03\x04\0\0"),
        ("tests/ogre.scenario", b""),
        ("types/api.lua", b"-- Generated.\n---@meta api\nfunction card() end"),
        (".git/hook.lua", b""),
        ("__MACOSX/z.lua", b"\0"),
        ("._z.lua", b"\0"),
        ("art.png", b"\0"),
    ]);
    let pack = Pack::open(folder.path()).unwrap();
    assert_eq!(paths(pack.scripts()), ["cards/deep/Ogre.LUA", "z.lua"]);
    assert_eq!(paths(pack.decks()), ["cards/decks/burn.txt", "decks/old.dek"]);
    assert_eq!(paths(pack.scenarios()), ["tests/ogre.scenario"]);
    assert_eq!(pack.folder(), Some(folder.path()));
}

#[test]
fn the_folder_around_a_pack_or_its_manifest_names_it_too() {
    let folder = folder_with(&[("mine-main/pack.toml", PLAIN.as_bytes())]);
    for path in ["", "mine-main/pack.toml"] {
        assert_eq!(Pack::open(folder.path().join(path)).unwrap().name(), "mine");
    }
}

#[cfg(unix)]
#[test]
fn a_link_is_not_followed() {
    let folder = folder_with(&[("mine/pack.toml", PLAIN.as_bytes()), ("private/a.lua", b"")]);
    let (root, private) = (folder.path().join("mine"), folder.path().join("private"));
    std::os::unix::fs::symlink(&private, root.join("cards")).unwrap();
    assert_eq!(Pack::open(&root).unwrap().scripts().count(), 0);
    std::os::unix::fs::symlink(private.join("a.lua"), root.join("a.lua")).unwrap();
    assert!(Pack::open(&root).unwrap_err().to_string().contains("a.lua: a pack holds only plain"));
}

#[test]
fn the_hash_follows_the_content_but_not_how_it_was_saved() {
    let hash = |path, script: &[u8]| {
        let manifest = format!("\u{FEFF}{}", PLAIN.replace('\n', "\r\n").replace(' ', "\u{A0}"));
        let folder = folder_with(&[("pack.toml", manifest.as_bytes()), (path, script)]);
        Pack::open(folder.path()).unwrap().hash().to_owned()
    };
    let plain = hash("a.lua", b"x\n");
    assert_eq!(plain, hash("a.lua", b"\xEF\xBB\xBFx\r\n"));
    assert_eq!(plain, hash("a.lua", b"\xFF\xFEx\0\n\0"));
    assert_ne!(plain, hash("a.lua", b"y\n"));
    assert_ne!(plain, hash("b.lua", b"x\n"));
}

#[test]
fn a_wrong_manifest_gets_its_line_and_a_way_out() {
    for (from, to, expected) in [
        ("api = 1", "api = 2\nfuture = true", ":3: this pack needs api 2, which is newer"),
        ("api = 1", "", ":1: a line is missing; add one like: api = 1"),
        ("api = 1", "api = '1'", ":3: api is a whole number"),
        ("version", "verison", ":2: unknown key \"verison\". Did you mean \"version\"?"),
        ("0.1.0", "1.0", ":2: \"1.0\" is not a version"),
        ("mine", "../mine", ":1: \"../mine\" cannot name a pack"),
        ("'mine'", "mine", ":1: "),
        ("api = 1", "api = 1\n[dependencies]\nbase = 'new'", ":5: "),
        ("api = 1", "api = 1\n[dependencies]\nbase = { url = '' }", ":5: unknown field `url`"),
        ("api = 1", "api = 1\n[dependencies]\nbase.source = '/base'", ":5: a source is a URL"),
        ("api = 1", "api = 1\n[dependencies.base]\nsource = 'a@b:c'", ":4: a source is a URL"),
        ("api = 1", "future = true\nfourthseat = '999.1'", ":4: this pack needs Fourth Seat 999.1"),
        ("api = 1", "api = 1\nfourthseat = 0.1", ":4: fourthseat is the least version"),
    ] {
        let error = Pack::from_files([(MANIFEST, PLAIN.replace(from, to).as_str())]).unwrap_err();
        assert!(error.to_string().starts_with(&format!("pack.toml{expected}")), "{error}");
    }
}

#[test]
fn a_pack_for_this_version_of_the_program_or_an_earlier_one_is_read() {
    for least in [env!("CARGO_PKG_VERSION"), "0", "0.1", ">= 0.0.9"] {
        let manifest = format!("{PLAIN}fourthseat = '{least}'");
        assert!(Pack::from_files([(MANIFEST, manifest.as_str())]).is_ok(), "{least}");
    }
}

#[test]
fn packs_load_as_asked_each_after_its_dependencies() {
    let wanted =
        [needing("z", ""), needing("a", "m = '1', Base = '2'"), needing("m", "core = '1'")];
    assert_eq!(arranged(|_| wanted.into()), "core 1, z 1, base 2, m 1, a 1");
}

#[test]
fn a_pack_by_path_stands_in_for_the_installed_one() {
    let base = |installed: &Installed| installed.find("BASE".as_ref()).unwrap();
    assert_eq!(arranged(|installed| vec![base(installed), needing("base", "")]), "core 1, base 1");
    assert_eq!(arranged(|installed| vec![needing("base", ""), base(installed)]), "core 1, base 1");
}

#[test]
fn packs_that_cannot_be_ordered_are_refused() {
    let other_mine = Pack::from_files([(MANIFEST, PLAIN), ("a.lua", "")]).unwrap();
    for (wanted, expected) in [
        (vec![needing("a", "gone = '1'")], "a needs the pack gone ^1"),
        (vec![needing("a", "gone = { source = '../gone' }")], "install that from ../gone with"),
        (vec![needing("a", "base = '1.2'")], "a needs base ^1.2, but base is 2.1.0"),
        (vec![needing("a", "b = '1'"), needing("b", "a = '1'")], "circle: a -> b -> a"),
        (vec![needing("mine", ""), other_mine], "two different packs are named mine"),
        (vec![needing("Core", "")], "\"core\" names the built-in pack"),
    ] {
        let error = arranged(|_| wanted);
        assert!(error.contains(expected), "{error}");
    }
}
