//! A [`Tapper`] on a thread of its own.
//!
//! A `Tapper` belongs to one thread, which a garbage-collected host cannot promise. Its own thread
//! also gives scripts a stack of known size, and a panic there ends nothing of the host's.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use fourthseat::pack;
use fourthseat::tap::{TapError, Tapper};

/// As much as the main thread of `fourthseat` has on Linux.
const STACK_BYTES: usize = 8 << 20;
const STOPPED: &str = "the autotappers stopped at a bug in Fourth Seat; open them again";

type Job = Box<dyn FnOnce(&Tapper) + Send>;

/// Loaded autotappers, which any thread may use.
pub struct Worker {
    // Fields are dropped in order, and the thread ends once `jobs` is gone.
    jobs: Sender<Job>,
    _thread: Joined,
}

/// Waits for its thread when dropped, so that the host may then unload the library.
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}

impl Worker {
    pub(crate) fn start(packs: Vec<String>) -> Result<Self, String> {
        let (jobs, queue) = mpsc::channel::<Job>();
        let (report, loading) = mpsc::channel();
        let work = move || match load(&packs) {
            Ok(tapper) => {
                report.send(Ok(())).ok();
                queue.into_iter().for_each(|job| job(&tapper));
            }
            Err(error) => drop(report.send(Err(error.to_string()))),
        };
        let thread = thread::Builder::new().name("autotappers".into()).stack_size(STACK_BYTES);
        let thread =
            thread.spawn(work).map_err(|error| format!("no thread would start: {error}"))?;
        let worker = Self { jobs, _thread: Joined(Some(thread)) };
        loading.recv().map_err(|_| STOPPED)?.map(|()| worker)
    }

    /// Runs `job` on the worker's thread, and waits for its result.
    pub(crate) fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Tapper) -> T + Send + 'static,
    ) -> Result<T, String> {
        let (reply, result) = mpsc::channel();
        self.jobs
            .send(Box::new(move |tapper| drop(reply.send(job(tapper)))))
            .map_err(|_| STOPPED)?;
        Ok(result.recv().map_err(|_| STOPPED)?)
    }
}

fn load(packs: &[String]) -> Result<Tapper, TapError> {
    Tapper::with_packs(&pack::load(packs)?)
}
