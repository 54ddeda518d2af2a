//! How the built-in pack's scripts are compiled. `build.rs` has this file too, and does it beforehand.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hasher};

use mlua::chunk::Compiler;

/// Scripts have these, in the sandbox's own versions.
pub(super) const GUARDED: [&str; 2] = ["pcall", "xpcall"];

/// For the project's own Lua, which may use every shortcut.
pub(super) fn compiler() -> Compiler {
    Compiler::new().set_optimization_level(2).set_debug_level(1)
}

/// The pack's linter holds it to the names that scripts have, so it need not be searched for others.
pub(super) fn compile_built_in(source: &str) -> mlua::Result<Vec<u8>> {
    let guarded = GUARDED.into_iter().filter(|name| source.contains(name));
    compiler().set_mutable_globals(guarded).compile(&*formatted_with_handovers(source))
}

/// Tells a script that was compiled beforehand from one that has been edited since.
pub(super) fn fingerprint(source: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(source.as_bytes());
    hasher.finish()
}

/// What `file_state::with_handovers` does, with no parsing. The pack's tests parse it, and its
/// formatter puts just the file's own `local` and `return` at the start of a line.
pub(super) fn formatted_with_handovers(source: &str) -> Cow<'_, str> {
    let declared = source.lines().filter_map(|line| line.strip_prefix("local "));
    let names = declared.filter(|rest| !rest.starts_with("function "));
    let names = names.filter_map(|rest| rest.split(['=', '-']).next());
    let end = source.rfind("\nreturn").unwrap_or(source.len());
    let (body, last) = source.split_at(end);
    match names.collect::<Vec<_>>().join(", ") {
        names if names.is_empty() => source.into(),
        names => format!("{body}\n{}{}", handover(&names), last.trim_start()).into(),
    }
}

/// A function, since a local may be given its table later.
pub(super) fn handover(names: &str) -> String {
    format!(" do (...)[#(...) + 1] = function() return {{ {names} }} end end ")
}
