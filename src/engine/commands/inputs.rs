//! Checks what the table says, and carries out their moves.

use crate::engine::permanents::damage::Hit;
use crate::engine::{Activation, Engine, Flow, Funds, refuse};
use crate::limits;
use crate::model::{Loss, ObjectId, SeatId, Target, Zone, bounded};
use crate::protocol::{Action, Boon, Choices, Demand, Goal, Input, Tally};

/// The seats that must be in the game for an input, and the objects that must exist.
pub(in crate::engine) fn named_in(input: &Input) -> (Vec<SeatId>, Vec<ObjectId>) {
    match input {
        Input::Begin(seat)
        | Input::Counter(seat)
        | Input::Concede(seat)
        | Input::Play(Goal::Turn(seat))
        | Input::Place { seat, .. }
        | Input::Fill { seat, .. }
        | Input::Adjust { seat, .. }
        | Input::SetMana { seat, .. }
        | Input::Spend { seat, .. }
        | Input::Wait { seat, .. }
        | Input::ReportLand(seat)
        | Input::Consult { seat, .. }
        | Input::Demand { seat, .. } => (vec![*seat], vec![]),
        Input::Grant { seat, boon: Boon::Protection(until) } => {
            (until.seat().into_iter().chain([*seat]).collect(), vec![])
        }
        Input::Grant { seat, .. } => (vec![*seat], vec![]),
        Input::Attack { seat, defender, planeswalker, attackers } => {
            (vec![*seat, *defender], attackers.iter().chain(planeswalker).copied().collect())
        }
        Input::Block { seat, attacker, blockers } => {
            (Vec::from_iter(*seat), [&[*attacker], &blockers[..]].concat())
        }
        Input::Divide { attacker, order } => (vec![], [&[*attacker], &order[..]].concat()),
        Input::Activate { seat, object, choices, .. }
        | Input::Cast { seat, card: object, choices } => {
            (choices.seats().chain([*seat]).collect(), choices.objects().chain([*object]).collect())
        }
        Input::ReportSpell { seat, choices, .. } => {
            (choices.seats().chain([*seat]).collect(), choices.objects().collect())
        }
        Input::LifeOfAll { but, .. } => (Vec::from_iter(*but), vec![]),
        Input::PlayLand { seat, card: object, .. } | Input::Took { seat, source: object, .. } => {
            (vec![*seat], vec![*object])
        }
        Input::CounterSpell(card) | Input::Trigger { object: card, .. } => (vec![], vec![*card]),
        Input::Affect { by, objects, action, .. } => {
            let host = if let Action::Attach(host) = action { Some(*host) } else { None };
            let seats = action.seats().into_iter().chain(*by);
            (seats.collect(), objects.iter().copied().chain(host).collect())
        }
        Input::Fog
        | Input::Round(_)
        | Input::SetDice(_)
        | Input::BoardsKnown(_)
        | Input::Play(_)
        | Input::Answer(_)
        | Input::ByHand(_)
        | Input::Refresh => (vec![], vec![]),
    }
}

impl Engine {
    /// Checks an input's ids, so that the rest of the engine may index with them.
    pub(in crate::engine) fn check_input(&self, input: &Input) -> Result<(), String> {
        let (seats, objects) = named_in(input);
        if objects.len() > limits::OBJECTS
            || objects.iter().any(|&id| self.state.object(id).is_none())
        {
            return Err("There is no such card in this game.".into());
        }
        match input {
            Input::Adjust { tally: Tally::CommanderDamage(seat), .. }
            | Input::Affect { action: Action::Relink(seat), .. } => {
                self.state.seat(*seat).ok_or("There is no such seat.")?;
            }
            Input::Adjust { tally: Tally::Commander(card), .. } => {
                self.state.object(*card).ok_or("There is no such card in this game.")?;
            }
            Input::Activate { choices, .. }
            | Input::Cast { choices, .. }
            | Input::ReportSpell { choices, .. } => {
                let Choices { targets, shares, .. } = choices;
                if shares.contains(&0) || ![0, targets.len()].contains(&shares.len()) {
                    return Err("Name the targets, and give each a share of at least 1.".into());
                }
            }
            _ => {}
        }
        // Playing on is no error when there is nothing left to play, so that a script of moves may outlast its game.
        let lapses = match input {
            Input::Play(Goal::Turn(seat)) => {
                self.state.seat(*seat).is_some_and(|seat| seat.bot || self.state.is_over())
            }
            other => matches!(other, Input::Play(Goal::Until(_) | Goal::Resolve) | Input::Refresh),
        };
        if lapses {
            return Ok(());
        }
        for seat in seats {
            let seat = self.state.seat(seat).ok_or("There is no such seat.")?;
            if !seat.is_in() {
                return Err(format!(
                    "{} is out of the game. If that was a slip, undo it.",
                    seat.name
                ));
            }
        }
        if self.state.is_over() {
            return Err("The game is over.".into());
        }
        Ok(())
    }

