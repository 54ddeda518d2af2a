//! A seat's numbers, and its cards that lie face up outside the battlefield.

use serde::Serialize;

use super::board::Board;
use super::card::CardView;
use super::words::{label_of, name_of};
use crate::mana::Kind;
use crate::model::{LANDS_FACT, Loss, ObjectId, Seat, SeatId, State};
use crate::table;

#[derive(Serialize)]
pub(super) struct SeatView {
    id: SeatId,
    name: String,
    bot: bool,
    life: i32,
    poison: i32,
    commander_damage: Vec<Taken>,
    #[serde(skip_serializing_if = "Option::is_none")]
    out: Option<&'static str>,
    mana: u32,
    /// The pool by kind, unless all of it is wild.
    pool: String,
    shows_pool: bool,
    attack_tax: u32,
    /// The crown, emblems and so on.
    marks: Vec<String>,
    /// Those other than poison.
    counters: Vec<FactView>,
    facts: Vec<FactView>,
    hand: usize,
    library: usize,
    graveyard: Vec<CardView>,
    exile: Vec<CardView>,
    command: Vec<CardView>,
}

#[derive(Serialize)]
struct Taken {
    from: SeatId,
    /// From whichever of that seat's commanders has dealt the most.
    amount: i32,
    /// From each, if it has several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    partners: Vec<Partner>,
}

#[derive(Serialize)]
struct Partner {
    card: ObjectId,
    label: String,
    amount: i32,
}

#[derive(Serialize)]
struct FactView {
    name: String,
    value: Option<i32>,
}

impl SeatView {
    pub fn of(state: &State, id: SeatId, board: &Board) -> Self {
        let seat = &state[id];
        let taken = |from| {
            let dealt = seat.commander_damage.iter().filter(|damage| damage.owner == from);
            let partner = |card| Partner {
                card,
                label: label_of(state, card),
                amount: state.damage_from(id, card),
            };
            let partners: Vec<_> = state.commanders(from).map(partner).collect();
            Taken {
                from,
                amount: dealt.map(|damage| damage.amount).max().unwrap_or(0),
                partners: if partners.len() > 1 { partners } else { Vec::new() },
            }
        };
        // People's own graveyards lie in front of them.
        let zone = |cards: &[ObjectId]| board.cards(cards.iter().copied().filter(|_| seat.bot));
        Self {
            id,
            name: name_of(seat),
            bot: seat.bot,
            life: seat.life,
            poison: seat.poison,
            commander_damage: state.seat_ids().filter(|&other| other != id).map(taken).collect(),
            out: seat.lost.map(loss_words),
            mana: seat.mana.total(),
            pool: pool(seat),
            shows_pool: table::shows_pool(seat),
            attack_tax: seat.attack_tax,
            marks: table::seat_marks(state, id),
            counters: seat
                .counters
                .iter()
                .map(|(kind, &count)| FactView { name: kind.to_string(), value: Some(count) })
                .collect(),
            facts: facts(seat),
            hand: seat.hand.len(),
            library: seat.library.len(),
            graveyard: zone(&seat.graveyard),
            exile: zone(&seat.exile),
            command: zone(&seat.command),
        }
    }
}

fn loss_words(loss: Loss) -> &'static str {
    match loss {
        Loss::Life | Loss::Effect => "Out",
        Loss::Poison => "Out: poison",
        Loss::CommanderDamage => "Out: commander",
        Loss::EmptyLibrary => "Out: library",
        Loss::Conceded => "Conceded",
    }
}

fn pool(seat: &Seat) -> String {
    if seat.mana.amounts().all(|(kind, _)| kind == Kind::Wild) {
        return String::new();
    }
    let kinds = seat.mana.amounts().map(|(kind, amount)| format!("{amount} {{{kind}}}"));
    kinds.collect::<Vec<_>>().join(", ")
}

/// What a person has been asked, and their lands whether or not they have.
fn facts(seat: &Seat) -> Vec<FactView> {
    let asked = seat.facts.keys().map(String::as_str).filter(|&name| name != LANDS_FACT);
    let fact = |name: &str| FactView {
        name: name.into(),
        value: seat.facts.get(name).map(|fact| fact.value),
    };
    [LANDS_FACT].into_iter().chain(asked).map(fact).collect()
}
