//! What the page has the server do to a decklist's text, so that one reader knows the formats.

use serde::Deserialize;

use super::request::Refusal;
use crate::catalog::Decklist;
use crate::files;
use crate::limits::LIST_BYTES;
use crate::prose::excerpt;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Errand {
    /// The bytes of a file, in any encoding.
    Read(Vec<u8>),
    Mend {
        list: String,
        line: usize,
        wrong: String,
        right: String,
    },
}

impl Errand {
    /// The text of the list.
    pub fn run(self) -> Result<String, Refusal> {
        match self {
            Self::Read(bytes) if bytes.len() > LIST_BYTES => Err(Refusal::new(format!(
                "that file is larger than the limit of {} KiB for a decklist",
                LIST_BYTES >> 10
            ))),
            Self::Read(bytes) => {
                let not_text = || Refusal::new("that is not a text file; export the deck as text");
                let list = files::decode(&bytes).ok_or_else(not_text)?;
                Decklist::parse(&list).map_err(Refusal::new)?;
                Ok(list)
            }
            Self::Mend { list, line, wrong, right } => {
                Decklist::mended(&list, line, &wrong, right.trim()).ok_or_else(|| {
                    let wrong = excerpt(&wrong);
                    Refusal::new(format!(
                        "\"{wrong}\" was not replaced. Edit line {line} of the list"
                    ))
                })
            }
        }
    }
}