    pub(in crate::engine) fn carry_out(&mut self, input: Input) -> Flow {
        match input {
            Input::Begin(seat) => self.begin(seat),
            Input::Round(round) => self.set_round(round),
            Input::SetDice(dice) => {
                self.state.dice = dice;
                Ok(())
            }
            Input::BoardsKnown(known) => {
                self.state.boards_known = known;
                Ok(())
            }
            Input::Place { seat, cards } => self.place(seat, &cards),
            Input::Fill { seat, zone, cards } => self.fill(seat, zone, &cards),
            Input::Adjust { seat, tally, amount } => self.adjust(seat, &tally, amount),
            Input::SetMana { seat, mana } => self.set_mana(seat, mana),
            Input::Block { seat, attacker, blockers } => {
                self.table_blocks(seat, attacker, &blockers)
            }
            Input::Divide { attacker, order } => self.order_damage(attacker, order),
            Input::Activate { seat, object, ability, times, choices } => self.obey(|engine| {
                let (funds, untapped) = (Funds::All, false);
                engine.activate(Activation {
                    seat,
                    object,
                    ability,
                    times,
                    funds,
                    untapped,
                    choices,
                })
            }),
            Input::Wait { seat, waits } => self.tell_to_wait(seat, waits),
            Input::PlayLand { seat, card, back } => self.tell_to_play(seat, card, back),
            Input::Cast { seat, card, choices } => self.tell_to_cast(seat, card, choices),
            Input::ReportSpell { seat, card, choices } => self.report_spell(seat, &card, choices),
            Input::Trigger { object, ability } => self.set_off(object, ability),
            Input::Fog => {
                self.state.fogged = true;
                self.note("No combat damage is dealt this turn.".into());
                Ok(())
            }
            Input::LifeOfAll { but, by } => {
                let seats: Vec<_> = self.state.players_from(self.state.active).collect();
                let mut others = seats.into_iter().filter(|&seat| Some(seat) != but);
                others.try_for_each(|seat| self.change_life(seat, bounded(by)))
            }
            Input::Grant { seat, boon } => self.grant(seat, boon),
            Input::ReportLand(seat) => self.report_land(seat),
            Input::Counter(seat) => self.counter_top(seat),
            Input::CounterSpell(card) => match self.state[card].zone {
                Zone::Stack => self.counter_spell(card),
                Zone::Battlefield | Zone::Gone => self.refuse_for(card, "is not a spell"),
                _ => {
                    self.state[card].awaited = true;
                    Ok(())
                }
            },
            Input::Spend { seat, amount } => self.spend(seat, amount),
            Input::Affect { by, objects, targeted, action } => {
                self.affect(by, &objects, targeted, action)
            }
            Input::Demand { seat, demand, count } => match demand {
                Demand::Mill => self.mill(seat, count),
                Demand::Discard => self.discard(seat, count, "discard"),
                Demand::Exile | Demand::Reveal | Demand::Shuffle | Demand::RevealHand => {
                    self.handle_hidden_cards(seat, demand, count)
                }
                Demand::Draw => self.draw(seat, count),
                Demand::Sacrifice => self.sacrifice_creatures(seat, count),
            },
            Input::Consult { seat, matter } => self.consult(seat, matter),
            Input::Took { seat, amount, source } => {
                let (source, victim) = (Some(source), Target::Seat(seat));
                self.damage_exactly(&[Hit { source, victim, amount: bounded(amount) }], true)
            }
            Input::Concede(seat) => self.eliminate(seat, Loss::Conceded),
            Input::ByHand(name) => self.play_by_hand(&name),
            Input::Refresh => {
                self.refresh_faces();
                Ok(())
            }
            Input::Play(_) | Input::Attack { .. } | Input::Answer(_) => {
                refuse("That takes more than one step.")
            }
        }
    }

    fn spend(&mut self, seat: SeatId, amount: u32) -> Flow {
        let player = &self.state[seat];
        if player.mana.total() < amount {
            return refuse(format!(
                "{} has only {} floating mana.",
                player.name,
                player.mana.total()
            ));
        }
        self.note(format!("{} spends {amount} floating mana.", player.name));
        self.drain(seat, amount);
        Ok(())
    }
}
