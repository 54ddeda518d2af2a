//! `pack check`: loads a pack, looks for what would fail in play, and runs its autotappers and its
//! scenarios.

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use super::{Common, Outcome, complain, pack_autotappers, pack_list, warn};
use crate::catalog::{Catalog, DatabaseError, Deck, Decklist};
use crate::config::Rules;
use crate::live::Content;
use crate::model::Face;
use crate::names::{fold, printable, suggestion};
use crate::pack::{Installed, Pack};
use crate::scenario::Report;
use crate::script::lint::lint;

/// A rules file that a pack ships for playing with it.
const RULES: &str = "rules.toml";
/// A name this long may be two letters from a real card's and still be a slip.
const LETTERS_PER_SLIP: usize = 12;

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

    let Problems { mut errors, warnings } = Problems::of(&pack, &content);
    for outcome in pack_autotappers::check(content.host(), &pack, path) {
        match outcome {
            Ok(line) => writeln!(out, "{}", printable(&line))?,
            Err(error) => errors.push(error),
        }
    }
    warnings.iter().for_each(warn);
    errors.iter().for_each(complain);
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
        let printed = content.catalog().without_scripts();
        for (origin, face) in
            content.host().real_cards().iter().filter(|it| it.0.pack == pack.name())
        {
            match misprint(face, &printed) {
                Ok(slip) => problems.errors.extend(slip.map(|slip| {
                    format!("{origin}: {slip} If that is meant, add `custom = true` to the card.")
                })),
                Err(error) => {
                    problems.warnings.push(error.to_string());
                    break;
                }
            }
        }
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

/// How a script differs from the real card that it seems to be for.
fn misprint(face: &Face, printed: &Catalog) -> Result<Option<String>, DatabaseError> {
    let name = &*face.name;
    let Some(real) = printed.exact(name)? else {
        let most_slips = 1 + name.len() / LETTERS_PER_SLIP;
        let is_close =
            |near: &String| strsim::osa_distance(&fold(near), &fold(name)) <= most_slips.min(2);
        let near = printed.nearest(name)?.filter(is_close);
        return Ok(
            near.map(|near| format!("no real card is named \"{name}\". Did you mean \"{near}\"?"))
        );
    };
    let facts = |face: &Face| {
        let size = face.pt().map(|(power, toughness)| format!(" {power}/{toughness}"));
        format!("{}{} for {}", face.types.words().join(" "), size.unwrap_or_default(), face.cost)
    };
    let (real, scripted) = (facts(&real), facts(face));
    Ok((real != scripted).then(|| format!("the real {name} is: {real}. This is: {scripted}.")))
}
