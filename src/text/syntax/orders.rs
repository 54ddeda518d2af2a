//! Commands that start with a seat, or with `table`.

use super::words::split_at;
use super::{Aim, Command, Order, Parser, Verb, Word, joined};
use crate::mana::{Kind, Mana};
use crate::model::{HAND_FACT, LANDS_FACT, SeatId, Zone};
use crate::names::is_digits;
use crate::protocol::{Amount, Boon, Demand, Goal, Input, Matter, Tally};
use crate::table::Move;
use crate::text::error::Result;

fn say(input: Input) -> Order {
    Order::Ready(Move::Say(input))
}

impl Parser<'_> {
    /// With no `subject`, the table does it.
    pub(super) fn order(&self, subject: Option<SeatId>, words: &[Word]) -> Result<Command> {
        let (word, rest) = self.first(words, "what they do, such as `has`, `attacks` or `life`")?;
        let verb = word.one_of("something that a seat can do")?;
        let seat = || subject.ok_or_else(|| word.error("start this with a seat's name."));
        let alone = |input| self.nothing(rest).map(|()| say(input));
        let number = || self.only(rest, "a number")?.number();
        let adjust = |tally, words| {
            Ok(say(Input::Adjust { seat: seat()?, tally, amount: self.amount(words)? }))
        };
        let demand = |demand| {
            let count = if rest.is_empty() { 1 } else { number()? };
            Ok(say(Input::Demand { seat: seat()?, demand, count }))
        };
        let of_top = |demand| {
            let count = self.only(self.after(rest, "top")?, "a number")?.number()?;
            Ok(say(Input::Demand { seat: seat()?, demand, count }))
        };
        let fill = |zone| {
            Ok(Order::Fill { seat: seat()?, zone, cards: self.list(rest, Self::described)? })
        };
        let is_number =
            matches!(rest, [word] if is_digits(word.key.trim_start_matches(['+', '-'])));
        let order = match verb {
            Verb::Begins => alone(Input::Begin(seat()?)),
            Verb::Turn => alone(Input::Play(Goal::Turn(seat()?))),
            Verb::Concedes => alone(Input::Concede(seat()?)),
            Verb::Has => self.has(seat()?, rest),
            Verb::Hand if is_number => adjust(Tally::Fact(HAND_FACT.into()), rest),
            Verb::Hand => fill(Zone::Hand),
            Verb::Library => fill(Zone::Library),
            Verb::Graveyard => fill(Zone::Graveyard),
            Verb::Command => fill(Zone::Command),
            Verb::Life => adjust(Tally::Life, rest),
            Verb::Poison => adjust(Tally::Poison, rest),
            Verb::Energy | Verb::Experience | Verb::Rad => {
                adjust(Tally::Counters(<&str>::from(verb).into()), rest)
            }
            Verb::Takes if !matches!(rest, [an, extra, ..] if an.is("an") && extra.is("extra")) => {
                self.deed(Some(seat()?), verb, rest)
            }
            Verb::Fogs => alone(Input::Fog),
            Verb::Triggers => match rest {
                [card @ .., last] if last.is_number() && !card.is_empty() => Ok(Order::Trigger {
                    card: self.single(card)?,
                    ability: last.place("triggers")?,
                }),
                _ => Ok(Order::Trigger { card: self.single(rest)?, ability: 0 }),
            },
            Verb::Becomes | Verb::Takes | Verb::Is => {
                Ok(say(Input::Grant { seat: seat()?, boon: self.boon(verb, rest)? }))
            }
            Verb::Tax => adjust(Tally::AttackTax, rest),
            Verb::Lands => adjust(Tally::Fact(LANDS_FACT.into()), rest),
            Verb::Fact => {
                let (key, amount) = self.first(rest, "a key and a number")?;
                adjust(Tally::Fact(key.text.clone()), amount)
            }
            Verb::CommanderDamage => {
                let (amount, from) =
                    self.around(rest, "from", "bot commander-damage 7 from WHO")?;
                match self.seat(from) {
                    Ok(owner) => adjust(Tally::CommanderDamage(owner), amount),
                    Err(_) => Ok(Order::CommanderDamage {
                        seat: seat()?,
                        amount: self.amount(amount)?,
                        from: self.single(from)?,
                    }),
                }
            }
            Verb::Mana => self.mana(seat()?, rest),
            Verb::Spends => Ok(say(Input::Spend { seat: seat()?, amount: number()? })),
            Verb::Mills => demand(Demand::Mill),
            Verb::Discards => demand(Demand::Discard),
            Verb::Shuffles => {
                alone(Input::Demand { seat: seat()?, demand: Demand::Shuffle, count: 1 })
            }
            Verb::Votes | Verb::Names | Verb::May | Verb::Must => {
                Ok(say(Input::Consult { seat: seat()?, matter: self.matter(verb, rest)? }))
            }
            Verb::Reveals if rest.last().is_some_and(|word| word.is("hand")) => {
                Ok(say(Input::Demand { seat: seat()?, demand: Demand::RevealHand, count: 1 }))
            }
            Verb::Reveals => of_top(Demand::Reveal),
            Verb::Exiles if matches!(rest, [top, count] if top.is("top") && count.is_number()) => {
                of_top(Demand::Exile)
            }
            Verb::Draws => demand(Demand::Draw),
            Verb::Sacrifices if is_number || rest.is_empty() => demand(Demand::Sacrifice),
            Verb::Counters if rest.is_empty() => alone(Input::Counter(seat()?)),
            Verb::Counters => match rest {
                [card @ .., when, cast] if when.is("when") && cast.is("cast") => {
                    self.single(card).map(Order::CounterWhenCast)
                }
                _ => self.single(rest).map(Order::CounterSpell),
            },
            Verb::Waits => alone(Input::Wait { seat: seat()?, waits: true }),
            Verb::Acts => alone(Input::Wait { seat: seat()?, waits: false }),
            Verb::Plays => match rest {
                [a, land] if a.is("a") && land.is("land") => Ok(say(Input::ReportLand(seat()?))),
                _ => Ok(Order::PlayLand { seat: seat()?, card: self.single(rest)? }),
            },
            Verb::Casts => {
                let (card, choices) = self.chosen_to_cast(rest)?;
                Ok(Order::Cast { seat: seat()?, card: self.single(card)?, choices })
            }
            Verb::Activates => self.activates(seat()?, rest),
            Verb::Attacks => self.attacks(seat()?, rest),
            Verb::Blocks => {
                let (attacker, blockers) = self.around(rest, "with", "WHO blocks A with X, Y")?;
                let attacker = self.single(attacker)?;
                let blockers = self.list(blockers, Self::reference)?;
                Ok(Order::Block { seat: subject, attacker, blockers })
            }
            Verb::Divides => {
                let (attacker, order) = self.around(rest, "among", "table divides A among X, Y")?;
                let attacker = self.single(attacker)?;
                Ok(Order::Divide { attacker, order: self.list(order, Self::reference)? })
            }
            Verb::Took => self.took(seat()?, rest),
            _ => self.deed(subject, verb, rest),
        };
        order.map(Command::Order)
    }

    /// `all life -3` or `WHO's opponents life -3`, if the words start so.
    pub(super) fn life_of_all(&self, words: &[Word]) -> Option<Result<Command>> {
        let (but, rest) = match (self.possessor(words), words) {
            (Some((seat, [word, rest @ ..])), _) if word.is("opponents") => (Some(seat), rest),
            (_, [all, rest @ ..]) if all.is("all") => (None, rest),
            _ => return None,
        };
        let amount = self.after(rest, "life").and_then(|amount| self.amount(amount));
        Some(amount.and_then(|amount| match amount {
            Amount::By(by) => Ok(Command::Order(say(Input::LifeOfAll { but, by }))),
            Amount::To(_) => Err(self.lacks("a change with a sign, as in `all life -3`")),
        }))
    }

    fn boon(&self, verb: Verb, words: &[Word]) -> Result<Boon> {
        let (words, until) = self.duration(words)?;
        let keys: Vec<&str> = words.iter().map(|word| &*word.key).collect();
        match (verb, keys.as_slice(), until) {
            (Verb::Becomes, ["monarch"] | ["the", "monarch"], None) => Ok(Boon::Monarch),
            (Verb::Becomes, ..) => Err(self.lacks("the form `WHO becomes monarch`")),
            (Verb::Takes, ["an", "extra", "turn"], None) => Ok(Boon::ExtraTurn),
            (Verb::Takes, ["an", "extra", "combat"], None) => Ok(Boon::ExtraCombat),
            (Verb::Takes, ..) => Err(self.lacks("`an extra turn` or `an extra combat`")),
            (_, ["protected"], Some(until)) => Ok(Boon::Protection(until)),
            _ => Err(self.lacks("the form `WHO is protected until WHO's turn`")),
        }
    }

    fn matter(&self, verb: Verb, words: &[Word]) -> Result<Matter> {
        let keys: Vec<&str> = words.iter().map(|word| &*word.key).collect();
        match (verb, keys.as_slice(), words) {
            (Verb::Votes, ..) => {
                let options = words.split(|word| word.is(",") || word.is("or"));
                Ok(Matter::Vote(options.filter(|it| !it.is_empty()).map(joined).collect()))
            }
            (Verb::Names, [.., "color" | "colour"], _) => Ok(Matter::Color),
            (Verb::Names, [.., "type"], _) => Ok(Matter::CreatureType),
            (Verb::Names, ..) => Err(self.lacks("`a colour` or `a creature type`")),
            (_, [], _) => Err(self.lacks("a deed, as in `bot may draw two cards`")),
            (Verb::May, ["pay", _], [_, mana]) if mana.is_number() => {
                mana.number().map(Matter::Payment)
            }
            (Verb::May, ..) => Ok(Matter::Offer(self.verbatim(words))),
            _ => Ok(Matter::Order(self.verbatim(words))),
        }
    }

    fn has(&self, seat: SeatId, words: &[Word]) -> Result<Order> {
        let (only, words) = match words {
            [first, rest @ ..] if first.is("only") && !rest.is_empty() => (true, rest),
            _ => (false, words),
        };
        let cards = self.list(words, Self::described)?;
        Ok(Order::Has { seat, only: only || cards.is_empty(), cards })
    }

    fn mana(&self, seat: SeatId, words: &[Word]) -> Result<Order> {
        let mana = match words {
            [word] if word.key.starts_with(|c: char| c.is_alphabetic() || c == '{') => {
                word.text.parse().map_err(|error| word.error(error))?
            }
            _ => match self.amount(words)? {
                Amount::To(amount) => Mana::of(Kind::Wild, amount.unsigned_abs()),
                Amount::By(by) => return Ok(Order::Ready(Move::Mana { seat: Some(seat), by })),
            },
        };
        Ok(say(Input::SetMana { seat, mana }))
    }

    fn activates(&self, seat: SeatId, words: &[Word]) -> Result<Order> {
        let (mut words, choices) = self.chosen(words)?;
        let (mut ability, mut times) = (0, 1);
        if let [card @ .., last] = words
            && let Some(digits) = last.key.strip_prefix(['x', '×']).filter(|rest| is_digits(rest))
            && !card.is_empty()
        {
            (words, times) = (card, last.repeats_in(digits)?);
        }
        if let [card @ .., last] = words
            && last.is_number()
            && !card.is_empty()
        {
            (words, ability) = (card, last.place("abilities")?);
        }
        Ok(Order::Activate { seat, object: self.single(words)?, ability, times, choices })
    }

    fn attacks(&self, seat: SeatId, words: &[Word]) -> Result<Order> {
        let (defender, attackers) = match self.leading_seat(words) {
            Some((defender, rest))
                if rest.first().is_none_or(|it| it.is("with"))
                    || split_at(rest, "with").is_none() =>
            {
                (Some(Aim::Seat(defender)), self.after(rest, "with")?)
            }
            _ => match self.around(words, "with", "WHO attacks bot with A, B")? {
                ([], attackers) => (None, attackers),
                (defender, attackers) => (Some(Aim::Cards(self.single(defender)?)), attackers),
            },
        };
        Ok(Order::Attack { seat, defender, attackers: self.list(attackers, Self::reference)? })
    }

    fn took(&self, seat: SeatId, words: &[Word]) -> Result<Order> {
        let (amount, source) =
            split_at(words, "from").ok_or_else(|| self.lacks("the form `bot took 5 from CARD`"))?;
        let amount = self.only(amount, "a number")?.number()?;
        Ok(Order::Took { seat, amount, source: self.single(source)? })
    }
}
