//! The cards that a setup would start a bot with, before anything is dealt.

use std::collections::{BTreeMap, BTreeSet};

use axum::http::StatusCode;
use serde::Serialize;

use super::card::FaceView;
use crate::catalog::{Deck, Unknown, may_lead};
use crate::live::Content;
use crate::web::lobby::Lobby;
use crate::web::request::{NewGame, Refusal, as_sentence};

#[derive(Serialize)]
pub(in crate::web) struct OutfitView {
    #[serde(flatten)]
    verdict: Verdict,
    /// A pasted list is described even if it is refused, so that it can be mended.
    #[serde(skip_serializing_if = "Option::is_none")]
    deck: Option<DeckView>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict {
    Playable {
        commanders: Vec<FaceView>,
        /// The cards in its deck that could lead it instead.
        legends: Vec<String>,
        notices: Vec<String>,
    },
    Refused(Refusal),
}

impl OutfitView {
    /// Of the first bot that `chosen` names, or else of the usual one.
    pub fn of(lobby: &Lobby, chosen: &NewGame) -> Self {
        let first = chosen.bots.iter().flatten().next();
        let (verdict, deck) = match lobby.content_for(chosen) {
            Ok(content) => {
                let own = content.of_bot(first.map_or("", |bot| &bot.name));
                (Verdict::playable(own), own.decklist().ok())
            }
            Err(refusal) => {
                let changes = first.map_or(&chosen.shared, |bot| &bot.own);
                (Verdict::Refused(refusal), lobby.pasted(changes))
            }
        };
        Self { verdict, deck: deck.filter(|deck| deck.size() > 0).map(DeckView::of) }
    }

    pub fn status(&self) -> StatusCode {
        match &self.verdict {
            Verdict::Playable { .. } => StatusCode::OK,
            Verdict::Refused(refusal) => refusal.status,
        }
    }
}

impl Verdict {
    fn playable(content: &Content) -> Self {
        let outfit = content.outfit();
        let legends = outfit.deck.iter().filter(|face| may_lead(face));
        Self::Playable {
            commanders: outfit.commanders.iter().map(|face| FaceView::printed(face)).collect(),
            legends: legends.map(|face| face.name.to_string()).collect(),
            notices: content.notices().iter().map(|notice| as_sentence(notice)).collect(),
        }
    }
}

/// A decklist as it is written, whatever the rules will leave out of it.
#[derive(Serialize)]
struct DeckView {
    /// With its commanders, lands and unknown cards.
    cards: u32,
    lands: usize,
    curve: [usize; Deck::TOP_OF_CURVE + 1],
    /// Its cards that could be its commander, those that it marks among them.
    legends: BTreeSet<String>,
    /// Whether it says who its commander is, by a mark or by its order.
    led: bool,
    by_hand: Vec<ByHand>,
    unknown: Vec<Unknown>,
}

/// A card that the table would have to help with.
#[derive(Serialize)]
struct ByHand {
    name: String,
    count: usize,
    lines: Vec<String>,
}

impl DeckView {
    fn of(deck: Deck) -> Self {
        let faces = || deck.commanders.iter().chain(&deck.cards);
        let mut copies = BTreeMap::<&str, usize>::new();
        for face in faces().filter(|face| face.support.needs_the_table()) {
            *copies.entry(&face.name).or_default() += 1;
        }
        let by_hand = |(name, count): (&str, usize)| {
            let lines = deck.unread.iter().filter(|line| line.name == name);
            ByHand { name: name.into(), count, lines: lines.map(|it| it.text.clone()).collect() }
        };
        Self {
            cards: deck.size(),
            lands: deck.lands().count(),
            curve: deck.curve(),
            legends: faces().filter(|face| may_lead(face)).map(|it| it.name.to_string()).collect(),
            led: !(deck.commander_names.is_empty() && deck.likely_commanders.is_empty()),
            by_hand: copies.into_iter().map(by_hand).collect(),
            unknown: deck.unknown,
        }
    }
}
