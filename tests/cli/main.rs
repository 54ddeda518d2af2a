//! The `fourthseat` command, run as people run it.

// Tells clippy that the helpers are test code too, and may unwrap.
#![cfg(test)]

mod bots;
mod cards;
mod deck;
mod modding;
mod pack;
mod pictures;
mod play;
mod questions;
mod replay;
mod rules;
mod runaways;
mod saves;
mod scenarios;
mod serve;
mod server;
mod sim;
mod support;
mod tap;
