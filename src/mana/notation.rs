//! Mana and costs as text.

use std::fmt;
use std::str::FromStr;

use super::symbol::{self, SYMBOLS, Takes};
use super::{Cost, Kind, Mana};
use crate::names::is_digits;
use crate::prose::excerpt;

/// Why text is not mana, or not a cost. Each variant holds the symbol at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// A letter that is no kind of mana.
    #[error("\"{0}\" is not a kind of mana; write one of W U B R G C P for each, as in WWR")]
    UnknownKind(String),
    /// A symbol that costs do not have.
    #[error(
        "\"{0}\" is not a symbol of a cost; use a number, X, W U B R G C, or a hybrid like {{R/G}}"
    )]
    UnknownSymbol(String),
    /// A number, or a count of one symbol, that does not fit.
    #[error("\"{0}\" is more than can be counted")]
    TooLarge(String),
    /// A second number or X, where only one is allowed.
    #[error("\"{0}\" is one too many; a cost has at most one number and one X")]
    Repeated(String),
    /// Nothing at all, where a cost must be written out.
    #[error("the cost is empty; write 0 for a free one")]
    Empty,
}

/// Splits text into symbols as written: `{…}`, a run of digits, or one letter.
fn symbols(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let length = match rest.chars().next()? {
            '{' => rest.find('}').map_or(rest.len(), |close| close + 1),
            '0'..='9' => rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()),
            other => other.len_utf8(),
        };
        let symbol;
        (symbol, rest) = rest.split_at(length);
        Some(symbol)
    })
}

/// A symbol without its braces.
fn inside(symbol: &str) -> &str {
    symbol.strip_prefix('{').and_then(|open| open.strip_suffix('}')).map_or(symbol, str::trim)
}

fn kind(symbol: &str) -> Option<Kind> {
    inside(symbol).parse().ok().and_then(Kind::from_letter)
}

/// One symbol of a cost.
#[derive(Clone, Copy)]
enum Symbol {
    Number(u32),
    X,
    Pip(Kind),
    /// Its place in [`SYMBOLS`].
    Other(usize),
}

impl Symbol {
    fn read(written: &str) -> Result<Self, NotationError> {
        let text = inside(written);
        if is_digits(text) {
            let too_large = |_| NotationError::TooLarge(excerpt(written));
            return text.parse().map(Self::Number).map_err(too_large);
        }
        if text.eq_ignore_ascii_case("X") {
            return Ok(Self::X);
        }
        kind(written)
            .filter(|&kind| kind != Kind::Wild)
            .map(Self::Pip)
            .or_else(|| symbol::find(&text.replace(' ', "").to_ascii_uppercase()).map(Self::Other))
            .ok_or_else(|| NotationError::UnknownSymbol(excerpt(written)))
    }

    fn is_plain(self) -> bool {
        let Self::Other(at) = self else { return true };
        let (printed, takes) = SYMBOLS[at];
        matches!(takes, Takes::Either(..)) && !printed.contains(['C', 'P'])
    }

    /// `None` if the count does not fit.
    fn add_to(self, cost: &mut Cost) -> Option<()> {
        match self {
            Self::Number(number) => cost.any = cost.any.checked_add(number)?,
            Self::X => cost.x_count = cost.x_count.checked_add(1)?,
            Self::Pip(kind) => cost.pips = cost.pips.plus(Mana::of(kind, 1)),
            Self::Other(at) => cost.symbols[at] = cost.symbols[at].checked_add(1)?,
        }
        Some(())
    }
}

impl Cost {
    /// Reads the notation of *Lost Branch of Legend*: at most one number, at most one X, pips,
    /// and hybrids of two colours. [`FromStr`] also takes all else that Magic prints.
    ///
    /// # Errors
    /// Names the first symbol that is outside that notation.
    pub fn parse_plain(text: &str) -> Result<Self, NotationError> {
        let (mut has_number, mut has_x) = (false, false);
        for written in symbols(text) {
            let repeated = match Symbol::read(written)? {
                Symbol::Number(_) => std::mem::replace(&mut has_number, true),
                Symbol::X => std::mem::replace(&mut has_x, true),
                symbol if symbol.is_plain() => false,
                _ => return Err(NotationError::UnknownSymbol(excerpt(written))),
            };
            if repeated {
                return Err(NotationError::Repeated(excerpt(written)));
            }
        }
        if text.trim().is_empty() { Err(NotationError::Empty) } else { text.parse() }
    }
}

impl FromStr for Cost {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut cost = Self::default();
        for written in symbols(text) {
            let added = Symbol::read(written)?.add_to(&mut cost);
            added.ok_or_else(|| NotationError::TooLarge(excerpt(written)))?;
        }
        Ok(cost)
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut repeat = |symbol: &dyn fmt::Display, count: u32| {
            (0..count).try_for_each(|_| write!(f, "{{{symbol}}}"))
        };
        repeat(&'X', self.x_count())?;
        repeat(&self.any, (self.any > 0 || *self == Self::default()).into())?;
        for ((printed, _), count) in SYMBOLS.iter().zip(self.symbols) {
            repeat(printed, count.into())?;
        }
        self.pips.amounts().try_for_each(|(kind, count)| repeat(&kind, count))
    }
}

impl TryFrom<String> for Cost {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Self, NotationError> {
        text.parse()
    }
}

impl From<Cost> for String {
    fn from(cost: Cost) -> Self {
        cost.to_string()
    }
}

impl FromStr for Mana {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let unknown = |written| NotationError::UnknownKind(excerpt(written));
        let mut mana = Self::default();
        let mut symbols = symbols(text).peekable();
        while let Some(written) = symbols.next() {
            let kind = kind(written).ok_or_else(|| unknown(written))?;
            let count = match symbols.next_if_eq(&"*") {
                Some(star) => symbols.next_if(|n| is_digits(n)).ok_or_else(|| unknown(star))?,
                None => "1",
            };
            let amount = count.parse().ok().and_then(|more| mana.get(kind).checked_add(more));
            mana = mana.with(kind, amount.ok_or_else(|| NotationError::TooLarge(excerpt(count)))?);
        }
        Ok(mana)
    }
}

/// One letter for each mana, but `W*40` for more of a kind than can be counted by eye.
/// With `{:#}`, always one letter for each.
impl fmt::Display for Mana {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST_RUN: u32 = 20;
        for (kind, amount) in self.amounts() {
            if amount > LONGEST_RUN && !f.alternate() {
                write!(f, "{kind}*{amount}")?;
            } else {
                (0..amount).try_for_each(|_| kind.fmt(f))?;
            }
        }
        Ok(())
    }
}
