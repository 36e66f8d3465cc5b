//! Where a card lies.

use super::cards::BySeat;
use super::{Card, Seat};
use crate::Probability;

/// The chance that each seat holds one card. The four chances sum to 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    card: Card,
    chances: BySeat<Probability>,
}

impl Place {
    /// From the deals in which each seat holds `card`, of which there is at least one.
    pub(super) fn new(card: Card, ways: BySeat<u128>) -> Self {
        let total = ways.values().iter().sum();
        let chances = BySeat::from_fn(|seat| Probability::of_u128(ways[seat], total));
        Self { card, chances }
    }

    /// The card that is looked for.
    pub fn card(&self) -> Card {
        self.card
    }

    /// The chance that `seat` holds the card.
    pub fn chance(&self, seat: Seat) -> Probability {
        self.chances[seat].clone()
    }
}
