//! A set of cards.

use std::fmt;

use rand::seq::SliceRandom;

use super::{Scale, Suit};
use crate::random::Generator;

/// The cards in a full hand, and in a suit.
pub(super) const FULL: usize = 13;
/// From the lowest up; a rank is a place in this list.
pub(super) const RANKS: [char; FULL] = [
    '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K', 'A',
];
pub(super) const HONOURS: [char; 5] = ['A', 'K', 'Q', 'J', 'T'];
pub(super) const ACE: usize = FULL - 1;
/// The ranks below this are the spot cards, 2 to 9.
pub(super) const TEN: usize = FULL - HONOURS.len();

/// Some cards: for each suit, a bit for each rank. It displays as `AQT52.K4.973.T62`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hand([u16; 4]);

impl Hand {
    /// Thirteen cards from a shuffled deck.
    pub(crate) fn random(generator: &mut Generator) -> Self {
        let mut deck: Vec<_> = Self::default().others().cards().collect();
        deck.shuffle(generator);
        deck.into_iter().take(FULL).collect()
    }

    pub(crate) fn len(self) -> usize {
        self.lengths().into_iter().map(usize::from).sum()
    }

    pub(crate) fn lengths(self) -> [u8; 4] {
        self.0.map(|ranks| ranks.count_ones() as u8)
    }

    /// The cards of one suit from the top, as `AQT52`.
    pub(crate) fn holding(self, suit: Suit) -> String {
        (0..FULL)
            .rev()
            .filter(|&rank| self.has(suit, rank))
            .map(|rank| RANKS[rank])
            .collect()
    }

    pub(crate) fn points(self, scale: Scale) -> u32 {
        self.0
            .into_iter()
            .flat_map(|ranks| scale.values(ranks))
            .sum()
    }

    pub(super) fn ranks(self, suit: Suit) -> u16 {
        self.0[suit as usize]
    }

    pub(super) fn has(self, suit: Suit, rank: usize) -> bool {
        self.ranks(suit) >> rank & 1 == 1
    }

    pub(super) fn insert(&mut self, suit: Suit, rank: usize) {
        self.0[suit as usize] |= 1 << rank;
    }

    pub(super) fn cards(self) -> impl Iterator<Item = (Suit, usize)> {
        let deck = Suit::ALL
            .into_iter()
            .flat_map(|suit| (0..FULL).map(move |rank| (suit, rank)));
        deck.filter(move |&(suit, rank)| self.has(suit, rank))
    }

    /// The rest of the deck.
    pub(super) fn others(self) -> Self {
        Self(self.0.map(|ranks| !ranks & ((1 << FULL) - 1)))
    }

    pub(super) fn union(hands: impl IntoIterator<Item = Self>) -> Self {
        hands.into_iter().fold(Self::default(), |all, hand| {
            Self(std::array::from_fn(|i| all.0[i] | hand.0[i]))
        })
    }
}

/// `the queen of spades`.
pub(super) fn card_name(suit: Suit, rank: usize) -> String {
    const NAMES: [&str; FULL] = [
        "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
        "king", "ace",
    ];
    format!("the {} of {suit}", NAMES[rank])
}

impl FromIterator<(Suit, usize)> for Hand {
    fn from_iter<I: IntoIterator<Item = (Suit, usize)>>(cards: I) -> Self {
        let mut hand = Self::default();
        cards
            .into_iter()
            .for_each(|(suit, rank)| hand.insert(suit, rank));
        hand
    }
}

impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Suit::ALL.map(|suit| self.holding(suit)).join("."))
    }
}
