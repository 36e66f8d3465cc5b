//! Penney's game, with a deck or a coin.
//!
//! Yvonne lays out a pattern of k colours, Zara answers with another, and cards are dealt until one
//! appears. Every number here is Yvonne's: her *chance* is her wins and half the draws.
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

mod automaton;
mod counting;
mod dealing;
mod error;
mod game;
mod limits;
mod outcome;
mod pattern;
mod play;
mod player;
pub mod race;
mod rules;
mod search;
mod solver;
mod source;
pub(crate) mod story;
#[cfg(test)]
mod tests;

pub use counting::Timeline;
pub use error::Error;
pub use game::Game;
pub use outcome::{Cell, Outcome, Reply, Solution, Tier};
pub use pattern::{Colour, Pattern};
pub use player::ByPlayer;
pub use rules::Rules;
pub use solver::Solver;
pub(crate) use source::SourceKind;
pub use source::{Coin, Deck};

pub(crate) use counting::{conway_number, expected_wait, leading_number};
pub(crate) use limits::{LONGEST_IN_CYCLE, MOST_RANKED};
pub(crate) use outcome::favourite;
pub(crate) use pattern::{Alphabet, Letters, Pair, PatternSet, Patterns, Spelling, is_versus};
pub(crate) use play::{DealtCard, FollowedGame, ImpossibleCard, Matchup, Playout, WinTally};
pub(crate) use player::Player;
pub(crate) use solver::Ring;
