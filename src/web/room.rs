//! What every screen shares: the setup or a game, the notices, and the version that guards them.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use axum::http::StatusCode;

use super::database::{CardSource, Download};
use super::lobby::{Lobby, Plan, Source};
use super::pictures::{Cache, Pictures};
use super::request::{NewGame, Refusal, Request, ScriptFailure, Tap};
use super::versions::{Change, Verdict, Versions};
use super::view::{self, Button, GameView, Notice, SetupView, View};
use crate::live::{Content, Error, Game};
use crate::protocol::Event;
use crate::table::{self, Move};

enum Stage {
    Setup(Box<Lobby>),
    /// With the setup that started it, unless it came from a save.
    Playing(Box<Game>, Option<NewGame>),
}

pub(crate) struct Room {
    source: Box<dyn Source>,
    save: Option<PathBuf>,
    stage: Stage,
    notices: Vec<Notice>,
    lan: bool,
    versions: Versions,
    pub(super) pictures: Pictures,
    pub(super) download: Download,
    /// The view of this version, once it has been asked for.
    shown: Option<Arc<str>>,
}

impl Room {
    /// Goes on with the game in the plan's file if there is one, or else shows the setup.
    pub fn open(
        source: Box<dyn Source>,
        cards: Arc<dyn CardSource>,
        plan: Plan,
        lan: bool,
    ) -> Result<Self, Error> {
        let Plan { players, seed, save } = plan;
        let saved = save.as_deref().map(|path| source.resume(path)).transpose()?.flatten();
        let (stage, notices) = match saved {
            Some((game, notices)) => (Stage::Playing(game.into(), None), notices),
            None => {
                let content = source.content()?;
                let preset = NewGame::usual(players, &content);
                let mut lobby = Lobby::new(content, preset, seed);
                lobby.look_for_games(None);
                (Stage::Setup(lobby.into()), Vec::new())
            }
        };
        let notices = notices.into_iter().map(Notice::plain).collect();
        let (versions, pictures) = (Versions::new(), Pictures::new(Cache::in_data_folder()));
        let download = Download::new(cards);
        Ok(Self { source, save, stage, notices, lan, versions, pictures, download, shown: None })
    }

    pub(super) fn content(&self) -> &Rc<Content> {
        match &self.stage {
            Stage::Setup(lobby) => &lobby.content,
            Stage::Playing(game, _) => game.content(),
        }
    }

    pub(super) fn game(&self) -> Result<&Game, Refusal> {
        match &self.stage {
            Stage::Setup(_) => Err(Refusal::new("no game is under way")),
            Stage::Playing(game, _) => Ok(game),
        }
    }

    pub(super) fn lobby(&self) -> Result<&Lobby, Refusal> {
        match &self.stage {
            Stage::Setup(lobby) => Ok(lobby),
            Stage::Playing(..) => Err(Refusal::new("a game is under way")),
        }
    }

    /// The view as JSON. It is the same `Arc` until something changes.
    pub(super) fn view(&mut self) -> Arc<str> {
        let shown = self.shown.take().unwrap_or_else(|| self.draw());
        Arc::clone(self.shown.insert(shown))
    }

    /// Applies a tap, unless it has been applied already, or its screen was out of date.
    pub(super) fn tap(&mut self, tap: Tap) -> Result<(), Refusal> {
        match self.versions.judge(&tap) {
            Verdict::Counts => {}
            Verdict::Repeated => return Ok(()),
            Verdict::Stale => {
                let why = "The table changed just before that tap, so it did nothing. Look again.";
                return Err(Refusal::with_status(StatusCode::CONFLICT, why));
            }
        }
        match self.apply(tap.request) {
            Ok(change) => {
                self.change(change, tap.id);
                Ok(())
            }
            Err(Refusal { script: Some(failure), message, .. }) => {
                self.notices = vec![script_notice(message, failure)];
                self.change(Change::Table, None);
                Err(Refusal::new("a script failed, and nothing has changed"))
            }
            Err(refusal) => Err(refusal),
        }
    }

    /// Has the screens drawn again, for something that arrived in the background.
    pub(super) fn refresh(&mut self) {
        // The setup's catalog has the old database open. A game keeps the cards that it began with.
        if self.download.look() && self.lobby().is_ok() {
            self.reload();
        }
        self.change(Change::Scenery, None);
    }

    /// Picks up edited scripts. Broken ones are reported, and the old ones stay.
    pub(super) fn reload(&mut self) {
        let reloaded = match &mut self.stage {
            Stage::Playing(game, _) => game.reload(),
            Stage::Setup(lobby) => {
                self.source.content().and_then(|usual| lobby.renew(usual)).map(|()| Vec::new())
            }
        };
        match reloaded {
            Ok(said) if said.is_empty() => self.notices.retain(|notice| !notice.fault),
            Ok(said) => self.tell(said),
            Err(error) => self.notices = vec![Notice::fault(error.to_string())],
        }
        // A start says all that it wants, and is checked against whatever is loaded by then.
        self.change(if self.lobby().is_ok() { Change::Scenery } else { Change::Table }, None);
    }

