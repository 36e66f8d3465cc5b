//! Grant, the judge: he plays the protocol against a solution and gives a verdict.
//!
//! The referee knows the game and nothing of processes. It talks to a contestant, which is a child
//! process under the [`Runner`], a pair of streams under [`grant`], or a person under [`by_hand`].

mod buffering;
mod case;
mod containment;
mod family;
mod findings;
mod gauge;
mod java;
mod output;
mod process;
mod referee;
mod report;
mod runner;
mod streams;
#[cfg(test)]
mod tests;
mod typist;
mod usage;

pub use case::{Case, DEFAULT_RANDOM_CASES, DEFAULT_SEED, Resignation, put_sample_first, suite};
#[cfg(unix)]
pub use containment::suspend;
pub use report::{LastWord, Report, Speaker, Verdict};
pub use runner::{RunError, Runner};
pub use streams::grant;
pub use typist::by_hand;
pub use usage::{Limits, Memory, Usage};
