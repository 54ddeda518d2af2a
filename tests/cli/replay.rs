//! Random games, played on the page and in the terminal by turns, replay from their exports.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::server::{Server, tap};
use crate::support::{Home, fixture};

const TAPS: usize = 35;
const LINES: usize = 25;

/// Names that need quotes, and one that is the start of a card's.
const PEOPLE: [&str; 3] = ["Y", "Tom Hand", "Gutter"];
/// Cards, tokens, the starts of cards in the deck, other spellings, and words of the language.
const NAMES: [&str; 19] = [
    "",
    "",
    "Soldier",
    "soldier",
    "Gutter Heron",
    "Gutter Hound",
    "Gutter",
    "Heap",
    "Heap of Spoons",
    "Spoon",
    "Lamp-Eater",
    "Ysolde of the Ledger",
    "Flailing",
    "Flailing Ogre",
    "Treasure",
    "Y",
    "2/2 flying",
    "Gutter's 2nd; #1 @Y",
    "The \"Odd\", with nothing",
];
const KEYWORDS: [&str; 6] = ["flying", "deathtouch", "menace", "ward", "myriad", "cant-attack"];
const DECK: &str = "Commander\n1 Márrow, the Kiln's Voice\n\nDeck\n6 Gutter Heron\n6 Gutter Hound\n\
    4 Heap of Spoons\n6 Flailing Ogre\n3 Hem // Haw\n3 Meek Lamplighter\n9 Sunken Orchard\n12 Mountain";

struct Chance(ChaCha8Rng);

impl Chance {
    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options.choose(&mut self.0).unwrap().clone()
    }

    /// One item of a list in the view, or null.
    fn among(&mut self, list: &Value) -> Value {
        list.as_array().and_then(|list| list.choose(&mut self.0)).cloned().unwrap_or_default()
    }

    /// Any request that this view might lead to. Many are refused.
    fn request(&mut self, view: &Value) -> Value {
        let (game, prompt) = (&view["game"], &view["game"]["prompt"]);
        let card = self.among(&game["cards"]);
        let id = self.among(&card["ids"]);
        let (seat, name, word) =
            (self.0.random_range(0..4), self.pick(&NAMES), self.pick(&KEYWORDS));
        let (size, on): (u8, bool) = (self.0.random_range(1..4), self.0.random());
        let edit = self.pick(&[
            json!({ "name": name }),
            json!({ "card": name }),
            json!({ "power": size }),
            json!({ "toughness": 1 }),
            json!({ "mana_value": 1 }),
            json!({ "commander": on }),
            json!({ "keyword": { "word": word, "on": on } }),
        ]);
        let deed = self.among(&json!([
            "destroy", "tap", "forget", "keep_size", { "move": "hand" }, { "steal": seat }, { "relink": seat },
            { "pump": { "power": size } }, { "counters": { "kind": "+1/+1", "by": 1 } },
            { "keyword": { "word": word, "on": on, "lasting": size == 1 } },
        ]));
        let onward = match (&prompt["primary"]["request"], &prompt["number"]) {
            (Value::Null, Value::Null) => self.among(&prompt["options"])["request"].clone(),
            (Value::Null, range) => {
                json!({ "do": "answer", "answer": { "number": range["least"] } })
            }
            (request, _) if request["do"] == "leave" => json!({ "do": "undo" }),
            (request, _) => request.clone(),
        };
        match self.0.random_range(0..20) {
            0..=1 => {
                json!({ "do": "add", "seat": seat, "name": name, "pt": [size, 3], "token": on })
            }
            2..=3 => json!({ "do": "add", "seat": seat, "name": name, "commander": size == 1 }),
            4..=7 => json!({ "do": "restate", "objects": [id], "edit": edit }),
            8..=9 => json!({ "do": "affect", "objects": [id], "deed": deed }),
            _ if card["commander"] == true && on => {
                json!({ "do": "adjust", "seat": seat, "tally": { "commander": id }, "by": size })
            }
            10 => json!({ "do": "copy", "object": id }),
            11 => json!({ "do": "undo" }),
            _ if card["may_attack"] == true => json!({ "do": "attack", "attackers": [id] }),
            _ if card["may_counter"] == true => json!({ "do": "counter_spell", "card": id }),
            12..=16 if card["possible_blockers"][0].is_number() => {
                json!({ "do": "block", "attacker": id, "blockers": [self.among(&card["possible_blockers"])] })
            }
            _ => onward,
        }
    }

    /// Any command. Many are refused.
    fn line(&mut self) -> String {
        let who = format!("\"{}\"", self.pick(&PEOPLE));
        let [card, other] = [(); 2].map(|()| match self.pick(&NAMES) {
            name if name.contains(['"', ';']) => format!("\"{}\"", name.replace('"', "\"\"")),
            "" => "2/3".into(),
            name => name.into(),
        });
        match self.0.random_range(0..14) {
            0 => format!("{who} has {card}, {other} tapped"),
            1 => format!("{who} has {card} 3/3 flying"),
            2 => format!("table corrects {card} to {other} 4/1"),
            3 => format!("{who} attacks bot with {card}, 5/5"),
            4 => format!("{who} blocks {other} with {card}"),
            5 => format!("{who} destroys {card}"),
            6 => format!("table moves {card} to battlefield"),
            7 => format!("bot has {card}"),
            8..=9 => "answer done".into(),
            _ => "next".into(),
        }
    }
}

