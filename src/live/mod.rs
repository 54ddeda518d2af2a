//! A game in progress: its content, its position, undo, and a save that is never behind.

mod content;
mod counter;
mod error;
mod game;
mod history;
mod loaded;
mod outfit;
mod reload;
mod saves;
mod seating;
#[cfg(test)]
mod tests;
#[cfg(feature = "cli")]
mod watcher;

pub(crate) use self::content::Content;
pub use self::error::Error;
pub(crate) use self::game::Game;
pub(crate) use self::loaded::read_packs;
pub(crate) use self::saves::{Unfinished, shelve, unfinished};
pub use self::seating::Seating;
#[cfg(feature = "cli")]
pub(crate) use self::seating::random_seed;
pub(crate) use self::seating::{BOT, is_bot};
#[cfg(feature = "cli")]
pub(crate) use self::watcher::Watcher;
pub(crate) use crate::store::Command;
