//! Seats, objects and cards, named so that they read back as themselves.

use std::rc::Rc;

use super::Writer;

use crate::mana::Cost;
use crate::model::{Colors, Face, Keywords, Object, ObjectId, Support, Types, Zone};
use crate::names::fold;
use crate::protocol::Placement;
use crate::table::{self, Facts};
use crate::text::lookup::{Lookup, Wanted};
use crate::text::seats;
use crate::text::syntax::{self, name_length};

/// A card's name, in quotes if any of it could be taken for a part of the language.
pub(crate) fn quoted(name: &str) -> String {
    const SEPARATORS: [&str; 23] = [
        "all",
        "among",
        "because",
        "blocks",
        "choosing",
        "forever",
        "from",
        "in",
        "into",
        "is",
        "none",
        "nothing",
        "on",
        "only",
        "other",
        "done",
        "targeted",
        "targeting",
        "to",
        "until",
        "untargeted",
        "when",
        "with",
    ];
    let is_plain = syntax::phrase(name, 0).is_ok_and(|phrase| {
        let words = &phrase.words;
        let is_plain = |word: &syntax::Word| {
            word.text.starts_with(char::is_alphabetic)
                && !word.key.contains(|letter: char| letter.is_ascii_digit() || letter == '=')
                && !SEPARATORS.contains(&word.key.as_str())
                && Facts::read(std::slice::from_ref(word)).is_err()
        };
        words.iter().all(is_plain)
            && syntax::joined(words) == name
            && name_length(words) == words.len()
    });
    if is_plain && !name.contains("'s ") { name.into() } else { in_quotes(name) }
}

/// A seat's name, in quotes if it needs them.
pub(crate) fn seat_name(name: &str) -> String {
    if seats::check_player(name).is_ok() { name.into() } else { in_quotes(name) }
}

pub(super) fn in_quotes(text: &str) -> String {
    let doubled = |letter| if matches!(letter, '"' | '“' | '”' | '„') { 2 } else { 1 };
    let letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let text: String =
        letters.flat_map(|letter| std::iter::repeat_n(letter, doubled(letter))).collect();
    format!("\"{text}\"")
}

