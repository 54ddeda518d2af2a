use super::*;
use crate::model::{Settings, Value};
use crate::protocol::{Alternative, Choice, Range};

fn choices() -> Vec<Choice> {
    let one_of = |names: &[&str]| {
        let alternative = |name: &&str| Alternative {
            name: name.to_string(),
            help: String::new(),
            not_with: Default::default(),
        };
        Range::OneOf(names.iter().map(alternative).collect())
    };
    let choice = |key: &str, optional, default, range| Choice {
        key: key.into(),
        optional,
        help: String::new(),
        default,
        range,
    };
    vec![
        choice("play", false, Value::Text("highest".into()), one_of(&["highest", "top-deck"])),
        choice("chump", true, Value::Text("always".into()), one_of(&["always", "when_lethal"])),
        choice("copy_triggers", true, Value::Flag(true), Range::Flag),
        choice("life", true, Value::Number(40), Range::Number { least: 1, most: 5_000 }),
    ]
}

fn parse(text: &str) -> Result<Rules, RulesError> {
    file::parse(text, |line| Place::File { path: "club/rules.toml".into(), line })
}

fn check(text: &str) -> Result<Settings, RulesError> {
    parse(text)?.settings(&choices())
}

fn values(settings: &Settings) -> String {
    settings.values().map(Value::to_string).collect::<Vec<_>>().join(" ")
}

fn packs(rules: &Rules) -> Vec<String> {
    rules.packs().map(|(written, _)| written).collect()
}

#[test]
fn the_embedded_files_parse() {
    let value = |rules: &Rules, key| rules.get(key).unwrap().value().unwrap().to_owned();
    let shipped = Rules::built_in();
    let all = ["commander", "play", "attack", "counter_abilities"].map(|key| value(&shipped, key));
    assert_eq!(all, ["Child of Alara", "alternate", "vendetta", "true"]);
    let scene = shipped.for_scene();
    let all =
        ["commander", "deck", "play", "attack", "empty_library"].map(|key| value(&scene, key));
    assert_eq!(all, ["none", "none", "highest", "standard", "ignore"]);
}

#[test]
fn what_is_left_out_takes_its_default() {
    assert_eq!(values(&check("").unwrap()), "always true 40 highest");
}

#[test]
fn a_file_reads_alike_however_it_was_typed() {
    for text in [
        "play = 'top-deck'\n[options]\nchump = 'when_lethal'\ncopy_triggers = false\nlife = 1000",
        "PLAY = 'TOP-DECK'\n[OPTIONS]\nCHUMP = 'WHEN_LETHAL'\nCOPY_TRIGGERS = FALSE\nLIFE = 1_000",
        "  play='top_deck '  \n\n[ options ]\nchump = ' When Lethal'\ncopy-triggers='no'\nlife='1000'",
        "play = top deck # bare\nchump\u{A0}= “when-lethal”\ncopy triggers = False\nlife = +1000",
        "options = { chump = 'when_lethal', copy_triggers = false, life = 1000, play = 'top-deck' }",
        "options.chump = when_lethal\noptions.copy_triggers = off\nlife = 1000\nplay = 'top–deck'",
    ] {
        assert_eq!(values(&check(text).unwrap()), "when_lethal false 1000 top-deck", "{text}");
    }
}

#[test]
fn a_mistake_gets_its_line_and_the_nearest_word() {
    for (text, expected) in [
        ("\n\npaly = 'highest'", ":3: unknown key \"paly\". Did you mean \"play\"?"),
        ("comander = 'x'", ":1: unknown key \"comander\". Did you mean \"commander\"?"),
        ("zzzz = 1", ":1: unknown key \"zzzz\". The keys are: commander, deck, packs, play,"),
        ("play = 'higest'", ":1: play cannot be \"higest\". Did you mean \"highest\"?"),
        ("[options]\n\nchump = 3", ":3: chump cannot be \"3\". It is one of: always, when_lethal."),
        ("copy_triggers = ture", ":1: copy_triggers cannot be \"ture\". Did you mean \"true\"?"),
        ("life = 0", ":1: life cannot be \"0\". It is a whole number from 1 to 5000."),
        ("life = 4.5", ":1: life cannot be \"4.5\"."),
        ("life = 99999999999999999999", ":1: life cannot be \"99999999999999999999\"."),
        ("play = ['highest']", ":1: play takes one value, not a list"),
        ("\n[option]\nlife = 1", ":2: unknown table [option]. Did you mean \"options\"?"),
        ("life = 1\n[options]\nLife = 2", ":3: line 1 sets life too"),
        ("life = 1\nlife = 2", ":2: duplicate key"),
        ("\nplay = \"highest\nlife = 1", ":2: "),
        ("# fine\nplay highest", ":2: "),
        ("play =", ":1: "),
    ] {
        let error = check(text).unwrap_err().to_string();
        assert!(error.starts_with(&format!("club/rules.toml{expected}")), "{text}: {error}");
    }
}

#[test]
fn an_endless_file_is_refused() {
    let error = check(&"#\n".repeat(crate::limits::RULES_LINES + 1)).unwrap_err();
    assert!(error.to_string().contains("10000 lines at most"), "{error}");
}

