//! No clause is dropped: with a number changed or a meaningful word left out, a card reads
//! differently or not at all.

use super::*;

const NUMBERS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "ten", "two"];
const MEANINGFUL: &str = "additional another artifact attacking basic black blocking blue can't \
    colorless combat control don't each enchantment first green historic if instant instead \
    legendary less may multicolored next not once only opponent opponents other red snow \
    sorcery tapped target twice unless untapped up white without";

#[test]
fn of_invented_cards() {
    check(Cards::Invented);
}

#[test]
#[ignore = "needs the card database"]
fn of_real_cards() {
    check(Cards::Real);
}

fn check(cards: Cards) {
    let content = cards.content();
    let print = |face: &Face| content.host().print(face).unwrap_or_else(|it| it.to_string());
    let unheeded = |face: &Arc<Face>| {
        if !matches!(face.support, Support::Read | Support::Automatic) {
            return Vec::new();
        }
        let usual = print(face);
        let is_same = |(_, text): &(_, String)| {
            print(&Face { text: text.clone(), ..Face::clone(face) }) == usual
        };
        let changes = changes(&face.text).into_iter().filter(is_same);
        changes.map(|(word, text)| format!("\"{word}\" makes no difference: {text:?}")).collect()
    };
    assert_none(&cards.faults(&content, unheeded));
}

/// Each word that matters, and the text with that one changed or left out. Reminders, headings
/// before a dash and the other faces are passed by.
fn changes(text: &str) -> Vec<(&str, String)> {
    let (own, mut changes) = (text.split("// ").next().unwrap_or(text), Vec::new());
    for word in own.split(|letter: char| !letter.is_alphanumeric() && letter != '\'') {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        let (before, after) = (&text[..start], &text[start + word.len()..]);
        let is_reminder = before.matches('(').count() > before.matches(')').count();
        let is_heading =
            after.split(['.', ',', ':', '\n']).next().is_some_and(|it| it.contains(" — "));
        let matters = !is_reminder && !is_heading && !is_implied(before, word, after);
        if let Some(other) = changed(word).filter(|_| matters) {
            changes.push((word, format!("{before}{other}{after}")));
        }
    }
    changes
}

/// Whether the rules make a sentence mean the same without this word.
fn is_implied(before: &str, word: &str, after: &str) -> bool {
    let before = before.rsplit(['.', '\n']).next().unwrap_or_default().to_lowercase();
    let after = after.split(['.', '\n']).next().unwrap_or_default();
    let back = |words| before.split_whitespace().nth_back(words).unwrap_or_default();
    let is_next = |words: &[&str]| words.iter().any(|it| after.trim_start().starts_with(it));
    match word {
        // A token has only the colours that it is given (CR 111.3).
        "colorless" => (back(0).contains('/') || back(1) == "create") && after.contains(" token"),
        // A cost can tap nothing else (CR 118.3).
        "untapped" => back(1).ends_with("tap"),
        // A draw, or a counter that a permanent enters with, always adds to any others.
        "additional" => back(1).starts_with("draw") || before.contains(" enter"),
        // A permanent neither counts itself nor changes itself as it enters (CR 614.12).
        "other" => {
            let ways = [" enters tapped", " enters with"];
            ways.iter().any(|way| before.contains(way) || after.contains(way))
        }
        // A plural says as much, and some subtypes are their own plurals.
        "each" => is_next(&["get ", "gain ", "lose ", "sacrifice ", "with ", "Merfolk "]),
        _ => false,
    }
}

fn changed(word: &str) -> Option<String> {
    if let Ok(number) = word.parse::<u32>() {
        return Some((number + 1).to_string());
    }
    let next = NUMBERS.windows(2).find(|pair| pair[0] == word).map(|pair| pair[1].into());
    let is_meaningful = word.starts_with("non") || MEANINGFUL.split(' ').any(|it| it == word);
    next.or(is_meaningful.then(String::new))
}

#[test]
fn numbers_are_changed_and_words_left_out() {
    let changes = changes("Fury 2 — Tap two other Elves. (Not 3.)");
    let texts: Vec<_> = changes.iter().map(|(_, text)| text).collect();
    assert_eq!(
        texts,
        ["Fury 2 — Tap three other Elves. (Not 3.)", "Fury 2 — Tap two  Elves. (Not 3.)"]
    );
}

#[test]
fn a_word_is_implied_only_in_its_own_place() {
    let words = |text| changes(text).into_iter().map(|(word, _)| word).collect::<Vec<_>>();
    assert!(words("Tap an untapped Elf: Create a */* colorless Orb token.").is_empty());
    assert_eq!(words("Exile an untapped Elf or a colorless token."), ["untapped", "colorless"]);
    assert_eq!(words("When this enters, each other Elf fights."), ["each", "other"]);
}
