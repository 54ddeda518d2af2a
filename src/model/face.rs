//! What is printed on a card.

use std::sync::Arc;

use bitflags::{Flags, bitflags};
use serde::{Deserialize, Serialize};

use super::{Keyword, Keywords, Layout, bounded, is_default};
use crate::mana::{Cost, Kind};
use crate::prose::capitalised;

bitflags! {
    /// Card types and supertypes.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(transparent)]
    pub(crate) struct Types: u16 {
        const LEGENDARY = 1;
        const WORLD = 1 << 1;
        const BASIC = 1 << 2;
        const SNOW = 1 << 3;
        const KINDRED = 1 << 4;
        const ARTIFACT = 1 << 5;
        const ENCHANTMENT = 1 << 6;
        const LAND = 1 << 7;
        const CREATURE = 1 << 8;
        const PLANESWALKER = 1 << 9;
        const BATTLE = 1 << 10;
        const INSTANT = 1 << 11;
        const SORCERY = 1 << 12;
    }

    /// An object's colours.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    #[serde(transparent)]
    pub(crate) struct Colors: u8 {
        const WHITE = 1;
        const BLUE = 1 << 1;
        const BLACK = 1 << 2;
        const RED = 1 << 3;
        const GREEN = 1 << 4;
    }
}

fn flag_named<F: Flags + Copy>(word: &str) -> Option<F> {
    F::FLAGS.iter().find(|flag| flag.name().eq_ignore_ascii_case(word)).map(|flag| *flag.value())
}

fn flag_words<F: Flags>(flags: &F) -> Vec<String> {
    flags.iter_names().map(|(name, _)| name.to_lowercase()).collect()
}

impl Types {
    pub const SUPERTYPES: Self =
        Self::LEGENDARY.union(Self::WORLD).union(Self::BASIC).union(Self::SNOW);

    /// Reads one word, in any case.
    pub fn named(word: &str) -> Option<Self> {
        flag_named(word)
    }

    /// In lower case, in the order of a type line.
    pub fn words(self) -> Vec<String> {
        flag_words(&self)
    }

    pub fn is_permanent(self) -> bool {
        !self.intersects(Self::INSTANT | Self::SORCERY)
    }
}

impl Colors {
    /// Reads `red`, in any case.
    pub fn named(word: &str) -> Option<Self> {
        flag_named(word)
    }

    /// In lower case, in the order WUBRG.
    pub fn words(self) -> Vec<String> {
        flag_words(&self)
    }

    /// The mana of each colour.
    pub fn kinds(self) -> impl Iterator<Item = Kind> {
        let colors = Kind::COLORS.into_iter().zip(Self::all().iter());
        colors.filter(move |(_, color)| self.contains(*color)).map(|(kind, _)| kind)
    }

    pub fn of_cost(cost: &Cost) -> Self {
        let colors = Kind::COLORS.into_iter().zip(Self::all().iter());
        colors.filter(|(kind, _)| cost.has_color(*kind)).map(|(_, color)| color).collect()
    }
}

/// How much of a card's text the game carries out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Support {
    /// The script of this name holds its abilities.
    Scripted,
    /// It has nothing but keywords.
    #[default]
    Automatic,
    /// Its facts and keywords work, and the table carries out the rest.
    ByHand,
    /// The reader gives it its abilities, from its text.
    Read,
    /// The same, but the table carries out the lines that were not read.
    PartlyRead,
    /// A built-in script stands in for the reader, and loads when the card is first met.
    OnDemand,
}

impl Support {
    /// Whether its abilities come from the reader, or from a script in its place.
    pub fn is_read(self) -> bool {
        matches!(self, Self::Read | Self::PartlyRead | Self::OnDemand)
    }

    /// Whether the table carries out any of it.
    pub fn needs_the_table(self) -> bool {
        matches!(self, Self::ByHand | Self::PartlyRead)
    }
}

/// The printed facts of a card, token or stand-in. Build one with [`Face::new`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Face {
    /// Empty for a creature that the table did not name.
    pub name: Arc<str>,
    pub cost: Cost,
    pub types: Types,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub subtypes: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub colors: Colors,
    pub power: i32,
    pub toughness: i32,
    #[serde(skip_serializing_if = "is_default")]
    pub keywords: Keywords,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    pub support: Support,
    /// The abilities that it has as an exception to a copy, which are copied in turn (CR 707.9a).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub granted: Vec<Arc<Face>>,
    /// What its script is kept under, if another pack's has its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub script: Option<Arc<str>>,
    /// The kind of counter that the card uses, if it is not +1/+1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counter: Option<String>,
    /// The loyalty that a planeswalker enters with.
    #[serde(skip_serializing_if = "is_default")]
    pub loyalty: i32,
    /// It has no mana cost, which is not a cost of 0 and cannot be paid (CR 118.6).
    #[serde(skip_serializing_if = "is_default")]
    pub costless: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub layout: Layout,
    /// Its back, its adventure or its halves. They have no other faces themselves.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<Arc<Face>>,
}

