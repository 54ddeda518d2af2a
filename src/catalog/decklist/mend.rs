//! Corrects one name in a list's text, whatever its format, and leaves all else as it was written.

use quick_xml::escape::{escape, partial_escape};

use super::{Decklist, as_exported};

/// The places at which a name is tried. Only a list that is all on one line needs more than the first.
const PLACES: usize = 16;

impl Decklist {
    /// The text, with the card that `line` calls `wrong` called `right`. `None` if that line has no
    /// such card, or if the text would not read back as the same list with that one change.
    pub(crate) fn mended(text: &str, line: usize, wrong: &str, right: &str) -> Option<String> {
        let text = as_exported(text);
        let mut wanted = Self::parse(&text).ok()?.entries;
        wanted.iter_mut().find(|it| it.line == line && it.name == wrong)?.name = right.into();

        let start: usize =
            text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
        let (before, rest) = text.split_at(start);
        for wrong in spellings(wrong) {
            for (at, _) in rest.match_indices(&wrong).take(PLACES) {
                for right in spellings(right) {
                    let mended = [before, &rest[..at], &right, &rest[at + wrong.len()..]].concat();
                    if Self::parse(&mended).is_ok_and(|list| list.entries == wanted) {
                        return Some(mended);
                    }
                }
            }
        }
        None
    }
}

/// A name as plain text, CSV and XML would write it.
fn spellings(name: &str) -> Vec<String> {
    let in_quotes = name.replace('"', "\"\"");
    let quoted = format!("\"{in_quotes}\"");
    let mut all =
        vec![name.into(), in_quotes, partial_escape(name).into(), escape(name).into(), quoted];
    all.dedup();
    all
}
