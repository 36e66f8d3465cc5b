//! Finding the deal in what was pasted: a PBN tag, a LIN field, a link, a diagram, or just hands.

use std::collections::BTreeSet;

use super::{WrittenHand, diagram, languages, lin, links, pbn, seats};
use crate::bridge::flaw::HandFlaw;
use crate::bridge::{Flaw, Seat};
use crate::text::Caused;
use crate::text::Traced;

type Reading = Result<Vec<WrittenHand>, Caused<Flaw>>;

/// A PBN tag or a LIN field that holds a deal.
pub(super) struct DealField<'a> {
    pub(super) name: &'a str,
    pub(super) value: &'a str,
    /// The number that the file gives the board.
    pub(super) board: Option<u32>,
}

/// Every hand in `typed`. Whether the cards can be dealt is not checked here.
pub(super) fn hands(typed: &Traced, default_seat: Seat) -> Reading {
    let text = tidied(typed, tab_stand_in(typed.as_str()));
    let tags = pbn::deals(text.as_str());

    // LIN is most often copied out of a link.
    let unescaped = links::unescaped(&text);
    let fields = lin::deals(unescaped.as_str());

    // Each format's commentary may quote the other.
    if let Some((first, others)) = fields.split_first()
        && (tags.is_empty() || lin::opens(unescaped.as_str()))
    {
        return only_deal(&unescaped, first, others, lin::hands);
    }
    if let Some((first, others)) = tags.split_first() {
        let read = |tag: &Traced| seats::by_label(&unquoted(tag), default_seat);
        return only_deal(&text, first, others, read);
    }
    if lin::opens(unescaped.as_str()) || pbn::opens(text.as_str()) {
        let mistake = text.blame(text.as_str(), HandFlaw::NoDeal);
        return Err(mistake.unfinished_if(true));
    }

    let hands = if let Some(hands) = links::hands(&text)? {
        hands
    } else if let Some(hands) = diagram::hands(&tidied(typed, diagram::GAP))? {
        hands
    } else {
        seats::by_label(&text, default_seat)?
    };
    completed(&text, hands)
}

/// The deal that all the fields hold. A match has each board once for every room that played it.
fn only_deal(
    text: &Traced,
    first: &DealField,
    others: &[DealField],
    read: impl Fn(&Traced) -> Reading,
) -> Reading {
    let hands_of = |field: &DealField| {
        let deal = text.excerpt(field.value);
        completed(&deal, read(&deal)?)
    };
    let identity = |field: &DealField| match hands_of(field) {
        Ok(hands) => Ok(sorted_cards(&hands)),
        Err(_) => Err(field.value.to_owned()),
    };

    let mut deals = BTreeSet::from([identity(first)]);
    let mut second = None;
    for other in others {
        if deals.insert(identity(other)) {
            second = second.or(Some(other.name));
        }
    }

    match second {
        Some(name) => Err(text.blame(name, HandFlaw::SeveralDeals(deals.len()))),
        None => hands_of(first),
    }
}

/// The same for two writings of a deal, whatever seat and rank they start from.
fn sorted_cards(hands: &[WrittenHand]) -> Vec<(u8, u8, Option<u8>)> {
    let mut cards = Vec::new();
    for hand in hands {
        for card in &hand.cards {
            let rank = card.rank.map(|rank| rank as u8);
            cards.push((hand.seat as u8, card.suit as u8, rank));
        }
    }

    cards.sort_unstable();
    cards
}

/// The steps that need all the hands of `deal`.
fn completed(deal: &Traced, hands: Vec<WrittenHand>) -> Reading {
    let says_nothing = |hand: &WrittenHand| hand.cards.is_empty() && hand.voids.is_empty();
    if hands.iter().all(says_nothing) {
        let mistake = deal.blame(deal.as_str(), HandFlaw::NoCards);
        return Err(mistake.unfinished_if(deal.ends_with(deal.as_str())));
    }
    languages::settled(hands)
}

/// A spreadsheet row has a tab between suits, and nothing for a void.
fn tab_stand_in(text: &str) -> &'static str {
    let is_row = text.matches('\t').count() == 3 && !text.contains(['.', ',', '|', '[']);
    if is_row { "," } else { " " }
}

/// Plain text, with one kind of line break and no tabs.
fn tidied(typed: &Traced, for_tab: &str) -> Traced {
    let tidy = typed
        .replace("\t", for_tab)
        .plain()
        .replace("\r\n", "\n")
        .replace("\r", "\n");
    unquoted(&tidy)
}

fn unquoted(text: &Traced) -> Traced {
    text.excerpt(text.as_str().trim().trim_matches('"'))
}
