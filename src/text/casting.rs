//! Lands, spells and abilities: which card is meant, and what was chosen for it.

use std::sync::Arc;

use super::error::{Error, Result};
use super::lookup::{Wanted, meanings};
use super::syntax::{Aim, Chosen, Reference, joined};
use super::translate::Translator;
use crate::model::{Face, Object, ObjectId, SeatId, Target, Zone};
use crate::protocol::{Choices, Input};
use crate::table::{self, Move};

/// Where a card that a bot is told to play is looked for, the likeliest place last.
const PLAYED_FROM: [Zone; 5] =
    [Zone::Library, Zone::Exile, Zone::Graveyard, Zone::Command, Zone::Hand];
/// Likewise for a target.
const TARGETED_IN: [Zone; 3] = [Zone::Stack, Zone::Graveyard, Zone::Battlefield];

fn likelihood(zones: &[Zone], object: &Object) -> u8 {
    zones.iter().zip(1..).find(|(zone, _)| **zone == object.zone).map_or(0, |(_, rank)| rank)
}

/// The name of the other face by which a card was called, if it was.
fn other_face(card: &Arc<Face>, called: &Reference) -> Option<String> {
    let names = card.faces.iter().chain([card]).map(|face| &*face.name);
    match meanings(&joined(&called.card.words), names)[..] {
        [name] if name != &*card.name => Some(name.into()),
        _ => None,
    }
}

impl Translator<'_> {
    pub fn play_land(&self, seat: SeatId, card: &Reference) -> Result<Input> {
        if !self.state[seat].bot {
            let advice = "the game only counts people's lands. Say `plays a land`.";
            return Err(Error::unclear(card.card.at(), advice));
        }
        let played = self.played(seat, card)?;
        Ok(Input::PlayLand {
            seat,
            card: played,
            back: other_face(&self.state[played].printed, card).is_some(),
        })
    }

    pub fn cast(&self, seat: SeatId, card: &Reference, chosen: &Chosen) -> Result<Input> {
        let (card, chosen) = self.with_whole_name(card, chosen);
        if self.state[seat].bot {
            let played = self.played(seat, &card)?;
            let mut choices = self.choices(seat, Some(played), &chosen)?;
            choices.way = choices.way.or_else(|| other_face(&self.state[played].printed, &card));
            return Ok(Input::Cast { seat, card: played, choices });
        }
        let spell = self.cards().placement(&card.card.words)?;
        let mut choices = self.choices(seat, None, &chosen)?;
        choices.way = choices.way.or_else(|| other_face(&spell.face, &card));
        Ok(Input::ReportSpell { seat, card: spell, choices })
    }

    pub fn activate(
        &self,
        seat: SeatId,
        card: &Reference,
        (ability, times): (usize, u32),
        chosen: &Chosen,
    ) -> Result<Move> {
        let activation = |object| {
            let choices = self.choices(seat, Some(object), chosen)?;
            Ok(Move::Activate { seat, object, ability, times, choices })
        };
        if !self.state[seat].bot {
            return activation(self.offered(seat, card)?);
        }
        let is_its_own = |id: ObjectId| (self.state[id].controller() == seat).into();
        let wanted = Wanted::permanent(&is_its_own);
        // Of two with one name, one may be tapped, and another in the hand to be cycled.
        let namesakes = self.lookup().ranked(card, wanted)?;
        let is_legal =
            |made: &Move| namesakes.len() == 1 || table::try_out(self.game, made.clone()).is_ok();
        let mut activations = namesakes.iter().filter_map(|&id| activation(id).ok());
        activations.find(is_legal).map_or_else(|| activation(self.lookup().one(card, wanted)?), Ok)
    }

    /// Takes `with …` back into the name if a card is called so.
    fn with_whole_name(&self, card: &Reference, chosen: &Chosen) -> (Reference, Chosen) {
        let mut longer = card.clone();
        longer.card.words.extend_from_slice(&chosen.way);
        if !chosen.way.is_empty() && self.cards().known(&longer.card.words).is_ok() {
            (longer, Chosen { way: Vec::new(), ..chosen.clone() })
        } else {
            (card.clone(), chosen.clone())
        }
    }

    fn played(&self, seat: SeatId, card: &Reference) -> Result<ObjectId> {
        let placed = |object: &Object| object.owner == seat && PLAYED_FROM.contains(&object.zone);
        let fit = |id: ObjectId| likelihood(&PLAYED_FROM, &self.state[id]);
        self.lookup().one(card, Wanted { placed: &placed, fit: &fit })
    }

    /// The permanent whose ability a person means.
    fn offered(&self, seat: SeatId, card: &Reference) -> Result<ObjectId> {
        let offers = self.game.offers().unwrap_or_default();
        // The engine passes an inert object's activation on to the person's own copy.
        let usable = |id: ObjectId| {
            let is_offered =
                offers.iter().any(|offer| offer.object == id && offer.seats.contains(&seat));
            (is_offered || self.state[id].status.inert).into()
        };
        self.lookup().one(card, Wanted::permanent(&usable))
    }

    fn choices(&self, seat: SeatId, source: Option<ObjectId>, chosen: &Chosen) -> Result<Choices> {
        let fit = |id: ObjectId| match &self.state[id] {
            _ if Some(id) == source => 0,
            object if object.controller() != seat => 1,
            Object { zone: Zone::Battlefield | Zone::Hand, .. } => 3,
            _ => 2,
        };
        Ok(Choices {
            way: chosen.way.get(1..).map(joined),
            x: chosen.x,
            modes: chosen.modes.clone(),
            named: chosen.named.clone(),
            shares: chosen.shares.clone(),
            targets: self.targets(&chosen.targets)?,
            picks: self
                .lookup()
                .several(&chosen.picks, Wanted { fit: &fit, ..Wanted::ANYWHERE })?,
        })
    }

    /// Whether they are legal is for the engine to say.
    fn targets(&self, aims: &[Aim]) -> Result<Vec<Target>> {
        let named = aims.iter().filter_map(|aim| match aim {
            Aim::Cards(cards) => Some(cards.clone()),
            Aim::Seat(_) => None,
        });
        let placed = |object: &Object| TARGETED_IN.contains(&object.zone);
        let fit = |id: ObjectId| likelihood(&TARGETED_IN, &self.state[id]);
        let wanted = Wanted { placed: &placed, fit: &fit };
        let (named, lookup): (Vec<_>, _) = (named.collect(), self.lookup());
        // One card may be named for each of two uses of "target".
        let one_by_one = |error| {
            let each = named.chunks(1).map(|one| lookup.several(one, wanted));
            each.collect::<Result<Vec<_>>>().map(|all| all.concat()).map_err(|_| error)
        };
        let mut found = lookup.several(&named, wanted).or_else(one_by_one)?.into_iter();
        let mut targets = Vec::new();
        for aim in aims {
            match aim {
                Aim::Seat(seat) => targets.push(Target::Seat(*seat)),
                Aim::Cards(cards) => {
                    targets
                        .extend(found.by_ref().take(cards.card.count as usize).map(Target::Object));
                }
            }
        }
        Ok(targets)
    }
}
