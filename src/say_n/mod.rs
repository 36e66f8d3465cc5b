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

mod error;
mod game;
#[cfg(feature = "app")]
pub(crate) mod judge;
mod named;
mod protocol;
mod strategy;

pub use error::Error;
pub use game::{Ending, Game};
pub use protocol::bot;

pub(crate) use named::NAMED_GAMES;
