//! A line for people to read.

use serde::Serialize;

use crate::names::printable;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Line {
    pub text: String,
    pub tone: Tone,
}

/// What kind of thing a line tells, for a front end to colour it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tone {
    Plain,
    /// A turn's start, or the title of what follows.
    Heading,
    /// A bot chose to do something, and says why.
    Decision,
    /// Damage, a death, or a player's loss.
    Harm,
    /// The table must answer or act.
    Question,
    /// Bookkeeping and hints.
    Detail,
}

impl Tone {
    pub(crate) fn line(self, text: impl AsRef<str>) -> Line {
        Line { text: printable(text.as_ref()).into_owned(), tone: self }
    }
}

/// `A`, `A and B`, `A, B and C`. A run of one name is counted: `3 × A`. Names that hold commas are
/// set apart by semicolons.
pub(crate) fn listed<S: AsRef<str> + PartialEq>(names: &[S]) -> String {
    match counted(names).as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last]
            if most.iter().chain([last]).any(|name| name.contains(", ")) && most.len() > 1 =>
        {
            format!("{}; and {last}", most.join("; "))
        }
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

/// Folds each run of equal items into one: `3 × A`.
pub(super) fn counted<S: AsRef<str> + PartialEq>(items: &[S]) -> Vec<String> {
    let run = |run: &[S]| match run {
        [only] => only.as_ref().into(),
        _ => format!("{} × {}", run.len(), run[0].as_ref()),
    };
    items.chunk_by(|a, b| a == b).map(run).collect()
}

/// Each name once, in the order in which they first come, with its number: `3 Forest`, `Sol Ring`.
pub(super) fn tallied<'n>(names: impl IntoIterator<Item = &'n str>) -> Vec<String> {
    let mut tally: Vec<(&str, usize)> = Vec::new();
    for name in names {
        match tally.iter_mut().find(|(known, _)| *known == name) {
            Some((_, count)) => *count += 1,
            None => tally.push((name, 1)),
        }
    }
    let words =
        |(name, count): (&str, _)| if count == 1 { name.into() } else { format!("{count} {name}") };
    tally.into_iter().map(words).collect()
}
