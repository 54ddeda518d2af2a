//! `rules`: the rules in force, in plain words, and every choice on offer.

use std::io::{self, Write};
use std::process::ExitCode;

use super::{BOLD, Common, Outcome};
use crate::config::{COMMANDER, DECK, DIFFICULTY, Difficulty, NONE, OPTIONS, PACKS};
use crate::live::Content;
use crate::model::Value;
use crate::names::printable;
use crate::pack::Installed;
use crate::prose::plural;
use crate::protocol::{Choice, Range};

pub(super) fn run(common: &Common) -> Outcome {
    let content = common.content()?;
    let source = common.rules_file().map(|path| path.display().to_string());
    let source = source.unwrap_or_else(|| "the built-in rules.toml".into());
    let flags = if common.set.is_empty() { "" } else { " and --set" };

    let out = &mut anstream::stdout().lock();
    heading(out, &format!("In force, from {source}{flags}"))?;
    in_force(&content).iter().try_for_each(|entry| entry.print(out))?;
    for (name, own) in content.named_bots() {
        writeln!(out)?;
        heading(out, &format!("Where {name} differs"))?;
        let shared = in_force(&content);
        let differs = |entry: &&Entry| shared.iter().all(|other| other.title != entry.title);
        in_force(own).iter().filter(differs).try_for_each(|entry| entry.print(out))?;
    }
    for notice in content.notices() {
        writeln!(out, "\n{}", printable(notice))?;
    }
    writeln!(out)?;
    heading(out, "On offer, in rules.toml or with --set KEY=VALUE")?;
    on_offer(&content).iter().try_for_each(|entry| entry.print(out))?;
    Ok(ExitCode::SUCCESS)
}

/// A key, with what is said of it below.
struct Entry {
    title: String,
    lines: Vec<String>,
}

impl Entry {
    fn new(title: String, lines: impl IntoIterator<Item = String>) -> Self {
        Self { title, lines: lines.into_iter().filter(|line| !line.is_empty()).collect() }
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "  {BOLD}{}{BOLD:#}", printable(&self.title))?;
        self.lines.iter().try_for_each(|line| writeln!(out, "      {}", printable(line)))
    }
}

fn heading(out: &mut impl Write, text: &str) -> io::Result<()> {
    let style = BOLD.underline();
    writeln!(out, "{style}{}{style:#}\n", printable(text))
}

fn in_force(content: &Content) -> Vec<Entry> {
    let outfit = content.outfit();
    let commanders: Vec<_> = outfit.commanders.iter().map(|face| &*face.name).collect();
    let commanders = if commanders.is_empty() { NONE.into() } else { commanders.join(" and ") };
    let printed = outfit.commanders.iter().map(|face| {
        format!("{}, {}, {}/{}", face.cost, face.type_line(), face.power, face.toughness)
    });
    let deck = match outfit.deck_name.as_str() {
        "" => NONE.into(),
        name => format!("{name} ({})", plural(outfit.deck.len(), "card")),
    };
    let packs = content.packs().iter().map(|it| format!("{} {}", it.name(), it.manifest().version));
    let own = [
        Entry::new(format!("{COMMANDER} = {commanders}"), printed),
        Entry::new(format!("{DECK} = {deck}"), []),
        Entry::new(format!("{PACKS} = {}", packs.collect::<Vec<_>>().join(", ")), []),
    ];
    let declared = in_order(content).map(|choice| {
        let value = content.settings().get(&choice.key).unwrap_or(&choice.default);
        Entry::new(format!("{} = {value}", full_key(choice)), meaning(choice, value))
    });
    own.into_iter().chain(declared).collect()
}

/// The methods as they are declared, then the options by name.
fn in_order(content: &Content) -> impl Iterator<Item = &Choice> {
    let mut choices: Vec<_> = content.choices().iter().collect();
    choices.sort_by_key(|choice| choice.optional.then_some(&choice.key));
    choices.into_iter()
}

/// What a choice is about, and what its value says to that.
fn meaning(choice: &Choice, value: &Value) -> Vec<String> {
    let help = &choice.help;
    match (&choice.range, value) {
        (Range::OneOf(alternatives), Value::Text(name)) => {
            let chosen = alternatives.iter().filter(|it| it.name == *name);
            [help].into_iter().chain(chosen.map(|it| &it.help)).cloned().collect()
        }
        (_, Value::Flag(false)) => vec![format!("Not in force: {help}")],
        _ => vec![help.clone()],
    }
}

fn on_offer(content: &Content) -> Vec<Entry> {
    let listed = |title: &str, names: Vec<String>| {
        format!("{title}: {}", if names.is_empty() { NONE.into() } else { names.join("; ") })
    };
    let scripted = content.scripted_commanders().iter().map(|face| face.name.to_string()).collect();
    let own = [
        (
            COMMANDER,
            "Any legendary creature that has a script or is in the card database, or \"none\".",
            listed("With a script", scripted),
        ),
        (
            DECK,
            "A built-in deck's name, or a decklist's path. If it is left out, the commander's own.",
            listed("Built in", content.deck_names()),
        ),
        (
            PACKS,
            "Installed packs' names, or paths. A later one overrides an earlier one.",
            listed("Installed", Installed::at_home().names()),
        ),
    ];
    let own = own.map(|(key, help, values)| Entry::new(key.into(), [help.into(), values]));
    let declared = in_order(content).map(|choice| {
        Entry::new(full_key(choice), [choice.help.clone()].into_iter().chain(values(choice)))
    });
    own.into_iter().chain(difficulties(content)).chain(declared).collect()
}

fn difficulties(content: &Content) -> Option<Entry> {
    let all = content.rules().difficulties(content.choices());
    let width = all.iter().map(|it| it.name.chars().count()).max()?;
    let lines = all.iter().flat_map(|Difficulty { name, help, settings }| {
        let rules = settings.iter().map(|it| format!("{}={}", it.key, it.value().unwrap_or("")));
        let rules = rules.collect::<Vec<_>>().join(", ");
        [format!("  {name:width$}  {help}"), format!("  {:width$}  {rules}", "")]
    });
    let help = "How hard the bot plays. Each stands for several rules, and a later rule wins.";
    Some(Entry::new(DIFFICULTY.into(), [help.into()].into_iter().chain(lines)))
}

fn values(choice: &Choice) -> Vec<String> {
    let default = &choice.default;
    match &choice.range {
        Range::Flag => vec![format!("true or false (default {default})")],
        Range::Number { least, most } => vec![format!("{least} to {most} (default {default})")],
        Range::OneOf(alternatives) => {
            let width = alternatives.iter().map(|it| it.name.chars().count()).max().unwrap_or(0);
            let lines = alternatives.iter().map(|it| {
                let mark = if default.as_text() == Some(&it.name) { " (default)" } else { "" };
                let padding = " ".repeat(width - it.name.chars().count());
                format!("  {}{padding}  {}{mark}", it.name, it.help).trim_end().into()
            });
            lines.collect()
        }
    }
}

fn full_key(choice: &Choice) -> String {
    if choice.optional { format!("{OPTIONS}.{}", choice.key) } else { choice.key.clone() }
}
