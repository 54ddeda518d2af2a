//! The forms of `expect`.

use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::facts::signed_pair;
use super::{Claim, Command, Counted, Expectation, Parser, Word};
use crate::limits;
use crate::model::{Keywords, SeatId};
use crate::table::Facts;
use crate::text::error::{Error, Result};

/// The words that follow a card's name.
#[derive(Clone, Copy, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Predicate {
    Attacks,
    Stays,
    Blocks,
    Unblocked,
    Is,
    Has,
    Lacks,
    Tapped,
    Untapped,
    Counters,
    Attached,
    In,
    Gone,
}

impl Parser<'_> {
    pub(super) fn expect(&self, words: &[Word]) -> Result<Command> {
        match self.first(words, "what to expect, as in `expect bot life 40`")? {
            (first, [inner, ..]) if first.is("refused") && inner.is("expect") => {
                Err(inner.error("`expect refused` takes a command that would change the game."))
            }
            (first, command) if first.is("refused") => {
                Ok(Command::ExpectRefused(Box::new(self.command(command)?)))
            }
            (first, [round]) if first.is("round") => {
                Ok(Command::Expect(Expectation::Round(round.number()?)))
            }
            _ => match self.leading_seat(words) {
                // A card's name may start with a seat's.
                Some((seat, rest)) => {
                    self.of_seat(seat, rest).or_else(|error| self.of_card(words).map_err(|_| error))
                }
                None => self.of_card(words),
            }
            .map(Command::Expect),
        }
    }

    fn of_seat(&self, seat: SeatId, words: &[Word]) -> Result<Expectation> {
        let (word, rest) = self.first(words, "what to expect of them, such as `life 40`")?;
        let of_card =
            |claim| Ok(Expectation::Card { card: self.single(rest)?, claim, because: None });
        match word.key.as_str() {
            "out" => return self.nothing(rest).map(|()| Expectation::Out(seat)),
            "wins" => return self.nothing(rest).map(|()| Expectation::Wins(seat)),
            "monarch" => return self.nothing(rest).map(|()| Expectation::Monarch(seat)),
            "controls" => return of_card(Claim::ControlledBy(seat)),
            "top" => return of_card(Claim::OnTop(seat)),
            "bottom" => return of_card(Claim::OnBottom(seat)),
            "has" => {
                let (number, card) = self.first(rest, "a number and a card, as in `has 2 Elf`")?;
                let (number, words) = (number.number()?, self.described(card)?.words);
                return Ok(Expectation::Permanents { seat, number, words });
            }
            _ => {}
        }
        let what = word.known().ok_or_else(|| word.is_not("expected of a seat", seat_words()))?;
        let number = self.only(rest, "a number")?;
        Ok(Expectation::Count { seat, what, number: number.signed_in(&number.key)? })
    }

    /// A name may hold a predicate's word, so each such word is tried as the end of the name.
    fn of_card(&self, words: &[Word]) -> Result<Expectation> {
        let mut first_error = None;
        for (place, word) in words.iter().enumerate().take(limits::CARD_WORDS).skip(1) {
            let Some(predicate) = word.known() else { continue };
            match self.predicated(&words[..place], predicate, &words[place + 1..]) {
                Ok(expectation) => return Ok(expectation),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
        Err(first_error.unwrap_or_else(|| self.no_predicate(words)))
    }

    fn predicated(
        &self,
        card: &[Word],
        predicate: Predicate,
        rest: &[Word],
    ) -> Result<Expectation> {
        let card = self.single(card)?;
        let has_reason =
            matches!(predicate, Predicate::Attacks | Predicate::Stays | Predicate::Blocks);
        let (rest, because) = match super::words::split_at(rest, "because").filter(|_| has_reason) {
            Some((rest, id)) => (rest, Some(self.only(id, "a reason's id")?.clone())),
            None => (rest, None),
        };
        let alone = |claim| self.nothing(rest).map(|()| claim);
        let claim = match predicate {
            Predicate::Gone => return self.nothing(rest).map(|()| Expectation::Gone(card)),
            Predicate::Attacks => match self.seat(rest) {
                Ok(seat) => Claim::Attacks(seat),
                Err(error) => Claim::Besieges(self.single(rest).map_err(|_| error)?),
            },
            Predicate::Stays => {
                self.nothing(self.after(rest, "home")?).map(|()| Claim::StaysHome)?
            }
            Predicate::Blocks => Claim::Blocks(self.single(rest)?),
            Predicate::Unblocked => alone(Claim::Unblocked)?,
            Predicate::Tapped => alone(Claim::Tapped(true))?,
            Predicate::Untapped => alone(Claim::Tapped(false))?,
            Predicate::In => Claim::In(self.zone(rest)?),
            Predicate::Counters => {
                let (number, kind) = self.first(rest, "a number")?;
                Claim::Counters(number.number()?.cast_signed(), self.counter_kind(kind)?)
            }
            Predicate::Attached => match self.leading_seat(self.after(rest, "to")?) {
                Some((seat, [])) => Claim::Enchants(seat),
                _ => Claim::AttachedTo(self.single(self.after(rest, "to")?)?),
            },
            Predicate::Is => {
                let word = self.only(rest, "a power and toughness")?;
                let pt = signed_pair(&word.key);
                let (power, toughness) = pt.ok_or_else(|| word.error("write it as in 2/3."))?;
                Claim::Is(power, toughness)
            }
            Predicate::Has => Claim::Has(self.keywords(rest)?),
            Predicate::Lacks => Claim::Lacks(self.keywords(rest)?),
        };
        Ok(Expectation::Card { card, claim, because })
    }

    fn keywords(&self, words: &[Word]) -> Result<Keywords> {
        let (first, _) = self.first(words, "a keyword")?;
        let facts = Facts::read(words)?;
        if facts != (Facts { keywords: facts.keywords, ..Facts::default() }) {
            return Err(first.error("only keywords may follow `has` or `lacks` here."));
        }
        Ok(facts.keywords)
    }

    fn no_predicate(&self, words: &[Word]) -> Error {
        if let [first, second, ..] = words
            && seat_words().any(|word| second.is(word))
            && second.known::<Predicate>().is_none()
        {
            return first.is_not("a seat", self.seats.iter());
        }
        let predicates = || Predicate::iter().map(<&str>::from).chain(["refused"]);
        let slips = |word: &&Word| {
            predicates().map(|predicate| strsim::osa_distance(&word.key, predicate)).min()
        };
        // The first word is the card's, unless it is a slip for `refused`.
        let suspects = words.iter().enumerate().take(limits::CARD_WORDS);
        let suspects = suspects.filter(|(place, word)| *place > 0 || word.key.starts_with("ref"));
        match suspects.map(|(_, word)| word).min_by_key(slips) {
            Some(word) => word.is_not("something to expect", predicates()),
            None => self.lacks("what to expect of it, such as `in battlefield`"),
        }
    }
}

/// The words that follow a seat's name.
pub(in crate::text) fn seat_words() -> impl Iterator<Item = &'static str> {
    Counted::iter()
        .map(<&str>::from)
        .chain(["controls", "has", "top", "bottom", "out", "wins", "monarch"])
}
