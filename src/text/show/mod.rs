//! The game as it stands, in words.

mod card;
mod question;

pub(crate) use self::question::{question, range};
use super::error::Result;
use super::line::{Line, Tone, counted, listed, tallied};
use super::sentences::{cause, pool};
use super::syntax::{Word, joined};
use crate::config::BOTS;
use crate::live::Game;
use crate::model::{ObjectId, Seat, SeatId, State, Step, Work, Zone};
use crate::names::fold;
use crate::prose::plural;
use crate::table;

/// What `show` takes besides a seat or a card.
pub(super) const SUBJECTS: [&str; 2] = ["hand", "rules"];

/// `Round 3, Ann's turn: main phase`.
pub(crate) fn whereabouts(state: &State) -> String {
    let step = match state.step {
        _ if state.is_over() => "the game is over".into(),
        Step::Start => "about to untap".into(),
        Step::Main => "main phase".into(),
        Step::DeclareAttackers => "attacks".into(),
        Step::DeclareBlockers => "blocks".into(),
        Step::End | Step::Draw => state.step.words() + " step",
        Step::Over => "ended".into(),
        step => step.words(),
    };
    format!("Round {}, {}'s turn: {step}", state.round, state[state.active].name)
}

/// Every seat and permanent, the stack, and the open question.
pub(crate) fn table(game: &Game) -> Vec<Line> {
    let state = game.state();
    let mut lines = vec![Tone::Heading.line(whereabouts(state))];
    for seat in state.seat_ids() {
        lines.extend(seat_and_board(game, seat));
    }
    let stack = state.stack.iter().rev().map(|item| {
        let (who, what) = (&state[item.controller].name, state.label(item.source));
        match &item.work {
            Work::Spell => format!("{who}'s {what}"),
            Work::Activation { ability, .. } | Work::Trigger { ability, .. } => {
                format!("{what} ({ability}) by {who}")
            }
        }
    });
    let stack = counted(&stack.collect::<Vec<_>>());
    if !stack.is_empty() {
        lines.push(Tone::Plain.line(format!("On the stack, top first: {}", stack.join(", "))));
    }
    lines.extend(question(game.position()));
    lines
}

/// `show` with a subject, a seat or a card after it.
pub(super) fn named(game: &Game, words: &[Word]) -> Result<Vec<Line>> {
    let state = game.state();
    let typed = fold(&joined(words));
    if let Some(seat) = state.seat_ids().find(|&seat| fold(&state[seat].name) == typed) {
        let mut lines = seat_and_board(game, seat);
        lines.extend([Zone::Graveyard, Zone::Exile].map(|zone| cards_in(state, seat, zone)));
        return Ok(lines);
    }
    let bots = state.seat_ids().filter(|&seat| state[seat].bot);
    Ok(match typed.as_str() {
        "hand" => bots.map(|seat| cards_in(state, seat, Zone::Hand)).collect(),
        "rules" => {
            let shared = game.content().settings();
            let mut rules: Vec<_> =
                shared.iter().map(|(key, it)| format!("{key} = {it}")).collect();
            for (name, own) in game.content().named_bots() {
                let own = own.settings().iter().filter(|&(key, it)| shared.get(key) != Some(it));
                rules.extend(own.map(|(key, value)| format!("{BOTS}.{name}.{key} = {value}")));
            }
            rules.iter().map(|rule| Tone::Plain.line(rule)).collect()
        }
        _ => card::lines(game, words)?,
    })
}

fn cards_in(state: &State, seat: SeatId, zone: Zone) -> Line {
    let names: Vec<_> = state[seat].cards(zone).iter().map(|&id| state.label(id)).collect();
    let names = if names.is_empty() { "nothing".into() } else { counted(&names).join("; ") };
    Tone::Plain.line(format!("{}'s {}: {names}", state[seat].name, <&str>::from(zone)))
}

fn seat_and_board(game: &Game, seat: SeatId) -> Vec<Line> {
    let state = game.state();
    let mut lines = vec![standing(state, seat)];
    // The copies that stand for an object are shown in its place.
    let (lands, mut permanents): (Vec<_>, Vec<_>) =
        state.permanents(seat).partition(|&id| table::is_plain_land(state, id));
    lines.extend(land_line(state, &lands));
    permanents.sort_by_key(|&id| state[state[id].original.unwrap_or(id)].stamp);
    let offers = game.offers().unwrap_or_default();
    for family in permanents.chunk_by(|&a, &b| state[a].face().name == state[b].face().name) {
        let copies = family.chunk_by(|&a, &b| state[a].original == state[b].original);
        let members = counted(&copies.flat_map(|copies| merged(state, copies)).collect::<Vec<_>>());
        lines.extend(members.iter().map(|text| Tone::Plain.line(format!("  {text}"))));
        let abilities = offers.iter().filter(|offer| Some(&offer.object) == family.first());
        lines.extend(
            abilities.map(|offer| Tone::Detail.line(format!("    {}", card::ability(offer)))),
        );
    }
    lines
}

/// `3 of 5 lands untapped: 2 Forest, Island; tapped: Forest, Swamp`.
fn land_line(state: &State, lands: &[ObjectId]) -> Option<Line> {
    let names = |tapped: bool| {
        let lands = lands.iter().map(|&id| &state[id]).filter(|it| it.status.tapped == tapped);
        tallied(lands.map(|land| &*land.face().name)).join(", ")
    };
    let count = lands.iter().filter(|&&id| !state[id].status.tapped).count();
    let mut text = format!("  {count} of {} untapped", plural(lands.len(), "land"));
    for (opener, names) in [(": ", names(false)), ("; tapped: ", names(true))] {
        text.extend((!names.is_empty()).then(|| [opener, &names].concat()));
    }
    lands.first().map(|_| Tone::Plain.line(text))
}

