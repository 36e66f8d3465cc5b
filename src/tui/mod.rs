//! The app: events come down one channel, an update with no I/O changes the state, and a view only reads it.

mod action;
mod app;
mod bridge;
mod effects;
mod events;
mod export;
mod frame;
mod help;
mod jobs;
mod keymap;
mod penney;
mod prompt;
mod runtime;
mod say_n;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use crate::bridge::{Facts, Seat, Who};

pub(crate) use runtime::run;
pub(crate) use theme::Depth;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Penney,
    SayN,
    Bridge,
}

/// What the app shows first.
pub(crate) struct Launch {
    pub(crate) tab: Tab,
    pub(crate) seed: u64,
    pub(crate) penney: crate::penney::Game,
    /// Must be within the search limit of `penney`.
    pub(crate) k: usize,
    pub(crate) say_n: crate::say_n::Game,
    pub(crate) facts: Facts,
    pub(crate) who: Who,
}

impl Default for Launch {
    fn default() -> Self {
        Self {
            tab: Tab::Penney,
            seed: crate::random::fresh_seed(),
            penney: crate::penney::Game::default(),
            k: 3,
            say_n: crate::say_n::Game::CLASSIC,
            facts: Facts::default(),
            who: Seat::South.into(),
        }
    }
}

pub(crate) struct Options {
    pub(crate) mouse: bool,
    pub(crate) ascii: bool,
    /// `None` to go by the environment.
    pub(crate) depth: Option<Depth>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error(
        "the app needs a terminal. In a script or a pipe, use a command instead:\n  oddsmith penney \
         pair|replies|matrix|solve|ipsc\n  oddsmith say-n bot|best|grant|judge\n  oddsmith bridge \
         odds|hcp|length|shapes|split|chance\nSee oddsmith --help."
    )]
    NoTerminal,
    #[error("the terminal failed: {0}")]
    Terminal(#[from] std::io::Error),
    #[error("cannot start threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("ended by signal {0}")]
    Signal(i32),
}
