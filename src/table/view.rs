//! Where play stands, and the moves that are on offer there.

use rustc_hash::FxHashMap;

use super::{Blocks, Move, person_before, usual_defender};
use crate::engine;
use crate::live::{Error, Game};
use crate::model::{ObjectId, SeatId, State, Step};
use crate::protocol::{self, Answer, Applied, Asked, Event, Goal, Input, Offer, Position};

/// What the table is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// A bot asks whether the people's creatures are as the game has them.
    Boards,
    /// Any other question.
    Question,
    /// Something waits on the stack.
    Stack,
    /// A person's main phase.
    Main,
    /// A bot has blocked a person's attack.
    BotBlocked,
    /// A bot is about to untap.
    BotReady,
    /// A bot has cast its spells, if any.
    BotCast,
    /// A bot has declared attackers.
    BotAttacks,
    /// People have blocked a bot's attack.
    PeopleBlocked,
    /// Combat damage has been dealt.
    Damage,
    /// Any other step.
    Step,
    /// Every bot is out, and people play on.
    BotOut,
    /// Fewer than two players are left.
    Over,
}

pub(crate) struct View {
    pub stop: Stop,
    /// The move that takes the game on, if there is only one.
    pub onward: Option<Move>,
    /// The other moves that belong to no card, those that would cost most to miss first.
    pub moves: Vec<Move>,
    /// The spells that were cast on the way to this stop, and may still be countered.
    pub spells: Vec<ObjectId>,
    /// While a bot casts in its own turn: its spells, then what else has come to it but lands.
    pub news: Vec<ObjectId>,
    pub abilities: Vec<Offer>,
    /// The triggers that only the table can set off, each with its place among its card's.
    pub triggers: Vec<(ObjectId, usize)>,
    /// The creatures that the table may now send to attack, each with the seats that it may attack:
    /// a person's at the bots, or a bot's in place of the attack that it chose.
    pub attackers: FxHashMap<ObjectId, Vec<SeatId>>,
    /// By attacker, while its blockers may be chosen.
    pub blocks: FxHashMap<ObjectId, Blocks>,
    /// During a bot's board check.
    pub plan: Option<Plan>,
    /// The life that going on would cost people, for the mana that they have not spent.
    pub burns: Vec<(SeatId, i32)>,
    /// Why a part of this view is empty: a script failed as it was worked out.
    pub faults: Vec<Error>,
}

/// How a bot would attack if the boards were confirmed as they are.
pub(crate) struct Plan {
    /// The game at that attack, or at a question on the way to it.
    pub position: Position,
    /// The attacks and holds of the creatures that are in play now.
    pub decisions: Vec<Event>,
    /// It needs the boards for something before its attack, and will not ask again.
    pub is_early: bool,
}

impl View {
    pub fn of(game: &Game) -> Self {
        let (state, stop) = (game.state(), stop(game.position()));
        let mut faults = Vec::new();
        let is_open = !matches!(stop, Stop::Boards | Stop::Question | Stop::Over);
        let (onward, moves) = match &game.position().question {
            Some(question) => answers(&question.asked),
            None if is_open => (Some(onward(stop)), or_empty(moves(game, stop), &mut faults)),
            None => (None, Vec::new()),
        };
        let spells = or_empty(game.spells(), &mut faults).into_iter();
        let spells: Vec<_> = spells.filter(|it| it.is_fresh).map(|it| it.card).collect();
        let blocks = state.attackers.iter().filter_map(|&id| Some((id, Blocks::of(state, id)?)));
        Self {
            stop,
            news: news(state, stop, &spells),
            spells,
            abilities: or_empty(game.offers(), &mut faults),
            triggers: or_empty(game.watchers(), &mut faults),
            attackers: if is_open { attackers(state) } else { FxHashMap::default() },
            blocks: if is_open { blocks.collect() } else { FxHashMap::default() },
            plan: if stop == Stop::Boards { or_empty(plan(game), &mut faults) } else { None },
            burns: if onward == Some(Move::Next) { burns(game) } else { Vec::new() },
            onward,
            moves,
            faults,
        }
    }
}

fn or_empty<T: Default>(result: Result<T, Error>, faults: &mut Vec<Error>) -> T {
    result.map_err(|error| faults.push(error)).unwrap_or_default()
}

fn stop(Position { state, question, .. }: &Position) -> Stop {
    let (bot, fighting) = (state[state.active].bot, !state.attackers.is_empty());
    match (question, state.step) {
        (Some(question), _) if question.asked == Asked::Boards => Stop::Boards,
        (Some(_), _) => Stop::Question,
        _ if state.is_over() => Stop::Over,
        _ if !state.goes_on() => Stop::BotOut,
        _ if !state.stack.is_empty() => Stop::Stack,
        (_, Step::Main | Step::SecondMain) if !bot => Stop::Main,
        (_, Step::DeclareBlockers) if fighting && !bot => Stop::BotBlocked,
        (_, Step::Start) if bot => Stop::BotReady,
        (_, Step::Main) => Stop::BotCast,
        (_, Step::DeclareAttackers) if fighting && bot => Stop::BotAttacks,
        (_, Step::DeclareBlockers) if fighting => Stop::PeopleBlocked,
        (_, Step::CombatDamage) => Stop::Damage,
        _ => Stop::Step,
    }
}

