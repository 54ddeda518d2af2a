//! A script's failure, traced to the line that its author can mend.

use std::fmt;

use crate::limits;
use crate::pack::BUILT_IN;

/// The folder of the built-in pack whose files run first and set the globals.
pub(super) const PRELUDE: &str = "scripts/prelude/";

/// The folder of the built-in pack that runs the prelude's words.
const WORDS: &str = "scripts/words/";

/// A script failed, while loading or in play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct ScriptError {
    /// The pack's name; empty if no pack's code was running.
    pub pack: String,
    /// The path from the pack's root; empty if no pack's code was running.
    pub file: String,
    /// The line, from 1.
    pub line: Option<u32>,
    /// What went wrong.
    pub message: String,
}

impl fmt::Display for ScriptError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { pack, file, line, message } = self;
        match line {
            Some(line) => write!(out, "{pack}/{file}:{line}: {message}"),
            None if file.is_empty() => write!(out, "{message}"),
            None => write!(out, "{pack}/{file}: {message}"),
        }
    }
}

/// Lets a Rust callback pass on, with `?`, the failure of a script that it called.
#[doc(hidden)]
impl From<ScriptError> for mlua::Error {
    fn from(error: ScriptError) -> Self {
        Self::external(error)
    }
}

impl ScriptError {
    pub(crate) fn new(origin: Option<Origin>, message: impl Into<String>) -> Self {
        let mut message = message.into();
        if message.len() > limits::SCRIPT_MESSAGE_BYTES {
            message.truncate(message.floor_char_boundary(limits::SCRIPT_MESSAGE_BYTES));
            message.push('…');
        }
        let (pack, file, line) =
            origin.map(|at| (at.pack, at.file, Some(at.line))).unwrap_or_default();
        Self { pack, file, line, message }
    }

    /// Blames `declared` if no line outside the prelude was running, as when a function that a
    /// prelude word made for a card fails later, in play.
    #[must_use]
    pub(crate) fn or_at(self, declared: &Origin) -> Self {
        if self.file.is_empty() || is_vocabulary(&self.pack, &self.file) {
            Self::new(Some(declared.clone()), self.message)
        } else {
            self
        }
    }

    /// Finds the place in the message and the tracebacks, which are all that outlives the stack.
    pub(super) fn from_lua(error: &mlua::Error, loading: Option<&str>) -> Self {
        let mut tracebacks = Vec::new();
        let mut cause = error;
        while let mlua::Error::CallbackError { traceback, cause: inner } = cause {
            tracebacks.push(traceback.as_str());
            cause = inner;
        }
        let text = match (cause, cause.downcast_ref::<Self>()) {
            (_, Some(placed)) if placed.line.is_some() => return placed.clone(),
            (mlua::Error::RuntimeError(text), _) => text.clone(),
            _ => cause.to_string(),
        };
        let (first, traceback) = text.rsplit_once("\nstack traceback:").unwrap_or((&text, ""));
        tracebacks.push(traceback);
        let (raised, message) = split_place(first).unwrap_or((None, first));
        let frames = tracebacks.iter().rev().flat_map(|traceback| traceback.lines());
        let frames = frames.filter_map(|frame| split_place(frame.trim_start())?.0);
        let blamed = Origin::blame(raised.clone().into_iter().chain(frames), loading);
        let message = in_plain_words(message);
        match raised.filter(|raised| Some(raised) != blamed.as_ref()) {
            Some(raised) => Self::new(blamed, format!("{message} (in {raised})")),
            None => Self::new(blamed, message),
        }
    }
}

fn in_plain_words(message: &str) -> &str {
    match message {
        "attempt to modify a readonly table" => {
            "this is read-only. Scripts cannot change globals, modules, the game's tables or, \
             in play, their file's own tables; change a copy, or keep the fact in the game"
        }
        "stack overflow" | "C stack overflow" => TOO_DEEP,
        other => other,
    }
}

pub(super) const TOO_DEEP: &str = "calls nest too deeply; look for a recursion that never ends";

/// Parts `chunk:line: rest`. The host's own chunks have a place but no [`Origin`].
fn split_place(text: &str) -> Option<(Option<Origin>, &str)> {
    let (chunk, rest) = text.split_once(':')?;
    let (line, rest) = rest.split_once(':')?;
    let origin = Origin::in_chunk(chunk, line.parse().ok()?);
    (origin.is_some() || chunk.starts_with('[')).then(|| (origin, rest.trim_start()))
}

/// A line of a pack's script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) pack: String,
    pub(crate) file: String,
    pub(crate) line: u32,
}

impl fmt::Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}:{}", self.pack, self.file, self.line)
    }
}

impl Origin {
    /// A pack's chunks are named `pack/path`, and the host's `[name]`.
    pub(super) fn in_chunk(chunk: &str, line: u32) -> Option<Self> {
        let (pack, file) = chunk.split_once('/').filter(|_| !chunk.starts_with('['))?;
        let is_script = file.rsplit_once('.')?.1.eq_ignore_ascii_case("lua");
        is_script.then(|| Self { pack: pack.into(), file: file.into(), line })
    }

    pub(super) fn is_prelude(&self) -> bool {
        is_prelude(&self.pack, &self.file)
    }

    /// Picks the frame whose author is most likely at fault, from `frames` listed innermost first:
    /// the pack that is loading before other strangers, and those before the built-in helpers.
    pub(super) fn blame(frames: impl Iterator<Item = Self>, loading: Option<&str>) -> Option<Self> {
        frames.min_by_key(|frame| {
            (
                is_vocabulary(&frame.pack, &frame.file),
                Some(frame.pack.as_str()) != loading,
                frame.pack == BUILT_IN,
            )
        })
    }
}

pub(super) fn is_prelude(pack: &str, file: &str) -> bool {
    pack == BUILT_IN && file.starts_with(PRELUDE)
}

/// Whether a file only carries out words for whoever used them, and so is seldom the one at fault.
fn is_vocabulary(pack: &str, file: &str) -> bool {
    is_prelude(pack, file) || (pack == BUILT_IN && file.starts_with(WORDS))
}
