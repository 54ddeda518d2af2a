//! The game in a terminal, or at the end of a pipe.

mod editor;
mod guide;
mod interactive;
mod paint;
mod piped;
mod session;

pub(crate) use self::interactive::Terminal;
pub(crate) use self::piped::play as play_piped;
pub(crate) use self::session::Session;
