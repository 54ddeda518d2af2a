//! Reporting permanents, and correcting what was reported.

use std::sync::Arc;

use super::moves::{Chips, Edit};
use super::{Facts, is_stand_in, object, printed, stand_in};
use crate::limits;
use crate::live::{Content, Error, Game};
use crate::mana::Cost;
use crate::model::{Face, Keywords, Object, ObjectId, SeatId, State, Types, sum};
use crate::names::{is_space, printable};
use crate::prose::capitalised;
use crate::protocol::{Action, Choices, Input, Placement};

const UNNAMED_SPELL: &str = "Spell";

/// One new card in its owner's main phase has been cast. Anything else only sets the scene.
pub(super) fn add(game: &Game, chips: Chips) -> Result<Input, Error> {
    let Chips { seat, count, name, pt, kind, text, keywords, commander, token } = chips;
    let (types, keywords) = (named_type(kind.as_deref())?, named_keywords(keywords)?);
    let text = text.lines().map(plain_text).filter(|line| !line.is_empty()).collect();
    let facts = Facts { pt, types, keywords, text, commander, token, ..Facts::default() };
    // Only a creature can go without a name.
    let unnamed = kind.filter(|_| pt.is_none() && name.trim().is_empty());
    let name = tidy(&unnamed.map_or(name, |kind| capitalised(&kind)))?;
    let card =
        if facts.make_a_stand_in() { stand_in(&name) } else { known(game.content(), &name)? };
    let count = at_most_a_game(count.unwrap_or(1))?;
    let (card, state) = (facts.added_to(card), game.state());
    let is_their_move = state.active == seat
        && !state[seat].bot
        && state.step.is_main()
        && game.position().question.is_none();
    if is_their_move && count == 1 && !card.token && !card.face.types.contains(Types::LAND) {
        return Ok(Input::ReportSpell { seat, card, choices: Choices::default() });
    }
    Ok(Input::Place { seat, cards: vec![card; count] })
}

pub(super) fn cast(
    content: &Content,
    seat: SeatId,
    name: &str,
    mana_value: Option<u32>,
) -> Result<Input, Error> {
    let name = tidy(name)?;
    let card = match mana_value {
        Some(value) => {
            let cost = Some(Cost::generic(value.min(limits::NUMBER.unsigned_abs())));
            let facts = Facts { types: Types::INSTANT, cost, ..Facts::default() };
            facts.added_to(stand_in(if name.is_empty() { UNNAMED_SPELL } else { &name }))
        }
        None => printed(content, &name)
            .ok_or_else(|| Error::refused(format!("no card is named \"{name}\".")))?,
    };
    Ok(Input::ReportSpell { seat, card, choices: Choices::default() })
}

pub(super) fn replace(state: &State, seat: SeatId, cards: Vec<Placement>) -> Vec<Input> {
    // What they took from another is not theirs to forget.
    let is_theirs = |object: &Object| {
        object.controller() == seat && object.owner == seat && object.original.is_none()
    };
    let objects = state.battlefield.iter().copied().filter(|&id| is_theirs(&state[id])).collect();
    vec![correction(objects, Action::Forget), Input::Place { seat, cards }]
}

pub(super) fn copy(state: &State, id: ObjectId) -> Result<Input, Error> {
    let model = object(state, id)?;
    let (face, token, tapped) = (model.printed.clone(), model.token, model.status.tapped);
    let card = Placement { face, token, tapped, ..Placement::default() };
    Ok(Input::Place { seat: model.controller(), cards: vec![card] })
}

pub(super) fn restate(game: &Game, ids: &[ObjectId], edit: &Edit) -> Result<Vec<Input>, Error> {
    at_most_a_game(ids.len())?;
    let restated = |&id: &ObjectId| {
        let chip = object(game.state(), id)?;
        let face = Arc::new(edited(game.content(), Face::clone(&chip.printed), edit)?);
        let commander = if let Edit::Commander(is) = *edit { is } else { chip.commander };
        Ok(correction(vec![id], Action::Restate { face, commander }))
    };
    ids.iter().map(restated).collect()
}

