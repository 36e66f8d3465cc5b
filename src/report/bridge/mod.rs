//! The bridge reports.

mod facts;
mod finding;
mod query;
mod rows;

pub(crate) use facts::Understood;
pub(crate) use finding::Finding;
pub(crate) use query::{Query, SplitBasis};
pub(crate) use rows::{PuzzleRow, either_way};
