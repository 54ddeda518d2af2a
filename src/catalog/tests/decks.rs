use super::*;

thread_local! {
    /// The invented cards, and the built-in ones for their basic lands.
    static CATALOG: Catalog = catalog_of(reader().faces(), Some(fixture("cards/version-1.sqlite")));
}

fn resolve(text: &str) -> Deck {
    CATALOG.with(|catalog| Deck::resolve(&Decklist::parse(text).unwrap(), catalog).unwrap())
}

fn library(deck: &Deck) -> Vec<&str> {
    deck.spells().map(|face| &*face.name).collect()
}

#[test]
fn every_export_of_one_deck_reads_alike_however_it_is_saved() {
    let exports: Vec<_> =
        fixture("decks").read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    assert!(exports.len() > 12);
    for path in exports {
        let text = crate::files::read_text(&path).unwrap();
        for text in [
            format!("\u{FEFF}{}", text.replace('\n', " \r\n")),
            text.to_lowercase().replace('\'', "’"),
            format!("\n\n{text}\n\n"),
            text.replace(' ', "\u{202F}").replace('\n', "\u{200B}\n"),
            text,
        ] {
            let deck = resolve(&text);
            assert_eq!(deck.commander_names, ["Márrow, the Kiln's Voice"], "{text}");
            let cards = ["Gutter Heron", "Gutter Heron", "Hem // Haw", "Meek Lamplighter"];
            assert_eq!(library(&deck), cards, "{text}");
            assert_eq!((deck.size(), deck.lands().count()), (10, 5), "{text}");
        }
    }
}

#[test]
fn only_legends_lead_from_an_unmarked_place() {
    let partners = resolve("9 Forest\n\n1 Tull, Patient Ferryman\n1 Meek Lamplighter");
    assert_eq!(
        partners.commander_names,
        ["Tull, Patient Ferryman", "Meek Lamplighter // Lamp-Eater"]
    );
    let last_line = resolve("9 Forest\n\n1 Gutter");
    assert_eq!((last_line.commanders.len(), last_line.size()), (0, 10));
    let sideboard = resolve("9 Forest\nSB: 1 Gutter");
    assert_eq!((sideboard.commanders.len(), sideboard.size(), sideboard.set_aside), (0, 9, 1));
}

#[test]
fn a_legend_among_sideboard_cards_leads_only_if_it_fills_the_deck() {
    let with_lands = |lands| resolve(&format!("{lands} Forest\nSB: Gutter\nSB: Meek Lamplighter"));
    assert_eq!((with_lands(99).commanders.len(), with_lands(99).size()), (1, 100));
    assert_eq!((with_lands(60).commanders.len(), with_lands(60).size()), (0, 60));
    let unheaded = resolve("99 Forest\n\n1 Gutter\n1 Meek Lamplighter\n2 Hem");
    assert_eq!((unheaded.commanders.len(), unheaded.size(), unheaded.set_aside), (1, 100, 3));
}

#[test]
fn a_title_is_told_from_a_card_with_no_count() {
    assert_eq!(library(&resolve("Gutter\n9 Forest")), ["Gutter"]);
    assert_eq!(library(&resolve("Gutter\n1 Gutter")), ["Gutter"]);
    let deck = resolve("ramp\n2 Forest\n\nGutter\n1 Hem\n\nfun\n1 Low Tide");
    assert_eq!(library(&deck), ["Hem // Haw", "Low Tide"]);
    assert_eq!(deck.skipped.iter().map(|it| it.line).collect::<Vec<_>>(), [1, 4, 7]);
}

#[test]
fn a_card_is_played_by_its_front_face() {
    let deck = resolve("Tidal Flat\nSunken Orchard\nA-Gutter\nLamp-Eater");
    assert_eq!(
        (library(&deck), deck.lands().count()),
        (vec!["Low Tide", "Gutter", "Meek Lamplighter"], 1)
    );
}

#[test]
fn an_unknown_name_keeps_its_line_and_its_count() {
    let deck = resolve("1 Gutter\n3 Guter Heron\n1 Spoon");
    let nearest = Some("Gutter Heron".into());
    assert_eq!(deck.unknown[0], Unknown { line: 2, count: 3, name: "Guter Heron".into(), nearest });
    assert_eq!((deck.unknown[1].name.as_str(), deck.size()), ("Spoon", 5));
}

#[test]
fn scripts_and_basic_lands_need_no_database() {
    let list = Decklist::parse("Bellows // Back\nBellows\n7 snow-covered island\nGutter").unwrap();
    let scripts = [scripted(&["Bellows"]), reader().faces()].concat();
    let deck = Deck::resolve(&list, &catalog_of(scripts, None)).unwrap();
    assert_eq!(
        (library(&deck), deck.lands().count(), deck.unknown_cards()),
        (vec!["Bellows"; 2], 7, 1)
    );
}

#[test]
fn legends_ahead_of_an_alphabetical_list_are_its_likely_commanders() {
    let rest = "Forest\nGutter\nGutter Heron\nGutter Hound\nHem\nIsland\nLow Tide\nSwamp";
    let likely = |top: &str, rest: &str| {
        let deck = resolve(&format!("{top}\n{rest}"));
        assert!(deck.commanders.is_empty());
        deck.likely_commanders.iter().map(|face| &*face.name).collect::<Vec<_>>().join(" + ")
    };
    let tull = "Tull, Patient Ferryman";
    assert_eq!(likely(tull, rest), tull);
    assert_eq!(
        likely(&format!("Meek Lamplighter\n{tull}"), rest),
        format!("Meek Lamplighter + {tull}")
    );
    assert_eq!(likely("Heap of Spoons", rest), "");
    assert_eq!(likely(tull, &rest.lines().rev().collect::<Vec<_>>().join("\n")), "");
}

#[test]
fn a_commander_need_not_be_a_creature() {
    let leads = |types, text: &str| {
        may_lead(&Face { text: text.into(), ..Face::new("Odo", Default::default(), types) })
    };
    assert!(leads("Legendary Planeswalker", "Odo can be your commander."));
    assert!(leads("Legendary Artifact - Vehicle", ""));
    assert!(!leads("Legendary Planeswalker", "") && !leads("Artifact - Vehicle", ""));
}
