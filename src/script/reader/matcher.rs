//! Finds every way in which some words are a phrase. It knows no English and no Magic.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::rc::Rc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::pattern::Pattern;
use crate::limits;

/// Categories of phrase. `M` is what a rule or a word means.
pub(super) struct Grammar<M> {
    names: FxHashMap<String, usize>,
    categories: Vec<Category>,
    rules: Vec<Rule<M>>,
}

#[derive(Default)]
struct Category {
    by_first_word: FxHashMap<String, Vec<usize>>,
    /// The rules that may start with any word.
    others: Vec<usize>,
}

/// A set of words, one bit each. Words that share a bit only let a rule be tried in vain.
type Marks = u128;

fn mark(word: &str) -> Marks {
    1 << (FxBuildHasher.hash_one(word) % u64::from(Marks::BITS))
}

struct Rule<M> {
    pattern: Pattern,
    /// It is not tried unless these words are still to come.
    needs: Marks,
    captures: usize,
    meaning: M,
    guest: Option<Guest>,
}

/// The number of a rule that a search may leave out, and whose work is counted apart.
pub(super) type Guest = usize;

/// What is looked for, and where.
pub(super) struct Search<'a, M> {
    pub category: usize,
    pub words: &'a [String],
    /// Gives the meaning of the word at a place, if it is of a category by itself.
    pub lexicon: &'a mut dyn FnMut(usize, usize) -> Option<M>,
    pub admits: &'a dyn Fn(Guest) -> bool,
}

/// There are too many readings to tell.
#[derive(Debug, PartialEq)]
pub(super) struct TooMany {
    pub busiest_guest: Option<Guest>,
}

/// The first word that no rule takes, and the words that one would have taken there.
#[derive(Default)]
pub(super) struct Stop {
    pub at: usize,
    pub expected: Vec<String>,
}

impl Stop {
    fn pass<'a>(&mut self, at: usize, expected: impl IntoIterator<Item = &'a String>) {
        if at > self.at {
            *self = Self { at, expected: Vec::new() };
        }
        if at == self.at {
            self.expected.extend(expected.into_iter().cloned());
        }
    }
}

/// One way to read some words.
pub(super) enum Tree<M> {
    /// A single word of a category such as numbers, with its meaning.
    Word(M),
    /// A rule, the place of its first word, and its captures. One in a part that was left out is `None`.
    Phrase { meaning: M, guest: Option<Guest>, start: usize, captures: Captures<M> },
}

type Captures<M> = Vec<Option<Rc<Tree<M>>>>;
/// Trees, each with the place of the word after it.
type Matches<M> = Rc<[(usize, Rc<Tree<M>>)]>;

impl<M: Clone> Grammar<M> {
    pub fn new(names: impl IntoIterator<Item = String>) -> Self {
        let mut grammar =
            Self { names: FxHashMap::default(), categories: Vec::new(), rules: Vec::new() };
        for name in names {
            grammar.names.entry(name).or_insert_with(|| {
                grammar.categories.push(Category::default());
                grammar.categories.len() - 1
            });
        }
        grammar
    }

    pub fn category(&self, name: &str) -> Option<usize> {
        self.names.get(name).copied()
    }

    /// A rule that starts with its own category never matches.
    pub fn add(
        &mut self,
        category: usize,
        pattern: &str,
        meaning: M,
        guest: Option<Guest>,
    ) -> Result<(), String> {
        let (pattern, captures) = Pattern::parse(pattern, &|name| self.category(name))?;
        let (category, place) = (&mut self.categories[category], self.rules.len());
        match pattern.first_words() {
            None => category.others.push(place),
            Some(mut words) => {
                words.sort_unstable();
                words.dedup();
                words.into_iter().for_each(|it| {
                    category.by_first_word.entry(it.into()).or_default().push(place)
                });
            }
        }
        let needs = pattern.needed_words().into_iter().fold(0, |all, word| all | mark(word));
        self.rules.push(Rule { pattern, needs, captures, meaning, guest });
        Ok(())
    }

