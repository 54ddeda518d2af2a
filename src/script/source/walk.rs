//! Follows the scopes of a syntax tree, to tell its locals from its globals.

use std::ptr;

use full_moon::ast::luau::{ConstAssignment, ConstFunction};
use full_moon::ast::punctuated::Punctuated;
use full_moon::ast::span::ContainedSpan;
use full_moon::ast::{
    Assignment, Block, CompoundAssignment, FunctionArgs, FunctionBody, FunctionDeclaration,
    GenericFor, LocalAssignment, LocalFunction, NumericFor, Parameter, Prefix, Repeat, Stmt,
    TableConstructor, Var,
};
use full_moon::node::Node;
use full_moon::tokenizer::{self, TokenReference};
use full_moon::visitors::Visitor;
use rustc_hash::FxHashMap;

use super::{Outline, Token, Use};

#[derive(Default)]
pub(super) struct Walk<'a> {
    source: &'a str,
    outline: Outline<'a>,
    /// The names in each open scope, outermost first. One that may hold a table has the offset
    /// at which it comes into scope.
    scopes: Vec<Vec<(&'a str, Option<usize>)>>,
    /// Where in `scopes` each open function starts.
    functions: Vec<usize>,
    /// The variables of each loop whose body is still to come.
    loops: Vec<(*const Block, Vec<&'a str>)>,
    /// The bodies of the open `repeat` loops, whose locals last to the end of the condition.
    repeats: Vec<*const Block>,
    /// The names still to come that are not merely read, by offset.
    uses: FxHashMap<usize, Use>,
    /// Whether the function that comes next has a `self`.
    is_method: bool,
    /// The end of the last token.
    reached: usize,
}

impl<'a> Walk<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, ..Self::default() }
    }

    pub fn finish(mut self) -> Outline<'a> {
        self.outline.tokens.sort_by_key(|token| token.offset);
        // The visitor meets each token twice.
        self.outline.tokens.dedup_by_key(|token| token.offset);
        self.outline
    }

    fn token(&self, token: &tokenizer::Token) -> Token<'a> {
        let offset = token.start_position().bytes();
        let text = self.source.get(offset..token.end_position().bytes());
        Token { text: text.unwrap_or_default(), offset }
    }

    fn names<'t>(&self, names: impl IntoIterator<Item = &'t TokenReference>) -> Vec<&'a str> {
        names.into_iter().map(|name| self.token(name).text).collect()
    }

    fn declare(&mut self, names: Vec<&'a str>, from: Option<usize>) {
        if let Some(scope) = self.scopes.last_mut() {
            scope.extend(names.into_iter().map(|name| (name, from)));
        }
    }

    fn declare_values(&mut self, names: Vec<&'a str>) {
        self.declare(names, Some(self.reached));
    }

    fn will_assign(&mut self, target: &Var) {
        if let Var::Name(name) = target {
            self.uses.insert(self.token(name).offset, Use::Assigned);
        }
    }

    fn meet(&mut self, name: &TokenReference) {
        let name = self.token(name);
        let usage = self.uses.remove(&name.offset).unwrap_or(Use::Read);
        let found = self.scopes.iter().enumerate().rev().find_map(|(depth, scope)| {
            scope.iter().rfind(|(known, _)| *known == name.text).map(|&(_, from)| (depth, from))
        });
        let Some((depth, from)) = found else { return self.outline.globals.push((name, usage)) };
        if self.functions.first().is_some_and(|&outermost| depth < outermost) {
            self.outline.captured.extend(from.map(|from| (from, name.text)));
            if usage == Use::Assigned {
                self.outline.assigned.get_or_insert(name);
            }
        }
    }

    fn list<T: Node>(&mut self, brackets: &ContainedSpan, entries: &Punctuated<T>) {
        let starts = entries.iter().filter_map(|entry| Some(entry.start_position()?.bytes()));
        self.outline.entries.insert(self.token(brackets.tokens().0).offset, starts.collect());
    }
}

