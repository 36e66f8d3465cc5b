//! Exact answers for three games: [Penney's game with a deck](penney), [Don't Say N](say_n) and
//! [bridge points](bridge).
//!
//! ```
//! use oddsmith::penney::{Game, Solver};
//!
//! let outcome = Solver::new(Game::default(), 3)?.pair("BRB".parse()?, "BBR".parse()?)?;
//! assert_eq!(outcome.chance.to_string(), "5435156667257/15780742227900");
//! # Ok::<(), oddsmith::penney::Error>(())
//! ```
//!
//! Every chance is a [`Probability`]: an exact fraction. Long work runs on rayon's current thread pool, and a
//! [`Progress`] watches or cancels it.
//!
//! The default feature, `app`, builds the `oddsmith` program. With `default-features = false` the
//! crate is the engines alone, and needs no terminal or argument libraries.

// The engines have crate-private parts that only the program calls.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

pub mod bridge;
#[cfg(feature = "app")]
mod cli;
pub mod penney;
mod probability;
mod progress;
mod random;
#[cfg(feature = "app")]
mod report;
pub mod say_n;
#[cfg(test)]
mod testing;
mod text;
#[cfg(feature = "app")]
mod tui;

pub use probability::Probability;
pub use progress::Progress;

/// The `oddsmith` program itself. It is public only so that the binary can call it.
#[cfg(feature = "app")]
#[doc(hidden)]
pub fn main() -> std::process::ExitCode {
    cli::main()
}
