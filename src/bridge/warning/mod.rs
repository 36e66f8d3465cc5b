//! Input that has a meaning, but that a player may have meant otherwise.
//!
//! A warning never changes how anything is read.

mod hands;
mod impossible;
mod terms;

use std::fmt;

pub(super) use hands::{of_capital_x, of_dashes, of_missing_symbol};
pub(super) use impossible::of_contradictions;
pub(crate) use impossible::of_question;
pub(super) use terms::{Readings, Spelling, of_spellings};

use super::Who;

/// How some text was read, what else it may mean, and how to type each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Warning {
    /// Whom the text is about.
    pub(crate) who: Who,
    message: String,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}
