//! Seats' names, which share their place in a command with words of the language.

use super::syntax::{Opener, Verb};
use crate::model::State;
use crate::names::{fold, is_digits};

/// Words that stand where a seat's name may, besides those that start a command.
const RESERVED: [&str; 10] =
    ["all", "done", "n", "no", "nothing", "only", "refused", "with", "y", "yes"];

pub(super) fn names(state: &State) -> Vec<&str> {
    state.seats.iter().map(|seat| seat.name.as_str()).collect()
}

/// Refuses a name that could not be typed without quotes.
pub(crate) fn check_player(name: &str) -> Result<(), String> {
    let folded = fold(name);
    if let Some(sign) = folded.chars().find(|&letter| "#;,@\"".contains(letter)) {
        return Err(format!("a player's name cannot hold {sign} as \"{name}\" does."));
    }
    let is_taken = |&(place, word): &(usize, &str)| match place {
        0 => word.parse::<Opener>().is_ok() || RESERVED.contains(&word) || is_digits(&folded),
        _ => word.parse().is_ok_and(|verb: Verb| !verb.is_recent()),
    };
    match folded.split(' ').enumerate().find(is_taken) {
        Some((_, word)) => Err(format!(
            "\"{name}\" cannot be a player's name, since \"{word}\" means something in commands."
        )),
        None => Ok(()),
    }
}
