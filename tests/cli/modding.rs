//! Writing a pack: `pack new`, `pack check`, the manual's examples and the example packs.

mod english;

use std::fs;

use crate::support::{Home, fixture};

const TROLL: &str = "card 'Troll' { cost = '2G', type = 'Creature - Troll', pt = '2/4' }";

/// The invented cards that stand for real ones there.
const PRINTED_IN_THE_MANUAL: &str = include_str!("modding/printed.jsonl");

fn example(path: &str) -> String {
    format!("{}/examples/packs/{path}", env!("CARGO_MANIFEST_DIR"))
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

/// A block is commands to run, or a file whose first line is a comment with its path. One of
/// `console` only shows output.
#[test]
fn every_example_in_the_manual_works() {
    assert_examples_work(include_str!("../../docs/modding.md"));
    assert_examples_work(include_str!("../../docs/teaching.md"));
    assert_examples_work(include_str!("../../docs/recipes.md"));
}

fn assert_examples_work(page: &str) {
    let (home, mut scenarios, mut last_check) = (Home::new(), 0, String::new());
    home.write("cards.jsonl", PRINTED_IN_THE_MANUAL);
    home.succeeds(&["cards", "import", "cards.jsonl"]);
    for block in page.split("```").skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').unwrap();
        if language.trim() == "console" {
            continue;
        }
        if language.trim() != "sh" {
            let (_comment, path) = body.lines().next().unwrap().split_once(' ').unwrap();
            assert!(path.starts_with("my-pack/"), "a block names no file: {block}");
            scenarios += body.lines().filter(|line| line.starts_with("scenario ")).count();
            home.write(path, body);
            continue;
        }
        for line in body.lines() {
            let args: Vec<_> = line.strip_prefix("fourthseat ").unwrap().split(' ').collect();
            let run = home.run(&args);
            assert_eq!((run.status, &*run.err), (Some(0), ""), "{line}\n{}", run.out);
            if line.contains("pack check") {
                last_check = run.out;
            }
        }
    }
    let from_the_template = 2;
    assert_has(&last_check, &format!("\n{} passed, 0 failed", scenarios + from_the_template));
}

#[test]
fn the_example_packs_pass_their_scenarios() {
    for name in ["horde", "staples", "throwbacks"] {
        let run = Home::new().run(&["pack", "check", &example(name)]);
        assert_eq!((run.status, &*run.err), (Some(0), ""), "{}", run.out);
        assert_has(&run.out, " passed, 0 failed");
    }
}

#[test]
fn a_pack_from_the_first_release_still_passes() {
    let report = Home::new().succeeds(&["pack", "check", &fixture("packs/v1")]);
    assert_has(&report, "9 passed, 0 failed");
}

#[test]
fn the_horde_plays_a_whole_game_by_its_own_rules() {
    let commands = "round 4\nbot turn\nuntil attacks\nshow\nbot life -100\nAnn turn\n\
                    Ann destroys all creatures\nexpect bot out\n";
    let rules = example("horde/rules.toml");
    let run = Home::new().pipe(&["play", "--seed", "1", "--rules", &rules], commands);
    assert_eq!(run.status, Some(0), "{run:?}");
    assert_has(&run.out, "the first card that is no token");
}

#[test]
fn a_new_pack_works_and_holds_its_definitions() {
    let home = Home::new();
    let folder = "packs/Éowyn's Goblins";
    assert_has(&home.succeeds(&["pack", "new", folder]), "eowyns-goblins");
    assert_has(&home.succeeds(&["pack", "check", folder]), "2 passed, 0 failed");
    let strategy = "eowyns-goblins-plenty";
    let paid = ["tap", "--pack", folder, "--strategy", strategy, "--mana", "WGGG", "--cost", "2"];
    assert_has(&home.succeeds(&paid), "there is most of it");
    for file in ["types/game.lua", "scripts/prelude/players.lua", "scripts/list.lua"] {
        assert!(home.path().join(folder).join(".fourthseat").join(file).is_file(), "{file}");
    }
}

#[test]
fn a_folder_that_cannot_name_a_pack_still_gets_one() {
    let home = Home::new();
    for folder in ["core", "龍", "_x"] {
        home.succeeds(&["pack", "new", folder]);
        assert_has(&home.succeeds(&["pack", "check", folder]), "my-pack 0.1.0");
    }
}

#[test]
fn nothing_is_overwritten() {
    let home = Home::new();
    let read = |file: &str| fs::read_to_string(home.path().join(file)).ok();
    home.write("taken/cards/first.lua", "mine");
    assert_has(&home.fails(&["pack", "new", "taken"]), "already has a cards/first.lua");
    assert_eq!(
        (read("taken/cards/first.lua").unwrap(), read("taken/pack.toml")),
        ("mine".into(), None)
    );

    home.write("cloned/README.md", "mine");
    home.succeeds(&["pack", "new", "cloned"]);
    home.write("cloned/.luarc.json", "mine");
    home.write("cloned/.fourthseat/types/game.lua", "stale");
    home.succeeds(&["pack", "types", "cloned"]);
    assert_eq!(
        [read("cloned/README.md").unwrap(), read("cloned/.luarc.json").unwrap()],
        ["mine"; 2]
    );
    assert_has(&read("cloned/.fourthseat/types/game.lua").unwrap(), "function Game:find");

    assert_has(&home.fails(&["pack", "new", "cloned/README.md"]), "cannot be written");
    assert_has(&home.fails(&["pack", "types", "taken"]), "has no pack.toml");
}

