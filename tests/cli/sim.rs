//! `sim`.

use serde_json::{Value, json};

use crate::support::Home;

/// Short games, for a build without optimisation.
const QUICK: [&str; 5] = ["sim", "--set", "life=8", "--set", "attack=standard"];

fn quick<'a>(args: &[&'a str]) -> Vec<&'a str> {
    [&QUICK, args].concat()
}

fn report(home: &Home, args: &[&str]) -> Value {
    serde_json::from_str(&home.succeeds(&[&quick(args)[..], &["--json"]].concat())).unwrap()
}

fn total(counts: &Value) -> u64 {
    let values: Vec<_> = match counts {
        Value::Object(map) => map.values().collect(),
        list => list.as_array().unwrap().iter().collect(),
    };
    values.iter().map(|count| count.as_u64().unwrap()).sum()
}

fn with_pack(script: &str) -> Home {
    Home::with_pack_in("my pack", &[("rules.lua", script)])
}

#[test]
fn the_seed_alone_decides_and_the_counts_agree() {
    let home = Home::new();
    let one = report(&home, &["--games", "8", "--threads", "1", "--check"]);
    assert_eq!(one, report(&home, &["--games", "8", "--threads", "3"]));
    assert_ne!(one["cards"], report(&home, &["--games", "8", "--seed", "2"])["cards"]);

    assert_eq!((&one["games"], &one["errors"]), (&json!(8), &json!(0)));
    assert_eq!(total(&one["wins"]) + one["draws"].as_u64().unwrap(), 8);
    assert_eq!(total(&one["wins"]), total(&one["wins_by_turn_order"]));
    assert_eq!(total(&one["rounds"]), 8);
    assert!(total(&one["attacks_by_reason"]) > 0);
    assert_eq!(total(&one["attacks_by_reason"]), total(&one["attacks_by_life_rank"]));
}

#[test]
fn the_parts_of_a_run_add_up_to_the_whole() {
    let home = Home::new();
    home.write("a.json", report(&home, &["--games", "2"]).to_string());
    home.write("b.json", report(&home, &["--games", "3", "--first", "3"]).to_string());
    home.write("c.json", report(&home, &["--games", "1", "--seed", "9"]).to_string());
    home.write("d.json", "{}");
    let merged = home.succeeds(&["sim", "--json", "--merge", "b.json", "a.json"]);
    assert_eq!(serde_json::from_str::<Value>(&merged).unwrap(), report(&home, &["--games", "5"]));

    let refusal = |other| home.fails(&["sim", "--merge", "a.json", other]);
    assert!(refusal("a.json").contains("a.json: game 1 would count twice"));
    assert!(refusal("c.json").contains("c.json: it was run with different seeds"));
    assert!(refusal("d.json").contains("d.json: this is not what"));
}

#[test]
fn wins_are_listed_in_the_order_of_the_seats() {
    let home = Home::new();
    let seats = ["--games", "4", "--seat", "life=1", "--seat", "options.life=5000,head_start=5"];
    assert_eq!(report(&home, &seats)["wins"], json!([0, 4, 0, 0]));
    let text = home.succeeds(&quick(&seats));
    let row = text.lines().find(|line| line.starts_with("bot2")).unwrap();
    assert!(row.contains("life=5000") && row.contains("100.0%   51.0 to 100.0   ████"), "{row}");
    for title in ["Rounds in a game", "Attacks by reason", "the target's life", "Caster won"] {
        assert!(text.contains(title), "{text}");
    }
}

#[test]
fn the_seats_take_turns_at_going_first() {
    let home = with_pack("on('upkeep', function(game, bot) game:lose_life(bot.opponents, 99) end)");
    let report = report(&home, &["--pack", "my pack", "--games", "6"]);
    assert_eq!(report["wins"], json!([2, 2, 1, 1]));
    assert_eq!(report["wins_by_turn_order"], json!([6, 0, 0, 0]));
    assert_eq!(report["turns"], json!(6));
}

#[test]
fn a_game_that_outlasts_round_100_is_a_draw_and_only_the_living_take_turns() {
    let home = with_pack(
        "on('upkeep', function(game, bot)
           if (bot.id == 3 and game.round == 10) or game.round > 100 then game:lose(bot) end
         end)",
    );
    let idle = ["--set", "deck=none", "--set", "commander=none", "--set", "empty_library=ignore"];
    let report = report(&home, &[&idle[..], &["--pack", "my pack", "--games", "1"]].concat());
    assert_eq!((&report["draws"], &report["turns"]), (&json!(1), &json!(310)));
    assert_eq!((&report["rounds"], &report["losses"]), (&json!({"100": 1}), &json!({"effect": 1})));
}

#[test]
fn a_failed_game_is_written_out_with_the_command_that_replays_it() {
    let home = with_pack(
        "on('upkeep', function(game, bot)
           if game.turn == 5 and bot.id == 1 then error('it snapped') end
         end)",
    );
    let run = home.run(&quick(&["--pack", "my pack", "--games", "3", "--json"]));
    assert_eq!(run.status, Some(1));
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(report["failures"], json!([{"game": 2, "error": "mine/rules.lua:2: it snapped"}]));
    assert_eq!((&report["errors"], total(&report["wins"])), (&json!(1), 2));

    let command = run.err.lines().find_map(|line| line.strip_prefix("  replay: ")).unwrap();
    let words = shlex::split(command).unwrap();
    let replay = home.run(&words[1..].iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(replay.status, Some(1));
    assert!(replay.out.contains("Round 2: bot2's turn"), "{replay:?}");
    assert!(replay.out.ends_with("The game failed: mine/rules.lua:2: it snapped\n"));
    let kept = std::fs::read_to_string(home.data().join("failed-games/seed-1-game-2.txt"));
    assert_eq!(kept.unwrap(), format!("{command}\n\n{}", replay.out));
}

#[test]
fn an_endless_loop_in_an_edited_built_in_script_stops_the_run() {
    let home = Home::new();
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = ["cards", "scripts", "pack.toml", "Cargo.toml", "src/pack/built_in.rs"];
    for file in files.iter().flat_map(|top| walkdir::WalkDir::new(root.join(top))) {
        let path = file.unwrap().into_path();
        if path.is_file() {
            let name = path.strip_prefix(root).unwrap().to_str().unwrap();
            home.write(name, std::fs::read(&path).unwrap());
        }
    }
    home.write("scripts/slip.lua", "on('upkeep', function()\n  while true do end\nend)");
    let error = home.fails(&["sim", "--games", "1"]);
    assert!(error.contains("core/scripts/slip.lua:2: the script ran for too long"), "{error}");
    assert!(error.contains("--replay 1"), "{error}");
}

#[test]
fn a_wrong_call_is_refused_before_any_game() {
    let home = Home::new();
    let five_seats = [&["sim"][..], &["--seat", "life=1"].repeat(5)].concat();
    for call in [&five_seats[..], &["sim", "--games", "0"], &["sim", "--threads", "0"]] {
        assert_eq!(home.run(call).status, Some(2), "{call:?}");
    }
    let error = home.fails(&["sim", "--seat", "head_strat=1"]);
    assert!(error.contains("--seat head_strat=1") && error.contains("head_start"), "{error}");
}
