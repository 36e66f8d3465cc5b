//! The bridge reports.

mod deals;
mod facts;
mod finding;
mod holdings;
mod lines;
mod query;
mod rows;

pub use deals::{DealFormat, DealSheet, Dealing};
pub use facts::{Understood, describe};
pub use finding::Finding;
pub use holdings::{HoldingsQuery, LieRow};
pub use lines::{LINE_MODEL, LineExtra, LineRow, LineSheet, MEAN_OUT_OF_REACH};
pub use query::{Query, SplitBasis};
pub use rows::PuzzleRow;
