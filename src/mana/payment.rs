//! An autotapper's answer: the mana spent, and why each was.

use std::borrow::Cow;
use std::fmt;

use super::{Kind, Mana};

/// How a cost was paid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Payment {
    /// The mana spent, from both zones.
    pub paid: Mana,
    /// The mana that remains, in both zones.
    pub left: Mana,
    /// All of `paid`, in the order in which it was spent.
    pub steps: Vec<Step>,
    /// Whether the request's kicker was paid too.
    pub kicked: bool,
}

impl Payment {
    /// The part of `paid` that was pooled.
    pub fn paid_pooled(&self) -> Mana {
        self.steps.iter().filter(|step| step.pooled).map(|step| (step.kind, step.amount)).collect()
    }
}

/// Mana of one kind, spent for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What was spent.
    pub kind: Kind,
    /// How much of it.
    pub amount: u32,
    /// Whether it was pooled.
    pub pooled: bool,
    /// The symbol that each mana paid.
    pub symbol: Symbol,
    /// The rule that chose it.
    pub reason: Reason,
}

/// A part of a cost that takes one mana.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symbol {
    /// Paid with its own kind, or wild mana.
    Pip(Kind),
    /// Paid with either kind, or wild mana.
    Hybrid(Kind, Kind),
    /// Paid with anything.
    Any,
    /// An X that was not chosen, which takes the pooled mana that remains.
    X,
}

impl Symbol {
    pub(super) fn accepts(self, kind: Kind) -> bool {
        match self {
            Self::Pip(own) => [own, Kind::Wild].contains(&kind),
            Self::Hybrid(first, second) => [first, second, Kind::Wild].contains(&kind),
            Self::Any | Self::X => true,
        }
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pip(kind) => write!(f, "{{{kind}}}"),
            Self::Hybrid(first, second) => write!(f, "{{{first}/{second}}}"),
            Self::Any => f.write_str("{1}"),
            Self::X => f.write_str("{X}"),
        }
    }
}

/// A named rule: an autotapper's own, or one of the order of payment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// The rule's name.
    pub rule: Cow<'static, str>,
    /// The rule in words; empty if its script gave none.
    pub says: Cow<'static, str>,
}

impl Reason {
    pub(crate) const PIP: Self = Self::fixed("pip", "a pip takes its own kind");
    pub(crate) const MISSING: Self = Self::fixed("missing", "too little of the pip's own kind");
    pub(crate) const POOLED: Self = Self::fixed("pooled", "pooled mana goes before unpooled");
    pub(crate) const X: Self = Self::fixed("x", "X takes the pooled mana that remains");
    pub(crate) const ONLY_WAY: Self = Self::fixed("only-way", "there is no other way to pay");
    pub(crate) const UNDECIDED: Self =
        Self::fixed("undecided", "no rule decided, so the first in WUBRGCP order");
    pub(crate) const BULK: Self =
        Self::fixed("bulk", "too much to weigh, so what there is most of goes first");

    const fn fixed(rule: &'static str, says: &'static str) -> Self {
        Self { rule: Cow::Borrowed(rule), says: Cow::Borrowed(says) }
    }
}
