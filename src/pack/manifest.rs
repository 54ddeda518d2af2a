//! `pack.toml`: a pack's name and version, and what it needs.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use semver::{Comparator, Version, VersionReq};
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::PackError;
use crate::files::plain_spaces;
use crate::limits;
use crate::names::did_you_mean;

/// The newest version of the script API that this program offers.
pub(crate) const API: u32 = 1;

/// This program's version.
const PROGRAM: &str = env!("CARGO_PKG_VERSION");

const KEYS: [&str; 9] = [
    "name",
    "version",
    "api",
    "fourthseat",
    "description",
    "authors",
    "license",
    "homepage",
    "dependencies",
];

/// What a pack says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Manifest {
    /// Lower-case letters, digits, `-` and `_`.
    pub name: String,
    /// The pack's own version.
    pub version: Version,
    /// The version of the script API that it was written for.
    pub api: u32,
    /// One line on what it holds; may be empty.
    pub description: String,
    /// The packs that load before it, by name.
    pub dependencies: BTreeMap<String, VersionReq>,
    /// Where a dependency comes from: a URL, or a path from the pack's folder.
    pub(crate) sources: BTreeMap<String, String>,
}

/// Read before the rest, since a pack for a newer program may have keys that are unknown here.
#[derive(Deserialize)]
struct Needs {
    api: Option<Spanned<toml::Value>>,
    fourthseat: Option<Spanned<toml::Value>>,
}

#[derive(Deserialize)]
struct Written {
    name: Option<Spanned<String>>,
    version: Option<Spanned<String>>,
    #[serde(default)]
    description: String,
    #[serde(default)]
    dependencies: BTreeMap<Spanned<String>, Spanned<toml::Value>>,
}

/// The long form of a dependency. The short one is its `version` alone.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Dependency {
    #[serde(default)]
    version: VersionReq,
    source: Option<String>,
}

/// A fault and the bytes that hold it.
struct Fault(Range<usize>, String);

impl From<toml::de::Error> for Fault {
    fn from(error: toml::de::Error) -> Self {
        Self(error.span().unwrap_or_default(), error.message().trim().into())
    }
}

impl Manifest {
    pub(super) fn parse(text: &str, path: &Path) -> Result<Self, PackError> {
        let text = plain_spaces(text);
        read(&text).map_err(|Fault(span, problem)| {
            let line = 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
            PackError::Manifest { path: path.into(), line, problem }
        })
    }
}

fn read(text: &str) -> Result<Manifest, Fault> {
    let needs: Needs = toml::from_str(text)?;
    needs.fourthseat.map(check_program).transpose()?;
    let api = needs.api.map(supported).transpose()?;
    refuse_unknown_keys(text)?;
    let written: Written = toml::from_str(text)?;
    let missing = |line: &str| Fault(0..0, format!("a line is missing; add one like: {line}"));
    let (mut dependencies, mut sources) = (BTreeMap::new(), BTreeMap::new());
    for (needs, written) in written.dependencies {
        let (needs, Dependency { version, source }) = (name(&needs)?, dependency(written)?);
        sources.extend(source.map(|source| (needs.clone(), source)));
        dependencies.insert(needs, version);
    }
    Ok(Manifest {
        name: name(&written.name.ok_or_else(|| missing("name = \"my-pack\""))?)?,
        version: version(&written.version.ok_or_else(|| missing("version = \"0.1.0\""))?)?,
        api: api.ok_or_else(|| missing(&format!("api = {API}")))?,
        description: written.description,
        dependencies,
        sources,
    })
}

