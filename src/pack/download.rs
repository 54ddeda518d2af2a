//! Fetching a pack's zip from the web.

use std::io::{Cursor, Read};
use std::path::Path;

use super::contents::too_large;
use super::{Pack, PackError, archive};
use crate::limits;

pub(super) fn is_url(source: &str) -> bool {
    source.split_once("://").is_some_and(|(scheme, _)| {
        scheme.eq_ignore_ascii_case("https") || scheme.eq_ignore_ascii_case("http")
    })
}

pub(super) fn fetch(url: &str) -> Result<Pack, PackError> {
    let url = github_zip(url).unwrap_or_else(|| url.into());
    let shown = Path::new(&url);
    let failed = |error: &dyn std::error::Error| {
        let advice = "check the address, or download the zip and add that";
        PackError::refused(shown, format!("could not be downloaded ({error}); {advice}"))
    };
    let agent = ureq::Agent::config_builder()
        // A redirect may not take a download off the secure connection that was asked for.
        .https_only(url.to_ascii_lowercase().starts_with("https"))
        .timeout_connect(Some(limits::DOWNLOAD_SILENCE))
        .timeout_per_read(Some(limits::DOWNLOAD_SILENCE))
        .timeout_global(Some(limits::PACK_DOWNLOAD_TIME))
        .build()
        .new_agent();
    let body = agent.get(&url).call().map_err(|error| failed(&error))?.into_body();
    if body.content_length().is_some_and(|length| length > limits::PACK_BYTES) {
        return Err(too_large(shown, limits::PACK_BYTES));
    }
    let mut zip = Vec::new();
    let mut capped = body.into_reader().take(limits::PACK_BYTES + 1);
    capped.read_to_end(&mut zip).map_err(|error| failed(&error))?;
    if capped.limit() == 0 {
        return Err(too_large(shown, limits::PACK_BYTES));
    }
    archive::read(Cursor::new(zip), shown)
}

/// The zip behind the page of a GitHub repository, branch or tag, since people share the page.
fn github_zip(url: &str) -> Option<String> {
    const SITE: &str = "https://github.com/";
    let page = url.strip_prefix(SITE)?.split(['?', '#']).next()?.trim_end_matches('/');
    let (owner, repository, revision) = match page.split('/').collect::<Vec<_>>()[..] {
        [owner, repository] => (owner, repository.trim_end_matches(".git"), "HEAD"),
        [owner, repository, "tree", revision]
        | [owner, repository, "releases", "tag", revision] => (owner, repository, revision),
        _ => return None,
    };
    Some(format!("{SITE}{owner}/{repository}/archive/{revision}.zip"))
}

#[cfg(test)]
mod tests {
    use super::github_zip;

    #[test]
    fn a_github_page_stands_for_its_zip() {
        for (page, zip) in [
            ("o/r", Some("o/r/archive/HEAD.zip")),
            ("o/r.git", Some("o/r/archive/HEAD.zip")),
            ("o/r/?tab=readme", Some("o/r/archive/HEAD.zip")),
            ("o/r/tree/next", Some("o/r/archive/next.zip")),
            ("o/r/releases/tag/v1.0", Some("o/r/archive/v1.0.zip")),
            ("o/r/releases/download/v1.0/pack.zip", None),
        ] {
            let on_site = |path| format!("https://github.com/{path}");
            assert_eq!(github_zip(&on_site(page)), zip.map(on_site));
        }
    }
}
