//! The cards at both ends of a pattern, which decide all its short overlaps.

use std::iter;

use super::Pattern;
use super::bits::{low_bits, next_with_as_many_ones};

/// The first `width` and the last `width` cards of a pattern, with the middle left open.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PatternEnds {
    /// With a black middle.
    cards: Pattern,
    width: usize,
}

impl PatternEnds {
    /// `width` is at most half the pattern.
    pub fn of(pattern: Pattern, width: usize) -> Self {
        let (first, last) = (pattern.first_bits(width), pattern.last_bits(width));
        Self::new(pattern.k(), width, first, last)
    }

    /// Every frame that ends with the first `overlap` cards of `next`, alphabetically. `overlap` is
    /// at most `width`.
    pub fn leading_into(next: Pattern, overlap: usize, width: usize) -> impl Iterator<Item = Self> {
        (0..=low_bits(width)).flat_map(move |first| {
            (0..=low_bits(width - overlap)).map(move |free| {
                let last = free << overlap | next.first_bits(overlap);
                Self::new(next.k(), width, first, last)
            })
        })
    }

    fn new(k: usize, width: usize, first: u32, last: u32) -> Self {
        let cards = Pattern::from_bits(k, first << (k - width) | last);
        Self { cards, width }
    }

    fn open_cards(self) -> usize {
        self.cards.k() - 2 * self.width
    }

    /// The patterns in this frame that have `reds` red cards in all, alphabetically.
    pub fn patterns(self, reds: usize) -> impl Iterator<Item = Pattern> {
        let lowest = reds.checked_sub(self.cards.reds()).map(low_bits);

        iter::successors(lowest, |&middle| next_with_as_many_ones(middle))
            .take_while(move |&middle| middle <= low_bits(self.open_cards()))
            .map(move |middle| {
                Pattern::from_bits(self.cards.k(), self.cards.bits | middle << self.width)
            })
    }

    /// How many [`Self::patterns`] there are.
    pub fn size(self, reds: usize) -> usize {
        let open_reds = reds.checked_sub(self.cards.reds());
        open_reds.map_or(0, |reds| num_integer::binomial(self.open_cards(), reds))
    }
}
