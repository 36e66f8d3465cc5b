//! Lists of up to 2^26 patterns, alphabetical or scrambled, that need not be held in memory.
//!
//! A set is worked on as *words*: numbers whose order is the patterns' alphabetical order. With
//! cards a pattern's word is its bits. With a coin it is their complement, as H sorts before T.

use std::iter;
use std::sync::Arc;

use rayon::iter::Either;
use roaring::RoaringBitmap;

use super::bits::low_bits;
use super::{Alphabet, Pattern};

type Triangle = [[usize; Pattern::LONGEST]; Pattern::LONGEST];

/// `CHOOSE[n][chosen]`. Every lookup in a set needs hundreds of its entries.
static CHOOSE: Triangle = pascals_triangle();

const fn pascals_triangle() -> Triangle {
    let mut rows = [[1; Pattern::LONGEST]; Pattern::LONGEST];
    let mut n = 0;
    while n < Pattern::LONGEST {
        let mut chosen = 1;
        while chosen < n {
            rows[n][chosen] = rows[n - 1][chosen - 1] + rows[n - 1][chosen];
            chosen += 1;
        }
        n += 1;
    }
    rows
}

/// How many ones a word may have before its last bit. Bit `n` allows `n`: `0b101` is none or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct AllowedOnes(u32);

impl AllowedOnes {
    fn matching(k: usize, allows: impl Fn(usize) -> bool) -> Self {
        let allowed = (0..k).filter(|&ones| allows(ones));
        Self(allowed.map(|ones| 1 << ones).sum())
    }

    fn any(k: usize) -> Self {
        Self(low_bits(k))
    }

    fn allows(self, ones: usize) -> bool {
        self.0 >> ones & 1 == 1
    }
}

/// The bits that differ between a pattern and its word: none, or all.
fn flip_for(k: usize, alphabet: Alphabet) -> u32 {
    match alphabet {
        Alphabet::Cards => 0,
        Alphabet::Coin => low_bits(k),
    }
}

/// The patterns of one length that pass a test of their red count and last card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PatternSet {
    k: usize,
    flip: u32,
    ending_in_zero: AllowedOnes,
    ending_in_one: AllowedOnes,
}

impl PatternSet {
    /// `test` must depend on nothing but the red count and the last card.
    pub fn matching(k: usize, alphabet: Alphabet, test: impl Fn(Pattern) -> bool) -> Self {
        let flip = flip_for(k, alphabet);

        // One word speaks for all its kind: `0b00110` for those with two ones and then a zero.
        let ending_in = |last_bit: u32| {
            AllowedOnes::matching(k, |ones| {
                let word = low_bits(ones) << 1 | last_bit;
                test(Pattern::from_bits(k, word ^ flip))
            })
        };

        Self {
            k,
            flip,
            ending_in_zero: ending_in(0),
            ending_in_one: ending_in(1),
        }
    }

    pub fn len(self) -> usize {
        self.count_under(0, self.k)
    }

    pub fn contains(self, pattern: Pattern) -> bool {
        pattern.k() == self.k && self.has_word(self.word_of(pattern))
    }

    /// Chooses the word a bit at a time: a zero if the member lies among those that go on with one.
    pub fn get(self, index: usize) -> Option<Pattern> {
        let mut word = 0;
        let mut to_skip = index;

        for free in (0..self.k).rev() {
            word <<= 1;
            let with_a_zero = self.count_under(word, free);
            if to_skip >= with_a_zero {
                to_skip -= with_a_zero;
                word |= 1;
            }
        }

        (to_skip == 0 && self.has_word(word)).then(|| self.pattern_of(word))
    }

    /// How many members come before `pattern`, which need not be one.
    ///
    /// An earlier word first differs by a zero in place of a one. Those before `101` are `0??` and
    /// `100`.
    pub fn position(self, pattern: Pattern) -> usize {
        let word = self.word_of(pattern);
        let parting_at = |free: usize| {
            let prefix = word >> free;
            let ends_in_one = prefix & 1 == 1;
            ends_in_one.then(|| self.count_under(prefix - 1, free))
        };
        (0..self.k).filter_map(parting_at).sum()
    }

    pub fn iter(self) -> impl Iterator<Item = Pattern> + Send {
        self.iter_from(0)
    }

    pub fn iter_from(self, mut index: usize) -> impl Iterator<Item = Pattern> + Send {
        iter::successors(self.get(index), move |&previous| {
            index += 1;
            self.right_after(previous).or_else(|| self.get(index))
        })
    }

    /// The very next pattern, if it is a member. It usually is, which saves a lookup.
    fn right_after(self, pattern: Pattern) -> Option<Pattern> {
        let next = self.word_of(pattern) + 1;
        (next <= low_bits(self.k) && self.has_word(next)).then(|| self.pattern_of(next))
    }

    fn word_of(self, pattern: Pattern) -> u32 {
        pattern.bits ^ self.flip
    }

    fn pattern_of(self, word: u32) -> Pattern {
        Pattern::from_bits(self.k, word ^ self.flip)
    }

    fn has_word(self, word: u32) -> bool {
        let allowed = match word & 1 {
            0 => self.ending_in_zero,
            _ => self.ending_in_one,
        };
        allowed.allows((word >> 1).count_ones() as usize)
    }

    fn is_everything(self) -> bool {
        let any = AllowedOnes::any(self.k);
        self.ending_in_zero == any && self.ending_in_one == any
    }

