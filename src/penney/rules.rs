//! The rule sets. Each names a source of cards and a way of scoring.

use std::fmt;

use super::limits::{BySize, LONGEST_PATTERN, by_size};
use super::source::SourceKind;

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

/// All that sets one rule set apart.
struct Definition {
    /// As `--rules` takes it.
    name: &'static str,
    /// As people are told it.
    title: &'static str,
    summary: &'static str,
    /// A coin or one of the decks.
    source: SourceKind,
    scoring: Scoring,
    /// The longest patterns for a whole table of replies or pairs.
    table_limits: BySize,
    /// The longest for solving, and for the best replies to one pattern.
    search_limits: BySize,
}

impl Rules {
    pub(crate) const ALL: [Self; 5] = [
        Self::Ipsc,
        Self::FullDeck,
        Self::Coin,
        Self::Tricks,
        Self::Cards,
    ];

    #[inline(always)]
    const fn definition(self) -> Definition {
        match self {
            Self::Ipsc => Definition {
                name: "ipsc",
                title: "cards taken out",
                summary: "Both patterns leave the deck; first dealt wins.",
                source: SourceKind::DeckLessPatterns,
                scoring: Scoring::FirstMatch,
                table_limits: [26, 20, 18, 16],
                search_limits: [LONGEST_PATTERN; _],
            },
            Self::FullDeck => Definition {
                name: "full-deck",
                title: "full deck",
                summary: "No cards leave the deck; first one dealt wins.",
                source: SourceKind::Deck,
                scoring: Scoring::FirstMatch,
                table_limits: [20, 20, 18, 16],
                search_limits: [LONGEST_PATTERN; _],
            },
            Self::Coin => Definition {
                name: "coin",
                title: "coin",
                summary: "A coin is tossed; the first pattern wins.",
                source: SourceKind::Coin,
                scoring: Scoring::FirstMatch,
                table_limits: [LONGEST_PATTERN; _],
                search_limits: [LONGEST_PATTERN; _],
            },
            Self::Tricks => Definition {
                name: "tricks",
                title: "tricks",
                summary: "Each match takes a trick; most tricks wins.",
                source: SourceKind::Deck,
                scoring: Scoring::Tricks,
                table_limits: [10, 9, 7, 6],
                search_limits: [26, 26, 26, 14],
            },
            Self::Cards => Definition {
                name: "cards",
                title: "most cards",
                summary: "Each match takes the pile; most cards wins.",
                source: SourceKind::Deck,
                scoring: Scoring::Cards,
                table_limits: [10, 7, 5, 4],
                search_limits: [26, 16, 6, 4],
            },
        }
    }

    pub(crate) fn title(self) -> &'static str {
        self.definition().title
    }

    pub(crate) fn name(self) -> &'static str {
        self.definition().name
    }

    /// The rules in one short line.
    pub(crate) fn summary(self) -> &'static str {
        self.definition().summary
    }

    #[inline]
    pub(crate) fn source(self) -> SourceKind {
        self.definition().source
    }

    #[inline]
    pub(crate) fn scoring(self) -> Scoring {
        self.definition().scoring
    }

    /// The longest patterns for a whole table, on a deck of so many `cards`. A coin has none.
    pub(crate) fn table_limit(self, cards: usize) -> usize {
        by_size(cards, self.definition().table_limits)
    }

    /// As [`Self::table_limit`], for solving and for the best replies to one pattern.
    pub(crate) fn search_limit(self, cards: usize) -> usize {
        by_size(cards, self.definition().search_limits)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a match is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scoring {
    /// It wins the game.
    FirstMatch,
    /// It takes one trick, and matching restarts.
    Tricks,
    /// It takes the cards dealt since the last match, and matching restarts.
    Cards,
}

impl Scoring {
    /// Whether the whole deck is dealt for a score, and not just to the first match.
    pub fn keeps_score(self) -> bool {
        self != Self::FirstMatch
    }

    /// What a match scores when it ends a pile of this many cards.
    pub fn points(self, pile: usize) -> usize {
        match self {
            Self::FirstMatch | Self::Tricks => 1,
            Self::Cards => pile,
        }
    }
}
