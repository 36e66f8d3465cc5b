//! Files that hold deals in a form that is not read here.

use crate::bridge::Seat;

/// BRI and DUP give three hands, with two digits for each card.
const DIGITS_OF_A_DEAL: usize = 78;

/// Why `text` cannot be read, if it is in one of those forms.
pub fn refusal(text: &str) -> Option<String> {
    let kind = kind(text.trim_start())?;
    Some(format!(
        "this is {kind}, which cannot be read: save the deals as PBN or LIN"
    ))
}

fn kind(text: &str) -> Option<&'static str> {
    let starts_with = |start: &str| {
        let own = text.get(..start.len());
        own.is_some_and(|own| own.eq_ignore_ascii_case(start))
    };
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    // The suit symbols of DOS.
    let is_suit = |byte: &u8| (3..=6).contains(byte);

    Some(if starts_with("[Document]") {
        "a DLM file"
    } else if digits >= DIGITS_OF_A_DEAL {
        match text.as_bytes().get(digits) {
            Some(byte) if is_suit(byte) => "a DUP file",
            _ => "a BRI or DUP file",
        }
    } else if text.as_bytes().first().is_some_and(is_suit) {
        "a DGE file"
    } else if starts_with("% RBN") || text.lines().any(is_rbn_deal) {
        "an RBN file"
    } else if starts_with("north,east,south,west") {
        "a CSV table"
    } else if text
        .trim_start_matches(['[', '{', ' ', '\r', '\n'])
        .starts_with("\"north\":")
    {
        "a JSON file"
    } else if starts_with("%PDF") {
        "a PDF file"
    } else if text.contains('\0') {
        "a binary file, or UTF-16 with no byte order mark"
    } else {
        return None;
    })
}

/// Such as `H W:AK.Q.J.T:...`, with a colon between the hands.
fn is_rbn_deal(line: &str) -> bool {
    let deal = line.strip_prefix("H ").and_then(|it| it.split_once(':'));
    deal.is_some_and(|(seat, hands)| Seat::named(seat).is_some() && hands.contains(':'))
}