/// Refuses a pack whose least version of the program is later than this one.
fn check_program(least: Spanned<toml::Value>) -> Result<(), Fault> {
    let written = least.get_ref().as_str().unwrap_or_default().trim_start_matches(['>', '=', ' ']);
    let Ok(Comparator { major, minor, patch, .. }) = format!(">={written}").parse() else {
        let problem = format!(
            "fourthseat is the least version of the program that the pack needs, in quotes; \
             write fourthseat = \"{PROGRAM}\""
        );
        return Err(Fault(least.span(), problem));
    };
    let needed = (major, minor.unwrap_or(0), patch.unwrap_or(0));
    if Version::parse(PROGRAM).is_ok_and(|own| (own.major, own.minor, own.patch) < needed) {
        let problem = format!(
            "this pack needs Fourth Seat {written} or later, and this is {PROGRAM}; \
             update Fourth Seat, or use an older version of the pack"
        );
        return Err(Fault(least.span(), problem));
    }
    Ok(())
}

fn dependency(written: Spanned<toml::Value>) -> Result<Dependency, Fault> {
    let span = written.span();
    let fault = |problem: &str| {
        let forms = r#"write "1.2", or { version = "1.2", source = "https://…" }"#;
        Fault(span.clone(), format!("{}; {forms}", problem.trim()))
    };
    let read = match written.into_inner() {
        long @ toml::Value::Table(_) => long.try_into(),
        short => short.try_into().map(|version| Dependency { version, source: None }),
    };
    let dependency: Dependency = read.map_err(|error| fault(error.message()))?;
    let is_relative_path =
        |text: &str| !text.is_empty() && !text.starts_with(['/', '\\']) && !text.contains(':');
    match &dependency.source {
        Some(source) if !is_url(source) && !is_relative_path(source) => {
            Err(fault("a source is a URL, or a path from the pack's folder"))
        }
        _ => Ok(dependency),
    }
}

/// Whether a source is on the web, and not on this computer.
pub(crate) fn is_url(source: &str) -> bool {
    source.split_once("://").is_some_and(|(scheme, _)| {
        scheme.eq_ignore_ascii_case("https") || scheme.eq_ignore_ascii_case("http")
    })
}

fn supported(api: Spanned<toml::Value>) -> Result<u32, Fault> {
    let problem = match api.get_ref().as_integer().and_then(|number| number.try_into().ok()) {
        Some(known @ 1..=API) => return Ok(known),
        None | Some(0) => {
            format!("api is a whole number from 1, without quotes; write api = {API}")
        }
        Some(newer) => format!(
            "this pack needs api {newer}, which is newer than this Fourth Seat's api {API}; \
             update Fourth Seat, or use an older version of the pack"
        ),
    };
    Err(Fault(api.span(), problem))
}

fn refuse_unknown_keys(text: &str) -> Result<(), Fault> {
    let written: BTreeMap<Spanned<String>, IgnoredAny> = toml::from_str(text)?;
    let Some(key) = written.keys().find(|key| !KEYS.contains(&key.get_ref().as_str())) else {
        return Ok(());
    };
    let (hint, keys) = (did_you_mean(key.get_ref(), KEYS), KEYS.join(", "));
    Err(Fault(key.span(), format!("unknown key \"{key}\".{hint} The keys are: {keys}")))
}

fn name(written: &Spanned<String>) -> Result<String, Fault> {
    if is_name(written.get_ref()) {
        return Ok(written.get_ref().to_ascii_lowercase());
    }
    let most = limits::PACK_NAME_BYTES;
    let problem = format!(
        "\"{written}\" cannot name a pack; use up to {most} letters, digits, - and _, as in \"my-pack\""
    );
    Err(Fault(written.span(), problem))
}

/// Whether a pack may be called this. Such a name is also safe as the name of a folder.
pub(crate) fn is_name(text: &str) -> bool {
    text.len() <= limits::PACK_NAME_BYTES
        && text.starts_with(|first: char| first.is_ascii_alphanumeric())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
}

fn version(written: &Spanned<String>) -> Result<Version, Fault> {
    written.get_ref().parse().map_err(|_| {
        let problem =
            format!("\"{written}\" is not a version; write three numbers, as in \"0.1.0\"");
        Fault(written.span(), problem)
    })
}
