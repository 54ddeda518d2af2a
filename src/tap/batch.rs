//! Requests as JSON lines, each answered with one line.

use std::io::{self, Read, Write};

use super::Tapper;
use super::json::Answer;
use crate::files::Lines;
use crate::limits;

/// Answers each line as it comes, by `strategy` unless the line names one. Blank lines are skipped.
pub(crate) fn run(
    tapper: &Tapper,
    strategy: &str,
    explain: bool,
    input: impl Read,
    out: &mut impl Write,
) -> io::Result<()> {
    for (line, text) in (1..).zip(Lines::new(input, limits::BATCH_LINE_BYTES)?) {
        let answer = match text?.as_deref().map(str::trim) {
            Ok("") => continue,
            Ok(text) => Answer::to(text, tapper, strategy),
            Err(why) => Answer::bad_request(why.to_string()),
        };
        writeln!(out, "{}", answer.in_batch(line, explain).to_json())?;
        out.flush()?;
    }
    Ok(())
}
