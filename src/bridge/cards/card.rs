//! Ranks and cards.

use std::fmt;

use super::Suit;

/// A card's rank. The ace is highest. It displays as one character, with `T` for the ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    /// `2`
    Two,
    /// `3`
    Three,
    /// `4`
    Four,
    /// `5`
    Five,
    /// `6`
    Six,
    /// `7`
    Seven,
    /// `8`
    Eight,
    /// `9`
    Nine,
    /// `T`
    Ten,
    /// `J`
    Jack,
    /// `Q`
    Queen,
    /// `K`
    King,
    /// `A`
    Ace,
}

impl Rank {
    /// The ranks from the two up to the ace.
    pub const ALL: [Self; 13] = [
        Self::Two,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Eight,
        Self::Nine,
        Self::Ten,
        Self::Jack,
        Self::Queen,
        Self::King,
        Self::Ace,
    ];

    /// The ranks that can score points, from the ace down.
    pub(crate) const HONOURS: [Self; 5] =
        [Self::Ace, Self::King, Self::Queen, Self::Jack, Self::Ten];

    /// The ranks that an `x` can stand for, from the two up to the nine.
    pub(crate) fn spots() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&rank| rank < Self::Ten)
    }

    /// The rank that displays as `letter`, in either case.
    pub(crate) fn lettered(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|rank| rank.letter().eq_ignore_ascii_case(&letter))
    }

    pub(crate) fn letter(self) -> char {
        match self {
            Self::Two => '2',
            Self::Three => '3',
            Self::Four => '4',
            Self::Five => '5',
            Self::Six => '6',
            Self::Seven => '7',
            Self::Eight => '8',
            Self::Nine => '9',
            Self::Ten => 'T',
            Self::Jack => 'J',
            Self::Queen => 'Q',
            Self::King => 'K',
            Self::Ace => 'A',
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Two => "two",
            Self::Three => "three",
            Self::Four => "four",
            Self::Five => "five",
            Self::Six => "six",
            Self::Seven => "seven",
            Self::Eight => "eight",
            Self::Nine => "nine",
            Self::Ten => "ten",
            Self::Jack => "jack",
            Self::Queen => "queen",
            Self::King => "king",
            Self::Ace => "ace",
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.letter(), f)
    }
}

/// One of the 52 cards. It displays as `♠Q`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    /// Its suit.
    pub suit: Suit,
    /// Its rank.
    pub rank: Rank,
}

impl Card {
    /// The card of this suit and rank.
    pub const fn new(suit: Suit, rank: Rank) -> Self {
        Self { suit, rank }
    }

    /// Every card, suit by suit and from the two up. Seeded hands depend on this order.
    pub(crate) fn deck() -> impl Iterator<Item = Self> {
        Suit::ALL
            .into_iter()
            .flat_map(|suit| Rank::ALL.map(|rank| Self::new(suit, rank)))
    }

    /// `the queen of spades`.
    pub(crate) fn name(self) -> String {
        format!("the {} of {}", self.rank.name(), self.suit)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.suit.symbol(), self.rank))
    }
}
