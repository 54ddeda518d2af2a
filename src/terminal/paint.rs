//! Lines in colour. The stream drops it where there is no terminal, or under `NO_COLOR`.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use textwrap::{Options, WordSplitter};

use crate::text::{Line, Tone};

pub(super) fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Heading => Style::new().bold(),
        Tone::Decision => AnsiColor::Cyan.on_default(),
        Tone::Harm => AnsiColor::Red.on_default(),
        Tone::Question => AnsiColor::Yellow.on_default().bold(),
        Tone::Detail => Style::new().dimmed(),
    }
}

/// Writes and flushes. With a `width`, long lines break between words.
pub(super) fn print(out: &mut impl Write, lines: &[Line], width: Option<usize>) -> io::Result<()> {
    for Line { text, tone } in lines {
        let style = style(*tone);
        let text = width.map_or_else(|| text.clone(), |width| wrapped(text, width));
        writeln!(out, "{style}{text}{style:#}")?;
    }
    out.flush()
}

fn wrapped(text: &str, width: usize) -> String {
    let options = Options::new(width).subsequent_indent("    ").break_words(false);
    let options = options.word_splitter(WordSplitter::NoHyphenation);
    text.lines().map(|line| textwrap::fill(line, &options)).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_long_line_breaks_between_words() {
        assert_eq!(
            super::wrapped("Ox attacks Ben: no blockers", 15),
            "Ox attacks Ben:\n    no blockers"
        );
    }
}
