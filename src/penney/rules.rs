//! The five rule sets.

use std::fmt;

/// What is dealt, and what ends the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Both patterns are taken out of the deck. The first match wins, and a coin decides if there is none.
    #[default]
    Ipsc,
    /// As [`Rules::Ipsc`], but nothing is taken out.
    FullDeck,
    /// Endless fair tosses; the first match wins. The deck plays no part.
    Coin,
    /// A match takes a trick and matching restarts. Most tricks wins.
    Tricks,
    /// A match takes all cards dealt since the last one. Most cards wins.
    Cards,
}

impl Rules {
    pub(crate) const ALL: [Self; 5] = [
        Self::Ipsc,
        Self::FullDeck,
        Self::Coin,
        Self::Tricks,
        Self::Cards,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Ipsc => "ipsc",
            Self::FullDeck => "full-deck",
            Self::Coin => "coin",
            Self::Tricks => "tricks",
            Self::Cards => "cards",
        }
    }

    /// The rules in one short line.
    pub(crate) fn summary(self) -> &'static str {
        match self {
            Self::Ipsc => "Both patterns leave the deck; first dealt wins.",
            Self::FullDeck => "No cards leave the deck; first one dealt wins.",
            Self::Coin => "A fair coin is tossed; the first pattern wins.",
            Self::Tricks => "Each match takes a trick; most tricks wins.",
            Self::Cards => "Each match takes the pile; most cards wins.",
        }
    }

    /// Whether the whole deck is dealt for a score, and not just to the first match.
    pub(crate) fn keeps_score(self) -> bool {
        matches!(self, Self::Tricks | Self::Cards)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