impl Writer<'_> {
    pub fn objects(&self, ids: &[ObjectId]) -> String {
        let names: Vec<_> = ids.iter().map(|&id| self.object(id)).collect();
        if names.is_empty() { "nothing".into() } else { names.join(", ") }
    }

    /// A permanent is told apart from other permanents, and any other card from all that exist.
    pub fn object(&self, id: ObjectId) -> String {
        if self.state.object(id).is_some_and(Object::on_battlefield) {
            self.among(id, |zone| zone == Zone::Battlefield)
        } else {
            self.among(id, |zone| zone != Zone::Gone)
        }
    }

    /// Adds the controller, and then an ordinal, until in those zones the name can mean only this object.
    pub fn among(&self, id: ObjectId, is_near: impl Fn(Zone) -> bool) -> String {
        let state = self.state;
        let Some(object) = state.object(id) else { return "nothing".into() };
        let face = object.face();
        let name = match &*face.name {
            "" => format!("{}/{}", face.power, face.toughness),
            name => quoted(name),
        };
        let name =
            name + &object.facing.map(|seat| format!("@{}", self.seat(seat))).unwrap_or_default();
        let owned = |name: &str| format!("{}'s {name}", self.seat(object.controller()));
        let is_rival = |other: &ObjectId| {
            let is_its_copy = object.status.inert && state[*other].original == Some(id);
            *other != id && is_near(state[*other].zone) && !is_its_copy
        };
        // As a target or an answer, a seat's name means the seat.
        let is_a_seats = state.seats.iter().any(|seat| fold(&seat.name) == fold(&face.name));
        let mut forms = [name.clone(), owned(&name)].into_iter().skip(is_a_seats.into());
        forms.find(|form| !self.meanings(form).iter().any(is_rival)).unwrap_or_else(|| {
            let place = self.meanings(&owned(&name)).iter().position(|&other| other == id);
            owned(&format!("{} {name}", ordinal(place.unwrap_or(0) + 1)))
        })
    }

    fn meanings(&self, typed: &str) -> Rc<[ObjectId]> {
        let look_up = || {
            let words = syntax::phrase(typed, 0)?.words;
            let reference = syntax::reference(&words, &seats::names(self.state))?;
            let lookup = Lookup { state: self.state, catalog: self.content.catalog() };
            lookup.matching(&reference, Wanted::ANYWHERE)
        };
        let mut known = self.meanings.borrow_mut();
        Rc::clone(known.entry(typed.into()).or_insert_with(|| look_up().unwrap_or_default().into()))
    }

    pub fn cards(&self, cards: &[Placement]) -> String {
        let run = |run: &[Placement]| match run.len() {
            1 => self.card(&run[0]),
            count => format!("{count} {}", self.card(&run[0])),
        };
        let runs: Vec<_> = cards.chunk_by(|a, b| a == b).map(run).collect();
        if runs.is_empty() { "nothing".into() } else { runs.join(", ") }
    }

    /// A known card by its quoted name and how it differs from the printed one; any other as a stand-in.
    /// Neither form depends on what else is in the game.
    pub fn card(&self, card: &Placement) -> String {
        let face = &*card.face;
        let known = table::printed(self.content, &face.name).filter(|known| {
            let is_whole =
                face.types.difference(known.face.types).difference(Types::LEGENDARY).is_empty();
            let has_own_text = face.support == Support::Read && face.text != known.face.text;
            let is_it = if table::is_stand_in(face) || has_own_text {
                known.face == card.face
            } else {
                is_whole
            };
            is_it && (card.token || !known.token)
        });
        let name = if known.is_some() { in_quotes } else { quoted };
        let mut words: Vec<_> =
            (!face.name.is_empty()).then(|| name(&face.name)).into_iter().collect();
        let mut base = known.as_ref().map_or_else(Face::default, |known| Face::clone(&known.face));
        if known.is_none() && (face.is_creature() || face.name.is_empty()) {
            words.push(format!("{}/{}", face.power, face.toughness));
            base.types = Types::CREATURE;
        } else if (face.power, face.toughness) != (base.power, base.toughness) {
            words.push(format!("base={}/{}", face.power, face.toughness));
        }
        words.extend(face.types.difference(base.types).words());
        let mut lacked = unlike(base.keywords, face.keywords);
        lacked.dedup();
        words.extend(lacked.iter().map(|word| format!("no-{word}")));
        words.extend(unlike(face.keywords, base.keywords));
        if face.cost != base.cost {
            base.colors |= Colors::of_cost(&face.cost);
            words.push(match face.cost.mana_value() {
                value if face.cost == Cost::generic(value) => format!("mv={value}"),
                _ => format!("cost={}", face.cost),
            });
        }
        words.extend(face.colors.difference(base.colors).words());
        let subtypes = face.subtypes.iter().filter(|subtype| !base.subtypes.contains(subtype));
        words.extend(subtypes.map(|subtype| format!("subtype={}", quoted(subtype))));
        // Only text that the table gave differs from the printed one and is read.
        let given =
            face.text.lines().filter(|_| face.support == Support::Read && face.text != base.text);
        words.extend(given.map(|line| format!("text={}", in_quotes(line))));
        let is_token = card.token && !known.is_some_and(|known| known.token);
        let flags = [
            (card.tapped, "tapped"),
            (card.new, "new"),
            (card.commander, "commander"),
            (is_token, "token"),
        ];
        words.extend(flags.iter().filter(|(set, _)| *set).map(|(_, word)| (*word).into()));
        words.extend((card.counters > 0).then(|| format!("counters={}", card.counters)));
        words.join(" ")
    }
}

/// The words of `these` that `those` do not have as often.
fn unlike(these: Keywords, those: Keywords) -> Vec<String> {
    let (these, those) = (these.words(), those.words());
    let times = |word: &String, words: &[String]| words.iter().filter(|it| *it == word).count();
    these.iter().filter(|word| times(word, &these) != times(word, &those)).cloned().collect()
}

fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}
