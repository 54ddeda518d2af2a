//! The question that an autotapper answers.

use super::demand::Demand;
use super::{Cost, Kind, Mana};

/// A cost to pay, the mana to pay it from, and the cards that would like what is left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// The mana that is not pooled.
    pub mana: Mana,
    /// The mana that the player has set aside to be spent next.
    pub pooled: Mana,
    /// What to pay.
    pub cost: Cost,
    /// The value of X. Without one, X takes the pooled mana that remains.
    pub x: Option<u32>,
    /// The costs of the other cards in hand.
    pub hand: Vec<Cost>,
    /// The costs of the cards that could be drawn next. No autotapper sees their order.
    pub deck: Vec<Cost>,
    /// The only kinds of pooled mana that X takes. Without a list, it takes every kind.
    pub x_kinds: Option<Vec<Kind>>,
    /// An optional cost on top of `cost`. It is paid if the pooled mana alone pays both.
    pub kicker: Option<Cost>,
    /// Whether to pay the kicker also when that takes unpooled mana.
    pub prefer_kicker: bool,
}

impl Request {
    /// A request with an empty hand and nothing pooled.
    pub fn new(mana: Mana, cost: Cost) -> Self {
        Self { mana, cost, ..Self::default() }
    }

    /// The same request with these other cards in hand.
    #[must_use]
    pub fn with_hand(self, hand: impl IntoIterator<Item = Cost>) -> Self {
        Self { hand: hand.into_iter().collect(), ..self }
    }

    /// The same request with this mana pooled, besides the unpooled mana.
    #[must_use]
    pub fn with_pooled(self, pooled: Mana) -> Self {
        Self { pooled, ..self }
    }

    /// The same request with X chosen.
    #[must_use]
    pub fn with_x(self, x: u32) -> Self {
        Self { x: Some(x), ..self }
    }

    /// The same request with these cards that could be drawn next.
    #[must_use]
    pub fn with_deck(self, deck: impl IntoIterator<Item = Cost>) -> Self {
        Self { deck: deck.into_iter().collect(), ..self }
    }

    /// Both zones together.
    pub(crate) fn available(&self) -> Mana {
        self.mana.plus(self.pooled)
    }

    /// The cost with its kicker, if that is paid, and with a chosen X as generic mana.
    pub(crate) fn due(&self) -> Cost {
        self.kicked_cost().unwrap_or_else(|| self.with_chosen_x(self.cost))
    }

    /// What is due, if the kicker is paid.
    pub(super) fn kicked_cost(&self) -> Option<Cost> {
        let both = self.with_chosen_x(self.cost.plus(self.kicker.as_ref()?));
        let funds = if self.prefer_kicker { self.available() } else { self.pooled };
        funds.can_pay(&both).then_some(both)
    }

    fn with_chosen_x(&self, cost: Cost) -> Cost {
        self.x.map_or(cost, |x| cost.with_x(x))
    }

    /// Whether every payment plainly leaves the same mana.
    pub(crate) fn leaves_no_choice(&self) -> bool {
        let (available, owed) = (self.available(), self.demand().size());
        available.amounts().count() <= 1 || owed == 0 || owed == available.size()
    }

    /// What pays a payable request with mana of one kind only, which needs no ledger.
    pub(crate) fn payment_of_one_kind(&self) -> Option<Mana> {
        let mut kinds = self.available().amounts();
        let (kind, _) =
            kinds.next().filter(|_| kinds.next().is_none() && self.open_to_x().is_empty())?;
        Some(Mana::of(kind, self.demand().size().try_into().ok()?))
    }

    pub(super) fn demand(&self) -> Demand {
        Demand::of(&self.due(), self.available())
    }

    /// The pooled mana that X takes, unless the other symbols do.
    pub(super) fn open_to_x(&self) -> Mana {
        match &self.x_kinds {
            _ if self.x.is_some() || self.cost.x_count() == 0 => Mana::default(),
            Some(kinds) => self.pooled.amounts().filter(|(kind, _)| kinds.contains(kind)).collect(),
            None => self.pooled,
        }
    }
}
