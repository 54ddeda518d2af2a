use super::*;
use crate::protocol::{Answer, Asked};

/// A command that plays on, or answers the open question in the simplest way.
fn go_on(game: &Game) -> Vec<Input> {
    let Some(question) = &game.position().question else { return vec![Input::Play(Goal::Next)] };
    vec![Input::Answer(match &question.asked {
        Asked::YesOrNo => Answer::Flag(false),
        Asked::Number { suggested, .. } => Answer::Number(*suggested),
        Asked::Target { options, .. } if !options.is_empty() => Answer::Target(options[0]),
        Asked::Word { options } => Answer::Word(options[0].clone()),
        _ => Answer::Done,
    })]
}

fn new_game(seed: u64) -> Game {
    Game::new(Content::load(Rules::built_in()).unwrap(), Seating { seed, ..Seating::default() })
        .unwrap()
}

#[test]
fn undo_and_redo_restore_every_position_exactly_across_a_restart() {
    let club = Club::new();
    let path = club.path("save");
    let mut game = new_game(5);
    game.save_to(&path).unwrap();
    let mut positions = vec![game.position().clone()];
    while positions.len() < 40 && !game.state().is_over() {
        game.command(go_on(&game)).unwrap();
        positions.push(game.position().clone());
    }
    drop(game);

    let mut game = open(&path);
    assert!(game.content().notices().is_empty());
    for position in positions.iter().rev().skip(1) {
        game.undo().unwrap();
        assert_eq!(game.position(), position);
    }
    assert!(matches!(game.undo(), Err(Error::Refused(_))));
    drop(game);

    let mut game = open(&path);
    for position in &positions[1..] {
        // A position that was read back plays on as the one in memory did.
        assert_eq!(game.preview(go_on(&game)).unwrap().position, *position);
        game.redo().unwrap();
        assert_eq!(game.position(), position);
    }
    assert!(matches!(game.redo(), Err(Error::Refused(_))));
}

#[test]
fn only_a_command_that_changes_the_game_is_recorded() {
    let mut game = Club::new().scene();
    game.command(life(30)).unwrap();
    game.command(life(20)).unwrap();
    game.undo().unwrap();
    game.command(vec![Input::Play(Goal::Resolve)]).unwrap();
    game.command(vec![Input::Concede(SeatId(9))]).unwrap_err();
    assert!(game.can_redo());

    game.command(life(10)).unwrap();
    let history = game.history().unwrap();
    let inputs: Vec<_> = history.iter().map(|command| command.inputs.clone()).collect();
    assert_eq!(inputs, [vec![], life(30), life(10)]);
    assert_eq!(game.position_before(&history[2]).unwrap().state[ANN].life, 30);
    assert!(!game.can_redo());
}

#[test]
fn rules_are_set_before_the_first_command_and_are_saved() {
    let club = Club::new();
    let mut game = new_game(1);
    game.save_to(&club.path("save")).unwrap();
    game.set("options.life", "55").unwrap();
    assert!(matches!(game.set("life", "lots"), Err(Error::Rules(_))));
    drop(game);

    let mut game = open(&club.path("save"));
    let cards = game.state().objects.len();
    game.set("play", "most").unwrap();
    assert_eq!((game.state()[THE_BOT].life, game.state().objects.len()), (55, cards));
    game.command(life(1)).unwrap();
    assert!(matches!(game.set("life", "60"), Err(Error::Refused(_))));
}

#[cfg(unix)]
#[test]
fn a_command_that_cannot_be_saved_has_not_happened() {
    let club = Club::new();
    let mut game = club.scene();
    game.save_to(&club.path("save")).unwrap();
    game.command(life(30)).unwrap();
    let position = game.position().clone();
    fs::remove_file(club.path("save")).unwrap();
    assert!(matches!(game.command(life(1)), Err(Error::Save(_))));
    assert!(matches!(game.undo(), Err(Error::Save(_))));
    assert_eq!(game.position(), &position);
}

#[test]
fn a_save_needs_no_decklist() {
    let club = Club::new();
    let list = club.write("imps.txt", "20 Quick Imp");
    let mut rules = club.rules();
    rules.set("deck", list.to_str().unwrap());
    let mut game = Game::new(Content::load(rules).unwrap(), Seating::default()).unwrap();
    game.save_to(&club.path("save")).unwrap();
    drop(game);
    fs::remove_file(list).unwrap();

    let mut game = open(&club.path("save"));
    let events = game.command(vec![Input::Play(Goal::Until(Stop::Cast))]).unwrap();
    let is_imp =
        |event: &Event| matches!(event, Event::Cast { card, .. } if &*card.label == "Quick Imp");
    assert!(events.iter().any(is_imp), "{events:?}");
}

#[test]
fn every_game_that_is_not_over_is_on_offer_the_newest_first() {
    let club = Club::new();
    let folder = club.path("saves");
    let content = Content::load(Rules::built_in()).unwrap();
    let save = |inputs| {
        let mut game = Game::new(Rc::clone(&content), Seating::default()).unwrap();
        game.save_to(&saves::reserve(&folder).unwrap()).unwrap();
        game.command(inputs).unwrap();
        game
    };
    assert!(saves::unfinished_in(&folder).is_empty());
    let over = [ANN, SeatId(1), THE_BOT].map(Input::Concede).into();
    drop([save(life(1)), save(over), save(vec![Input::Concede(THE_BOT)]), save(vec![])]);
    let _still_open = save(life(5));
    club.write("saves/game-6.fourthseat", "not a save");

    let offered = saves::unfinished_in(&folder).into_iter();
    let lives: Vec<_> = offered.map(|game| game.state.ok().map(|it| it[ANN].life)).collect();
    // Damaged, still open, not begun, without its bot, and plainly under way.
    assert_eq!(lives, [None, None, Some(40), Some(40), Some(1)]);
}
