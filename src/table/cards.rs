//! What a card is when the table reports it.
//!
//! A name alone is the known card. A name with a size or a card type is a stand-in, which has only
//! the facts that were given: a name never replaces or adds one.

use std::sync::Arc;

use crate::engine::Scripts;
use crate::live::Content;
use crate::mana::Cost;
use crate::model::{Colors, Face, Keywords, Support, Types};
use crate::names::fold;
use crate::protocol::Placement;

/// What is said of a card besides its name.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Facts {
    /// It is a creature of this size, and no known card.
    pub pt: Option<(i32, i32)>,
    /// Another size for a known card.
    pub base: Option<(i32, i32)>,
    pub types: Types,
    pub subtypes: Vec<String>,
    pub colors: Colors,
    pub keywords: Keywords,
    /// Printed keywords that it does not have.
    pub lacks: Keywords,
    pub cost: Option<Cost>,
    /// Lines of rules text, for the reader.
    pub text: Vec<String>,
    pub counters: i32,
    /// `None` if it was said to be neither tapped nor untapped.
    pub tapped: Option<bool>,
    pub new: bool,
    pub commander: bool,
    pub token: bool,
}

impl Facts {
    /// With a size or a card type, the facts are all that there is to the card.
    pub fn make_a_stand_in(&self) -> bool {
        let supertypes = Types::LEGENDARY | Types::WORLD | Types::BASIC | Types::SNOW;
        self.pt.is_some() || !self.types.difference(supertypes).is_empty()
    }

    /// A known card or a [`stand_in`], with these facts.
    pub fn added_to(self, card: Placement) -> Placement {
        let mut face = Face::clone(&card.face);
        if let Some(size) = self.base.or(self.pt) {
            (face.power, face.toughness) = size;
        }
        face.types |= self.types;
        face.types.set(Types::CREATURE, face.is_creature() || self.pt.is_some());
        face.colors |= self.colors;
        face.subtypes.extend(self.subtypes);
        face.keywords.remove(self.lacks);
        face.keywords.add(self.keywords);
        if !self.text.is_empty() {
            (face.text, face.support) = (self.text.join("\n"), Support::Read);
        }
        if let Some(cost) = self.cost {
            face.colors |= Colors::of_cost(&cost);
            face.cost = cost;
        }
        Placement {
            face: if face == *card.face { card.face } else { Arc::new(face) },
            token: card.token || self.token,
            tapped: self.tapped.unwrap_or_default(),
            new: self.new,
            commander: self.commander,
            counters: self.counters,
        }
    }
}

/// A card with a name, and no facts yet.
pub(crate) fn stand_in(name: &str) -> Placement {
    Placement {
        face: Arc::new(Face { name: name.into(), ..Face::default() }),
        ..Placement::default()
    }
}

/// Whether its facts are all that there is to a card: it has no text and no script.
pub(crate) fn is_stand_in(face: &Face) -> bool {
    face.support == Support::Automatic && face.text.is_empty()
}

/// The lines of a card that the table carries out, unless that is all of them or none.
pub(crate) fn unread(content: &Content, face: &Face) -> Vec<String> {
    if face.support != Support::PartlyRead {
        return Vec::new();
    }
    content.host().read(face).unread.clone()
}

/// The token or card with this whole name, as it is printed.
pub(crate) fn printed(content: &Content, name: &str) -> Option<Placement> {
    let key = fold(name);
    let token = content.host().tokens().into_iter().find(|token| fold(&token.name) == key);
    let (token, face) = (token.is_some(), token.or_else(|| content.catalog().exact(name).ok()?)?);
    Some(Placement { face, token, ..Placement::default() })
}
