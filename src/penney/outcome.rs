//! The answers: to one pair, to one pattern, and to the whole game.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{Alphabet, Pattern, PatternSet, Player};
use crate::Probability;

/// How one pair ends, from Yvonne's side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Yvonne wins outright.
    pub win: Probability,
    /// Zara wins outright.
    pub loss: Probability,
    /// Neither does.
    pub draw: Probability,
    /// `win` and half of `draw`.
    pub chance: Probability,
}

/// A pattern and a proven best reply to it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// Yvonne's pattern.
    pub yvonne: Pattern,
    /// A reply that leaves her the least chance; a textbook reply, if one does.
    pub zara: Pattern,
    /// Yvonne's chance against it.
    pub chance: Probability,
}

impl Reply {
    /// Whether the reply is one card followed by Yvonne's first k − 1.
    pub fn is_textbook(&self) -> bool {
        self.zara.is_textbook_reply_to(self.yvonne)
    }

    pub(super) fn swapped(&self) -> Self {
        Self {
            yvonne: self.yvonne.swapped(),
            zara: self.zara.swapped(),
            chance: self.chance.clone(),
        }
    }
}

/// Replies that leave Yvonne exactly the same chance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tier {
    pub(crate) chance: Probability,
    /// How many replies tie here.
    pub(crate) count: usize,
    /// The first few of them, textbook replies first.
    pub(crate) replies: Vec<Pattern>,
}

/// Who is ahead when Yvonne has this chance.
pub(crate) fn favourite(chance: &Probability) -> Option<Player> {
    match chance.cmp(&Probability::HALF) {
        Ordering::Less => Some(Player::Zara),
        Ordering::Equal => None,
        Ordering::Greater => Some(Player::Yvonne),
    }
}

/// The game's value for one length, and the patterns that reach it.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(super) chance: Probability,
    pub(super) optimal: Patterns,
}

impl Solution {
    /// Yvonne's chance when both play their best.
    pub fn chance(&self) -> &Probability {
        &self.chance
    }

    /// How many patterns are optimal for Yvonne.
    pub fn optimal_count(&self) -> usize {
        self.optimal.len()
    }

    /// Those patterns, alphabetically (under [`Rules::Coin`](super::Rules::Coin), as spelled with H and T).
    pub fn optimal(&self) -> impl Iterator<Item = Pattern> + '_ {
        (0..).map_while(|index| self.optimal.get(index))
    }

    pub(crate) fn optimal_patterns(&self) -> &Patterns {
        &self.optimal
    }
}

/// Patterns in alphabetical order, either listed or described.
#[derive(Clone, Debug)]
pub(crate) enum Patterns {
    Listed(Alphabet, Arc<Vec<Pattern>>),
    Described(PatternSet),
}

impl Patterns {
    pub(crate) fn listed(alphabet: Alphabet, mut patterns: Vec<Pattern>) -> Self {
        patterns.sort_unstable_by_key(|&pattern| sort_key(alphabet, pattern));
        Self::Listed(alphabet, Arc::new(patterns))
    }

    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Listed(_, patterns) => patterns.len(),
            Self::Described(set) => set.len(),
        }
    }

    pub(crate) fn get(&self, index: usize) -> Option<Pattern> {
        match self {
            Self::Listed(_, patterns) => patterns.get(index).copied(),
            Self::Described(set) => set.get(index),
        }
    }

    /// How many members come before `pattern`, which need not be one.
    pub(crate) fn position(&self, pattern: Pattern) -> usize {
        match self {
            Self::Listed(alphabet, patterns) => patterns.partition_point(|&other| {
                sort_key(*alphabet, other) < sort_key(*alphabet, pattern)
            }),
            Self::Described(set) => set.position(pattern),
        }
    }

    pub(crate) fn contains(&self, pattern: Pattern) -> bool {
        match self {
            Self::Listed(..) => self.get(self.position(pattern)) == Some(pattern),
            Self::Described(set) => set.contains(pattern),
        }
    }
}

pub(super) fn sort_key(alphabet: Alphabet, pattern: Pattern) -> Pattern {
    if alphabet == Alphabet::Coin {
        pattern.swapped()
    } else {
        pattern
    }
}
