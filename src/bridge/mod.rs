//! Exact odds for a bridge deal, given what is known of it.
//!
//! [`Facts`] are known cards and [`Claim`]s about seats or sides. A [`Solver`] counts the deals that agree with
//! them, so no answer is sampled or rounded.
//!
//! ```
//! use oddsmith::bridge::{Facts, Solver};
//!
//! let mut facts = Facts::default();
//! facts.add_hand("AQ852.K4.973.T62")?;
//! facts.add_claim("N: 15-17 balanced".parse()?);
//!
//! let solver = Solver::new(&facts);
//! assert_eq!(solver.chance(&["NS: 25+".parse()?])?.to_string(), "4496114/8101843");
//! assert_eq!(solver.points("NS".parse()?)?.values(), 24..=26);
//! # Ok::<(), oddsmith::bridge::Error>(())
//! ```

mod claim;
mod counting;
mod distribution;
mod error;
mod facts;
mod hand;
mod notation;
#[cfg(test)]
mod oracle;
mod piles;
mod presets;
mod puzzle;
mod scale;
mod seat;
mod shape;
mod solver;
mod split;
mod suit;
mod suit_table;
mod term;
#[cfg(test)]
mod tests;

pub use claim::Claim;
pub use distribution::Distribution;
pub use error::Error;
pub use facts::Facts;
pub(crate) use hand::Hand;
pub(crate) use presets::presets;
pub(crate) use puzzle::{Answer, TARGETS, puzzle};
pub use scale::Scale;
pub use seat::{Seat, Who};
pub use shape::Shape;
pub use solver::Solver;
pub use split::split;
pub(crate) use split::vacant_places;
pub use suit::Suit;
