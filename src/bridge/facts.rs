//! What is known of a deal.

mod likeness;
#[cfg(test)]
mod tests;

use super::cards::{Misdeal, PartialDeal};
use super::notation::{self, Void};
use super::{Card, Claim, Error, Flaw, Hand, Rank, Scale, Seat, Suit, Who};
use crate::text::Traced;
use crate::text::{Caused, Mistake};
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
    /// A hand may have fewer than 13 cards, and a void that it states then becomes a claim. An `x`
    /// is any card from 2 to 9. An error changes nothing.
    pub fn add_hand(&mut self, text: &str) -> Result<(), Error> {
        Ok(self.read_hand(Seat::South, text)?)
    }

    /// Adds `hand` to the known cards of `seat`.
    ///
    /// It fails, and changes nothing, if one of the cards is known already, if the seat would have
    /// more than 13, or if too few spot cards would be left for the `x`s of earlier hands.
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
        let refusal = |misdeal: Misdeal| Flaw::from(misdeal).into_error();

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
        self.claims.push(claim);
    }

    /// Counts points on `scale`, in claims and in answers.
    pub fn set_scale(&mut self, scale: Scale) {
        self.scale = scale;
    }

    /// As [`Facts::add_hand`], where a hand that names no seat is that of `default_seat`.
    pub(crate) fn read_hand(&mut self, default_seat: Seat, text: &str) -> Result<(), Caused<Flaw>> {
        let dealt = notation::read_into(self.deal, default_seat, &Traced::of(text))?;
        self.deal = dealt.deal;
        for Void { seat, suit } in dealt.voids {
            self.add_claim(Claim::of_length(seat.into(), suit, 0));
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
                as_cards.into()
            } else {
                as_terms
            }
        })
    }

    /// Forgets what is known of every seat but those that are `seen`.
    pub(crate) fn keep_only(&mut self, seen: &[Seat]) {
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
