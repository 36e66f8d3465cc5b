//! Why a claim cannot be read.

use std::fmt;

use crate::bridge::cards::BySuit;
use crate::bridge::{Hand, Scale, Shape, Suit, Who};
use crate::text::quoted;

/// Each cause holds the words at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ClaimFlaw {
    #[error(
        "{} is not a claim: give a seat or side and terms, as in N: 15-17 balanced",
        quoted(.0)
    )]
    NotAClaim(String),

    #[error("{} is more than one claim: give each seat or side its own", quoted(.0))]
    SeveralClaims(String),

    #[error(
        "{} is not a term: use points (15-17), a length (5+ hearts) or a shape (balanced)",
        quoted(.0)
    )]
    NotATerm(String),

    #[error("{} is part of a call: write what the call shows, as in 15-17 balanced", quoted(.0))]
    PartOfACall(String),

    #[error("{} needs a length before it, as in 5+ hearts", quoted(.0))]
    SuitWithoutLength(String),

    #[error("{} needs a number before it, as in 15-17 hcp", quoted(.0))]
    PointsWithoutNumber(String),

    #[error(
        "{} is unclear: add hcp for points, or a suit after it for a length, as in 5+ hearts",
        quoted(.0)
    )]
    UnclearNumber(String),

    #[error("{} is not a range: write one like 12, 15-17 or 26+", quoted(.0))]
    NotARange(String),

    #[error("{} is too many {unit}: there are at most {}", quoted(.word), .unit.most())]
    TooMany { word: String, unit: Unit },

    #[error(
        "{} is a reversed range: write {second}-{first}{}",
        quoted(.word),
        advice_on_two_suits(*.first, *.second)
    )]
    ReversedRange { word: String, first: u8, second: u8 },

    #[error("{} is not a shape: give four lengths, as in 5-4-3-1 or 5=4=3=1", quoted(.0))]
    NotAShape(String),

    #[error("{} is not a shape: its lengths add up to {size}, not {}", quoted(.word), Hand::FULL)]
    ShapeSize { word: String, size: usize },

    #[error(
        "{} is ambiguous: write {lengths} for suits in order, or {} for any order",
        quoted(.word),
        Shape::of(*.lengths)
    )]
    AmbiguousShape { word: String, lengths: BySuit<u8> },

    #[error("{} is the shape of one hand, and {} is a side", quoted(.word), .side.name())]
    ShapeOfASide { word: String, side: Who },
}

/// A player who writes `5-4` may mean two suits.
fn advice_on_two_suits(first: u8, second: u8) -> String {
    if first <= Unit::LONGEST_USUAL_SUIT {
        format!(", or name each suit, as in {first} spades, {second} hearts")
    } else {
        String::new()
    }
}

/// What a number in a claim counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Points,
    Cards(Suit),
}

impl Unit {
    /// A bare number above this is unlikely to be meant as a length.
    pub(in crate::bridge) const LONGEST_USUAL_SUIT: u8 = 7;

    /// How many the whole deck can have, on the richest scale.
    pub(in crate::bridge) fn most(self) -> u8 {
        match self {
            Self::Points => 4 * Scale::MOST_IN_A_SUIT as u8,
            Self::Cards(_) => Suit::SIZE as u8,
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points => f.write_str("points"),
            Self::Cards(suit) => write!(f, "{suit}"),
        }
    }
}
