//! Reads LuaLS annotations: a run of `---` lines, and the line of code that follows it.
#![cfg_attr(not(test), expect(dead_code, reason = "only the reference reads the prose"))]

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::script) enum Kind {
    Class,
    Alias,
    Function,
    #[default]
    Constant,
}

#[derive(Debug, Default)]
pub(in crate::script) struct Definition<'a> {
    pub kind: Kind,
    pub name: &'a str,
    /// A class's parent, or what an alias stands for.
    pub of: &'a str,
    pub prose: Vec<&'a str>,
    /// A class's fields, an alias's listed values, or a function's parameters.
    pub members: Vec<Member<'a>>,
    pub returns: Vec<Member<'a>>,
}

#[derive(Debug, Default)]
pub(in crate::script) struct Member<'a> {
    pub name: &'a str,
    pub optional: bool,
    pub of: &'a str,
    pub prose: &'a str,
}

/// The classes, aliases, functions and constants of a file, less its locals.
pub(super) fn definitions(text: &str) -> Vec<Definition<'_>> {
    let (mut all, mut open) = (Vec::new(), Definition::default());
    for line in text.lines().chain([""]) {
        if let Some(annotation) = line.strip_prefix("---") {
            if annotation.starts_with("@alias") && !open.name.is_empty() {
                all.push(std::mem::take(&mut open));
            }
            open.annotate(annotation);
            continue;
        }
        let mut done = std::mem::take(&mut open);
        if let Some((name, _)) = line.strip_prefix("function ").and_then(|it| it.split_once('(')) {
            (done.kind, done.name) = (Kind::Function, name);
        } else if let Some((name, _)) = line.split_once(" =")
            && name
                .chars()
                .all(|letter| letter.is_ascii_alphanumeric() || matches!(letter, '_' | '.'))
        {
            done.name = name;
        }
        if !done.name.is_empty() {
            all.push(done);
        }
    }
    all
}

impl<'a> Definition<'a> {
    fn annotate(&mut self, line: &'a str) {
        let (tag, rest) = line.split_once(' ').unwrap_or((line, ""));
        match tag {
            "@class" | "@alias" => {
                let (name, of) = rest.split_once([':', ' ']).unwrap_or((rest, ""));
                self.kind = if tag == "@class" { Kind::Class } else { Kind::Alias };
                (self.name, self.of) = (name, of.trim());
            }
            "@field" | "@param" => {
                let (name, rest) = rest.split_once(' ').unwrap_or((rest, ""));
                let ((of, prose), optional) = (split_type(rest), name.ends_with('?'));
                self.members.push(Member { name: name.trim_end_matches('?'), optional, of, prose });
            }
            // A word is declared as a value, so its parameters are those of its type.
            "@type" if rest.starts_with("fun(") => {
                let (parameters, result) =
                    rest["fun(".len()..].rsplit_once("): ").unwrap_or_default();
                self.kind = Kind::Function;
                for (name, of) in parameters.split(", ").filter_map(|it| it.split_once(": ")) {
                    let (name, optional) = (name.trim_end_matches('?'), name.ends_with('?'));
                    self.members.push(Member { name, optional, of, prose: "" });
                }
                self.returns.push(Member { of: result, ..Member::default() });
            }
            "@return" => {
                let (of, prose) = split_type(rest);
                self.returns.push(Member { of, prose, ..Member::default() });
            }
            "|" => {
                let (value, prose) = rest.split_once(" # ").unwrap_or((rest, ""));
                self.members.push(Member {
                    name: value.trim_matches('"'),
                    prose,
                    ..Member::default()
                });
            }
            _ if tag.starts_with('@') => {}
            _ => self.prose.push(line),
        }
    }
}

/// Parts a type from the words after it.
fn split_type(text: &str) -> (&str, &str) {
    let (mut depth, mut quoted, mut previous) = (0, false, ' ');
    for (place, letter) in text.char_indices() {
        match letter {
            '"' => quoted = !quoted,
            '(' | '<' | '{' => depth += 1,
            ')' | '>' | '}' => depth -= 1,
            ' ' if depth == 0 && !quoted && !matches!(previous, ':' | ',') => {
                return (&text[..place], text[place..].trim_start());
            }
            _ => {}
        }
        previous = letter;
    }
    (text, "")
}
