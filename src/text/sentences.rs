//! Events in words.

use super::line::{Line, Tone, listed, tallied};
use crate::mana::{Kind, Mana};
use crate::model::{Loss, Reason, SeatId, State, Zone};
use crate::prose::plural;
use crate::protocol::{Event, Mention, Victim};

/// One event as a sentence, if it is worth one. [`super::narrate`] tells several more briefly.
pub(crate) fn sentence(state: &State, event: &Event) -> Option<Line> {
    clause(state, event).map(|clause| clause.line())
}

/// A sentence whose subjects can be added to.
#[derive(Clone)]
pub(super) struct Clause {
    pub subjects: Vec<String>,
    /// A plural noun, if the subjects are counted and not named.
    pub counted_as: Option<&'static str>,
    /// In the singular. Empty if `rest` is the whole sentence.
    verb: &'static str,
    pub rest: String,
    reason: Option<Reason>,
    tone: Tone,
}

impl Clause {
    pub fn new(tone: Tone, subject: &str, verb: &'static str, rest: impl Into<String>) -> Self {
        let (subjects, rest) = (vec![subject.into()], rest.into());
        Self { subjects, counted_as: None, verb, rest, reason: None, tone }
    }

    pub fn whole(tone: Tone, text: impl Into<String>) -> Self {
        Self::new(tone, "", "", text)
    }

    fn because(self, reason: &Reason) -> Self {
        Self { reason: Some(reason.clone()), ..self }
    }

    pub fn says_the_same_as(&self, other: &Self) -> bool {
        (self.verb, &self.rest, &self.reason) == (other.verb, &other.rest, &other.reason)
            && !self.verb.is_empty()
    }

    pub fn line(&self) -> Line {
        let verb = match (self.subjects.len(), self.verb) {
            (1, verb) => verb,
            (_, "is") => "are",
            (_, "has") => "have",
            (_, "goes") => "go",
            (_, verb) => verb.strip_suffix('s').unwrap_or(verb),
        };
        let subject = match self.counted_as {
            Some(noun) => format!("{} {noun}", self.subjects.len()),
            None => subjects(&self.subjects),
        };
        let parts = [subject.as_str(), verb, &self.rest];
        let mut text =
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
        if let Some(reason) = self.reason.as_ref().filter(|reason| !reason.text.is_empty()) {
            // A reason is written for one subject.
            let why = match reason.text.strip_prefix("It ") {
                Some(rest) if self.subjects.len() > 1 => format!("Each {rest}"),
                _ => reason.text.clone(),
            };
            text = if text.is_empty() { why } else { format!("{text}. {why}") };
        }
        if self.tone != Tone::Heading
            && !text.trim_end_matches([')', '"']).ends_with(['.', '?', '!'])
        {
            text.push('.');
        }
        if let Some(reason) = self.reason.as_ref().filter(|reason| !reason.id.is_empty()) {
            text.push_str(&format!(" [{}]", reason.id));
        }
        self.tone.line(text)
    }
}

/// Writes a name once for objects that differ only in whom they face: `Bear@Ann, @Ben and @Cy`.
fn subjects(labels: &[String]) -> String {
    let split = |label: &'_ String| label.rfind('@').unwrap_or(label.len());
    let mut families: Vec<(&str, Vec<&str>)> = Vec::new();
    for (name, facing) in labels.iter().map(|label| label.split_at(split(label))) {
        match families.iter_mut().find(|(known, _)| *known == name) {
            Some((_, facings)) => facings.push(facing),
            None => families.push((name, vec![facing])),
        }
    }
    let words = |(name, mut facings): (&str, Vec<&str>)| -> Vec<String> {
        let seen = facings.clone();
        facings.sort_by_key(|facing| seen.iter().position(|it| it == facing));
        let is_one_each = !facings.contains(&"") && facings.windows(2).all(|it| it[0] != it[1]);
        if is_one_each {
            vec![format!("{name}{}", listed(&facings))]
        } else {
            facings.iter().map(|facing| format!("{name}{facing}")).collect()
        }
    };
    listed(&families.into_iter().flat_map(words).collect::<Vec<_>>())
}

/// A person's card is told apart from the bot's by whose it is.
pub(super) fn mentioned(state: &State, card: &Mention) -> String {
    match state.seat(card.controller) {
        Some(seat) if !seat.bot => format!("{}'s {}", seat.name, card.label),
        _ => card.label.to_string(),
    }
}

