//! Noticing that a pack's files have been saved.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

use crate::pack::Pack;

/// An editor saves in several steps; this much quiet means that it has finished.
const QUIET: Duration = Duration::from_millis(60);

/// Watches until it is dropped.
pub(crate) struct Watcher {
    news: Sender<News>,
    changed: Arc<AtomicBool>,
}

#[derive(PartialEq)]
enum News {
    Edited,
    /// A watched folder itself has gone or come, so its watch is on nothing now.
    Replaced,
    Stop,
}

impl Watcher {
    /// Watches those of `packs` that are folders. `on_change` runs on another thread, once for each
    /// burst of saves; it should get the game's thread to call [`super::Game::reload`].
    pub fn new(packs: &[Pack], on_change: impl FnMut() + Send + 'static) -> notify::Result<Self> {
        Self::with_folders(packs, &[], on_change)
    }

    /// Like [`Self::new`], and watches the scenarios and scripts in `folders` too.
    pub fn with_folders(
        packs: &[Pack],
        folders: &[PathBuf],
        mut on_change: impl FnMut() + Send + 'static,
    ) -> notify::Result<Self> {
        let folders = packs.iter().flat_map(Pack::source_folders).chain(folders.iter().cloned());
        // Some systems report only real paths.
        let folders: Arc<[_]> = folders.map(|path| path.canonicalize().unwrap_or(path)).collect();
        let (news, heard) = mpsc::channel();
        let mut _watches = watch(&folders, &news)?;
        let watcher = Self { news: news.clone(), changed: Arc::default() };
        let changed = Arc::clone(&watcher.changed);
        thread::Builder::new().name("pack watcher".into()).spawn(move || {
            while let Ok(first) = heard.recv() {
                let later = std::iter::from_fn(|| heard.recv_timeout(QUIET).ok());
                let burst = std::iter::once(first).chain(later);
                let burst: Vec<_> =
                    burst.inspect(|_| changed.store(true, Ordering::Relaxed)).collect();
                if burst.contains(&News::Stop) {
                    return;
                }
                if burst.contains(&News::Replaced) {
                    match watch(&folders, &news) {
                        Ok(anew) => _watches = anew,
                        Err(error) => log::warn!("edits to scripts may not be noticed: {error}"),
                    }
                    changed.store(true, Ordering::Relaxed);
                }
                on_change();
            }
        })?;
        Ok(watcher)
    }

    /// Whether a file has been saved since this was last asked, for a caller who would rather poll.
    pub fn take_change(&self) -> bool {
        self.changed.swap(false, Ordering::Relaxed)
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        self.news.send(News::Stop).ok();
    }
}

/// One watch on all within the folders, and one on the places where they lie or would lie.
fn watch(folders: &Arc<[PathBuf]>, news: &Sender<News>) -> notify::Result<[RecommendedWatcher; 2]> {
    let reporter = || {
        let (folders, news) = (Arc::clone(folders), news.clone());
        notify::recommended_watcher(move |event: notify::Result<Event>| {
            // An error may mean that events were lost.
            if let Some(heard) = event.map_or(Some(News::Edited), |event| news_in(&event, &folders))
            {
                news.send(heard).ok();
            }
        })
    };
    let (mut within, mut around) = (reporter()?, reporter()?);
    for folder in folders.iter() {
        if let Some(place) = folder.ancestors().skip(1).find(|place| place.exists()) {
            // The folder may be readable where the one above it is not.
            around.watch(place, RecursiveMode::NonRecursive).ok();
        }
        if folder.exists() {
            within.watch(folder, RecursiveMode::Recursive)?;
        }
    }
    Ok([within, around])
}

/// Reading a pack is no edit, and nor is a game that is saved in its folder.
fn news_in(event: &Event, folders: &[PathBuf]) -> Option<News> {
    let any = |bears_on: fn(&Path, &Path) -> bool| {
        event.paths.iter().any(|path| folders.iter().any(|folder| bears_on(path, folder)))
    };
    if event.kind.is_access() {
        None
    } else if event.need_rescan() || any(|path, folder| folder.starts_with(path)) {
        Some(News::Replaced)
    } else {
        any(|path, folder| path.starts_with(folder) && may_matter(path)).then_some(News::Edited)
    }
}

fn may_matter(path: &Path) -> bool {
    let extension = path.extension().and_then(OsStr::to_str).map(str::to_ascii_lowercase);
    matches!(extension.as_deref(), Some("lua" | "toml" | "scenario"))
        || path.parent().is_some_and(|folder| folder.ends_with("decks"))
        || path.is_dir()
}
