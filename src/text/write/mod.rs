//! Inputs as the commands that would make them.

mod names;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use self::names::in_quotes;
pub(crate) use self::names::{quoted, seat_name};
use crate::engine;
use crate::live::{self, Content, Game};
use crate::model::{Change, HAND_FACT, LANDS_FACT, ObjectId, SeatId, State, Target, Until, Zone};
use crate::protocol::{
    Action, Amount, Answer, Boon, Choices, Demand, Goal, Input, Matter, Placement, Tally,
};

/// One command for each input of a recorded command.
pub(super) fn commands(game: &Game, command: &live::Command) -> Result<Vec<String>, live::Error> {
    let content = game.content();
    let mut position = game.position_before(command)?;
    let mut lines = Vec::new();
    for (place, input) in command.inputs.iter().enumerate() {
        lines.extend(Writer::new(content, &position.state).input(input));
        if place + 1 < command.inputs.len()
            && let Ok(applied) = engine::apply(content.scripts(), &position, vec![input.clone()])
        {
            position = applied.position;
        }
    }
    Ok(lines)
}

pub(super) struct Writer<'a> {
    content: &'a Content,
    /// The state that the input is applied to.
    state: &'a State,
    /// What each name could mean, so that a crowd of namesakes is looked up once.
    meanings: RefCell<HashMap<String, Rc<[ObjectId]>>>,
}

impl<'a> Writer<'a> {
    pub fn new(content: &'a Content, state: &'a State) -> Self {
        Self { content, state, meanings: RefCell::default() }
    }

    /// Nothing for an input that no replay needs, and several lines for one that says several things.
    pub fn input(&self, input: &Input) -> Vec<String> {
        let who = |seat: &SeatId| self.seat(*seat);
        vec![match input {
            Input::Refresh => return Vec::new(),
            Input::Place { cards, .. } if cards.is_empty() => return Vec::new(),
            Input::Affect { objects, .. } if objects.is_empty() => return Vec::new(),
            Input::Affect { by, objects, targeted, action } => {
                return self.affect(*by, objects, *targeted, action);
            }
            Input::Begin(seat) => format!("{} begins", who(seat)),
            Input::Round(round) => format!("round {round}"),
            Input::BoardsKnown(known) => {
                format!("boards {}", if *known { "known" } else { "unknown" })
            }
            Input::SetDice(dice) => format!("dice {} after {}", dice.seed, dice.throws),
            Input::Place { seat, cards } => format!("{} has {}", who(seat), self.cards(cards)),
            Input::Fill { seat, zone, cards } => {
                format!("{} {} {}", who(seat), <&str>::from(zone), self.cards(cards))
            }
            Input::Adjust { seat, tally, amount } => self.adjust(*seat, tally, *amount),
            Input::SetMana { seat, mana } => {
                format!("{} mana {}", who(seat), super::sentences::pool(*mana))
            }
            Input::Play(Goal::Resolve) => "resolve".into(),
            Input::Play(Goal::Next) => "next".into(),
            Input::Play(Goal::Until(stop)) => format!("until {}", <&str>::from(stop)),
            Input::Play(Goal::Turn(seat)) => format!("{} turn", who(seat)),
            Input::Wait { seat, waits } => {
                format!("{} {}", who(seat), if *waits { "waits" } else { "acts" })
            }
            Input::PlayLand { seat, card, back: true }
                if self.state[*card].printed.is_double_faced() =>
            {
                format!("{} plays \"{}\"", who(seat), self.state[*card].printed.faces[0].name)
            }
            Input::PlayLand { seat, card, .. } => {
                format!("{} plays {}", who(seat), self.object(*card))
            }
            Input::Cast { seat, card, choices } => {
                format!("{} casts {}{}", who(seat), self.object(*card), self.choices(choices))
            }
            Input::ReportSpell { seat, card, choices } => {
                format!("{} casts {}{}", who(seat), self.card(card), self.choices(choices))
            }
            Input::Trigger { object, ability } => {
                format!("table triggers {} {}", self.object(*object), ability + 1)
            }
            Input::Fog => "table fogs".into(),
            Input::LifeOfAll { but: None, by } => format!("all life {by:+}"),
            Input::LifeOfAll { but: Some(seat), by } => {
                format!("{}'s opponents life {by:+}", who(seat))
            }
            Input::Grant { seat, boon } => match *boon {
                Boon::Monarch => format!("{} becomes monarch", who(seat)),
                Boon::ExtraTurn => format!("{} takes an extra turn", who(seat)),
                Boon::ExtraCombat => format!("{} takes an extra combat", who(seat)),
                Boon::Protection(until) => {
                    format!("{} is protected {}", who(seat), self.until(until))
                }
            },
            Input::ReportLand(seat) => format!("{} plays a land", who(seat)),
            Input::Attack { seat, defender, planeswalker, attackers } => {
                let whom =
                    planeswalker.map_or_else(|| who(defender).to_string(), |it| self.object(it));
                format!("{} attacks {whom} with {}", who(seat), self.objects(attackers))
            }
            Input::Block { seat, attacker, blockers } => {
                let (who, attacker) = (self.subject(*seat), self.object(*attacker));
                format!("{who} blocks {attacker} with {}", self.objects(blockers))
            }
            Input::Divide { attacker, order } => {
                format!("table divides {} among {}", self.object(*attacker), self.objects(order))
            }
            Input::Activate { seat, object, ability, times, choices } => {
                let times = if *times == 1 { String::new() } else { format!(" x{times}") };
                let (object, choices) = (self.object(*object), self.choices(choices));
                format!("{} activates {object} {}{times}{choices}", who(seat), ability + 1)
            }
            Input::Counter(seat) => format!("{} counters", who(seat)),
            Input::CounterSpell(card) => format!("table counters {} when cast", self.object(*card)),
            Input::Spend { seat, amount } => format!("{} spends {amount}", who(seat)),
            Input::Answer(answer) => format!("answer {}", self.answer(answer)),
            Input::Demand { seat, demand, count } => {
                let verb = match demand {
                    Demand::Mill => "mills",
                    Demand::Discard => "discards",
                    Demand::Draw => "draws",
                    Demand::Exile => "exiles top",
                    Demand::Reveal => "reveals top",
                    Demand::Shuffle => return vec![format!("{} shuffles", who(seat))],
                    Demand::RevealHand => return vec![format!("{} reveals hand", who(seat))],
                    Demand::Sacrifice => "sacrifices",
                };
                format!("{} {verb} {count}", who(seat))
            }
            Input::Consult { seat, matter } => format!("{} {}", who(seat), matter_words(matter)),
            Input::Took { seat, amount, source } => {
                format!("{} took {amount} from {}", who(seat), self.object(*source))
            }
            Input::Concede(seat) => format!("{} concedes", who(seat)),
            Input::ByHand(name) => format!("by hand {}", quoted(name)),
        }]
    }

