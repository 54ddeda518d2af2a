//! Which cards may be commanders, and which are when a list marks none.

use std::sync::Arc;

use super::Card;
use super::decklist::{Board, Entry, MOST_COMMANDERS};
use crate::model::{Face, Types};
use crate::names::fold;

/// Fewer names than this may be in alphabetical order by chance.
const FEWEST_SORTED: usize = 8;

/// CR 903.3, and the cards that say so themselves.
pub(crate) fn may_lead(face: &Face) -> bool {
    let has_size = (face.power, face.toughness) != (0, 0);
    let says_so = ["can be your commander", "isn't on the battlefield, it's a"];
    face.types.contains(Types::LEGENDARY)
        && (face.is_creature()
            || face.has_subtype("Vehicle")
            || (face.has_subtype("Spacecraft") && has_size)
            || face.has_subtype("Background")
            || says_so.iter().any(|words| face.text.contains(words)))
}

/// Some programs put the commanders first with no mark, and then the rest in alphabetical order.
pub(super) fn ahead_of_the_alphabet(lines: &[(&Entry, Option<&Card>)]) -> Vec<Arc<Face>> {
    let main: Vec<_> = lines.iter().filter(|(entry, _)| entry.board == Board::Main).collect();
    let names: Vec<_> = main.iter().map(|(entry, _)| fold(&entry.name)).collect();
    let falls: Vec<_> = (1..names.len()).filter(|&place| names[place - 1] > names[place]).collect();
    // A list may start its order again for each card type.
    if names.len() <= FEWEST_SORTED || falls.len() > 1 + names.len() / FEWEST_SORTED {
        return Vec::new();
    }
    let leaders = |&count: &usize| {
        let faces = main[..count].iter().map(|(entry, card)| {
            card.map(|card| card.face.clone()).filter(|face| entry.count == 1 && may_lead(face))
        });
        faces.collect()
    };
    let mut counts = falls.iter().rev().filter(|&&count| count <= MOST_COMMANDERS);
    counts.find_map(leaders).unwrap_or_default()
}
