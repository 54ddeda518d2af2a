//! What a person's spell did to cards, and what the table corrects.

use super::facts::{fact_words, signed_pair};
use super::{Deed, Order, Parser, Selection, Verb, Word};
use crate::model::{Change, SeatId, Types, Until, Zone, sum};
use crate::protocol::{Action, Amount};
use crate::text::error::Result;

/// What may follow `all`, and the card type that it means.
const KINDS: [(&str, Option<&str>); 6] = [
    ("creatures", Some("creature")),
    ("artifacts", Some("artifact")),
    ("enchantments", Some("enchantment")),
    ("planeswalkers", Some("planeswalker")),
    ("lands", Some("land")),
    ("permanents", None),
];

impl Parser<'_> {
    pub(super) fn deed(&self, by: Option<SeatId>, verb: Verb, words: &[Word]) -> Result<Order> {
        let (words, targeted) = match words {
            [rest @ .., last] if last.is("targeted") => (rest, Some(true)),
            [rest @ .., last] if last.is("untargeted") => (rest, Some(false)),
            _ => (words, None),
        };
        let (cards, deed) = self.cards_and_deed(by, verb, words)?;
        let objects = self.selection(cards)?;
        let one = matches!(&objects, Selection::Named(named) if matches!(&named[..], [only] if only.card.count == 1));
        let is_spell = by.is_some()
            && !matches!(verb, Verb::Loses | Verb::Sacrifices | Verb::Forgets | Verb::Corrects);
        Ok(Order::Affect { by, objects, targeted: targeted.unwrap_or(one && is_spell), deed })
    }

    fn cards_and_deed<'w>(
        &self,
        by: Option<SeatId>,
        verb: Verb,
        words: &'w [Word],
    ) -> Result<(&'w [Word], Deed)> {
        let (cards, action) = match verb {
            Verb::Destroys => (words, Action::Destroy),
            Verb::Exiles => (words, Action::Move(Zone::Exile)),
            Verb::Bounces => (words, Action::Move(Zone::Hand)),
            Verb::Loses | Verb::Sacrifices => (words, Action::Sacrifice),
            Verb::Takes => (words, Action::Take),
            Verb::Goads => (words, Action::Goad),
            Verb::Taps => (words, Action::Tap),
            Verb::Flips => (words, Action::TurnOver),
            Verb::Untaps => (words, Action::Untap),
            Verb::Steals => match self.duration(words)? {
                (cards, None) => (cards, Action::Steal),
                (cards, Some(until)) => {
                    let change = Change { controller: by, ..Change::default() };
                    (cards, Action::Modify { change, until })
                }
            },
            Verb::Deals => {
                let (amount, cards) = self.around(words, "to", "WHO deals 3 to CARD")?;
                let amount = match amount {
                    [amount @ .., last] if last.is("damage") => amount,
                    _ => amount,
                };
                (cards, Action::Damage(self.only(amount, "a number")?.number()?))
            }
            Verb::Moves => {
                let place = words.iter().rposition(|word| word.is("to"));
                let place = place.ok_or_else(|| self.lacks("the form `WHO moves CARD to ZONE`"))?;
                (&words[..place], Action::Move(self.zone(&words[place + 1..])?))
            }
            Verb::Puts => self.puts(words)?,
            Verb::Gives => self.gives(words)?,
            Verb::Attaches => {
                let (cards, host) = self.around(words, "to", "WHO attaches A to B")?;
                match self.leading_seat(host) {
                    Some((seat, [])) => (cards, Action::Enchant(seat)),
                    _ => return Ok((cards, Deed::Attach(self.single(host)?))),
                }
            }
            Verb::Transforms => {
                let (words, until) = self.duration(words)?;
                let (cards, face) = self.around(words, "into", "WHO transforms A into Frog 1/1")?;
                let until = until.unwrap_or(Until::Forever);
                return Ok((cards, Deed::Transform(self.described(face)?, until)));
            }
            Verb::Corrects => {
                let (cards, face) = self.around(words, "to", "table corrects A to Bear 3/3")?;
                return Ok((cards, Deed::Correct(self.described(face)?)));
            }
            _ => (words, Action::Forget),
        };
        Ok((cards, Deed::Ready(action)))
    }

    fn selection(&self, words: &[Word]) -> Result<Selection> {
        if let [all, rest @ ..] = words
            && all.is("all")
        {
            let (of, rest) =
                self.possessor(rest).map_or((None, rest), |(of, rest)| (Some(of), rest));
            // More words are a card's name that starts with "All".
            if rest.len() <= 1 {
                let word = self.only(rest, "a kind, as in `all creatures`")?;
                let kind = KINDS.iter().find(|(name, _)| word.is(name));
                let names = KINDS.iter().map(|(name, _)| name);
                let &(_, kind) = kind.ok_or_else(|| word.is_not("a kind of permanent", names))?;
                return Ok(Selection::All { of, kind });
            }
        }
        self.list(words, Self::reference).map(Selection::Named)
    }

    /// `2 counters on A`, `-1 doom counter on A`, `=0 counters on A`.
    fn puts<'w>(&self, words: &'w [Word]) -> Result<(&'w [Word], Action)> {
        const FORM: &str = "WHO puts 2 counters on CARD";
        let (what, cards) = self.around(words, "on", FORM)?;
        let (number, kind) = self.first(what, &format!("a number, as in `{FORM}`"))?;
        let amount = match number.key.strip_prefix('=') {
            Some(digits) => Amount::To(number.signed_in(digits)?),
            None if number.is("a") => Amount::By(1),
            None => Amount::By(number.signed_in(&number.key)?),
        };
        Ok((cards, Action::Counters { kind: self.counter_kind(kind)?, amount }))
    }

    /// `doom`, `doom counters`, or no kind.
    pub(super) fn counter_kind(&self, words: &[Word]) -> Result<Option<String>> {
        let kind = match words {
            [kind @ .., last] if last.is("counters") || last.is("counter") => kind,
            _ => words,
        };
        let kind = kind.first().map(|_| self.only(kind, "a kind")).transpose()?;
        Ok(kind.map(|word| if word.quoted { &word.text } else { &word.key }.clone()))
    }

    /// `A +1/+1 flying until end of turn`. The changes are read from the end.
    fn gives<'w>(&self, words: &'w [Word]) -> Result<(&'w [Word], Action)> {
        let (words, until) = self.duration(words)?;
        let mut change = Change::default();
        let mut cards = words;
        while let [rest @ .., last] = cards
            && !rest.is_empty()
            && add_change(&mut change, last)
        {
            cards = rest;
        }
        match words {
            [_, .., last] if cards.len() == words.len() => {
                Err(last.is_not("a change such as +1/+1 or a keyword", fact_words()))
            }
            [] | [_] => Err(self.lacks("a card and a change, as in `WHO gives A +1/+1 flying`")),
            _ => Ok((cards, Action::Modify { change, until: until.unwrap_or_default() })),
        }
    }

    /// Takes `forever` or `until …` off the end.
    pub(super) fn duration<'w>(&self, words: &'w [Word]) -> Result<(&'w [Word], Option<Until>)> {
        if let [rest @ .., last] = words
            && last.is("forever")
        {
            return Ok((rest, Some(Until::Forever)));
        }
        let Some(place) = words.iter().rposition(|word| word.is("until")) else {
            return Ok((words, None));
        };
        let when = &words[place + 1..];
        let (seat, rest) = self.possessor(when).map_or((None, when), |(of, rest)| (Some(of), rest));
        let keys: Vec<&str> = rest.iter().map(|word| &*word.key).collect();
        let until = match (seat, keys.as_slice()) {
            (None, ["end", "of", "turn"] | ["end"] | ["eot"]) => Until::EndOfTurn,
            (None, ["end", "of", "combat"]) => Until::EndOfCombat,
            (Some(seat), ["turn"] | ["next", "turn"]) => Until::NextTurnOf(seat),
            _ => {
                let forms = "`until end of turn`, `until end of combat` or `until WHO's turn`";
                return Err(words[place].error(format!("say {forms}.")));
            }
        };
        Ok((&words[..place], Some(until)))
    }
}

/// Adds `+1/+1`, `base=3/3`, `flying`, `no-flying`, `no-abilities` or a type. False for any other word.
fn add_change(change: &mut Change, word: &Word) -> bool {
    let key = word.key.as_str();
    if word.quoted {
        return false;
    }
    if let Some((power, toughness)) = signed_pair(key).filter(|_| key.starts_with(['+', '-'])) {
        change.power = sum(change.power, power);
        change.toughness = sum(change.toughness, toughness);
    } else if let Some((power, toughness)) =
        key.strip_prefix("base=").and_then(|pair| pair.split_once('/'))
    {
        let part = |text| if text == "*" { Ok(None) } else { word.signed_in(text).map(Some) };
        let (Ok(power), Ok(toughness)) = (part(power), part(toughness)) else { return false };
        (change.base_power, change.base_toughness) = (power, toughness);
    } else if let Some(types) = Types::named(key) {
        change.types |= types;
    } else if key == "no-abilities" {
        change.silence = true;
    } else if let Some(lost) = key.strip_prefix("no-") {
        return change.lose.add_word(lost).is_ok();
    } else {
        return change.gain.add_word(key).is_ok();
    }
    true
}
