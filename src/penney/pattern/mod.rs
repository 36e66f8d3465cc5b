//! Rows of card colours, and how two rows overlap.
//!
//! A pattern is stored as bits: the first card is the highest and red is 1, so RRB is `0b110`. Only
//! this module knows that. The rest of the engine asks it for named operations.

mod bits;
mod frame;
mod overlaps;
mod set;
mod sketch;
mod spelling;

pub use bits::LengthSet;
pub use frame::PatternEnds;
pub use overlaps::{Head, Heads, Starts, Stem};
pub use set::{PatternList, PatternSet, Patterns, Scramble};
pub use sketch::{End, PatternSketch};
pub use spelling::{Letters, Spelling, is_separator, is_versus, read_word};

use std::{fmt, iter};

use super::error::Error;
use super::limits::LONGEST_PATTERN;
use super::player::ByPlayer;
use bits::{low_bits, next_with_as_many_ones};

/// Yvonne's pattern and Zara's.
pub type Pair = ByPlayer<Pattern>;

/// `overlaps[next][first]`: how far the end of `first`'s pattern overlaps the start of `next`'s.
pub type Overlaps = ByPlayer<ByPlayer<LengthSet>>;

/// From 1 to 26 card colours in a row.
///
/// It is read from letters in either case (`rrb`, `H H T`), from digits (`110`) or from words
/// (`red, red, black`), and displays as `RRB`. Patterns of one length order alphabetically.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    k: u8,
    bits: u32,
}

impl Pattern {
    /// The most cards in a pattern.
    pub(crate) const LONGEST: usize = LONGEST_PATTERN;

    fn from_bits(k: usize, bits: u32) -> Self {
        debug_assert!((1..=Self::LONGEST).contains(&k) && bits <= low_bits(k));
        Self { k: k as u8, bits }
    }

    /// The pattern of these colours, first card first.
    ///
    /// ```
    /// use oddsmith::penney::{Colour, Pattern};
    ///
    /// let pattern = Pattern::from_colours([Colour::Red, Colour::Red, Colour::Black])?;
    /// assert_eq!(pattern.to_string(), "RRB");
    /// # Ok::<(), oddsmith::penney::Error>(())
    /// ```
    ///
    /// # Errors
    /// When there are no colours, or more than 26.
    pub fn from_colours(colours: impl IntoIterator<Item = Colour>) -> Result<Self, Error> {
        let pile = colours
            .into_iter()
            .fold(LatestCards::EMPTY, LatestCards::then);
        pile.to_pattern().ok_or(Error::Length(pile.cards()))
    }

    /// `k` black cards, where `k` is a length that has been checked.
    pub(crate) fn all_black(k: usize) -> Self {
        Self::from_bits(k, 0)
    }

    /// Black cards and then `reds` red ones, `k` in all.
    pub(crate) fn two_blocks(k: usize, reds: usize) -> Self {
        Self::from_bits(k, low_bits(reds))
    }

    /// The patterns of `k` cards in which all but the last repeat a run of `period` cards.
    pub(crate) fn repeating(k: usize, period: usize) -> impl Iterator<Item = Self> {
        (0..=low_bits(period)).flat_map(move |run| {
            let repeated = (0..k)
                .step_by(period)
                .fold(0, |bits, _| bits << period | run);
            [0, 1].map(|last| Self::from_bits(k, repeated & low_bits(k) ^ last))
        })
    }

    /// Every pattern of `k` cards that starts with this one.
    pub(crate) fn continuations(self, k: usize) -> impl Iterator<Item = Self> {
        let added = k - self.k();
        (0..1 << added).map(move |rest| Self::from_bits(k, self.bits << added | rest))
    }

    /// The number of cards.
    pub fn k(self) -> usize {
        self.k.into()
    }

    /// The cards, from first to last.
    pub fn colours(self) -> impl Iterator<Item = Colour> {
        let places = (0..self.k).rev();
        places.map(move |place| Colour::of_lowest_bit(self.bits >> place))
    }

