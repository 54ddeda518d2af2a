//! Requests against a game, with no server between. `web/tests/` plays through the page.

use std::fs;
use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use super::lists::Errand;
use super::recent::Recent;
use super::request::{NewGame, as_sentence};
use super::view::{GameView, Record};
use crate::config::Rules;
use crate::engine;
use crate::limits::{LIST_BYTES, USED_DECKS};
use crate::live::{Content, Game, Seating};
use crate::table::play;

fn content() -> Rc<Content> {
    Content::load(Rules::built_in()).unwrap()
}

fn tap(game: &mut Game, request: &Value) -> bool {
    serde_json::from_value(request.clone()).is_ok_and(|made| play(game, made).is_ok())
}

fn view(game: &Game) -> Value {
    let mut faults = Vec::new();
    let view = GameView::of(game, &mut faults);
    assert!(faults.is_empty(), "{faults:?}");
    serde_json::to_value(view).unwrap()
}

/// Mostly the main button, and otherwise any request, with ids and numbers that may be nonsense.
fn requests() -> impl Strategy<Value = Value> {
    let number = prop_oneof![8 => -3..9_i32, 1 => Just(i32::MAX), 1 => Just(i32::MIN)];
    let parts = (0..40usize, 0..5u8, 0..70u32, 0..70u32, number, 0..12usize);
    parts.prop_map(|(kind, seat, id, other, by, deed)| {
        let count = i32::unsigned_abs(by);
        let deed = &json!([
            "destroy", "tap", "forget", { "move": "hand" }, { "move": "battlefield" },
            { "move": "library" }, { "steal": seat }, { "goad": seat }, { "damage": count },
            { "attach": other }, { "pump": { "power": by } },
            { "counters": { "kind": "+1/+1", "by": by } },
        ])[deed];
        let all = json!([
            { "do": "undo" }, { "do": "redo" }, { "do": "skip" }, { "do": "turn", "seat": seat },
            { "do": "counter_spell", "card": id }, { "do": "counter", "seat": seat },
            { "do": "attack", "attackers": [id] },
            { "do": "block", "attacker": id, "blockers": [other], "ordered": true },
            { "do": "activate", "seat": seat, "object": id, "ability": 0, "times": count },
            { "do": "adjust", "seat": seat, "tally": { "commander_damage": id % 5 }, "by": by },
            { "do": "mana", "by": by }, { "do": "copy", "object": id },
            { "do": "add", "seat": seat, "pt": [by, 2], "count": count },
            { "do": "restate", "objects": [id], "edit": { "mana_value": by } },
            { "do": "restate", "objects": [id], "edit": { "name": "Bear" } },
            { "do": "affect", "objects": [id, other], "deed": deed },
            { "do": "sweep", "seats": [seat], "deed": deed },
            { "do": "demand", "demand": "mill", "count": count },
        ]);
        all[kind].clone()
    })
}

