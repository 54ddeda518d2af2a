//! Keeps scripts from holding state in their file's own locals.
//!
//! Such state would survive `undo`, be counted twice when a question makes a script run again, and
//! be missing from saves. Luau offers no way to look at a closure's variables, so this reads the
//! source. It catches the mistake, not a script that sets out to hide state in a closure.

use std::borrow::Cow;

use super::bytecode::handover;
use crate::script::source::{Outline, Token, Unparsed};

/// A line, and what is wrong with it.
pub(super) type Objection = (u32, String);

/// The same script on the same lines. It adds to the list that is its argument some functions that
/// give its locals, so that the tables among them can be frozen. `source` must compile.
pub(super) fn with_handovers(source: &str) -> Result<Cow<'_, str>, Objection> {
    let has_locals = ["local", "const", "for"].iter().any(|word| source.contains(word));
    if !has_locals || !source.contains("function") {
        return Ok(source.into());
    }
    let outline = Outline::of(source).map_err(|Unparsed { line, problem }| {
        (
            line,
            format!(
                "this cannot be checked for state that it keeps ({problem}); write it another way"
            ),
        )
    })?;
    if let Some(Token { text: name, offset }) = outline.assigned {
        let line = 1 + source[..offset].matches('\n').count();
        let problem = format!(
            "a function may not change `{name}`, a local of its file, because undo and saves would \
             miss the change; keep what must be remembered in the game"
        );
        return Err((line.try_into().unwrap_or(u32::MAX), problem));
    }
    Ok(handing_over(source, outline.captured))
}

fn handing_over<'a>(
    source: &str,
    locals: impl IntoIterator<Item = (usize, &'a str)>,
) -> Cow<'_, str> {
    let (mut script, mut copied) = (String::new(), 0);
    for (offset, name) in locals {
        script.extend([&source[copied..offset], &handover(name)]);
        copied = offset;
    }
    if script.is_empty() { source.into() } else { (script + &source[copied..]).into() }
}
