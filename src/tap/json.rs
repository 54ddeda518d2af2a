//! Requests and answers as JSON, for `tap --batch` and for programs in other languages.

use serde::{Deserialize, Serialize};

use super::{Payment, Request, TapError, Tapper};
use crate::limits;
use crate::mana::{Cost, Kind, Mana, Step};

/// A request as it is written. Other fields are the caller's own business.
#[derive(Deserialize)]
struct Written {
    mana: String,
    pooled: Option<String>,
    cost: String,
    /// Many programs write every number as `2.0`.
    x: Option<f64>,
    x_kinds: Option<String>,
    kicker: Option<String>,
    prefer_kicker: Option<bool>,
    hand: Option<Vec<String>>,
    deck: Option<Vec<String>>,
    strategy: Option<String>,
}

/// What became of a request.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Answer {
    Paid {
        ok: bool,
        #[serde(flatten)]
        both_zones: Zone,
        /// Only for a request with a kicker.
        #[serde(skip_serializing_if = "Option::is_none")]
        kicked: Option<bool>,
        #[serde(flatten)]
        explanation: Option<Explanation>,
    },
    Refused {
        ok: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        line: Option<usize>,
        error: String,
        /// Whether all that is wrong is a lack of mana.
        #[serde(skip_serializing_if = "Option::is_none")]
        unpayable: Option<bool>,
    },
}

#[derive(Serialize)]
pub(super) struct Zone {
    paid: String,
    left: String,
}

#[derive(Serialize)]
pub(super) struct Explanation {
    pooled: Zone,
    unpooled: Zone,
    steps: Vec<WrittenStep>,
}

#[derive(Serialize)]
struct WrittenStep {
    kind: Kind,
    amount: u32,
    pooled: bool,
    symbol: String,
    rule: String,
    says: String,
}

impl Answer {
    /// Pays by `strategy`, unless the request names another.
    pub(super) fn to(text: &str, tapper: &Tapper, strategy: &str) -> Self {
        let (request, named) = match read(text) {
            Ok(read) => read,
            Err(error) => return Self::bad_request(error),
        };
        match tapper.pay(named.as_deref().unwrap_or(strategy), &request) {
            Ok(payment) => Self::Paid {
                ok: true,
                both_zones: Zone::of(request.available(), payment.paid),
                kicked: request.kicker.map(|_| payment.kicked),
                explanation: Some(Explanation::of(&request, &payment)),
            },
            Err(error) => Self::Refused {
                ok: false,
                line: None,
                unpayable: Some(matches!(error, TapError::Unpayable { .. })),
                error: error.to_string(),
            },
        }
    }

    pub(super) fn bad_request(error: String) -> Self {
        Self::Refused { ok: false, line: None, error, unpayable: Some(false) }
    }

    /// As a batch gives it for the request on line `number`.
    #[cfg(feature = "cli")]
    pub(super) fn in_batch(mut self, number: usize, explain: bool) -> Self {
        match &mut self {
            Self::Paid { explanation, .. } => *explanation = explanation.take().filter(|_| explain),
            Self::Refused { line, unpayable, .. } => {
                (*line, *unpayable) = (Some(number), unpayable.filter(|_| explain));
            }
        }
        self
    }

    /// One line.
    pub(super) fn to_json(&self) -> String {
        // Text, flags and whole numbers always serialize.
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Zone {
    fn of(held: Mana, paid: Mana) -> Self {
        Self { paid: format!("{paid:#}"), left: format!("{:#}", held.without(paid)) }
    }
}

impl Explanation {
    fn of(request: &Request, payment: &Payment) -> Self {
        let written = |step: &Step| WrittenStep {
            kind: step.kind,
            amount: step.amount,
            pooled: step.pooled,
            symbol: step.symbol.to_string(),
            rule: step.reason.rule.to_string(),
            says: step.reason.says.to_string(),
        };
        let pooled = payment.paid_pooled();
        Self {
            pooled: Zone::of(request.pooled, pooled),
            unpooled: Zone::of(request.mana, payment.paid.without(pooled)),
            steps: payment.steps.iter().map(written).collect(),
        }
    }
}

/// The request, and the autotapper that it names.
fn read(text: &str) -> Result<(Request, Option<String>), String> {
    if text.len() > limits::BATCH_LINE_BYTES {
        let limit = limits::BATCH_LINE_BYTES >> 20;
        return Err(format!("the request is past the limit of {limit} MiB"));
    }
    let text = text.trim_start_matches('\u{FEFF}').trim();
    // Serde would also read the fields from a list.
    if !text.starts_with('{') {
        return Err(r#"a request is a JSON object, such as {"mana":"WWR","cost":"1W"}"#.into());
    }
    let written: Written = serde_json::from_str(text)
        .map_err(|error| error.to_string().replace(" at line 1 column", " at column"))?;
    let costs = |field, cards: Option<Vec<String>>| {
        cards.iter().flatten().map(|card| cost(field, card)).collect::<Result<_, _>>()
    };
    let x_kinds = written.x_kinds.map(|kinds| letters("x_kinds", &kinds)).transpose()?;
    let request = Request {
        mana: letters("mana", &written.mana)?,
        pooled: letters("pooled", written.pooled.as_deref().unwrap_or_default())?,
        cost: cost("cost", &written.cost)?,
        x: written.x.map(whole).transpose()?,
        x_kinds: x_kinds.map(Mana::kinds),
        kicker: written.kicker.map(|kicker| cost("kicker", &kicker)).transpose()?,
        prefer_kicker: written.prefer_kicker.unwrap_or_default(),
        hand: costs("hand", written.hand)?,
        deck: costs("deck", written.deck)?,
    };
    Ok((request, written.strategy))
}

/// An answer spells out each mana, so a request must too, or a short one could ask for gigabytes.
fn letters(field: &str, text: &str) -> Result<Mana, String> {
    if text.contains('*') {
        return Err(format!("{field}: write one letter for each mana, and no \"*\""));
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
