//! Which taps still count: none twice, and none that was made on a picture that has since changed.

use std::collections::VecDeque;
use std::time::{SystemTime, UNIX_EPOCH};

use super::request::{Request, Tap};
use crate::table::Move;

/// How many taps are remembered. One is sent again within seconds or not at all.
const REMEMBERED: usize = 4096;

/// How much a change matters to taps that were made before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Change {
    /// Something that is no part of the game, such as a picture, has arrived. No tap minds.
    Scenery,
    /// A seat's number or a notice is different, and every tap means what it did.
    Slight,
    Table,
    /// Another game is on, or none.
    Game,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Counts,
    /// It has been applied already.
    Repeated,
    Stale,
}

pub(super) struct Versions {
    now: u64,
    unchanged_since: u64,
    table_since: u64,
    game_since: u64,
    applied: VecDeque<u64>,
}

impl Versions {
    /// They start from the clock, so that no earlier run's tap can match.
    pub fn new() -> Self {
        let now =
            SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64;
        Self {
            now,
            unchanged_since: now,
            table_since: now,
            game_since: now,
            applied: VecDeque::new(),
        }
    }

    pub fn now(&self) -> u64 {
        self.now
    }

    pub fn judge(&self, tap: &Tap) -> Verdict {
        let oldest = match (tap.id, &tap.request) {
            (Some(id), _) if self.applied.contains(&id) => return Verdict::Repeated,
            // With no id, only its version tells a tap from its own repetition.
            (None, _) => self.unchanged_since,
            // A change of life is valid whatever else has happened in this game.
            (_, Request::Move(Move::Adjust { .. })) => self.game_since,
            // These would take back a change that their screen has not seen.
            (_, Request::Move(Move::Undo | Move::Redo)) => self.unchanged_since,
            _ => self.table_since,
        };
        if (oldest..=self.now).contains(&tap.version) { Verdict::Counts } else { Verdict::Stale }
    }

    /// Records a change, and the tap that made it.
    pub fn advance(&mut self, change: Change, tap: Option<u64>) {
        self.now += 1;
        if change >= Change::Slight {
            self.unchanged_since = self.now;
        }
        if change >= Change::Table {
            self.table_since = self.now;
        }
        if change == Change::Game {
            self.game_since = self.now;
        }
        self.applied.extend(tap);
        if self.applied.len() > REMEMBERED {
            self.applied.pop_front();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::SeatId;
    use crate::protocol::Tally;

    #[test]
    fn a_change_of_life_counts_once_in_its_game_and_holds_up_no_other_tap() {
        let mut versions = Versions::new();
        let version = versions.now();
        let tap = |id, made| Tap { version, id, request: Request::Move(made) };
        let hurt = |id| tap(id, Move::Adjust { seat: SeatId(0), tally: Tally::Life, by: -1 });
        versions.advance(Change::Scenery, None);
        assert_eq!(versions.judge(&tap(None, Move::Undo)), Verdict::Counts);

        versions.advance(Change::Slight, Some(1));
        assert_eq!(versions.judge(&hurt(Some(1))), Verdict::Repeated);
        assert_eq!(versions.judge(&hurt(None)), Verdict::Stale);
        assert_eq!(versions.judge(&tap(Some(2), Move::Next)), Verdict::Counts);
        assert_eq!(versions.judge(&tap(Some(2), Move::Undo)), Verdict::Stale);

        versions.advance(Change::Table, Some(2));
        assert_eq!(versions.judge(&tap(Some(3), Move::Next)), Verdict::Stale);
        assert_eq!(versions.judge(&hurt(Some(3))), Verdict::Counts);
        versions.advance(Change::Game, None);
        assert_eq!(versions.judge(&hurt(Some(3))), Verdict::Stale);
    }
}
