//! A card is cast in each way, has each ability used, and is left to the bot for a round, with no error.

use super::*;
use crate::engine::{self, Scripts};
use crate::live::Game;
use crate::model::{ObjectId, SeatId, Types, Zone};
use crate::protocol::{
    Action, Answer, Asked, Choices, Fault, Goal, Input, Placement, Position, Stop,
};

const BOT: SeatId = SeatId(3);
const SCENE: &str = "set mana = lands; set commander = Omnath; round 8
    bot has 3 Plains, 3 Island, 3 Swamp, 3 Mountain, 3 Forest, Sol Ring, Treasure, Zendikar's Roil
    bot has Ox 4/4 cost=3G counters=1, Hawk 1/1 flying cost=W subtype=Bird, Saproling, Llanowar Elves
    bot library 9 Forest, 5 Thragtusk, 5 Harmonize, 5 Mind Stone, 5 Lightning Bolt, Plains, Island
    bot graveyard Forest, Thragtusk, Harmonize, Lightning Bolt, Mind Stone, Llanowar Elves
    bot hand Forest, Colossal Dreadmaw, Harmonize
    Ann has Lord 5/5 commander cost=3WW, Bear 2/2 tapped cost=1G, Idol artifact mv=3
    Ben has Drake 2/2 flying cost=2U, Shrine enchantment mv=2; Ben graveyard Thragtusk
    Cy has Rat 1/1 token; Cy life 12; bot waits; until main";

#[test]
fn of_invented_cards() {
    check(Cards::Invented);
}

#[test]
#[ignore = "needs the card database"]
fn of_real_cards() {
    check(Cards::Real);
}

fn check(cards: Cards) {
    let content = cards.content();
    let [standard, vendetta] = ["standard", "vendetta"].map(|attack| Table::set(&content, attack));
    let faults = cards.faults(&content, |face| {
        if face.support.needs_the_table() {
            return Vec::new();
        }
        let script = content.scripts().read(face);
        let ways = script.ways.iter().map(|way| (Some(way.name.to_string()), way.from));
        let casts = ways
            .chain([(None, None)])
            .map(|(way, from)| standard.clone().cast(face, way, from.unwrap_or(Zone::Hand)));
        let uses = (script.activated.iter().enumerate())
            .map(|(place, ability)| standard.clone().activate(face, place, ability.zone));
        let outcomes = casts.chain(uses).chain([vendetta.clone().leave_to_the_bot(face)]);
        Vec::from_iter(outcomes.filter_map(Result::err).next())
    });
    assert_none(&faults);
}

#[derive(Clone)]
struct Table {
    scripts: Rc<dyn Scripts>,
    position: Position,
}

impl Table {
    fn set(content: &Rc<Content>, attack: &str) -> Self {
        let mut game = Game::scene(content.clone()).unwrap();
        for line in format!("set attack = {attack}\n{SCENE}").lines() {
            assert_eq!(crate::text::run(&mut game, line).error, None, "{line}");
        }
        Self { scripts: content.scripts().clone(), position: game.position().clone() }
    }

    /// Gives the first answer to every question. The table may be refused, but a bot never is.
    fn apply(&mut self, mut input: Input) -> Result<(), String> {
        let is_an_order = !matches!(input, Input::Play(_));
        while !self.position.state.is_over() {
            self.position = match engine::apply_once(&self.scripts, &self.position, vec![input]) {
                Err(Fault::Refused(_)) if is_an_order => return Ok(()),
                outcome => outcome.map_err(|fault| fault.to_string())?.position,
            };
            let Some(question) = &self.position.question else { break };
            input = Input::Answer(match &question.asked {
                Asked::Instruction | Asked::Boards => Answer::Done,
                Asked::YesOrNo => Answer::Flag(true),
                Asked::Number { suggested, .. } => Answer::Number(*suggested),
                Asked::Target { options, .. } => {
                    options.first().copied().map_or(Answer::Done, Answer::Target)
                }
                Asked::Word { options } => Answer::Word(options[0].clone()),
            });
        }
        engine::check(&self.position.state)
    }

    /// Adds a card to one of the bot's zones.
    fn put(&mut self, face: &Arc<Face>, zone: Zone) -> Result<ObjectId, String> {
        let state = &self.position.state;
        let others = if zone == Zone::Battlefield { &[] } else { state[BOT].cards(zone) };
        let faces = others.iter().map(|&id| state[id].printed.clone()).chain([face.clone()]);
        let cards = faces.map(|face| Placement { face, ..Placement::default() }).collect();
        self.apply(match zone {
            Zone::Battlefield => Input::Place { seat: BOT, cards },
            zone => Input::Fill { seat: BOT, zone, cards },
        })?;
        let state = &self.position.state;
        let mut own = state.object_ids().filter(|&id| state[id].printed.name == face.name);
        Ok(own.next().unwrap_or(ObjectId(0)))
    }

    fn cast(mut self, face: &Arc<Face>, way: Option<String>, from: Zone) -> Result<(), String> {
        let card = self.put(face, from)?;
        self.apply(if face.types.contains(Types::LAND) {
            Input::PlayLand { seat: BOT, card, back: false }
        } else {
            Input::Cast { seat: BOT, card, choices: Choices { way, ..Choices::default() } }
        })?;
        self.apply(Input::Play(Goal::Until(Stop::End)))
    }

    fn activate(mut self, face: &Arc<Face>, ability: usize, zone: Zone) -> Result<(), String> {
        let (object, choices) = (self.put(face, zone)?, Choices::default());
        self.apply(Input::Activate { seat: BOT, object, ability, times: 1, choices })?;
        self.apply(Input::Play(Goal::Until(Stop::End)))
    }

    /// The bot weighs it, and plays two turns. Then everything dies.
    fn leave_to_the_bot(mut self, face: &Arc<Face>) -> Result<(), String> {
        self.put(face, Zone::Hand)?;
        self.apply(Input::Wait { seat: BOT, waits: false })?;
        for _ in 0..=self.position.state.seats.len() {
            self.apply(Input::Play(Goal::Until(Stop::End)))?;
            self.apply(Input::Play(Goal::Until(Stop::Upkeep)))?;
        }
        let state = &self.position.state;
        let objects = state.permanents(BOT).collect();
        self.apply(Input::Affect { by: None, objects, targeted: false, action: Action::Destroy })
    }
}
