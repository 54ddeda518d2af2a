//! A table that plays at random: mostly by the rules, and sometimes with nonsense.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use strum::IntoEnumIterator;

use super::*;
use crate::mana::Cost;
use crate::model::{Change, Keyword, Until, Value};
use crate::protocol::{Action, Answer, Asked, Demand, Matter, Position, Range, SeatSetup, Setup};

pub struct Monkey {
    dice: ChaCha8Rng,
    cards: Vec<Arc<Face>>,
}

impl Monkey {
    pub fn new(content: &Content, seed: u64) -> Self {
        Self { dice: ChaCha8Rng::seed_from_u64(seed), cards: content.host().faces() }
    }

    /// Two to six seats with one or two bots, which play any cards by any rules.
    pub fn setup(&mut self, content: &Content) -> Setup {
        let count = *[2, 3, 4, 4, 4, 5, 6].choose(&mut self.dice).unwrap();
        let bots = if count > 2 && self.chance(0.2) { 2 } else { 1 };
        let seats = (0..count).map(|seat| {
            let person = SeatSetup { name: format!("P{seat}"), ..SeatSetup::default() };
            if seat < count - bots { person } else { self.bot(content, person) }
        });
        let seats = seats.collect();
        let first = SeatId(self.dice.random_range(0..count));
        Setup {
            seats,
            seed: self.dice.random(),
            first,
            begins: first,
            boards_known: self.chance(0.5),
        }
    }

    fn bot(&mut self, content: &Content, seat: SeatSetup) -> SeatSetup {
        let rules = content.choices().iter().map(|choice| {
            let value = match &choice.range {
                Range::Flag => Value::Flag(self.chance(0.5)),
                Range::OneOf(values) => {
                    Value::Text(values.choose(&mut self.dice).unwrap().name.clone())
                }
                Range::Number { .. } if choice.key == "head_start" => {
                    Value::Number(self.dice.random_range(0..5))
                }
                Range::Number { .. } => choice.default.clone(),
            };
            (choice.key.clone(), value)
        });
        let rules = Arc::new(rules.collect());
        let commanders = content.scripted_commanders().into_iter().sample(&mut self.dice, 1);
        let size = self.dice.random_range(5..40);
        let deck = (0..size).map(|_| self.scripted()).collect();
        SeatSetup { bot: true, rules, commanders, deck, ..seat }
    }

    pub fn input(&mut self, position: &Position) -> Input {
        let state = &position.state;
        if let Some(question) = position.question.as_ref().filter(|_| self.chance(0.8)) {
            return Input::Answer(self.answer(&question.asked));
        }
        let (seat, object) = (self.seat(state), self.object(state));
        match self.dice.random_range(0..100) {
            0..28 => Input::Play(Goal::Next),
            28..32 => Input::Play(Goal::Until(Stop::iter().choose(&mut self.dice).unwrap())),
            32..36 => Input::Play(Goal::Resolve),
            36..37 => Input::Play(Goal::Turn(seat)),
            37..47 => Input::Place { seat, cards: vec![self.placement()] },
            47..54 => self.attack(state),
            54..62 => self.block(state),
            62..76 => {
                let (ability, times) =
                    (usize::from(self.chance(0.2)), self.amount().clamp(0, 5) as u32);
                Input::Activate { seat, object, ability, times, choices: Default::default() }
            }
            76..78 => Input::Counter(seat),
            78..88 => {
                let objects =
                    if self.chance(0.05) { state.battlefield.clone() } else { vec![object] };
                let by = self.chance(0.8).then_some(seat);
                Input::Affect {
                    by,
                    targeted: self.chance(0.5),
                    objects,
                    action: self.action(state),
                }
            }
            88..92 => {
                let demands = [Demand::Mill, Demand::Discard, Demand::Draw, Demand::Sacrifice];
                let demand = *demands.choose(&mut self.dice).unwrap();
                Input::Demand { seat, demand, count: self.amount() as u32 }
            }
            92..96 => {
                let lands = Tally::Fact("lands".into());
                let commander = Tally::CommanderDamage(self.seat(state));
                let tallies = [Tally::Life, Tally::Poison, Tally::AttackTax, commander, lands];
                let tally = tallies.choose(&mut self.dice).unwrap().clone();
                Input::Adjust { seat, tally, amount: Amount::By(self.amount()) }
            }
            _ => self.rarity(state, seat, object),
        }
    }

