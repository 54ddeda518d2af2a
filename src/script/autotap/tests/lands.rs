//! Paying from lands and other sources, against a search that taps them in every way and order.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::sample::select;

use super::built_in;
use crate::mana::testing::{self, any_cost, any_mana, seeded};
use crate::mana::{Cost, Mana, Output, Purse, Request, Source, Tapping, Toll};

/// Each lists its outputs. `1>WU` is fed {1}, `!` costs a life, and `$` is a sacrifice.
const SOURCES: &[&str] = &[
    "W",
    "W",
    "U",
    "U",
    "B",
    "G",
    "C",
    "W U",
    "U B",
    "W B G",
    "W U B R G",
    "CC",
    "WU",
    "C W! U!",
    "P$",
    "1>WU",
    "1>BG",
    "C {W/U}>WW {W/U}>WU {W/U}>UU",
    "C 1>W 1>B",
    "WW UU BB",
];
const BASIC_LANDS: &[&str] = &["W", "U", "B", "R", "G", "C"];

fn source(outputs: &str) -> Source {
    let output = |written: &str| {
        let (input, made) = written.split_once('>').unwrap_or(("", written));
        let (life, permanents) = (made.contains('!').into(), made.contains('$').into());
        Output {
            input: input.parse().unwrap(),
            mana: made.trim_end_matches(['!', '$']).parse().unwrap(),
            toll: Toll { life, permanents, ..Toll::default() },
        }
    };
    Source { outputs: outputs.split(' ').map(output).collect(), is_creature: false }
}

/// A pool, and how many there are of each source.
#[derive(Clone, Debug)]
struct Board(Mana, Vec<(Source, u32)>);

fn any_board(of: &'static [&str], pool: usize, most: usize) -> impl Strategy<Value = Board> {
    (any_mana(pool), prop::collection::vec(select(of), 1..=most)).prop_map(|(pool, mut names)| {
        names.sort_unstable();
        let alike = names.chunk_by(|a, b| a == b);
        Board(pool, alike.map(|all| (source(all[0]), all.len() as u32)).collect())
    })
}

fn any_hand() -> impl Strategy<Value = Vec<Cost>> {
    prop::collection::vec(any_cost(), 0..=3)
}

/// The pool, and how many of each source are untapped.
type Position = (Mana, Vec<u32>);

fn lefts(pool: Mana, cost: &Cost) -> HashSet<Mana> {
    testing::exact_lefts(&Request::new(pool, cost.with_x(0)))
}

/// The costs whose bits are in `set`, together.
fn sum(costs: &[Cost], set: usize) -> Cost {
    let chosen = costs.iter().enumerate().filter(|(at, _)| set >> at & 1 == 1);
    chosen.fold(Cost::default(), |all, (_, cost)| all.plus(&cost.with_x(0)))
}

impl Board {
    fn purse(&self) -> Purse {
        self.purse_at(self.start())
    }

    fn purse_at(&self, (pool, unused): Position) -> Purse {
        Purse::new(pool, self.1.iter().map(|(source, _)| source.clone()).zip(unused))
    }

    fn start(&self) -> Position {
        (self.0, self.1.iter().map(|&(_, count)| count).collect())
    }

    /// Where one use of a source can lead.
    fn using(&self, (pool, unused): &Position, (source, output): (usize, usize)) -> Vec<Position> {
        let (made, mut unused) = (self.1[source].0.outputs[output], unused.clone());
        let Some(fewer) = unused[source].checked_sub(1) else { return Vec::new() };
        unused[source] = fewer;
        let fed = lefts(*pool, &made.input).into_iter();
        fed.map(|left| (left.plus(made.mana), unused.clone())).collect()
    }

    fn toll_with(&self, toll: Toll, (source, output): (usize, usize)) -> Toll {
        let more = self.1[source].0.outputs[output].toll;
        Toll { life: toll.life + more.life, permanents: toll.permanents + more.permanents, ..toll }
    }

    /// Every position that tapping leads to, with the lightest toll for getting there.
    fn reachable(&self, from: Position) -> HashMap<Position, Toll> {
        let uses = self.1.iter().enumerate().flat_map(|(at, (source, _))| {
            (0..source.outputs.len()).map(move |output| (at, output))
        });
        let (mut found, mut open) = (HashMap::new(), vec![(from, Toll::default())]);
        while let Some((position, toll)) = open.pop() {
            if found.get(&position).is_none_or(|&known| toll < known) {
                for one in uses.clone() {
                    let next = self.using(&position, one).into_iter();
                    open.extend(next.map(|next| (next, self.toll_with(toll, one))));
                }
                found.insert(position, toll);
            }
        }
        found
    }

    /// Where every way to pay leads, with its toll.
    fn payments(&self, cost: &Cost) -> Vec<(Position, Toll)> {
        let paid = |((pool, unused), toll): (Position, Toll)| {
            lefts(pool, cost).into_iter().map(move |left| ((left, unused.clone()), toll))
        };
        self.reachable(self.start()).into_iter().flat_map(paid).collect()
    }

    /// The most that cards can spend together, and how many can each be cast.
    fn outlook(&self, from: Position, hand: &[Cost]) -> (u64, usize) {
        let pools: HashSet<_> = self.reachable(from).into_keys().map(|(pool, _)| pool).collect();
        let value_if_cast = |set: usize| {
            let all = sum(hand, set);
            pools.iter().any(|pool| pool.can_pay(&all)).then_some(all.mana_value().into())
        };
        let set_value = (0..1 << hand.len()).filter_map(value_if_cast).max().unwrap();
        (set_value, (0..hand.len()).filter_map(|at| value_if_cast(1 << at)).count())
    }

