use std::fs;
use std::io::{self, Read, Write};

use flate2::write::GzEncoder;
use tempfile::TempDir;

use super::*;

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("data/cards.sqlite")
    }

    fn import(&self, input: impl Read) -> Result<Imported, ImportError> {
        crate::catalog::import(input, &self.path(), None)
    }

    fn card(&self, name: &str) -> Card {
        catalog_of(Vec::new(), Some(self.path())).describe(name).unwrap()
    }
}

fn lines() -> String {
    fs::read_to_string(fixture("cards/invented.jsonl")).unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn scryfall_data_is_read_in_any_wrapping() {
    let array = format!(" [\n{}\n]\n", lines().trim().replace('\n', ",\n"));
    let utf16 = format!("\u{FEFF}{array}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{FEFF}{}", lines().replace('\n', "\r\n\r\n")).into_bytes();
    for bytes in [gzip(lines().as_bytes()), gzip(array.as_bytes()), utf16, windows] {
        let home = Home::new();
        let imported = home.import(bytes.as_slice()).unwrap();
        assert_eq!(imported, Imported { cards: 11, tokens: 2, passed_over: 1 });
        assert_eq!(home.card("marrow").face, invented(&[]).find("marrow").unwrap());
    }
}

#[test]
fn mtgjson_faces_are_joined_in_order() {
    let atomic = r#"{ "meta": {"version": "5"}, "data": {
        "Hem // Haw": [
          {"name": "Hem // Haw", "faceName": "Haw", "side": "b", "layout": "split", "manaCost": "{2}{U}", "type": "Instant"},
          {"name": "Hem // Haw", "faceName": "Hem", "side": "a", "layout": "split", "manaCost": "{R}", "type": "Instant"}],
        "Cog // Clock": [{"name": "Cog // Clock", "faceName": "Cog", "side": "a", "layout": "meld", "type": "Artifact"}],
        "Eel": [
          {"name": "Eel", "type": "Sorcery", "legalities": {}},
          {"name": "Eel", "type": "Creature", "text": "Haste", "legalities": {"commander": "Legal"}}]}}"#;
    let home = Home::new();
    assert_eq!(home.import(atomic.as_bytes()).unwrap().cards, 3);
    assert_eq!((home.card("haw").name, home.card("haw").mana_value), ("Hem // Haw".into(), 4));
    assert_eq!(home.card("cog").name, "Cog");
    assert_eq!(home.card("eel").face.keywords.words(), ["haste"]);
}

#[test]
fn a_name_means_the_real_card_whatever_else_is_printed_with_it() {
    let printings = r#"
        {"name": "Eel", "type_line": "Sorcery", "legalities": {"commander": "not_legal"}}
        {"name": "Eel // Eel", "layout": "reversible_card", "card_faces": [{"name": "Eel", "type_line": "Creature", "mana_cost": "{1}{Q}"}, {"name": "Eel"}]}
        {"name": "Eel", "type_line": "Creature", "printed_name": "Aal", "power": null}"#;
    let home = Home::new();
    assert_eq!(home.import(printings.as_bytes()).unwrap().passed_over, 1);
    for name in ["eel", "aal"] {
        let Card { name, face, mana_value, .. } = home.card(name);
        assert_eq!((name.as_str(), face.is_creature(), mana_value), ("Eel", true, 2));
        assert_eq!(face.support, Support::ByHand, "its cost has a symbol that is not known");
    }
}

#[test]
fn a_failed_import_says_why_and_changes_nothing() {
    let home = Home::new();
    home.import(lines().as_bytes()).unwrap();
    let before = fs::read(home.path()).unwrap();
    let card = r#"{"name": "Eel", "type_line": "Creature"}"#;
    let packed = gzip(lines().as_bytes());
    for (bytes, complaint) in [
        (format!("{card}\n\n{{\"name\": \"E").into_bytes(), "line 3: it ends"),
        (format!("[{card},\n{card}").into_bytes(), "line 2: it ends"),
        (format!("[{card},\n{{\"comment\": 1}}]").into_bytes(), "line 2: missing field `name`"),
        (format!("[{card}] and more").into_bytes(), "trailing"),
        (packed[..packed.len() - 4].to_vec(), "cannot be read to its end"),
        (b"1 Forest".to_vec(), "not Scryfall"),
        (b"[]".to_vec(), "no cards"),
        (Vec::new(), "no cards"),
    ] {
        let error = home.import(bytes.as_slice()).unwrap_err().to_string();
        assert!(error.contains(complaint), "{error}");
        assert!(fs::read(home.path()).unwrap() == before);
        assert!(!home.path().with_extension("draft").exists());
    }
}

#[test]
fn an_endless_entry_is_refused() {
    for start in [&b"{\"name\": \""[..], b"[{\"name\": \""] {
        let error = Home::new().import(start.chain(io::repeat(b'a'))).unwrap_err();
        assert!(error.to_string().contains("past the limit"), "{error}");
    }
}

#[test]
fn imports_take_turns_and_clear_away_an_interrupted_one() {
    let home = Home::new();
    home.import(lines().as_bytes()).unwrap();
    let draft = home.path().with_extension("draft");
    fs::write(&draft, "half a database").unwrap();
    let running = fs::File::open(home.path().with_extension("lock")).unwrap();
    running.lock().unwrap();
    assert!(matches!(home.import(lines().as_bytes()), Err(ImportError::Busy)));
    assert!(draft.exists());
    running.unlock().unwrap();
    assert_eq!(home.import(lines().as_bytes()).unwrap().cards, 11);
    assert!(!draft.exists());
}
