//! A deal with all 52 cards placed.

use super::{BySeat, Hand, Seat};

/// Four hands of 13 cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal(BySeat<Hand>);

impl Deal {
    pub(in crate::bridge) fn new(hands: BySeat<Hand>) -> Self {
        debug_assert!(hands.values().into_iter().all(Hand::is_full));
        Self(hands)
    }

    /// The cards of `seat`.
    pub fn hand(&self, seat: Seat) -> Hand {
        self.0[seat]
    }
}
