use super::*;
use crate::model::Support;

fn troll(game: &Game) -> (i32, Support) {
    let troll = &game.state()[named(game.state(), "Moody Troll")];
    (troll.now.power, troll.face().support)
}

fn swell(game: &mut Game) -> Result<Vec<Event>, Error> {
    let object = named(game.state(), "Moody Troll");
    let activate =
        Input::Activate { seat: ANN, object, ability: 0, times: 1, choices: Default::default() };
    game.command(vec![activate, Input::Play(Goal::Resolve)])
}

fn with_troll(club: &Club) -> Game {
    let mut game = club.scene();
    game.save_to(&club.path("save")).unwrap();
    place(&mut game, &["Moody Troll"]);
    game
}

#[test]
fn an_edit_reaches_the_game_and_costs_neither_undo_nor_redo() {
    let club = Club::new();
    let mut game = with_troll(&club);
    game.command(life(30)).unwrap();
    game.undo().unwrap();
    assert!(game.reload().unwrap().is_empty());

    club.write("trolls/cards.lua", &CARDS.replace("2/4", "7/4").replace("pump(1,", "pump(10,"));
    assert_eq!(game.reload().unwrap(), ["Reloaded trolls."]);
    assert_eq!(troll(&game).0, 7);
    game.redo().unwrap();
    swell(&mut game).unwrap();
    assert_eq!(troll(&game).0, 17);
    drop(game);

    let mut game = open(&club.path("save"));
    assert!(game.content().notices().is_empty());
    game.undo().unwrap();
    assert_eq!((troll(&game).0, game.state()[ANN].life), (7, 30));
}

#[test]
fn a_broken_edit_leaves_the_last_good_scripts() {
    let club = Club::new();
    let mut game = with_troll(&club);
    club.write("trolls/cards.lua", "\ncard 'Moody Troll' {");
    let error = game.reload().unwrap_err().to_string();
    assert!(error.starts_with("trolls/cards.lua:2:"), "{error}");
    swell(&mut game).unwrap();
    assert_eq!(troll(&game).0, 3);
}

#[test]
fn a_card_whose_script_fails_can_be_played_by_hand_for_good() {
    let club = Club::new();
    let mut game = with_troll(&club);
    club.write("trolls/cards.lua", &CARDS.replace("pump(1, 1)", "function() error('oops') end"));
    game.reload().unwrap();
    let Err(Error::Script { message, card: Some(card) }) = swell(&mut game) else { panic!() };
    assert!(message.starts_with("trolls/cards.lua:4:"), "{message}");
    game.command(vec![Input::ByHand(card)]).unwrap();
    drop(game);
    assert_eq!(troll(&open(&club.path("save"))), (2, Support::ByHand));
}

#[test]
fn a_save_opens_when_its_pack_has_changed_broken_or_gone() {
    let club = Club::new();
    drop(with_troll(&club));
    let reopen = |more: &[PathBuf]| {
        let mut game = Game::open(&club.path("save"), more).unwrap().unwrap();
        game.command(life(game.state()[ANN].life - 1)).unwrap();
        (troll(&game), game.content().notices().join("\n"))
    };

    club.write("trolls/cards.lua", &CARDS.replace("2/4", "7/4"));
    let (card, notices) = reopen(&[]);
    assert!(card == (7, Support::Scripted) && notices.contains("trolls has changed"), "{notices}");

    club.write("trolls/cards.lua", "card {{");
    let (card, notices) = reopen(&[]);
    assert!(card == (7, Support::ByHand) && notices.contains("trolls/cards.lua:1"), "{notices}");

    club.write("trolls/cards.lua", CARDS);
    fs::rename(club.path("trolls"), club.path("moved")).unwrap();
    let (card, notices) = reopen(&[]);
    assert!(card == (7, Support::ByHand) && notices.contains("no pack"), "{notices}");

    let back = "The pack trolls is back.".to_owned();
    assert_eq!(reopen(&[club.path("moved")]), ((2, Support::Scripted), back));
    assert_eq!(reopen(&[]), ((2, Support::Scripted), String::new()));
}

#[test]
fn a_rule_that_went_with_its_pack_falls_back_to_the_default() {
    let club = Club::new();
    club.write(
        "trolls/tap.lua",
        "autotapper 'lazy' { rule('first', function(it) return it[1] end) }",
    );
    let mut game = club.scene();
    let default = game.state()[THE_BOT].rules["autotapper"].clone();
    game.set("autotapper", "lazy").unwrap();
    game.save_to(&club.path("save")).unwrap();
    drop(game);
    fs::remove_dir_all(club.path("trolls")).unwrap();

    let game = open(&club.path("save"));
    assert_eq!(game.state()[THE_BOT].rules["autotapper"], default);
    let notices = game.content().notices().join("\n");
    assert!(
        notices.contains("trolls is gone") && notices.contains("autotapper = lazy"),
        "{notices}"
    );
}

#[cfg(feature = "cli")]
#[test]
fn saving_a_script_wakes_the_watcher() {
    let club = Club::new();
    let content = Content::load(club.rules()).unwrap();
    let (sender, wakes) = std::sync::mpsc::channel();
    let watcher = Watcher::new(&content.packs()[1..], move || sender.send(()).unwrap()).unwrap();
    assert!(!watcher.take_change());
    club.write("trolls/more.lua", "");
    wakes.recv_timeout(std::time::Duration::from_secs(60)).unwrap();
    assert!(watcher.take_change());
}

#[cfg(feature = "cli")]
#[test]
fn a_folder_that_is_made_again_is_watched_again() {
    let club = Club::new();
    let content = Content::load(club.rules()).unwrap();
    let (sender, wakes) = std::sync::mpsc::channel();
    let script = club.path("trolls/cards.lua");
    let read = move || sender.send(fs::read_to_string(&script).unwrap_or_default()).unwrap();
    let _watcher = Watcher::new(&content.packs()[1..], read).unwrap();
    let wakes_to = |text: &str| {
        while wakes.recv_timeout(std::time::Duration::from_secs(60)).unwrap() != text {}
    };
    fs::rename(club.path("trolls"), club.path("moved")).unwrap();
    wakes_to("");
    for text in ["-- made again", "-- edited"] {
        club.write("trolls/cards.lua", text);
        wakes_to(text);
    }
}
