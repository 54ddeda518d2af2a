//! `pack add`, `update`, `zip`, `remove` and `list`.

use std::fs;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{self, Home};

const MANIFEST: &str = "name = 'goblins'\nversion = '1.0.0'\napi = 1\n";
const SCRIPT: &str = "return { power = 1 }\n";

fn write_pack(home: &Home, name: &str, version: &str, dependencies: &str, script: &str) {
    let manifest =
        format!("name = '{name}'\nversion = '{version}'\napi = 1\n[dependencies]\n{dependencies}");
    home.write(&format!("source/{name}/pack.toml"), manifest);
    home.write(&format!("source/{name}/cards/a.lua"), script);
}

fn zip_with(files: &[(&str, &str)], more: impl FnOnce(&mut ZipWriter<Cursor<Vec<u8>>>)) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(path, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    more(&mut zip);
    zip.finish().unwrap().into_inner()
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    zip_with(files, |_| {})
}

/// Every file under the folder of installed packs.
fn installed(home: &Home) -> Vec<String> {
    let packs = home.data().join("packs");
    let files = walkdir::WalkDir::new(&packs).sort_by_file_name().into_iter().flatten();
    let shown = |path: &std::path::Path| {
        path.strip_prefix(&packs).unwrap().to_string_lossy().replace('\\', "/")
    };
    files.filter(|file| !file.file_type().is_dir()).map(|file| shown(file.path())).collect()
}

/// Each installed pack with its version.
fn versions(home: &Home) -> String {
    let version = |file: &String| {
        let name = file.strip_suffix("/pack.toml")?;
        let manifest = fs::read_to_string(home.data().join("packs").join(file)).unwrap();
        Some(format!("{name} {}", manifest.split('\'').nth(3).unwrap()))
    };
    installed(home).iter().filter_map(version).collect::<Vec<_>>().join(", ")
}

const GOBLINS: [&str; 3] = ["goblins/.source", "goblins/cards/a.lua", "goblins/pack.toml"];

/// Answers one request with each head and body, and returns the address.
fn serve(responses: Vec<(String, Vec<u8>)>) -> String {
    let whole = |(head, body)| {
        [format!("HTTP/1.1 {head}\r\nConnection: close\r\n\r\n").into_bytes(), body].concat()
    };
    support::serve(|_| responses.into_iter().map(whole).collect()).0 + "/goblins.zip"
}

#[test]
fn a_folder_is_added_listed_and_removed() {
    let home = Home::new();
    write_pack(&home, "goblins", "1.0.0", "", SCRIPT);
    home.write("source/goblins/.git/config", "");
    assert!(home.succeeds(&["pack", "add", "source/goblins"]).contains("--pack goblins"));
    assert_eq!(installed(&home), GOBLINS);

    let list = home.succeeds(&["pack", "list"]);
    assert!(list.split_once("Installed").unwrap().1.contains("goblins 1.0.0"), "{list}");
    let list = home.succeeds(&["pack", "list", "--pack", "goblins"]);
    assert!(list.contains("goblins 1.0.0") && !list.contains("Installed"), "{list}");

    assert!(home.fails(&["pack", "remove", "goblin"]).contains("Did you mean \"goblins\"?"));
    home.succeeds(&["pack", "remove", "Goblins"]);
    assert!(installed(&home).is_empty());
}

#[test]
fn remove_takes_only_an_installed_packs_name() {
    let home = Home::new();
    write_pack(&home, "goblins", "1.0.0", "", SCRIPT);
    home.succeeds(&["pack", "add", "source/goblins"]);
    for name in ["", ".", "..", "../../source", "goblins/cards", "core"] {
        home.fails(&["pack", "remove", name]);
    }
    assert_eq!(installed(&home), GOBLINS);
    assert!(home.path().join("source/goblins").exists());
}

