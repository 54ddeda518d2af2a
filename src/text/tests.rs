//! The language against real games.

use std::rc::Rc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::config::{Rules, Setting};
use crate::live::{Content, Game, Seating};
use crate::model::State;
use crate::protocol::Input;
use crate::table::Move;

thread_local! {
    static CONTENT: Rc<Content> = Content::load(Rules::built_in()).unwrap();
}

fn scene(lines: &str) -> Game {
    let mut game = Game::scene(CONTENT.with(Rc::clone)).unwrap();
    play(&mut game, lines);
    game
}

/// What was said.
#[track_caller]
fn play(game: &mut Game, lines: &str) -> String {
    let mut said = Vec::new();
    for line in lines.lines() {
        let reply = run(game, line);
        assert_eq!(reply.error, None, "{line}\n{lines}");
        said.extend(reply.lines.into_iter().map(|line| line.text));
    }
    said.join("\n")
}

#[track_caller]
fn assert_unclear(game: &mut Game, line: &str, column: usize, part: &str) {
    let before = game.position().clone();
    let error = run(game, line).error.unwrap();
    assert!(matches!(&error.problem, Problem::Unclear(why) if why.contains(part)), "{error:?}");
    assert_eq!(error.column(line), column, "{error}");
    assert_eq!(*game.position(), before);
}

#[test]
fn a_mistyped_card_fact_key_or_value_gets_the_nearest() {
    let mut game = scene("");
    assert_unclear(&mut game, "set plya = most", 1, "play");
    assert_unclear(&mut game, "set play = mots", 1, "most");
    assert_unclear(&mut game, "bot has Flailing Orge", 9, "\"Flailing Ogre\"");
    assert_unclear(&mut game, "bot has Flailing Ogre tappd", 23, "\"tapped\"");
    assert_unclear(&mut game, "bot has Hawk 1/1 flyng", 18, "\"flying\"");
    assert_unclear(&mut game, "bot has Ring artifcat mv=1", 14, "\"artifact\"");
    assert_unclear(&mut game, "bot has Elf 1/1 countrs=1", 17, "\"counters=\"");
    assert_unclear(&mut game, "bot has O-Kagachi, Vengeful Kami", 20, "quote");
    play(&mut game, "bot has Wolf 3/3, Wombat 1/1");
    assert_unclear(&mut game, "Ann destroys Wofl", 14, "\"Wolf\"");
    assert_unclear(&mut game, "Ann destroys Wo", 14, "several");
}

#[test]
fn commands_on_one_line_are_undone_one_by_one_and_stop_at_a_failure() {
    let mut game = scene("");
    assert!(run(&mut game, "Ann life 1; Ben life 2; oops; Cy life 3").error.is_some());
    play(
        &mut game,
        "expect Ben life 2; expect Cy life 40; undo; expect Ben life 40; expect Ann life 1",
    );
}

#[test]
fn a_bare_answer_works_while_a_question_is_open() {
    let mut game =
        scene("bot has Capricopian counters=1; until attacks; Ann activates Capri; resolve");
    assert_unclear(&mut game, "Bne", 1, "\"Ben\"");
    play(&mut game, "cy; expect Capricopian attacks Cy");
    assert!(run(&mut game, "Ben").error.is_some());
}

#[test]
fn what_is_alike_is_told_once() {
    let mut game = scene("set attack = vendetta; round 2; bot hand Bear 2/2 mv=2");
    assert!(
        play(&mut game, "until attacks").contains("Bear@Ann, @Ben and @Cy stay home. Each has")
    );
    let mut game = scene("bot has Ox 4/4, 2 Elf 1/1; until blocks");
    assert_eq!(play(&mut game, "until damage"), "Ox and 2 × Elf deal 6 to Ann (now 34).");
    let mut game = scene("Cy begins; bot has Yurlok");
    assert!(
        play(&mut game, "bot turn")
            .contains("Ann, Ben and Cy lose 3 unspent mana and 3 life (now 37).")
    );
}