fn news(state: &State, stop: Stop, spells: &[ObjectId]) -> Vec<ObjectId> {
    let is_casting = state[state.active].bot && state.step == Step::Main;
    if !is_casting || !matches!(stop, Stop::BotCast | Stop::Question | Stop::Stack) {
        return Vec::new();
    }
    let has_come = |id: &ObjectId| {
        let it = &state[*id];
        it.controller() == state.active
            && it.status.since_turn == state.turn
            && !it.is_land()
            && it.original.is_none()
            && !spells.contains(id)
    };
    spells.iter().copied().chain(state.battlefield.iter().copied().filter(has_come)).collect()
}

fn onward(stop: Stop) -> Move {
    if stop == Stop::Stack { Move::Resolve } else { Move::Next }
}

fn answers(asked: &Asked) -> (Option<Move>, Vec<Move>) {
    let give = |answer| Move::Answer { answer };
    let options = match asked {
        Asked::Instruction | Asked::Boards => return (Some(give(Answer::Done)), Vec::new()),
        Asked::Number { suggested, .. } => {
            return (Some(give(Answer::Number(*suggested))), Vec::new());
        }
        Asked::YesOrNo => vec![Answer::Flag(true), Answer::Flag(false)],
        Asked::Word { options } => options.iter().cloned().map(Answer::Word).collect(),
        Asked::Target { options, elsewhere } => {
            let known = options.iter().copied().map(Answer::Target);
            known.chain(elsewhere.then_some(Answer::Done)).collect()
        }
    };
    (None, options.into_iter().map(give).collect())
}

fn moves(game: &Game, stop: Stop) -> Result<Vec<Move>, Error> {
    let state = game.state();
    let mut moves: Vec<_> = holders(state).map(|seat| Move::Spend { seat, amount: 1 }).collect();
    if stop == Stop::Stack {
        moves.extend(game.may_counter()?.into_iter().map(|seat| Move::Counter { seat }));
    }
    let last = usual_defender(state, state.active).and_then(|bot| person_before(state, bot));
    if stop == Stop::Main && last.is_some_and(|last| last != state.active) {
        moves.push(Move::Skip);
    }
    Ok(moves)
}

/// The people who have floating mana.
fn holders(state: &State) -> impl Iterator<Item = SeatId> {
    let people = state.players_from(state.active).filter(|&seat| !state[seat].bot);
    people.filter(|&seat| !state[seat].mana.is_empty())
}

/// Only scripts know what unspent mana costs, so it is tried out. If one fails, the move will say so.
fn burns(game: &Game) -> Vec<(SeatId, i32)> {
    let holders: Vec<_> = holders(game.state()).collect();
    let ahead = holders.first().and_then(|_| game.preview(vec![Input::Play(Goal::Next)]).ok());
    let events = ahead.map(|ahead| ahead.events).unwrap_or_default();
    let burn = |holder: SeatId| {
        events.windows(2).find_map(|pair| match *pair {
            [
                Event::Mana { seat, change: ..0, .. },
                Event::Life { seat: same, change: lost @ ..0, .. },
            ] if seat == holder && same == holder => Some((holder, -lost)),
            _ => None,
        })
    };
    holders.into_iter().filter_map(burn).collect()
}

fn attackers(state: &State) -> FxHashMap<ObjectId, Vec<SeatId>> {
    let is_a_bot = state[state.active].bot;
    let is_unblocked = || state.attackers.iter().all(|&id| !state[id].status.blocked);
    let may_declare = match state.step {
        Step::DeclareAttackers => is_a_bot && is_unblocked(),
        Step::Main | Step::BeginCombat => true,
        Step::SecondMain => !is_a_bot && state.extras.late_combats > 0,
        _ => false,
    };
    let may_attack = |id: ObjectId, seat: SeatId| match &state[id] {
        // The first order calls off the attack that the bot chose, and its myriad tokens with it.
        it if it.status.attacking.is_some() => {
            !state.attack_ordered && !it.status.fleeting && it.rival.is_none_or(|it| it == seat)
        }
        _ => engine::may_attack(state, id, seat).is_ok(),
    };
    let foes = || state.opponents(state.active).filter(|&seat| is_a_bot || state[seat].bot);
    let creatures = state.creatures(state.active).filter(|_| may_declare);
    creatures
        .map(|id| (id, foes().filter(|&seat| may_attack(id, seat)).collect::<Vec<_>>()))
        .filter(|(_, seats)| !seats.is_empty())
        .collect()
}

fn plan(game: &Game) -> Result<Option<Plan>, Error> {
    let state = game.state();
    if !state[state.active].bot || state.step > Step::DeclareAttackers {
        return Ok(None);
    }
    let confirm = Input::Answer(Answer::Done);
    let mut ahead = game.preview(vec![confirm.clone()])?;
    let then = &ahead.position.state;
    let is_early = then.turn == state.turn && then.step <= Step::Main;
    if is_early && ahead.position.question.is_none() {
        ahead = game.preview(vec![confirm, Input::Play(Goal::Until(protocol::Stop::Attacks))])?;
    }
    let Applied { position, events: mut decisions } = ahead;
    // What it has yet to cast is still hidden.
    decisions.retain(|event| match event {
        Event::Attacks { card, .. } | Event::Holds { card, .. } => {
            !is_early || state.object(card.id).is_some_and(|object| object.on_battlefield())
        }
        _ => false,
    });
    Ok(Some(Plan { position, decisions, is_early }))
}
