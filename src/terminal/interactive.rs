//! The game at a keyboard.

use std::path::PathBuf;
use std::{fs, io};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};

use super::editor::Completion;
use super::guide::Guide;
use super::paint;
use super::session::{Autosave, Session, way_out};
use crate::files;
use crate::live::{BOT, Content, Game};
use crate::model::State;
use crate::names::printable;
use crate::store::SaveError;
use crate::text::{self, Error, Line, Problem, Tone};

const HISTORY_LINES: usize = 1_000;

pub(crate) struct Terminal {
    editor: Editor<Completion, FileHistory>,
}

impl Terminal {
    pub fn open() -> rustyline::Result<Self> {
        let config = Config::builder().completion_type(CompletionType::List);
        let config =
            config.completion_show_all_if_ambiguous(true).max_history_size(HISTORY_LINES)?;
        Ok(Self { editor: Editor::with_config(config.build())? })
    }

    /// Asks whether to go on with a game. `None` if the people leave instead.
    pub fn offer(&mut self, game: &State) -> rustyline::Result<Option<bool>> {
        let summary = format!("{}. {}", text::whereabouts(game), text::lives(game));
        self.print(&[
            Tone::Heading.line("There is an unfinished game."),
            Tone::Plain.line(summary),
        ])?;
        loop {
            let Some(answer) = self.read("Go on with it? [Y/n] ")? else { return Ok(None) };
            match answer.trim().to_lowercase().as_str() {
                "" | "y" | "yes" => return Ok(Some(true)),
                "n" | "no" | "new" => return Ok(Some(false)),
                "quit" | "exit" => return Ok(None),
                _ => {}
            }
        }
    }

    /// Says that a save cannot be gone on with, and why.
    pub fn pass_over(&mut self, why: &SaveError) -> io::Result<()> {
        self.print(&[Tone::Harm.line(format!("A saved game is passed over. {why}"))])
    }

    pub fn play(mut self, mut session: Session) -> rustyline::Result<()> {
        session.autosave = Autosave::On;
        self.editor.set_helper(Some(Completion(session.game.clone())));
        // There is no history before the first game.
        self.editor.load_history(&history_file()).ok();
        self.print(&welcome(&session))?;

        let mut hinted = String::new();
        loop {
            let (prompt, hint) = {
                let game = session.game();
                let guide = Guide::of(&game);
                (guide.prompt(), guide.hint())
            };
            if hinted != prompt.clone() + &hint {
                self.print(&[Tone::Detail.line(&hint)])?;
                hinted = prompt.clone() + &hint;
            }
            let Some(typed) = self.read(&prompt)? else { break };
            self.print(&session.reload().unwrap_or_else(|why| vec![Tone::Harm.line(why)]))?;
            let line = match typed.trim() {
                "" => Guide::of(&session.game()).on_enter(),
                _ => {
                    self.remember(&typed);
                    Some(typed.clone())
                }
            };
            let Some(line) = line else {
                hinted.clear();
                continue;
            };
            // A paste may hold several lines.
            if !self.run_all(
                &mut session,
                &line,
                (line == typed).then(|| prompt.chars().count()),
            )? {
                break;
            }
        }
        let path = session.game().path().map(|path| path.display().to_string());
        let farewell = path.map(|path| format!("The game is saved in {path}."));
        Ok(self.print(farewell.map(|text| Tone::Detail.line(text)).as_slice())?)
    }

    /// Runs lines until one fails. False if one says `quit`.
    fn run_all(
        &mut self,
        session: &mut Session,
        lines: &str,
        indent: Option<usize>,
    ) -> io::Result<bool> {
        for line in lines.lines() {
            let was_on = session.game().state().goes_on();
            let round = session.game().state().round;
            let mut reply = session.run(line);
            let game = session.game();
            if game.state().round != round {
                reply.lines.push(Tone::Plain.line(text::lives(game.state())));
            }
            if was_on && !game.state().goes_on() && !game.state().is_over() {
                reply.lines.push(Tone::Heading.line("The bot is beaten. The rest is between you."));
            }
            if let Some(error) = &reply.error {
                let is_above = reply.lines.is_empty() && line == lines;
                reply.lines.extend(self.complaint(error, line, indent.filter(|_| is_above)));
            }
            self.print(&reply.lines)?;
            if reply.quit || reply.error.is_some() {
                return Ok(!reply.quit);
            }
        }
        Ok(true)
    }

