//! The commands of a game as people would count them: a burst of taps is one.

use crate::live::{Command, Error};
use crate::model::sum;
use crate::protocol::{Action, Amount, Event, Input};

/// Takes commands, and gives them, newest first. Those of a burst become one for each thing that it changed.
pub(crate) fn log(
    commands: impl Iterator<Item = Result<Command, Error>>,
) -> impl Iterator<Item = Result<Command, Error>> {
    let mut commands = commands.peekable();
    let next_burst = move || {
        let mut burst: Vec<Command> = Vec::new();
        while let Some(Ok(earlier)) = commands.next_if(|it| it.as_ref().is_ok_and(is_a_tap)) {
            if !burst.iter_mut().any(|later| absorb(later, &earlier)) {
                burst.push(earlier);
            }
        }
        if burst.is_empty() {
            commands.next().map(|it| vec![it])
        } else {
            Some(burst.into_iter().map(Ok).collect())
        }
    };
    std::iter::from_fn(next_burst).flatten()
}

/// Whether a command changed one number or chip, and set off nothing.
fn is_a_tap(command: &Command) -> bool {
    let is_tapped_out = matches!(
        command.inputs[..],
        [Input::Adjust { amount: Amount::By(_), .. }
            | Input::Affect { action: Action::Restate { .. }, .. }]
    );
    is_tapped_out && matches!(command.events[..], [] | [Event::Life { .. } | Event::Poison { .. }])
}

/// Makes `later` stand for both, if they changed the same thing.
fn absorb(later: &mut Command, earlier: &Command) -> bool {
    match (&mut later.inputs[..], &earlier.inputs[..]) {
        ([Input::Affect { objects, .. }], [Input::Affect { objects: same, .. }]) => objects == same,
        (
            [Input::Adjust { seat, tally, amount: Amount::By(by) }],
            [Input::Adjust { seat: same, tally: alike, amount: Amount::By(more) }],
        ) if seat == same && tally == alike => {
            *by = sum(*by, *more);
            match (&mut later.events[..], &earlier.events[..]) {
                ([Event::Life { change, .. }], [Event::Life { change: more, .. }]) => {
                    *change = sum(*change, *more)
                }
                ([], events) => later.events = events.to_vec(),
                _ => {}
            }
            true
        }
        _ => false,
    }
}
