//! The bot's latest decisions, with their reasons and its payments.

use super::line::{Line, Tone};
use super::sentence;
use crate::live::{Error, Game};
use crate::protocol::Event;

/// Those of the latest turn in which it decided anything.
pub(super) fn latest(game: &Game) -> Result<Vec<Line>, Error> {
    let mut lines = Vec::new();
    'turn: for command in game.newest_first() {
        for event in command?.events.iter().rev() {
            let is_turn = matches!(event, Event::Turn { .. });
            if is_decision(game, event) || (is_turn && !lines.is_empty()) {
                lines.extend(sentence(game.state(), event));
            }
            if is_turn && !lines.is_empty() {
                break 'turn;
            }
        }
    }
    if lines.is_empty() {
        lines.push(Tone::Plain.line("The bot has decided nothing yet."));
    }
    lines.reverse();
    Ok(lines)
}

fn is_decision(game: &Game, event: &Event) -> bool {
    match event {
        Event::Paid { .. } | Event::Decided { .. } => true,
        Event::Cast { card, .. }
        | Event::Played { card, .. }
        | Event::Attacks { card, .. }
        | Event::Holds { card, .. }
        | Event::Blocks { card, .. } => game.state().seat(card.controller).is_some_and(|it| it.bot),
        _ => false,
    }
}
