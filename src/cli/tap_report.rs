//! What `tap` prints.

use super::columns::{Row, table};
use crate::mana::{Cost, Draws, Mana, Outlook, Payment, Reason, Request, Step};
use crate::sim::Share;
use crate::tap::Strategy;
use crate::tap::compare::Comparison;

pub(super) fn strategies(strategies: &[Strategy]) -> String {
    let row = |strategy: &Strategy| {
        let mark = if strategy.is_default { " (default)" } else { "" };
        vec![format!("{}{mark}", strategy.name), strategy.help.clone()]
    };
    table(&strategies.iter().map(row).collect::<Vec<_>>())
}

/// A column for each autotapper, then what their rules mean.
pub(super) fn payments(request: &Request, payments: &[(&str, Payment)]) -> String {
    if payments.is_empty() {
        return String::new();
    }
    let row = |label: &str, cell: &dyn Fn(&Payment) -> String| -> Row {
        let cells = payments.iter().map(|(_, payment)| cell(payment));
        [label.to_owned()].into_iter().chain(cells).collect()
    };
    let names = payments.iter().map(|(name, _)| *name);
    let mut rows: Vec<Row> = vec![[""].into_iter().chain(names).map(String::from).collect()];
    let most_steps = payments.iter().map(|(_, payment)| payment.steps.len()).max().unwrap_or(0);
    for at in 0..most_steps {
        let label = if at == 0 { "spends" } else { "" };
        rows.push(row(label, &|payment| payment.steps.get(at).map(step).unwrap_or_default()));
    }
    if request.kicker.is_some() {
        rows.push(row("kicker", &|payment| if payment.kicked { "paid" } else { "unpaid" }.into()));
    }
    rows.push(row("paid", &|payment| amount(payment.paid)));
    rows.push(row("left", &|payment| amount(payment.left)));
    if !request.hand.is_empty() {
        let cards = |payment: &Payment, castable: bool| {
            list(request.hand.iter().filter(|card| payment.left.can_pay(card) == castable))
        };
        rows.push(row("can cast", &|payment| cards(payment, true)));
        rows.push(row("cannot cast", &|payment| cards(payment, false)));
        rows.push(row("together", &|payment| match Outlook::of(payment.left, &request.hand) {
            Ok(outlook) => format!("mana value {}", outlook.set_value),
            Err(_) => "too many to weigh".into(),
        }));
    }
    if !request.deck.is_empty() {
        let draws = Draws::of(&request.deck);
        rows.push(row("next draw", &|payment| percent(draws.chance(payment.left))));
    }
    let sections = [question(request), table(&rows), table(&legend(payments))];
    sections.into_iter().filter(|section| !section.is_empty()).collect::<Vec<_>>().join("\n")
}

fn question(request: &Request) -> String {
    let Request { mana, pooled, cost, x, hand, kicker, .. } = request;
    let kicker = kicker.map(|kicker| format!(" (kicker {kicker})")).unwrap_or_default();
    let x = x.map(|x| format!(" with X = {x}")).unwrap_or_default();
    let from = match (mana.is_empty(), pooled.is_empty()) {
        (_, true) => amount(*mana),
        (true, false) => format!("pooled {pooled}"),
        (false, false) => format!("{mana} and pooled {pooled}"),
    };
    format!("Paying {cost}{kicker}{x} from {from}, holding {}.\n", list(hand.iter()))
}

fn step(step: &Step) -> String {
    let zone = if step.pooled { "pooled " } else { "" };
    let each = if step.amount > 1 { " each" } else { "" };
    let mana = Mana::of(step.kind, step.amount);
    format!("{zone}{mana} for {}{each}: {}", step.symbol, step.reason.rule)
}

fn legend(payments: &[(&str, Payment)]) -> Vec<Row> {
    let mut rows = Vec::new();
    for step in payments.iter().flat_map(|(_, payment)| &payment.steps) {
        let Reason { rule, says } = &step.reason;
        let row = vec![rule.to_string(), says.to_string()];
        if !says.is_empty() && !rows.contains(&row) {
            rows.push(row);
        }
    }
    rows
}

pub(super) fn standings(comparison: &Comparison) -> String {
    let Comparison { dealt, payable, standings, .. } = comparison;
    let interval = |share: Share| format!("{:.2} to {:.2}", 100.0 * share.low, 100.0 * share.high);
    let headings = ["", "autotapper", "short", "95% interval", "next draw", "95% interval"];
    let headings = headings.into_iter().chain(["against the first"]);
    let mut rows: Vec<Row> = vec![headings.map(String::from).collect()];
    for (rank, standing) in (1..).zip(standings) {
        rows.push(vec![
            format!("{rank}."),
            standing.name.clone(),
            format!("{} ({})", percent(standing.short.rate), standing.short_payments),
            interval(standing.short),
            percent(standing.next_draw.rate),
            interval(standing.next_draw),
            if rank == 1 { String::new() } else { interval(standing.against_first) },
        ]);
    }
    format!(
        "Dealt {dealt} requests, of which {payable} can be paid.\n\n{}\n\
         short               how often it left less to cast than the best legal payment\n\
         next draw           how often what it left could cast a card drawn next\n\
         against the first   its next draw less the first's on the same deals, as a 95% interval\n",
        table(&rows)
    )
}

fn percent(rate: f64) -> String {
    format!("{:.2}%", 100.0 * rate)
}

/// The command that explains a dealt request.
pub(super) fn command(request: &Request) -> String {
    let costs = |cards: &[Cost]| cards.iter().map(Cost::to_string).collect::<Vec<_>>().join(",");
    let flags = [
        ("mana", request.mana.to_string()),
        ("pooled", request.pooled.to_string()),
        ("cost", request.cost.to_string()),
        ("hand", costs(&request.hand)),
        ("deck", costs(&request.deck)),
    ];
    let given = flags.into_iter().filter(|(_, value)| !value.is_empty());
    given
        .fold("fourthseat tap".into(), |line, (flag, value)| format!("{line} --{flag} \"{value}\""))
}

fn amount(mana: Mana) -> String {
    if mana.is_empty() { "nothing".into() } else { mana.to_string() }
}

fn list<'a>(costs: impl Iterator<Item = &'a Cost>) -> String {
    let costs: Vec<_> = costs.map(Cost::to_string).collect();
    if costs.is_empty() { "nothing".into() } else { costs.join(", ") }
}
