//! Why a point scale cannot be read.

use crate::bridge::Scale;
use crate::text::quoted;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ScaleFlaw {
    #[error("{} is not a scale: write one like A=4,K=3,Q=2,J=1 or 6-4-2-1", quoted(.0))]
    NotAScale(String),

    #[error("{} cannot score: only A, K, Q, J and T can", quoted(.0))]
    NotAnHonour(String),

    #[error("{} is given a value twice", quoted(.0))]
    HonourTwice(String),

    #[error("{} is not a whole number of points: write a scale like A=4,K=3,Q=2,J=1", quoted(.0))]
    NotANumber(String),

    #[error(
        "{} is not a whole number of points: multiply the scale up, as in 9-6-3-1 for \
         4.5-3-1.5-0.5",
        quoted(.0)
    )]
    Fraction(String),

    #[error("no card scores on this scale: give one a value above 0")]
    NothingScores,

    #[error("a suit may be worth at most {} points, not {}", Scale::MOST_IN_A_SUIT, quoted(.0))]
    HugeValue(String),

    #[error("a suit may be worth at most {most} points, not {0}", most = Scale::MOST_IN_A_SUIT)]
    TooRich(u32),
}
