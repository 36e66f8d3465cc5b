//! Links to a hand viewer, which give each seat a parameter: `?s=SKJ4HA962DQ87C1053&n=...`.

use super::{WrittenHand, holdings};
use crate::bridge::flaw::HandFlaw;
use crate::bridge::{Flaw, Seat};
use crate::text::Caused;
use crate::text::Traced;

const ESCAPE_LENGTH: usize = "%7C".len();

/// The hands of the link in `text`, or `None` if it has no parameter for a seat.
pub(super) fn hands(text: &Traced) -> Result<Option<Vec<WrittenHand>>, Caused<Flaw>> {
    // A link copied from a page's source has `&amp;` between its parameters.
    let parameters = text
        .as_str()
        .split(|c: char| c.is_whitespace() || "?&#<>()\"".contains(c))
        .filter_map(|parameter| parameter.trim_start_matches("amp;").split_once('='));

    let mut hands: Vec<WrittenHand> = Vec::new();
    for (name, value) in parameters {
        let Some(seat) = Seat::named(name).filter(|_| !value.is_empty()) else {
            continue;
        };
        if hands.iter().any(|hand| hand.seat == seat) {
            return Err(text.blame(name, HandFlaw::SeatTwice(seat)));
        }

        let cards = unescaped(&text.excerpt(value).replace("+", " "));
        hands.push(holdings::hand(seat, &cards)?);
    }
    Ok((!hands.is_empty()).then_some(hands))
}

/// `text` with `|` for `%7C`, and so on.
pub(super) fn unescaped(text: &Traced) -> Traced {
    let mut edits = Vec::new();

    let mut rest = text.as_str();
    while let Some(at) = rest.find('%') {
        // One character may take several escapes, so a run of them is decoded as a whole.
        let chunks = rest.as_bytes()[at..].chunks_exact(ESCAPE_LENGTH);
        let bytes: Vec<_> = chunks.map_while(escaped_byte).collect();
        let end = at + bytes.len() * ESCAPE_LENGTH;

        edits.push((&rest[at..end], String::from_utf8_lossy(&bytes).into_owned()));
        rest = &rest[end.max(at + 1)..];
    }
    text.edited(edits)
}

fn escaped_byte(escape: &[u8]) -> Option<u8> {
    let &[b'%', high, low] = escape else {
        return None;
    };
    let digit = |byte: u8| char::from(byte).to_digit(16);
    u8::try_from(digit(high)? * 16 + digit(low)?).ok()
}
