//! What the rules say of subtypes (CR 205.3).

use crate::mana::Kind;

/// Each basic land type, with the mana that it makes (CR 305.6).
pub(crate) const BASIC_LAND_TYPES: [(&str, Kind); 5] = [
    ("Plains", Kind::White),
    ("Island", Kind::Blue),
    ("Swamp", Kind::Black),
    ("Mountain", Kind::Red),
    ("Forest", Kind::Green),
];

/// The subtypes of artifacts, enchantments, lands and spells. New creature types come far more often.
const NOT_OF_CREATURES: &str = "Adventure Arcane Attraction Aura Background Blood Bobblehead \
    Cartouche Case Cave Class Clue Contraption Curse Desert Equipment Food Forest Fortification \
    Gate Gold Incubator Island Junk Lair Lander Lesson Locus Map Mine Mountain Omen Plains Planet \
    Power-Plant Powerstone Role Room Rune Saga Shard Shrine Spacecraft Sphere Swamp Tower Town \
    Trap Treasure Urza's Vehicle";

pub(crate) fn is_creature_type(subtype: &str) -> bool {
    !NOT_OF_CREATURES.split(' ').any(|other| other.eq_ignore_ascii_case(subtype))
}
