//! What has happened, in sentences: lately for the table, and in all for the record.

use serde::Serialize;

use crate::live::{BOT, Error, Game};
use crate::model::{ObjectId, State};
use crate::prose::capitalised;
use crate::protocol::{Event, Goal, Input, Victim};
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
        let line = |text::Line { text, tone }| {
            let text = if text.starts_with(BOT) { capitalised(&text) } else { text };
            Self { text, tone, fresh }
        };
        text::narrate(state, &events).into_iter().map(line).collect()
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

#[derive(Default)]
pub(super) struct Story {
    pub lines: Vec<Line>,
    /// The spells that were cast on the way to this stop, and may still be countered.
    pub spells: Vec<ObjectId>,
}

impl Story {
    pub fn of(game: &Game) -> Result<Self, Error> {
        let mut story = Self::default();
        let mut countered = Vec::new();
        let (mut fresh, mut same_stop) = (true, true);
        for command in game.newest_first().take(RECENT_COMMANDS) {
            let command = command?;
            story.lines.extend(Line::all(game.state(), &command.events, fresh).into_iter().rev());
            for event in command.events.iter().rev() {
                match event {
                    Event::Turn { .. } => same_stop = false,
                    Event::Countered { card, ability: None } => countered.push(card.id),
                    Event::Cast { card, .. } if same_stop && !countered.contains(&card.id) => {
                        story.spells.push(card.id);
                    }
                    _ => {}
                }
            }
            let moves_on = |input: &Input| matches!(input, Input::Play(it) if *it != Goal::Resolve);
            let fights = |event: &Event| matches!(event, Event::Attacks { .. });
            same_stop &= !command.inputs.iter().any(moves_on);
            fresh &= same_stop && !command.events.iter().any(fights);
            if !same_stop && story.lines.len() >= RECENT_LINES {
                break;
            }
        }
        story.lines.reverse();
        story.spells.reverse();
        Ok(story)
    }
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
        let log =
            history.iter().flat_map(|command| Line::all(game.state(), &command.events, false));
        Ok(Self { log: log.collect(), life })
    }
}
