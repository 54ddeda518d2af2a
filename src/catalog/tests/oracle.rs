//! Compares the catalog with what a real file of Oracle cards says of itself.

use std::fs::File;
use std::io::{BufRead, BufReader};

use flate2::read::GzDecoder;
use serde_json::Value;

use super::*;

/// The keywords that a card spells out, which the file does not list, and a mark of each in the text.
const SPELLED_OUT: [(&str, &str); 8] = [
    ("changeling", "every creature type"),
    ("deals", "dealt by"),
    ("doesnt", "doesn't untap"),
    ("lure", "able to block"),
    ("one", "more than one"),
    ("prevents", "prevent all"),
    ("toughness", "its toughness"),
    ("unstoppable", "weren't blocked"),
];

#[test]
#[ignore = "set ORACLE_CARDS to a gzipped JSON Lines file of Oracle cards"]
fn every_real_card_is_listed_and_read() {
    let open = || File::open(std::env::var_os("ORACLE_CARDS").unwrap()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cards.sqlite");
    crate::catalog::import(open(), &path, None).unwrap();
    let catalog = catalog_of(Vec::new(), Some(path));

    let (mut cards, mut faults) = (0, Vec::new());
    for line in BufReader::new(GzDecoder::new(open())).lines() {
        let real: Value = serde_json::from_str(&line.unwrap()).unwrap();
        if real["layout"] != "token" {
            cards += 1;
            faults.extend(fault(&catalog, &real).map(|fault| format!("{}: {fault}", real["name"])));
        }
    }
    assert!(cards > 0 && faults.is_empty(), "{} of {cards}:\n{}", faults.len(), faults.join("\n"));
}

fn fault(catalog: &Catalog, real: &Value) -> Option<&'static str> {
    let name = real["name"].as_str().unwrap();
    let card = catalog.describe(name).unwrap();
    let front = real["card_faces"].get(0).unwrap_or(real);
    let reads_back = |line: String| {
        Decklist::parse(&line)
            .is_ok_and(|list| list.entries.len() == 1 && list.entries[0].name == name)
    };
    let size_differs = |field: &str, ours: i32| {
        front[field].as_str().and_then(|it| it.parse().ok()).is_some_and(|it: i32| it != ours)
    };
    let keywords = real["keywords"].to_string().to_lowercase();
    let text = front["oracle_text"].to_string().to_lowercase();
    let is_listed = |word: &String| {
        let head = word.split(['-', '=']).next().unwrap();
        keywords.contains(head)
            || ["cant", "must", "unblockable"].contains(&head)
            || SPELLED_OUT.iter().any(|&(keyword, mark)| keyword == head && text.contains(mark))
    };
    if !reads_back(name.into()) || !reads_back(format!("1x {name} (abc) 1 *F*")) {
        Some("decklist line")
    } else if card.name != name {
        Some("name")
    } else if front["mana_cost"].as_str().unwrap_or("").parse::<crate::mana::Cost>().is_err() {
        Some("cost")
    } else if real["cmc"] != f64::from(card.mana_value) {
        Some("mana value")
    } else if size_differs("power", card.face.power)
        || size_differs("toughness", card.face.toughness)
    {
        Some("power or toughness")
    } else if !card.face.keywords.words().iter().all(is_listed) {
        Some("keywords")
    } else {
        None
    }
}