    pub(crate) fn reds(self) -> usize {
        self.bits.count_ones() as usize
    }

    pub(crate) fn blacks(self) -> usize {
        self.k() - self.reds()
    }

    /// The first `count` cards. The first two of RBRR are `0b10`.
    fn first_bits(self, count: usize) -> u32 {
        self.bits >> (self.k() - count)
    }

    /// The last `count` cards. The last two of RBRR are `0b11`.
    fn last_bits(self, count: usize) -> u32 {
        self.bits & low_bits(count)
    }

    fn reds_in_first(self, count: usize) -> usize {
        self.first_bits(count).count_ones() as usize
    }

    pub(crate) fn starts_red(self) -> bool {
        self.first_bits(1) == Colour::Red.bit()
    }

    /// Red for black and black for red.
    pub(crate) fn swapped(self) -> Self {
        let bits = self.bits ^ low_bits(self.k());
        Self { bits, ..self }
    }

    /// One card, then this pattern less its last. RBB is answered by BRB and RRB, and BBB only by
    /// RBB, since it cannot answer itself.
    pub(crate) fn textbook_replies(self) -> impl Iterator<Item = Self> {
        let replies = [Colour::Black, Colour::Red].map(|first| self.pushed_along_by(first));
        replies.into_iter().filter(move |&reply| reply != self)
    }

    fn pushed_along_by(self, first: Colour) -> Self {
        let bits = first.bit() << (self.k - 1) | self.bits >> 1;
        Self { bits, ..self }
    }

    pub(crate) fn is_textbook_reply_to(self, yvonne: Self) -> bool {
        yvonne.textbook_replies().any(|reply| reply == self)
    }

    /// Each `n` from `shortest` to k − 1 for which this pattern's last `n` cards are the first `n`
    /// of `next`. BRBR overlaps RBRR by 1 and by 3.
    pub(crate) fn overlaps(self, next: Self, shortest: usize) -> LengthSet {
        debug_assert_eq!(self.k, next.k);
        let next = Self { k: self.k, ..next };

        // No branch depends on the cards, which is what makes this quick on millions of pairs.
        (shortest.max(1)..self.k()).fold(LengthSet::NONE, |found, cards| {
            found.with_if(cards, self.last_bits(cards) == next.first_bits(cards))
        })
    }

    /// [`Self::overlaps`] for the four ways round, side by side in one vector register.
    #[inline]
    pub(crate) fn all_overlaps(Pair { yvonne, zara }: Pair, shortest: usize) -> Overlaps {
        let firsts = [yvonne.bits, zara.bits, yvonne.bits, zara.bits];
        let mut starts = [yvonne.bits, yvonne.bits, zara.bits, zara.bits];
        let mut found = [0; 4];

        let mut length_bit = 1u32 << yvonne.k();
        for _ in shortest.max(1)..yvonne.k() {
            length_bit >>= 1;
            for way in 0..found.len() {
                starts[way] >>= 1;
                let is_overlap = firsts[way] & (length_bit - 1) == starts[way];
                found[way] |= if is_overlap { length_bit } else { 0 };
            }
        }

        let [into_yvonne, into_zara] = [0, 2].map(|way| ByPlayer {
            yvonne: LengthSet(found[way]),
            zara: LengthSet(found[way + 1]),
        });
        ByPlayer {
            yvonne: into_yvonne,
            zara: into_zara,
        }
    }

    /// This pattern with the first `overlap` cards of `next` in place of its last.
    pub(crate) fn ending_with_start_of(self, next: Self, overlap: usize) -> Self {
        let bits = self.bits & !low_bits(overlap) | next.first_bits(overlap);
        Self { bits, ..self }
    }

    /// A number under 2^`cards`, the same for patterns that end with the same `cards` cards.
    pub(crate) fn ending_number(self, cards: usize) -> usize {
        self.last_bits(cards) as usize
    }

