//! One trick as declarer means it, such as a finesse of the jack.

use super::cards::Cards;
use super::position::{Lead, SuitPosition, Trick};
use crate::bridge::Rank;

/// In the order in which they are preferred, which is the simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Manner {
    /// A winner is led.
    Cash,
    /// Low to a card that is not the highest of its hand.
    Finesse,
    /// A card is led, with a higher one kept opposite.
    Run,
    /// Low to the highest card of a hand, which is no winner.
    Towards,
    /// Low from both hands.
    Duck,
    /// Low from a hand that has nothing opposite.
    GiveUp,
    /// Low to a winner, to see the second hand's card first.
    UpTo,
    /// A card is led that is no winner.
    Force,
    /// A card is led, and a higher one played on it.
    Overtake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub manner: Manner,
    /// The hand that leads.
    pub hand: usize,
    /// Either card is [`Cards::NONE`] if it is just the lowest of its hand.
    pub led: Cards,
    pub third: Cards,
}

impl Step {
    /// How a player would put `trick`. Of equal cards he names the highest.
    pub fn of(at: SuitPosition, trick: Trick) -> Self {
        let Trick { lead, third, .. } = trick;
        let [own, opposite] = [lead.hand, lead.across()].map(|hand| at.hands[hand]);
        let named_lead = own.highest_equal(lead.card, at.missing);
        let named_third = opposite.highest_equal(third, at.missing);
        let best = if third > lead.card {
            named_third
        } else {
            named_lead
        };

        let is_winner = at.missing.above(best).is_empty();
        let is_low_lead = lead.card == own.lowest();
        let has_higher = !opposite.above(best).is_empty();
        let cannot_win = best < Rank::Seven.into()
            || (at.missing.below(best).is_empty() && best < Rank::Ten.into());

        let (manner, led, third) =
            if is_low_lead && third == opposite.lowest() && cannot_win && !is_winner {
                (
                    if opposite.is_empty() {
                        Manner::GiveUp
                    } else {
                        Manner::Duck
                    },
                    Cards::NONE,
                    Cards::NONE,
                )
            } else if lead.card > third {
                let manner = match (is_winner, has_higher) {
                    (true, _) => Manner::Cash,
                    (_, true) => Manner::Run,
                    _ => Manner::Force,
                };
                (manner, best, Cards::NONE)
            } else if is_low_lead {
                let manner = match (is_winner, has_higher) {
                    (true, _) => Manner::UpTo,
                    (_, true) => Manner::Finesse,
                    _ => Manner::Towards,
                };
                (manner, Cards::NONE, best)
            } else {
                (Manner::Overtake, named_lead, best)
            };
        Self {
            manner,
            hand: lead.hand,
            led,
            third,
        }
    }

    /// The lead of our highest card, or of its equal if the two would otherwise fall together.
    pub fn from_the_top(at: SuitPosition) -> Self {
        let top = at.ours().highest();
        let hand = usize::from(at.hands[1].meets(top));
        let opposite = at.hands[1 - hand];
        let has_a_lower = at.hands[hand].lowest() < opposite.highest();
        let would_crash = has_a_lower
            && !opposite.is_empty()
            && at.missing.above(opposite.lowest()).below(top).is_empty();

        let hand = if would_crash { 1 - hand } else { hand };
        let led = at.hands[hand].highest();
        let manner = if at.missing.above(led).is_empty() {
            Manner::Cash
        } else {
            Manner::Force
        };
        Self {
            manner,
            hand,
            led,
            third: Cards::NONE,
        }
    }

    /// The card that the step is named after, if it has one.
    pub fn card(self) -> Cards {
        self.led.max(self.third)
    }

    /// Whether its cards are still there to be played.
    pub fn can_be_taken(self, at: SuitPosition) -> bool {
        !at.hands[self.hand].is_empty() && (self.led | self.third) - at.ours() == Cards::NONE
    }

    pub fn lead(self, at: SuitPosition) -> Lead {
        let card = self.led.max(at.hands[self.hand].lowest());
        Lead {
            hand: self.hand,
            card,
        }
    }

    /// The trick as it was meant, except that a higher `second` card is beaten as cheaply as it can be.
    pub fn trick(self, at: SuitPosition, second: Cards) -> Trick {
        let lead = self.lead(at);
        let opposite = at.hands[lead.across()];
        let meant = self.third.max(opposite.lowest());

        let is_covered = second > lead.card.max(meant) && self.manner != Manner::Duck;
        let third = if is_covered {
            opposite.above(second).lowest().max(opposite.lowest())
        } else {
            meant
        };
        Trick {
            lead,
            second,
            third,
        }
    }
}
