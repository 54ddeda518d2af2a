//! The game's only source of chance.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

/// Each throw reads a stream of its own, so two numbers are all that a save must keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dice {
    pub seed: u64,
    pub throws: u64,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self { seed, throws: 0 }
    }

    /// A number from 1 to `sides`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        self.throw().random_range(1..=sides.max(1))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.throw());
    }

    fn throw(&mut self) -> ChaCha8Rng {
        let mut stream = ChaCha8Rng::seed_from_u64(self.seed);
        stream.set_stream(self.throws);
        self.throws = self.throws.wrapping_add(1);
        stream
    }
}

#[cfg(test)]
mod tests {
    use super::Dice;

    /// Exported games name only a seed, so a newer `rand` must not throw differently.
    #[test]
    fn a_seed_throws_the_same_in_every_release() {
        let mut dice = Dice::new(7);
        let mut cards = [1, 2, 3, 4, 5, 6, 7, 8];
        dice.shuffle(&mut cards);
        let rolls = [6, 6, 20, 100].map(|sides| dice.roll(sides));
        assert_eq!((cards, rolls), ([1, 8, 6, 3, 5, 2, 7, 4], [4, 4, 11, 91]));
    }
}
