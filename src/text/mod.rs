//! The table language in, sentences out. `docs/terminal.md` describes the language.
//!
//! `syntax` reads a command, `translate` finds its cards and makes a move of it, and `run`
//! plays that. `write` goes the other way, from inputs to commands.

mod answer;
mod cards;
mod casting;
mod combat;
mod complete;
mod corrections;
mod error;
mod expect;
mod export;
mod help;
mod line;
mod lookup;
mod narration;
mod run;
mod seats;
mod sentences;
mod show;
mod syntax;
#[cfg(test)]
mod tests;
mod translate;
mod why;
mod write;

pub(crate) use self::complete::complete;
pub(crate) use self::corrections::correction;
pub(crate) use self::error::{Error, Problem};
pub(crate) use self::export::export;
pub(crate) use self::line::{Line, Tone, listed};
pub(crate) use self::narration::{Passage, digest, narrate};
pub(crate) use self::run::{Reply, run};
pub(crate) use self::seats::check_player;
pub(crate) use self::sentences::{keyword, sentence};
pub(crate) use self::show::{lives, question, range, table, whereabouts};
pub(crate) use self::syntax::scenario_title;
pub(crate) use self::write::{quoted, seat_name};
