//! What the table is asked to do now, and the buttons that do it.

use serde::Serialize;

use super::card::FaceView;
use super::game::step_name;
use super::seat::name_of;
use super::story::Line;
use super::{Button, person_before, the_bot};
use crate::model::{ObjectId, SeatId, State, Step, Target, Work, Zone};
use crate::prose::capitalised;
use crate::protocol::{Answer, Applied, Asked, Event, Position, Question};
use crate::web::request::Request;

#[derive(Default, Serialize)]
pub(super) struct Prompt {
    kind: Kind,
    /// Whose colour it has.
    seat: SeatId,
    title: String,
    detail: String,
    /// The card that asks.
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<FaceView>,
    plan: Vec<Line>,
    /// The top is the first.
    stack: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<Number>,
    options: Vec<Button>,
    #[serde(skip_serializing_if = "Option::is_none")]
    primary: Option<Button>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    #[default]
    Stop,
    Question,
    Boards,
    Ended,
}

#[derive(Serialize)]
struct Number {
    least: i32,
    most: i32,
    suggested: i32,
}

impl Prompt {
    pub fn of(
        position: &Position,
        counterers: &[SeatId],
        spells: &[ObjectId],
        plan: Option<&Applied>,
    ) -> Self {
        let state = &position.state;
        match &position.question {
            Some(question) if question.asked == Asked::Boards => boards(state, plan),
            Some(question) => asking(state, question),
            None if !state.goes_on() => ended(state),
            None => {
                let mut prompt = if state.stack.is_empty() {
                    stop(state, spells)
                } else {
                    stack(state, counterers)
                };
                prompt.options.extend(floating_mana(state));
                prompt
            }
        }
    }

    fn new(seat: SeatId, title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { seat, title: title.into(), detail: detail.into(), ..Self::default() }
    }

    fn then(self, label: &str, request: Request) -> Self {
        Self { primary: Some(Button::new(label, request)), ..self }
    }
}

fn stop(state: &State, spells: &[ObjectId]) -> Prompt {
    let (seat, name) = (state.active, name_of(&state[state.active]));
    let fighting = !state.attackers.is_empty();
    let next = |title: String, detail: &str, label| {
        Prompt::new(seat, title, detail).then(label, Request::Next)
    };
    match (state[seat].bot, state.step) {
        (false, Step::Main | Step::SecondMain) => {
            let bot = the_bot(state);
            let may_skip = person_before(state, bot).is_some_and(|last| last != seat);
            let skip = may_skip.then(|| Button::new("Skip to the bot", Request::Skip));
            Prompt {
                options: skip.into_iter().collect(),
                ..next(format!("{name}’s turn"), "", "End turn")
            }
        }
        (false, Step::DeclareBlockers) if fighting => {
            next(format!("{name} attacks"), "The bot has chosen its blocks.", "Deal damage")
        }
        (false, Step::CombatDamage) => next("Damage is dealt".into(), "", "End turn"),
        (true, Step::Start) => next(format!("{name}’s turn"), "", "Let it play"),
        (true, Step::Main) if spells.is_empty() => next(format!("{name}’s turn"), "", "Continue"),
        (true, Step::Main) => next(format!("{name} casts"), "Counter or respond now.", "Continue"),
        (true, Step::DeclareAttackers) if fighting => {
            next(format!("{name} attacks"), "Block, and activate what you like.", "Deal damage")
        }
        (true, Step::DeclareBlockers) if fighting => {
            next("Blocks are set".into(), "", "Deal damage")
        }
        (true, Step::CombatDamage) => next("Damage is dealt".into(), "", "Next turn"),
        (_, step) => next(format!("{name}’s turn"), &capitalised(&step_name(step)), "Continue"),
    }
}

fn stack(state: &State, counterers: &[SeatId]) -> Prompt {
    let mut items: Vec<(String, usize)> = Vec::new();
    for item in state.stack.iter().rev() {
        let (who, card) = (name_of(&state[item.controller]), state.label(item.source));
        let line = match &item.work {
            Work::Spell => format!("{who}: {card}"),
            Work::Activation { ability, .. } | Work::Trigger { ability, .. } => {
                format!("{who}: {card}, {}", ability.replace(['-', '_'], " "))
            }
        };
        match items.last_mut() {
            Some((last, times)) if *last == line => *times += 1,
            _ => items.push((line, 1)),
        }
    }
    let counted = |(line, times)| if times > 1 { format!("{line} ×{times}") } else { line };
    let counter = |&seat: &SeatId| {
        Button::new(format!("{} counters", state[seat].name), Request::Counter { seat })
    };
    Prompt {
        stack: items.into_iter().map(counted).collect(),
        options: counterers.iter().map(counter).collect(),
        ..Prompt::new(state.active, "On the stack", "").then("Resolve", Request::Resolve)
    }
}

