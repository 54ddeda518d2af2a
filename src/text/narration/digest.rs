//! A long story as a few lines, each standing for the sentences that are folded under it.

use rustc_hash::FxHashSet;

use super::{Told, tell};
use crate::model::{SeatId, State, Zone};
use crate::prose::plural;
use crate::protocol::{Event, Mention, Victim};
use crate::text::line::{Line, Tone, listed};
use crate::text::sentences::{Clause, mentioned};

/// A turn of no more sentences than this is told in full.
const FEW_SENTENCES: usize = 5;
/// More different cards than this are counted, and not named.
const FEW_NAMES: usize = 3;

/// A line to read, and the sentences that it stands for.
pub(crate) struct Passage {
    pub line: Line,
    pub folded: Vec<Line>,
}

/// What the sentences of one passage have in common.
#[derive(Clone, Copy, PartialEq)]
enum Topic {
    /// Its draws, its lands and its mana.
    Routine(SeatId),
    Spells(SeatId),
    Abilities(SeatId),
    Triggers,
    AttackOn(SeatId),
    Home,
    Life(SeatId),
    Wounds,
    Changes,
    /// Cards that come or go in the same way. People must move theirs, so all are named.
    Journey,
}

struct Group<'e> {
    topic: Option<Topic>,
    /// Never empty.
    leads: Vec<Told<'e>>,
    /// The leads, and what only explains them, in the order in which they happened.
    sentences: Vec<Line>,
}

/// What the table must know or do is never folded away: a note, a death, a player's loss.
pub(crate) fn digest(state: &State, events: &[Event]) -> Vec<Passage> {
    let turns = events.chunk_by(|_, next| !matches!(next, Event::Turn { .. }));
    turns.flat_map(|turn| passages(state, turn)).collect()
}

fn passages(state: &State, events: &[Event]) -> Vec<Passage> {
    let story = tell(state, events);
    if story.len() <= FEW_SENTENCES && story.iter().all(|it| are_few(&it.clause.subjects)) {
        return story.iter().map(|told| Passage::of(told.clause.line())).collect();
    }
    let mut groups: Vec<Group> = Vec::new();
    for told in story {
        let line = told.clause.line();
        let explained = common(&told, |event| explains(state, event, &events[..told.place]));
        let whole = explained.and_then(|_| groups.iter_mut().find(|it| it.topic == explained));
        if let Some(group) = whole {
            group.sentences.push(line);
            continue;
        }
        let blow = told.blow.map(|blow| Topic::Life(blow.victim));
        let topic = blow.or_else(|| common(&told, |event| topic_of(state, event)));
        match groups.iter_mut().find(|group| group.takes(topic, &told)) {
            Some(group) => {
                group.leads.push(told);
                group.sentences.push(line);
            }
            None => groups.push(Group { topic, leads: vec![told], sentences: vec![line] }),
        }
    }
    groups.into_iter().map(|group| group.passage(state)).collect()
}

fn is_bot(state: &State, seat: SeatId) -> bool {
    state.seat(seat).is_some_and(|seat| seat.bot)
}

/// The topic of a sentence's events, if they all have the same.
fn common(told: &Told, topic_of: impl Fn(&Event) -> Option<Topic>) -> Option<Topic> {
    let mut topics = told.events.iter().map(|event| topic_of(event));
    let first = topics.next()?;
    first.filter(|_| topics.all(|other| other == first))
}

/// `None` for an event that is told by itself.
fn topic_of(state: &State, event: &Event) -> Option<Topic> {
    let (topic, doer) = match *event {
        Event::Entered { .. } | Event::Moved { .. } => return Some(Topic::Journey),
        Event::Life { seat, .. } => return Some(Topic::Life(seat)),
        Event::Damage { victim: Victim::Object(_), .. } => return Some(Topic::Wounds),
        Event::Drew { seat, .. } | Event::Mana { seat, change: 1.., .. } => {
            (Topic::Routine(seat), seat)
        }
        Event::Played { ref card, .. } => (Topic::Routine(card.controller), card.controller),
        Event::Cast { ref card, .. } => (Topic::Spells(card.controller), card.controller),
        Event::Activated { seat, .. } => (Topic::Abilities(seat), seat),
        Event::Triggered { ref card, .. } => (Topic::Triggers, card.controller),
        Event::Attacks { ref card, defender, .. } => (Topic::AttackOn(defender), card.controller),
        Event::Holds { ref card, .. } => (Topic::Home, card.controller),
        Event::Changed { ref card, .. } | Event::Counters { ref card, .. } => {
            (Topic::Changes, card.controller)
        }
        _ => return None,
    };
    is_bot(state, doer).then_some(topic)
}