pub(super) fn clause(state: &State, event: &Event) -> Option<Clause> {
    use Tone::{Decision, Detail, Harm, Heading, Plain};
    let name = |seat: &SeatId| state.seat(*seat).map_or("", |seat| &seat.name);
    let card = |card: &Mention| mentioned(state, card);
    Some(match event {
        Event::Turn { seat, round } => {
            Clause::whole(Heading, format!("Round {round}: {}'s turn", name(seat)))
        }
        Event::Drew { count: 0, .. }
        | Event::Mana { change: 0, .. }
        | Event::Life { change: 0, .. } => {
            return None;
        }
        Event::Drew { seat, count } => {
            Clause::new(Detail, name(seat), "draws", plural(*count, "card"))
        }
        Event::Mana { seat, change, now } => {
            let verb = if *change > 0 { "gains" } else { "loses" };
            let rest = format!("{} mana (now {})", change.unsigned_abs(), pool(*now));
            Clause::new(Detail, name(seat), verb, rest)
        }
        Event::Paid { seat, cost, mana, treasures, rules, sources } => {
            // Which rule of the autotapper chose the lands is for those who look for it.
            let (tag, rules) = match (&sources[..], &rules[..]) {
                ([_, ..], [rule]) => (rule.trim_start_matches("by "), &[][..]),
                (_, rules) => ("", rules),
            };
            let sources = tallied(sources.iter().map(|source| &*source.label));
            let mana = (!mana.is_empty()).then(|| format!("{} mana", pool(*mana)));
            let tokens = (*treasures > 0).then(|| format!("{treasures} from treasures"));
            let means: Vec<_> = mana.into_iter().chain(sources).chain(tokens).collect();
            let rules =
                if rules.is_empty() { String::new() } else { format!(" ({})", rules.join(", ")) };
            means.first()?;
            Clause::new(
                Detail,
                name(seat),
                "pays",
                format!("{cost} with {}{rules}", listed(&means)),
            )
            .because(&Reason { id: tag.into(), text: String::new() })
        }
        Event::Cast { card, x, reason } => {
            let x = x.map(|x| format!(" with X = {x}")).unwrap_or_default();
            let rest = format!("{}{x}", card.label);
            Clause::new(Decision, name(&card.controller), "casts", rest).because(reason)
        }
        Event::Played { card, reason } => {
            Clause::new(Decision, name(&card.controller), "plays", &*card.label).because(reason)
        }
        Event::Entered { card: it, pt, .. } => {
            // With no toughness yet, it is about to be given its size.
            let size = pt.filter(|&(_, toughness)| toughness > 0);
            let size = size.map(|(power, toughness)| format!("({power}/{toughness})"));
            Clause::new(Plain, &card(it), "enters", size.unwrap_or_default())
        }
        Event::Moved { card: it, bottom: true, .. } => {
            Clause::new(Plain, &card(it), "goes", "to the bottom of the library")
        }
        Event::Moved { card: it, from, to, .. } => {
            let is_creature =
                state.object(it.id).is_some_and(|object| object.printed.is_creature());
            let (verb, rest) = journey(*from, *to, is_creature);
            let tone = match from {
                Zone::Battlefield => Harm,
                Zone::Stack => Detail,
                _ => Plain,
            };
            Clause::new(tone, &card(it), verb, rest)
        }
        Event::Attacks { card: it, defender, reason, .. } => {
            Clause::new(Decision, &card(it), "attacks", name(defender)).because(reason)
        }
        Event::Holds { card: it, reason } => {
            Clause::new(Plain, &card(it), "stays", "home").because(reason)
        }
        Event::Blocks { card: it, attacker, reason } => {
            Clause::new(Decision, &card(it), "blocks", card(attacker)).because(reason)
        }
        Event::Damage { source, victim, amount } => {
            let victim = match victim {
                Victim::Seat(seat) => name(seat).into(),
                Victim::Object(it) => card(it),
            };
            match source {
                Some(it) => Clause::new(Harm, &card(it), "deals", format!("{amount} to {victim}")),
                None => Clause::new(Harm, &victim, "takes", format!("{amount} damage")),
            }
        }
        Event::Life { seat, change, now } => {
            let (tone, verb) = if *change > 0 { (Plain, "gains") } else { (Harm, "loses") };
            Clause::new(
                tone,
                name(seat),
                verb,
                format!("{} life (now {now})", change.unsigned_abs()),
            )
        }
        Event::Poison { seat, now } => {
            Clause::new(Harm, name(seat), "has", format!("{now} poison"))
        }
        Event::Activated { seat, card: it, ability, times } => {
            let times = if *times > 1 { format!(" {times} times") } else { String::new() };
            Clause::new(Plain, name(seat), "activates", format!("{} ({ability}){times}", card(it)))
        }
        Event::Triggered { card: it, ability } => {
            Clause::new(Detail, &card(it), "triggers", format!("({ability})"))
        }
        Event::Countered { card: it, ability } => {
            let ability = ability.as_ref().map(|ability| format!("'s ability ({ability})"));
            Clause::new(Plain, &(card(it) + &ability.unwrap_or_default()), "is", "countered")
        }
        Event::Counters { card: it, kind, now } => {
            Clause::new(Plain, &card(it), "has", plural(*now, &format!("{kind} counter")))
        }
        Event::Changed { card: it, pt, gained, lost } => {
            let size = pt.map(|(power, toughness)| format!("{power}/{toughness}"));
            let with = (!gained.is_empty()).then(|| format!("with {}", keywords(gained)));
            let without = (!lost.is_empty()).then(|| format!("without {}", keywords(lost)));
            let parts: Vec<_> = [size, with, without].into_iter().flatten().collect();
            parts.first()?;
            Clause::new(Plain, &card(it), "is", format!("now {}", parts.join(" ")))
        }
        Event::Tapped { card: it, tapped } => {
            Clause::new(Plain, &card(it), "is", if *tapped { "tapped" } else { "untapped" })
        }
        Event::Control { card } => {
            Clause::new(Plain, &card.label, "is", format!("now {}'s", name(&card.controller)))
        }
        Event::Decided { reason, .. } if reason.text.is_empty() => return None,
        Event::Decided { reason, .. } => Clause::whole(Decision, "").because(reason),
        Event::Note { text } => Clause::whole(Plain, text),
        Event::Lost { seat, loss } => {
            Clause::new(Harm, name(seat), "is", format!("out: {}", cause(*loss)))
        }
        Event::Over { winner: Some(seat) } => {
            Clause::whole(Heading, format!("{} wins.", name(seat)))
        }
        Event::Over { winner: None } => Clause::whole(Heading, "The game is a draw."),
    })
}

