//! The globals with which scripts declare cards, rules and choices while they load.

mod abilities;
mod cards;
mod choices;
mod costs;
mod drafts;
mod idle;
mod listeners;
mod phrases;
mod resolution;

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use mlua::{AnyUserData, Function, IntoLua, Lua, LuaString, Table, UserData, Value};
use rustc_hash::FxHashMap;

pub(super) use self::drafts::{Draft, items};
pub(super) use self::phrases::Phrase;
use super::ScriptError;
use super::error::Origin;
use super::fields::{Fields, fail};
use super::sandbox::{Handle, Sandbox};
use crate::engine::{Activated, Condition, Handler, Listener, Policy, Role, Rulebook, Static, Way};
use crate::model::Face;
use crate::protocol::Choice;

/// Each table that a declaration takes, by its class in `types/`.
#[cfg(test)]
pub(super) const TABLES: &[(&str, &[&str])] = &[
    ("CardBody", cards::CARD_FIELDS),
    ("LineBody", drafts::LINE_FIELDS),
    ("PhraseBody", phrases::PHRASE_FIELDS),
    ("ActivatedBody", abilities::ACTIVATED_FIELDS),
    ("TriggeredBody", listeners::TRIGGERED_FIELDS),
    ("ReplacementBody", listeners::REPLACEMENT_FIELDS),
    ("StaticBody", abilities::STATIC_FIELDS),
    ("TargetRule", resolution::TARGET_FIELDS),
    ("Action", resolution::ACTION_FIELDS),
    ("WayBody", abilities::WAY_FIELDS),
    ("CostPart", costs::COST_FIELDS),
    ("ChoiceBody", choices::CHOICE_FIELDS),
    ("ValueBody", choices::VALUE_FIELDS),
];

/// A script function that the engine may call.
pub(super) struct Callback {
    pub function: Function,
    pub origin: Origin,
    /// The ability or card that it resolves, as policies see it.
    pub declaration: Option<Table>,
}

/// A card as scripts see it.
pub(super) struct CardTables {
    pub script: Table,
    pub abilities: Table,
    /// Where it was declared, and under which name. A card that was read has neither.
    pub declared: Option<(Origin, Arc<str>)>,
}

/// Everything that the packs declared.
#[derive(Default)]
pub(super) struct Declared {
    pub book: Rulebook,
    /// In the order of declaration, each with whether it is a token.
    pub faces: Vec<(Arc<Face>, bool)>,
    pub choices: Vec<Choice>,
    /// The abilities that can never work.
    pub idle: Vec<ScriptError>,
    /// The cards that do not say that they are `custom`.
    pub real: Vec<(Origin, Arc<Face>)>,
    /// By folded name.
    pub drafts: FxHashMap<String, Draft>,
    pub phrases: Vec<Phrase>,
}

/// What the engine knows only by number. It grows in play, as cards are read.
#[derive(Default)]
pub(super) struct Numbered {
    pub callbacks: RefCell<Vec<Rc<Callback>>>,
    pub cards: RefCell<Vec<CardTables>>,
}

/// The built-in module that turns words into the functions that the engine calls.
const COMPILER: &str = "scripts/words/compile.lua";

