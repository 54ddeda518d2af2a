use super::*;
use crate::config::Setting;
use crate::model::Types;

const LIST: &str =
    "Commander\n1 Brok the Idle\n\nDeck\n3 Quick Imp\n1 Ulga, Troll Queen\n5 Forest\n1 Moody Trol";

/// `commanders | deck | its spells`.
fn outfit(content: &Content) -> String {
    let outfit = content.outfit();
    let commanders: Vec<_> = outfit.commanders.iter().map(|face| &*face.name).collect();
    let spells = outfit.deck.iter().filter(|face| !face.types.contains(Types::LAND)).count();
    format!("{} | {} | {spells}", commanders.join(" + "), outfit.deck_name)
}

fn with(content: &Content, flags: &str) -> Result<Rc<Content>, Error> {
    let mut rules = content.rules().clone();
    rules.assign_all("--set", flags)?;
    content.with_rules(rules)
}

fn problem(result: Result<Rc<Content>, Error>) -> String {
    result.err().unwrap().to_string()
}

#[test]
fn a_commander_brings_its_deck_or_borrows_the_shipped_one() {
    let club = Club::new();
    let shipped = Content::load(club.rules()).unwrap();
    assert!(outfit(&shipped).starts_with("Child of Alara | ") && shipped.notices().is_empty());
    assert_eq!(
        outfit(&with(&shipped, "commander=ulga").unwrap()),
        "Ulga, Troll Queen | bridge | 9"
    );
    for commander in ["commander=Brok", "commander=NONE"] {
        assert_eq!(with(&shipped, commander).unwrap().outfit().deck, shipped.outfit().deck);
    }
    assert_eq!(outfit(&Content::load(Rules::default()).unwrap()), outfit(&shipped));
}

#[test]
fn a_list_brings_its_commander_unless_someone_chose_one() {
    let club = Club::new();
    let shipped = Content::load(club.rules()).unwrap();
    let deck = format!("deck={}", club.write("imps.txt", LIST).display());
    assert_eq!(outfit(&with(&shipped, &deck).unwrap()), "Brok the Idle | imps.txt | 4");
    assert_eq!(outfit(&with(&shipped, "deck=Bridge").unwrap()), "Ulga, Troll Queen | bridge | 9");

    let chosen = with(&shipped, &format!("commander=Ulga,{deck}")).unwrap();
    assert_eq!(outfit(&chosen), "Ulga, Troll Queen | imps.txt | 3");
    assert!(chosen.notices()[1].contains("Brok the Idle is left out"), "{:?}", chosen.notices());
}

#[test]
fn a_pasted_list_says_what_is_left_out() {
    let club = Club::new();
    let mut rules = club.rules();
    rules.push(Setting::pasted_deck(LIST));
    let content = Content::load(rules).unwrap();
    assert_eq!(outfit(&content), "Brok the Idle | the pasted deck | 4");
    let [unknown] = content.notices() else { panic!("{:?}", content.notices()) };
    assert!(unknown.contains("\"Moody Trol\" (line 8; \"Moody Troll\"?)"), "{unknown}");
    let game = Game::new(content, Seating::default()).unwrap();
    assert!(game.state().objects.iter().all(|card| !card.is_land()));
}

#[test]
fn a_list_that_marks_no_commander_says_who_leads_it() {
    let club = Club::new();
    let pasted = |list: &str| {
        let mut rules = club.rules();
        rules.push(Setting::pasted_deck(list));
        Content::load(rules).unwrap()
    };
    let sorted = "Flailing Ogre\nFlailing Soldier\nGlittering Lion\nGlittering Lynx\nMoody Troll\n\
        Quick Imp\nRibbon Snake\nSailmonger";
    let content = pasted(&format!("Ulga, Troll Queen\n{sorted}"));
    assert_eq!(outfit(&content), "Ulga, Troll Queen | the pasted deck | 8");
    assert!(content.notices()[0].ends_with("has Ulga, Troll Queen, from the top of the list."));

    let content = pasted(&format!("Brok the Idle\n{sorted}\nUlga, Troll Queen"));
    assert_eq!(outfit(&content), "Child of Alara | the pasted deck | 10");
    assert!(content.notices()[0].ends_with("one of its own: Brok the Idle; Ulga, Troll Queen."));
    assert!(with(&content, "commander=Brok").unwrap().notices().is_empty());
}

