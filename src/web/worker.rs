//! The thread that owns the room, and the handle by which the server reaches it.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};

use tokio::sync::{oneshot, watch};

use super::Room;
use crate::limits;
use crate::live::Watcher;
use crate::pack::Pack;

enum Job {
    Run(Box<dyn FnOnce(&mut Room) + Send>),
    Stop,
}

#[derive(Clone)]
pub(super) struct Handle {
    jobs: SyncSender<Job>,
    views: watch::Sender<Arc<str>>,
}

/// More is asked of the table than any table asks.
#[derive(Debug, thiserror::Error)]
pub(super) enum Busy {
    #[error(
        "The table is busy: the limit of {} requests are waiting. Try again.",
        limits::WAITING_REQUESTS
    )]
    Requests,
    #[error("The table has its limit of {} screens. Close one.", limits::SCREENS)]
    Screens,
    #[error("The server is stopping.")]
    Stopping,
}

pub(super) struct Worker {
    room: Room,
    jobs: Receiver<Job>,
    handle: Handle,
}

pub(super) fn pair(mut room: Room) -> (Handle, Worker) {
    let (sender, jobs) = mpsc::sync_channel(limits::WAITING_REQUESTS);
    let handle = Handle { jobs: sender, views: watch::Sender::new(room.view()) };
    (handle.clone(), Worker { room, jobs, handle })
}

impl Handle {
    /// Runs `job` on the table's thread, after those that came before it.
    pub async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Room) -> T + Send + 'static,
    ) -> Result<T, Busy> {
        let (reply, answer) = oneshot::channel();
        let job = Job::Run(Box::new(|room| drop(reply.send(job(room)))));
        self.jobs.try_send(job).map_err(|_| Busy::Requests)?;
        answer.await.map_err(|_| Busy::Stopping)
    }

    /// The view as JSON, now and after every change.
    pub fn views(&self) -> Result<watch::Receiver<Arc<str>>, Busy> {
        (self.views.receiver_count() < limits::SCREENS)
            .then(|| self.views.subscribe())
            .ok_or(Busy::Screens)
    }

    pub fn stop(&self) {
        self.jobs.send(Job::Stop).ok();
    }
}

impl Worker {
    /// Does jobs until it is stopped, and tells every screen what each has changed.
    pub fn run(mut self) {
        let mut watched = self.folders();
        let mut _watcher = self.watch();
        while let Ok(Job::Run(job)) = self.jobs.recv() {
            job(&mut self.room);
            let view = self.room.view();
            self.handle.views.send_if_modified(|shown| {
                !Arc::ptr_eq(&std::mem::replace(shown, Arc::clone(&view)), &view)
            });
            // A saved game may bring other packs.
            if watched != self.folders() {
                (watched, _watcher) = (self.folders(), self.watch());
            }
        }
    }

    fn folders(&self) -> Vec<std::path::PathBuf> {
        self.room.content().packs().iter().filter_map(Pack::folder).map(Into::into).collect()
    }

    fn watch(&self) -> Option<Watcher> {
        let jobs = self.handle.jobs.clone();
        let reload = move || drop(jobs.send(Job::Run(Box::new(Room::reload))));
        Watcher::new(self.room.content().packs(), reload)
            .inspect_err(|error| log::warn!("edits to scripts will not be noticed: {error}"))
            .ok()
    }
}