    /// The longest proper overlap of this pattern's end with the start of `next`; 0 for none.
    pub(crate) fn longest_overlap(self, next: Self) -> usize {
        self.overlaps(next, 1).longest().unwrap_or(0)
    }

    /// Every pattern that overlaps this one by `overlap` cards, either way round, or that overlaps
    /// itself so. Some come more than once.
    pub(crate) fn overlapping_by(self, overlap: usize) -> impl Iterator<Item = Self> {
        let (k, free) = (self.k(), self.k() - overlap);

        (0..=low_bits(free)).flat_map(move |cards| {
            let before = cards << overlap | self.first_bits(overlap);
            let after = self.last_bits(overlap) << free | cards;
            let repeated = (0..k)
                .step_by(free)
                .fold(0, |bits, place| bits | cards << place);
            [before, after, repeated & low_bits(k)].map(|bits| Self::from_bits(k, bits))
        })
    }

    /// The patterns with `reds` red cards that end with this one's first `overlap` cards, in order.
    /// For RBBB with 2 reds and an overlap of 2, they are BRRB and RBRB.
    pub(crate) fn lead_ins(self, overlap: usize, reds: usize) -> impl Iterator<Item = Self> {
        let end = self.first_bits(overlap);
        let lowest_start = low_bits(reds - self.reds_in_first(overlap));
        let highest_start = low_bits(self.k() - overlap);

        iter::successors(Some(lowest_start), |&start| next_with_as_many_ones(start))
            .take_while(move |&start| start <= highest_start)
            .map(move |start| Self::from_bits(self.k(), start << overlap | end))
    }

    /// How many [`Self::lead_ins`] there are.
    pub(crate) fn count_lead_ins(self, overlap: usize, reds: usize) -> usize {
        num_integer::binomial(self.k() - overlap, reds - self.reds_in_first(overlap))
    }

    /// Whether this pattern ends with the first `overlap` cards of `next`.
    pub(crate) fn leads_into(self, next: Self, overlap: usize) -> bool {
        self.last_bits(overlap) == next.first_bits(overlap)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Alphabet::Cards.spell(*self))
    }
}

/// A symbol, as its place among its source's letters.
pub type Symbol = usize;

/// Red, or heads.
pub const RED: Symbol = 0;
/// Black, or tails.
pub const BLACK: Symbol = 1;

/// The colour of a card, or the side of a coin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Black, or tails.
    Black,
    /// Red, or heads.
    Red,
}

impl Colour {
    pub(crate) fn red_if(is_red: bool) -> Self {
        if is_red { Self::Red } else { Self::Black }
    }

    /// How many red cards this one card is.
    pub(crate) fn reds(self) -> usize {
        usize::from(self == Self::Red)
    }

    pub(crate) fn bit(self) -> u32 {
        u32::from(self == Self::Red)
    }

    pub(crate) fn of_lowest_bit(bits: u32) -> Self {
        Self::red_if(bits & 1 == 1)
    }

    pub(crate) fn symbol(self) -> Symbol {
        match self {
            Self::Red => RED,
            Self::Black => BLACK,
        }
    }
}

/// The letters that patterns are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Cards,
    Coin,
}

impl Alphabet {
    /// What one letter stands for.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Cards => "card",
            Self::Coin => "toss",
        }
    }

    pub fn plural_noun(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::Coin => "tosses",
        }
    }

    pub fn letter(self, colour: Colour) -> char {
        match (self, colour) {
            (Self::Cards, Colour::Black) => 'B',
            (Self::Cards, Colour::Red) => 'R',
            (Self::Coin, Colour::Black) => 'T',
            (Self::Coin, Colour::Red) => 'H',
        }
    }

    pub fn spell(self, pattern: Pattern) -> String {
        // Through bytes, as pushing characters one by one is several times slower.
        let black = self.letter(Colour::Black) as u8;
        let red = self.letter(Colour::Red) as u8;
        let letters = pattern.colours().map(|colour| match colour {
            Colour::Black => black,
            Colour::Red => red,
        });

        String::from_utf8(letters.collect()).unwrap_or_default()
    }

    /// A key that sorts patterns as these letters do: B comes before R, but H before T.
    pub fn sort_key(self, pattern: Pattern) -> Pattern {
        match self {
            Self::Cards => pattern,
            Self::Coin => pattern.swapped(),
        }
    }
}

