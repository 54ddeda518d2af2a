//! The keywords that the engine knows, and the restrictions that work like them.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use crate::names::{did_you_mean, fold};

/// A keyword, written with hyphens wherever it is typed: `first-strike`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Keyword {
    Flying,
    Reach,
    FirstStrike,
    DoubleStrike,
    Deathtouch,
    Trample,
    Vigilance,
    Haste,
    Defender,
    Menace,
    Lifelink,
    Indestructible,
    Hexproof,
    Shroud,
    Wither,
    Infect,
    Flanking,
    Fear,
    Intimidate,
    Shadow,
    Horsemanship,
    Skulk,
    Flash,
    Devoid,
    /// Its cost is in [`Keywords::ward`].
    Ward,
    /// Each instance works: see [`Keywords::myriads`].
    Myriad,
    /// The protections stay together, from this one to that from everything.
    ProtectionFromWhite,
    ProtectionFromBlue,
    ProtectionFromBlack,
    ProtectionFromRed,
    ProtectionFromGreen,
    ProtectionFromMulticolored,
    ProtectionFromArtifacts,
    ProtectionFromCreatures,
    ProtectionFromEverything,
    /// It assigns combat damage equal to its toughness. The [`Keywords::rules`] stay together,
    /// from this one to [`Self::IgnoresLegendRule`].
    ToughnessDamage,
    DoubleDamage,
    Unblockable,
    CantBlock,
    CantAttack,
    CantAttackOwner,
    MustAttack,
    /// All damage to it is prevented.
    PreventsDamage,
    /// All combat damage to it is prevented.
    PreventsCombatDamage,
    /// All damage that it would deal is prevented.
    DealsNoDamage,
    DealsNoCombatDamage,
    /// It can't be blocked by more than one creature.
    OneBlocker,
    MustBeBlocked,
    /// Every creature that can block it does so.
    Lure,
    MustBlock,
    /// It may assign its combat damage as though it were not blocked.
    Unstoppable,
    CantBeSacrificed,
    /// It can attack as though it did not have defender.
    IgnoresDefender,
    /// It regenerates whenever it would be destroyed.
    Regenerates,
    CantRegenerate,
    CantActivate,
    CantTrigger,
    DoesntUntap,
    IgnoresLegendRule,
    /// Its controller may sacrifice it for one mana, as with a Treasure.
    Spendable,
    /// It is every creature type.
    Changeling,
    Convoke,
    Improvise,
    Delve,
    CantBeCountered,
    SplitSecond,
    /// Of a player: their life total can't change.
    KeepsLife,
    /// Of a player.
    CantLose,
}

impl Keyword {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Reads `first strike`, `First-Strike` or `can't block`.
    pub fn named(word: &str) -> Result<Self, UnknownKeyword> {
        word.parse()
            .or_else(|_| fold(word).replace([' ', '_'], "-").replace('\'', "").parse())
            .map_err(|_| UnknownKeyword {
                word: word.into(),
                hint: did_you_mean(word, Self::iter().map(Self::name)),
            })
    }

    const fn bit(self) -> u128 {
        1 << self as u32
    }
}

#[derive(Debug, thiserror::Error)]
#[error("\"{word}\" is not a keyword that the game knows.{hint}")]
pub(crate) struct UnknownKeyword {
    word: String,
    hint: String,
}

/// The keywords of one object. Saves hold them as words, so the order of [`Keyword`] may change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(crate) struct Keywords {
    bits: u128,
    ward: u16,
    ward_life: u16,
    myriads: u8,
}

impl Keywords {
    pub fn has(self, keyword: Keyword) -> bool {
        self.bits & keyword.bit() != 0
    }

    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub fn has_protection(self) -> bool {
        let protections =
            (Keyword::ProtectionFromEverything.bit() << 1) - Keyword::ProtectionFromWhite.bit();
        self.bits & protections != 0
    }

    /// Whether it has every keyword of `others`.
    pub fn has_all(self, others: Self) -> bool {
        self.bits & others.bits == others.bits
    }

    /// Whether it has any keyword of `others`.
    pub fn has_any(self, others: Self) -> bool {
        self.bits & others.bits != 0
    }

    /// The mana that its ward asks for; 0 if the ward costs something else.
    pub fn ward(self) -> u32 {
        self.ward.into()
    }

    /// The life that its ward asks for.
    pub fn ward_life(self) -> i32 {
        self.ward_life.into()
    }

    /// Those of them that are rules of the game about a permanent, and no abilities of its own
    /// (CR 613.11).
    pub fn rules(self) -> Self {
        let rules = (Keyword::IgnoresLegendRule.bit() << 1) - Keyword::ToughnessDamage.bit();
        Self { bits: self.bits & rules, ..Self::default() }
    }

