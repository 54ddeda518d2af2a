use super::*;
use crate::config::Rules;

thread_local! {
    static CONTENT: Rc<Content> = Content::load(Rules::default().for_scene()).unwrap();
}

fn run(source: &str) -> Report {
    let mut report = Report::default();
    CONTENT.with(|content| report.run_source(content, Path::new("t.scenario"), source));
    report
}

#[track_caller]
fn failure(source: &str) -> String {
    let report = run(source);
    assert_eq!(report.to_string(), "0 passed, 1 failed", "{source}");
    report.failures[0].to_string()
}

#[test]
fn the_projects_own_scenarios_pass() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut report = Report::default();
    for file in ["tests/scenarios", "cards"].iter().flat_map(|it| files(&root.join(it)).unwrap()) {
        CONTENT.with(|content| report.run_file(content, &file));
    }
    let failures: String = report.failures.iter().map(Failure::to_string).collect();
    assert!(report.is_success(), "\n{failures}{report}");
}

#[test]
fn the_invented_cards_play_as_they_are_worded() {
    let pack = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/invented");
    let mut rules = Rules::default();
    rules.add_pack(&pack);
    let (content, mut report) = (Content::load(rules.for_scene()).unwrap(), Report::default());
    files(&pack).unwrap().iter().for_each(|file| report.run_file(&content, file));
    let failures: String = report.failures.iter().map(Failure::to_string).collect();
    assert!(report.is_success(), "\n{failures}{report}");
}

#[test]
fn each_form_of_expect_can_hold_and_can_fail() {
    const SCENE: &str = "scenario combat
        bot has Ox 4/4, Hawk 1/1 flying counters=1, Wall 0/4, Treasure; bot hand Wurm 9/9 mv=9
        bot library 3 Titan 9/9 mv=9; Ann has Elf 1/1; Ben has Imp 1/1; Ben poison 2; Ben lands 3
        Cy concedes; Ann has Rat 1/1; Ben destroys Rat
        until attacks; Ann blocks Ox with Elf\n";
    let forms = [
        ("Ox attacks Ann", "Ox attacks Ben", "Ox attacks Ann because safe"),
        ("Ox attacks Ann because safe", "Ox attacks Ann because open", "because safe"),
        ("Wall stays home", "Ox stays home", "Ox attacks Ann"),
        ("Wall stays home because hold", "Wall stays home because open", "because hold"),
        ("Wall stays home", "Imp stays home", "Imp is not in combat"),
        ("Elf blocks Ox", "Elf blocks Hawk", "Elf blocks Ox"),
        ("Elf blocks Ox", "Elf blocks Ox because chump", "Elf blocks Ox"),
        ("Hawk unblocked", "Ox unblocked", "Elf blocks Ox"),
        ("Hawk unblocked", "Wall unblocked", "Wall stays home"),
        ("Hawk is 2/2", "Hawk is 1/1", "Hawk is 2/2"),
        ("Elf is 1/1", "Rat is 1/1", "Rat in graveyard"),
        ("Hawk has flying", "Ox has flying", "Ox has no keywords"),
        ("Ox tapped", "Wall tapped", "Wall untapped"),
        ("Wall untapped", "Ox untapped", "Ox tapped"),
        ("Hawk counters 1", "Hawk counters 2", "Hawk counters 1"),
        ("Rat in graveyard", "Rat in exile", "Rat in graveyard"),
        ("Wurm in hand", "Wurm in battlefield", "Wurm in hand"),
        ("Rat gone; expect Nobody gone", "Ox gone", "Ox in battlefield"),
        ("Ann controls Elf", "Ben controls Elf", "Ann controls Elf"),
        ("Cy out", "Ann out", "Ann is in the game"),
        ("Ann life 40", "Ann life 39", "Ann life 40"),
        ("bot mana 1", "bot mana 0", "bot mana 1"),
        ("bot hand 3", "bot hand 1", "bot hand 3"),
        ("bot library 1", "bot library 3", "bot library 1"),
        ("bot treasures 1", "bot treasures 2", "bot treasures 1"),
        ("Cy creatures 0", "Cy creatures 2", "Cy creatures 0"),
        ("Ben poison 2", "Ben poison 0", "Ben poison 2"),
        ("Ben lands 3", "Ben lands 0", "Ben lands 3"),
        ("Ann graveyard 1", "Ann graveyard 0", "Ann graveyard 1"),
        ("round 1", "round 2", "round 1"),
        ("refused Ben blocks Hawk with Imp", "refused Ben life 3", "it is allowed"),
    ];
    for (holds, fails, actual) in forms {
        let told = failure(&format!("{SCENE}expect {holds}\nexpect {fails}\nexpect Ben life 40"));
        let lines: Vec<_> = told.lines().map(str::trim).collect();
        assert_eq!(lines[..2], ["FAIL t.scenario:7 combat", &format!("expected: {fails}")]);
        assert!(lines.len() == 3 && lines[2].contains(actual), "{told}");
    }
}

#[test]
fn only_gone_holds_of_a_name_that_is_not_found() {
    for claim in ["in graveyard", "untapped", "stays home", "unblocked", "counters 0"] {
        assert!(failure(&format!("scenario s\nexpect Nobody {claim}")).contains("Nobody"));
    }
}

#[test]
fn a_command_that_is_not_understood_is_not_refused() {
    for command in ["Ann destorys Ox", "Ann destroys Nobody Zzyzx", "Dee life 3", "set play = no"] {
        failure(&format!("scenario s\nbot has Ox 4/4\nexpect refused {command}"));
    }
}

#[test]
fn a_refused_command_ends_its_scenario_and_not_the_next() {
    let report = run("scenario a\nundo\nexpect bot life 1\n\nscenario b\nexpect bot life 40");
    assert_eq!(report.to_string(), "1 passed, 1 failed");
    assert_eq!(report.failures[0].flaws.iter().map(|flaw| flaw.line).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_scenario_must_expect_something_and_a_run_must_find_one() {
    assert!(failure("# a note\nscenario idle\nbot life 3").starts_with("FAIL t.scenario:2 idle"));
    assert!(failure("expect bot life 40").contains("scenario TITLE"));
    assert!(!run("# nothing\n").is_success());
}

#[test]
fn a_rule_that_one_scenario_sets_is_not_the_next_ones() {
    let source = "scenario a\nset life = 7\nexpect bot life 7\nscenario b\nexpect bot life 40";
    assert_eq!(run(source).to_string(), "2 passed, 0 failed");
}

#[test]
fn a_scenario_starts_however_its_words_are_spaced_or_spelled() {
    let source =
        " # two\nscenario a\nexpect bot life 40 \n \nSCÉNARIO Ann's \"b\nexpect bot life 40";
    for space in [" ", "\t", "\u{A0}", "\u{202F}", "\u{3000}", " \u{200B}", "\u{FEFF} "] {
        let report = run(&source.replace(' ', space));
        assert_eq!(report.to_string(), "2 passed, 0 failed", "{space:?}");
    }
}
