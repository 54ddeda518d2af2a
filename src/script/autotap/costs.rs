//! Costs as the tables that autotappers see, one by one and as a deck.

use std::cell::RefCell;

use mlua::{Function, Lua, Table, Variadic};
use once_cell::unsync::OnceCell;
use rustc_hash::FxHashMap;

use crate::mana::{Cost, Draws};

/// More different costs than a card pool has.
const CACHED_COSTS: usize = 2_048;

/// Makes the table of each cost once.
pub(super) struct CostTables {
    constructor: Function,
    known: RefCell<FxHashMap<Cost, Table>>,
}

impl CostTables {
    pub(super) fn new(constructor: Function) -> Self {
        Self { constructor, known: RefCell::default() }
    }

    pub(super) fn get(&self, cost: &Cost) -> mlua::Result<Table> {
        if let Some(table) = self.known.borrow().get(cost) {
            return Ok(table.clone());
        }
        let (text, pips) = (cost.to_string(), Variadic::from_iter(cost.all_pips().counts()));
        let table: Table =
            self.constructor.call((text, cost.mana_value(), cost.any(), cost.x_count(), pips))?;
        let mut known = self.known.borrow_mut();
        if known.len() >= CACHED_COSTS {
            known.clear();
        }
        known.insert(*cost, table.clone());
        Ok(table)
    }

    /// A read-only list.
    pub(super) fn list<'a>(
        &self,
        lua: &Lua,
        costs: impl Iterator<Item = &'a Cost>,
    ) -> mlua::Result<Table> {
        let tables = costs.map(|cost| self.get(cost)).collect::<mlua::Result<Vec<_>>>()?;
        let list = lua.create_sequence_from(tables)?;
        list.set_readonly(true);
        Ok(list)
    }
}

/// The deck of one request. Most autotappers never look at it, so all else is made on first use.
#[derive(Default)]
pub(super) struct Deck {
    costs: Vec<Cost>,
    draws: OnceCell<Draws>,
    list: OnceCell<Table>,
}

impl Deck {
    pub(super) fn new(costs: &[Cost]) -> Self {
        Self { costs: costs.into(), ..Self::default() }
    }

    pub(super) fn draws(&self) -> &Draws {
        self.draws.get_or_init(|| Draws::of(&self.costs))
    }

    pub(super) fn list(&self, lua: &Lua, tables: &CostTables) -> mlua::Result<Table> {
        self.list.get_or_try_init(|| tables.list(lua, self.draws().costs())).cloned()
    }
}