#[test]
fn names_with_commas_and_copies_are_told_apart_in_a_list() {
    let mut game = scene(r#"bot has Elk 1/1, "Odo, the Bold" 1/1, Elk 1/1, Ox 1/1"#);
    let said = play(&mut game, "Ann destroys all creatures");
    assert!(said.contains("2 × Elk; Odo, the Bold; and Ox die."), "{said}");
}

#[test]
fn the_counters_that_a_card_enters_with_are_told_with_it() {
    let mut game = scene("bot waits; bot mana 4; bot hand Capricopian; until main");
    let said = play(&mut game, "bot casts Capricopian x=3");
    assert!(said.contains("Capricopian enters (3/3) with 3 +1/+1 counters."), "{said}");
    assert!(!said.contains("Capricopian has"), "{said}");
}

#[test]
fn the_log_gives_halved_mill_commander_tax_and_who_countered() {
    let mut game = scene("set play = highest; set counter_abilities = true; bot library 9 Ox 1/1");
    let said = play(&mut game, "bot mills 5");
    assert!(said.contains("it mills 2 of 5."), "{said}");
    play(&mut game, "bot waits; bot mana 9; bot has Odo 1/1 mv=1 commander; Ann destroys Odo");
    let said = play(&mut game, "until main; bot casts Odo");
    assert!(said.contains("It costs {2} more in commander tax."), "{said}");
    let said = play(&mut game, "bot has Flailing Ogre; Ann activates Flailing Ogre; Ben counters");
    assert!(said.contains("Ben counters it, and pays {1}."), "{said}");
}

#[test]
fn an_instruction_is_given_once() {
    let mut game = scene("boards unknown; Ben concedes; Cy concedes; bot has Scion of Calamity");
    let said = play(&mut game, "until damage; done; done");
    assert_eq!(said.matches("Destroy Ann's").count(), 1, "{said}");
}

/// The input that a command becomes, which need not be legal.
#[track_caller]
fn input(game: &Game, line: &str) -> Input {
    let parsed = syntax::parse(line, 0, &seats::names(game.state())).unwrap();
    let Some(syntax::Command::Order(order)) = parsed.command else { panic!("{line}") };
    match translate::Translator::new(game, 0).order(&order).unwrap() {
        Move::Say(input) => input,
        Move::Activate { seat, object, ability, times, choices } => {
            Input::Activate { seat, object, ability, times, choices }
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_order_to_the_bot_finds_its_cards_and_is_written_so_that_it_reads_back() {
    let game = scene(
        r#"bot hand Blast instant, Elf 1/1, Dance with Imps sorcery, Moor land; bot graveyard Blast instant
        bot has Ox 2/2, Moor land; Ann has 2 Elf 1/1, Ox 3/3"#,
    );
    let cases = [
        ("bot waits", "bot waits"),
        ("bot plays Moor", "bot plays bot's 2nd Moor"),
        ("bot casts Dance with Imps", "bot casts \"Dance with Imps\""),
        (
            "bot casts Blast with kicker x=2 mode 1, 3 targeting Elf, Ben, Elf choosing Elf, Ox",
            "bot casts bot's 2nd Blast with kicker x=2 mode 1, 3 targeting Ann's 1st Elf, Ben, \
             Ann's 2nd Elf choosing bot's Elf, bot's Ox",
        ),
        (
            "bot activates Ox 2 targeting Blast",
            "bot activates bot's Ox 2 targeting bot's 1st Blast",
        ),
        ("Ann casts Trick instant mv=2", "Ann casts Trick instant mv=2"),
        ("Ann plays a land", "Ann plays a land"),
    ];
    let writer = write::Writer::new(game.content(), game.state());
    for (typed, written) in cases {
        let meant = input(&game, typed);
        assert_eq!(writer.input(&meant), [written]);
        assert_eq!(input(&game, written), meant);
    }
}

#[test]
fn the_new_expectations_hold_or_fail_as_the_table_stands() {
    let mut game = scene(
        "set attack = vendetta
        bot has 2 Imp 1/1, Imp Lord 2/2 flying, 2 Moor land, Moor land tapped, Blade artifact
        bot library Elf 1/1, Ox 2/2; table attaches Blade to Imp Lord; table puts 2 doom counters on Blade",
    );
    let pairs = [
        ("bot has 2 Imp", "bot has 3 Imp"),
        ("bot has 2 Moor untapped", "bot has 2 Moor tapped"),
        ("bot has 1 2/2 flying", "bot has 1 Imp Lord 3/3"),
        ("bot has 0 Unheard Of", "Ann has 2 Imp"),
        ("bot lands 3", "Ann lands 3"),
        ("Imp lacks flying", "Imp Lord lacks flying haste"),
        ("Blade counters 2 doom", "Blade counters 2 charge"),
        ("Blade attached to Imp Lord", "Blade attached to Imp"),
        ("bot top Elf", "bot top Ox"),
        ("bot bottom Ox", "bot wins"),
    ];
    for (holds, fails) in pairs {
        play(&mut game, &format!("expect {holds}"));
        let error = run(&mut game, &format!("expect {fails}")).error.unwrap();
        assert!(matches!(error.problem, Problem::Unmet { .. }), "{fails}: {error}");
    }
    play(&mut game, "Ann concedes; Ben concedes; Cy concedes; expect bot wins");
}

#[test]
fn why_gives_the_latest_turn_with_decisions() {
    let mut game = scene("round 2; bot has Ox 4/4; bot hand Bear 2/2 mv=2; Ben turn");
    let said = play(&mut game, "why");
    for part in ["casts Bear", "pays {2}", "Ox attacks Ann", "[open]"] {
        assert!(said.contains(part), "{said}");
    }
}

#[test]
fn show_keeps_the_hand_hidden_unless_it_is_asked_for() {
    let mut game = scene("bot hand Secret 1/1; Ann has 2 Elf 1/1 reach tapped");
    let said = play(&mut game, "show");
    assert!(said.contains("2 × Elf 1/1 reach (tapped)") && !said.contains("Secret"), "{said}");
    assert!(play(&mut game, "show hand").contains("Secret"));
    assert!(play(&mut game, "show Ann's 1/1").contains("Elf 1/1 reach"));
}

#[test]
fn names_that_collide_with_the_language_are_refused() {
    for name in ["Undo", "table", "Al has", "A@B", "7", "yes"] {
        assert!(check_player(name).is_err(), "{name}");
    }
    for name in ["Mary Jo", "Zoë", "O'Neil", "Player 2", "李"] {
        assert_eq!(check_player(name), Ok(()));
    }
}

#[test]
fn completion_follows_the_grammar() {
    let game = scene("bot has Flailing Ogre; Ann has Hawk 1/1");
    let cases = [
        ("unt", 0, "until"),
        ("show; until dam", 12, "damage"),
        ("ann des", 4, "destroys"),
        ("Ann destroys flailing o", 13, "Flailing Ogre"),
        ("Ann attacks bot with H", 21, "Hawk"),
        ("Ann has 2/2 deat", 12, "deathtouch"),
        ("bot has Xantc", 8, "\"Xantcha, Sleeper Agent\""),
        ("bot casts Blast targ", 16, "targeting"),
        ("Ann taps Hawk@c", 14, "Cy"),
    ];
    for (line, start, word) in cases {
        assert_eq!(complete(&game, line), (start, vec![word.to_string()]), "{line}");
    }
}

/// All that the table could tell apart, whatever the ids.
fn picture(game: &mut Game) -> String {
    let State { dice, turn, .. } = *game.state();
    format!("{dice:?} {turn}\n{}", play(game, "show; show hand; show bot"))
}

#[track_caller]
fn assert_replays(game: &mut Game) {
    let scenario = export(game).unwrap();
    assert_eq!(picture(&mut scene(&scenario)), picture(game), "{scenario}");
}

#[test]
fn every_kind_of_input_is_exported_so_that_it_replays() {
    let mut game = scene(
        r#"set counter_abilities = true
        players Mary Jo, "Undo", Zoë
        round 3; bot mana RRG; bot life -2; Zoë poison 2; Zoë tax 1; Zoë lands 4; Zoë fact devotion 2
        bot has Flailing Ogre flying counters=1, 2 Treasure, "Odd, ""the"" Name" 3/3 cost=1WW legendary
        Mary Jo has 2 Elf 1/1 ward=2 green subtype=Elf, 2/2, 2/2 reach, Lord 5/5 commander, Blade artifact
        Zoë has Elf 1/1 token tapped; Zoë graveyard Imp 1/1; bot library 4 Wurm 9/9 mv=9
        Mary Jo gives 2nd Elf +1/+0 menace no-ward; table attaches Blade to Lord; table puts 2 doom counters on Blade
        Mary Jo attacks bot with Lord, 2/2 reach, 4/4 haste
        table blocks 4/4 with nothing; table blocks Lord with Odd, Flailing; table divides Lord among Odd, Flailing
        Zoë activates Flailing 1 x2; "Undo" counters; resolve; until damage
        table untaps Zoë's Elf; Zoë deals 1 to Mary Jo's 1st Elf untargeted; Zoë steals 2/2 until end of turn
        table moves Imp to battlefield; table corrects Imp to Imp 2/1 flying; Zoë transforms Imp into Frog 1/1
        forget Blade; bot mills 2; bot draws 1; bot discards 1; bot commander-damage +3 from Zoë
        by hand Flailing Ogre; "Undo" concedes; Zoë has only 3/3; next; bot turn; until end"#,
    );
    assert_replays(&mut game);
}

#[test]
fn a_dealt_game_with_questions_and_dice_replays() {
    for seed in 0..3 {
        let content = CONTENT.with(|content| {
            content.with_rules(content.rules().clone().set("play", "roll").clone())
        });
        let mut game = Game::new(content.unwrap(), Seating { seed, ..Seating::default() }).unwrap();
        play(&mut game, "Ann has 2 2/2, 3/3 flying; Ben has 1/4");
        while game.state().round < 7 && !game.state().is_over() {
            let answers = ["next", "answer done", "answer 1", "answer yes"];
            assert!(answers.iter().any(|line| run(&mut game, line).error.is_none()));
        }
        assert_replays(&mut game);
    }
}

#[test]
fn both_partners_are_exported() {
    let list = "Commander\n1 Child of Alara\n1 Yurlok of Scorch Thrash\n\nDeck\n9 Flailing Ogre";
    let content =
        CONTENT.with(|it| it.with_rules(Rules::default().push(Setting::pasted_deck(list)).clone()));
    let mut game = Game::new(content.unwrap(), Seating::default()).unwrap();
    assert_replays(&mut game);
    play(&mut scene(&export(&game).unwrap()), "expect Child in command; expect Yurlok in command");
}

#[test]
fn copies_count_towards_the_limit_on_objects() {
    let mut game = scene("set attack = vendetta");
    let error = run(&mut game, "bot has 1251 Bear 2/2").error.unwrap();
    assert_eq!(error.to_string(), "A game holds at most 5000 objects.");
    play(&mut game, "bot has 1250 Bear 2/2; expect bot creatures 3750");
}

#[test]
fn an_answer_to_no_question_says_so() {
    let error = run(&mut scene(""), "yes").error.unwrap();
    assert_eq!(error.to_string(), "the game has no open question.");
}

fn jumble() -> impl Strategy<Value = String> {
    let examples: Vec<_> = help::examples().filter(|it| !it.starts_with("set")).collect();
    let mut words: Vec<_> = examples.iter().flat_map(|example| example.split(' ')).collect();
    words.extend([
        "1000000000",
        "-1000000000/1000000000",
        "0/0",
        "\"\"",
        "@",
        ",",
        ";",
        "0th",
        "x5000",
    ]);
    let slip = (any::<prop::sample::Index>(), prop::sample::select(words));
    (prop::sample::select(examples), prop::collection::vec(slip, 0..3)).prop_map(
        |(example, slips)| {
            let mut words: Vec<_> = example.split(' ').collect();
            slips.into_iter().for_each(|(place, word)| *place.get_mut(&mut words) = word);
            words.join(" ").replace("WHO", "Ann")
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_jumbled_command_that_fails_changes_nothing(lines in prop::collection::vec(jumble(), 40)) {
        let mut game = scene("Ann begins; bot has Ogre 3/3, Imp 1/1; Ann has Bear 2/2, 2 Elf 1/1, Blade artifact");
        for line in lines {
            let before = game.position().clone();
            complete(&game, &line);
            if run(&mut game, &line).error.is_some() && !line.contains(';') {
                prop_assert_eq!(game.position(), &before, "{}", line);
            }
        }
    }
}

#[test]
fn a_slip_in_whom_to_attack_gets_the_nearest_seat() {
    let mut game = scene("Ann begins; Ann has Elf 1/1");
    assert_unclear(&mut game, "Ann attacks bto with Elf", 13, "\"bot\"");
}
