//! Where play stands and what is on offer there, for another program.

use std::collections::BTreeMap;

use super::Move;
use crate::live::{Error, Game};
use crate::model::{ObjectId, SeatId};
use crate::protocol::{Offer, Question};
use crate::table::{self, Blocks, Stop};

/// What the table is waiting for, and what it may do. The page draws the same.
#[derive(Debug)]
#[non_exhaustive]
pub struct View {
    /// Where play has stopped.
    pub stop: Stop,
    /// What must be answered before play goes on.
    pub question: Option<Question>,
    /// The move that takes the game on, if there is only one.
    pub onward: Option<Move>,
    /// The other moves that belong to no card, such as the answers to choose from.
    pub moves: Vec<Move>,
    /// The spells that a bot cast on the way to this stop, and that may still be countered.
    pub spells: Vec<ObjectId>,
    /// The activated abilities on the battlefield.
    pub abilities: Vec<Offer>,
    /// The triggers that only the table can set off, each with its place among its card's.
    pub triggers: Vec<(ObjectId, usize)>,
    /// The creatures that may now be sent to attack, each with the seats that it may attack.
    pub attackers: BTreeMap<ObjectId, Vec<SeatId>>,
    /// The attackers whose blockers may now be chosen.
    pub blocks: BTreeMap<ObjectId, Blocks>,
    /// Why a part of this view is empty: a script failed as it was worked out.
    pub faults: Vec<Error>,
}

impl View {
    pub(super) fn of(game: &Game) -> Self {
        let view = table::View::of(game);
        Self {
            stop: view.stop,
            question: game.position().question.clone(),
            onward: view.onward.and_then(Move::offered),
            moves: view.moves.into_iter().filter_map(Move::offered).collect(),
            spells: view.spells,
            abilities: view.abilities,
            triggers: view.triggers,
            attackers: view.attackers.into_iter().collect(),
            blocks: view.blocks.into_iter().collect(),
            faults: view.faults,
        }
    }
}
