//! Grant, the judge: he plays the protocol against a solution and gives a verdict.
//!
//! The referee knows the game and nothing of processes. It talks to a contestant, which is either a
//! child process under the [`Runner`] or a pair of streams under [`grant`].

mod case;
mod containment;
mod contestant;
mod fault;
mod lines;
mod process;
mod referee;
mod report;
mod runner;
mod stopwatch;
mod streams;
#[cfg(test)]
mod tests;

pub(crate) use case::{Case, Resignation, suite};
pub(crate) use report::{Report, Verdict};
pub(crate) use runner::{RunError, Runner};
pub(crate) use streams::grant;
