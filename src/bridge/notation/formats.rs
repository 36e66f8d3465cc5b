//! Finding the deal in what was pasted: a PBN tag, a LIN field, or just hands.

use super::{WrittenHand, seats};
use crate::bridge::flaw::HandFlaw;
use crate::bridge::traced::Traced;
use crate::bridge::{Flaw, Seat};
use crate::text::Mistake;

/// What a file format puts around its deal.
pub(super) struct DealMarkers {
    /// In lower case, though any case is read.
    pub(super) opening: &'static str,
    closing: char,
}

pub(super) const PBN: DealMarkers = DealMarkers {
    opening: "[deal ",
    closing: ']',
};
pub(super) const LIN: DealMarkers = DealMarkers {
    opening: "md|",
    closing: '|',
};

/// Every hand in `typed`. Whether the cards can be dealt is not checked here.
pub(super) fn hands(typed: &Traced, default_seat: Seat) -> Result<Vec<WrittenHand>, Mistake<Flaw>> {
    let text = tidied(typed);

    let (deal, hands) = if let Some(tag) = PBN.only_deal(&text)? {
        let hands = seats::by_label(&unquoted(&tag), default_seat)?;
        (tag, hands)
    } else if let Some(field) = LIN.only_deal(&without_url_escapes(&text))? {
        let hands = lin_hands(&field)?;
        (field, hands)
    } else {
        let hands = seats::by_label(&text, default_seat)?;
        (text, hands)
    };

    let says_nothing = |hand: &WrittenHand| hand.cards.is_empty() && hand.voids.is_empty();
    if hands.iter().all(says_nothing) {
        let mistake = deal.blame(deal.as_str(), HandFlaw::NoCards);
        return Err(mistake.unfinished_if(deal.ends_with(deal.as_str())));
    }
    Ok(hands)
}

/// Plain text, with one kind of line break and no tabs.
fn tidied(typed: &Traced) -> Traced {
    // A spreadsheet row has a tab between suits, and nothing for a void.
    let text = typed.as_str();
    let is_row = text.matches('\t').count() == 3 && !text.contains(['.', ',']);

    let tidy = typed
        .replace("\t", if is_row { "," } else { " " })
        .plain()
        .replace("\r\n", "\n")
        .replace("\r", "\n");
    unquoted(&tidy)
}

fn unquoted(text: &Traced) -> Traced {
    text.excerpt(text.as_str().trim().trim_matches('"'))
}

/// LIN is most often copied out of a link.
fn without_url_escapes(text: &Traced) -> Traced {
    text.replace("%7C", "|")
        .replace("%7c", "|")
        .replace("%2C", ",")
        .replace("%2c", ",")
}

impl DealMarkers {
    /// What lies between the markers, or `None` if `text` is not in this format.
    fn only_deal(&self, text: &Traced) -> Result<Option<Traced>, Mistake<Flaw>> {
        let whole = text.as_str();
        let openings: Vec<_> = whole
            .to_ascii_lowercase()
            .match_indices(self.opening)
            .map(|(at, opening)| &whole[at..at + opening.len()])
            .collect();

        match openings[..] {
            [] => Ok(None),
            [opening] => {
                let deal = text.after(opening).split(self.closing).next();
                Ok(deal.map(|deal| text.excerpt(deal)))
            }
            [_, second, ..] => Err(text.blame(second, HandFlaw::SeveralDeals(openings.len()))),
        }
    }
}

/// The dealer's number, then hands clockwise from South.
fn lin_hands(field: &Traced) -> Result<Vec<WrittenHand>, Mistake<Flaw>> {
    let deal = field.as_str().trim().trim_end_matches(',');
    let without_dealer = deal.strip_prefix(['0', '1', '2', '3', '4']).unwrap_or(deal);

    let hands: Vec<_> = without_dealer.split(',').collect();
    if hands.len() > Seat::ALL.len() {
        return Err(field.blame(deal, HandFlaw::LinHandCount(hands.len())));
    }
    seats::clockwise_from(Seat::South, field, &hands)
}
