//! The patterns of one length, in an order that looks random and is always the same.

use super::Pattern;
use super::bits::low_bits;

/// Multiplying by an odd number permutes the words of any width: in three bits, 3 takes
/// 0 1 2 3 4 5 6 7 to 0 3 6 1 4 7 2 5. This one is near 2^32 over the golden ratio.
const MULTIPLIER: u32 = 0x9E37_79B1;

#[derive(Clone, Copy)]
pub(in crate::penney) struct Scramble {
    k: usize,
    /// How many cards vary. Any before them are black.
    free: usize,
}

impl Scramble {
    pub(in crate::penney) fn of_all(k: usize) -> Self {
        Self { k, free: k }
    }

    pub(in crate::penney) fn starting_black(k: usize) -> Self {
        Self { k, free: k - 1 }
    }

    /// A power of two.
    pub(in crate::penney) fn len(self) -> usize {
        1 << self.free
    }

    pub(in crate::penney) fn get(self, index: usize) -> Pattern {
        let bits = (index as u32).wrapping_mul(MULTIPLIER) & low_bits(self.free);
        Pattern::from_bits(self.k, bits)
    }
}
