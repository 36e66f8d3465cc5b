//! The five rule sets. Each names a source of cards and a way of scoring.

use std::fmt;

use super::{Coin, Deck, Source};

/// What is dealt, and what ends the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Both patterns are taken out of the deck. The first match wins, and a coin decides if there
    /// is none.
    #[default]
    Ipsc,
    /// As [`Rules::Ipsc`], but nothing is taken out.
    FullDeck,
    /// Endless tosses; the first match wins. The deck plays no part, and the coin is fair unless
    /// the game comes from [`Game::tossing`](super::Game::tossing).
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
            Self::Coin => "A coin is tossed; the first pattern wins.",
            Self::Tricks => "Each match takes a trick; most tricks wins.",
            Self::Cards => "Each match takes the pile; most cards wins.",
        }
    }

    /// Where the cards come from, when `deck` is the one at hand.
    pub(super) fn source(self, deck: Deck) -> Source {
        match self {
            Self::Coin => Source::Coin(Coin::FAIR),
            Self::Ipsc => Source::Deck {
                deck,
                removes_patterns: true,
            },
            Self::FullDeck | Self::Tricks | Self::Cards => Source::Deck {
                deck,
                removes_patterns: false,
            },
        }
    }

    pub(super) fn scoring(self) -> Scoring {
        match self {
            Self::Ipsc | Self::FullDeck | Self::Coin => Scoring::FirstMatch,
            Self::Tricks => Scoring::Tricks,
            Self::Cards => Scoring::Cards,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a match is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Scoring {
    /// It wins the game.
    FirstMatch,
    /// It takes one trick, and matching restarts.
    Tricks,
    /// It takes the cards dealt since the last match, and matching restarts.
    Cards,
}

impl Scoring {
    /// Whether the whole deck is dealt for a score, and not just to the first match.
    pub(crate) fn keeps_score(self) -> bool {
        self != Self::FirstMatch
    }

    /// What a match scores when it ends a pile of this many cards.
    pub(super) fn points(self, pile: usize) -> usize {
        match self {
            Self::FirstMatch | Self::Tricks => 1,
            Self::Cards => pile,
        }
    }
}
