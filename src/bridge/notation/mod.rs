//! Reading deals as people and programs write them: which text belongs to which seat.

mod holdings;

use super::{Error, Seat, Suit};
use crate::text::{plain, quoted};
pub(super) use holdings::{Card, Written};
use holdings::{hand, lacks_first_suit_mark};

type Hands = Vec<(Seat, Written)>;

/// Every hand in `text`, with its seat. Whether the cards can be dealt is not checked here.
pub(super) fn read(text: &str) -> Result<Hands, Error> {
    // A spreadsheet row has a tab between suits, and nothing for a void.
    let is_row = text.matches('\t').count() == 3 && !text.contains(['.', ',']);
    let cleaned = plain(&text.replace('\t', if is_row { "," } else { " " }));
    let cleaned = cleaned.replace("\r\n", "\n").replace('\r', "\n");
    let cleaned = cleaned.trim().trim_matches('"');
    let hands = if let Some(deal) = only_field(cleaned, "[deal ", ']')? {
        by_seat(deal.trim().trim_matches('"'))?
    } else if let Some(deal) = only_field(&without_url_escapes(cleaned), "md|", '|')? {
        lin_deal(deal)?
    } else {
        by_seat(cleaned)?
    };
    if hands
        .iter()
        .all(|(_, hand)| hand.cards.is_empty() && hand.voids.is_empty())
    {
        return Err(Error::Hand(
            "the hand has no cards: write one like AQT52.K4.973.T62".into(),
        ));
    }
    Ok(hands)
}

/// LIN is most often copied out of a link.
fn without_url_escapes(text: &str) -> String {
    text.replace("%7C", "|")
        .replace("%7c", "|")
        .replace("%2C", ",")
        .replace("%2c", ",")
}

/// What lies between `opening`, in any case, and `closing`.
fn only_field<'a>(text: &'a str, opening: &str, closing: char) -> Result<Option<&'a str>, Error> {
    let lower = text.to_ascii_lowercase();
    match lower.match_indices(opening).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [(start, _)] => Ok(text[start + opening.len()..].split(closing).next()),
        ref deals => Err(Error::Hand(format!(
            "the text has {} deals: give one",
            deals.len()
        ))),
    }
}

/// The dealer's number, then hands clockwise from South.
fn lin_deal(deal: &str) -> Result<Hands, Error> {
    let deal = deal.trim().trim_end_matches(',');
    let hands: Vec<_> = deal
        .strip_prefix(['0', '1', '2', '3', '4'])
        .unwrap_or(deal)
        .split(',')
        .collect();
    if hands.len() > 4 {
        return Err(Error::Hand(format!(
            "a deal has four hands, not {}",
            hands.len()
        )));
    }
    clockwise_from(Seat::South, &hands)
}

fn clockwise_from(first: Seat, hands: &[&str]) -> Result<Hands, Error> {
    let known = hands
        .iter()
        .enumerate()
        .filter(|(_, text)| !matches!(text.trim(), "" | "-"));
    known
        .map(|(steps, text)| Ok((first.clockwise(steps), hand(text)?)))
        .collect()
}

/// Where `text` names a seat, as `N:`, `north:` or `North`: the seat, and the start and end of its label.
fn seat_labels(text: &str) -> Vec<(Seat, usize, usize)> {
    let is_boundary = |c: char| c.is_whitespace() || ",;".contains(c);
    let starts = [0].into_iter().chain(
        text.match_indices(is_boundary)
            .map(|(at, mark)| at + mark.len()),
    );
    let label = |start: usize| {
        let rest = text[start..].trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let word = &text[start..text.len() - rest.len()];
        let is_name = word.len() > 1 && rest.starts_with(char::is_whitespace);
        let rest = rest
            .trim_start_matches(' ')
            .strip_prefix(':')
            .or(is_name.then_some(rest))?;
        Some((word.parse().ok()?, start, text.len() - rest.len()))
    };
    starts.filter_map(label).collect()
}

/// Cuts `text` where it names a seat, and reads each part.
fn by_seat(text: &str) -> Result<Hands, Error> {
    let labels = seat_labels(text);
    let (mut hands, mut seat, mut from) = (Vec::new(), None, 0);
    for (index, &(named, start, end)) in labels.iter().enumerate() {
        let before = text[from..start].trim().trim_end_matches([',', ';']);
        let after = &text[end..labels.get(index + 1).map_or(text.len(), |next| next.1)];
        // In `S: AQ5 H: K4`, and straight after another seat, the S is a suit.
        let is_initial = text[start..end]
            .trim_end_matches([' ', ':'])
            .eq_ignore_ascii_case("s");
        if is_initial && (lacks_first_suit_mark(after) || (seat.is_some() && before.is_empty())) {
            continue;
        }
        if !before.is_empty() {
            hands.extend(seated(seat, before)?);
        }
        (seat, from) = (Some(named), end);
    }
    hands.extend(seated(seat, &text[from..])?);
    Ok(hands)
}

/// One hand, or a PBN deal that starts at `seat`.
fn seated(seat: Option<Seat>, rest: &str) -> Result<Hands, Error> {
    if rest.trim().is_empty() {
        return Ok(Vec::new());
    }
    if let Some((label, _)) = rest
        .split_once(':')
        .filter(|(label, _)| seat.is_none() && is_unknown_label(label))
    {
        return Err(Error::NotASeat(quoted(label.trim())));
    }
    let words: Vec<_> = rest.split_whitespace().collect();
    let is_deal = words.len() > 1
        && words.iter().all(|word| *word == "-" || word.contains('.'))
        && words.iter().any(|word| word.matches('.').count() > 2);
    match (is_deal, seat) {
        (false, _) => Ok(vec![(seat.unwrap_or(Seat::South), hand(rest)?)]),
        (true, Some(first)) if words.len() == 4 => clockwise_from(first, &words),
        (true, Some(_)) => Err(Error::Hand(format!(
            "a deal has four hands, not {}: write - for an unknown one",
            words.len()
        ))),
        (true, None) => Err(Error::Hand(
            "a deal starts with the seat of its first hand, as in N:".into(),
        )),
    }
}

fn is_unknown_label(label: &str) -> bool {
    label
        .trim()
        .chars()
        .all(|c| c.is_ascii_alphabetic() || c == '-')
        && label.parse::<Suit>().is_err()
}
