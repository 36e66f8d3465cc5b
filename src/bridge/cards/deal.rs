//! A whole deal, and the cards of one that are known so far.

use super::{BySeat, BySuit, Card, Hand, Rank, Seat, Suit};
use crate::text::counted;

/// Four hands of 13 cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal(BySeat<Hand>);

impl Deal {
    pub(crate) fn new(hands: BySeat<Hand>) -> Self {
        debug_assert!(hands.values().into_iter().all(Hand::is_full));
        Self(hands)
    }

    /// The cards of `seat`.
    pub fn hand(&self, seat: Seat) -> Hand {
        self.0[seat]
    }
}

/// Some of each seat's cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PartialDeal {
    /// The cards that were given by rank.
    named: BySeat<Hand>,
    /// How many were given as `x`. They get ranks late, since a later hand may name any spot card.
    /// A suit that has one is whole, and takes no more cards.
    spots: BySeat<BySuit<usize>>,
}

/// Why some cards cannot all be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misdeal {
    #[error("{} holds {} twice", .seat.name(), .card.name())]
    HeldTwice { card: Card, seat: Seat },

    #[error("{} is dealt twice, to {} and to {}", .card.name(), .first.name(), .second.name())]
    DealtTwice {
        card: Card,
        first: Seat,
        second: Seat,
    },

    #[error(
        "{}'s {suit} are given twice, and a suit that is written with an x is whole: give it once",
        .seat.name()
    )]
    AddedToWholeSuit { seat: Seat, suit: Suit },

    #[error("{} has {size} cards: a hand has {}", .seat.name(), Hand::FULL)]
    TooManyCards { seat: Seat, size: usize },

    #[error(
        "too many x's in {suit}: {wanted}, with only {} (2 to 9) left",
        counted(*.free as u64, "spot card")
    )]
    TooManySpots {
        suit: Suit,
        wanted: usize,
        free: usize,
    },
}

impl PartialDeal {
    /// The cards of `seat`. Clockwise from North, each `x` takes the lowest spot card still free.
    pub fn hand(&self, seat: Seat) -> Hand {
        let mut hand = self.named[seat];
        for suit in Suit::ALL {
            let earlier_seats = Seat::ALL.into_iter().take_while(|&other| other != seat);
            let taken = earlier_seats.map(|other| self.spots[other][suit]).sum();

            let wanted = self.spots[seat][suit];
            hand.extend(self.free_spots(suit).skip(taken).take(wanted));
        }
        hand
    }

    /// The cards of `seat` as they were given, such as `AQxxx.Kx..`.
    pub fn spelled(&self, seat: Seat) -> String {
        let holding = |suit| self.named[seat].holding(suit) + &"x".repeat(self.spots[seat][suit]);
        Suit::ALL.map(holding).join(".")
    }

    /// Gives `card` to `seat`, unless some seat has it already.
    pub fn add_card(&mut self, seat: Seat, card: Card) -> Result<(), Misdeal> {
        let holder = Seat::ALL
            .into_iter()
            .find(|&other| self.named[other].contains(card));

        match holder {
            Some(holder) if holder == seat => Err(Misdeal::HeldTwice { card, seat }),
            Some(holder) => Err(Misdeal::DealtTwice {
                card,
                first: holder,
                second: seat,
            }),
            None if self.has_spots(seat, card.suit) => Err(Misdeal::AddedToWholeSuit {
                seat,
                suit: card.suit,
            }),
            None => {
                self.named[seat].extend([card]);
                Ok(())
            }
        }
    }

    /// Gives `seat` its `x`s in `suit`, which with the named cards must make the whole `length`.
    pub fn fill_with_spots(
        &mut self,
        seat: Seat,
        suit: Suit,
        spots: usize,
        length: usize,
    ) -> Result<(), Misdeal> {
        let named = usize::from(self.named[seat].lengths()[suit]);
        if self.has_spots(seat, suit) || named + spots != length {
            return Err(Misdeal::AddedToWholeSuit { seat, suit });
        }
        self.spots[seat][suit] = spots;
        Ok(())
    }

    pub fn has_spots(&self, seat: Seat, suit: Suit) -> bool {
        self.spots[seat][suit] > 0
    }

    /// With the fourth hand, if every card of the other three is named. LIN often leaves it out.
    pub fn completed(mut self) -> Self {
        let (full, short): (Vec<_>, Vec<_>) = Seat::ALL
            .into_iter()
            .partition(|&seat| self.named[seat].is_full());

        if let [fourth] = short[..] {
            self.named[fourth] = Hand::union(full.iter().map(|&seat| self.named[seat])).others();
            self.spots[fourth] = BySuit::default();
        }
        self
    }

    /// Takes back all the cards of `seat`.
    pub fn forget(&mut self, seat: Seat) {
        self.named[seat] = Hand::default();
        self.spots[seat] = BySuit::default();
    }

    /// Checks that no hand is too large, and that there is a spot card for every `x`.
    pub fn check_sizes(&self) -> Result<(), Misdeal> {
        for seat in Seat::ALL {
            let spots: usize = self.spots[seat].values().iter().sum();
            let size = self.named[seat].len() + spots;
            if size > Hand::FULL {
                return Err(Misdeal::TooManyCards { seat, size });
            }
        }

        for suit in Suit::ALL {
            let wanted: usize = self.spots.values().iter().map(|spots| spots[suit]).sum();
            let free = self.free_spots(suit).count();
            if wanted > free {
                return Err(Misdeal::TooManySpots { suit, wanted, free });
            }
        }
        Ok(())
    }

    /// For each suit that has an `x`, the cards that it may be.
    pub fn unsettled_spots(&self) -> Vec<Hand> {
        let has_x = |&suit: &Suit| self.spots.values().iter().any(|spots| spots[suit] > 0);
        let suits = Suit::ALL.into_iter().filter(has_x);
        suits.map(|suit| self.free_spots(suit).collect()).collect()
    }

    fn free_spots(&self, suit: Suit) -> impl Iterator<Item = Card> {
        let named = Hand::union(self.named.values());
        Rank::spots()
            .map(move |rank| Card::new(suit, rank))
            .filter(move |&card| !named.contains(card))
    }
}
