//! Grant, the judge: he plays the protocol against a solution and gives a verdict.
//!
//! The referee knows the game and nothing of processes. It talks to a contestant, which is either a
//! child process under the [`Runner`] or a pair of streams under [`grant`].

mod buffering;
mod case;
mod containment;
mod contestant;
mod diagnosis;
mod fault;
mod lines;
mod process;
mod referee;
mod report;
mod runner;
mod source;
mod stopwatch;
mod streams;
mod symptom;
#[cfg(test)]
mod tests;

pub(crate) use case::{Case, Resignation, put_sample_first, suite};
pub(crate) use report::{LastWord, Report, Verdict};
pub(crate) use runner::{RunError, Runner};
pub(crate) use streams::grant;
