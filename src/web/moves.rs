//! What a request means to a game: mostly, the inputs of one command.

use std::sync::Arc;

use super::request::{Chips, Deed, Edit, Refusal, Request};
use super::view::{person_before, the_bot};
use crate::limits;
use crate::live::Game;
use crate::mana::{Cost, Kind, Mana};
use crate::model::{Change, Face, Keywords, Object, ObjectId, State, Types, Until, sum};
use crate::names::fold;
use crate::protocol::{Action, Amount, Goal, Input, Placement};

pub(super) fn play(game: &mut Game, request: Request) -> Result<(), Refusal> {
    match request {
        Request::Undo => drop(game.undo()?),
        Request::Redo => drop(game.redo()?),
        Request::CounterSpell { card } => drop(game.counter_spell(card)?),
        other => drop(game.command(inputs(game, other)?)?),
    }
    Ok(())
}

fn inputs(game: &Game, request: Request) -> Result<Vec<Input>, Refusal> {
    let state = game.state();
    let bot = the_bot(state);
    let input = match request {
        Request::Next => Input::Play(Goal::Next),
        Request::Resolve => Input::Play(Goal::Resolve),
        Request::Turn { seat } => Input::Play(Goal::Turn(seat)),
        Request::Skip => {
            // The last turn before the bot's is played as usual, for the stops at its end.
            let last = person_before(state, bot).filter(|&seat| seat != state.active);
            return Ok(last
                .map(Goal::Turn)
                .into_iter()
                .chain([Goal::Next])
                .map(Input::Play)
                .collect());
        }
        Request::Answer { answer } => Input::Answer(answer),
        Request::Attack { attackers } => {
            Input::Attack { seat: state.active, defender: bot, attackers }
        }
        Request::Block { attacker, blockers, ordered } => {
            let seat = object(state, attacker)?.status.attacking.filter(|&seat| !state[seat].bot);
            let order = ordered.then(|| Input::Divide { attacker, order: blockers.clone() });
            return Ok([Input::Block { seat, attacker, blockers }]
                .into_iter()
                .chain(order)
                .collect());
        }
        Request::Activate { seat, object, ability, times } => {
            Input::Activate { seat, object, ability, times, choices: Default::default() }
        }
        Request::Counter { seat } => Input::Counter(seat),
        Request::Spend { seat, amount } => Input::Spend { seat, amount },
        Request::Adjust { seat, tally, by } => {
            Input::Adjust { seat, tally, amount: Amount::By(by) }
        }
        Request::Mana { by } => {
            Input::SetMana { seat: bot, mana: changed_pool(state[bot].mana, by) }
        }
        Request::Add(chips) => add(game, chips)?,
        Request::Copy { object: id } => {
            let model = object(state, id)?;
            let (face, token, tapped) = (model.printed.clone(), model.token, model.status.tapped);
            let card = Placement { face, token, tapped, ..Placement::default() };
            Input::Place { seat: model.controller(), cards: vec![card] }
        }
        Request::Restate { objects, edit } => {
            at_most_a_game(objects.len())?;
            return objects.into_iter().map(|id| restate(game, id, &edit)).collect();
        }
        Request::Affect { objects, deed } => affect(objects, deed)?,
        Request::Sweep { kind, seats, deed } => {
            let named = |word: String| {
                Types::named(&word).ok_or_else(|| Refusal::new(format!("{word} is no card type")))
            };
            let types = kind.map(named).transpose()?.unwrap_or_default();
            let swept = state.seat_ids().filter(|seat| seats.contains(seat));
            let permanents = swept.flat_map(|seat| state.permanents(seat));
            affect(permanents.filter(|&id| state[id].is_swept_by(types)).collect(), deed)?
        }
        Request::Demand { demand, count } => Input::Demand { seat: bot, demand, count },
        Request::Concede { seat } => Input::Concede(seat),
        Request::ByHand { card } => Input::ByHand(card),
        _ => return Err(Refusal::new("a game is under way")),
    };
    Ok(vec![input])
}

fn object(state: &State, id: ObjectId) -> Result<&Object, Refusal> {
    state.object(id).ok_or_else(|| Refusal::new("there is no such card"))
}

fn at_most_a_game(count: usize) -> Result<(), Refusal> {
    if count > limits::OBJECTS {
        return Err(Refusal::new(format!("a game holds {} cards at most", limits::OBJECTS)));
    }
    Ok(())
}

/// Mana that is added is wild. Mana is taken from the kind that there is most of.
fn changed_pool(pool: Mana, by: i32) -> Mana {
    match pool.amounts().max_by_key(|&(_, amount)| amount) {
        _ if by >= 0 => pool.plus(Mana::of(Kind::Wild, by.unsigned_abs())),
        Some((kind, amount)) => pool.with(kind, amount.saturating_add_signed(by)),
        None => pool,
    }
}

