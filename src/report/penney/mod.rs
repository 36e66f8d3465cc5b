//! The Penney reports.

mod games;
mod pairs;
mod replies;
mod solutions;

pub(crate) use games::{StepRow, TallyRow, TimelineRow};
pub(crate) use pairs::{PairRow, draw_name, write_matrix, write_outcome};
pub(crate) use replies::{RankRow, Ranked, ReplyRow, ranked};
pub(crate) use solutions::{OptimalRow, SolutionRow, ValueRow, favourite_name};
