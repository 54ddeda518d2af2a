//! A game, and what surrounds each line: edited scripts, the save, and exported files.

use std::cell::{Ref, RefCell};
use std::io;
use std::rc::Rc;

use crate::files;
use crate::live::{Game, Watcher};
use crate::text::{self, Error, Line, Problem, Reply, Tone};

pub(crate) struct Session {
    /// Shared with completion, which reads it while a line is being typed.
    pub(super) game: Rc<RefCell<Game>>,
    /// What the table should hear first.
    pub(super) notices: Vec<String>,
    pub(super) autosave: Autosave,
    watcher: Option<Watcher>,
}

/// Whether a game with no file gets one in the data folder, once there is something to lose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Autosave {
    Off,
    On,
    /// The table has been warned, and it is tried again after each line.
    Failing,
}

impl Session {
    pub fn new(game: Game, notices: Vec<String>) -> Self {
        let watcher = Watcher::new(game.content().packs(), || {})
            .inspect_err(|error| log::warn!("edited scripts will need `reload`: {error}"));
        Self {
            game: Rc::new(RefCell::new(game)),
            notices,
            autosave: Autosave::Off,
            watcher: watcher.ok(),
        }
    }

    pub(super) fn game(&self) -> Ref<'_, Game> {
        self.game.borrow()
    }

    /// Picks up the scripts that were saved since the last line, or says why it cannot.
    pub(super) fn reload(&self) -> Result<Vec<Line>, String> {
        if !self.watcher.as_ref().is_some_and(Watcher::take_change) {
            return Ok(Vec::new());
        }
        match self.game.borrow_mut().reload() {
            Ok(notices) => Ok(notices.iter().map(|notice| Tone::Detail.line(notice)).collect()),
            Err(error) => Err(format!("{error}\nThe game keeps the scripts that it had.")),
        }
    }

    pub(super) fn run(&mut self, line: &str) -> Reply {
        let mut game = self.game.borrow_mut();
        let mut reply = text::run(&mut game, line);
        if self.autosave != Autosave::Off && game.path().is_none() && game.can_undo() {
            reply.lines.extend(self.autosave.attempt(&mut game));
        }
        if let Some(path) = reply.export_to.take() {
            match export(&game, &path) {
                Ok(()) => reply.lines.push(Tone::Plain.line(format!("Wrote {path}."))),
                Err(why) => {
                    let problem = Problem::Failed(format!("{path}: {why}"));
                    reply.error.get_or_insert(Error::new(0, problem));
                }
            }
        }
        reply
    }
}

impl Autosave {
    /// Gives what the table should be told, if that is news.
    fn attempt(&mut self, game: &mut Game) -> Option<Line> {
        match (game.save_at_home(), *self) {
            (Ok(_), Self::Failing) => Some(Tone::Plain.line("The whole game is saved now.")),
            (Err(error), Self::On) => {
                *self = Self::Failing;
                Some(Tone::Harm.line(format!("This game is not being saved yet. {error}")))
            }
            _ => None,
        }
    }
}

fn export(game: &Game, path: &str) -> Result<(), String> {
    let scenario = text::export(game).map_err(|error| error.to_string())?;
    files::create(path.as_ref(), &scenario).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => "it exists already. Choose another name.".into(),
        _ => format!("cannot be written: {error}"),
    })
}

/// How to go on after a card's script has failed.
pub(super) fn way_out(error: &Error) -> Option<String> {
    let Problem::Script { card: Some(card), .. } = &error.problem else { return None };
    Some(format!(
        "Nothing has changed. Mend the script and try again, or type `by hand {}` to carry out \
         its text yourselves.",
        text::quoted(card)
    ))
}
