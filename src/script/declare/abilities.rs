//! Activated and static abilities, and other ways to cast a card.

use std::rc::Rc;

use mlua::{FromLua, Lua, Table, Value};

use super::{Kind, PartRef, Registry, text};
use crate::engine::{
    Activated, Activator, CostPart, Filter, Handler, Quantity, Rules, Static, Timing, Way,
};
use crate::mana::Cost;
use crate::model::{Keywords, Step, Zone};
use crate::script::error::Origin;
use crate::script::fields::{Fields, Number, Word, Written, spelling};
use crate::script::shapes::ability_change;

pub(in crate::script) const ACTIVATED_FIELDS: &[&str] = &[
    "cost",
    "life",
    "tap",
    "also",
    "by",
    "during",
    "own_turn",
    "mana_ability",
    "allowed",
    "pay",
    "target",
    "resolve",
    "hints",
    "text",
    "effect",
    "costs",
    "loyalty",
    "from",
    "once",
    "adds",
    "only_for",
    "or_abilities",
    "special",
];
pub(in crate::script) const STATIC_FIELDS: &[&str] = &[
    "affects",
    "when",
    "control",
    "types",
    "gain",
    "lose",
    "lose_abilities",
    "base_power",
    "base_toughness",
    "power",
    "toughness",
    "text",
    "from",
    "only_types",
    "subtypes",
    "only_subtypes",
    "more_colors",
    "colors",
    "grants",
    "rules",
    "goaded",
    "cant_attack",
    "unblockable_by",
    "protected_from",
    "extra_mana",
    "extra_alike",
    "player_gains",
    "attack_tax",
    "planeswalkers_too",
    "same_for_all",
    "spells",
];

pub(in crate::script) const WAY_FIELDS: &[&str] = &[
    "cost",
    "extra",
    "costs",
    "from",
    "afterwards",
    "allowed",
    "nameless",
    "effect",
    "text",
    "repeats",
    "side",
    "affects",
    "once",
    "flash",
    "as_aura",
];

/// Where a card must be for an ability to work.
pub(super) fn zone(fields: &Fields) -> mlua::Result<Zone> {
    Ok(fields.get::<Word<Zone>>("from")?.map_or(Zone::Battlefield, |zone| zone.0))
}

impl FromLua for Timing {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match String::from_lua(value, lua)?.as_str() {
            "sorcery" => Ok(Self::Sorcery),
            step => Word::<Step>::parse(step).map(Self::During),
        }
    }
}

impl Registry {
    pub(super) fn handler(
        &self,
        fields: &Fields,
        name: &str,
        origin: &Origin,
    ) -> mlua::Result<Option<Handler>> {
        Ok(fields.get(name)?.map(|function| self.callback(function, origin, None)))
    }

    pub(super) fn activated(&self, lua: &Lua, id: &str, body: Table) -> mlua::Result<PartRef> {
        let origin = self.origin()?;
        let fields = self.compiled(
            Fields::read_named(lua, &body, "an activated ability", ACTIVATED_FIELDS)?,
            "activated",
            &body,
        )?;
        let cost = fields.or_default::<Written<Cost>>("cost")?.0;
        let by = fields.or_default::<Word<Activator>>("by")?.0;
        let timing = fields.or_default("during")?;
        let during = match timing {
            Timing::Instant => Value::Nil,
            Timing::Sorcery => text(lua, "sorcery")?,
            Timing::During(step) => text(lua, &spelling(step))?,
        };
        let extra = [
            ("id", text(lua, id)?),
            ("kind", text(lua, "activated")?),
            ("cost", text(lua, &cost.to_string())?),
            ("price", Value::Number(cost.mana_value().into())),
            ("by", text(lua, &spelling(by))?),
            ("during", during),
        ];
        let (resolution, declaration, words) =
            self.resolution(lua, &body, &fields, &origin, &extra)?;
        let life = fields.or_default::<Number>("life")?.0.max(0);
        let mut costs = self.costs(lua, &fields, &origin)?;
        costs.extend((life > 0).then_some(CostPart::Life(Quantity::Fixed(life))));
        let in_words = [
            fields.get("costs_text")?,
            (life > 0).then(|| format!("{life} life")),
            fields.get("also")?,
        ];
        let in_words: Vec<String> = in_words.into_iter().flatten().collect();
        let adds = self.adds(lua, &fields, &origin)?;
        let ability = Activated {
            costs,
            costs_in_words: (!in_words.is_empty()).then(|| in_words.join(", ")),
            zone: zone(&fields)?,
            once: match fields.get::<Value>("once")? {
                Some(Value::Boolean(once)) => once.then(|| id.into()),
                _ => fields.get::<String>("once")?.map(Into::into),
            },
            id: id.into(),
            text: if words.is_empty() { id.into() } else { words },
            cost,
            taps: fields.or_default("tap")?,
            by,
            timing,
            own_turn: fields.or_default("own_turn")?,
            mana_ability: adds.is_some() || fields.or_default("mana_ability")?,
            adds,
            is_special: fields.or_default("special")?,
            allowed: self.handler(&fields, "allowed", &origin)?,
            pay: self.handler(&fields, "pay", &origin)?,
            resolution,
        };
        let line = ability.in_words();
        Ok(self.part(Kind::Activated(Rc::new(ability)), line, origin, Some(declaration)))
    }

