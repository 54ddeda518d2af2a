//! Runs a line of commands against a game.

use super::answer::is_stock_answer;
use super::error::{Error, Problem, Result};
use super::line::{Line, Tone};
use super::syntax::{self, Command, Order, Parsed, Word};
use super::translate::Translator;
use super::{expect, export, help, narrate, seats, show, why, write};
use crate::live::{self, Game, Seating};
use crate::model::Step;
use crate::prose::excerpt;
use crate::protocol::{Event, Input};
use crate::table::{self, Move, Outcome};

/// What came of a line. Its commands before a failed one stand.
#[derive(Debug, Default)]
pub(crate) struct Reply {
    pub lines: Vec<Line>,
    /// What its commands made happen.
    pub events: Vec<Event>,
    pub error: Option<Error>,
    /// How many times it said `expect`.
    pub expectations: usize,
    /// It said `export FILE`. Only a front end writes files.
    pub export_to: Option<String>,
    pub quit: bool,
}

/// Runs each command of a line as its own step for undo, and stops at the first that fails.
pub(crate) fn run(game: &mut Game, line: &str) -> Reply {
    let mut reply = Reply::default();
    let mut next = Some(0);
    while let Some(from) = next.filter(|_| !reply.quit) {
        let ran = read(game, line, from).and_then(|Parsed { command, span, next }| {
            let mut run = Run { game, reply: &mut reply, at: span.start, typed: &line[span] };
            command.map_or(Ok(()), |command| run.command(&command)).map(|()| next)
        });
        match ran {
            Ok(following) => next = following,
            Err(error) => return Reply { error: Some(error), ..reply },
        }
    }
    reply
}

/// Words that are no command may still be a bare answer to the open question.
fn read(game: &Game, line: &str, from: usize) -> Result<Parsed> {
    syntax::parse(line, from, &seats::names(game.state())).or_else(|error| {
        let phrase = syntax::phrase(line, from).map_err(|_| error.clone())?;
        let start = phrase.words.first().map_or(from, |word| word.at);
        match Translator::new(game, start).answer(&phrase.words) {
            Ok(_) => {
                let command = Some(Command::Order(Order::Answer(phrase.words)));
                Ok(Parsed { command, span: start..phrase.end, next: phrase.next })
            }
            Err(slip) if is_meant_as_answer(&phrase.words, &slip, &error) => Err(slip),
            Err(_) => Err(error),
        }
    })
}

/// Whether words that fail as both are more likely an answer than a command. Only one word can be.
fn is_meant_as_answer(words: &[Word], as_answer: &Error, as_command: &Error) -> bool {
    let [word] = words else { return false };
    let is_near = matches!(as_answer.problem, Problem::Unclear(_))
        && (as_answer.suggests || (as_answer.at == as_command.at && !as_command.suggests));
    is_stock_answer(word) || is_near
}

/// The log repeats an instruction once it is done, which would read as a second one.
fn drop_echo(events: &mut Vec<Event>, prompt: &str) {
    let is_echo = |event: &Event| matches!(event, Event::Note { text } if text == prompt);
    if let Some(echo) = events.iter().position(is_echo) {
        let follows_its_trigger = matches!(events[..echo], [.., Event::Triggered { .. }]);
        events.drain(echo - usize::from(follows_its_trigger)..=echo);
    }
}

/// One command on its way.
struct Run<'a> {
    game: &'a mut Game,
    reply: &'a mut Reply,
    at: usize,
    typed: &'a str,
}

