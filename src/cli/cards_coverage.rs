//! `cards coverage`: how much of some decks plays by itself, and which wording is not read.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use serde::Serialize;

use super::{BOLD, Common, Outcome};
use crate::catalog::{Deck, Decklist};
use crate::model::{Face, Types};
use crate::names::printable;

#[derive(clap::Args)]
pub(super) struct Args {
    /// Decklists, whose cards are counted by copies. With none, every card in the database counts once
    files: Vec<PathBuf>,
    /// How many unread lines to list
    #[arg(long, value_name = "N", default_value_t = 20)]
    lines: usize,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Share {
    cards: u32,
    /// Those that are automatic or scripted.
    played: u32,
}

impl Share {
    fn count(&mut self, face: &Face) {
        self.cards += 1;
        self.played += u32::from(!face.support.needs_the_table());
    }
}

#[derive(Serialize)]
struct Wording {
    /// With `~` for the card's name.
    text: String,
    copies: u32,
    /// A card that has it.
    name: String,
}

#[derive(Default, Serialize)]
struct Report {
    /// The commanders too.
    spells: Share,
    lands: Share,
    commanders: Share,
    unread: Vec<Wording>,
}

#[derive(Default)]
struct Counting {
    report: Report,
    unread: BTreeMap<String, (u32, String)>,
}

impl Counting {
    fn count<'a>(&mut self, face: &Face, unread: impl Iterator<Item = &'a String>) {
        let Report { spells, lands, .. } = &mut self.report;
        if face.types.contains(Types::LAND) { lands } else { spells }.count(face);
        for line in unread {
            self.unread
                .entry(line.replace(&*face.name, "~"))
                .or_insert((0, face.name.to_string()))
                .0 += 1;
        }
    }

    fn count_deck(&mut self, deck: &Deck) {
        deck.commanders.iter().for_each(|face| self.report.commanders.count(face));
        for face in deck.commanders.iter().chain(&deck.cards) {
            self.count(
                face,
                deck.unread.iter().filter(|it| *it.name == *face.name).map(|it| &it.text),
            );
        }
    }

    fn finish(self, lines: usize) -> Report {
        let unread =
            self.unread.into_iter().map(|(text, (copies, name))| Wording { text, copies, name });
        let mut unread: Vec<_> = unread.collect();
        unread.sort_by_key(|wording| Reverse(wording.copies));
        unread.truncate(lines);
        Report { unread, ..self.report }
    }
}

pub(super) fn run(common: &Common, args: &Args) -> Outcome {
    let content = common.content_without_deck()?;
    let (catalog, mut counting) = (content.catalog(), Counting::default());
    if !catalog.has_database() {
        return Err("no card database is installed. `fourthseat cards update` fetches one.".into());
    }
    for file in &args.files {
        counting.count_deck(&Deck::resolve(&Decklist::read(file)?, catalog)?);
    }
    if args.files.is_empty() {
        catalog.each_card(|card| counting.count(&card.face, card.unread.iter()))?;
    }
    let (report, mut out) = (counting.finish(args.lines), anstream::stdout().lock());
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
        return Ok(ExitCode::SUCCESS);
    }
    let shares =
        [("Spells", report.spells), ("Lands", report.lands), ("Commanders", report.commanders)];
    for (what, Share { cards, played }) in shares.into_iter().filter(|(_, share)| share.cards > 0) {
        let percent = 100.0 * f64::from(played) / f64::from(cards);
        writeln!(
            out,
            "{BOLD}{what}:{BOLD:#} {played} of {cards} are automatic or scripted ({percent:.1}%)"
        )?;
    }
    if !report.unread.is_empty() {
        writeln!(out, "\n{BOLD}Not read, the commonest first{BOLD:#}")?;
    }
    for Wording { text, copies, name } in &report.unread {
        writeln!(
            out,
            "{copies:>5}  {}",
            printable(&format!("{text} ({name})").replace('\n', " "))
        )?;
    }
    Ok(ExitCode::SUCCESS)
}
