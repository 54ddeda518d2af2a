//! The few shapes of Lua that the checks look for. Each function reads from the start of its tokens.

use crate::script::source::{Outline, Token};

pub(super) fn text<'a>(tokens: &[Token<'a>], place: usize) -> &'a str {
    tokens.get(place).map_or("", |token| token.text)
}

pub(super) fn is_word(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
}

/// What a string says, if it is a whole argument and has no escapes.
pub(super) fn literal<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let inner = text(tokens, 0).strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
    (!inner.contains('\\') && text(tokens, 1) != "..").then_some(inner)
}

/// The file that `require "a.b"` names.
pub(super) fn module_path(tokens: &[Token]) -> Option<String> {
    let argument = tokens.get(if text(tokens, 1) == "(" { 2 } else { 1 }..)?;
    let name = literal(argument).filter(|_| text(tokens, 0) == "require")?;
    Some(format!("{}.lua", name.trim_end_matches(".lua").replace('.', "/")))
}

impl<'a> Outline<'a> {
    /// The tokens from this offset on.
    pub(super) fn at(&self, offset: usize) -> &[Token<'a>] {
        &self.tokens[self.tokens.partition_point(|token| token.offset < offset)..]
    }

    /// Where each argument of `(a, b)`, `"a"` or `{ ... }` starts.
    pub(super) fn arguments<'s>(&'s self, tokens: &'s [Token<'a>]) -> Vec<&'s [Token<'a>]> {
        if text(tokens, 0) == "(" { self.within(tokens) } else { vec![tokens] }
    }

    /// The names in `{ a = 1, b = 2 }`; none if that is not a table.
    pub(super) fn keys(&self, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
        let entries = if text(tokens, 0) == "{" { self.within(tokens) } else { Vec::new() };
        let named =
            entries.into_iter().filter(|entry| is_word(text(entry, 0)) && text(entry, 1) == "=");
        named.map(|entry| entry[0]).collect()
    }

    /// Where each entry starts, between a bracket and its match.
    pub(super) fn within(&self, tokens: &[Token<'a>]) -> Vec<&[Token<'a>]> {
        let starts = tokens.first().and_then(|bracket| self.entries.get(&bracket.offset));
        starts.into_iter().flatten().map(|&offset| self.at(offset)).collect()
    }
}
