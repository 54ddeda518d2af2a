//! A printed script loads to the data that it was printed from.

use mlua::Value;

use super::*;
use crate::engine::{CardScript, Scripts};
use crate::pack::Pack;
use crate::script::Host;

/// How many scripts are loaded together.
const BATCH: usize = 500;
/// What a script prints of the face, which is compared as a face.
const FACTS: &[&str] = &["cost", "type", "pt", "colors", "loyalty", "layout", "faces", "text"];

/// A card's name, its script, and the data that this must load to.
type Printed = (Arc<str>, String, String);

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
    let (content, mut all) = (cards.content(), Vec::new());
    let host = content.host();
    let mut faults = cards.faults(&content, |face| {
        let printed = host.print(face).and_then(|lua| Ok((lua, host.try_read(face)?)));
        let printed =
            printed.map(|(lua, read)| all.push((face.name.clone(), lua, data(host, &read))));
        Vec::from_iter(printed.err().map(|error| error.to_string()))
    });
    faults.extend(all.chunks(BATCH).flat_map(|batch| differences(content.packs(), batch)));
    assert_none(&faults);
}

fn differences(packs: &[Pack], batch: &[Printed]) -> Vec<String> {
    let paths: Vec<_> = (0..batch.len()).map(|at| format!("{at}.lua")).collect();
    let files = paths.iter().zip(batch).map(|(path, (_, lua, _))| (&**path, &**lua));
    let manifest = ("pack.toml", "name = 'printed'\nversion = '1.0.0'\napi = 1");
    let printed = Pack::from_files(files.chain([manifest])).unwrap();
    let host = match (Host::load(&[packs, &[printed]].concat()), batch) {
        (Ok(host), _) => host,
        (Err(error), [(name, ..)]) => return vec![format!("{name}: {error}")],
        (Err(_), _) => {
            let halves = batch.chunks(batch.len().div_ceil(2));
            return halves.flat_map(|half| differences(packs, half)).collect();
        }
    };
    let book = host.rulebook();
    let difference = |(name, _, read): &Printed| {
        let loaded = book.cards.get(name).map(|script| data(&host, script)).unwrap_or_default();
        (loaded != *read).then(|| format!("{name}:\n  read as {read}\n  loads as {loaded}"))
    };
    batch.iter().filter_map(difference).collect()
}

fn data(host: &Host, script: &CardScript) -> String {
    let face = &script.face;
    let size = face.is_creature().then_some((face.power, face.toughness));
    let kinds = (face.types.words(), &face.subtypes, face.visible_colors().words());
    let facts = (face.cost, face.costless, kinds, size, face.loyalty, face.keywords.words());
    let table = host.declaration_of(script).map_or(Value::Nil, Value::Table);
    format!("{facts:?} {}", written(&table, FACTS))
}

/// Slots point back at what holds them, and are worked out from the rest.
fn written(value: &Value, left_out: &[&str]) -> String {
    let Value::Table(table) = value else {
        let is_code = value.is_function() || value.is_userdata();
        return if is_code { "code".into() } else { value.to_string().unwrap() };
    };
    // A word that `resolve` takes also carries what follows from its arguments.
    let is_word = table.contains_key("word").unwrap();
    let left_out = if is_word { &["run", "text", "hints"] } else { left_out };
    let field = |(key, value): (Value, Value)| match key.to_string().unwrap().as_str() {
        key if key == "slots" || left_out.contains(&key) => None,
        "word" => Some(value.as_table()?.get("name").unwrap()),
        key => Some(format!("{key}={}", written(&value, &[]))),
    };
    let mut fields: Vec<String> = table.pairs().map(Result::unwrap).filter_map(field).collect();
    fields.sort();
    format!("{{{}}}", fields.join(" "))
}
