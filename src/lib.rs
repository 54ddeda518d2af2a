//! A fourth player for paper Commander, and a mod library for its cards, tactics and autotappers.
//!
//! A [`Table`] runs one game by some [`Rules`]. It takes [`Move`]s or the commands of the terminal,
//! and gives [`Event`]s. [`tap`] runs the autotappers with no game. None of it needs the default features.
//!
//! ```
//! use fourthseat::{Event, Rules, Seating, Table};
//!
//! let mut table = Table::new(&Rules::built_in(), Seating::new(["Ann", "Ben", "Cy"]))?;
//! let report = table.run("bot turn; until drawn")?;
//! assert!(report.events.iter().any(|event| matches!(event, Event::Drew { count: 2, .. })));
//! for sentence in report.events.iter().filter_map(|event| table.sentence(event)) {
//!     println!("{sentence}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Much of the crate is there for the front ends. The default build still finds what nothing uses.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod catalog;
mod config;
#[cfg(feature = "cli")]
mod download;
mod embed;
mod engine;
mod files;
#[cfg(fuzzing)]
#[doc(hidden)]
pub mod fuzzing;
mod limits;
mod live;
pub mod mana;
mod model;
mod names;
pub mod pack;
mod prose;
mod protocol;
mod scenario;
mod script;
#[cfg(feature = "cli")]
mod sim;
mod store;
mod table;
pub mod tap;
#[cfg(feature = "cli")]
mod terminal;
mod text;
#[cfg(feature = "cli")]
mod web;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use config::{Rules, RulesError};
pub use embed::{CommandError, Deed, Move, Permanent, Player, Report, Table, View};
pub use live::{Error, Seating};
pub use model::{Loss, ObjectId, Reason, SeatId, Target, Zone};
pub use protocol::{Answer, Asked, Event, Mention, Offer, Question, Victim};
pub use script::ScriptError;
pub use store::{SaveError, SaveProblem};
pub use table::{Blocks, Stop};

/// Has `cargo test` run the manual's example.
#[cfg(doctest)]
#[doc = include_str!("../docs/embedding.md")]
struct Manual;
