//! Runs `.scenario` files: games in the table language, with what is expected of them.

mod search;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub(crate) use self::search::files;
use crate::files::read_text;
use crate::live::{Content, Game};
use crate::names::{is_space, printable};
use crate::text::{self, Problem};

/// How some scenarios went.
#[derive(Debug, Default)]
pub(crate) struct Report {
    pub passed: usize,
    /// One for each scenario that failed, or file that could not be run.
    pub failures: Vec<Failure>,
}

#[derive(Debug)]
pub(crate) struct Failure {
    pub path: PathBuf,
    pub title: String,
    /// Never empty. A scenario goes on after an `expect` that does not hold, so there may be several.
    pub flaws: Vec<Flaw>,
}

#[derive(Debug)]
pub(crate) struct Flaw {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
}

/// A line's number and its text.
type Numbered<'a> = (usize, &'a str);

impl Report {
    /// A run that found no scenario has not passed.
    pub fn is_success(&self) -> bool {
        self.passed > 0 && self.failures.is_empty()
    }

    pub fn run_file(&mut self, content: &Rc<Content>, path: &Path) {
        match read_text(path) {
            Ok(source) => self.run_source(content, path, &source),
            Err(error) => self.fail(path, "", vec![Flaw { line: 1, message: error.to_string() }]),
        }
    }

    /// `path` is only for the failures to name.
    pub fn run_source(&mut self, content: &Rc<Content>, path: &Path, source: &str) {
        let lines: Vec<Numbered> = (1..).zip(source.lines()).collect();
        for lines in lines.chunk_by(|_, (_, next)| text::scenario_title(next).is_none()) {
            let Some(title) = text::scenario_title(lines[0].1) else {
                let stray = lines.iter().find(|(_, line)| !is_blank(line));
                if let Some(&(line, _)) = stray {
                    let message = "a command needs a line `scenario TITLE` before it.".into();
                    self.fail(path, "", vec![Flaw { line, message }]);
                }
                continue;
            };
            match play(content, lines) {
                flaws if flaws.is_empty() => self.passed += 1,
                flaws => self.fail(path, &title, flaws),
            }
        }
    }

    fn fail(&mut self, path: &Path, title: &str, flaws: Vec<Flaw>) {
        self.failures.push(Failure { path: path.into(), title: title.into(), flaws });
    }
}

fn is_blank(line: &str) -> bool {
    line.chars().take_while(|&letter| letter != '#').all(is_space)
}

/// Plays one scenario, whose first line starts it.
fn play(content: &Rc<Content>, lines: &[Numbered]) -> Vec<Flaw> {
    let (first, _) = lines[0];
    let mut game = match Game::scene(Rc::clone(content)) {
        Ok(game) => game,
        Err(error) => return vec![Flaw { line: first, message: error.to_string() }],
    };
    let (mut flaws, mut expectations) = (Vec::new(), 0);
    for &(line, typed) in lines {
        let reply = text::run(&mut game, typed);
        expectations += reply.expectations;
        if let Some(error) = &reply.error {
            let goes_on = matches!(error.problem, Problem::Unmet { .. });
            let message = if goes_on { error.to_string() } else { error.pointed(typed) };
            flaws.push(Flaw { line, message });
            if !goes_on {
                break;
            }
        }
        if reply.quit {
            break;
        }
    }
    if expectations == 0 && flaws.is_empty() {
        let message = "it checks nothing. Add a line such as `expect bot life 40`.".into();
        flaws.push(Flaw { line: first, message });
    }
    flaws
}

/// `FAIL file:line title`, and under it each flaw.
impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let path = self.path.display();
        for (place, Flaw { line, message }) in self.flaws.iter().enumerate() {
            let heading = match place {
                0 => format!("FAIL {path}:{line} {}", self.title),
                _ => format!("  and {path}:{line}"),
            };
            writeln!(out, "{}", printable(heading.trim_end()))?;
            printable(message).lines().try_for_each(|text| writeln!(out, "    {text}"))?;
        }
        Ok(())
    }
}

/// `N passed, N failed`.
impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} passed, {} failed", self.passed, self.failures.len())
    }
}
