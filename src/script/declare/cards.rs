//! Cards and tokens.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{Lua, Table, Value};

use super::{CardTables, Declared, Kind, Part, Registry, claim, idle, text};
use crate::engine::CardScript;
use crate::model::{Face, Keywords, Layout, Support};
use crate::names::fold;
use crate::pack::BUILT_IN;
use crate::script::fields::{Fields, Word, Written, fail};
use crate::script::{Origin, reader, shapes};

pub(in crate::script) const CARD_FIELDS: &[&str] = &[
    "cost", "type", "pt", "colors", "keywords", "text", "counter", "target", "resolve", "hints",
    "tactics", "effect", "costs", "loyalty", "unread", "rules", "custom", "layout", "faces",
];
/// What a real card leaves to the card database, besides its type.
const FACTS: [&str; 6] = ["cost", "pt", "colors", "loyalty", "layout", "faces"];

impl Registry {
    pub(super) fn card(&self, lua: &Lua, name: &str, body: Table) -> mlua::Result<()> {
        if let Some(bodies) = &mut *self.demanded.borrow_mut() {
            bodies.push(body);
            return Ok(());
        }
        self.declare_card(lua, name, &body, false)
    }

    /// Runs a built-in script, and gives the body of its one card. Call it while [`Self::reopened`].
    pub(in crate::script) fn body_in(&self, path: &str) -> mlua::Result<Table> {
        self.demanded.replace(Some(Vec::new()));
        let ran = self.handle.module::<Value>(path);
        match (ran, self.demanded.take().as_deref()) {
            (Err(error), _) => Err(error),
            (_, Some([body])) => Ok(body.clone()),
            _ => fail(format!("{path} should declare one card")),
        }
    }

    pub(super) fn token(&self, lua: &Lua, name: &str, body: Table) -> mlua::Result<()> {
        self.declare_card(lua, name, &body, true)
    }

    fn declare_card(&self, lua: &Lua, name: &str, body: &Table, token: bool) -> mlua::Result<()> {
        let origin = self.handle.declare(if token { "token" } else { "card" }, name)?;
        let fields = self.card_fields(lua, body)?;
        let is_real = !token && !body.contains_key("type")?;
        let is_read = is_real || body.contains_key("rules")?;
        let draft = is_read.then(|| self.draft(lua, (name, &origin), body, &fields, is_real));
        let draft = draft.transpose()?;
        let script = match &draft {
            _ if is_real => refuse_facts(body).map(|()| None)?,
            // The host has it read once every pack has loaded.
            Some(draft) => {
                let text = draft.text.clone().unwrap_or_default();
                let face = Face { text, support: Support::Read, ..self.face(name, &fields)? };
                Some(CardScript { face: Arc::new(face), ..CardScript::default() })
            }
            None => {
                Some(self.card_script(lua, self.face(name, &fields)?, body, &fields, &origin)?)
            }
        };
        let mut declared = self.declared.borrow_mut();
        self.take_name(&mut declared, name, is_real);
        if let Some(script) = script {
            // What is read may bring a card to life, so only a whole script can be judged.
            let parts = if is_read { Vec::new() } else { claim(&fields.items)? };
            let objections = parts.iter().filter_map(|part| idle::objection(part, Some(&script)));
            declared.idle.extend(objections);
            if !token && !fields.or_default::<bool>("custom")? {
                declared.real.push((origin, script.face.clone()));
            }
            declared.faces.push((script.face.clone(), token));
            declared.book.cards.insert(script.face.name.clone(), Rc::new(script));
        }
        declared.drafts.extend(draft.map(|draft| (fold(name), draft)));
        Ok(())
    }

    /// Withdraws what an earlier pack declared under a name. A real card lets a token be.
    fn take_name(&self, declared: &mut Declared, name: &str, is_real: bool) {
        if !declared.drafts.is_empty() {
            declared.drafts.remove(&fold(name));
        }
        if !declared.book.cards.contains_key(name) {
            return;
        }
        let was_token = declared.faces.iter().any(|(it, token)| *token && *it.name == *name);
        if !(was_token && is_real)
            && let Some(earlier) = declared.book.cards.remove(name)
        {
            declared.faces.retain(|(it, _)| *it.name != *name);
            earlier.declaration.inspect(|&it| self.numbered.cards.borrow_mut()[it].declared = None);
            if was_token && let Ok(earlier) = Rc::try_unwrap(earlier) {
                declared.book.keep_for_its_pack(earlier);
            }
        }
    }

    fn face(&self, name: &str, fields: &Fields) -> mlua::Result<Face> {
        Ok(Face {
            support: Support::Scripted,
            layout: fields.or_default::<Word<Layout>>("layout")?.0,
            faces: self.other_faces(fields)?,
            ..shapes::face(name, fields)?
        })
    }

    fn other_faces(&self, fields: &Fields) -> mlua::Result<Vec<Arc<Face>>> {
        let declared = self.declared.borrow();
        let face = |name: String| match declared.book.cards.get(name.as_str()) {
            Some(script) if script.face.faces.is_empty() => Ok(script.face.clone()),
            _ => fail(format!("declare \"{name}\" first, as a card with no other faces")),
        };
        fields.or_default::<Vec<String>>("faces")?.into_iter().map(face).collect()
    }

