//! The two colours, and the letters that stand for them.

use super::Pattern;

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
    pub(in crate::penney) fn reds(self) -> usize {
        usize::from(self == Self::Red)
    }

    pub(super) fn bit(self) -> u32 {
        u32::from(self == Self::Red)
    }

    pub(super) fn of_lowest_bit(bits: u32) -> Self {
        Self::red_if(bits & 1 == 1)
    }
}

/// The letters that patterns are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alphabet {
    Cards,
    Coin,
}

impl Alphabet {
    /// What one letter stands for.
    pub(crate) fn noun(self) -> &'static str {
        match self {
            Self::Cards => "card",
            Self::Coin => "toss",
        }
    }

    pub(crate) fn plural_noun(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::Coin => "tosses",
        }
    }

    pub(crate) fn letter(self, colour: Colour) -> char {
        match (self, colour) {
            (Self::Cards, Colour::Black) => 'B',
            (Self::Cards, Colour::Red) => 'R',
            (Self::Coin, Colour::Black) => 'T',
            (Self::Coin, Colour::Red) => 'H',
        }
    }

    pub(crate) fn spell(self, pattern: Pattern) -> String {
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
    pub(in crate::penney) fn sort_key(self, pattern: Pattern) -> Pattern {
        match self {
            Self::Cards => pattern,
            Self::Coin => pattern.swapped(),
        }
    }
}
