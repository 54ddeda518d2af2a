//! What a player has besides life and cards, in a few words each.

use crate::model::{SeatId, State};

pub(crate) fn seat_marks(state: &State, id: SeatId) -> Vec<String> {
    let seat = &state[id];
    let mut marks = Vec::from_iter((state.monarch == Some(id)).then(|| "monarch".to_owned()));
    marks.extend(seat.counters.iter().map(|(kind, count)| format!("{count} {kind}")));
    marks.extend(seat.keywords().words().iter().map(|word| word.replace('-', " ")));
    let emblems = state.emblems.iter().map(|&it| &state[it]).filter(|it| it.owner == id);
    marks.extend(emblems.map(|it| format!("emblem \"{}\"", it.printed.text)));
    let phased = state.phased.iter().map(|&(it, _)| it);
    let phased = phased.filter(|&it| state[it].controller() == id && state[it].original.is_none());
    marks.extend(phased.map(|it| format!("{} phased out", state.label(it))));
    marks
}
