//! Tricks on plain words, and the sets of lengths that one word holds.

use std::iter;

/// A word with its lowest `count` bits set: `0b111` for 3.
pub const fn low_bits(count: usize) -> u32 {
    (1 << count) - 1
}

/// Adding 1 to the complement carries as far as the lowest one: `0b10100` gives `0b00100`.
const fn lowest_one(word: u32) -> u32 {
    word & word.wrapping_neg()
}

/// Subtracting 1 borrows from the lowest one: `0b10100` gives `0b10000`.
pub const fn without_lowest_one(word: u32) -> u32 {
    word & (word - 1)
}

/// The next larger word with as many ones (Gosper's hack), or `None` for a word with none.
///
/// The top one of the lowest run moves up a place, and the rest of that run drops to the bottom:
///
/// ```text
/// word      0101100
/// carried   0110000
/// changed   0011100    the run, and the place that it carried into
/// dropped   0000001    two ones fewer than `changed`
/// next      0110001
/// ```
pub fn next_with_as_many_ones(word: u32) -> Option<u32> {
    if word == 0 {
        return None;
    }

    let carried = word + lowest_one(word);
    let changed = word ^ carried;
    let dropped = changed >> 2 >> word.trailing_zeros();
    Some(carried | dropped)
}

/// A set of lengths under 32. Bit `n` stands for the length `n`, so {1, 3} is `0b1010`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LengthSet(pub u32);

impl LengthSet {
    pub const NONE: Self = Self(0);

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn contains(self, length: usize) -> bool {
        self.0 >> length & 1 == 1
    }

    pub fn with(self, length: usize) -> Self {
        self.with_if(length, true)
    }

    /// Adds `length` if it `belongs`, without a branch.
    pub fn with_if(self, length: usize, belongs: bool) -> Self {
        Self(self.0 | u32::from(belongs) << length)
    }

    /// {1, 3} becomes {2, 4}.
    pub fn each_one_longer(self) -> Self {
        Self(self.0 << 1)
    }

    pub fn also_in(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// Every length that is not in this set.
    pub fn others(self) -> Self {
        Self(!self.0)
    }

    pub fn at_least(self, shortest: usize) -> Self {
        Self(self.0 & !low_bits(shortest))
    }

    pub fn longest(self) -> Option<usize> {
        self.0.checked_ilog2().map(|length| length as usize)
    }

    /// The sum of 2^n over the lengths, which is the word itself: {1, 3} gives 2 + 8.
    pub fn sum_of_powers(self) -> usize {
        self.0 as usize
    }

    pub fn shortest_first(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let shortest = self.0.trailing_zeros() as usize;
            self.0 = without_lowest_one(self.0);
            Some(shortest)
        })
    }

    pub fn longest_first(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let longest = self.longest()?;
            self.0 ^= 1 << longest;
            Some(longest)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_word_agrees_with_counting_up() {
        for word in 1..512u32 {
            let counted = (word + 1..).find(|next| next.count_ones() == word.count_ones());
            assert_eq!(next_with_as_many_ones(word), counted);
        }
        assert_eq!(next_with_as_many_ones(0), None);
    }
}