    /// Every way in which all of the words are a phrase of the category.
    pub fn parses(&self, search: Search<M>) -> Result<Vec<Rc<Tree<M>>>, TooMany> {
        let (category, words) = (search.category, search.words);
        let mut ahead = vec![0; words.len() + 1];
        for (at, word) in words.iter().enumerate().rev() {
            ahead[at] = ahead[at + 1] | mark(word);
        }
        let mut chart = Chart::new(self, search, ahead);
        let matches = chart.phrases(category, 0);
        let whole = matches.iter().filter(|(end, _)| *end == words.len());
        let whole: Vec<_> = whole.map(|(_, tree)| tree.clone()).collect();
        if chart.is_spent() || whole.len() > limits::PARSES {
            let busiest = chart.work_of_guests.into_iter().max_by_key(|&(_, work)| work);
            return Err(TooMany { busiest_guest: busiest.map(|(guest, _)| guest) });
        }
        Ok(whole)
    }

    /// How far into the words any rule gets, even one that cannot come to its end.
    pub fn reach(&self, search: Search<M>) -> Stop {
        let (category, ahead) = (search.category, vec![Marks::MAX; search.words.len() + 1]);
        let mut chart = Chart { stop: Some(Stop::default()), ..Chart::new(self, search, ahead) };
        chart.phrases(category, 0);
        chart.stop.unwrap_or_default()
    }
}

/// What has been found in one run of words.
struct Chart<'g, 's, M> {
    grammar: &'g Grammar<M>,
    search: Search<'s, M>,
    /// For each place, the words from there on.
    ahead: Vec<Marks>,
    /// By category and first word.
    known: FxHashMap<(usize, usize), Matches<M>>,
    work: usize,
    work_of_guests: BTreeMap<Guest, usize>,
    depth: usize,
    /// Kept only when it is asked for.
    stop: Option<Stop>,
}

type Partial<M> = Vec<(usize, Captures<M>)>;

impl<'g, 's, M: Clone> Chart<'g, 's, M> {
    fn new(grammar: &'g Grammar<M>, search: Search<'s, M>, ahead: Vec<Marks>) -> Self {
        let (known, work_of_guests) = Default::default();
        Self { grammar, search, ahead, known, work: 0, work_of_guests, depth: 0, stop: None }
    }

    fn is_spent(&self) -> bool {
        self.work > limits::MATCHES
    }

    fn spend(&mut self, work: usize, guest: Option<Guest>) {
        self.work += work;
        if let Some(guest) = guest {
            *self.work_of_guests.entry(guest).or_default() += work;
        }
    }

