//! Sets of cards in one suit.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::bridge::{Rank, Suit};

/// Some cards of the suit, a bit for each rank. A played card is a set of one, which compares by
/// rank; a hand with no card left plays [`Cards::NONE`], which is below every card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cards(u16);

impl Cards {
    pub const NONE: Self = Self(0);
    pub const SUIT: Self = Self((1 << Suit::SIZE) - 1);

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn lowest(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    pub fn highest(self) -> Self {
        Self(self.0.checked_ilog2().map_or(0, |rank| 1 << rank))
    }

    /// Those that beat `card`.
    pub fn above(self, card: Self) -> Self {
        Self(self.0 & !(card.0 | card.0.saturating_sub(1)))
    }

    /// Those that `card` beats.
    pub fn below(self, card: Self) -> Self {
        Self(self.0 & card.0.saturating_sub(1))
    }

    /// From the lowest up.
    pub fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let card = self.lowest();
            self = self - card;
            (!card.is_empty()).then_some(card)
        })
    }

    /// What a hand may play that chooses among these cards: each of them, or nothing if there is none.
    pub fn choices(self) -> impl Iterator<Item = Self> {
        self.each().chain(self.is_empty().then_some(Self::NONE))
    }

    /// The lowest card of each sequence, where only a card of `others` breaks one.
    pub fn lowest_of_equals(self, others: Self) -> Self {
        let starts_a_sequence = |&card: &Self| {
            let under = self.below(card).highest();
            under.is_empty() || !others.above(under).below(card).is_empty()
        };
        self.each().filter(starts_a_sequence).collect()
    }

    /// The highest of these that no card of `others` parts from `card`.
    pub fn highest_equal(self, card: Self, others: Self) -> Self {
        match others.above(card).lowest() {
            Self::NONE => self.highest(),
            next => self.below(next).highest(),
        }
    }

    /// The place of the lowest card in [`Rank::ALL`].
    pub fn place(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// From the top.
    pub fn ranks(self) -> impl Iterator<Item = Rank> {
        Rank::ALL
            .into_iter()
            .rev()
            .filter(move |&rank| self.meets(rank.into()))
    }

    /// The rank of a played card.
    pub fn rank(self) -> Option<Rank> {
        self.ranks().next()
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NONE => f.pad("-"),
            cards => f.pad(&String::from_iter(cards.ranks().map(Rank::letter))),
        }
    }
}

impl From<Rank> for Cards {
    fn from(rank: Rank) -> Self {
        Self(1 << rank as u8)
    }
}

impl<T: Into<Self>> FromIterator<T> for Cards {
    fn from_iter<I: IntoIterator<Item = T>>(cards: I) -> Self {
        cards
            .into_iter()
            .fold(Self::NONE, |all, card| all | card.into())
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
