//! Patterns of which some cards are still to be chosen.

use std::iter;
use std::ops::RangeInclusive;

use super::bits::{low_bits, next_with_as_many_ones};
use super::{Colour, Head, Pattern};

/// Stands for every pattern that has its chosen cards and its red count: `B??RR` with three reds is
/// BBRRR and BRBRR. The open cards are always in one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PatternSketch {
    k: usize,
    reds: usize,
    /// The places of the cards that are not chosen, as a pattern's bits.
    open: u32,
    /// The places of the chosen cards that are red.
    red: u32,
}

/// Which of the open cards is chosen next.
#[derive(Clone, Copy)]
pub enum End {
    First,
    Last,
}

impl From<Pattern> for PatternSketch {
    fn from(pattern: Pattern) -> Self {
        Self {
            k: pattern.k(),
            reds: pattern.reds(),
            open: 0,
            red: pattern.bits,
        }
    }
}

impl PatternSketch {
    pub fn blank(k: usize, reds: usize) -> Self {
        Self {
            k,
            reds,
            open: low_bits(k),
            red: 0,
        }
    }

    pub fn reds(self) -> usize {
        self.reds
    }

    pub fn chosen(self) -> usize {
        self.k - ones(self.open)
    }

    /// How many cards come after the last open one.
    pub fn chosen_at_end(self) -> usize {
        self.k.min(self.open.trailing_zeros() as usize)
    }

    /// The red cards among the last `count`, which are chosen.
    pub fn reds_in_last(self, count: usize) -> usize {
        ones(self.red & low_bits(count))
    }

    /// With one more card chosen, unless the red count leaves no such card.
    pub fn with(self, end: End, colour: Colour) -> Option<Self> {
        let place = match end {
            End::First => self.open.checked_ilog2()?,
            End::Last => (self.open != 0).then(|| self.open.trailing_zeros())?,
        };
        let next = Self {
            open: self.open ^ 1 << place,
            red: self.red | colour.bit() << place,
            ..self
        };
        let possible_reds = ones(next.red)..=ones(next.red | next.open);
        possible_reds.contains(&self.reds).then_some(next)
    }

    /// The pattern, once every card is chosen.
    pub fn finished(self) -> Option<Pattern> {
        (self.open == 0).then(|| Pattern::from_bits(self.k, self.red))
    }

    pub fn patterns(self) -> impl Iterator<Item = Pattern> {
        let lowest = low_bits(self.reds - ones(self.red));
        let after = self.chosen_at_end();

        iter::successors(Some(lowest), |&middle| next_with_as_many_ones(middle))
            .take_while(move |&middle| middle <= self.open >> after)
            .map(move |middle| Pattern::from_bits(self.k, self.red | middle << after))
    }

    /// `head`, with all its cards of the colour `first` leading, and then as many of this sketch's
    /// cards as fit. The cards that are pushed out must be chosen, unless they all are.
    pub fn pushed_along_by(self, head: Head, first: Colour) -> Self {
        let kept = self.k - head.cards;
        let head_bits = match first {
            Colour::Red => low_bits(head.reds) << (head.cards - head.reds),
            Colour::Black => low_bits(head.reds),
        };

        Self {
            k: self.k,
            reds: head.reds + self.reds_before_last(head.cards),
            open: self.open >> head.cards,
            red: head_bits << kept | self.red >> head.cards,
        }
    }

    /// The red cards before the last `count`, which are chosen or are the whole sketch.
    pub fn reds_before_last(self, count: usize) -> usize {
        if count == self.k {
            return 0;
        }
        self.reds - self.reds_in_last(count)
    }

    /// How many red cards can be shared when this sketch's last `cards` cards are the first of
    /// `next`, or `None` if they cannot be.
    #[inline]
    pub fn shared_reds(self, next: Self, cards: usize) -> Option<RangeInclusive<usize>> {
        let (end, unshared) = (low_bits(cards), self.k - cards);
        let (next_red, next_open) = (next.red >> unshared, next.open >> unshared);
        if (self.red ^ next_red) & end & !(self.open | next_open) != 0 {
            return None;
        }

        let red = self.red & end | next_red;
        let (mut fewest, mut most) = (ones(red), ones(red | self.open & next_open));

        // Each sketch has the rest of its red cards outside the overlap.
        for (sketch, outside) in [(self, !end), (next, low_bits(unshared))] {
            let most_outside = ones((sketch.red | sketch.open) & outside);
            fewest = fewest.max(sketch.reds.saturating_sub(most_outside));
            most = most.min(sketch.reds - ones(sketch.red & outside));
        }
        (fewest <= most).then_some(fewest..=most)
    }