impl Run<'_> {
    fn command(&mut self, command: &Command) -> Result<()> {
        let failed = Error::of_game(self.at);
        let lines = match command {
            Command::Order(order) => self.play(self.translator().order(order)?)?,
            Command::Expect(expectation) => {
                self.reply.expectations += 1;
                self.verdict(expect::unmet(self.translator().lookup(), expectation)?)?
            }
            Command::ExpectRefused(command) => {
                self.reply.expectations += 1;
                let is_refused = self.is_refused(command)?;
                self.verdict((!is_refused).then(|| "it is allowed".into()))?
            }
            Command::Scenario(title) => {
                self.start_over(Game::scene(self.game.content().clone()))?;
                vec![Tone::Heading.line(format!("Scenario: {title}"))]
            }
            Command::Players(names) => self.seat(names)?,
            Command::Set { key, value } => {
                self.game.set(key, value).map_err(failed)?;
                let notices = self.game.content().notices().iter().cloned();
                let lines = [format!("{key} = {value}")].into_iter().chain(notices);
                lines.map(|text| Tone::Detail.line(text)).collect()
            }
            Command::Reload => match self.game.reload().map_err(failed)?.as_slice() {
                [] => vec![Tone::Detail.line("No script has changed.")],
                notices => notices.iter().map(|text| Tone::Detail.line(text)).collect(),
            },
            Command::Why => why::latest(self.game).map_err(failed)?,
            Command::Show(None) => show::table(self.game),
            Command::Show(Some(words)) => show::named(self.game, words)?,
            Command::Help(topic) => help::page(self.game.state(), topic.as_ref())?,
            Command::Export(None) => {
                let scenario = export(self.game).map_err(failed)?;
                scenario.lines().map(|text| Tone::Plain.line(text)).collect()
            }
            Command::Export(path) => {
                self.reply.export_to.clone_from(path);
                Vec::new()
            }
            Command::Quit => {
                self.reply.quit = true;
                Vec::new()
            }
        };
        self.reply.lines.extend(lines);
        Ok(())
    }

    fn translator(&self) -> Translator<'_> {
        Translator::new(self.game, self.at)
    }

    fn play(&mut self, made: Move) -> Result<Vec<Line>> {
        let asked = self.game.position().question.clone();
        let is_undo = made == Move::Undo;
        let Outcome { inputs, mut events, retraced, .. } =
            table::play(self.game, made).map_err(Error::of_game(self.at))?;
        if let Some(command) = retraced {
            return Ok(self.retraced(if is_undo { "Took back" } else { "Did again" }, &command));
        }
        if let Some(question) = asked {
            drop_echo(&mut events, &question.prompt);
        }
        Ok(self.told(&events, inputs.last()))
    }

    /// What happened, and the open question. It is never nothing.
    fn told(&mut self, events: &[Event], last: Option<&Input>) -> Vec<Line> {
        self.reply.events.extend_from_slice(events);
        let state = self.game.state();
        let mut lines = narrate(state, events);
        lines.extend(show::question(self.game.position()));
        if let Some(&Input::Attack { defender, .. }) = last
            && state.step == Step::DeclareBlockers
            && !events.iter().any(|event| matches!(event, Event::Blocks { .. }))
        {
            lines.push(Tone::Plain.line(format!("{} does not block.", state[defender].name)));
        }
        if lines.is_empty() {
            lines.push(match last {
                Some(Input::Place { seat, .. }) => show::board(state, *seat),
                Some(Input::Adjust { seat, .. } | Input::SetMana { seat, .. }) => {
                    show::standing(state, *seat)
                }
                Some(Input::Fill { seat, .. }) => show::standing(state, *seat),
                Some(Input::Play(_) | Input::Begin(_) | Input::Round(_) | Input::Answer(_)) => {
                    Tone::Detail.line(show::whereabouts(state) + ".")
                }
                Some(&Input::Wait { seat, waits }) => Tone::Detail.line(format!(
                    "{} {}.",
                    state[seat].name,
                    if waits { "waits for orders" } else { "acts by itself" }
                )),
                Some(Input::Block { attacker, blockers, .. }) => {
                    let blockers: Vec<_> = blockers.iter().map(|&id| state.label(id)).collect();
                    let (attacker, blockers) = (state.label(*attacker), super::listed(&blockers));
                    Tone::Plain.line(format!("{attacker} is blocked by {blockers}."))
                }
                _ => Tone::Detail.line("Done."),
            });
        }
        lines
    }

    fn retraced(&self, what: &str, command: &live::Command) -> Vec<Line> {
        let typed = write::commands(self.game, command).unwrap_or_default().join("; ");
        let now = show::whereabouts(self.game.state());
        let mut lines = vec![Tone::Plain.line(format!("{what} `{}`. {now}.", excerpt(&typed)))];
        lines.extend(show::question(self.game.position()));
        lines
    }

    fn verdict(&self, actual: Option<String>) -> Result<Vec<Line>> {
        let expected =
            self.typed.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim());
        match actual {
            None => Ok(vec![Tone::Detail.line(format!("ok: {expected}"))]),
            Some(actual) => {
                let problem = Problem::Unmet { expected: expected.into(), actual };
                Err(Error::new(self.at, problem))
            }
        }
    }

    /// Tries a command out. One that is not understood is an error, not a refusal.
    fn is_refused(&self, command: &Command) -> Result<bool> {
        let failed = Error::of_game(self.at);
        let tried = match command {
            Command::Order(order) => (self.translator().order(order))
                .and_then(|made| table::try_out(self.game, made).map_err(failed)),
            Command::Set { key, value } => {
                let mut rules = self.game.content().rules().clone();
                rules.set(key, value);
                self.game.content().with_rules(rules).map_err(failed)?;
                return Ok(self.game.can_undo());
            }
            Command::Players(_) => return Ok(self.game.can_undo() || self.game.path().is_some()),
            _ => Ok(()),
        };
        match tried {
            Ok(()) => Ok(false),
            Err(Error { problem: Problem::Refused(_), .. }) => Ok(true),
            Err(error) => Err(error),
        }
    }

    fn seat(&mut self, names: &[String]) -> Result<Vec<Line>> {
        if self.game.can_undo() {
            return Err(Error::refused(self.at, "the players are seated before anything else."));
        }
        let origin = self.game.origin();
        let (seed, boards_known) = (origin.seed, origin.boards_known);
        let seating = Seating { seed, boards_known, ..Seating::new(names) };
        self.start_over(Game::new(self.game.content().clone(), seating))?;
        let seated = super::listed(&seats::names(self.game.state()));
        Ok(vec![Tone::Plain.line(format!("{seated} sit in that order."))])
    }

    fn start_over(&mut self, fresh: std::result::Result<Game, live::Error>) -> Result<()> {
        if self.game.path().is_some() {
            let why = "this would leave a saved game behind. Quit, and start another.";
            return Err(Error::refused(self.at, why));
        }
        *self.game = fresh.map_err(Error::of_game(self.at))?;
        Ok(())
    }
}
