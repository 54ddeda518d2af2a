//! Writes `docs/phrases.md` from the grammar, and fails when it is out of date.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use mlua::Value;

use super::*;
use crate::pack::Pack;
use crate::script::Host;
use crate::script::reader::{FOLDER, Topic};

const COMMAND: &str = "UPDATE_DOCS=1 cargo test --lib phrase_list";
/// The categories that a whole line is. Those that they do not lead to are not listed.
const LINES: [&str; 2] = ["permanent_line", "spell_line"];

/// A category's patterns, and whether it also knows single words by their form.
type Categories = BTreeMap<String, (BTreeSet<String>, bool)>;

#[test]
fn the_list_of_phrases_is_up_to_date() {
    let (path, page) = (concat!(env!("CARGO_MANIFEST_DIR"), "/docs/phrases.md"), page());
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, &page).unwrap();
    }
    let written = fs::read_to_string(path).unwrap_or_default();
    assert!(written.lines().eq(page.lines()), "docs/phrases.md is out of date. Run: {COMMAND}");
}

fn categories() -> Categories {
    let host = Host::load(&[Pack::built_in().unwrap()]).unwrap();
    let sandbox = host.sandbox();
    let module = sandbox.guarded(|| sandbox.module::<mlua::Table>(&format!("{FOLDER}init.lua")));
    let topics: Vec<Topic> = module.unwrap().get("grammar").unwrap();
    let mut categories = Categories::new();
    for (name, entry) in topics.into_iter().flatten() {
        let (patterns, has_lexeme) = categories.entry(name).or_default();
        match entry {
            Value::Function(_) => *has_lexeme = true,
            rules => patterns.extend(sandbox.lua().unpack::<Topic>(rules).unwrap().into_keys()),
        }
    }
    categories
}

fn slots(pattern: &str) -> impl Iterator<Item = &str> {
    pattern.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0))
}

fn page() -> String {
    let categories = categories();
    let mut names = Vec::from(LINES);
    let mut next = 0;
    while let Some(&name) = names.get(next) {
        for slot in categories[name].0.iter().flat_map(|pattern| slots(pattern)) {
            if !names.contains(&slot) {
                names.push(slot);
            }
        }
        next += 1;
    }
    names[LINES.len()..].sort_unstable();

    let mut page = format!(
        "# The phrases that the reader knows\n\n\
         <!-- Written from the grammar in scripts/reader/grammar/ by: {COMMAND} -->\n\n\
         Search this page for a word to see how it may be used in `rules`. A line is a `<permanent_line>` or a\n\
         `<spell_line>`. Most effects are a `<deed>`, an `<order>` or an `<event_clause>`, and most triggers wait for an `<event>`.\n\n\
         `<name>` is any phrase under that heading, `(a|b)` is one of the two, `[a]` may be left out, `draw(s)` may have its\n\
         ending, and `~` is the card itself. A line that fits may still be refused, as [the reader](reader.md#when-a-line-is-read) explains.\n\
         These headings may change, so a pack's own patterns have [other slots](teaching.md#patterns).\n"
    );
    for name in names {
        let (patterns, has_lexeme) = &categories[name];
        write!(page, "\n## `<{name}>`\n").unwrap();
        if *has_lexeme {
            writeln!(page, "\nA single word of this kind.").unwrap();
        }
        let shown = patterns.iter().map(|it| if it.is_empty() { "(no words)" } else { it.trim() });
        let shown: Vec<_> = shown.collect();
        let are_words = shown.iter().all(|it| !it.contains([' ', '|']));
        if !shown.is_empty() {
            let gap = if are_words { " | " } else { "\n" };
            writeln!(page, "\n```text\n{}\n```", shown.join(gap)).unwrap();
        }
    }
    page
}