/// A piece of a card or of a choice. A hook or policy that neither claims is a rule of every game.
struct Part {
    kind: Kind,
    /// Its line of rules text.
    text: String,
    origin: Origin,
    /// As policies see it.
    declaration: Option<Table>,
    /// For an ability, the global that declared it and what that was given.
    written: OnceCell<(&'static str, Box<str>, Table)>,
    claimed: Cell<bool>,
}

impl Part {
    fn line(&self) -> Option<(&Table, &[Rc<Part>])> {
        if let Kind::Line(piece, parts) = &self.kind { Some((piece, parts)) } else { None }
    }
}

enum Kind {
    Activated(Rc<Activated>),
    Way(Rc<Way>),
    Static(Rc<Static>),
    Listener(Rc<Listener>),
    Policy(Policy, Handler),
    Value(choices::ChoiceValue),
    /// What takes the place of a line of text, as the reader takes it, and the abilities in that.
    Line(Table, Vec<Rc<Part>>),
}

struct PartRef(Rc<Part>);

impl UserData for PartRef {}

pub(super) struct Registry {
    handle: Handle,
    support: Support,
    compile: OnceCell<Function>,
    pub numbered: Rc<Numbered>,
    declared: RefCell<Declared>,
    parts: RefCell<Vec<Rc<Part>>>,
    choices: RefCell<Vec<choices::ChoiceDeclaration>>,
    open: Cell<bool>,
    /// While a script runs on demand, the bodies that it gives to `card`.
    demanded: RefCell<Option<Vec<Table>>>,
}

/// The functions of `support.lua`.
struct Support {
    named: Function,
    frozen: Function,
    with_targets: Function,
}

impl Support {
    fn load(sandbox: &Sandbox) -> Result<Self, ScriptError> {
        let all: Table = sandbox.run_host_chunk("declare", include_str!("support.lua"), ())?;
        sandbox.guarded(|| {
            Ok(Self {
                named: all.get("named")?,
                frozen: all.get("frozen")?,
                with_targets: all.get("with_targets")?,
            })
        })
    }
}

impl Registry {
    pub fn install(sandbox: &Sandbox) -> Result<Rc<Self>, ScriptError> {
        let registry = Rc::new(Self {
            handle: sandbox.handle(),
            support: Support::load(sandbox)?,
            compile: OnceCell::new(),
            numbered: Rc::default(),
            declared: RefCell::default(),
            parts: RefCell::default(),
            choices: RefCell::default(),
            open: Cell::new(true),
            demanded: RefCell::default(),
        });
        sandbox.guarded(|| registry.define_globals(sandbox))?;
        Ok(registry)
    }

    fn define_globals(self: &Rc<Self>, sandbox: &Sandbox) -> mlua::Result<()> {
        self.define_named(sandbox, "card", Self::card)?;
        self.define_named(sandbox, "token", Self::token)?;
        self.define_named(sandbox, "line", Self::line)?;
        self.define_named(sandbox, "phrase", Self::phrase)?;
        self.define_ability(sandbox, "activated", Self::activated)?;
        self.define_ability(sandbox, "triggered", Self::triggered)?;
        self.define_ability(sandbox, "replacement", Self::replacement)?;
        self.define_ability(sandbox, "static", Self::static_ability)?;
        self.define_ability(sandbox, "way", Self::way)?;
        self.define_named(sandbox, "choice", Self::choice)?;
        self.define_named(sandbox, "option", Self::option)?;
        self.define_named(sandbox, "value", Self::value)?;
        self.define(sandbox, "unscripted", Self::unscripted)?;
        self.define(sandbox, "on", |this, _, hook| this.hook(Role::Hook, hook))?;
        self.define(sandbox, "instead", |this, _, hook| this.hook(Role::Replacement, hook))?;
        self.define(sandbox, "policy", |this, _, (policy, function)| this.policy(policy, function))
    }

    fn define<A: mlua::FromLuaMulti, R: mlua::IntoLuaMulti>(
        self: &Rc<Self>,
        sandbox: &Sandbox,
        word: &str,
        declare: impl Fn(&Self, &Lua, A) -> mlua::Result<R> + 'static,
    ) -> mlua::Result<()> {
        let this = self.clone();
        sandbox.define(
            word,
            sandbox.lua().create_function(move |lua, args| declare(&this, lua, args))?,
        )
    }

    /// Defines a global that is used as `word "name" { ... }`.
    fn define_named<R: mlua::IntoLuaMulti + 'static>(
        self: &Rc<Self>,
        sandbox: &Sandbox,
        word: &'static str,
        declare: impl Fn(&Self, &Lua, &str, Table) -> mlua::Result<R> + 'static,
    ) -> mlua::Result<()> {
        let this = self.clone();
        let usage = move || format!("write it as {word} \"name\" {{ ... }}");
        let checked = move |lua: &Lua, (name, body): (LuaString, Value)| match (
            name.to_string_lossy().trim(),
            body,
        ) {
            (name, Value::Table(body)) if !name.is_empty() => declare(&this, lua, name, body),
            _ => fail(usage()),
        };
        let checked = sandbox.lua().create_function(checked)?;
        sandbox.define(word, self.support.named.call::<Function>((checked, usage()))?)
    }

    /// The same for an ability, which the reader may have to declare again with a condition.
    fn define_ability(
        self: &Rc<Self>,
        sandbox: &Sandbox,
        word: &'static str,
        declare: fn(&Self, &Lua, &str, Table) -> mlua::Result<PartRef>,
    ) -> mlua::Result<()> {
        self.define_named(sandbox, word, move |this, lua, id, body| {
            let part = declare(this, lua, id, body.clone())?;
            part.0.written.get_or_init(|| (word, id.into(), body));
            Ok(part)
        })
    }

