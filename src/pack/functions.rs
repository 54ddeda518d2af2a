//! The functions that a program which embeds the game gives to scripts.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Pack;

/// It takes the arguments of a script's call, and gives a result or says what is wrong.
pub(crate) type Function = Arc<dyn Fn(Vec<Value>) -> Result<Value, String> + Send + Sync>;

#[derive(Clone, Default)]
pub(super) struct Functions(BTreeMap<String, Function>);

impl fmt::Debug for Functions {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_set().entries(self.0.keys()).finish()
    }
}

impl Pack {
    /// Adds a function of yours, which the scripts of every pack in the game get with `require(name)`.
    ///
    /// A script passes it numbers, strings and booleans: `A` is `()` for none, the type of the only
    /// one, or a tuple. It may return anything that `serde` can write, and an `Err` is the script's
    /// error. The game tries moves out and plays them again after a question, so one move may call
    /// it several times: it should give the same result each time, and change nothing.
    ///
    /// ```
    /// use fourthseat::{Rules, Seating, Table, pack::Pack};
    ///
    /// let script = r#"
    ///     local wins_of = require "wins_of"
    ///     card "Local Hero" {
    ///       cost = "W", type = "Creature", pt = "1/1",
    ///       triggered "fame" { on = "dies", resolve = function(game, this)
    ///         game:gain_life(this.controller, wins_of(this.controller.name))
    ///       end },
    ///     }"#;
    /// let manifest = "name = 'league'\nversion = '1.0.0'\napi = 1";
    /// let pack = Pack::from_files([("pack.toml", manifest), ("hero.lua", script)])?
    ///     .with_function("wins_of", |player: String| Ok(if player == "bot" { 3 } else { 0 }));
    ///
    /// let mut table = Table::with_packs(&Rules::default(), Seating::default(), [pack])?;
    /// table.run("bot life 20; bot has Local Hero; Ann destroys Local Hero; expect bot life 23")?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_function<A: DeserializeOwned, R: Serialize>(
        mut self,
        name: &str,
        function: impl Fn(A) -> Result<R, String> + Send + Sync + 'static,
    ) -> Self {
        let call = move |mut arguments: Vec<Value>| {
            let arguments = if arguments.len() > 1 {
                arguments.into()
            } else {
                arguments.pop().unwrap_or_default()
            };
            let result = function(A::deserialize(arguments).map_err(|error| error.to_string())?)?;
            serde_json::to_value(result).map_err(|error| error.to_string())
        };
        Arc::make_mut(&mut self.0).functions.0.insert(name.into(), Arc::new(call));
        self
    }

    /// For a pack that has been read again, since its functions are in no file.
    pub(crate) fn with_functions_of(mut self, earlier: &Self) -> Self {
        Arc::make_mut(&mut self.0).functions = earlier.0.functions.clone();
        self
    }

    pub(crate) fn function(&self, name: &str) -> Option<&Function> {
        self.0.functions.0.get(name)
    }
}
