//! The tables that an autotapper's rules are shown.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{Function, Lua, Table, Variadic};

use super::costs::{CostTables, Deck};
use crate::mana::{Candidate, Cost, Kind, Mana, Offer, Request};
use crate::script::ScriptError;
use crate::script::sandbox::Sandbox;

/// What a view's function is charged, besides one unit for each byte or cost that it goes through.
const CALL_FUEL: u64 = 50;

/// The constructors in `view.lua`.
pub(super) struct Views {
    mana: Function,
    view: Function,
    payment: Function,
    costs: Rc<CostTables>,
    /// That of the latest scene. A rule cannot have a cost paid, so no scene starts within another.
    deck: Rc<RefCell<Deck>>,
}

/// The parts of a view that stay the same through one request.
pub(super) struct Scene<'a> {
    views: &'a Views,
    cost: Table,
    hand: Table,
    hand_pips: Table,
}

fn counts<const N: usize>(amounts: [Mana; N]) -> Variadic<u32> {
    let mut counts = Variadic::with_capacity(N * Kind::ALL.len());
    counts.extend(amounts.into_iter().flat_map(Mana::counts));
    counts
}

fn mana(counts: Variadic<u32>) -> Mana {
    Kind::ALL.into_iter().zip(counts).collect()
}

impl Views {
    pub(super) fn new(sandbox: &Sandbox) -> Result<Self, ScriptError> {
        let host = sandbox.guarded(|| sandbox.lua().create_table())?;
        let build: Table = sandbox.run_host_chunk("view", include_str!("view.lua"), &host)?;
        sandbox.guarded(|| {
            let views = Self {
                mana: build.get("mana")?,
                view: build.get("view")?,
                payment: build.get("payment")?,
                costs: Rc::new(CostTables::new(build.get("cost")?)),
                deck: Rc::default(),
            };
            views.fill(&host, sandbox)?;
            Ok(views)
        })
    }

    /// Gives `view.lua` the functions that it calls on `host`.
    fn fill(&self, host: &Table, sandbox: &Sandbox) -> mlua::Result<()> {
        let lua = sandbox.lua();
        let handle = sandbox.handle();
        let can_pay = move |_: &Lua, (cost, counts): (String, Variadic<u32>)| {
            handle.charge(CALL_FUEL + cost.len() as u64)?;
            Ok(mana(counts).can_pay(&cost.parse().map_err(mlua::Error::runtime)?))
        };
        host.set("can_pay", lua.create_function(can_pay)?)?;

        let (handle, deck) = (sandbox.handle(), Rc::clone(&self.deck));
        let draw_chance = move |_: &Lua, counts: Variadic<u32>| {
            let deck = deck.borrow();
            handle.charge(CALL_FUEL + deck.draws().different_costs() as u64)?;
            Ok(deck.draws().chance(mana(counts)))
        };
        host.set("draw_chance", lua.create_function(draw_chance)?)?;

        let (costs, deck) = (Rc::clone(&self.costs), Rc::clone(&self.deck));
        host.set("deck", lua.create_function(move |lua, ()| deck.borrow().list(lua, &costs))?)
    }

    pub(super) fn scene(&self, lua: &Lua, request: &Request) -> mlua::Result<Scene<'_>> {
        self.deck.replace(Deck::new(&request.deck));
        let hand = self.costs.list(lua, request.hand.iter())?;
        let pips = request.hand.iter().map(Cost::all_pips).fold(Mana::default(), Mana::plus);
        let hand_pips = self.mana.call(counts([pips]))?;
        Ok(Scene { views: self, cost: self.costs.get(&request.due())?, hand, hand_pips })
    }

    pub(super) fn payment(&self, request: &Request, candidate: &Candidate) -> mlua::Result<Table> {
        let Candidate { left, outlook, .. } = *candidate;
        let amounts = counts([request.available().without(left), left]);
        self.payment.call((outlook.set_value, outlook.castable, amounts))
    }
}

impl Scene<'_> {
    /// The view for choosing one mana.
    pub(super) fn of_offer(&self, offer: &Offer) -> mlua::Result<Table> {
        let amounts = counts([offer.zone, offer.zone.plus(offer.other_zone)]);
        self.view(Some((offer.symbol.to_string(), offer.pooled)), amounts)
    }

    /// The view for scoring whole payments.
    pub(super) fn of_request(&self, request: &Request) -> mlua::Result<Table> {
        self.view(None, counts([request.available(); 2]))
    }

    fn view(&self, offer: Option<(String, bool)>, amounts: Variadic<u32>) -> mlua::Result<Table> {
        let (symbol, pooled) = offer.unzip();
        self.views.view.call((&self.cost, &self.hand, &self.hand_pips, symbol, pooled, amounts))
    }
}

/// A value that a rule returned, for a message.
pub(super) fn describe(value: &mlua::Value) -> String {
    match value {
        mlua::Value::String(text) => format!("\"{}\"", text.to_string_lossy()),
        mlua::Value::Nil => "nil".into(),
        mlua::Value::Integer(_) => "a number".into(),
        other => format!("a {}", other.type_name()),
    }
}
