//! The parts of a claim.

use std::cmp::Reverse;

use crate::bridge::cards::BySuit;
use crate::bridge::{Hand, Suit};

/// One thing that is said of a seat or a side. The variants are in the order that they are printed.
///
/// A side's points, controls, losers, cards and suit lengths are the sums of its two hands'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::bridge) enum Term {
    Points(Interval),
    Controls(Interval),
    Losers(Interval),
    Balanced,
    SemiBalanced,
    /// These lengths, each in a suit of its own: the longest first, and the gaps last.
    Pattern([Option<u8>; 4]),
    /// These lengths, each in the suit where it stands. A gap is any length.
    Lengths(BySuit<Option<u8>>),
    Length(Suit, Interval),
    /// At least one of these suits has such a length. A void is a length of 0 in some suit.
    SomeLength(Suits, Interval),
    /// The lengths of two different suits.
    Compared(Suit, Comparison, Suit),
    SuitPoints(Suit, Interval),
    /// How many of these cards are held. `has` is all of them, and `no` is none.
    Holds(Hand, Interval),
}

impl Term {
    /// The lengths in any order.
    pub(super) fn pattern(mut lengths: [Option<u8>; 4]) -> Self {
        lengths.sort_unstable_by_key(|&length| Reverse(length));
        Self::Pattern(lengths)
    }

    /// Equal suits go in the order of a hand, so that `♥ = ♠` is `♠ = ♥`.
    pub(super) fn compared(suit: Suit, comparison: Comparison, other: Suit) -> Self {
        match comparison {
            Comparison::Equal => Self::Compared(suit.min(other), comparison, suit.max(other)),
            _ => Self::Compared(suit, comparison, other),
        }
    }

    /// `2+ of ♥AK` is `has ♥AK`.
    pub(super) fn holds(cards: Hand, count: Interval) -> Self {
        if usize::from(count.low) == cards.len() {
            Self::Holds(cards, Interval::exactly(count.low))
        } else {
            Self::Holds(cards, count)
        }
    }

    /// Whether this speaks of a whole hand's shape, which a side does not have.
    pub(super) fn is_shape(self) -> bool {
        matches!(
            self,
            Self::Balanced | Self::SemiBalanced | Self::Pattern(_) | Self::Lengths(_)
        )
    }
}

/// The suits that a term chooses among.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::bridge) enum Suits {
    All,
    Majors,
    Minors,
}

impl Suits {
    pub(in crate::bridge) fn members(self) -> &'static [Suit] {
        match self {
            Self::All => &Suit::ALL,
            Self::Majors => &[Suit::Spades, Suit::Hearts],
            Self::Minors => &[Suit::Diamonds, Suit::Clubs],
        }
    }
}

/// How one suit's length stands to another's. `hearts < spades` is kept as `spades > hearts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::bridge) enum Comparison {
    Longer,
    AtLeastAsLong,
    Equal,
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

    pub(in crate::bridge) fn includes(self, value: u8) -> bool {
        self.low <= value && self.high.is_none_or(|high| value <= high)
    }

    pub(super) fn only_value(self) -> Option<u8> {
        self.high.filter(|&high| high == self.low)
    }
}
