//! Decklists as deck builders export them, told apart by their content. No card is looked up here.

mod boards;
mod line;
mod mend;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod xml;

use std::path::{Path, PathBuf};

use crate::files::{self, FileError};
use crate::limits;
use crate::names::is_digits;
use crate::prose::excerpt;

/// The size of a Commander deck, with its commanders.
pub(super) const FULL_DECK: u32 = 100;
/// Partners, or a commander and its Background.
pub(super) const MOST_COMMANDERS: usize = 2;

/// The names in a decklist, and where each belongs.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Decklist {
    pub(super) entries: Vec<Entry>,
    /// Lines that name no card and are neither a comment nor a standard heading.
    pub(super) skipped: Vec<Skipped>,
}

/// One line's card.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub line: usize,
    pub count: u32,
    pub name: String,
    pub board: Board,
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Board {
    Commander,
    Main,
    /// The sideboard, or a companion. Some programs keep the commander here.
    Side,
    /// Maybeboards, tokens and all else that is listed but not played.
    Extra,
}

/// What else a line may be. Only the card's facts can settle it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    /// It has no count, and stands where a title or a category would.
    Heading,
    /// It stands where some programs put an unmarked commander.
    Commander,
}

/// A line that was not read as a card.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Skipped {
    pub line: usize,
    pub text: String,
}

/// Why a text is not a decklist.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum DecklistError {
    /// No line names a card.
    #[error("no cards are listed; write one a line, as in \"1 Card Name\"")]
    Empty,
    /// It is some other kind of document.
    #[error("this is {0}, not a decklist; export the deck as text")]
    OtherDocument(&'static str),
    /// A count is not a whole number.
    #[error("line {line}: \"{count}\" is not a number of cards; write a whole number")]
    Count {
        /// Its line, from 1.
        line: usize,
        count: String,
    },
    /// It is past the limit on cards or on entries.
    #[error("line {0}: the list passes the limit of {max} cards here", max = limits::LIST_CARDS)]
    TooMany(usize),
    /// A name is past the limit.
    #[error("line {0}: longer than a card's name may be ({max} bytes)", max = limits::NAME_BYTES)]
    LongName(usize),
    /// Its XML or CSV is broken.
    #[error("line {line}: {cause}; export the deck again")]
    Malformed {
        /// Its line, from 1.
        line: usize,
        cause: String,
    },
}

/// Why a file could not be read as a decklist.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DeckFileError {
    /// It could not be read as text.
    #[error(transparent)]
    File(#[from] FileError),
    /// Its text is not a decklist.
    #[error("{}: {source}", path.display())]
    List { path: PathBuf, source: DecklistError },
}

impl Decklist {
    /// Reads a file in any common encoding.
    pub(crate) fn read(path: &Path) -> Result<Self, DeckFileError> {
        Self::parse(&files::read_text(path)?)
            .map_err(|source| DeckFileError::List { path: path.into(), source })
    }

    /// Reads a list in any of the formats in `docs/decks.md`.
    pub(crate) fn parse(text: &str) -> Result<Self, DecklistError> {
        let text = &as_exported(text);
        let mut list = match text.trim_start().chars().next() {
            Some('<') => xml::read(text)?,
            Some('{') => return Err(DecklistError::OtherDocument("JSON or rich text")),
            _ if is_link(text.trim()) => return Err(DecklistError::OtherDocument("a link")),
            _ => match table::Layout::detect(text) {
                Some(layout) => table::read(text, &layout)?,
                None => text::read(text)?,
            },
        };
        if list.entries.is_empty() {
            return Err(DecklistError::Empty);
        }
        list.check_size()?;
        list.suspect_the_sideboard();
        Ok(list)
    }

    fn add(&mut self, entry: Entry) -> Result<(), DecklistError> {
        if entry.name.len() > limits::NAME_BYTES {
            return Err(DecklistError::LongName(entry.line));
        }
        if entry.count == 0 || entry.name.is_empty() {
            return self.skip(entry.line, format!("{} {}", entry.count, entry.name).trim());
        }
        self.make_room(entry.line)?;
        self.entries.push(entry);
        Ok(())
    }

    fn skip(&mut self, line: usize, text: &str) -> Result<(), DecklistError> {
        self.make_room(line)?;
        self.skipped.push(Skipped { line, text: text.chars().take(limits::NAME_BYTES).collect() });
        Ok(())
    }

    fn make_room(&self, line: usize) -> Result<(), DecklistError> {
        let full = self.entries.len() + self.skipped.len() >= limits::LIST_CARDS as usize;
        if full { Err(DecklistError::TooMany(line)) } else { Ok(()) }
    }

    fn check_size(&self) -> Result<(), DecklistError> {
        let mut room = limits::LIST_CARDS;
        for entry in &self.entries {
            room = room.checked_sub(entry.count).ok_or(DecklistError::TooMany(entry.line))?;
        }
        Ok(())
    }

    /// Magic Online, XMage and Cockatrice have no place for a commander but the sideboard.
    fn suspect_the_sideboard(&mut self) {
        if self.main_cards() < FULL_DECK && !self.shows_a_commander() {
            let side = self.entries.iter_mut().filter(|it| it.board == Board::Side);
            let singles = side.filter(|entry| entry.count == 1 && entry.doubt.is_none());
            singles.for_each(|entry| entry.doubt = Some(Doubt::Commander));
        }
    }

    /// How many cards are surely in the main deck.
    pub(super) fn main_cards(&self) -> u32 {
        total(
            self.entries.iter().filter(|entry| entry.board == Board::Main && entry.doubt.is_none()),
        )
    }

    fn shows_a_commander(&self) -> bool {
        self.entries
            .iter()
            .any(|entry| entry.board == Board::Commander || entry.doubt == Some(Doubt::Commander))
    }
}

/// Undoes what a trip through a web page or a chat does: fixed spaces, and code fences.
fn as_exported(text: &str) -> String {
    let lines = text.trim_start_matches('\u{FEFF}').lines();
    let lines = lines.map(|line| if line.starts_with("```") { "" } else { line });
    files::plain_spaces(&lines.flat_map(|line| [line, "\n"]).collect::<String>())
}

fn is_link(text: &str) -> bool {
    let has_scheme = ["https://", "http://"].iter().any(|scheme| text.starts_with(scheme));
    has_scheme && !text.contains(char::is_whitespace)
}

fn total<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> u32 {
    entries.into_iter().fold(0, |sum, entry| sum.saturating_add(entry.count))
}

/// A count as programs and spreadsheets write it: `4`, `4x`, `4.0`.
fn count(written: &str, line: usize) -> Result<u32, DecklistError> {
    let number = written.trim().trim_matches(['x', 'X', '×', '\'']);
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    if !is_digits(whole) || !matches!(fraction, "" | "0" | "00") {
        return Err(DecklistError::Count { line, count: excerpt(written) });
    }
    whole.parse().map_err(|_| DecklistError::TooMany(line))
}

/// Turns rising byte offsets into line numbers.
struct LineCounter<'a> {
    text: &'a [u8],
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), offset: 0, line: 1 }
    }

    /// The line of the first thing at or after `offset` that is not white space.
    fn line_at(&mut self, offset: u64) -> usize {
        while let Some(byte) = self.text.get(self.offset)
            && ((self.offset as u64) < offset || byte.is_ascii_whitespace())
        {
            self.line += usize::from(*byte == b'\n');
            self.offset += 1;
        }
        self.line
    }
}
