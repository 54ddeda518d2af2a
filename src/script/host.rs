//! The loaded packs, as the engine and the front ends use them.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{FromLua, Function, IntoLua, Lua, Value, Variadic};

use super::ScriptError;
use super::api::{Api, Targets};
use super::autotap::Autotappers;
use super::declare::{Callback, Declared, Registry};
use super::fields::{Number, fail};
use super::sandbox::{Declaration, Sandbox};
use crate::engine::{Arg, Engine, Flow, Handler, Payment, Reply, Rulebook, Scripts};
use crate::mana::{Cost, Mana, Request};
use crate::model::{self, Face, Settings};
use crate::pack::Pack;
use crate::protocol::{Alternative, Answer, Choice, Fault, Range};

/// The choice whose values are the autotappers.
const AUTOTAPPER: &str = "autotapper";
/// Policies compare creatures in pairs, so fuel grows with the square of each this many permanents.
const PERMANENTS_PER_BUDGET: usize = 300;

/// One Lua machine with its packs loaded. It belongs to one thread.
pub(crate) struct Host {
    book: Rc<Rulebook>,
    callbacks: Vec<Callback>,
    faces: Vec<(Arc<Face>, bool)>,
    choices: Vec<Choice>,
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
        let Declared { book, callbacks, tables, faces, mut choices } = registry.finish()?;
        choices.extend(autotapper_choice(&autotappers));
        choices.sort_by_key(|choice| choice.optional);
        let api = sandbox.guarded(|| Api::install(&sandbox, tables))?;
        Ok(Rc::new(Self {
            book: Rc::new(book),
            callbacks,
            faces,
            choices,
            api,
            autotappers,
            sandbox,
        }))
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

    pub fn declarations(&self) -> Vec<Declaration> {
        self.sandbox.declarations()
    }

    pub fn autotappers(&self) -> &Autotappers {
        &self.autotappers
    }

    pub fn sandbox(&self) -> &Sandbox {
        &self.sandbox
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
            Arg::Ability(handler) => self
                .callbacks
                .get(handler.0)
                .and_then(|found| found.declaration.clone())
                .into_lua(lua),
            Arg::Answers(answers) => answers.into_lua(lua),
        }
    }

    fn fault(&self, error: ScriptError, callback: &Callback) -> Fault {
        let error = error.or_at(&callback.origin);
        let declared = &callback.origin;
        let card = self.api.bridge.card_near(&error.pack, &error.file, error.line.unwrap_or(0));
        let card = card
            .or_else(|| self.api.bridge.card_near(&declared.pack, &declared.file, declared.line));
        Fault::Script { message: error.to_string(), card }
    }
}

fn autotapper_choice(autotappers: &Autotappers) -> Option<Choice> {
    let mut strategies = autotappers.strategies();
    strategies.sort_by_key(|strategy| !strategy.is_default);
    let default = model::Value::Text(strategies.first()?.name.clone());
    let values = strategies
        .into_iter()
        .map(|strategy| Alternative { name: strategy.name, help: strategy.help });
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

    fn call(&self, engine: &mut Engine, handler: Handler, args: &[Arg]) -> Flow<Reply> {
        let Some(callback) = self.callbacks.get(handler.0) else { return Ok(Reply::Nothing) };
        self.sandbox
            .set_scale(1 + (engine.state.battlefield.len() / PERMANENTS_PER_BUDGET).pow(2) as u32);
        let outcome = self
            .api
            .playing(engine, || self.sandbox.guarded(|| self.run(&callback.function, args)));
        outcome.map_err(|error| {
            self.api.bridge.take_halt().unwrap_or_else(|| self.fault(error, callback).into())
        })
    }

    fn choose_payment(
        &self,
        rules: &Settings,
        pool: Mana,
        cost: &Cost,
        hand: &[Cost],
    ) -> Flow<Payment> {
        if let Some(paid) = Request::new(pool, *cost).payment_of_one_kind() {
            return Ok(Payment { paid, rules: Vec::new() });
        }
        let name = rules.get(AUTOTAPPER).and_then(model::Value::as_text).unwrap_or_default();
        let request = Request::new(pool, *cost).with_hand(hand.iter().copied());
        let payment = self.autotappers.pay(&self.sandbox, name, &request);
        let payment =
            payment.map_err(|error| Fault::Script { message: error.to_string(), card: None })?;
        let steps = if request.leaves_no_choice() { &[][..] } else { &payment.steps };
        let rules = steps
            .iter()
            .map(|step| format!("{} by {}", Mana::of(step.kind, step.amount), step.reason.rule));
        Ok(Payment { paid: payment.paid, rules: rules.collect() })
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