    /// Whether all its patterns are alike where only overlaps of `shortest` cards or more count:
    /// they end in the same cards, and their first `shortest` never come again.
    pub fn is_settled(self, shortest: usize) -> bool {
        let most_unshared = self.k - shortest;
        let differ_from_start = |later: usize| {
            let known = !(self.open | self.open << later);
            (self.red ^ self.red << later) & known & low_bits(shortest) << most_unshared != 0
        };
        self.chosen_at_end() >= most_unshared && (1..=most_unshared).all(differ_from_start)
    }
}

fn ones(word: u32) -> usize {
    word.count_ones() as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::tests::{every_pattern, pattern};

    const K: usize = 6;

    /// Each sketch of `K` cards, with the patterns that it should stand for.
    fn every_sketch() -> Vec<(PatternSketch, Vec<Pattern>)> {
        let mut sketches = Vec::new();
        for model in every_pattern(K) {
            let cards: Vec<_> = model.colours().collect();
            for (first, last) in [(0, 0), (1, 0), (1, 2), (2, 1), (1, 3), (3, 3)] {
                let firsts = cards[..first].iter().map(|&card| (End::First, card));
                let lasts = cards[K - last..].iter().map(|&card| (End::Last, card));
                let sketch = firsts.chain(lasts.rev()).try_fold(
                    PatternSketch::blank(K, model.reds()),
                    |sketch, (end, card)| sketch.with(end, card),
                );

                let fits = |other: &Pattern| {
                    let other_cards: Vec<_> = other.colours().collect();
                    other.reds() == model.reds()
                        && other_cards.starts_with(&cards[..first])
                        && other_cards.ends_with(&cards[K - last..])
                };
                sketches.push((sketch.unwrap(), every_pattern(K).filter(fits).collect()));
            }
        }
        sketches
    }

    #[test]
    fn a_sketch_stands_for_the_patterns_that_fit_it() {
        for (sketch, patterns) in every_sketch() {
            assert_eq!(sketch.patterns().collect::<Vec<_>>(), patterns);
        }
        assert_eq!(
            PatternSketch::blank(3, 0).with(End::Last, Colour::Red),
            None
        );
    }

    #[test]
    fn no_overlap_of_two_patterns_is_denied_by_their_sketches() {
        let sketches = every_sketch();
        for (sketch, patterns) in &sketches {
            for (next, nexts) in sketches.iter().step_by(5) {
                for (&first, &second) in patterns.iter().zip(nexts.iter().rev().cycle()) {
                    for cards in first.overlaps(second, 1).shortest_first() {
                        let shared = sketch.shared_reds(*next, cards).unwrap();
                        assert!(shared.contains(&second.reds_in_first(cards)));
                    }
                }
            }
        }
    }

    #[test]
    fn the_patterns_of_a_settled_sketch_never_start_again() {
        for (sketch, patterns) in every_sketch() {
            for shortest in (1..=K).filter(|&shortest| sketch.is_settled(shortest)) {
                for text in patterns.iter().map(Pattern::to_string) {
                    assert!(!text[1..].contains(&text[..shortest]), "{text}");
                    assert_eq!(text[shortest..], patterns[0].to_string()[shortest..]);
                }
            }
        }
        assert!(PatternSketch::from(pattern("BBRR")).is_settled(2));
    }

    #[test]
    fn a_head_pushes_the_last_cards_out() {
        let head = Head { cards: 3, reds: 1 };
        let pushed = |first| PatternSketch::from(pattern("BRBRR")).pushed_along_by(head, first);

        assert_eq!(pushed(Colour::Red), pattern("RBBBR").into());
        assert_eq!(pushed(Colour::Black), pattern("BBRBR").into());
    }
}
