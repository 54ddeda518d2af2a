//! `fourthseat test`: runs scenario files, once or whenever one is saved.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::mpsc;

use super::{Common, Outcome, complain};
use crate::live::{Content, Watcher};
use crate::pack::{MANIFEST, Pack};
use crate::scenario::{self, Report};

#[derive(clap::Args)]
pub(super) struct Args {
    /// Scenario files, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Run again whenever a scenario or a script is saved
    #[arg(long)]
    watch: bool,
}

pub(super) fn run(common: &Common, Args { paths, watch }: Args) -> Outcome {
    if watch { keep_running(common, &paths) } else { run_once(&common.scene_content()?, &paths) }
}

fn run_once(content: &Rc<Content>, paths: &[PathBuf]) -> Outcome {
    let mut files = Vec::new();
    for path in paths {
        files.extend(scenario::files(path).map_err(|error| match error.io_error() {
            Some(cause) => {
                format!("{}: cannot be read: {cause}", error.path().unwrap_or(path).display())
            }
            None => error.to_string(),
        })?);
    }
    let mut out = anstream::stdout();
    let mut report = Report::default();
    for file in &files {
        let told = report.failures.len();
        report.run_file(content, file);
        report.failures[told..].iter().try_for_each(|failure| writeln!(out, "{failure}"))?;
    }
    if report.passed + report.failures.len() == 0 {
        let advice =
            "A .scenario file holds lines such as `scenario TITLE` and `expect bot life 40`.";
        complain(format!("no scenario was found. {advice}"));
    }
    writeln!(out, "{report}")?;
    Ok(if report.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A broken script is reported like a failure, and the next save is waited for.
fn keep_running(common: &Common, paths: &[PathBuf]) -> Outcome {
    let folder = |path: &PathBuf| match path.parent() {
        Some(parent) if path.is_file() => Path::new(".").join(parent),
        _ => path.clone(),
    };
    let packs = common.pack.iter().filter(|pack| pack.join(MANIFEST).is_file());
    let folders: Vec<_> = paths.iter().chain(packs).map(folder).collect();
    let mut watched: Vec<Pack> = Pack::built_in().into_iter().collect();
    loop {
        let (sender, saves) = mpsc::channel();
        let _watcher = Watcher::with_folders(&watched, &folders, move || {
            sender.send(()).ok();
        })?;
        let ran = common.scene_content().map_err(Into::into).and_then(|content| {
            watched = content.packs().to_vec();
            run_once(&content, paths)
        });
        if let Err(error) = ran {
            complain(error);
        }
        writeln!(anstream::stdout(), "Watching for changes. Ctrl-C stops.\n")?;
        saves.recv()?;
    }
}