    /// All but its [`Self::rules`].
    pub fn abilities(self) -> Self {
        Self { bits: self.bits & !self.rules().bits, ..self }
    }

    /// How many times it has myriad.
    pub fn myriads(self) -> u32 {
        self.myriads.into()
    }

    pub fn insert(&mut self, keyword: Keyword) {
        self.add(Self {
            bits: keyword.bit(),
            myriads: (keyword == Keyword::Myriad).into(),
            ..Self::default()
        });
    }

    pub fn add(&mut self, gained: Self) {
        self.bits |= gained.bits;
        self.ward = self.ward.saturating_add(gained.ward);
        self.ward_life = self.ward_life.saturating_add(gained.ward_life);
        self.myriads = self.myriads.saturating_add(gained.myriads);
    }

    pub fn remove(&mut self, lost: Self) {
        self.bits &= !lost.bits;
        if lost.has(Keyword::Ward) {
            (self.ward, self.ward_life) = (0, 0);
        }
        if lost.has(Keyword::Myriad) {
            self.myriads = 0;
        }
    }

    /// Adds a keyword as it is typed, with its argument if it has one: `ward 2`, `ward=2`,
    /// `ward 3 life`, `protection from red`, `protection=red`. Bare `protection` is from everything.
    pub fn add_word(&mut self, word: &str) -> Result<(), UnknownKeyword> {
        if let Ok(keyword) = word.parse() {
            self.insert(keyword);
            return Ok(());
        }
        let typed = fold(word);
        let separators = [' ', '=', '-', ':', '{', '}'];
        let argument =
            |head| typed.strip_prefix(head).map(|rest: &str| rest.trim_matches(separators));
        if let Some(Ok(ward)) = argument("ward").map(str::parse) {
            self.add(Self { bits: Keyword::Ward.bit(), ward, ..Self::default() });
        } else if let Some(Ok(ward_life)) = argument("ward")
            .and_then(|cost| Some(cost.strip_suffix("life")?.trim_matches(separators).parse()))
        {
            self.add(Self { bits: Keyword::Ward.bit(), ward_life, ..Self::default() });
        } else if let Some(quality) = argument("protection") {
            let quality = quality.trim_start_matches("from").trim_matches(separators);
            let quality = if quality.is_empty() { "everything" } else { quality };
            self.insert(Keyword::named(&format!("protection-from-{quality}"))?);
        } else {
            self.insert(Keyword::named(word)?);
        }
        Ok(())
    }

    /// The words that [`Self::add_word`] would read back.
    pub fn words(self) -> Vec<String> {
        let spell = |keyword| match keyword {
            Keyword::Ward if (self.ward, self.ward_life) != (0, 0) => {
                let costs = [(self.ward, ""), (self.ward_life, "-life")].into_iter();
                costs.filter(|it| it.0 > 0).map(|(cost, of)| format!("ward={cost}{of}")).collect()
            }
            Keyword::Myriad => vec![keyword.name().into(); self.myriads.into()],
            _ => vec![keyword.name().into()],
        };
        Keyword::iter().filter(|&keyword| self.has(keyword)).flat_map(spell).collect()
    }
}

impl FromIterator<Keyword> for Keywords {
    fn from_iter<I: IntoIterator<Item = Keyword>>(keywords: I) -> Self {
        let mut all = Self::default();
        keywords.into_iter().for_each(|keyword| all.insert(keyword));
        all
    }
}

impl TryFrom<Vec<String>> for Keywords {
    type Error = UnknownKeyword;

    fn try_from(words: Vec<String>) -> Result<Self, UnknownKeyword> {
        let mut keywords = Self::default();
        words.iter().try_for_each(|word| keywords.add_word(word))?;
        Ok(keywords)
    }
}

impl From<Keywords> for Vec<String> {
    fn from(keywords: Keywords) -> Self {
        keywords.words()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_keyword_has_a_bit_and_survives_a_save() {
        let all: Keywords = Keyword::iter().collect();
        assert_eq!(all.words().len(), Keyword::iter().count());
        assert_eq!(Keywords::try_from(all.words()).unwrap(), all);
    }

    #[test]
    fn keywords_are_read_as_people_type_them() {
        let typed =
            ["First Strike", "Ward {2}", "protection=red", "can't block", "myriad", "myriad"];
        let keywords = Keywords::try_from(typed.map(String::from).to_vec()).unwrap();
        assert_eq!(
            keywords.words(),
            ["first-strike", "ward=2", "myriad", "myriad", "protection-from-red", "cant-block"]
        );
    }

    #[test]
    fn a_slip_gets_the_nearest_keyword() {
        let error = Keywords::default().add_word("flyng").unwrap_err();
        assert!(error.to_string().contains("\"flying\""), "{error}");
    }
}
