//! Cards and hands as the text has them, before they are dealt.

use crate::bridge::cards::PartialDeal;
use crate::bridge::{Card, Hand, Rank, Seat, Suit};
use crate::text::{Mistake, Span};

/// A card as written.
#[derive(Clone, Debug)]
pub struct WrittenCard {
    pub suit: Suit,
    /// `None` for an `x`.
    pub rank: Option<Rank>,
    pub span: Span,
}

/// What the text says of one seat.
#[derive(Clone, Debug)]
pub struct WrittenHand {
    pub seat: Seat,
    pub cards: Vec<WrittenCard>,
    /// The suits that have a dash or a word for a void, and are not just left empty.
    pub voids: Vec<Suit>,
    pub meaning_of_v: MeaningOfV,
}

/// What the letters of one hand say about a `V`, the French jack and the Dutch queen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MeaningOfV {
    Unsaid,
    Jack,
    Queen,
    /// The hand has one here, and may be French or Dutch. For now its `V`s are read as jacks.
    Open(Span),
}

pub type Hands = Result<Vec<WrittenHand>, Mistake>;

/// A suit that part of a hand gives in full: a void, or one that is written with an `x`.
pub struct WholeSuit {
    pub seat: Seat,
    pub suit: Suit,
    pub length: u8,
}

/// From the first of `cards` to the last.
pub fn span_of_all<'a>(cards: impl Iterator<Item = &'a WrittenCard>) -> Span {
    cards
        .map(|card| card.span.clone())
        .reduce(|first, last| first.start..last.end)
        .unwrap_or_default()
}

impl WrittenHand {
    pub fn holding(&self, suit: Suit) -> impl Iterator<Item = &WrittenCard> {
        self.cards.iter().filter(move |card| card.suit == suit)
    }

    fn spots(&self, suit: Suit) -> usize {
        let holding = self.holding(suit);
        holding.filter(|card| card.rank.is_none()).count()
    }

    pub fn is_whole(&self, suit: Suit) -> bool {
        self.voids.contains(&suit) || self.spots(suit) > 0
    }

    /// A full hand shows its own lengths, so only those of a shorter one say something more.
    pub fn whole_suits(&self) -> impl Iterator<Item = WholeSuit> {
        Suit::ALL
            .into_iter()
            .filter(|&suit| self.cards.len() < Hand::FULL && self.is_whole(suit))
            .map(|suit| WholeSuit {
                seat: self.seat,
                suit,
                length: self.holding(suit).count() as u8,
            })
    }

    pub fn deal_into(&self, deal: &mut PartialDeal) -> Result<(), Mistake> {
        for card in &self.cards {
            if let Some(rank) = card.rank {
                deal.add_card(self.seat, Card::new(card.suit, rank))
                    .map_err(|misdeal| Mistake::new(misdeal, card.span.clone()))?;
            }
        }

        for suit in Suit::ALL.into_iter().filter(|&suit| self.spots(suit) > 0) {
            let length = self.holding(suit).count();
            deal.fill_with_spots(self.seat, suit, self.spots(suit), length)
                .map_err(|misdeal| Mistake::new(misdeal, span_of_all(self.holding(suit))))?;
        }
        Ok(())
    }
}
