use super::*;
use crate::{Answer, Asked, Stop};

const ANN: SeatId = SeatId(0);

fn table() -> Table {
    let mut rules = Rules::built_in();
    rules.set("commander", "none");
    Table::new(&rules, Seating::new(["Ann", "Ben"])).unwrap()
}

fn add_ox(table: &mut Table) -> ObjectId {
    let keywords = vec!["haste".into()];
    table.play(Move::AddCreature { seat: ANN, name: "Ox".into(), pt: (2, 3), keywords }).unwrap();
    table.permanents().last().unwrap().id
}

#[test]
fn a_move_does_what_its_command_does() {
    let (mut typed, mut moved) = (table(), table());
    typed.run("Ann has Ox 2/3 haste; Ann life -4; Ann poison +2; Ben taps Ox").unwrap();
    let ox = add_ox(&mut moved);
    moved.play(Move::Life { seat: ANN, by: -4 }).unwrap();
    moved.play(Move::Poison { seat: ANN, by: 2 }).unwrap();
    moved.play(Move::Affect { objects: vec![ox], deed: Deed::Tap }).unwrap();
    assert!(typed.players().eq(moved.players()) && typed.permanents().eq(moved.permanents()));

    moved.play(Move::Undo).unwrap();
    assert!(!moved.permanents().last().unwrap().tapped);
}

#[test]
fn every_move_on_offer_is_public_and_legal() {
    let mut table = Table::new(&Rules::built_in(), Seating::new(["Ann", "Ben"])).unwrap();
    add_ox(&mut table);
    let mut was_asked = false;
    while table.round() < 6 && !table.is_over() {
        let (view, whole) = (table.view(), table::View::of(&table.0));
        assert_eq!(
            (view.onward.is_some(), view.moves.len()),
            (whole.onward.is_some(), whole.moves.len())
        );
        if view.stop == Stop::Boards {
            assert_eq!(view.question.unwrap().asked, Asked::Boards);
            assert_eq!(view.onward, Some(Move::Answer(Answer::Done)));
            was_asked = true;
        }
        table.play(view.onward.or(view.moves.into_iter().next()).unwrap()).unwrap();
    }
    assert!(was_asked);
}

#[test]
fn an_id_that_names_nothing_is_refused() {
    let mut table = table();
    let (ox, seat, object) = (add_ox(&mut table), SeatId(9), ObjectId(4_000));
    for made in [
        Move::Attack { defender: seat, attackers: vec![ox] },
        Move::Attack { defender: SeatId(2), attackers: vec![object] },
        Move::Block { attacker: object, blockers: vec![ox] },
        Move::Activate { seat, object, ability: 7 },
        Move::Trigger { object, ability: 7 },
        Move::Counter { seat },
        Move::CounterSpell { card: object },
        Move::Spend { seat, amount: 1 },
        Move::Cast { seat, name: "Forest".into() },
        Move::AddCard { seat, name: "Forest".into() },
        Move::Affect { objects: vec![object], deed: Deed::Destroy },
        Move::Affect { objects: vec![ox], deed: Deed::Steal(seat) },
        Move::Life { seat, by: 1 },
        Move::Concede { seat },
    ] {
        assert!(matches!(table.play(made.clone()), Err(Error::Refused(_))), "{made:?}");
    }
}

/// Its card gains what `call` gives as it dies.
fn pack_calling(call: &str) -> Pack {
    let script = format!(
        "local sum = require 'sum'
         card 'Abacus' {{ cost = '1', type = 'Artifact Creature', pt = '1/1', triggered 'count' {{ on = 'dies',
           resolve = function(game, this) game:gain_life(this.controller, {call}) end }} }}"
    );
    let manifest = "name = 'sums'\nversion = '1.0.0'\napi = 1";
    let sum = |(a, b): (i32, i32)| if a < 0 { Err("no debts".into()) } else { Ok([a + b]) };
    Pack::from_files([("pack.toml", manifest), ("a.lua", &script)])
        .unwrap()
        .with_function("sum", sum)
}

#[test]
fn a_save_opens_with_its_pack_from_memory() {
    let (folder, pack) = (tempfile::tempdir().unwrap(), pack_calling("sum(2, 3)[1]"));
    let path = folder.path().join("game");
    let mut table =
        Table::with_packs(&Rules::default(), Seating::default(), [pack.clone()]).unwrap();
    table.save_to(&path).unwrap();
    table.run("bot life 20; bot has Abacus").unwrap();
    drop(table);

    let mut table = Table::open_with_packs(&path, [pack]).unwrap().unwrap();
    assert_eq!(table.notices(), [""; 0]);
    table.run("Ann destroys Abacus; expect bot life 25").unwrap();
    drop(table);
    assert!(Table::open(&path).unwrap().unwrap().notices()[0].contains("sums is gone"));
}

#[test]
fn a_function_that_fails_or_is_misused_is_the_scripts_error() {
    for (call, complaint) in [
        ("sum(-1, 1)", "sum: no debts"),
        ("sum(1, 'two')", "sum: invalid type"),
        ("sum(1, this)", "but got a table"),
    ] {
        let packs = [pack_calling(call)];
        let mut table = Table::with_packs(&Rules::default(), Seating::default(), packs).unwrap();
        let error = table.run("bot has Abacus; Ann destroys Abacus").unwrap_err().message;
        assert!(error.contains("a.lua:3") && error.contains(complaint), "{error}");
    }
}
