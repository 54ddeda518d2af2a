//! `sim`: many games counted, one game told, or the parts of a run added up.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;
use std::{fs, thread};

use clap::error::ErrorKind;
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};

use super::{Common, Outcome, sim_report};
use crate::names::printable;
use crate::sim::{self, Failure, LAST_ROUND, Plan, Report, SEATS};
use crate::{files, limits, text};

/// In the data folder.
const FAILED_GAMES: &str = "failed-games";

#[derive(clap::Args)]
#[command(after_help = "Example:\n  fourthseat sim --games 2000 --seat difficulty=hard")]
pub(super) struct Args {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u64).range(1..=limits::GAMES))]
    games: u64,
    /// The same seed gives the same games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=limits::THREADS))]
    threads: Option<u64>,
    /// Change the rules of one seat; repeat it for the next seats
    #[arg(long, value_name = "KEY=VALUE,…")]
    seat: Vec<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The number of the first game, to play one part of a larger run
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u64).range(1..=limits::GAMES))]
    first: u64,
    /// Add up the parts of a run, from what each printed with --json
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = ["games", "seed", "threads", "seat", "first", "replay", "check"])]
    merge: Vec<PathBuf>,
    /// Print the log of the game with this number
    #[arg(long, value_name = "N", conflicts_with = "json")]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    replay: Option<u64>,
    /// Fail a game in which the engine's invariants do not hold after a turn
    #[arg(long)]
    check: bool,
}

pub(super) fn run(common: &Common, args: &Args) -> Outcome {
    if args.seat.len() > SEATS {
        let problem = format!("there are {SEATS} seats; give --seat at most {SEATS} times\n");
        clap::Error::raw(ErrorKind::TooManyValues, problem).exit();
    }
    if let Some((first, others)) = args.merge.split_first() {
        return print(
            args,
            &others.iter().try_fold(read_report(first)?, |sum, path| merge(sum, path))?,
        );
    }
    let mut plan = Plan::new(&common.content()?, &args.seat, args.seed)?;
    plan.checked = args.check;
    for notice in &plan.notices {
        writeln!(io::stderr(), "{}", printable(notice))?;
    }
    if let Some(game) = args.replay {
        let (log, ended) = log(&plan, game)?;
        io::stdout().write_all(log.as_bytes())?;
        return Ok(if ended { ExitCode::SUCCESS } else { ExitCode::FAILURE });
    }
    let (failures, outcome) = match play(args, &plan) {
        Ok(report) => (report.tally.failures.clone(), print(args, &report)),
        Err(sim::Error::Endless(failure)) => {
            (vec![failure], Err("the run was stopped, since that game would never end".into()))
        }
        Err(error) => return Err(error.into()),
    };
    failures.iter().try_for_each(|failure| write_out(common, args, &plan, failure))?;
    outcome
}

fn play(args: &Args, plan: &Plan) -> Result<Report, sim::Error> {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let threads = args.threads.map_or_else(cores, |threads| threads as usize);
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
    let bar = ProgressBar::new(args.games)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (games, start) = (args.first..=args.first + args.games - 1, Instant::now());
    let report = sim::run(plan, &games, threads, |done| bar.set_position(done));
    bar.finish_and_clear();
    let (report, seconds) = (report?, start.elapsed().as_secs_f64());
    let pace = report.tally.turns as f64 / seconds;
    writeln!(io::stderr(), "Played in {seconds:.2} s, at {pace:.0} turns a second.").ok();
    Ok(report)
}

fn print(args: &Args, report: &Report) -> Outcome {
    let text = if args.json { report.to_json()? } else { sim_report::text(report) };
    writeln!(io::stdout(), "{}", text.trim_end())?;
    Ok(if report.tally.errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read_report(path: &Path) -> Result<Report, Box<dyn Error>> {
    Report::from_json(&files::read_text(path)?).map_err(|error| {
        format!("{}: this is not what `fourthseat sim --json` prints: {error}", path.display())
            .into()
    })
}

fn merge(sum: Report, path: &Path) -> Result<Report, Box<dyn Error>> {
    sum.merge(read_report(path)?).map_err(|error| format!("{}: {error}", path.display()).into())
}

/// A game in sentences, and whether it came to its end.
fn log(plan: &Plan, game: u64) -> Result<(String, bool), sim::Error> {
    let mut lines = Vec::new();
    let result = sim::replay(plan, game, |state, events| {
        lines.extend(text::narrate(state, events).into_iter().map(|line| line.text));
    })?;
    lines.extend(match &result {
        Ok(ending) if ending.winner.is_none() && ending.rounds == LAST_ROUND => {
            Some(format!("Nobody has won after round {LAST_ROUND}: it is a draw."))
        }
        Ok(_) => None,
        Err(fault) => Some(format!("The game failed: {}", printable(&fault.to_string()))),
    });
    Ok((lines.join("\n") + "\n", result.is_ok()))
}

/// Tells of a failed game, and keeps its log under the command that replays it.
fn write_out(
    common: &Common,
    args: &Args,
    plan: &Plan,
    Failure { game, error }: &Failure,
) -> Result<(), Box<dyn Error>> {
    let command = replay_command(common, args, *game)?;
    let folder = files::data_folder().join(FAILED_GAMES);
    let path = folder.join(format!("seed-{}-game-{game}.txt", args.seed));
    let content = format!("{command}\n\n{}", log(plan, *game)?.0);
    let kept = match fs::create_dir_all(&folder).and_then(|()| fs::write(&path, content)) {
        Ok(()) => path.display().to_string(),
        Err(error) => format!("not written to {}: {error}", path.display()),
    };
    let [error, command, kept] = [error, &command, &kept].map(|text| printable(text));
    writeln!(io::stderr(), "\nGame {game} failed: {error}\n  replay: {command}\n  log: {kept}")?;
    Ok(())
}

fn replay_command(common: &Common, args: &Args, game: u64) -> Result<String, shlex::QuoteError> {
    let path = |path: &Path| path.to_string_lossy().into_owned();
    let flags = (common.rules_file().map(|rules| ("rules", path(rules))).into_iter())
        .chain(common.pack.iter().map(|pack| ("pack", path(pack))))
        .chain(common.set.iter().map(|set| ("set", set.clone())))
        .chain(args.seat.iter().map(|seat| ("seat", seat.clone())));
    let mut command = format!("fourthseat sim --seed {} --replay {game}", args.seed);
    for (flag, value) in flags {
        command += &format!(" --{flag} {}", shlex::try_quote(&value)?);
    }
    Ok(if args.check { command + " --check" } else { command })
}
