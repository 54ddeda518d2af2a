//! The zips behind the pages of a GitHub repository, since people share the page.

const SITE: &str = "https://github.com/";

/// A zip that may hold the pack.
#[derive(Debug, PartialEq)]
pub(super) struct Zip {
    pub url: String,
    /// Where in the repository the pack is: empty, or a path that ends in `/`.
    pub folder: String,
}

/// Whether the page only redirects to that of a release.
pub(super) fn is_latest_release(url: &str) -> bool {
    matches!(parts(url).as_deref(), Some([_, _, "releases", "latest"]))
}

/// The zips that the page of a repository, a branch, a release or a folder may stand for. There are
/// several where a slash may be a part of a branch's name, and at most one of them exists.
pub(super) fn zips(url: &str) -> Vec<Zip> {
    let parts = parts(url).unwrap_or_default();
    let [owner, repository, page @ ..] = &parts[..] else { return Vec::new() };
    let zip = |(revision, folder): (&[&str], &[&str])| {
        let (repository, revision) = (repository.trim_end_matches(".git"), revision.join("/"));
        let folder = folder.iter().flat_map(|part| [part, "/"]).collect();
        Zip { url: format!("{SITE}{owner}/{repository}/archive/{revision}.zip"), folder }
    };
    match page {
        [] | ["releases"] => vec![zip((&["HEAD"], &[]))],
        ["releases", "tag", tag @ ..] if !tag.is_empty() => vec![zip((tag, &[]))],
        ["tree", path @ ..] => (1..=path.len()).map(|slash| zip(path.split_at(slash))).collect(),
        _ => Vec::new(),
    }
}

fn parts(url: &str) -> Option<Vec<&str>> {
    let (host, page) = url.split_once("://")?.1.split_once('/')?;
    let is_github = ["github.com", "www.github.com"].iter().any(|it| host.eq_ignore_ascii_case(it));
    let page = page.split(['?', '#']).next().filter(|_| is_github)?;
    Some(page.split('/').filter(|part| !part.is_empty()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_stands_for_its_zip() {
        let cases: [(_, &[_]); 8] = [
            ("o/r", &[("HEAD", "")]),
            ("o/r.git", &[("HEAD", "")]),
            ("o/r/?tab=readme", &[("HEAD", "")]),
            ("o/r/tree/next", &[("next", "")]),
            ("o/r/tree/a/b/c", &[("a", "b/c/"), ("a/b", "c/"), ("a/b/c", "")]),
            ("o/r/releases/tag/v1.0", &[("v1.0", "")]),
            ("o/r/releases/tag/pack/v1", &[("pack/v1", "")]),
            ("o/r/releases/download/v1.0/pack.zip", &[]),
        ];
        for (page, expected) in cases {
            let zip = |&(revision, folder): &(&str, &str)| Zip {
                url: format!("{SITE}o/r/archive/{revision}.zip"),
                folder: folder.into(),
            };
            for site in [SITE, "http://WWW.GitHub.com/"] {
                assert_eq!(
                    zips(&format!("{site}{page}")),
                    expected.iter().map(zip).collect::<Vec<_>>()
                );
            }
        }
        assert!(is_latest_release("https://www.github.com/o/r/releases/latest/"));
        assert!(zips("https://github.com.example/o/r").is_empty());
    }
}
