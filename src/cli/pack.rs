//! `pack`: starts, checks, zips, installs, updates, removes and lists script packs.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::{Common, Outcome, pack_check, pack_install, pack_list, pack_new, pack_zip};
use crate::pack::Installed;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Start a pack, with a card, an autotapper, tests and editor settings
    New {
        /// The folder to make, which also names the pack
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Load a pack, look for misspelt names, and run its autotappers and scenarios
    Check {
        /// A folder, a zip, or the name of an installed pack
        path: PathBuf,
    },
    /// Write this version's API definitions into a pack, for your editor
    Types {
        /// The pack's folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Write a pack as one zip, to share
    Zip(pack_zip::Args),
    /// Install a pack and what it needs, or replace the installed one of its name
    Add(pack_install::AddArgs),
    /// Fetch installed packs again from where they came
    Update(pack_install::UpdateArgs),
    /// Remove an installed pack
    Remove {
        /// Its name, as `pack list` shows it
        name: String,
    },
    /// Show the packs in their load order, and what overrides what
    List,
}

pub(super) fn run(common: &Common, args: Args) -> Outcome {
    let installed = Installed::at_home();
    match args.action {
        Action::New { folder } => pack_new::start(&folder),
        Action::Check { path } => pack_check::run(common, &installed, &path),
        Action::Types { folder } => pack_new::refresh_types(&folder),
        Action::Zip(args) => pack_zip::run(&installed, args),
        Action::Add(args) => pack_install::add(&installed, &args),
        Action::Update(args) => pack_install::update(&installed, &args),
        Action::Remove { name } => remove(&installed, &name),
        Action::List => pack_list::run(common, &installed),
    }
}

fn remove(installed: &Installed, name: &str) -> Outcome {
    installed.remove(name)?;
    writeln!(anstream::stdout(), "Removed {name}.")?;
    Ok(ExitCode::SUCCESS)
}
