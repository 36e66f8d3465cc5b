//! The Don't Say N reports.

mod answers;
mod cases;
mod moves;
mod verdicts;

pub use answers::{BestRow, WinningTable};
pub use cases::{CaseRow, replay};
pub use moves::MoveRow;
pub use verdicts::{TableLook, VerdictTable};
