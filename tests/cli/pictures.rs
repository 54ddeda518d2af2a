//! Card pictures, fetched by `fourthseat serve` from a server on this machine.

use std::io::{BufRead, BufReader};
use std::sync::mpsc::Receiver;

use serde_json::{Value, json};

use crate::server::{Server, agent};
use crate::support::{Home, serve};

const JPEG: &[u8] = b"\xFF\xD8\xFF an invented picture";

fn answer(status: &str, body: &[u8]) -> Vec<u8> {
    let length = body.len();
    let head =
        format!("HTTP/1.1 {status}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n");
    [head.as_bytes(), body].concat()
}

/// A saved game whose deck is these cards, whose pictures get these answers in turn.
fn game_with(cards: impl Fn(&str) -> Value, answers: Vec<Vec<u8>>) -> (Home, Receiver<String>) {
    let (home, (address, requests)) = (Home::new(), serve(|_| answers));
    let cards = cards(&address);
    home.write("cards.json", cards.to_string());
    home.succeeds(&["cards", "import", "cards.json"]);
    let names = cards.as_array().unwrap().iter().map(|card| card["name"].as_str().unwrap());
    home.write("deck.txt", names.map(|name| format!("9 {name}\n")).collect::<String>());
    let played = home.pipe(&["play", "--save", "game", "--set", "deck=deck.txt"], "Ann life 30");
    assert_eq!(played.status, Some(0), "{played:?}");
    (home, requests)
}

fn creature(name: &str, address: &str, path: &str) -> Value {
    json!({ "name": name, "type_line": "Creature", "mana_cost": "{1}", "power": "1",
        "toughness": "1", "image_uris": { "normal": format!("{address}/{path}") } })
}

/// The pictures that the view lists, once this one is among them.
fn pictures_with(server: &Server, name: &str) -> Value {
    let events = agent().get(format!("{}api/views", server.address)).call().unwrap();
    let lines = BufReader::new(events.into_body().into_reader()).lines().map(Result::unwrap);
    // A pulse comes only after seconds of silence.
    let lines = lines.take_while(|line| !line.contains("event: pulse"));
    let views =
        lines.filter_map(|line| serde_json::from_str::<Value>(line.strip_prefix("data:")?).ok());
    views.map(|view| view["pictures"].clone()).find(|it| it.to_string().contains(name)).unwrap()
}

fn picture(server: &Server, name: &str) -> Result<Vec<u8>, ureq::Error> {
    let request = agent().get(format!("{}api/picture", server.address)).query("name", name);
    request.call()?.into_body().read_to_vec()
}

fn paths(requests: &Receiver<String>) -> Vec<String> {
    requests.try_iter().map(|head| head.split(' ').nth(1).unwrap().into()).collect()
}

#[test]
fn a_whole_deck_is_fetched_in_order_and_then_needs_no_network() {
    let cards = |at: &str| {
        let faces = [creature("Moth", at, "moth"), creature("Grub", at, "grub")];
        json!([creature("Yak", at, "yak"), creature("Asp", at, "asp"),
            { "name": "Moth // Grub", "layout": "transform", "card_faces": faces }])
    };
    let (home, requests) = game_with(cards, vec![answer("200 OK", JPEG); 4]);
    for expected in [&["/asp", "/grub", "/moth", "/yak"][..], &[]] {
        let server = Server::start(&home, &["--save", "game"]);
        assert_eq!(pictures_with(&server, "Yak"), json!(["Asp", "Grub", "Moth", "Yak"]));
        assert_eq!(picture(&server, "Grub").unwrap(), JPEG);
        assert_eq!(paths(&requests), expected);
    }
}

#[test]
fn what_is_no_picture_is_passed_over_and_a_request_fetches_nothing() {
    let names = ["Asp", "Bat", "Cod", "Doe"];
    let cards = |at: &str| names.iter().map(|name| creature(name, at, name)).collect();
    let huge = [JPEG, &vec![0; 2 << 20]].concat();
    let answers =
        [("404 Not Found", JPEG), ("200 OK", b"<html>"), ("200 OK", &huge), ("200 OK", JPEG)];
    let mut answers = answers.map(|(status, body)| answer(status, body)).to_vec();
    answers.push(answer("200 OK", JPEG));
    let (home, requests) = game_with(cards, answers);
    let server = Server::start(&home, &["--save", "game"]);
    assert_eq!(pictures_with(&server, "Doe"), json!(["Doe"]));
    for name in ["Asp", "Bat", "Cod", "../cards.sqlite", ""] {
        assert!(matches!(picture(&server, name), Err(ureq::Error::StatusCode(404))), "{name}");
    }
    assert_eq!(paths(&requests).len(), names.len());
}

#[test]
fn the_plainest_printing_gives_the_picture() {
    let cards = |at: &str| {
        let printing = |path, (key, value): (&str, Value)| {
            let mut card = creature("Asp", at, path);
            card[key] = value;
            card
        };
        json!([
            printing("stand-in", ("image_status", json!("placeholder"))),
            printing("promo", ("promo", json!(true))),
            printing("plain", ("lang", json!("en"))),
            printing("foreign", ("lang", json!("ja"))),
        ])
    };
    let (home, requests) = game_with(cards, vec![answer("200 OK", JPEG)]);
    pictures_with(&Server::start(&home, &["--save", "game"]), "Asp");
    assert_eq!(paths(&requests), ["/plain"]);
}
