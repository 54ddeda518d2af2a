//! Text files as people save them, and the folder where their data lives.

mod lines;

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

pub(crate) use self::lines::Lines;
use crate::limits;
use crate::names::is_space;

/// What a spreadsheet may put between columns.
pub(crate) const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

/// Why a file could not be read as text.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FileError {
    /// The system refused.
    #[error("{}: cannot be read: {source}", path.display())]
    Unreadable { path: PathBuf, source: io::Error },
    /// It is past the limit.
    #[error("{}: larger than the limit of {} MiB", .0.display(), limits::FILE_BYTES >> 20)]
    TooLarge(PathBuf),
    /// It holds something other than text.
    #[error("{}: not a text file; save it as plain text", .0.display())]
    NotText(PathBuf),
}

/// Reads a text file in any common encoding, with `\n` for every line end.
pub(crate) fn read_text(path: &Path) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|source| FileError::Unreadable { path: path.into(), source })?;
    if bytes.len() as u64 > limits::FILE_BYTES {
        return Err(FileError::TooLarge(path.into()));
    }
    decode(&bytes).ok_or_else(|| FileError::NotText(path.into()))
}

/// Decodes UTF-8, UTF-16 or a legacy encoding, with or without a byte order mark. `None` if it is not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    if text.contains('\0') {
        return None;
    }
    Some(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    })
}

/// A byte order mark overrides this guess when the text is decoded.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    utf_16(bytes).or_else(|| str::from_utf8(bytes).is_ok().then_some(UTF_8)).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        // Card names are English, so a few accents are Western unless there is more to go by.
        detector.guess(Some(b"uk"), Utf8Detection::Allow)
    })
}

/// The kind of UTF-16 that the first two bytes show, if any.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        // Some programs write no byte order mark, which is all that `encoding_rs` goes by.
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(bytes).map(|(marked, _)| marked).filter(|&marked| marked != UTF_8),
    }
}

/// The text with a plain space for each unusual one. Line ends and tabs stay.
pub(crate) fn plain_spaces(text: &str) -> String {
    text.replace(|letter: char| is_space(letter) && !letter.is_ascii_whitespace(), " ")
}

/// Reads a table whose rows may differ in length, with its headings as a row like any other.
pub(crate) fn table(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes())
}

/// Writes a file that does not exist yet. If the disk fills up, no part of it is left behind.
pub(crate) fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    if written.is_err() {
        fs::remove_file(path).ok();
    }
    written
}

/// Where saves, installed packs and the card database live. It may not exist yet.
pub(crate) fn data_folder() -> PathBuf {
    std::env::var_os("FOURTHSEAT_HOME")
        .filter(|home| !home.is_empty())
        .map(PathBuf::from)
        .or_else(|| Some(directories::ProjectDirs::from("", "", "fourthseat")?.data_dir().into()))
        .unwrap_or_else(|| PathBuf::from(".fourthseat"))
}

#[cfg(test)]
mod tests {
    use super::decode;

    /// The text in each common encoding. Its letters must be in Latin-1.
    pub(super) fn saved_every_way(text: &str) -> [Vec<u8>; 7] {
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        [
            text.as_bytes().to_vec(),
            [b"\xEF\xBB\xBF", text.as_bytes()].concat(),
            [b"\xFF\xFE", little.as_slice()].concat(),
            [b"\xFE\xFF", big.as_slice()].concat(),
            text.chars().map(|letter| u8::try_from(letter).unwrap()).collect(),
            little,
            big,
        ]
    }

    #[test]
    fn every_common_encoding_reads_alike() {
        for bytes in saved_every_way("Bíff\r\nOgre\r") {
            assert_eq!(decode(&bytes).as_deref(), Some("Bíff\nOgre\n"));
        }
    }

    #[test]
    fn a_legacy_encoding_is_told_from_its_letters() {
        use encoding_rs::{WINDOWS_1251, WINDOWS_1252};
        let western = ["1 Dûl’s Vault", "Æon", "Jötun", "4 Déjà Éowyn", "Zoë", "Ñu", "Ox — “Big”"];
        let russian = (WINDOWS_1251, "# Моя колода для вечера с друзьями");
        for (encoding, text) in western.map(|it| (WINDOWS_1252, it)).into_iter().chain([russian]) {
            assert_eq!(decode(&encoding.encode(text).0).as_deref(), Some(text));
        }
    }

    #[test]
    fn binary_data_is_not_text() {
        assert_eq!(decode(b"SQLite format 3\0"), None);
    }
}
