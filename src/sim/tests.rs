//! What a bot decides does not depend on what is hidden from it.

use std::rc::Rc;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::Plan;
use super::game::play_until;
use crate::config::Rules;
use crate::engine::{Engine, Scripts};
use crate::live::Content;
use crate::model::{State, Zone};
use crate::protocol::{Event, Stop};
use crate::text::sentence;

const GAMES: u64 = 2;
const ROUNDS: u32 = 8;

/// The same game to the active bot's eyes. Its library is in another order below the top card,
/// and each opponent has changed its hand for cards from its library.
fn disguised(state: &State, dice: &mut ChaCha8Rng) -> State {
    let mut other = state.clone();
    if let [below @ .., _top] = &mut other[state.active].library[..] {
        below.shuffle(dice);
    }
    for seat in state.opponents(state.active) {
        for (&held, &unseen) in state[seat].hand.iter().zip(&state[seat].library) {
            other.relocate(held, Zone::Library);
            other.relocate(unseen, Zone::Hand);
        }
    }
    other
}

/// What the active bot does in its main phase and its attack, until it sees a new card.
fn decisions(scripts: &Rc<dyn Scripts>, state: State) -> Vec<String> {
    let mut engine = Engine::new(scripts, state);
    engine.narrating = true;
    assert!(play_until(&mut engine, Stop::Attacks).is_ok());
    let shows_a_card = |event: &Event| {
        matches!(event, Event::Drew { .. } | Event::Moved { from: Zone::Library, .. })
    };
    let before = engine.events.iter().take_while(|event| !shows_a_card(event));
    before.filter_map(|event| Some(sentence(&engine.state, event)?.text)).collect()
}

#[test]
fn best_play_does_not_look_at_its_library_or_at_other_hands() {
    let mut rules = Rules::default();
    rules.set("deck", "omnath").set("mana", "lands").set("attack", "standard");
    rules.set("play", "best").set("tactics", "sharp");
    let content = Content::load(rules).unwrap();
    let (plan, scripts) = (Plan::new(&content, &[], 1).unwrap(), content.scripts());
    let (mut dice, mut casts) = (ChaCha8Rng::seed_from_u64(1), 0);
    for game in 1..=GAMES {
        let mut engine = Engine::start(scripts, &plan.setup(game)).unwrap();
        while engine.state.round <= ROUNDS && !engine.state.is_over() {
            assert!(play_until(&mut engine, Stop::Main).is_ok());
            let usual = decisions(scripts, engine.state.clone());
            let other = decisions(scripts, disguised(&engine.state, &mut dice));
            assert_eq!(usual, other, "game {game}, round {}", engine.state.round);
            casts += usual.iter().filter(|line| line.contains(" casts ")).count();
            assert!(play_until(&mut engine, Stop::End).is_ok());
        }
    }
    assert!(casts > 30, "only {casts} spells were compared");
}
