//! What a move means to a game: mostly, the inputs of one command.

use super::{Deed, Move, chips, combat, deeds, person_before, the_bot, usual_defender};
use crate::live::{Command, Error, Game};
use crate::mana::{Kind, Mana};
use crate::model::{HAND_FACT, SeatId, State};
use crate::protocol::{Amount, Answer, Asked, Boon, Demand, Event, Goal, Input, Matter, Tally};

/// What came of a move.
#[derive(Debug, Default)]
pub(crate) struct Outcome {
    /// What it was taken to mean.
    pub inputs: Vec<Input>,
    pub events: Vec<Event>,
    /// The command that was undone or redone.
    pub retraced: Option<Command>,
    /// It was legal, but found nothing to work on. The events say so, and the game is as it was.
    pub idle: bool,
}

/// Plays a move as one step for undo. If it fails, nothing has changed.
pub(crate) fn play(game: &mut Game, made: Move) -> Result<Outcome, Error> {
    match made {
        Move::Undo => Ok(Outcome { retraced: Some(game.undo()?), ..Outcome::default() }),
        Move::Redo => Ok(Outcome { retraced: Some(game.redo()?), ..Outcome::default() }),
        Move::CounterSpell { card } => {
            let mut events = game.counter_spell(card)?;
            // All before that has happened once already.
            let countered =
                events.iter().rposition(|event| matches!(event, Event::Countered { .. }));
            events.drain(..countered.unwrap_or(0));
            Ok(Outcome { events, ..Outcome::default() })
        }
        made => {
            let (inputs, before) = (inputs(game, made)?, game.latest());
            let mut events = game.command(inputs.clone())?;
            let excuse = excuse(game.state(), &inputs).filter(|_| game.latest() == before);
            let idle = excuse.is_some();
            events.extend(excuse.filter(|_| events.is_empty()).map(|text| Event::Note { text }));
            Ok(Outcome { inputs, events, idle, retraced: None })
        }
    }
}

/// Fails as [`play`] would, and changes nothing either way.
pub(crate) fn try_out(game: &Game, made: Move) -> Result<(), Error> {
    match made {
        Move::Undo if !game.can_undo() => Err(Error::refused("There is nothing to undo.")),
        Move::Redo if !game.can_redo() => Err(Error::refused("There is nothing to redo.")),
        Move::Undo | Move::Redo => Ok(()),
        Move::CounterSpell { card } => game.may_counter_spell(card),
        made => game.preview(inputs(game, made)?).map(drop),
    }
}

/// Undo, redo and countering a spell go back in time, and have none.
fn inputs(game: &Game, made: Move) -> Result<Vec<Input>, Error> {
    let state = game.state();
    let bot = the_bot(state);
    let input = match made {
        Move::Undo | Move::Redo | Move::CounterSpell { .. } => return Ok(Vec::new()),
        Move::Next => Input::Play(Goal::Next),
        Move::Resolve => Input::Play(Goal::Resolve),
        Move::Turn { seat } => Input::Play(Goal::Turn(seat)),
        Move::Skip => {
            // The last turn before the bot's is played as usual, for the stops at its end.
            let next = usual_defender(state, state.active).unwrap_or(bot);
            let last = person_before(state, next).filter(|&seat| seat != state.active);
            let goals = last.map(Goal::Turn).into_iter().chain([Goal::Next]);
            return Ok(goals.map(Input::Play).collect());
        }
        Move::Answer { answer } => answered(game, answer)?,
        Move::Attack { seat, defender, planeswalker, attackers } => {
            return combat::attack(
                game,
                seat.unwrap_or(state.active),
                defender,
                planeswalker,
                attackers,
            );
        }
        Move::Block { by, attacker, blockers, ordered } => {
            return combat::block(game, by, attacker, blockers, ordered);
        }
        Move::Activate { seat, object, ability, times, choices } => {
            Input::Activate { seat, object, ability, times, choices }
        }
        Move::Counter { seat } => Input::Counter(seat),
        Move::Spend { seat, amount } => Input::Spend { seat, amount },
        Move::Adjust { seat, tally, by } => adjusted(state, seat, tally, Amount::By(by))?,
        Move::Say(Input::Adjust { seat, tally, amount }) => adjusted(state, seat, tally, amount)?,
        Move::Mana { seat, by } => {
            let seat = seat.unwrap_or(bot);
            Input::SetMana { seat, mana: changed_pool(state[seat].mana, by)? }
        }
        Move::Add(added) => chips::add(game, added)?,
        Move::Cast { seat, name, mana_value } => {
            chips::cast(game.content(), seat, &name, mana_value)?
        }
        Move::HasOnly { seat, cards } => return Ok(chips::replace(state, seat, cards)),
        Move::Copy { object } => chips::copy(state, object)?,
        Move::Restate { objects, edit } => return chips::restate(game, &objects, &edit),
        Move::Affect { objects, deed } => return deeds::inputs(game, objects, deed),
        Move::Sweep { kind, seats, deed } => {
            return deeds::inputs(game, deeds::swept(state, kind.as_deref(), &seats)?, deed);
        }
        Move::Demand { seat, demand, count } => {
            Input::Demand { seat: seat.unwrap_or(bot), demand, count }
        }
        Move::Consult { seat, matter } => Input::Consult { seat, matter: tidied(matter) },
        Move::TakeHidden { seat, from, name } => {
            let card = deeds::hidden_card(state, from, &name)?;
            return deeds::inputs(game, vec![card], Deed::Take(seat));
        }
        Move::Crown { seat } => Input::Grant { seat, boon: Boon::Monarch },
        Move::Grant { seat, boon } => Input::Grant { seat, boon },
        Move::Fog => Input::Fog,
        Move::LifeOfAll { but, by } => Input::LifeOfAll { but, by },
        Move::PlayLand { seat } => Input::ReportLand(seat),
        Move::Draw { seat, count } => {
            Input::Demand { seat, demand: Demand::Draw, count: count.unwrap_or(1) }
        }
        Move::Trigger { object, ability } => Input::Trigger { object, ability },
        Move::Concede { seat } => Input::Concede(seat),
        Move::ByHand { card } => Input::ByHand(card),
        Move::Say(input) => input,
    };
    Ok(vec![input])
}

