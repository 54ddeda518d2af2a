//! Who sits at the table.

use super::Error;
use crate::limits;
use crate::model::SeatId;
use crate::names::fold;
use crate::store::Origin;

/// The name of the bot's seat.
pub(crate) const BOT: &str = "bot";

/// Who plays, and how their game starts. The default seats Ann, Ben, Cy and the bot.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Seating {
    /// The names, in turn order. `bot`, `bot2` to `bot9` and those that the rules name are bots.
    /// One that the rules name and this list lacks sits last, as `bot` does if there is no other.
    pub players: Vec<String>,
    /// The same seed and commands give the same game.
    pub seed: u64,
    /// Whether every board is fully known: a fact that was not given is 0, and nothing is asked.
    pub boards_known: bool,
    /// The seat that takes the first turn, counted from 0.
    pub begins: usize,
}

impl Default for Seating {
    fn default() -> Self {
        Self::new(["Ann", "Ben", "Cy"])
    }
}

impl Seating {
    /// Seats these players. The first begins, and the seed is 0.
    pub fn new<S: Into<String>>(players: impl IntoIterator<Item = S>) -> Self {
        let players = players.into_iter().map(Into::into).collect();
        Self { players, seed: 0, boards_known: false, begins: 0 }
    }

    /// Refuses what a new game would: too many seats, or a name that is empty or taken.
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.clone().origin(&[]).map(drop)
    }

    /// The seats of a game's origin. Its rules and cards are left empty.
    pub(super) fn origin(self, named_bots: &[&str]) -> Result<Origin, Error> {
        let tidy = |name: &String| name.split_whitespace().collect::<Vec<_>>().join(" ");
        let mut players: Vec<_> = self.players.iter().map(tidy).collect();
        for &bot in named_bots {
            if players.iter().all(|name| fold(name) != fold(bot)) {
                players.push(bot.into());
            }
        }
        if named_bots.is_empty() && !players.iter().any(|name| is_bot(name)) {
            players.push(BOT.into());
        }
        check(&players)?;
        let begins = u8::try_from(self.begins).ok().filter(|_| self.begins < players.len());
        let begins = begins.map(SeatId).ok_or_else(|| Error::refused("no such seat can begin"))?;
        let Self { seed, boards_known, .. } = self;
        Ok(Origin { players, seed, first: begins, begins, boards_known, ..Origin::default() })
    }
}

pub(crate) fn is_bot(name: &str) -> bool {
    matches!(fold(name).strip_prefix(BOT).map(str::as_bytes), Some([] | [b'1'..=b'9']))
}

fn check(players: &[String]) -> Result<(), Error> {
    if !limits::SEATS.contains(&players.len()) {
        let (least, most, count) = (limits::SEATS.start(), limits::SEATS.end(), players.len());
        let why = format!("a game has {least} to {most} seats with the bot's, not {count}");
        return Err(Error::Limit(why));
    }
    for (seat, name) in players.iter().enumerate() {
        if name.chars().count() > limits::PLAYER_NAME_CHARS {
            let most = limits::PLAYER_NAME_CHARS;
            return Err(Error::Limit(format!("a player's name may have {most} letters at most")));
        }
        if name.is_empty() || name.contains(char::is_control) {
            return Err(Error::refused(format!("seat {} needs a name in plain text", seat + 1)));
        }
        if players[..seat].iter().any(|earlier| fold(earlier) == fold(name)) {
            return Err(Error::refused(format!("two players are named {name}; rename one")));
        }
    }
    Ok(())
}

/// A seed for a game that names none. It is short, so that people can pass it on.
#[cfg(feature = "cli")]
pub(crate) fn random_seed() -> u64 {
    getrandom::u32().unwrap_or_else(|_| std::process::id()).into()
}
