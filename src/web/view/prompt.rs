//! What the table is asked to do now, and the buttons that do it.

use serde::Serialize;

use super::Button;
use super::board::Board;
use super::card::FaceView;
use super::game::step_name;
use super::story::Line;
use super::words::{label_of, name_of, spoken};
use crate::live::BOT;
use crate::model::{SeatId, State, Target, Work, Zone};
use crate::prose::capitalised;
use crate::protocol::{Answer, Asked, Position, Question};
use crate::table::{Move, Plan, Stop, View, foremost_bot};
use crate::text;

#[derive(Default, Serialize)]
pub(super) struct Prompt {
    kind: Kind,
    /// Whose colour it has.
    seat: SeatId,
    title: String,
    detail: String,
    /// What the large button would cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<String>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    range: Option<String>,
}

impl Prompt {
    pub fn of(Position { state, question, .. }: &Position, view: &View, board: &Board) -> Self {
        let (mut prompt, onward) = match question {
            Some(_) if view.stop == Stop::Boards => {
                (boards(state, view.plan.as_ref()), "Boards are right")
            }
            Some(question) => (asking(state, question, board), "Done"),
            None => stop(state, view),
        };
        let button = |made: &Move| Some(Button::new(label(state, made)?, made.clone()));
        prompt.options.splice(..0, distinct(&view.moves, board).filter_map(button));
        // The page has a stepper for a number, and makes the button from that.
        if let Some(made) = view.onward.clone().filter(|_| prompt.number.is_none()) {
            prompt.primary = Some(Button::new(onward, made));
        }
        Self { warning: warning(state, &view.burns), ..prompt }
    }

    fn new(seat: SeatId, title: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { seat, title: title.into(), detail: detail.into(), ..Self::default() }
    }
}

/// With the label of the move that goes on from there.
fn stop(state: &State, view: &View) -> (Prompt, &'static str) {
    let (seat, name) = (state.active, name_of(&state[state.active]));
    let (turn, attacks) = (format!("{name}’s turn"), format!("{name} attacks"));
    let at = |title: &str, detail: &str| Prompt::new(seat, title, detail);
    match view.stop {
        Stop::Main => (at(&turn, ""), "End turn"),
        Stop::BotBlocked => {
            let bot = &state[foremost_bot(state)];
            let bot = if bot.name == BOT { "The bot".into() } else { name_of(bot) };
            (at(&attacks, &format!("{bot} has chosen its blocks.")), "Deal damage")
        }
        Stop::BotReady => (at(&turn, ""), "Let it play"),
        Stop::BotCast if view.spells.is_empty() => (at(&turn, ""), "Continue"),
        Stop::BotCast => (at(&format!("{name} casts"), "Counter or respond now."), "Continue"),
        Stop::BotAttacks => (at(&attacks, "Block, and activate what you like."), "Deal damage"),
        Stop::PeopleBlocked => (at("Blocks are set", ""), "Deal damage"),
        Stop::Damage => {
            (at("Damage is dealt", ""), if state[seat].bot { "Next turn" } else { "End turn" })
        }
        Stop::Stack => (Prompt { stack: stack(state), ..at("On the stack", "") }, "Resolve"),
        Stop::BotOut => {
            let prompt = at("The bot is out", &format!("{turn}. The life counters go on working."));
            (Prompt { kind: Kind::Ended, options: vec![Button::new_game()], ..prompt }, "End turn")
        }
        Stop::Over => {
            let prompt = match state.winner() {
                Some(seat) => Prompt::new(seat, format!("{} wins", name_of(&state[seat])), ""),
                None => Prompt::new(foremost_bot(state), "A draw", ""),
            };
            (Prompt { kind: Kind::Ended, primary: Some(Button::new_game()), ..prompt }, "")
        }
        Stop::Step | Stop::Boards | Stop::Question => {
            (at(&turn, &capitalised(&step_name(state.step))), "Continue")
        }
    }
}

/// Of the answers that name cards which are shown as one, the first stands for all.
fn distinct<'m>(moves: &'m [Move], board: &Board) -> impl Iterator<Item = &'m Move> + use<'m> {
    let named = |made: &Move| match made {
        Move::Answer { answer: Answer::Target(Target::Object(id)) } => Some(*id),
        _ => None,
    };
    let cards = board.cards(moves.iter().filter_map(named));
    let is_first = move |id| cards.iter().any(|card| card.ids.first() == Some(&id));
    moves.iter().filter(move |made| named(made).is_none_or(&is_first))
}

