//! The two players, and a value for each.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// She chooses her pattern first.
    Yvonne,
    /// She sees Yvonne's pattern, and replies.
    Zara,
}

impl Player {
    /// Both players, in the order in which they choose.
    pub const ALL: [Self; 2] = [Self::Yvonne, Self::Zara];

    /// `Yvonne` or `Zara`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Yvonne => "Yvonne",
            Self::Zara => "Zara",
        }
    }

    /// Her opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::Yvonne => Self::Zara,
            Self::Zara => Self::Yvonne,
        }
    }

    /// Her place in a table that keeps both players' counts side by side.
    pub const fn offset(self) -> usize {
        match self {
            Self::Yvonne => 0,
            Self::Zara => 1,
        }
    }
}

/// One value for each player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByPlayer<T> {
    /// Yvonne's.
    pub yvonne: T,
    /// Zara's.
    pub zara: T,
}

impl<T> ByPlayer<T> {
    /// Asks `value_of` for Yvonne's value, and then for Zara's.
    #[inline]
    pub(crate) fn from_fn(mut value_of: impl FnMut(Player) -> T) -> Self {
        Self {
            yvonne: value_of(Player::Yvonne),
            zara: value_of(Player::Zara),
        }
    }

    /// Converts Yvonne's value, and then Zara's.
    #[inline]
    pub(crate) fn map<U>(self, mut convert: impl FnMut(T) -> U) -> ByPlayer<U> {
        ByPlayer {
            yvonne: convert(self.yvonne),
            zara: convert(self.zara),
        }
    }

    /// Borrows both values.
    pub(crate) fn as_ref(&self) -> ByPlayer<&T> {
        ByPlayer {
            yvonne: &self.yvonne,
            zara: &self.zara,
        }
    }
}

impl<T: Ord> ByPlayer<T> {
    /// Who has more, if either does.
    pub(crate) fn leader(&self) -> Option<Player> {
        match self.yvonne.cmp(&self.zara) {
            Ordering::Greater => Some(Player::Yvonne),
            Ordering::Less => Some(Player::Zara),
            Ordering::Equal => None,
        }
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        match player {
            Player::Yvonne => &self.yvonne,
            Player::Zara => &self.zara,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::Yvonne => &mut self.yvonne,
            Player::Zara => &mut self.zara,
        }
    }
}
