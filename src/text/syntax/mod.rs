//! The grammar of the table language. It knows the seats' names, and nothing else of a game.

mod choices;
mod command;
mod deeds;
mod expectation;
mod facts;
mod nouns;
mod orders;
#[cfg(test)]
mod tests;
mod words;

use strum::IntoEnumIterator;

pub(super) use self::command::{
    Aim, Chosen, Claim, Command, Counted, Deed, Described, Expectation, Opener, Order, Reference,
    Selection, Verb,
};
pub(super) use self::expectation::seat_words;
pub(super) use self::facts::{fact_words, mistyped_fact, name_length};
pub(super) use self::words::{Word, joined, phrase};
use super::error::{Error, Result};
use super::seats::check_player;
use crate::limits;
use crate::model::Dice;
use crate::names::{fold, is_space, unquoted};
use crate::prose::excerpt;
use crate::protocol::{Goal, Input};
use crate::table::Move;

/// A command, and where it lies on its line.
#[derive(Debug)]
pub(super) struct Parsed {
    /// `None` for a blank or a comment.
    pub command: Option<Command>,
    pub span: std::ops::Range<usize>,
    /// The byte at which the next command starts, if one does.
    pub next: Option<usize>,
}

/// Reads the command that starts at byte `from` of a line.
pub(super) fn parse(line: &str, from: usize, seats: &[&str]) -> Result<Parsed> {
    if line.len() > limits::LINE_BYTES {
        let most = limits::LINE_BYTES;
        return Err(Error::unclear(0, format!("a line may be at most {most} bytes long.")));
    }
    if let Some(parsed) = scenario(line, from, seats) {
        return Ok(parsed);
    }
    let phrase = phrase(line, from)?;
    let parser = Parser { line, end: phrase.end, seats };
    let command = phrase.words.first().map(|_| parser.command(&phrase.words)).transpose()?;
    let start = phrase.words.first().map_or(from, |word| word.at);
    Ok(Parsed { command, span: start..phrase.end, next: phrase.next })
}

/// The title, if a line starts a scenario.
pub(crate) fn scenario_title(line: &str) -> Option<String> {
    match scenario(line, 0, &[])?.command? {
        Command::Scenario(title) => Some(title),
        _ => None,
    }
}

/// A title is prose: its quotes need not pair, and a `;` ends it only if a command follows.
fn scenario(line: &str, from: usize, seats: &[&str]) -> Option<Parsed> {
    let text = line[from..].trim_start_matches(is_space);
    let start = line.len() - text.len();
    let text = text.split('#').next()?;
    let opener = text.split(|letter| is_space(letter) || letter == ';').next()?;
    if fold(opener.trim_end_matches(':')).parse() != Ok(Opener::Scenario) {
        return None;
    }
    let next = text.find(';').map(|at| start + at + 1).filter(|&next| {
        let Ok(rest) = phrase(line, next) else { return false };
        let parser = Parser { line, end: rest.end, seats };
        match rest.words.as_slice() {
            [] => false,
            [_, verb, ..] if verb.known().is_some_and(|verb: Verb| !verb.is_recent()) => true,
            words => parser.command(words).is_ok(),
        }
    });
    let end = next.map_or(start + text.len(), |next| next - 1);
    let title = line[start + opener.len()..end].trim_matches(is_space).into();
    Some(Parsed { command: Some(Command::Scenario(title)), span: start..end, next })
}

/// Reads the words of an answer as one card.
pub(super) fn reference(words: &[Word], seats: &[&str]) -> Result<Reference> {
    Parser { line: "", end: words.first().map_or(0, |word| word.at), seats }.single(words)
}

struct Parser<'a> {
    line: &'a str,
    /// The byte after the command, which is the place of whatever it lacks.
    end: usize,
    seats: &'a [&'a str],
}

