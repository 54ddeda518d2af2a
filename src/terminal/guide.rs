//! What a newcomer needs at each stop: where play stands, what can be typed, and what Enter does.

use crate::engine;
use crate::live::Game;
use crate::model::{ObjectId, SeatId, State, Step};
use crate::protocol::Asked;

pub(super) fn prompt(game: &Game) -> String {
    let state = game.state();
    let place = match game.position().question.as_ref().map(|question| &question.asked) {
        _ if !state.goes_on() => return "game over> ".into(),
        Some(Asked::Boards) => "boards",
        Some(_) => "question",
        None => match state.step {
            Step::Start => "start",
            Step::DeclareAttackers => "attacks",
            Step::DeclareBlockers => "blocks",
            Step::FirstStrikeDamage | Step::CombatDamage => "damage",
            Step::Over => "end",
            step => step.into(),
        },
    };
    format!("R{} {} {place}> ", state.round, state[state.active].name)
}

/// The command that a bare Enter stands for, if it stands for one now.
pub(super) fn on_enter(game: &Game) -> Option<String> {
    match game.position().question.as_ref().map(|question| &question.asked) {
        None => game.state().goes_on().then(|| "next".into()),
        Some(Asked::Instruction | Asked::Boards) => Some("answer done".into()),
        Some(Asked::Number { suggested, .. }) => Some(format!("answer {suggested}")),
        Some(_) => None,
    }
}

/// One line on what can be typed now.
pub(super) fn hint(game: &Game) -> String {
    let state = game.state();
    if !state.goes_on() {
        return "`quit` leaves. `undo` goes back.".into();
    }
    let Some(person) = state.players_from(state.active).find(|&seat| !state[seat].bot) else {
        return "Enter plays on.".into();
    };
    let who = &state[person].name;
    let guide = Guide { game, state, person };
    if let Some(question) = &game.position().question {
        return match &question.asked {
            Asked::Instruction => "Do that on the table, then press Enter.".into(),
            Asked::Boards => {
                let owner = state
                    .players_from(person)
                    .find(|&seat| !state[seat].bot && state.creatures(seat).next().is_some());
                let loss = owner.map(|seat| {
                    format!(" · {} loses {}", state[seat].name, guide.creature_of(seat))
                });
                let loss = loss.unwrap_or_default();
                format!("Enter if so · {who} has 2/2 flying{loss} · {who} has only 3/3, 1/1")
            }
            Asked::YesOrNo => "Type yes or no.".into(),
            Asked::Number { suggested, .. } => {
                format!("Type a number, or press Enter for {suggested}.")
            }
            Asked::Target { .. } | Asked::Word { .. } => "Type a name, or its number.".into(),
        };
    }

    let (enter, mut examples) = guide.at_this_stop();
    examples.extend(guide.with_the_stack());
    examples.truncate(2);
    format!(
        "Enter {enter} · {}",
        examples.into_iter().chain(["help".into()]).collect::<Vec<_>>().join(" · ")
    )
}

struct Guide<'a> {
    game: &'a Game,
    state: &'a State,
    /// The active person, or the next one.
    person: SeatId,
}

impl Guide<'_> {
    /// What Enter does, and commands that fit.
    fn at_this_stop(&self) -> (String, Vec<String>) {
        let state = self.state;
        let who = &state[self.person].name;
        let attackers = state.attackers.iter().copied();
        let mut attackers = attackers.filter(|&id| state[id].status.attacking.is_some());
        let name = |id| self.name(id);
        match (state[state.active].bot, state.step) {
            (false, Step::Main) => {
                let attack = format!("{who} attacks bot with {}", self.creature_of(self.person));
                (format!("ends {who}'s turn"), vec![attack, format!("{who} life -2")])
            }
            (false, Step::DeclareBlockers) => {
                let change = attackers.find(|&id| state.blockers(id).next().is_some());
                let change = change.map(|id| format!("table blocks {} with nothing", name(id)));
                ("deals the damage".into(), change.into_iter().collect())
            }
            (true, Step::Main) => {
                let is_new = |&id: &ObjectId| {
                    let object = &state[id];
                    object.status.since_turn == state.turn
                        && object.owner == state.active
                        && !object.token
                        && object.original.is_none()
                };
                let cast = state.battlefield.iter().copied().rfind(is_new).map(name);
                let examples =
                    cast.map(|card| vec![format!("{who} counters {card}"), format!("show {card}")]);
                ("plays on".into(), examples.unwrap_or_else(|| vec!["show".into()]))
            }
            (true, Step::DeclareAttackers) => {
                let block = attackers.find_map(|id| {
                    let defender = state[id].status.attacking.filter(|&seat| !state[seat].bot)?;
                    let able = |&blocker: &ObjectId| {
                        state[blocker].status.blocking.is_none()
                            && engine::may_block(state, blocker, id).is_ok()
                    };
                    let blocker = match state.creatures(defender).next() {
                        Some(_) => name(state.creatures(defender).find(able)?),
                        None => self.creature_of(defender),
                    };
                    let is_free = state.blockers(id).next().is_none();
                    is_free.then(|| {
                        format!("{} blocks {} with {blocker}", state[defender].name, name(id))
                    })
                });
                ("when all blocks are in".into(), block.into_iter().collect())
            }
            (true, Step::DeclareBlockers) => ("deals the damage".into(), Vec::new()),
            (false, Step::CombatDamage) => (format!("ends {who}'s turn"), Vec::new()),
            _ => ("plays on".into(), Vec::new()),
        }
    }

    /// Floating mana, a stack and abilities are the rest of what people can act on.
    fn with_the_stack(&self) -> Vec<String> {
        let state = self.state;
        let counterer = self.game.may_counter().unwrap_or_default().first().copied();
        let counter = counterer.map(|seat| format!("{} counters", state[seat].name));
        let resolve = (!state.stack.is_empty()).then(|| "resolve".into());
        let holder =
            state.seats.iter().find(|seat| !seat.bot && seat.is_in() && !seat.mana.is_empty());
        let spend = holder.map(|seat| format!("{} spends {}", seat.name, seat.mana.total()));
        let offers = self.game.offers().unwrap_or_default();
        let activate = offers.iter().find_map(|offer| {
            let card = self.name(offer.object);
            let seat = offer.seats.iter().min_by_key(|&&seat| seat != self.person)?;
            Some(format!("{} activates {card}", state[*seat].name))
        });
        [resolve, counter, spend, activate].into_iter().flatten().collect()
    }

    /// One of a person's creatures, or else what one might look like.
    fn creature_of(&self, seat: SeatId) -> String {
        let untapped = self.state.creatures(seat).find(|&id| !self.state[id].status.tapped);
        untapped.map_or("2/2".into(), |id| self.name(id))
    }

    /// With no `@`: a command takes the copy that fits.
    fn name(&self, id: ObjectId) -> String {
        let face = self.state[id].face();
        match face.name.split(',').next().unwrap_or_default() {
            "" => format!("{}/{}", face.power, face.toughness),
            start => start.into(),
        }
    }
}
