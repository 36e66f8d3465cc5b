//! Hands and deals as people and programs write them.
//!
//! Text is read as a player means it. Where it has two meanings, the mistake gives both and how to
//! type each.
//!
//! A deal is taken out of its PBN tag, LIN field or line of a list (`deal_lines`), and cut up by
//! seat (`seats`, `links` or `diagram`). Each hand is then cut up by suit (`holdings`, with
//! `lost_symbols` and `languages`).

mod deal_lines;
mod diagram;
mod holdings;
mod languages;
mod links;
mod lost_symbols;
mod named_cards;
mod other_formats;
mod ranks;
mod seats;
#[cfg(test)]
mod tests;
mod written;

use rustc_hash::FxHashSet;

use super::board::Record;
use super::cards::{Misdeal, PartialDeal};
use super::{Seat, lin, pbn};
use crate::text::{Mistake, Traced};
use written::{Hands, WrittenCard, WrittenHand, span_of_all};

pub use diagram::write_diagram;
pub use named_cards::named_cards;
pub use other_formats::refusal as refusal_of_format;
pub use written::WholeSuit;

/// What stands for `\n`, the longest first. Windows may convert a CRLF file once more.
pub const LINE_ENDS: [&str; 3] = ["\r\r\n", "\r\n", "\r"];

#[derive(Clone, Copy, Default)]
pub enum Notation {
    Pbn,
    Lin,
    /// Hands with nothing round them.
    #[default]
    Loose,
}

/// The boards of `text`, if any has a deal. LIN is most often copied out of a link, so its records
/// are slices of `unescaped`.
pub fn records<'a>(text: &'a str, unescaped: &'a str) -> Option<(Notation, Vec<Record<'a>>)> {
    let with_a_deal = |notation, records: Vec<Record<'a>>| {
        let has_a_deal = records.iter().any(|record| record.deal.is_some());
        has_a_deal.then_some((notation, records))
    };
    let as_pbn = || with_a_deal(Notation::Pbn, pbn::records(text));
    let as_lin = || with_a_deal(Notation::Lin, lin::records(unescaped));

    // Each format's commentary may quote the other.
    let in_a_format = if lin::opens(unescaped.trim_start()) {
        as_lin().or_else(as_pbn)
    } else {
        as_pbn().or_else(as_lin)
    };
    in_a_format.or_else(|| with_a_deal(Notation::Loose, deal_lines::records(text)))
}

/// Adds the hands in `typed` to `deal`. One that names no seat goes to `default_seat`.
pub fn read(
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
            Notation::Loose => {
                only_deal(&text, first, others, |line| loose_hands(line, default_seat))
            }
        };
    }
    if let Some(message) = other_formats::refusal(text.as_str()) {
        return Err(text.mistake(text.as_str(), message));
    }
    if lin::opens(unescaped.as_str()) || pbn::opens(text.as_str()) {
        let message = "the text has no deal: PBN gives one in a Deal tag, and LIN in an md field";
        return Err(text.mistake(text.as_str(), message));
    }

    settled(&text, loose_hands(typed, default_seat)?)
}

/// The hands of one deal that is in no PBN tag or LIN field.
fn loose_hands(typed: &Traced, default_seat: Seat) -> Hands {
    let text = tidied(typed, tab_stand_in(typed.as_str()));
    if let Some(hands) = links::hands(&text)? {
        Ok(hands)
    } else if let Some(hands) = diagram::hands(&tidied(typed, diagram::GAP))? {
        Ok(hands)
    } else {
        seats::by_heading(&text, default_seat)
    }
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
