//! What follows for a reply from the longest start of Yvonne's pattern that it ends with.

use super::{Colour, Lengths, Pattern};

/// Facts about each start of a pattern, by its length.
pub(in crate::penney) struct Starts {
    k: usize,
    /// Overlaps under this many cards do not count.
    shortest: usize,
    reds: [usize; Pattern::LONGEST + 1],
    overlaps: [Lengths; Pattern::LONGEST],
}

/// The places of the red cards, counted from 1: {1, 3, 4} for RBRR.
///
/// Reversing the word puts the first card lowest, and the shift brings it to bit 1.
fn red_places(pattern: Pattern) -> Lengths {
    Lengths(pattern.bits.reverse_bits() >> (31 - pattern.k()))
}

/// The starts of a pattern that some cards end with, once one more card is dealt.
///
/// Each start in `before` grows by a card, and a new one begins. Those survive that have the new
/// card's colour in their last place. For RBRR after RB, `before` is {2}; a red card makes {1, 3},
/// and both are red places.
fn starts_after(before: Lengths, card: Colour, red_places: Lengths) -> Lengths {
    let places = match card {
        Colour::Red => red_places,
        Colour::Black => red_places.others(),
    };
    before.each_one_longer().with(1).also_in(places)
}

impl Starts {
    pub(in crate::penney) fn of(pattern: Pattern, shortest: usize) -> Self {
        let k = pattern.k();
        let mut starts = Self {
            k,
            shortest,
            reds: [0; _],
            overlaps: [Lengths::NONE; _],
        };

        // Deal the pattern against itself.
        let red_places = red_places(pattern);
        let mut ends_with = Lengths::NONE;
        for (length, card) in (1..).zip(pattern.colours()) {
            ends_with = starts_after(ends_with, card, red_places);

            starts.reds[length] = starts.reds[length - 1] + card.reds();
            if length < k {
                starts.overlaps[length] = ends_with.at_least(shortest);
            }
        }
        starts
    }

    pub(in crate::penney) fn k(&self) -> usize {
        self.k
    }

    /// The red cards that come after the first `length`.
    pub(in crate::penney) fn reds_after(&self, length: usize) -> usize {
        self.reds[self.k] - self.reds[length]
    }

    /// All the overlaps of a reply whose longest is `longest`: that start, and each shorter start
    /// that it ends with.
    pub(in crate::penney) fn overlaps_given(&self, longest: usize) -> Lengths {
        self.overlaps[longest]
    }

    /// The longest overlaps that a reply with `reds` red cards can have, longest first, and then 0.
    pub(in crate::penney) fn possible_overlaps(&self, reds: usize) -> impl Iterator<Item = usize> {
        let fits = move |&overlap: &usize| {
            let fixed_reds = self.reds[overlap];
            let free_cards = self.k - overlap;
            (fixed_reds..=fixed_reds + free_cards).contains(&reds)
        };
        (self.shortest..self.k).rev().filter(fits).chain([0])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::Pair;
    use crate::penney::tests::every_pair;

    #[test]
    fn the_longest_overlap_gives_all_the_others() {
        for Pair { yvonne, zara } in every_pair(6) {
            let given = Starts::of(yvonne, 2).overlaps_given(zara.longest_overlap(yvonne));
            assert_eq!(given, zara.overlaps(yvonne, 2), "{zara} into {yvonne}");
        }
    }
}
