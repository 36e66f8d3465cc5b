//! What is known of a deal.

use super::hand::{FULL, TEN, card_name};
use super::notation::{self, Card, Written};
use super::{Claim, Error, Hand, Scale, Seat, Suit};
use crate::text::counted;

/// Known cards, claims that are taken as true, and the scale that points are counted on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// By seat, the cards that were given by rank.
    named: [Hand; 4],
    /// By seat and suit, the `x`s. They get ranks late, since a later hand may name any spot card.
    spots: [[usize; 4]; 4],
    claims: Vec<Claim>,
    scale: Scale,
}

impl Facts {
    /// Adds known cards: `[SEAT:]CARDS` (South's by default), a PBN deal or `Deal` tag, or a LIN `md|...|`.
    ///
    /// A hand may have fewer than 13 cards, and a void that it states then becomes a claim. An `x` is any card from 2
    /// to 9. An error changes nothing.
    pub fn add_hand(&mut self, text: &str) -> Result<(), Error> {
        let mut extended = self.clone();
        for (seat, Written { cards, voids }) in notation::read(text)? {
            if cards.len() < FULL {
                extended.claims.extend(
                    voids
                        .into_iter()
                        .map(|suit| Claim::of_length(seat.into(), suit, 0)),
                );
            }
            cards
                .into_iter()
                .try_for_each(|card| extended.add_card(seat, card))?;
        }
        extended.check_sizes()?;
        *self = extended;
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

    /// The known cards of `seat`, with the lowest free spot cards for its `x`s.
    pub(crate) fn hand(&self, seat: Seat) -> Hand {
        let mut hand = self.named[seat as usize];
        for suit in Suit::ALL {
            let taken = self.spots[..seat as usize]
                .iter()
                .map(|spots| spots[suit as usize])
                .sum();
            let own = self
                .free_spots(suit)
                .skip(taken)
                .take(self.spots[seat as usize][suit as usize]);
            own.for_each(|rank| hand.insert(suit, rank));
        }
        hand
    }

    pub(crate) fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub(crate) fn scale(&self) -> Scale {
        self.scale
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.claims.is_empty() && self.known_hands().next().is_none()
    }

    /// What was understood, a line for each hand, claim and unusual scale.
    pub(crate) fn describe(&self) -> Vec<String> {
        let hands = self.known_hands().map(|(seat, hand)| {
            let points = counted(hand.points(self.scale), "point");
            let size = match hand.len() {
                FULL => hand.lengths().map(|length| length.to_string()).join("="),
                known => format!("only {known} of {FULL} cards known"),
            };
            format!("{} holds {hand} ({points}, {size})", seat.name())
        });
        let claims = self.claims.iter().map(|claim| format!("Given {claim}"));
        hands
            .chain(claims)
            .chain(
                self.unusual_scale()
                    .map(|scale| format!("Points are {scale}")),
            )
            .collect()
    }

    /// The command-line words that give these facts.
    pub(crate) fn arguments(&self) -> Vec<String> {
        let hands = self
            .known_hands()
            .map(|(seat, hand)| ("--hand", format!("{seat}:{hand}")));
        let claims = self
            .claims
            .iter()
            .map(|claim| ("--given", claim.to_string()));
        let scale = self
            .unusual_scale()
            .map(|scale| ("--points", scale.to_string()));
        hands
            .chain(claims)
            .chain(scale)
            .flat_map(|(flag, value)| [flag.into(), value])
            .collect()
    }

    fn known_hands(&self) -> impl Iterator<Item = (Seat, Hand)> {
        Seat::ALL
            .into_iter()
            .map(|seat| (seat, self.hand(seat)))
            .filter(|(_, hand)| hand.len() > 0)
    }

    fn unusual_scale(&self) -> Option<Scale> {
        (self.scale != Scale::default()).then_some(self.scale)
    }

    fn free_spots(&self, suit: Suit) -> impl Iterator<Item = usize> {
        let named = Hand::union(self.named);
        (0..TEN).filter(move |&rank| !named.has(suit, rank))
    }

    fn add_card(&mut self, seat: Seat, Card { suit, rank }: Card) -> Result<(), Error> {
        let Some(rank) = rank else {
            self.spots[seat as usize][suit as usize] += 1;
            return Ok(());
        };
        if let Some(holder) = Seat::ALL
            .into_iter()
            .find(|&other| self.named[other as usize].has(suit, rank))
        {
            let card = card_name(suit, rank);
            return Err(Error::Hand(if holder == seat {
                format!("{} holds {card} twice", seat.name())
            } else {
                format!(
                    "{card} is dealt twice, to {} and to {}",
                    holder.name(),
                    seat.name()
                )
            }));
        }
        self.named[seat as usize].insert(suit, rank);
        Ok(())
    }

    fn check_sizes(&self) -> Result<(), Error> {
        for seat in Seat::ALL {
            let size =
                self.named[seat as usize].len() + self.spots[seat as usize].iter().sum::<usize>();
            if size > FULL {
                return Err(Error::Hand(format!(
                    "{} has {size} cards: a hand has {FULL}",
                    seat.name()
                )));
            }
        }
        for suit in Suit::ALL {
            let wanted: usize = self.spots.iter().map(|spots| spots[suit as usize]).sum();
            let free = self.free_spots(suit).count();
            if wanted > free {
                let left = counted(free as u64, "spot card");
                return Err(Error::Hand(format!(
                    "too many x's in {suit}: {wanted}, with only {left} (2 to 9) left"
                )));
            }
        }
        Ok(())
    }
}
