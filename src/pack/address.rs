//! Where a pack is fetched from.

use std::fmt;
use std::path::{self, Component, Path, PathBuf};

use super::manifest::is_url;
use super::{MANIFEST, Pack, PackError, download};

/// It means the same from any working folder, so an install can remember it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Address {
    /// A zip, or a page of a GitHub repository.
    Url(String),
    /// A folder or a zip.
    Path(PathBuf),
}

impl Address {
    pub(crate) fn new(path_or_url: &Path) -> Self {
        if let Some(url) = path_or_url.to_str().filter(|text| is_url(text)) {
            return Self::Url(url.into());
        }
        // A path that climbs would stop working once the folder that it climbs from is gone.
        let climbs = path_or_url.components().any(|part| part == Component::ParentDir);
        let whole = if climbs { path_or_url.canonicalize() } else { path::absolute(path_or_url) };
        Self::Path(whole.unwrap_or_else(|_| path_or_url.into()))
    }

    pub(super) fn fetch(&self) -> Result<Pack, PackError> {
        match self {
            Self::Url(url) => download::fetch(url),
            Self::Path(path) => Pack::open(path),
        }
    }

    /// What `source` means in the manifest of `pack`, which came from here. A download may not
    /// reach into this computer's files, or lead from a secure connection to an open one.
    pub(super) fn of_dependency(&self, pack: &Pack, source: &str) -> Result<Self, PackError> {
        let is_secure = |url: &str| url.to_ascii_lowercase().starts_with("https:");
        let refused = |problem: &str| {
            let advice = "If you trust it, install that with `fourthseat pack add` first";
            let manifest = Path::new(pack.name()).join(MANIFEST);
            Err(PackError::refused(
                manifest,
                format!("the source \"{source}\" {problem}. {advice}"),
            ))
        };
        match self {
            Self::Url(_) if !is_url(source) => {
                refused("is a path, which a downloaded pack may not name")
            }
            Self::Url(own) if is_secure(own) && !is_secure(source) => refused("is not https"),
            Self::Path(own) if !is_url(source) => {
                let beside = pack.folder().or(own.parent()).unwrap_or(own);
                Ok(Self::new(&beside.join(source)))
            }
            _ => Ok(Self::Url(source.into())),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Url(url) => url.fmt(f),
            Self::Path(path) => path.display().fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_leads_only_to_downloads_that_are_as_secure() {
        let manifest = "name = 'mine'\nversion = '1.0.0'\napi = 1";
        let pack = Pack::from_files([(MANIFEST, manifest)]).unwrap();
        for (own, source, is_followed) in [
            ("https://a.example/a.zip", "HTTPS://b.example/b.zip", true),
            ("http://a.example/a.zip", "http://b.example/b.zip", true),
            ("https://a.example/a.zip", "http://b.example/b.zip", false),
            ("https://a.example/a.zip", "../b", false),
        ] {
            let found = Address::new(own.as_ref()).of_dependency(&pack, source);
            assert_eq!(found.ok(), is_followed.then(|| Address::Url(source.into())), "{source}");
        }
    }
}