fn add(game: &Game, chips: Chips) -> Result<Input, Refusal> {
    let Chips { seat, count, name, pt, keywords, commander } = chips;
    let tokens = game.content().host().tokens();
    let known_token = tokens.into_iter().find(|face| fold(&face.name) == fold(&name));
    let card = if known_token.is_none() { known_card(game, &name)? } else { None };
    // A bot's cards all have names that are known, so anything else of its is a token.
    let is_bots = game.state().seat(seat).is_some_and(|seat| seat.bot);
    let token = known_token.is_some() || (is_bots && card.is_none() && !commander);
    let mut face = match known_token.or(card) {
        Some(known) => Face::clone(&known),
        None if pt.is_some() => Face::new(name.trim(), Cost::default(), "Creature"),
        None => return Err(Refusal::new(format!("no card is named \"{name}\"; tap its size"))),
    };
    if let Some(pt) = pt {
        (face.power, face.toughness) = pt;
    }
    face.keywords.add(Keywords::try_from(keywords).map_err(Refusal::new)?);
    let count = count.unwrap_or(1);
    at_most_a_game(count)?;
    let card = Placement { face: Arc::new(face), token, commander, ..Placement::default() };
    Ok(Input::Place { seat, cards: vec![card; count] })
}

fn known_card(game: &Game, name: &str) -> Result<Option<Arc<Face>>, Refusal> {
    if name.chars().count() > limits::CHIP_NAME_CHARS {
        let most = limits::CHIP_NAME_CHARS;
        return Err(Refusal::new(format!("a name may have {most} letters at most")));
    }
    if name.trim().is_empty() {
        return Ok(None);
    }
    game.content().catalog().exact(name).map_err(Refusal::new)
}

fn restate(game: &Game, id: ObjectId, edit: &Edit) -> Result<Input, Refusal> {
    let chip = object(game.state(), id)?;
    let (mut face, mut commander) = (Face::clone(&chip.printed), chip.commander);
    match edit {
        Edit::Power(by) => face.power = sum(face.power, *by),
        Edit::Toughness(by) => face.toughness = sum(face.toughness, *by),
        Edit::ManaValue(by) => {
            face.cost = Cost::generic(face.cost.mana_value().saturating_add_signed(*by));
        }
        Edit::Keyword { word, on: true } => face.keywords.add(keyword(word)?),
        Edit::Keyword { word, on: false } => face.keywords.remove(keyword(word)?),
        Edit::Name(name) => match known_card(game, name)? {
            Some(card) => face = Face::clone(&card),
            None => {
                let Face { power, toughness, keywords, cost, .. } = face;
                let plain = Face::new(name.trim(), cost, &face.type_line());
                face = Face { power, toughness, keywords, ..plain };
            }
        },
        Edit::Commander(is) => commander = *is,
    }
    let action = Action::Restate { face: Arc::new(face), commander };
    Ok(Input::Affect { by: None, objects: vec![id], targeted: false, action })
}

fn keyword(word: &str) -> Result<Keywords, Refusal> {
    Keywords::try_from(vec![word.into()]).map_err(Refusal::new)
}

/// The table is right: nothing that it reports is refused as a bad target.
fn affect(objects: Vec<ObjectId>, deed: Deed) -> Result<Input, Refusal> {
    if objects.is_empty() {
        return Err(Refusal::new("nothing like that is on the table"));
    }
    let modify = |change, lasting| Action::Modify {
        change,
        until: if lasting { Until::Forever } else { Until::EndOfTurn },
    };
    let by = match deed {
        Deed::Steal(seat) | Deed::Goad(seat) => Some(seat),
        _ => None,
    };
    let action = match deed {
        Deed::Destroy => Action::Destroy,
        Deed::Sacrifice => Action::Sacrifice,
        Deed::Move(zone) => Action::Move(zone),
        Deed::Steal(_) => Action::Steal,
        Deed::Goad(_) => Action::Goad,
        Deed::Tap => Action::Tap,
        Deed::Untap => Action::Untap,
        Deed::Damage(amount) => Action::Damage(amount),
        Deed::Counters { kind, by } => {
            Action::Counters { kind: Some(kind), amount: Amount::By(by) }
        }
        Deed::Pump { power, toughness, lasting } => {
            modify(Change { power, toughness, ..Change::default() }, lasting)
        }
        Deed::Keyword { word, on: true, lasting } => {
            modify(Change { gain: keyword(&word)?, ..Change::default() }, lasting)
        }
        Deed::Keyword { word, on: false, lasting } => {
            modify(Change { lose: keyword(&word)?, ..Change::default() }, lasting)
        }
        Deed::Attach(host) => Action::Attach(host),
        Deed::Forget => Action::Forget,
    };
    Ok(Input::Affect { by, objects, targeted: false, action })
}