/// Any number of cards in a row. It remembers the latest 32, which is more than a pattern has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LatestCards {
    /// The latest card is the lowest bit.
    bits: u32,
    cards: usize,
}

impl LatestCards {
    pub const EMPTY: Self = Self { bits: 0, cards: 0 };

    /// The first `cards` cards of `pattern`.
    pub fn start_of(pattern: Pattern, cards: usize) -> Self {
        let bits = pattern.first_bits(cards);
        Self { bits, cards }
    }

    pub fn cards(self) -> usize {
        self.cards
    }

    /// This pile with one more card on it.
    pub fn then(self, card: Colour) -> Self {
        Self {
            bits: self.bits << 1 | card.bit(),
            cards: self.cards + 1,
        }
    }

    /// Whether the latest cards are those of `end`, which is no longer than a pattern.
    pub fn ends_with(self, end: Self) -> bool {
        end.cards <= self.cards && self.bits & low_bits(end.cards) == end.bits
    }

    pub fn completes(self, pattern: Pattern) -> bool {
        self.ends_with(Self::start_of(pattern, pattern.k()))
    }

    /// Each `n` for which the latest `n` cards are the first `n` of `pattern`. The pile BRBR has
    /// started RBRR twice, and gives {1, 3}.
    pub fn started(self, pattern: Pattern) -> LengthSet {
        (1..=pattern.k()).fold(LengthSet::NONE, |found, cards| {
            found.with_if(cards, self.ends_with(Self::start_of(pattern, cards)))
        })
    }

    /// The pile as a pattern, unless it is empty or too long.
    pub fn to_pattern(self) -> Option<Pattern> {
        let fits = (1..=Pattern::LONGEST).contains(&self.cards);
        fits.then(|| Pattern::from_bits(self.cards, self.bits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::tests::{every_pair, pattern};

    fn spelled(patterns: impl Iterator<Item = Pattern>) -> Vec<String> {
        patterns.map(|pattern| pattern.to_string()).collect()
    }

    #[test]
    fn overlaps_agree_with_comparing_text() {
        for Pair { yvonne, zara } in every_pair(6) {
            let meets = |&cards: &usize| yvonne.to_string().ends_with(&zara.to_string()[..cards]);
            let expected: Vec<_> = (2..6).filter(meets).collect();

            let found: Vec<_> = yvonne.overlaps(zara, 2).shortest_first().collect();
            assert_eq!(found, expected, "{yvonne} into {zara}");

            let pair = Pair { yvonne, zara };
            let each_way = pair.map(|next| pair.map(|first| first.overlaps(next, 2)));
            assert_eq!(Pattern::all_overlaps(pair, 2), each_way);
            assert_eq!(
                yvonne.longest_overlap(zara),
                (1..6).rfind(meets).unwrap_or(0)
            );
        }
    }

    #[test]
    fn a_pattern_is_never_its_own_textbook_reply() {
        assert_eq!(spelled(pattern("RBB").textbook_replies()), ["BRB", "RRB"]);
        assert_eq!(spelled(pattern("BBB").textbook_replies()), ["RBB"]);
    }

    #[test]
    fn lead_ins_have_the_reds_and_the_end_asked_for() {
        assert_eq!(spelled(pattern("RBBB").lead_ins(2, 2)), ["BRRB", "RBRB"]);
        assert_eq!(spelled(pattern("RBBB").lead_ins(2, 1)), ["BBRB"]);
    }
}
