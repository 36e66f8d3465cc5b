//! The bridge reports.

mod deals;
mod facts;
mod finding;
mod holdings;
mod query;
mod rows;

pub use deals::{DealFormat, DealSheet, Dealing};
pub use facts::{Understood, describe};
pub use finding::Finding;
pub use holdings::{HoldingsQuery, LieRow};
pub use query::{Query, SplitBasis};
pub use rows::PuzzleRow;
