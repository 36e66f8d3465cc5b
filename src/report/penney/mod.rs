//! The Penney reports.

mod games;
mod grid;
mod pairs;
mod race;
mod replies;
mod solutions;
mod values;

pub(crate) use games::{StepRow, TallyRow, TimelineRow};
pub(crate) use grid::write_grids;
pub(crate) use pairs::{Detail, PairRow, write_matrix, write_outcome};
pub(crate) use race::RaceReport;
pub(crate) use replies::{RankRow, Ranked, ReplyBatch, ReplyRow, ranked};
pub(crate) use solutions::{
    OptimalRow, SolutionRow, SolutionSheet, Summary, ValueRow, favourite_name,
};
pub(crate) use values::{ComparedRow, WrongRow};