/// `cant-attack` as `can't attack`.
pub(crate) fn keyword(word: &str) -> String {
    word.replace(['-', '='], " ").replace("cant ", "can't ").replace("doesnt ", "doesn't ")
}

/// A restriction is a phrase of its own, so it is quoted.
fn keywords(words: &[String]) -> String {
    let spoken = words.iter().map(|word| match keyword(word) {
        phrase if phrase.contains('\'') => format!("\"{phrase}\""),
        name => name,
    });
    listed(&spoken.collect::<Vec<_>>())
}

/// Wild mana is told as a number, and any other by its letters.
pub(super) fn pool(mana: Mana) -> String {
    if mana.get(Kind::Wild) == mana.total() { mana.total().to_string() } else { mana.to_string() }
}

fn journey(from: Zone, to: Zone, is_creature: bool) -> (&'static str, &'static str) {
    match (from, to) {
        (Zone::Battlefield, Zone::Graveyard) if is_creature => ("dies", ""),
        (Zone::Hand, Zone::Graveyard) => ("is", "discarded"),
        (Zone::Library, Zone::Graveyard) => ("is", "milled"),
        (_, Zone::Graveyard) => ("goes", "to the graveyard"),
        (Zone::Graveyard, Zone::Exile) => ("is", "exiled from the graveyard"),
        (Zone::Graveyard, Zone::Hand) => ("returns", "from the graveyard to hand"),
        (_, Zone::Exile) => ("is", "exiled"),
        (_, Zone::Hand) => ("returns", "to hand"),
        (_, Zone::Library) => ("goes", "into the library"),
        (_, Zone::Command) => ("goes", "to the command zone"),
        (_, Zone::Stack) => ("goes", "on the stack"),
        (_, Zone::Battlefield) => ("enters", ""),
        (_, Zone::Gone) => ("leaves", "the game"),
    }
}

pub(super) fn cause(loss: Loss) -> &'static str {
    match loss {
        Loss::Life => "no life left",
        Loss::Poison => "ten poison counters",
        Loss::CommanderDamage => "21 damage from one commander",
        Loss::EmptyLibrary => "no card to draw",
        Loss::Conceded => "conceded",
        Loss::Effect => "a card or a rule said so",
    }
}