#[test]
fn zips_from_github_a_mac_and_windows_install_alike() {
    let plain = zip_of(&[("pack.toml", MANIFEST), ("cards/a.lua", SCRIPT)]);
    let github = zip_with(
        &[("goblins-main/pack.toml", MANIFEST), ("goblins-main/cards/a.lua", SCRIPT)],
        |zip| zip.add_directory("goblins-main/cards", SimpleFileOptions::default()).unwrap(),
    );
    let mac = zip_of(&[
        ("__MACOSX/My Goblins/._pack.toml", "\0\u{5}"),
        ("__MACOSX/My Goblins/cards/._a.lua", "\0\u{5}"),
        ("My Goblins/.DS_Store", "\0"),
        ("My Goblins/pack.toml", MANIFEST),
        ("My Goblins/cards/a.lua", SCRIPT),
    ]);
    let windows = zip_of(&[("goblins\\pack.toml", MANIFEST), ("goblins\\cards\\a.lua", SCRIPT)]);
    for zip in [plain, github, mac, windows] {
        let home = Home::new();
        home.write("pack.zip", zip);
        assert!(home.succeeds(&["pack", "list", "--pack", "pack.zip"]).contains("goblins 1.0.0"));
        home.succeeds(&["pack", "add", "pack.zip"]);
        assert_eq!(installed(&home), GOBLINS);
    }
}

#[test]
fn a_bad_zip_installs_nothing() {
    let with = |path| zip_of(&[("pack.toml", MANIFEST), (path, SCRIPT)]);
    let link = zip_with(&[("pack.toml", MANIFEST)], |zip| {
        zip.add_symlink("a.lua", "../../a.lua", SimpleFileOptions::default()).unwrap();
    });
    let home = Home::new();
    let absolute = home.path().join("escaped.lua").to_string_lossy().into_owned();
    for (zip, reason) in [
        (with("../../escaped.lua"), "points outside the pack"),
        (with("cards\\..\\..\\..\\escaped.lua"), "points outside the pack"),
        (with(&absolute), "points outside the pack"),
        (link, "not links"),
        (with("a.lua")[..100].to_vec(), "not a whole zip"),
        (zip_of(&[("a.lua", SCRIPT)]), "no pack.toml"),
        (zip_of(&[("a/pack.toml", MANIFEST), ("b/pack.toml", MANIFEST)]), "several packs"),
        (zip_of(&[("pack.toml", &MANIFEST.replace("api = 1", "api = 2"))]), "needs api 2"),
        (zip_of(&[("pack.toml", MANIFEST), ("a.lua", ""), ("a.lua/b.lua", "")]), "a.lua/b.lua"),
    ] {
        home.write("pack.zip", zip);
        let error = home.fails(&["pack", "add", "pack.zip"]);
        assert!(error.contains(reason), "{error}");
        assert!(installed(&home).is_empty());
    }
    assert!(!home.data().join("escaped.lua").exists() && !fs::exists(absolute).unwrap());
}

#[test]
fn a_zip_cannot_unpack_past_the_limit_even_if_it_lies() {
    const SIZE: usize = 17 << 20;
    let large = [("pack.toml", MANIFEST), ("0.lua", &" ".repeat(SIZE))];
    let honest = zip_with(&large, |zip| {
        for copy in ["1.png", "2.png", "3.png"] {
            zip.deep_copy_file("0.lua", copy).unwrap();
        }
    });
    let mut lying = honest.clone();
    let stated = u32::try_from(SIZE).unwrap().to_le_bytes();
    for start in (0..honest.len()).filter(|&start| honest[start..].starts_with(&stated)) {
        lying[start..start + 4].copy_from_slice(&1_u32.to_le_bytes());
    }
    let home = Home::new();
    for (zip, reason) in [(honest, "unpacks past the limit of 64 MiB"), (lying, "0.lua: ")] {
        home.write("pack.zip", zip);
        let error = home.fails(&["pack", "add", "pack.zip"]);
        assert!(error.contains(reason), "{error}");
    }
    assert!(installed(&home).is_empty());
}

