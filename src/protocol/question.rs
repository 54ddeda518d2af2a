//! What the game asks of the table, and what it offers.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::model::{ObjectId, SeatId, Target};

/// Something that only the table knows or can do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// Who should answer, if it is one person's to say.
    pub seat: Option<SeatId>,
    /// The card that asks.
    pub source: Option<ObjectId>,
    /// The question in words, which may change in any release.
    pub prompt: String,
    /// The form that the answer takes.
    pub asked: Asked,
}

impl Question {
    /// The objects that it names.
    pub(crate) fn objects(&self) -> impl Iterator<Item = ObjectId> {
        self.source.into_iter().chain(self.targets().filter_map(Target::object))
    }

    /// The seats that it names.
    pub(crate) fn seats(&self) -> impl Iterator<Item = SeatId> {
        self.seat.into_iter().chain(self.targets().filter_map(Target::seat))
    }

    fn targets(&self) -> impl Iterator<Item = Target> {
        let options =
            if let Asked::Target { options, .. } = &self.asked { &options[..] } else { &[] };
        options.iter().copied()
    }
}

/// The form of a question, which fixes the form of its [`Answer`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence covers its fields")]
pub enum Asked {
    /// Carry out the prompt, then answer `Done`.
    Instruction,
    /// Correct the people's creatures with other moves, then answer `Done`.
    Boards,
    /// Answer `Flag`.
    YesOrNo,
    /// Answer `Number`.
    #[non_exhaustive]
    Number { least: i32, most: i32, suggested: i32 },
    /// Answer `Target`. If `elsewhere`, `Done` means something that the game does not know of.
    #[non_exhaustive]
    Target { options: Vec<Target>, elsewhere: bool },
    /// Answer `Word`.
    #[non_exhaustive]
    Word { options: Vec<String> },
}

/// What the table says to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Answer {
    /// It has been seen to.
    Done,
    /// Yes or no.
    Flag(bool),
    /// A number in the range that was asked for.
    Number(i32),
    /// One of the targets on offer.
    Target(Target),
    /// One of the words on offer.
    Word(String),
}

impl Asked {
    pub(crate) fn accepts(&self, answer: &Answer) -> bool {
        match (self, answer) {
            (Self::Instruction | Self::Boards, Answer::Done) | (Self::YesOrNo, Answer::Flag(_)) => {
                true
            }
            (Self::Number { least, most, .. }, Answer::Number(number)) => {
                (least..=most).contains(&number)
            }
            (Self::Target { options, .. }, Answer::Target(target)) => options.contains(target),
            (Self::Target { elsewhere, .. }, Answer::Done) => *elsewhere,
            (Self::Word { options }, Answer::Word(word)) => options.contains(word),
            _ => false,
        }
    }
}

/// An answer, kept under its card and its question so that it cannot be taken for another's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Answered {
    pub source: Option<ObjectId>,
    pub prompt: String,
    pub answer: Answer,
}

/// An activated ability on the battlefield, and the people who may activate it now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Offer {
    /// The permanent that has it.
    pub object: ObjectId,
    /// Its place among the card's activated abilities, from 0.
    pub ability: usize,
    /// What its script calls it.
    pub id: Arc<str>,
    /// `{2}, 4 life`.
    pub cost: String,
    /// What it does, in words.
    pub text: String,
    /// Empty if nobody may now.
    pub seats: Vec<SeatId>,
}
