//! Going on with a game whose scripts have changed.

use std::rc::Rc;
use std::sync::Arc;

use super::{Content, Error, Game};
use crate::engine;
use crate::protocol::{Applied, Input, Position};
use crate::store::Played;

impl Game {
    /// Picks up edits to the packs that are folders, and gives sentences that say so; none if
    /// nothing has changed. If the new scripts are broken, the game keeps the ones that it has.
    pub fn reload(&mut self) -> Result<Vec<String>, Error> {
        let Some(loaded) = self.content.loaded.reread()? else { return Ok(Vec::new()) };
        let stamps = loaded.stamps();
        let edited =
            stamps.iter().zip(self.content.packs()).filter(|(it, old)| it.hash != old.hash());
        let mut notices: Vec<_> = edited.map(|(it, _)| format!("Reloaded {}.", it.name)).collect();

        // An edit may have withdrawn a rule or a card that this game uses.
        let content = self.content.reloaded(Rc::clone(&loaded)).unwrap_or_else(|_| {
            let restored = Content::restore(&self.origin, &loaded, Vec::new());
            notices.extend_from_slice(restored.notices());
            restored
        });
        let recorded = self.store.position(self.at.command)?;
        let refreshed = refresh(&content, &recorded)?;

        self.provenance = self.provenance.now_with(&content.loaded.wanted, stamps);
        self.content = content;
        self.show(recorded, refreshed);
        Ok(notices)
    }

    /// Moves to a recorded position, which may be older than the scripts.
    pub(super) fn arrive(&mut self, recorded: Position) {
        let refreshed = self.catch_up(self.at.command, &recorded);
        self.show(recorded, refreshed);
    }

    /// The command that brings the position after `command` in line with the scripts, if needed.
    pub(super) fn catch_up(&self, command: u32, recorded: &Position) -> Option<Played> {
        if command >= self.provenance.since {
            return None;
        }
        // A script that fails here fails again at the next command, where the table can act on it.
        refresh(&self.content, recorded).unwrap_or_else(|error| {
            log::warn!("{error}");
            let position = under_rules(&self.content, recorded);
            let changed = position != *recorded;
            changed.then(|| Played { inputs: vec![Input::Refresh], events: Vec::new(), position })
        })
    }

    fn show(&mut self, recorded: Position, refreshed: Option<Played>) {
        self.position = refreshed.as_ref().map_or(recorded, |played| played.position.clone());
        self.refreshed = refreshed;
    }
}

fn refresh(content: &Content, recorded: &Position) -> Result<Option<Played>, Error> {
    let inputs = vec![Input::Refresh];
    let Applied { position, events } =
        engine::apply(content.scripts(), &under_rules(content, recorded), inputs.clone())?;
    Ok((position != *recorded).then_some(Played { inputs, events, position }))
}

/// The position with a value for each choice that the scripts declare now.
fn under_rules(content: &Content, position: &Position) -> Position {
    let mut position = position.clone();
    for seat in position.state.seats.iter_mut().filter(|seat| seat.bot) {
        seat.rules = Arc::clone(content.of_bot(&seat.name).settings());
    }
    position
}
