//! The four suits.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::bridge::Error;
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
    /// The suits in the order that a hand is written: ♠ ♥ ♦ ♣.
    pub const ALL: [Self; 4] = [Self::Spades, Self::Hearts, Self::Diamonds, Self::Clubs];

    /// The cards in a suit.
    pub(crate) const SIZE: usize = 13;

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Spades => '♠',
            Self::Hearts => '♥',
            Self::Diamonds => '♦',
            Self::Clubs => '♣',
        }
    }

    pub(crate) fn is_red(self) -> bool {
        matches!(self, Self::Hearts | Self::Diamonds)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Spades => "spades",
            Self::Hearts => "hearts",
            Self::Diamonds => "diamonds",
            Self::Clubs => "clubs",
        }
    }

    /// The suit of an initial, or of a filled or hollow symbol.
    pub(crate) fn marked(mark: char) -> Option<Self> {
        match mark.to_ascii_lowercase() {
            's' | '♠' | '♤' => Some(Self::Spades),
            'h' | '♥' | '♡' | '❤' => Some(Self::Hearts),
            'd' | '♦' | '♢' => Some(Self::Diamonds),
            'c' | '♣' | '♧' => Some(Self::Clubs),
            _ => None,
        }
    }

    /// The suit of a mark, or of a name in the singular or the plural.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let word = plain(text).trim().to_ascii_lowercase();
        if let Ok(mark) = word.parse::<char>() {
            return Self::marked(mark);
        }

        Self::ALL.into_iter().find(|suit| {
            let plural = suit.name();
            word == plural || word == plural.trim_end_matches('s')
        })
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
        Self::named(text).ok_or_else(|| Error::NotASuit(quoted(text.trim())))
    }
}

/// A value for each suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BySuit<T>([T; 4]);

impl<T> BySuit<T> {
    /// From the values in the order of [`Suit::ALL`].
    pub const fn new(values: [T; 4]) -> Self {
        Self(values)
    }

    pub fn from_fn(value_of: impl FnMut(Suit) -> T) -> Self {
        Self(Suit::ALL.map(value_of))
    }

    /// The values in the order of [`Suit::ALL`].
    pub fn values(self) -> [T; 4] {
        self.0
    }
}

impl<T> Index<Suit> for BySuit<T> {
    type Output = T;

    fn index(&self, suit: Suit) -> &T {
        &self.0[suit as usize]
    }
}

impl<T> IndexMut<Suit> for BySuit<T> {
    fn index_mut(&mut self, suit: Suit) -> &mut T {
        &mut self.0[suit as usize]
    }
}

/// Suit lengths, as players write them when the order matters: `5=4=3=1`.
impl fmt::Display for BySuit<u8> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [spades, hearts, diamonds, clubs] = self.0;
        write!(f, "{spades}={hearts}={diamonds}={clubs}")
    }
}

/// The two suits that rank higher, or the two that rank lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    Majors,
    Minors,
}

impl Half {
    pub const BOTH: [Self; 2] = [Self::Majors, Self::Minors];

    pub fn of(suit: Suit) -> Self {
        match suit {
            Suit::Spades | Suit::Hearts => Self::Majors,
            Suit::Diamonds | Suit::Clubs => Self::Minors,
        }
    }

    pub fn suits(self) -> [Suit; 2] {
        match self {
            Self::Majors => [Suit::Spades, Suit::Hearts],
            Self::Minors => [Suit::Diamonds, Suit::Clubs],
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Majors => Self::Minors,
            Self::Minors => Self::Majors,
        }
    }
}

/// A value for each half.
#[derive(Clone, Copy, Debug)]
pub struct ByHalf<T> {
    pub majors: T,
    pub minors: T,
}

impl<T> ByHalf<T> {
    pub fn from_fn(mut value_of: impl FnMut(Half) -> T) -> Self {
        Self {
            majors: value_of(Half::Majors),
            minors: value_of(Half::Minors),
        }
    }
}

impl<T> Index<Half> for ByHalf<T> {
    type Output = T;

    fn index(&self, half: Half) -> &T {
        match half {
            Half::Majors => &self.majors,
            Half::Minors => &self.minors,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suit_is_read_from_its_name_or_mark() {
        for typed in ["h", "Heart", " HEARTS ", "♥\u{fe0f}", "♡"] {
            assert_eq!(typed.parse::<Suit>(), Ok(Suit::Hearts), "{typed}");
        }
        assert_eq!("hea".parse::<Suit>(), Err(Error::NotASuit("`hea`".into())));
    }

    #[test]
    fn hearts_and_diamonds_are_red() {
        assert_eq!(Suit::ALL.map(Suit::is_red), [false, true, true, false]);
    }
}
