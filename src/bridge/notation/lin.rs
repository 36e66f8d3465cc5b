//! LIN, the format of Bridge Base Online: a row of fields, each written `name|value|`.

use super::formats::DealField;
use super::{WrittenHand, seats};
use crate::bridge::flaw::HandFlaw;
use crate::bridge::{Flaw, Seat};
use crate::text::Caused;
use crate::text::Traced;

const NAME_LENGTH: usize = 2;

/// Whether `text` is LIN from its start, bare or in a link.
pub(super) fn opens(text: &str) -> bool {
    text.split_once('|').is_some_and(|(first, _)| {
        field_name(first).is_some_and(|name| name == first || first.contains("lin="))
    })
}

/// The `md` fields of `text`. The value of another field is never taken for a name.
pub(super) fn deals(text: &str) -> Vec<DealField<'_>> {
    let mut deals: Vec<DealField> = Vec::new();
    let mut next_board = None;

    let mut pieces = text.split('|');
    while let Some(piece) = pieces.next() {
        let Some(name) = field_name(piece) else {
            continue;
        };
        let Some(value) = pieces.next() else { break };

        if name.eq_ignore_ascii_case("md") {
            let board = next_board.take();
            deals.push(DealField { name, value, board });
        } else if name.eq_ignore_ascii_case("qx") {
            next_board = first_number(value);
        } else if name.eq_ignore_ascii_case("ah") {
            // The heading most often follows its deal.
            let board = first_number(value);
            match deals.last_mut() {
                Some(last) if last.board.is_none() || last.board == board => last.board = board,
                _ => next_board = next_board.or(board),
            }
        }
    }

    if deals.is_empty() {
        deals.extend(deal_out_of_step(text));
    }
    deals
}

/// After a lost bar, names are taken for values. A deal can still be told by its dealer's number.
fn deal_out_of_step(text: &str) -> Option<DealField<'_>> {
    let (_, rest) = text.split_once("|md|")?;
    let (value, _) = rest.split_once('|')?;

    let name = &text[text.len() - rest.len() - "md|".len()..][..NAME_LENGTH];
    let is_only_deal = value.starts_with(['1', '2', '3', '4']) && !rest.contains("|md|");
    is_only_deal.then_some(DealField {
        name,
        value,
        board: None,
    })
}

/// The 12 of `o12`, for the open room, or of `Board 12`.
fn first_number(text: &str) -> Option<u32> {
    let mut runs = text.split(|c: char| !c.is_ascii_digit());
    runs.find(|run| !run.is_empty())?.parse().ok()
}

/// The name that `piece` ends in. A link's address or a line break may come before it.
fn field_name(piece: &str) -> Option<&str> {
    let mut words = piece.trim_end().rsplit(|c: char| !c.is_alphanumeric());
    words
        .next()
        .filter(|word| word.len() == NAME_LENGTH && word.chars().all(|c| c.is_ascii_alphabetic()))
}

/// Reads an `md` field: the dealer's number, then hands clockwise from South.
pub(super) fn hands(field: &Traced) -> Result<Vec<WrittenHand>, Caused<Flaw>> {
    let deal = field.as_str().trim().trim_end_matches(',');
    let without_dealer = deal.strip_prefix(['0', '1', '2', '3', '4']).unwrap_or(deal);

    let hands: Vec<_> = without_dealer.split(',').collect();
    if hands.len() > Seat::ALL.len() {
        return Err(field.blame(deal, HandFlaw::HandCount(hands.len())));
    }
    seats::clockwise_from(Seat::South, field, &hands)
}
