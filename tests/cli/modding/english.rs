//! Cards in English, scripts that start from a real card, and the phrases that packs add.

use serde_json::json;

use super::{assert_has, example};
use crate::support::{Home, Run};

/// Stand-ins for real cards: a name, a type, and a text. Each costs {1}, and is a 2/2 if anything.
const PRINTED: [[&str; 3]; 8] = [
    [
        "Reed Piper",
        "Creature — Bird",
        "Flying\nWhen this creature enters, each opponent hums.\n{1}: You gain 2 life.",
    ],
    ["Plain Ox", "Creature — Ox", ""],
    [
        "Odd Errand",
        "Sorcery",
        "Tap target artifact.\nHum at target creature.\nTarget opponent loses 3 life.",
    ],
    [
        "Slow Learner",
        "Creature — Elf",
        "Level up {1}\nLEVEL 1-2\n3/3\nThis creature hums.\nLEVEL 3+\n5/5",
    ],
    ["Mad Ram", "Creature — Sheep", "Rampage 1 (A reminder.)"],
    ["Slow Wilt", "Sorcery", "Target creature wilts 2. Tap it."],
    ["Hasty Sowing", "Sorcery", "Tap target creature. Sow. It gains haste until end of turn."],
    ["Dawn Chorus", "Sorcery", "You gain 7 life."],
];

/// A home with those cards in its database, and the pack `mine`.
fn home_with(script: &str) -> Home {
    let home = Home::with_pack(&[("a.lua", script)]);
    let record = |[name, types, text]: [&str; 3]| {
        let mut card =
            json!({ "name": name, "mana_cost": "{1}", "type_line": types, "oracle_text": text });
        if types.starts_with("Creature") {
            (card["power"], card["toughness"]) = ("2".into(), "2".into());
        }
        card.to_string()
    };
    home.write("cards.jsonl", PRINTED.map(record).join("\n"));
    home.succeeds(&["cards", "import", "cards.jsonl"]);
    home
}

fn check(home: &Home) -> Run {
    home.run(&["pack", "check", "mine"])
}

/// The pack has no fault, and the scenario passes with a bot that waits for orders.
#[track_caller]
fn assert_plays(script: &str, commands: &str) -> Home {
    let home = home_with(script);
    let scenario = format!("scenario it plays\nbot waits; bot mana 9; until main\n{commands}");
    home.write("mine/a.scenario", scenario);
    let run = check(&home);
    assert_eq!((run.status, &*run.err), (Some(0), ""), "{}", run.out);
    home
}

fn shown(home: &Home, card: &str) -> String {
    home.succeeds(&["cards", "show", card, "--pack", "mine"])
}

#[test]
fn english_and_lua_mix_on_one_card() {
    let script = r#"card "Fen Crier" { cost = "1", type = "Creature - Spirit", pt = "1/1", keywords = "reach",
        rules = [[
          Flying
          When this creature enters, choose one -
          * Each opponent loses 3 life.
          * You lose 1 life.
        ]],
        triggered "enters" { on = "enters", effect = gain_life(2) } }
      card "Fen Toll" { cost = "1", type = "Sorcery", rules = "Tap target artifact.",
        effect = destroy(target { type = "creature" }) }"#;
    let home = assert_plays(
        script,
        "bot hand Fen Crier, Fen Toll; Ann has Idol artifact, Elk 3/3
         bot casts Fen Crier; expect Cy life 37; expect bot life 42
         expect Fen Crier has flying reach
         bot casts Fen Toll targeting Idol, Elk; expect Idol tapped; expect Elk in graveyard",
    );
    assert_has(&shown(&home, "Fen Crier"), "• You lose 1 life.\nreach\nOn \"enters\"");
}

#[test]
fn a_line_that_is_not_read_is_refused_at_the_word_where_reading_stopped() {
    let cases = [
        (
            "When this creature enters, each opponent looses 3 life.",
            "looses",
            "Did you mean \"loses\"?",
        ),
        ("Frenzy 2", "Frenzy", ""),
        ("Landfall — Whenever a land you control enters (so), Imp hums.", "hums", ""),
        ("{T}: Draw a card", "", "It may lack a full stop."),
        ("{T}: Destroy it.", "", "points at nothing"),
    ];
    let lines = cases.map(|(line, ..)| line).join("\n");
    let script =
        format!("card 'Imp' {{ type = 'Creature', pt = '1/1', rules = [[\nFlying\n{lines}]] }}");
    let run = check(&Home::with_pack(&[("a.lua", &script)]));
    let errors: Vec<_> = run.err.split("error: ").skip(1).collect();
    assert_eq!((run.status, errors.len()), (Some(1), cases.len()), "{}", run.err);
    for (number, (error, (line, word, hint))) in (3..).zip(errors.into_iter().zip(cases)) {
        assert_has(error, &format!("mine/a.lua:{number}: Imp: this line is not read"));
        assert_has(error, hint);
        if !word.is_empty() {
            let gap = " ".repeat(line[..line.find(word).unwrap()].chars().count());
            assert_has(error, &format!("\n  {line}\n  {gap}{}\n", "^".repeat(word.len())));
        }
    }
}

