//! Telling a script what happened.

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Table, Value, Variadic};

use super::Bridge;
use super::remembered::Name;
use crate::model::{Happening, StackItem, Target};

impl Bridge {
    pub fn event(&self, happening: &Happening, targets: &[Target]) -> mlua::Result<Table> {
        self.build.event.call(parts(happening, targets))
    }

    /// An event that also holds all that was chosen for a spell or an ability.
    pub fn usage(&self, happening: &Happening, item: &StackItem) -> mlua::Result<Table> {
        let event = self.event(happening, &item.targets().collect::<Vec<_>>())?;
        let modes: Vec<_> = item.modes.iter().map(|mode| mode + 1).collect();
        self.build.usage.call((
            event,
            item.controller,
            item.x,
            item.sequel,
            item.slots.clone(),
            modes,
            &item.paid[..],
        ))
    }

    /// Calls `listener(game, subject, event)`.
    pub fn tell<R: FromLuaMulti>(
        &self,
        listener: &Function,
        subject: Value,
        happening: &Happening,
        targets: &[Target],
    ) -> mlua::Result<R> {
        self.build.tell.call((listener, &self.game, subject, parts(happening, targets)))
    }
}

/// The arguments of `build.event` in `proxies.lua`.
fn parts(happening: &Happening, targets: &[Target]) -> impl IntoLuaMulti {
    let Happening { amount, object, other, player, from, to, ref cause, .. } = *happening;
    let [from, to] = [from, to].map(|zone| zone.map(|zone| Name(<&str>::from(zone))));
    let targets: Variadic<_> = targets.iter().copied().collect();
    (amount, object, other, player, from, to, cause.as_deref().map(Name), targets)
}
