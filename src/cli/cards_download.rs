//! Updates the card database from Scryfall, on its terms: named requests, one call to the API, and
//! no retries. `cards update` and the page both come here.

use std::io::Read;

use serde::Deserialize;
use ureq::http::{Response, StatusCode};
use ureq::{Agent, Body};

use crate::catalog::{self, ImportError, Imported};
use crate::{download, limits};

pub(super) const API: &str = "https://api.scryfall.com";

const ACCEPT: &str = "application/json;q=0.9,*/*;q=0.8";
/// The bulk files that will do, the best first. Only the first has every printing, and so the names
/// that some editions give a card.
const BULK_TYPES: [&str; 2] = ["default_cards", "oracle_cards"];
/// How long Scryfall shuts out a client after a 429.
const LOCKOUT_SECONDS: u64 = 30;
/// The list of bulk files, or an error.
const ANSWER_BYTES: u64 = 1 << 20;

/// Why the cards were not replaced.
#[derive(Debug, thiserror::Error)]
pub(super) enum UpdateError {
    #[error("{address}: {source}. Check the connection.")]
    Unreachable { address: String, source: ureq::Error },
    #[error("{address}: too many requests. Wait {seconds} seconds before you try again.")]
    Throttled { address: String, seconds: u64 },
    #[error("{address}: answered {status}{details}. Try again later.")]
    Refused { address: String, status: StatusCode, details: String },
    #[error("{0}: lists no file of Oracle cards.")]
    NotListed(String),
    #[error("{origin}: {error}.")]
    Unreadable { origin: String, error: ImportError },
    #[error("{0}.")]
    Unwritable(ImportError),
}

pub(super) enum Updated {
    /// The database already holds this edition.
    Already(String),
    Replaced(Imported),
}

pub(super) struct Scryfall {
    agent: Agent,
    api: String,
}

/// Today's bulk file.
struct Bulk {
    address: String,
    /// When it was made.
    edition: Option<String>,
}

#[derive(Deserialize)]
struct Listing {
    data: Vec<Listed>,
}

#[derive(Deserialize)]
struct Listed {
    r#type: String,
    updated_at: Option<String>,
    jsonl_download_uri: Option<String>,
    /// The same cards as one array, which Scryfall offered before JSON Lines.
    download_uri: Option<String>,
}

#[derive(Deserialize)]
struct Refusal {
    details: String,
}

impl Scryfall {
    pub(super) fn new(api: &str) -> Self {
        let config = download::settings(api)
            .accept(ACCEPT)
            .http_status_as_error(false)
            .timeout_recv_body(Some(limits::CARDS_DOWNLOAD_TIME))
            .build();
        Self { agent: config.into(), api: api.trim_end_matches('/').into() }
    }

    /// Replaces the database with the latest cards, unless it holds them and `force` is off.
    /// `watched` wraps the file as it arrives, and is given its size if that is known.
    pub(super) fn update<R: Read>(
        &self,
        force: bool,
        watched: impl FnOnce(Box<dyn Read>, Option<u64>) -> R,
    ) -> Result<Updated, UpdateError> {
        let Bulk { address, edition } = self.latest()?;
        if let Some(edition) = &edition
            && !force
            && catalog::installed_edition(&catalog::database_path()).as_ref() == Some(edition)
        {
            return Ok(Updated::Already(edition.clone()));
        }
        let body = self.get(&address)?.into_body();
        let size = body.content_length();
        let file = watched(Box::new(body.into_reader()), size);
        install(file, &address, edition.as_deref()).map(Updated::Replaced)
    }

    fn latest(&self) -> Result<Bulk, UpdateError> {
        let address = format!("{}/bulk-data", self.api);
        let listing: Option<Listing> = json(self.get(&address)?);
        let files = listing.map(|listing| listing.data).unwrap_or_default();
        let bulk = BULK_TYPES.iter().find_map(|wanted| {
            let file = files.iter().find(|file| file.r#type == *wanted)?;
            let address = file.jsonl_download_uri.as_ref().or(file.download_uri.as_ref())?;
            Some(Bulk { address: address.clone(), edition: file.updated_at.clone() })
        });
        bulk.ok_or(UpdateError::NotListed(address))
    }

    fn get(&self, address: &str) -> Result<Response<Body>, UpdateError> {
        let response = self.agent.get(address).call();
        let address = address.to_string();
        match response {
            Err(source) => Err(UpdateError::Unreachable { address, source }),
            Ok(response) if response.status().is_success() => Ok(response),
            Ok(response) if response.status() == StatusCode::TOO_MANY_REQUESTS => {
                let asked = response.headers().get("retry-after");
                let asked = asked.and_then(|seconds| seconds.to_str().ok()?.parse().ok());
                let seconds = asked.unwrap_or(0).max(LOCKOUT_SECONDS);
                Err(UpdateError::Throttled { address, seconds })
            }
            Ok(response) => {
                let status = response.status();
                let details = json(response)
                    .map(|Refusal { details }| format!(": {}", details.trim_end_matches('.')));
                Err(UpdateError::Refused { address, status, details: details.unwrap_or_default() })
            }
        }
    }
}

/// Replaces the database with the cards in `input`. `origin` is its address or its path.
pub(super) fn install(
    input: impl Read,
    origin: &str,
    edition: Option<&str>,
) -> Result<Imported, UpdateError> {
    catalog::import(input, &catalog::database_path(), edition).map_err(|error| match error {
        ImportError::Busy | ImportError::Write { .. } | ImportError::Store(_) => {
            UpdateError::Unwritable(error)
        }
        _ => UpdateError::Unreadable { origin: origin.into(), error },
    })
}

fn json<T: serde::de::DeserializeOwned>(response: Response<Body>) -> Option<T> {
    let mut answer = Vec::new();
    response.into_body().into_reader().take(ANSWER_BYTES).read_to_end(&mut answer).ok()?;
    serde_json::from_slice(&answer).ok()
}