    fn card_fields<'a>(&self, lua: &'a Lua, body: &Table) -> mlua::Result<Fields<'a>> {
        self.compiled(Fields::read(lua, body, "a card", CARD_FIELDS)?, "card", body)
    }

    /// The script of a face, from the body that the reader made of its text. Call it while
    /// [`Self::reopened`]. `origin` is where a pack declared the card, if one did.
    pub(in crate::script) fn read_card(
        &self,
        lua: &Lua,
        mut face: Face,
        body: &Table,
        origin: Option<&Origin>,
    ) -> mlua::Result<CardScript> {
        let fields = self.card_fields(lua, body)?;
        face.keywords = fields.or_default::<Written<Keywords>>("keywords")?.0;
        face.counter = face.counter.or(fields.get("counter")?);
        let reader =
            Origin { pack: BUILT_IN.into(), file: format!("{}init.lua", reader::FOLDER), line: 1 };
        self.card_script(lua, face, body, &fields, origin.unwrap_or(&reader))
    }

    fn card_script(
        &self,
        lua: &Lua,
        mut face: Face,
        body: &Table,
        fields: &Fields,
        origin: &Origin,
    ) -> mlua::Result<CardScript> {
        let parts = claim(&fields.items)?;
        let mut script = assemble(&parts)?;
        let declarations = |wanted: fn(&Kind) -> bool| {
            let parts = parts.iter().filter(|part| wanted(&part.kind));
            let list =
                lua.create_sequence_from(parts.filter_map(|part| part.declaration.as_ref()))?;
            list.set_readonly(true);
            mlua::Result::Ok(list)
        };
        let extra =
            [("name", text(lua, &face.name)?), ("parts", Value::Table(declarations(|_| true)?))];
        let (table, effect) = if fields.get::<Value>("resolve")?.is_some() {
            let (resolution, table, words) = self.resolution(lua, body, fields, origin, &extra)?;
            script.spell = Some(resolution);
            (table, words)
        } else if fields.get::<Value>("target")?.is_some() {
            return fail("a card with a target needs \"resolve\", to say what happens to it");
        } else {
            (self.frozen(lua, body, &extra)?, face.text.clone())
        };
        script.costs = self.costs(lua, fields, origin)?;
        script.unread = fields.or_default("unread")?;
        let is_declared = face.support == Support::Scripted;
        if is_declared {
            let costs = costs_text(fields)?;
            let lines = [&costs, &effect]
                .into_iter()
                .chain(parts.iter().map(|part| &part.text))
                .chain(&script.unread);
            face.text = lines
                .filter(|line| !line.is_empty())
                .map(String::as_str)
                .collect::<Vec<_>>()
                .join("\n");
        }
        let mut cards = self.numbered.cards.borrow_mut();
        let abilities = declarations(|kind| matches!(kind, Kind::Activated(_)))?;
        cards.push(CardTables {
            script: table,
            abilities,
            declared: is_declared.then(|| (origin.clone(), face.name.clone())),
        });
        Ok(CardScript {
            face: Arc::new(face),
            declaration: Some(cards.len() - 1),
            is_built_in: origin.pack == BUILT_IN,
            pack: origin.pack.clone(),
            ..script
        })
    }

    /// The abilities of every card that has no script.
    pub(super) fn unscripted(&self, lua: &Lua, body: Table) -> mlua::Result<()> {
        self.handle.declare("rule", "unscripted")?;
        let script = assemble(&claim(&Fields::read(lua, &body, "unscripted", &[])?.items)?)?;
        self.declared.borrow_mut().book.by_hand = Some(Rc::new(script));
        Ok(())
    }
}

/// A card has all of its facts from its script, or all from the database.
fn refuse_facts(body: &Table) -> mlua::Result<()> {
    match FACTS.into_iter().find(|fact| body.contains_key(*fact).unwrap_or_default()) {
        None => Ok(()),
        Some(fact) => fail(format!(
            "the field \"type\" is missing. A real card may leave out all of its facts, \
             but then \"{fact}\" too"
        )),
    }
}

/// The line of text for what casting a card costs besides mana; empty if that is nothing.
pub(super) fn costs_text(fields: &Fields) -> mlua::Result<String> {
    let costs = fields.get::<String>("costs_text")?;
    Ok(costs.map(|it| format!("To cast it, also {it}.")).unwrap_or_default())
}

/// Sorts a card's parts by kind.
pub(super) fn assemble(parts: &[Rc<Part>]) -> mlua::Result<CardScript> {
    let (mut script, mut ids) = (CardScript::default(), Vec::new());
    for part in parts {
        let id = match &part.kind {
            Kind::Activated(ability) => {
                script.activated.push(ability.clone());
                &ability.id
            }
            Kind::Way(way) => {
                script.ways.push(way.clone());
                continue;
            }
            Kind::Listener(listener) => {
                script.listeners.push(listener.clone());
                &listener.id
            }
            Kind::Static(ability) => {
                script.statics.push(ability.clone());
                continue;
            }
            Kind::Line(..) => {
                return fail(
                    "this card has no text for `line` to change; give it \"rules\", \
                     or leave out its type and other facts to start from the real card",
                );
            }
            Kind::Policy(..) | Kind::Value(_) => {
                return fail("a policy or a value belongs to a choice, not to a card");
            }
        };
        if !id.is_empty() && ids.contains(&id) {
            return fail(format!(
                "two abilities are called \"{id}\"; saves tell them apart by name, so rename one"
            ));
        }
        ids.push(id);
    }
    Ok(script)
}
