//! Cards as they are dealt, and the patterns that they end with.

use super::bits::low_bits;
use super::{Colour, Lengths, Pattern};

/// Any number of cards in a row. It remembers the latest 32, which is more than a pattern has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::penney) struct Pile {
    /// The latest card is the lowest bit.
    bits: u32,
    cards: usize,
}

impl Pile {
    pub(in crate::penney) const EMPTY: Self = Self { bits: 0, cards: 0 };

    /// The first `cards` cards of `pattern`.
    pub(in crate::penney) fn start_of(pattern: Pattern, cards: usize) -> Self {
        let bits = pattern.first_bits(cards);
        Self { bits, cards }
    }

    pub(in crate::penney) fn cards(self) -> usize {
        self.cards
    }

    /// This pile with one more card on it.
    pub(in crate::penney) fn then(self, card: Colour) -> Self {
        Self {
            bits: self.bits << 1 | card.bit(),
            cards: self.cards + 1,
        }
    }

    /// Whether the latest cards are those of `end`, which is no longer than a pattern.
    pub(in crate::penney) fn ends_with(self, end: Self) -> bool {
        end.cards <= self.cards && self.bits & low_bits(end.cards) == end.bits
    }

    pub(in crate::penney) fn completes(self, pattern: Pattern) -> bool {
        self.ends_with(Self::start_of(pattern, pattern.k()))
    }

    /// Each `n` for which the latest `n` cards are the first `n` of `pattern`. The pile BRBR has
    /// started RBRR twice, and gives {1, 3}.
    pub(in crate::penney) fn started(self, pattern: Pattern) -> Lengths {
        (1..=pattern.k()).fold(Lengths::NONE, |found, cards| {
            found.with_if(cards, self.ends_with(Self::start_of(pattern, cards)))
        })
    }

    /// The pile as a pattern, unless it is empty or too long.
    pub(super) fn to_pattern(self) -> Option<Pattern> {
        let fits = (1..=Pattern::LONGEST).contains(&self.cards);
        fits.then(|| Pattern::from_bits(self.cards, self.bits))
    }
}
