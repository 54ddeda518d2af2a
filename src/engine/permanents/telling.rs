//! Telling the table what has become of a permanent, since its paper card does not change by itself.

use crate::engine::Engine;
use crate::model::{Change, Face, ObjectId, SeatId, Until};
use crate::protocol::Event;

pub(super) fn has_text(granted: &Face) -> String {
    format!("has \"{}\"", granted.text.replace('\n', " "))
}

impl Engine {
    /// Notes a sentence that has a permanent for its subject.
    pub(in crate::engine) fn tell_of(&mut self, id: ObjectId, rest: impl FnOnce() -> String) {
        if self.narrating {
            let controller = &self.state[self.state[id].controller()];
            let whose =
                if controller.bot { String::new() } else { format!("{}'s ", controller.name) };
            let rest = rest();
            let stop = if rest.ends_with(".\"") { "" } else { "." };
            self.note(format!("{whose}{} {rest}{stop}", self.state.label(id)));
        }
    }

    /// A change of control and goading are told where they are made.
    pub(super) fn tell_of_change(&mut self, id: ObjectId, change: &Change, until: Until) {
        let now = &self.state[id].now;
        let (card, pt, mut news) = (self.mention(id), now.pt(), Vec::new());
        let name = |seat: SeatId| &self.state[seat].name;
        // It has the other's name by now, and what it copies was told before.
        news.extend(
            change.face.iter().filter(|_| until != Until::Forever).map(|_| "is a copy".into()),
        );
        if change.retypes() {
            let words = [now.colors.words(), now.types.words(), self.state[id].subtypes().to_vec()];
            news.push(format!("is now: {}", words.concat().join(" ")));
        }
        let excepted = change.face.iter().flat_map(|face| &face.granted);
        let granted = change.grants.iter().chain(excepted).filter(|face| !face.text.is_empty());
        news.extend(granted.map(|face| has_text(face)));
        news.extend(change.spares.map(|seat| format!("can't attack {}", name(seat))));
        news.extend(change.hunts.map(|seat| format!("attacks {} if it can", name(seat))));
        news.extend(change.eludes.map(|seat| format!("can't be blocked by {}", name(seat))));
        let lasts = match until {
            Until::EndOfCombat => ", until end of combat".into(),
            Until::EndOfTurn => ", until end of turn".into(),
            Until::NextTurnOf(seat) => format!(", until {}'s next turn", name(seat)),
            Until::Forever | Until::While(..) => String::new(),
        };
        news.into_iter().for_each(|rest| self.tell_of(id, || rest + &lasts));
        if change.seats().next().is_none() && change.face.is_none() {
            let lost =
                if change.silence { vec!["all abilities".into()] } else { change.lose.words() };
            self.log(Event::Changed { card, pt, gained: change.gain.words(), lost });
        }
    }
}