    pub(super) fn static_ability(
        &self,
        lua: &Lua,
        _id: &str,
        body: Table,
    ) -> mlua::Result<PartRef> {
        let origin = self.origin()?;
        let fields = self.compiled(
            Fields::read_named(lua, &body, "a static ability", STATIC_FIELDS)?,
            "static",
            &body,
        )?;
        let quantity = |name| self.quantity(&fields, name, &origin);
        let ability = Static {
            zone: zone(&fields)?,
            affects: fields.get("affects")?.unwrap_or(Filter { this: true, ..Filter::default() }),
            when: self.handler(&fields, "when", &origin)?,
            same_for_all: fields.or_default("same_for_all")?,
            of_spells: fields.or_default("spells")?,
            change: ability_change(&fields)?,
            control: fields.or_default("control")?,
            base_power: quantity("base_power")?,
            base_toughness: quantity("base_toughness")?,
            power: quantity("power")?,
            toughness: quantity("toughness")?,
            rules: Rules {
                goads: fields.or_default("goaded")?,
                spares: self.handler(&fields, "cant_attack", &origin)?,
                evades: self.handler(&fields, "unblockable_by", &origin)?,
                shuns: self.handler(&fields, "protected_from", &origin)?,
                extra_mana: self.handler(&fields, "extra_mana", &origin)?,
                extra_alike: fields.or_default::<Number>("extra_alike")?.count(),
                player_gains: fields.or_default::<Written<Keywords>>("player_gains")?.0,
                attack_tax: quantity("attack_tax")?,
                taxes_planeswalkers: fields.or_default("planeswalkers_too")?,
            },
        };
        let declaration = self.frozen(lua, &body, &[("kind", text(lua, "static")?)])?;
        Ok(self.part(
            Kind::Static(Rc::new(ability)),
            fields.or_default("text")?,
            origin,
            Some(declaration),
        ))
    }

    pub(super) fn way(&self, lua: &Lua, name: &str, body: Table) -> mlua::Result<PartRef> {
        let origin = self.origin()?;
        let fields = self.compiled(
            Fields::read_named(lua, &body, "a way to cast", WAY_FIELDS)?,
            "way",
            &body,
        )?;
        let extra = [("id", text(lua, name)?), ("kind", text(lua, "way")?)];
        let (resolution, declaration) = match fields.get::<Value>("resolve")? {
            Some(_) => self
                .resolution(lua, &body, &fields, &origin, &extra)
                .map(|(it, table, _)| (Some(it), table))?,
            None => (None, self.frozen(lua, &body, &extra)?),
        };
        let zone = |name| fields.get::<Word<Zone>>(name).map(|zone| zone.map(|zone| zone.0));
        let way = Way {
            name: name.into(),
            cost: fields.get::<Written<Cost>>("cost")?.map(|cost| cost.0),
            extra: fields.or_default::<Written<Cost>>("extra")?.0,
            costs: self.costs(lua, &fields, &origin)?,
            from: zone("from")?,
            repeats: fields.or_default("repeats")?,
            side: fields.or_default("side")?,
            affects: fields.get("affects")?,
            giver: None,
            as_aura: fields.or_default("as_aura")?,
            once: fields.or_default("once")?,
            flash: fields.or_default("flash")?,
            then: zone("afterwards")?,
            allowed: self.handler(&fields, "allowed", &origin)?,
            is_nameless: fields.or_default("nameless")?,
            resolution,
        };
        Ok(self.part(
            Kind::Way(Rc::new(way)),
            fields.or_default("text")?,
            origin,
            Some(declaration),
        ))
    }
}
