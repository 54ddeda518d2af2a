//! The moves that another program can make: those of [`crate::table`] that a game needs most.
//!
//! They are a type of their own so that the table's moves stay free to gain fields.

use crate::model::{ObjectId, SeatId, Zone};
use crate::protocol::{Answer, Tally};
use crate::table::{self, Blocker, Chips, Fighter};

/// Something that people do at the table. [`Table::run`](super::Table::run) can say rarer things.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence covers its fields")]
pub enum Move {
    /// Plays on to the next stop.
    Next,
    /// Resolves the top of the stack.
    Resolve,
    /// Plays on through the people's turns, to the bot's first stop.
    Skip,
    /// Takes back the last move.
    Undo,
    /// Makes again the move that was taken back.
    Redo,
    /// Answers the question.
    Answer(Answer),
    /// The active player's creatures attack a seat. On a bot's turn this overrules its attack.
    Attack { defender: SeatId, attackers: Vec<ObjectId> },
    /// Creatures block an attacker. If a bot is attacked, this overrules its block.
    Block { attacker: ObjectId, blockers: Vec<ObjectId> },
    /// A person activates one of [`View::abilities`](super::View::abilities).
    Activate { seat: SeatId, object: ObjectId, ability: usize },
    /// Sets off one of [`View::triggers`](super::View::triggers).
    Trigger { object: ObjectId, ability: usize },
    /// A person counters the top of the stack.
    Counter { seat: SeatId },
    /// Counters one of [`View::spells`](super::View::spells), and plays the turn again without it.
    CounterSpell { card: ObjectId },
    /// A person spends floating mana.
    Spend { seat: SeatId, amount: u32 },
    /// A person casts the known card of this name, and is asked for its choices.
    Cast { seat: SeatId, name: String },
    /// A seat has the known card of this name on the battlefield.
    AddCard { seat: SeatId, name: String },
    /// A seat has a creature with only these facts. Its name may be empty.
    AddCreature { seat: SeatId, name: String, pt: (i32, i32), keywords: Vec<String> },
    /// Something that the game does not hold did this to some cards.
    Affect { objects: Vec<ObjectId>, deed: Deed },
    /// Changes a life total.
    Life { seat: SeatId, by: i32 },
    /// Changes a seat's poison counters.
    Poison { seat: SeatId, by: i32 },
    /// The table carries out this card from now on, as after [`Error::Script`](crate::Error::Script).
    ByHand { card: String },
    /// A seat leaves the game.
    Concede { seat: SeatId },
}

/// What [`Move::Affect`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's sentence covers its fields")]
pub enum Deed {
    /// Destroys them.
    Destroy,
    /// Their controllers sacrifice them.
    Sacrifice,
    /// Puts them in another zone.
    Move(Zone),
    /// This seat gains control of them.
    Steal(SeatId),
    /// Taps them.
    Tap,
    /// Untaps them.
    Untap,
    /// Deals damage to each.
    Damage(u32),
    /// Adds or removes counters of a kind such as `+1/+1`.
    Counters { kind: String, by: i32 },
    /// Changes their power and toughness until the end of the turn.
    Pump { power: i32, toughness: i32 },
}

impl Move {
    /// One that the table's view offers, if it is of a kind that is public.
    pub(super) fn offered(made: table::Move) -> Option<Self> {
        Some(match made {
            table::Move::Next => Self::Next,
            table::Move::Resolve => Self::Resolve,
            table::Move::Skip => Self::Skip,
            table::Move::Answer { answer } => Self::Answer(answer),
            table::Move::Counter { seat } => Self::Counter { seat },
            table::Move::Spend { seat, amount } => Self::Spend { seat, amount },
            _ => return None,
        })
    }

    pub(super) fn at_the_table(self) -> table::Move {
        use table::Move as At;
        let fighters = |ids: Vec<ObjectId>| ids.into_iter().map(Fighter::Known).collect();
        match self {
            Self::Next => At::Next,
            Self::Resolve => At::Resolve,
            Self::Skip => At::Skip,
            Self::Undo => At::Undo,
            Self::Redo => At::Redo,
            Self::Answer(answer) => At::Answer { answer },
            Self::Attack { defender, attackers } => {
                let (defender, attackers) = (Some(defender), fighters(attackers));
                At::Attack { seat: None, defender, planeswalker: None, attackers }
            }
            Self::Block { attacker, blockers } => At::Block {
                by: Blocker::Whoever,
                attacker,
                blockers: fighters(blockers),
                ordered: false,
            },
            Self::Activate { seat, object, ability } => {
                At::Activate { seat, object, ability, times: 1, choices: Default::default() }
            }
            Self::Trigger { object, ability } => At::Trigger { object, ability },
            Self::Counter { seat } => At::Counter { seat },
            Self::CounterSpell { card } => At::CounterSpell { card },
            Self::Spend { seat, amount } => At::Spend { seat, amount },
            Self::Cast { seat, name } => At::Cast { seat, name, mana_value: None },
            Self::AddCard { seat, name } => At::Add(Chips { seat, name, ..Chips::default() }),
            Self::AddCreature { seat, name, pt, keywords } => {
                At::Add(Chips { seat, name, pt: Some(pt), keywords, ..Chips::default() })
            }
            Self::Affect { objects, deed } => At::Affect { objects, deed: deed.at_the_table() },
            Self::Life { seat, by } => At::Adjust { seat, tally: Tally::Life, by },
            Self::Poison { seat, by } => At::Adjust { seat, tally: Tally::Poison, by },
            Self::ByHand { card } => At::ByHand { card: card.into() },
            Self::Concede { seat } => At::Concede { seat },
        }
    }
}

impl Deed {
    fn at_the_table(self) -> table::Deed {
        use table::Deed as At;
        match self {
            Self::Destroy => At::Destroy,
            Self::Sacrifice => At::Sacrifice,
            Self::Move(zone) => At::Move(zone),
            Self::Steal(seat) => At::Steal(seat),
            Self::Tap => At::Tap,
            Self::Untap => At::Untap,
            Self::Damage(amount) => At::Damage(amount),
            Self::Counters { kind, by } => At::Counters { kind, by },
            Self::Pump { power, toughness } => At::Pump { power, toughness, lasting: false },
        }
    }
}
