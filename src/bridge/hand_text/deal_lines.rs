//! Text with a whole deal on each line, perhaps under a title or each after its board's number.

use super::links;
use crate::bridge::board::Record;
use crate::bridge::{Hand, Seat, Suit, lin, pbn};
use crate::text::{Traced, is_digits};

/// How many lines of cards are read to tell such a text from one deal over several lines.
const SAMPLE: usize = 8;
const LONGEST_LINE: usize = 4096;

/// The deals of `text`, or none if it is not of this kind. A line with a slip in it is still a
/// deal, so that the later ones keep their places.
pub fn records(text: &str) -> Vec<Record<'_>> {
    let sample = deals(text).take(SAMPLE).filter_map(|record| record.deal);
    let sample: Vec<_> = sample.collect();

    let whole = sample.iter().filter(|deal| is_whole(deal)).count();
    if whole < sample.len().clamp(1, 2) {
        return Vec::new();
    }
    deals(text).collect()
}

fn deals(text: &str) -> impl Iterator<Item = Record<'_>> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut label_above = None;

    lines.filter_map(move |line| {
        if !has_cards(line) {
            // Any other number on a line of its own may be a score.
            label_above = lin::named_label(without_punctuation(line)).or(label_above);
            return None;
        }
        let above = label_above.take();
        let (own, deal) = without_label(line);
        Some(Record {
            label: own.or(above),
            deal: Some(deal),
        })
    })
}

/// Tells cards from a title without reading them. Three hands have at least 19 spot cards.
fn has_cards(line: &str) -> bool {
    const LEAST_SPOTS: usize = 19;

    let mut spots = line.bytes().filter(|it| matches!(it, b'2'..=b'9' | b'x'));
    spots.nth(LEAST_SPOTS - 1).is_some()
        || line.contains(|c: char| !c.is_ascii() && Suit::marked(c).is_some())
        || line.split(' ').any(|word| word.matches('.').count() >= 3)
}

fn without_punctuation(text: &str) -> &str {
    text.trim_matches(|c: char| !c.is_alphanumeric())
}

/// Parts `Board 7: N:...` or `7,"N:..."`, and finds the number in a link.
fn without_label(line: &str) -> (Option<&str>, &str) {
    const PADDING: [char; 4] = [' ', '"', ',', ';'];

    let first_seat = line.match_indices(':').find_map(|(colon, _)| {
        let start = line[..colon].trim_end_matches(char::is_alphabetic).len();
        Seat::named(&line[start..colon]).map(|_| start)
    });
    let (before, deal) = line.split_at(first_seat.unwrap_or(0));
    let before = without_punctuation(before);
    let label = lin::named_label(before).or(is_digits(before).then_some(before));
    match label.filter(|_| !has_cards(before)) {
        Some(label) => (Some(label), deal.trim_matches(PADDING)),
        None => (links::board_number(line), line.trim_matches(PADDING)),
    }
}

/// A row that names no seat counts, so that it is refused for that when it is chosen.
fn is_whole(line: &str) -> bool {
    let has_three_hands = || {
        let hands = super::loose_hands(&Traced::of(line), Seat::South).unwrap_or_default();
        let full = hands.iter().filter(|hand| hand.cards.len() == Hand::FULL);
        full.count() >= Seat::ALL.len() - 1
    };
    let is_bare_row = || {
        let words = line.split_whitespace().count();
        !line.contains(':') && words == Seat::ALL.len() && pbn::is_row_of_hands(line)
    };
    (3 * Hand::FULL..=LONGEST_LINE).contains(&line.len()) && (has_three_hands() || is_bare_row())
}
