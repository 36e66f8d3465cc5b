//! What declarer can see of the suit between tricks, and the cards that he may usefully play.
//!
//! Hands and defenders are numbered 0 and 1. Each defender plays next after the hand with his number,
//! as West does after South.

use super::cards::Cards;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SuitPosition {
    pub hands: [Cards; 2],
    /// What the defenders have left between them.
    pub missing: Cards,
    pub won: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    pub hand: usize,
    pub card: Cards,
}

impl Lead {
    /// The number of the hand that plays third, and of the defender who plays fourth.
    pub fn across(self) -> usize {
        1 - self.hand
    }
}

/// A trick that waits for its fourth card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trick {
    pub lead: Lead,
    pub second: Cards,
    pub third: Cards,
}

impl Trick {
    pub fn our_best(self) -> Cards {
        self.lead.card.max(self.third)
    }
}

impl SuitPosition {
    pub fn ours(self) -> Cards {
        self.hands[0] | self.hands[1]
    }

    pub fn tricks_left(self) -> u8 {
        self.hands[0].len().max(self.hands[1].len())
    }

    /// One card of each sequence in each hand.
    pub fn leads(self) -> impl Iterator<Item = Lead> {
        (0..2).flat_map(move |hand| {
            let cards = self.hands[hand].lowest_of_equals(self.missing);
            cards.each().map(move |card| Lead { hand, card })
        })
    }

    /// The ways to play third. Entries are free, so a card that does no more in this trick than the
    /// lowest is better kept.
    pub fn tricks(self, lead: Lead, second: Cards) -> impl Iterator<Item = Trick> {
        let hand = self.hands[lead.across()];
        let missing = self.missing - second;
        let to_beat = if second > lead.card {
            second
        } else {
            missing.above(lead.card).lowest()
        };

        let mut useful = hand.lowest();
        if !to_beat.is_empty() {
            useful = useful | hand.lowest_of_equals(self.missing).above(to_beat);
        }
        useful.choices().map(move |third| Trick {
            lead,
            second,
            third,
        })
    }

    pub fn after(self, trick: Trick, fourth: Cards) -> Self {
        Self {
            hands: self.hands.map(|hand| hand - trick.lead.card - trick.third),
            missing: self.missing - trick.second - fourth,
            won: self.won + u8::from(trick.our_best() > trick.second.max(fourth)),
        }
    }
}
