use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::Home;

const MANUAL: &str = include_str!("../../docs/autotappers.md");
const REQUEST: &str = r#"{"mana":"WWWRR","cost":"1W","hand":["1R","WW"],"strategy":"lbol"}"#;

fn words(line: &str) -> Vec<&str> {
    line.split(' ').map(|word| word.trim_matches('"')).collect()
}

fn batch(input: impl AsRef<[u8]>) -> Vec<Value> {
    answers(&["tap", "--batch"], input)
}

fn answers(args: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    let home = Home::new();
    home.write("requests", input);
    let requests = File::open(home.path().join("requests")).unwrap();
    let output = home.command(args).stdin(requests).output().unwrap();
    assert!(output.status.success());
    output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

#[test]
fn the_manual_shows_what_is_printed() {
    let sessions: Vec<_> = MANUAL.split("```console\n$ fourthseat ").skip(1).collect();
    assert!(!sessions.is_empty());
    for session in sessions {
        let (command, shown) = session.split_once("```").unwrap().0.split_once('\n').unwrap();
        assert_eq!(Home::new().succeeds(&words(command)), shown);
    }
}

#[test]
fn a_refusal_says_what_is_wrong() {
    let home = Home::new();
    let refusals = [
        ("tap --mana WR --cost 2W", "{2}{W} cannot be paid with WR"),
        ("tap --mana WR --cost 1Q", "--cost: \"Q\""),
        ("tap --mana WR --cost 1 --hand W,{W/W}", "--hand: \"{W/W}\""),
        ("tap --mana WR --cost 1 --x 1", "has no X"),
        ("tap --mana WR --cost 1 --x-kinds W", "only for a cost with X"),
        ("tap --mana WR --cost 1 --deck W,Q", "--deck: \"Q\""),
        ("tap --mana WR --cost 1 --strategy lookahed", "Did you mean \"lookahead\"?"),
        ("tap --mana W*999999U*999999 --cost 999999", "limit of 10000"),
        ("tap --compare missing.csv", "missing.csv"),
    ];
    for (command, expected) in refusals {
        let error = home.fails(&words(command));
        assert!(error.contains(expected), "{error}");
    }
    let misused = ["tap --batch --json", "tap --list --explain", "tap --mana W --cost 1 --json"];
    let incomplete = ["tap", "tap --mana W", "tap --batch --compare", "tap --batch --cost 1"];
    for command in incomplete.into_iter().chain(misused) {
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
    assert!(first.contains("foresight") && first.contains("0.00% (0)"), "{report}");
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

#[test]
fn a_comparison_in_json_has_the_figures_of_the_table() {
    let home = Home::new();
    let command = "tap --compare --deals 300 --strategy lbol,foresight";
    let table = home.succeeds(&words(command));
    let report = home.succeeds(&words(&format!("{command} --json")));
    let report: Value = serde_json::from_str(&report).unwrap();
    let [first, second] = [0, 1].map(|place| &report["standings"][place]);
    assert_eq!((&first["name"], &second["name"]), (&"foresight".into(), &"lbol".into()));
    let percent = |figure: &Value| 100.0 * figure.as_f64().unwrap();
    for measure in ["short", "next_draw", "against_first"] {
        let [low, rate, high] = ["low", "rate", "high"].map(|end| percent(&second[measure][end]));
        assert!(low < rate && rate < high, "{second}");
        assert!(table.contains(&format!("{low:.2} to {high:.2}")), "{table}");
    }
    let gap = percent(&second["next_draw"]["rate"]) - percent(&first["next_draw"]["rate"]);
    assert!((gap - percent(&second["against_first"]["rate"])).abs() < 1e-9, "{report}");
}

#[test]
fn a_batch_request_may_carry_a_deck_a_kicker_and_the_kinds_of_x() {
    let requests = [
        json!({"mana": "WWRR", "cost": "2", "deck": ["RR"], "strategy": "foresight"}),
        json!({"mana": "WRR", "cost": "W", "kicker": "R", "prefer_kicker": true}),
        json!({"mana": "", "pooled": "WRG", "cost": "X", "x_kinds": "RP"}),
    ];
    let expected = [
        json!({"ok": true, "paid": "WW", "left": "RR"}),
        json!({"ok": true, "paid": "WR", "left": "R", "kicked": true}),
        json!({"ok": true, "paid": "R", "left": "WG"}),
    ];
    assert_eq!(batch(requests.map(|request| request.to_string()).join("\n")), expected);
}

#[test]
fn the_manual_shows_an_explained_answer() {
    let blocks = MANUAL.split("```json\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let shown: Vec<Value> = blocks.map(|block| serde_json::from_str(block).unwrap()).collect();
    assert_eq!(answers(&words("tap --batch --explain"), shown[0].to_string()), shown[1..]);
}

#[test]
fn pack_check_runs_each_autotapper_and_says_how_to_repeat_a_failure() {
    let script = "autotapper 'sound' { rule('first', function(choices) return choices[1] end) }
        autotapper 'needy' { rule('peek', function(_, view) print(view.hand[1].text) end) }";
    let home = Home::with_pack(&[("tappers.lua", script)]);
    let run = home.run(&words("pack check mine"));
    assert!(run.out.contains("\"sound\" paid") && !run.out.contains("lookahead"), "{run:?}");
    assert!(run.status == Some(1) && run.err.contains("mine/tappers.lua:2"), "{run:?}");
    let (_, command) = run.err.trim_end().split_once("again: fourthseat ").unwrap();
    assert!(home.fails(&words(command)).contains("mine/tappers.lua:2"));
}

#[test]
fn a_bot_that_pays_from_a_pool_shows_its_autotapper_its_library() {
    let play = "play --seed 1 --set mana=colored --set autotapper=foresight --set play=highest";
    for (library, paid) in [("RR, 2 Elf 2/2 cost=GG", "RR"), ("GG, 2 Elf 2/2 cost=RR", "GG")] {
        let commands = format!(
            "bot turn; until drawn; bot hand Golem 2/2 cost=2; bot library Imp 2/2 cost={library}
             bot mana RRGG; until cast"
        );
        let run = Home::new().pipe(&words(&format!("{play} --set commander=none")), commands);
        assert!(run.out.contains(&format!("({paid} by next-draw)")), "{run:?}");
    }
}
