//! Suits whose symbols were lost in copying, as ♥ and ♦ are when a page draws them as pictures.
//!
//! Their cards then follow those of the suit before, and must not be taken for more of it. Lines,
//! spacing or the order of the cards show where the symbols stood. If that leaves one hand, it is
//! read. If it leaves several, they are given in the mistake.

use std::cmp::Reverse;

use super::ranks::{
    SuitText, VOID, card_count, compact, is_filler, is_several_holdings, not_one_holding,
};
use crate::bridge::{Hand, Rank, Suit};
use crate::text::{Mistake, Traced, listed};

/// In part of a hand, fewer cards than this may well be typed out of order.
const FEWEST_IN_TWO_SUITS: usize = 5;

/// A holding that is cut where symbols may have stood.
struct Cut<'a> {
    pieces: Vec<&'a str>,
    /// Whether nobody would write one suit so.
    is_plain: bool,
}

/// `marked`, with a holding for each suit that lost its symbol.
pub fn restored<'a>(
    text: &Traced,
    marked: &[SuitText<'a>],
    has_symbols: bool,
) -> Result<Vec<SuitText<'a>>, Mistake> {
    let size: usize = marked.iter().map(|it| card_count(it.ranks)).sum();
    let is_full = size == Hand::FULL;
    let is_marked = Suit::ALL.map(|suit| marked.iter().any(|holding| holding.suit == suit));

    let mut restored = Vec::new();
    for (index, &holding) in marked.iter().enumerate() {
        let SuitText { suit, ranks } = holding;
        let later = Suit::ALL.into_iter().filter(|&other| other > suit);
        let mut suits = vec![suit];
        suits.extend(later.take_while(|&suit| !is_marked[suit as usize]));

        let ends_line = index + 1 == marked.len() || ranks.trim_end_matches(' ').ends_with('\n');
        let cut = if suits.len() == 1 {
            None
        } else if ends_line && let Some(cut) = by_line(ranks, suits.len()) {
            Some(cut)
        } else if has_symbols {
            within_line(ranks, suits.len(), is_full)
        } else {
            None
        };

        let Some(cut) = cut else {
            restored.push(holding);
            continue;
        };
        if !has_symbols || cut.pieces.len() > suits.len() {
            return Err(not_one_holding(text, holding));
        }

        match &readings(holding, &suits, &cut, is_full)[..] {
            [only] => restored.extend(only),
            several => {
                let hands = several.iter().map(|reading| {
                    let hand = [&restored, reading, &marked[index + 1..]].concat();
                    spelled(&hand, is_full)
                });
                let message = format!(
                    "a suit symbol may have been lost, so this may be {}: type the one you mean",
                    listed(hands, "or")
                );
                return Err(text.mistake(ranks.trim(), message));
            }
        }
    }
    Ok(restored)
}

/// The ways to share the pieces of `whole` among `suits`. Where there are many, these are the two
/// that differ most.
fn readings<'a>(
    whole: SuitText<'a>,
    suits: &[Suit],
    cut: &Cut<'a>,
    is_full: bool,
) -> Vec<Vec<SuitText<'a>>> {
    let spare = suits.len() - cut.pieces.len();
    let skipping = |skipped: usize| {
        let suits = suits[..1].iter().chain(&suits[1 + skipped..]);
        let holdings = suits.zip(&cut.pieces);
        holdings
            .map(|(&suit, ranks)| SuitText { suit, ranks })
            .collect()
    };

    let mut readings = vec![skipping(0)];
    if spare > 0 {
        readings.push(skipping(spare));
    }
    let is_surely_several = (cut.is_plain && is_full) || has_a_rank_twice(whole.ranks);
    if !is_surely_several {
        readings.push(vec![whole]);
    }
    readings
}

fn has_a_rank_twice(ranks: &str) -> bool {
    let mut named: Vec<_> = compact(ranks).chars().filter_map(Rank::lettered).collect();
    named.sort_unstable();
    named.windows(2).any(|pair| pair[0] == pair[1])
}

