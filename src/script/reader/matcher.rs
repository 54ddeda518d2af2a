//! Finds every way in which some words are a phrase. It knows no English and no Magic.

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
}

/// One way to read some words.
pub(super) enum Tree<M> {
    /// A single word of a category such as numbers, with its meaning.
    Word(M),
    /// A rule's meaning, the place of its first word, and its captures. One in a part that was left out is `None`.
    Phrase(M, usize, Captures<M>),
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
    pub fn add(&mut self, category: usize, pattern: &str, meaning: M) -> Result<(), String> {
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
        self.rules.push(Rule { pattern, needs, captures, meaning });
        Ok(())
    }

    /// Every way in which all of `words` are a phrase of the category; none if there are too many
    /// to tell. `lexicon` gives the meaning of the word at a place, if it is of a category by itself.
    pub fn parses(
        &self,
        category: usize,
        words: &[String],
        lexicon: &mut dyn FnMut(usize, usize) -> Option<M>,
    ) -> Vec<Rc<Tree<M>>> {
        let mut ahead = vec![0; words.len() + 1];
        for (at, word) in words.iter().enumerate().rev() {
            ahead[at] = ahead[at + 1] | mark(word);
        }
        let known = FxHashMap::default();
        let mut chart = Chart { grammar: self, words, ahead, lexicon, known, work: 0, depth: 0 };
        let matches = chart.phrases(category, 0);
        let whole =
            matches.iter().filter(|(end, _)| *end == words.len()).map(|(_, tree)| tree.clone());
        let whole: Vec<_> = whole.collect();
        if chart.work > limits::MATCHES || whole.len() > limits::PARSES {
            Vec::new()
        } else {
            whole
        }
    }
}

/// What has been found in one run of words.
struct Chart<'a, M> {
    grammar: &'a Grammar<M>,
    words: &'a [String],
    /// For each place, the words from there on.
    ahead: Vec<Marks>,
    lexicon: &'a mut dyn FnMut(usize, usize) -> Option<M>,
    /// By category and first word.
    known: FxHashMap<(usize, usize), Matches<M>>,
    work: usize,
    depth: usize,
}

impl<M: Clone> Chart<'_, M> {
    fn phrases(&mut self, category: usize, start: usize) -> Matches<M> {
        if let Some(known) = self.known.get(&(category, start)) {
            return known.clone();
        }
        if self.depth > limits::PHRASE_DEPTH {
            self.work = limits::MATCHES + 1;
        }
        let Some(word) = self.words.get(start).filter(|_| self.work <= limits::MATCHES) else {
            return Rc::new([]);
        };
        self.known.insert((category, start), Rc::new([]));
        self.depth += 1;
        let mut found = Vec::from_iter(
            (self.lexicon)(category, start).map(|it| (start + 1, Rc::new(Tree::Word(it)))),
        );
        let Category { by_first_word, others } = &self.grammar.categories[category];
        for &rule in by_first_word.get(word).into_iter().flatten().chain(others) {
            let Rule { pattern, needs, captures, meaning } = &self.grammar.rules[rule];
            if needs & !self.ahead[start] != 0 {
                continue;
            }
            let ends = self.advance(pattern, vec![(start, vec![None; *captures])]);
            found.extend(
                ends.into_iter()
                    .map(|(end, it)| (end, Rc::new(Tree::Phrase(meaning.clone(), start, it)))),
            );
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
        mut partial: Vec<(usize, Captures<M>)>,
    ) -> Vec<(usize, Captures<M>)> {
        match pattern {
            _ if partial.is_empty() => partial,
            Pattern::Word(word) => {
                partial.retain(|(at, _)| self.words.get(*at) == Some(word));
                partial.iter_mut().for_each(|(at, _)| *at += 1);
                partial
            }
            Pattern::All(parts) => {
                parts.iter().fold(partial, |partial, part| self.advance(part, partial))
            }
            Pattern::OneOf(choices) => {
                choices.iter().flat_map(|it| self.advance(it, partial.clone())).collect()
            }
            &Pattern::Phrase { category, capture } => {
                let mut longer = Vec::new();
                for (at, captures) in partial {
                    let matches = self.phrases(category, at);
                    self.work += matches.len();
                    for (end, tree) in matches.iter().filter(|_| self.work <= limits::MATCHES) {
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
            Tree::Phrase(name, _, captures) => {
                let parts: Vec<_> =
                    captures.iter().map(|it| it.as_deref().map_or("-".into(), shown)).collect();
                format!("{name}({})", parts.join(" "))
            }
        }
    }

    /// Digits are the words of category 1.
    fn readings(rules: &[(&str, &str)], text: &str) -> Vec<String> {
        let mut grammar = Grammar::new(["sum", "digit"].map(String::from));
        rules.iter().for_each(|&(pattern, name)| grammar.add(0, pattern, name.to_owned()).unwrap());
        let words: Vec<_> = text.split(' ').map(String::from).collect();
        let mut lexicon = |category, at: usize| {
            (category == 1 && words[at].parse::<u8>().is_ok()).then(|| words[at].clone())
        };
        grammar.parses(0, &words, &mut lexicon).iter().map(|tree| shown(tree)).collect()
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
    fn a_line_with_too_many_readings_has_none() {
        let rules = [("<digit> [<sum>] [<sum>]", "run")];
        assert_eq!(readings(&rules, &["1"; 500].join(" ")), [""; 0]);
    }

    #[test]
    fn a_broken_pattern_is_named() {
        let mut grammar = Grammar::new(["sum".to_owned()]);
        assert_eq!(grammar.add(0, "<summ>", ()), Err("no phrase is a <summ>".into()));
        assert_eq!(grammar.add(0, "(a|b", ()), Err("its brackets do not pair".into()));
    }
}
