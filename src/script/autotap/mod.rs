//! Autotappers: the scripts that choose which mana pays a cost. `docs/autotappers.md` describes
//! them. They only ever choose among what [`crate::mana`] offers, so every payment is exact.

mod costs;
mod declaration;
mod error;
mod ladder;
mod ranking;
#[cfg(test)]
mod tests;
mod view;

use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

use mlua::Table;

pub use self::declaration::Strategy;
use self::declaration::{Autotapper, Method};
pub use self::error::TapError;
use self::ladder::Climber;
use self::view::Views;
use super::ScriptError;
use super::sandbox::Sandbox;
use crate::limits;
use crate::mana::{Candidate, Ledger, Mana, Payment, Reason, Request, TooLarge};
use crate::names::{did_you_mean, fold};

/// The autotappers that the packs declare.
pub(crate) struct Autotappers {
    declared: Rc<RefCell<Vec<Rc<Autotapper>>>>,
    views: Views,
    climber: Climber,
}

impl Autotappers {
    /// Defines the Lua global `autotapper`. Call it before the packs load.
    pub(crate) fn install(sandbox: &Sandbox) -> Result<Self, ScriptError> {
        let declared = Rc::<RefCell<Vec<Rc<Autotapper>>>>::default();
        let (list, handle) = (Rc::clone(&declared), sandbox.handle());
        let named = move |lua: &mlua::Lua, name: mlua::Value| {
            let (name, list, handle) =
                (declaration::name(&name)?, Rc::clone(&list), handle.clone());
            lua.create_function(move |lua, body: Table| {
                let origin = handle.declare("autotapper", &name)?;
                let autotapper = Autotapper::read(lua, &name, origin, &body)?;
                register(&mut list.borrow_mut(), autotapper);
                Ok(())
            })
        };
        sandbox.guarded(|| sandbox.define("autotapper", sandbox.lua().create_function(named)?))?;
        Ok(Self { declared, views: Views::new(sandbox)?, climber: Climber::new(sandbox)? })
    }

    /// Each one's name and line of help, in the order of declaration. Exactly one is the default.
    pub(crate) fn strategies(&self) -> Vec<Strategy> {
        let mut all: Vec<_> = self.declared.borrow().iter().map(|one| one.about.clone()).collect();
        let default = all.iter().rposition(|strategy| strategy.is_default).unwrap_or(0);
        for (at, strategy) in all.iter_mut().enumerate() {
            strategy.is_default = at == default;
        }
        all
    }

    /// Their names, in the order of declaration.
    pub(crate) fn names(&self) -> Vec<String> {
        self.strategies().into_iter().map(|strategy| strategy.name).collect()
    }

    /// Pays for a game, which is never refused for its size and never slow. No script runs if
    /// there is no choice, and what is too much to weigh is paid in bulk.
    pub(crate) fn pay(
        &self,
        sandbox: &Sandbox,
        name: &str,
        request: &Request,
    ) -> Result<Payment, TapError> {
        if request.leaves_no_choice() {
            return Ok(open(request)?.pay_in_bulk(&Reason::ONLY_WAY));
        }
        let due = request.due();
        let in_bulk = due.any().saturating_sub(limits::CHOSEN_IN_GAME);
        let mut steps = open(request)?.bulk_steps(in_bulk);
        let spent = |pooled| -> Mana {
            let in_zone = steps.iter().filter(|step| step.pooled == pooled);
            in_zone.map(|step| (step.kind, step.amount)).collect()
        };
        let rest = Request {
            pooled: request.pooled.without(spent(true)),
            x_kinds: request.x_kinds.clone(),
            hand: request.hand.iter().copied().take(limits::WEIGHED_IN_GAME).collect(),
            deck: request.deck.clone(),
            ..Request::new(request.mana.without(spent(false)), due.with_any(due.any() - in_bulk))
        };
        let chosen = match self.explain(sandbox, name, &rest) {
            Err(TapError::TooLarge(_)) => open(&rest)?.pay_in_bulk(&Reason::BULK),
            outcome => outcome?,
        };
        steps.extend(chosen.steps);
        Ok(Payment { paid: request.available().without(chosen.left), steps, ..chosen })
    }

