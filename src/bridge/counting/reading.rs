//! The numbers that can be read off one suit of a deal.

use crate::bridge::cards::BySeat;
use crate::bridge::{Card, Hand, Rank, Scale, Seat, Suit, Who};

/// The cards that can save a loser: the ace in a suit of any length, the king in one of two cards
/// or more, and the queen in one of three or more.
const WINNERS: [Rank; 3] = [Rank::Ace, Rank::King, Rank::Queen];

/// Every term but a hand's points depends only on one such number from each suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reading {
    Length(Who),
    Losers(Who),
    Controls(Who),
    SuitPoints(Who, Suit),
    /// How many of these cards are held.
    Count(Who, Hand),
    /// The place in [`Seat::ALL`] of the seat with this card, and 0 in the other suits.
    Holder(Card),
}

impl Reading {
    /// Those who must be told from everyone else.
    pub(super) fn parties(self) -> Vec<Who> {
        match self {
            Self::Losers(who) => who.seats().map(Who::from).collect(),
            Self::Length(who)
            | Self::Controls(who)
            | Self::SuitPoints(who, _)
            | Self::Count(who, _) => vec![who],
            Self::Holder(_) => Vec::new(),
        }
    }

    pub(super) fn highest(self, suit: Suit, scale: Scale) -> u8 {
        match self {
            Self::Length(_) => Suit::SIZE as u8,
            Self::Losers(who) => (WINNERS.len() * who.seats().count()) as u8,
            Self::Holder(card) if card.suit == suit => Seat::ALL.len() as u8 - 1,
            _ => self.worth(Hand::default().others(), suit, scale),
        }
    }

    /// What the four suits always add up to, if anything.
    pub(super) fn fixed_total(self) -> Option<usize> {
        match self {
            Self::Length(who) => Some(Hand::FULL * who.seats().count()),
            _ => None,
        }
    }

    pub(super) fn value(self, hands: &BySeat<Hand>, suit: Suit, scale: Scale) -> u8 {
        let cards_of = |who: Who| Hand::union(who.seats().map(|seat| hands[seat]));

        match self {
            Self::Length(who) => cards_of(who).lengths()[suit],
            Self::Losers(who) => who.seats().map(|seat| losers(hands[seat], suit)).sum(),
            Self::Controls(who) | Self::SuitPoints(who, _) | Self::Count(who, _) => {
                self.worth(cards_of(who), suit, scale)
            }
            Self::Holder(card) => {
                let holds = |&seat: &Seat| card.suit == suit && hands[seat].contains(card);
                Seat::ALL.iter().position(holds).unwrap_or(0) as u8
            }
        }
    }

    /// Two cards of a suit can be swapped unnoticed if they have the same role. A card with a role
    /// of 0 only adds to a length.
    pub(super) fn role(self, card: Card, scale: Scale) -> u8 {
        match self {
            Self::Losers(_) if WINNERS.contains(&card.rank) => card.rank as u8,
            Self::Holder(wanted) => u8::from(card == wanted),
            _ => self.worth(Hand::from_iter([card]), card.suit, scale),
        }
    }

    /// What `cards` add in `suit`, for a reading that gives each card a fixed worth.
    fn worth(self, cards: Hand, suit: Suit, scale: Scale) -> u8 {
        let holds = |rank| u8::from(cards.contains(Card::new(suit, rank)));

        match self {
            Self::Controls(_) => 2 * holds(Rank::Ace) + holds(Rank::King),
            Self::SuitPoints(_, read) if read == suit => cards.points_in(suit, scale) as u8,
            Self::Count(_, counted) => cards.common(counted).lengths()[suit],
            _ => 0,
        }
    }
}

/// The cards of `suit` in `hand` that its losers depend on, a bit each.
pub(super) fn winners(hand: Hand, suit: Suit) -> u8 {
    WINNERS.iter().fold(0, |bits, &rank| {
        bits << 1 | u8::from(hand.contains(Card::new(suit, rank)))
    })
}

fn losers(hand: Hand, suit: Suit) -> u8 {
    let rounds = WINNERS.iter().take(hand.lengths()[suit].into());
    let lost = rounds.filter(|&&rank| !hand.contains(Card::new(suit, rank)));
    lost.count() as u8
}
