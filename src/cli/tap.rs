//! `tap`: one payment explained, a batch of them, or a contest between the autotappers.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::{Common, Outcome, complain, tap_report};
use crate::limits;
use crate::mana::{Cost, Mana, NotationError};
use crate::names::printable;
use crate::pack::{Installed, Pack};
use crate::tap::deal::{self, Dealer};
use crate::tap::{Request, TapError, Tapper, batch, compare, costs};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  fourthseat tap --mana WWWRR --cost 1W --hand 1R,WW")]
pub(super) struct Args {
    #[command(flatten)]
    request: RequestArgs,
    /// The autotapper to use; repeat it for several [default: all, side by side]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    strategy: Vec<String>,
    /// Answer requests from standard input, one JSON object a line
    #[arg(long, group = "mode")]
    batch: bool,
    /// In a batch, answer with the pooled and unpooled mana apart, and with the reasons
    #[arg(long, requires = "batch", conflicts_with_all = ["RequestArgs", "compare", "list"])]
    explain: bool,
    /// Rank the autotappers on dealt requests, with costs from FILE if one is given
    #[arg(long, group = "mode", value_name = "FILE")]
    compare: Option<Option<PathBuf>>,
    /// List the autotappers
    #[arg(long, group = "mode")]
    list: bool,
    /// How many requests --compare deals
    #[arg(long, value_name = "N", default_value_t = 20_000, requires = "compare")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(limits::DEALS)))]
    deals: u32,
    /// The seed that --compare deals from
    #[arg(long, value_name = "N", default_value_t = 1, requires = "compare")]
    seed: u64,
    /// Print the comparison as one JSON object
    #[arg(long, requires = "compare", conflicts_with_all = ["RequestArgs", "batch", "list"])]
    json: bool,
}

#[derive(clap::Args)]
#[group(conflicts_with = "mode")]
struct RequestArgs {
    /// The mana to pay from, one letter each: W U B R G, colourless C, wild P
    #[arg(long, required_unless_present_any = ["mode", "pooled"])]
    mana: Option<String>,
    /// The cost to pay, such as 1W or X{R/G}
    #[arg(long, required_unless_present = "mode")]
    cost: Option<String>,
    /// More mana, set aside to be spent first
    #[arg(long, value_name = "MANA")]
    pooled: Option<String>,
    /// The costs of the other cards in hand
    #[arg(long, value_name = "COST,COST", value_delimiter = ',')]
    hand: Vec<String>,
    /// The costs of the cards that could be drawn next
    #[arg(long, value_name = "COST,COST", value_delimiter = ',')]
    deck: Vec<String>,
    /// The value of X [default: the pooled mana that remains]
    #[arg(long, short, value_name = "N")]
    x: Option<u32>,
    /// The only kinds of pooled mana that X takes, such as WUP
    #[arg(long, value_name = "KINDS", conflicts_with = "x")]
    x_kinds: Option<String>,
    /// An optional extra cost, which is paid if the pooled mana alone pays for both
    #[arg(long, value_name = "COST")]
    kicker: Option<String>,
    /// Pay the kicker also when that takes unpooled mana
    #[arg(long, requires = "kicker")]
    prefer_kicker: bool,
}

impl RequestArgs {
    fn parse(&self) -> Result<Request, String> {
        let at = |flag: &'static str| move |error: NotationError| format!("--{flag}: {error}");
        let mana = |text: &Option<String>| text.as_deref().unwrap_or_default().parse();
        let costs = |cards: &[String]| -> Result<_, _> {
            let cards = cards.iter().filter(|card| !card.trim().is_empty());
            cards.map(|card| Cost::parse_plain(card)).collect()
        };
        let x_kinds = self.x_kinds.as_deref().map(|kinds| kinds.parse().map(Mana::kinds));
        let kicker = self.kicker.as_deref().map(Cost::parse_plain);
        Ok(Request {
            mana: mana(&self.mana).map_err(at("mana"))?,
            pooled: mana(&self.pooled).map_err(at("pooled"))?,
            cost: Cost::parse_plain(self.cost.as_deref().unwrap_or_default())
                .map_err(at("cost"))?,
            x: self.x,
            x_kinds: x_kinds.transpose().map_err(at("x-kinds"))?,
            kicker: kicker.transpose().map_err(at("kicker"))?,
            prefer_kicker: self.prefer_kicker,
            hand: costs(&self.hand).map_err(at("hand"))?,
            deck: costs(&self.deck).map_err(at("deck"))?,
        })
    }
}