#[test]
fn a_url_is_followed_to_its_zip() {
    let home = Home::new();
    let zip = zip_of(&[("pack.toml", MANIFEST), ("cards/a.lua", SCRIPT)]);
    let url = serve(vec![("302 Found\r\nLocation: /moved".into(), vec![]), ("200 OK".into(), zip)]);
    home.succeeds(&["pack", "add", &url]);
    assert_eq!(installed(&home), GOBLINS);
}

#[test]
fn a_failed_download_installs_nothing() {
    let home = Home::new();
    for (head, body, reason) in [
        ("404 Not Found", vec![], "404"),
        ("200 OK", b"<html>Sign in</html>".to_vec(), "not a whole zip"),
        ("200 OK\r\nContent-Length: 5000", b"PK".to_vec(), "could not be downloaded"),
        ("200 OK\r\nContent-Length: 99000000", vec![], "limit of 64 MiB"),
        ("200 OK", vec![0; 65 << 20], "limit of 64 MiB"),
    ] {
        let error = home.fails(&["pack", "add", &serve(vec![(head.into(), body)])]);
        assert!(error.contains(reason), "{error}");
    }
    assert!(installed(&home).is_empty());
}

#[test]
fn an_update_replaces_the_whole_pack_and_a_broken_one_changes_nothing() {
    let home = Home::new();
    write_pack(&home, "goblins", "1.0.0", "", SCRIPT);
    home.write("source/goblins/old.lua", "");
    home.succeeds(&["pack", "add", "source/goblins"]);
    fs::remove_file(home.path().join("source/goblins/old.lua")).unwrap();

    write_pack(&home, "goblins", "2.0.0", "", "\nwhile true do end");
    assert!(home.fails(&["pack", "add", "source/goblins"]).contains("goblins/cards/a.lua:2: "));
    assert!(home.succeeds(&["pack", "list"]).contains("goblins 1.0.0"));

    write_pack(&home, "goblins", "2.0.0", "", SCRIPT);
    home.write("data/packs/.scratch-interrupted/new/pack.toml", MANIFEST);
    assert!(home.succeeds(&["pack", "add", "source/goblins"]).contains("in place of 1.0.0"));
    assert_eq!(installed(&home), GOBLINS);
}

#[test]
fn dependencies_are_installed_first_and_removed_last() {
    let home = Home::new();
    write_pack(&home, "tools", "1.2.0", "", SCRIPT);
    write_pack(&home, "goblins", "1.0.0", "tools = '1.1'", SCRIPT);
    assert!(home.fails(&["pack", "add", "source/goblins"]).contains("needs the pack tools ^1.1"));
    home.succeeds(&["pack", "add", "source/tools"]);
    home.succeeds(&["pack", "add", "source/goblins"]);
    let list = home.succeeds(&["pack", "list", "--pack", "goblins"]);
    assert!(list.find("tools 1.2.0").unwrap() < list.find("goblins 1.0.0").unwrap(), "{list}");
    assert!(home.fails(&["pack", "remove", "tools"]).contains("needed by goblins"));

    write_pack(&home, "tools", "2.0.0", "", SCRIPT);
    assert!(home.fails(&["pack", "add", "source/tools"]).contains("would break goblins"));
    assert_eq!(versions(&home), "goblins 1.0.0, tools 1.2.0");
    assert!(
        home.run(&["pack", "add", "--force", "source/tools"]).err.contains("but tools is 2.0.0")
    );
    assert!(home.succeeds(&["pack", "list"]).contains("does not load: goblins needs tools ^1.1"));
}

#[test]
fn a_packs_text_cannot_steer_the_terminal() {
    let home = Home::new();
    home.write("mine/pack.toml", format!("{MANIFEST}description = \"a\\u001b[2Jb\""));
    assert!(home.succeeds(&["pack", "list", "--pack", "mine"]).contains("a\u{FFFD}[2Jb"));
}

