//! Long stories, told in a few lines.

use crate::config::Rules;
use crate::live::{Content, Game};
use crate::model::{ObjectId, Reason, SeatId, State, Zone};
use crate::protocol::{Event, Mention, Victim};

const ANN: SeatId = SeatId(0);
const BEN: SeatId = SeatId(1);
const BOT: SeatId = SeatId(3);

fn table() -> State {
    Game::scene(Content::load(Rules::built_in()).unwrap()).unwrap().state().clone()
}

/// The lines to read. Whatever they leave out must be folded under them.
#[track_caller]
fn told(events: &[Event]) -> Vec<String> {
    let state = table();
    let passages = super::digest(&state, events);
    let kept: Vec<_> = passages.iter().flat_map(|it| it.folded.iter().chain([&it.line])).collect();
    let is_a_journey = |it: &Event| matches!(it, Event::Entered { .. } | Event::Moved { .. });
    let others: Vec<_> = events.iter().filter(|it| !is_a_journey(it)).cloned().collect();
    for line in super::narrate(&state, &others) {
        assert!(kept.contains(&&line), "{line:?} is lost from {kept:#?}");
    }
    passages.into_iter().map(|passage| passage.line.text).collect()
}

fn card(controller: SeatId, label: &str) -> Mention {
    let id = ObjectId(label.bytes().map(u32::from).sum());
    Mention { id, label: label.into(), controller }
}

fn why(text: &str) -> Reason {
    Reason { id: "".into(), text: text.into() }
}

fn enters(label: &str) -> Event {
    Event::Entered { card: card(BOT, label), token: false, pt: Some((1, 1)) }
}

fn casts(label: &str) -> Event {
    Event::Cast { card: card(BOT, label), x: None, reason: why("It is the best.") }
}

fn is_exiled(card: Mention) -> Event {
    Event::Moved { card, from: Zone::Battlefield, to: Zone::Exile, bottom: false }
}

fn opening() -> Vec<Event> {
    vec![
        Event::Turn { seat: BOT, round: 5 },
        Event::Drew { seat: BOT, count: 1 },
        Event::Played { card: card(BOT, "Moor"), reason: why("It has no other.") },
    ]
}

#[test]
fn a_short_turn_is_told_in_full() {
    let lines = told(&[opening(), vec![casts("Newt"), enters("Newt")]].concat());
    assert_eq!(
        lines[2..],
        [
            "bot plays Moor. It has no other.",
            "bot casts Newt. It is the best.",
            "Newt enters (1/1)."
        ]
    );
}

#[test]
fn spells_are_one_line_and_what_they_did_stays_in_sight() {
    let rest = vec![
        casts("Newt"),
        enters("Newt"),
        enters("Tadpole"),
        casts("Banish"),
        Event::Decided { seat: BOT, reason: why("Banish targets Ann's Ox.") },
        is_exiled(card(ANN, "Ox")),
        Event::Note { text: "Ann searches for a land.".into() },
        Event::Drew { seat: BOT, count: 2 },
        enters("Tadpole"),
        is_exiled(card(BOT, "Newt")),
    ];
    assert_eq!(
        told(&[opening(), rest].concat()),
        [
            "Round 5: bot's turn",
            "bot draws 3 cards and plays Moor.",
            "bot casts Newt and Banish.",
            "Newt and 2 × Tadpole enter (1/1).",
            "Ann's Ox and Newt are exiled.",
            "Ann searches for a land.",
        ]
    );
}

#[test]
fn a_lone_spell_keeps_its_reason_and_a_toll_is_not_folded_away() {
    let rest = vec![
        casts("Newt"),
        Event::Triggered { card: card(ANN, "Toll Gate"), ability: "toll".into() },
        Event::Decided { seat: BOT, reason: why("It does not pay.") },
        enters("Newt"),
    ];
    let lines = told(&[opening(), rest].concat());
    assert_eq!(lines[2..], ["bot casts Newt. It is the best.", "It does not pay."]);
}

#[test]
fn an_attack_is_a_line_for_each_defender_and_so_is_its_damage() {
    let names = ["Asp", "Boar", "Crab", "Dodo", "Eel", "Finch"];
    let foe = |place: usize| if place % 3 == 1 { BEN } else { ANN };
    let attacks = names.iter().enumerate().map(|(place, name)| Event::Attacks {
        card: card(BOT, name),
        defender: foe(place),
        rank: 1,
        reason: why(name),
    });
    let lines = told(&attacks.collect::<Vec<_>>());
    assert_eq!(lines, ["4 creatures attack Ann.", "Boar and Eel attack Ben."]);

    let (mut events, mut lives) = (Vec::new(), [40, 40]);
    for (place, name) in names.iter().enumerate() {
        let (seat, source) = (foe(place), Some(card(BOT, name)));
        lives[seat.index()] -= 2;
        events.push(Event::Damage { source, victim: Victim::Seat(seat), amount: 2 });
        events.push(Event::Life { seat, change: -2, now: lives[seat.index()] });
    }
    events.extend([41, 42].map(|now| Event::Life { seat: BOT, change: 1, now }));
    events.push(Event::Life { seat: BEN, change: 5, now: 41 });
    assert_eq!(
        told(&events),
        [
            "Ann takes 8 damage (now 32).",
            "Ben takes 4 damage and gains 5 life (now 41).",
            "bot gains 2 life (now 42)."
        ]
    );
}
