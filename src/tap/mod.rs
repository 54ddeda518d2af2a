//! Choosing which mana pays a cost, with no game around it.
//!
//! ```
//! use fourthseat::tap::{Request, Tapper};
//!
//! let tapper = Tapper::new()?;
//! let request =
//!     Request::new("WWWRR".parse()?, "1W".parse()?).with_hand(["1R".parse()?, "WW".parse()?]);
//! let payment = tapper.pay(tapper.default_strategy(), &request)?;
//! assert_eq!(payment.left.to_string(), "WWR");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "cli")]
pub(crate) mod batch;
#[cfg(feature = "cli")]
pub(crate) mod compare;
#[cfg(feature = "cli")]
pub(crate) mod costs;
#[cfg(feature = "cli")]
pub(crate) mod deal;
mod json;
#[cfg(feature = "cli")]
mod mean;

use std::rc::Rc;

pub use crate::mana::{Payment, Request};
use crate::pack::Pack;
use crate::script::Host;
pub use crate::script::autotap::{Strategy, TapError};

/// The autotappers of some packs, loaded and ready. It belongs to one thread; make it once.
pub struct Tapper {
    host: Rc<Host>,
    strategies: Vec<Strategy>,
}

impl Tapper {
    /// Loads the built-in autotappers.
    pub fn new() -> Result<Self, TapError> {
        Self::with_packs(&[Pack::built_in()?])
    }

    /// Loads the autotappers of `packs`, as [`crate::pack::load`] lists them.
    pub fn with_packs(packs: &[Pack]) -> Result<Self, TapError> {
        Ok(Self::in_host(Host::load(packs)?))
    }

    pub(crate) fn in_host(host: Rc<Host>) -> Self {
        Self { strategies: host.autotappers().strategies(), host }
    }

    /// The autotappers, in the order in which they were declared.
    pub fn strategies(&self) -> &[Strategy] {
        &self.strategies
    }

    /// The name of the one to use when there is no preference.
    pub fn default_strategy(&self) -> &str {
        let default = self.strategies.iter().find(|strategy| strategy.is_default);
        default.map_or("", |strategy| &strategy.name)
    }

    /// Pays as the autotapper called `strategy` would, and says why.
    pub fn pay(&self, strategy: &str, request: &Request) -> Result<Payment, TapError> {
        self.host.autotappers().explain(self.host.sandbox(), strategy, request)
    }

    /// Answers a request in JSON, as `fourthseat tap --batch --explain` does. A request that is
    /// wrong or cannot be paid is answered with `"ok":false`.
    ///
    /// ```
    /// let answer = fourthseat::tap::Tapper::new()?.pay_json(r#"{"mana":"WR","cost":"W"}"#);
    /// assert!(answer.starts_with(r#"{"ok":true,"paid":"W","left":"R","#));
    /// # Ok::<(), fourthseat::tap::TapError>(())
    /// ```
    pub fn pay_json(&self, request: &str) -> String {
        json::Answer::to(request, self, self.default_strategy()).to_json()
    }

    /// The name as it was declared, however it was typed.
    #[cfg(feature = "cli")]
    pub(crate) fn declared_name(&self, strategy: &str) -> Result<String, TapError> {
        self.host.autotappers().declared_name(strategy)
    }
}