pub(super) fn run(common: &Common, args: &Args) -> Outcome {
    let packs = common.packs()?;
    let tapper = Tapper::with_packs(&packs)?;
    let chosen = args.strategy.iter().map(|name| declared_name(&tapper, &packs, name));
    let mut names: Vec<_> = chosen.collect::<Result<_, _>>()?;
    let out = &mut io::stdout().lock();
    if args.batch {
        let strategy = names.last().map_or(tapper.default_strategy(), String::as_str);
        batch::run(&tapper, strategy, args.explain, io::stdin().lock(), out)?;
        return Ok(ExitCode::SUCCESS);
    }
    if names.is_empty() {
        names.extend(tapper.strategies().iter().map(|strategy| strategy.name.clone()));
    }
    let (report, status) = if args.list {
        (tap_report::strategies(tapper.strategies()), ExitCode::SUCCESS)
    } else if let Some(file) = &args.compare {
        let costs = file.as_deref().map_or_else(|| Ok(deal::usual_costs()), costs::read)?;
        let deals = Dealer::new(args.seed, &costs).take(args.deals as usize);
        (contest(&tapper, &names, deals, args.json)?, ExitCode::SUCCESS)
    } else {
        explain(&tapper, &names, &args.request.parse()?)?
    };
    write!(out, "{}", printable(&report))?;
    Ok(status)
}

/// An autotapper's name as it was declared. For one that is unknown, an installed pack may have it.
fn declared_name(tapper: &Tapper, in_use: &[Pack], name: &str) -> Result<String, String> {
    let offers =
        |packs: &[Pack]| Tapper::with_packs(packs).is_ok_and(|it| it.declared_name(name).is_ok());
    tapper.declared_name(name).map_err(|error| {
        let advice = Installed::at_home().advice_on(name, in_use, offers);
        advice.map_or(error.to_string(), |it| format!("no autotapper \"{name}\" is on offer. {it}"))
    })
}

/// One autotapper's failure does not hide what the others did.
fn explain(
    tapper: &Tapper,
    names: &[String],
    request: &Request,
) -> Result<(String, ExitCode), TapError> {
    let mut payments = Vec::new();
    let mut status = ExitCode::SUCCESS;
    for name in names {
        match tapper.pay(name, request) {
            Ok(payment) => payments.push((name.as_str(), payment)),
            Err(error @ (TapError::Script(_) | TapError::TooLarge(_))) => {
                complain(format!("{name}: {error}"));
                status = ExitCode::FAILURE;
            }
            Err(error) => return Err(error),
        }
    }
    Ok((tap_report::payments(request, &payments), status))
}

fn contest(
    tapper: &Tapper,
    names: &[String],
    deals: impl Iterator<Item = Request>,
    as_json: bool,
) -> Result<String, Box<dyn Error>> {
    let comparison = compare::compare(tapper, names, deals)?;
    if comparison.payable == 0 {
        return Err("no dealt request could be paid; deal more, or from cheaper costs".into());
    }
    if as_json {
        return Ok(serde_json::to_string(&comparison)? + "\n");
    }
    let ending = match &comparison.example {
        Some(request) => {
            let (explained, _) = explain(tapper, names, request)?;
            format!("\nThey differ on\n  {}\n\n{explained}", tap_report::command(request))
        }
        None if names.len() > 1 => "\nThey paid every request alike.\n".into(),
        None => String::new(),
    };
    Ok(tap_report::standings(&comparison) + &ending)
}
