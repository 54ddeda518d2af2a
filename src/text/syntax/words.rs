//! Cuts a line into commands, and a command into words.

use std::fmt::Display;
use std::str::FromStr;

use crate::limits;
use crate::names::{did_you_mean, fold, is_digits, is_space};
use crate::prose::excerpt;
use crate::text::error::{Error, Result};

/// A word, a quoted name, a comma or an `@`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::text) struct Word {
    /// As typed, without quotes.
    pub text: String,
    /// As it is compared.
    pub key: String,
    /// The byte of the line at which it starts.
    pub at: usize,
    /// A quoted word is always a name, never a word of the language.
    pub quoted: bool,
}

impl Word {
    pub fn is(&self, keyword: &str) -> bool {
        !self.quoted && self.key == keyword
    }

    /// The word of the language that this is, if it is one of `T`.
    pub fn known<T: FromStr>(&self) -> Option<T> {
        self.key.parse().ok().filter(|_| !self.quoted)
    }

    /// Like [`Self::known`], but any other word is an error that says it is not `what`.
    pub fn one_of<T: FromStr + strum::IntoEnumIterator + Into<&'static str>>(
        &self,
        what: &str,
    ) -> Result<T> {
        self.known().ok_or_else(|| self.is_not(what, T::iter().map(Into::<&str>::into)))
    }

    /// The error for a word that is none of `candidates`: it gives the nearest, or else all of a few.
    pub fn is_not<S: AsRef<str>>(&self, what: &str, candidates: impl Iterator<Item = S>) -> Error {
        const FEW: usize = 10;
        let candidates: Vec<String> = candidates.map(|word| word.as_ref().into()).collect();
        let hint = did_you_mean(&self.text, &candidates);
        let advice = match candidates.len() {
            _ if !hint.is_empty() => hint.clone(),
            1..=FEW => format!(" Use one of: {}.", candidates.join(", ")),
            _ => " `help` shows what can be typed.".into(),
        };
        self.error(format!("\"{}\" is not {what}.{advice}", excerpt(&self.text))).hinting(&hint)
    }

    pub fn error(&self, message: impl Display) -> Error {
        Error::unclear(self.at, message)
    }

    pub fn is_number(&self) -> bool {
        !self.quoted && is_digits(&self.key)
    }

    /// A number from 0 up.
    pub fn number(&self) -> Result<u32> {
        self.number_in(&self.key)
    }

    /// A place that people count from 1, as one from 0.
    pub fn place(&self, among: &str) -> Result<usize> {
        let place = (self.number()? as usize).checked_sub(1);
        place.ok_or_else(|| self.error(format!("{among} count from 1.")))
    }

    /// Reads the digits that are a part of this word.
    pub fn number_in(&self, digits: &str) -> Result<u32> {
        if !is_digits(digits) {
            let typed = excerpt(&self.text);
            return Err(self.error(format!("\"{typed}\" is not a whole number from 0 up.")));
        }
        let number = digits.parse().ok().filter(|&number| number <= limits::NUMBER.cast_unsigned());
        number.ok_or_else(|| self.error(format!("a number may be at most {}.", limits::NUMBER)))
    }

    /// Like [`Self::number_in`], with a sign if it has one.
    pub fn signed_in(&self, text: &str) -> Result<i32> {
        let size = self.number_in(text.strip_prefix(['+', '-']).unwrap_or(text))?.cast_signed();
        Ok(if text.starts_with('-') { -size } else { size })
    }

    /// How often something is repeated.
    pub fn repeats_in(&self, digits: &str) -> Result<u32> {
        match self.number_in(digits)? {
            times @ 1..=limits::REPEATS => Ok(times),
            _ => Err(self.error(format!("a count must be from 1 to {}.", limits::REPEATS))),
        }
    }
}

/// The words as one name.
pub(in crate::text) fn joined(words: &[Word]) -> String {
    let mut name = String::new();
    for word in words {
        if !name.is_empty() && !word.is(",") {
            name.push(' ');
        }
        name.push_str(&word.text);
    }
    name
}

/// The words before and after the first `keyword`.
pub(super) fn split_at<'w>(words: &'w [Word], keyword: &str) -> Option<(&'w [Word], &'w [Word])> {
    let place = words.iter().position(|word| word.is(keyword))?;
    Some((&words[..place], &words[place + 1..]))
}

/// One command's part of a line.
#[derive(Clone, Debug, Default)]
pub(in crate::text) struct Phrase {
    pub words: Vec<Word>,
    /// The byte after its last word.
    pub end: usize,
    /// The byte at which the next command starts, if one does.
    pub next: Option<usize>,
}

fn is_quote(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”' | '„')
}

/// Reads the command that starts at byte `from`, up to a `;`, a `#` or the end of the line.
pub(in crate::text) fn phrase(line: &str, from: usize) -> Result<Phrase> {
    let mut phrase = Phrase { end: from, ..Phrase::default() };
    let mut letters =
        line[from..].char_indices().map(|(at, letter)| (from + at, letter)).peekable();
    while let Some((at, first)) = letters.next() {
        let mut text = String::new();
        match first {
            '#' => break,
            ';' => {
                phrase.next = Some(at + 1);
                break;
            }
            _ if is_space(first) => continue,
            ',' | '@' => text.push(first),
            _ => {
                let mut open = is_quote(first).then_some(at);
                text.extend(open.is_none().then_some(first));
                let ends = |letter: char| is_space(letter) || "#;,@".contains(letter);
                while let Some((at, letter)) =
                    letters.next_if(|&(_, letter)| open.is_some() || !ends(letter))
                {
                    // Between quotes, two quotes stand for one.
                    if !is_quote(letter)
                        || (open.is_some()
                            && letters.next_if(|&(_, next)| is_quote(next)).is_some())
                    {
                        text.push(letter);
                    } else {
                        open = open.xor(Some(at));
                    }
                }
                if let Some(at) = open {
                    return Err(Error::unclear(at, "this quote is never closed."));
                }
            }
        }
        phrase.end = letters.peek().map_or(line.len(), |&(at, _)| at);
        phrase.words.push(Word { key: fold(&text), text, at, quoted: is_quote(first) });
    }
    Ok(phrase)
}
