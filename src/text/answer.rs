//! Reads an answer in the form that the open question needs.

use super::error::{Error, Result};
use super::lookup::{Wanted, meanings};
use super::syntax::{self, Word, joined};
use super::translate::Translator;
use crate::mana::Kind;
use crate::model::{Colors, Object, ObjectId, State, Target};
use crate::names::fold;
use crate::protocol::{Answer, Asked};

const YES: [&str; 3] = ["yes", "y", "true"];
const NO: [&str; 3] = ["no", "n", "false"];
const DONE: [&str; 3] = ["done", "ok", "same"];
const ELSEWHERE: [&str; 5] = ["done", "other", "elsewhere", "none", "nothing"];

impl Translator<'_> {
    pub fn answer(&self, words: &[Word]) -> Result<Answer> {
        let question = self.game.position().question.as_ref();
        let (Some(question), Some(first)) = (question, words.first()) else {
            return Err(Error::refused(self.at, "the game has no open question."));
        };
        let typed = Word { text: joined(words), key: fold(&joined(words)), ..first.clone() };
        let is_any = |words: &[&str]| words.iter().any(|word| typed.is(word));
        match &question.asked {
            Asked::Instruction | Asked::Boards if is_any(&DONE) => Ok(Answer::Done),
            Asked::Instruction | Asked::Boards => Err(typed.error("answer `done` when it is.")),
            Asked::YesOrNo if is_any(&YES) => Ok(Answer::Flag(true)),
            Asked::YesOrNo if is_any(&NO) => Ok(Answer::Flag(false)),
            Asked::YesOrNo => Err(typed.error("answer `yes` or `no`.")),
            Asked::Number { .. } => typed.signed_in(&typed.key).map(Answer::Number),
            Asked::Target { .. } if is_any(&ELSEWHERE) => Ok(Answer::Done),
            Asked::Target { options, .. } => {
                self.target(words, &typed, options).map(Answer::Target)
            }
            Asked::Word { options } => word(&typed, options).map(Answer::Word),
        }
    }

    fn target(&self, words: &[Word], typed: &Word, options: &[Target]) -> Result<Target> {
        let state = self.state;
        if let Some(seat) = state.seat_ids().find(|&seat| fold(&state[seat].name) == typed.key) {
            return Ok(Target::Seat(seat));
        }
        if let Some(&option) = numbered(typed, options) {
            return Ok(option);
        }
        let offered = |id: ObjectId| options.contains(&Target::Object(id));
        let is_offered = |object: &Object| {
            let mut objects = options.iter().filter_map(|option| match option {
                Target::Object(id) => state.object(*id),
                Target::Seat(_) => None,
            });
            objects.any(|option| std::ptr::eq(option, object))
        };
        let wanted = Wanted { placed: &is_offered, fit: &|id| offered(id).into() };
        let card = syntax::reference(words, &super::seats::names(state))?;
        // A token that the question's own step makes does not exist until it is answered.
        let unmade = self.lookup().matching(&card, wanted)?.into_iter().find(|&id| offered(id));
        let likeliest = self.lookup().ranked(&card, wanted)?.first().copied();
        match likeliest.filter(|&id| offered(id)).or(unmade).or(likeliest) {
            Some(id) => Ok(Target::Object(id)),
            None => {
                let names = options.iter().map(|&option| target_name(state, option));
                Err(typed.is_not("one of the answers", names))
            }
        }
    }
}

/// Whether a word could only have been meant as an answer.
pub(super) fn is_stock_answer(word: &Word) -> bool {
    [YES, NO, DONE].as_flattened().iter().any(|answer| word.is(answer))
}

pub(super) fn target_name(state: &State, target: Target) -> String {
    match target {
        Target::Seat(seat) => state[seat].name.clone(),
        Target::Object(id) => state.label(id).to_string(),
    }
}

/// Options are shown with numbers from 1.
fn numbered<'o, T>(typed: &Word, options: &'o [T]) -> Option<&'o T> {
    options.get(typed.known::<usize>()?.checked_sub(1)?)
}

/// An option by its word, its start or its number. A colour goes by its word or its letter.
fn word(typed: &Word, options: &[String]) -> Result<String> {
    let colors = Kind::COLORS.into_iter().zip(Colors::all().words());
    let mut spellings = colors.map(|(kind, word)| [fold(&kind.to_string()), word]);
    let alike = spellings.find(|spellings| spellings.contains(&typed.key)).unwrap_or_default();
    let by_color = options.iter().find(|option| alike.contains(&fold(option)));
    match (by_color, meanings(&typed.text, options.iter().map(String::as_str)).as_slice()) {
        (Some(option), _) => Ok(option.clone()),
        (None, [option]) => Ok((*option).into()),
        _ => {
            let option = numbered(typed, options).cloned();
            option.ok_or_else(|| typed.is_not("one of the answers", options.iter()))
        }
    }
}
