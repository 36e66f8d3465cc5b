//! A row of card colours, and how two rows overlap.

use std::fmt;
use std::str::FromStr;

use super::Error;
use crate::text::{plain, quoted};

/// The colour of a card. With a coin, heads is red.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Black,
    Red,
}

/// The letters that patterns are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alphabet {
    Cards,
    Coin,
}

impl Alphabet {
    pub(crate) fn letter(self, colour: Colour) -> char {
        match (self, colour) {
            (Self::Cards, Colour::Black) => 'B',
            (Self::Cards, Colour::Red) => 'R',
            (Self::Coin, Colour::Black) => 'T',
            (Self::Coin, Colour::Red) => 'H',
        }
    }

    pub(crate) fn spell(self, pattern: Pattern) -> String {
        let letters = [Colour::Black, Colour::Red].map(|colour| self.letter(colour) as u8);
        // Through bytes, as pushing characters one by one is several times slower.
        let spelled = (0..pattern.k)
            .rev()
            .map(|at| letters[(pattern.bits >> at & 1) as usize]);
        String::from_utf8(spelled.collect()).unwrap_or_default()
    }
}

/// From 1 to 26 card colours in a row.
///
/// It is read from letters in either case (`rrb`, `H H T`) or from words (`red, red, black`), and displays as
/// `RRB`. Patterns of one length order alphabetically.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    k: u8,
    /// The first card is the highest bit, and red is 1.
    bits: u32,
}

pub(crate) const fn low_bits(count: usize) -> u32 {
    (1 << count) - 1
}

impl Pattern {
    /// The most cards in a pattern.
    pub(crate) const LONGEST: usize = 26;

    pub(crate) fn from_bits(k: usize, bits: u32) -> Self {
        debug_assert!((1..=Self::LONGEST).contains(&k) && bits <= low_bits(k));
        Self { k: k as u8, bits }
    }

    /// The number of cards.
    pub fn k(self) -> usize {
        self.k.into()
    }

    pub(crate) fn bits(self) -> u32 {
        self.bits
    }

    pub(crate) fn reds(self) -> usize {
        self.bits.count_ones() as usize
    }

    pub(crate) fn blacks(self) -> usize {
        self.k() - self.reds()
    }

    /// The red cards among the first `count`.
    pub(crate) fn reds_in_first(self, count: usize) -> usize {
        (self.bits >> (self.k() - count)).count_ones() as usize
    }

    pub(crate) fn colours(self) -> impl Iterator<Item = Colour> {
        (0..self.k).rev().map(move |at| {
            if self.bits >> at & 1 == 1 {
                Colour::Red
            } else {
                Colour::Black
            }
        })
    }

    pub(crate) fn starts_red(self) -> bool {
        self.bits >> (self.k - 1) == 1
    }

    /// Red for black and black for red.
    pub(crate) fn swapped(self) -> Self {
        Self {
            bits: self.bits ^ low_bits(self.k()),
            ..self
        }
    }

    /// One card, then this pattern less its last.
    pub(crate) fn textbook_replies(self) -> impl Iterator<Item = Self> {
        let shifted = self.bits >> 1;
        let both = [shifted, shifted | 1 << (self.k - 1)];
        both.into_iter()
            .filter(move |&bits| bits != self.bits)
            .map(move |bits| Self { bits, ..self })
    }

    pub(crate) fn is_textbook_reply_to(self, yvonne: Self) -> bool {
        yvonne.textbook_replies().any(|reply| reply == self)
    }

    /// A mask with bit `n` set when this pattern's last `n` cards are the first `n` of `next`, for `n` from
    /// `shortest` to k − 1.
    pub(crate) fn overlaps(self, next: Self, shortest: usize) -> u32 {
        let k = self.k();
        // No branch depends on the cards, which is what makes this quick on millions of pairs.
        let meets = |n: usize| u32::from(self.bits & low_bits(n) == next.bits >> (k - n)) << n;
        (shortest.max(1)..k).fold(0, |mask, n| mask | meets(n))
    }

    /// The longest proper overlap of this pattern's end with the start of `next`.
    pub(crate) fn longest_overlap(self, next: Self) -> usize {
        self.overlaps(next, 1).checked_ilog2().unwrap_or(0) as usize
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Alphabet::Cards.spell(*self))
    }
}

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        const SPELLINGS: [(&str, u32); 10] = [
            ("red", 1),
            ("black", 0),
            ("heads", 1),
            ("head", 1),
            ("tails", 0),
            ("tail", 0),
            ("r", 1),
            ("b", 0),
            ("h", 1),
            ("t", 0),
        ];
        let (mut k, mut bits) = (0, 0u32);
        for word in plain(text).split(|c: char| c.is_whitespace() || c == ',' || c == '-') {
            let lower = word.to_ascii_lowercase();
            let mut rest = lower.as_str();
            while !rest.is_empty() {
                let (spelling, bit) = SPELLINGS
                    .iter()
                    .find(|(spelling, _)| rest.starts_with(spelling))
                    .ok_or_else(|| Error::NotAPattern(quoted(word)))?;
                rest = &rest[spelling.len()..];
                (k, bits) = (k + 1, bits << 1 | bit);
            }
        }
        Error::check_length(k).map(|()| Self::from_bits(k, bits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_are_read_in_every_spelling() {
        for typed in [
            "rrb",
            "R R B",
            "red, red, black",
            "r–r–b",
            "HHT",
            "heads heads tails",
            "RedRedBlack\r\n",
        ] {
            assert_eq!(
                typed.parse::<Pattern>().unwrap().to_string(),
                "RRB",
                "{typed}"
            );
        }
    }

    #[test]
    fn bad_patterns_name_their_fault() {
        let message = |typed: &str| typed.parse::<Pattern>().unwrap_err().to_string();
        assert!(message("red blue").contains("`blue`"));
        assert!(message(" ").contains("not 0"));
        assert!(message(&"R".repeat(40)).contains("not 40"));
    }

    #[test]
    fn overlaps_agree_with_comparing_text() {
        let all = || (0..64).map(|bits| Pattern::from_bits(6, bits));
        for (first, next) in all().flat_map(|first| all().map(move |next| (first, next))) {
            let meets = |n: &usize| first.to_string().ends_with(&next.to_string()[..*n]);
            assert_eq!(
                first.overlaps(next, 2),
                (2..6).filter(meets).map(|n| 1 << n).sum::<u32>()
            );
        }
    }
}
