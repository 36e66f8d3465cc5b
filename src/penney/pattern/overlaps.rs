//! What follows from overlaps: the cards that stick out, and the overlaps that one implies.

use super::bits::{LengthSet, low_bits};
use super::{Colour, Overlaps, Pattern};
use crate::penney::player::ByPlayer;

/// The cards of a pattern that come before its end overlaps the start of another.
///
/// BRBR overlaps RBRR by three cards with the head B, and by one card with the head BRB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Head {
    pub cards: usize,
    pub reds: usize,
}

/// The heads of every overlap of one pattern's end with another's start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Heads {
    lengths: LengthSet,
    /// A head of `n` cards has as many reds as the lowest `n` bits have ones.
    ///
    /// The reds that each head adds to the one before are packed low. Their order does not matter,
    /// and forgetting it lets more pairs share a result: B then BRB is `0b010`, as is B then BBR.
    reds: u32,
}

impl Heads {
    /// Leaves out overlaps under `shortest` cards.
    pub fn between(first: Pattern, next: Pattern, shortest: usize) -> Self {
        Self::of(first, first.overlaps(next, shortest))
    }

    /// The heads that `first` has before these `overlaps` of its end.
    #[inline]
    pub fn of(first: Pattern, overlaps: LengthSet) -> Self {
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

    pub fn iter(self) -> impl Iterator<Item = Head> {
        self.lengths.shortest_first().map(move |cards| Head {
            cards,
            reds: (self.reds & low_bits(cards)).count_ones() as usize,
        })
    }
}

/// Facts about each start of a pattern, by its length.
pub struct Starts {
    k: usize,
    /// Overlaps under this many cards do not count.
    shortest: usize,
    reds: [usize; Pattern::LONGEST + 1],
    overlaps: [LengthSet; Pattern::LONGEST],
}

/// The places of the red cards, counted from 1: {1, 3, 4} for RBRR.
///
/// Reversing the word puts the first card lowest, and the shift brings it to bit 1.
fn red_places(pattern: Pattern) -> LengthSet {
    LengthSet(pattern.bits.reverse_bits() >> (31 - pattern.k()))
}

/// The starts of a pattern that some cards end with, once one more card is dealt.
///
/// Each start in `before` grows by a card, and a new one begins. Those survive that have the new
/// card's colour in their last place. For RBRR after RB, `before` is {2}; a red card makes {1, 3},
/// and both are red places.
fn starts_after(before: LengthSet, card: Colour, red_places: LengthSet) -> LengthSet {
    let places = match card {
        Colour::Red => red_places,
        Colour::Black => red_places.others(),
    };
    before.each_one_longer().with(1).also_in(places)
}

impl Starts {
    pub fn of(pattern: Pattern, shortest: usize) -> Self {
        let k = pattern.k();
        let mut starts = Self {
            k,
            shortest,
            reds: [0; _],
            overlaps: [LengthSet::NONE; _],
        };

        // Deal the pattern against itself.
        let red_places = red_places(pattern);
        let mut ends_with = LengthSet::NONE;
        for (length, card) in (1..).zip(pattern.colours()) {
            ends_with = starts_after(ends_with, card, red_places);

            starts.reds[length] = starts.reds[length - 1] + card.reds();
            if length < k {
                starts.overlaps[length] = ends_with.at_least(shortest);
            }
        }
        starts
    }

    pub fn k(&self) -> usize {
        self.k
    }

    /// The red cards that come after the first `length`.
    pub fn reds_after(&self, length: usize) -> usize {
        self.reds[self.k] - self.reds[length]
    }

    /// All the overlaps of a reply whose longest is `longest`: that start, and each shorter start
    /// that it ends with.
    pub fn overlaps_given(&self, longest: usize) -> LengthSet {
        self.overlaps[longest]
    }

    /// The longest overlaps that a reply with `reds` red cards can have, longest first, and then 0.
    pub fn possible_overlaps(&self, reds: usize) -> impl Iterator<Item = usize> {
        let fits = move |&overlap: &usize| {
            let fixed_reds = self.reds[overlap];
            let free_cards = self.k - overlap;
            (fixed_reds..=fixed_reds + free_cards).contains(&reds)
        };
        (self.shortest..self.k).rev().filter(fits).chain([0])
    }
}

/// All but the last card of Yvonne's pattern, and so all but the first of a textbook reply. Every
/// overlap in such a pair comes from one of the stem with itself, so four pairs share that search.
#[derive(Clone, Copy)]
pub struct Stem {
    cards: Pattern,
    /// The stem's overlaps with itself, and the empty one.
    own: LengthSet,
    /// Each `n` for which a red card follows the first `n`.
    red_after: LengthSet,
    /// Each `n` for which a red card comes before the last `n`.
    red_before: LengthSet,
}

impl Stem {
    #[inline]
    pub fn new(cards: Pattern) -> Self {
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
            own: LengthSet(own),
            red_after: LengthSet(red_after),
            red_before: LengthSet(cards.bits),
        }
    }

    /// Yvonne's pattern, which ends with `last`.
    #[inline]
    pub fn then(self, last: Colour) -> Pattern {
        Pattern::from_bits(self.cards.k() + 1, self.cards.bits << 1 | last.bit())
    }

    /// The overlaps when Zara starts with `first` and Yvonne ends with `last`, unless that gives
    /// them the same pattern.
    #[inline]
    pub fn overlaps(self, first: Colour, last: Colour) -> Option<Overlaps> {
        let yvonne = self.then(last);
        if yvonne.pushed_along_by(first) == yvonne {
            return None;
        }

        let of_colour = |reds: LengthSet, colour| match colour {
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
    use crate::penney::tests::{every_pair, every_pattern, pattern};

    #[test]
    fn heads_are_listed_shortest_first() {
        let heads = Heads::between(pattern("BRBR"), pattern("RBRR"), 1);
        let expected = [Head { cards: 1, reds: 0 }, Head { cards: 3, reds: 1 }];
        assert_eq!(heads.iter().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_longest_overlap_gives_all_the_others() {
        for Pair { yvonne, zara } in every_pair(6) {
            let given = Starts::of(yvonne, 2).overlaps_given(zara.longest_overlap(yvonne));
            assert_eq!(given, zara.overlaps(yvonne, 2), "{zara} into {yvonne}");
        }
    }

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
