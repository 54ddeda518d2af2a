//! A game in play.

use serde::Serialize;
use strum::IntoEnumIterator;

use super::board::Board;
use super::card::CardView;
use super::prompt::Prompt;
use super::seat::SeatView;
use super::story::{self, Line};
use crate::live::{Error, Game};
use crate::model::{Keyword, ObjectId, SeatId, Step, Work, Zone};
use crate::table::{View, foremost_bot};

#[derive(Serialize)]
pub(in crate::web) struct GameView {
    round: u32,
    active: SeatId,
    /// The bot whose cards are shown large.
    bot: SeatId,
    step: String,
    seats: Vec<SeatView>,
    /// The battlefield, oldest first, then the spells that the bot has just cast.
    cards: Vec<CardView>,
    /// What to show large while the bot casts.
    news: Vec<ObjectId>,
    prompt: Prompt,
    story: Vec<Line>,
    keywords: Vec<&'static str>,
    may_undo: bool,
    may_redo: bool,
}

impl GameView {
    /// A part that cannot be worked out is left empty, and its error goes to `faults`.
    pub fn of(game: &Game, faults: &mut Vec<Error>) -> Self {
        let state = game.state();
        let mut view = View::of(game);
        faults.append(&mut view.faults);
        let story = story::recent(game).map_err(|error| faults.push(error)).unwrap_or_default();
        let board = Board::new(game, &view);

        let on_stack = state.stack.iter().filter(|item| item.work == Work::Spell);
        let spent = |id: &ObjectId| {
            matches!(state[*id].zone, Zone::Graveyard | Zone::Exile | Zone::Hand | Zone::Library)
        };
        let spells = view.spells.iter().copied().filter(spent).chain(on_stack.map(|it| it.source));
        Self {
            round: state.round,
            active: state.active,
            bot: foremost_bot(state),
            step: step_name(state.step),
            seats: state.seat_ids().map(|seat| SeatView::of(state, seat, &board)).collect(),
            cards: board.cards(state.battlefield.iter().copied().chain(spells)),
            news: view.news.clone(),
            prompt: Prompt::of(game.position(), &view, &board),
            story,
            keywords: Keyword::iter().map(Keyword::name).collect(),
            may_undo: game.can_undo(),
            may_redo: game.can_redo(),
        }
    }
}

pub(super) fn step_name(step: Step) -> String {
    match step {
        Step::Start => "before untapping".into(),
        Step::Main | Step::SecondMain => format!("{} phase", step.words()),
        Step::Untap | Step::Draw | Step::End => format!("{} step", step.words()),
        Step::Over => "end of turn".into(),
        _ => step.words(),
    }
}
