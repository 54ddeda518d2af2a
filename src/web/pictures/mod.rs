//! Real cards' pictures: which ones a game needs, and which of those are ready.
//!
//! An address comes from the card database and never from a request. Every card of the game is asked
//! for at once and in the order of the alphabet, so what arrives says nothing of a hand or a library.

mod cache;
mod fetch;

use std::collections::BTreeSet;
use std::sync::Arc;

use tokio::sync::watch;

pub(super) use self::cache::Cache;
use self::fetch::{Fetcher, Wanted};
use crate::live::Game;

type Names = BTreeSet<Arc<str>>;

pub(super) struct Pictures {
    /// The names that have been looked up for this game. One that failed waits for the next game.
    sought: Names,
    ready: watch::Sender<Names>,
    fetcher: Fetcher,
}

impl Pictures {
    pub fn new(cache: Cache) -> Self {
        let ready = watch::Sender::default();
        Self { sought: Names::new(), fetcher: Fetcher::start(cache, ready.clone()), ready }
    }

    /// Sends for the pictures of the cards that are new to the game.
    pub fn seek(&mut self, game: &Game) {
        let printed = game.state().objects.iter().map(|object| &object.printed);
        let faces = printed.flat_map(|face| [face].into_iter().chain(&face.faces));
        let new: Names = faces
            .map(|face| &face.name)
            .filter(|name| !self.sought.contains(*name))
            .cloned()
            .collect();
        let catalog = game.content().catalog();
        let wanted = new.iter().filter_map(|name| {
            // Whatever needs the database more than a picture does will say what is wrong with it.
            let address = catalog.picture_address(name).ok()??;
            Some(Wanted { name: Arc::clone(name), address })
        });
        self.fetcher.fetch(wanted.collect());
        self.sought.extend(new);
    }

    /// Starts afresh for another game.
    pub fn forget(&mut self) {
        self.sought.clear();
        self.ready.send_replace(Names::new());
    }

    /// The cards of this game whose pictures are in the cache.
    pub fn ready(&self) -> Vec<Arc<str>> {
        self.ready.borrow().intersection(&self.sought).cloned().collect()
    }

    /// Changes whenever [`Self::ready`] may have.
    pub fn arrivals(&self) -> watch::Receiver<Names> {
        self.ready.subscribe()
    }
}
