//! Rulings, whichever front end asks for them. `tests/cli/replay.rs` plays random games through both.

use std::rc::Rc;

use serde_json::{Value, json};

use super::*;
use crate::config::Rules;
use crate::live::{Content, Game};
use crate::protocol::{Event, Input};
use crate::text;

const ANN: SeatId = SeatId(0);

thread_local! {
    static CONTENT: Rc<Content> = Content::load(Rules::built_in()).unwrap();
}

fn scene(lines: &str) -> Game {
    let mut game = Game::scene(CONTENT.with(Rc::clone)).unwrap();
    say(&mut game, lines);
    game
}

#[track_caller]
fn say(game: &mut Game, line: &str) {
    assert_eq!(text::run(game, line).error, None, "{line}");
}

#[track_caller]
fn tap(game: &mut Game, request: Value) -> Outcome {
    play(game, serde_json::from_value(request).unwrap()).unwrap()
}

#[track_caller]
fn named(game: &Game, label: &str) -> ObjectId {
    let state = game.state();
    state.battlefield.iter().copied().find(|&id| *state.label(id) == *label).unwrap()
}

#[test]
fn a_card_is_the_same_whether_it_is_typed_or_tapped() {
    let cases = [
        ("bot has Ox 4/4", json!({ "seat": 3, "name": "Ox", "pt": [4, 4] })),
        ("bot has 1/1 token", json!({ "seat": 3, "pt": [1, 1], "token": true })),
        ("Ann has Flailing Ogre 4/4", json!({ "name": "Flailing Ogre", "pt": [4, 4] })),
        (
            "Ann has Flailing Ogre flying",
            json!({ "name": "flailing  ogre", "keywords": ["flying"] }),
        ),
        ("Ann has 2 Treasure", json!({ "name": "treasure", "count": 2 })),
    ];
    for (typed, mut request) in cases {
        request["do"] = "add".into();
        let mut game = scene("");
        tap(&mut game, request);
        assert_eq!(game.state(), scene(typed).state(), "{typed}");
    }
}

#[test]
fn a_new_name_changes_no_fact_until_its_card_is_asked_for() {
    let mut game = scene("Ann has 3/2 deathtouch");
    let chip = named(&game, "3/2");
    let edit = |edit| json!({ "do": "restate", "objects": [chip], "edit": edit });
    tap(&mut game, edit(json!({ "name": "Ribbon Snake" })));
    say(
        &mut game,
        "expect Ribbon is 3/2; expect Ribbon has deathtouch; expect Ribbon lacks flying",
    );
    say(&mut game, "expect refused Ben activates Ribbon");
    tap(&mut game, edit(json!({ "card": "Ribbon Snake" })));
    say(&mut game, "expect Ribbon is 2/3; expect Ribbon has flying; Ben activates Ribbon");
}

#[test]
fn a_change_that_is_kept_outlasts_the_turn_and_is_no_longer_passing() {
    let mut game = scene("bot has Ox 2/2; table gives Ox +1/-1 cant-attack flying");
    let ox = named(&game, "Ox");
    let keyword = json!({ "keyword": { "word": "cant-attack", "on": true, "lasting": true } });
    for deed in [json!("keep_size"), keyword] {
        tap(&mut game, json!({ "do": "affect", "objects": [ox], "deed": deed }));
        say(&mut game, "expect Ox is 3/1");
    }
    let Passing { power, toughness, gained, .. } = passing(game.state(), ox);
    assert_eq!((power, toughness, gained.words()), (0, 0, vec!["flying".into()]));
    say(&mut game, "Ann turn; expect Ox is 3/1; expect Ox has cant-attack; expect Ox lacks flying");
}

#[test]
fn every_block_on_offer_is_accepted() {
    let mut game = scene(
        "Ben concedes; Cy concedes; bot has Ox 9/9, Imp 9/9 menace; Ann has Elf 1/1, Cat 1/1; until attacks",
    );
    let [ox, imp, elf, cat] = ["Ox", "Imp", "Elf", "Cat"].map(|label| named(&game, label));
    assert_eq!(View::of(&game).blocks[&imp], Blocks { able: vec![elf, cat], fewest: 2 });
    say(&mut game, "Ann blocks Ox with Elf");
    let blocks = View::of(&game).blocks;
    assert_eq!((&blocks[&ox].able, &blocks[&imp].able), (&vec![elf, cat], &vec![]));
}

#[test]
fn a_move_that_finds_nothing_to_work_on_says_so() {
    let mut game = scene("");
    let outcome = tap(&mut game, json!({ "do": "demand", "demand": "sacrifice", "count": 1 }));
    assert!(outcome.idle && !game.can_undo());
    assert_eq!(outcome.events, [Event::Note { text: "bot has no creature to sacrifice.".into() }]);
    say(&mut game, "bot has Ox 2/2");
    assert!(!tap(&mut game, json!({ "do": "demand", "demand": "sacrifice", "count": 1 })).idle);
}

#[test]
fn going_on_warns_of_what_unspent_mana_will_cost() {
    let mut game = scene("Cy begins; bot has Yurlok");
    while View::of(&game).burns.is_empty() {
        say(&mut game, "next");
    }
    say(&mut game, "Ann spends 1; Ben spends 3");
    let view = View::of(&game);
    assert_eq!(view.burns, [(SeatId(2), 3), (ANN, 2)]);
    assert!(matches!(view.moves[..], [Move::Spend { .. }, Move::Spend { .. }]));
}

#[test]
fn people_pass_turns_once_the_bot_is_out() {
    let mut game = scene("Ann begins; bot concedes");
    for seat in [1, 2, 0] {
        let View { stop, onward, .. } = View::of(&game);
        assert_eq!(stop, Stop::BotOut);
        play(&mut game, onward.unwrap()).unwrap();
        assert_eq!(game.state().active, SeatId(seat));
    }
}

#[test]
fn a_board_check_for_a_card_shows_the_attack_that_will_follow() {
    let mut game =
        scene("boards unknown; bot mana 9; bot has Ox 4/4; bot hand Auton Soldier; next");
    let plan = View::of(&game).plan.unwrap();
    assert!(plan.is_early);
    assert!(matches!(&plan.decisions[..], [Event::Attacks { card, .. }] if &*card.label == "Ox"));
    say(&mut game, "done; next; expect Ox attacks Ann");
}

#[test]
fn a_burst_of_taps_is_one_entry_for_each_number() {
    let game = scene("Ann life -1; Ben life -1; Ann life -1; Ann life -1; Cy has 2/2; Ann life +1");
    let entries = log(game.newest_first()).map(Result::unwrap);
    let changes = entries.filter_map(|entry| match (&entry.inputs[..], &entry.events[..]) {
        ([Input::Adjust { .. }], &[Event::Life { change, now, .. }]) => Some((change, now)),
        _ => None,
    });
    assert_eq!(changes.collect::<Vec<_>>(), [(1, 38), (-3, 37), (-1, 39)]);
}
