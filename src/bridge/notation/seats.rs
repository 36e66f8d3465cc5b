//! Which text belongs to which seat.

use super::{WrittenHand, holdings};
use crate::bridge::flaw::HandFlaw;
use crate::bridge::{Flaw, Seat, Suit};
use crate::text::Traced;
use crate::text::{Caused, Span};

/// A place where the text names a seat, as `N:`, `north:` or `North`.
struct SeatLabel {
    seat: Seat,
    within: Span,
    /// Whether it is `S:`, which may also stand for spades.
    is_initial_s: bool,
}

/// Cuts `text` where it names a seat, and reads each part.
pub(super) fn by_label(
    text: &Traced,
    default_seat: Seat,
) -> Result<Vec<WrittenHand>, Caused<Flaw>> {
    let whole = text.as_str();
    let labels = seat_labels(whole);
    let read = |seat: Option<Seat>, part: &str| match seat {
        _ if part.trim().is_empty() => Ok(Vec::new()),
        Some(seat) => labelled(seat, &text.excerpt(part)),
        None => unlabelled(default_seat, &text.excerpt(part)).map(|hand| vec![hand]),
    };

    let mut hands = Vec::new();
    let mut seat = None;
    let mut part_start = 0;
    for (index, label) in labels.iter().enumerate() {
        let next_start = labels
            .get(index + 1)
            .map_or(whole.len(), |next| next.within.start);
        let before = whole[part_start..label.within.start]
            .trim()
            .trim_end_matches([',', ';']);
        let after = &whole[label.within.end..next_start];

        // In `S: AQ5 H: K4`, and straight after another seat, the S is a suit.
        let follows_seat = seat.is_some() && before.is_empty();
        if label.is_initial_s && (follows_seat || holdings::lacks_first_suit_mark(after)) {
            continue;
        }

        hands.extend(read(seat, before)?);
        seat = Some(label.seat);
        part_start = label.within.end;
    }

    hands.extend(read(seat, &whole[part_start..])?);
    Ok(hands)
}

fn seat_labels(text: &str) -> Vec<SeatLabel> {
    let is_boundary = |c: char| c.is_whitespace() || ",;".contains(c);
    let word_starts = text
        .match_indices(is_boundary)
        .map(|(at, boundary)| at + boundary.len());

    std::iter::once(0)
        .chain(word_starts)
        .filter_map(|start| label_at(text, start))
        .collect()
}

/// An initial needs a colon to be a label. A name needs only a space.
fn label_at(text: &str, start: usize) -> Option<SeatLabel> {
    let after_word = text[start..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let word = &text[start..text.len() - after_word.len()];
    let seat = Seat::named(word)?;

    let rest = match after_word.trim_start_matches(' ').strip_prefix(':') {
        Some(after_colon) => after_colon,
        None if word.len() > 1 && after_word.starts_with(char::is_whitespace) => after_word,
        None => return None,
    };

    Some(SeatLabel {
        seat,
        within: start..text.len() - rest.len(),
        is_initial_s: word.eq_ignore_ascii_case("s"),
    })
}

/// One hand, or a PBN deal that starts at `seat`.
fn labelled(seat: Seat, text: &Traced) -> Result<Vec<WrittenHand>, Caused<Flaw>> {
    let Some(hands) = pbn_hands(text.as_str()) else {
        return Ok(vec![holdings::hand(seat, text)?]);
    };

    if hands.len() != Seat::ALL.len() {
        let deal = text.as_str().trim();
        let may_go_on = hands.len() < Seat::ALL.len() && text.ends_with(deal);
        let mistake = text.blame(deal, HandFlaw::PbnHandCount(hands.len()));
        return Err(mistake.unfinished_if(may_go_on));
    }
    clockwise_from(seat, text, &hands)
}

/// The one hand that may come before any label.
fn unlabelled(default_seat: Seat, text: &Traced) -> Result<WrittenHand, Caused<Flaw>> {
    if let Some((label, _)) = text.as_str().split_once(':')
        && is_meant_as_seat(label.trim())
    {
        let label = label.trim();
        return Err(text.blame(label, Flaw::NotASeat(label.into())));
    }

    if pbn_hands(text.as_str()).is_some() {
        return Err(text.blame(text.as_str().trim(), HandFlaw::NoFirstSeat));
    }
    holdings::hand(default_seat, text)
}

fn is_meant_as_seat(label: &str) -> bool {
    let is_word = label.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
    is_word && Suit::named(label).is_none()
}

/// The hands of `text`, if it is several in a row, as in `AK.Q.J.T - 98...`.
fn pbn_hands(text: &str) -> Option<Vec<&str>> {
    let words: Vec<_> = text.split_whitespace().collect();
    let is_deal = words.len() > 1
        && words.iter().all(|&word| word == "-" || word.contains('.'))
        && words.iter().any(|word| has_four_suits(word));

    is_deal.then_some(words)
}

pub(super) fn has_four_suits(word: &str) -> bool {
    word.matches('.').count() >= 3
}

/// Reads `hands`, which are slices of `text`. An empty one or a dash is unknown.
pub(super) fn clockwise_from(
    first: Seat,
    text: &Traced,
    hands: &[&str],
) -> Result<Vec<WrittenHand>, Caused<Flaw>> {
    let seats = std::iter::successors(Some(first), |seat| Some(seat.next()));

    seats
        .zip(hands)
        .filter(|(_, hand)| !matches!(hand.trim(), "" | "-"))
        .map(|(seat, hand)| holdings::hand(seat, &text.excerpt(hand)))
        .collect()
}