#[test]
fn a_list_that_would_make_no_game_is_refused() {
    let club = Club::new();
    for (list, expected) in [
        ("Commander\n1 Brok the Idel\n\nDeck\n9 Quick Imp", "Did you mean \"Brok the Idle\"?"),
        ("1 Quick Imp\n9 Forest", "only one card"),
        ("2 Quick Imp\n9 Slow Imp\n30 Forest", "most of this deck is unknown"),
    ] {
        let mut rules = club.rules();
        rules.push(Setting::pasted_deck(list));
        let problem = problem(Content::load(rules));
        assert!(problem.contains(expected), "{list}: {problem}");
    }
}

#[test]
fn a_pasted_path_is_not_opened() {
    let club = Club::new();
    let mut rules = club.rules();
    rules.push(Setting::pasted_deck(club.write("imps.txt", LIST).to_str().unwrap()));
    assert!(!problem(Content::load(rules)).contains("Imp"));
}

#[test]
fn paths_are_from_the_rules_file_and_errors_name_its_line() {
    let club = Club::new();
    club.write("lists/imps.txt", LIST);
    let load = |text| Content::load(Rules::read(club.write("house/rules.toml", text))?);
    let content = load("packs = ['../trolls']\ndeck = '../lists/imps.txt'").unwrap();
    assert_eq!(outfit(&content), "Brok the Idle | imps.txt | 4");

    for (text, expected) in [
        ("\npacks = ['../trols']", "rules.toml:2: no pack "),
        ("packs = '../trolls'\ndeck = 'brige'", "Did you mean \"bridge\"?"),
        ("packs = '../trolls'\ncommander = 'Moody'", ":2: Moody Troll is not a legendary creature"),
        ("commander = 'Chlid of Alara'", "Did you mean \"Child of Alara\"?"),
        ("deck = '../lists/imps.txt'", ":1: the bot has nothing to play from this deck"),
    ] {
        let problem = problem(load(text));
        assert!(problem.contains(expected), "{text}: {problem}");
    }
}

#[test]
fn seats_and_scenes_share_one_host() {
    let club = Club::new();
    let content = Content::load(club.rules()).unwrap();
    let seat = content.for_seat("commander=Ulga, Troll Queen,options.life=7").unwrap();
    assert_eq!(seat.bot("b").rules["life"].to_string(), "7");
    assert_eq!(seat.bot("b").deck.len(), 9);
    assert!(problem(content.for_seat("packs=other")).contains("all seats share the packs"));

    let mut scene = Game::scene(Rc::clone(&content)).unwrap();
    assert!(scene.state().objects.is_empty() && scene.state().active == THE_BOT);
    scene.set("commander", "Ulga").unwrap();
    assert_eq!(scene.state().objects.len(), 1);
    assert!([&seat, scene.content()].iter().all(|other| Rc::ptr_eq(other.host(), content.host())));
}

#[test]
fn a_table_has_two_to_six_seats_with_different_names() {
    let content = Content::load(Rules::built_in()).unwrap();
    let seats = |players: &[&str]| {
        let game = Game::new(Rc::clone(&content), Seating::new(players.iter().copied()))?;
        let seats = game.state().seats.iter().map(|seat| format!("{}:{}", seat.name, seat.bot));
        Ok::<_, Error>(seats.collect::<Vec<_>>().join(" "))
    };
    assert_eq!(seats(&[" Botho "]).unwrap(), "Botho:false bot:true");
    assert_eq!(seats(&["bot", "Di", "bot2"]).unwrap(), "bot:true Di:false bot2:true");
    for bad in [&[][..], &["a", "b", "c", "d", "e", "f"], &["Zoë", "ZOE"], &["Ann", " "]] {
        assert!(seats(bad).is_err(), "{bad:?}");
    }
}
