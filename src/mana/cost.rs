//! A mana cost: a count of each symbol.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::symbol::{SYMBOLS, Takes};
use super::{Kind, Mana};

/// A mana cost. `{1}{W}`, `1w` and ` 1 W ` are the same one, and the default is free.
///
/// Every symbol of Magic is understood, and is paid with mana alone: `{W/P}` as `{W}`, `{G/W/P}`
/// as `{G/W}`, `{S}` as `{1}`, and `{2/W}` as `{W}` if there is one to spare, else as `{2}`.
///
/// It is serialized as its text.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Cost {
    pub(super) any: u32,
    pub(super) x_count: u8,
    pub(super) pips: Mana,
    /// A count for each of [`SYMBOLS`].
    pub(super) symbols: [u8; SYMBOLS.len()],
}

impl Cost {
    /// A cost that any `amount` mana pays.
    pub fn generic(amount: u32) -> Self {
        Self { any: amount, x_count: 0, pips: Mana::default(), symbols: [0; SYMBOLS.len()] }
    }

    /// Its mana value, with X as 0.
    pub fn mana_value(&self) -> u32 {
        let symbols = self.other_symbols().map(|(takes, count)| takes.mana_value() * count).sum();
        self.any.saturating_add(self.pips.total()).saturating_add(symbols)
    }

    /// How many times X is in it.
    pub fn x_count(&self) -> u32 {
        self.x_count.into()
    }

    /// The cost once X is chosen: each X becomes that much generic mana.
    #[must_use]
    pub fn with_x(&self, x: u32) -> Self {
        Self { any: self.any.saturating_add(x.saturating_mul(self.x_count())), x_count: 0, ..*self }
    }

    /// Its generic part, which any mana pays.
    pub fn any(&self) -> u32 {
        self.any
    }

    /// The same cost with another generic part.
    #[must_use]
    pub fn with_any(&self, any: u32) -> Self {
        Self { any, ..*self }
    }

    /// Both costs together. Counts saturate, at 255 for X and for each symbol with a slash.
    #[must_use]
    pub fn plus(&self, other: &Self) -> Self {
        Self {
            any: self.any.saturating_add(other.any),
            x_count: self.x_count.saturating_add(other.x_count),
            pips: self.pips.plus(other.pips),
            symbols: std::array::from_fn(|at| self.symbols[at].saturating_add(other.symbols[at])),
        }
    }

    /// It, so many times over.
    pub(crate) fn times(&self, count: u32) -> Self {
        (0..u32::BITS).rev().fold(Self::default(), |sum, bit| {
            let doubled = sum.plus(&sum);
            if count >> bit & 1 == 1 { doubled.plus(self) } else { doubled }
        })
    }

    /// How many symbols only this kind pays, wild mana aside. Hybrids are not pips.
    pub fn pips(&self, kind: Kind) -> u32 {
        self.all_pips().get(kind)
    }

    /// The pips of every kind.
    pub(crate) fn all_pips(&self) -> Mana {
        self.other_symbols().fold(self.pips, |pips, (takes, count)| match takes {
            Takes::Own(kind) => pips.plus(Mana::of(kind, count)),
            _ => pips,
        })
    }

    /// Whether any symbol has this colour (CR 202.2). Colourless and wild are not colours.
    pub fn has_color(&self, kind: Kind) -> bool {
        Kind::COLORS.contains(&kind)
            && (self.pips.get(kind) > 0 || self.other_symbols().any(|(takes, _)| takes.names(kind)))
    }

    /// The cost with its first `count` Phyrexian symbols left out, if it has that many.
    pub(crate) fn without_phyrexian(mut self, mut count: u32) -> Option<Self> {
        for ((printed, _), held) in SYMBOLS.iter().zip(&mut self.symbols) {
            while printed.ends_with("/P") && *held > 0 && count > 0 {
                (*held, count) = (*held - 1, count - 1);
            }
        }
        (count == 0).then_some(self)
    }

    /// The symbols other than numbers, X and plain pips, each with its count.
    pub(super) fn other_symbols(&self) -> impl Iterator<Item = (Takes, u32)> {
        // Most costs have none, and one comparison of the array says so.
        let counts = if self.symbols == [0; SYMBOLS.len()] { &[][..] } else { &self.symbols };
        let counted = SYMBOLS.iter().zip(counts).filter(|&(_, &count)| count > 0);
        counted.map(|(&(_, takes), &count)| (takes, count.into()))
    }
}

impl Default for Cost {
    fn default() -> Self {
        Self::generic(0)
    }
}

impl fmt::Debug for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cost({self})")
    }
}
