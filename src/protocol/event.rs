//! What happened, for the log.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::mana::{Cost, Mana};
use crate::model::{Loss, ObjectId, Reason, SeatId, Zone};

/// An object as it was called at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mention {
    /// The object.
    pub id: ObjectId,
    /// `Bear`, or `Bear@Ann` for one made to face Ann.
    pub label: Arc<str>,
    /// Who controlled it.
    pub controller: SeatId,
}

/// What took damage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Victim {
    /// A player.
    Seat(SeatId),
    /// A permanent.
    Object(Mention),
}

/// One thing that happened in a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Event {
    /// A seat's turn began.
    #[non_exhaustive]
    Turn { seat: SeatId, round: u32 },
    /// A bot drew cards, which the table does not see.
    #[non_exhaustive]
    Drew { seat: SeatId, count: u32 },
    /// A pool gained or lost mana, other than by a payment, and holds `now`.
    #[non_exhaustive]
    Mana { seat: SeatId, change: i32, now: Mana },
    /// A bot paid a cost with `mana` from its pool, with Treasures, and with other `sources` such as
    /// lands. `rules` says how its autotapper chose, if it had to.
    #[non_exhaustive]
    Paid {
        seat: SeatId,
        cost: Cost,
        mana: Mana,
        treasures: u32,
        rules: Vec<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        sources: Vec<Mention>,
    },
    /// A land was played by the card's controller.
    #[non_exhaustive]
    Played { card: Mention, reason: Reason },
    /// A spell was cast by the card's controller.
    #[non_exhaustive]
    Cast { card: Mention, x: Option<u32>, reason: Reason },
    /// A permanent came onto the battlefield, with its power and toughness if it is a creature.
    #[non_exhaustive]
    Entered { card: Mention, token: bool, pt: Option<(i32, i32)> },
    /// An object changed zones in any other way that the table may see.
    #[non_exhaustive]
    Moved {
        card: Mention,
        from: Zone,
        to: Zone,
        /// It went under the library.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        bottom: bool,
    },
    /// A creature attacks. `rank` is 1 if no opponent has more life than the defender.
    #[non_exhaustive]
    Attacks { card: Mention, defender: SeatId, rank: u8, reason: Reason },
    /// A bot kept a creature home.
    #[non_exhaustive]
    Holds { card: Mention, reason: Reason },
    /// A creature blocks.
    #[non_exhaustive]
    Blocks { card: Mention, attacker: Mention, reason: Reason },
    /// Damage was dealt. A `Life` event follows if the victim lost life by it.
    #[non_exhaustive]
    Damage { source: Option<Mention>, victim: Victim, amount: i32 },
    /// A life total changed.
    #[non_exhaustive]
    Life { seat: SeatId, change: i32, now: i32 },
    /// A seat's poison counters changed.
    #[non_exhaustive]
    Poison { seat: SeatId, now: i32 },
    /// An ability was activated, once or more.
    #[non_exhaustive]
    Activated { seat: SeatId, card: Mention, ability: Arc<str>, times: u32 },
    /// A triggered ability began to resolve.
    #[non_exhaustive]
    Triggered { card: Mention, ability: Arc<str> },
    /// A spell, or an ability of this card, was countered.
    #[non_exhaustive]
    Countered { card: Mention, ability: Option<Arc<str>> },
    /// The counters on a permanent changed.
    #[non_exhaustive]
    Counters { card: Mention, kind: Arc<str>, now: i32 },
    /// An effect changed a permanent. It now has this power and toughness, and gained and lost these keywords.
    #[non_exhaustive]
    Changed { card: Mention, pt: Option<(i32, i32)>, gained: Vec<String>, lost: Vec<String> },
    /// A spell or an ability tapped or untapped a permanent.
    #[non_exhaustive]
    Tapped { card: Mention, tapped: bool },
    /// A permanent has a new controller.
    #[non_exhaustive]
    Control { card: Mention },
    /// A bot explains any other decision.
    #[non_exhaustive]
    Decided { seat: SeatId, reason: Reason },
    /// A sentence for the table: a rule that applied, or something that they carried out.
    #[non_exhaustive]
    Note { text: String },
    /// A player is out.
    #[non_exhaustive]
    Lost { seat: SeatId, loss: Loss },
    /// The game is over. With no winner it is a draw.
    #[non_exhaustive]
    Over { winner: Option<SeatId> },
}
