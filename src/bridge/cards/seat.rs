//! The four seats.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::bridge::Error;
use crate::text::{plain, quoted};

/// A place at the table. It is read from `N` or `north` in any case, and displays as `N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seat {
    /// South's partner.
    North,
    /// West's partner.
    East,
    /// The seat of a hand that names none.
    South,
    /// East's partner.
    West,
}

impl Seat {
    /// The seats, clockwise from North.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::North => "North",
            Self::East => "East",
            Self::South => "South",
            Self::West => "West",
        }
    }

    pub(crate) fn partner(self) -> Self {
        self.next().next()
    }

    /// The seat on this one's left.
    pub(in crate::bridge) fn next(self) -> Self {
        match self {
            Self::North => Self::East,
            Self::East => Self::South,
            Self::South => Self::West,
            Self::West => Self::North,
        }
    }

    /// The four seats, from this one.
    pub(in crate::bridge) fn clockwise(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |seat| Some(seat.next())).take(Self::ALL.len())
    }

    /// The seat of an initial or a name.
    pub(in crate::bridge) fn named(text: &str) -> Option<Self> {
        let word = plain(text).trim().to_ascii_lowercase();
        Self::ALL
            .into_iter()
            .find(|seat| seat.spellings().contains(&word))
    }

    pub(crate) fn initial(self) -> &'static str {
        &self.name()[..1]
    }

    /// The short and the long one, in lower case.
    pub(super) fn spellings(self) -> [String; 2] {
        [self.initial(), self.name()].map(str::to_ascii_lowercase)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.initial())
    }
}

impl FromStr for Seat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::named(text).ok_or_else(|| Error::NotASeat(quoted(text.trim())))
    }
}

/// A value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::bridge) struct BySeat<T>([T; 4]);

impl<T> BySeat<T> {
    pub(in crate::bridge) fn from_fn(value_of: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::ALL.map(value_of))
    }

    /// The values in the order of [`Seat::ALL`].
    pub(in crate::bridge) fn values(self) -> [T; 4] {
        self.0
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
