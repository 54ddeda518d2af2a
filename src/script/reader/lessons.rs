//! The phrases that packs have taught the reader, and which of them have failed.
//!
//! A pack with a phrase that fails loses all of its phrases. Otherwise each card of a deck could
//! spend the whole limit on the same loop.

use std::cell::{Cell, RefCell};

use crate::script::ScriptError;
use crate::script::declare::Phrase;
use crate::script::sandbox::Handle;

pub(in crate::script) struct Lessons {
    pub(super) phrases: Vec<Phrase>,
    /// One for each pack that has lost its phrases.
    faults: RefCell<Vec<ScriptError>>,
    /// The last phrase that had a part in the present reading.
    suspect: Cell<Option<usize>>,
    handle: Handle,
}

impl Lessons {
    pub fn new(phrases: Vec<Phrase>, handle: Handle) -> Self {
        Self { phrases, faults: RefCell::default(), suspect: Cell::default(), handle }
    }

    pub fn is_empty(&self) -> bool {
        self.phrases.is_empty()
    }

    pub fn faults(&self) -> Vec<ScriptError> {
        self.faults.borrow().clone()
    }

    pub(super) fn is_in_force(&self, phrase: usize) -> bool {
        let pack = &self.phrases[phrase].origin.pack;
        self.faults.borrow().iter().all(|fault| fault.pack != *pack)
    }

    /// From here on, the time that the reading takes counts as the phrase's.
    pub(super) fn suspect(&self, phrase: usize) {
        self.handle.set_serving_a_stranger(true);
        self.suspect.set(Some(phrase));
    }

    /// Reads, and reads again without each pack whose phrase makes that fail.
    pub fn trying<T>(&self, read: impl Fn() -> Result<T, ScriptError>) -> Result<T, ScriptError> {
        loop {
            let outcome = read();
            self.handle.set_serving_a_stranger(false);
            match (outcome, self.suspect.take()) {
                (Err(error), Some(phrase)) => self.withdraw(phrase, error),
                (outcome, _) => return outcome,
            }
        }
    }

    /// An error that names a line of a pack with phrases knows better than `suspect` does.
    pub(super) fn withdraw(&self, suspect: usize, error: ScriptError) {
        let teaches =
            |phrase| self.is_in_force(phrase) && self.phrases[phrase].origin.pack == error.pack;
        let mut fault = if (0..self.phrases.len()).any(teaches) {
            error
        } else {
            ScriptError::new(Some(self.phrases[suspect].origin.clone()), error.message)
        };
        let problem = fault.message.trim_end_matches('.');
        fault.message = format!("{problem}. Cards are read without the phrases of {}.", fault.pack);
        log::error!("{}", crate::names::printable(&fault.to_string()));
        self.faults.borrow_mut().push(fault);
    }
}
