//! Questions that name a token which their own step makes, and so takes back until it is answered.

use crate::support::Home;

const NEST: &str = "
local function hatch(game, player, name)
  return game:create(player, { name = name, type = 'Creature', pt = '1/1' })[1]
end

local function hatch_and_feed(game, this)
  local person = this.controller.opponents[1]
  local chicks = { hatch(game, person, 'Wren'), hatch(game, person, 'Owl') }
  local fed = game:ask_target(person, 'Which?', game:find { type = 'creature' })
  game:add_counters(game:ask_yes_no(person, 'Sure?') and fed or chicks, '+1/+1')
end

card 'Nest' { type = 'Artifact', activated 'hatch' { by = 'anyone', resolve = hatch_and_feed } }
card 'Dawn' { type = 'Artifact', on('round', hatch_and_feed) }";

#[track_caller]
fn play(home: &Home, input: &str) -> String {
    let rules = ["--set", "deck=none", "--set", "empty_library=ignore", "--set", "attack=standard"];
    let run =
        home.pipe(&[&["play", "--pack", "mine", "--save", "game"], &rules[..]].concat(), input);
    assert_eq!(run.status, Some(0), "{run:?}");
    run.out
}

fn nest() -> Home {
    Home::with_pack(&[("nest.lua", NEST)])
}

#[test]
fn it_is_shown_saved_and_answered_by_name() {
    let home = nest();
    let asked = play(&home, "bot has Nest; Ann activates Nest; resolve");
    assert!(asked.contains("1) Ann's Wren  2) Ann's Owl"), "{asked}");
    play(&home, "Owl; yes; expect Owl is 2/2; expect Wren is 1/1");
}

#[test]
fn it_is_not_taken_for_the_token_whose_place_it_has() {
    let scene = "bot has Dawn; bot turn; Ann has Bear 2/2 token; Ann loses Bear; Ann turn";
    play(&nest(), &format!("{scene}; Wren; yes; expect Wren is 2/2"));
}

#[test]
fn an_answer_about_it_does_not_pass_to_a_card_that_is_reported_meanwhile() {
    let scene = "bot has Nest; Ann activates Nest; resolve; Wren; Ann has Bear 2/2";
    play(&nest(), &format!("{scene}; Wren; yes; expect Wren is 2/2; expect Bear is 2/2"));
}
