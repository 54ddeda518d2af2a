//! Measuring autotappers against each other, and against the best legal payment.

use std::cmp::Reverse;

use serde::Serialize;

use super::mean::Mean;
use super::{Request, TapError, Tapper};
use crate::mana::{Cost, Draws, Mana, Outlook};
use crate::sim::Share;

/// How one autotapper did on the payable requests.
#[derive(Debug, Serialize)]
pub(crate) struct Standing {
    pub(crate) name: String,
    /// Payments that served the hand worse than the best legal one.
    pub(crate) short_payments: u64,
    pub(crate) short: Share,
    /// The chance that the mana it left could cast the next card drawn.
    pub(crate) next_draw: Share,
    /// That chance less the first autotapper's, request by request. The luck of the deal cancels
    /// out, so this tells apart two whose own intervals overlap.
    pub(crate) against_first: Share,
}

#[derive(Debug, Serialize)]
pub(crate) struct Comparison {
    pub(crate) dealt: u64,
    pub(crate) payable: u64,
    /// The best first.
    pub(crate) standings: Vec<Standing>,
    /// A small request on which they differ, if there was one.
    #[serde(skip)]
    pub(crate) example: Option<Request>,
}

/// One autotapper's results so far.
#[derive(Clone)]
struct Tally {
    short: u64,
    next_draw: Mean,
    /// Against each autotapper, since it is not yet known which will be first.
    against: Vec<Mean>,
}

/// How far apart the autotappers' answers to one request are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Difference {
    None,
    /// They leave different mana, which serves the hand and the deck as well.
    InMana,
    InNextDraw,
    InOutlook,
}

/// What one autotapper left, and what that is good for.
struct Leftover {
    mana: Mana,
    outlook: Outlook,
    next_draw: f64,
}

/// What each autotapper left, beside the best that any could.
struct Trial {
    best: Outlook,
    leftovers: Vec<Leftover>,
}

impl Trial {
    /// `None` if the cost cannot be paid.
    fn run(tapper: &Tapper, names: &[String], request: &Request) -> Result<Option<Self>, TapError> {
        let outlooks = request.candidates()?.into_iter().map(|candidate| candidate.outlook);
        let Some(best) = outlooks.max() else { return Ok(None) };
        let draws = Draws::of(&request.deck);
        let leftover = |name: &String| {
            let mana = tapper.pay(name, request)?.left;
            let outlook = Outlook::of(mana, &request.hand)?;
            Ok(Leftover { mana, outlook, next_draw: draws.chance(mana) })
        };
        let leftovers = names.iter().map(leftover).collect::<Result<_, TapError>>()?;
        Ok(Some(Self { best, leftovers }))
    }

    fn difference(&self) -> Difference {
        let between = |[one, other]: &[Leftover; 2]| match () {
            () if one.outlook != other.outlook => Difference::InOutlook,
            () if one.next_draw != other.next_draw => Difference::InNextDraw,
            () if one.mana != other.mana => Difference::InMana,
            () => Difference::None,
        };
        self.leftovers.array_windows().map(between).max().unwrap_or(Difference::None)
    }

    fn count(&self, tallies: &mut [Tally]) {
        for (tally, own) in tallies.iter_mut().zip(&self.leftovers) {
            tally.short += u64::from(own.outlook < self.best);
            tally.next_draw.add(own.next_draw);
            for (against, other) in tally.against.iter_mut().zip(&self.leftovers) {
                against.add(own.next_draw - other.next_draw);
            }
        }
    }
}

