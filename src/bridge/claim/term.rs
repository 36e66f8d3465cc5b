//! The parts of a claim, and how they are printed.

use std::fmt;

use crate::bridge::cards::BySuit;
use crate::bridge::{Shape, Suit};

/// One condition. The variants are in the order that they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::bridge) enum Term {
    Points(Interval),
    Balanced,
    SemiBalanced,
    /// These lengths, in any suits.
    Pattern(Shape),
    /// These lengths, each in its own suit.
    Lengths(BySuit<u8>),
    Length(Suit, Interval),
}

impl Term {
    /// Whether this speaks of a whole hand's shape, which a side does not have.
    pub(super) fn is_shape(self) -> bool {
        !matches!(self, Self::Points(_) | Self::Length(..))
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(interval) => write!(f, "{interval} hcp"),
            Self::Balanced => f.write_str("balanced"),
            Self::SemiBalanced => f.write_str("semi-balanced"),
            Self::Pattern(shape) => write!(f, "{shape}"),
            Self::Lengths(lengths) => write!(f, "{lengths}"),
            Self::Length(suit, interval) => write!(f, "{interval} {suit}"),
        }
    }
}

/// `12`, `15-17` or, with no top, `26+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::bridge) struct Interval {
    pub(in crate::bridge) low: u8,
    pub(in crate::bridge) high: Option<u8>,
}

impl Interval {
    pub(in crate::bridge) fn exactly(value: u8) -> Self {
        Self::between(value, value)
    }

    pub(super) fn between(low: u8, high: u8) -> Self {
        let high = Some(high);
        Self { low, high }
    }

    pub(super) fn at_least(low: u8) -> Self {
        Self { low, high: None }
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.high {
            None => write!(f, "{}+", self.low),
            Some(high) if high == self.low => write!(f, "{high}"),
            Some(high) => write!(f, "{}-{high}", self.low),
        }
    }
}
