//! Cards that the reader finishes: those that are written in English, and real ones, whose facts
//! and text only the card database has.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{Lua, LuaString, Table, Value};

use super::{CardTables, Kind, Part, PartRef, Registry, claim};
use crate::limits;
use crate::model::Keywords;
use crate::script::Origin;
use crate::script::fields::{Fields, Written, fail};

pub(in crate::script) const LINE_FIELDS: &[&str] = &["rules", "effect", "keywords", "costs"];
/// The fields with which a card does something, as opposed to those that describe it.
const DOING_FIELDS: [&str; 5] = ["effect", "resolve", "keywords", "costs", "unread"];

/// What a pack has written of a card.
pub(in crate::script) struct Draft {
    pub name: Arc<str>,
    pub origin: Origin,
    /// The whole text of a card that gives its own facts. A real card keeps the printed one.
    pub text: Option<String>,
    /// What is read in place of the card's text.
    pub rules: Option<String>,
    /// It is more than facts and English.
    pub has_code: bool,
    /// As `scripts/reader/draft.lua` takes it.
    pub table: Table,
}

impl Registry {
    pub(super) fn line(&self, lua: &Lua, words: &str, body: Table) -> mlua::Result<PartRef> {
        let origin = self.origin()?;
        let fields = Fields::read(lua, &body, "a line", LINE_FIELDS)?;
        let fields = self.compiled(fields, "card", &body)?;
        let parts = claim(&fields.items)?;
        if parts.iter().any(|part| part.line().is_some()) {
            return fail("a line holds abilities, and no other line");
        }
        let rules = rules(&fields)?;
        if rules.as_ref().is_some_and(|rules| rules.len() > limits::READ_TEXT_BYTES) {
            return fail(format!("\"rules\" has at most {} bytes", limits::READ_TEXT_BYTES));
        }
        let piece = self.piece(lua, &body, &fields, &parts, &origin)?;
        piece.set("words", as_printed(words))?;
        piece.set("rules", rules)?;
        Ok(self.part(Kind::Line(piece, parts), String::new(), origin, None))
    }

    /// `is_real` if the card leaves its facts to the database.
    pub(super) fn draft(
        &self,
        lua: &Lua,
        (name, origin): (&str, &Origin),
        body: &Table,
        fields: &Fields,
        is_real: bool,
    ) -> mlua::Result<Draft> {
        let (rules, all) = (rules(fields)?, claim(&fields.items)?);
        let lines: Vec<_> = all.iter().filter_map(|part| part.line()).collect();
        let own: Vec<_> = all.iter().filter(|part| part.line().is_none()).cloned().collect();
        let abilities = lines.iter().flat_map(|(_, parts)| *parts).chain(&own);
        super::cards::assemble(&abilities.cloned().collect::<Vec<_>>())?;

        let has = |field: &&str| body.contains_key(*field).unwrap_or_default();
        let does_something = !own.is_empty() || DOING_FIELDS.iter().any(has);
        let piece = self.piece(lua, body, fields, &own, origin)?;
        let text = rules.as_ref().filter(|_| !is_real).map(|rules| {
            let unread: Vec<String> = fields.or_default("unread")?;
            let unread = unread.into_iter().filter(|it| rules.lines().all(|line| line != it));
            let lines = [rules.clone(), piece.get("text")?].into_iter().chain(unread);
            mlua::Result::Ok(lines.filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n"))
        });
        let text = text.transpose()?;

        let table = lua.create_table_from([("own", piece)])?;
        table.set("lines", lua.create_sequence_from(lines.iter().map(|(piece, _)| *piece))?)?;
        table.set("is_english", rules.is_some())?;
        table.set("is_whole", does_something && rules.is_none() && lines.is_empty())?;
        // So that a failure in its code is laid at its door, and not at its neighbour's.
        self.numbered.cards.borrow_mut().push(CardTables {
            script: table.clone(),
            abilities: lua.create_table()?,
            declared: Some((origin.clone(), name.into())),
        });
        let has_code = is_real || does_something || !lines.is_empty() || has(&"tactics");
        Ok(Draft { name: name.into(), origin: origin.clone(), text, rules, has_code, table })
    }

    /// What a card or a line says in Lua. It is checked now, while its place is known.
    fn piece(
        &self,
        lua: &Lua,
        body: &Table,
        fields: &Fields,
        parts: &[Rc<Part>],
        origin: &Origin,
    ) -> mlua::Result<Table> {
        self.costs(lua, fields, origin)?;
        fields.get::<Vec<String>>("unread")?;
        let keywords = fields.or_default::<Written<Keywords>>("keywords")?.0.words().join(", ");
        let effect = match fields.get::<Value>("resolve")? {
            Some(_) => self.resolution(lua, body, fields, origin, &[])?.2,
            None => fields.or_default("text")?,
        };
        let lines = [keywords, super::cards::costs_text(fields)?, effect];
        let lines = lines.iter().chain(parts.iter().map(|part| &part.text));
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).map(String::as_str).collect();

        let piece = lua.create_table()?;
        piece.set("body", self.frozen(lua, body, &[])?)?;
        piece.set("parts", as_items(lua, parts)?)?;
        piece.set("text", lines.join("\n"))?;
        Ok(piece)
    }
}

/// Abilities as the reader lists them, from one or from a list. See `Item` in its `declared.lua`.
pub(in crate::script) fn items(lua: &Lua, abilities: Value) -> mlua::Result<Vec<Table>> {
    let entries = match abilities {
        Value::Table(list) if list.raw_len() > 0 || list.is_empty() => {
            list.sequence_values().collect::<mlua::Result<_>>()?
        }
        one => vec![one],
    };
    as_items(lua, &claim(&entries)?)
}

fn as_items(lua: &Lua, parts: &[Rc<Part>]) -> mlua::Result<Vec<Table>> {
    let item = |part: &Rc<Part>| {
        let item = lua.create_table_from([("part", PartRef(part.clone()))])?;
        if let Some((word, id, body)) = part.written.get() {
            item.set("declares", *word)?;
            item.set("id", &**id)?;
            item.set("body", body)?;
        }
        Ok(item)
    };
    parts.iter().map(item).collect()
}

fn rules(fields: &Fields) -> mlua::Result<Option<String>> {
    Ok(fields.get::<LuaString>("rules")?.map(|text| as_printed(&text.to_string_lossy())))
}

/// Text as a keyboard types it, with the dashes, bullets and quotes that cards are printed with.
fn as_printed(typed: &str) -> String {
    let line = |line: &str| {
        let mut words: Vec<_> = line.split_whitespace().collect();
        for (place, word) in words.iter_mut().enumerate() {
            match (place, *word) {
                (0, "-" | "*") => *word = "•",
                (_, "-" | "--") => *word = "—",
                _ => {}
            }
        }
        words.join(" ").replace('’', "'").replace(['“', '”'], "\"")
    };
    typed.lines().map(line).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
