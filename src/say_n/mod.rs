//! Don't Say N: the count starts at 0, players take turns to raise it by 1 to K, and whoever says N
//! or more loses.
//!
//! ```
//! use oddsmith::say_n::{Game, bot};
//!
//! let game = Game::new(21, 3)?;
//! assert_eq!(game.winning_move(5), Some(8));
//! assert_eq!(game.winning_move(8), None);
//!
//! let mut moves = Vec::new();
//! bot("10 3\n2\n8\n10\n".as_bytes(), &mut moves)?;
//! assert_eq!(moves, b"1\n5\n9\n");
//! # Ok::<(), oddsmith::say_n::Error>(())
//! ```
//!
//! A [`Variant`] has any steps, and may add an exact finish, no repeats or limited cards:
//!
//! ```
//! use oddsmith::say_n::{Finish, Solver, Steps, Variant};
//!
//! let dudeney = Variant::new(31, Steps::up_to(6))?.with_finish(Finish::Exact).with_cards(4)?;
//! let solver = Solver::new(&dudeney)?;
//! assert_eq!(solver.winning_moves(&dudeney.start()), [1, 2, 5]);
//! # Ok::<(), oddsmith::say_n::Error>(())
//! ```

mod bots;
mod error;
#[cfg(feature = "app")]
pub(crate) mod judge;
mod named;
mod protocol;
mod rules;
mod secret;
mod solver;
mod steps;

pub use error::{Bar, Error};
pub use protocol::{Game, bot};
pub use rules::{Finish, Position, Variant};
pub use solver::Solver;
pub use steps::{BadSteps, Steps};

pub(crate) use bots::Bot;
pub(crate) use named::{NAMED_GAMES, NamedGame};
pub(crate) use rules::Standing;
pub(crate) use secret::secret;