    fn rarity(&mut self, state: &State, seat: SeatId, object: ObjectId) -> Input {
        match self.dice.random_range(0..17) {
            16 => {
                let matters = [
                    Matter::Vote(vec!["P0".into(), "Quick Imp".into()]),
                    Matter::Color,
                    Matter::Payment(self.amount() as u32),
                    Matter::Offer("draw two cards".into()),
                    Matter::Order("destroy target creature".into()),
                ];
                Input::Consult { seat, matter: matters.choose(&mut self.dice).unwrap().clone() }
            }
            12 => Input::ReportSpell { seat, card: self.placement(), choices: Default::default() },
            13 => Input::Trigger { object, ability: 0 },
            14 => Input::Fog,
            15 => Input::LifeOfAll { but: Some(seat), by: self.amount() },
            0 => Input::Concede(seat),
            1 => Input::Begin(seat),
            2 => Input::Round(self.amount() as u32),
            3 => Input::CounterSpell(object),
            4 => Input::Spend { seat, amount: self.amount() as u32 },
            5 => Input::Took { seat, amount: self.amount() as u32, source: object },
            6 => Input::Divide { attacker: object, order: vec![self.object(state)] },
            7 => Input::ByHand(self.scripted().name.clone()),
            8 => Input::Refresh,
            9 => Input::Answer(Answer::Done),
            10 => Input::SetMana { seat, mana: "WWURGP".parse().unwrap() },
            _ => {
                let zone = Zone::iter().choose(&mut self.dice).unwrap();
                Input::Fill { seat, zone, cards: vec![self.placement(), self.placement()] }
            }
        }
    }

    fn answer(&mut self, asked: &Asked) -> Answer {
        match asked {
            Asked::Instruction | Asked::Boards => Answer::Done,
            Asked::YesOrNo => Answer::Flag(self.chance(0.5)),
            Asked::Number { least, most, .. } => Answer::Number(self.amount().clamp(*least, *most)),
            Asked::Target { options, .. } => {
                options.choose(&mut self.dice).map_or(Answer::Done, |&one| Answer::Target(one))
            }
            Asked::Word { options } => {
                Answer::Word(options.choose(&mut self.dice).unwrap().clone())
            }
        }
    }

    fn attack(&mut self, state: &State) -> Input {
        let defender = self.seat(state);
        let count = self.dice.random_range(1..4);
        let attackers = state.creatures(state.active).sample(&mut self.dice, count);
        Input::Attack { seat: state.active, defender, planeswalker: None, attackers }
    }

    fn block(&mut self, state: &State) -> Input {
        let attacker = state.attackers.choose(&mut self.dice).copied().unwrap_or_default();
        let defender = state.object(attacker).and_then(|object| object.status.attacking);
        let defender = defender.unwrap_or_default();
        let count = self.dice.random_range(0..3);
        let blockers = state.creatures(defender).sample(&mut self.dice, count);
        Input::Block { seat: (!state[defender].bot).then_some(defender), attacker, blockers }
    }

    fn action(&mut self, state: &State) -> Action {
        let (power, toughness, gain) = (self.amount(), self.amount(), self.keywords());
        let change =
            Change { power, toughness, gain, silence: self.chance(0.1), ..Change::default() };
        let actions = [
            Action::Destroy,
            Action::Sacrifice,
            Action::Move(Zone::iter().choose(&mut self.dice).unwrap()),
            Action::Steal,
            Action::Goad,
            Action::Tap,
            Action::Untap,
            Action::Damage(self.amount() as u32),
            Action::Counters { kind: None, amount: Amount::By(self.amount()) },
            Action::Modify { change, until: Until::EndOfTurn },
            Action::Attach(self.object(state)),
            Action::Restate { face: self.stand_in(), commander: self.chance(0.2) },
            Action::Forget,
        ];
        actions.choose(&mut self.dice).unwrap().clone()
    }

    fn placement(&mut self) -> Placement {
        let face = if self.chance(0.3) { self.scripted() } else { self.stand_in() };
        let (tapped, new, commander) = (self.chance(0.1), self.chance(0.1), self.chance(0.05));
        let counters = if self.chance(0.2) { self.amount() } else { 0 };
        Placement { face, token: self.chance(0.1), tapped, new, commander, counters }
    }

    fn scripted(&mut self) -> Arc<Face> {
        self.cards.choose(&mut self.dice).unwrap().clone()
    }

    fn stand_in(&mut self) -> Arc<Face> {
        let types = ["creature", "creature", "creature", "legendary creature", "artifact"];
        let cost = Cost::generic(self.dice.random_range(0..7));
        let face = Face::new("Bear", cost, types.choose(&mut self.dice).unwrap());
        Arc::new(Face {
            power: self.amount(),
            toughness: self.amount(),
            keywords: self.keywords(),
            ..face
        })
    }

    fn keywords(&mut self) -> crate::model::Keywords {
        let count = self.dice.random_range(0..4);
        Keyword::iter().sample(&mut self.dice, count).into_iter().collect()
    }

    fn amount(&mut self) -> i32 {
        let extremes =
            [0, -1, -3, i32::MAX, i32::MIN, crate::limits::NUMBER, -crate::limits::NUMBER];
        if self.chance(0.04) {
            *extremes.choose(&mut self.dice).unwrap()
        } else {
            self.dice.random_range(1..6)
        }
    }

    fn seat(&mut self, state: &State) -> SeatId {
        let seats = if self.chance(0.01) { 255 } else { state.seats.len() as u8 };
        SeatId(self.dice.random_range(0..seats))
    }

    fn object(&mut self, state: &State) -> ObjectId {
        let permanent =
            state.battlefield.choose(&mut self.dice).copied().filter(|_| self.chance(0.9));
        permanent
            .unwrap_or_else(|| ObjectId(self.dice.random_range(0..state.objects.len() as u32 + 2)))
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.dice.random_bool(probability)
    }
}
