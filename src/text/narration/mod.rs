//! The events of one command as a short story, with what is alike told once.

mod digest;
#[cfg(test)]
mod tests;

pub(crate) use self::digest::{Passage, digest};
use super::line::Line;
use super::sentences::{self, Clause};
use crate::model::{ObjectId, SeatId, State};
use crate::prose::plural;
use crate::protocol::{Event, Mention, Victim};

/// Damage to a player, and the life that it left.
#[derive(Clone, Copy)]
struct Blow {
    victim: SeatId,
    amount: i64,
    now: i32,
}

/// One sentence of a story.
struct Told<'e> {
    clause: Clause,
    /// One for each of its subjects.
    events: Vec<&'e Event>,
    /// Where the first of those stands among all.
    place: usize,
    blow: Option<Blow>,
}

pub(crate) fn narrate(state: &State, events: &[Event]) -> Vec<Line> {
    tell(state, events).iter().map(|told| told.clause.line()).collect()
}

fn tell<'e>(state: &State, events: &'e [Event]) -> Vec<Told<'e>> {
    let mut story: Vec<Told> = Vec::new();
    let mut told = vec![false; events.len()];
    for (place, event) in events.iter().enumerate() {
        if told[place]
            || is_noise(event, events.get(place + 1))
            || is_part_of_entering(&events[place..])
        {
            continue;
        }
        let Some(mut clause) = sentences::clause(state, event) else { continue };
        if let (
            Event::Mana { seat, change: lost @ ..0, .. },
            Some(Event::Life { seat: same, change: ..0, .. }),
        ) = (event, events.get(place + 1))
            && seat == same
            && let Some(burn) = sentences::clause(state, &events[place + 1])
        {
            clause = burn;
            clause.rest = format!("{} unspent mana and {}", lost.unsigned_abs(), clause.rest);
            told[place + 1] = true;
        }
        if let Event::Played { card: land, .. } = event {
            let is_its_entry =
                |it: &Event| matches!(it, Event::Entered { card, .. } if card.id == land.id);
            if let Some(later) = events[place..].iter().position(is_its_entry) {
                told[place + later] = true;
                clause.rest += &manner(land, &events[..place + later]);
            }
        } else if let Event::Entered { card, .. } = event {
            clause.rest = (clause.rest + &manner(card, &events[..place])).trim_start().into();
        }
        let blow = blow(&events[place..], &mut told[place..]);
        let next = Told { clause, events: vec![event], place, blow };
        match story.last_mut() {
            Some(last) if last.goes_on_with(&next) => last.absorb(next),
            _ => story.push(next),
        }
    }
    for Told { clause, blow, .. } in &mut story {
        if let Some(Blow { victim, amount, now }) = *blow
            && let Some(victim) = state.seat(victim)
        {
            clause.rest = format!("{amount} to {} (now {now})", victim.name);
        }
    }
    story
}

impl Told<'_> {
    fn goes_on_with(&self, next: &Self) -> bool {
        match (self.blow, next.blow) {
            (Some(sum), Some(blow)) => sum.victim == blow.victim,
            (None, None) => {
                !is_damage(next.events[0]) && self.clause.says_the_same_as(&next.clause)
            }
            _ => false,
        }
    }

    fn absorb(&mut self, next: Self) {
        self.clause.subjects.extend(next.clause.subjects);
        self.events.extend(next.events);
        let both = self.blow.zip(next.blow);
        self.blow = both.map(|(sum, blow)| Blow { amount: sum.amount + blow.amount, ..blow });
    }
}

/// The card that an event taps or puts counters on.
fn prepares(event: &Event) -> Option<ObjectId> {
    match event {
        Event::Tapped { card, tapped: true } | Event::Counters { card, .. } => Some(card.id),
        _ => None,
    }
}

/// Whether the first event is done to a card as it enters, and so is told with that.
fn is_part_of_entering(events: &[Event]) -> bool {
    events.first().and_then(prepares).is_some_and(|id| {
        let next = events.iter().find(|it| prepares(it) != Some(id));
        matches!(next, Some(Event::Entered { card, .. }) if card.id == id)
    })
}

/// ` tapped with 2 +1/+1 counters`, from the events just before a card enters.
fn manner(card: &Mention, before: &[Event]) -> String {
    let start = before.iter().rposition(|it| prepares(it) != Some(card.id)).map_or(0, |it| it + 1);
    let words = before[start..].iter().map(|event| match event {
        Event::Counters { kind, now, .. } => {
            format!(" with {}", plural(*now, &format!("{kind} counter")))
        }
        _ => " tapped".into(),
    });
    words.collect()
}

/// Two sources that deal 2 each have not dealt 2 together.
fn is_damage(event: &Event) -> bool {
    matches!(event, Event::Damage { source: Some(_), .. })
}

/// Whether an event is only a step on the way to the next, or a payment that left no choice.
fn is_noise(event: &Event, next: Option<&Event>) -> bool {
    match (event, next) {
        (Event::Paid { treasures, rules, sources, .. }, _) => {
            *treasures == 0 && rules.is_empty() && sources.is_empty()
        }
        (Event::Entered { card, .. }, Some(Event::Attacks { card: same, .. })) => card == same,
        // Either it did nothing, or what follows names the card.
        (Event::Triggered { .. }, None | Some(Event::Triggered { .. } | Event::Decided { .. })) => {
            true
        }
        (Event::Changed { card, gained, lost, .. }, Some(Event::Changed { card: same, .. })) => {
            card == same && gained.is_empty() && lost.is_empty()
        }
        (
            Event::Counters { card, kind, .. },
            Some(Event::Counters { card: same, kind: alike, .. }),
        ) => card == same && kind == alike,
        _ => false,
    }
}

/// The first event as a blow, if a `Life` event only repeats its damage. That one is then told.
fn blow(events: &[Event], told: &mut [bool]) -> Option<Blow> {
    let &Event::Damage { source: Some(_), victim: Victim::Seat(victim), amount } =
        events.first()?
    else {
        return None;
    };
    let burst =
        events.iter().take_while(|it| matches!(it, Event::Damage { .. } | Event::Life { .. }));
    burst.zip(told).find_map(|(event, told)| match *event {
        Event::Life { seat, change, now } if seat == victim && change == -amount && !*told => {
            *told = true;
            Some(Blow { victim, amount: amount.into(), now })
        }
        _ => None,
    })
}
