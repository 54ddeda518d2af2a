//! Parses Lua source, for the mistakes that running it would not show.

mod walk;

use std::collections::BTreeSet;
use std::thread;

use full_moon::LuaVersion;
use full_moon::visitors::Visitor;
use rustc_hash::FxHashMap;

use self::walk::Walk;

/// The parser recurses, and Luau lets a script nest a thousand levels deep.
const STACK_BYTES: usize = 256 << 20;

/// A word, a symbol or a whole literal, and where it starts.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub text: &'a str,
    pub offset: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Use {
    Read,
    Assigned,
    /// Called in a statement of its own, so that what it returns is lost.
    Dropped,
}

/// What the checks need to know of one script.
#[derive(Default)]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "most of it is for `pack check`"))]
pub(super) struct Outline<'a> {
    pub tokens: Vec<Token<'a>>,
    /// Each use of a name that is no local.
    pub globals: Vec<(Token<'a>, Use)>,
    /// The locals from outside every function that a function uses, each after the offset at which
    /// it comes into scope.
    pub captured: BTreeSet<(usize, &'a str)>,
    /// The first such local that a function assigns to.
    pub assigned: Option<Token<'a>>,
    /// Where each field of a table or argument of a call starts, by the offset of the bracket.
    pub entries: FxHashMap<usize, Vec<usize>>,
}

/// Source that the parser could not follow.
pub(super) struct Unparsed {
    pub line: u32,
    pub problem: String,
}

impl<'a> Outline<'a> {
    /// `source` must compile, which bounds how deeply it nests.
    pub fn of(source: &'a str) -> Result<Self, Unparsed> {
        let failed = |problem: String| Unparsed { line: 1, problem };
        thread::scope(|scope| {
            let parser = thread::Builder::new().stack_size(STACK_BYTES);
            let parser = parser.spawn_scoped(scope, || Self::parse(source));
            let joined = parser.map_err(|error| failed(error.to_string()))?.join();
            joined.map_err(|_| failed("the parser failed".into()))?
        })
    }

    fn parse(source: &'a str) -> Result<Self, Unparsed> {
        let parsed = full_moon::parse_fallible(source, LuaVersion::luau());
        if let Some(error) = parsed.errors().first() {
            let line = error.range().0.line().try_into().unwrap_or(u32::MAX);
            return Err(Unparsed { line, problem: error.error_message().into() });
        }
        let mut walk = Walk::new(source);
        walk.visit_ast(parsed.ast());
        Ok(walk.finish())
    }
}
