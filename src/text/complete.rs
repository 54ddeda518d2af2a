//! What could follow the start of a command.

use strum::IntoEnumIterator;

use super::syntax::{self, Opener, Verb, Word, fact_words, seat_words};
use super::{answer, help, quoted, seats, show};
use crate::limits;
use crate::live::Game;
use crate::model::{ObjectId, State, Zone};
use crate::names::fold;
use crate::protocol::{Asked, Stop};

/// The most names that are taken from the database.
const NAMES: usize = 40;
/// Words after which a card's name starts.
const BEFORE_CARDS: [&str; 9] =
    [",", "with", "from", "to", "on", "among", "controls", "only", "choosing"];
const CHOICES: [&str; 6] = ["x=", "mode", "targeting", "choosing", "naming", "dividing"];

/// The byte at which completions start in `line`, which ends at the cursor, and the completions.
pub(crate) fn complete(game: &Game, line: &str) -> (usize, Vec<String>) {
    let Some(words) = last_command(line) else { return (line.len(), Vec::new()) };
    // A name has several words, so the longest run of them that starts something is completed.
    let ends_a_word = words.last().is_none_or(|word| word.is(",") || word.is("@"))
        || line.ends_with(char::is_whitespace);
    for place in 0..words.len() + usize::from(ends_a_word) {
        let start = words.get(place).map_or(line.len(), |word| word.at);
        let typed = &line[start..];
        let key = fold(typed.trim_start_matches('"'));
        let key = if typed.ends_with(' ') { key + " " } else { key };
        let mut found = following(game, &words[..place], typed.trim_start_matches('"'));
        found.retain(|word| fold(word.trim_start_matches('"')).starts_with(&key));
        found.sort();
        found.dedup();
        if !found.is_empty() {
            return (start, found);
        }
    }
    (line.len(), Vec::new())
}

fn last_command(line: &str) -> Option<Vec<Word>> {
    let closed = format!("{line}\"");
    let line = if line.matches('"').count() % 2 == 1 { &closed } else { line };
    let mut phrase = syntax::phrase(line, 0).ok()?;
    while let Some(next) = phrase.next {
        phrase = syntax::phrase(line, next).ok()?;
    }
    Some(phrase.words).filter(|words| words.len() <= limits::CARD_WORDS)
}

fn all<T: IntoEnumIterator + Into<&'static str>>() -> impl Iterator<Item = String> {
    T::iter().map(|word| word.into().into())
}

fn following(game: &Game, before: &[Word], typed: &str) -> Vec<String> {
    let state = game.state();
    let seats = || seats::names(state).into_iter().map(String::from);
    let is_seat = |words: &[Word]| seats().any(|name| fold(&name) == fold(&syntax::joined(words)));
    let words = |words: &[&str]| words.iter().map(|&word| word.into()).collect::<Vec<String>>();
    let known = || {
        let names = game.content().catalog().complete(typed, NAMES).unwrap_or_default();
        let tokens = game.content().host().tokens().into_iter().map(|face| face.name.to_string());
        names.into_iter().chain(tokens).map(|name| typeable(&name))
    };
    let Some((last, earlier)) = before.split_last() else {
        return all::<Opener>().chain(seats()).chain(answers(game)).collect();
    };
    let place = (1..before.len()).find(|&place| is_seat(&before[..place]) || before[0].is("table"));
    let verb: Option<Verb> = place.and_then(|place| before[place].known());
    let subject = fold(&syntax::joined(&before[..place.unwrap_or(0)]));
    let bot = state.seats.iter().find(|seat| seat.bot && fold(&seat.name) == subject);
    let makes_cards = matches!(
        verb,
        Some(Verb::Has | Verb::Hand | Verb::Library | Verb::Graveyard | Verb::Command)
    ) || (verb == Some(Verb::Casts) && bot.is_none());
    let playable = || {
        let zones = [Zone::Hand, Zone::Command, Zone::Graveyard, Zone::Exile];
        let cards =
            bot.into_iter().flat_map(move |bot| zones.map(|zone| bot.cards(zone))).flatten();
        cards.map(|&id| typeable(&state[id].face().name))
    };
    let starts_a_card = last.known::<Verb>().is_some()
        || last.is_number()
        || BEFORE_CARDS.iter().any(|word| last.is(word));
    match (before[0].known(), earlier.is_empty()) {
        _ if last.is("@") => seats().collect(),
        (Some(Opener::Until), true) => all::<Stop>().collect(),
        (Some(Opener::Help), true) => help::topics().map(String::from).collect(),
        (Some(Opener::Answer), true) => answers(game),
        (Some(Opener::Table), true) => all::<Verb>().collect(),
        (Some(Opener::By), true) => words(&["hand"]),
        (Some(Opener::By | Opener::Forget), _) => permanents(state),
        (Some(Opener::Set), true) => game.content().settings().keys().cloned().collect(),
        (Some(Opener::Show), true) => seats()
            .chain(words(&show::SUBJECTS))
            .chain(permanents(state))
            .chain(known().filter(|_| !typed.is_empty()))
            .collect(),
        (Some(Opener::Expect), true) => {
            seats().chain(permanents(state)).chain(words(&["refused"])).collect()
        }
        (Some(Opener::Expect), false) if is_seat(&before[1..]) => {
            seat_words().map(String::from).collect()
        }
        (None, _) if is_seat(before) => all::<Verb>().collect(),
        _ if last.is("attacks") => seats().map(|seat| seat + " with").collect(),
        _ if last.is("targeting") => seats().chain(permanents(state)).collect(),
        _ if last.is("plays") && bot.is_none() => words(&["a land"]),
        _ if (last.is("plays") || last.is("casts")) && bot.is_some() => playable().collect(),
        _ if last.is("all") => words(&["creatures", "artifacts", "enchantments", "permanents"]),
        _ if makes_cards && starts_a_card => known().chain(words(&["only", "nothing"])).collect(),
        _ if makes_cards || verb == Some(Verb::Gives) && !starts_a_card => fact_words().collect(),
        _ if starts_a_card => permanents(state),
        _ if verb == Some(Verb::Casts) => [words(&["with"]), words(&CHOICES)].concat(),
        _ if verb == Some(Verb::Activates) => words(&CHOICES),
        _ if verb == Some(Verb::Blocks) => words(&["with"]),
        _ => Vec::new(),
    }
}

/// A name needs quotes only for a comma, while it is being typed.
fn typeable(name: &str) -> String {
    if name.contains(',') { quoted(name) } else { name.into() }
}

fn permanents(state: &State) -> Vec<String> {
    let ids =
        state.object_ids().filter(|&id| matches!(state[id].zone, Zone::Battlefield | Zone::Stack));
    let name = |id: ObjectId| match &*state[id].face().name {
        "" => state.label(id).to_string(),
        name => typeable(name),
    };
    ids.map(name).collect()
}

fn answers(game: &Game) -> Vec<String> {
    match game.position().question.as_ref().map(|question| &question.asked) {
        None | Some(Asked::Number { .. }) => Vec::new(),
        Some(Asked::Instruction | Asked::Boards) => vec!["done".into()],
        Some(Asked::YesOrNo) => vec!["yes".into(), "no".into()],
        Some(Asked::Word { options }) => options.clone(),
        Some(Asked::Target { options, .. }) => {
            options.iter().map(|&option| answer::target_name(game.state(), option)).collect()
        }
    }
}
