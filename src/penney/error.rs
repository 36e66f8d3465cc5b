//! What can be wrong with a question about Penney's game.

use super::limits::{LONGEST_PATTERN, MOST_CARDS};
use crate::progress::Cancelled;

/// Why there is no answer. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a pattern.
    #[error("{0} is not a pattern: use R and B, H and T, 1 and 0, or the words red and black")]
    NotAPattern(String),
    /// A pattern length outside 1 to 26.
    #[error("a pattern has from 1 to {longest} cards, not {0}", longest = LONGEST_PATTERN)]
    Length(usize),
    /// An empty or oversized deck.
    #[error("a deck has from 1 to {most} cards (eight decks), not {0}", most = MOST_CARDS)]
    DeckSize(usize),
    /// A chance of heads cannot be read, or does not suit the game.
    #[error("{0}")]
    Coin(String),
    /// Both players chose one pattern.
    #[error("the patterns are equal: Zara must pick something other than {0}")]
    Equal(String),
    /// A pattern has another length than the first, or than the solver's.
    #[error("the patterns are of unequal length: {0} cards and {1}")]
    UnequalLengths(usize, usize),
    /// The deck lacks cards for the patterns.
    #[error("{0}")]
    NotInDeck(String),
    /// Zara has no legal reply to this pattern.
    #[error("{0} is not playable: the deck has no cards for any reply to it")]
    NoReply(String),
    /// A race's die or symbols cannot be read.
    #[error("{0}")]
    Source(String),
    /// The text is not a pattern of the race's source.
    #[error("{0}")]
    RacePattern(String),
    /// Two players in a race chose this pattern.
    #[error("two patterns are equal: {0} may race only once")]
    Repeated(String),
    /// No pattern of a race can be drawn, and nothing else stops it.
    #[error("the race can never end: every pattern has a symbol whose chance is 0")]
    NeverEnds,
    /// The question is past a stated limit, or the deck is too small for this length.
    #[error("{0}")]
    OutOfReach(String),
    /// The work was cancelled.
    #[error("cancelled")]
    Cancelled,
}

impl Error {
    pub(crate) fn check_length(k: usize) -> Result<(), Self> {
        if (1..=LONGEST_PATTERN).contains(&k) {
            Ok(())
        } else {
            Err(Self::Length(k))
        }
    }
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
