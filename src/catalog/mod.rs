//! Card facts by name, from scripts and from the optional database, and the decks made of them.

mod database;
mod deck;
mod decklist;
mod leaders;
mod printed;
mod suggest;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Bound;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use self::database::{Database, Hit, Record, Standing};
pub(crate) use self::database::{
    DatabaseError, ImportError, Imported, database_path, import, installed_edition,
};
pub(crate) use self::deck::{Deck, Unknown, Unread};
pub(crate) use self::decklist::{Decklist, Skipped};
pub(crate) use self::leaders::may_lead;
pub(crate) use self::printed::Card;
use self::suggest::Index;
use crate::model::{Face, Support};
use crate::names::{fold, nearest, suggestion};

/// How many candidates an error lists.
const CANDIDATES: usize = 6;

/// Finds the keywords and abilities in a card's text.
pub(crate) trait Reader {
    fn read(&self, face: Face) -> Reading;

    /// Whether a pack has a script for the real card of this name.
    fn has_script(&self, name: &str) -> bool;

    /// Forgets the abilities that `read` finds, which no game will use. All cards at once would not fit.
    fn in_passing(&self, read: &mut dyn FnMut());
}

pub(crate) struct Reading {
    /// With its keywords, and how much of it the game carries out.
    pub face: Face,
    /// The lines that the table carries out.
    pub unread: Vec<String>,
}

/// Every card that can be named: the scripted ones, then those in the database.
pub(crate) struct Catalog {
    /// By [`key`].
    scripted: BTreeMap<String, Arc<Face>>,
    reader: Rc<dyn Reader>,
    path: Option<PathBuf>,
    /// Opened when a name is first not found among the scripted cards.
    database: Mutex<Option<Database>>,
    suggestions: OnceLock<Index>,
}

/// Why a name does not give one card.
#[derive(Debug, thiserror::Error)]
pub(crate) enum CardError {
    /// No card's name starts so.
    #[error("no card is named \"{name}\".{}{}", suggestion(nearest.as_ref()), advice(*searched_database))]
    Unknown {
        /// What was typed.
        name: String,
        /// The known name that is most like it.
        nearest: Option<String>,
        /// Whether there was a card database to look in.
        searched_database: bool,
    },
    /// Several do.
    #[error("\"{start}\" starts several names: {}. Type more of it.", listed(candidates))]
    Ambiguous {
        /// What was typed.
        start: String,
        /// The first few of them.
        candidates: Vec<String>,
    },
    /// The database was needed, and could not be read.
    #[error(transparent)]
    Database(#[from] DatabaseError),
}

impl Catalog {
    /// Touches no file. `database` is usually [`database_path`], and need not exist.
    pub(crate) fn new(
        scripted: Vec<Arc<Face>>,
        reader: Rc<dyn Reader>,
        database: Option<PathBuf>,
    ) -> Self {
        Self {
            scripted: scripted.into_iter().map(|face| (key(&face.name), face)).collect(),
            reader,
            path: database,
            database: Mutex::new(None),
            suggestions: OnceLock::new(),
        }
    }

    /// The same cards as they are printed, whatever scripts say.
    pub(crate) fn without_scripts(&self) -> Self {
        Self::new(Vec::new(), Rc::clone(&self.reader), self.path.clone())
    }

    /// Whether a database is installed, sound or not.
    pub(crate) fn has_database(&self) -> bool {
        self.path.as_ref().is_some_and(|path| path.exists())
    }

    /// The card, face or token with this whole name, however it is typed.
    pub(crate) fn exact(&self, name: &str) -> Result<Option<Arc<Face>>, DatabaseError> {
        Ok(self.named(&key(name))?.map(|card| card.face))
    }

    /// The card with this whole name, or else the only one whose name starts so, among the
    /// scripted cards if any of those do.
    pub(crate) fn find(&self, name_or_start: &str) -> Result<Arc<Face>, CardError> {
        let (typed, found) = (key(name_or_start), self.describe(name_or_start));
        let scripted: Vec<_> = self.scripted_starting(&typed).take(2).collect();
        match (found, scripted.as_slice()) {
            // A damaged database must not stop a game of scripted cards.
            (Err(CardError::Database(_)), [only]) if !typed.is_empty() => Ok(Arc::clone(only)),
            (found, _) => Ok(found?.face),
        }
    }

