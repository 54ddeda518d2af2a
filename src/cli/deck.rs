//! `deck check`: what a decklist holds, and what the bot can do with it.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use super::{BOLD, Common, Outcome};
use crate::catalog::{Deck, Decklist, Skipped, Unknown, Unread};
use crate::model::{Face, Support};
use crate::names::{printable, suggestion};
use crate::prose::plural;

const LONGEST_BAR: usize = 40;
const LINE_WIDTH: usize = 96;

const SCRIPTED: &[Support] = &[Support::Scripted, Support::OnDemand];
const AUTOMATIC: &[Support] = &[Support::Automatic, Support::Read];
const BY_HAND: &[Support] = &[Support::ByHand, Support::PartlyRead];

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Say what a decklist holds, and what the bot can do with it
    Check {
        /// A list as any deck builder exports it
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        /// Exit with 1 if a name is unknown
        #[arg(long)]
        strict: bool,
    },
}

pub(super) fn run(common: &Common, args: Args) -> Outcome {
    let Action::Check { file, json, strict } = args.action;
    let list = Decklist::read(&file)?;
    let content = common.content_without_deck()?;
    let catalog = content.catalog();
    let deck = Deck::resolve(&list, catalog)?;
    let report = Report::new(&deck, catalog.has_database());
    if json {
        writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
    } else {
        report.print(&deck, &mut anstream::stdout().lock())?;
    }
    Ok(if strict && !deck.unknown.is_empty() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report<'a> {
    commanders: &'a [String],
    likely_commanders: Vec<&'a str>,
    cards: u32,
    lands: usize,
    lands_by_hand: usize,
    scripted: usize,
    automatic: usize,
    by_hand: usize,
    unknown: Vec<&'a str>,
    unknown_lines: &'a [Unknown],
    unread: &'a [Unread],
    set_aside: u32,
    skipped_lines: &'a [Skipped],
    curve: [usize; Deck::TOP_OF_CURVE + 1],
    database: bool,
}

impl<'a> Report<'a> {
    fn new(deck: &'a Deck, database: bool) -> Self {
        Self {
            commanders: &deck.commander_names,
            likely_commanders: deck.likely_commanders.iter().map(|face| &*face.name).collect(),
            cards: deck.size(),
            lands: deck.lands().count(),
            lands_by_hand: lands_by_hand(deck).count(),
            unread: &deck.unread,
            scripted: supported(deck, SCRIPTED).count(),
            automatic: supported(deck, AUTOMATIC).count(),
            by_hand: supported(deck, BY_HAND).count(),
            unknown: deck.unknown.iter().map(|unknown| unknown.name.as_str()).collect(),
            unknown_lines: &deck.unknown,
            set_aside: deck.set_aside,
            skipped_lines: &deck.skipped,
            curve: deck.curve(),
            database,
        }
    }

    fn print(&self, deck: &Deck, out: &mut impl Write) -> io::Result<()> {
        let commanders = match self.commanders {
            [] if self.likely_commanders.is_empty() => "none is marked".into(),
            [] => format!("{}, from the top of the list", self.likely_commanders.join(" + ")),
            names => names.join(" + "),
        };
        writeln!(out, "{BOLD}Commander:{BOLD:#} {}", printable(&commanders))?;
        writeln!(
            out,
            "{BOLD}{}:{BOLD:#} {} scripted, {} automatic, {} by hand, {}, {} unknown",
            plural(self.cards, "card"),
            self.scripted,
            self.automatic,
            self.by_hand,
            plural(self.lands as u32, "land"),
            deck.unknown_cards(),
        )?;
        if self.lands > 0 {
            writeln!(
                out,
                "It plays its lands with `mana = lands`, and otherwise leaves them out."
            )?;
        }
        if self.set_aside > 0 {
            let cards = plural(self.set_aside, "card");
            writeln!(out, "Not counted: {cards} on side and maybe boards.")?;
        }
        self.print_curve(out)?;
        print_names(out, "Scripted", supported(deck, SCRIPTED))?;
        print_names(out, "Automatic", supported(deck, AUTOMATIC))?;
        print_names(out, "By hand", supported(deck, BY_HAND))?;
        print_names(out, "Lands by hand", lands_by_hand(deck))?;
        if !self.unread.is_empty() {
            writeln!(out, "\n{BOLD}The lines that the table carries out{BOLD:#}")?;
        }
        for Unread { name, text } in self.unread {
            writeln!(out, "  {}", printable(&format!("{name}: {}", text.replace('\n', " "))))?;
        }
        self.print_lines(out)
    }

    fn print_curve(&self, out: &mut impl Write) -> io::Result<()> {
        let Some(tallest) = self.curve.into_iter().max().filter(|&it| it > 0) else {
            return Ok(());
        };
        writeln!(out, "\n{BOLD}Curve{BOLD:#}")?;
        for (value, count) in self.curve.into_iter().enumerate() {
            let plus = if value == Deck::TOP_OF_CURVE { '+' } else { ' ' };
            let bar = "█".repeat((count * LONGEST_BAR).div_ceil(tallest.max(LONGEST_BAR)));
            writeln!(out, "{}", format!("  {value}{plus} {count:>3} {bar}").trim_end())?;
        }
        Ok(())
    }

    fn print_lines(&self, out: &mut impl Write) -> io::Result<()> {
        if !self.skipped_lines.is_empty() {
            writeln!(out, "\n{BOLD}Not read as cards{BOLD:#}")?;
        }
        for Skipped { line, text } in self.skipped_lines {
            writeln!(out, "  line {line}: {}", printable(text))?;
        }
        if self.unknown_lines.is_empty() {
            return Ok(());
        }
        writeln!(out, "\n{BOLD}Unknown (left out){BOLD:#}")?;
        for Unknown { line, name, nearest, .. } in self.unknown_lines {
            let sentence = format!("\"{name}\".{}", suggestion(nearest.as_ref()));
            writeln!(out, "  line {line}: {}", printable(&sentence))?;
        }
        if !self.database {
            writeln!(
                out,
                "\nNo card database is installed. `fourthseat cards update` fetches one."
            )?;
        }
        Ok(())
    }
}

fn supported<'a>(deck: &'a Deck, supports: &'a [Support]) -> impl Iterator<Item = &'a Face> {
    let faces = deck.commanders.iter().chain(deck.spells());
    faces.map(|face| &**face).filter(|face| supports.contains(&face.support))
}

fn lands_by_hand(deck: &Deck) -> impl Iterator<Item = &Face> {
    deck.lands().map(|face| &**face).filter(|face| face.support.needs_the_table())
}

/// Names in order, as many to a line as fit.
fn print_names<'a>(
    out: &mut impl Write,
    title: &str,
    faces: impl Iterator<Item = &'a Face>,
) -> io::Result<()> {
    let mut copies = BTreeMap::<&str, usize>::new();
    faces.for_each(|face| *copies.entry(&face.name).or_default() += 1);
    if copies.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n{BOLD}{title}{BOLD:#}")?;
    let mut lines: Vec<String> = Vec::new();
    for (name, copies) in copies {
        let item = if copies > 1 { format!("{copies} {name}") } else { name.into() };
        match lines.last_mut() {
            Some(line) if line.len() + item.len() < LINE_WIDTH => *line += &format!(" · {item}"),
            _ => lines.push(item),
        }
    }
    lines.iter().try_for_each(|line| writeln!(out, "  {}", printable(line)))
}
