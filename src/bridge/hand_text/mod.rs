//! Hands and deals as people and programs write them.
//!
//! Text is read as a player means it. Where it has two meanings, the mistake gives both and how to
//! type each.
//!
//! A deal is taken out of its PBN tag or LIN field, if it has one, and cut up by seat (`seats`,
//! `links` or `diagram`). Each hand is then cut up by suit (`holdings`, with `lost_symbols` and
//! `languages`).

mod diagram;
mod holdings;
mod languages;
mod links;
mod lost_symbols;
mod named_cards;
mod ranks;
mod seats;
#[cfg(test)]
mod tests;

use rustc_hash::FxHashSet;

use super::board::{LINE_ENDS, Notation, Record, records};
use super::cards::{Misdeal, PartialDeal};
use super::{Card, Hand, Rank, Seat, Suit, lin, pbn};
use crate::text::{Mistake, Span, Traced};

pub(crate) use diagram::write_diagram;
pub(crate) use named_cards::named_cards;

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

/// What the letters of one hand say about a `V`, the French jack and the Dutch queen.
#[derive(Clone, Debug, PartialEq, Eq)]
enum MeaningOfV {
    Unsaid,
    Jack,
    Queen,
    /// The hand has one here, and may be French or Dutch. For now its `V`s are read as jacks.
    Open(Span),
}

type Hands = Result<Vec<WrittenHand>, Mistake>;

/// A suit that part of a hand gives in full: a void, or one that is written with an `x`.
pub(super) struct WholeSuit {
    pub(super) seat: Seat,
    pub(super) suit: Suit,
    pub(super) length: u8,
}

/// Adds the hands in `typed` to `deal`. One that names no seat goes to `default_seat`.
pub(super) fn read(
    deal: PartialDeal,
    default_seat: Seat,
    typed: &str,
) -> Result<(PartialDeal, Vec<WholeSuit>), Mistake> {
    let hands = hands(&Traced::of(typed), default_seat)?;
    let deal = dealt(deal, &hands)?;
    let whole_suits = hands.iter().flat_map(WrittenHand::whole_suits).collect();
    Ok((deal, whole_suits))
}

/// Every hand in `typed`. Whether the cards can be dealt is not checked here.
fn hands(typed: &Traced, default_seat: Seat) -> Hands {
    let text = tidied(typed, tab_stand_in(typed.as_str()));
    let unescaped = links::unescaped(&text);

    if let Some((notation, records)) = records(text.as_str(), unescaped.as_str())
        && let [first, others @ ..] = &with_deals(records)[..]
    {
        return match notation {
            Notation::Lin => only_deal(&unescaped, first, others, |field| {
                seats::each(field, lin::hands(field)?)
            }),
            Notation::Pbn => only_deal(&text, first, others, |tag| {
                seats::by_heading(tag, default_seat)
            }),
        };
    }
    if lin::opens(unescaped.as_str()) || pbn::opens(text.as_str()) {
        let message = "the text has no deal: PBN gives one in a Deal tag, and LIN in an md field";
        return Err(text.mistake(text.as_str(), message));
    }

    let hands = if let Some(hands) = links::hands(&text)? {
        hands
    } else if let Some(hands) = diagram::hands(&tidied(typed, diagram::GAP))? {
        hands
    } else {
        seats::by_heading(&text, default_seat)?
    };
    settled(&text, hands)
}

fn with_deals(records: Vec<Record<'_>>) -> Vec<&str> {
    records.iter().filter_map(|record| record.deal).collect()
}

