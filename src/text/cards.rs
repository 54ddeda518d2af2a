//! Makes cards from their names and facts.

use std::sync::Arc;

use super::error::{Error, Result};
use super::lookup::{is_derived, meanings, unique};
use super::syntax::{Described, Word, joined, mistyped_fact, name_length};
use crate::catalog::CardError;
use crate::limits;
use crate::live::Content;
use crate::model::{Face, State};
use crate::names::{did_you_mean, fold};
use crate::prose::excerpt;
use crate::protocol::Placement;
use crate::table::{self, Facts};

/// Everything that a name can mean, in the order in which it is searched.
pub(super) struct Cards<'a> {
    state: &'a State,
    scripted: Vec<Arc<Face>>,
    tokens: Vec<Arc<Face>>,
    content: &'a Content,
}

impl<'a> Cards<'a> {
    pub fn of(content: &'a Content, state: &'a State) -> Self {
        let host = content.host();
        Self { state, scripted: host.faces(), tokens: host.tokens(), content }
    }

    pub fn placements(&self, cards: &[Described]) -> Result<Vec<Placement>> {
        let mut placements = Vec::new();
        for card in cards {
            let total = placements.len() + card.count as usize;
            if total > limits::OBJECTS {
                let most = limits::OBJECTS;
                return Err(Error::failed(
                    card.at(),
                    format!("a game holds at most {most} cards."),
                ));
            }
            placements.resize(total, self.placement(&card.words)?);
        }
        Ok(placements)
    }

    pub fn placement(&self, words: &[Word]) -> Result<Placement> {
        let (name, facts) = words.split_at(self.name_length(words));
        let facts = Facts::read(facts)?;
        let is_made_up = facts.make_a_stand_in();
        Ok(facts.added_to(if is_made_up {
            table::stand_in(&joined(name))
        } else {
            self.known(name)?
        }))
    }

    /// A whole name may end in words that look like facts.
    fn name_length(&self, words: &[Word]) -> usize {
        let by_form = name_length(words);
        let is_whole_name = |&length: &usize| {
            let typed = joined(&words[..length]);
            self.known(&words[..length]).is_ok_and(|known| fold(&known.face.name) == fold(&typed))
        };
        let plain = words[by_form..].iter().take_while(|word| !word.key.contains(['/', '=']));
        let has_pt =
            words[by_form..].iter().any(|word| word.key.contains('/') && !word.key.contains('='));
        let longest = if has_pt { by_form } else { by_form + plain.count() };
        (by_form + 1..=longest).rev().find(is_whole_name).unwrap_or(by_form)
    }

    /// The card that a name or its start means. Those in this game come first, then any whole name,
    /// then the starts of scripted cards. A quoted name is a whole one before all else.
    pub fn known(&self, name: &[Word]) -> Result<Placement> {
        let typed = joined(name);
        let printed = |name: &str| table::printed(self.content, name);
        if matches!(name, [word] if word.quoted)
            && let Some(card) = printed(&typed)
        {
            return Ok(card);
        }
        let objects = &self.state.objects;
        // A token's whole name is not the start of a card's.
        let token = self.tokens.iter().filter(|token| fold(&token.name) == fold(&typed));
        let faces = objects.iter().map(|object| &object.printed).chain(token);
        let in_game = meanings(&typed, faces.map(|face| &*face.name));
        unique(name, &in_game)?;
        let namesakes = objects.iter().filter(|object| in_game.contains(&&*object.printed.name));
        if let Some(object) = namesakes.min_by_key(|object| is_derived(object)) {
            // The facts that were added to one card are not the next one's.
            let card = printed(&object.printed.name)
                .filter(|card| !card.token || !table::is_stand_in(&object.printed));
            return Ok(card.unwrap_or_else(|| plain(&object.printed, object.token)));
        }
        if let Some(card) = printed(&typed) {
            return Ok(card);
        }
        let scripted = self.scripted.iter().chain(&self.tokens);
        let scripted = meanings(&typed, scripted.map(|face| &*face.name));
        unique(name, &scripted)?;
        match scripted.first().and_then(|name| printed(name)) {
            Some(card) => Ok(card),
            None => match self.content.catalog().find(&typed) {
                Ok(face) => Ok(plain(&face, false)),
                Err(error) => Err(self.not_found(name, error)),
            },
        }
    }

    fn not_found(&self, name: &[Word], error: CardError) -> Error {
        let at = name.first().map_or(0, |word| word.at);
        let CardError::Unknown { name: typed, nearest, searched_database } = error else {
            return Error::unclear(at, error);
        };
        let ending = format!(", {}", fold(&typed));
        if let Some(face) = self.scripted.iter().find(|face| fold(&face.name).ends_with(&ending)) {
            let whole = &face.name;
            return Error::unclear(at, format!("quote a name that holds a comma: \"{whole}\"."));
        }
        let is_name_slip =
            |nearest: &String| strsim::osa_distance(&fold(nearest), &fold(&typed)) <= 2;
        if let Some(error) = mistyped_fact(name).filter(|_| !nearest.iter().any(is_name_slip)) {
            return error;
        }
        let in_game = self.state.objects.iter().map(|object| &object.printed);
        let names = in_game.chain(&self.tokens).map(|face| &*face.name).chain(nearest.as_deref());
        let hint = did_you_mean(&typed, names);
        let typed = excerpt(&typed);
        let advice = format!("For a stand-in, add P/T or a type: `{typed} 2/2`.");
        let install = "`fourthseat cards update` installs every card.";
        let advice = match (hint.is_empty(), searched_database) {
            (true, false) => format!("{advice} {install}"),
            _ => advice,
        };
        Error::unclear(at, format!("no card is named \"{typed}\".{hint} {advice}")).hinting(&hint)
    }
}

fn plain(face: &Arc<Face>, token: bool) -> Placement {
    Placement { face: Arc::clone(face), token, ..Placement::default() }
}
