//! A game as a scenario that replays it.

use super::write::{self, Writer, seat_name};
use crate::catalog::may_lead;
use crate::config::{BOTS, COMMANDER, DECK, NONE};
use crate::live::{Error, Game, Seating};
use crate::model::{ObjectId, Settings, State, Value, Zone};
use crate::protocol::{Input, Placement};
use crate::store::{NamedBot, Outfit};

/// The whole game so far, ending in what is expected of it now. It spells out the bot's cards in
/// their order, so it needs no decklist.
pub(crate) fn export(game: &Game) -> Result<String, Error> {
    let history = game.history()?;
    let mut lines = preamble(game);
    for command in &history {
        match command.follows {
            None => lines.extend(deal(game, &game.position_after(command)?.state)),
            Some(_) => lines.extend(write::commands(game, command)?),
        }
    }
    lines.extend(expectations(game));
    Ok(lines.join("\n") + "\n")
}

fn preamble(game: &Game) -> Vec<String> {
    let origin = game.origin();
    let mut lines = vec![format!("# Exported by Fourth Seat {}.", env!("CARGO_PKG_VERSION"))];
    let packs = game.content().packs().iter().filter(|pack| !pack.is_built_in());
    lines.extend(
        packs.map(|pack| format!("# It needs the pack {}: give it with --pack.", pack.name())),
    );
    lines.push(format!("scenario a game up to round {}", game.state().round));
    lines.extend(settings("", &origin.rules, &origin.outfit));
    for NamedBot { name, rules, outfit } in &origin.bots {
        let table = format!("{BOTS}.{name}.");
        lines.extend([DECK, COMMANDER].map(|key| format!("set {table}{key} = {NONE}")));
        lines.extend(settings(&table, rules, outfit));
    }

    // `players` starts the game on the first one's turn, and a scene on the last one's.
    let mut players: Vec<_> = origin.players.iter().map(|name| seat_name(name)).collect();
    let is_scene =
        origin.first != origin.begins && players.starts_with(&Seating::default().players);
    if !is_scene {
        players.rotate_left(origin.first.index());
        lines.push(format!("players {}", players.join(", ")));
    }
    lines
}

/// The commands that give a bot these rules and this commander. `table` goes before each key.
fn settings(table: &str, rules: &Settings, outfit: &Outfit) -> Vec<String> {
    let rule = |(key, value): (&String, &Value)| match value {
        Value::Text(text) => format!("set {table}{key} = \"{text}\""),
        value => format!("set {table}{key} = {value}"),
    };
    let commander = outfit.commanders.first().filter(|face| may_lead(face));
    let commander = commander.map(|it| format!("set {table}{COMMANDER} = {}", setting(&it.name)));
    rules.iter().map(rule).chain(commander).collect()
}

/// A setting's value is the rest of the line, so only what would end that needs quotes.
fn setting(value: &str) -> String {
    if value.contains(['#', ';']) { format!("\"{value}\"") } else { value.into() }
}

/// What the start of the game left to chance.
fn deal(game: &Game, start: &State) -> Vec<String> {
    let card = |&id: &ObjectId| Placement {
        face: start[id].printed.clone(),
        commander: start[id].commander,
        tapped: start[id].status.tapped,
        ..Placement::default()
    };
    let mut inputs = Vec::new();
    for seat in start.seat_ids() {
        let cards = start.permanents(seat).map(|id| card(&id)).collect();
        inputs.push(Input::Place { seat, cards });
        // `set commander` names one card, and not any that a list may mark.
        let is_set = matches!(start[seat].command[..], [only] if may_lead(&start[only].printed));
        let command = (!is_set).then_some(Zone::Command);
        for zone in [Zone::Library, Zone::Hand].into_iter().chain(command) {
            let mut cards: Vec<_> = start[seat].cards(zone).iter().map(card).collect();
            if zone == Zone::Library {
                cards.reverse();
            }
            inputs.extend((!cards.is_empty()).then_some(Input::Fill { seat, zone, cards }));
        }
    }
    inputs.push(Input::SetDice(start.dice));
    inputs.extend((!start.boards_known).then_some(Input::BoardsKnown(false)));
    let writer = Writer::new(game.content(), start);
    inputs.iter().flat_map(|input| writer.input(input)).collect()
}

fn expectations(game: &Game) -> Vec<String> {
    let state = game.state();
    let writer = Writer::new(game.content(), state);
    let mut claims = vec![format!("round {}", state.round)];
    for id in state.seat_ids() {
        let (seat, who) = (&state[id], writer.seat(id));
        claims.push(if seat.is_in() {
            format!("{who} life {}", seat.life)
        } else {
            format!("{who} out")
        });
        if seat.bot && seat.is_in() {
            claims.push(format!("{who} mana {}", seat.mana.total()));
            claims.push(format!("{who} hand {}", seat.hand.len()));
            claims.push(format!("{who} library {}", seat.library.len()));
        }
        claims.extend(
            state.permanents(id).map(|card| format!("{who} controls {}", writer.object(card))),
        );
    }
    claims.iter().map(|claim| format!("expect {claim}")).collect()
}