fn floating_mana(state: &State) -> impl Iterator<Item = Button> {
    let holders = state.players_from(state.active).filter(|&seat| !state[seat].bot);
    holders.filter(|&seat| !state[seat].mana.is_empty()).map(|seat| {
        let label = format!("{} spends 1 of {} mana", state[seat].name, state[seat].mana.total());
        Button::new(label, Request::Spend { seat, amount: 1 })
    })
}

fn boards(state: &State, plan: Option<&Applied>) -> Prompt {
    let decides = |event: &&Event| matches!(event, Event::Attacks { .. } | Event::Holds { .. });
    let lines = |Applied { position, events }: &Applied| {
        let decisions: Vec<_> = events.iter().filter(decides).cloned().collect();
        let mut lines = Line::all(&position.state, &decisions, true);
        if lines.is_empty() {
            let asks =
                position.question.as_ref().map(|it| format!("It must ask first: {}", it.prompt));
            lines.push(Line::plain(asks.unwrap_or("Nothing attacks.".into())));
        }
        lines
    };
    let detail = "Are these everyone’s creatures, tapped as shown?";
    Prompt {
        kind: Kind::Boards,
        plan: plan.map(lines).unwrap_or_default(),
        ..Prompt::new(state.active, "Board check", detail)
            .then("Boards are right", answer(Answer::Done))
    }
}

fn asking(state: &State, Question { seat, source, prompt, asked }: &Question) -> Prompt {
    let source = source.filter(|&id| !matches!(state[id].zone, Zone::Hand | Zone::Library));
    let title = match (source, seat) {
        (Some(card), _) => state.label(card).to_string(),
        (None, Some(seat)) => format!("For {}", state[*seat].name),
        (None, None) => "For the table".into(),
    };
    let prompt = prompt.strip_prefix(&format!("{title}: ")).unwrap_or(prompt);
    let base = Prompt {
        kind: Kind::Question,
        source: source.map(|card| FaceView::of(&state[card])),
        ..Prompt::new(seat.unwrap_or(state.active), title, prompt)
    };
    let option = |label: String, given| Button::new(label, answer(given));
    let options = match asked {
        Asked::Instruction | Asked::Boards => return base.then("Done", answer(Answer::Done)),
        &Asked::Number { least, most, suggested } => {
            return Prompt { number: Some(Number { least, most, suggested }), ..base };
        }
        Asked::YesOrNo => {
            vec![option("Yes".into(), Answer::Flag(true)), option("No".into(), Answer::Flag(false))]
        }
        Asked::Word { options } => options
            .iter()
            .map(|word| option(capitalised(word), Answer::Word(word.clone())))
            .collect(),
        Asked::Target { options, elsewhere } => {
            let known =
                options.iter().map(|&it| option(target_name(state, it), Answer::Target(it)));
            known.chain(elsewhere.then(|| option("Something else".into(), Answer::Done))).collect()
        }
    };
    Prompt { options, ..base }
}

fn target_name(state: &State, target: Target) -> String {
    match target {
        Target::Seat(seat) => name_of(&state[seat]),
        Target::Object(id) => {
            let object = &state[id];
            let keywords = object.now.keywords.words().join(", ").replace('-', " ");
            let detail = if object.face().name.is_empty() { &keywords } else { "" };
            let tapped = if object.status.tapped { " (tapped)" } else { "" };
            let owner = name_of(&state[object.controller()]);
            format!("{owner}’s {} {detail}", state.label(id)).trim_end().to_owned() + tapped
        }
    }
}

fn ended(state: &State) -> Prompt {
    let bot = the_bot(state);
    let prompt = match state.winner() {
        Some(seat) => Prompt::new(seat, format!("{} wins", name_of(&state[seat])), ""),
        None if state.is_over() => Prompt::new(bot, "A draw", ""),
        None => Prompt::new(bot, "The bot is out", "The life counters go on working."),
    };
    Prompt { kind: Kind::Ended, ..prompt.then("New game", Request::Leave) }
}

fn answer(answer: Answer) -> Request {
    Request::Answer { answer }
}
