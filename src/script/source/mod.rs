//! Reads Lua source for the mistakes that running it would not show.
//!
//! Luau has compiled the source by then, so this is a scan, not a parser. It builds no tree and
//! does not recurse, because it sees every script of every pack at each start.

mod scopes;
mod tokens;

pub(super) use self::scopes::{Use, Walk};
pub(super) use self::tokens::{Token, is_word, tokens};
