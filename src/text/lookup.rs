//! Finds the objects that a name stands for.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::error::{Error, Result};
use super::syntax::{Reference, Word, joined, name_length};
use crate::catalog::Catalog;
use crate::model::{Object, ObjectId, SeatId, State, Types, Zone};
use crate::names::{did_you_mean, fold};
use crate::prose::excerpt;
use crate::table::Facts;

/// What a command wants of an object. Where a name could mean several, the best fit is taken.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    /// Decides between the names that a start could mean, too.
    pub placed: &'a dyn Fn(&Object) -> bool,
    /// Higher is better.
    pub fit: &'a dyn Fn(ObjectId) -> u8,
}

impl<'a> Wanted<'a> {
    pub const ANYWHERE: Self = Self { placed: &|object| object.zone != Zone::Gone, fit: &|_| 0 };
    pub const PERMANENT: Self = Self { placed: &Object::on_battlefield, fit: &|_| 0 };

    pub fn permanent(fit: &'a dyn Fn(ObjectId) -> u8) -> Self {
        Self { fit, ..Self::PERMANENT }
    }
}

/// The names that `typed` could mean: itself if it is one of them, or else all that start so.
pub(super) fn meanings<'n>(typed: &str, names: impl Iterator<Item = &'n str>) -> Vec<&'n str> {
    let typed = fold(typed);
    let names: BTreeSet<&str> = names.filter(|name| !name.is_empty()).collect();
    let (whole, longer): (Vec<_>, Vec<_>) = (names.into_iter().map(|name| (fold(name), name)))
        .filter(|(key, _)| !typed.is_empty() && key.starts_with(&typed))
        .partition(|(key, _)| *key == typed);
    if whole.is_empty() { longer } else { whole }.into_iter().map(|(_, name)| name).collect()
}

/// Refuses a start that is not unique.
pub(super) fn unique(words: &[Word], names: &[&str]) -> Result<()> {
    const LISTED: usize = 6;
    let (Some(first), [name, others @ ..]) = (words.first(), names) else { return Ok(()) };
    if others.iter().all(|other| fold(other) == fold(name)) {
        return Ok(());
    }
    let listed: Vec<_> = names.iter().take(LISTED).map(|name| format!("\"{name}\"")).collect();
    let (typed, listed) = (joined(words), listed.join(", "));
    Err(first.error(format!("\"{typed}\" starts several names: {listed}. Type more of it.")))
}

/// A card that has become a copy of another still answers to its own name.
fn names_of(object: &Object) -> [&str; 4] {
    // A permanent is named by the face that is up.
    let others = if object.on_battlefield() { &[][..] } else { &object.printed.faces };
    let other = |place: usize| others.get(place).map_or("", |face| &*face.name);
    [&object.face().name, &object.printed.name, other(0), other(1)]
}

/// A token or a copy, which a name means only after the card itself.
pub(super) fn is_derived(object: &Object) -> bool {
    object.token || object.original.is_some() || object.facing.is_some()
}

#[derive(Clone, Copy)]
pub(super) struct Lookup<'a> {
    pub state: &'a State,
    pub catalog: &'a Catalog,
}

