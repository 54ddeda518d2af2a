//! Several bots, each with its own name, deck and rules.

use crate::support::Home;

const RULES: &str = "attack = 'standard'\n\n\
    [bots.Morgan]\ndeck = 'mine.txt'\nplay = 'best'\n\n\
    [bots.Morgan.options]\nlife = 25\n\n\
    [bots.'Old Tom']\ndeck = 'omnath'\nmana = 'lands'\n\n\
    [bots.Pat]\n";
const DECK: &str = "Commander\n1 Yurlok of Scorch Thrash\n\nDeck\n20 Flailing Ogre";

fn home() -> Home {
    let home = Home::new();
    home.write("rules.toml", RULES);
    home.write("mine.txt", DECK);
    home
}

#[test]
fn they_outlast_their_files_in_a_save_and_in_an_export() {
    let home = home();
    let first = home.pipe(&["play", "--players=Dana", "--seed=3", "--save=game"], "Pat turn");
    assert_eq!(first.status, Some(0), "{first:?}");
    for file in ["rules.toml", "mine.txt"] {
        std::fs::remove_file(home.path().join(file)).unwrap();
    }

    let commands =
        "expect Old Tom lands 1; Morgan turn; until end; show rules; export game.scenario";
    let again = home.pipe(&["play", "--save=game"], commands);
    assert_eq!(again.status, Some(0), "{again:?}");
    for rule in ["bots.Morgan.life = 25", "bots.Morgan.play = best", "bots.Old Tom.mana = lands"] {
        assert!(again.out.contains(rule), "{}", again.out);
    }
    let scenario = std::fs::read_to_string(home.path().join("game.scenario")).unwrap();
    assert!(scenario.contains("players Dana, Morgan, Old Tom, Pat\n"), "{scenario}");
    assert!(home.succeeds(&["test", "game.scenario"]).contains("1 passed"));
}

#[test]
fn rules_shows_where_each_differs() {
    let out = home().succeeds(&["rules", "--set", "bots.Pat.commander=O-Kagachi"]);
    let (_, pat) = out.split_once("Where Pat differs").unwrap();
    assert!(pat.trim_start().starts_with("commander = O-Kagachi"), "{pat}");
    assert!(out.contains("deck = mine.txt (20 cards)"), "{out}");
}

#[test]
fn a_mistake_in_a_bots_table_gets_its_line() {
    for (rules, expected) in [
        ("[bots.Pat]\n\nplay = 'bets'", "rules.toml:3: play cannot be \"bets\""),
        ("[bots]\nplay = 'best'", "rules.toml:2: a bot's rules go under its name"),
        ("[bots.Pat]\npacks = ['x']", "rules.toml:2: all seats share the packs"),
        ("\n[bots.'A, B']", "rules.toml:2: a bot needs a name with none of"),
        ("[bot.Pat]", "rules.toml:1: unknown table [bot]. Did you mean \"bots\"?"),
    ] {
        let home = Home::new();
        home.write("rules.toml", rules);
        let error = home.fails(&["rules"]);
        assert!(error.contains(expected), "{rules}: {error}");
    }
}