pub(crate) fn compare(
    tapper: &Tapper,
    names: &[String],
    requests: impl Iterator<Item = Request>,
) -> Result<Comparison, TapError> {
    let against = vec![Mean::default(); names.len()];
    let mut tallies = vec![Tally { short: 0, next_draw: Mean::default(), against }; names.len()];
    let (mut dealt, mut payable) = (0, 0);
    let (mut example, mut clearest) = (None, (Difference::None, Reverse(0)));
    for request in requests {
        dealt += 1;
        let Some(trial) = Trial::run(tapper, names, &request)? else { continue };
        payable += 1;
        trial.count(&mut tallies);
        let clarity = (trial.difference(), Reverse(size(&request)));
        if clarity > clearest {
            (clearest, example) = (clarity, Some(request));
        }
    }
    if let Some(example) = &mut example {
        thin_out(tapper, names, example, clearest.0)?;
    }
    Ok(Comparison { dealt, payable, standings: rank(names, &tallies, payable), example })
}

/// The least often short comes first, and then the best for the next draw.
fn rank(names: &[String], tallies: &[Tally], payable: u64) -> Vec<Standing> {
    let next_draw = |at: usize| tallies[at].next_draw.estimate(0.0);
    let mut order: Vec<_> = (0..names.len()).collect();
    order.sort_by(|&a, &b| {
        let by_short = tallies[a].short.cmp(&tallies[b].short);
        by_short.then(next_draw(b).rate.total_cmp(&next_draw(a).rate))
    });
    let standing = |&at: &usize| Standing {
        name: names[at].clone(),
        short_payments: tallies[at].short,
        short: Share::of(tallies[at].short, payable),
        next_draw: next_draw(at),
        against_first: tallies[at].against[order[0]].estimate(-1.0),
    };
    order.iter().map(standing).collect()
}

/// How much there is to take in; pooled mana counts double.
fn size(request: &Request) -> usize {
    request.hand.len() + (request.mana.total() + 2 * request.pooled.total()) as usize
}

/// Drops each card that the difference does not need.
fn thin_out(
    tapper: &Tapper,
    names: &[String],
    request: &mut Request,
    difference: Difference,
) -> Result<(), TapError> {
    let zones: [fn(&mut Request) -> &mut Vec<Cost>; 2] = [|it| &mut it.deck, |it| &mut it.hand];
    for cards in zones {
        for at in (0..cards(request).len()).rev() {
            let card = cards(request).remove(at);
            if Trial::run(tapper, names, request)?.is_none_or(|t| t.difference() < difference) {
                cards(request).insert(at, card);
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::costs;
    use super::super::deal::{Dealer, usual_costs};
    use super::*;
    use crate::mana::testing::{legal_lefts, outlook};

    /// Counts each autotapper's short payments by trying every payment and every set of cards, with
    /// none of the code that `compare` and the autotappers judge by.
    fn check_against_brute_force(costs: &[Cost], deals: usize) {
        let tapper = Tapper::new().unwrap();
        let names = ["foresight", "lookahead", "lbol"].map(String::from);
        let requests: Vec<_> = Dealer::new(1, costs).take(deals).collect();
        let mut short = [0; 3];
        for request in &requests {
            let judge = |left| outlook(left, &request.hand);
            let Some(best) = legal_lefts(request).into_iter().map(judge).max() else { continue };
            for (short, name) in short.iter_mut().zip(&names) {
                *short += u64::from(judge(tapper.pay(name, request).unwrap().left) < best);
            }
        }
        assert!(short[..2] == [0, 0] && short[2] > 0, "{names:?} were short {short:?} times");
        let standings = compare(&tapper, &names, requests.into_iter()).unwrap().standings;
        assert!(standings.iter().map(|it| it.short_payments).eq(short), "{standings:?}");
    }

    #[test]
    fn brute_force_finds_the_same_payments_short() {
        check_against_brute_force(&usual_costs(), 150);
    }

    #[test]
    #[ignore = "needs a file of costs in FOURTHSEAT_COSTS"]
    fn brute_force_finds_the_same_payments_short_of_real_costs() {
        let file = std::env::var_os("FOURTHSEAT_COSTS").unwrap();
        check_against_brute_force(&costs::read(file.as_ref()).unwrap(), 2_000);
    }
}
