//! Fetching a pack's zip from the web.

use std::io::{Cursor, Read};
use std::path::Path;

use ureq::ResponseExt;

use super::contents::too_large;
use super::github::{self, Zip};
use super::{Pack, PackError, archive};
use crate::{download, limits};

pub(super) fn fetch(url: &str) -> Result<Pack, PackError> {
    let shown = Path::new(url);
    let failed = |error: &dyn std::error::Error| {
        let advice = "check the address, or download the zip and add that";
        PackError::refused(shown, format!("could not be downloaded ({error}); {advice}"))
    };
    let settings = download::settings(url).timeout_global(Some(limits::PACK_DOWNLOAD_TIME));
    let agent = settings.build().new_agent();
    let page = match github::is_latest_release(url) {
        true => agent.head(url).call().map_err(|error| failed(&error))?.get_uri().to_string(),
        false => url.into(),
    };
    let mut zips = github::zips(&page);
    let last = zips.pop().unwrap_or(Zip { url: page, folder: String::new() });
    let get = |zip: Zip| (agent.get(&zip.url).call(), zip.folder);
    let mut answers = zips.into_iter().map(get);
    let found = answers.find(|(answer, _)| !matches!(answer, Err(ureq::Error::StatusCode(404))));
    let (answer, folder) = found.unwrap_or_else(|| get(last));

    let body = answer.map_err(|error| failed(&error))?.into_body();
    if body.content_length().is_some_and(|length| length > limits::PACK_BYTES) {
        return Err(too_large(shown, limits::PACK_BYTES));
    }
    let is_a_page = body.mime_type() == Some("text/html");
    let mut zip = Vec::new();
    let mut capped = body.into_reader().take(limits::PACK_BYTES + 1);
    capped.read_to_end(&mut zip).map_err(|error| failed(&error))?;
    if capped.limit() == 0 {
        return Err(too_large(shown, limits::PACK_BYTES));
    }
    if is_a_page && !zip.starts_with(b"PK") {
        let advice =
            "give the address of a zip, or of a GitHub repository, branch, release or folder";
        return Err(PackError::refused(shown, format!("this is a web page; {advice}")));
    }
    archive::read(Cursor::new(zip), &folder, shown)
}
