//! Reading hands, deals and point scales as people and programs write them.
//!
//! A deal is taken out of its file format (`formats`, with `pbn` and `lin`) and cut up by seat
//! (`seats`, `links` or `diagram`). Each hand is then cut up by suit (`holdings`, with `lost_marks`
//! and `languages`). Whole boards are written by `numbered`.

mod boards;
mod diagram;
mod formats;
mod holdings;
mod languages;
mod last_word;
mod lin;
mod links;
mod lost_marks;
mod named_cards;
mod numbered;
mod pbn;
mod scale;
mod seats;
#[cfg(test)]
mod tests;

use self::languages::MeaningOfV;
use super::cards::{Misdeal, PartialDeal};
use super::{Card, Flaw, Hand, Rank, Seat, Suit};
use crate::text::Traced;
use crate::text::{Cause, Caused, Span};

pub(crate) use boards::{Board, boards};
pub(super) use lost_marks::starts_like_two_suits;
pub(crate) use named_cards::named_cards;
pub(crate) use numbered::NumberedDeal;

/// A card as written.
#[derive(Clone, Debug)]
struct WrittenCard {
    suit: Suit,
    /// `None` for an `x`.
    rank: Option<Rank>,
    span: Span,
}

/// What the text says of one seat.
#[derive(Clone, Debug)]
struct WrittenHand {
    seat: Seat,
    cards: Vec<WrittenCard>,
    /// The suits that have a dash or a word for a void, and are not just left empty.
    voids: Vec<Suit>,
    meaning_of_v: MeaningOfV,
}

/// A suit that the text says a seat has none of, where the seat's cards do not settle it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Void {
    pub(super) seat: Seat,
    pub(super) suit: Suit,
}

/// What is known once some hands have been read.
#[derive(Clone, Debug)]
pub(super) struct Dealt {
    pub(super) deal: PartialDeal,
    pub(super) voids: Vec<Void>,
}

/// Adds the hands in `typed` to `deal`. One that names no seat goes to `default_seat`.
pub(super) fn read_into(
    deal: PartialDeal,
    default_seat: Seat,
    typed: &Traced,
) -> Result<Dealt, Caused<Flaw>> {
    let read = |text: &Traced| deal_out(deal, &formats::hands(text, default_seat)?);

    read(typed).map_err(|mistake| {
        let may_go_on = last_word::settled_start(typed).is_some_and(|start| match read(&start) {
            Ok(_) => true,
            Err(earlier) => earlier.cause.is_unfinished(),
        });
        mistake.unfinished_if(may_go_on)
    })
}

fn deal_out(mut deal: PartialDeal, hands: &[WrittenHand]) -> Result<Dealt, Caused<Flaw>> {
    for hand in hands {
        for card in &hand.cards {
            match card.rank {
                None => deal.add_spot(hand.seat, card.suit),
                Some(rank) => deal
                    .add_card(hand.seat, Card::new(card.suit, rank))
                    .map_err(|misdeal| Caused::new(misdeal.into(), card.span.clone()))?,
            }
        }
    }

    deal.check_sizes()
        .map_err(|misdeal| Caused::new(misdeal.into(), span_of_excess(hands, misdeal)))?;

    let voids = hands.iter().flat_map(open_voids).collect();
    Ok(Dealt { deal, voids })
}

/// From the first to the last card of the seat or suit that has too many.
fn span_of_excess(hands: &[WrittenHand], misdeal: Misdeal) -> Span {
    let is_involved = |hand: &WrittenHand, card: &WrittenCard| match misdeal {
        Misdeal::TooManyCards { seat, .. } => hand.seat == seat,
        Misdeal::TooManySpots { suit, .. } => card.suit == suit,
        Misdeal::HeldTwice { .. } | Misdeal::DealtTwice { .. } => true,
    };

    hands
        .iter()
        .flat_map(|hand| hand.cards.iter().filter(|card| is_involved(hand, card)))
        .map(|card| card.span.clone())
        .reduce(|first, last| first.start..last.end)
        .unwrap_or_default()
}

/// A full hand shows its own voids, so only those of a shorter one say something more.
fn open_voids(hand: &WrittenHand) -> impl Iterator<Item = Void> {
    let seat = hand.seat;
    hand.voids
        .iter()
        .filter(|_| hand.cards.len() < Hand::FULL)
        .map(move |&suit| Void { seat, suit })
}