pub(super) fn named_keywords(words: Vec<String>) -> Result<Keywords, Error> {
    Keywords::try_from(words).map_err(|error| Error::refused(error.to_string()))
}

pub(super) fn named_type(word: Option<&str>) -> Result<Types, Error> {
    let named =
        |word| Types::named(word).ok_or_else(|| Error::refused(format!("{word} is no card type.")));
    Ok(word.map(named).transpose()?.unwrap_or_default())
}

fn edited(content: &Content, mut face: Face, edit: &Edit) -> Result<Face, Error> {
    match edit {
        Edit::Power(by) => face.power = sum(face.power, *by),
        Edit::Toughness(by) => face.toughness = sum(face.toughness, *by),
        Edit::ManaValue(by) => {
            let value = face.cost.mana_value().saturating_add_signed(*by);
            face.cost = Cost::generic(value.min(limits::NUMBER.unsigned_abs()));
        }
        Edit::Keyword { word, on } => match (named_keywords(vec![word.clone()])?, on) {
            (keyword, true) => face.keywords.add(keyword),
            (keyword, false) => face.keywords.remove(keyword),
        },
        Edit::Name(name) => return renamed(face, &tidy(name)?),
        Edit::Card(name) => {
            let size = (face.power, face.toughness);
            face = Face::clone(&known(content, &tidy(name)?)?.face);
            // A card that is printed with no toughness is as large as the table said.
            if face.is_creature() && face.toughness == 0 && size.1 > 0 {
                (face.power, face.toughness) = size;
            }
        }
        Edit::Commander(_) => {}
    }
    Ok(face)
}

/// A card's text goes with its name, so under another it is a stand-in with the same facts.
fn renamed(face: Face, name: &str) -> Result<Face, Error> {
    if name.is_empty() && !face.is_creature() {
        return Err(Error::refused("only a creature can go without a name."));
    }
    if *face.name == *name || is_stand_in(&face) {
        return Ok(Face { name: name.into(), ..face });
    }
    let Face { power, toughness, types, subtypes, colors, keywords, cost, .. } = face;
    let (base, cost) = (Some((power, toughness)), Some(cost));
    let facts = Facts { base, types, subtypes, colors, keywords, cost, ..Facts::default() };
    Ok(Face::clone(&facts.added_to(stand_in(name)).face))
}

fn known(content: &Content, name: &str) -> Result<Placement, Error> {
    match printed(content, name) {
        Some(card) if card.face.types.is_permanent() => Ok(card),
        Some(card) => Err(Error::refused(format!("{} is not a permanent.", card.face.name))),
        None => Err(Error::refused(format!("no card is named \"{name}\". Give its size."))),
    }
}

/// A name as it can be typed again.
fn tidy(name: &str) -> Result<String, Error> {
    if name.chars().count() > limits::CHIP_NAME_CHARS {
        let most = limits::CHIP_NAME_CHARS;
        return Err(Error::Limit(format!("a name may have {most} letters at most.")));
    }
    Ok(plain_text(name))
}

/// One line, with single spaces and nothing that cannot be typed.
pub(super) fn plain_text(text: &str) -> String {
    let words: Vec<_> = text.split(is_space).filter(|word| !word.is_empty()).collect();
    printable(&words.join(" ")).into_owned()
}

fn correction(objects: Vec<ObjectId>, action: Action) -> Input {
    Input::Affect { by: None, objects, targeted: false, action }
}

fn at_most_a_game(count: usize) -> Result<usize, Error> {
    if count > limits::OBJECTS {
        return Err(Error::Limit(format!("a game holds {} cards at most.", limits::OBJECTS)));
    }
    Ok(count)
}
