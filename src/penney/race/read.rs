//! Reading a pattern in a source's symbols.

use super::limits::LONGEST_PATTERN;
use super::source::{BLACK, Kind, RED};
use super::{Source, Symbol, symbols};
use crate::penney::Colour;
use crate::penney::pattern::{is_separator, read_word};
use crate::text::{Cause, Caused, Plain, quoted, span_of};

/// What may stand between two patterns.
pub(crate) const VERSUS: &str = "vs";

/// Why some text is not a pattern of a source.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum RaceCause {
    #[error("a pattern has from 1 to {LONGEST_PATTERN} symbols, not 0")]
    Empty,
    #[error("a pattern has from 1 to {LONGEST_PATTERN} symbols, not {0}")]
    TooLong(usize),
    /// The text ends with this word, which stops partway through a colour's name.
    #[error("{} {NOT_COLOURS}", quoted(.0))]
    UnfinishedWord(String),
    #[error("{} {NOT_COLOURS}", quoted(.0))]
    UnknownWord(String),
    #[error("the source lacks the symbol {}: it has {letters}", quoted(.typed))]
    UnknownSymbol { typed: String, letters: String },
}

const NOT_COLOURS: &str = "has a symbol that a coin or deck lacks: use H and T, R and B, or 1 and 0, \
                           or race on a die or on symbols";

impl RaceCause {
    /// Whether a die or symbols might spell what a coin or deck cannot.
    pub(crate) fn suggests_another_source(&self) -> bool {
        matches!(self, Self::UnfinishedWord(_) | Self::UnknownWord(_))
    }
}

impl Cause for RaceCause {
    fn is_unfinished(&self) -> bool {
        matches!(self, Self::Empty | Self::UnfinishedWord(_))
    }
}

type Reading = Result<Vec<Symbol>, Caused<RaceCause>>;

impl Source {
    /// `HH HT` and `HH vs HT` are two patterns, where `H T H` and `red red black` are one.
    pub(crate) fn read_patterns(&self, text: &str) -> Result<Vec<String>, Caused<RaceCause>> {
        let words = text
            .split(|c: char| c.is_whitespace() || ",;".contains(c))
            .filter(|word| !word.chars().all(is_separator));

        let mut patterns = Vec::new();
        let mut has_versus = false;
        for word in words {
            match self.read_pattern(word) {
                _ if word == VERSUS && !patterns.is_empty() => has_versus = true,
                Ok(pattern) => patterns.push(pattern),
                Err(_) if VERSUS.starts_with(word) && !patterns.is_empty() => has_versus = true,
                Err(mistake) => return Err(mistake.shifted(span_of(word, text).start)),
            }
        }

        let is_spelled_out = patterns.iter().all(|word| word.chars().count() == 1);
        if is_spelled_out && !has_versus && !patterns.is_empty() {
            patterns = vec![patterns.concat()];
        }
        Ok(patterns)
    }

    /// The pattern as it is printed, or where in `typed` a mistake lies.
    pub(crate) fn read_pattern(&self, typed: &str) -> Result<String, Caused<RaceCause>> {
        self.read_symbols(typed).map(|pattern| self.spell(&pattern))
    }

    pub(super) fn read_symbols(&self, typed: &str) -> Reading {
        let plain = Plain::of(typed);
        self.read_plain(plain.as_str())
            .map_err(|mistake| plain.locate(mistake))
    }

    fn read_plain(&self, text: &str) -> Reading {
        let mut pattern = Vec::new();
        for word in text.split(is_separator) {
            pattern.extend(match self.kind() {
                Kind::Die(_) | Kind::Symbols => self.read_letters(word, text)?,
                Kind::Coin(_) | Kind::Deck(_) | Kind::DeckLessPatterns(_) => {
                    read_colours(word, text)?
                }
            });
        }

        match pattern.len() {
            0 => Err(Caused::new(RaceCause::Empty, text.len()..text.len())),
            1..=LONGEST_PATTERN => Ok(pattern),
            length => {
                let span = span_of(text.trim(), text);
                Err(Caused::new(RaceCause::TooLong(length), span))
            }
        }
    }

    /// Reads one `word` of `text`, a symbol for each character.
    fn read_letters(&self, word: &str, text: &str) -> Reading {
        let read_letter = |(at, typed): (usize, char)| {
            let capital = typed.to_ascii_uppercase();
            let symbol = self.letters().iter().position(|&letter| letter == capital);

            symbol.ok_or_else(|| {
                let cause = RaceCause::UnknownSymbol {
                    typed: typed.into(),
                    letters: symbols::with_ranges(self.letters()),
                };
                Caused::new(cause, span_of(&word[at..at + typed.len_utf8()], text))
            })
        };
        word.char_indices().map(read_letter).collect()
    }
}

/// Reads one `word` of `text`, such as `hht` or `RedBlack`.
fn read_colours(word: &str, text: &str) -> Reading {
    let colours = read_word(word).map_err(|flaw| {
        let cause = if flaw.is_unfinished(word, text) {
            RaceCause::UnfinishedWord(word.into())
        } else {
            RaceCause::UnknownWord(word.into())
        };
        Caused::new(cause, span_of(word, text))
    })?;

    let symbol = |colour| if colour == Colour::Red { RED } else { BLACK };
    Ok(colours.into_iter().map(symbol).collect())
}