    pub fn seat(&self, seat: SeatId) -> String {
        self.state.seat(seat).map(|seat| seat_name(&seat.name)).unwrap_or_default()
    }

    fn subject(&self, seat: Option<SeatId>) -> String {
        seat.map_or("table".into(), |seat| self.seat(seat))
    }

    fn target(&self, target: Target) -> String {
        match target {
            Target::Seat(seat) => self.seat(seat),
            Target::Object(id) => self.object(id),
        }
    }

    /// Each choice that was made, after a space.
    fn choices(&self, choices: &Choices) -> String {
        let Choices { way, x, modes, targets, picks, named, shares } = choices;
        let list = |opener: &str, items: Vec<String>| {
            (!items.is_empty()).then(|| format!(" {opener} {}", items.join(", ")))
        };
        let parts = [
            way.as_deref().map(|way| format!(" with {}", quoted(way))),
            x.map(|x| format!(" x={x}")),
            list("mode", modes.iter().map(|mode| (mode + 1).to_string()).collect()),
            list("targeting", targets.iter().map(|&target| self.target(target)).collect()),
            list(
                "choosing",
                picks.iter().map(|&id| self.among(id, |zone| zone != Zone::Gone)).collect(),
            ),
            named.as_deref().map(|name| format!(" naming {}", in_quotes(name))),
            list("dividing", shares.iter().map(u32::to_string).collect()),
        ];
        parts.into_iter().flatten().collect()
    }

    fn answer(&self, answer: &Answer) -> String {
        match answer {
            Answer::Done => "done".into(),
            Answer::Flag(flag) => if *flag { "yes" } else { "no" }.into(),
            Answer::Number(number) => number.to_string(),
            Answer::Target(target) => self.target(*target),
            Answer::Word(word) => quoted(word),
        }
    }

    fn adjust(&self, seat: SeatId, tally: &Tally, amount: Amount) -> String {
        let who = self.seat(seat);
        let amount = match amount {
            Amount::By(change) => format!("{change:+}"),
            Amount::To(number @ 0..) => number.to_string(),
            Amount::To(number) => format!("={number}"),
        };
        match tally {
            Tally::Life => format!("{who} life {amount}"),
            Tally::Poison => format!("{who} poison {amount}"),
            Tally::Counters(kind) => format!("{who} {kind} {amount}"),
            Tally::AttackTax => format!("{who} tax {amount}"),
            Tally::CommanderDamage(from) => {
                format!("{who} commander-damage {amount} from {}", self.seat(*from))
            }
            Tally::Commander(card) => {
                let card = self.among(*card, |zone| zone != Zone::Gone);
                format!("{who} commander-damage {amount} from {card}")
            }
            Tally::Fact(key) if [LANDS_FACT, HAND_FACT].contains(&key.as_str()) => {
                format!("{who} {key} {amount}")
            }
            Tally::Fact(key) => format!("{who} fact {} {amount}", in_quotes(key)),
        }
    }

