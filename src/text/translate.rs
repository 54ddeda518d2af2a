//! Turns an order into the engine's inputs.

use super::cards::Cards;
use super::error::{Error, Result};
use super::lookup::{Lookup, Wanted};
use super::syntax::{Deed, Order, Reference, Selection};
use crate::live::Game;
use crate::model::{Change, HAND_FACT, Object, ObjectId, SeatId, State, Zone};
use crate::protocol::{Action, Input, Placement, Tally};

pub(super) struct Translator<'a> {
    pub game: &'a Game,
    pub state: &'a State,
    /// The place of the command on its line.
    pub at: usize,
}

impl<'a> Translator<'a> {
    pub fn new(game: &'a Game, at: usize) -> Self {
        Self { game, state: game.state(), at }
    }

    pub fn lookup(&self) -> Lookup<'a> {
        Lookup { state: self.state, catalog: self.game.content().catalog() }
    }

    pub fn cards(&self) -> Cards<'a> {
        Cards::of(self.game.content(), self.state)
    }

    pub fn inputs(&self, order: &Order) -> Result<Vec<Input>> {
        let (state, lookup) = (self.state, self.lookup());
        let input = match *order {
            Order::Ready(Input::Adjust { seat, tally: Tally::Fact(ref key), .. })
                if state[seat].bot && key == HAND_FACT =>
            {
                return Err(Error::refused(
                    self.at,
                    "a bot holds real cards. Name them, or use `draws` or `discards`.",
                ));
            }
            Order::Ready(ref input) => input.clone(),
            Order::Has { seat, only, ref cards } => {
                return Ok(self.has(seat, only, self.cards().placements(cards)?));
            }
            Order::Fill { seat, zone, ref cards } => {
                Input::Fill { seat, zone, cards: self.cards().placements(cards)? }
            }
            Order::AddMana { seat, mana, gained } => {
                let pool = state[seat].mana;
                let mana = if gained { Some(pool.plus(mana)) } else { pool.minus(mana) };
                let lacking =
                    || Error::refused(self.at, "the pool does not hold that much wild mana.");
                Input::SetMana { seat, mana: mana.ok_or_else(lacking)? }
            }
            Order::Attack { seat, defender, ref attackers } => {
                return self.attack(seat, defender, attackers);
            }
            Order::Block { seat, ref attacker, ref blockers } => {
                return self.block(seat, attacker, blockers);
            }
            Order::Divide { ref attacker, ref order } => {
                let blockers = |id| state.blockers(id).take(2).count() as u8;
                let attacker = lookup.one(attacker, Wanted::permanent(&blockers))?;
                let blocks_it = |id: ObjectId| (state[id].status.blocking == Some(attacker)).into();
                Input::Divide {
                    attacker,
                    order: lookup.several(order, Wanted::permanent(&blocks_it))?,
                }
            }
            Order::PlayLand { seat, ref card } => self.play_land(seat, card)?,
            Order::Cast { seat, ref card, ref choices } => self.cast(seat, card, choices)?,
            Order::Activate { seat, ref object, ability, times, ref choices } => {
                self.activate(seat, object, (ability, times), choices)?
            }
            Order::CounterWhenCast(ref card) => {
                let unplayed = |object: &Object| {
                    matches!(object.zone, Zone::Hand | Zone::Library | Zone::Command | Zone::Stack)
                };
                let is_next = |id: ObjectId| (state[id].zone != Zone::Library).into();
                Input::CounterSpell(lookup.one(card, Wanted { placed: &unplayed, fit: &is_next })?)
            }
            Order::Answer(ref words) => Input::Answer(self.answer(words)?),
            Order::Affect { by, ref objects, targeted, ref deed } => {
                let action = self.action(deed)?;
                Input::Affect {
                    by,
                    objects: self.affected(by, objects, &action)?,
                    targeted,
                    action,
                }
            }
            Order::Took { seat, amount, ref source } => {
                let hostile = |id: ObjectId| (state[id].controller() != seat).into();
                Input::Took {
                    seat,
                    amount,
                    source: lookup.one(source, Wanted::permanent(&hostile))?,
                }
            }
            Order::ByHand(ref name) => Input::ByHand(self.cards().known(name)?.face.name.clone()),
        };
        Ok(vec![input])
    }

    fn has(&self, seat: SeatId, only: bool, cards: Vec<Placement>) -> Vec<Input> {
        if !only {
            return vec![Input::Place { seat, cards }];
        }
        // What they took from another is not theirs to forget.
        let is_theirs = |object: &Object| {
            object.controller() == seat && object.owner == seat && object.original.is_none()
        };
        let objects = self.state.battlefield.iter().copied();
        let objects = objects.filter(|&id| is_theirs(&self.state[id])).collect();
        let forget = Input::Affect { by: None, objects, targeted: false, action: Action::Forget };
        vec![forget, Input::Place { seat, cards }]
    }

    /// Of several cards with one name, the one that was cast last.
    pub fn spell(&self, card: &Reference) -> Result<ObjectId> {
        let state = self.state;
        let was_cast = |object: &Object| {
            state[object.owner].bot && !matches!(object.zone, Zone::Library | Zone::Gone)
        };
        let recent = |id: ObjectId| match state[id].zone {
            Zone::Stack => 3,
            Zone::Battlefield if state[id].status.since_turn == state.turn => 2,
            Zone::Graveyard => 1,
            _ => 0,
        };
        self.lookup().one(card, Wanted { placed: &was_cast, fit: &recent })
    }

    fn action(&self, deed: &Deed) -> Result<Action> {
        Ok(match deed {
            Deed::Ready(action) => action.clone(),
            Deed::Attach(host) => Action::Attach(self.lookup().one(host, Wanted::PERMANENT)?),
            Deed::Transform(card, until) => {
                let face = Some(self.cards().placement(&card.words)?.face);
                Action::Modify { change: Change { face, ..Default::default() }, until: *until }
            }
            Deed::Correct(card) => {
                let Placement { face, commander, .. } = self.cards().placement(&card.words)?;
                Action::Restate { face, commander }
            }
        })
    }

    fn affected(
        &self,
        by: Option<SeatId>,
        objects: &Selection,
        action: &Action,
    ) -> Result<Vec<ObjectId>> {
        let state = self.state;
        let named = match *objects {
            Selection::Named(ref named) => named,
            Selection::All { of, types } => {
                let is_meant = |object: &Object| {
                    object.is_swept_by(types) && of.is_none_or(|seat| object.controller() == seat)
                };
                return Ok(state
                    .battlefield
                    .iter()
                    .copied()
                    .filter(|&id| is_meant(&state[id]))
                    .collect());
            }
        };
        let is_for_their_own = match action {
            Action::Modify { change, .. } => change.controller.is_none() && change.toughness >= 0,
            Action::Sacrifice | Action::Untap | Action::Forget | Action::Restate { .. } => true,
            Action::Counters { .. } | Action::Attach(_) => true,
            _ => false,
        };
        let fit = |id: ObjectId| {
            let is_likely = by.is_none_or(|by| (state[id].controller() == by) == is_for_their_own);
            let is_needless =
                *action == if state[id].status.tapped { Action::Tap } else { Action::Untap };
            2 * u8::from(is_likely) + u8::from(!is_needless)
        };
        let placed = |object: &Object| match action {
            Action::Move(Zone::Battlefield) => matches!(object.zone, Zone::Graveyard | Zone::Exile),
            _ => object.on_battlefield(),
        };
        self.lookup().several(named, Wanted { placed: &placed, fit: &fit })
    }
}
