use std::fs;

use super::*;

fn found(catalog: &Catalog, typed: &str) -> String {
    catalog.find(typed).map_or_else(|error| error.to_string(), |face| face.name.to_string())
}

#[test]
fn a_card_is_found_however_it_is_typed() {
    let catalog = invented(&[]);
    for (typed, name) in [
        ("marrow, the KILN’S voice", "Márrow, the Kiln's Voice"),
        ("marr", "Márrow, the Kiln's Voice"),
        ("gutter", "Gutter"),
        ("hem/haw", "Hem // Haw"),
        ("haw", "Haw"),
        ("meek", "Meek Lamplighter"),
        ("Meek Lamplighter // Lamp-Eater", "Meek Lamplighter"),
        ("lamp", "Lamp-Eater"),
        ("Duke of Drains", "Gutter Heron"),
        ("spoon", "Spoon"),
    ] {
        assert_eq!(found(&catalog, typed), name);
    }
    assert!(catalog.exact("marr").unwrap().is_none());
}

#[test]
fn a_card_comes_before_the_token_of_its_name() {
    assert_eq!(invented(&[]).find("Gutter Hound").unwrap().power, 3);
}

#[test]
fn scripted_cards_come_first() {
    let catalog = invented(&["Gutter Crown", "Meek Lamplighter"]);
    assert_eq!(found(&catalog, "gutte"), "Gutter Crown");
    assert_eq!(found(&catalog, "gutter"), "Gutter", "a whole name beats the start of another");
    let both_faces = catalog.find("Meek Lamplighter // Lamp-Eater").unwrap();
    assert_eq!(both_faces.support, Support::Scripted);
    assert_eq!(found(&invented(&["Bell", "Bellows"]), "bell"), "Bell");
}

#[test]
fn an_error_lists_the_candidates_or_the_nearest_name() {
    let catalog = invented(&["Bell Jar", "Bellows"]);
    assert!(found(&catalog, "bel").contains("\"Bell Jar\", \"Bellows\"."));
    assert!(found(&catalog, "gutter h").contains("\"Gutter Heron\", \"Gutter Hound\"."));
    assert!(found(&catalog, "Heep of Sponos").ends_with("Did you mean \"Heap of Spoons\"?"));
    assert!(found(&invented(&["Bellows"]), " ").starts_with("no card is named"));
    assert!(found(&catalog_of(Vec::new(), None), "Hem").contains("cards update"));
}

#[test]
fn completion_names_each_card_once() {
    let catalog = invented(&["Gutter Hound"]);
    assert_eq!(catalog.complete("GUT", 9).unwrap(), ["Gutter Hound", "Gutter", "Gutter Heron"]);
    assert_eq!(catalog.complete("gutter ", 2).unwrap(), ["Gutter Hound", "Gutter Heron"]);
    assert_eq!(catalog.complete("meek", 9).unwrap(), ["Meek Lamplighter"]);
    assert!(catalog.complete("%", 9).unwrap().is_empty());
}

#[test]
fn a_bad_database_is_an_error_only_when_it_is_needed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cards.sqlite");
    let sound = fs::read(fixture("cards/version-1.sqlite")).unwrap();
    let mut newer = sound.clone();
    // The last byte of `user_version` in SQLite's header.
    newer[63] = u8::MAX;
    for (bytes, complaint) in [
        (&b"not a database"[..], "cannot be read"),
        (&[], "cannot be read"),
        (&sound[..5000], "cannot be read"),
        (&newer, "newer version"),
    ] {
        fs::write(&path, bytes).unwrap();
        let catalog = catalog_of(scripted(&["Bellows", "Forest"]), Some(path.clone()));
        assert_eq!(found(&catalog, "bel"), "Bellows");
        assert!(Deck::resolve(&Decklist::parse("Bellows\nForest").unwrap(), &catalog).is_ok());
        let error = found(&catalog, "Hem");
        assert!(error.contains(complaint) && error.contains("cards update"), "{error}");
    }
}

#[test]
fn a_database_installed_during_a_game_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cards.sqlite");
    let catalog = catalog_of(Vec::new(), Some(path.clone()));
    assert!(catalog.find("Gutter").is_err());
    fs::copy(fixture("cards/version-1.sqlite"), &path).unwrap();
    assert_eq!(found(&catalog, "Gutter"), "Gutter");
}

#[test]
fn only_a_database_of_version_2_has_pictures() {
    let address = Some("https://pictures.example/asp.jpg".to_string());
    for (file, picture) in [("cards/version-1.sqlite", None), ("cards/version-2.sqlite", address)] {
        let catalog = catalog_of(Vec::new(), Some(fixture(file)));
        assert!(catalog.exact("Márrow, the Kiln's Voice").unwrap().is_some(), "{file}");
        assert_eq!(catalog.picture_address("Márrow, the Kiln's Voice").unwrap(), picture);
    }
}

#[test]
fn a_scripted_card_has_the_printed_text_of_its_namesake_only_if_their_facts_agree() {
    let text_of = |cost: &str| {
        let face = Face::new("Tull, Patient Ferryman", cost.parse().unwrap(), "Legendary Creature");
        invented(&[]).printed_text(&Face { support: Support::Scripted, ..face }).unwrap()
    };
    assert_eq!([text_of("1U"), text_of("5U")], [Some("Partner".into()), None]);
}