    fn affect(
        &self,
        by: Option<SeatId>,
        ids: &[ObjectId],
        targeted: bool,
        action: &Action,
    ) -> Vec<String> {
        let (who, cards) = (self.subject(by), self.objects(ids));
        let is_spell = by.is_some()
            && !matches!(action, Action::Sacrifice | Action::Forget | Action::Restate { .. });
        let aim = match (targeted, is_spell && ids.len() == 1) {
            (true, false) => " targeted",
            (false, true) => " untargeted",
            _ => "",
        };
        let deed = match action {
            Action::Destroy => format!("destroys {cards}"),
            Action::Sacrifice => format!("loses {cards}"),
            Action::Move(Zone::Exile) => format!("exiles {cards}"),
            Action::Move(Zone::Hand) => format!("bounces {cards}"),
            Action::Move(zone) => format!("moves {cards} to {}", <&str>::from(zone)),
            Action::Relink(seat) => format!("moves {cards}@{} to battlefield", self.seat(*seat)),
            Action::Steal => format!("steals {cards}"),
            Action::Take => format!("takes {cards}"),
            Action::Goad => format!("goads {cards}"),
            Action::Tap => format!("taps {cards}"),
            Action::Untap => format!("untaps {cards}"),
            Action::Forget => format!("forgets {cards}"),
            Action::Damage(amount) => format!("deals {amount} to {cards}"),
            Action::Enchant(seat) => format!("attaches {cards} to {}", self.seat(*seat)),
            Action::TurnOver => format!("flips {cards}"),
            Action::Attach(host) => format!("attaches {cards} to {}", self.object(*host)),
            Action::Counters { kind, amount } => {
                let kind = kind.as_deref().map(|kind| in_quotes(kind) + " ").unwrap_or_default();
                match amount {
                    Amount::By(change) => format!("puts {change} {kind}counters on {cards}"),
                    Amount::To(number) => format!("puts ={number} {kind}counters on {cards}"),
                }
            }
            Action::Restate { face, commander } => {
                let card =
                    Placement { face: face.clone(), commander: *commander, ..Placement::default() };
                format!("corrects {cards} to {}", self.card(&card))
            }
            Action::Modify { change, until } => {
                return self.modify(&who, &cards, change, *until, aim);
            }
        };
        vec![format!("{who} {deed}{aim}")]
    }

    fn until(&self, until: Until) -> String {
        match until {
            Until::EndOfTurn => "until end of turn".into(),
            Until::EndOfCombat => "until end of combat".into(),
            Until::NextTurnOf(seat) => format!("until {}'s turn", self.seat(seat)),
            Until::Forever | Until::While(..) => "forever".into(),
        }
    }

    fn modify(
        &self,
        who: &str,
        cards: &str,
        change: &Change,
        until: Until,
        aim: &str,
    ) -> Vec<String> {
        let until = self.until(until);
        let mut words = Vec::new();
        if (change.power, change.toughness) != (0, 0) {
            words.push(format!("{:+}/{:+}", change.power, change.toughness));
        }
        if change.base_power.or(change.base_toughness).is_some() {
            let part = |part: Option<i32>| part.map_or("*".into(), |number| number.to_string());
            words.push(format!("base={}/{}", part(change.base_power), part(change.base_toughness)));
        }
        words.extend(change.types.words().into_iter().chain(change.gain.words()));
        words.extend(change.lose.words().iter().map(|word| format!("no-{word}")));
        words.extend(change.silence.then(|| "no-abilities".into()));
        let rest = Change { face: None, controller: None, goaded_by: None, ..change.clone() };
        let into =
            change.face.clone().map(|face| self.card(&Placement { face, ..Placement::default() }));
        let lines = [
            into.map(|card| format!("{who} transforms {cards} into {card} {until}{aim}")),
            (rest != Change::default())
                .then(|| format!("{who} gives {cards} {} {until}{aim}", words.join(" "))),
            change.goaded_by.map(|seat| format!("{} goads {cards} untargeted", self.seat(seat))),
            change
                .controller
                .map(|seat| format!("{} steals {cards} {until} untargeted", self.seat(seat))),
        ];
        lines.into_iter().flatten().collect()
    }
}

fn matter_words(matter: &Matter) -> String {
    match matter {
        Matter::Vote(options) => {
            let options: Vec<_> = options.iter().map(|option| in_quotes(option)).collect();
            format!("votes {}", options.join(", "))
        }
        Matter::Color => "names a colour".into(),
        Matter::CreatureType => "names a creature type".into(),
        Matter::Payment(mana) => format!("may pay {mana}"),
        Matter::Offer(deed) => format!("may {}", in_quotes(deed)),
        Matter::Order(deed) => format!("must {}", in_quotes(deed)),
    }
}
