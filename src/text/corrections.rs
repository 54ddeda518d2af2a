//! What the table has stated, in words. The engine takes it as given, and has no event for it.

use super::line::{Line, Tone, listed};
use super::sentences::keyword;
use crate::model::{Face, SeatId, State};
use crate::protocol::{Action, Amount, Input, Placement, Tally};

/// A line for the log, if an input's events leave out something that it did.
pub(crate) fn correction(state: &State, input: &Input) -> Option<Line> {
    let name = |seat: &SeatId| state.seat(*seat).map_or("", |seat| &seat.name);
    let text = match input {
        Input::Place { seat, cards } if !cards.is_empty() => {
            let card = |card: &Placement| described(&card.face, card.commander);
            format!("{} adds {}", name(seat), listed(&cards.iter().map(card).collect::<Vec<_>>()))
        }
        Input::Affect { action: Action::Restate { face, commander }, .. } => {
            format!("A chip is changed to {}", described(face, *commander))
        }
        Input::Adjust { seat, tally, amount } => {
            let what = match tally {
                Tally::Life | Tally::Poison | Tally::Counters(_) => return None,
                Tally::AttackTax => "attack tax".into(),
                Tally::CommanderDamage(from) => format!("damage from {}'s commander", name(from)),
                Tally::Commander(card) => {
                    format!("damage from {}", state.object(*card).map(|_| state.label(*card))?)
                }
                Tally::Fact(key) => format!("number for {key}"),
            };
            match *amount {
                Amount::To(number) => format!("{}'s {what} is {number}", name(seat)),
                Amount::By(0) => return None,
                Amount::By(by) => {
                    let verb = if by > 0 { "rises" } else { "falls" };
                    format!("{}'s {what} {verb} by {}", name(seat), by.unsigned_abs())
                }
            }
        }
        _ => return None,
    };
    Some(Tone::Plain.line(text + "."))
}

/// `Wolf 3/2 (commander, deathtouch)`.
fn described(face: &Face, commander: bool) -> String {
    let size = face.pt().map(|(power, toughness)| format!("{power}/{toughness}"));
    let keywords = face.keywords.words().into_iter().map(|word| keyword(&word));
    let notes: Vec<_> = commander.then(|| "commander".into()).into_iter().chain(keywords).collect();
    let notes = (!notes.is_empty()).then(|| format!("({})", notes.join(", ")));
    let name = (!face.name.is_empty()).then(|| face.name.to_string());
    [name, size, notes].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
