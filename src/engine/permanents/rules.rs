//! The static abilities that change the rules, which apply once all the layers have (CR 613.11).

use crate::engine::{Arg, Engine, Flow, Handler, Reply, Rules};
use crate::model::{Guard, ObjectId, Target};

impl Engine {
    pub(super) fn apply_rules(&mut self, among: &[ObjectId]) -> Flow {
        let statics = self.board.statics.iter().filter(|(_, it)| !it.rules.is_empty());
        let statics: Vec<_> = statics.cloned().collect();
        for (source, ability) in &statics {
            let affected = self.affected_by(*source, ability, among)?;
            for group in ability.alike(&affected) {
                self.apply_rule(&ability.rules, *source, group)?;
            }
        }
        Ok(())
    }

    fn apply_rule(&mut self, rules: &Rules, source: ObjectId, group: &[ObjectId]) -> Flow {
        let args = [Arg::Object(source), Arg::Object(group[0])];
        let you = self.state[source].controller();
        let mut ask = |handler: Option<Handler>| {
            handler.map_or(Ok(Reply::Nothing), |it| self.call(it, Some(source), &args))
        };
        let (spared, evaded) =
            (ask(rules.spares)?.into_targets(), ask(rules.evades)?.into_targets());
        let shunned = ask(rules.shuns)?.into_targets();
        let extra = match ask(rules.extra_mana)? {
            Reply::Word(letters) => letters.parse().unwrap_or_default(),
            _ => Default::default(),
        };
        let mut evaded =
            self.bodies(&evaded.into_iter().filter_map(Target::object).collect::<Vec<_>>());
        // Sorted once here, it is quick to sort in with each one's own.
        evaded.sort_unstable();
        let shunned = shunned.into_iter().filter_map(Target::object);
        let shunned: Vec<_> = shunned.map(|it| self.state[it].stamp).collect();
        for &id in group {
            let now = &mut self.state[id].now;
            now.restraints.shuns.extend(&shunned);
            now.restraints.shuns.sort_unstable();
            for seat in spared.iter().copied().filter_map(Target::seat) {
                now.restraints.spares.insert(seat);
            }
            if rules.goads {
                now.goaded_by.insert(you);
            }
            now.restraints.evades.extend(&evaded);
            now.restraints.evades.sort_unstable();
            now.mana_bonus.extra = now.mana_bonus.extra.plus(extra);
            now.mana_bonus.alike = now.mana_bonus.alike.saturating_add(rules.extra_alike);
        }

        // An original guards its controller once, however many are linked to it.
        let guardians = group.iter().filter(|&&id| self.state[id].original.is_none()).count();
        if guardians > 0 {
            let tax = self.amount(rules.attack_tax, source, &args)?.unwrap_or(0);
            let attack_tax = tax.max(0).unsigned_abs();
            let planeswalker_tax = if rules.taxes_planeswalkers { attack_tax } else { 0 };
            let guard = Guard { keywords: rules.player_gains, attack_tax, planeswalker_tax };
            for _ in 0..guardians {
                self.state[you].guard = self.state[you].guard.plus(guard);
            }
        }
        Ok(())
    }
}
