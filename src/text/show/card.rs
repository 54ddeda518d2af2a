//! One card, as it is printed and as it stands.

use super::permanent;
use crate::live::Game;
use crate::model::{Face, ObjectId};
use crate::protocol::Offer;
use crate::table;
use crate::text::error::Result;
use crate::text::line::{Line, Tone, counted};
use crate::text::lookup::Wanted;
use crate::text::seats;
use crate::text::syntax::{self, Word};
use crate::text::translate::Translator;

pub(super) fn lines(game: &Game, words: &[Word]) -> Result<Vec<Line>> {
    let state = game.state();
    let translator = Translator::new(game, 0);
    let object = syntax::reference(words, &seats::names(state))
        .and_then(|card| translator.lookup().one(&card, Wanted::PERMANENT));
    let face = match object {
        Ok(id) => state[id].face().clone(),
        Err(error) if syntax::name_length(words) == 0 => return Err(error),
        Err(_) => translator.cards().known(words)?.face,
    };
    let mut lines = printed(&face, &table::unread(game.content(), &face));
    let namesakes = state.battlefield.iter().copied();
    let namesakes: Vec<_> =
        namesakes.filter(|&id| state[id].in_play() && state[id].face().name == face.name).collect();
    let offers = game.offers().unwrap_or_default();
    let abilities = offers.iter().filter(|offer| Some(&offer.object) == namesakes.first());
    // The text has said it all, unless there are numbers to choose from.
    if abilities.clone().count() > 1 || face.text.is_empty() {
        lines.extend(abilities.map(|offer| Tone::Detail.line(ability(offer))));
    }
    let owned = |&id: &ObjectId| {
        format!("{} has {}", state[state[id].controller()].name, permanent(state, id))
    };
    let standing = counted(&namesakes.iter().map(owned).collect::<Vec<_>>());
    lines.extend(standing.iter().map(|text| Tone::Plain.line(text)));
    Ok(lines)
}

fn printed(face: &Face, unread: &[String]) -> Vec<Line> {
    let size = face.is_creature().then(|| format!("{}/{}", face.power, face.toughness));
    let facts = [face.type_line()].into_iter().chain(size).chain(face.keywords.words());
    let mut lines = vec![
        Tone::Heading.line(format!("{} {}", face.name, face.cost)),
        Tone::Plain.line(facts.collect::<Vec<_>>().join(" ")),
    ];
    lines.extend(face.text.lines().map(|text| Tone::Plain.line(text)));
    if !unread.is_empty() {
        lines.push(Tone::Question.line(format!("The table carries out: {}", unread.join(" "))));
    } else if face.support.needs_the_table() {
        lines.push(Tone::Question.line("The table carries out its text."));
    }
    lines
}

/// An activated ability, with the number that `activates` takes.
pub(super) fn ability(offer: &Offer) -> String {
    let what = if offer.text.is_empty() { &*offer.id } else { &offer.text };
    format!("{}. {}: {what}", offer.ability + 1, offer.cost)
}
