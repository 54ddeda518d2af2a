//! The few shapes of Lua that the checks look for. Each function reads from the start of its tokens.

use crate::script::source::{Token, is_word};

pub(super) fn text<'a>(tokens: &[Token<'a>], place: usize) -> &'a str {
    tokens.get(place).map_or("", |token| token.text)
}

/// The file that `require "a.b"` names.
pub(super) fn module_path(tokens: &[Token]) -> Option<String> {
    let argument = text(tokens, if text(tokens, 1) == "(" { 2 } else { 1 });
    let name = argument.strip_prefix(['"', '\'']).filter(|_| text(tokens, 0) == "require")?;
    let name = name.trim_end_matches(['"', '\'']).trim_end_matches(".lua");
    Some(format!("{}.lua", name.replace('.', "/")))
}

/// Where each argument of `(a, b)` or `{ ... }` starts.
pub(super) fn arguments<'s, 'a>(tokens: &'s [Token<'a>]) -> Vec<&'s [Token<'a>]> {
    match text(tokens, 0) {
        "(" => entries(tokens),
        _ => vec![tokens],
    }
}

/// The names in `{ a = 1, b = 2 }`; none if that is not a table.
pub(super) fn keys<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let entries = if text(tokens, 0) == "{" { entries(tokens) } else { Vec::new() };
    let named =
        entries.into_iter().filter(|entry| is_word(text(entry, 0)) && text(entry, 1) == "=");
    named.map(|entry| entry[0]).collect()
}

/// Where each entry starts, between a bracket and its match.
fn entries<'s, 'a>(tokens: &'s [Token<'a>]) -> Vec<&'s [Token<'a>]> {
    let (mut entries, mut depth) = (Vec::new(), 0);
    for (place, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "{" | "[" | "function" | "do" | "if" | "repeat" => depth += 1,
            ")" | "}" | "]" | "end" | "until" => depth -= 1,
            _ => {}
        }
        match depth {
            0 => break,
            1 if place == 0 || matches!(token.text, "," | ";") => {
                entries.push(&tokens[place + 1..])
            }
            _ => {}
        }
    }
    entries
}
