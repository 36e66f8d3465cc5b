//! How many cards there are of each colour.

use std::fmt;
use std::ops::Range;

use crate::penney::error::Error;
use crate::penney::limits::MOST_CARDS;
use crate::penney::pattern::Pattern;

/// Red and black cards, up to 416 in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deck {
    red: u16,
    black: u16,
}

impl Deck {
    /// 26 red and 26 black.
    pub const STANDARD: Self = Self { red: 26, black: 26 };

    /// Eight decks.
    pub(crate) const MOST_CARDS: usize = MOST_CARDS;

    /// A deck of these counts.
    ///
    /// # Errors
    /// When it has no cards, or more than 416.
    pub fn new(red: usize, black: usize) -> Result<Self, Error> {
        let cards = red.saturating_add(black);
        if !(1..=Self::MOST_CARDS).contains(&cards) {
            return Err(Error::DeckSize(cards));
        }

        Ok(Self {
            red: red as u16,
            black: black as u16,
        })
    }

    /// `count` standard decks shuffled together.
    pub(crate) fn several(count: usize) -> Result<Self, Error> {
        let most = Self::MOST_CARDS / Self::STANDARD.cards();
        if !(1..=most).contains(&count) {
            return Err(Error::OutOfReach(format!(
                "a game has up to {} cards, so from 1 to {most} decks, not {count}",
                Self::MOST_CARDS
            )));
        }

        let each = count * Self::STANDARD.red();
        Self::new(each, each)
    }

    /// The number of red cards.
    pub fn red(self) -> usize {
        self.red.into()
    }

    /// The number of black cards.
    pub fn black(self) -> usize {
        self.black.into()
    }

    pub(crate) fn cards(self) -> usize {
        self.red() + self.black()
    }

    /// What is left after taking out `cards` cards of which `reds` are red, if they are there.
    pub(crate) fn less(self, cards: usize, reds: usize) -> Option<Self> {
        Some(Self {
            red: self.red().checked_sub(reds)? as u16,
            black: self.black().checked_sub(cards - reds)? as u16,
        })
    }

    pub(crate) fn without(self, pattern: Pattern) -> Option<Self> {
        self.less(pattern.k(), pattern.reds())
    }

    /// One given run of `cards` cards is likelier, the nearer its red count is to this. That leaves
    /// the colours even.
    pub(crate) fn likeliest_reds(self, cards: usize) -> usize {
        let half_the_rest = self.cards().saturating_sub(cards) / 2;
        self.red().saturating_sub(half_the_rest)
    }

    /// The numbers of red cards that there can be among `cards` cards of this deck.
    pub(crate) fn reds_among(self, cards: usize) -> Range<usize> {
        cards.saturating_sub(self.black())..cards.min(self.red()) + 1
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} red + {} black", self.red, self.black)
    }
}
