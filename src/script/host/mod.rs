//! The loaded packs, as the engine and the front ends use them.

mod reading;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLua, Function, IntoLua, Lua, Value, Variadic};
use once_cell::unsync::OnceCell;
use rustc_hash::FxHashMap;

pub(super) use self::reading::Remark;
use super::api::{Api, Targets};
use super::autotap::Autotappers;
use super::declare::{Callback, Declared, Draft, Registry};
use super::fields::{Number, fail};
use super::reader::{self, Lessons, Reader};
use super::sandbox::{Declaration, Sandbox};
use super::{Origin, ScriptError};
use crate::engine::{Arg, CardScript, Engine, Flow, Handler, Payment, Reply, Rulebook, Scripts};
use crate::mana::{Candidate, Mana, Request};
use crate::model::{self, Face, Settings};
use crate::pack::{BUILT_IN, Pack};
use crate::protocol::{Alternative, Answer, Choice, Fault, Range};

/// The choice whose values are the autotappers.
const AUTOTAPPER: &str = "autotapper";
/// Policies compare creatures in pairs, so fuel grows with the square of each this many permanents.
const PERMANENTS_PER_BUDGET: usize = 300;

/// One Lua machine with its packs loaded. It belongs to one thread.
pub(crate) struct Host {
    book: Rc<Rulebook>,
    registry: Rc<Registry>,
    /// For the scripts that load on demand, or are printed.
    packs: Vec<Pack>,
    /// By folded name.
    drafts: FxHashMap<String, Draft>,
    lessons: Rc<Lessons>,
    reader: OnceCell<Reader>,
    /// What the reader has made of each face so far, by name.
    read: RefCell<FxHashMap<Arc<str>, Vec<Rc<CardScript>>>>,
    faces: Vec<(Arc<Face>, bool)>,
    choices: Vec<Choice>,
    idle: Vec<ScriptError>,
    real: Vec<(Origin, Arc<Face>)>,
    api: Api,
    autotappers: Autotappers,
    sandbox: Sandbox,
}

impl Host {
    pub fn load(packs: &[Pack]) -> Result<Rc<Self>, ScriptError> {
        let sandbox = Sandbox::new()?;
        let autotappers = Autotappers::install(&sandbox)?;
        let registry = Registry::install(&sandbox)?;
        sandbox.load(packs)?;
        let Declared { mut book, faces, mut choices, idle, real, drafts, phrases } =
            registry.finish()?;
        let with_code = drafts.iter().filter(|(_, draft)| draft.has_code);
        book.partly_scripted = with_code.map(|(name, _)| name.clone()).collect();
        choices.extend(autotapper_choice(&autotappers));
        choices.sort_by_key(|choice| choice.optional);
        let api = sandbox.guarded(|| Api::install(&sandbox, registry.numbered.clone()))?;
        let mut host = Self {
            book: Rc::new(book),
            registry,
            packs: packs.to_vec(),
            drafts,
            lessons: Rc::new(Lessons::new(phrases, sandbox.handle())),
            reader: OnceCell::new(),
            read: RefCell::default(),
            faces,
            choices,
            idle,
            real,
            api,
            autotappers,
            sandbox,
        };
        host.read_declared_cards();
        Ok(Rc::new(host))
    }

    /// The scripted cards.
    pub fn faces(&self) -> Vec<Arc<Face>> {
        self.faces.iter().filter(|(_, token)| !token).map(|(face, _)| face.clone()).collect()
    }

    pub fn tokens(&self) -> Vec<Arc<Face>> {
        self.faces.iter().filter(|(_, token)| *token).map(|(face, _)| face.clone()).collect()
    }

    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// The abilities that can never work.
    pub fn idle_abilities(&self) -> &[ScriptError] {
        &self.idle
    }

    /// The scripted cards that do not say that they are `custom`.
    pub fn real_cards(&self) -> &[(Origin, Arc<Face>)] {
        &self.real
    }

    pub fn declarations(&self) -> Vec<Declaration> {
        self.sandbox.declarations()
    }

    pub fn autotappers(&self) -> &Autotappers {
        &self.autotappers
    }

