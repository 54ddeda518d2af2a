//! `fourthseat rules`, and the flags that choose the rules.

use crate::support::{Home, fixture};

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

#[test]
fn the_built_in_rules_are_shown_with_every_choice() {
    let out = Home::new().succeeds(&["rules"]);
    let (in_force, on_offer) = out.split_once("On offer").unwrap();
    assert_holds(
        in_force,
        &["commander = Child of Alara", "play = alternate", "attack = vendetta"],
    );
    assert_holds(in_force, &["options.counter_abilities = true", "options.life = 40"]);
    assert_holds(on_offer, &["top-deck", "lbol-alternative", "when_lethal", "Yurlok"]);
}

#[test]
fn the_local_file_gives_way_to_another_and_both_to_set() {
    let home = Home::new();
    home.write("rules.toml", "play = 'roll'");
    home.write("club/other.toml", "play = 'most'\n[options]\nlife = 60");
    assert_holds(&home.succeeds(&["rules"]), &["play = roll", "attack = standard"]);
    let out = home.succeeds(&["rules", "--rules", "club/other.toml", "--set", "life=70"]);
    assert_holds(&out, &["from club/other.toml and --set", "play = most", "options.life = 70"]);
}

#[test]
fn a_difficulty_is_listed_and_overrides_the_shipped_methods() {
    let out = Home::new().succeeds(&[
        "rules",
        "--set",
        "difficulty=Hard",
        "--set",
        "tactics=by_the_book",
    ]);
    let (in_force, on_offer) = out.split_once("On offer").unwrap();
    assert_holds(in_force, &["attack = standard", "play = best", "tactics = by_the_book"]);
    assert_holds(on_offer, &["  easy  ", "responses=false"]);
}

#[test]
fn a_file_from_notepad_reads_like_a_clean_one() {
    let home = Home::new();
    home.write("rules.toml", "play = \"top-deck\"\n[options]\ncopy_triggers = false\n");
    let clean = home.succeeds(&["rules"]);
    let saved = "\u{FEFF}Play = “Top-Deck” \r\n\r\n[Options]\r\nCopy-Triggers = FALSE";
    home.write("rules.toml", saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(home.succeeds(&["rules"]), clean);
}

#[test]
fn a_mistake_is_named_with_its_place() {
    let home = Home::new();
    assert_holds(
        &home.fails(&["rules", "--set", "chump=nevr"]),
        &["--set chump=nevr", "\"never\"?"],
    );
    assert_holds(&home.fails(&["rules", "--rules", "lost.toml"]), &["lost.toml: cannot be read"]);
    assert_eq!(home.run(&["rules", "--set", "chump"]).status, Some(2));
    home.write("rules.toml", "# ours\nattack = \"vendeta\"");
    assert_holds(&home.fails(&["rules"]), &["rules.toml:2:", "Did you mean \"vendetta\"?"]);
}

#[test]
fn a_rules_file_of_the_first_release_still_reads() {
    let out = Home::new().succeeds(&["rules", "--rules", &fixture("rules/v1.toml")]);
    let written = std::fs::read_to_string(fixture("rules/v1.toml")).unwrap().replace('"', "");
    let settings =
        written.lines().filter(|line| line.contains(" = ") && !line.starts_with("packs"));
    assert_holds(&out, &settings.collect::<Vec<_>>());
}

#[cfg(target_os = "linux")]
#[test]
fn an_error_that_cannot_be_written_is_no_panic() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let status = Home::new().command(&["rules", "--set", "life=0"]).stderr(full).status().unwrap();
    assert_eq!(status.code(), Some(1));
}