impl Parser<'_> {
    fn command(&self, words: &[Word]) -> Result<Command> {
        let (first, rest) = self.first(words, "a command")?;
        let Some(opener) = first.known::<Opener>() else {
            return match self.leading_seat(words) {
                Some((seat, rest)) => self.order(Some(seat), rest),
                None => self.life_of_all(words).unwrap_or_else(|| Err(self.no_subject(words))),
            };
        };
        let ready = |input| Command::Order(Order::Ready(Move::Say(input)));
        let alone = |command| self.nothing(rest).map(|()| command);
        match opener {
            Opener::Next => alone(Command::Order(Order::Ready(Move::Next))),
            Opener::Resolve => alone(Command::Order(Order::Ready(Move::Resolve))),
            Opener::Undo => alone(Command::Order(Order::Ready(Move::Undo))),
            Opener::Redo => alone(Command::Order(Order::Ready(Move::Redo))),
            Opener::Reload => alone(Command::Reload),
            Opener::Why => alone(Command::Why),
            Opener::Quit | Opener::Exit => alone(Command::Quit),
            Opener::Until => {
                let stop = self.only(rest, "a stop, as in `until attacks`")?.one_of("a stop")?;
                Ok(ready(Input::Play(Goal::Until(stop))))
            }
            Opener::Round => Ok(ready(Input::Round(self.only(rest, "a number")?.number()?))),
            Opener::Answer => {
                self.first(rest, "an answer")?;
                Ok(Command::Order(Order::Answer(rest.to_vec())))
            }
            Opener::Table => self.order(None, rest),
            Opener::Forget => self.deed(None, Verb::Forgets, rest).map(Command::Order),
            Opener::By => {
                let card = self.after(rest, "hand")?;
                Ok(Command::Order(Order::ByHand(self.described(card)?.words)))
            }
            Opener::Show => Ok(Command::Show(rest.first().map(|_| rest.to_vec()))),
            Opener::Help => Ok(Command::Help(rest.first().cloned())),
            Opener::Export => Ok(Command::Export(rest.first().map(|_| self.verbatim(rest)))),
            Opener::Set => self.setting(rest),
            Opener::Players => {
                self.first(rest, "the people's names")?;
                let name = |words: &[Word]| match (words, check_player(&joined(words))) {
                    ([first, ..], Err(why)) if !first.quoted => Err(first.error(why)),
                    _ => Ok(joined(words)),
                };
                let names = rest.split(|word| word.is(",")).map(name);
                names.collect::<Result<_>>().map(Command::Players)
            }
            Opener::Boards => match self.only(rest, "`known` or `unknown`")? {
                word if word.is("known") => Ok(ready(Input::BoardsKnown(true))),
                word if word.is("unknown") => Ok(ready(Input::BoardsKnown(false))),
                word => Err(word.is_not("what boards can be", ["known", "unknown"].iter())),
            },
            Opener::Dice => self.dice(rest).map(|dice| ready(Input::SetDice(dice))),
            Opener::Scenario => Ok(Command::Scenario(joined(rest))),
            Opener::Expect => self.expect(rest),
        }
    }

    /// The error for a command that starts with neither a seat nor a word of the language.
    fn no_subject(&self, words: &[Word]) -> Error {
        let Some(first) = words.first() else { return self.lacks("a command") };
        let openers = || Opener::iter().map(|opener| -> &str { opener.into() });
        let is_opener_slip = openers().any(|opener| strsim::osa_distance(&first.key, opener) == 1);
        if words.get(1).is_some_and(|verb| verb.known::<Verb>().is_some()) && !is_opener_slip {
            return first.is_not("a seat", self.seats.iter());
        }
        let as_verb = [first.key.clone(), format!("{}s", first.key)];
        if let Some(verb) = as_verb.iter().find(|verb| verb.parse::<Verb>().is_ok()) {
            let seat = self.seats.first().unwrap_or(&"WHO");
            return first.error(format!("start with who does it, as in `{seat} {verb} …`."));
        }

        first.is_not("a command or a seat", openers().chain(self.seats.iter().copied()))
    }

    fn setting(&self, words: &[Word]) -> Result<Command> {
        const FORM: &str = "a key and a value, as in `set KEY = VALUE`";
        let (first, _) = self.first(words, FORM)?;
        let text = &self.line[first.at..self.end];
        let split = text.split_once('=').or_else(|| text.split_once(char::is_whitespace));
        let (key, value) = split.ok_or_else(|| self.lacks(FORM))?;
        if value.trim().is_empty() {
            return Err(self.lacks("a value"));
        }
        // A bot's name keeps its capitals.
        let key = if key.contains('.') { key.trim().into() } else { fold(key) };
        Ok(Command::Set { key, value: unquoted(value).into() })
    }

    fn dice(&self, words: &[Word]) -> Result<Dice> {
        let number = |word: &Word| {
            word.key.parse().map_err(|_| word.error("the dice take a whole number from 0 up."))
        };
        let (seed, rest) = self.first(words, "a seed")?;
        let throws = match rest {
            [] => 0,
            _ => number(self.only(self.after(rest, "after")?, "a number of throws")?)?,
        };
        Ok(Dice { seed: number(seed)?, throws })
    }

    /// The rest of the command as it was typed.
    fn verbatim(&self, words: &[Word]) -> String {
        unquoted(&self.line[words.first().map_or(self.end, |word| word.at)..self.end]).into()
    }

    fn lacks(&self, what: &str) -> Error {
        Error::unclear(self.end, format!("this needs {what}."))
    }

    fn first<'w>(&self, words: &'w [Word], what: &str) -> Result<(&'w Word, &'w [Word])> {
        words.split_first().ok_or_else(|| self.lacks(what))
    }

    fn only<'w>(&self, words: &'w [Word], what: &str) -> Result<&'w Word> {
        let (word, rest) = self.first(words, what)?;
        self.nothing(rest).map(|()| word)
    }

    fn nothing(&self, words: &[Word]) -> Result<()> {
        words.first().map_or(Ok(()), |extra| {
            let typed = excerpt(&extra.text);
            Err(extra.error(format!("the command should end before \"{typed}\".")))
        })
    }

    /// What follows `keyword`, which must come first.
    fn after<'w>(&self, words: &'w [Word], keyword: &str) -> Result<&'w [Word]> {
        match self.first(words, &format!("`{keyword}` next"))? {
            (word, rest) if word.is(keyword) => Ok(rest),
            (word, _) => Err(word.is_not("what comes next", [keyword].iter())),
        }
    }

    /// The words before and after `keyword`, which `form` shows in its place.
    fn around<'w>(
        &self,
        words: &'w [Word],
        keyword: &str,
        form: &str,
    ) -> Result<(&'w [Word], &'w [Word])> {
        words::split_at(words, keyword).ok_or_else(|| {
            let slip = words.iter().find(|word| strsim::osa_distance(&word.key, keyword) == 1);
            let at = slip.map_or(self.end, |word| word.at);
            Error::unclear(at, format!("this needs \"{keyword}\", as in `{form}`."))
        })
    }
}
