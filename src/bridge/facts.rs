//! What is known of a deal.

mod likeness;
#[cfg(test)]
mod tests;

use super::cards::{Misdeal, PartialDeal};
use super::hand_text::{self, WholeSuit};
use super::{Card, Claim, Error, Hand, Rank, Scale, Seat, Suit, Who};
use crate::text::Mistake;
use likeness::{is_cards_if_it_can_be, looks_like_cards, may_be_cards};

/// Known cards, claims that are taken as true, and the scale that points are counted on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    deal: PartialDeal,
    claims: Vec<Claim>,
    scale: Scale,
}

impl Facts {
    /// Adds known cards: `[SEAT:]CARDS` (South's by default), a PBN deal or `Deal` tag, or a LIN
    /// `md|...|`.
    ///
    /// An `x` is any card from 2 to 9. A hand may have fewer than 13 cards. A void that it states,
    /// and the length of a suit that it writes with an `x`, then become claims. An error changes
    /// nothing.
    pub fn add_hand(&mut self, text: &str) -> Result<(), Error> {
        self.read_hand(Seat::South, text)
            .map_err(|mistake| Error::Hand(mistake.message))
    }

    /// Adds `hand` to the known cards of `seat`.
    ///
    /// It fails, and changes nothing, if one of the cards is known already, if the seat would have
    /// more than 13, if its suit was written with an `x` and so is whole, or if too few spot cards
    /// would be left for the `x`s of earlier hands.
    ///
    /// ```
    /// use oddsmith::bridge::{Card, Facts, Hand, Rank, Seat, Solver, Suit};
    ///
    /// let spades = Rank::ALL.map(|rank| Card::new(Suit::Spades, rank));
    /// let mut facts = Facts::default();
    /// facts.add_cards(Seat::West, Hand::from_iter(spades))?;
    ///
    /// assert_eq!(Solver::new(&facts).points(Seat::West.into())?.values(), 10..=10);
    /// # Ok::<(), oddsmith::bridge::Error>(())
    /// ```
    pub fn add_cards(&mut self, seat: Seat, hand: Hand) -> Result<(), Error> {
        let refusal = |misdeal: Misdeal| Error::Hand(misdeal.to_string());

        let mut deal = self.deal;
        for card in hand.cards() {
            deal.add_card(seat, card).map_err(refusal)?;
        }
        deal.check_sizes().map_err(refusal)?;

        self.deal = deal;
        Ok(())
    }

    /// Takes `claim` as true. A contradiction is found when a question is asked.
    pub fn add_claim(&mut self, claim: Claim) {
        if !self.claims.contains(&claim) {
            self.claims.push(claim);
        }
    }

    /// Counts points on `scale`, in claims and in answers.
    pub fn set_scale(&mut self, scale: Scale) {
        self.scale = scale;
    }

    /// As [`Facts::add_hand`], where a hand that names no seat is that of `default_seat`.
    pub(crate) fn read_hand(&mut self, default_seat: Seat, text: &str) -> Result<(), Mistake> {
        let (deal, whole_suits) = hand_text::read(self.deal, default_seat, text)?;
        self.deal = deal;
        for WholeSuit { seat, suit, length } in whole_suits {
            self.add_claim(Claim::of_length(seat.into(), suit, length));
        }
        Ok(())
    }

    /// Adds terms about `who` or, for a seat, cards that it holds.
    pub(crate) fn read_about(&mut self, who: Who, text: &str) -> Result<(), Mistake> {
        if let Some(seat) = who.seat()
            && is_cards_if_it_can_be(text)
            && self.read_hand(seat, text).is_ok()
        {
            return Ok(());
        }

        let as_terms = match Claim::read_about(who, text) {
            Ok(claim) => {
                self.add_claim(claim);
                return Ok(());
            }
            Err(mistake) => mistake,
        };
        let Some(seat) = who.seat().filter(|_| may_be_cards(text)) else {
            return Err(as_terms);
        };
        self.read_hand(seat, text).map_err(|as_cards| {
            if looks_like_cards(text) {
                as_cards
            } else {
                as_terms
            }
        })
    }