#[test]
fn a_line_may_be_left_to_the_table_on_purpose() {
    let script =
        "card 'Imp' { type = 'Creature', pt = '1/1', rules = 'Flying', unread = { 'Hum.' } }";
    let home = assert_plays(script, "bot has Imp; expect Imp has flying");
    assert_has(&shown(&home, "Imp"), "when they matter.\n  Hum.");
}

#[test]
fn a_whole_script_takes_its_facts_and_keywords_from_the_database() {
    let script = "card 'Reed Piper' { triggered 'hum' { on = 'enters', effect = lose_life(4, each_opponent) },
          activated 'rest' { effect = gain_life(1) } }
        card 'plain ox' { static 'big' { power = 3 } }";
    let home = assert_plays(
        script,
        "bot hand Reed Piper; bot has Plain Ox; bot casts Reed Piper
         expect Cy life 36; expect Reed Piper is 2/2; expect Reed Piper has flying; expect Plain Ox is 5/2
         bot activates Reed Piper 1; resolve; expect bot life 41",
    );
    assert_has(&shown(&home, "Reed Piper"), "each opponent hums.");
    assert_has(&shown(&home, "Reed Piper"), "Scripted");
    assert_has(&home.succeeds(&["cards", "script", "Reed Piper", "--pack", "mine"]), script);
}

#[test]
fn one_line_is_replaced_and_the_rest_is_read() {
    for body in [
        "triggered 'hum' { on = 'enters', effect = lose_life(4, each_opponent) }",
        "rules = 'When this creature enters, each opponent loses 4 life.'",
        "rules = 'When this creature enters, ...', effect = lose_life(4, each_opponent)",
    ] {
        let home = assert_plays(
            &format!("card 'Reed Piper' {{ line 'hums' {{ {body} }} }}"),
            "bot hand Reed Piper; bot casts Reed Piper; expect Cy life 36; expect Reed Piper has flying
             bot activates Reed Piper; resolve; expect bot life 42",
        );
        assert_has(&shown(&home, "Reed Piper"), "each opponent hums.");
    }
}

#[test]
fn a_line_of_a_spell_keeps_its_place_among_the_targets() {
    assert_plays(
        "card 'Odd Errand' { line 'Hum at' { effect = destroy(target { type = 'creature' }) } }",
        "Ann has Idol artifact, Elk 3/3; bot hand Odd Errand
         bot casts Odd Errand targeting Idol, Elk, Ben
         expect Idol tapped; expect Elk in graveyard; expect Ben life 37; expect Ann life 40",
    );
}

#[test]
fn a_line_under_a_level_holds_only_at_that_level() {
    assert_plays(
        "card 'Slow Learner' { line 'hums' { static 'hum' { gain = 'flying' } } }",
        "bot has Slow Learner; expect Slow Learner lacks flying
         bot activates Slow Learner; resolve; expect Slow Learner has flying
         bot activates Slow Learner; resolve; bot activates Slow Learner; resolve
         expect Slow Learner is 5/5; expect Slow Learner lacks flying",
    );
}

#[test]
fn a_script_that_does_not_fit_its_card_is_told_so() {
    let home = home_with("");
    for (script, status, expected) in [
        ("card 'Reed Pipr' {}", 1, "Did you mean \"Reed Piper\"?"),
        ("card 'Reed Piper' { pt = '3/3' }", 1, "the field \"type\" is missing"),
        ("card 'Reed Piper' { line 'sings' {} }", 1, "no line has \"sings\""),
        ("card 'Reed Piper' { line 'in' {} }", 1, "2 lines have \"in\""),
        ("card 'Reed Piper' { line 'hums' {}, line 'When' {} }", 1, "are in the same line"),
        ("card 'Reed Piper' { line 'hums' { effect = draw(1) } }", 1, "only a spell has"),
        ("card 'Reed Piper' { line 'hums' { rules = 'Hum.' } }", 1, "stopped at \"Hum\""),
        ("card 'Imp' { type = 'Artifact', line 'a' {} }", 1, "no text for `line`"),
        ("card 'Reed Piper' { line 'Flying' {} }", 0, "still left to the table"),
        ("card 'Reed Piper' { static 'a' { power = 1 } }", 0, "has fewer abilities"),
    ] {
        home.write("mine/a.lua", script);
        let run = check(&home);
        assert_eq!(run.status, Some(status), "{script}: {}", run.err);
        assert_has(&run.err, "mine/a.lua:1: ");
        assert_has(&run.err, expected);
    }
}

#[test]
fn a_failure_in_a_line_names_its_place_and_is_undone() {
    let home = home_with(
        "card 'Imp' { type = 'Artifact' }
         card 'Dawn Chorus' { line 'You gain' { effect = function() error('oops') end } }",
    );
    let commands =
        "bot hand Dawn Chorus; bot mana 1; bot waits; bot turn; until main\nbot casts Dawn Chorus";
    let run = home.pipe(&["play", "--pack", "mine"], commands);
    assert_has(&run.err, "mine/a.lua:2: oops");
    assert_has(&run.err, "by hand Dawn Chorus");
}

