//! Links to a hand viewer, which give each seat a parameter: `?s=SKJ4HA962DQ87C1053&n=...`.

use percent_encoding::percent_decode_str;

use super::written::WrittenHand;
use super::{holdings, seats};
use crate::bridge::Seat;
use crate::text::{Mistake, Traced, is_digits};

const ESCAPE_LENGTH: usize = "%7C".len();

/// The hands of the link in `text`, or `None` if it has no parameter for a seat.
pub fn hands(text: &Traced) -> Result<Option<Vec<WrittenHand>>, Mistake> {
    let mut hands: Vec<WrittenHand> = Vec::new();
    for (name, value) in parameters(text.as_str()) {
        let Some(seat) = Seat::named(name).filter(|_| !value.is_empty()) else {
            continue;
        };
        if hands.iter().any(|hand| hand.seat == seat) {
            return Err(seats::second_hand(text, name, seat));
        }

        let cards = unescaped(&text.excerpt(value).replace("+", " "));
        hands.push(holdings::hand(seat, &cards)?);
    }
    Ok((!hands.is_empty()).then_some(hands))
}

/// The 12 of `&b=12`.
pub fn board_number(link: &str) -> Option<&str> {
    let link = Some(link).filter(|link| link.contains('='))?;
    parameters(link).find_map(|(name, value)| (name == "b" && is_digits(value)).then_some(value))
}

/// A link copied from a page's source has `&amp;` between its parameters.
fn parameters(link: &str) -> impl Iterator<Item = (&str, &str)> {
    link.split(|c: char| c.is_whitespace() || "?&#<>()\"".contains(c))
        .filter_map(|parameter| parameter.trim_start_matches("amp;").split_once('='))
}

/// `text` with `|` for `%7C`, and so on.
pub fn unescaped(text: &Traced) -> Traced {
    let mut edits = Vec::new();

    let mut rest = text.as_str();
    while let Some(at) = rest.find('%') {
        // One character may take several escapes, so a run of them is decoded as a whole.
        let chunks = rest.as_bytes()[at..].chunks_exact(ESCAPE_LENGTH);
        let end = at + chunks.take_while(is_escape).count() * ESCAPE_LENGTH;

        let run = &rest[at..end];
        edits.push((run, percent_decode_str(run).decode_utf8_lossy()));
        rest = &rest[end.max(at + 1)..];
    }
    text.edited(edits)
}

fn is_escape(chunk: &&[u8]) -> bool {
    chunk[0] == b'%' && chunk[1..].iter().all(u8::is_ascii_hexdigit)
}
