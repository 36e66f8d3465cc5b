//! The two sides of a game, and what they are called.

use std::ops::{Index, IndexMut};

use crate::tui::widgets::Ink;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    User,
    /// The bot, or a second person.
    Opponent,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::User, Self::Opponent];

    pub fn ink(self) -> Ink {
        match self {
            Self::User => Ink::BLUE,
            Self::Opponent => Ink::ORANGE,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::User => Self::Opponent,
            Self::Opponent => Self::User,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySide<T> {
    pub user: T,
    pub opponent: T,
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::User => &self.user,
            Side::Opponent => &self.opponent,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::User => &mut self.user,
            Side::Opponent => &mut self.opponent,
        }
    }
}

/// A side's name, in each form that a sentence needs.
#[derive(Clone, Copy)]
pub struct SideName {
    /// On its own, as in a score.
    pub label: &'static str,
    /// Under a tile.
    pub short: &'static str,
    pub starting_a_sentence: &'static str,
    pub within_a_sentence: &'static str,
    pub possessive: &'static str,
    pub wins: &'static str,
    pub starts: &'static str,
}

impl SideName {
    pub const AGAINST_A_BOT: BySide<Self> = BySide {
        user: Self {
            label: "You",
            short: "you",
            starting_a_sentence: "You",
            within_a_sentence: "you",
            possessive: "Your",
            wins: "You win!",
            starts: "you start",
        },
        opponent: Self {
            label: "Bot",
            short: "bot",
            starting_a_sentence: "The bot",
            within_a_sentence: "the bot",
            possessive: "The bot's",
            wins: "The bot wins",
            starts: "bot starts",
        },
    };

    pub const BETWEEN_PEOPLE: BySide<Self> = BySide {
        user: Self {
            label: "Player 1",
            short: "P1",
            starting_a_sentence: "Player 1",
            within_a_sentence: "Player 1",
            possessive: "Player 1's",
            wins: "Player 1 wins!",
            starts: "Player 1 starts",
        },
        opponent: Self {
            label: "Player 2",
            short: "P2",
            starting_a_sentence: "Player 2",
            within_a_sentence: "Player 2",
            possessive: "Player 2's",
            wins: "Player 2 wins!",
            starts: "Player 2 starts",
        },
    };
}
