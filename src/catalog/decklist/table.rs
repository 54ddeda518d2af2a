//! Decklists as CSV. Columns are found by their headings, so one reader serves every program.

use csv::StringRecord;

use super::{Board, Decklist, DecklistError, Doubt, Entry, LineCounter, boards, count};
use crate::files;
use crate::names::{fold, is_digits};

/// How far down a header may be, under titles and notes.
const HEADER_LINES: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Name,
    Count,
    /// Holds the name of a board.
    Board,
    Categories,
    /// Says yes for the cards on this board.
    Flag(Board),
    Annotation,
    Other,
}

impl Column {
    fn headed(heading: &str) -> Self {
        match fold(heading).replace(|c: char| !c.is_alphanumeric(), "").as_str() {
            "name" | "card" | "cardname" => Self::Name,
            "quantity" | "quantityx" | "qty" | "count" | "amount" | "copies" => Self::Count,
            "board" | "section" | "zone" => Self::Board,
            "category" | "categories" => Self::Categories,
            "commander" | "iscommander" => Self::Flag(Board::Commander),
            "sideboard" | "sideboarded" | "issideboard" => Self::Flag(Board::Side),
            "maybeboard" => Self::Flag(Board::Extra),
            "annotation" => Self::Annotation,
            _ => Self::Other,
        }
    }
}

pub(super) struct Layout {
    delimiter: u8,
    columns: Vec<Column>,
    /// The line that the headings are on; 0 if there are none.
    header_line: usize,
}

impl Layout {
    /// `None` if the text is not a table.
    pub(super) fn detect(text: &str) -> Option<Self> {
        let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        let lines = lines.take(HEADER_LINES);
        let headed =
            lines.clone().filter(|(line, _)| !line.starts_with("//")).find_map(|(line, at)| {
                files::DELIMITERS
                    .into_iter()
                    .filter(|delimiter| line.as_bytes().contains(delimiter))
                    .find_map(|delimiter| Self::of_header(line, at, delimiter))
            });
        // Archidekt can leave the header out. The count and the name then come first.
        headed.or_else(|| {
            let opens_with_count = |line: &str, delimiter: u8| {
                let cells = line.split_once(char::from(delimiter));
                cells.is_some_and(|(count, _)| is_digits(count.trim_matches('"')))
            };
            let delimiter = [b',', b';']
                .into_iter()
                .find(|&it| lines.clone().all(|(line, _)| opens_with_count(line, it)))?;
            Some(Self { delimiter, columns: vec![Column::Count, Column::Name], header_line: 0 })
        })
    }

    fn of_header(line: &str, header_line: usize, delimiter: u8) -> Option<Self> {
        let cells = files::table(line, delimiter).into_records().next()?.ok()?;
        let columns: Vec<_> = cells.iter().map(Column::headed).collect();
        let is_header = columns.len() > 1
            && (columns.contains(&Column::Name) || columns.contains(&Column::Count))
            && !cells.iter().any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()));
        is_header.then_some(Self { delimiter, columns, header_line })
    }

    fn cell<'a>(&self, row: &'a StringRecord, column: Column) -> &'a str {
        let index = self.columns.iter().position(|&it| it == column);
        index.and_then(|index| row.get(index)).unwrap_or_default()
    }

    fn board(&self, row: &StringRecord) -> Board {
        let flagged = |&board: &Board| {
            let flag = fold(self.cell(row, Column::Flag(board)));
            matches!(flag.as_str(), "true" | "yes" | "y" | "x" | "1")
        };
        let annotated = self.cell(row, Column::Annotation) == boards::COMMANDER_ANNOTATION;
        annotated
            .then_some(Board::Commander)
            .or_else(|| [Board::Commander, Board::Side, Board::Extra].into_iter().find(flagged))
            .or_else(|| boards::of_categories(self.cell(row, Column::Categories)))
            .or_else(|| match self.cell(row, Column::Board) {
                // TappedOut's shopping list.
                board if board.eq_ignore_ascii_case("acquire") => Some(Board::Extra),
                board => boards::named(board),
            })
            .unwrap_or(Board::Main)
    }
}

pub(super) fn read(text: &str, layout: &Layout) -> Result<Decklist, DecklistError> {
    if !layout.columns.contains(&Column::Name) {
        let cause = "no column is headed \"Name\"".into();
        return Err(DecklistError::Malformed { line: layout.header_line, cause });
    }
    let mut list = Decklist::default();
    let mut lines = LineCounter::new(text);
    let quotes_pair = text.matches('"').count().is_multiple_of(2);
    for row in files::table(text, layout.delimiter).into_records() {
        let row = row.map_err(|error| DecklistError::Malformed {
            line: lines.line_at(error.position().map_or(0, csv::Position::byte)),
            cause: error.to_string(),
        })?;
        let line = lines.line_at(row.position().map_or(0, csv::Position::byte));
        let filled: Vec<_> = row.iter().filter(|cell| !cell.is_empty()).collect();
        let name = layout.cell(&row, Column::Name);
        if filled.is_empty() || Column::headed(name) == Column::Name {
            continue;
        }
        if line < layout.header_line || name.is_empty() || boards::is_grouping(name) {
            list.skip(line, &filled.join(", "))?;
            continue;
        }
        // Between quotes that pair, a line break is only a space.
        if name.contains('\n') && !quotes_pair {
            return Err(DecklistError::Malformed { line, cause: "a quote is not closed".into() });
        }
        let (count, doubt) = match layout.cell(&row, Column::Count) {
            // With its count missing, it may be a note under the table.
            "" => (1, layout.columns.contains(&Column::Count).then_some(Doubt::Heading)),
            written => (count(written, line)?, None),
        };
        let name = name.lines().map(str::trim).collect::<Vec<_>>().join(" ");
        list.add(Entry { line, count, name, board: layout.board(&row), doubt })?;
    }
    Ok(list)
}