#[test]
fn any_request_leaves_a_sound_game_that_can_be_shown() {
    let content = content();
    let config = Config { cases: 6, rng_seed: RngSeed::Fixed(4), ..Config::default() };
    let mut runner = TestRunner::new(Config { failure_persistence: None, ..config });
    let outcome = runner.run(&prop::collection::vec(requests(), 60), |requests| {
        let mut game = Game::new(Rc::clone(&content), Seating::default()).unwrap();
        let mut shown = view(&game);
        for request in requests {
            let main_button = &shown["prompt"]["primary"]["request"];
            let request = if request.is_null() { main_button } else { &request };
            let applied = !request.is_null() && tap(&mut game, request);
            let now = view(&game);
            prop_assert!(applied || now == shown, "{request} was refused, but changed the view");
            prop_assert_eq!(engine::check(game.state()), Ok(()));
            shown = now;
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn the_chart_has_each_rounds_last_total_and_forgets_what_was_undone() {
    let mut game = Game::new(content(), Seating::default()).unwrap();
    let hurt = |by: i32| json!({ "do": "adjust", "seat": 1, "tally": "life", "by": by });
    let (next_round, undo) = (json!({ "do": "turn", "seat": 0 }), json!({ "do": "undo" }));
    for request in [hurt(-1), hurt(-2), next_round, hurt(-10), hurt(-5), undo] {
        assert!(tap(&mut game, &request), "{request}");
    }
    let record = serde_json::to_value(Record::of(&game).unwrap()).unwrap();
    assert_eq!(record["life"][1], json!([40, 37, 27]));
}

#[test]
fn an_error_becomes_a_sentence_but_a_path_keeps_its_case() {
    assert_eq!(as_sentence("there is nothing to undo"), "There is nothing to undo.");
    assert_eq!(as_sentence("rules.toml:3: which one?"), "rules.toml:3: which one?");
}

#[test]
fn every_built_in_difficulty_makes_a_game_with_or_without_lands() {
    let usual = content();
    let all = usual.rules().difficulties(usual.choices());
    assert_eq!(all.iter().map(|it| &it.name).collect::<Vec<_>>(), ["easy", "fair", "hard"]);
    let mut seen = vec![usual.settings().clone()];
    for (difficulty, mana) in all.iter().flat_map(|it| [(it, "wild"), (it, "lands")]) {
        let seat = usual.for_seat(&format!("mana={mana},difficulty={}", difficulty.name)).unwrap();
        assert!(!seen.contains(seat.settings()), "{} is like another", difficulty.name);
        seen.push(seat.settings().clone());
    }
}

#[test]
fn a_file_reads_like_a_clean_one_or_says_why_not() {
    let read = |bytes: Vec<u8>| Errand::Read(bytes).run().map_err(|refusal| refusal.message);
    let clean = "1 Señor Café\n2 Stone Ox\n";
    let notepad = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    let utf16 = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin = clean.chars().map(|letter| letter as u8).collect();
    for bytes in [notepad.into_bytes(), utf16, latin] {
        assert_eq!(read(bytes).as_deref(), Ok(clean));
    }
    for (bytes, complaint) in [
        (Vec::new(), "No cards are listed"),
        (b"PK\x03\x04\0\0\0\0\0\x01".to_vec(), "not a text file"),
        (b"{}".to_vec(), "not a decklist"),
        (vec![b'a'; LIST_BYTES + 1], "limit of 200 KiB"),
    ] {
        let message = read(bytes).unwrap_err();
        assert!(message.contains(complaint), "{message}");
    }
}

fn with_list(copies: usize) -> NewGame {
    serde_json::from_value(json!({ "deck": { "pasted": format!("{copies} Stone Ox") } })).unwrap()
}

#[test]
fn the_lists_that_were_used_last_are_kept_once_each() {
    let (folder, content) = (tempfile::tempdir().unwrap(), content());
    for copies in (0..=USED_DECKS).chain([5]) {
        let note = |recent: &mut Recent| recent.note(&with_list(copies), &[], &content);
        Recent::change(folder.path(), note).unwrap();
    }
    let recent = Recent::read(folder.path());
    let lists = serde_json::to_value(&recent.decks).unwrap();
    let lists: Vec<_> = lists.as_array().unwrap().iter().map(|it| &it["deck"]["pasted"]).collect();
    assert_eq!(lists.len(), USED_DECKS);
    assert_eq!(lists[..2], ["5 Stone Ox", &format!("{USED_DECKS} Stone Ox")]);
    assert_eq!(lists[USED_DECKS - 1], "1 Stone Ox");
    assert_eq!(recent.last, Some(with_list(5)));
}

#[test]
fn a_damaged_record_of_setups_is_reported_and_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("setups.json"), "{ \"decks\": [").unwrap();
    assert!(Recent::read(folder.path()).problem.unwrap().contains("setups.json: EOF"));
    Recent::change(folder.path(), |recent| recent.packs.push("kept".into())).unwrap();
    assert_eq!(Recent::read(folder.path()).packs, ["kept"]);
    let aside = fs::read_to_string(folder.path().join("setups.unreadable.json"));
    assert_eq!(aside.unwrap(), "{ \"decks\": [");
}
