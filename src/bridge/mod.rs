//! Exact odds for a bridge deal, given what is known of it.
//!
//! [`Facts`] are known cards and [`Claim`]s about seats or sides. A [`Solver`] counts the deals
//! that agree with them, so no answer is sampled or rounded.
//!
//! ```
//! use oddsmith::bridge::{Facts, Solver, Who};
//!
//! let mut facts = Facts::default();
//! facts.add_hand("AQ852.K4.973.T62")?;
//! facts.add_claim("N: 15-17 balanced".parse()?);
//!
//! let solver = Solver::new(&facts);
//! assert_eq!(solver.chance(&["NS: 25+".parse()?])?.to_string(), "4496114/8101843");
//! assert_eq!(solver.points(Who::NORTH_SOUTH)?.values(), 24..=26);
//! # Ok::<(), oddsmith::bridge::Error>(())
//! ```

mod board;
mod board_file;
mod cards;
mod claim;
mod conflict;
mod counting;
mod distribution;
mod error;
mod facts;
mod hand_text;
mod holdings;
pub(crate) mod lin;
mod line;
pub(crate) mod pbn;
mod presets;
mod puzzle;
mod solver;
mod split;
mod system;
#[cfg(test)]
mod testing;

pub use cards::{Card, Deal, Hand, Rank, Scale, Seat, Shape, Suit, Who};
pub use claim::{Call, Claim, Condition};
pub use counting::Deals;
pub use distribution::Distribution;
pub use error::{Error, UnclearPlay};
pub use facts::Facts;
pub use holdings::{Holdings, Lie, Missing, Played, holdings};
pub use line::{Combination, Line};
pub use puzzle::{Answer, puzzle};
pub use solver::{Place, Solver};
pub use split::split;
pub use system::System;

pub(crate) use board::NumberedDeal;
pub(crate) use board_file::Boards;
pub(crate) use claim::vocabulary;
pub(crate) use hand_text::{named_cards, write_diagram};
pub(crate) use holdings::{SuitCards, Unplayed, one_suit};
pub(crate) use line::LinePlayout;
pub(crate) use presets::{Preset, presets};
pub(crate) use puzzle::TARGETS;
pub(crate) use split::VacantPlaces;