    fn apply(&mut self, request: Request) -> Result<Change, Refusal> {
        let (stage, said) = match (&mut self.stage, request) {
            (_, Request::Dismiss { text }) => {
                self.notices.retain(|notice| notice.text != text);
                return Ok(Change::Slight);
            }
            (_, Request::FetchCards) => {
                self.download.start().map_err(Refusal::new)?;
                return Ok(Change::Scenery);
            }
            (_, Request::StopFetching) => {
                self.download.stop();
                return Ok(Change::Scenery);
            }
            (Stage::Setup(lobby), Request::Repeat) => {
                return lobby.repeat().map(|()| Change::Table);
            }
            (Stage::Setup(lobby), Request::UsePacks { packs }) => {
                lobby.use_packs(packs)?;
                return Ok(Change::Table);
            }
            (Stage::Setup(lobby), Request::ForgetDeck { list }) => {
                return lobby.forget_deck(&list).map(|()| Change::Slight);
            }
            (Stage::Playing(game, _), Request::Move(made)) => {
                // Whoever plays on has read the notices, and should not have to dismiss them.
                let plays_on = !matches!(made, Move::Adjust { .. });
                let change = play(game, made)?;
                self.notices.retain(|_| !plays_on);
                return Ok(change);
            }
            (Stage::Setup(lobby), Request::Start(chosen)) => {
                let (game, said) = lobby.start(&chosen, self.save.as_deref())?;
                (Stage::Playing(game.into(), Some(chosen)), said)
            }
            (Stage::Setup(lobby), Request::Resume { game }) => {
                let saved = lobby.saved(game).map(|path| self.source.resume(path));
                let saved = saved.transpose()?.flatten();
                let (game, said) = saved.ok_or_else(|| Refusal::new("that game is gone"))?;
                (Stage::Playing(game.into(), None), said)
            }
            (Stage::Playing(game, chosen), Request::Leave) => {
                let usual = self.source.content()?;
                (Stage::Setup(Lobby::after(game, chosen.take(), usual).into()), Vec::new())
            }
            (Stage::Setup(_), _) => return Err(Refusal::new("no game is under way")),
            (Stage::Playing(..), _) => return Err(Refusal::new("a game is under way")),
        };
        // The game that was on lets go of its file here.
        self.stage = stage;
        self.pictures.forget();
        if let Stage::Setup(lobby) = &mut self.stage {
            lobby.look_for_games(self.save.as_deref());
        }
        self.tell(said);
        Ok(Change::Game)
    }

    fn tell(&mut self, sentences: Vec<String>) {
        self.notices = sentences.into_iter().map(Notice::plain).collect();
    }

    fn change(&mut self, change: Change, tap: Option<u64>) {
        self.versions.advance(change, tap);
        self.shown = None;
    }

    fn draw(&mut self) -> Arc<str> {
        let mut faults = Vec::new();
        let (setup, game) = match &self.stage {
            Stage::Setup(lobby) => (Some(SetupView::of(lobby, self.download.seen())), None),
            Stage::Playing(game, _) => {
                self.pictures.seek(game);
                (None, Some(GameView::of(game, &mut faults)))
            }
        };
        let mut notices = self.notices.clone();
        for Refusal { message, script, .. } in faults.into_iter().map(Refusal::from) {
            if notices.iter().all(|notice| notice.text != message) {
                let failure = script.unwrap_or(ScriptFailure { card: None });
                notices.push(Notice { lasting: true, ..script_notice(message, failure) });
            }
        }
        let (version, pictures) = (self.versions.now(), self.pictures.ready());
        let view = View { version, notices, lan: self.lan, pictures, setup, game };
        serde_json::to_string(&view).unwrap_or_default().into()
    }
}

/// A move that finds nothing to work on gets its sentence beside its button, like a refused one.
fn play(game: &mut Game, made: Move) -> Result<Change, Refusal> {
    let (is_a_number, asked) =
        (matches!(made, Move::Adjust { .. }), game.position().question.clone());
    let outcome = table::play(game, made)?;
    if outcome.idle {
        return Err(Refusal::new(view::told(game.state(), &outcome.events)));
    }
    let is_all =
        outcome.events.iter().all(|it| matches!(it, Event::Life { .. } | Event::Poison { .. }));
    Ok(if is_a_number && is_all && game.position().question == asked {
        Change::Slight
    } else {
        Change::Table
    })
}

fn script_notice(message: String, ScriptFailure { card }: ScriptFailure) -> Notice {
    let by_hand = |card| Button::new(format!("Go on with {card} by hand"), Move::ByHand { card });
    Notice { remedy: card.map(by_hand), ..Notice::fault(message) }
}