impl Face {
    /// A face with the colours of its cost. In `Legendary Creature - Elf Druid`, with any dash,
    /// each word that is not a card type or supertype is a subtype.
    pub fn new(name: &str, cost: Cost, type_line: &str) -> Self {
        let mut face =
            Self { name: name.into(), colors: Colors::of_cost(&cost), cost, ..Self::default() };
        for word in type_line.split_whitespace().filter(|word| word.contains(char::is_alphanumeric))
        {
            match Types::named(word) {
                Some(types) => face.types |= types,
                None => face.subtypes.push(word.into()),
            }
        }
        face
    }

    /// Reads `2/3`. What a card works out for itself counts as 0, so `*/1+*` is 0/1.
    pub fn parse_pt(text: &str) -> Option<(i32, i32)> {
        let number = |part: &str| match part.trim() {
            "" => None,
            part => match part.trim_matches(['*', '+']).trim_end_matches('-') {
                "" if part.contains('*') => Some(0),
                digits => digits.parse::<i32>().ok().filter(|&number| number == bounded(number)),
            },
        };
        let (power, toughness) = text.split_once('/')?;
        Some((number(power)?, number(toughness)?))
    }

    pub fn is_creature(&self) -> bool {
        self.types.contains(Types::CREATURE)
    }

    /// Its power and toughness, if it is a creature.
    pub fn pt(&self) -> Option<(i32, i32)> {
        self.is_creature().then_some((self.power, self.toughness))
    }

    pub fn has_subtype(&self, word: &str) -> bool {
        self.subtypes.iter().any(|subtype| subtype.eq_ignore_ascii_case(word))
    }

    /// Abilities with no card of their own, as when one card grants them to another.
    pub fn of_rules(text: String) -> Self {
        let types = Types::CREATURE;
        Self { types, text, support: Support::Read, ..Self::default() }
    }

    /// Its colours, and those of the mana symbols in its text but for reminders (CR 903.4).
    pub fn identity(&self) -> Colors {
        let rules = self.text.split('(').map(|part| part.split_once(')').map_or(part, |it| it.1));
        let symbols = rules.flat_map(|part| part.split('{').skip(1));
        let costs =
            symbols.filter_map(|rest| format!("{{{}}}", rest.split_once('}')?.0).parse().ok());
        costs.chain([self.cost]).fold(self.colors, |all, cost| all | Colors::of_cost(&cost))
    }

    pub fn visible_colors(&self) -> Colors {
        if self.keywords.has(Keyword::Devoid) { Colors::empty() } else { self.colors }
    }

    /// `Legendary Creature — Elf Druid`.
    pub fn type_line(&self) -> String {
        let types: Vec<_> = self.types.words().iter().map(|word| capitalised(word)).collect();
        let types = types.join(" ");
        if self.subtypes.is_empty() {
            types
        } else {
            format!("{types} — {}", self.subtypes.join(" "))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_type_line_reads_back() {
        let face = Face::new("Kami", "1WG".parse().unwrap(), "legendary creature - Dragon Spirit");
        assert_eq!(face.type_line(), "Legendary Creature — Dragon Spirit");
        assert_eq!(face.colors.words(), ["white", "green"]);
    }

    #[test]
    fn identity_counts_symbols_in_rules_but_not_in_reminders() {
        let text = "Toll (Pay {W/B}.)\n{2}{U}, {T}: Add {R}.".into();
        let face = Face { text, ..Face::new("Kami", "1G".parse().unwrap(), "Creature") };
        assert_eq!(face.identity().words(), ["blue", "red", "green"]);
    }

    #[test]
    fn power_and_toughness_may_be_worked_out() {
        assert_eq!(Face::parse_pt("*/1+*"), Some((0, 1)));
        assert_eq!(Face::parse_pt("-3/7"), Some((-3, 7)));
        for bad in ["2/", "+/+", "a/2", "2", "2/2000000000"] {
            assert_eq!(Face::parse_pt(bad), None, "{bad}");
        }
    }
}
