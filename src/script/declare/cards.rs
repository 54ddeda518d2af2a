//! Cards and tokens.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{Lua, Table, Value};

use super::{CardTables, Kind, Part, Registry, claim, idle, text};
use crate::engine::CardScript;
use crate::model::{Face, Keywords, Layout, Support};
use crate::pack::BUILT_IN;
use crate::script::fields::{Fields, Word, Written, fail};
use crate::script::{Origin, reader, shapes};

pub(in crate::script) const CARD_FIELDS: &[&str] = &[
    "cost", "type", "pt", "colors", "keywords", "text", "counter", "target", "resolve", "hints",
    "tactics", "effect", "costs", "loyalty", "unread", "rules", "custom", "layout", "faces",
];
/// All that a card may say besides its `rules`.
const PRINTED_FIELDS: &[&str] =
    &["cost", "type", "pt", "colors", "loyalty", "counter", "rules", "layout", "faces"];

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
        let face = Face {
            support: Support::Scripted,
            layout: fields.or_default::<Word<Layout>>("layout")?.0,
            faces: self.other_faces(&fields)?,
            ..shapes::face(name, &fields)?
        };
        let script = match fields.get("rules")? {
            // The host has it read once every pack has loaded.
            Some(text) => {
                Fields::read_named(lua, body, "a card with \"rules\"", PRINTED_FIELDS)?;
                let face = Arc::new(Face { text, support: Support::Read, ..face });
                CardScript { face, ..CardScript::default() }
            }
            None => self.card_script(lua, face, body, &fields, &origin)?,
        };
        let face = script.face.clone();
        let mut declared = self.declared.borrow_mut();
        let parts = claim(&fields.items)?;
        declared.idle.extend(parts.iter().filter_map(|part| idle::objection(part, Some(&script))));
        if !token && !fields.or_default::<bool>("custom")? {
            declared.real.push((origin, face.clone()));
        }
        if let Some(earlier) = declared.book.cards.insert(face.name.clone(), Rc::new(script)) {
            let was_token = declared.faces.iter().any(|(it, token)| *token && it.name == face.name);
            declared.faces.retain(|(it, _)| it.name != face.name);
            earlier.declaration.inspect(|&it| self.numbered.cards.borrow_mut()[it].declared = None);
            if was_token && let Ok(earlier) = Rc::try_unwrap(earlier) {
                declared.book.keep_for_its_pack(earlier);
            }
        }
        declared.faces.push((face, token));
        Ok(())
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

    /// The script of a face, from the body that the reader made of its text. Call it while [`Self::reopened`].
    pub(in crate::script) fn read_card(
        &self,
        lua: &Lua,
        face: &Face,
        body: &Table,
    ) -> mlua::Result<CardScript> {
        let fields = self.card_fields(lua, body)?;
        let mut face = face.clone();
        face.keywords = fields.or_default::<Written<Keywords>>("keywords")?.0;
        face.counter = face.counter.or(fields.get("counter")?);
        let origin =
            Origin { pack: BUILT_IN.into(), file: format!("{}init.lua", reader::FOLDER), line: 1 };
        self.card_script(lua, face, body, &fields, &origin)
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
            let costs =
                fields.get::<String>("costs_text")?.map(|it| format!("To cast it, also {it}."));
            let lines = costs
                .iter()
                .chain([&effect])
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

/// Sorts a card's parts by kind.
fn assemble(parts: &[Rc<Part>]) -> mlua::Result<CardScript> {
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
