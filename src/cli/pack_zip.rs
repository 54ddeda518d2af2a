//! `pack zip`: writes a pack as one file to share.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::{Outcome, pack_list, warn};
use crate::names::printable;
use crate::pack::{BUILT_IN, Installed, Pack, is_url};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The pack's folder, or the name of an installed pack
    #[arg(value_name = "DIR", default_value = ".")]
    path: PathBuf,
    /// The zip to write [default: NAME-VERSION.zip]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(super) fn run(installed: &Installed, args: Args) -> Outcome {
    let pack = installed.find(&args.path)?;
    let (name, manifest) = (pack.name(), pack.manifest());
    let summary = pack_list::summary_alone(installed, &pack)
        .map_err(|error| format!("{error}\nNo zip was written."))?;

    let file = args.output.unwrap_or_else(|| format!("{name}-{}.zip", manifest.version).into());
    let shown = file.display().to_string();
    let is_earlier_zip = || {
        let is_zip = file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
        is_zip && Pack::open(&file).is_ok_and(|earlier| earlier.name() == name)
    };
    if file.symlink_metadata().is_ok() && !is_earlier_zip() {
        let advice = "name another file with --output";
        return Err(format!("{shown} exists, and is not a zip of {name}; {advice}").into());
    }
    fs::write(&file, pack.to_zip()?)
        .map_err(|error| format!("{shown}: cannot be written: {error}"))?;

    write!(
        anstream::stdout(),
        "Wrote {name} {} to {}.\n{summary}",
        manifest.version,
        printable(&shown)
    )?;
    for needs in manifest.dependencies.keys().filter(|needs| *needs != BUILT_IN) {
        if !manifest.sources.get(needs).is_some_and(|source| is_url(source)) {
            warn(format!(
                "people will have to find {needs} themselves; give its URL as `source` in pack.toml"
            ));
        }
    }
    Ok(ExitCode::SUCCESS)
}
