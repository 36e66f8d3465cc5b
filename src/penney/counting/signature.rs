//! All that matters about a pair. Pairs with one signature have one result, under every rule set.

use crate::penney::Pattern;
use crate::penney::pattern::low_bits;

/// The cards of a pattern that come before its end overlaps the start of another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Head {
    pub(super) cards: usize,
    pub(super) reds: usize,
}

/// The heads of every overlap of one pattern's end with another's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Heads {
    lengths: u32,
    /// The pattern's cards, with the reds sorted to the front between one head's end and the next.
    /// Their order there does not matter, and forgetting it lets more pairs share a signature.
    reds: u32,
}

impl Heads {
    /// Leaves out overlaps under `shortest` cards, which are too short for both patterns to fit in the deck.
    pub(super) fn between(first: Pattern, next: Pattern, shortest: usize) -> Self {
        let mut overlaps = first.overlaps(next, shortest);
        let (mut heads, mut cards_before, mut reds_before) = (Self::default(), 0, 0);
        while let Some(overlap) = overlaps.checked_ilog2() {
            overlaps ^= 1 << overlap;
            let cards = first.k() - overlap as usize;
            let reds = first.reds_in_first(cards);
            heads.lengths |= 1 << cards;
            heads.reds |= low_bits(reds - reds_before) << cards_before;
            (cards_before, reds_before) = (cards, reds);
        }
        heads
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Head> {
        let mut lengths = self.lengths;
        std::iter::from_fn(move || {
            let cards = (lengths != 0).then(|| lengths.trailing_zeros() as usize)?;
            lengths &= lengths - 1;
            Some(Head {
                cards,
                reds: (self.reds & low_bits(cards)).count_ones() as usize,
            })
        })
    }
}

/// Arrays are indexed by player, Yvonne first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Signature {
    reds: [u8; 2],
    /// `heads[next][first]`.
    heads: [[Heads; 2]; 2],
}

impl Signature {
    pub(super) fn of(yvonne: Pattern, zara: Pattern, shortest: usize) -> Self {
        let pair = [yvonne, zara];
        Self {
            reds: pair.map(|pattern| pattern.reds() as u8),
            heads: pair.map(|next| pair.map(|first| Heads::between(first, next, shortest))),
        }
    }

    pub(super) fn reds(&self, player: usize) -> usize {
        self.reds[player].into()
    }

    /// Each way that a match can run into a match of `next`: whose it is, and its head.
    pub(super) fn leading_into(&self, next: usize) -> impl Iterator<Item = (usize, Head)> {
        let heads = self.heads[next];
        (0..2).flat_map(move |first| heads[first].iter().map(move |head| (first, head)))
    }
}