#[test]
fn the_list_says_what_overrides_what() {
    let home = Home::new();
    let script = "\nautotapper 'lbol' { rule('first', function(choices) return choices[1] end) }";
    write_pack(&home, "one", "1.0.0", "", script);
    write_pack(&home, "two", "1.0.0", "", script);
    home.write("source/one/decks/Burn.txt", "99 Mountain");
    home.write("source/two/decks/burn.dec", "99 Mountain");
    let list = home.succeeds(&["pack", "list", "--pack", "source/two", "--pack", "source/one"]);
    let expected = "
two 1.0.0
  1 autotapper, 1 deck
  overrides autotapper \"lbol\" of core (cards/a.lua:2)

one 1.0.0
  1 autotapper, 1 deck
  overrides autotapper \"lbol\" of two (cards/a.lua:2)
  overrides deck \"burn\" of two (decks/Burn.txt)
";
    assert!(list.ends_with(expected), "{list}");
}

#[test]
fn an_update_comes_from_the_url_that_the_install_did() {
    let home = Home::new();
    let release =
        |version| ("200 OK".into(), zip_of(&[("pack.toml", &MANIFEST.replace("1.0.0", version))]));
    let url = serve(["1.0.0", "1.0.0", "1.1.0", "1.1.0", "0.9.0"].map(release).into());
    home.succeeds(&["pack", "add", &url]);
    assert!(home.succeeds(&["pack", "list"]).contains(&format!("goblins 1.0.0\n  from {url}\n")));
    assert_eq!(home.succeeds(&["pack", "update"]), "goblins 1.0.0 is up to date.\n");

    assert!(
        home.succeeds(&["pack", "update", "--dry-run"]).contains("Would install goblins 1.1.0")
    );
    assert_eq!(versions(&home), "goblins 1.0.0");
    assert!(home.succeeds(&["pack", "update", "Goblins"]).contains("in place of 1.0.0"));
    assert!(home.fails(&["pack", "update"]).contains("older than the installed 1.1.0"));
    assert!(home.fails(&["pack", "update", "goblin"]).contains("Did you mean \"goblins\"?"));
    assert_eq!(versions(&home), "goblins 1.1.0");
}

#[test]
fn an_update_that_is_refused_holds_back_no_other() {
    let home = Home::new();
    let names = ["broken", "fine", "gone", "newer", "renamed"];
    for name in names {
        write_pack(&home, name, "1.0.0", "", SCRIPT);
    }
    let mut add = home.command(&["pack", "add"]);
    assert!(
        add.args(names).current_dir(home.path().join("source")).output().unwrap().status.success()
    );

    write_pack(&home, "broken", "1.1.0", "", "(");
    write_pack(&home, "fine", "1.1.0", "", SCRIPT);
    fs::remove_dir_all(home.path().join("source/gone")).unwrap();
    home.write("source/newer/pack.toml", "fourthseat = '999'");
    home.write("source/renamed/pack.toml", MANIFEST);
    let errors = home.fails(&["pack", "update"]);
    for reason in ["broken/cards/a.lua:1", "gone was not", "Fourth Seat 999", "and not renamed"] {
        assert!(errors.contains(reason), "{errors}");
    }
    assert_eq!(versions(&home), "broken 1.0.0, fine 1.1.0, gone 1.0.0, newer 1.0.0, renamed 1.0.0");
}

#[test]
fn a_dependency_is_fetched_from_its_source() {
    let home = Home::new();
    let tools = zip_of(&[("pack.toml", &MANIFEST.replace("goblins", "tools"))]);
    let url = serve(vec![("200 OK".into(), tools)]);
    write_pack(&home, "tribes", "1.0.0", &format!("tools = {{ source = '{url}' }}"), SCRIPT);
    write_pack(&home, "goblins", "1.0.0", "tribes = { version = '2', source = '../tribes' }", "");
    write_pack(&home, "elves", "1.0.0", "tribes = { version = '1', source = '../goblins' }", "");
    assert!(home.fails(&["pack", "add", "source/elves"]).contains("and not tribes"));
    assert!(installed(&home).is_empty());

    write_pack(&home, "tribes", "2.0.0", &format!("tools = {{ source = '{url}' }}"), SCRIPT);
    let report = home.succeeds(&["pack", "add", "source/goblins"]);
    assert!(report.starts_with(&format!("Installed tools 1.0.0, from {url}, for goblins.")));
    assert_eq!(versions(&home), "goblins 1.0.0, tools 1.0.0, tribes 2.0.0");
}

