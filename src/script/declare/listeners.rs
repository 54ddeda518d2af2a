//! What waits for a happening or a decision: triggers, replacements, hooks and policies.

use std::rc::Rc;

use mlua::{FromLua, Function, Lua, Table, Value};
use strum::IntoEnumIterator;

use super::{Kind, PartRef, Registry, text};
use crate::engine::{Filter, Frequency, Listener, Policy, Resolution, Role, Subject, Whose};
use crate::model::{Moment, Zone};
use crate::script::error::Origin;
use crate::script::fields::{Fields, Word, fail, spelling};

pub(in crate::script) const TRIGGERED_FIELDS: &[&str] = &[
    "on",
    "subject",
    "player",
    "when",
    "target",
    "resolve",
    "hints",
    "text",
    "effect",
    "from",
    "frequency",
    "provided",
    "once",
    "at_once",
];
pub(in crate::script) const REPLACEMENT_FIELDS: &[&str] =
    &["of", "subject", "player", "when", "apply", "text", "from", "amount", "instead"];

impl Registry {
    pub(super) fn triggered(&self, lua: &Lua, id: &str, body: Table) -> mlua::Result<PartRef> {
        let origin = self.origin()?;
        let fields = self.compiled(
            Fields::read_named(lua, &body, "a triggered ability", TRIGGERED_FIELDS)?,
            "triggered",
            &body,
        )?;
        let role = if fields.or_default("at_once")? { Role::Hook } else { Role::Trigger };
        let moment = heard_by(role, fields.required::<Word<Moment>>("on")?.0)?;
        let extra = [("id", text(lua, id)?), ("kind", text(lua, "triggered")?)];
        let (resolution, declaration, words) =
            self.resolution(lua, &body, &fields, &origin, &extra)?;
        if role == Role::Hook && !resolution.slots.is_empty() {
            return fail("what happens at once has no targets");
        }
        let line = match fields.get("text")? {
            Some(line) => line,
            None if words.is_empty() => words,
            None => format!("On \"{}\": {words}", spelling(moment)),
        };
        let listener = self.listener(id, role, moment, &fields, resolution, &origin)?;
        Ok(self.part(listener, line, origin, Some(declaration)))
    }

    pub(super) fn replacement(&self, lua: &Lua, id: &str, body: Table) -> mlua::Result<PartRef> {
        let origin = self.origin()?;
        let fields = self.compiled(
            Fields::read_named(lua, &body, "a replacement", REPLACEMENT_FIELDS)?,
            "replacement",
            &body,
        )?;
        let moment = heard_by(Role::Replacement, fields.required::<Word<Moment>>("of")?.0)?;
        let resolution = self.untargeted(fields.required("apply")?, &origin);
        let listener =
            self.listener(id, Role::Replacement, moment, &fields, resolution, &origin)?;
        let declaration = self.frozen(lua, &body, &[("kind", text(lua, "replacement")?)])?;
        Ok(self.part(listener, fields.or_default("text")?, origin, Some(declaration)))
    }

    fn untargeted(&self, function: Function, origin: &Origin) -> Resolution {
        Resolution {
            run: self.callback(function, origin, None),
            slots: Rc::new([]),
            modes: None,
            surcharge: None,
            is_composed: false,
        }
    }

    fn listener(
        &self,
        id: &str,
        role: Role,
        moment: Moment,
        fields: &Fields,
        resolution: Resolution,
        origin: &Origin,
    ) -> mlua::Result<Kind> {
        let concerns_a_player =
            !moment.has_object() && !matches!(moment, Moment::State | Moment::Round);
        let player = match fields.get::<Value>("player")? {
            None => concerns_a_player.then_some(Whose::You),
            Some(Value::String(word)) if word == "any" => None,
            Some(_) => fields.get("player")?,
        };
        let subject = fields.get("subject")?.unwrap_or(usual_subject(moment));
        if !moment.has_object() && !matches!(subject, Subject::Any) {
            return fail(format!(
                "\"{}\" happens to no object, so it has no subject",
                spelling(moment)
            ));
        }
        let when = self.handler(fields, "when", origin)?;
        Ok(Kind::Listener(Rc::new(Listener {
            id: id.into(),
            role,
            moment,
            zone: super::abilities::zone(fields)?,
            frequency: fields.or_default::<Word<Frequency>>("frequency")?.0,
            subject,
            player,
            when,
            resolution,
        })))
    }

    pub(super) fn hook(
        &self,
        role: Role,
        (Word(moment), function, only): (Word<Moment>, Function, Option<Filter>),
    ) -> mlua::Result<PartRef> {
        let origin = self.origin()?;
        let moment = heard_by(role, moment)?;
        let subject =
            only.map_or_else(|| usual_subject(moment), |it| Subject::Matching(Box::new(it)));
        let resolution = self.untargeted(function, &origin);
        let listener = Listener {
            id: "".into(),
            role,
            moment,
            zone: Zone::Battlefield,
            frequency: Frequency::EachTime,
            subject,
            player: None,
            when: None,
            resolution,
        };
        Ok(self.part(Kind::Listener(Rc::new(listener)), String::new(), origin, None))
    }

    pub(super) fn policy(
        &self,
        Word(policy): Word<Policy>,
        function: Function,
    ) -> mlua::Result<PartRef> {
        let origin = self.origin()?;
        Ok(self.part(
            Kind::Policy(policy, self.callback(function, &origin, None)),
            String::new(),
            origin,
            None,
        ))
    }
}

impl FromLua for Subject {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        match &value {
            Value::String(word) if *word == "this" => Ok(Self::This),
            Value::String(word) if *word == "any" => Ok(Self::Any),
            Value::Table(_) => Filter::from_lua(value, lua).map(Box::new).map(Self::Matching),
            _ => fail("expected \"this\", \"any\" or a filter"),
        }
    }
}

/// A card hears its own doings unless it says otherwise.
fn usual_subject(moment: Moment) -> Subject {
    if moment.has_object() { Subject::This } else { Subject::Any }
}

/// Refuses a listener that would never run.
fn heard_by(role: Role, moment: Moment) -> mlua::Result<Moment> {
    match role {
        Role::Replacement => replaceable(moment),
        _ if !moment.is_announced() => fail(format!(
            "nothing follows \"{}\", which can only be replaced; use replacement or instead",
            spelling(moment)
        )),
        Role::Trigger if moment == Moment::Entering => {
            fail("nothing triggers on \"entering\"; use \"enters\", or on(\"entering\", ...)")
        }
        _ => Ok(moment),
    }
}

fn replaceable(moment: Moment) -> mlua::Result<Moment> {
    if moment.is_replaceable() {
        return Ok(moment);
    }
    let all: Vec<_> =
        Moment::iter().filter(|moment| moment.is_replaceable()).map(spelling).collect();
    fail(format!("\"{}\" cannot be replaced. These can: {}", spelling(moment), all.join(", ")))
}
