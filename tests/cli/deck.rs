//! `deck check`.

use serde_json::{Value, json};

use crate::support::{Home, fixture};

const LIST: &str = "Commander\n1 Meek Lamplighter\n\nDeck\n2 Gutter Heron\n1 Heap of Spoons\n\
    1 Guter Hound\n3 Forest\n1 Sunken Orchard\n\nSideboard\n1 Gutter\n";

fn home() -> Home {
    let home = Home::new();
    home.succeeds(&["cards", "import", &fixture("cards/invented.jsonl")]);
    home.write("deck.txt", LIST);
    home
}

#[test]
fn the_json_counts_add_up() {
    let report = home().succeeds(&["deck", "check", "deck.txt", "--json"]);
    let expected = json!({
        "commanders": ["Meek Lamplighter // Lamp-Eater"],
        "likely_commanders": [], "cards": 9, "lands": 4, "scripted": 0, "automatic": 3, "by_hand": 1,
        "lands_by_hand": 0,
        "unread": [{"name": "Heap of Spoons", "text": "Its size is the number of spoons on the table."}],
        "unknown": ["Guter Hound"],
        "unknown_lines": [{"line": 7, "count": 1, "name": "Guter Hound", "nearest": "Gutter Hound"}],
        "set_aside": 1, "skipped_lines": [], "curve": [0, 0, 2, 0, 1, 0, 0, 0], "database": true,
    });
    assert_eq!(serde_json::from_str::<Value>(&report).unwrap(), expected);
}

#[test]
fn the_report_accounts_for_every_card() {
    let home = home();
    let report = home.succeeds(&["deck", "check", "deck.txt"]);
    for part in [
        "Commander: Meek Lamplighter // Lamp-Eater\n",
        "9 cards: 0 scripted, 3 automatic, 1 by hand, 4 lands, 1 unknown\n",
        "It plays its lands with `mana = lands`",
        "1 card on side and maybe boards",
        "  2    2 ██\n",
        "By hand\n  Heap of Spoons\n",
        "  Heap of Spoons: Its size is the number of spoons on the table.",
        "line 7: \"Guter Hound\". Did you mean \"Gutter Hound\"?",
    ] {
        assert!(report.contains(part), "{part} is not in:\n{report}");
    }
    assert_eq!(home.run(&["deck", "check", "deck.txt", "--strict"]).status, Some(1));
}

#[test]
fn with_no_database_it_says_how_to_get_one() {
    let home = Home::new();
    home.write("deck.txt", "1 Gutter\x1b]0;\n");
    let report = home.succeeds(&["deck", "check", "deck.txt"]);
    assert!(report.contains("cards update") && report.contains("Gutter\u{FFFD}"), "{report}");
    assert!(!home.data().exists());
}

#[test]
fn a_bad_list_is_refused_with_its_place() {
    let home = Home::new();
    home.write("deck.csv", "Name,Qty\nGutter,lots\n");
    assert!(home.fails(&["deck", "check", "deck.csv"]).contains("deck.csv: line 2: \"lots\""));
    assert!(home.fails(&["deck", "check", "absent.txt"]).contains("absent.txt: cannot be read"));
}