    /// Like [`Self::find`], with all that is printed on the card.
    pub(crate) fn describe(&self, name_or_start: &str) -> Result<Card, CardError> {
        let typed = key(name_or_start);
        if let Some(card) = self.named(&typed)? {
            return Ok(card);
        }
        let scripted = self.scripted_starting(&typed).take(CANDIDATES + 1);
        let mut candidates: Vec<_> = scripted.map(|face| face.name.to_string()).collect();
        if candidates.is_empty() {
            candidates = self.database_starting(&typed, CANDIDATES + 1)?;
        }
        let found = match candidates.as_slice() {
            _ if typed.is_empty() => None,
            [] => None,
            [only] => self.named(&key(only))?,
            _ => return Err(CardError::Ambiguous { start: name_or_start.into(), candidates }),
        };
        match found {
            Some(card) => Ok(card),
            None => Err(CardError::Unknown {
                name: name_or_start.into(),
                nearest: self.nearest(name_or_start)?,
                searched_database: self.has_database(),
            }),
        }
    }

    /// Up to `limit` names that start so: the scripted ones in order, then the rest.
    pub(crate) fn complete(&self, start: &str, limit: usize) -> Result<Vec<String>, DatabaseError> {
        // A space at the end says that the word is over.
        let mut typed = key(start);
        if start.ends_with(' ') && !typed.is_empty() && !typed.ends_with('/') {
            typed.push(' ');
        }
        let scripted = self.scripted_starting(&typed).take(limit);
        let mut names: Vec<_> = scripted.map(|face| face.name.to_string()).collect();
        if names.len() < limit {
            let others = self.database_starting(&typed, limit)?.into_iter();
            names.extend(others.filter(|name| !self.scripted.contains_key(&key(name))));
            names.truncate(limit);
        }
        Ok(names)
    }

    /// The known name that is most like `name`, if any is like it.
    pub(crate) fn nearest(&self, name: &str) -> Result<Option<String>, DatabaseError> {
        let mut index = self.suggestions.get();
        if index.is_none() {
            let names = self.in_database(Database::names)?;
            index = names.map(|names| self.suggestions.get_or_init(|| Index::new(names)));
        }
        let alike = index.map(|index| index.shortlist(&key(name))).unwrap_or_default();
        let scripted = self.scripted.values().map(|face| &*face.name);
        Ok(nearest(name, scripted.chain(alike)).map(String::from))
    }

    /// The printed text of a real card that has a script, whose own text is in its author's words.
    /// `None` if the face has that text already, or only shares its name with a real card.
    pub(crate) fn printed_text(&self, face: &Face) -> Result<Option<String>, DatabaseError> {
        if !matches!(face.support, Support::Scripted | Support::ByHand) {
            return Ok(None);
        }
        // Many different tokens have one name.
        let card =
            self.record(&key(&face.name))?.filter(|(hit, _)| hit.standing != Standing::Token);
        let side = card.as_ref().and_then(|(hit, record)| record.sides.get(hit.side));
        let side = side
            .filter(|side| printed::is_side_of(side, face) && !face.text.starts_with(&side.text));
        Ok(side.map(|side| side.text.clone()))
    }

    /// Where the picture of the card or face with this whole name is to be had.
    pub(crate) fn picture_address(&self, name: &str) -> Result<Option<String>, DatabaseError> {
        let found = self.in_database(|database| match database.named(&key(name))? {
            Some(hit) => database.picture(&hit),
            None => Ok(None),
        });
        Ok(found?.flatten())
    }

    /// Goes through the front of every card in the database. Tokens are left out.
    pub(crate) fn each_card(&self, mut visit: impl FnMut(Card)) -> Result<(), DatabaseError> {
        for (key, name) in self.in_database(Database::names)?.into_iter().flatten() {
            if let Some((_, record)) = self.record(&key)?
                && record.standing != Standing::Token
                && record.name == name
            {
                self.reader.in_passing(&mut || visit(self.card(record.clone(), 0)));
            }
        }
        Ok(())
    }

