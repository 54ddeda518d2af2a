//! Follows the scopes of Lua that is known to compile, to tell its locals from its globals.

use super::tokens::{Token, is_word};

const ASSIGNMENTS: [&str; 9] = ["=", "+=", "-=", "*=", "/=", "//=", "%=", "^=", "..="];

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Block,
    Function,
    /// A `for` whose `do` is still to come.
    LoopHead,
    /// Inside `{ }`, where `name =` sets a field.
    Table,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::script) enum Use {
    Read,
    Assigned,
}

#[derive(Default)]
pub(in crate::script) struct Walk<'a> {
    /// The open scopes, outermost first, each with the names that it has declared.
    scopes: Vec<(Scope, Vec<&'a str>)>,
    /// The top-level locals that could hold a table of this file's.
    pub values: Vec<&'a str>,
    /// The first local from outside every function that a function assigns to.
    pub assigned: Option<Token<'a>>,
    /// Where the file's own `return` starts.
    pub last_return: Option<usize>,
    /// Each use of a name that is no local.
    pub globals: Vec<(Token<'a>, Use)>,
}

impl<'a> Walk<'a> {
    /// `None` for a script that cannot be followed: Luau's own `if` expressions have no `end`.
    pub fn over(mut rest: &[Token<'a>]) -> Option<Self> {
        let mut walk = Self { scopes: vec![(Scope::Block, vec![])], ..Self::default() };
        while !rest.is_empty() {
            rest = rest.get(walk.step(rest)..).unwrap_or_default();
        }
        (walk.scopes.len() == 1).then_some(walk)
    }

    /// Follows the start of `rest`, and says how many tokens that took.
    fn step(&mut self, rest: &[Token<'a>]) -> usize {
        let text = |index: usize| rest.get(index).map_or("", |token| token.text);
        let innermost = self.scopes.last().map(|(scope, _)| *scope);
        match text(0) {
            "local" if text(1) == "function" => self.declare([text(2)]),
            "local" => return self.local(rest),
            "function" => return self.function(rest),
            "for" => {
                let names = name_list(&rest[1..]);
                self.scopes.push((Scope::LoopHead, names.clone()));
                return (2 * names.len()).max(1);
            }
            "do" if innermost == Some(Scope::LoopHead) => {
                let names = self.scopes.pop().map(|(_, names)| names).unwrap_or_default();
                self.scopes.push((Scope::Block, names));
            }
            "do" | "if" | "repeat" => self.scopes.push((Scope::Block, vec![])),
            "else" | "elseif" => self.scopes.last_mut().into_iter().for_each(|open| open.1.clear()),
            "{" => self.scopes.push((Scope::Table, vec![])),
            "end" | "}" => drop(self.scopes.pop()),
            // The condition that follows still sees the loop's locals.
            "until" => {
                let names = self.scopes.pop().map(|(_, names)| names).unwrap_or_default();
                self.declare(names);
            }
            "type" if is_word(text(1)) && text(2) == "=" => return 4,
            "return" if self.scopes.len() == 1 => self.last_return = Some(rest[0].offset),
            "." | ":" if is_word(text(1)) => return 2,
            word if !is_word(word) || is_keyword(word) => {}
            _ if innermost == Some(Scope::Table) && text(1) == "=" => {}
            _ => {
                let targets =
                    if innermost == Some(Scope::Table) { 1 } else { name_list(rest).len() };
                if ASSIGNMENTS.contains(&text(2 * targets - 1)) {
                    rest.iter().step_by(2).take(targets).for_each(|&name| self.assign(name));
                    return 2 * targets;
                }
                self.read(rest[0]);
            }
        }
        1
    }

    fn local(&mut self, rest: &[Token<'a>]) -> usize {
        let names = name_list(&rest[1..]);
        let is_module =
            matches!(rest, [_, _, _, value, ..] if names.len() == 1 && value.text == "require");
        if self.scopes.len() == 1 && !is_module {
            self.values.extend(&names);
        }
        let taken = (2 * names.len()).max(1);
        self.declare(names);
        taken
    }

    fn function(&mut self, rest: &[Token<'a>]) -> usize {
        let find = |symbol| rest.iter().position(|token| token.text == symbol).unwrap_or(0);
        match rest[..find("(")] {
            [_, name] => self.assign(name),
            [_, table, _, ..] if is_word(table.text) => self.read(table),
            _ => {}
        }
        let parameters = rest.get(find("(")..find(")")).unwrap_or_default();
        let names = parameters.iter().map(|token| token.text).filter(|text| is_word(text));
        let is_method = rest[..find("(")].iter().any(|token| token.text == ":");
        self.scopes.push((Scope::Function, names.chain(is_method.then_some("self")).collect()));
        find(")") + 1
    }

    fn declare(&mut self, names: impl IntoIterator<Item = &'a str>) {
        if let Some((_, declared)) = self.scopes.last_mut() {
            declared.extend(names);
        }
    }

    fn assign(&mut self, name: Token<'a>) {
        let function = self.scopes.iter().position(|(scope, _)| *scope == Scope::Function);
        match self.scope_of(name) {
            None => self.globals.push((name, Use::Assigned)),
            Some(scope) if function.is_some_and(|function| scope < function) => {
                self.assigned.get_or_insert(name);
            }
            Some(_) => {}
        }
    }

    fn read(&mut self, name: Token<'a>) {
        if self.scope_of(name).is_none() {
            self.globals.push((name, Use::Read));
        }
    }

    fn scope_of(&self, name: Token) -> Option<usize> {
        self.scopes.iter().rposition(|(_, names)| names.contains(&name.text))
    }
}

/// Those that have no step of their own.
fn is_keyword(word: &str) -> bool {
    matches!(
        word,
        "and"
            | "break"
            | "continue"
            | "false"
            | "in"
            | "nil"
            | "not"
            | "or"
            | "return"
            | "then"
            | "true"
            | "while"
    )
}

/// The words of the `a, b, c` that starts `rest`.
fn name_list<'a>(rest: &[Token<'a>]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for pair in rest.chunks(2).take_while(|pair| is_word(pair[0].text)) {
        names.push(pair[0].text);
        if pair.get(1).is_none_or(|next| next.text != ",") {
            break;
        }
    }
    names
}
