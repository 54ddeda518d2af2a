mod errors;
mod library;
mod loading;
mod runaways;
mod state;

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{FromLuaMulti, Function};
use proptest::test_runner::{Config, RngSeed};

use super::Sandbox;
use crate::pack::Pack;
use crate::script::ScriptError;

type Files<'a> = &'a [(&'a str, &'a str)];

fn pack_needing(name: &str, dependencies: &str, files: Files) -> Pack {
    let manifest =
        format!("name = '{name}'\nversion = '1.0.0'\napi = 1\n[dependencies]\n{dependencies}");
    let files = files.iter().copied();
    Pack::from_files(files.chain([("pack.toml", manifest.as_str())])).unwrap()
}

fn pack(name: &str, files: Files) -> Pack {
    pack_needing(name, "", files)
}

/// A host whose API is `later(f)`, which keeps a function to call in play; `through_host(f)` and
/// `apart(f)`, which call one at once; `thing(name)`, which declares; `ask()`, which aborts; and
/// `costly()`, which is charged for.
struct Host {
    sandbox: Sandbox,
    kept: Rc<RefCell<Option<Function>>>,
}

impl Host {
    fn load(packs: &[Pack]) -> Result<Self, ScriptError> {
        let host = Self { sandbox: Sandbox::new()?, kept: Rc::default() };
        host.define_api().unwrap();
        host.sandbox.load(packs)?;
        Ok(host)
    }

    fn define_api(&self) -> mlua::Result<()> {
        let (sandbox, lua) = (&self.sandbox, self.sandbox.lua());
        let kept = Rc::clone(&self.kept);
        let later = move |_: &_, call: Function| Ok(kept.replace(Some(call)));
        sandbox.define("later", lua.create_function(later)?)?;
        let handle = sandbox.handle();
        let through = move |_: &_, call: Function| Ok(handle.guarded(|| call.call::<()>(()))?);
        sandbox.define("through_host", lua.create_function(through)?)?;
        let handle = sandbox.handle();
        let apart = move |_: &_, call: Function| Ok(handle.guarded_apart(|| call.call::<()>(()))?);
        sandbox.define("apart", lua.create_function(apart)?)?;
        let handle = sandbox.handle();
        let thing = move |_: &_, name: String| handle.declare("thing", &name).map(drop);
        sandbox.define("thing", lua.create_function(thing)?)?;
        let handle = sandbox.handle();
        sandbox.define("ask", lua.create_function(move |_, ()| Err::<(), _>(handle.abort()))?)?;
        let handle = sandbox.handle();
        sandbox.define("costly", lua.create_function(move |_, ()| handle.charge(100_000))?)
    }

    fn play<R: FromLuaMulti>(&self) -> Result<R, ScriptError> {
        let kept = self.kept.borrow().clone().unwrap();
        self.sandbox.guarded(|| kept.call(()))
    }
}

/// Runs `body` in play, as a function in the file `mine/a.lua` that starts on the same line.
fn play<R: FromLuaMulti>(body: &str) -> Result<R, ScriptError> {
    Host::load(&[pack("mine", &[("a.lua", &format!("later(function() {body}\nend)"))])])?.play()
}

fn load_error(packs: &[Pack]) -> String {
    Host::load(packs).err().expect("loading should fail").to_string()
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn assert_starts(text: &str, start: &str) {
    assert!(text.starts_with(start), "{text:?} should start with {start:?}");
}