    /// The card that a decklist means: never a token, and always by its front face.
    fn listed(&self, name: &str) -> Result<Option<Card>, DatabaseError> {
        let whole = key(name);
        let front = whole.split('/').next().unwrap_or_default();
        // Arena marks a card that it has rebalanced with `A-`.
        let mut keys = vec![&whole, front, front.strip_prefix("a-").unwrap_or(front)];
        keys.dedup();
        for key in keys {
            if let Some(card) = self.at_hand(key) {
                return Ok(Some(card));
            }
            if let Some((_, record)) = self.record(key)?
                && record.standing != Standing::Token
            {
                return Ok(Some(self.card(record, 0)));
            }
        }
        Ok(None)
    }

    fn named(&self, key: &str) -> Result<Option<Card>, DatabaseError> {
        if let Some(card) = self.at_hand(key) {
            return Ok(Some(card));
        }
        Ok(self.record(key)?.map(|(hit, record)| self.card(record, hit.side)))
    }

    /// What is known without the database.
    fn at_hand(&self, key: &str) -> Option<Card> {
        let face = self.scripted.get(key)?;
        let mut card = Card::of_face(face.clone());
        card.unread = self.unread_of(face);
        Some(card)
    }

    /// A pack may give a card as text, of which some is not read.
    fn unread_of(&self, face: &Face) -> Vec<String> {
        if face.support.is_read() { self.reader.read(face.clone()).unread } else { Vec::new() }
    }

    /// A card from the database, which a script for that side or for the whole card takes over.
    fn card(&self, record: Record, side: usize) -> Card {
        let side_name = record.sides.get(side).map(|side| &side.name);
        let script = |name: &String| self.scripted.get(&key(name)).cloned();
        let scripted = side_name.and_then(script).or_else(|| script(&record.name));
        if let Some(face) = scripted {
            let unread = self.unread_of(&face);
            return Card::of_record(record, face, unread);
        }
        let Reading { face, unread } = printed::read(&record, side, &*self.reader);
        Card::of_record(record, Arc::new(face), unread)
    }

    fn record(&self, key: &str) -> Result<Option<(Hit, Record)>, DatabaseError> {
        let found = self.in_database(|database| {
            let Some(hit) = database.named(key)? else { return Ok(None) };
            let record = database.record(&hit)?;
            Ok(Some((hit, record)))
        })?;
        Ok(found.flatten())
    }

    fn scripted_starting(&self, key: &str) -> impl Iterator<Item = &Arc<Face>> {
        let from = self.scripted.range::<str, _>((Bound::Included(key), Bound::Unbounded));
        from.take_while(move |(name, _)| name.starts_with(key)).map(|(_, face)| face)
    }

    fn database_starting(&self, key: &str, limit: usize) -> Result<Vec<String>, DatabaseError> {
        let hits = self.in_database(|database| database.starting(key, limit))?;
        Ok(hits.into_iter().flatten().map(|hit| hit.name).collect())
    }

    /// `None` if there is no database. One that is installed later is found then.
    fn in_database<T>(
        &self,
        query: impl FnOnce(&Database) -> Result<T, DatabaseError>,
    ) -> Result<Option<T>, DatabaseError> {
        let mut database = self.database.lock().unwrap_or_else(PoisonError::into_inner);
        if let (None, Some(path)) = (&*database, &self.path) {
            *database = Database::open(path)?;
        }
        database.as_ref().map(query).transpose()
    }
}

/// A folded name in which `A // B`, `A / B` and `A/B` are alike. The database stores these.
fn key(name: &str) -> String {
    let name = fold(name);
    if !name.contains('/') {
        return name;
    }
    let parts = name.split('/').map(str::trim).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("/")
}

fn advice(searched_database: bool) -> &'static str {
    if searched_database { "" } else { " `fourthseat cards update` installs every card." }
}

fn listed(candidates: &[String]) -> String {
    let shown = candidates.iter().take(CANDIDATES).map(|name| format!("\"{name}\""));
    let more = (candidates.len() > CANDIDATES).then(|| "and more".to_string());
    shown.chain(more).collect::<Vec<_>>().join(", ")
}