impl Lookup<'_> {
    /// Every object that a reference could mean, in any zone: permanents first, oldest first.
    pub fn matching(&self, reference: &Reference, wanted: Wanted) -> Result<Vec<ObjectId>> {
        let state = self.state;
        let words = &reference.card.words;
        // A size is no name, even if someone has called a chip so.
        let mut found =
            if name_length(words) == 0 { Vec::new() } else { self.named(words, wanted)? };
        if found.is_empty() {
            let (name, facts) = words.split_at(name_length(words));
            let facts = Facts::read(facts)?;
            found = match name {
                [] => state.object_ids().collect(),
                _ => self.named(name, wanted)?,
            };
            found.retain(|&id| answers_to(&state[id], &facts));
        }
        found.retain(|&id| {
            reference.controller.is_none_or(|seat| state[id].controller() == seat)
                && reference.facing.is_none_or(|seat| state[id].facing == Some(seat))
        });
        found.sort_by_cached_key(|&id| {
            let Object { zone, owner, stamp, .. } = state[id];
            let depth = || state[owner].library.iter().rev().position(|&card| card == id);
            let age = if zone == Zone::Library { depth().unwrap_or(0) } else { stamp as usize };
            (zone != Zone::Battlefield, zone == Zone::Gone, Reverse(zone as u8), age)
        });
        Ok(match reference.ordinal {
            Some(nth) => found.into_iter().skip(nth as usize - 1).take(1).collect(),
            None => found,
        })
    }

    fn named(&self, words: &[Word], wanted: Wanted) -> Result<Vec<ObjectId>> {
        let objects = &self.state.objects;
        let mut names = meanings(&joined(words), objects.iter().flat_map(names_of));
        let is_placed = |name: &&str| {
            objects.iter().any(|object| names_of(object).contains(name) && (wanted.placed)(object))
        };
        // One name in several spellings is still one name, wherever its bearers are.
        if unique(words, &names).is_err() && names.iter().any(is_placed) {
            names.retain(is_placed);
        }
        unique(words, &names)?;
        let ids = self.state.object_ids();
        Ok(ids
            .filter(|&id| names_of(&self.state[id]).iter().any(|name| names.contains(name)))
            .collect())
    }

    /// The objects that a reference could mean and that still exist, the likeliest first.
    pub fn ranked(&self, reference: &Reference, wanted: Wanted) -> Result<Vec<ObjectId>> {
        let words = &reference.card.words;
        let length = name_length(words);
        let facts = Facts::read(&words[length..]).unwrap_or_default();
        let mut found = self.matching(reference, wanted)?;
        found.retain(|&id| self.state[id].zone != Zone::Gone);
        found.sort_by_cached_key(|&id| {
            let object = &self.state[id];
            // `2/2` means a plain nameless one before one with a name or with more keywords.
            let says_less = (length == 0)
                .then(|| (object.now.keywords != facts.keywords, !object.face().name.is_empty()));
            let derived = (is_derived(object), object.now.copied.is_some());
            (!(wanted.placed)(object), Reverse((wanted.fit)(id)), derived, says_less)
        });
        Ok(found)
    }

    pub fn one(&self, reference: &Reference, wanted: Wanted) -> Result<ObjectId> {
        let likeliest = self.ranked(reference, wanted)?.first().copied();
        likeliest.ok_or_else(|| self.missing(reference))
    }

    /// A different object for each time that a name is given.
    pub fn several(&self, references: &[Reference], wanted: Wanted) -> Result<Vec<ObjectId>> {
        let mut taken = Vec::new();
        for reference in references {
            let mut free = self.ranked(reference, wanted)?;
            let exists = !free.is_empty();
            let is_placed = |id: &ObjectId| (wanted.placed)(&self.state[*id]);
            if free.iter().any(is_placed) {
                free.retain(is_placed);
            }
            free.retain(|id| !taken.contains(id));
            match free.get(..reference.card.count as usize) {
                Some(ids) => taken.extend(ids),
                None if exists => return Err(too_few(reference)),
                None => return Err(self.missing(reference)),
            }
        }
        Ok(taken)
    }

    /// How many of a seat's permanents have a name and facts now. Linked objects count once.
    pub fn count(&self, seat: SeatId, words: &[Word]) -> Result<usize> {
        let state = self.state;
        let is_a_name = !self.named(words, Wanted::PERMANENT)?.is_empty();
        let (name, facts) =
            words.split_at(if is_a_name { words.len() } else { name_length(words) });
        let (typed, facts) = (joined(name), Facts::read(facts)?);
        // A card that is not in this game is still not the start of one that is.
        let elsewhere = self.catalog.exact(&typed).ok().flatten();
        let faces = state.objects.iter().map(Object::face).chain(&elsewhere);
        let names = meanings(&typed, faces.map(|face| &*face.name));
        let fits = |object: &Object| {
            object.controller() == seat
                && (name.is_empty() || names.contains(&&*object.face().name))
                && facts.pt.is_none_or(|pt| object.now.pt() == Some(pt))
                && has_facts(object, &facts)
                && object.now.colors.contains(facts.colors)
                && facts.subtypes.iter().all(|subtype| object.has_subtype(subtype))
                && (facts.counters == 0 || object.counters(object.counter_kind()) == facts.counters)
        };
        let fitting = state.battlefield.iter().filter(|&&id| fits(&state[id]));
        Ok(fitting.map(|&id| state.root(id)).collect::<BTreeSet<_>>().len())
    }

    /// The error for a reference that means nothing. A name that is known is understood.
    pub fn missing(&self, reference: &Reference) -> Error {
        let (words, at) = (&reference.card.words, reference.card.at());
        let name = &words[..name_length(words)];
        let typed = excerpt(&joined(words));
        if self.named(name, Wanted::ANYWHERE).is_ok_and(|ids| !ids.is_empty()) || name.is_empty() {
            let seat = |seat: SeatId| &self.state[seat].name;
            let whose = reference.controller.map(|id| format!(" of {}'s", seat(id)));
            let facing = reference.facing.map(|id| format!("@{}", seat(id)));
            let such = if reference.ordinal.is_some() { "such " } else { "" };
            let (whose, facing) = (whose.unwrap_or_default(), facing.unwrap_or_default());
            return Error::refused(at, format!("there is no {such}{typed}{facing}{whose} now."));
        }
        if let Some(and) = words.iter().find(|word| word.is("and")) {
            return and.error(format!(
                "no card in this game is named \"{typed}\". Put commas between cards."
            ));
        }
        let permanents = self.state.battlefield.iter().map(|&id| &self.state[id]);
        let mut seen = BTreeSet::new();
        let names = permanents.chain(&self.state.objects).map(|object| &*object.face().name);
        let hint = did_you_mean(&joined(name), names.filter(|name| seen.insert(*name)));
        let error = match self.catalog.find(&joined(name)) {
            Ok(face) => Error::refused(at, format!("{} is not in this game.{hint}", face.name)),
            Err(_) => {
                Error::unclear(at, format!("no card in this game is named \"{typed}\".{hint}"))
            }
        };
        error.hinting(&hint)
    }
}

