//! The four suits.

use std::fmt;
use std::str::FromStr;

use super::Error;
use crate::text::{plain, quoted};

/// A suit. It is read from `s`, `spade`, `spades` or `♠` in any case, and displays as `spades`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♠
    Spades,
    /// ♥
    Hearts,
    /// ♦
    Diamonds,
    /// ♣
    Clubs,
}

impl Suit {
    pub(crate) const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    pub(crate) fn symbol(self) -> char {
        ['♠', '♥', '♦', '♣'][self as usize]
    }

    /// The suit of an initial, or of a filled or hollow symbol.
    pub(super) fn marked(mark: char) -> Option<Self> {
        match mark.to_ascii_lowercase() {
            's' | '♠' | '♤' => Some(Self::Spades),
            'h' | '♥' | '♡' | '❤' => Some(Self::Hearts),
            'd' | '♦' | '♢' => Some(Self::Diamonds),
            'c' | '♣' | '♧' => Some(Self::Clubs),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        ["spades", "hearts", "diamonds", "clubs"][self as usize]
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Suit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let word = plain(text).trim().to_ascii_lowercase();
        let is_named =
            |suit: &Self| suit.name() == word || suit.name().strip_suffix('s') == Some(&word);
        let marked = word.parse().ok().and_then(Self::marked);
        marked
            .or_else(|| Self::ALL.into_iter().find(is_named))
            .ok_or_else(|| Error::NotASuit(quoted(text.trim())))
    }
}
