//! Trying out changes to the installed packs before they are made.

use std::path::Path;

use crate::config::Rules;
use crate::live::{Content, Error};
use crate::pack::{Change, Installed, Pack, PackError, Refusal};
use crate::scenario::{Failure, Report};
use crate::script::Host;

/// Refuses changes that bring a pack which does not load.
pub(super) fn check_loading(installed: &Installed, changes: &[Change]) -> Result<(), Refusal> {
    let after = installed.after(changes);
    for change in changes {
        let packs = after
            .load_order_for(&change.pack)
            .map_err(|error| at_fault(&error, changes).unwrap_or(change).refused(error))?;
        Host::load(&packs).map_err(|error| change.refused(error))?;
    }
    Ok(())
}

/// A refusal for each other installed pack that the changes would break: one that loads now and
/// then would not, or that has a scenario which passes now and then would fail.
pub(super) fn breakages(installed: &Installed, changes: &[Change]) -> Vec<Refusal> {
    let after = installed.after(changes);
    let stays = |pack: &Pack| changes.iter().all(|change| change.pack.name() != pack.name());
    let breakage = |pack: Pack| {
        let needed = installed.load_order_for(&pack).ok()?;
        let is_needed = |it: &&Change| needed.iter().any(|pack| pack.name() == it.pack.name());
        let mut suspects: Vec<_> = changes.iter().filter(is_needed).collect();
        if suspects.is_empty() {
            return None;
        }
        let failing_now = failures(installed, &pack).ok()?;
        let why = match failures(&after, &pack) {
            Ok(failing) => {
                let is_new = |new: &&Failure| {
                    failing_now.iter().all(|old| (&old.path, &old.title) != (&new.path, &new.title))
                };
                failing.iter().find(is_new)?.to_string()
            }
            Err(error) => {
                if let Error::Pack(error) = &error {
                    suspects = at_fault(error, changes).map_or(suspects, |change| vec![change]);
                }
                error.to_string()
            }
        };
        let mut causes: Vec<_> = suspects.iter().map(|change| change.cause.clone()).collect();
        causes.sort();
        causes.dedup();
        let why = format!("the change would break {}: {}", pack.name(), why.trim_end());
        Some(Refusal { causes, why })
    };
    installed.readable().filter(stays).filter_map(breakage).collect()
}

/// Loads `pack` with only what it needs, and runs its scenarios.
fn failures(installed: &Installed, pack: &Pack) -> Result<Vec<Failure>, Error> {
    let content =
        Content::with_packs(Rules::default().for_scene(), installed.load_order_for(pack)?)?;
    let mut report = Report::default();
    for (file, source) in pack.scenarios() {
        report.run_source(&content, &Path::new(pack.name()).join(file), source);
    }
    Ok(report.failures)
}

/// The change without which the packs could be put in order, if the error tells.
fn at_fault<'a>(error: &PackError, changes: &'a [Change]) -> Option<&'a Change> {
    let change_to = |name: &str| changes.iter().find(|change| change.pack.name() == name);
    match error {
        PackError::WrongVersion { pack, needs, wanted, .. } => {
            let did_fit = |old: &Pack| wanted.matches(&old.manifest().version);
            change_to(needs).filter(|it| it.old.as_ref().is_some_and(did_fit)).or(change_to(pack))
        }
        PackError::MissingDependency { pack, .. } => change_to(pack),
        _ => None,
    }
}
