//! The cards that a pattern shares with its textbook replies.

use super::bits::low_bits;
use super::{Colour, Lengths, Overlaps, Pattern};
use crate::penney::ByPlayer;

/// All but the last card of Yvonne's pattern, and so all but the first of a textbook reply. Every
/// overlap in such a pair comes from one of the stem with itself, so four pairs share that search.
#[derive(Clone, Copy)]
pub(in crate::penney) struct Stem {
    cards: Pattern,
    /// The stem's overlaps with itself, and the empty one.
    own: Lengths,
    /// Each `n` for which a red card follows the first `n`.
    red_after: Lengths,
    /// Each `n` for which a red card comes before the last `n`.
    red_before: Lengths,
}

impl Stem {
    #[inline]
    pub(in crate::penney) fn new(cards: Pattern) -> Self {
        let red_after = cards.bits.reverse_bits() >> (u32::BITS as usize - cards.k());

        // Try all overlaps at once, a card at a time. Few survive the first cards.
        let mut own = low_bits(cards.k());
        let mut checked = 0;
        while checked < 6 || own >> checked > 1 {
            let differing = cards.bits ^ (red_after >> checked & 1).wrapping_neg();
            checked += 1;
            own &= !(differing << checked);
        }

        Self {
            cards,
            own: Lengths(own),
            red_after: Lengths(red_after),
            red_before: Lengths(cards.bits),
        }
    }

    /// Yvonne's pattern, which ends with `last`.
    #[inline]
    pub(in crate::penney) fn then(self, last: Colour) -> Pattern {
        Pattern::from_bits(self.cards.k() + 1, self.cards.bits << 1 | last.bit())
    }

    /// The overlaps when Zara starts with `first` and Yvonne ends with `last`, unless that gives
    /// them the same pattern.
    #[inline]
    pub(in crate::penney) fn overlaps(self, first: Colour, last: Colour) -> Option<Overlaps> {
        let yvonne = self.then(last);
        if yvonne.pushed_along_by(first) == yvonne {
            return None;
        }

        let of_colour = |reds: Lengths, colour| match colour {
            Colour::Red => self.own.also_in(reds),
            Colour::Black => self.own.also_in(reds.others()),
        };
        let then_last = of_colour(self.red_after, last);
        let after_first = of_colour(self.red_before, first);
        let both = then_last.also_in(after_first).each_one_longer();

        Some(ByPlayer {
            yvonne: ByPlayer {
                yvonne: then_last.each_one_longer(),
                zara: self.own.at_least(1).with(self.cards.k()),
            },
            zara: ByPlayer {
                yvonne: both.each_one_longer().with_if(1, first == last),
                zara: after_first.each_one_longer(),
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::Pair;
    use crate::penney::tests::every_pattern;

    #[test]
    fn the_overlaps_are_those_of_the_pair() {
        const COLOURS: [Colour; 2] = [Colour::Black, Colour::Red];

        for stem in (1..=10).flat_map(every_pattern).map(Stem::new) {
            for (first, last) in COLOURS
                .into_iter()
                .flat_map(|first| COLOURS.map(|last| (first, last)))
            {
                let yvonne = stem.then(last);
                let zara = yvonne.pushed_along_by(first);
                let pair = Pair { yvonne, zara };

                let plain = pair.map(|next| pair.map(|first| first.overlaps(next, 1)));
                assert_eq!(
                    stem.overlaps(first, last),
                    (yvonne != zara).then_some(plain)
                );
            }
        }
    }
}
