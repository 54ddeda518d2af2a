//! Lines from a pipe as they arrive, in any common encoding and with any line end.
//!
//! A streaming decoder would wait for three bytes, which the first line may not have.

use std::io::{self, BufReader, Read};

use encoding_rs::{Encoding, UTF_16BE};

/// Why one line was passed over.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadLine {
    #[error("this is not text")]
    NotText,
    #[error("the line is past the limit of {0} bytes")]
    TooLong(usize),
}

pub(crate) struct Lines<R> {
    input: io::Bytes<BufReader<io::Chain<io::Cursor<Vec<u8>>, R>>>,
    utf_16: Option<&'static Encoding>,
    longest: usize,
    after_return: bool,
    /// A line that is too long is refused at once, and the rest of it is dropped as it comes.
    skipping: bool,
}

impl<R: Read> Lines<R> {
    /// Waits for the first two bytes, which tell UTF-16 from the rest.
    pub fn new(mut input: R, longest: usize) -> io::Result<Self> {
        let mut start = Vec::new();
        input.by_ref().take(2).read_to_end(&mut start)?;
        let utf_16 = super::utf_16(&start);
        let input = BufReader::new(io::Cursor::new(start).chain(input)).bytes();
        Ok(Self { input, utf_16, longest, after_return: false, skipping: false })
    }

    fn unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.input.next().transpose()? else { return Ok(None) };
        let Some(encoding) = self.utf_16 else { return Ok(Some(first.into())) };
        let pair = self.input.next().transpose()?.map(|second| [first, second]);
        let read = if encoding == UTF_16BE { u16::from_be_bytes } else { u16::from_le_bytes };
        Ok(pair.map(read))
    }

    fn line(&mut self) -> io::Result<Option<Result<String, BadLine>>> {
        let mut line = Vec::new();
        while let Some(unit) = self.unit()? {
            let after_return = std::mem::replace(&mut self.after_return, unit == u16::from(b'\r'));
            match u8::try_from(unit) {
                Ok(b'\n') if after_return => {}
                Ok(b'\n' | b'\r') if self.skipping => self.skipping = false,
                Ok(b'\n' | b'\r') => return Ok(Some(self.decode(&line))),
                _ if self.skipping => {}
                _ if line.len() < self.longest => line.push(unit),
                _ => {
                    self.skipping = true;
                    return Ok(Some(Err(BadLine::TooLong(self.longest))));
                }
            }
        }
        Ok((!line.is_empty()).then(|| self.decode(&line)))
    }

    fn decode(&self, line: &[u16]) -> Result<String, BadLine> {
        if line.contains(&0) {
            Err(BadLine::NotText)
        } else if self.utf_16.is_none() {
            let bytes: Vec<_> = line.iter().map(|&byte| byte as u8).collect();
            super::decode(&bytes).ok_or(BadLine::NotText)
        } else {
            Ok(String::from_utf16_lossy(line).trim_start_matches('\u{FEFF}').into())
        }
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<Result<String, BadLine>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.line().transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::tests::saved_every_way;

    fn read(bytes: &[u8]) -> Vec<Result<String, BadLine>> {
        Lines::new(bytes, 20).unwrap().map(Result::unwrap).collect()
    }

    #[test]
    fn every_encoding_and_line_end_reads_alike() {
        for bytes in saved_every_way("Zoë turn\r\n\nshow\rwhy") {
            assert_eq!(read(&bytes), ["Zoë turn", "", "show", "why"].map(|line| Ok(line.into())));
        }
    }

    #[test]
    fn a_line_that_is_not_text_leaves_the_next_alone() {
        assert_eq!(read(b"ab\0c\nshow\n"), [Err(BadLine::NotText), Ok("show".into())]);
    }

    #[test]
    fn a_long_line_is_refused_before_it_ends_and_leaves_the_next_alone() {
        let mut endless = Lines::new(io::repeat(b'a'), 20).unwrap();
        assert_eq!(endless.next().unwrap().unwrap(), Err(BadLine::TooLong(20)));
        let text = format!("{0}\n{0}{0}a\r\nshow", "a".repeat(20));
        let lines = [Ok("a".repeat(20)), Err(BadLine::TooLong(20)), Ok("show".into())];
        assert_eq!(read(text.as_bytes()), lines);
    }
}