/// The one deal that these slices of `text` all hold. A match has each board once for every room.
fn only_deal(
    text: &Traced,
    first: &str,
    others: &[&str],
    read: impl Fn(&Traced) -> Hands,
) -> Hands {
    let hands_of = |deal: &str| {
        let deal = text.excerpt(deal);
        settled(&deal, read(&deal)?)
    };
    let cards_of = |deal: &str| {
        let cards = hands_of(deal).and_then(|hands| dealt(PartialDeal::default(), &hands));
        cards
            .map(PartialDeal::completed)
            .map_err(|_| deal.to_owned())
    };

    let mut deals = FxHashSet::default();
    let mut second = None;
    for &other in others {
        if deals.is_empty() {
            deals.insert(cards_of(first));
        }
        if deals.insert(cards_of(other)) {
            second = second.or(Some(other));
        }
    }

    let Some(second) = second else {
        return hands_of(first);
    };
    let message = format!(
        "the text has {} deals: give one, or choose a board of a file with --file and --board",
        deals.len()
    );
    Err(text.mistake(second, message))
}

/// The steps that need all the hands of `deal`.
fn settled(deal: &Traced, hands: Vec<WrittenHand>) -> Hands {
    let says_nothing = |hand: &WrittenHand| hand.cards.is_empty() && hand.voids.is_empty();
    if hands.iter().all(says_nothing) {
        let message = "the hand has no cards: write one like AQT52.K4.973.T62";
        return Err(deal.mistake(deal.as_str(), message));
    }
    languages::settled(hands)
}

/// A spreadsheet row has a tab between suits, and nothing for a void.
fn tab_stand_in(text: &str) -> &'static str {
    let is_row = text.matches('\t').count() == 3 && !text.contains(['.', ',', '|', '[']);
    if is_row { "," } else { " " }
}

/// Plain text, with one kind of line break, no tabs and no quotes round it.
fn tidied(typed: &Traced, for_tab: &str) -> Traced {
    let mut tidy = typed.replace("\t", for_tab).plain();
    for line_end in LINE_ENDS {
        tidy = tidy.replace(line_end, "\n");
    }
    tidy.excerpt(tidy.as_str().trim().trim_matches('"'))
}

fn dealt(mut deal: PartialDeal, hands: &[WrittenHand]) -> Result<PartialDeal, Mistake> {
    for hand in hands {
        hand.deal_into(&mut deal)?;
    }

    deal.check_sizes().map_err(|misdeal| {
        let is_involved = |hand: &WrittenHand, card: &WrittenCard| match misdeal {
            Misdeal::TooManyCards { seat, .. } => hand.seat == seat,
            Misdeal::TooManySpots { suit, .. } => card.suit == suit,
            _ => true,
        };
        let cards = hands
            .iter()
            .flat_map(|hand| hand.cards.iter().filter(|card| is_involved(hand, card)));
        Mistake::new(misdeal, span_of_all(cards))
    })?;
    Ok(deal)
}

/// From the first of `cards` to the last.
fn span_of_all<'a>(cards: impl Iterator<Item = &'a WrittenCard>) -> Span {
    cards
        .map(|card| card.span.clone())
        .reduce(|first, last| first.start..last.end)
        .unwrap_or_default()
}

impl WrittenHand {
    fn holding(&self, suit: Suit) -> impl Iterator<Item = &WrittenCard> {
        self.cards.iter().filter(move |card| card.suit == suit)
    }

    fn spots(&self, suit: Suit) -> usize {
        let holding = self.holding(suit);
        holding.filter(|card| card.rank.is_none()).count()
    }

    fn is_whole(&self, suit: Suit) -> bool {
        self.voids.contains(&suit) || self.spots(suit) > 0
    }

    /// A full hand shows its own lengths, so only those of a shorter one say something more.
    fn whole_suits(&self) -> impl Iterator<Item = WholeSuit> {
        Suit::ALL
            .into_iter()
            .filter(|&suit| self.cards.len() < Hand::FULL && self.is_whole(suit))
            .map(|suit| WholeSuit {
                seat: self.seat,
                suit,
                length: self.holding(suit).count() as u8,
            })
    }

    fn deal_into(&self, deal: &mut PartialDeal) -> Result<(), Mistake> {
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
