//! `cards`: fills the card database, and shows what it holds.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};

use super::cards_download::{self, Scryfall, UpdateError, Updated};
use super::{BOLD, Common, Outcome};
use crate::catalog::{self, Card, Imported};
use crate::live::Content;
use crate::model::Support;
use crate::names::printable;
use crate::prose::plural;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Replace the database with the cards in a file
    Import {
        /// Scryfall bulk data (JSON or JSON Lines) or MTGJSON AtomicCards, plain or gzipped
        file: PathBuf,
    },
    /// Replace the database with Scryfall's latest cards
    Update {
        /// Download them even if the database is up to date
        #[arg(long)]
        force: bool,
        /// The address of Scryfall's API, or of a mirror
        #[arg(long, value_name = "URL", default_value = cards_download::API)]
        api: String,
    },
    /// Print a card, and say how much of it the game carries out
    Show {
        /// Its name, either face's name, or the start of one
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Print the Lua that plays a card, to start a script of your own from
    Script {
        /// Its name, either face's name, or the start of one
        #[arg(required_unless_present = "all")]
        name: Vec<String>,
        /// Print what the reader makes of every card in the database
        #[arg(long, conflicts_with = "name")]
        all: bool,
    },
    /// Say how much of some decks, or of the database, plays by itself, and rank what is not read
    Coverage(super::cards_coverage::Args),
}

pub(super) fn run(common: &Common, args: Args) -> Outcome {
    match args.action {
        Action::Import { file } => import(&file),
        Action::Update { force, api } => update(&Scryfall::new(&api), force),
        Action::Show { name } => {
            show(&common.content_without_deck()?.catalog().describe(&name.join(" "))?)
        }
        Action::Script { all: true, .. } => every_script(&*common.content_without_deck()?),
        Action::Script { name, .. } => script(&*common.content_without_deck()?, &name.join(" ")),
        Action::Coverage(args) => super::cards_coverage::run(common, &args),
    }
}

fn import(path: &Path) -> Outcome {
    let file =
        File::open(path).map_err(|error| format!("{}: cannot be read: {error}", path.display()))?;
    let bar = progress_bar(file.metadata().ok().map(|about| about.len()));
    let imported = cards_download::install(bar.wrap_read(file), &path.display().to_string(), None);
    report(imported.map(Updated::Replaced), bar)
}

fn update(scryfall: &Scryfall, force: bool) -> Outcome {
    let mut bar = ProgressBar::hidden();
    let updated = scryfall.update(force, |file, size| {
        bar = progress_bar(size);
        bar.wrap_read(file)
    });
    report(updated, bar)
}

fn progress_bar(size: Option<u64>) -> ProgressBar {
    let (bar, template) = match size.filter(|&size| size > 0) {
        Some(size) => (ProgressBar::new(size), "Importing {wide_bar} {bytes}/{total_bytes}"),
        None => (ProgressBar::no_length(), "Importing {spinner} {bytes}"),
    };
    let style = ProgressStyle::with_template(template);
    bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

fn report(updated: Result<Updated, UpdateError>, bar: ProgressBar) -> Outcome {
    bar.finish_and_clear();
    let updated = updated.map_err(|error| match error {
        UpdateError::Unreachable { .. } | UpdateError::NotListed(_) => format!(
            "{error} You can also download the file yourself and run `fourthseat cards import FILE`."
        ),
        _ => format!("{error} The card database is unchanged."),
    });
    let mut out = anstream::stdout();
    match updated? {
        Updated::Already(edition) => {
            writeln!(out, "The cards are up to date ({}).", printable(&edition))?;
        }
        Updated::Replaced(Imported { cards, tokens, passed_over }) => {
            let (cards, tokens) = (plural(cards, "card"), plural(tokens, "token"));
            let path = catalog::database_path();
            writeln!(out, "Imported {cards} and {tokens} into {}.", path.display())?;
            if passed_over > 0 {
                writeln!(
                    out,
                    "Passed over {passed_over}: repeated names, art cards and the like."
                )?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// A scripted card's file as it stands, or else what the reader makes of its text.
fn script(content: &Content, name: &str) -> Outcome {
    let face = content.catalog().describe(name)?.face;
    let mut declarations = content.host().declarations().into_iter().rev();
    let declared = declarations.find(|it| it.kind == "card" && *it.name == *face.name);
    let declared = declared.filter(|_| face.support == Support::Scripted);
    let file = declared.and_then(|it| {
        content.packs().iter().find(|pack| pack.name() == it.origin.pack)?.file(&it.origin.file)
    });
    let lua = file.map_or_else(|| content.host().print(&face), |file| Ok(file.to_owned()))?;
    writeln!(anstream::stdout(), "{}", printable(lua.trim_end()))?;
    Ok(ExitCode::SUCCESS)
}

fn every_script(content: &Content) -> Outcome {
    let mut faces = Vec::new();
    content.catalog().each_card(|card| faces.push(card.face))?;
    let mut out = anstream::stdout().lock();
    for face in faces.iter().filter(|face| face.support != Support::Scripted) {
        writeln!(out, "{}", printable(&content.host().print(face)?))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn show(card: &Card) -> Outcome {
    let mut out = anstream::stdout().lock();
    for side in card.sides() {
        let side = printable(&side);
        let (title, rest) = side.split_once('\n').unwrap_or((&side, ""));
        writeln!(out, "{BOLD}{title}{BOLD:#}\n{rest}\n")?;
    }
    writeln!(out, "Mana value {}.", card.mana_value)?;
    let keywords = card.face.keywords.words();
    if !keywords.is_empty() {
        writeln!(out, "Keywords that the game applies: {}.", keywords.join(", "))?;
    }
    let support = match card.face.support {
        Support::Scripted | Support::OnDemand => "Scripted: the game carries out all of it.",
        Support::Automatic | Support::Read => "Automatic: the game carries out all of it.",
        Support::PartlyRead | Support::ByHand => {
            "By hand: the table carries out these lines when they matter."
        }
    };
    writeln!(out, "{support}")?;
    card.unread.iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))?;
    Ok(ExitCode::SUCCESS)
}
