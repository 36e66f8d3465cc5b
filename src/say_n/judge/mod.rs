//! Grant, the judge: he plays the protocol against a solution and gives a verdict.
//!
//! The referee knows the game and nothing of processes. It talks to a contestant, which is either a
//! child process under the [`Runner`] or a pair of streams under [`grant`].

mod case;
mod containment;
mod findings;
mod output;
mod process;
mod referee;
mod report;
mod runner;
mod streams;
#[cfg(test)]
mod tests;

pub use case::{Case, Resignation, put_sample_first, suite};
pub use report::{LastWord, Report, Verdict};
pub use runner::{RunError, Runner};
pub use streams::grant;
