//! Requests as JSON lines, each answered with one line.

use std::io::{self, Read, Write};

use serde::{Deserialize, Serialize};

use super::{Payment, Request, Tapper};
use crate::files::Lines;
use crate::limits;
use crate::mana::{Cost, Mana};

/// A request as it is written. Other fields are the caller's own business.
#[derive(Deserialize)]
struct Line {
    mana: String,
    pooled: Option<String>,
    cost: String,
    /// Many programs write every number as `2.0`.
    x: Option<f64>,
    hand: Option<Vec<String>>,
    strategy: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Answer {
    Paid { ok: bool, paid: String, left: String },
    Refused { ok: bool, line: usize, error: String },
}

/// Answers each line as it comes, by `strategy` unless the line names one. Blank lines are skipped.
pub(crate) fn run(
    tapper: &Tapper,
    strategy: &str,
    input: impl Read,
    out: &mut impl Write,
) -> io::Result<()> {
    for (line, text) in (1..).zip(Lines::new(input, limits::BATCH_LINE_BYTES)?) {
        let outcome = match text?.as_deref().map(str::trim) {
            Ok("") => continue,
            Ok(text) => pay(tapper, strategy, text),
            Err(why) => Err(why.to_string()),
        };
        let answer = match outcome {
            Ok(Payment { paid, left, .. }) => {
                Answer::Paid { ok: true, paid: format!("{paid:#}"), left: format!("{left:#}") }
            }
            Err(error) => Answer::Refused { ok: false, line, error },
        };
        writeln!(out, "{}", serde_json::to_string(&answer)?)?;
        out.flush()?;
    }
    Ok(())
}

fn pay(tapper: &Tapper, strategy: &str, text: &str) -> Result<Payment, String> {
    // Serde would also read the fields from a list.
    if !text.starts_with('{') {
        return Err(r#"a request is a JSON object, such as {"mana":"WWR","cost":"1W"}"#.into());
    }
    let line: Line = serde_json::from_str(text)
        .map_err(|error| error.to_string().replace(" at line 1 column", " at column"))?;
    let request = Request {
        mana: letters("mana", &line.mana)?,
        pooled: letters("pooled", line.pooled.as_deref().unwrap_or_default())?,
        cost: cost("cost", &line.cost)?,
        x: line.x.map(whole).transpose()?,
        hand: line
            .hand
            .iter()
            .flatten()
            .map(|card| cost("hand", card))
            .collect::<Result<_, _>>()?,
    };
    let strategy = line.strategy.as_deref().unwrap_or(strategy);
    tapper.pay(strategy, &request).map_err(|error| error.to_string())
}

/// An answer spells out each mana, so a request must too, or a short one could ask for gigabytes.
fn letters(field: &str, text: &str) -> Result<Mana, String> {
    if text.contains('*') {
        return Err(format!("{field}: a batch takes one letter for each mana, and no \"*\""));
    }
    text.parse().map_err(|error| format!("{field}: {error}"))
}

fn whole(x: f64) -> Result<u32, String> {
    let whole = x as u32;
    if f64::from(whole) == x {
        Ok(whole)
    } else {
        Err(format!("x: {x} is not a whole number from 0 to {}", u32::MAX))
    }
}

fn cost(field: &str, text: &str) -> Result<Cost, String> {
    Cost::parse_plain(text).map_err(|error| format!("{field}: {error}"))
}
