//! `fourthseat serve`, killed. The page itself is tested in `web/tests`.

use std::time::Duration;

use serde_json::{Value, json};

use crate::server::{Server, tap};
use crate::support::Home;

fn life(view: &Value) -> i64 {
    view["game"]["seats"][0]["life"].as_i64().unwrap()
}

/// The view after one more life for the first seat, unless the server did not answer.
fn gain_life(address: &str, view: &Value) -> Option<Value> {
    tap(address, view, &json!({ "do": "adjust", "seat": 0, "tally": "life", "by": 1 }))
}

/// `KILLS=200 cargo test --test cli no_answered` runs it longer.
#[test]
fn no_answered_tap_is_lost_to_a_kill() {
    let kills = std::env::var("KILLS").map_or(4, |kills| kills.parse().unwrap());
    let home = Home::new();
    assert_eq!(home.pipe(&["play", "--save", "game"], "Ann life 100").status, Some(0));
    let mut answered = 100;
    for kill in 0..=kills {
        let server = Server::start(&home, &["--save", "game"]);
        let found = server.view();
        assert!(
            (answered..=answered + 1).contains(&life(&found)),
            "answered {answered}, found {found}"
        );

        let address = server.address.clone();
        let first = gain_life(&address, &found).unwrap();
        let tapping = std::thread::spawn(move || {
            std::iter::successors(Some(first), |view| gain_life(&address, view)).last()
        });
        std::thread::sleep(Duration::from_micros(kill * 7_919 % 60_000));
        drop(server);
        answered = life(&tapping.join().unwrap().unwrap());
    }
}

#[test]
fn a_rematch_takes_the_named_file_and_the_last_game_is_kept() {
    let home = Home::new();
    assert_eq!(
        home.pipe(&["play", "--save", "game", "--set", "life=25"], "Ann life 7").status,
        Some(0)
    );
    let server = Server::start(&home, &["--save", "game"]);
    let setup = tap(&server.address, &server.view(), &json!({ "do": "leave" })).unwrap();
    let mut start = setup["setup"]["preset"].clone();
    start["do"] = "start".into();
    let rematch = tap(&server.address, &setup, &start).unwrap();
    assert_eq!(rematch["game"]["seats"][3]["life"], 25);
    assert!(rematch["notices"].to_string().contains("game-1.fourthseat"), "{rematch}");

    drop(server);
    let server = Server::start(&home, &["--save", "game"]);
    assert_eq!(life(&server.view()), 40);
    let setup = tap(&server.address, &server.view(), &json!({ "do": "leave" })).unwrap();
    assert_eq!(
        life(&tap(&server.address, &setup, &json!({ "do": "resume", "game": 1 })).unwrap()),
        7
    );
}