/// `None` for a move that the prompt has no button for.
fn label(state: &State, made: &Move) -> Option<String> {
    Some(match made {
        Move::Skip => "Skip to the bot".into(),
        Move::Counter { seat } => format!("{} counters", state[*seat].name),
        Move::Spend { seat, amount } => {
            format!("{} spends {amount} of {} mana", state[*seat].name, state[*seat].mana.total())
        }
        Move::Answer { answer } => match answer {
            Answer::Flag(flag) => if *flag { "Yes" } else { "No" }.into(),
            Answer::Number(number) => number.to_string(),
            Answer::Word(word) => capitalised(word),
            Answer::Target(target) => target_name(state, *target),
            Answer::Done => "Something else".into(),
        },
        _ => return None,
    })
}

fn warning(state: &State, burns: &[(SeatId, i32)]) -> Option<String> {
    let costs: Vec<_> =
        burns.iter().map(|&(seat, life)| format!("{} {life}", state[seat].name)).collect();
    costs.first().map(|_| format!("Unspent mana will cost {} life.", text::listed(&costs)))
}

fn stack(state: &State) -> Vec<String> {
    let items = state.stack.iter().rev().map(|item| {
        let (who, card) = (name_of(&state[item.controller]), label_of(state, item.source));
        match &item.work {
            Work::Spell => format!("{who}: {card}"),
            Work::Activation { ability, .. } | Work::Trigger { ability, .. } => {
                format!("{who}: {card}, {}", ability.replace(['-', '_'], " "))
            }
        }
    });
    let counted = |run: &[String]| match run.len() {
        1 => run[0].clone(),
        times => format!("{} ×{times}", run[0]),
    };
    items.collect::<Vec<_>>().chunk_by(|a, b| a == b).map(counted).collect()
}

fn boards(state: &State, plan: Option<&Plan>) -> Prompt {
    let lines = |Plan { position, decisions, is_early }: &Plan| {
        let early =
            "It needs the boards for a card first, and will not ask again before it attacks.";
        let mut lines = Line::grouped(&position.state, decisions, true);
        if lines.is_empty() {
            lines.push(Line::plain(match &position.question {
                Some(question) => format!("It must ask first: {}", spoken(state, &question.prompt)),
                None if *is_early => "Nothing that is in play now attacks.".into(),
                None => "Nothing attacks.".into(),
            }));
        }
        lines.splice(..0, is_early.then(|| Line::plain(early.into())));
        lines
    };
    let detail = "Are these everyone’s creatures, tapped as shown?";
    let plan = plan.map(lines).unwrap_or_default();
    Prompt { kind: Kind::Boards, plan, ..Prompt::new(state.active, "Board check", detail) }
}

fn asking(state: &State, question: &Question, board: &Board) -> Prompt {
    let Question { seat, source, prompt, asked } = question;
    let source = source.filter(|&id| !matches!(state[id].zone, Zone::Hand | Zone::Library));
    let title = match (source, seat) {
        (Some(card), _) => label_of(state, card),
        (None, Some(seat)) => format!("For {}", state[*seat].name),
        (None, None) => "For the table".into(),
    };
    let prompt = spoken(state, prompt);
    let detail = prompt.strip_prefix(&format!("{title}: ")).unwrap_or(&prompt);
    let number = match *asked {
        Asked::Number { least, most, suggested } => {
            Some(Number { least, most, suggested, range: text::range(least, most) })
        }
        _ => None,
    };
    Prompt {
        kind: Kind::Question,
        source: source.map(|card| board.face(card)),
        number,
        ..Prompt::new(seat.unwrap_or(state.active), title, detail)
    }
}

fn target_name(state: &State, target: Target) -> String {
    match target {
        Target::Seat(seat) => name_of(&state[seat]),
        Target::Object(id) => {
            let object = &state[id];
            let keywords = text::keyword(&object.now.keywords.words().join(", "));
            let detail = if object.face().name.is_empty() { &keywords } else { "" };
            let tapped = if object.status.tapped { " (tapped)" } else { "" };
            let owner = name_of(&state[object.controller()]);
            format!("{owner}’s {} {detail}", label_of(state, id)).trim_end().to_owned() + tapped
        }
    }
}