fn tidied(matter: Matter) -> Matter {
    match matter {
        Matter::Vote(options) => {
            let options = options.iter().map(|option| chips::plain_text(option));
            Matter::Vote(options.filter(|option| !option.is_empty()).collect())
        }
        Matter::Offer(deed) => Matter::Offer(chips::plain_text(&deed)),
        Matter::Order(deed) => Matter::Order(chips::plain_text(&deed)),
        other => other,
    }
}

fn answered(game: &Game, answer: Answer) -> Result<Input, Error> {
    match game.position().question.as_ref().map(|question| &question.asked) {
        Some(asked @ Asked::Number { least, most, .. }) if !asked.accepts(&answer) => {
            Err(Error::refused(format!("the answer is a number from {least} to {most}.")))
        }
        _ => Ok(Input::Answer(answer)),
    }
}

fn adjusted(state: &State, seat: SeatId, tally: Tally, amount: Amount) -> Result<Input, Error> {
    let is_bot = state.seat(seat).is_some_and(|seat| seat.bot);
    if is_bot && matches!(&tally, Tally::Fact(key) if key == HAND_FACT) {
        return Err(Error::refused(
            "a bot holds real cards. Name them, or make it draw or discard.",
        ));
    }
    Ok(Input::Adjust { seat, tally, amount })
}

/// Mana that is added is wild. Wild mana is taken first, and then the kinds that there is most of.
fn changed_pool(mut pool: Mana, by: i32) -> Result<Mana, Error> {
    let mut amount = by.unsigned_abs();
    if by >= 0 {
        return Ok(pool.plus(Mana::of(Kind::Wild, amount)));
    }
    while amount > 0 {
        let held = pool.amounts().filter(|&(_, held)| held > 0);
        let (kind, held) = (held.max_by_key(|&(kind, held)| (kind == Kind::Wild, held)))
            .ok_or_else(|| Error::refused("the pool does not hold that much mana."))?;
        (pool, amount) =
            (pool.with(kind, held.saturating_sub(amount)), amount.saturating_sub(held));
    }
    Ok(pool)
}

/// What to say if these inputs change nothing, where people would otherwise wonder why.
fn excuse(state: &State, inputs: &[Input]) -> Option<String> {
    match inputs {
        [Input::Affect { objects, .. }] if objects.is_empty() => {
            Some("Nothing like that is on the table.".into())
        }
        [Input::Demand { seat, demand, .. }] => {
            let lack = match demand {
                Demand::Mill => "mills nothing",
                Demand::Discard => "has no card to discard",
                Demand::Draw => "draws nothing",
                Demand::Reveal | Demand::RevealHand | Demand::Shuffle => return None,
                Demand::Exile => "has no card in its library",
                Demand::Sacrifice => "has no creature to sacrifice",
            };
            Some(format!("{} {lack}.", state.seat(*seat)?.name))
        }
        _ => None,
    }
}
