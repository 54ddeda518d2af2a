//! `pack check`: loads a pack, looks for what would fail in play, and runs its scenarios.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use super::{Common, Outcome, pack_list};
use crate::catalog::{Deck, Decklist};
use crate::config::Rules;
use crate::live::Content;
use crate::names::{printable, suggestion};
use crate::pack::{Installed, Pack};
use crate::scenario::Report;
use crate::script::lint::lint;

/// A rules file that a pack ships for playing with it.
const RULES: &str = "rules.toml";

#[derive(Default)]
struct Problems {
    errors: Vec<String>,
    warnings: Vec<String>,
}

pub(super) fn run(common: &Common, installed: &Installed, path: &Path) -> Outcome {
    let pack = installed.find(path)?;
    let mut common = common.clone();
    common.pack.push(path.into());
    let content = common.scene_content()?;
    let mut out = anstream::stdout();
    let summary = pack_list::summary(&pack, content.packs(), &content.host().declarations());
    write!(out, "{}\n{summary}", pack_list::heading(&pack))?;

    let Problems { errors, warnings } = Problems::of(&pack, &content);
    for (level, problems) in [("warning", &warnings), ("error", &errors)] {
        for problem in problems {
            writeln!(anstream::stderr(), "{level}: {}", printable(problem))?;
        }
    }
    if !errors.is_empty() {
        return Ok(ExitCode::FAILURE);
    }

    let (root, mut report) = (pack.folder().unwrap_or(path), Report::default());
    for (file, source) in pack.scenarios() {
        report.run_source(&content, &root.join(file), source);
    }
    report.failures.iter().try_for_each(|failure| writeln!(out, "{failure}"))?;
    if pack.scenarios().next().is_none() {
        writeln!(out, "It loads. To test what it does, add a .scenario file.")?;
        return Ok(ExitCode::SUCCESS);
    }
    writeln!(out, "{report}")?;
    if report.passed + report.failures.len() == 0 {
        return Err("its .scenario files hold no scenario; start one with `scenario TITLE`".into());
    }
    Ok(if report.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

impl Problems {
    fn of(pack: &Pack, content: &Content) -> Self {
        let findings = lint(content.host(), content.packs(), pack);
        let mut problems = Self {
            errors: findings.errors.iter().map(ToString::to_string).collect(),
            warnings: findings.warnings.iter().map(ToString::to_string).collect(),
        };
        for (file, list) in pack.decks() {
            let place = format!("{}/{file}", pack.name());
            if let Err(error) = problems.check_deck(&place, list, content) {
                problems.errors.push(format!("{place}: {error}"));
            }
        }
        if let Some(folder) = pack.folder().filter(|_| pack.file(RULES).is_some()) {
            let checked =
                Rules::read(folder.join(RULES)).and_then(|rules| rules.settings(content.choices()));
            problems.errors.extend(checked.err().map(|error| error.to_string()));
        }
        problems
    }

    /// Without a card database, an unknown card may well be a real one.
    fn check_deck(
        &mut self,
        place: &str,
        list: &str,
        content: &Content,
    ) -> Result<(), Box<dyn std::error::Error>> {
        let catalog = content.catalog();
        for card in Deck::resolve(&Decklist::parse(list)?, catalog)?.unknown {
            let hint = suggestion(card.nearest);
            let problem = format!("{place}:{}: \"{}\"", card.line, card.name);
            if catalog.has_database() {
                self.errors.push(format!("{problem} is not a known card.{hint}"));
            } else {
                self.warnings
                    .push(format!("{problem} has no script, and there is no card database.{hint}"));
            }
        }
        Ok(())
    }
}