    /// Taps as a payment says, and gives where that leads if it pays exactly the cost.
    fn replay(&self, way: &Tapping, cost: &Cost) -> Option<(Position, Toll)> {
        let tapped = way.uses.iter().fold(vec![self.start()], |positions, &one| {
            positions.iter().flat_map(|position| self.using(position, one)).collect()
        });
        let (_, unused) =
            tapped.into_iter().find(|(pool, _)| lefts(*pool, cost).contains(&way.floating))?;
        let toll = way.uses.iter().fold(Toll::default(), |toll, &one| self.toll_with(toll, one));
        Some(((way.floating, unused), toll))
    }

    /// Where an autotapper's payment leads.
    fn paid_by(&self, name: &str, cost: &Cost, hand: &[Cost]) -> Option<Position> {
        let (host, purse) = (built_in(), self.purse());
        let (ways, candidates): (Vec<_>, Vec<_>) = purse.tappings(cost, hand).into_iter().unzip();
        let request = Request::new(purse.as_mana(), *cost).with_hand(hand.iter().copied());
        let (best, _) =
            host.autotappers.choose(&host.sandbox, name, &request, &candidates).unwrap();
        Some(self.replay(ways.get(best)?, cost).unwrap().0)
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_payment_is_legal_and_exact_and_costs_the_least(
        board in any_board(SOURCES, 1, 6),
        cost in any_cost(),
        hand in any_hand(),
    ) {
        let lightest = board.payments(&cost).into_iter().map(|(_, toll)| toll).min();
        let ways = board.purse().tappings(&cost, &hand);
        prop_assert_eq!(board.purse().can_pay(&cost), lightest.is_some());
        prop_assert_eq!(ways.is_empty(), lightest.is_none());
        for (way, _) in ways {
            prop_assert_eq!(board.replay(&way, &cost).map(|(_, toll)| toll), lightest, "{:?}", way);
        }
    }

    #[test]
    fn no_other_way_to_tap_leaves_more_than_lookahead(
        board in any_board(SOURCES, 1, 5),
        cost in any_cost(),
        hand in any_hand(),
    ) {
        let payments = board.payments(&cost);
        let lightest = payments.iter().map(|&(_, toll)| toll).min();
        let rivals = payments.into_iter().filter(|&(_, toll)| Some(toll) == lightest);
        let best = rivals.map(|(left, _)| board.outlook(left, &hand)).max();
        let left = board.paid_by("lookahead", &cost, &hand);
        prop_assert_eq!(left.map(|left| board.outlook(left, &hand)), best);
    }

    #[test]
    fn basic_lands_leave_what_the_same_pool_would(
        board in any_board(BASIC_LANDS, 0, 9),
        cost in any_cost(),
        hand in any_hand(),
    ) {
        let (host, cost) = (built_in(), cost.with_x(0));
        let request = Request::new(board.purse().as_mana(), cost).with_hand(hand.iter().copied());
        for name in host.autotappers.names() {
            let left = board.paid_by(&name, &cost, &hand).map(|left| board.purse_at(left).as_mana());
            prop_assert_eq!(left, host.pay(&name, &request).ok().map(|it| it.left), "{}", name);
        }
    }
}

/// So many kinds of land that the ways to tap them cannot all be kept.
const MANY_LANDS: &[&str] = &[
    "W U", "W B", "W R", "W G", "U B", "U R", "U G", "B R", "B G", "R G", "W U B", "B R G", "C",
    "CC", "WG", "1>WU", "1>BG", "1>UR",
];

proptest! {
    #![proptest_config(seeded(40))]

    /// No search can try every way here, but the one above has checked `can_pay`.
    #[test]
    fn lookahead_is_not_short_on_a_large_board(
        names in prop::sample::subsequence(MANY_LANDS, 10..=14),
        costs in prop::collection::vec(any_cost(), 2..=4),
        hand in any_hand(),
    ) {
        let board = Board(Mana::default(), names.iter().map(|name| (source(name), 1)).collect());
        let (purse, cost) = (board.purse(), sum(&costs, usize::MAX));
        let sets = (0..1 << hand.len()).map(|set| sum(&hand, set));
        let best = sets.filter(|cards| purse.can_pay(&cards.plus(&cost))).map(|it| it.mana_value());
        let left = board.paid_by("lookahead", &cost, &hand);
        let spends = left.map(|left| board.purse_at(left).outlook(&hand).set_value);
        prop_assert_eq!(spends, best.max().map(u64::from));
    }
}

#[test]
fn many_lands_that_each_make_two_of_a_colour_can_pay() {
    let lands =
        ["WW BB", "WW GG", "BB GG", "WW UU", "UU RR", "WW BB GG", "CC WW", "WW UU BB RR GG"];
    let purse = Board(Mana::default(), lands.map(|land| (source(land), 3)).into()).purse();
    assert_eq!(purse.total(), 48);
    let ways = purse.tappings(&"3WBG".parse().unwrap(), &["2UU".parse().unwrap()]);
    assert!(!ways.is_empty() && ways.iter().all(|(way, _)| way.uses.len() == 3));
}
