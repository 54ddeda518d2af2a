//! `pack new` and `pack types`: write a first pack, and what an editor needs to understand it.

use std::fs;
use std::io::{self, Write};
use std::path::{self, Path};
use std::process::ExitCode;

use super::Outcome;
use crate::names::{fold, printable};
use crate::pack::{BUILT_IN, MANIFEST, Pack, is_name};
use crate::script::definitions;
use crate::{files, limits};

/// What the templates call the pack.
const PLACEHOLDER: &str = "my-pack";
/// Hidden, so that it is no part of the pack. `.luarc.json` names it too.
const DEFINITIONS: &str = ".fourthseat";
/// The definitions use private modules that are not written with them. That is no fault of the author's.
const NO_WARNINGS: &str = "---@diagnostic disable\n";

const TEMPLATES: [(&str, &str); 5] = [
    (MANIFEST, include_str!("pack_template/pack.toml")),
    ("README.md", include_str!("pack_template/README.md")),
    ("cards/first.lua", include_str!("pack_template/card.lua")),
    ("autotappers/first.lua", include_str!("pack_template/autotapper.lua")),
    ("tests/first.scenario", include_str!("pack_template/first.scenario")),
];
const EDITOR_SETTINGS: [(&str, &str); 2] = [
    (".luarc.json", include_str!("pack_template/luarc.json")),
    (".vscode/extensions.json", include_str!("pack_template/extensions.json")),
];

pub(super) fn start(folder: &Path) -> Outcome {
    let shown = folder.display().to_string();
    // A repository that was just made has a README, but the rest would be someone's work.
    let clashes =
        |file: &&str| *file != "README.md" && folder.join(file).symlink_metadata().is_ok();
    if let Some(file) = TEMPLATES.iter().map(|(file, _)| *file).find(clashes) {
        return Err(format!(
            "{shown} already has a {file}, so nothing was written; name a new folder"
        )
        .into());
    }
    let name = name_for(folder);
    for (file, template) in TEMPLATES {
        create(&folder.join(file), &template.replace(PLACEHOLDER, &name))?;
    }
    equip_editor(folder)?;

    let shown = printable(&shown);
    let argument = if shown.contains(' ') { format!("\"{shown}\"") } else { shown.to_string() };
    let mut out = anstream::stdout();
    writeln!(out, "Started the pack {name} in {shown}. Its card is in cards/first.lua.")?;
    writeln!(out, "  Test it:       fourthseat pack check {argument}")?;
    writeln!(out, "  Play with it:  fourthseat play --pack {argument}")?;
    Ok(ExitCode::SUCCESS)
}

pub(super) fn refresh_types(folder: &Path) -> Outcome {
    if !folder.join(MANIFEST).is_file() {
        let shown = folder.display();
        return Err(
            format!("{shown} has no {MANIFEST}; start a pack with `fourthseat pack new`").into()
        );
    }
    equip_editor(folder)?;
    let written = folder.join(DEFINITIONS).display().to_string();
    writeln!(anstream::stdout(), "Wrote the API's definitions to {}.", printable(&written))?;
    Ok(ExitCode::SUCCESS)
}

/// The definitions are the program's to replace. The settings are the author's once they exist.
fn equip_editor(folder: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let (core, home) = (Pack::built_in()?, folder.join(DEFINITIONS));
    if home.symlink_metadata().is_ok() {
        fs::remove_dir_all(&home).map_err(|error| unwritten(&home, &error))?;
    }
    for (file, text) in definitions::files(&core) {
        create(&home.join(file), &format!("{NO_WARNINGS}{text}"))?;
    }
    for (file, text) in EDITOR_SETTINGS {
        create(&folder.join(file), text)?;
    }
    Ok(())
}

/// Leaves a file that exists as it is.
fn create(path: &Path, text: &str) -> Result<(), String> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| unwritten(folder, &error))?;
    match files::create(path, text) {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(unwritten(path, &error)),
        _ => Ok(()),
    }
}

fn unwritten(path: &Path, error: &io::Error) -> String {
    format!("{}: cannot be written: {error}", path.display())
}

/// `Éowyn's Goblins` names the pack `eowyns-goblins`.
fn name_for(folder: &Path) -> String {
    let folder = fs::canonicalize(folder).or_else(|_| path::absolute(folder)).unwrap_or_default();
    let written = fold(&folder.file_name().unwrap_or_default().to_string_lossy()).replace('\'', "");
    let words = written.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    let mut name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    name.truncate(limits::PACK_NAME_BYTES);
    if is_name(&name) && name != BUILT_IN { name } else { PLACEHOLDER.into() }
}
