mod lands;

use std::cmp::Reverse;
use std::rc::Rc;

use proptest::prelude::*;

use super::{Autotappers, TapError};
use crate::limits::DECK_CARDS;
use crate::mana::testing::{self, any_request, request, seeded};
use crate::mana::{Cost, Kind, Mana, Payment, Request, TooLarge};
use crate::pack::Pack;
use crate::script::ScriptError;
use crate::script::sandbox::Sandbox;

struct Host {
    sandbox: Sandbox,
    autotappers: Autotappers,
}

impl Host {
    /// The built-in autotappers, then `script` as the file `mine/a.lua`.
    fn with(script: &str) -> Result<Self, ScriptError> {
        let built_in = Pack::built_in().unwrap();
        let needed = ["scripts/autotappers/", "scripts/prelude/rule.lua"];
        let scripts =
            built_in.scripts().filter(|(path, _)| needed.iter().any(|n| path.starts_with(n)));
        let manifest = |name| format!("name = '{name}'\nversion = '1.0.0'\napi = 1");
        let core = Pack::from_files(scripts.chain([("pack.toml", &*manifest("core"))])).unwrap();
        let mine =
            Pack::from_files([("pack.toml", &*manifest("mine")), ("a.lua", script)]).unwrap();
        let sandbox = Sandbox::new()?;
        let autotappers = Autotappers::install(&sandbox)?;
        sandbox.load(&[core, mine])?;
        Ok(Self { sandbox, autotappers })
    }

    fn explain(&self, name: &str, request: &Request) -> Result<Payment, TapError> {
        self.autotappers.explain(&self.sandbox, name, request)
    }

    fn pay(&self, name: &str, request: &Request) -> Result<Payment, TapError> {
        self.autotappers.pay(&self.sandbox, name, request)
    }
}

thread_local! {
    static BUILT_IN: Rc<Host> = Rc::new(Host::with("").unwrap());
}

fn built_in() -> Rc<Host> {
    BUILT_IN.with(Rc::clone)
}

fn reasons(payment: &Payment) -> String {
    let steps = payment.steps.iter();
    let steps =
        steps.map(|step| format!("{} {}", Mana::of(step.kind, step.amount), step.reason.rule));
    steps.collect::<Vec<_>>().join(", ")
}

/// What an autotapper with this body does with `{1}` from WUG, holding `{W}` and `{2}{G}`.
fn try_out(body: &str) -> String {
    let outcome = Host::with(&format!("autotapper 'mine' {{ {body} }}"))
        .map_err(TapError::from)
        .and_then(|host| host.explain("mine", &request("WUG", "", "1", "W,2G")));
    outcome.map_or_else(|error| error.to_string(), |payment| reasons(&payment))
}

#[test]
fn each_mana_names_the_rule_that_chose_it() {
    let cases = [
        ("lbol", request("WWWRR", "", "1W", "1R,WW"), "W pip, W abundant"),
        ("lbol-alternative", request("WWWRR", "", "1W", "1R,WW"), "W pip, R surplus"),
        ("lookahead", request("WWWRR", "", "1W", "1R,WW"), "W pip, R castable"),
        ("lbol", request("WUCP", "", "4", "W"), "C colorless, U no-pips, W abundant, P wild"),
        ("lbol", request("WWR", "P", "WR", "WW"), "P pooled, W pip"),
        ("lbol", request("WW", "P", "W{R/G}", "W"), "P wild, W pip"),
        ("lbol", request("WWRP", "RGG", "XWRB", "W"), "P missing, R pip, W pip, GG x"),
        ("lookahead", request("BBRR", "", "1B", "RR,2BR"), "B pip, B set-value"),
        ("lookahead", request("WP", "", "1", ""), "W keep-wild"),
        ("lookahead", request("WUU", "", "1", ""), "U even"),
        ("lookahead", request("WU", "", "1", ""), "W order"),
        ("lookahead", request("W", "U", "1", "U"), "U only-way"),
    ];
    for (name, request, expected) in cases {
        assert_eq!(reasons(&built_in().explain(name, &request).unwrap()), expected, "{request:?}");
    }
}