#[test]
fn an_installed_dependency_is_updated_from_its_own_source_alone() {
    let home = Home::new();
    write_pack(&home, "tools", "1.0.0", "", SCRIPT);
    home.succeeds(&["pack", "add", "source/tools"]);
    home.write("source/other/pack.toml", "name = 'tools'\nversion = '1.9.0'\napi = 1");
    write_pack(&home, "goblins", "1.0.0", "tools = { version = '1.5', source = '../other' }", "");
    assert!(home.fails(&["pack", "add", "source/goblins"]).contains("but tools is 1.0.0"));

    write_pack(&home, "tools", "1.5.0", "", SCRIPT);
    home.succeeds(&["pack", "add", "source/goblins"]);
    assert_eq!(versions(&home), "goblins 1.0.0, tools 1.5.0");
}

#[test]
fn an_endless_chain_of_dependencies_or_a_circle_is_refused() {
    let home = Home::new();
    let needing = |next: &str| format!("{next} = {{ source = '../{next}' }}");
    for link in 0..20 {
        write_pack(&home, &format!("p{link}"), "1.0.0", &needing(&format!("p{}", link + 1)), "");
    }
    assert!(home.fails(&["pack", "add", "source/p0"]).contains("limit of 16 packs"));
    write_pack(&home, "p1", "1.0.0", &needing("p0"), "");
    assert!(home.fails(&["pack", "add", "source/p0"]).contains("in a circle"));
    assert!(installed(&home).is_empty());
}

#[test]
fn an_update_that_would_break_another_pack_is_refused() {
    let home = Home::new();
    let goblin = "card 'Zug' { cost = 'R', type = 'Creature', pt = require('lib').size }";
    write_pack(&home, "goblins", "1.0.0", "tools = { version = '1', source = '../tools' }", goblin);
    home.write(
        "source/goblins/zug.scenario",
        "scenario Zug is small\nbot has Zug\nexpect Zug is 1/1",
    );
    let release = |version, library| {
        write_pack(&home, "tools", version, "", "");
        home.write("source/tools/lib.lua", library);
    };
    release("1.0.0", "return { size = '1/1' }");
    home.succeeds(&["pack", "add", "source/goblins"]);

    for (version, library, reason) in [
        ("2.0.0", "return { size = '1/1' }", "goblins needs tools ^1, but tools is 2.0.0"),
        ("1.1.0", "return { size = 'large' }", "goblins/cards/a.lua:1"),
        ("1.1.0", "return { size = '2/2' }", "Zug is small"),
    ] {
        release(version, library);
        let error = home.fails(&["pack", "update"]);
        assert!(error.contains("would break goblins") && error.contains(reason), "{error}");
        assert_eq!(versions(&home), "goblins 1.0.0, tools 1.0.0");
    }
}

#[test]
fn packs_that_need_each_others_new_versions_are_updated_together() {
    let home = Home::new();
    let release = |major: u8, others: &[&str]| {
        let version = format!("{major}.0.0");
        write_pack(&home, "tools", &version, "", SCRIPT);
        for name in others {
            write_pack(&home, name, &version, &format!("tools = '{major}'"), SCRIPT);
        }
    };
    release(1, &["elves", "goblins"]);
    home.succeeds(&["pack", "add", "source/elves", "source/goblins", "source/tools"]);
    release(2, &["goblins"]);
    write_pack(&home, "elves", "1.1.0", "tools = '1'", SCRIPT);
    assert!(home.fails(&["pack", "update"]).contains("elves needs tools ^1"));
    assert_eq!(versions(&home), "elves 1.1.0, goblins 1.0.0, tools 1.0.0");
    release(2, &["elves"]);
    home.succeeds(&["pack", "update"]);
    assert_eq!(versions(&home), "elves 2.0.0, goblins 2.0.0, tools 2.0.0");
}