#[test]
fn the_example_pack_makes_a_real_card_automatic() {
    let (home, pack) = (home_with(""), example("throwbacks"));
    assert_has(&shown(&home, "Mad Ram"), "By hand");
    assert_has(&home.succeeds(&["cards", "show", "Mad Ram", "--pack", &pack]), "Automatic");
}

#[test]
fn each_kind_of_phrase_composes_with_the_grammar() {
    let script = r#"
      local wilt = word "wilt" { says = "$1 wilts $2",
        run = function(game, _, _, what, count) game:add_counters(what, "-1/-1", count) end,
        like = function(what, count) return add_counter("-1/-1", count, what) end }
      phrase "<things> wilt(s) <number>" { effect = wilt }
      phrase "<player> feast(s)" { effect = function(who) return { gain_life(5, who), does "feasts" } end }
      phrase "you feast" { event = { on = "does", subject = "any", when = event_has("cause", "feasts") } }
      phrase "you are well fed" { condition = at_least(life_of(you), 45) }
      phrase "your appetite" { number = 3 }
      phrase "farewell: <effect>." { ability = function(effect)
        return triggered "farewell" { on = "dies", effect = effect } end }
      card "Cook" { cost = "1", type = "Creature", pt = "1/1", rules = [[
        {1}: You may feast.
        Whenever you feast, each opponent loses life equal to twice your appetite.
        This creature has flying as long as you are well fed.
        Farewell: Target opponent feasts.
      ]] }"#;
    let home = assert_plays(
        script,
        "Ann has Wurm 6/6, Elk 2/2; bot has Cook; expect Cook lacks flying
         bot activates Cook; resolve; expect bot life 45; expect Cy life 34; expect Cook has flying
         bot hand Slow Wilt; bot casts Slow Wilt targeting Wurm; expect Wurm is 4/4; expect Wurm tapped
         Ann concedes; Cy concedes; Ben destroys Cook; expect Ben life 39
         scenario the bot weighs a new word
         Ann has Elk 2/2; bot has Ox 3/3; bot hand Slow Wilt; until cast; expect Elk in graveyard",
    );
    let printed = home.succeeds(&["cards", "script", "Slow Wilt", "--pack", "mine"]);
    assert_has(&printed, "rules = \"Target creature wilts 2. Tap it.\"");
}

#[test]
fn after_a_phrase_that_makes_something_it_means_nothing_older() {
    let home = home_with("phrase 'sow' { effect = create 'Saproling' }");
    assert_has(&shown(&home, "Hasty Sowing"), "By hand");
    home.write("mine/a.lua", "phrase 'sow' { effect = gain_life(1) }");
    assert_has(&shown(&home, "Hasty Sowing"), "Automatic");
}

#[test]
fn a_packs_phrase_comes_before_the_built_in_one() {
    assert_plays(
        "phrase '<player> gain(s) 7 life' { effect = function(who) return gain_life(8, who) end }",
        "bot hand Dawn Chorus; bot casts Dawn Chorus; expect bot life 48",
    );
}

#[test]
fn a_phrase_that_runs_away_is_named_and_cards_are_read_without_it() {
    let home = home_with("");
    let wild = format!("phrase '{} you gain 7 life' {{ effect = draw(1) }}", "([]|[])".repeat(24));
    for (phrase, expected) in [
        ("phrase 'you gain 7 life' { effect = function() while true do end end }", "too long"),
        (
            "phrase 'you gain 7 life' { effect = function() local a = {} a[1] = a return a end }",
            "too large",
        ),
        ("phrase 'you gain 7 life' { effect = function() return os.time() end }", "not available"),
        ("phrase 'you gain 7 life' { effect = 'draw' }", "should be a word"),
        (
            "phrase 'you gain 7 life' { effect = function() \
               local n = 1 for _ = 1, 60 do n = plus(n, n) end return gain_life(n) end }",
            "too large",
        ),
        (&wild, "in too many ways"),
        ("phrase 'you gain <lots>' { effect = draw(1) }", "no slot is called <lots>"),
        ("phrase 'you (gain' { effect = draw(1) }", "brackets do not pair"),
    ] {
        home.write("mine/a.lua", format!("\n{phrase}"));
        let run = home.run(&["cards", "script", "Dawn Chorus", "--pack", "mine"]);
        assert_has(&run.out, "gain_life(7)");
        assert_has(&run.err, "mine/a.lua:2: ");
        assert_has(&run.err, expected);
    }
    assert_eq!(check(&home).status, Some(1));
}

#[test]
fn a_saved_game_picks_up_a_script_for_a_real_card() {
    let home = home_with("");
    let play = |commands| home.pipe(&["play", "--pack", "mine", "--save", "a.save"], commands);
    assert_eq!(play("bot has Reed Piper; expect Reed Piper lacks reach").status, Some(0));
    home.write("mine/a.lua", "card 'Reed Piper' { line 'hums' { keywords = 'reach' } }");
    let run = play("expect Reed Piper has flying reach");
    assert_eq!(run.status, Some(0), "{run:?}");
}