pub(super) fn too_few(reference: &Reference) -> Error {
    let typed = excerpt(&joined(&reference.card.words));
    Error::refused(reference.card.at(), format!("there are not that many of {typed}."))
}

/// A creature answers to its printed size as well as to the one that it has now.
fn answers_to(object: &Object, facts: &Facts) -> bool {
    let (now, face) = (&object.now, object.face());
    let sizes = [(now.power, now.toughness), (face.power, face.toughness)];
    facts.pt.is_none_or(|pt| now.is_creature() && sizes.contains(&pt)) && has_facts(object, facts)
}

/// Its size is left to the caller.
fn has_facts(object: &Object, facts: &Facts) -> bool {
    let now = &object.now;
    now.types.contains(facts.types)
        && now.keywords.has_all(facts.keywords)
        && facts.cost.as_ref().is_none_or(|cost| cost.mana_value() == object.mana_value())
        && facts.tapped.is_none_or(|tapped| object.status.tapped == tapped)
        && (!facts.commander || object.commander)
        && (!facts.token || object.token)
}

impl Lookup<'_> {
    /// The planeswalker that is named where a seat might have been.
    pub fn planeswalker(self, card: &Reference) -> Result<ObjectId> {
        let is_one = |id: ObjectId| self.state[id].now.types.contains(Types::PLANESWALKER);
        let found = self.one(card, Wanted::permanent(&|id| is_one(id).into()));
        match (found, card.card.words.first()) {
            (Ok(id), _) if is_one(id) => Ok(id),
            (_, Some(word)) => {
                let seats = self.state.seats.iter().map(|seat| seat.name.as_str());
                Err(word.is_not("a seat or a planeswalker", seats))
            }
            (found, None) => found,
        }
    }
}
