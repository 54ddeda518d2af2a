//! What one call from the host may spend: fuel, time and memory.
//!
//! Fuel is one unit for each loop step, call and return, so it runs out at the same point on every
//! machine. It cannot see that one step is slow, such as joining two huge strings; the clock is
//! the backstop for that.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::limits;

/// Steps between two looks at the clock and the memory: few, as one step can take milliseconds.
const STEPS_PER_CHECK: u64 = 4;
/// The most that one pause counts for, so that a sleeping laptop does not fail a sound script.
const LONGEST_PAUSE: Duration = Duration::from_millis(250);
const MOMENT: Duration = Duration::from_millis(1);
/// Growth in memory that is worth noting the line of.
const NOTABLE_GROWTH: usize = 256 << 10;

#[derive(Default)]
pub(super) struct Meter {
    /// Steps until the next check. They have already been taken from `fuel`.
    steps: Cell<u64>,
    fuel: Cell<u64>,
    time: Cell<Duration>,
    last_look: Cell<Option<Instant>>,
    noted_memory: Cell<usize>,
    /// What was in use after the last collection that [`Self::needs_sweeping`] asked for.
    live_memory: Cell<usize>,
}

impl Meter {
    pub(super) fn refill(&self, scale: u32) {
        self.steps.set(STEPS_PER_CHECK);
        self.fuel.set(limits::SCRIPT_FUEL * u64::from(scale));
        self.time.set(limits::SCRIPT_TIME * scale);
        self.last_look.set(None);
        self.live_memory.set(0);
    }

    /// Takes one step, and says whether a check is due.
    #[inline]
    pub(super) fn step(&self) -> bool {
        let steps = self.steps.get();
        self.steps.set(steps.saturating_sub(1));
        steps == 0
    }

    /// Pays for the steps until the next check; `false` if the fuel is gone.
    #[inline]
    pub(super) fn buy_steps(&self) -> bool {
        let paid = self.burn(STEPS_PER_CHECK);
        if paid {
            self.steps.set(STEPS_PER_CHECK - 1);
        }
        paid
    }

    /// `false` if there was not that much.
    #[inline]
    pub(super) fn burn(&self, fuel: u64) -> bool {
        let left = self.fuel.get().saturating_sub(fuel);
        self.fuel.set(left);
        left > 0
    }

    /// Runs `work`, and then gives back the fuel that it burnt, unless that was all.
    pub(super) fn refunding<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = self.fuel.get();
        let outcome = work();
        if self.fuel.get() > 0 {
            self.fuel.set(before);
        }
        outcome
    }

    /// Makes every later step fail.
    pub(super) fn drain(&self) {
        self.steps.set(0);
        self.fuel.set(0);
    }

    /// Whether the time is up for work that `is_timed`. That is costly to learn, so other work is
    /// given a moment before it is asked again.
    pub(super) fn is_late(&self, is_timed: impl FnOnce() -> bool) -> bool {
        if !self.is_out_of_time() {
            return false;
        }
        let is_late = is_timed();
        if !is_late {
            self.time.set(MOMENT);
        }
        is_late
    }

    fn is_out_of_time(&self) -> bool {
        let now = Instant::now();
        if let Some(last) = self.last_look.replace(Some(now)) {
            self.time.set(self.time.get().saturating_sub((now - last).min(LONGEST_PAUSE)));
        }
        self.time.get().is_zero()
    }

    /// Whether half of the room that was left has been taken, perhaps by garbage.
    pub(super) fn needs_sweeping(&self, used: usize) -> bool {
        used > self.live_memory.get().midpoint(limits::SCRIPT_MEMORY_BYTES)
    }

    pub(super) fn swept(&self, live: usize) {
        self.live_memory.set(live);
    }

    /// Whether memory has grown much since this last said so.
    #[inline]
    pub(super) fn has_grown(&self, used: usize) -> bool {
        let grown = used > self.noted_memory.get() + NOTABLE_GROWTH;
        if grown || used < self.noted_memory.get() {
            self.noted_memory.set(used);
        }
        grown
    }
}
