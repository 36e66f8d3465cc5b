//! What can be wrong with a question about a bridge deal.

use std::fmt;

use crate::progress::Cancelled;
use crate::text::listed;

/// Why there is no answer. The message names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not a suit.
    #[error("{0} is not a suit: use spades, hearts, diamonds or clubs")]
    NotASuit(String),
    /// The text is not a seat.
    #[error("{0} is not a seat: use N, E, S or W")]
    NotASeat(String),
    /// The text is neither a seat nor a side.
    #[error("{0} is not a seat or a side: use N, E, S, W, NS or EW")]
    NotAWho(String),
    /// A hand cannot be read, or its cards cannot be dealt.
    #[error("{0}")]
    Hand(String),
    /// A claim cannot be read, or names a card that an `x` may be.
    #[error("{0}")]
    Claim(String),
    /// A point scale cannot be read, or is past its limits.
    #[error("{0}")]
    Scale(String),
    /// The missing cards are not known, or do not fit a suit or the vacant places.
    #[error("{0}")]
    Split(String),
    /// A play cannot be read, is of a card that is not missing, or is ruled out by the model.
    #[error("{0}")]
    Play(String),
    /// The answer depends on why a card was played, which is not given.
    #[error("{0}")]
    UnclearPlay(UnclearPlay),
    /// A bidding system cannot be read, lacks a call that a claim names, or is for another scale;
    /// or a call may have come after an opening.
    #[error("{0}")]
    System(String),
    /// No deal agrees with the facts.
    #[error("{0}")]
    Impossible(String),
    /// The question is too much work to answer exactly.
    #[error("{0}")]
    OutOfReach(String),
    /// The work was cancelled.
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// A card that may have been played for several reasons, which give different answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnclearPlay {
    /// As `East's king`.
    pub(crate) card: String,
    /// What each reason is, and how to write the cards played with that reason.
    pub(crate) readings: Vec<(String, String)>,
}

impl fmt::Display for UnclearPlay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ways = self
            .readings
            .iter()
            .map(|(why, played)| format!("`{played}` if it {why}"));
        write!(
            f,
            "the odds depend on why {} was played: write {}",
            self.card,
            listed(ways, "or")
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bridge::{Claim, Facts, Scale, Seat, Solver, Suit, Who, split};

    #[test]
    fn the_variant_says_what_was_wrong() {
        assert!(matches!("x".parse::<Suit>(), Err(Error::NotASuit(_))));
        assert!(matches!("x".parse::<Seat>(), Err(Error::NotASeat(_))));
        assert!(matches!("x".parse::<Who>(), Err(Error::NotAWho(_))));
        assert!(matches!("N:".parse::<Claim>(), Err(Error::Claim(_))));
        assert!(matches!("A=".parse::<Scale>(), Err(Error::Scale(_))));
        assert!(matches!(split(5, [2, 2]), Err(Error::Split(_))));

        let mut facts = Facts::default();
        assert!(matches!(facts.add_hand("AA..."), Err(Error::Hand(_))));

        facts.add_claim("N: 38+".parse().unwrap());
        let likelihood = Solver::new(&facts).likelihood();
        assert!(matches!(likelihood, Err(Error::Impossible(_))));
    }
}
