//! Finds where a script could keep state in its file's own locals.
//!
//! Such state would survive `undo`, be counted twice when a question makes a script run again, and
//! be missing from saves. Luau offers no way to look at a closure's variables, so this reads the
//! source. It catches the mistake, not a script that sets out to hide state in a closure.

use crate::script::source::{Token, Walk, tokens};

/// The field of the chunk's argument in which the [`Finding::Locals`] source leaves its locals.
pub(super) const LOCALS: &str = "locals";

pub(super) enum Finding<'a> {
    Nothing,
    /// A function assigns to a local that was declared outside every function.
    Assigned {
        name: &'a str,
        line: u32,
    },
    /// The same script on the same lines, which at its end hands over its top-level locals, so
    /// that the tables among them can be frozen.
    Locals {
        source: String,
    },
}

/// `source` must compile.
pub(super) fn examine(source: &str) -> Finding<'_> {
    let Some(walk) = Walk::over(&tokens(source)) else { return Finding::Nothing };
    if let Some(Token { text: name, offset }) = walk.assigned {
        let line = 1 + source[..offset].matches('\n').count();
        return Finding::Assigned { name, line: line.try_into().unwrap_or(u32::MAX) };
    }
    if walk.values.is_empty() {
        return Finding::Nothing;
    }
    let handover = format!("do (...).{LOCALS} = {{ {} }} end", walk.values.join(", "));
    let source = match walk.last_return.map(|offset| source.split_at(offset)) {
        Some((body, last)) => format!("{body} {handover} {last}"),
        None => format!("{source}\n{handover}"),
    };
    Finding::Locals { source }
}
