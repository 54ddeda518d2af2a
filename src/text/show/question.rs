//! The open question, and what would answer it.

use super::board;
use crate::limits;
use crate::model::Target;
use crate::protocol::{Asked, Position};
use crate::text::answer::target_name;
use crate::text::line::{Line, Tone};

pub(crate) fn question(position: &Position) -> Vec<Line> {
    let (state, Some(question)) = (&position.state, &position.question) else { return Vec::new() };
    let who = question.seat.map(|seat| state[seat].name.clone());
    let card = question.source.map(|id| state.label(id).to_string());
    let unsaid =
        [card, who].into_iter().flatten().filter(|it| !question.prompt.contains(it.as_str()));
    let from: String = unsaid.map(|it| it + ": ").collect();
    let mut lines = vec![Tone::Question.line(format!("{from}{}", question.prompt))];
    let numbered = |options: Vec<String>| {
        let options = (1..).zip(options).map(|(number, option)| format!("{number}) {option}"));
        Tone::Plain.line(options.collect::<Vec<_>>().join("  "))
    };
    match &question.asked {
        Asked::Instruction | Asked::YesOrNo => {}
        &Asked::Number { least, most, .. } => {
            lines.extend(range(least, most).map(|it| Tone::Plain.line(it)))
        }
        Asked::Boards => {
            lines.extend(state.people().map(|seat| board(state, seat)));
        }
        Asked::Word { options } => lines.push(numbered(options.clone())),
        Asked::Target { options, elsewhere } => {
            let named = options.iter().map(|&option| match option {
                Target::Object(id) => {
                    format!("{}'s {}", state[state[id].controller()].name, state.label(id))
                }
                Target::Seat(_) => target_name(state, option),
            });
            lines.extend((!options.is_empty()).then(|| numbered(named.collect())));
            let other =
                "`other` means one that the game does not know of, and `none` means no one.";
            lines.extend(elsewhere.then(|| Tone::Detail.line(other)));
        }
    }
    lines
}

/// The numbers that would answer a question, unless any from 0 up would.
pub(crate) fn range(least: i32, most: i32) -> Option<String> {
    match (least, most >= limits::NUMBER) {
        (0, true) => None,
        (_, true) => Some(format!("At least {least}.")),
        (_, false) => Some(format!("From {least} to {most}.")),
    }
}
