//! Commands as they were typed. Seats are known by now; cards are still words.

use strum::{EnumIter, EnumString, IntoStaticStr};

use super::Word;
use crate::model::{Keywords, SeatId, Until, Zone};
use crate::protocol::{Action, Amount};
use crate::table::Move;

/// The words that start a command with no seat before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(in crate::text) enum Opener {
    Next,
    Until,
    Resolve,
    Answer,
    Table,
    Forget,
    Undo,
    Redo,
    Why,
    Show,
    Help,
    Quit,
    Exit,
    Export,
    Reload,
    By,
    Set,
    Round,
    Players,
    Boards,
    Dice,
    Scenario,
    Expect,
}

/// The words that follow a seat's name, or `table`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(in crate::text) enum Verb {
    Has,
    Attacks,
    Blocks,
    Life,
    Turn,
    Waits,
    Acts,
    Plays,
    Casts,
    Activates,
    Counters,
    Spends,
    Destroys,
    Exiles,
    Bounces,
    Steals,
    Goads,
    Taps,
    Untaps,
    Flips,
    Loses,
    Sacrifices,
    Deals,
    Gives,
    Puts,
    Moves,
    Attaches,
    Transforms,
    Corrects,
    Forgets,
    Divides,
    Mills,
    Discards,
    Draws,
    Took,
    Concedes,
    Begins,
    Hand,
    Library,
    Graveyard,
    Command,
    Poison,
    Energy,
    Experience,
    Rad,
    Becomes,
    Takes,
    Triggers,
    Fogs,
    Reveals,
    Shuffles,
    Votes,
    Names,
    May,
    Must,
    Is,
    CommanderDamage,
    Mana,
    Lands,
    Tax,
    Fact,
}

impl Verb {
    /// Whether it came after the first release, in whose titles and names it is an ordinary word.
    pub fn is_recent(self) -> bool {
        matches!(self, Self::Waits | Self::Acts | Self::Plays | Self::Casts)
            || matches!(self, Self::Triggers | Self::Fogs | Self::Reveals | Self::Shuffles)
            || matches!(self, Self::Votes | Self::Names | Self::May | Self::Must | Self::Flips)
            || matches!(
                self,
                Self::Energy
                    | Self::Experience
                    | Self::Rad
                    | Self::Becomes
                    | Self::Takes
                    | Self::Is
            )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::text) enum Command {
    Scenario(String),
    Players(Vec<String>),
    Set { key: String, value: String },
    Order(Order),
    Expect(Expectation),
    ExpectRefused(Box<Command>),
    Reload,
    Why,
    Show(Option<Vec<Word>>),
    Help(Option<Word>),
    Export(Option<String>),
    Quit,
}

/// A command that becomes a move.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::text) enum Order {
    /// It names no card.
    Ready(Move),
    /// With `only`, the cards replace all that the seat had.
    Has {
        seat: SeatId,
        only: bool,
        cards: Vec<Described>,
    },
    Fill {
        seat: SeatId,
        zone: Zone,
        cards: Vec<Described>,
    },
    Attack {
        seat: SeatId,
        defender: Option<Aim>,
        attackers: Vec<Reference>,
    },
    Block {
        seat: Option<SeatId>,
        attacker: Reference,
        blockers: Vec<Reference>,
    },
    Divide {
        attacker: Reference,
        order: Vec<Reference>,
    },
    PlayLand {
        seat: SeatId,
        card: Reference,
    },
    /// A bot is told to cast one of its cards, or a person reports a spell.
    Cast {
        seat: SeatId,
        card: Reference,
        choices: Chosen,
    },
    Activate {
        seat: SeatId,
        object: Reference,
        ability: usize,
        times: u32,
        choices: Chosen,
    },
    /// A spell that a bot cast this turn.
    CounterSpell(Reference),
    CounterWhenCast(Reference),
    Answer(Vec<Word>),
    Affect {
        by: Option<SeatId>,
        objects: Selection,
        targeted: bool,
        deed: Deed,
    },
    Took {
        seat: SeatId,
        amount: u32,
        source: Reference,
    },
    CommanderDamage {
        seat: SeatId,
        amount: Amount,
        from: Reference,
    },
    Trigger {
        card: Reference,
        ability: usize,
    },
    ByHand(Vec<Word>),
}

/// What follows a spell or an ability: `with kicker x=2 mode 1 targeting A, B choosing C`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::text) struct Chosen {
    /// It starts with the word `with`, which may turn out to be a part of the card's name.
    pub way: Vec<Word>,
    pub x: Option<u32>,
    /// Counted from 0.
    pub modes: Vec<usize>,
    pub targets: Vec<Aim>,
    pub picks: Vec<Reference>,
    pub named: Option<String>,
    pub shares: Vec<u32>,
}

/// What is named as a target.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::text) enum Aim {
    Seat(SeatId),
    Cards(Reference),
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::text) enum Deed {
    Ready(Action),
    Attach(Reference),
    Transform(Described, Until),
    Correct(Described),
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::text) enum Selection {
    Named(Vec<Reference>),
    /// Every permanent of this card type; with none, every one but lands.
    All {
        of: Option<SeatId>,
        kind: Option<&'static str>,
    },
}

/// Cards to be made: a name, facts, or both.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::text) struct Described {
    pub count: u32,
    /// Never empty.
    pub words: Vec<Word>,
}

/// Objects in the game: `2 Bear`, `Ann's 2nd Bear`, `Bear@Ben`, `2/2 flying`.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::text) struct Reference {
    pub card: Described,
    pub controller: Option<SeatId>,
    /// Counted from 1.
    pub ordinal: Option<u32>,
    pub facing: Option<SeatId>,
}

impl Described {
    pub fn at(&self) -> usize {
        self.words.first().map_or(0, |word| word.at)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::text) enum Expectation {
    Card { card: Reference, claim: Claim, because: Option<Word> },
    Gone(Reference),
    Out(SeatId),
    Wins(SeatId),
    Monarch(SeatId),
    Permanents { seat: SeatId, number: u32, words: Vec<Word> },
    Count { seat: SeatId, what: Counted, number: i32 },
    Round(u32),
}

/// What is expected of a card.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::text) enum Claim {
    Attacks(SeatId),
    Besieges(Reference),
    StaysHome,
    Blocks(Reference),
    Unblocked,
    Is(i32, i32),
    Has(Keywords),
    Lacks(Keywords),
    Tapped(bool),
    /// With no kind, those that the card uses.
    Counters(i32, Option<String>),
    AttachedTo(Reference),
    Enchants(SeatId),
    In(Zone),
    OnTop(SeatId),
    OnBottom(SeatId),
    ControlledBy(SeatId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(in crate::text) enum Counted {
    Life,
    Mana,
    Hand,
    Library,
    Treasures,
    Creatures,
    Poison,
    Energy,
    Experience,
    Rad,
    Graveyard,
    Lands,
}
