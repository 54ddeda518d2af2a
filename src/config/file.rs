//! Reading a rules file: TOML, forgiving the slips that leave no doubt.

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::difficulty::{DIFFICULTIES, Difficulty};
use super::{BOTS, OPTIONS, Place, Rules, RulesError, Setting, plain};
use crate::files::plain_spaces;
use crate::limits;
use crate::names::{did_you_mean, unquoted};

type Entry<'a, 't> = (&'a Spanned<DeString<'t>>, &'a Spanned<DeValue<'t>>);

/// The rules in `text`. `at` makes the place of a line.
pub(super) fn parse(text: &str, at: impl Fn(usize) -> Place) -> Result<Rules, RulesError> {
    if text.lines().nth(limits::RULES_LINES).is_some() {
        let most = limits::RULES_LINES;
        return Err(at(most + 1).error(format!("a rules file may have {most} lines at most")));
    }
    let text = if DeTable::parse(text).is_ok() { text.into() } else { mended(text) };
    let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let line_of = |offset: usize| 1 + line_ends.partition_point(|&end| end < offset);
    let document = DeTable::parse(&text).map_err(|error| {
        let line = line_of(error.span().unwrap_or_default().start);
        at(line).error(format!("{}; a line should read key = \"value\"", error.message().trim()))
    })?;

    let mut shared: Vec<_> = document.get_ref().iter().collect();
    let mut named_under = |group: &str, form: &str| -> Result<Vec<_>, RulesError> {
        let is_group =
            |(key, value): &mut Entry| plain(key.get_ref()) == group && value.get_ref().is_table();
        let groups = shared.extract_if(.., is_group);
        let mut tables: Vec<_> =
            groups.filter_map(|(_, tables)| tables.get_ref().as_table()).flatten().collect();
        tables.sort_by_key(|(name, _)| name.span().start);
        let named = |(name, table): Entry| {
            let place = at(line_of(name.span().start));
            let own = table.get_ref().as_table().ok_or_else(|| place.error(form))?;
            let own = settings(own.iter().collect(), &text, &line_of, &at)?;
            Ok((name.get_ref().to_string(), place, own))
        };
        tables.into_iter().map(named).collect()
    };
    let bots = named_under(BOTS, "a bot's rules go under its name, as in [bots.Morgan]")?;
    let difficulties = named_under(
        DIFFICULTIES,
        "a difficulty's rules go under its name, as in [difficulties.brutal]",
    )?;

    let mut rules = Rules { settings: settings(shared, &text, &line_of, &at)?, ..Rules::default() };
    for (name, place, own) in bots {
        rules.add_bot(&name, place, own);
    }
    for (name, place, own) in difficulties {
        rules.difficulties.push(Difficulty::new(&name, &place, own)?);
    }
    Ok(rules)
}

/// The settings of one table and of its options, in the order of their lines.
fn settings(
    table: Vec<Entry>,
    text: &str,
    line_of: &impl Fn(usize) -> usize,
    at: &impl Fn(usize) -> Place,
) -> Result<Vec<Setting>, RulesError> {
    let mut entries = Vec::new();
    for (key, value) in table {
        match value.get_ref() {
            DeValue::Table(options) if plain(key.get_ref()) == OPTIONS => entries.extend(options),
            _ => entries.push((key, value)),
        }
    }
    entries.sort_by_key(|(key, _)| key.span().start);

    let mut lines_by_key = std::collections::BTreeMap::new();
    let mut settings = Vec::new();
    for (key, value) in entries {
        let line = line_of(key.span().start);
        let setting = setting(key.get_ref(), value, text, at(line))?;
        if let Some(first) = lines_by_key.insert(setting.key.clone(), line) {
            let key = &setting.key;
            return Err(setting.error(format!("line {first} sets {key} too; remove one of them")));
        }
        settings.push(setting);
    }
    Ok(settings)
}

fn setting(
    key: &str,
    value: &Spanned<DeValue>,
    text: &str,
    place: Place,
) -> Result<Setting, RulesError> {
    let written = |value: &Spanned<DeValue>| {
        let source = text.get(value.span()).unwrap_or_default();
        match value.get_ref().as_str() {
            // In "decks\new.txt", nobody means a line break.
            Some(string) if string.contains(char::is_control) && !source.contains('\n') => {
                unquoted(source).to_owned()
            }
            string => string.unwrap_or(source).to_owned(),
        }
    };
    match value.get_ref() {
        DeValue::Table(_) => {
            let hint = did_you_mean(key, [OPTIONS, BOTS, DIFFICULTIES]);
            let tables =
                format!("The tables are [{OPTIONS}], [{BOTS}.NAME] and [{DIFFICULTIES}.NAME].");
            Err(place.error(format!("unknown table [{key}].{hint} {tables}")))
        }
        DeValue::Array(items) => Ok(Setting::list(key, items.iter().map(written).collect(), place)),
        _ => Ok(Setting::text(key, written(value), place)),
    }
}

/// The text, line for line, with plain spaces, and each `key = value` that TOML would refuse
/// quoted afresh: `TRUE`, a bare word, curly quotes, a path with backslashes.
fn mended(text: &str) -> String {
    let text = plain_spaces(text).replace('\t', " ");
    let lines = text.lines().map(|line| requoted(line).unwrap_or_else(|| line.into()));
    lines.collect::<Vec<_>>().join("\n")
}

fn requoted(line: &str) -> Option<String> {
    const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
    let (key, rest) = line.split_once('=').filter(|_| DeTable::parse(line).is_err())?;
    let value = unquoted(rest.split_once(" #").map_or(rest, |(value, _comment)| value));
    if value.starts_with('[') {
        return Some(line.replace(['“', '”'], "\"").replace(['‘', '’'], "'"));
    }
    let in_doubt = value.is_empty()
        || value.starts_with(QUOTES)
        || value.ends_with(QUOTES)
        || value.starts_with(['{', '=']);
    let quoted = |text: &str| toml::Value::from(text).to_string();
    (!in_doubt).then(|| format!("{} = {}", quoted(unquoted(key)), quoted(value)))
}
