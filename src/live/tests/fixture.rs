//! A save from the first release, which every later one must open.

use flate2::read::GzDecoder;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::*;
use crate::protocol::Position;
use crate::store::Origin;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/saves/v1.fourthseat");
/// The commands that made it.
const COMMANDS: &str = include_str!("../../../tests/fixtures/saves/commands.txt");

#[test]
#[ignore = "makes the fixture for a new format; it never overwrites one"]
fn write_the_fixture() {
    let content = Content::load(Rules::built_in()).unwrap();
    let mut game = Game::new(content, Seating::default()).unwrap();
    for line in COMMANDS.lines() {
        let reply = crate::text::run(&mut game, line);
        assert_eq!(reply.error, None, "{line}");
    }
    game.save_to(Path::new(FIXTURE)).unwrap();
}

#[test]
fn it_opens_and_plays_on() {
    let club = Club::new();
    fs::copy(FIXTURE, club.path("save")).unwrap();
    let mut game = open(&club.path("save"));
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
fn all_of_its_json_is_still_understood() {
    let club = Club::new();
    fs::copy(FIXTURE, club.path("save")).unwrap();
    drop(open(&club.path("save")));
    let save = rusqlite::Connection::open(club.path("save")).unwrap();
    check_column::<Origin>(&save, "SELECT origin FROM origin");
    check_column::<Vec<Input>>(&save, "SELECT inputs FROM commands");
    check_column::<Vec<Event>>(&save, "SELECT events FROM commands");
    check_column::<Position>(&save, "SELECT position FROM commands");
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