    fn origin(&self) -> mlua::Result<Origin> {
        match self.handle.origin().filter(|_| self.open.get()) {
            Some(origin) => Ok(origin),
            None => fail("abilities and rules are declared while a file loads, not during play"),
        }
    }

    fn callback(&self, function: Function, origin: &Origin, declaration: Option<Table>) -> Handler {
        let mut callbacks = self.numbered.callbacks.borrow_mut();
        callbacks.push(Rc::new(Callback { function, origin: origin.clone(), declaration }));
        Handler(callbacks.len() - 1)
    }

    /// The fields of a body, with functions in place of the words in it.
    fn compiled<'a>(
        &self,
        fields: Fields<'a>,
        kind: &str,
        body: &Table,
    ) -> mlua::Result<Fields<'a>> {
        if self.compile.get().is_none() {
            let compile = self.handle.module(COMPILER)?;
            self.compile.get_or_init(|| compile);
        }
        Ok(fields.overridden_by(
            self.compile.get().map(|it| it.call((kind, body))).transpose()?.flatten(),
        ))
    }

    fn part(
        &self,
        kind: Kind,
        text: String,
        origin: Origin,
        declaration: Option<Table>,
    ) -> PartRef {
        let (written, claimed) = (OnceCell::new(), Cell::new(false));
        let part = Rc::new(Part { kind, text, origin, declaration, written, claimed });
        self.parts.borrow_mut().push(part.clone());
        PartRef(part)
    }

    /// A read-only copy of what a script declared, with some fields filled in.
    fn frozen(&self, lua: &Lua, body: &Table, extra: &[(&str, Value)]) -> mlua::Result<Table> {
        let filled = lua.create_table_with_capacity(0, 8)?;
        extra.iter().try_for_each(|(key, value)| filled.raw_set(*key, value))?;
        self.support.frozen.call((body, filled))
    }

    /// Lets the reader declare abilities, though loading is over.
    pub fn reopened<T>(&self, declare: impl FnOnce() -> T) -> T {
        let was_open = self.open.replace(true);
        let outcome = declare();
        self.open.set(was_open);
        self.parts.take();
        outcome
    }

    /// Ends loading, and gives all that was declared.
    pub fn finish(&self) -> Result<Declared, ScriptError> {
        self.open.set(false);
        let mut declared = self.declared.take();
        let mut loose = self.parts.take();
        loose.retain(|part| !part.claimed.get());
        declared.idle.extend(loose.iter().filter_map(|part| idle::objection(part, None)));
        add_rules(&mut declared.book, None, &loose);
        declared.choices = choices::assemble(self.choices.take(), &loose, &mut declared.book)?;
        // Handlers are numbered as they load, and a later pack has the last word.
        declared.book.rules.sort_by_key(|(_, listener)| listener.resolution.run.0);
        declared.book.policies.sort_by_key(|(.., handler)| handler.0);
        Ok(declared)
    }
}

/// Takes the parts that a table lists. A word of the prelude may give several in a list of its own.
fn claim(items: &[Value]) -> mlua::Result<Vec<Rc<Part>>> {
    let one = |item: &Value| match item.as_userdata().map(AnyUserData::borrow::<PartRef>) {
        Some(Ok(part)) => {
            part.0.claimed.set(true);
            Ok(part.0.clone())
        }
        _ => fail(format!(
            "an entry with no name should be an ability or a rule, but this is a {}",
            item.type_name()
        )),
    };
    let mut parts = Vec::new();
    for item in items {
        match item {
            Value::Table(list) if list.raw_len() > 0 => {
                list.sequence_values()
                    .try_for_each(|item| one(&item?).map(|part| parts.push(part)))?;
            }
            _ => parts.push(one(item)?),
        }
    }
    Ok(parts)
}

fn add_rules(book: &mut Rulebook, condition: Option<&Condition>, parts: &[Rc<Part>]) {
    for part in parts {
        match &part.kind {
            // An ability that no card took belongs to nothing.
            Kind::Listener(listener) if listener.id.is_empty() => {
                book.rules.push((condition.cloned(), listener.clone()))
            }
            Kind::Policy(policy, handler) => {
                book.policies.push((condition.cloned(), *policy, *handler))
            }
            _ => {}
        }
    }
}

fn text(lua: &Lua, text: &str) -> mlua::Result<Value> {
    text.into_lua(lua)
}
