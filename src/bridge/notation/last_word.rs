//! A last word that is read as cards only because it is not finished.
//!
//! The `D` of `♠AK D` is a stray letter until it becomes `Diamonds`. The `K` of
//! `N:AQ852.K4.973.T62 K` is a fourteenth card until a full stop makes it the start of East's hand.

use super::holdings::VOID_WORDS;
use super::seats::has_four_suits;
use crate::bridge::{Rank, Seat, Suit};
use crate::text::Traced;
use crate::text::is_start_of;

/// The text before such a word, if `typed` ends in one.
pub(super) fn settled_start(typed: &Traced) -> Option<Traced> {
    let text = typed.as_str().trim_end();
    let before_word = before_keyword(text).or_else(|| before_next_hand(text));

    if is_only_marker(before_word.unwrap_or(text)) {
        return Some(Traced::of(""));
    }
    before_word.map(Traced::of)
}

/// Whether `text` is no more than the start of `[Deal "` or `md|`.
fn is_only_marker(text: &str) -> bool {
    let text = text.strip_suffix('"').unwrap_or(text);
    ["[deal ", "md|"]
        .iter()
        .any(|marker| is_start_of(text, marker))
}

/// For the start of a seat's name, a suit's name or a word for a void.
fn before_keyword(text: &str) -> Option<&str> {
    let before = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
    let word = &text[before.len()..];

    let mut keywords = VOID_WORDS
        .into_iter()
        .chain(Seat::ALL.map(Seat::name))
        .chain(Suit::ALL.map(Suit::name));
    let starts_keyword = !word.is_empty() && keywords.any(|keyword| is_start_of(word, keyword));

    starts_keyword.then_some(before)
}

/// For the spades of a later hand in a PBN deal.
fn before_next_hand(text: &str) -> Option<&str> {
    let (_, deal) = text.rsplit_once(':')?;
    let words: Vec<_> = deal.split_whitespace().collect();
    let (spades, earlier) = words.split_last()?;

    let is_rank = |c: char| Rank::lettered(c).is_some() || "10xX".contains(c);
    let starts_hand = (1..Seat::ALL.len()).contains(&earlier.len())
        && earlier
            .iter()
            .all(|&hand| hand == "-" || has_four_suits(hand))
        && spades.chars().all(is_rank);

    text.strip_suffix(spades).filter(|_| starts_hand)
}
