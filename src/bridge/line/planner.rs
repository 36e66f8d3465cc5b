//! What the rest of the folder asks of the search.

use super::position::SuitPosition;
use crate::bridge::Error;

/// So many tricks, or more, in the layout at this place of [`Layouts::all`](super::layouts::Layouts::all).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub layout: usize,
    pub tricks: u8,
}

/// The tricks that a plan is sure of in each layout.
pub type Promise = Vec<u8>;

/// Against best defence fewer goals can be met, and the search is quicker without the others.
#[derive(Clone, Copy)]
pub enum Defence {
    Best,
    Any,
}

/// Why a search has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchStop {
    Cancelled,
    TooMuchWork,
}

impl From<SearchStop> for Error {
    fn from(stop: SearchStop) -> Self {
        match stop {
            SearchStop::Cancelled => Self::Cancelled,
            SearchStop::TooMuchWork => Self::OutOfReach(
                "the facts tell so many of the missing cards apart that the best line is out of reach".into(),
            ),
        }
    }
}

pub trait Planner: Send {
    /// One plan or a few with the best chance of `target` tricks, or with no target the best mean.
    ///
    /// Among those that are best for a target they have the best mean, unless that takes long to find.
    fn best(&mut self, target: Option<u8>) -> Result<Vec<Promise>, SearchStop>;

    /// Whether one plan meets all of `goals`, whose layouts must agree with the play so far.
    fn can_meet(
        &mut self,
        at: SuitPosition,
        goals: &mut dyn Iterator<Item = Goal>,
    ) -> Result<bool, SearchStop>;

    /// The tricks that declarer could take in `layout` if he saw it.
    fn with_open_cards(&mut self, at: SuitPosition, layout: usize) -> u8;
}
