use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::model::SeatId;
use crate::protocol::{Amount, Tally};

const SEATS: [&str; 4] = ["Mary", "Mary Jo", "Zoë", "bot"];

fn command(line: &str) -> Command {
    parse(line, 0, &SEATS).unwrap().command.unwrap()
}

#[track_caller]
fn assert_error(line: &str, column: usize, part: &str) {
    let error = parse(line, 0, &SEATS).unwrap_err();
    assert!(error.to_string().contains(part), "{line}: {error}");
    assert_eq!(error.column(line), column, "{line}: {error}");
}

fn life(seat: u8, amount: Amount) -> Command {
    Command::Order(Order::Ready(Move::Say(Input::Adjust {
        seat: SeatId(seat),
        tally: Tally::Life,
        amount,
    })))
}

#[test]
fn seats_are_read_as_people_type_them() {
    assert_eq!(command("mary life 3"), life(0, Amount::To(3)));
    assert_eq!(command("MARY  JO Life - 3 # ouch"), life(1, Amount::By(-3)));
    assert_eq!(command("\"Mary Jo\" life −3"), life(1, Amount::By(-3)));
    assert_eq!(command("zoe life 1,000,000"), life(2, Amount::To(1_000_000)));
    assert_eq!(command("zoe life +3"), life(2, Amount::By(3)));
}

#[test]
fn a_reference_holds_its_controller_its_place_and_whom_it_faces() {
    let words = phrase("Mary Jo’s 2nd \"Odd, the #1; \"\"Name\"\"\"@zoe", 0).unwrap().words;
    let Reference { card, controller, ordinal, facing } = reference(&words, &SEATS).unwrap();
    assert_eq!(joined(&card.words), "Odd, the #1; \"Name\"");
    assert_eq!((controller, ordinal, facing), (Some(SeatId(1)), Some(2), Some(SeatId(2))));
}

#[test]
fn a_name_ends_where_its_facts_begin() {
    let cases = [
        ("Hawk 1/1 flying mv=1", 1),
        ("Great Defender 2/2", 2),
        ("Hawk flying 1/1", 1),
        ("2/2 first strike", 0),
        ("Sol Ring artifact mv=1", 2),
        ("Old Ogre new tapped", 2),
        ("Flying Men", 2),
    ];
    for (card, length) in cases {
        assert_eq!(name_length(&phrase(card, 0).unwrap().words), length, "{card}");
    }
}

#[test]
fn a_slip_gets_its_place_and_the_nearest_word() {
    assert_error("untl attacks", 1, "\"until\"");
    assert_error("until atacks", 7, "\"attacks\"");
    assert_error("Zoey life 3", 1, "\"Zoë\"");
    assert_error("Zoë atacks bot with Elf", 5, "\"attacks\"");
    assert_error("Zoë attacks bot wiht Elf", 17, "\"with\"");
    assert_error("Zoë destroys Elf@Marry", 18, "\"Mary\"");
    assert_error("Zoë destroys all creaturs", 18, "\"creatures\"");
    assert_error("expect Elf in graveyrd", 15, "\"graveyard\"");
    assert_error("expect Elf atacks Mary", 12, "\"attacks\"");
    assert_error("expect bot lif 3", 12, "\"life\"");
    assert_error("attack bot with Elf", 1, "`Mary attacks …`");
}

#[test]
fn what_is_missing_or_too_much_is_named() {
    assert_error("bot life", 9, "a number");
    assert_error("bot life 3 4", 12, "end before \"4\"");
    assert_error("bot life 99999999999", 10, "at most");
    assert_error("bot has \"Elf", 9, "never closed");
    assert_error("bot has 5001 Elf 1/1", 9, "from 1 to 5000");
    assert_error("Zoë activates Elf x0", 19, "from 1 to 5000");
    assert_error("Zoë activates Elf 0", 19, "from 1");
    assert_error(&"a".repeat(limits::LINE_BYTES + 1), 1, "at most");
}

#[test]
fn a_title_is_prose() {
    assert_eq!(
        command("Scenario a 6\" tall; odd one # no"),
        Command::Scenario("a 6\" tall; odd one".into())
    );
    assert_eq!(command("scenario short; bot life 3"), Command::Scenario("short".into()));
    assert_eq!(command("scenario rich; it casts"), Command::Scenario("rich; it casts".into()));
}

#[test]
fn a_setting_keeps_its_value_whole() {
    for line in ["set Commander = Odd, the Name", "set commander=\"Odd, the Name\" # !"] {
        assert_eq!(
            command(line),
            Command::Set { key: "commander".into(), value: "Odd, the Name".into() }
        );
    }
}

#[test]
fn every_example_in_the_help_is_understood() {
    for example in crate::text::help::examples() {
        let line = example.replace("WHO", "Mary Jo");
        assert!(parse(&line, 0, &SEATS).is_ok(), "{line}");
    }
}

#[test]
fn every_word_of_the_language_is_in_the_help() {
    let help = include_str!("../help/pages.txt");
    let words = Opener::iter().map(<&str>::from).chain(Verb::iter().map(<&str>::from));
    for word in words.filter(|word| !["exit", "forgets"].contains(word)) {
        assert!(help.contains(word), "{word}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_read_or_refused_at_a_place_on_its_line(line in "(scenario |set |expect |bot )?\\PC{0,40}") {
        if let Err(error) = parse(&line, 0, &SEATS) {
            prop_assert!(line.is_char_boundary(error.at));
        }
    }
}
