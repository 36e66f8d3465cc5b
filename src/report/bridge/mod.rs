//! The bridge reports.

mod deals;
mod facts;
mod finding;
mod places;
mod query;
mod rows;

pub(crate) use deals::{DealFormat, DealSheet, Dealing};
pub(crate) use facts::{Understood, describe};
pub(crate) use finding::Finding;
pub(crate) use query::{Query, SplitBasis};
pub(crate) use rows::{PuzzleRow, either_way};