    pub fn sandbox(&self) -> &Sandbox {
        &self.sandbox
    }

    /// A card as scripts see it.
    #[cfg(test)]
    pub(super) fn declaration_of(&self, script: &CardScript) -> Option<mlua::Table> {
        Some(self.registry.numbered.cards.borrow().get(script.declaration?)?.script.clone())
    }

    fn callback(&self, handler: Handler) -> Option<Rc<Callback>> {
        self.registry.numbered.callbacks.borrow().get(handler.0).cloned()
    }

    fn run(&self, function: &Function, args: &[Arg]) -> mlua::Result<Reply> {
        let lua = self.sandbox.lua();
        if let [subject, Arg::Event(happening, targets)] = args {
            return self.api.bridge.tell(
                function,
                self.argument(lua, subject)?,
                happening,
                targets,
            );
        }
        let mut values = Variadic::with_capacity(args.len());
        for arg in args {
            values.push(self.argument(lua, arg)?);
        }
        function.call((self.api.bridge.game(), values))
    }

    fn argument(&self, lua: &Lua, arg: &Arg) -> mlua::Result<Value> {
        match *arg {
            Arg::Nothing => Ok(Value::Nil),
            Arg::Number(number) => number.into_lua(lua),
            Arg::Object(id) => id.into_lua(lua),
            Arg::Seat(seat) => seat.into_lua(lua),
            Arg::Objects(ids) => ids.into_lua(lua),
            Arg::Event(happening, targets) => {
                self.api.bridge.event(happening, targets).map(Value::Table)
            }
            Arg::Use(happening, item) => self.api.bridge.usage(happening, item).map(Value::Table),
            Arg::Word(word) => super::fields::spelling_of(word).into_lua(lua),
            Arg::Ability(handler) => {
                self.callback(handler).and_then(|it| it.declaration.clone()).into_lua(lua)
            }
            Arg::Answers(answers) => answers.into_lua(lua),
        }
    }

    fn fault(&self, error: ScriptError, callback: &Callback, engine: &Engine) -> Fault {
        let error = error.or_at(&callback.origin);
        let mut at_work =
            engine.source().into_iter().chain(engine.weighing).map(|id| engine.state[id].face());
        // What the reader made of a card may run a pack's code, by way of its phrases.
        let is_the_readers = error.pack == BUILT_IN
            || (callback.origin.pack == BUILT_IN
                && callback.origin.file.starts_with(reader::FOLDER));
        if let Some(read) = at_work.find(|face| face.support.is_read() && is_the_readers) {
            return Fault::Script {
                message: format!("{}: {error}", read.name),
                card: Some(read.name.clone()),
            };
        }
        let declared = &callback.origin;
        let near = |pack, file, line| self.api.bridge.card_near(pack, file, line);
        let failed = || near(&error.pack, &error.file, error.line.unwrap_or(0));
        let card = match engine.source() {
            Some(_) => failed().or_else(|| near(&declared.pack, &declared.file, declared.line)),
            // A house rule is no part of the cards in its file, but it may have called another's.
            None => {
                failed().filter(|_| (&error.pack, &error.file) != (&declared.pack, &declared.file))
            }
        };
        Fault::Script { message: error.to_string(), card }
    }
}

fn autotapper_choice(autotappers: &Autotappers) -> Option<Choice> {
    let mut strategies = autotappers.strategies();
    strategies.sort_by_key(|strategy| !strategy.is_default);
    let default = model::Value::Text(strategies.first()?.name.clone());
    let values = strategies.into_iter().map(|strategy| Alternative {
        name: strategy.name,
        help: strategy.help,
        not_with: Default::default(),
    });
    let help = "Which mana pays, when there is a choice.".into();
    Some(Choice {
        key: AUTOTAPPER.into(),
        optional: false,
        help,
        default,
        range: Range::OneOf(values.collect()),
    })
}

impl Scripts for Host {
    fn rulebook(&self) -> Rc<Rulebook> {
        self.book.clone()
    }

