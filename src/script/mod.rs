//! The Lua host: the only module that imports `mlua`.

mod api;
pub(crate) mod autotap;
mod declare;
#[cfg(feature = "cli")]
pub(crate) mod definitions;
mod error;
mod fields;
mod host;
#[cfg(feature = "cli")]
pub(crate) mod lint;
mod on_demand;
mod reader;
pub(crate) mod sandbox;
mod shapes;
mod source;

pub(crate) use self::error::Origin;
pub use self::error::ScriptError;
pub(crate) use self::host::Host;
