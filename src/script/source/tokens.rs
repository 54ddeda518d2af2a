//! Splits Lua that is known to compile into words and symbols.

/// A word, a symbol or a whole literal, and where it starts.
#[derive(Clone, Copy)]
pub(in crate::script) struct Token<'a> {
    pub(in crate::script) text: &'a str,
    pub(in crate::script) offset: usize,
}

pub(in crate::script) fn tokens(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        let (text, after) = rest.split_at(rest.ceil_char_boundary(length_of_next(rest)));
        if !text.starts_with("--") {
            tokens.push(Token { text, offset: source.len() - rest.len() });
        }
        rest = after.trim_start();
    }
    tokens
}

pub(in crate::script) fn is_word(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
}

fn length_of_next(rest: &str) -> usize {
    let until = |ends: fn(char) -> bool| rest.find(ends).unwrap_or(rest.len());
    match rest.as_bytes() {
        [b'-', b'-', ..] => {
            long_bracket(&rest[2..]).map_or_else(|| until(|c| c == '\n'), |n| n + 2)
        }
        [b'[', ..] => long_bracket(rest).unwrap_or(1),
        [quote @ (b'"' | b'\'' | b'`'), text @ ..] => 1 + quoted(text, *quote),
        [b'.', b'.', b'.' | b'=', ..] | [b'/', b'/', b'=', ..] => 3,
        [b'.', b'.', ..] => 2,
        [first, b'=', ..] if b"=~<>+-*/%^".contains(first) => 2,
        _ => until(|c| !c.is_ascii_alphanumeric() && c != '_').max(1),
    }
}

/// The length of the `[==[ ... ]==]` that starts `rest`, if one does.
fn long_bracket(rest: &str) -> Option<usize> {
    let inner = rest.strip_prefix('[')?;
    let (level, body) = inner.split_at(inner.find(|c| c != '=')?);
    let close = format!("]{level}]");
    Some(body.strip_prefix('[')?.find(&close)? + 2 * close.len())
}

/// The length of `text` up to and with the closing quote.
fn quoted(text: &[u8], quote: u8) -> usize {
    let mut length = 0;
    while let Some(&byte) = text.get(length).filter(|&&byte| byte != quote) {
        length += if byte == b'\\' { 2 } else { 1 };
    }
    length + 1
}