    fn read(&self, face: &Face) -> Rc<CardScript> {
        self.try_read(face).unwrap_or_else(|error| {
            log::warn!("{} was not read: {error}", face.name);
            let unread = face.text.lines().map(String::from).collect();
            Rc::new(CardScript { face: Arc::new(face.clone()), unread, ..CardScript::default() })
        })
    }

    fn reread(&self, face: &Face) -> Option<Face> {
        self.read_again(face)
    }

    fn call(&self, engine: &mut Engine, handler: Handler, args: &[Arg]) -> Flow<Reply> {
        let Some(callback) = self.callback(handler) else { return Ok(Reply::Nothing) };
        self.sandbox
            .set_scale(1 + (engine.state.battlefield.len() / PERMANENTS_PER_BUDGET).pow(2) as u32);
        // Static abilities run again after every change. That is no fault of the script that made it.
        let is_static = engine.is_deriving();
        let run = || self.run(&callback.function, args);
        let outcome = self.api.playing(engine, || {
            if is_static { self.sandbox.guarded_apart(run) } else { self.sandbox.guarded(run) }
        });
        outcome.map_err(|error| {
            self.api
                .bridge
                .take_halt()
                .unwrap_or_else(|| self.fault(error, &callback, engine).into())
        })
    }

    fn choose_payment(&self, rules: &Settings, request: &Request) -> Flow<Payment> {
        if let Some(paid) = request.payment_of_one_kind() {
            return Ok(Payment { paid, rules: Vec::new() });
        }
        let name = rules.get(AUTOTAPPER).and_then(model::Value::as_text).unwrap_or_default();
        let payment = self.autotappers.pay(&self.sandbox, name, request);
        let payment =
            payment.map_err(|error| Fault::Script { message: error.to_string(), card: None })?;
        let steps = if request.leaves_no_choice() { &[][..] } else { &payment.steps };
        let rules = steps
            .iter()
            .map(|step| format!("{} by {}", Mana::of(step.kind, step.amount), step.reason.rule));
        Ok(Payment { paid: payment.paid, rules: rules.collect() })
    }

    fn choose_tapping(
        &self,
        rules: &Settings,
        request: &Request,
        candidates: &[Candidate],
    ) -> Flow<(usize, Vec<String>)> {
        let name = rules.get(AUTOTAPPER).and_then(model::Value::as_text).unwrap_or_default();
        let chosen = self.autotappers.choose(&self.sandbox, name, request, candidates);
        let (best, reason) =
            chosen.map_err(|error| Fault::Script { message: error.to_string(), card: None })?;
        Ok((best, Vec::from_iter(reason.map(|it| format!("by {}", it.rule)))))
    }
}

impl FromLua for Reply {
    fn from_lua(value: Value, lua: &Lua) -> mlua::Result<Self> {
        Ok(match value {
            Value::Boolean(flag) => Self::Flag(flag),
            Value::Integer(_) | Value::Number(_) => Self::Number(Number::from_lua(value, lua)?.0),
            Value::String(word) => Self::Word(word.to_string_lossy()),
            Value::Table(ref table) if table.raw_get::<Value>("run")?.is_function() => {
                return fail("a word such as destroy needs its parentheses: resolve = destroy()");
            }
            Value::Table(ref list) if list.raw_get::<Value>(1)?.is_string() => {
                Self::Words(Vec::from_lua(value, lua)?)
            }
            Value::Table(ref list)
                if matches!(list.raw_get(1)?, Value::Integer(_) | Value::Number(_)) =>
            {
                Self::Numbers(Vec::<Number>::from_lua(value, lua)?.iter().map(|it| it.0).collect())
            }
            Value::Table(_) => Self::Targets(Targets::from_lua(value, lua)?.0),
            _ => Self::Nothing,
        })
    }
}

impl IntoLua for Answer {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        match self {
            Self::Done => Ok(Value::Nil),
            Self::Flag(flag) => flag.into_lua(lua),
            Self::Number(number) => number.into_lua(lua),
            Self::Target(target) => target.into_lua(lua),
            Self::Word(word) => word.into_lua(lua),
        }
    }
}
