//! The turn, the cards that are drawn and played in it, and what is checked all through it.

mod checks;
mod extras;
mod lands;
mod library;
mod steps;