/// The topic that an event is a mere part of: how a spell was paid for and aimed, and where it went.
fn explains(state: &State, event: &Event, before: &[Event]) -> Option<Topic> {
    let spell = |card: &Mention| {
        // A card that has moved since it was cast is on another journey.
        let last = before.iter().rfind(|it| match it {
            Event::Cast { card: it, .. }
            | Event::Entered { card: it, .. }
            | Event::Moved { card: it, .. } => it.id == card.id,
            _ => false,
        });
        last.filter(|it| matches!(it, Event::Cast { .. })).and_then(|it| topic_of(state, it))
    };
    match event {
        Event::Entered { card, .. } | Event::Moved { card, from: Zone::Stack, .. } => spell(card),
        // What a trigger makes it pay or decide may be what its controller is waiting to hear.
        Event::Paid { .. } | Event::Decided { .. } => {
            let mut causes = before.iter().rev().filter_map(|it| match it {
                Event::Cast { .. } | Event::Activated { .. } | Event::Played { .. } => {
                    Some(topic_of(state, it))
                }
                Event::Triggered { .. } | Event::Attacks { .. } => Some(None),
                _ => None,
            });
            causes.next()?
        }
        // A loyalty ability's cost.
        Event::Counters { card, .. } => before
            .iter()
            .rfind(|it| !matches!(it, Event::Paid { .. }))
            .filter(|it| matches!(it, Event::Activated { card: same, .. } if same.id == card.id))
            .and_then(|it| topic_of(state, it)),
        // The lanes show the copies that an inert card has just been given.
        Event::Note { .. } => match before.split_last()? {
            (entry @ Event::Entered { card, .. }, earlier)
                if state.object(card.id)?.status.inert =>
            {
                explains(state, entry, earlier)
            }
            _ => None,
        },
        _ => None,
    }
}

impl Passage {
    fn of(line: Line) -> Self {
        Self { line, folded: Vec::new() }
    }
}

