//! Small sets of lengths, such as the overlaps of two patterns.

use std::iter;

use super::bits::{low_bits, without_lowest_one};

/// A set of lengths under 32. Bit `n` stands for the length `n`, so {1, 3} is `0b1010`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::penney) struct Lengths(pub(super) u32);

impl Lengths {
    pub(in crate::penney) const NONE: Self = Self(0);

    pub(in crate::penney) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub(in crate::penney) fn contains(self, length: usize) -> bool {
        self.0 >> length & 1 == 1
    }

    pub(super) fn with(self, length: usize) -> Self {
        self.with_if(length, true)
    }

    /// Adds `length` if it `belongs`, without a branch.
    pub(in crate::penney) fn with_if(self, length: usize, belongs: bool) -> Self {
        Self(self.0 | u32::from(belongs) << length)
    }

    /// {1, 3} becomes {2, 4}.
    pub(super) fn each_one_longer(self) -> Self {
        Self(self.0 << 1)
    }

    pub(super) fn also_in(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Every length that is not in this set.
    pub(super) fn others(self) -> Self {
        Self(!self.0)
    }

    pub(super) fn at_least(self, shortest: usize) -> Self {
        Self(self.0 & !low_bits(shortest))
    }

    pub(in crate::penney) fn longest(self) -> Option<usize> {
        self.0.checked_ilog2().map(|length| length as usize)
    }

    /// The sum of 2^n over the lengths, which is the word itself: {1, 3} gives 2 + 8.
    pub(in crate::penney) fn sum_of_powers(self) -> usize {
        self.0 as usize
    }

    pub(in crate::penney) fn shortest_first(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let shortest = self.0.trailing_zeros() as usize;
            self.0 = without_lowest_one(self.0);
            Some(shortest)
        })
    }

    pub(super) fn longest_first(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let longest = self.longest()?;
            self.0 ^= 1 << longest;
            Some(longest)
        })
    }
}
