//! The table's page: a server for the files in `web/page/`, over the same table as the terminal.
//!
//! A game is not `Send`, so it stays on one thread and the server sends it jobs. The page draws a
//! [`view::View`] and sends a [`request::Request`]. Neither holds a ruling: see [`crate::table`].

mod assets;
mod database;
mod guard;
mod invitation;
mod lists;
mod lobby;
mod packs;
mod pictures;
mod recent;
mod request;
mod room;
mod routes;
#[cfg(test)]
mod tests;
mod versions;
mod view;
mod worker;

use std::net::TcpListener;
use std::time::Duration;
use std::{io, thread};

use tokio::sync::watch;

pub(crate) use self::database::{CardSource, Meter};
pub(crate) use self::invitation::Invitation;
pub(crate) use self::lobby::{Plan, Source};
pub(crate) use self::room::Room;

/// What arrives in the background within this time is shown together.
const REFRESH_PAUSE: Duration = Duration::from_millis(500);

/// Serves the table until the process is interrupted. With an invitation, its token is required.
pub(crate) fn serve(
    room: Room,
    listener: TcpListener,
    invitation: Option<Invitation>,
) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let (arrivals, download) = (room.pictures.arrivals(), room.download.changes());
    let (handle, worker) = worker::pair(room);
    let server = thread::Builder::new().name("server".into()).spawn(move || {
        let app = routes::router(handle.clone(), invitation);
        let outcome = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(listener)?;
            // A view is sent whole and at once; waiting to fill a packet only delays it.
            let listener = axum::serve::ListenerExt::tap_io(listener, |stream| {
                stream.set_nodelay(true).ok();
            });
            tokio::spawn(show_changes(arrivals, handle.clone()));
            tokio::spawn(show_changes(download, handle.clone()));
            tokio::select! {
                served = axum::serve(listener, app).into_future() => served,
                interrupted = tokio::signal::ctrl_c() => interrupted,
            }
        });
        handle.stop();
        outcome
    })?;
    worker.run();
    server.join().unwrap_or_else(|_| Err(io::Error::other("the server stopped")))
}

/// Has the screens drawn again whenever a thread in the background has something new.
async fn show_changes<T>(mut changes: watch::Receiver<T>, handle: worker::Handle) {
    while changes.changed().await.is_ok() {
        // A table that is too busy for this is being drawn again anyway.
        handle.ask(Room::refresh).await.ok();
        tokio::time::sleep(REFRESH_PAUSE).await;
    }
}
