//! The time of one payment, on ordinary requests, on those with a deck of twenty, and on the largest
//! that are promised an answer.
//!
//! `AUTOTAP_REQUESTS` may name a file of `tap --batch` lines to take the ordinary ones from.

use std::error::Error;
use std::hint::black_box;

use criterion::Criterion;
use fourthseat::tap::{Request, Tapper};
use serde_json::Value;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Mana, pooled mana, cost and hand.
const ORDINARY: [[&str; 4]; 5] = [
    ["WWWRR", "", "1W", "1R WW 2 1"],
    ["UUUGGC", "", "2U", "1G UU 2GG 1 0 {U/G}"],
    ["BBBRRP", "R", "3B", "1R 2BR RR 1{B/R} 2"],
    ["WWUUUBB", "", "1{W/U}", "2WU 1B 3 UU 1W 1 XWU"],
    ["RRGG", "GP", "2", "RG 1R 4G"],
];

const THIRTY_MANA: &str = "W*5 U*5 B*4 R*4 G*4 C*4 P*4";
/// Hands of twenty. With few generic symbols, no set of cards spends all that is left, which
/// makes the search longest.
const LARGE_HANDS: [(&str, &str); 3] = [
    ("mixed", "1W 2U 3B 1R 2G WW 1UU 2BB RR 3GG 1WU 2BR RG 4 1{W/U} 2{B/G} 2C 5 1 WUB"),
    ("pips", "WW UU BB RR GG WWW UUU BBB RRR GGG WU UB BR RG GW WUB UBR BRG WWUU BBRR"),
    (
        "hybrids",
        "{W/U}{W/U} {W/B}{W/B} {W/R}{W/R} {W/G}{W/G} {U/B}{U/B} {U/R}{U/R} {U/G}{U/G} {B/R}{B/R} \
         {B/G}{B/G} {R/G}{R/G} WWW UUU BBB RRR GGG W{U/B} U{B/R} B{R/G} R{G/W} G{W/U}",
    ),
];

fn main() -> Outcome {
    let tapper = Tapper::new()?;
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    let mut time = |label: String, strategy: &str, requests: &[Request]| -> Outcome {
        requests.iter().try_for_each(|request| tapper.pay(strategy, request).map(drop))?;
        let mut turns = requests.iter().cycle();
        criterion.bench_function(&label, |bencher| {
            bencher.iter(|| turns.next().map(|request| tapper.pay(strategy, black_box(request))));
        });
        Ok(())
    };

    let mut ordinary = match std::env::var_os("AUTOTAP_REQUESTS") {
        Some(file) => std::fs::read_to_string(file)?.lines().map(from_json).collect(),
        None => ORDINARY.into_iter().map(request).collect::<Outcome<Vec<_>>>(),
    }?;
    ordinary.retain(|request| request.mana.plus(request.pooled).can_pay(&request.cost));
    for strategy in tapper.strategies() {
        time(format!("ordinary/{}", strategy.name), &strategy.name, &ordinary)?;
    }
    let deck = request(["", "", "0", LARGE_HANDS[0].1])?.hand;
    let with_deck: Vec<_> = ordinary.into_iter().map(|it| it.with_deck(deck.clone())).collect();
    for strategy in tapper.strategies() {
        time(format!("deck/{}", strategy.name), &strategy.name, &with_deck)?;
    }
    for (label, hand) in LARGE_HANDS {
        let large = request([THIRTY_MANA, "", "12", hand])?;
        time(format!("large/{label}"), tapper.default_strategy(), &[large])?;
    }
    Ok(())
}

fn request([mana, pooled, cost, hand]: [&str; 4]) -> Outcome<Request> {
    let hand: Vec<_> = hand.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    Ok(Request::new(mana.parse()?, cost.parse()?).with_pooled(pooled.parse()?).with_hand(hand))
}

fn from_json(line: &str) -> Outcome<Request> {
    let line: Value = serde_json::from_str(line)?;
    let text = |field: &str| line[field].as_str().unwrap_or_default();
    let hand = line["hand"].as_array().into_iter().flatten().filter_map(Value::as_str);
    request([text("mana"), text("pooled"), text("cost"), &hand.collect::<Vec<_>>().join(" ")])
}