#[test]
fn a_later_pack_overrides_in_place_and_may_set_the_default() {
    let listed = |script: &str| {
        let strategies = Host::with(script).unwrap().autotappers.strategies().into_iter();
        let marked =
            strategies.map(|s| format!("{}{}", s.name, if s.is_default { "!" } else { "" }));
        marked.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(listed(""), "lbol lbol-alternative lookahead! foresight");
    assert_eq!(
        listed("autotapper 'Lookahead' { rule('a', print) }"),
        "lbol lbol-alternative Lookahead! foresight"
    );
    assert_eq!(
        listed("autotapper 'a' { default = true, rule('a', print) }"),
        "lbol lbol-alternative lookahead foresight a!"
    );
}

#[test]
fn rules_see_the_pool_the_cost_and_the_hand() {
    let ladder = "rule('seen', function(choices, view)
        assert(table.concat(choices) == 'WUG' and view.symbol == '{1}' and not view.is_pooled)
        assert(view.pool.U == 1 and view.available.R == 0 and view.cost.any == 1)
        assert(view.hand[2].text == '{2}{G}' and view.hand[2].pips.G == 1 and view.hand_pips.W == 1)
        assert(view.can_pay(view.pool, view.hand[2]) and not view.can_pay({ W = 1 }, 'U'))
        return table.remove(choices)
    end)";
    assert_eq!(try_out(ladder), "G seen");
    let ranking = "prefer = { rule('no-blue', function(payment) return payment.left.U == 0 end) }";
    assert_eq!(try_out(ranking), "U no-blue");
}

fn costs(list: &str) -> Vec<Cost> {
    list.split_whitespace().map(|cost| cost.parse().unwrap()).collect()
}

#[test]
fn rules_see_what_is_in_the_deck_but_not_its_order() {
    let host = Host::with(
        "autotapper 'spy' { rule('tell', function(_, view)
            local seen = {}
            for place, cost in ipairs(view.deck) do seen[place] = cost.text end
            error('saw ' .. table.concat(seen, ' ') .. ', chance ' .. view.draw_chance { W = 1 })
        end) }",
    );
    let host = host.unwrap();
    let sorted = "saw {U} {W} {W} {1}{G}, chance 0.5";
    for (deck, seen) in [("W 1G U W", sorted), ("1G W W U", sorted), ("", "saw , chance 0")] {
        let request = request("WUG", "", "1", "").with_deck(costs(deck));
        let error = host.pay("spy", &request).unwrap_err().to_string();
        assert!(error.contains(seen), "{error}");
    }
}

#[test]
fn foresight_serves_the_hand_first_and_then_the_deck() {
    let paid = |hand| {
        let request = request("WWRR", "", "2", hand).with_deck(costs("RR RR WR"));
        reasons(&built_in().explain("foresight", &request).unwrap())
    };
    assert_eq!(paid(""), "WW next-draw");
    assert_eq!(paid("WW"), "RR set-value");
}

#[test]
fn foresight_weighs_a_whole_library_against_every_way_to_pay_in_a_game() {
    let pips = ["W", "UU", "BBB", "RG", "{W/U}"];
    let deck = (0..DECK_CARDS).flat_map(|at| costs(&format!("{}{}", at % 19, pips[at % 5])));
    let mut request = request("W*99 U*99 B*99 R*99 G*99 C*99 P*99", "", "12", "").with_deck(deck);
    assert_eq!(built_in().pay("foresight", &request).unwrap().paid, Mana::of(Kind::Colorless, 12));
    request.deck.push(Cost::default());
    let refusal = built_in().explain("foresight", &request);
    assert!(matches!(refusal, Err(TapError::TooLarge(TooLarge::Deck))), "{refusal:?}");
}

#[test]
fn a_kicker_is_paid_from_pooled_mana_or_else_only_if_preferred() {
    let cases = [
        ("WRR", "", false, "W"),
        ("WRR", "", true, "WRR"),
        ("", "WRR", false, "WRR"),
        ("R", "WR", false, "W"),
        ("WR", "", true, "W"),
    ];
    for (mana, pooled, prefer_kicker, paid) in cases {
        let kicker = "1R".parse().ok();
        let request = Request { kicker, prefer_kicker, ..request(mana, pooled, "W", "") };
        for name in built_in().autotappers.names() {
            let payment = built_in().explain(&name, &request).unwrap();
            assert_eq!((&*payment.paid.to_string(), payment.kicked), (paid, paid != "W"));
        }
    }
}

#[test]
fn x_takes_only_the_kinds_that_it_may() {
    let red_x = |cost| Request { x_kinds: Some(vec![Kind::Red]), ..request("W", "RRG", cost, "G") };
    let paid = |name, cost| built_in().explain(name, &red_x(cost)).map(|it| reasons(&it));
    assert_eq!(paid("lbol", "XW").unwrap(), "W pip, RR x");
    assert_eq!(paid("lookahead", "X1").unwrap(), "G only-way, RR x");
    assert!(matches!(paid("lbol", "W"), Err(TapError::StrayXKinds)));
}

#[test]
fn a_cost_is_paid_even_if_no_rule_decides() {
    assert_eq!(try_out("rule('shy', function() end)"), "W undecided");
    assert_eq!(try_out("prefer = { rule('flat', function() return 0 end) }"), "W undecided");
}

