//! The names that are bound here, for the test that `types/` has the same.

use mlua::{Table, Value};

use super::proxies::Prototype;
use super::{Api, casting, object, permanents, resources};
use crate::model::{Happening, ObjectId, SeatId, StackItem, Target, Work, Zone};
use crate::script::sandbox::Sandbox;

/// Each table that a method takes, by its class in `types/`.
pub const TABLES: &[(&str, &[&str])] = &[
    ("Change", permanents::CHANGE_FIELDS),
    ("Move", permanents::MOVE_FIELDS),
    ("TokenFacts", permanents::TOKEN_FIELDS),
    ("CopyExcept", permanents::COPY_FIELDS),
    ("Boost", object::BOOST_FIELDS),
    ("Casting", casting::CAST_FIELDS),
    ("Activation", casting::ACTIVATE_FIELDS),
    ("Supposition", casting::SUPPOSITION_FIELDS),
    ("Delay", casting::DELAY_FIELDS),
    ("Guard", resources::GUARD_FIELDS),
    ("While", permanents::WHILE_FIELDS),
    ("Permit", casting::PERMIT_FIELDS),
    ("Paying", resources::PAYING_FIELDS),
];

/// Each class, with its fields and its methods.
pub fn classes() -> [(&'static str, Vec<String>, Vec<String>); 3] {
    let sandbox = Sandbox::new().unwrap();
    let api = Api::install(&sandbox, Default::default()).unwrap();
    let event = full_event(&api);
    let Api { bridge, proxies } = &api;
    let [objects, players] = &proxies.prototypes;
    [
        class("Game", &proxies.game, &bridge.game),
        class("Object", objects, &event.get("object").unwrap()),
        class("Player", players, &event.get("player").unwrap()),
    ]
}

pub fn event_fields() -> Vec<String> {
    let sandbox = Sandbox::new().unwrap();
    let api = Api::install(&sandbox, Default::default()).unwrap();
    keys(&full_event(&api), |_| true)
}

fn class(
    name: &'static str,
    prototype: &Prototype,
    proxy: &Table,
) -> (&'static str, Vec<String>, Vec<String>) {
    let mut fields = keys(proxy, |value| !value.is_function());
    fields.extend_from_slice(&prototype.fields);
    (name, fields, keys(proxy, Value::is_function))
}

fn full_event(api: &Api) -> Table {
    let happening = Happening {
        moment: Default::default(),
        object: Some(ObjectId(0)),
        other: Some(ObjectId(0)),
        player: Some(SeatId(0)),
        amount: 1,
        from: Some(Zone::Hand),
        to: Some(Zone::Hand),
        cause: Some("cast".into()),
        quiet: true,
    };
    let (slots, sequel) = (vec![vec![Target::Seat(SeatId(0))]], Some(1));
    let item = StackItem { slots, sequel, ..StackItem::new(ObjectId(0), SeatId(0), Work::Spell) };
    api.proxies.lend(|| api.bridge.usage(&happening, &item)).unwrap()
}

fn keys(table: &Table, wanted: fn(&Value) -> bool) -> Vec<String> {
    let pairs = table.pairs::<String, Value>().map(Result::unwrap);
    pairs.filter(|(_, value)| wanted(value)).map(|(key, _)| key).collect()
}
