//! Reading any number of cards, in the words that patterns are written in.

use super::Colour;
use super::read::{is_separator, read_word};
use crate::text::{Plain, quoted};

/// Why some text is not a row of cards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RowCause {
    #[error("there are no cards: list them as in RBBR")]
    Empty,
    #[error("{} is not a row of cards: use R and B, H and T, or red and black", quoted(.0))]
    UnknownWord(String),
}

impl Colour {
    pub(crate) fn read_row(typed: &str) -> Result<Vec<Self>, RowCause> {
        let mut cards = Vec::new();
        for word in Plain::of(typed).as_str().split(is_separator) {
            cards.extend(read_word(word).map_err(|_| RowCause::UnknownWord(word.into()))?);
        }

        if cards.is_empty() {
            return Err(RowCause::Empty);
        }
        Ok(cards)
    }
}
