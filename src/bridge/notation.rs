//! Reading hands as people and programs write them.

use super::hand::RANKS;
use super::{Error, Seat, Suit};
use crate::text::{counted, plain, quoted};

/// A card as written. An `x` has no rank yet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Card {
    pub(super) suit: Suit,
    pub(super) rank: Option<usize>,
}

type Hands = Vec<(Seat, Vec<Card>)>;

/// Every hand in `text`, with its seat. Whether the cards can be dealt is not checked here.
pub(super) fn read(text: &str) -> Result<Hands, Error> {
    let cleaned = plain(text).replace("\r\n", "\n").replace('\r', "\n");
    let cleaned = cleaned.trim().trim_matches('"');
    let lines: Vec<_> = cleaned.lines().filter(|line| !line.trim().is_empty()).collect();
    let hands = if let Some(deal) = only_field(cleaned, "[deal ", ']')? {
        seated(deal.trim().trim_matches('"'))?
    } else if let Some(deal) = only_field(&without_url_escapes(cleaned), "md|", '|')? {
        lin_deal(deal)?
    } else if lines.iter().all(|line| seat_prefix(line).is_some()) {
        lines.into_iter().map(seated).collect::<Result<Vec<_>, _>>()?.concat()
    } else {
        seated(cleaned)?
    };
    if hands.iter().all(|(_, cards)| cards.is_empty()) {
        return Err(Error::Hand("the hand has no cards: write one like AQT52.K4.973.T62".into()));
    }
    Ok(hands)
}

/// LIN is most often copied out of a link.
fn without_url_escapes(text: &str) -> String {
    text.replace("%7C", "|").replace("%7c", "|").replace("%2C", ",").replace("%2c", ",")
}

/// What lies between `opening`, in any case, and `closing`.
fn only_field<'a>(text: &'a str, opening: &str, closing: char) -> Result<Option<&'a str>, Error> {
    let lower = text.to_ascii_lowercase();
    match lower.match_indices(opening).collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [(start, _)] => Ok(text[start + opening.len()..].split(closing).next()),
        ref deals => Err(Error::Hand(format!("the text has {} deals: give one", deals.len()))),
    }
}

/// The dealer's number, then hands clockwise from South.
fn lin_deal(deal: &str) -> Result<Hands, Error> {
    let deal = deal.trim().trim_end_matches(',');
    let hands: Vec<_> = deal.strip_prefix(['0', '1', '2', '3', '4']).unwrap_or(deal).split(',').collect();
    if hands.len() > 4 {
        return Err(Error::Hand(format!("a deal has four hands, not {}", hands.len())));
    }
    clockwise_from(Seat::South, &hands)
}

fn clockwise_from(first: Seat, hands: &[&str]) -> Result<Hands, Error> {
    let known = hands.iter().enumerate().filter(|(_, text)| !matches!(text.trim(), "" | "-"));
    known.map(|(steps, text)| Ok((first.clockwise(steps), hand(text)?))).collect()
}

fn seat_prefix(text: &str) -> Option<(Seat, &str)> {
    let (seat, rest) = text.split_once(':')?;
    Some((seat.parse().ok()?, rest))
}

/// One hand or a PBN deal, after a seat if there is one.
fn seated(text: &str) -> Result<Hands, Error> {
    let (seat, rest) = match (seat_prefix(text), text.split_once(':')) {
        // In `S: AQ5 H: K4`, the S is a suit.
        (Some((Seat::South, rest)), _) if lacks_first_suit_mark(rest) && starts_with_initial(text) => {
            (None, text)
        }
        (Some((seat, rest)), _) => (Some(seat), rest),
        (None, Some((label, _))) if is_unknown_label(label) => {
            return Err(Error::NotASeat(quoted(label.trim())));
        }
        (None, _) => (None, text),
    };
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
        (true, None) => Err(Error::Hand("a deal starts with the seat of its first hand, as in N:".into())),
    }
}

fn is_unknown_label(label: &str) -> bool {
    label.trim().chars().all(|c| c.is_ascii_alphabetic() || c == '-') && label.parse::<Suit>().is_err()
}

fn is_suit_mark(c: char) -> bool {
    Suit::marked(c).is_some()
}

