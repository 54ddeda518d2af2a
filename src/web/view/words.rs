//! The table language's names, as people who never type them would say them.

use crate::model::{ObjectId, Seat, State};
use crate::prose::capitalised;

/// A person's name as they wrote it, and a bot's with a capital.
pub(super) fn name_of(seat: &Seat) -> String {
    if seat.bot { capitalised(&seat.name) } else { seat.name.clone() }
}

/// `Bear`, or `Bear vs Ann` for one that was made to face her.
pub(super) fn label_of(state: &State, id: ObjectId) -> String {
    without_signs(state, &state.label(id))
}

/// A sentence with its seats and labels as the rest of the page has them.
pub(super) fn spoken(state: &State, text: &str) -> String {
    let text = without_signs(state, text);
    let is_in_a_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    let (mut said, mut before) = (String::new(), "");
    for piece in text.split_inclusive(|letter| !is_in_a_word(letter)) {
        let word = piece.trim_end_matches(|letter| !is_in_a_word(letter));
        let is_a_name = state.seats.iter().any(|seat| seat.bot && seat.name == word)
            && !["the", "a"].iter().any(|article| before.eq_ignore_ascii_case(article));
        said.push_str(&if is_a_name { capitalised(piece) } else { piece.into() });
        before = word;
    }
    said
}

/// `Bear@Ann and @Ben` as `Bear vs Ann and Ben`.
fn without_signs(state: &State, text: &str) -> String {
    state.seats.iter().fold(text.into(), |text: String, Seat { name, .. }| {
        let faced = format!("@{name}");
        text.replace(&format!(" {faced}"), &format!(" {name}"))
            .replace(&faced, &format!(" vs {name}"))
    })
}