#[test]
fn a_later_setting_wins_and_needs_no_quotes_or_table() {
    let mut rules = parse("life = 20\nplay = 'top-deck'").unwrap();
    rules.assign("--set", "Options.Life = \"30\"").unwrap();
    rules.set("chump", "when-lethal");
    assert_eq!(values(&rules.settings(&choices()).unwrap()), "when_lethal true 30 top-deck");

    rules.assign("--set", "life=x").unwrap();
    let error = rules.settings(&choices()).unwrap_err();
    assert!(error.to_string().starts_with("--set life=x: life cannot be"), "{error}");
    assert_eq!(error.key(), Some("life"));
}

#[test]
fn a_comma_in_a_seat_may_belong_to_a_name() {
    let mut rules = Rules::default();
    rules.assign_all("--seat", "commander=O-Kagachi, Vengeful Kami,life=7,").unwrap();
    assert_eq!(rules.get(COMMANDER).unwrap().value(), Ok("O-Kagachi, Vengeful Kami"));
    assert_eq!(rules.get("life").unwrap().value(), Ok("7"));
    assert!(rules.assign_all("--seat", "most").is_err());
}

#[test]
fn packs_are_a_list_however_they_are_written() {
    for text in ["packs = ['a', 'b']", "packs = 'a, b'", "packs = [“a”, “b”]", "packs = a,b"]
    {
        assert_eq!(packs(&parse(text).unwrap()), ["a", "b"], "{text}");
    }
    let mut rules = parse("packs = ['old']").unwrap();
    rules.add_pack("last").set(PACKS, "[\"a\", \"b\"]");
    assert_eq!(packs(&rules), ["a", "b", "last"]);
}

#[test]
fn paths_start_from_the_file_that_holds_them() {
    let mut rules = parse(r#"deck = "lists\elves.txt""#).unwrap();
    let path = |rules: &Rules| rules.get(DECK).map(|it| it.path(it.value().unwrap())).unwrap();
    assert_eq!(path(&rules), Path::new("club").join(r"lists\elves.txt"));
    assert_eq!(path(rules.set(DECK, "elves.txt")), Path::new("elves.txt"));
}

#[test]
fn a_scene_keeps_only_the_command_line() {
    let mut rules = parse("life = 20\npacks = ['from-file']").unwrap();
    rules.assign("--set", "play=top-deck").unwrap();
    rules.add_pack("from-flag").set("chump", "when_lethal");
    let scene = rules.for_scene();
    assert_eq!((scene.get("life"), scene.get("chump")), (None, None));
    assert_eq!(scene.get("play").unwrap().value(), Ok("top-deck"));
    assert_eq!(packs(&scene), ["from-flag"]);
}

const BRUTAL: &str = "[difficulties.brutal]\nhelp = 'Ouch.'\nlife = 99\nplay = 'top-deck'\n\
    [difficulties.Easy]\nchump = 'when_lethal'";

#[test]
fn a_difficulty_stands_for_its_rules_where_it_is_named() {
    let mut rules = parse(&format!("life = 1\ndifficulty = 'Brutal'\nplay = 'highest'\n{BRUTAL}"));
    let rules = rules.as_mut().unwrap();
    let in_force = |rules: &Rules| values(&rules.settings(&choices()).unwrap());
    assert_eq!(in_force(rules), "always true 99 highest");
    assert_eq!(in_force(rules.set(DIFFICULTY, "brutal")), "always true 99 top-deck");
    // Nothing is left of one that a later one has replaced.
    assert_eq!(in_force(rules.set(DIFFICULTY, "easy")), "when_lethal true 1 highest");
    assert_eq!(in_force(rules.set(DIFFICULTY, NONE)), "always true 1 highest");

    let names = rules.difficulties(&choices()).into_iter().map(|it| it.name.as_str());
    assert_eq!(names.collect::<Vec<_>>(), ["Easy", "fair", "hard", "brutal"]);
}

#[test]
fn a_mistake_in_a_difficulty_gets_its_line_even_if_it_is_not_in_force() {
    for (text, expected) in [
        ("\ndifficulty = 'hrad'", ":2: difficulty cannot be \"hrad\". Did you mean \"hard\"?"),
        ("[difficulties.odd]\nlfie = 3", ":2: unknown key \"lfie\". Did you mean \"life\"?"),
        ("[difficulties.odd]\ndeck = 'x'", ":2: a difficulty sets methods and options, not deck"),
        ("[difficulties.odd]\ndifficulty = 'odd'", ":2: a difficulty sets methods and options"),
        ("[difficulties.none]", ":1: a difficulty cannot be named \"none\""),
        ("[difficulties]\nlife = 3", ":2: a difficulty's rules go under its name"),
    ] {
        let error = check(text).unwrap_err().to_string();
        assert!(error.starts_with(&format!("club/rules.toml{expected}")), "{text}: {error}");
    }
}

#[test]
fn a_pack_that_declares_a_difficulty_of_its_own_keeps_the_key() {
    let own = [Choice { key: DIFFICULTY.into(), ..choices().remove(3) }];
    let rules = parse("difficulty = 7").unwrap();
    assert_eq!(values(&rules.settings(&own).unwrap()), "7");
    assert!(rules.difficulties(&own).is_empty());
}

#[test]
fn a_scene_keeps_the_difficulty_that_the_command_line_names() {
    let mut rules = parse(BRUTAL).unwrap();
    assert!(rules.for_scene().difficulties.is_empty());
    rules.assign("--set", "difficulty=brutal").unwrap();
    assert_eq!(rules.for_scene().difficulties, rules.difficulties[..1]);
}