    /// With an `indent`, the line as it was typed is just above, and a caret can point into it.
    fn complaint(&mut self, error: &Error, line: &str, indent: Option<usize>) -> Vec<Line> {
        let fits = |indent: &usize| self.width().is_some_and(|width| indent + line.len() < width);
        let caret =
            indent.filter(fits).map(|indent| " ".repeat(indent + error.column(line) - 1) + "^");
        let message = match (&error.problem, caret) {
            (Problem::Unclear(_), Some(caret)) => vec![caret, error.to_string()],
            (Problem::Unclear(_), None) => vec![error.pointed(line)],
            _ => vec![error.to_string()],
        };
        message.into_iter().chain(way_out(error)).map(|text| Tone::Harm.line(text)).collect()
    }

    /// `None` at Ctrl-D. Ctrl-C drops the line, and leaves if it is pressed again.
    fn read(&mut self, prompt: &str) -> rustyline::Result<Option<String>> {
        let prompt = printable(prompt);
        let style = paint::style(Tone::Heading);
        let styled = match anstream::AutoStream::choice(&io::stdout()) {
            anstream::ColorChoice::Never => prompt.to_string(),
            _ => format!("{style}{prompt}{style:#}"),
        };
        let mut interrupted = false;
        loop {
            match self.editor.readline(&(&prompt, &styled)) {
                Ok(line) => return Ok(Some(line)),
                Err(ReadlineError::Interrupted) if !interrupted => {
                    interrupted = true;
                    self.print(&[
                        Tone::Detail.line("Press Ctrl-C again, or type `quit`, to leave.")
                    ])?;
                }
                Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(None),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    self.print(&[Tone::Harm.line("That was not UTF-8. Type it again.")])?;
                }
                Err(error) => return Err(error),
            }
        }
    }

    fn remember(&mut self, line: &str) {
        let kept = self.editor.add_history_entry(line).and_then(|_| {
            fs::create_dir_all(files::data_folder())?;
            self.editor.append_history(&history_file())
        });
        kept.unwrap_or_else(|error| log::warn!("the history is not being kept: {error}"));
    }

    fn width(&mut self) -> Option<usize> {
        self.editor.dimensions().map(|(columns, _)| usize::from(columns))
    }

    fn print(&mut self, lines: &[Line]) -> io::Result<()> {
        paint::print(&mut anstream::stdout(), lines, self.width())
    }
}

fn history_file() -> PathBuf {
    files::data_folder().join("history.txt")
}

fn welcome(session: &Session) -> Vec<Line> {
    let game = session.game();
    let mut lines = if game.can_undo() { text::table(&game) } else { introduction(&game) };
    lines.extend(session.notices.iter().map(|notice| Tone::Question.line(notice)));
    lines
}

fn introduction(game: &Game) -> Vec<Line> {
    let origin = game.origin();
    let mut lines =
        vec![Tone::Heading.line(format!("Fourth Seat: {}.", text::listed(&origin.players)))];
    let bots = game.state().seats.iter().filter(|seat| seat.bot);
    lines.extend(bots.map(|bot| how_it_plays(&bot.name, game.content().of_bot(&bot.name))));
    lines.push(Tone::Plain.line(
        "Play your own turns on paper, and tell the game only what touches the bot. It asks for \
         your creatures when it needs them.",
    ));
    if game.path().is_none() {
        let seed = origin.seed;
        lines.push(
            Tone::Detail
                .line(format!("For your own names, type: players Dana, Eli, Mo. (Seed {seed}.)")),
        );
    }
    lines.push(Tone::Heading.line(text::whereabouts(game.state())));
    lines.extend(text::question(game.position()));
    lines
}

fn how_it_plays(name: &str, content: &Content) -> Line {
    let commanders: Vec<_> = content.outfit().commanders.iter().map(|face| &*face.name).collect();
    let leader = match commanders.as_slice() {
        [] => "no commander".into(),
        names => text::listed(names),
    };
    let choices = content.choices().iter().filter(|choice| !choice.optional);
    let rules: Vec<_> = choices
        .filter_map(|it| Some(format!("{} = {}", it.key, content.settings().get(&it.key)?)))
        .collect();
    let name = if name == BOT { "The bot" } else { name };
    Tone::Plain.line(format!("{name} plays {leader}, with {}.", rules.join(", ")))
}
