//! `pack list`: what each pack adds, and what it overrides.

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Write;
use std::process::ExitCode;

use super::{BOLD, Common, Outcome};
use crate::names::printable;
use crate::pack::{Installed, Pack};
use crate::prose::plural;
use crate::script::Host;
use crate::script::sandbox::Declaration;

/// A pack that is broken is listed with its fault, since this is where people come to find it.
pub(super) fn run(common: &Common, installed: &Installed) -> Outcome {
    let mut out = anstream::stdout();
    let in_use = load_in_use(common);
    let packs = in_use.as_ref().map_or(&[][..], |(packs, _)| packs);
    if let Ok((packs, declared)) = &in_use {
        writeln!(out, "In use, in load order (a later pack overrides an earlier one):")?;
        for pack in packs {
            let (source, summary) = (source(installed, pack), summary(pack, packs, declared));
            write!(out, "\n{}\n{source}{summary}", heading(pack))?;
        }
    }

    let mut others = installed.names();
    others.retain(|name| packs.iter().all(|pack| pack.name() != name));
    if !others.is_empty() {
        writeln!(out, "\nInstalled, and used with `--pack NAME` or `packs` in rules.toml:")?;
    }
    for name in others {
        match describe_alone(installed, &name) {
            Ok(description) => write!(out, "\n{description}")?,
            Err(error) => {
                let error = error.to_string();
                writeln!(out, "\n{BOLD}{name}{BOLD:#}\n  does not load: {}", printable(&error))?;
            }
        }
    }
    in_use.map(|_| ExitCode::SUCCESS)
}

fn load_in_use(common: &Common) -> Result<(Vec<Pack>, Vec<Declaration>), Box<dyn Error>> {
    let packs = common.packs()?;
    let declared = declarations(&packs)?;
    Ok((packs, declared))
}

fn declarations(packs: &[Pack]) -> Result<Vec<Declaration>, Box<dyn Error>> {
    Ok(Host::load(packs)?.declarations())
}

fn describe_alone(installed: &Installed, name: &str) -> Result<String, Box<dyn Error>> {
    let pack = installed.get(name)?.ok_or("it has just been removed")?;
    let (source, summary) = (source(installed, &pack), summary_alone(installed, &pack)?);
    Ok(format!("{}\n{source}{summary}", heading(&pack)))
}

/// An indented line on where an installed pack came from, if that is known.
fn source(installed: &Installed, pack: &Pack) -> String {
    let source = installed.source_of(pack.name()).filter(|_| installed.holds(pack));
    source.map(|it| format!("  from {}\n", printable(&it.to_string()))).unwrap_or_default()
}

/// Loads `pack` with only what it needs, and says what it does.
pub(super) fn summary_alone(installed: &Installed, pack: &Pack) -> Result<String, Box<dyn Error>> {
    let packs = installed.load_order_for(pack)?;
    Ok(summary(pack, &packs, &declarations(&packs)?))
}

pub(super) fn heading(pack: &Pack) -> String {
    let manifest = pack.manifest();
    let description = manifest.description.lines().next().unwrap_or_default();
    let heading = format!("{BOLD}{}{BOLD:#} {}", manifest.name, manifest.version);
    format!("{heading}  {}", printable(description)).trim_end().into()
}

/// Indented lines on what `pack` needs, holds and overrides.
pub(super) fn summary(pack: &Pack, order: &[Pack], declared: &[Declaration]) -> String {
    let own = || declared.iter().filter(|declaration| declaration.origin.pack == pack.name());
    let needs = pack.manifest().dependencies.iter();
    let mut lines: Vec<_> = needs.map(|(name, wanted)| format!("needs {name} {wanted}")).collect();

    let mut counts = BTreeMap::<&str, usize>::new();
    for kind in own().map(|own| own.kind.as_str()).chain(pack.decks().map(|_| "deck")) {
        *counts.entry(kind).or_default() += 1;
    }
    let counts: Vec<_> = counts.into_iter().map(|(kind, count)| plural(count, kind)).collect();
    lines.push(if counts.is_empty() { "declares nothing".into() } else { counts.join(", ") });

    lines.extend(own().filter_map(|Declaration { kind, name, origin, overrides }| {
        let earlier = overrides.as_ref()?;
        Some(format!("overrides {kind} \"{name}\" of {earlier} ({}:{})", origin.file, origin.line))
    }));
    let earlier = || order.iter().take_while(|other| other.name() != pack.name());
    lines.extend(pack.deck_names().filter_map(|(name, path)| {
        let holders = earlier().filter(|other| other.deck_names().any(|(held, _)| held == name));
        Some(format!("overrides deck \"{name}\" of {} ({path})", holders.last()?.name()))
    }));
    lines.iter().map(|line| format!("  {}\n", printable(line))).collect()
}
