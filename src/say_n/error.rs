//! What can go wrong in a game of Don't Say N.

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
