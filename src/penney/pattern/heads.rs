//! What sticks out in front when one pattern runs into another.

use super::bits::low_bits;
use super::{Lengths, Pattern};

/// The cards of a pattern that come before its end overlaps the start of another.
///
/// BRBR overlaps RBRR by three cards with the head B, and by one card with the head BRB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::penney) struct Head {
    pub(in crate::penney) cards: usize,
    pub(in crate::penney) reds: usize,
}

/// The heads of every overlap of one pattern's end with another's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::penney) struct Heads {
    lengths: Lengths,
    /// A head of `n` cards has as many reds as the lowest `n` bits have ones.
    ///
    /// The reds that each head adds to the one before are packed low. Their order does not matter,
    /// and forgetting it lets more pairs share a result: B then BRB is `0b010`, as is B then BBR.
    reds: u32,
}

impl Heads {
    /// Leaves out overlaps under `shortest` cards.
    pub(in crate::penney) fn between(first: Pattern, next: Pattern, shortest: usize) -> Self {
        Self::of(first, first.overlaps(next, shortest))
    }

    /// The heads that `first` has before these `overlaps` of its end.
    #[inline]
    pub(in crate::penney) fn of(first: Pattern, overlaps: Lengths) -> Self {
        let mut heads = Self::default();
        let mut previous = Head::default();

        for overlap in overlaps.longest_first() {
            let cards = first.k() - overlap;
            let reds = first.reds_in_first(cards);

            heads.lengths = heads.lengths.with(cards);
            heads.reds |= low_bits(reds - previous.reds) << previous.cards;
            previous = Head { cards, reds };
        }
        heads
    }

    pub(in crate::penney) fn iter(self) -> impl Iterator<Item = Head> {
        self.lengths.shortest_first().map(move |cards| Head {
            cards,
            reds: (self.reds & low_bits(cards)).count_ones() as usize,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::tests::pattern;

    #[test]
    fn heads_are_listed_shortest_first() {
        let heads = Heads::between(pattern("BRBR"), pattern("RBRR"), 1);
        let expected = [Head { cards: 1, reds: 0 }, Head { cards: 3, reds: 1 }];
        assert_eq!(heads.iter().collect::<Vec<_>>(), expected);
    }
}
