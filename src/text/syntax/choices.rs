//! The choices that follow a spell or an ability.

use super::{Aim, Chosen, Parser, Word, joined};
use crate::text::error::Result;

const OPENERS: [&str; 3] = ["targeting", "choosing", "naming"];

/// Whether the words start with a choice other than `with`.
fn starts_a_choice(words: &[Word]) -> bool {
    match words {
        [mode, number, ..] if mode.is("mode") || mode.is("modes") => number.is_number(),
        [dividing, number, ..] if dividing.is("dividing") => number.is_number(),
        [word, ..] => OPENERS.iter().any(|it| word.is(it)) || x_digits(word).is_some(),
        [] => false,
    }
}

fn x_digits(word: &Word) -> Option<&str> {
    word.key.strip_prefix("x=").filter(|_| !word.quoted)
}

/// The first word and all up to the next choice, and then the rest.
fn up_to_a_choice(words: &[Word]) -> (&[Word], &[Word]) {
    let end = (1..words.len()).find(|&place| starts_a_choice(&words[place..]));
    words.split_at(end.unwrap_or(words.len()))
}

impl Parser<'_> {
    /// Like [`Self::chosen`], where `with` leads to a way to cast the card.
    pub(super) fn chosen_to_cast<'w>(&self, words: &'w [Word]) -> Result<(&'w [Word], Chosen)> {
        let (card, chosen) = self.chosen(words)?;
        let Some(with) = card.iter().rposition(|word| word.is("with")).filter(|&at| at > 0) else {
            return Ok((card, chosen));
        };
        let (card, way) = card.split_at(with);
        self.first(&way[1..], "a way to cast it, as in `with kicker`")?;
        Ok((card, Chosen { way: way.to_vec(), ..chosen }))
    }

    /// The words before the first choice, and the choices.
    pub(super) fn chosen<'w>(&self, words: &'w [Word]) -> Result<(&'w [Word], Chosen)> {
        let (card, mut rest) = up_to_a_choice(words);
        let mut chosen = Chosen::default();
        while let ([opener, named @ ..], later) = up_to_a_choice(rest) {
            if let Some(digits) = x_digits(opener) {
                self.nothing(named)?;
                chosen.x = Some(opener.number_in(digits)?);
            } else if opener.is("targeting") {
                chosen.targets.extend(self.list(named, Self::aim)?);
            } else if opener.is("choosing") {
                chosen.picks.extend(self.list(named, Self::reference)?);
            } else if opener.is("naming") {
                self.first(named, "a colour or a creature type")?;
                chosen.named = Some(joined(named));
            } else if opener.is("dividing") {
                chosen.shares.extend(self.list(named, Self::share)?);
            } else {
                chosen.modes.extend(self.list(named, Self::mode)?);
            }
            rest = later;
        }
        Ok((card, chosen))
    }

    fn aim(&self, words: &[Word]) -> Result<Aim> {
        match self.leading_seat(words) {
            Some((seat, [])) => Ok(Aim::Seat(seat)),
            _ => self.reference(words).map(Aim::Cards),
        }
    }

    fn share(&self, words: &[Word]) -> Result<u32> {
        self.only(words, "a number")?.number()
    }

    fn mode(&self, words: &[Word]) -> Result<usize> {
        self.only(words, "a mode's number")?.place("modes")
    }
}
