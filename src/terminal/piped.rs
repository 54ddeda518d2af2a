//! Plays the lines of standard input, and answers each as it comes.

use std::io::{self, Write};

use super::paint::print;
use super::session::{Session, way_out};
use crate::files::Lines;
use crate::limits;
use crate::names::printable;
use crate::text::{self, Problem, Tone};

/// Whether every command and every `expect` succeeded.
pub(crate) fn play(mut session: Session) -> io::Result<bool> {
    let (mut out, mut errors) = (anstream::stdout(), anstream::stderr());
    let mut complain = |message: String| writeln!(errors, "{}", printable(&message));
    session.notices.iter().try_for_each(|notice| complain(format!("note: {notice}")))?;
    let mut opening = vec![Tone::Heading.line(text::whereabouts(session.game().state()))];
    opening.extend(text::question(session.game().position()));
    print(&mut out, &opening, None)?;

    let mut succeeded = true;
    for (number, line) in (1_u64..).zip(Lines::new(io::stdin().lock(), limits::LINE_BYTES)?) {
        let line = match line? {
            Ok(line) => line,
            Err(why) => {
                complain(format!("error: stdin:{number}: {why}."))?;
                succeeded = false;
                continue;
            }
        };
        match session.reload() {
            Ok(notices) => print(&mut out, &notices, None)?,
            Err(why) => complain(format!("error: {why}"))?,
        }
        let reply = session.run(&line);
        print(&mut out, &reply.lines, None)?;
        if let Some(error) = &reply.error {
            succeeded = false;
            let message = match &error.problem {
                Problem::Unmet { expected, actual } => {
                    format!("expected: {expected}; actual: {actual}")
                }
                problem => problem.to_string(),
            };
            complain(format!("error: stdin:{number}:{}: {message}", error.column(&line)))?;
            way_out(error).map_or(Ok(()), &mut complain)?;
        }
        if reply.quit {
            break;
        }
    }
    Ok(succeeded)
}