    /// Forgets what is known of every seat but those that are `seen`.
    pub(crate) fn keep_only(&mut self, seen: &[Seat]) {
        if !Seat::ALL.iter().all(|seat| seen.contains(seat)) {
            self.deal = self.deal.completed();
        }
        for seat in Seat::ALL.into_iter().filter(|seat| !seen.contains(seat)) {
            self.deal.forget(seat);
            self.claims.retain(|claim| !claim.names(seat.into()));
        }
    }

    /// The known cards of `seat`, with the lowest free spot cards for its `x`s.
    pub(crate) fn hand(&self, seat: Seat) -> Hand {
        self.deal.hand(seat)
    }

    /// The known cards of `seat` as they were given, with an `x` for each unnamed spot card.
    pub(crate) fn spelled_hand(&self, seat: Seat) -> String {
        self.deal.spelled(seat)
    }

    /// Whether `seat`'s holding in `suit` is written with an `x`, and so is whole.
    pub(crate) fn has_spots(&self, seat: Seat, suit: Suit) -> bool {
        self.deal.has_spots(seat, suit)
    }

    /// The claims that [`Facts::spelled_hand`] does not say already by its `x`s.
    pub(crate) fn claims_beyond_hands(&self) -> impl Iterator<Item = &Claim> {
        let mut said = Vec::new();
        for (seat, hand) in self.known_hands() {
            for suit in Suit::ALL.into_iter().filter(|&it| self.has_spots(seat, it)) {
                said.push(Claim::of_length(seat.into(), suit, hand.lengths()[suit]));
            }
        }
        self.claims
            .iter()
            .filter(move |claim| !said.contains(claim))
    }

    /// The suit of `seat`, if both it and its partner are known by that suit alone, and no `x` says
    /// that its cards are the whole holding. Players mean several things by such hands.
    pub(crate) fn lone_suit(&self, seat: Seat) -> Option<Suit> {
        let is_all_in = |seat, suit| {
            let hand = self.hand(seat);
            !hand.is_empty() && usize::from(hand.lengths()[suit]) == hand.len()
        };
        Suit::ALL.into_iter().find(|&suit| {
            is_all_in(seat, suit) && is_all_in(seat.partner(), suit) && !self.has_spots(seat, suit)
        })
    }

    /// For each suit that has an `x`, the cards that it may be.
    pub(super) fn unsettled_spots(&self) -> Vec<Hand> {
        self.deal.unsettled_spots()
    }

    /// The aces, kings, queens, jacks and tens that no seat is known to hold, suit by suit and
    /// from the ace down.
    pub(crate) fn missing_honours(&self) -> Vec<Card> {
        let known = Hand::union(Seat::ALL.map(|seat| self.hand(seat)));
        Suit::ALL
            .into_iter()
            .flat_map(|suit| Rank::HONOURS.map(|rank| Card::new(suit, rank)))
            .filter(|&card| !known.contains(card))
            .collect()
    }

    /// The seats that have any known cards, clockwise from North, with those cards.
    pub(crate) fn known_hands(&self) -> impl Iterator<Item = (Seat, Hand)> {
        Seat::ALL
            .into_iter()
            .map(|seat| (seat, self.hand(seat)))
            .filter(|(_, hand)| !hand.is_empty())
    }

    pub(crate) fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub(crate) fn scale(&self) -> Scale {
        self.scale
    }

    /// The scale, unless it is 4-3-2-1.
    pub(crate) fn unusual_scale(&self) -> Option<Scale> {
        (self.scale != Scale::default()).then_some(self.scale)
    }

    /// Whether there are no cards and no claims, whatever the scale.
    pub(crate) fn is_empty(&self) -> bool {
        self.claims.is_empty() && self.known_hands().next().is_none()
    }
}
