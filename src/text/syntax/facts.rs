//! The facts that follow a card's name: `2/2 flying mv=1 tapped`.

use strum::IntoEnumIterator;

use super::Word;
use crate::mana::Cost;
use crate::model::{Colors, Keyword, Types, bounded};
use crate::table::Facts;
use crate::text::error::{Error, Result};

/// The facts that are neither keywords, types nor colours.
const OTHERS: [&str; 11] = [
    "tapped",
    "untapped",
    "new",
    "commander",
    "token",
    "base=",
    "mv=",
    "cost=",
    "counters=",
    "subtype=",
    "text=",
];

impl Facts {
    pub(in crate::text) fn read(mut words: &[Word]) -> Result<Self> {
        let mut facts = Self::default();
        while let [word, rest @ ..] = words {
            // `first strike`, `ward 2` and `protection from red` are keywords of several words.
            let longer = [3, 2].into_iter().find(|&length| {
                let Some(keyword) = words.get(..length) else { return false };
                facts.keywords.add_word(&super::joined(keyword)).is_ok()
            });
            words = match longer {
                Some(length) => &words[length..],
                None => facts.add(word).map(|()| rest)?,
            };
        }
        Ok(facts)
    }

    fn add(&mut self, word: &Word) -> Result<()> {
        let key = word.key.as_str();
        match key.split_once('=').unwrap_or((key, "")) {
            _ if word.quoted => return Err(unknown(word)),
            ("tapped", "") => self.tapped = Some(true),
            ("untapped", "") => self.tapped = Some(false),
            ("new", "") => self.new = true,
            ("commander", "") => self.commander = true,
            ("token", "") => self.token = true,
            ("mv", digits) => self.cost = Some(Cost::generic(word.number_in(digits)?)),
            ("counters", digits) => self.counters = word.number_in(digits)?.cast_signed(),
            ("base", size) if !size.is_empty() => {
                self.base =
                    Some(signed_pair(size).ok_or_else(|| word.error("write it as in base=2/3."))?);
            }
            ("cost", cost) if !cost.is_empty() => {
                self.cost = Some(cost.to_uppercase().parse().map_err(|error| word.error(error))?);
            }
            ("subtype", subtype) if !subtype.is_empty() => {
                self.subtypes.extend(word.text.split_once('=').map(|(_, typed)| typed.into()));
            }
            ("text", text) if !text.is_empty() => {
                self.text.extend(word.text.split_once('=').map(|(_, typed)| typed.into()));
            }
            _ if is_pt(word) => {
                let pt = signed_pair(key).filter(|_| self.pt.is_none());
                let advice = "give one power and toughness, as in 2/3, and a comma between cards.";
                self.pt = Some(pt.ok_or_else(|| word.error(advice))?);
            }
            _ => match (Types::named(key), Colors::named(key)) {
                (Some(types), _) => self.types |= types,
                (_, Some(color)) => self.colors |= color,
                _ => match key.strip_prefix("no-") {
                    Some(lacked) => self.lacks.add_word(lacked),
                    None => self.keywords.add_word(key),
                }
                .map_err(|_| unknown(word))?,
            },
        }
        Ok(())
    }
}

fn unknown(word: &Word) -> Error {
    let mut key = word.clone();
    if let Some((name, _)) = word.text.split_once('=') {
        key.text = format!("{name}=");
    }
    key.is_not("a fact about a card", fact_words())
}

/// Every word that [`Facts::read`] takes. One that takes a value ends with `=`.
pub(in crate::text) fn fact_words() -> impl Iterator<Item = String> {
    let keywords = Keyword::iter().map(Keyword::name).chain(OTHERS).map(String::from);
    keywords.chain(Types::all().words()).chain(Colors::all().words())
}

/// Reads `2/3`, `-1/4` or `+1/+1`.
pub(super) fn signed_pair(text: &str) -> Option<(i32, i32)> {
    let number = |part: &str| part.parse().ok().filter(|&number| number == bounded(number));
    let (power, toughness) = text.split_once('/')?;
    Some((number(power)?, number(toughness)?))
}

/// Whether a word is meant as power and toughness, be it well formed or not.
pub(super) fn is_pt(word: &Word) -> bool {
    let numeric = |c: char| c.is_ascii_digit() || "+-*".contains(c);
    !word.quoted
        && word.key.contains('/')
        && !word.key.contains('=')
        && (word.key.starts_with(numeric) || word.key.ends_with(numeric))
}

/// How many of a card's words are its name, going by their form alone.
pub(in crate::text) fn name_length(words: &[Word]) -> usize {
    let are_facts = |words: &[Word]| Facts::read(words).is_ok();
    if words.first().is_some_and(|first| first.quoted) {
        return 1;
    }
    if let Some(pt) = words.iter().position(is_pt) {
        // `Hawk flying 1/1` flies, but `Great Defender 2/2` is only called so.
        let is_plain_fact = |word: &&Word| {
            !word.text.starts_with(char::is_uppercase) && are_facts(std::slice::from_ref(word))
        };
        return pt - words[..pt].iter().skip(1).rev().take_while(is_plain_fact).count();
    }
    let starts_facts = |&place: &usize| {
        let word = &words[place];
        word.key.contains('=') || Types::named(&word.key).is_some() || are_facts(&words[place..])
    };
    (1..words.len()).find(starts_facts).unwrap_or(words.len())
}

/// The error for a name that was not found because a fact after it has a slip.
pub(in crate::text) fn mistyped_fact(name: &[Word]) -> Option<Error> {
    let is_slip = |word: &&Word| {
        let slips = if word.key.len() > 6 { 2 } else { 1 };
        fact_words().any(|fact| (1..=slips).contains(&strsim::osa_distance(&word.key, &fact)))
    };
    name.iter().skip(1).find(is_slip).map(unknown)
}
