//! A decklist with its names looked up: what the bot will play, and what became of every other line.

use std::collections::BTreeSet;
use std::iter::repeat_n;
use std::sync::Arc;

use serde::Serialize;

use super::decklist::{Board, Doubt, Entry, FULL_DECK, MOST_COMMANDERS};
use super::{Card, Catalog, DatabaseError, Decklist, Skipped};
use crate::model::{Face, Types};

/// The cards of a decklist.
#[derive(Clone, Debug, Default)]
pub(crate) struct Deck {
    /// The commanders that are known.
    pub commanders: Vec<Arc<Face>>,
    /// Every commander's whole name, or what the list calls one that is not known.
    pub commander_names: Vec<String>,
    /// If none is marked, those that its order points to. They are among `cards` too.
    pub likely_commanders: Vec<Arc<Face>>,
    /// The library: each copy of each known card, in the list's order.
    pub cards: Vec<Arc<Face>>,
    /// Each line that the table would carry out, once for each card that has it.
    pub unread: Vec<Unread>,
    pub unknown: Vec<Unknown>,
    /// How many cards are on side and maybe boards.
    pub set_aside: u32,
    /// Lines that were taken for titles or headings, or that list no copies.
    pub skipped: Vec<Skipped>,
}

/// A line of a card's text that was not read.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Unread {
    pub name: String,
    pub text: String,
}

/// A name that no card has.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Unknown {
    pub line: usize,
    pub count: u32,
    pub name: String,
    pub nearest: Option<String>,
}

impl Deck {
    /// The last bar of the curve holds this mana value and all above it.
    pub(crate) const TOP_OF_CURVE: usize = 7;

    /// Opens the database only if the list names something that has no script.
    pub(crate) fn resolve(list: &Decklist, catalog: &Catalog) -> Result<Self, DatabaseError> {
        let look_up = |entry: &Entry| match entry.board {
            Board::Side | Board::Extra if entry.doubt.is_none() => Ok(None),
            _ => catalog.listed(&entry.name),
        };
        let found = list.entries.iter().map(look_up).collect::<Result<Vec<_>, _>>()?;
        let lines: Vec<_> = list.entries.iter().zip(found.iter().map(Option::as_ref)).collect();
        let evidence = Evidence::new(list, &lines);

        let mut deck = Self { skipped: list.skipped.clone(), ..Self::default() };
        for &(entry, card) in &lines {
            let board = match entry.doubt {
                Some(Doubt::Heading) if evidence.is_heading(card) => {
                    deck.skipped.push(Skipped { line: entry.line, text: entry.name.clone() });
                    continue;
                }
                Some(Doubt::Commander) if evidence.is_commander(card) => Board::Commander,
                _ => entry.board,
            };
            deck.add(entry, board, card, catalog)?;
        }
        if deck.commander_names.is_empty() {
            deck.likely_commanders = super::leaders::ahead_of_the_alphabet(&lines);
        }
        deck.skipped.sort_by_key(|skipped| skipped.line);
        Ok(deck)
    }

    /// The cards in its library that could be its commander, in order.
    pub(crate) fn legends(&self) -> Vec<&str> {
        let legends = self.cards.iter().filter(|face| super::may_lead(face));
        legends.map(|face| &*face.name).collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Every card of the deck proper: commanders, lands and unknown cards too.
    pub(crate) fn size(&self) -> u32 {
        (self.commanders.len() + self.cards.len()) as u32 + self.unknown_cards()
    }

    pub(crate) fn lands(&self) -> impl Iterator<Item = &Arc<Face>> {
        self.cards.iter().filter(|face| face.types.contains(Types::LAND))
    }

    /// The library's other cards.
    pub(crate) fn spells(&self) -> impl Iterator<Item = &Arc<Face>> {
        self.cards.iter().filter(|face| !face.types.contains(Types::LAND))
    }

    /// How many of those it has at each mana value.
    pub(crate) fn curve(&self) -> [usize; Self::TOP_OF_CURVE + 1] {
        let mut curve = [0; Self::TOP_OF_CURVE + 1];
        for face in self.spells() {
            curve[(face.cost.mana_value() as usize).min(Self::TOP_OF_CURVE)] += 1;
        }
        curve
    }

    pub(crate) fn unknown_cards(&self) -> u32 {
        self.unknown.iter().map(|unknown| unknown.count).sum()
    }

    fn add(
        &mut self,
        entry: &Entry,
        board: Board,
        card: Option<&Card>,
        catalog: &Catalog,
    ) -> Result<(), DatabaseError> {
        let Entry { line, count, name, .. } = entry;
        if board == Board::Commander {
            self.commander_names.push(card.map_or(name, |card| &card.name).clone());
        }
        if let Some(card) = card.filter(|_| matches!(board, Board::Main | Board::Commander))
            && self.unread.iter().all(|it| *it.name != *card.face.name)
        {
            let unread =
                |text: &String| Unread { name: card.face.name.to_string(), text: text.clone() };
            self.unread.extend(card.unread.iter().map(unread));
        }
        let copies = |card: &Card| repeat_n(Arc::clone(&card.face), *count as usize);
        match (board, card) {
            (Board::Side | Board::Extra, _) => self.set_aside += count,
            (_, None) => {
                let nearest = catalog.nearest(name)?;
                self.unknown.push(Unknown {
                    line: *line,
                    count: *count,
                    name: name.clone(),
                    nearest,
                });
            }
            (_, Some(card)) if card.is_land() => self.cards.extend(copies(card)),
            (Board::Commander, Some(card)) => self.commanders.extend(copies(card)),
            (Board::Main, Some(card)) => self.cards.extend(copies(card)),
        }
        Ok(())
    }
}

/// What the cards of a list say about its doubtful lines.
struct Evidence<'a> {
    /// The names on lines that are surely cards.
    listed: Vec<&'a str>,
    /// More lines than a title are surely headings, so one that is also a card's name is too.
    has_free_headings: bool,
    /// The cards in a commander's place that could lead are its commanders.
    has_unmarked_commanders: bool,
}

impl<'a> Evidence<'a> {
    fn new(list: &Decklist, lines: &[(&Entry, Option<&'a Card>)]) -> Self {
        let with = |doubt| lines.iter().filter(move |it| it.0.doubt == doubt).map(|it| it.1);
        let suspects = || with(Some(Doubt::Commander));
        let leaders = suspects().filter(|&card| could_lead(card)).count();
        // Among other sideboard cards, legends are commanders only if they just fill the deck.
        let alone = leaders == suspects().count();
        let fill_the_deck = list.main_cards() as usize + leaders == FULL_DECK as usize;
        Self {
            listed: with(None).chain(suspects()).flatten().map(|card| card.name.as_str()).collect(),
            has_free_headings: with(Some(Doubt::Heading)).filter(Option::is_none).count() > 1,
            has_unmarked_commanders: leaders <= MOST_COMMANDERS && (alone || fill_the_deck),
        }
    }

    fn is_commander(&self, card: Option<&Card>) -> bool {
        self.has_unmarked_commanders && could_lead(card)
    }

    /// A deck is often titled with its commander's name, which is then listed again.
    fn is_heading(&self, card: Option<&Card>) -> bool {
        card.is_none_or(|card| self.has_free_headings || self.listed.contains(&card.name.as_str()))
    }
}

/// A card that is not known gets the benefit of the doubt.
fn could_lead(card: Option<&Card>) -> bool {
    card.is_none_or(|card| card.face.types.contains(Types::LEGENDARY) && !card.is_land())
}
