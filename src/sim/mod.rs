//! Four bots play whole games, on the same engine and scripts as a real one.
//!
//! A game depends on its [`Plan`] and its number alone, and a [`Tally`] only adds up, so neither
//! the number of threads nor the way a run is cut into ranges changes the result.

mod game;
mod report;
mod run;
mod share;
mod tally;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) use self::game::{LAST_ROUND, replay};
pub(crate) use self::report::Report;
use self::report::SeatRules;
pub(crate) use self::run::run;
pub(crate) use self::share::Share;
pub(crate) use self::tally::{Counts, Failure, Tally};
use crate::live::{self, BOT, Content};
use crate::model::SeatId;
use crate::pack::Pack;
use crate::protocol::{SeatSetup, Setup};
use crate::script::ScriptError;

pub(crate) const SEATS: usize = 4;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Script(#[from] ScriptError),
    #[error("the threads did not start ({0}); ask for fewer with --threads")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    /// A thread is caught in this game for good, so the run cannot finish.
    #[error("game {} never ends: {}", .0.game, .0.error)]
    Endless(Failure),
}

/// All that the games of a run have in common.
#[derive(Clone)]
pub(crate) struct Plan {
    seed: u64,
    packs: Vec<Pack>,
    bots: Vec<SeatSetup>,
    seats: [SeatRules; SEATS],
    /// What the user should hear first, such as cards that are left out.
    pub notices: Vec<String>,
    /// Check the engine's invariants after every turn.
    pub checked: bool,
}

impl Plan {
    /// Each of `changes` is `KEY=VALUE,…` for one seat, in order. The other seats play by `content`.
    pub fn new(content: &Rc<Content>, changes: &[String], seed: u64) -> Result<Self, live::Error> {
        let (packs, seats) = (content.packs().to_vec(), Default::default());
        let (bots, notices) = (Vec::new(), Vec::new());
        let mut plan = Self { seed, packs, bots, seats, notices, checked: false };
        for (place, seat) in plan.seats.iter_mut().enumerate() {
            let changes = changes.get(place).map_or("", String::as_str);
            let content = content.for_seat(changes)?;
            *seat = SeatRules::new(&content, changes);
            plan.bots.push(content.bot(&seat_name(place)));
            for notice in content.notices() {
                if !plan.notices.contains(notice) {
                    plan.notices.push(notice.clone());
                }
            }
        }
        Ok(plan)
    }

    /// Games are numbered from 1, and the seats take turns at going first.
    fn setup(&self, game: u64) -> Setup {
        let mut dice = ChaCha8Rng::seed_from_u64(self.seed);
        dice.set_stream(game);
        let first = SeatId((game.saturating_sub(1) % SEATS as u64) as u8);
        let (seats, seed) = (self.bots.clone(), dice.next_u64());
        Setup { seats, seed, first, begins: first, boards_known: true }
    }
}

pub(crate) fn seat_name(place: usize) -> String {
    format!("{BOT}{}", place + 1)
}
