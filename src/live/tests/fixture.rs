//! Saves of each format, which every later release must open.

use flate2::read::GzDecoder;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::*;
use crate::model::Support;
use crate::protocol::Position;
use crate::store::Origin;

/// Each goes on with the commands in the `.txt` of its name.
const UNDER_WAY: [&str; 4] = ["v1-copy-and-aura", "v1-instruction", "v1-target-question", "v2"];

fn fixture(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves").join(file)
}

fn opened(club: &Club, name: &str) -> Game {
    fs::copy(fixture(&format!("{name}.fourthseat")), club.path(name)).unwrap();
    open(&club.path(name))
}

fn run(game: &mut Game, file: &str) {
    for line in fs::read_to_string(fixture(file)).unwrap().lines() {
        assert_eq!(crate::text::run(game, line).error, None, "{file}: {line}");
    }
}

/// `commands.txt` made the first.
#[test]
#[ignore = "makes the fixture for a new format; it never overwrites one"]
fn write_the_fixture() {
    let content = Content::load(Rules::built_in()).unwrap();
    let mut game =
        Game::new(content, Seating { boards_known: true, ..Seating::default() }).unwrap();
    run(&mut game, "commands-2.txt");
    game.save_to(&fixture("v2.fourthseat")).unwrap();
}

#[test]
fn a_game_goes_on_from_where_it_stood() {
    let club = Club::new();
    for name in UNDER_WAY {
        run(&mut opened(&club, name), &format!("{name}.txt"));
    }
}

#[test]
fn a_card_that_was_by_hand_stays_so_when_a_release_brings_its_script() {
    let mut game = Club::new().scene();
    let scripted = game.content().catalog().find("Thragtusk").unwrap();
    let face = Face { support: Support::ByHand, text: "Hum.".into(), ..Face::clone(&scripted) };
    let cards = vec![Placement { face: Arc::new(face), ..Placement::default() }];
    game.command(vec![Input::Place { seat: THE_BOT, cards }, Input::Refresh]).unwrap();
    assert_eq!(game.state()[named(game.state(), "Thragtusk")].face().support, Support::ByHand);
}

#[test]
fn the_first_opens_and_plays_on() {
    let club = Club::new();
    let mut game = opened(&club, "v1");
    let lives = |game: &Game| game.state().seats.iter().map(|it| it.life).collect::<Vec<_>>();
    assert_eq!((game.state().round, lives(&game)), (6, vec![40, 40, 40, 30]));
    game.redo().unwrap();
    assert_eq!(game.state()[ANN].life, 12);
    game.command(vec![Input::Play(Goal::Next)]).unwrap();
    while game.can_undo() {
        game.undo().unwrap();
        crate::engine::check(game.state()).unwrap();
    }
    assert_eq!(lives(&game), [40; 4]);
}

/// A renamed field would be skipped in silence, and read as its default. Opening migrates it.
#[test]
fn all_of_their_json_is_still_understood() {
    let club = Club::new();
    for name in UNDER_WAY.into_iter().chain(["v1"]) {
        drop(opened(&club, name));
        let save = rusqlite::Connection::open(club.path(name)).unwrap();
        check_column::<Origin>(&save, "SELECT origin FROM origin");
        check_column::<Vec<Input>>(&save, "SELECT inputs FROM commands");
        check_column::<Vec<Event>>(&save, "SELECT events FROM commands");
        check_column::<Position>(&save, "SELECT position FROM commands");
    }
}

fn check_column<T: Serialize + DeserializeOwned>(save: &rusqlite::Connection, query: &str) {
    let mut statement = save.prepare(query).unwrap();
    for blob in statement.query_map([], |row| row.get::<_, Vec<u8>>(0)).unwrap() {
        let json = std::io::read_to_string(GzDecoder::new(blob.unwrap().as_slice())).unwrap();
        let written_now = serde_json::to_value(serde_json::from_str::<T>(&json).unwrap()).unwrap();
        assert_within(&serde_json::from_str(&json).unwrap(), &written_now, query);
    }
}

/// `now` may have more fields than `saved`, and must otherwise be the same.
fn assert_within(saved: &Value, now: &Value, place: &str) {
    match (saved, now) {
        (Value::Object(fields), Value::Object(_)) => {
            for (key, field) in fields {
                assert_within(field, &now[key], &format!("{place}.{key}"));
            }
        }
        (Value::Array(saved), Value::Array(now)) if saved.len() == now.len() => {
            saved.iter().zip(now).for_each(|(saved, now)| assert_within(saved, now, place));
        }
        _ => assert_eq!(saved, now, "{place}"),
    }
}
