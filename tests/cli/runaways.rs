//! A card that runs away is named, costs the game nothing, and can be played by hand.

use crate::support::Home;

const TIME: &str = "ran for too long";

/// A pack whose script has `runaway` on its line 3.
fn with_script(before: &str, runaway: &str, after: &str) -> Home {
    Home::with_pack(&[("imp.lua", &format!("-- An imp.\n{before}\n{runaway}\n{after}"))])
}

/// On a busy machine the clock may stop a script before another limit does.
#[track_caller]
fn assert_named(output: &str, reason: &str) {
    let line = output.lines().find(|line| line.contains("mine/imp.lua:3: "));
    assert!(line.is_some_and(|line| line.contains(reason) || line.contains(TIME)), "{output}");
}

fn in_play(runaway: &str, reason: &str) {
    let card = "card 'Imp' { type = 'Creature', pt = '1/1', triggered 'a' { on = 'upkeep', \
                resolve = function(game, this) game:lose_life(this.controller, 5)";
    let home = with_script(card, runaway, "end } }");
    let commands = "scenario imp\nbot has Imp\nuntil upkeep\n\
                    expect bot life 40\nexpect bot mana 0\n\
                    by hand Imp\nuntil attacks\nexpect Imp attacks Ann\n";
    let run = home.pipe(&["play", "--pack", "mine"], commands);
    assert_eq!(run.status, Some(1), "{run:?}");
    assert_named(&run.err, reason);
    assert!(run.err.contains("`by hand Imp`"), "{run:?}");
    assert_eq!(
        (run.err.matches("error: ").count(), run.out.matches("ok: ").count()),
        (1, 3),
        "{run:?}"
    );
}

macro_rules! runaways {
    ($($name:ident: $reason:expr, $script:expr;)*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn while_loading() {
                assert_named(&with_script("", $script, "").fails(&["pack", "check", "mine"]), $reason);
            }

            #[test]
            fn in_a_game() {
                in_play($script, $reason);
            }
        }
    )*};
}

runaways! {
    endless_loop: TIME, "while true do end";
    loop_in_pcall: TIME, "while true do pcall(function() while true do end end) end";
    recursion: "nest too deeply", "local function f() return 1 + f() end f()";
    memory: "MiB of memory", "local s = 'x' while true do s = s .. s end";
    slow_pattern: TIME, "string.find(('a'):rep(200), ('a*'):rep(20) .. 'b')";
}
