//! The thread that fills the cache, one picture at a time and with no retries.

use std::sync::{Arc, mpsc};
use std::{io, thread};

use tokio::sync::watch;
use ureq::http::StatusCode;
use ureq::{Agent, Error};

use super::{Cache, Names};
use crate::{download, limits};

const JPEG_SIGNATURE: &[u8] = b"\xFF\xD8\xFF";

pub(super) struct Wanted {
    pub name: Arc<str>,
    pub address: String,
}

/// Its thread ends once it is dropped.
pub(super) struct Fetcher(mpsc::Sender<Vec<Wanted>>);

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("the answer is not a JPEG file")]
    NotAPicture,
    #[error(transparent)]
    Download(#[from] Error),
    #[error("cannot be kept: {0}")]
    Cache(#[from] io::Error),
}

impl Fetcher {
    pub fn start(cache: Cache, ready: watch::Sender<Names>) -> Self {
        let (sender, batches) = mpsc::channel();
        let work = move || batches.iter().for_each(|batch| fetch_all(batch, &cache, &ready));
        if let Err(error) = thread::Builder::new().name("pictures".into()).spawn(work) {
            log::warn!("there will be no card pictures: {error}");
        }
        Self(sender)
    }

    pub fn fetch(&self, batch: Vec<Wanted>) {
        if !batch.is_empty() {
            self.0.send(batch).ok();
        }
    }
}

impl Failure {
    /// With no network, a full disk or a server that asks for a pause, the next would fail too.
    fn is_this_pictures_alone(&self) -> bool {
        match self {
            Self::Download(Error::StatusCode(status)) => *status != StatusCode::TOO_MANY_REQUESTS,
            Self::Download(Error::BodyExceedsLimit(_) | Error::BadUri(_) | Error::Http(_))
            | Self::NotAPicture => true,
            Self::Download(_) | Self::Cache(_) => false,
        }
    }
}

fn fetch_all(batch: Vec<Wanted>, cache: &Cache, ready: &watch::Sender<Names>) {
    let (cached, missing): (Vec<_>, Vec<_>) =
        batch.into_iter().partition(|it| cache.renew(&it.name));
    ready.send_modify(|ready| ready.extend(cached.into_iter().map(|it| it.name)));
    let Some(first) = missing.first() else { return };

    let settings = download::settings(&first.address).accept("image/jpeg");
    let agent = settings.timeout_recv_body(Some(limits::DOWNLOAD_SILENCE)).build().into();
    for wanted in missing {
        match fetch(&agent, &wanted, cache) {
            Ok(()) => ready.send_modify(|ready| ready.extend([wanted.name])),
            Err(failure) => {
                log::info!("no picture of {}: {failure}", wanted.name);
                if !failure.is_this_pictures_alone() {
                    break;
                }
            }
        }
    }
    if let Err(error) = cache.trim() {
        log::info!("old pictures were not cleared away: {error}");
    }
}

fn fetch(agent: &Agent, wanted: &Wanted, cache: &Cache) -> Result<(), Failure> {
    let body = agent.get(&wanted.address).call()?.into_body();
    let picture = body.into_with_config().limit(limits::PICTURE_BYTES).read_to_vec()?;
    if !picture.starts_with(JPEG_SIGNATURE) {
        return Err(Failure::NotAPicture);
    }
    Ok(cache.store(&wanted.name, &picture)?)
}
