use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::Home;

const REQUEST: &str = r#"{"mana":"WWWRR","cost":"1W","hand":["1R","WW"],"strategy":"lbol"}"#;

fn words(line: &str) -> Vec<&str> {
    line.split(' ').map(|word| word.trim_matches('"')).collect()
}

fn batch(input: impl AsRef<[u8]>) -> Vec<Value> {
    let home = Home::new();
    home.write("requests", input);
    let requests = File::open(home.path().join("requests")).unwrap();
    let output = home.command(&["tap", "--batch"]).stdin(requests).output().unwrap();
    assert!(output.status.success());
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

#[test]
fn the_manual_shows_what_is_printed() {
    let command = "tap --mana WWWRR --cost 1W --hand 1R,WW";
    let session = format!("$ fourthseat {command}\n{}```", Home::new().succeeds(&words(command)));
    assert!(include_str!("../../docs/autotappers.md").contains(&session), "{session}");
}

#[test]
fn a_refusal_says_what_is_wrong() {
    let home = Home::new();
    let refusals = [
        ("tap --mana WR --cost 2W", "{2}{W} cannot be paid with WR"),
        ("tap --mana WR --cost 1Q", "--cost: \"Q\""),
        ("tap --mana WR --cost 1 --hand W,{W/W}", "--hand: \"{W/W}\""),
        ("tap --mana WR --cost 1 --x 1", "has no X"),
        ("tap --mana WR --cost 1 --strategy lookahed", "Did you mean \"lookahead\"?"),
        ("tap --mana W*999999U*999999 --cost 999999", "limit of 10000"),
        ("tap --compare missing.csv", "missing.csv"),
    ];
    for (command, expected) in refusals {
        let error = home.fails(&words(command));
        assert!(error.contains(expected), "{error}");
    }
    for command in ["tap", "tap --mana W", "tap --batch --compare", "tap --batch --cost 1"] {
        assert_eq!(home.run(&words(command)).status, Some(2), "{command}");
    }
}

#[test]
fn a_pack_adds_an_autotapper_and_a_broken_one_hides_no_other() {
    let home = Home::with_pack(&[]);
    home.write(
        "mine/tappers.lua",
        "autotapper 'last' { rule('latest', function(choices) return choices[#choices] end) }
         autotapper 'cheat' { rule('wish', function() return 'P' end) }",
    );
    let run = home.run(&words("tap --pack mine --mana WG --cost 1"));
    assert!(run.out.contains("G for {1}: latest") && run.out.contains("lookahead"), "{run:?}");
    assert!(run.status == Some(1) && run.err.contains("mine/tappers.lua:2"), "{run:?}");
}

#[test]
fn x_may_be_written_with_a_point_if_it_is_whole() {
    let answers =
        batch(["2.0", "1.5"].map(|x| format!(r#"{{"mana":"WWW","cost":"X","x":{x}}}"#)).join("\n"));
    assert_eq!((&answers[0]["paid"], &answers[1]["ok"]), (&"WW".into(), &false.into()));
}

#[test]
fn a_bad_line_is_answered_and_the_batch_goes_on() {
    let too_long = " ".repeat(5 << 20);
    let bad: [&[u8]; 10] = [
        b"\xFFnot json",
        br#"["W","","W",null,[],"lbol"]"#,
        br#"{"cost":"0"}"#,
        br#"{"mana":"W","cost":"2"}"#,
        br#"{"mana":"W","cost":"XX"}"#,
        br#"{"mana":"W","cost":"X","x":-1}"#,
        br#"{"mana":"W","cost":"W","x":0}"#,
        br#"{"mana":"W*999999999","cost":"W"}"#,
        br#"{"mana":"W","cost":"W","strategy":"none"}"#,
        too_long.as_bytes(),
    ];
    let answers = batch([bad.join(&b'\n').as_slice(), b"\n", REQUEST.as_bytes()].concat());
    let (last, refused) = answers.split_last().unwrap();
    assert_eq!(refused.len(), bad.len());
    for (line, answer) in (1..).zip(refused) {
        assert!(answer["ok"] == false && answer["line"] == line, "{answer}");
    }
    assert_eq!(*last, json!({"ok": true, "paid": "WW", "left": "WRR"}));
}

#[test]
fn a_batch_saved_on_windows_reads_like_a_clean_one() {
    let saved = format!("\u{FEFF}{REQUEST}\r\n\r\n{REQUEST}\r\n");
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let clean = batch(format!("{REQUEST}\n{REQUEST}"));
    assert_eq!((batch(saved), batch(utf16)), (clean.clone(), clean));
}

#[test]
fn a_batch_answers_before_its_input_ends() {
    let home = Home::new();
    let mut command = home.command(&["tap", "--batch"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let request = json!({"mana": "W".repeat(31), "cost": "1"});
    writeln!(child.stdin.as_ref().unwrap(), "{request}").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(answer, format!(r#"{{"ok":true,"paid":"W","left":"{}"}}"#, "W".repeat(30)));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_comparison_repeats_and_its_example_runs() {
    let home = Home::new();
    let compare = |seed| home.succeeds(&["tap", "--compare", "--deals", "300", "--seed", seed]);
    let report = compare("7");
    assert!(report == compare("7") && report != compare("8"));
    let first = report.lines().find(|line| line.starts_with("1.")).unwrap();
    assert!(first.contains("lookahead") && first.contains("0.00% (0)"), "{report}");
    let example = report.lines().find_map(|line| line.strip_prefix("  fourthseat ")).unwrap();
    assert!(report.ends_with(&home.succeeds(&words(example))), "{report}");
}

#[test]
fn a_comparison_deals_from_a_file() {
    let home = Home::new();
    home.write("costs.csv", "name,cost\nGift,0\n");
    let report = home.succeeds(&words("tap --compare costs.csv --deals 20"));
    assert!(
        report.contains("20 can be paid") && report.contains("every request alike"),
        "{report}"
    );
}