    /// Chooses among ways to tap sources, for a game. A ladder pays from the mana that the sources
    /// stand for, and the way that comes nearest to that is taken. Gives the rule that decided, if one did.
    pub(crate) fn choose(
        &self,
        sandbox: &Sandbox,
        name: &str,
        request: &Request,
        candidates: &[Candidate],
    ) -> Result<(usize, Option<Reason>), TapError> {
        if candidates.len() < 2 {
            return Ok((0, None));
        }
        let autotapper = self.find(name)?;
        if let Method::Ranking(rules) = &autotapper.method {
            let chosen = ranking::choose(sandbox, &self.views, rules, request, candidates);
            let (best, reason) = chosen.map_err(|error| error.or_at(&autotapper.origin))?;
            return Ok((best, Some(reason)));
        }
        let wished = match self.pay(sandbox, name, request) {
            Err(TapError::Unpayable { .. }) => None,
            outcome => Some(outcome?),
        };
        let distance = |left: Mana| {
            wished.as_ref().map(|it| it.left.without(left).plus(left.without(it.left)).total())
        };
        let nearest = (0..candidates.len())
            .min_by_key(|&at| (distance(candidates[at].left), Reverse(candidates[at].outlook)));
        Ok((nearest.unwrap_or(0), wished.and_then(|mut it| it.steps.pop()).map(|step| step.reason)))
    }

    /// Pays with every choice put to the script, or refuses a request that is past a limit.
    pub(crate) fn explain(
        &self,
        sandbox: &Sandbox,
        name: &str,
        request: &Request,
    ) -> Result<Payment, TapError> {
        let autotapper = self.find(name)?;
        if request.x.is_some() && request.cost.x_count() == 0 {
            return Err(TapError::StrayX(request.cost.to_string()));
        }
        if request.x_kinds.is_some() && (request.x.is_some() || request.cost.x_count() == 0) {
            return Err(TapError::StrayXKinds);
        }
        if request.deck.len() > limits::DECK_CARDS {
            return Err(TooLarge::Deck.into());
        }
        let ledger = open(request)?;
        if ledger.choices_to_make() > limits::CHOSEN_MANA {
            return Err(TooLarge::Cost.into());
        }
        let payment = match &autotapper.method {
            Method::Ladder(ladder) => {
                self.climber.pay(sandbox, &self.views, ladder, request, ledger)
            }
            Method::Ranking(rules) => {
                let candidates = request.candidates()?;
                ranking::choose(sandbox, &self.views, rules, request, &candidates)
                    .map(|(best, reason)| ledger.pay_with(candidates[best].spent, &reason))
            }
        };
        Ok(payment.map_err(|error| error.or_at(&autotapper.origin))?)
    }

    /// The name as it was declared, however it was typed.
    #[cfg(feature = "cli")]
    pub(crate) fn declared_name(&self, name: &str) -> Result<String, TapError> {
        Ok(self.find(name)?.about.name.clone())
    }

    fn find(&self, name: &str) -> Result<Rc<Autotapper>, TapError> {
        let declared = self.declared.borrow();
        let exact = declared.iter().find(|one| one.about.name == name);
        let found = exact.or_else(|| declared.iter().find(|one| one.is_called(name)));
        found.cloned().ok_or_else(|| {
            let known = self.names();
            TapError::Unknown { name: name.into(), hint: did_you_mean(name, &known), known }
        })
    }
}

impl Autotapper {
    fn is_called(&self, name: &str) -> bool {
        fold(&self.about.name) == fold(name)
    }
}

/// One that overrides another takes its place in the list, and is the default if that was.
fn register(declared: &mut Vec<Rc<Autotapper>>, mut new: Autotapper) {
    match declared.iter_mut().find(|old| old.is_called(&new.about.name)) {
        Some(old) => {
            new.about.is_default |= old.about.is_default;
            *old = Rc::new(new);
        }
        None => declared.push(Rc::new(new)),
    }
}

fn open(request: &Request) -> Result<Ledger, TapError> {
    Ledger::open(request).ok_or_else(|| TapError::Unpayable {
        cost: request.due().to_string(),
        mana: request.available(),
    })
}

/// The fields of each table that autotappers write or see, by its class in `types/`.
#[cfg(test)]
pub(super) fn surface() -> Vec<(&'static str, Vec<String>)> {
    let sandbox = Sandbox::new().unwrap();
    let host = sandbox.lua().create_table().unwrap();
    let build: Table = sandbox.run_host_chunk("view", include_str!("view.lua"), host).unwrap();
    let fields = |constructor: &str| -> Vec<String> {
        let constructor: mlua::Function = build.get(constructor).unwrap();
        let table: mlua::Table = constructor.call((1, 1, 1, 1, 1)).unwrap();
        table.pairs::<String, mlua::Value>().map(|pair| pair.unwrap().0).collect()
    };
    vec![
        ("Autotapper", declaration::FIELDS.map(String::from).into()),
        ("TapCost", fields("cost")),
        // The deck is made on first use, so `pairs` does not find it.
        ("TapView", [fields("view"), vec!["deck".into()]].concat()),
        ("TapPayment", fields("payment")),
    ]
}
