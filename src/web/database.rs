//! Fetches the card database on a thread of its own, so that no tap waits for it.

use std::io::{self, Read};
use std::sync::Arc;
use std::thread;

use serde::Serialize;
use tokio::sync::watch;

use super::request::as_sentence;

/// Where the card database comes from. The command line settles it, and no request has a say.
pub(crate) trait CardSource: Send + Sync {
    /// Brings the database up to date, and says how that went. A failure changes nothing.
    fn fetch(&self, meter: &Meter) -> Result<String, String>;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(tag = "state", rename_all = "snake_case")]
pub(super) enum Progress {
    #[default]
    Idle,
    /// In bytes.
    Fetching {
        read: u64,
        size: Option<u64>,
    },
    /// It ends when the next piece arrives, or fails to.
    Stopping,
    Done {
        message: String,
    },
    Failed {
        message: String,
    },
}

impl Progress {
    fn is_under_way(&self) -> bool {
        matches!(self, Self::Fetching { .. } | Self::Stopping)
    }
}

pub(super) struct Download {
    source: Arc<dyn CardSource>,
    progress: watch::Sender<Progress>,
    /// What the screens are told. It changes only with [`Self::look`], so none hears of new cards
    /// before the room does.
    seen: Progress,
}

impl Download {
    pub fn new(source: Arc<dyn CardSource>) -> Self {
        Self { source, progress: watch::Sender::default(), seen: Progress::Idle }
    }

    pub fn seen(&self) -> &Progress {
        &self.seen
    }

    pub fn changes(&self) -> watch::Receiver<Progress> {
        self.progress.subscribe()
    }

    /// Takes in what has happened, and says whether a download has just ended well.
    pub fn look(&mut self) -> bool {
        let before = std::mem::replace(&mut self.seen, self.progress.borrow().clone());
        before.is_under_way() && matches!(self.seen, Progress::Done { .. })
    }

    /// If one is under way, that one serves.
    pub fn start(&mut self) -> io::Result<()> {
        if self.seen.is_under_way() {
            return Ok(());
        }
        let (source, meter) = (Arc::clone(&self.source), Meter(self.progress.clone()));
        let begun = Progress::Fetching { read: 0, size: None };
        self.progress.send_replace(begun.clone());
        let thread = thread::Builder::new().name("cards".into());
        match thread.spawn(move || meter.finish(source.fetch(&meter))) {
            Ok(_) => self.seen = begun,
            Err(error) => {
                self.progress.send_replace(self.seen.clone());
                return Err(error);
            }
        }
        Ok(())
    }

    pub fn stop(&self) {
        self.progress.send_modify(|progress| {
            if progress.is_under_way() {
                *progress = Progress::Stopping;
            }
        });
    }
}

/// Tells the page how far a download has come, and ends it when the page asks.
pub(crate) struct Meter(watch::Sender<Progress>);

impl Meter {
    pub fn wrap<R: Read>(&self, file: R, size: Option<u64>) -> impl Read + use<'_, R> {
        Metered { meter: self, file, read: 0, size }
    }

    fn finish(&self, outcome: Result<String, String>) {
        self.0.send_modify(|progress| {
            *progress = match outcome {
                Ok(message) => Progress::Done { message },
                Err(_) if *progress == Progress::Stopping => Progress::Idle,
                Err(why) => Progress::Failed { message: as_sentence(&why) },
            };
        });
    }
}

struct Metered<'a, R> {
    meter: &'a Meter,
    file: R,
    read: u64,
    size: Option<u64>,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        self.read += count as u64;
        let goes_on = self.meter.0.send_if_modified(|progress| {
            let goes_on = *progress != Progress::Stopping;
            if goes_on {
                *progress = Progress::Fetching { read: self.read, size: self.size };
            }
            goes_on
        });
        if goes_on { Ok(count) } else { Err(io::Error::other("the download was stopped")) }
    }
}
