//! A set of cards, and the pattern of its suit lengths.

use std::fmt;
use std::sync::LazyLock;

use rand::seq::SliceRandom;

use super::{BySuit, Card, Rank, Scale, Suit};
use crate::random::Generator;

/// A set of cards, such as those that one seat is known to hold. It is collected from [`Card`]s,
/// and displays as `AQT52.K4.973.T62`.
///
/// ```
/// use oddsmith::bridge::{Card, Hand, Rank, Suit};
///
/// let aces: Hand = Suit::ALL.map(|suit| Card::new(suit, Rank::Ace)).into_iter().collect();
/// assert_eq!(aces.to_string(), "A.A.A.A");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hand(BySuit<u16>);

/// A suit's cards have a bit each, with the two lowest: AQ3 is `0b1_0100_0000_0010`.
fn bit(rank: Rank) -> u16 {
    1 << rank as u16
}

/// The bits of all thirteen ranks.
const WHOLE_SUIT: u16 = (1 << Suit::SIZE) - 1;

impl Hand {
    /// The cards in a full hand.
    pub(crate) const FULL: usize = 13;

    /// How many cards there are.
    pub fn len(self) -> usize {
        self.lengths().values().into_iter().map(usize::from).sum()
    }

    /// Whether there are no cards.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Whether `card` is one of them.
    pub fn contains(self, card: Card) -> bool {
        self.0[card.suit] & bit(card.rank) != 0
    }

    /// The cards, suit by suit and from the two up.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        Card::deck().filter(move |&card| self.contains(card))
    }

    /// Thirteen cards from a shuffled deck.
    pub(crate) fn random(generator: &mut Generator) -> Self {
        let mut deck: Vec<_> = Card::deck().collect();
        deck.shuffle(generator);
        deck.into_iter().take(Self::FULL).collect()
    }

    pub(crate) fn is_full(self) -> bool {
        self.len() == Self::FULL
    }

    pub(crate) fn lengths(self) -> BySuit<u8> {
        BySuit::from_fn(|suit| self.0[suit].count_ones() as u8)
    }

    /// The cards of one suit from the top, as `AQT52`.
    pub(crate) fn holding(self, suit: Suit) -> String {
        Rank::ALL
            .into_iter()
            .rev()
            .filter(|&rank| self.contains(Card::new(suit, rank)))
            .map(Rank::letter)
            .collect()
    }

    pub(crate) fn points(self, scale: Scale) -> u32 {
        Suit::ALL
            .into_iter()
            .map(|suit| self.points_in(suit, scale))
            .sum()
    }

    pub(crate) fn points_in(self, suit: Suit, scale: Scale) -> u32 {
        self.scores_in(suit, scale).sum()
    }

    /// The points of each card in `suit` that has any.
    pub(crate) fn scores_in(self, suit: Suit, scale: Scale) -> impl Iterator<Item = u32> {
        scale
            .scoring()
            .filter(move |&(rank, _)| self.contains(Card::new(suit, rank)))
            .map(|(_, points)| u32::from(points))
    }

    /// The four cards of `rank`.
    pub(crate) fn of_rank(rank: Rank) -> Self {
        Self(BySuit::from_fn(|_| bit(rank)))
    }

    /// The cards that are also in `other`.
    pub(crate) fn common(self, other: Self) -> Self {
        Self(BySuit::from_fn(|suit| self.0[suit] & other.0[suit]))
    }

    /// The rest of the deck.
    pub(crate) fn others(self) -> Self {
        Self(BySuit::from_fn(|suit| WHOLE_SUIT & !self.0[suit]))
    }

    pub(crate) fn union(hands: impl IntoIterator<Item = Self>) -> Self {
        hands.into_iter().fold(Self::default(), |all, hand| {
            Self(BySuit::from_fn(|suit| all.0[suit] | hand.0[suit]))
        })
    }
}

impl Extend<Card> for Hand {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        for card in cards {
            self.0[card.suit] |= bit(card.rank);
        }
    }
}

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut hand = Self::default();
        hand.extend(cards);
        hand
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Suit::ALL.map(|suit| self.holding(suit)).join("."))
    }
}

/// A hand's suit lengths from the longest down, whichever suits they are. It displays as `4-4-3-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape([u8; 4]);

/// All 39 patterns in order, which puts the flattest first.
pub static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(every_shape);

fn every_shape() -> Vec<Shape> {
    let full = Hand::FULL as u8;

    let mut shapes = Vec::new();
    for longest in 0..=full {
        for second in 0..=longest {
            for third in 0..=second {
                if let Some(shortest) = full.checked_sub(longest + second + third)
                    && shortest <= third
                {
                    shapes.push(Shape([longest, second, third, shortest]));
                }
            }
        }
    }
    shapes
}

impl Shape {
    /// The four lengths, the longest first. They add up to 13.
    pub fn lengths(self) -> [u8; 4] {
        self.0
    }

    pub(crate) fn of(lengths: BySuit<u8>) -> Self {
        let mut lengths = lengths.values();
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        Self(lengths)
    }

    /// The place in [`SHAPES`], unless the lengths are not those of a full hand.
    pub(crate) fn index(self) -> Option<usize> {
        SHAPES.binary_search(&self).ok()
    }

    pub(crate) fn is_balanced(self) -> bool {
        matches!(self.0, [4, 3, 3, 3] | [4, 4, 3, 2] | [5, 3, 3, 2])
    }

    pub(crate) fn is_semi_balanced(self) -> bool {
        self.is_balanced() || matches!(self.0, [5, 4, 2, 2] | [6, 3, 2, 2])
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.map(|length| length.to_string()).join("-"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::seeded;

    #[test]
    fn a_seed_always_gives_the_same_hand() {
        assert_eq!(Hand::random(&mut seeded(1)).to_string(), "J87.9754.53.K643");
    }
}
