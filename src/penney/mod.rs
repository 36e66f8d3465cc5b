//! Penney's game, with a deck or a coin.
//!
//! Yvonne lays out a pattern of k colours, Zara answers with another, and cards are dealt until one appears.
//! Every number here is Yvonne's: her *chance* is her wins and half the draws.
//!
//! ```
//! use oddsmith::penney::{Deck, Game, Rules, Solver};
//!
//! let solver = Solver::new(Game::default(), 3)?;
//! let reply = solver.best_reply("BRB".parse()?)?;
//! assert_eq!(reply.zara.to_string(), "BBR");
//! assert_eq!(solver.solve()?.chance().percent(), "34.44%");
//!
//! let coin = Solver::new(Game::new(Rules::Coin, Deck::STANDARD), 4)?;
//! assert_eq!(coin.pair("THTH".parse()?, "HTHH".parse()?)?.win.to_string(), "9/14");
//! # Ok::<(), oddsmith::penney::Error>(())
//! ```

mod counting;
mod cycle;
mod deck;
mod error;
mod game;
mod limits;
mod live;
mod outcome;
mod pattern;
mod pattern_set;
mod play;
mod rules;
mod search;
mod solver;
mod tables;
#[cfg(test)]
mod tests;

pub use deck::Deck;
pub use error::Error;
pub use game::Game;
pub use outcome::{Outcome, Reply, Solution};
pub use pattern::Pattern;
pub use rules::Rules;
pub use solver::Solver;

pub(crate) use counting::{coin::expected_wait, timeline::Timeline};
pub(crate) use cycle::LONGEST_IN_CYCLE;
pub(crate) use game::Player;
pub(crate) use outcome::{Patterns, Tier, favourite};
pub(crate) use pattern::{Alphabet, Colour};
pub(crate) use pattern_set::PatternSet;
pub(crate) use play::{Deal, Matchup, Record, Step};
