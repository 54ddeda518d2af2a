//! What has happened, in sentences: lately for the table, and in all for the record.

use serde::Serialize;

use super::words::spoken;
use crate::live::{Command, Error, Game};
use crate::model::State;
use crate::protocol::{Event, Goal, Input, Victim};
use crate::table;
use crate::text::{self, Tone};

/// How far back the story on the table goes. The record has the rest.
const RECENT_LINES: usize = 40;
const RECENT_COMMANDS: usize = 200;

#[derive(Serialize)]
pub(super) struct Line {
    text: String,
    tone: Tone,
    /// It has happened since the last stop.
    fresh: bool,
}

impl Line {
    pub fn all(state: &State, events: &[Event], fresh: bool) -> Vec<Self> {
        let events: Vec<_> = events.iter().map(|event| briefer(state, event.clone())).collect();
        text::narrate(state, &events).into_iter().map(|line| Self::of(state, line, fresh)).collect()
    }

    fn of_command(state: &State, command: &Command, fresh: bool) -> Vec<Self> {
        let mut stated: Vec<_> =
            command.inputs.iter().filter_map(|it| text::correction(state, it)).collect();
        stated.dedup();
        let stated = stated.into_iter().map(|line| Self::of(state, line, fresh));
        stated.chain(Self::all(state, &command.events, fresh)).collect()
    }

    fn of(state: &State, text::Line { text, tone }: text::Line, fresh: bool) -> Self {
        Self { text: spoken(state, &text), tone, fresh }
    }

    pub fn plain(text: String) -> Self {
        Self { text, tone: Tone::Plain, fresh: true }
    }
}

/// In a fight, the sentence itself says whom a creature faces, so its label need not.
fn briefer(state: &State, mut event: Event) -> Event {
    let (card, foe) = match &mut event {
        Event::Attacks { card, defender, .. } => (card, *defender),
        Event::Blocks { card, attacker, .. } => (card, attacker.controller),
        Event::Damage { source: Some(card), victim: Victim::Seat(seat), .. } => (card, *seat),
        _ => return event,
    };
    let facing = state.seat(foe).map(|seat| format!("@{}", seat.name));
    if let Some(name) = facing.and_then(|facing| card.label.strip_suffix(&facing)) {
        card.label = name.into();
    }
    event
}

/// Events as one paragraph.
pub(in crate::web) fn told(state: &State, events: &[Event]) -> String {
    let sentences = Line::all(state, events, true).into_iter().map(|line| line.text);
    sentences.collect::<Vec<_>>().join(" ")
}

/// All since the last stop, and enough before it to fill the screen.
pub(super) fn recent(game: &Game) -> Result<Vec<Line>, Error> {
    let mut lines = Vec::new();
    let (mut fresh, mut same_stop) = (true, true);
    for command in table::log(game.newest_first().take(RECENT_COMMANDS)) {
        let command = command?;
        lines.extend(Line::of_command(game.state(), &command, fresh).into_iter().rev());
        let moves_on = |input: &Input| matches!(input, Input::Play(it) if *it != Goal::Resolve);
        let happened = |what: fn(&Event) -> bool| command.events.iter().any(what);
        same_stop &= !command.inputs.iter().any(moves_on)
            && !happened(|it| matches!(it, Event::Turn { .. }));
        fresh &= same_stop && !happened(|it| matches!(it, Event::Attacks { .. }));
        if !same_stop && lines.len() >= RECENT_LINES {
            break;
        }
    }
    lines.reverse();
    Ok(lines)
}

#[derive(Serialize)]
pub(in crate::web) struct Record {
    log: Vec<Line>,
    /// For each seat, its life at the start and at the end of each round so far.
    life: Vec<Vec<i32>>,
}

impl Record {
    pub fn of(game: &Game) -> Result<Self, Error> {
        let history = game.history()?;
        let start = history.first().map(|start| game.position_after(start)).transpose()?;
        let start = start.as_ref().map_or(game.state(), |position| &position.state);
        let mut life: Vec<_> = start.seats.iter().map(|seat| vec![seat.life; 2]).collect();
        let mut round = start.round;

        for event in history.iter().flat_map(|command| &command.events) {
            match *event {
                Event::Turn { round: now, .. } if now > round => {
                    round = now;
                    life.iter_mut().for_each(|totals| totals.extend(totals.last().copied()));
                }
                Event::Life { seat, now, .. } => {
                    if let Some(total) = life.get_mut(seat.index()).and_then(|it| it.last_mut()) {
                        *total = now;
                    }
                }
                _ => {}
            }
        }
        let mut log = Vec::new();
        for command in table::log(history.into_iter().rev().map(Ok)) {
            log.extend(Line::of_command(game.state(), &command?, false).into_iter().rev());
        }
        log.reverse();
        Ok(Self { log, life })
    }
}
