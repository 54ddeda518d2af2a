//! Giving a face its abilities when it is first met: from its text, from what a pack has written
//! of it, or from a built-in script.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLua, FromLuaMulti, Lua, Table, Value};

use super::Host;
use crate::catalog;
use crate::engine::{CardScript, Scripts};
use crate::model::{Face, Support};
use crate::names::fold;
use crate::script::declare::Draft;
use crate::script::reader::Reader;
use crate::script::{ScriptError, on_demand};

/// What the author of a card should hear of how it was read.
pub(in crate::script) struct Remark {
    pub message: String,
    pub is_error: bool,
    /// The words of the script that it is about.
    pub about: Option<String>,
}

impl FromLua for Remark {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        let table = Table::from_lua(value, lua)?;
        let (message, is_error) = (table.get("message")?, table.get("is_error")?);
        Ok(Self { message, is_error, about: table.get("about")? })
    }
}

impl Host {
    /// Finds the keywords of the cards that packs gave as text, and how much of each is read.
    pub(super) fn read_declared_cards(&mut self) {
        let mut faces = std::mem::take(&mut self.faces);
        for (face, _) in faces.iter_mut().filter(|(face, _)| face.support.is_read()) {
            let as_read =
                |it: &Arc<Face>| self.book.cards.get(&it.name).map_or(it, |it| &it.face).clone();
            let whole =
                Face { faces: face.faces.iter().map(as_read).collect(), ..Face::clone(face) };
            *face = Arc::new(catalog::Reader::read(self, whole).face);
            if let Some(book) = Rc::get_mut(&mut self.book) {
                let script = CardScript { face: face.clone(), ..CardScript::default() };
                book.cards.insert(face.name.clone(), Rc::new(script));
            }
        }
        self.faces = faces;
    }

    /// The cards that packs have left for the reader to finish, as they stand in their files.
    pub(in crate::script) fn drafts(&self) -> Vec<&Draft> {
        let mut drafts: Vec<_> = self.drafts.values().collect();
        drafts.sort_by_key(|draft| (&draft.origin.file, draft.origin.line, &draft.name));
        drafts
    }

    /// Why packs have lost their phrases, with all that is wrong with the patterns themselves.
    pub(in crate::script) fn faulty_phrases(&self) -> Vec<ScriptError> {
        let unloaded = (!self.lessons.is_empty()).then(|| self.reader().err()).flatten();
        self.lessons.faults().into_iter().chain(unloaded).collect()
    }

    /// What is amiss with what a pack has written of a face.
    pub(in crate::script) fn review(&self, face: &Face) -> Result<Vec<Remark>, ScriptError> {
        self.try_read(face)?;
        self.ask_reader("review", face, self.draft_of(face), Ok)
    }

    /// A whole script that plays a face as the game does.
    pub fn print(&self, face: &Face) -> Result<String, ScriptError> {
        let faces = face.faces.iter().map(|other| &**other).chain([face]);
        let mut scripts = faces.map(|it| self.print_one(it)).collect::<Result<Vec<_>, _>>()?;
        // Two faces may be in one file.
        scripts.dedup();
        Ok(scripts.join("\n"))
    }

    fn print_one(&self, face: &Face) -> Result<String, ScriptError> {
        let print = |face| self.ask_reader("script", face, None, Ok);
        if let Some(Draft { origin, has_code: true, .. }) = self.draft_of(face) {
            let pack = self.packs.iter().find(|pack| pack.name() == origin.pack);
            return Ok(pack.and_then(|pack| pack.file(&origin.file)).unwrap_or_default().into());
        }
        let Some((_, source)) = self.script_on_demand(face) else { return print(face) };
        let bare = Face { text: String::new(), ..face.clone() };
        Ok(on_demand::with_facts(&face.name, source, &print(&bare)?))
    }

    /// The table may give a card of the same name another text.
    fn draft_of(&self, face: &Face) -> Option<&Draft> {
        let draft = self.draft_named(&face.name)?;
        draft.text.as_ref().is_none_or(|text| *text == face.text).then_some(draft)
    }

    fn draft_named(&self, name: &str) -> Option<&Draft> {
        if self.drafts.is_empty() { None } else { self.drafts.get(&fold(name)) }
    }

    /// A card that a pack gives as text is read, whatever its name.
    fn script_on_demand(&self, face: &Face) -> Option<(String, &str)> {
        let core = self.packs.iter().find(|pack| pack.is_built_in())?;
        on_demand::script(core, &face.name).filter(|_| !self.book.cards.contains_key(&face.name))
    }

