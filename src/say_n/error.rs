//! What can go wrong in a game of Don't Say N.

use super::steps::{BadSteps, Steps};
use crate::progress::Cancelled;
use crate::text::grouped;

/// Why a game cannot start or go on. [`Error::Io`] aside, the input is at fault and the message
/// says how.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// N or K is outside 1 to 10^18.
    #[error("the value of {name} must be from 1 to 10^18, not {value}")]
    OutOfRange {
        /// `N` or `K`.
        name: char,
        /// What was given.
        value: u64,
    },
    /// The move does not raise the count by 1 to K.
    #[error("{said} is not a legal move after {count}: say {}", choices(*.count, *.highest))]
    IllegalMove {
        /// The number said.
        said: u64,
        /// The count before it.
        count: u64,
        /// The highest legal move.
        highest: u64,
    },
    /// A move came when the count, given here, had reached N.
    #[error("the game is over: the count is already {0}")]
    GameOver(u64),
    /// A line breaks the judge protocol.
    #[error("line {line}: {cause}")]
    Protocol {
        /// The line's number, from 1.
        line: u64,
        /// What is wrong with it.
        cause: String,
    },
    /// The input ended before the game did.
    #[error("the input ended {} before {awaited}", place(*.lines))]
    EndOfInput {
        /// How many lines were read.
        lines: u64,
        /// What should have come next.
        awaited: &'static str,
    },
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// What was given is not a set of steps.
    #[error(transparent)]
    Steps(#[from] BadSteps),
    /// A game was given no cards of each step.
    #[error("there must be at least 1 card of each step, not 0")]
    NoCards,
    /// A rule of a variant forbids the move.
    #[error("{said} is not a legal move after {count}: {bar}")]
    Barred {
        /// The number said.
        said: u64,
        /// The count before it.
        count: u64,
        /// The rule.
        bar: Bar,
    },
    /// A game with cards or without repeats has this many steps, which is past the limit.
    #[error(
        "with cards or without repeats there may be at most {} steps, not {}",
        grouped(Steps::MOST),
        grouped(.0)
    )]
    TooManySteps(u64),
    /// No period shows within this distance of N, and the start lies further off.
    #[error(
        "no period shows within {bound} positions, so with these steps N may be at most {bound}",
        bound = grouped(.0)
    )]
    NoPeriod(u64),
    /// The cards make more positions than this limit.
    #[error(
        "the cards make too many positions, more than {}: use fewer steps, fewer cards or a smaller N",
        grouped(.0)
    )]
    TooManyPositions(u64),
    /// Too many different cards can be played for a position to be stored.
    #[error("the cards make too many positions to tell apart: use fewer steps or fewer cards")]
    TooManyCards,
    /// The work was cancelled through its [`Progress`](crate::Progress).
    #[error("cancelled")]
    Cancelled,
}

/// The rule that forbids a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Bar {
    /// It adds none of these steps.
    #[error("a move adds {0}")]
    NotAStep(Steps),
    /// It passes this N, which must be said exactly.
    #[error("nobody may pass {0}")]
    PastN(u64),
    /// The opponent just used this step.
    #[error("the step {0} was just used")]
    Repeat(u64),
    /// The cards of this step are gone.
    #[error("no card of {0} is left")]
    NoCardLeft(u64),
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

fn choices(count: u64, highest: u64) -> String {
    let lowest = count.saturating_add(1);
    if lowest == highest {
        lowest.to_string()
    } else {
        format!("a number from {lowest} to {highest}")
    }
}

fn place(lines: u64) -> String {
    if lines == 0 {
        "at once,".into()
    } else {
        format!("after line {lines},")
    }
}
