//! The cards of one suit as they are written: `AQ1052`, `A Q x x`, `-`.

use super::written::WrittenCard;
use crate::bridge::{Rank, Suit};
use crate::text::{Mistake, Traced, quoted};

pub const VOID_WORDS: [&str; 2] = ["void", "none"];

/// What a word for a void is shortened to. Unlike a dash, it can mean nothing else.
pub const VOID: char = '∅';

/// The part of a hand's text that gives the cards of one suit.
#[derive(Clone, Copy)]
pub struct SuitText<'a> {
    pub suit: Suit,
    pub ranks: &'a str,
}

impl SuitText<'_> {
    /// Its ranks must be a slice of `text`.
    pub fn cards(self, text: &Traced) -> Result<Vec<WrittenCard>, Mistake> {
        let ranks = text.excerpt(self.ranks).replace("10", "T");

        let card = |written: &str| {
            let rank = written.chars().next().and_then(Rank::lettered);
            if rank.is_none() && !matches!(written, "x" | "X" | "×") {
                let message = format!(
                    "{} is not a rank: use A, K, Q, J, T or 10, 9 to 2, or x",
                    quoted(written)
                );
                return Err(ranks.mistake(written, message));
            }
            Ok(WrittenCard {
                suit: self.suit,
                rank,
                span: ranks.span(written),
            })
        };
        let letters = ranks.as_str().matches(|c| !is_filler(c));
        letters.map(card).collect()
    }
}

pub fn is_filler(c: char) -> bool {
    c.is_whitespace() || c == VOID || ".,;:/-".contains(c)
}

/// One letter a card, and nothing else.
pub fn compact(ranks: &str) -> String {
    ranks.replace("10", "T").replace(is_filler, "")
}

pub fn card_count(ranks: &str) -> usize {
    compact(ranks).chars().count()
}

/// `AQ5 K4` and `A.K` are two holdings, but `A Q 5` is one.
pub fn is_several_holdings(ranks: &str) -> bool {
    let runs = ranks.split(is_filler).filter(|run| card_count(run) > 1);
    runs.count() > 1 || ranks.trim_matches(['.', ' ', '\n']).contains('.')
}

/// The mistake for a holding, a slice of `text`, that is more than one.
pub fn not_one_holding(text: &Traced, SuitText { suit, ranks }: SuitText) -> Mistake {
    let message = format!(
        "{} is not one holding in {suit}: mark every suit or none, with - for a void",
        quoted(ranks.trim())
    );
    text.mistake(ranks.trim(), message)
}
