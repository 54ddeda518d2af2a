//! What one line of a text decklist says, whichever program wrote it.

use super::{Board, boards};
use crate::names::is_digits;

#[derive(Debug, PartialEq)]
pub(super) enum Line<'a> {
    Blank,
    /// A remark, or a category as Deckstats writes it.
    Comment,
    /// The deck's name, its layout and the like.
    Property,
    /// Opens a block that describes the deck: Forge's `[metadata]`, Arena's `About`.
    About,
    /// A heading that names a board.
    Board(Board),
    /// A heading that only sorts cards.
    Grouping,
    Card(CardLine<'a>),
}

#[derive(Debug, PartialEq)]
pub(super) struct CardLine<'a> {
    pub count: Option<&'a str>,
    pub name: &'a str,
    /// Where the line itself says that the card belongs.
    pub board: Option<Board>,
    /// What stands in its square brackets: Archidekt's categories, or a set.
    pub categories: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn read(line: &'a str) -> Self {
        let line = unquote(line.trim());
        if !line.contains(char::is_alphanumeric) {
            return Self::Blank;
        }
        if let Some(remark) = line.strip_prefix("//").or_else(|| line.strip_prefix('#')) {
            return boards::named(remark).map_or(Self::Comment, Self::Board);
        }
        if ["[metadata]", "[general]", "about"].iter().any(|it| line.eq_ignore_ascii_case(it)) {
            return Self::About;
        }
        if ["name:", "author:", "layout main:", "layout sideboard:"]
            .iter()
            .any(|it| opens(line, it))
        {
            return Self::Property;
        }
        if let Some(board) = boards::named(line) {
            return Self::Board(board);
        }
        if boards::is_grouping(line) {
            return Self::Grouping;
        }
        Self::Card(CardLine::read(line))
    }
}

impl<'a> CardLine<'a> {
    fn read(line: &'a str) -> Self {
        let line = ["- ", "* ", "• "].iter().find_map(|it| line.strip_prefix(it)).unwrap_or(line);
        // `SB: 1 Name` and `Commander: Name` place a card, but `Deck: Name` is a title.
        let (placed, line) = line
            .split_once(':')
            .and_then(|(label, rest)| Some((Some(boards::named(label)?), rest.trim_start())))
            .filter(|&(board, rest)| board != Some(Board::Main) || leading_count(rest).0.is_some())
            .unwrap_or((None, line));
        let (count, line) = leading_count(line);
        // XMage and Deckstats put the printing first: `[M21:12] Name`.
        let line = match line.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
            Some((_, name)) if !name.trim().is_empty() => name.trim_start(),
            _ => line,
        };
        let (name, marks) = line.split_at(end_of_name(line));
        // Forge marks a foil with a plus.
        let name = name.trim_end().trim_end_matches('+');
        let (count, name) = if count.is_some() { (count, name) } else { trailing_count(name) };
        let categories = between(marks, '[', ']').unwrap_or_default();
        let board = marked_board(marks).or_else(|| boards::of_categories(categories)).or(placed);
        // A card that says where it belongs cannot be a heading.
        Self { count: count.or(board.map(|_| "1")), name: unquote(name), board, categories }
    }
}

/// `4 Name`, `4x Name` or `4 x Name`.
fn leading_count(line: &str) -> (Option<&str>, &str) {
    let Some((count, rest)) = line.split_once(char::is_whitespace) else { return (None, line) };
    if !is_digits(count.trim_matches(TIMES)) {
        return (None, line);
    }
    let rest = rest.trim_start();
    let name = rest.strip_prefix(TIMES).filter(|name| name.starts_with(char::is_whitespace));
    (Some(count), name.unwrap_or(rest).trim_start())
}

/// `Name x4`.
fn trailing_count(name: &str) -> (Option<&str>, &str) {
    match name.rsplit_once(char::is_whitespace) {
        Some((name, count)) if count.strip_prefix(TIMES).is_some_and(is_digits) => {
            (Some(count), name.trim_end())
        }
        _ => (None, name),
    }
}

const TIMES: [char; 3] = ['x', 'X', '×'];

/// Where the set, number, finish, categories, tags and remarks begin.
fn end_of_name(line: &str) -> usize {
    let opens_a_mark = |&(at, c): &(usize, char)| match c {
        '|' | '\t' | '(' | '[' => at > 0,
        '<' | '*' | '^' | '#' | '{' => line[..at].ends_with(char::is_whitespace),
        _ => false,
    };
    line.char_indices().find(opens_a_mark).map_or(line.len(), |(at, _)| at)
}

/// TappedOut's `*CMDR*` and `*CMPN*`, Deckstats' `# !Commander`, and a plain `(Commander)`.
fn marked_board(marks: &str) -> Option<Board> {
    let marks = marks.to_lowercase();
    let has = |any: &[&str]| any.iter().any(|mark| marks.contains(mark));
    if has(&["*cmdr*", "!commander", "(commander)"]) {
        Some(Board::Commander)
    } else {
        has(&["*cmpn*", "!companion"]).then_some(Board::Extra)
    }
}

fn between(text: &str, open: char, close: char) -> Option<&str> {
    Some(text.split_once(open)?.1.split_once(close)?.0)
}

/// A spreadsheet quotes what holds a comma.
fn unquote(text: &str) -> &str {
    let inner = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    inner.filter(|inner| !inner.contains('"')).unwrap_or(text)
}

fn opens(line: &str, start: &str) -> bool {
    line.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
}
