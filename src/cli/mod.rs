//! The command line. Each subcommand has a file with its `Args` and its `run`.

mod cards;
mod cards_coverage;
mod cards_download;
mod columns;
mod common;
mod deck;
mod pack;
mod pack_autotappers;
mod pack_check;
mod pack_install;
mod pack_list;
mod pack_new;
mod pack_trial;
mod pack_zip;
mod play;
mod rules;
mod serve;
mod sim;
mod sim_report;
mod tap;
mod tap_report;
mod test;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::Style;
use clap::{CommandFactory, Parser, Subcommand};

use self::common::Common;
use crate::names::printable;

const BOLD: Style = Style::new().bold();

/// A fourth player for paper Commander.
#[derive(Parser)]
#[command(name = "fourthseat", version)]
struct Cli {
    #[command(flatten)]
    common: Common,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Put the game on a screen at the table
    Serve(serve::Args),
    /// Play a game in the terminal
    Play(play::Args),
    /// Run scenario files
    Test(test::Args),
    /// Let four bots play many games, and count what they do
    Sim(sim::Args),
    /// Choose which mana pays a cost, and see why
    Tap(tap::Args),
    /// Start, check, share, install and update script packs
    Pack(pack::Args),
    /// Show the rules in force, and every choice on offer
    Rules,
    /// Check a decklist
    Deck(deck::Args),
    /// Fill or search the card database
    Cards(cards::Args),
    /// Print the completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// `Ok(ExitCode::FAILURE)` is a failed check that the command has already reported.
type Outcome = Result<ExitCode, Box<dyn std::error::Error>>;

/// Runs the command that the process was called with.
pub fn run() -> ExitCode {
    env_logger::init();
    let Cli { common, command } = Cli::parse();
    match dispatch(&common, command) {
        Ok(status) => status,
        // The reader left, as `head` does; nobody is there to tell.
        Err(error) if is_broken_pipe(error.as_ref()) => ExitCode::SUCCESS,
        Err(error) => {
            complain(error);
            ExitCode::FAILURE
        }
    }
}

fn dispatch(common: &Common, command: Command) -> Outcome {
    match command {
        Command::Serve(args) => serve::run(common, args),
        Command::Play(args) => play::run(common, args),
        Command::Test(args) => test::run(common, args),
        Command::Sim(args) => sim::run(common, &args),
        Command::Tap(args) => tap::run(common, &args),
        Command::Pack(args) => pack::run(common, args),
        Command::Rules => rules::run(common),
        Command::Deck(args) => deck::run(common, args),
        Command::Cards(args) => cards::run(common, args),
        Command::Completions { shell } => completions(shell),
    }
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "fourthseat", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

fn is_broken_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// If even this cannot be written, as on a full disk, the exit status still tells.
fn complain(error: impl Display) {
    writeln!(anstream::stderr(), "error: {}", printable(&error.to_string())).ok();
}

fn warn(warning: impl Display) {
    writeln!(anstream::stderr(), "warning: {}", printable(&warning.to_string())).ok();
}
