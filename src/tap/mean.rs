//! The mean of some measurements, and how far to trust it.

use crate::sim::Share;

/// The standard deviations that hold 95% of a normal distribution.
const Z: f64 = 1.959_964;

/// A running mean, of shares or of the differences between two shares.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Mean {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Mean {
    pub(super) fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
        self.squares += value * value;
    }

    /// The mean with its 95% normal interval, which stays between `least` and 1, as every value does.
    pub(super) fn estimate(&self, least: f64) -> Share {
        let rate = self.sum / self.count.max(1.0);
        if self.count < 2.0 {
            return Share { rate, low: least, high: 1.0 };
        }
        let variance = (self.squares - self.sum * rate).max(0.0) / (self.count - 1.0);
        let spread = Z * (variance / self.count).sqrt();
        Share { rate, low: (rate - spread).max(least), high: (rate + spread).min(1.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn estimate(values: &[f64]) -> [f64; 3] {
        let mut mean = Mean::default();
        values.iter().for_each(|&value| mean.add(value));
        let Share { rate, low, high } = mean.estimate(0.0);
        [low, rate, high].map(|figure| (figure * 1e3).round() / 1e3)
    }

    #[test]
    fn the_interval_is_the_normal_one_within_the_range_of_the_values() {
        assert_eq!(estimate(&[0.2, 0.4, 0.6, 0.8]), [0.247, 0.5, 0.753]);
        assert_eq!(estimate(&[0.0, 1.0]), [0.0, 0.5, 1.0]);
        assert_eq!(estimate(&[0.3]), [0.0, 0.3, 1.0]);
    }
}
