//! The answers: to one pair, to one pattern, and to the whole game.

use std::cmp::Ordering;

use super::pattern::{Pair, Pattern, Patterns};
use super::player::Player;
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

/// One legal pair, with its chance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// Yvonne's pattern.
    pub yvonne: Pattern,
    /// Zara's pattern.
    pub zara: Pattern,
    /// Yvonne's chance.
    pub chance: Probability,
}

impl Cell {
    pub(crate) fn pair(&self) -> Pair {
        Pair {
            yvonne: self.yvonne,
            zara: self.zara,
        }
    }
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

    pub(crate) fn pair(&self) -> Pair {
        Pair {
            yvonne: self.yvonne,
            zara: self.zara,
        }
    }

    /// The same reply with red for black, which holds where the colours are even.
    pub(crate) fn swapped(&self) -> Self {
        Self {
            yvonne: self.yvonne.swapped(),
            zara: self.zara.swapped(),
            chance: self.chance.clone(),
        }
    }
}

/// Replies that leave Yvonne exactly the same chance.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tier {
    /// Yvonne's chance against each of them.
    pub chance: Probability,
    /// How many replies tie here.
    pub count: usize,
    /// No more of them than were asked for: textbook replies first, and then alphabetically.
    pub replies: Vec<Pattern>,
}

/// Who is ahead when Yvonne has this chance.
pub fn favourite(chance: &Probability) -> Option<Player> {
    match chance.cmp(&Probability::HALF) {
        Ordering::Less => Some(Player::Zara),
        Ordering::Equal => None,
        Ordering::Greater => Some(Player::Yvonne),
    }
}

/// The game's value for one length, and the patterns that reach it.
#[derive(Clone, Debug)]
pub struct Solution {
    pub(crate) chance: Probability,
    pub(crate) optimal: Patterns,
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

    /// Those patterns, alphabetically (under [`Rules::Coin`](super::Rules::Coin), as spelled with H
    /// and T).
    pub fn optimal(&self) -> impl Iterator<Item = Pattern> + '_ {
        self.optimal.iter()
    }

    pub(crate) fn optimal_patterns(&self) -> &Patterns {
        &self.optimal
    }
}