    /// It loads in a call of its own, so that the time is not counted against a pack's phrase.
    fn reader(&self) -> Result<&Reader, ScriptError> {
        let load = || Reader::load(&self.sandbox, &self.lessons);
        self.reader.get_or_try_init(|| self.sandbox.guarded(load))
    }

    /// Calls a function of the reader, and `finish` with its answer. Both may declare abilities.
    fn ask_reader<A: FromLuaMulti, T>(
        &self,
        function: &str,
        face: &Face,
        draft: Option<&Draft>,
        finish: impl Fn(A) -> mlua::Result<T>,
    ) -> Result<T, ScriptError> {
        let reader = self.reader()?;
        let ask = || finish(reader.call(self.sandbox.lua(), function, face, draft)?);
        self.lessons.trying(|| self.sandbox.guarded(|| self.registry.reopened(ask)))
    }

    /// What the reader makes of a face. It fails only if a script or the grammar itself is broken.
    pub fn try_read(&self, face: &Face) -> Result<Rc<CardScript>, ScriptError> {
        let is_same = |script: &&Rc<CardScript>| {
            script.face.text == face.text
                && script.face.types == face.types
                && script.face.layout == face.layout
        };
        if let Some(known) =
            self.read.borrow().get(&face.name).and_then(|it| it.iter().find(is_same))
        {
            return Ok(known.clone());
        }
        let script = Rc::new(self.read_afresh(face)?);
        self.read.borrow_mut().entry(face.name.clone()).or_default().push(script.clone());
        Ok(script)
    }

    fn read_afresh(&self, face: &Face) -> Result<CardScript, ScriptError> {
        let (registry, draft) = (&self.registry, self.draft_of(face));
        let finish = |support, body: Table| {
            let (face, origin) = (Face { support, ..face.clone() }, draft.map(|it| &it.origin));
            registry.read_card(self.sandbox.lua(), face, &body, origin)
        };
        if let Some((path, _)) = self.script_on_demand(face).filter(|_| draft.is_none()) {
            let run = || finish(Support::OnDemand, registry.body_in(&path)?);
            return self.sandbox.guarded(|| registry.reopened(run));
        }
        let is_real = draft.is_some_and(|draft| draft.text.is_none());
        let support = if is_real { Support::OnDemand } else { Support::Read };
        self.ask_reader("declare", face, draft, |body| finish(support, body))
    }

    /// See [`Scripts::reread`].
    pub(super) fn read_again(&self, face: &Face) -> Option<Face> {
        let is_scripted = catalog::Reader::has_script(self, &face.name) && !face.text.is_empty();
        let has_packs_at_work = !self.drafts.is_empty() || !self.lessons.is_empty();
        let may_read_more = face.support == Support::PartlyRead && has_packs_at_work;
        if !is_scripted && !may_read_more {
            return None;
        }
        let other = |it: &Arc<Face>| self.read_again(it).map_or_else(|| it.clone(), Arc::new);
        let faces = face.faces.iter().map(other).collect();
        let mut read = catalog::Reader::read(self, Face { faces, ..face.clone() }).face;
        if !is_scripted {
            // The table may have given it some.
            read.keywords.add(face.keywords);
        }
        if read.faces.iter().any(|other| other.support.needs_the_table()) {
            read.support = Support::PartlyRead;
        }
        (read != *face).then_some(read)
    }
}

impl catalog::Reader for Host {
    fn read(&self, face: Face) -> catalog::Reading {
        let script = Scripts::read(self, &face);
        let support = match script.unread[..] {
            [] if script.face.support == Support::OnDemand => Support::OnDemand,
            [] if self.draft_of(&face).is_some_and(|draft| draft.has_code) => Support::Read,
            _ if script.is_empty() => Support::Automatic,
            [] => Support::Read,
            _ => Support::PartlyRead,
        };
        let (keywords, counter) = (script.face.keywords, script.face.counter.clone());
        catalog::Reading {
            face: Face { support, keywords, counter, ..face },
            unread: script.unread.clone(),
        }
    }

    fn has_script(&self, name: &str) -> bool {
        self.draft_named(name).is_some_and(|draft| draft.text.is_none())
    }

    fn in_passing(&self, read: &mut dyn FnMut()) {
        let numbered = &self.registry.numbered;
        let (callbacks, cards) = (numbered.callbacks.borrow().len(), numbered.cards.borrow().len());
        let known = self.read.take();
        read();
        self.read.replace(known);
        numbered.callbacks.borrow_mut().truncate(callbacks);
        numbered.cards.borrow_mut().truncate(cards);
    }
}
