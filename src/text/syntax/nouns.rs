//! Seats, cards, lists and amounts within a command.

use super::facts::is_pt;
use super::words::split_at;
use super::{Described, Parser, Reference, Word, joined};
use crate::limits;
use crate::model::{SeatId, Zone};
use crate::names::{fold, is_digits};
use crate::protocol::Amount;
use crate::text::error::Result;

/// The zones that people name.
const ZONES: [Zone; 6] =
    [Zone::Battlefield, Zone::Hand, Zone::Library, Zone::Graveyard, Zone::Exile, Zone::Command];

impl Parser<'_> {
    /// The seat with the longest name that the words start with, and the words after it.
    pub(super) fn leading_seat<'w>(&self, words: &'w [Word]) -> Option<(SeatId, &'w [Word])> {
        self.leading(words, "")
    }

    /// Likewise for `Ann's`.
    pub(super) fn possessor<'w>(&self, words: &'w [Word]) -> Option<(SeatId, &'w [Word])> {
        self.leading(words, "'s")
    }

    fn leading<'w>(&self, words: &'w [Word], suffix: &str) -> Option<(SeatId, &'w [Word])> {
        let matches = (0..).map(SeatId).zip(self.seats).filter_map(|(seat, name)| {
            let name = fold(name) + suffix;
            let lengths = [1, name.split(' ').count()];
            let typed = |length: &usize| words.get(..*length).map(|words| fold(&joined(words)));
            let length =
                lengths.into_iter().find(|length| typed(length).as_ref() == Some(&name))?;
            Some((seat, &words[length..]))
        });
        matches.min_by_key(|(_, rest)| rest.len())
    }

    /// Words that are a seat's name and no more.
    pub(super) fn seat(&self, words: &[Word]) -> Result<SeatId> {
        let (first, _) = self.first(words, "a seat's name")?;
        let found = self.leading_seat(words);
        let (seat, rest) = found.ok_or_else(|| first.is_not("a seat", self.seats.iter()))?;
        self.nothing(rest).map(|()| seat)
    }

    pub(super) fn zone(&self, words: &[Word]) -> Result<Zone> {
        let word = self.only(words, "a zone")?;
        let zone = word.known().filter(|zone| ZONES.contains(zone));
        zone.ok_or_else(|| word.is_not("a zone", ZONES.into_iter().map(<&str>::from)))
    }

    /// `N` and `=-N` set a number; `+N` and `-N` change it.
    pub(super) fn amount(&self, words: &[Word]) -> Result<Amount> {
        let (word, text) = match words {
            [sign, size] if sign.is("+") || sign.is("-") => {
                (size, [&*sign.key, &size.key].concat())
            }
            [first, thousands @ ..] if is_thousands(thousands) => {
                (first, words.iter().step_by(2).map(|word| word.key.as_str()).collect())
            }
            _ => self.only(words, "a number").map(|word| (word, word.key.clone()))?,
        };
        match text.strip_prefix('=').or(is_digits(&text).then_some(&text)) {
            Some(number) => word.signed_in(number).map(Amount::To),
            None => word.signed_in(&text).map(Amount::By),
        }
    }

    /// Items between commas. The one word `nothing` is an empty list.
    pub(super) fn list<T>(
        &self,
        words: &[Word],
        item: impl Fn(&Self, &[Word]) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.first(words, "a card, or `nothing`")?;
        if matches!(words, [word] if word.is("nothing")) {
            return Ok(Vec::new());
        }
        // A name may hold "and", but facts may not.
        let mut in_facts = false;
        let separates = |word: &Word| {
            let separates = word.is(",") || (in_facts && word.is("and"));
            in_facts = !separates && (in_facts || is_pt(word));
            separates
        };
        let items = words.split(separates).filter(|words| !words.is_empty());
        let items: Vec<T> = items.map(|words| item(self, words)).collect::<Result<_>>()?;
        if items.is_empty() { Err(self.lacks("a card")) } else { Ok(items) }
    }

    pub(super) fn described(&self, words: &[Word]) -> Result<Described> {
        let (count, words) = match words {
            [count, times, rest @ ..] if count.is_number() && times.is("×") => {
                (count.repeats_in(&count.key)?, rest)
            }
            [count, rest @ ..] if !count.quoted && !rest.is_empty() => {
                match count.key.strip_suffix(['x', '×']).unwrap_or(&count.key) {
                    digits if is_digits(digits) => (count.repeats_in(digits)?, rest),
                    _ => (1, words),
                }
            }
            _ => (1, words),
        };
        self.first(words, "a card")?;
        if let Some(extra) = words.get(limits::CARD_WORDS) {
            let most = limits::CARD_WORDS;
            return Err(
                extra.error(format!("a card may take at most {most} words. Is a comma missing?"))
            );
        }
        Ok(Described { count, words: words.to_vec() })
    }

    pub(super) fn reference(&self, words: &[Word]) -> Result<Reference> {
        let (words, facing) = match split_at(words, "@") {
            Some((card, seat)) => (card, Some(self.seat(seat)?)),
            None => (words, None),
        };
        let possessed = self.possessor(words).filter(|(_, card)| !card.is_empty());
        let (controller, words) =
            possessed.map_or((None, words), |(seat, card)| (Some(seat), card));
        let (ordinal, words) = match words {
            [first, card @ ..] if !card.is_empty() && ordinal_digits(first).is_some() => {
                (ordinal_digits(first).map(|digits| first.repeats_in(digits)).transpose()?, card)
            }
            _ => (None, words),
        };
        Ok(Reference { card: self.described(words)?, controller, ordinal, facing })
    }

    /// A reference in a place that takes one card.
    pub(super) fn single(&self, words: &[Word]) -> Result<Reference> {
        let reference = self.reference(words)?;
        match words.first() {
            Some(first) if reference.card.count > 1 => Err(first.error("name one card here.")),
            _ => Ok(reference),
        }
    }
}

/// Whether the words are groups of three digits, each after a comma: the end of `1,000,000`.
fn is_thousands(words: &[Word]) -> bool {
    let is_group = |pair: &[Word]| matches!(pair, [comma, digits] if comma.is(",") && digits.is_number() && digits.key.len() == 3);
    !words.is_empty() && words.chunks(2).all(is_group)
}

/// The digits of `2nd`.
fn ordinal_digits(word: &Word) -> Option<&str> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|end| word.key.strip_suffix(end))?;
    (is_digits(digits) && !word.quoted).then_some(digits)
}
