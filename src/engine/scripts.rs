//! The one trait through which the engine reaches scripts.

use std::rc::Rc;

use super::{CardScript, Engine, Flow, Handler, Rulebook};
use crate::mana::{Candidate, Mana, Request};
use crate::model::{Face, Happening, ObjectId, SeatId, Settings, StackItem, Target};
use crate::protocol::Answer;

pub(crate) trait Scripts {
    /// Everything that the scripts declared.
    fn rulebook(&self) -> Rc<Rulebook>;

    /// The abilities that the reader finds in a face's text.
    fn read(&self, face: &Face) -> Rc<CardScript>;

    /// A real card's face, if what packs now say of it changes its keywords or its support.
    fn reread(&self, face: &Face) -> Option<Face>;

    /// Runs a script function with the game and `args`. It may call back into `engine`.
    fn call(&self, engine: &mut Engine, handler: Handler, args: &[Arg]) -> Flow<Reply>;

    /// Which mana pays a request, which can be paid, for a bot with these rules.
    fn choose_payment(&self, rules: &Settings, request: &Request) -> Flow<Payment>;

    /// The same among several ways to tap sources: the place of the one to take, and how it was chosen.
    fn choose_tapping(
        &self,
        rules: &Settings,
        request: &Request,
        candidates: &[Candidate],
    ) -> Flow<(usize, Vec<String>)>;
}

pub(crate) struct Payment {
    pub paid: Mana,
    /// How the mana was chosen, for the log.
    pub rules: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Arg<'a> {
    Nothing,
    Number(i32),
    Object(ObjectId),
    Seat(SeatId),
    Objects(&'a [ObjectId]),
    /// What happened, and the targets that were chosen for it.
    Event(&'a Happening, &'a [Target]),
    /// What set off a spell or an ability, and all that has been chosen for it.
    Use(&'a Happening, &'a StackItem),
    Word(&'a str),
    /// The declaration that this handler belongs to.
    Ability(Handler),
    Answers(&'a [Answer]),
}

/// What a script function returned.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    Nothing,
    Flag(bool),
    Number(i32),
    Word(String),
    Targets(Vec<Target>),
    Numbers(Vec<i32>),
    Words(Vec<String>),
}

impl Reply {
    pub fn is_true(&self) -> bool {
        !matches!(self, Self::Nothing | Self::Flag(false))
    }

    pub fn into_targets(self) -> Vec<Target> {
        match self {
            Self::Targets(targets) => targets,
            _ => Vec::new(),
        }
    }

    pub fn into_number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    /// All of `offered`, with those that the script named first and in its order.
    pub fn ordering(self, offered: &[ObjectId]) -> Vec<ObjectId> {
        let named = self.into_targets().into_iter().filter_map(Target::object);
        let mut left: rustc_hash::FxHashSet<_> = offered.iter().copied().collect();
        named.chain(offered.iter().copied()).filter(|id| left.remove(id)).collect()
    }
}
