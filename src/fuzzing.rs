//! What the targets in `.fuzz/` call. A finding is a panic.
#![expect(clippy::unwrap_used, reason = "a failure here is what the fuzzer looks for")]

use std::cell::RefCell;

use crate::catalog::Decklist;
use crate::config::Rules;
use crate::live::{Content, Game};
use crate::mana::{Cost, Mana};
use crate::names::fold;
use crate::{engine, files, text};

/// A cost or a pool that is read prints as something that reads the same.
pub fn cost(text: &str) {
    match text.parse::<Cost>() {
        Ok(cost) => assert_eq!(cost.to_string().parse::<Cost>().unwrap(), cost),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    if let Ok(mana) = text.parse::<Mana>() {
        assert_eq!(mana.to_string().parse::<Mana>().unwrap(), mana);
    }
}

/// Any file is read or refused.
pub fn decklist(bytes: &[u8]) {
    if let Some(Err(error)) = files::decode(bytes).map(|text| Decklist::parse(&text)) {
        assert!(!error.to_string().is_empty());
    }
}

/// Any line is run or refused, and leaves a sound game.
pub fn language(line: &str) {
    thread_local!(static GAME: RefCell<Game> = RefCell::new(scene()));
    // These start another game, and may read files that the line names.
    if ["set", "scenario", "players", "seed", "reload", "undo", "redo"]
        .iter()
        .any(|word| fold(line).contains(word))
    {
        return;
    }
    GAME.with_borrow_mut(|game| {
        let before = game.position().clone();
        if let Some(error) = text::run(game, line).error {
            assert!(!error.pointed(line).is_empty() && error.column(line) > 0);
        }
        text::complete(game, line);
        engine::check(game.state()).unwrap();
        while *game.position() != before {
            game.undo().unwrap();
        }
    });
}

fn scene() -> Game {
    let mut game = Game::scene(Content::load(Rules::built_in()).unwrap()).unwrap();
    assert!(text::run(&mut game, include_str!("../.fuzz/board.txt").trim()).error.is_none());
    game
}
