//! `fourthseat play`: a game in the terminal, or from a pipe.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use super::{Common, Outcome};
use crate::live::{self, Game, Seating, Unfinished};
use crate::terminal::{self, Session, Terminal};
use crate::text;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The same seed and commands give the same game [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// One to five people, in turn order; a bot that is not among them sits last [default: Ann,Ben,Cy]
    #[arg(long, value_name = "A,B,C", value_parser = seating)]
    players: Option<Seating>,
    /// Keep the game in this file, and go on with it if it exists
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub(super) fn run(common: &Common, mut args: Args) -> Outcome {
    if !io::stdin().is_terminal() {
        let succeeded = terminal::play_piped(session(common, args, true)?)?;
        return Ok(if succeeded { ExitCode::SUCCESS } else { ExitCode::FAILURE });
    }
    let mut terminal = Terminal::open()?;
    let asks_for_a_game = args.save.is_some()
        || args.seed.is_some()
        || args.players.is_some()
        || common.rules.is_some()
        || !common.set.is_empty();
    for Unfinished { path, state, .. } in
        (!asks_for_a_game).then(live::unfinished).into_iter().flatten()
    {
        let state = match state {
            Ok(state) => state,
            Err(why) => {
                terminal.pass_over(&why)?;
                continue;
            }
        };
        let Some(goes_on) = terminal.offer(&state)? else { return Ok(ExitCode::SUCCESS) };
        args.save = goes_on.then_some(path);
        break;
    }
    terminal.play(session(common, args, false)?)?;
    Ok(ExitCode::SUCCESS)
}

/// The game in the save if there is one, or else a new game.
fn session(common: &Common, args: Args, boards_known: bool) -> Result<Session, live::Error> {
    let Args { seed, players, save } = args;
    if let Some(path) = &save
        && let Some((game, mut notices)) = common.resume(path)?
    {
        if seed.is_some_and(|seed| seed != game.origin().seed)
            || players.is_some_and(|seating| !game.origin().players.starts_with(&seating.players))
        {
            notices.push("A saved game keeps its own seed and players.".into());
        }
        return Ok(Session::new(game, notices));
    }
    let seed = seed.unwrap_or_else(live::random_seed);
    let mut game = Game::new(
        common.content()?,
        Seating { seed, boards_known, ..players.unwrap_or_default() },
    )?;
    save.map(|path| game.save_to(&path)).transpose()?;
    let notices = game.content().notices().to_vec();
    Ok(Session::new(game, notices))
}

pub(super) fn seating(list: &str) -> Result<Seating, String> {
    let seating = Seating::new(list.split(',').map(str::trim));
    seating.players.iter().try_for_each(|name| text::check_player(name))?;
    seating.check().map_err(|error| error.to_string())?;
    Ok(seating)
}
