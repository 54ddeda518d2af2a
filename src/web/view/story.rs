//! What has happened, in sentences: lately for the table, and in all for the record.

use serde::Serialize;

use super::words::spoken;
use crate::live::{Command, Error, Game};
use crate::model::State;
use crate::protocol::{Event, Goal, Input, Victim};
use crate::table;
use crate::text::{self, Passage, Tone};

/// How far back the story on the table goes. The record has the rest.
const RECENT_LINES: usize = 40;
const RECENT_COMMANDS: usize = 200;

#[derive(Serialize)]
pub(super) struct Line {
    text: String,
    tone: Tone,
    /// It has happened since the last stop.
    fresh: bool,
    /// The nearest line before it that is not folded stands for it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    folded: bool,
}

impl Line {
    /// Every sentence, in the order in which it happened.
    fn all(state: &State, events: &[Event]) -> Vec<Self> {
        let lines = text::narrate(state, &briefer(state, events));
        lines.into_iter().map(|line| Self::of(state, line, false)).collect()
    }

    /// A few lines, each followed by the sentences that are folded under it.
    pub fn grouped(state: &State, events: &[Event], fresh: bool) -> Vec<Self> {
        let line = move |line| Self::of(state, line, fresh);
        let lines = |Passage { line: lead, folded }| {
            let folded = folded.into_iter().map(move |it| Self { folded: true, ..line(it) });
            [line(lead)].into_iter().chain(folded)
        };
        text::digest(state, &briefer(state, events)).into_iter().flat_map(lines).collect()
    }

    /// What the table said in a command, where its events leave that out.
    fn stated(state: &State, command: &Command, fresh: bool) -> Vec<Self> {
        let mut stated: Vec<_> =
            command.inputs.iter().filter_map(|it| text::correction(state, it)).collect();
        stated.dedup();
        stated.into_iter().map(|line| Self::of(state, line, fresh)).collect()
    }

    fn of(state: &State, text::Line { text, tone }: text::Line, fresh: bool) -> Self {
        Self { text: spoken(state, &text), tone, fresh, folded: false }
    }

    pub fn plain(text: String) -> Self {
        Self { text, tone: Tone::Plain, fresh: true, folded: false }
    }
}

/// In a fight, the sentence itself says whom a creature faces, so its label need not.
fn briefer(state: &State, events: &[Event]) -> Vec<Event> {
    let mut events = events.to_vec();
    for event in &mut events {
        let (card, foe) = match event {
            Event::Attacks { card, defender, .. } => (card, *defender),
            Event::Blocks { card, attacker, .. } => (card, attacker.controller),
            Event::Damage { source: Some(card), victim: Victim::Seat(seat), .. } => (card, *seat),
            _ => continue,
        };
        let facing = state.seat(foe).map(|seat| format!("@{}", seat.name));
        if let Some(name) = facing.and_then(|facing| card.label.strip_suffix(&facing)) {
            card.label = name.into();
        }
    }
    events
}

/// Events as one paragraph.
pub(in crate::web) fn told(state: &State, events: &[Event]) -> String {
    let sentences = Line::all(state, events).into_iter().map(|line| line.text);
    sentences.collect::<Vec<_>>().join(" ")
}

/// All since the last stop, and enough before it to fill the screen.
pub(super) fn recent(game: &Game) -> Result<Vec<Line>, Error> {
    let (state, mut lines) = (game.state(), Vec::new());
    let (mut fresh, mut same_stop) = (true, true);
    let mut commands = table::log(game.newest_first().take(RECENT_COMMANDS)).peekable();
    while let Some(command) = commands.next() {
        let mut command = command?;
        // A question only interrupts what the bot was doing, which is told as one.
        let is_a_step = |it: &Command| it.inputs.iter().all(is_play) && !has_attacks(it);
        while matches!(command.inputs[..], [Input::Answer(_), ..])
            && !has_attacks(&command)
            && let Some(Ok(mut earlier)) = commands.next_if(|it| it.as_ref().is_ok_and(is_a_step))
        {
            earlier.events.append(&mut command.events);
            command = earlier;
        }
        lines.extend(Line::grouped(state, &command.events, fresh).into_iter().rev());
        lines.extend(Line::stated(state, &command, fresh).into_iter().rev());

        let moves_on = |input: &Input| matches!(input, Input::Play(it) if *it != Goal::Resolve);
        same_stop &= !command.inputs.iter().any(moves_on)
            && !command.events.iter().any(|it| matches!(it, Event::Turn { .. }));
        fresh &= same_stop && !has_attacks(&command);
        if !same_stop && lines.len() >= RECENT_LINES {
            break;
        }
    }
    lines.reverse();
    Ok(lines)
}

fn is_play(input: &Input) -> bool {
    matches!(input, Input::Play(_) | Input::Answer(_))
}

fn has_attacks(command: &Command) -> bool {
    command.events.iter().any(|it| matches!(it, Event::Attacks { .. }))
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
            let command = command?;
            log.extend(Line::all(game.state(), &command.events).into_iter().rev());
            log.extend(Line::stated(game.state(), &command, false).into_iter().rev());
        }
        log.reverse();
        Ok(Self { log, life })
    }
}
