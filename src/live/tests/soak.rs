//! What holds of every game, whatever the table says. `FOURTHSEAT_SOAK=N` tries N inputs.

use super::monkey::Monkey;
use super::*;
use crate::engine::{self, Engine};
use crate::protocol::{Action, Fault, Position};

const INPUTS_PER_GAME: u64 = 250;
const QUICK_RUN: u64 = 10_000;

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok().map(|number| number.parse().unwrap())
}

fn real_cards(state: &State) -> Vec<ObjectId> {
    state.object_ids().filter(|&id| !state[id].token && state[id].zone != Zone::Gone).collect()
}

/// Whether the table itself said that a card is there, or is not.
fn changes_the_cards(input: &Input) -> bool {
    matches!(
        input,
        Input::Place { .. }
            | Input::Fill { .. }
            | Input::Affect { action: Action::Forget | Action::Move(Zone::Gone), .. }
    )
}

/// Plays one game, and says how many inputs it tried and how many were accepted.
fn soak(content: &Content, seed: u64) -> (u64, u64) {
    let scripts = content.scripts();
    let mut monkey = Monkey::new(content, seed);
    let mut position = engine::start(scripts, monkey.setup(content)).unwrap().position;
    let (mut tried, mut accepted) = (0, 0);
    while tried < INPUTS_PER_GAME && !position.state.is_over() {
        tried += 1;
        let input = monkey.input(&position);
        let place = format!("game {seed}, input {tried}: {input:?}");
        let applied = match engine::apply(scripts, &position, vec![input.clone()]) {
            Ok(applied) => applied,
            // The engine refuses an illegal attack or block as the fault of the script that chose it.
            Err(Fault::Script { message, .. }) if !message.contains("at most") => {
                panic!("{place}\n{message}")
            }
            Err(_) => continue,
        };
        accepted += 1;
        let state = &applied.position.state;
        engine::check(state)
            .and(engine::check_readable(&applied.position))
            .unwrap_or_else(|why| panic!("{place}\n{why}"));
        let mut afresh = Engine::new(scripts, state.clone());
        if afresh.refresh().is_ok() {
            assert!(afresh.state == *state, "{place}\nits traits are out of date");
        }
        if !position.waiting.iter().chain([&input]).any(changes_the_cards) {
            // An answer may reveal a card that a person had not reported.
            let (before, mut cards) = (real_cards(&position.state), real_cards(state));
            cards.retain(|&id| before.contains(&id) || state[state[id].owner].bot);
            assert_eq!(cards, before, "{place}");
        }
        if tried % 25 == 0 {
            let saved: Position =
                serde_json::from_str(&serde_json::to_string(&position).unwrap()).unwrap();
            let again = engine::apply(scripts, &saved, vec![input]).unwrap();
            assert!(
                again.position == applied.position && again.events == applied.events,
                "{place}"
            );
            engine::offers(scripts, state).unwrap();
        }
        position = applied.position;
    }
    (tried, accepted)
}

#[test]
fn no_input_breaks_an_invariant_loses_a_card_or_fails_a_script() {
    let content = Content::load(Rules::built_in()).unwrap();
    let first = setting("FOURTHSEAT_SOAK_FROM").unwrap_or(0);
    let (mut seed, mut tried, mut accepted) = (first, 0, 0);
    while tried < setting("FOURTHSEAT_SOAK").unwrap_or(QUICK_RUN) {
        let (more_tried, more_accepted) = soak(&content, seed);
        (seed, tried, accepted) = (seed + 1, tried + more_tried, accepted + more_accepted);
    }
    println!("{} games, {tried} inputs, {accepted} accepted", seed - first);
    assert!(
        accepted > tried / 3 && accepted < tried,
        "the inputs should be a mix of legal and not"
    );
}

#[test]
fn a_refusal_changes_nothing_undo_restores_all_and_a_seed_repeats() {
    let content = Content::load(Rules::built_in()).unwrap();
    for seed in 0..4 {
        let new_game =
            || Game::new(content.clone(), Seating { seed, ..Seating::default() }).unwrap();
        let (mut game, mut twin, mut monkey) =
            (new_game(), new_game(), Monkey::new(&content, seed));
        for _ in 0..120 {
            let (before, input) = (game.position().clone(), monkey.input(game.position()));
            let outcome = game.command(vec![input.clone()]).ok();
            assert_eq!(twin.command(vec![input]).ok(), outcome);
            assert!(outcome.is_some() || *game.position() == before);
            if *game.position() != before {
                game.undo().unwrap();
                assert!(*game.position() == before);
                game.redo().unwrap();
            }
            assert!(game.position() == twin.position());
        }
    }
}