#[test]
fn a_pack_needs_no_scenario_but_must_pass_those_it_has() {
    let home = Home::with_pack(&[("troll.lua", TROLL)]);
    assert_has(&home.succeeds(&["pack", "check", "mine"]), "It loads.");
    home.write("mine/a.scenario", "# nothing yet");
    assert_has(&home.fails(&["pack", "check", "mine"]), "hold no scenario");
    home.write("mine/a.scenario", "scenario size\nbot has Troll\nexpect Troll is 9/9");
    let run = home.run(&["pack", "check", "mine"]);
    assert_eq!(run.status, Some(1));
    assert_has(&run.out, "a.scenario:3 size");
    assert_has(&run.out, "0 passed, 1 failed");
}

#[test]
fn slips_are_refused_with_their_place_and_the_nearest_name() {
    for (entry, expected) in [
        ("kewords = 'flying'", "Did you mean \"keywords\"?"),
        ("resolve = function() pmup() end", "Did you mean \"pump\"?"),
        (
            "resolve = destroy(), target = { what = 'any', optinal = true }",
            "Did you mean \"optional\"?",
        ),
        ("resolve = destroy(), target = { what = { tpye = 'land' } }", "Did you mean \"type\"?"),
        ("resolve = destroy(), target = { what = 'creature' }", "write it as target = {"),
        ("resolve = destroy(), target = 'creature'", "write it as target = {"),
        ("triggered 'a' { on = 'destroyed', resolve = tap() }", "can only be replaced"),
        ("triggered 'a' { on = 'entering', resolve = tap() }", "use \"enters\""),
    ] {
        let home =
            Home::with_pack(&[("a.lua", &format!("\ncard 'A' {{ type = 'Artifact', {entry} }}"))]);
        let error = home.fails(&["pack", "check", "mine"]);
        assert_has(&error, "mine/a.lua:2: ");
        assert_has(&error, expected);
    }
}

#[test]
fn decks_and_rules_are_checked_too() {
    let home = Home::with_pack(&[("troll.lua", TROLL), ("decks/a.txt", "1 Troll\n2 Trol")]);
    let run = home.run(&["pack", "check", "mine"]);
    assert_eq!(run.status, Some(0));
    assert_has(&run.err, "warning: mine/decks/a.txt:2: \"Trol\"");
    home.write("mine/rules.toml", "play = \"higest\"");
    assert_has(&home.fails(&["pack", "check", "mine"]), "highest");
}

#[test]
fn what_only_the_first_of_a_crowd_brings_is_not_counted_for_them_all() {
    let nest = "card 'Nest' { type = 'Artifact', on('enters', function(game, this) \
        if #this.controller.treasures == 0 then game:create(this.controller, 'Treasure', 100) end \
      end) }";
    let home = Home::with_pack(&[("nest.lua", nest)]);
    let run = home.pipe(&["play", "--pack", "mine"], "bot has 60 Nest; expect bot treasures 100");
    assert_eq!(run.status, Some(0), "{run:?}");
}

#[test]
fn a_script_is_compared_with_the_card_that_it_seems_to_be_for() {
    for (card, expected) in [
        ("card 'Guter Hound' { type = 'Creature', pt = '1/1'", "Did you mean \"Gutter Hound\"?"),
        ("card 'Gutter Hound' { cost = 'W', type = 'Creature', pt = '9/1'", "creature 9/1 for {W}"),
    ] {
        let home = Home::with_pack(&[("a.lua", &format!("{card} }}"))]);
        home.succeeds(&["pack", "check", "mine"]);
        home.succeeds(&["cards", "import", &fixture("cards/invented.jsonl")]);
        assert_has(&home.fails(&["pack", "check", "mine"]), expected);
        home.write("mine/a.lua", format!("{card}, custom = true }}"));
        home.succeeds(&["pack", "check", "mine"]);
    }
}

#[test]
fn each_pack_s_cards_make_its_own_token_of_a_name() {
    let script = |card: &str, size: &str, life: u8| {
        format!(
            "token 'Knight' {{ type = 'Creature', pt = '{size}', \
               triggered 't' {{ on = 'enters', effect = gain_life({life}) }} }} \
             card '{card}' {{ cost = '1', type = 'Sorcery', resolve = create 'Knight' }}"
        )
    };
    let home = Home::with_pack(&[("a.lua", &script("Muster", "2/2", 1))]);
    home.write("other/pack.toml", "name = 'other'\nversion = '1.0.0'\napi = 1");
    home.write("other/a.lua", script("Rally", "5/5", 10));
    home.write(
        "a.scenario",
        "scenario both\nbot waits; bot mana 2; bot hand Muster, Rally; until main\n\
         bot casts Muster; expect bot has 1 Knight 2/2; expect bot life 41\n\
         bot casts Rally; expect bot has 1 Knight 5/5; expect bot life 51",
    );
    home.succeeds(&["test", "a.scenario", "--pack", "mine", "--pack", "other"]);
}

#[test]
fn a_house_rule_that_fails_is_not_laid_at_a_card_in_its_file() {
    let script = format!("{TROLL}\non('upkeep', function() error('oops') end)");
    let home = Home::with_pack(&[("a.lua", &script)]);
    let run = home.pipe(&["play", "--pack", "mine"], "Ann has Troll\nbot turn\nnext\n");
    assert_has(&run.err, "mine/a.lua:2: oops");
    assert!(!run.err.contains("by hand") && !run.out.contains("by hand"), "{run:?}");
}
