use super::*;

#[test]
fn only_a_cards_own_keywords_count() {
    let reader = reader();
    for (text, keywords, says_more) in [
        ("", "", false),
        ("(Only a reminder.)", "", false),
        ("Flying, first strike (Not reach.)\nWard {2}", "flying first-strike ward=2", false),
        ("Myriad, myriad", "myriad myriad", false),
        (
            "Protection from red and from artifacts",
            "protection-from-red protection-from-artifacts",
            false,
        ),
        (
            "Protection from Otters, from blue, and from red; haste",
            "haste protection-from-blue protection-from-red",
            true,
        ),
        ("Reach, juggling 2", "reach", true),
        ("Haste, ward—Pay 2 life, then hum.", "haste ward", true),
        ("Hexproof from blue", "", true),
        ("Other creatures have flying, haste, and trample.", "", true),
        ("Other creatures have \"Ward—Hum.\"", "", true),
        ("Choose one —\n• Flying\n• Reach", "", true),
        ("Full tilt — Flying, haste", "flying haste", false),
        ("Max speed — Flying, haste", "", true),
        ("Reach\nLevel up {1}\nLEVEL 2+\n4/4\nFlying", "reach", true),
        ("Station\n8+ | Flying, haste\nTrample", "", true),
        ("This creature can't block.", "cant-block", false),
        ("Tull attacks each combat if able.", "must-attack", false),
        ("Enchanted creature can't block.", "", true),
    ] {
        let face = Face::new("Tull, Patient Ferryman", "1".parse().unwrap(), "Legendary Creature");
        let Reading { face, .. } = Reader::read(&*reader, Face { text: text.into(), ..face });
        let read = (face.keywords.words().join(" "), face.support != Support::Automatic);
        assert_eq!(read, (keywords.into(), says_more), "{text}");
    }
}

#[test]
fn printed_facts_become_a_face() {
    let catalog = invented(&[]);
    for (name, mana_value, size, support) in [
        ("Gutter Heron", 2, (2, 1), Support::Automatic),
        ("Gutter Hound", 3, (3, 2), Support::Automatic),
        ("Gutter", 1, (0, 0), Support::Read),
        ("Heap of Spoons", 4, (0, 1), Support::PartlyRead),
        ("Meek Lamplighter", 3, (2, 2), Support::Automatic),
        ("Lamp-Eater", 3, (4, 4), Support::Automatic),
        ("Hem // Haw", 4, (0, 0), Support::PartlyRead),
    ] {
        let face = catalog.find(name).unwrap();
        let facts = (face.cost.mana_value(), (face.power, face.toughness), face.support);
        assert_eq!(facts, (mana_value, size, support), "{name}");
    }
    assert_eq!(catalog.describe("Hem").unwrap().mana_value, 4);
    assert_eq!(catalog.find("Lamp-Eater").unwrap().colors.words(), ["black"]);
    assert_eq!(catalog.find("Spoon").unwrap().type_line(), "Artifact Creature — Construct");
}

#[test]
fn the_table_is_shown_all_that_is_printed() {
    let catalog = invented(&[]);
    let front = catalog.find("Meek Lamplighter").unwrap();
    assert_eq!(front.keywords.words(), ["vigilance"]);
    assert_eq!(front.text, "Vigilance\n// Lamp-Eater\nLegendary Creature — Moth\nFlying\n4/4");
    assert_eq!(catalog.find("Ysolde").unwrap().loyalty, 4);
}
