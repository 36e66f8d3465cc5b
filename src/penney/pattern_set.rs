//! Alphabetical lists of up to 2^26 patterns that are never held in memory.

use super::pattern::low_bits;
use super::{Alphabet, Pattern};

/// Pascal's triangle. Every lookup in a set needs hundreds of its entries.
static CHOOSE: [[usize; Pattern::LONGEST]; Pattern::LONGEST] = {
    let (mut rows, mut at) = ([[1; Pattern::LONGEST]; Pattern::LONGEST], 0);
    while at < Pattern::LONGEST * Pattern::LONGEST {
        let (n, chosen) = (at / Pattern::LONGEST, at % Pattern::LONGEST);
        if 0 < chosen && chosen < n {
            rows[n][chosen] = rows[n - 1][chosen - 1] + rows[n - 1][chosen];
        }
        at += 1;
    }
    rows
};

/// The patterns of one length that pass a test of their red count and last card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PatternSet {
    k: usize,
    /// Turns a pattern's bits into a word whose numeric order is alphabetical, and back: H sorts before T.
    flip: u32,
    /// By a word's last bit: a mask of the allowed numbers of ones before it.
    allowed: [u32; 2],
}

impl PatternSet {
    /// `test` must depend on nothing but the red count and the last card.
    pub(crate) fn matching(k: usize, alphabet: Alphabet, test: impl Fn(Pattern) -> bool) -> Self {
        let flip = if alphabet == Alphabet::Coin {
            low_bits(k)
        } else {
            0
        };
        let allowed = [0, 1].map(|last| {
            let passes =
                |&ones: &usize| test(Pattern::from_bits(k, (low_bits(ones) << 1 | last) ^ flip));
            (0..k).filter(passes).map(|ones| 1 << ones).sum()
        });
        Self { k, flip, allowed }
    }

    pub(crate) fn len(self) -> usize {
        self.count_under(0, self.k)
    }

    pub(crate) fn contains(self, pattern: Pattern) -> bool {
        pattern.k() == self.k && self.has_word(pattern.bits() ^ self.flip)
    }

    fn has_word(self, word: u32) -> bool {
        self.allowed[(word & 1) as usize] >> (word >> 1).count_ones() & 1 == 1
    }

    fn is_everything(self) -> bool {
        self.allowed == [low_bits(self.k); 2]
    }

    /// How many members start with the bits of `prefix` and have `free` more.
    fn count_under(self, prefix: u32, free: usize) -> usize {
        if self.is_everything() {
            return 1 << free;
        }
        if free == 0 {
            return self.has_word(prefix).into();
        }
        let endings = |ones| {
            self.allowed
                .iter()
                .filter(|&mask| mask >> prefix.count_ones() >> ones & 1 == 1)
                .count()
        };
        (0..free)
            .map(|ones| endings(ones) * CHOOSE[free - 1][ones])
            .sum()
    }

    pub(crate) fn get(self, mut index: usize) -> Option<Pattern> {
        let mut word = 0;
        for free in (0..self.k).rev() {
            word <<= 1;
            if let Some(beyond) = index.checked_sub(self.count_under(word, free)) {
                (index, word) = (beyond, word | 1);
            }
        }
        (index == 0 && self.has_word(word)).then(|| Pattern::from_bits(self.k, word ^ self.flip))
    }

    /// How many members come before `pattern`, which need not be one.
    pub(crate) fn position(self, pattern: Pattern) -> usize {
        let word = pattern.bits() ^ self.flip;
        (0..self.k)
            .filter(|free| word >> free & 1 == 1)
            .map(|free| self.count_under(word >> free ^ 1, free))
            .sum()
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Pattern> + Send {
        self.iter_from(0)
    }

    pub(crate) fn iter_from(self, index: usize) -> impl Iterator<Item = Pattern> + Send {
        let mut index = index;
        std::iter::successors(self.get(index), move |previous| {
            index += 1;
            let next = (previous.bits() ^ self.flip) + 1;
            let is_member = next <= low_bits(self.k) && self.has_word(next);
            if is_member {
                Some(Pattern::from_bits(self.k, next ^ self.flip))
            } else {
                self.get(index)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indexing_agrees_with_a_sorted_list() {
        let tests: [fn(Pattern) -> bool; 4] = [
            |_| true,
            |_| false,
            |p| p.reds() % 3 == 1,
            |p| p.reds() > 2 && p.bits() & 1 == 0,
        ];
        for (alphabet, k) in [
            (Alphabet::Cards, 1),
            (Alphabet::Cards, 7),
            (Alphabet::Coin, 6),
        ] {
            for test in tests {
                let mut listed: Vec<_> = (0..1 << k)
                    .map(|b| Pattern::from_bits(k, b))
                    .filter(|&p| test(p))
                    .collect();
                listed.sort_by_key(|&pattern| alphabet.spell(pattern));
                let set = PatternSet::matching(k, alphabet, test);
                assert_eq!(set.iter().collect::<Vec<_>>(), listed);
                assert_eq!((set.len(), set.get(listed.len())), (listed.len(), None));
                for (index, &pattern) in listed.iter().enumerate() {
                    assert_eq!(
                        (set.get(index), set.position(pattern)),
                        (Some(pattern), index)
                    );
                }
            }
        }
    }
}
