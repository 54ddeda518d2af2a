//! What a newcomer needs at each stop: where play stands, what can be typed, and what Enter does.

use crate::live::Game;
use crate::model::{ObjectId, SeatId, State, Step};
use crate::protocol::{Answer, Asked};
use crate::table::{self, Move, Stop, View};
use crate::text;

/// How many commands a hint suggests.
const EXAMPLES: usize = 2;

pub(super) struct Guide<'a> {
    game: &'a Game,
    state: &'a State,
    view: View,
}

impl<'a> Guide<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self { game, state: game.state(), view: View::of(game) }
    }

    pub fn prompt(&self) -> String {
        let state = self.state;
        let place = match (self.view.stop, state.step) {
            (Stop::Over, _) => return "game over> ".into(),
            (Stop::Boards, _) => "boards",
            (Stop::Question, _) => "question",
            (_, Step::Start) => "start",
            (_, Step::DeclareAttackers) => "attacks",
            (_, Step::DeclareBlockers) => "blocks",
            (_, Step::FirstStrikeDamage | Step::CombatDamage) => "damage",
            (_, Step::Over) => "end",
            (_, step) => step.into(),
        };
        format!("R{} {} {place}> ", state.round, state[state.active].name)
    }

    /// The command that a bare Enter stands for, if it stands for one now.
    pub fn on_enter(&self) -> Option<String> {
        self.command(self.view.onward.as_ref()?)
    }

    /// One line on what can be typed now.
    pub fn hint(&self) -> String {
        let state = self.state;
        if self.view.stop == Stop::Over {
            return "`quit` leaves. `undo` goes back.".into();
        }
        let Some(person) = state.players_from(state.active).find(|&seat| !state[seat].bot) else {
            return "Enter plays on.".into();
        };
        if let Some(question) = &self.game.position().question {
            return self.answering(&question.asked, person);
        }
        let (enter, at_this_stop) = self.at_this_stop(person);
        let burns =
            self.view.burns.iter().map(|&(seat, life)| format!("{} {life} life", state[seat].name));
        let cost = match text::listed(&burns.collect::<Vec<_>>()) {
            nobody if nobody.is_empty() => nobody,
            burns => format!(", and unspent mana costs {burns}"),
        };
        let urgent = self.view.moves.iter().filter_map(|made| self.command(made));
        let examples = urgent.take(1).chain(at_this_stop).chain(self.activation(person));
        let examples: Vec<_> = examples.take(EXAMPLES).chain(["help".into()]).collect();
        format!("Enter {enter}{cost} · {}", examples.join(" · "))
    }

    fn answering(&self, asked: &Asked, person: SeatId) -> String {
        let (state, who) = (self.state, self.who(person));
        match asked {
            Asked::Instruction => "Do that on the table, then press Enter.".into(),
            Asked::Boards => {
                let has_creatures =
                    |&seat: &SeatId| !state[seat].bot && state.creatures(seat).next().is_some();
                let owner = state.players_from(person).find(has_creatures);
                let loss = owner
                    .map(|seat| format!(" · {} loses {}", self.who(seat), self.creature_of(seat)));
                let loss = loss.unwrap_or_default();
                format!("Enter if so · {who} has 2/2 flying{loss} · {who} has only 3/3, 1/1")
            }
            Asked::YesOrNo => "Type yes or no.".into(),
            Asked::Number { suggested, .. } => {
                format!("Type a number, or press Enter for {suggested}.")
            }
            Asked::Target { .. } | Asked::Word { .. } => "Type a name, or its number.".into(),
        }
    }

    /// What Enter does, and commands that fit.
    fn at_this_stop(&self, person: SeatId) -> (String, Vec<String>) {
        let (state, who) = (self.state, self.who(person));
        let ends_turn = format!("ends {}'s turn", state[person].name);
        let life = format!("{who} life -2");
        let mut attackers = state.attackers.iter().copied();
        match self.view.stop {
            Stop::Main => {
                let attacker =
                    self.view.attackers.keys().min().map_or("2/2".into(), |&id| self.name(id));
                let bot = text::seat_name(&state[table::foremost_bot(state)].name);
                (ends_turn, vec![format!("{who} attacks {bot} with {attacker}"), life])
            }
            Stop::BotOut => (ends_turn, vec![life]),
            Stop::Damage if state.active == person => (ends_turn, Vec::new()),
            Stop::BotBlocked => {
                let blocked = attackers.find(|&id| state.blockers(id).next().is_some());
                let change =
                    blocked.map(|id| format!("table blocks {} with nothing", self.name(id)));
                ("deals the damage".into(), change.into_iter().collect())
            }
            Stop::BotCast => {
                let examples = match self.view.spells.last().map(|&id| self.name(id)) {
                    Some(card) => vec![format!("{who} counters {card}"), format!("show {card}")],
                    None => vec!["show".into()],
                };
                ("plays on".into(), examples)
            }
            Stop::BotAttacks => (
                "when all blocks are in".into(),
                attackers.find_map(|id| self.block(id)).into_iter().collect(),
            ),
            Stop::PeopleBlocked => ("deals the damage".into(), Vec::new()),
            Stop::Stack => ("resolves the stack".into(), Vec::new()),
            _ => ("plays on".into(), Vec::new()),
        }
    }

    /// A way to block an attacker that is not blocked yet.
    fn block(&self, attacker: ObjectId) -> Option<String> {
        let state = self.state;
        let defender = state[attacker].status.attacking.filter(|&seat| !state[seat].bot)?;
        let blocks = self.view.blocks.get(&attacker).filter(|_| !state[attacker].status.blocked)?;
        let blockers: Vec<_> = match state.creatures(defender).next() {
            Some(_) => blocks.able.get(..blocks.fewest)?.iter().map(|&id| self.name(id)).collect(),
            None => vec!["2/2".into(); blocks.fewest],
        };
        Some(format!(
            "{} blocks {} with {}",
            self.who(defender),
            self.name(attacker),
            blockers.join(", ")
        ))
    }

    fn activation(&self, person: SeatId) -> Option<String> {
        self.view.abilities.iter().find_map(|offer| {
            let seat = offer.seats.iter().min_by_key(|&&seat| seat != person)?;
            Some(format!("{} activates {}", self.who(*seat), self.name(offer.object)))
        })
    }

    /// A move on offer, as it is typed.
    fn command(&self, made: &Move) -> Option<String> {
        Some(match *made {
            Move::Next => "next".into(),
            Move::Resolve => "resolve".into(),
            Move::Answer { answer: Answer::Done } => "answer done".into(),
            Move::Answer { answer: Answer::Number(number) } => format!("answer {number}"),
            Move::Counter { seat } => format!("{} counters", self.who(seat)),
            Move::Spend { seat, .. } => {
                format!("{} spends {}", self.who(seat), self.state[seat].mana.total())
            }
            _ => return None,
        })
    }

    fn who(&self, seat: SeatId) -> String {
        text::seat_name(&self.state[seat].name)
    }

    /// One of a person's creatures, or else what one might look like.
    fn creature_of(&self, seat: SeatId) -> String {
        self.state.creatures(seat).next().map_or("2/2".into(), |id| self.name(id))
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