#[test]
fn a_pack_that_the_first_release_installed_works_and_can_be_given_a_source() {
    let home = Home::new();
    home.write("data/packs/goblins/pack.toml", MANIFEST);
    home.write("data/packs/goblins/cards/a.lua", SCRIPT);
    assert!(home.succeeds(&["pack", "check", "goblins"]).contains("goblins 1.0.0"));
    let run = home.run(&["pack", "update"]);
    assert!(run.status == Some(0) && run.err.contains("source of goblins is not known"), "{run:?}");
    assert!(home.fails(&["pack", "update", "goblins"]).contains("fourthseat pack add"));

    write_pack(&home, "goblins", "1.0.0", "", SCRIPT);
    home.succeeds(&["pack", "add", "source/goblins"]);
    home.write("source/goblins/cards/b.lua", SCRIPT);
    home.succeeds(&["pack", "update"]);
    assert!(installed(&home).contains(&"goblins/cards/b.lua".into()));
}

#[test]
fn a_pack_that_a_crash_left_half_replaced_is_put_back() {
    let home = Home::new();
    home.write("data/packs/.scratch-crashed/replaced/goblins/pack.toml", MANIFEST);
    home.succeeds(&["pack", "update"]);
    assert_eq!(installed(&home), ["goblins/pack.toml"]);
}

#[test]
fn a_zip_holds_the_pack_and_no_clutter_and_overwrites_only_its_like() {
    let home = Home::new();
    write_pack(&home, "goblins", "1.0.0", "", SCRIPT);
    home.write("source/goblins/.git/config", "");
    let zipped = || {
        home.succeeds(&["pack", "zip", "source/goblins"]);
        fs::read(home.path().join("goblins-1.0.0.zip")).unwrap()
    };
    let zip = zipped();
    assert_eq!(zip, zipped());
    assert_eq!(zip::ZipArchive::new(Cursor::new(zip)).unwrap().len(), 2);
    home.succeeds(&["pack", "add", "goblins-1.0.0.zip"]);
    assert_eq!(installed(&home), GOBLINS);

    for precious in ["source/goblins/pack.toml", "photos.zip"] {
        home.write("photos.zip", zip_of(&[("me.txt", "")]));
        assert!(home.fails(&["pack", "zip", "source/goblins", "-o", precious]).contains("exists"));
    }
    write_pack(&home, "goblins", "2.0.0", "", "(");
    assert!(home.fails(&["pack", "zip", "source/goblins"]).contains("goblins/cards/a.lua:1"));
    assert!(!home.path().join("goblins-2.0.0.zip").exists());
}

#[test]
fn an_unknown_value_names_the_installed_pack_that_offers_it() {
    let home = Home::new();
    let script = "autotapper 'rash' { rule('first', function(choices) return choices[1] end) }
        option 'mob_rule' { help = 'Goblins vote.', default = false }
        card 'Zug the Loud' { cost = 'R', type = 'Legendary Creature - Goblin', pt = '1/1' }";
    write_pack(&home, "goblins", "1.0.0", "", script);
    home.write("source/goblins/decks/warren.txt", "99 Zug the Loud");
    write_pack(&home, "fans", "1.0.0", "goblins = '1'", "-- rash, mob_rule, Zug, warren");
    home.succeeds(&["pack", "add", "source/goblins", "source/fans"]);
    for args in [
        ["rules", "--set", "autotapper=rash"],
        ["rules", "--set", "mob-rule=on"],
        ["rules", "--set", "commander=Zug"],
        ["rules", "--set", "deck=Warren"],
        ["tap", "--list", "--strategy=rash"],
    ] {
        let error = home.fails(&args);
        assert!(error.contains("Pass `--pack goblins`"), "{error}");
    }
    home.succeeds(&["rules", "--set", "autotapper=rash", "--pack", "goblins"]);
    assert!(home.fails(&["rules", "--set", "autotapper=first"]).contains("It is one of: "));
}