impl Group<'_> {
    fn takes(&self, topic: Option<Topic>, told: &Told) -> bool {
        match topic {
            None => false,
            Some(Topic::Journey) => {
                self.topic == topic && self.leads[0].clause.says_the_same_as(&told.clause)
            }
            Some(_) => self.topic == topic,
        }
    }

    fn passage(mut self, state: &State) -> Passage {
        let summary = self.topic.filter(|_| !self.is_short()).map(|it| self.summary(state, it));
        let line = summary.as_ref().unwrap_or(&self.leads[0].clause).line();
        self.sentences.retain(|it| *it != line && self.topic != Some(Topic::Journey));
        Passage { line, folded: self.sentences }
    }

    /// Whether its one lead can speak for itself, with its reason.
    fn is_short(&self) -> bool {
        let is_a_land = |told: &Told| matches!(told.events[0], Event::Played { .. });
        matches!(&self.leads[..], [only] if !is_a_land(only) && are_few(&only.clause.subjects))
    }

    fn events(&self) -> impl Iterator<Item = &Event> {
        self.leads.iter().flat_map(|told| told.events.iter().copied())
    }

    fn summary(&self, state: &State, topic: Topic) -> Clause {
        use Tone::{Decision, Detail, Harm, Plain};
        let name = |seat| state.seat(seat).map_or("", |seat| &seat.name);
        let subjects = || self.leads.iter().flat_map(|told| told.clause.subjects.iter().cloned());
        let cards = || self.events().filter_map(card_of).map(|card| &*card.label);
        let once_each = || {
            let mut seen = FxHashSet::default();
            let cards = self.events().filter_map(card_of).filter(|card| seen.insert(card.id));
            cards.map(|card| mentioned(state, card)).collect::<Vec<_>>()
        };
        match topic {
            Topic::Routine(seat) => Clause::whole(Plain, self.routine(name(seat))),
            Topic::Life(seat) => self.life(name(seat)),
            Topic::Spells(seat) => {
                Clause::new(Decision, name(seat), "casts", listed(&cards().collect::<Vec<_>>()))
            }
            Topic::Abilities(seat) => {
                Clause::new(Decision, name(seat), "activates", listed(&distinct(cards())))
            }
            Topic::AttackOn(seat) => {
                several(Decision, subjects().collect(), "creatures", "attacks", name(seat))
            }
            Topic::Home => several(Plain, subjects().collect(), "creatures", "stays", "home"),
            Topic::Triggers => several(Detail, once_each(), "cards", "triggers", ""),
            Topic::Wounds => several(Harm, once_each(), "permanents", "takes", "damage"),
            Topic::Changes => match (once_each(), self.leads.last()) {
                (cards, Some(last)) if cards.len() == 1 => last.clause.clone(),
                (cards, _) => several(Plain, cards, "permanents", "is", "changed"),
            },
            Topic::Journey => {
                let mut all = self.leads[0].clause.clone();
                all.subjects = subjects().collect();
                all
            }
        }
    }

    /// `Bot draws 2 cards and plays Forest`.
    fn routine(&self, name: &str) -> String {
        let (mut cards, mut mana, mut lands) = (0, 0, Vec::new());
        for event in self.events() {
            match event {
                Event::Drew { count, .. } => cards += i64::from(*count),
                Event::Mana { change, .. } => mana += i64::from(*change),
                Event::Played { card, .. } => lands.push(&*card.label),
                _ => {}
            }
        }
        let deeds = [
            (mana > 0).then(|| format!("gains {mana} mana")),
            (cards > 0).then(|| format!("draws {}", plural(cards, "card"))),
            (!lands.is_empty()).then(|| format!("plays {}", listed(&lands))),
        ];
        format!("{name} {}", listed(&deeds.into_iter().flatten().collect::<Vec<_>>()))
    }

    /// `Ann takes 9 damage and gains 2 life (now 33)`.
    fn life(&self, name: &str) -> Clause {
        let (mut damage, mut lost, mut gained, mut total) = (0, 0, 0, 0);
        for told in &self.leads {
            if let Some(blow) = told.blow {
                (damage, total) = (damage + blow.amount, blow.now);
            }
            for event in &told.events {
                if let Event::Life { change, now, .. } = **event {
                    let change = i64::from(change);
                    (lost, gained, total) = (lost - change.min(0), gained + change.max(0), now);
                }
            }
        }
        let deeds = [
            (damage > 0).then(|| format!("takes {damage} damage")),
            (lost > 0).then(|| format!("loses {lost} life")),
            (gained > 0).then(|| format!("gains {gained} life")),
        ];
        let deeds = listed(&deeds.into_iter().flatten().collect::<Vec<_>>());
        let tone = if damage + lost > gained { Tone::Harm } else { Tone::Plain };
        Clause::whole(tone, format!("{name} {deeds} (now {total})"))
    }
}

/// The card that an event is about.
fn card_of(event: &Event) -> Option<&Mention> {
    match event {
        Event::Cast { card, .. }
        | Event::Activated { card, .. }
        | Event::Triggered { card, .. }
        | Event::Changed { card, .. }
        | Event::Counters { card, .. }
        | Event::Damage { victim: Victim::Object(card), .. } => Some(card),
        _ => None,
    }
}

/// A sentence about cards, which are named if they are few.
fn several(
    tone: Tone,
    cards: Vec<String>,
    noun: &'static str,
    verb: &'static str,
    rest: &str,
) -> Clause {
    let mut clause = Clause::new(tone, "", verb, rest);
    clause.counted_as = (!are_few(&cards)).then_some(noun);
    clause.subjects = cards;
    clause
}

/// Copies that differ only in whom they face have one name.
fn are_few(labels: &[String]) -> bool {
    let names = labels.iter().map(|label| label.rsplit_once('@').map_or(&**label, |it| it.0));
    distinct(names).len() <= FEW_NAMES
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.fold(Vec::new(), |mut seen, item| {
        if !seen.contains(&item) {
            seen.push(item);
        }
        seen
    })
}