impl Visitor for Walk<'_> {
    fn visit_token(&mut self, token: &tokenizer::Token) {
        if token.token_type().is_trivia() {
            return;
        }
        let token = self.token(token);
        self.reached = self.reached.max(token.offset + token.text.len());
        self.outline.tokens.push(token);
    }

    fn visit_block(&mut self, block: &Block) {
        self.scopes.push(Vec::new());
        if let Some((_, names)) = self.loops.pop_if(|(body, _)| ptr::eq(*body, block)) {
            self.declare_values(names);
        }
    }

    fn visit_block_end(&mut self, block: &Block) {
        if self.repeats.pop_if(|body| ptr::eq(*body, block)).is_none() {
            self.scopes.pop();
        }
    }

    fn visit_repeat(&mut self, repeat: &Repeat) {
        self.repeats.push(repeat.block());
    }

    fn visit_repeat_end(&mut self, _: &Repeat) {
        self.scopes.pop();
    }

    fn visit_generic_for(&mut self, each: &GenericFor) {
        self.loops.push((each.block(), self.names(each.names())));
    }

    fn visit_numeric_for(&mut self, each: &NumericFor) {
        self.loops.push((each.block(), self.names([each.index_variable()])));
    }

    fn visit_local_assignment_end(&mut self, local: &LocalAssignment) {
        self.declare_values(self.names(local.names()));
    }

    fn visit_const_assignment_end(&mut self, local: &ConstAssignment) {
        self.declare_values(self.names(local.names()));
    }

    fn visit_local_function(&mut self, function: &LocalFunction) {
        self.declare(self.names([function.name()]), None);
    }

    fn visit_const_function(&mut self, function: &ConstFunction) {
        self.declare(self.names([function.name()]), None);
    }

    fn visit_function_declaration(&mut self, function: &FunctionDeclaration) {
        let path = function.name().names();
        self.is_method = function.name().method_name().is_some();
        if let Some(first) = path.iter().next() {
            if path.len() == 1 && !self.is_method {
                self.uses.insert(self.token(first).offset, Use::Assigned);
            }
            self.meet(first);
        }
    }

    fn visit_function_body(&mut self, body: &FunctionBody) {
        let mut names = self.names(body.parameters().iter().filter_map(|it| match it {
            Parameter::Name(name) => Some(name),
            _ => None,
        }));
        names.extend(std::mem::take(&mut self.is_method).then_some("self"));
        self.functions.push(self.scopes.len());
        self.scopes.push(Vec::new());
        self.declare(names, None);
    }

    fn visit_function_body_end(&mut self, _: &FunctionBody) {
        self.functions.pop();
        self.scopes.pop();
    }

    fn visit_assignment(&mut self, assignment: &Assignment) {
        assignment.variables().iter().for_each(|target| self.will_assign(target));
    }

    fn visit_compound_assignment(&mut self, assignment: &CompoundAssignment) {
        self.will_assign(assignment.lhs());
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        if let Stmt::FunctionCall(call) = statement
            && let (Prefix::Name(name), 1) = (call.prefix(), call.suffixes().count())
        {
            self.uses.insert(self.token(name).offset, Use::Dropped);
        }
    }

    fn visit_var(&mut self, variable: &Var) {
        if let Var::Name(name) = variable {
            self.meet(name);
        }
    }

    fn visit_prefix(&mut self, prefix: &Prefix) {
        if let Prefix::Name(name) = prefix {
            self.meet(name);
        }
    }

    fn visit_table_constructor(&mut self, table: &TableConstructor) {
        self.list(table.braces(), table.fields());
    }

    fn visit_function_args(&mut self, arguments: &FunctionArgs) {
        if let FunctionArgs::Parentheses { parentheses, arguments } = arguments {
            self.list(parentheses, arguments);
        }
    }
}
