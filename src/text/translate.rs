//! Turns an order into a move, by finding the cards that it names.

use super::cards::Cards;
use super::error::{Error, Result};
use super::lookup::{Lookup, Wanted};
use super::syntax::{Deed, Order, Reference, Selection};
use crate::live::Game;
use crate::model::{Change, Object, ObjectId, SeatId, State, Zone};
use crate::protocol::{Action, Input, Placement, Tally};
use crate::table::{self, Move};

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

    pub fn order(&self, order: &Order) -> Result<Move> {
        let (state, lookup) = (self.state, self.lookup());
        let input = match *order {
            Order::Ready(ref made) => return Ok(made.clone()),
            Order::Has { seat, only: true, ref cards } => {
                return Ok(Move::HasOnly { seat, cards: self.cards().placements(cards)? });
            }
            Order::Has { seat, ref cards, .. } => {
                Input::Place { seat, cards: self.cards().placements(cards)? }
            }
            Order::Fill { seat, zone, ref cards } => {
                Input::Fill { seat, zone, cards: self.cards().placements(cards)? }
            }
            Order::Attack { seat, ref defender, ref attackers } => {
                return self.attack(seat, defender.as_ref(), attackers);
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
                return self.activate(seat, object, (ability, times), choices);
            }
            Order::CounterWhenCast(ref card) => {
                let unplayed = |object: &Object| {
                    matches!(object.zone, Zone::Hand | Zone::Library | Zone::Command | Zone::Stack)
                };
                let is_next = |id: ObjectId| (state[id].zone != Zone::Library).into();
                Input::CounterSpell(lookup.one(card, Wanted { placed: &unplayed, fit: &is_next })?)
            }
            Order::CounterSpell(ref card) => {
                return Ok(Move::CounterSpell { card: self.spell(card)? });
            }
            Order::Answer(ref words) => return Ok(Move::Answer { answer: self.answer(words)? }),
            Order::Affect { by, ref objects, targeted, ref deed } => {
                return self.affect(by, objects, targeted, self.action(deed)?);
            }
            Order::Took { seat, amount, ref source } => {
                let hostile = |id: ObjectId| (state[id].controller() != seat).into();
                Input::Took {
                    seat,
                    amount,
                    source: lookup.one(source, Wanted::permanent(&hostile))?,
                }
            }
            Order::CommanderDamage { seat, amount, ref from } => {
                let wanted = Wanted { placed: &|it| it.commander, ..Wanted::ANYWHERE };
                Input::Adjust { seat, tally: Tally::Commander(lookup.one(from, wanted)?), amount }
            }
            Order::Trigger { ref card, ability } => {
                let is_in_play = |id: ObjectId| state[id].on_battlefield().into();
                let object = lookup.one(card, Wanted { fit: &is_in_play, ..Wanted::ANYWHERE })?;
                Input::Trigger { object: state.root(object), ability }
            }
            Order::ByHand(ref name) => Input::ByHand(self.cards().known(name)?.face.name.clone()),
        };
        Ok(Move::Say(input))
    }

    /// Of several cards with one name, the one that was cast last.
    fn spell(&self, card: &Reference) -> Result<ObjectId> {
        let state = self.state;
        let spells = self.game.spells().map_err(Error::of_game(self.at))?;
        let is_seen = |object: &Object| {
            state[object.owner].bot && !matches!(object.zone, Zone::Library | Zone::Gone)
        };
        let wanted = Wanted { placed: &is_seen, ..Wanted::ANYWHERE };
        let meant = self.lookup().ranked(card, wanted)?;
        let cast = spells.iter().filter(|spell| meant.contains(&spell.card));
        match cast.max_by_key(|spell| !spell.is_countered) {
            Some(spell) => Ok(spell.card),
            None => self.lookup().one(card, wanted),
        }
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

    fn affect(
        &self,
        by: Option<SeatId>,
        hit: &Selection,
        targeted: bool,
        action: Action,
    ) -> Result<Move> {
        // A copy that has left is gone, so its name can only mean a new one.
        if let (Selection::Named(named), Action::Move(Zone::Battlefield)) = (hit, &action)
            && let [copy @ Reference { facing: Some(rival), .. }] = &named[..]
        {
            let lacks_it = |id| self.state.may_relink(id, *rival).into();
            let wanted = Wanted { placed: &|it| it.status.inert, fit: &lacks_it };
            let original =
                self.lookup().one(&Reference { facing: None, ..copy.clone() }, wanted)?;
            return Ok(Move::Affect { objects: vec![original], deed: table::Deed::Relink(*rival) });
        }
        let deed = table::Deed::Said { by, targeted, action: Box::new(action.clone()) };
        Ok(match *hit {
            Selection::Named(ref named) => {
                Move::Affect { objects: self.affected(by, named, &action)?, deed }
            }
            Selection::All { of, kind } => {
                let seats = of.map_or_else(|| self.state.seat_ids().collect(), |seat| vec![seat]);
                Move::Sweep { kind: kind.map(Into::into), seats, deed }
            }
        })
    }

    fn affected(
        &self,
        by: Option<SeatId>,
        named: &[Reference],
        action: &Action,
    ) -> Result<Vec<ObjectId>> {
        let state = self.state;
        let is_for_their_own = match action {
            Action::Modify { change, .. } => change.controller.is_none() && change.toughness >= 0,
            Action::Sacrifice
            | Action::Untap
            | Action::TurnOver
            | Action::Forget
            | Action::Restate { .. } => true,
            Action::Counters { .. } | Action::Attach(_) => true,
            _ => false,
        };
        let fit = |id: ObjectId| {
            if *action == Action::Take {
                return u8::from(state[id].zone == Zone::Graveyard);
            }
            let is_likely = by.is_none_or(|by| (state[id].controller() == by) == is_for_their_own);
            let is_needless =
                *action == if state[id].status.tapped { Action::Tap } else { Action::Untap };
            2 * u8::from(is_likely) + u8::from(!is_needless)
        };
        let placed = |object: &Object| match action {
            Action::Move(Zone::Battlefield) => matches!(object.zone, Zone::Graveyard | Zone::Exile),
            Action::Take => !matches!(object.zone, Zone::Battlefield | Zone::Stack | Zone::Gone),
            _ => object.on_battlefield(),
        };
        self.lookup().several(named, Wanted { placed: &placed, fit: &fit })
    }
}
