//! The real program in a pseudo-terminal.
#![cfg(test)]
#![cfg(unix)]

mod app;
mod judge;
#[path = "../support/terminal.rs"]
mod terminal;