    fn pass<'a>(&mut self, at: usize, expected: impl IntoIterator<Item = &'a String>) {
        if let Some(stop) = &mut self.stop {
            stop.pass(at, expected);
        }
    }

    fn phrases(&mut self, category: usize, start: usize) -> Matches<M> {
        if let Some(known) = self.known.get(&(category, start)) {
            return known.clone();
        }
        if self.depth > limits::PHRASE_DEPTH {
            self.work = limits::MATCHES + 1;
        }
        let Some(word) = self.search.words.get(start).filter(|_| !self.is_spent()) else {
            return Rc::new([]);
        };
        self.known.insert((category, start), Rc::new([]));
        self.depth += 1;
        let alone = (self.search.lexicon)(category, start);
        let mut found = Vec::from_iter(alone.map(|it| (start + 1, Rc::new(Tree::Word(it)))));
        let Category { by_first_word, others } = &self.grammar.categories[category];
        self.pass(start, by_first_word.keys());
        self.pass(start + found.len(), []);
        for &rule in by_first_word.get(word).into_iter().flatten().chain(others) {
            let &Rule { ref pattern, needs, captures, ref meaning, guest } =
                &self.grammar.rules[rule];
            if needs & !self.ahead[start] != 0 || !guest.is_none_or(self.search.admits) {
                continue;
            }
            let ends = self.advance(pattern, vec![(start, vec![None; captures])], guest);
            // The grammar's own rules are known not to multiply but through their captures.
            self.spend(guest.map_or(0, |_| ends.len()), guest);
            let tree = |captures| Tree::Phrase { meaning: meaning.clone(), guest, start, captures };
            found.extend(ends.into_iter().map(|(end, captures)| (end, Rc::new(tree(captures)))));
        }
        self.depth -= 1;
        let found: Matches<M> = found.into();
        self.known.insert((category, start), found.clone());
        found
    }

    /// Takes each partial match on through a pattern.
    fn advance(
        &mut self,
        pattern: &Pattern,
        mut partial: Partial<M>,
        guest: Option<Guest>,
    ) -> Partial<M> {
        match pattern {
            _ if partial.is_empty() || self.is_spent() => Vec::new(),
            Pattern::Word(word) => {
                partial.retain_mut(|(at, _)| {
                    self.pass(*at, [word]);
                    let fits = self.search.words.get(*at) == Some(word);
                    *at += usize::from(fits);
                    self.pass(*at, []);
                    fits
                });
                partial
            }
            Pattern::All(parts) => {
                parts.iter().fold(partial, |partial, part| self.advance(part, partial, guest))
            }
            Pattern::OneOf(choices) => {
                let mut all = Vec::new();
                for choice in choices {
                    self.spend(guest.map_or(0, |_| partial.len() - 1), guest);
                    all.extend(self.advance(choice, partial.clone(), guest));
                }
                all
            }
            &Pattern::Phrase { category, capture } => {
                let mut longer = Vec::new();
                for (at, captures) in partial {
                    let matches = self.phrases(category, at);
                    self.spend(matches.len(), guest);
                    for (end, tree) in matches.iter().filter(|_| !self.is_spent()) {
                        let mut captures = captures.clone();
                        captures[capture] = Some(tree.clone());
                        longer.push((*end, captures));
                    }
                }
                longer
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(tree: &Tree<String>) -> String {
        match tree {
            Tree::Word(word) => word.clone(),
            Tree::Phrase { meaning: name, captures, .. } => {
                let parts: Vec<_> =
                    captures.iter().map(|it| it.as_deref().map_or("-".into(), shown)).collect();
                format!("{name}({})", parts.join(" "))
            }
        }
    }

    /// Digits are the words of category 1. Each rule is a guest, numbered by its place.
    fn search<T>(
        rules: &[(&str, &str)],
        text: &str,
        find: impl FnOnce(&Grammar<String>, Search<String>) -> T,
    ) -> T {
        let mut grammar = Grammar::new(["sum", "digit"].map(String::from));
        for (guest, &(pattern, name)) in rules.iter().enumerate() {
            grammar.add(0, pattern, name.to_owned(), Some(guest)).unwrap();
        }
        let words: Vec<_> = text.split(' ').map(String::from).collect();
        let mut lexicon = |category, at: usize| {
            (category == 1 && words[at].parse::<u8>().is_ok()).then(|| words[at].clone())
        };
        find(
            &grammar,
            Search { category: 0, words: &words, lexicon: &mut lexicon, admits: &|_| true },
        )
    }

    fn readings(rules: &[(&str, &str)], text: &str) -> Vec<String> {
        search(rules, text, Grammar::parses).unwrap().iter().map(|tree| shown(tree)).collect()
    }

    #[test]
    fn every_word_must_be_taken() {
        let rules = [("<digit> egg(s) [(and|or) <sum>]", "eggs")];
        assert_eq!(readings(&rules, "1 egg or 2 eggs"), ["eggs(1 eggs(2 -))"]);
        assert_eq!(readings(&rules, "1 egg or"), [""; 0]);
    }

    #[test]
    fn each_reading_is_given() {
        let rules = [("<digit>", "one"), ("half of <sum> [and <sum>]", "half")];
        assert_eq!(readings(&rules, "half of half of 1 and 2").len(), 2);
    }

    #[test]
    fn a_line_with_too_many_readings_has_none_and_names_the_rule_that_made_them() {
        let optional = format!("{} 2", "[1] ".repeat(60));
        for wild in ["<digit> [<sum>] [<sum>]", &optional] {
            let (rules, text) = ([("<digit>", "one"), (wild, "run")], "1 ".repeat(40) + "2");
            let outcome = search(&rules, &text, Grammar::parses).err();
            assert_eq!(outcome, Some(TooMany { busiest_guest: Some(1) }), "{wild}");
        }
    }

    #[test]
    fn reading_stops_at_the_first_word_that_no_rule_takes() {
        let rules = [("<digit> (egg|hen) and <sum> today", "more"), ("<digit> egg", "egg")];
        let stop = search(&rules, "1 egg and 2 pigs", Grammar::reach);
        assert_eq!((stop.at, stop.expected), (4, ["egg", "hen", "egg"].map(String::from).into()));
    }

    #[test]
    fn a_broken_pattern_is_named() {
        let mut grammar = Grammar::new(["sum".to_owned()]);
        assert_eq!(grammar.add(0, "<summ>", (), None), Err("no phrase is a <summ>".into()));
        assert_eq!(grammar.add(0, "(a|b", (), None), Err("its brackets do not pair".into()));
    }
}
