//! The game as plain data. Nothing here runs a script or decides a rule.
//!
//! Saves hold these types as JSON. A new field needs a default, and no field may be renamed.

mod action;
mod commanders;
mod dice;
mod effect;
mod face;
mod history;
mod ids;
mod keywords;
mod object;
mod seat;
mod settings;
mod side;
mod stack;
mod standing;
mod state;
mod subtypes;
mod turn;

pub(crate) use action::{Action, Amount, Presumed};
pub(crate) use commanders::{CommanderDamage, may_be_one};
pub(crate) use dice::Dice;
pub(crate) use effect::{Change, Effect, Stays, Until};
pub(crate) use face::{Colors, Face, Support, Types};
pub(crate) use history::{Deeds, ThisTurn};
pub(crate) use ids::SeatSet;
pub use ids::{ObjectId, SeatId};
pub(crate) use keywords::{Keyword, Keywords};
pub(crate) use object::{
    LOYALTY_COUNTER, Lapse, MINUS_COUNTER, Object, PLUS_COUNTER, Permit, Status, Traits,
};
pub use object::{Reason, Zone};
pub use seat::Loss;
pub(crate) use seat::{Fact, HAND_FACT, LANDS_FACT, Paying, Seat};
pub(crate) use settings::{Settings, Value};
pub(crate) use side::{Layout, Side};
pub use stack::Target;
pub(crate) use stack::{Delayed, Dictated, Happening, Moment, StackItem, Work};
pub(crate) use standing::{Extras, Guard, ManaBonus, Restraints};
pub(crate) use state::State;
pub(crate) use subtypes::{BASIC_LAND_TYPES, is_creature_type};
pub(crate) use turn::Step;

use crate::limits;

/// Keeps defaults out of saves.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Brings the result of any arithmetic back within the limit on numbers.
pub(crate) fn bounded(number: impl Into<i64>) -> i32 {
    let limit = i64::from(limits::NUMBER);
    number.into().clamp(-limit, limit) as i32
}

/// A sum that stays within the limit on numbers.
pub(crate) fn sum(a: i32, b: i32) -> i32 {
    bounded(i64::from(a) + i64::from(b))
}