/// One entry for objects that differ only in whom they face: `Bear@Ann, @Ben 2/2`.
fn merged(state: &State, family: &[ObjectId]) -> Vec<String> {
    let facings: Option<Vec<_>> = family.iter().map(|&id| state[id].facing).collect();
    let facts: Vec<_> = family.iter().map(|&id| facts(state, id)).collect();
    match (facings.as_deref(), family.first(), facts.as_slice()) {
        (Some([_, others @ ..]), Some(&first), [these, rest @ ..])
            if rest.iter().all(|it| it == these) && state[first].original.is_some() =>
        {
            let others = others.iter().map(|&seat| format!(", @{}", state[seat].name));
            vec![format!("{}{}{these}", state.label(first), others.collect::<String>())]
        }
        _ => family.iter().map(|&id| permanent(state, id)).collect(),
    }
}

/// `Ann 37 · Ben out · bot 40`.
pub(crate) fn lives(state: &State) -> String {
    let life = |seat: &Seat| match seat.lost {
        None => format!("{} {}", seat.name, seat.life),
        Some(_) => format!("{} out", seat.name),
    };
    state.seats.iter().map(life).collect::<Vec<_>>().join(" · ")
}

/// A seat's numbers.
pub(super) fn standing(state: &State, id: SeatId) -> Line {
    let seat = &state[id];
    if let Some(loss) = seat.lost {
        return Tone::Detail.line(format!("{}: out ({})", seat.name, cause(loss)));
    }
    let mut parts = vec![format!("{} life", seat.life)];
    parts.extend((seat.poison > 0).then(|| format!("{} poison", seat.poison)));
    parts.extend(seat.commander_damage.iter().filter(|taken| taken.amount > 0).map(|taken| {
        let has_partners = state.commanders(taken.owner).count() > 1;
        let dealer = state.dealer(taken).filter(|_| has_partners);
        let dealer = dealer.map_or("commander".into(), |card| state.label(card));
        format!("{} from {}'s {dealer}", taken.amount, state[taken.owner].name)
    }));
    parts.extend(table::shows_pool(seat).then(|| format!("{} mana", pool(seat.mana))));
    parts.extend((seat.tax() > 0).then(|| format!("tax {}", seat.tax())));
    parts.extend(table::seat_marks(state, id));
    parts.extend(seat.facts.iter().map(|(key, fact)| format!("{key} {}", fact.value)));
    if seat.bot {
        parts.push(format!("{} in hand", plural(seat.hand.len(), "card")));
        parts.push(format!("{} in library", seat.library.len()));
        let waiting: Vec<_> = seat.command.iter().map(|&id| state.label(id)).collect();
        parts.extend(
            (!waiting.is_empty()).then(|| format!("{} in the command zone", listed(&waiting))),
        );
    }
    Tone::Decision.line(format!("{}: {}", seat.name, parts.join(", ")))
}

/// A seat's permanents on one line.
pub(super) fn board(state: &State, seat: SeatId) -> Line {
    let permanents: Vec<_> = state.permanents(seat).map(|id| permanent(state, id)).collect();
    let permanents = counted(&permanents).join(", ");
    let permanents = if permanents.is_empty() { "nothing" } else { &permanents };
    Tone::Plain.line(format!("{} has {permanents}", state[seat].name))
}

/// `Bear 2/2 flying (tapped, 1 damage)`.
fn permanent(state: &State, id: ObjectId) -> String {
    format!("{}{}", state.label(id), facts(state, id))
}

/// What follows a permanent's label.
fn facts(state: &State, id: ObjectId) -> String {
    let object = &state[id];
    let (now, status) = (&object.now, &object.status);
    let size = format!("{}/{}", now.power, now.toughness);
    let mut words = match now.is_creature() {
        true if !object.face().name.is_empty() => vec![size],
        true if *state.label(id) == size => Vec::new(),
        true => vec![format!("now {size}")],
        false => now.types.words(),
    };
    words.extend(now.keywords.words());
    let flags = [
        (object.commander, "commander"),
        (status.tapped, "tapped"),
        (
            object.on_battlefield()
                && state[object.controller()].bot
                && state.is_summoning_sick(id),
            "new",
        ),
        (status.frozen, "skips an untap"),
        (!now.goaded_by.is_empty(), "goaded"),
        (now.silenced, "no abilities"),
    ];
    let mut notes: Vec<String> =
        flags.iter().filter(|(set, _)| *set).map(|(_, word)| (*word).into()).collect();
    notes.extend((status.damage > 0).then(|| format!("{} damage", status.damage)));
    let counters = status.counters.iter().filter(|(_, count)| **count > 0);
    notes.extend(counters.map(|(kind, count)| plural(*count, &format!("{kind} counter"))));
    notes.extend(status.attached_to.map(|host| format!("on {}", state.label(host))));
    notes.extend(status.enchants.map(|seat| format!("on {}", state[seat].name)));
    notes.extend(state.attacked_by(id).map(|whom| format!("attacks {whom}")));
    notes.extend(status.blocking.map(|attacker| format!("blocks {}", state.label(attacker))));
    words.extend((!notes.is_empty()).then(|| format!("({})", notes.join(", "))));
    words.iter().map(|word| format!(" {word}")).collect()
}
