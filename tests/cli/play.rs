//! `fourthseat play` at the end of a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::support::{Home, Run};

fn start(home: &Home, args: &[&str]) -> Child {
    let mut command = home.command(&[&["play", "--seed", "1"], args].concat());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn play(home: &Home, args: &[&str], input: impl AsRef<[u8]>) -> Run {
    home.pipe(&[&["play", "--seed", "1"], args].concat(), input)
}

#[track_caller]
fn succeeds(home: &Home, args: &[&str], input: impl AsRef<[u8]>) -> String {
    let run = play(home, args, input);
    assert_eq!(run.status, Some(0), "{run:?}");
    run.out
}

#[test]
fn a_failed_line_is_named_and_play_goes_on() {
    let input = "Ann life 3\nAnn lief 4\nexpect Ann life 4\nexpect Ann life 3\n";
    let run = play(&Home::new(), &[], input);
    assert_eq!(run.status, Some(1));
    assert!(run.err.contains("stdin:2:5: \"lief\"") && run.err.contains("\"life\""), "{run:?}");
    assert!(run.err.contains("stdin:3:1: expected: Ann life 4; actual: Ann life 3"), "{run:?}");
    assert!(run.out.ends_with("ok: Ann life 3\n"), "{run:?}");
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let home = Home::new();
    let mut child = start(&home, &[]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    child.stdin.as_mut().unwrap().write_all(b"expect Ben life 40\r").unwrap();
    assert!(answers.any(|line| line == "ok: Ben life 40"));
    child.stdin.as_mut().unwrap().write_all(b"\nquit\noops\n").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_same_seed_gives_the_same_game_and_nothing_is_saved_unasked() {
    let home = Home::new();
    let input = "bot turn; until end\n".repeat(4) + "show; show hand; why";
    assert_eq!(succeeds(&home, &[], &input), succeeds(&home, &[], &input));
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn undo_and_redo_work_across_a_restart() {
    let (home, save) = (Home::new(), ["--save", "game"]);
    succeeds(&home, &save, "Ann life 30\nBen life 20");
    succeeds(&home, &save, "expect Ben life 20; undo; expect Ben life 40; expect Ann life 30");
    succeeds(&home, &save, "redo; expect Ben life 20");
    assert_eq!(play(&home, &save, "scenario another").status, Some(1));
}

#[test]
fn people_have_their_own_names_in_any_encoding() {
    let typed =
        "\u{FEFF}zoë life 9\r\nMary Jo life -1\r\nexpect Zoe life 9\r\nexpect mary jo life 39";
    let input: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let out = succeeds(&Home::new(), &["--players", "Mary Jo, Zoë"], input);
    assert!(out.starts_with("Round 1, Mary Jo's turn"), "{out}");
}

#[test]
fn a_table_that_cannot_be_seated_is_a_wrong_call() {
    for players in ["Ann,ann", "Ann,,Cy", "Undo", "A,B,C,D,E,F"] {
        assert_eq!(play(&Home::new(), &["--players", players], "").status, Some(2), "{players}");
    }
}

#[test]
fn an_exported_game_passes_as_a_scenario_and_replaces_no_file() {
    let home = Home::new();
    let input =
        "Ann has 2/2\n".to_string() + &"bot turn; until end\n".repeat(4) + "export bug.scenario";
    succeeds(&home, &[], input);
    assert_eq!(home.succeeds(&["test", "bug.scenario"]), "1 passed, 0 failed\n");
    assert!(play(&home, &[], "export bug.scenario").err.contains("exists already"));
}

#[test]
fn a_card_whose_script_fails_can_be_played_by_hand() {
    let home = Home::with_pack(&[]);
    home.write(
        "mine/dud.lua",
        r#"card "Dud" { cost = "1", type = "Creature - Goblin", pt = "1/1",
          activated "fizzle" { cost = "1", by = "anyone", resolve = function() error("no") end } }"#,
    );
    let input = "bot has Dud; Ann activates Dud; resolve\nby hand Dud; resolve; expect bot life 40";
    let run = play(&home, &["--pack", "mine"], input);
    assert!(run.err.contains("dud.lua:2") && run.err.contains("`by hand Dud`"), "{run:?}");
    assert!(run.out.ends_with("ok: bot life 40\n"), "{run:?}");
}