/// The hand, written so that it has one meaning.
fn spelled(hand: &[SuitText], is_full: bool) -> String {
    let holding = |suit: Suit| {
        let own = hand.iter().filter(|holding| holding.suit == suit);
        let written: String = own.map(|holding| holding.ranks).collect();
        let mut ranks: Vec<_> = compact(&written).chars().collect();
        ranks.sort_by_key(|&letter| Reverse(height(letter)));

        if !ranks.is_empty() {
            Some(format!("{}{}", suit.symbol(), String::from_iter(ranks)))
        } else if is_full || written.contains(['-', VOID]) {
            Some(format!("{}void", suit.symbol()))
        } else {
            None
        }
    };
    Vec::from_iter(Suit::ALL.into_iter().filter_map(holding)).join(" ")
}

fn by_line(ranks: &str, suits: usize) -> Option<Cut<'_>> {
    let lines: Vec<_> = ranks.trim_end_matches(' ').lines().collect();
    let filled = several(lines.iter().copied())?;

    // An empty line is a void, unless it is only the rest of the mark's own line.
    let has_voids = lines.len() == suits && !lines[0].trim().is_empty();
    Some(Cut {
        pieces: if has_voids { lines } else { filled },
        is_plain: true,
    })
}

/// By spacing if that gives each suit a piece, or else by the order of the cards.
fn within_line(ranks: &str, suits: usize, is_full: bool) -> Option<Cut<'_>> {
    let is_several = is_several_holdings(ranks);
    if !(is_full || is_several || card_count(ranks) >= FEWEST_IN_TWO_SUITS) {
        return None;
    }

    let by_gap = several(ranks.split("  ")).filter(|pieces| is_compact(pieces));
    // Spaces may only part single cards, or set off a `10`.
    let by_word = several(ranks.split([' ', '\n', ',', ';', '/']))
        .filter(|words| is_several || (is_compact(words) && !words.contains(&"10")));
    let by_spacing = [by_gap, by_word].into_iter().flatten();
    let by_spacing = by_spacing.filter(|_| is_full || is_several);

    let falling = runs(ranks, |before, after| after > before);
    let rising = runs(ranks, |before, after| after < before);
    let by_order = std::cmp::min_by_key(falling, rising, Vec::len);
    let is_in_order = by_order.len() == 1;

    let filling = by_spacing.clone().filter(|pieces| pieces.len() == suits);
    let pieces = filling
        .chain([by_order])
        .chain(by_spacing)
        .find(|pieces| pieces.len() <= suits && has_cards_in_several(pieces))?;

    // The red symbols go together. Where a space comes before the next, one came before them too.
    let is_one_word = ranks.ends_with(' ') && !ranks.trim().contains(is_filler);
    let is_plain = (is_several && !is_in_order) || (suits > 2 && !is_one_word);
    Some(Cut { pieces, is_plain })
}

fn is_compact(pieces: &[&str]) -> bool {
    pieces.iter().any(|piece| card_count(piece) > 1)
}

fn has_cards_in_several(pieces: &[&str]) -> bool {
    pieces.iter().filter(|it| card_count(it) > 0).count() > 1
}

fn several<'a>(pieces: impl Iterator<Item = &'a str>) -> Option<Vec<&'a str>> {
    let filled: Vec<_> = pieces.filter(|piece| !piece.trim().is_empty()).collect();
    (filled.len() > 1).then_some(filled)
}

/// Cuts `ranks` between the cards whose heights meet `is_break`, and round a void.
fn runs(ranks: &str, is_break: impl Fn(u8, u8) -> bool) -> Vec<&str> {
    let are_dashes_voids = ranks.matches('-').count() <= 2;

    let mut runs = Vec::new();
    let mut start = 0;
    let mut previous = None;
    for (at, letter) in ranks.char_indices() {
        let is_void = letter == VOID || (are_dashes_voids && ranks[at..].starts_with("- "));
        if letter == '0' || (is_filler(letter) && !is_void) {
            continue;
        }

        let height = (!is_void).then(|| height(letter));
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
