//! The real program in a pseudo-terminal.
#![cfg(test)]
#![cfg(unix)]

mod app;
mod judge;
mod pictures;
#[path = "../support/terminal.rs"]
mod terminal;
