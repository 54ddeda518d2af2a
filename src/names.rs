//! Names as people type them: matching, suggesting, and printing them safely.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A space of any width, or a mark with none, as joining files or copying from a page leaves.
pub(crate) fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{FEFF}' | '\u{200B}' | '\u{1A}')
}

/// The form in which two names are compared: no case, accents, curly quotes or stray spaces.
pub(crate) fn fold(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    for word in name.split(is_space).filter(|word| !word.is_empty()) {
        if !folded.is_empty() {
            folded.push(' ');
        }
        for letter in word.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase) {
            match letter {
                '‘' | '’' | 'ʼ' | '`' => folded.push('\''),
                '“' | '”' | '„' => folded.push('"'),
                '‐' | '–' | '—' | '−' => folded.push('-'),
                'æ' => folded.push_str("ae"),
                other => folded.push(other),
            }
        }
    }
    folded
}

/// The candidate that is most like `typed`, if any is like it at all.
pub(crate) fn nearest<S: AsRef<str>>(
    typed: &str,
    candidates: impl IntoIterator<Item = S>,
) -> Option<S> {
    const LONGEST_NAME: usize = 200;
    const ALIKE: f64 = 0.5;
    let typed = fold(&typed[..typed.floor_char_boundary(LONGEST_NAME)]);
    if typed.is_empty() {
        return None;
    }
    let likeness = |candidate: &str| {
        let candidate = fold(candidate);
        // People type the start of a name, so a slip in that start counts nearly as much.
        let start: String = candidate.chars().take(typed.chars().count()).collect();
        let whole = strsim::normalized_damerau_levenshtein(&typed, &candidate);
        whole.max(0.8 * strsim::normalized_damerau_levenshtein(&typed, &start))
    };
    candidates
        .into_iter()
        .map(|candidate| (likeness(candidate.as_ref()), candidate))
        .filter(|(score, _)| *score >= ALIKE)
        .reduce(|best, next| if next.0 > best.0 { next } else { best })
        .map(|(_, candidate)| candidate)
}

/// ` Did you mean "x"?`, to follow a sentence; empty if nothing is near.
pub(crate) fn did_you_mean<S: AsRef<str>>(
    typed: &str,
    candidates: impl IntoIterator<Item = S>,
) -> String {
    suggestion(nearest(typed, candidates))
}

/// The same for a name that has been found already.
pub(crate) fn suggestion(nearest: Option<impl AsRef<str>>) -> String {
    nearest.map(|name| format!(" Did you mean \"{}\"?", name.as_ref())).unwrap_or_default()
}

/// Text from a user or a pack, with everything that could steer a terminal replaced.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let steers = |c: char| {
        (c.is_control() && !matches!(c, '\n' | '\t'))
            || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    if text.contains(steers) { text.replace(steers, "\u{FFFD}").into() } else { text.into() }
}

/// Without the spaces around it, and then without one pair of straight or curly quotes.
pub(crate) fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let within = |quotes: [char; 3]| text.strip_prefix(quotes)?.strip_suffix(quotes);
    within(['"', '“', '”']).or_else(|| within(['\'', '‘', '’'])).map_or(text, str::trim)
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_ignores_how_a_name_was_typed() {
        assert_eq!(fold("  Ifh-Bíff\u{A0} EFREET\u{200B} "), "ifh-biff efreet");
        assert_eq!(fold("Oona’s Ætherize"), "oona's aetherize");
    }

    #[test]
    fn the_nearest_name_is_suggested_and_a_far_one_is_not() {
        let names = ["Yurlok of Scorch Thrash", "highest", "top-deck"];
        assert_eq!(nearest("higest", names), Some("highest"));
        assert_eq!(nearest("yurlock", names), Some("Yurlok of Scorch Thrash"));
        assert_eq!(nearest("zzz", names), None);
        assert_eq!(nearest(" ", names), None);
    }

    #[test]
    fn escapes_do_not_reach_the_terminal() {
        assert_eq!(printable("a\x1b[2Jb\n"), "a\u{FFFD}[2Jb\n");
    }
}