    /// How many members start with the bits of `prefix` and have `free` more.
    fn count_under(self, prefix: u32, free: usize) -> usize {
        if self.is_everything() {
            return 1 << free;
        }
        if free == 0 {
            return self.has_word(prefix).into();
        }

        // Choose the ones between the prefix and the last bit, and then the last bit.
        let prefix_ones = prefix.count_ones() as usize;
        let last_bits = |ones| {
            usize::from(self.ending_in_zero.allows(ones))
                + usize::from(self.ending_in_one.allows(ones))
        };
        (0..free)
            .map(|ones| CHOOSE[free - 1][ones] * last_bits(prefix_ones + ones))
            .sum()
    }
}

/// Any patterns of one length. It is compressed, since half of all 2^26 can tie for the value.
#[derive(Clone, Debug)]
pub struct PatternList {
    k: usize,
    flip: u32,
    words: RoaringBitmap,
}

impl PatternList {
    pub fn empty(k: usize, alphabet: Alphabet) -> Self {
        Self {
            k,
            flip: flip_for(k, alphabet),
            words: RoaringBitmap::new(),
        }
    }

    pub fn insert(&mut self, pattern: Pattern) {
        self.words.insert(pattern.bits ^ self.flip);
    }

    pub fn insert_all(&mut self, others: &Self) {
        self.words |= &others.words;
    }

    pub fn clear(&mut self) {
        self.words.clear();
    }

    fn pattern_of(&self, word: u32) -> Pattern {
        Pattern::from_bits(self.k, word ^ self.flip)
    }
}

/// Patterns in alphabetical order, either listed or described.
#[derive(Clone, Debug)]
pub enum Patterns {
    Listed(Arc<PatternList>),
    Described(PatternSet),
}

impl Patterns {
    pub fn len(&self) -> usize {
        match self {
            Self::Listed(list) => list.words.len() as usize,
            Self::Described(set) => set.len(),
        }
    }

    pub fn get(&self, index: usize) -> Option<Pattern> {
        match self {
            Self::Listed(list) => Some(list.pattern_of(list.words.select(index.try_into().ok()?)?)),
            Self::Described(set) => set.get(index),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = Pattern> {
        match self {
            Self::Listed(list) => Either::Left(list.words.iter().map(|word| list.pattern_of(word))),
            Self::Described(set) => Either::Right(set.iter()),
        }
    }

    /// How many members come before `pattern`, which need not be one.
    pub fn position(&self, pattern: Pattern) -> usize {
        match self {
            Self::Listed(list) => list.words.range_cardinality(..pattern.bits ^ list.flip) as usize,
            Self::Described(set) => set.position(pattern),
        }
    }

    pub fn contains(&self, pattern: Pattern) -> bool {
        match self {
            Self::Listed(list) => {
                pattern.k() == list.k && list.words.contains(pattern.bits ^ list.flip)
            }
            Self::Described(set) => set.contains(pattern),
        }
    }
}

/// Multiplying by an odd number permutes the words of any width: in three bits, 3 takes
/// 0 1 2 3 4 5 6 7 to 0 3 6 1 4 7 2 5. This one is near 2^32 over the golden ratio.
const MULTIPLIER: u32 = 0x9E37_79B1;

#[derive(Clone, Copy)]
pub struct Scramble {
    k: usize,
    /// How many cards vary. Any before them are black.
    free: usize,
}

impl Scramble {
    pub fn of_all(k: usize) -> Self {
        Self { k, free: k }
    }

    pub fn starting_black(k: usize) -> Self {
        Self { k, free: k - 1 }
    }

    /// A power of two.
    pub fn len(self) -> usize {
        1 << self.free
    }

    pub fn get(self, index: usize) -> Pattern {
        let bits = (index as u32).wrapping_mul(MULTIPLIER) & low_bits(self.free);
        Pattern::from_bits(self.k, bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::tests::every_pattern;

    fn assert_agrees_with_a_sorted_list(alphabet: Alphabet, k: usize, test: fn(Pattern) -> bool) {
        let set = PatternSet::matching(k, alphabet, test);
        let mut all: Vec<_> = every_pattern(k).collect();
        all.sort_by_key(|&pattern| alphabet.spell(pattern));

        let mut members = Vec::new();
        for pattern in all {
            assert_eq!(set.contains(pattern), test(pattern), "{pattern}");
            assert_eq!(set.position(pattern), members.len(), "{pattern}");
            if test(pattern) {
                assert_eq!(set.get(members.len()), Some(pattern));
                members.push(pattern);
            }
        }

        assert_eq!(set.iter().collect::<Vec<_>>(), members);
        assert_eq!(set.len(), members.len());
        assert_eq!(set.get(members.len()), None);
    }

    #[test]
    fn indexing_agrees_with_a_sorted_list() {
        let tests: [fn(Pattern) -> bool; 4] = [
            |_| true,
            |_| false,
            |pattern| pattern.reds() % 3 == 1,
            |pattern| pattern.reds() > 2 && pattern.to_string().ends_with('B'),
        ];

        for test in tests {
            assert_agrees_with_a_sorted_list(Alphabet::Cards, 1, test);
            assert_agrees_with_a_sorted_list(Alphabet::Cards, 7, test);
            assert_agrees_with_a_sorted_list(Alphabet::Coin, 6, test);
        }
    }
}
