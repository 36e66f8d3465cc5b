//! Suits whose symbols were lost in copying, as ♥ and ♦ are when a page draws them as pictures.
//!
//! Their cards then follow those of the suit before, and must not be taken for more of it.

use super::holdings::{Holding, MarkedHolding, card_count, is_filler, is_several_holdings};
use crate::bridge::flaw::HandFlaw;
use crate::bridge::{Flaw, Hand, Rank, Suit};
use crate::text::Caused;
use crate::text::Traced;

/// In part of a hand, fewer spades than this may well be typed out of order.
const SUSPICIOUSLY_LONG: usize = 7;

/// `marked`, with a holding for each suit that lost its mark. Only a full hand is mended, and only
/// if it has a piece for each such suit. Any other that shows the loss is refused.
pub(super) fn restored<'a>(
    text: &Traced,
    marked: &[MarkedHolding<'a>],
) -> Result<Vec<MarkedHolding<'a>>, Caused<Flaw>> {
    let sizes = marked.iter().map(|one| card_count(one.holding.ranks));
    let is_full = sizes.sum::<usize>() == Hand::FULL;
    let is_marked = |suit: &Suit| marked.iter().any(|one| one.holding.suit == *suit);
    let lacks_red = !is_marked(&Suit::Hearts) && !is_marked(&Suit::Diamonds);
    let is_black_only = lacks_red && is_marked(&Suit::Clubs);

    let mut restored = Vec::new();
    for (index, &MarkedHolding { mark, holding }) in marked.iter().enumerate() {
        let Holding { suit, ranks } = holding;
        let later = Suit::ALL.into_iter().skip_while(|&s| s != suit).skip(1);
        let mut suits = vec![suit];
        suits.extend(later.take_while(|suit| !is_marked(suit)));

        let is_symbol = !mark.is_ascii();
        let ends_line = index + 1 == marked.len() || ranks.trim_end_matches(' ').ends_with('\n');
        // Where a space comes before ♣, one came before each lost symbol too.
        let is_one_word = ranks.ends_with(' ') && !ranks.trim().contains(is_filler);
        let may_hide_red = is_symbol
            && !is_one_word
            && is_black_only
            && suit == Suit::Spades
            && (is_full || card_count(ranks) >= SUSPICIOUSLY_LONG);

        let pieces = (suits.len() > 1 && ends_line)
            .then(|| by_line(ranks, suits.len()))
            .flatten()
            .or_else(|| may_hide_red.then(|| within_line(ranks)).flatten());

        match pieces {
            None => restored.push(MarkedHolding { mark, holding }),
            Some(pieces) if is_full && is_symbol && pieces.len() == suits.len() => {
                for (suit, ranks) in suits.into_iter().zip(pieces) {
                    let holding = Holding { suit, ranks };
                    restored.push(MarkedHolding { mark, holding });
                }
            }
            Some(_) => {
                let ranks = ranks.trim();
                let flaw = HandFlaw::NotOneHolding {
                    suit,
                    ranks: ranks.into(),
                };
                return Err(text.blame(ranks, flaw));
            }
        }
    }
    Ok(restored)
}

/// Whether the cards that `text` starts with neither only fall nor only rise, as happens when two
/// suits have run together.
pub(in crate::bridge) fn starts_like_two_suits(text: &str) -> bool {
    const FEWEST_CARDS: usize = 5;

    let is_of_a_holding = |c| is_filler(c) || Rank::lettered(c).is_some() || "10xX".contains(c);
    let ranks = text.split(|c| !is_of_a_holding(c)).next().unwrap_or(text);
    card_count(ranks) >= FEWEST_CARDS
        && runs(ranks, |before, after| after > before).len() > 1
        && runs(ranks, |before, after| after < before).len() > 1
}

/// The lines of `ranks`, if several have something on them.
fn by_line(ranks: &str, suits: usize) -> Option<Vec<&str>> {
    let lines: Vec<_> = ranks.trim_end_matches(' ').lines().collect();
    let filled = several(lines.iter().copied())?;

    // An empty line is a void, unless it is only the rest of the mark's own line.
    let has_voids = lines.len() == suits && !lines[0].trim().is_empty();
    Some(if has_voids { lines } else { filled })
}

/// The spades, hearts and diamonds of `ranks`, by its spacing or else by the order of its cards.
fn within_line(ranks: &str) -> Option<Vec<&str>> {
    const SUITS: usize = 3;

    let by_gap = several(ranks.split("  "));
    let by_word = by_word(ranks);
    let by_spacing = [by_gap.clone(), by_word.clone()].into_iter().flatten();

    // Suits written from the lowest card up are only told from one long suit, and not mended.
    let falling = runs(ranks, |before, after| after > before);
    let rising = runs(ranks, |before, after| after < before);
    let by_order = match (falling.len(), rising.len()) {
        (0 | 1, _) | (_, 1) => None,
        (2..=SUITS, _) => Some(falling),
        (_, 2..=SUITS) => Some(vec![ranks]),
        _ => None,
    };

    let mut cuts = by_spacing.filter(|pieces| pieces.len() == SUITS);
    cuts.next().or(by_order).or(by_gap).or(by_word)
}

/// The words of `ranks`, unless its spaces only part single cards or set off a `10`.
fn by_word(ranks: &str) -> Option<Vec<&str>> {
    let words = several(ranks.split([' ', '\n', ',', ';', '/']))?;
    let is_compact = words.iter().any(|word| card_count(word) > 1);
    let has_lone_ten = words.contains(&"10");

    (is_several_holdings(ranks) || (is_compact && !has_lone_ten)).then_some(words)
}

fn several<'a>(pieces: impl Iterator<Item = &'a str>) -> Option<Vec<&'a str>> {
    let filled: Vec<_> = pieces.filter(|piece| !piece.trim().is_empty()).collect();
    (filled.len() > 1).then_some(filled)
}

/// Cuts `ranks` between the cards whose heights meet `is_break`, and round a dash for a void.
fn runs(ranks: &str, is_break: impl Fn(u8, u8) -> bool) -> Vec<&str> {
    let has_voids = ranks.matches('-').count() <= 2;
    let is_void = |at: usize| has_voids && ranks[at..].starts_with("- ");

    let mut runs = Vec::new();
    let mut start = 0;
    let mut previous = None;
    for (at, letter) in ranks.char_indices() {
        if letter == '0' || (is_filler(letter) && !is_void(at)) {
            continue;
        }

        let height = (letter != '-').then(|| height(letter));
        let starts_run = match (previous, height) {
            (None, _) => false,
            (Some(Some(before)), Some(after)) => is_break(before, after),
            _ => true,
        };
        if starts_run {
            runs.push(&ranks[start..at]);
            start = at;
        }
        previous = Some(height);
    }

    runs.push(&ranks[start..]);
    runs
}

/// A `1` is the start of `10`, and an `x` is below every named card.
fn height(letter: char) -> u8 {
    let letter = if letter == '1' { 'T' } else { letter };
    Rank::lettered(letter).map_or(0, |rank| rank as u8 + 1)
}