fn lacks_first_suit_mark(text: &str) -> bool {
    without_words(text).split_once(is_suit_mark).is_some_and(|(before, _)| !before.trim().is_empty())
}

/// `text` with symbols for the names of suits, and a dash for a word that means a void.
fn without_words(text: &str) -> String {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let pieces = text.split_inclusive(|c| !is_letter(c)).map(|piece| {
        let (word, rest) = piece.split_at(piece.trim_end_matches(|c| !is_letter(c)).len());
        match word.parse::<Suit>() {
            Ok(suit) if word.len() > 1 => format!("{}{rest}", suit.symbol()),
            _ if ["void", "none"].iter().any(|void| word.eq_ignore_ascii_case(void)) => format!("-{rest}"),
            _ => piece.to_owned(),
        }
    });
    pieces.collect()
}

fn hand(text: &str) -> Result<Vec<Card>, Error> {
    let text = without_words(text);
    let text = text.trim();
    let holdings = if text.contains(is_suit_mark) { by_mark(text) } else { by_position(text) }?;
    let cards = holdings.into_iter().map(|(suit, ranks)| holding(suit, ranks));
    Ok(cards.collect::<Result<Vec<_>, _>>()?.concat())
}

/// Each holding follows its suit's symbol or initial.
fn by_mark(text: &str) -> Result<Vec<(Suit, &str)>, Error> {
    let mut holdings = text.split(is_suit_mark);
    let before = holdings.next().unwrap_or_default().trim();
    if !before.is_empty() {
        return Err(Error::Hand(format!(
            "{} has no suit before it: mark every suit, as in SAQ5 HK4, or none, as in AQ5.K4..",
            quoted(before)
        )));
    }
    let marked: Vec<_> = text.chars().filter_map(Suit::marked).zip(holdings).collect();
    // A slip such as `S:AQ5.K4.973.T6C` must not put every holding in one suit.
    match marked.iter().find(|(_, ranks)| ranks.trim_matches(['.', ' ', '\n']).contains('.')) {
        Some((suit, ranks)) => Err(Error::Hand(format!(
            "{} is not one holding in {suit}: mark every suit or none",
            quoted(ranks.trim())
        ))),
        None => Ok(marked),
    }
}

/// Spades, hearts, diamonds and clubs in turn, parted by the strongest separator in use.
fn by_position(text: &str) -> Result<Vec<(Suit, &str)>, Error> {
    let separator =
        ['.', '\n', ',', ';', '/', ' ', '-'].into_iter().find(|&c| text.contains(c)).unwrap_or('.');
    let mut holdings: Vec<_> = text.split(separator).collect();
    if separator == ' ' || separator == '\n' && holdings.len() != 4 {
        holdings.retain(|ranks| !ranks.trim().is_empty());
    }
    if holdings.len() == 4 {
        return Ok(Suit::ALL.into_iter().zip(holdings).collect());
    }
    // A word that is no holding at all is a better clue than the number of suits.
    holdings.iter().try_for_each(|ranks| holding(Suit::Spades, ranks).map(drop))?;
    let found = match holdings.len() {
        5 => "five suits".into(),
        count => counted(count as u64, "suit"),
    };
    Err(Error::Hand(format!(
        "{} has {found}: a hand has four, as in AQT52.K4.973.T62, or KJ84..AQ9763.J52 with a void",
        quoted(text)
    )))
}

fn holding(suit: Suit, ranks: &str) -> Result<Vec<Card>, Error> {
    let is_filler = |c: char| c.is_whitespace() || ".,;:/-".contains(c);
    let card = |c: char| match RANKS.iter().position(|rank| rank.eq_ignore_ascii_case(&c)) {
        None if !matches!(c, 'x' | 'X' | '×') => Err(Error::Hand(format!(
            "{} is not a rank: use A, K, Q, J, T or 10, 9 to 2, or x",
            quoted(&c.to_string())
        ))),
        rank => Ok(Card { suit, rank }),
    };
    ranks.replace("10", "T").chars().filter(|&c| !is_filler(c)).map(card).collect()
}

fn starts_with_initial(text: &str) -> bool {
    text.split(':').next().is_some_and(|label| label.trim().len() == 1)
}
