//! Fetches Scryfall's bulk file on its terms: named requests, one call to the API, and no retries.

use std::io::Read;

use serde::Deserialize;
use ureq::http::{Response, StatusCode};
use ureq::{Agent, Body};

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

#[derive(Debug, thiserror::Error)]
pub(super) enum DownloadError {
    #[error(
        "{address}: {source}. Check the connection, or download the file yourself and run \
         `fourthseat cards import FILE`."
    )]
    Unreachable { address: String, source: ureq::Error },
    #[error("{address}: too many requests. Wait {seconds} seconds before you try again.")]
    Throttled { address: String, seconds: u64 },
    #[error("{address}: answered {status}{details}. Try again later.")]
    Refused { address: String, status: StatusCode, details: String },
    #[error(
        "{0}: lists no file of Oracle cards. Download one and run `fourthseat cards import FILE`."
    )]
    NotListed(String),
}

pub(super) struct Scryfall {
    agent: Agent,
    api: String,
}

/// Today's bulk file.
pub(super) struct Bulk {
    pub address: String,
    /// When it was made.
    pub edition: Option<String>,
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

    pub(super) fn latest(&self) -> Result<Bulk, DownloadError> {
        let address = format!("{}/bulk-data", self.api);
        let listing: Option<Listing> = json(self.get(&address)?);
        let files = listing.map(|listing| listing.data).unwrap_or_default();
        let bulk = BULK_TYPES.iter().find_map(|wanted| {
            let file = files.iter().find(|file| file.r#type == *wanted)?;
            let address = file.jsonl_download_uri.as_ref().or(file.download_uri.as_ref())?;
            Some(Bulk { address: address.clone(), edition: file.updated_at.clone() })
        });
        bulk.ok_or(DownloadError::NotListed(address))
    }

    /// The file as it arrives, and its size if that is known.
    pub(super) fn download(&self, bulk: &Bulk) -> Result<(impl Read, Option<u64>), DownloadError> {
        let body = self.get(&bulk.address)?.into_body();
        let size = body.content_length();
        Ok((body.into_reader(), size))
    }

    fn get(&self, address: &str) -> Result<Response<Body>, DownloadError> {
        let response = self.agent.get(address).call();
        let address = address.to_string();
        match response {
            Err(source) => Err(DownloadError::Unreachable { address, source }),
            Ok(response) if response.status().is_success() => Ok(response),
            Ok(response) if response.status() == StatusCode::TOO_MANY_REQUESTS => {
                let asked = response.headers().get("retry-after");
                let asked = asked.and_then(|seconds| seconds.to_str().ok()?.parse().ok());
                let seconds = asked.unwrap_or(0).max(LOCKOUT_SECONDS);
                Err(DownloadError::Throttled { address, seconds })
            }
            Ok(response) => {
                let status = response.status();
                let details = json(response)
                    .map(|Refusal { details }| format!(": {}", details.trim_end_matches('.')));
                Err(DownloadError::Refused {
                    address,
                    status,
                    details: details.unwrap_or_default(),
                })
            }
        }
    }
}

fn json<T: serde::de::DeserializeOwned>(response: Response<Body>) -> Option<T> {
    let mut answer = Vec::new();
    response.into_body().into_reader().take(ANSWER_BYTES).read_to_end(&mut answer).ok()?;
    serde_json::from_slice(&answer).ok()
}
