//! What a check needs to know of one suit, as one number: a length, say, or a seat's losers in it.

use crate::bridge::cards::BySeat;
use crate::bridge::claim::{Measure, Suits};
use crate::bridge::{Card, Hand, Rank, Scale, Seat, Suit, Who};

/// The cards that can win a suit's first four rounds, in turn.
const TOP_CARDS: [Rank; 4] = [Rank::Ace, Rank::King, Rank::Queen, Rank::Jack];
/// Losers and quick tricks are counted on so many rounds.
const EARLY_ROUNDS: usize = 3;

/// Every term but a hand's points depends only on one such number from each suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuitReading {
    Length(Who),
    /// The measure in these suits, and 0 in the others.
    Sum(Who, Measure, Suits),
    /// How many of these cards are held.
    Count(Who, Hand),
    /// The length in this suit above a bit for each of these cards, and 0 in the other suits.
    Holding(Seat, Suit, Hand),
}

impl SuitReading {
    /// Those who must be told from everyone else.
    pub fn parties(self) -> Vec<Who> {
        match self {
            Self::Sum(who, measure, _) if depends_on_length(measure) => {
                who.seats().map(Who::from).collect()
            }
            Self::Length(who) | Self::Sum(who, ..) | Self::Count(who, _) => vec![who],
            Self::Holding(seat, ..) => vec![seat.into()],
        }
    }

    /// Whether a card with no role can change the reading of `suit`.
    pub fn needs_length(self, suit: Suit) -> bool {
        match self {
            Self::Length(_) => true,
            Self::Sum(_, measure, suits) => suits.includes(suit) && depends_on_length(measure),
            Self::Count(..) => false,
            Self::Holding(_, own, _) => own == suit,
        }
    }

    pub fn highest(self, suit: Suit, scale: Scale) -> u8 {
        let deck = Hand::default().others();
        match self {
            Self::Length(_) => Suit::SIZE as u8,
            Self::Sum(_, _, suits) if !suits.includes(suit) => 0,
            Self::Sum(who, measure, _) => {
                let seats = who.seats().count() as u8;
                match measure {
                    Measure::Losers => EARLY_ROUNDS as u8 * seats,
                    Measure::SupportPoints => deck.points_in(suit, scale) as u8 + 3 * seats,
                    Measure::Points
                    | Measure::Controls
                    | Measure::TotalPoints
                    | Measure::QuickTricks
                    | Measure::StoppedSuits => measured(measure, deck, suit, scale),
                }
            }
            Self::Count(_, cards) => cards.lengths()[suit],
            Self::Holding(_, own, cards) if own == suit => {
                ((Suit::SIZE as u8 + 1) << cards.len()) - 1
            }
            Self::Holding(..) => 0,
        }
    }

    /// What the four suits always add up to, if anything.
    pub fn fixed_total(self) -> Option<usize> {
        match self {
            Self::Length(who) => Some(Hand::FULL * who.seats().count()),
            _ => None,
        }
    }

    pub fn value(self, hands: &BySeat<Hand>, suit: Suit, scale: Scale) -> u8 {
        let cards_of = |who: Who| Hand::union(who.seats().map(|seat| hands[seat]));

        match self {
            Self::Length(who) => cards_of(who).lengths()[suit],
            Self::Sum(_, _, suits) if !suits.includes(suit) => 0,
            Self::Sum(who, measure, _) => {
                let sum: u8 = who
                    .seats()
                    .map(|seat| measured(measure, hands[seat], suit, scale))
                    .sum();
                match measure {
                    // A suit that both partners stop is one suit stopped.
                    Measure::StoppedSuits => sum.min(1),
                    Measure::Points
                    | Measure::Controls
                    | Measure::Losers
                    | Measure::TotalPoints
                    | Measure::SupportPoints
                    | Measure::QuickTricks => sum,
                }
            }
            Self::Count(who, cards) => cards_of(who).common(cards).lengths()[suit],
            Self::Holding(_, own, _) if own != suit => 0,
            Self::Holding(seat, _, cards) => {
                let bit = |(place, card)| u8::from(hands[seat].contains(card)) << place;
                let bits: u8 = cards.cards().enumerate().map(bit).sum();
                hands[seat].lengths()[suit] << cards.len() | bits
            }
        }
    }

    /// Two cards of a suit can be swapped unnoticed if they have the same role. A card with a role
    /// of 0 only adds to a length.
    pub fn role(self, card: Card, scale: Scale) -> u8 {
        let alone = Hand::from_iter([card]);
        match self {
            Self::Sum(_, measure, suits) if suits.includes(card.suit) => {
                high_cards(measure, alone, card.suit, scale)
            }
            Self::Count(_, cards) => u8::from(cards.contains(card)),
            Self::Holding(_, _, cards) => {
                let place = cards.cards().position(|named| named == card);
                place.map_or(0, |place| place as u8 + 1)
            }
            Self::Length(_) | Self::Sum(..) => 0,
        }
    }
}

/// Whether small cards change `measure`, so that it has to be taken hand by hand.
pub fn depends_on_length(measure: Measure) -> bool {
    match measure {
        Measure::Points | Measure::Controls => false,
        Measure::Losers
        | Measure::TotalPoints
        | Measure::SupportPoints
        | Measure::QuickTricks
        | Measure::StoppedSuits => true,
    }
}

/// All that `measure` depends on in one suit of a hand, besides its length.
pub fn high_cards(measure: Measure, hand: Hand, suit: Suit, scale: Scale) -> u8 {
    let holds = TOP_CARDS.map(|rank| hand.contains(Card::new(suit, rank)));
    match measure {
        Measure::Points | Measure::TotalPoints | Measure::SupportPoints => {
            hand.points_in(suit, scale) as u8
        }
        Measure::Controls => 2 * u8::from(holds[0]) + u8::from(holds[1]),
        Measure::Losers | Measure::QuickTricks => holds[..EARLY_ROUNDS]
            .iter()
            .fold(0, |bits, &is_held| bits << 1 | u8::from(is_held)),
        Measure::StoppedSuits => holds
            .iter()
            .position(|&is_held| is_held)
            .map_or(0, |best| best as u8 + 1),
    }
}

/// What one suit of one hand adds to `measure`.
fn measured(measure: Measure, hand: Hand, suit: Suit, scale: Scale) -> u8 {
    let length = hand.lengths()[suit];
    let holds = TOP_CARDS.map(|rank| hand.contains(Card::new(suit, rank)));
    // A card wins its round only if the suit is long enough to last until then.
    let rounds = || holds.iter().take(length.into());

    match measure {
        Measure::Points | Measure::Controls => high_cards(measure, hand, suit, scale),
        Measure::TotalPoints => high_cards(measure, hand, suit, scale) + length.saturating_sub(4),
        Measure::SupportPoints => {
            high_cards(measure, hand, suit, scale) + 3u8.saturating_sub(length)
        }
        Measure::Losers => rounds().take(EARLY_ROUNDS).filter(|&&wins| !wins).count() as u8,
        Measure::StoppedSuits => rounds().any(|&wins| wins).into(),
        Measure::QuickTricks => match holds {
            [true, true, ..] => 4,
            [true, _, true, _] => 3,
            [true, ..] | [_, true, true, _] => 2,
            [_, true, ..] if length > 1 => 1,
            _ => 0,
        },
    }
}
