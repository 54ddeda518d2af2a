//! Bringing a save of an earlier format up to date. It happens in one transaction, as the save opens.

use rusqlite::{Connection, params};
use serde_json::{Value, json};

use super::error::Failure;
use super::{blob, file};

/// What each format does to a position of the one before, from format 2 on.
const STEPS: [fn(&mut Value); file::VERSION as usize - 1] = [to_format_2];

fn version(connection: &Connection) -> rusqlite::Result<i32> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

pub(super) fn is_due(connection: &Connection) -> rusqlite::Result<bool> {
    Ok(version(connection)? < file::VERSION)
}

pub(super) fn to_latest(connection: &Connection) -> Result<(), Failure> {
    let steps = STEPS.iter().skip(usize::try_from(version(connection)? - 1).unwrap_or(0));
    let mut numbers = connection.prepare("SELECT number FROM commands")?;
    for number in numbers.query_map([], |row| row.get(0))?.collect::<Result<Vec<u32>, _>>()? {
        let saved: Vec<u8> = connection.query_row(
            "SELECT position FROM commands WHERE number = ?",
            [number],
            |row| row.get(0),
        )?;
        let before: Value = blob::decode(&saved)?;
        let mut position = before.clone();
        steps.clone().for_each(|step| step(&mut position));
        if position != before {
            connection.execute(
                "UPDATE commands SET position = ? WHERE number = ?",
                params![blob::encode(&position)?, number],
            )?;
        }
    }
    Ok(connection.pragma_update(None, "user_version", file::VERSION)?)
}

fn to_format_2(position: &mut Value) {
    give_targets_a_slot(position);
    say_how_bots_pay(position);
}

/// In format 1, a bot that kept its mana had no lands, and its rules alone said whether colour mattered.
fn say_how_bots_pay(position: &mut Value) {
    let seats =
        position.pointer_mut("/state/seats").and_then(Value::as_array_mut).into_iter().flatten();
    for seat in seats.filter(|seat| seat["keeps_mana"] == true) {
        let wild = seat["rules"]["mana"] != "colored";
        seat["paying"] = json!({ "wild": wild, "landless": true, "least_life": 5 });
    }
}

/// In format 1, a stack item had one list of targets.
fn give_targets_a_slot(position: &mut Value) {
    for list in ["/state/stack", "/state/triggered"] {
        let items = position.pointer_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        for item in items.filter_map(Value::as_object_mut) {
            if let Some(targets) = item.remove("targets") {
                item.insert("slots".into(), json!([targets]));
            }
        }
    }
}
