//! The patterns that phrases are written in: `<player> draw(s) (a|an) [additional] card`.

use std::iter::Peekable;
use std::str::Chars;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Pattern {
    Word(String),
    /// A phrase of this category, whose meaning is the capture with this place.
    Phrase {
        category: usize,
        capture: usize,
    },
    All(Vec<Pattern>),
    OneOf(Vec<Pattern>),
}

impl Pattern {
    /// Also gives how many captures it has. `category` finds a category's number by its name.
    pub fn parse(
        text: &str,
        category: &dyn Fn(&str) -> Option<usize>,
    ) -> Result<(Self, usize), String> {
        let mut parser = Parser { letters: text.chars().peekable(), category, captures: 0 };
        let pattern = parser.choices(None)?;
        Ok((pattern, parser.captures))
    }

    /// The words that every match of it has.
    pub fn needed_words(&self) -> Vec<&str> {
        match self {
            Self::Word(word) => vec![word],
            Self::All(parts) => parts.iter().flat_map(Self::needed_words).collect(),
            Self::Phrase { .. } | Self::OneOf(_) => Vec::new(),
        }
    }

    /// The words that it can start with, or `None` if it may start with a phrase or be empty.
    pub fn first_words(&self) -> Option<Vec<&str>> {
        match self {
            Self::Word(word) => Some(vec![word]),
            Self::Phrase { .. } => None,
            Self::All(parts) => parts.first()?.first_words(),
            Self::OneOf(choices) => {
                Some(choices.iter().map(Self::first_words).collect::<Option<Vec<_>>>()?.concat())
            }
        }
    }
}

struct Parser<'a> {
    letters: Peekable<Chars<'a>>,
    category: &'a dyn Fn(&str) -> Option<usize>,
    captures: usize,
}

impl Parser<'_> {
    fn choices(&mut self, closer: Option<char>) -> Result<Pattern, String> {
        let (mut choices, mut parts) = (Vec::new(), Vec::new());
        loop {
            match self.letters.next() {
                end if end == closer => break,
                None | Some(')' | ']') => return Err("its brackets do not pair".into()),
                Some(' ') => {}
                Some('|') => choices.push(Pattern::All(std::mem::take(&mut parts))),
                Some('(') => parts.push(self.choices(Some(')'))?),
                Some('[') => parts
                    .push(Pattern::OneOf(vec![self.choices(Some(']'))?, Pattern::All(Vec::new())])),
                Some('<') => parts.push(self.phrase()?),
                Some(mark @ (',' | '.' | ':' | ';')) => parts.push(Pattern::Word(mark.into())),
                Some(first) => parts.push(self.word(first)),
            }
        }
        choices.push(Pattern::All(parts));
        Ok(if choices.len() == 1 { choices.remove(0) } else { Pattern::OneOf(choices) })
    }

    fn up_to(&mut self, closer: char) -> String {
        self.letters.by_ref().take_while(|&letter| letter != closer).collect()
    }

    fn phrase(&mut self) -> Result<Pattern, String> {
        let name = self.up_to('>');
        let category = (self.category)(&name).ok_or_else(|| format!("no phrase is a <{name}>"))?;
        self.captures += 1;
        Ok(Pattern::Phrase { category, capture: self.captures - 1 })
    }

    /// Brackets that touch a word hold an ending that it may have.
    fn word(&mut self, first: char) -> Pattern {
        let mut word = String::from(first);
        word.extend(std::iter::from_fn(|| self.letters.next_if(|&it| !" |()[]<,.:;".contains(it))));
        if self.letters.next_if_eq(&'(').is_none() {
            return Pattern::Word(word);
        }
        let longer = [word.clone(), self.up_to(')')].concat();
        Pattern::OneOf(vec![Pattern::Word(word), Pattern::Word(longer)])
    }
}
