//! `pack add` and `pack update`: fetch packs, try them out, and only then install them.

use std::error::Error;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::{Outcome, complain, pack_list, pack_trial, warn};
use crate::names::printable;
use crate::pack::{Address, Change, Installed, PackError, Planner, Refusal};

#[derive(clap::Args)]
pub(super) struct AddArgs {
    /// A folder, a zip, the URL of a zip, or the page of a GitHub repository
    #[arg(value_name = "PATH-OR-URL", required = true)]
    sources: Vec<PathBuf>,
    /// Go ahead even if it breaks another installed pack
    #[arg(long)]
    force: bool,
}

#[derive(clap::Args)]
pub(super) struct UpdateArgs {
    /// The packs to update [default: all that are installed]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Say what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Go ahead even if it breaks another installed pack
    #[arg(long)]
    force: bool,
}

/// Installs all of the packs, or none.
pub(super) fn add(installed: &Installed, args: &AddArgs) -> Outcome {
    let lock = installed.lock()?;
    let mut planner = Planner::new(installed);
    let mut asked: Vec<Change> = Vec::new();
    for source in &args.sources {
        let change = planner.fetch(Address::new(source))?;
        if asked.iter().any(|other| other.cause == change.cause) {
            return Err(PackError::SameName(change.cause).into());
        }
        asked.push(change);
    }
    let changes = sound_plan(installed, &mut planner, &asked, args.force).map_err(|refusal| {
        let names: Vec<_> = asked.iter().map(|change| change.cause.clone()).collect();
        format!("{}\n{} not installed.", refusal.why, as_subject(&names))
    })?;
    installed.apply(&lock, &changes)?;

    let mut out = anstream::stdout();
    for change in &changes {
        writeln!(out, "Installed {}.", describe(change))?;
        write!(out, "{}", pack_list::summary_alone(installed, &change.pack)?)?;
    }
    for Change { cause: name, .. } in &asked {
        let it = if asked.len() == 1 { "it" } else { name };
        writeln!(
            out,
            "To play with {it}, pass `--pack {name}`, or add it to `packs` in rules.toml."
        )?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Makes every update that can be made. One that is refused holds back no other.
pub(super) fn update(installed: &Installed, args: &UpdateArgs) -> Outcome {
    let lock = installed.lock()?;
    let mut planner = Planner::new(installed);
    let mut out = anstream::stdout();
    let mut status = ExitCode::SUCCESS;
    let mut refuse = |Refusal { causes, why }: &Refusal| {
        complain(format!("{why}\n{} not updated.", as_subject(causes)));
        status = ExitCode::FAILURE;
    };

    let names = installed.choose(&args.names)?;
    if names.is_empty() {
        writeln!(out, "No pack is installed. Install one with `fourthseat pack add`.")?;
    }
    let mut asked = Vec::new();
    for name in names {
        if args.names.is_empty() && installed.source_of(&name).is_none() {
            warn(no_source(&name));
            continue;
        }
        match latest(installed, &mut planner, &name) {
            Ok(change) if change.changes_nothing() => {
                writeln!(out, "{name} {} is up to date.", change.pack.manifest().version)?;
            }
            Ok(change) => asked.push(change),
            Err(why) => refuse(&Refusal { causes: vec![name], why: why.to_string() }),
        }
    }
    // They are tried together, since a new version of one pack may need that of another.
    let changes = loop {
        match sound_plan(installed, &mut planner, &asked, args.force) {
            Ok(changes) => break changes,
            Err(refusal) => {
                refuse(&refusal);
                asked.retain(|change| !refusal.causes.contains(&change.cause));
            }
        }
    };
    if !args.dry_run {
        installed.apply(&lock, &changes)?;
    }
    let verb = if args.dry_run { "Would install" } else { "Installed" };
    changes.iter().try_for_each(|change| writeln!(out, "{verb} {}.", describe(change)))?;
    Ok(status)
}

/// What the source of an installed pack holds now.
fn latest(
    installed: &Installed,
    planner: &mut Planner,
    name: &str,
) -> Result<Change, Box<dyn Error>> {
    let source = installed.source_of(name).ok_or_else(|| no_source(name))?;
    let change = planner.fetch_named(name, source)?;
    let new = &change.pack.manifest().version;
    match change.old.as_ref().map(|old| &old.manifest().version) {
        Some(old) if old.cmp_precedence(new).is_gt() => Err(format!(
            "{}: it holds {name} {new}, which is older than the installed {old}. \
             To go back, install it with `fourthseat pack add`.",
            change.source
        )
        .into()),
        _ => Ok(change),
    }
}

fn no_source(name: &str) -> String {
    format!(
        "the source of {name} is not known. Install it once more with `fourthseat pack add`, \
         which remembers the source."
    )
}

/// The changes that `asked` comes to, if they load and break nothing.
fn sound_plan(
    installed: &Installed,
    planner: &mut Planner,
    asked: &[Change],
    force: bool,
) -> Result<Vec<Change>, Refusal> {
    let changes = planner.plan(asked)?;
    pack_trial::check_loading(installed, &changes)?;
    for mut breakage in pack_trial::breakages(installed, &changes) {
        if !force {
            breakage.why += "\nUpdate or remove the pack that would break, or pass --force.";
            return Err(breakage);
        }
        warn(breakage.why);
    }
    Ok(changes)
}

/// `tools 1.2.0, in place of 1.1.0, from ADDRESS, for goblins`.
fn describe(change: &Change) -> String {
    let mut text = format!("{} {}", change.pack.name(), change.pack.manifest().version);
    if let Some(old) = &change.old {
        text += &format!(", in place of {}", old.manifest().version);
    }
    if !change.is_asked_for() {
        text += &format!(", from {}, for {}", change.source, change.cause);
    }
    printable(&text).into()
}

/// `goblins was`, `goblins and tools were`.
fn as_subject(names: &[String]) -> String {
    format!("{} {}", names.join(" and "), if names.len() == 1 { "was" } else { "were" })
}