#[test]
fn a_faulty_autotapper_is_told_where_and_why() {
    let faults = [
        ("rule('cheat', function() return 'P' end)", "\"P\"; return one of its choices (W, U, G)"),
        ("rule('vandal', function(_, view) view.hand[1].pips.W = 9 end)", "read-only"),
        ("rule('stuck', function() while true do end end)", "ran for too long"),
        ("prefer = { rule('mute', function() end) }", "rule \"mute\" returned nil"),
        ("prefer = { rule('odd', function() return 0/0 end) }", "returned NaN"),
        ("rule('a', print), nil, rule('b', print)", "entry 2 is not a rule"),
        ("rule('a')", "a rule is written"),
        ("prefers = {}", "Did you mean \"prefer\"?"),
        ("", "either a list of rules"),
    ];
    for (body, expected) in faults {
        let error = try_out(body);
        assert!(error.starts_with("mine/a.lua:1: ") && error.contains(expected), "{error}");
    }
}

#[test]
fn what_is_too_large_to_explain_is_still_paid_in_a_game() {
    let pool = "W*1000000 U*1000000 B*9 R*9 G*9 C*9 P*9";
    let cases = [
        (request(pool, "", "1999990GG", "WW"), TooLarge::Cost),
        (request(pool, "", "100", "WW"), TooLarge::Ways),
        (request(pool, "", &"{W/U}".repeat(100), "WW"), TooLarge::Ways),
        (request(pool, "", "1", &"1W,".repeat(500)), TooLarge::Hand),
    ];
    for (request, limit) in cases {
        let refusal = built_in().explain("lookahead", &request);
        assert!(matches!(refusal, Err(TapError::TooLarge(past)) if past == limit), "{refusal:?}");
        let Payment { paid, left, steps, .. } = built_in().pay("lookahead", &request).unwrap();
        assert!(paid.can_pay(&request.cost) && paid.total() == request.cost.mana_value());
        assert_eq!(paid.plus(left), request.mana);
        assert_eq!(steps.iter().map(|step| (step.kind, step.amount)).collect::<Mana>(), paid);
    }
}

#[test]
fn a_game_runs_no_script_when_there_is_no_choice() {
    let host =
        Host::with("autotapper 'broken' { rule('no', function() error('ran') end) }").unwrap();
    let paid = |mana, cost| reasons(&host.pay("broken", &request(mana, "", cost, "")).unwrap());
    assert_eq!(paid("P*1000000000", "999999"), "P*999999 only-way");
    assert_eq!(paid("WUU", "2W"), "W pip, UU only-way");
    assert!(host.pay("broken", &request("WUU", "", "1", "")).is_err());
}

#[test]
fn a_running_script_can_have_a_cost_paid() {
    let host = built_in();
    let inner = Rc::clone(&host);
    let pay =
        move |_: &_, ()| Ok(reasons(&inner.pay("lbol", &request("WUU", "", "1", "")).unwrap()));
    let pay = host.sandbox.lua().create_function(pay).unwrap();
    let paid: String = host.sandbox.run_host_chunk("test", "return (...)()", pay).unwrap();
    assert_eq!(paid, "U no-pips");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn each_pays_every_payable_cost_exactly_and_refuses_every_other(request in any_request()) {
        let (host, exact) = (built_in(), testing::exact_lefts(&request));
        for name in host.autotappers.names() {
            let lefts = [host.explain(&name, &request), host.pay(&name, &request)].map(|outcome| {
                match outcome {
                    Ok(payment) => Some((payment.left, payment.paid.plus(payment.left))),
                    Err(TapError::Unpayable { .. }) => None,
                    Err(error) => panic!("{error}"),
                }
            });
            prop_assert_eq!(lefts[0], lefts[1]);
            match lefts[0] {
                Some((left, all)) => prop_assert!(exact.contains(&left) && all == request.available()),
                None => prop_assert!(exact.is_empty()),
            }
        }
    }

    #[test]
    fn lookahead_and_foresight_agree_with_brute_force(request in any_request()) {
        for (name, deck) in [("lookahead", &[][..]), ("foresight", &request.deck)] {
            let best = testing::legal_lefts(&request).into_iter().max_by_key(|&left| {
                let (for_hand, (_, draws)) =
                    (testing::outlook(left, &request.hand), testing::outlook(left, deck));
                let mut colors = Kind::COLORS.map(|color| left.get(color));
                colors.sort_unstable();
                let spends_early_kinds = Reverse(Kind::ALL.map(|kind| left.get(kind)));
                (for_hand, draws, left.get(Kind::Wild), colors, spends_early_kinds)
            });
            prop_assert_eq!(built_in().explain(name, &request).ok().map(|paid| paid.left), best);
        }
    }
}