fn play_on_the_page(home: &Home, chance: &mut Chance, mana: &str, flags: &[&str]) {
    let server = Server::start(home, flags);
    let mut view = server.view();
    if view["game"].is_null() {
        let choices = json!({ "attack": chance.pick(&["standard", "vendetta"]), "play": "most", "head_start": 3, "mana": mana });
        let start = json!({ "do": "start", "players": PEOPLE, "deck": { "pasted": DECK }, "choices": choices });
        view = tap(&server.address, &view, &start).unwrap();
    }
    for _ in 0..TAPS {
        view = tap(&server.address, &view, &chance.request(&view)).unwrap_or(view);
    }
}

/// All that the table can see, and then all that it has said.
fn picture(home: &Home, args: &[&str], before: &str) -> String {
    let run = home.pipe(args, format!("{before}\nhelp numbers; show; show hand; show bot; export"));
    assert_eq!(run.status, Some(0), "{}\n{before}", run.err);
    run.out.rsplit_once("A plain number sets").unwrap().1.into()
}

/// `GAMES=200 cargo test --test cli replay` runs it longer.
#[test]
fn every_export_replays_to_the_same_table() {
    let games = std::env::var("GAMES").map_or(4, |games| games.parse().unwrap());
    let home = Home::new();
    home.succeeds(&["cards", "import", &fixture("cards/invented.jsonl")]);
    for seed in 0..games {
        let mut chance = Chance(ChaCha8Rng::seed_from_u64(seed));
        let mana = ["wild", "lands"][seed as usize % 2];
        let (seed, save) = (format!("--seed={seed}"), format!("--save={seed}.save"));
        play_on_the_page(&home, &mut chance, mana, &[&seed, &save]);
        let lines: Vec<_> = (0..LINES).map(|_| chance.line()).collect();
        assert_ne!(home.pipe(&["play", &save], lines.join("\n")).status, Some(101));
        play_on_the_page(&home, &mut chance, mana, &[&save]);

        let played = picture(&home, &["play", &save], "");
        let (table, scenario) = played.split_once("# Exported").unwrap();
        let scenario = format!("# Exported{scenario}");
        assert!(scenario.contains("boards unknown"), "{scenario}");
        let replayed = picture(&home, &["play"], &scenario);
        let (same_table, again) = replayed.split_once("# Exported").unwrap();
        assert_eq!(same_table, table, "{seed}\n{scenario}");
        // Exported again, it has the same commands, so each was read as the cards that were meant.
        let commands =
            |scenario: &str| scenario.rsplit_once("boards unknown").unwrap().1.to_owned();
        assert_eq!(commands(again), commands(&scenario), "{seed}");
    }
}
