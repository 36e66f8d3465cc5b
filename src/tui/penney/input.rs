//! Reading what is typed on this tab: patterns, and a deck.

use crate::penney::{Deck, Error, Pattern, PatternCause};
use crate::text::{Cause, Caused, NumberCause, Plain, Span, span_of, whole_number};

/// What parts Yvonne's pattern from Zara's.
const VERSUS: [&str; 4] = ["against", "vs", "v", "/"];

#[derive(Debug, PartialEq, Eq)]
pub(super) struct TypedPatterns {
    pub(super) yvonne: Pattern,
    pub(super) zara: Option<Pattern>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum PatternsCause {
    #[error("{0}")]
    Pattern(PatternCause),
    /// The last word is no pattern, but it is the start of "against".
    #[error("{0}")]
    UnfinishedVersus(PatternCause),
}

impl Cause for PatternsCause {
    fn is_unfinished(&self) -> bool {
        match self {
            Self::Pattern(cause) => cause.is_unfinished(),
            Self::UnfinishedVersus(_) => true,
        }
    }
}

/// Yvonne's pattern, and Zara's if it follows after `vs` or a slash, or as a second word of the same
/// length.
pub(super) fn read_patterns(text: &str) -> Result<TypedPatterns, Caused<PatternsCause>> {
    let lower = text.to_ascii_lowercase();
    let versus = VERSUS
        .iter()
        .find_map(|word| lower.find(word).map(|at| at..at + word.len()))
        .or_else(|| gap_between_equal_words(text))
        .unwrap_or(text.len()..text.len());

    let read = |part: Span| {
        Pattern::read(&text[part.clone()]).map_err(|mistake| {
            let mistake = mistake.shifted(part.start);
            let rest = &lower[mistake.span.start..];
            if !rest.is_empty() && VERSUS[0].starts_with(rest) {
                mistake.map(PatternsCause::UnfinishedVersus)
            } else {
                mistake.map(PatternsCause::Pattern)
            }
        })
    };

    let has_zara = !text[versus.end..].trim().is_empty();
    Ok(TypedPatterns {
        yvonne: read(0..versus.start)?,
        zara: has_zara.then(|| read(versus.end..text.len())).transpose()?,
    })
}

/// Whether patterns that have been read were written as heads and tails.
pub(super) fn has_tosses(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    Pattern::is_spelled_as_tosses(&lower.replace(VERSUS[0], ""))
}

/// `RRB BRR` is a pair, where `R B` or `RRB BR` is one pattern with a space in it.
fn gap_between_equal_words(text: &str) -> Option<Span> {
    let [first, second] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_pair = first.len() == second.len() && first.len() > 1;
    is_pair.then(|| span_of(first, text).end..span_of(second, text).start)
}

const DECK_FORMS: &str =
    "type the red and black counts, such as 20 32, or a number of decks, such as 2 decks";

#[derive(Debug, PartialEq, thiserror::Error)]
pub(super) enum DeckCause {
    #[error(transparent)]
    Number(NumberCause),
    #[error(transparent)]
    Size(Error),
    #[error("{DECK_FORMS}")]
    Malformed,
    #[error("{DECK_FORMS}")]
    Unfinished,
}

impl Cause for DeckCause {
    fn is_unfinished(&self) -> bool {
        match self {
            Self::Number(cause) => cause.is_unfinished(),
            Self::Size(_) | Self::Malformed => false,
            Self::Unfinished => true,
        }
    }
}

/// A number, and the word after it if there is one.
#[derive(Clone, Copy)]
struct Amount<'a> {
    count: usize,
    unit: &'a str,
}

impl Amount<'_> {
    fn may_be(self, units: &str) -> bool {
        units.starts_with(&self.unit.to_ascii_lowercase())
    }
}

/// `20 32`, `32 black + 20 red`, `2 decks`, or a lone number of decks.
pub(super) fn read_deck(typed: &str) -> Result<Deck, Caused<DeckCause>> {
    let plain = Plain::of(typed);
    let amounts = amounts(plain.as_str()).map_err(|mistake| plain.locate(mistake))?;

    let deck = match amounts[..] {
        [decks] if decks.may_be("decks") => Deck::several(decks.count).map_err(DeckCause::Size),
        [red, black] | [black, red] if red.may_be("reds") && black.may_be("blacks") => {
            Deck::new(red.count, black.count).map_err(DeckCause::Size)
        }
        [] | [_] => Err(DeckCause::Unfinished),
        _ => Err(DeckCause::Malformed),
    };
    deck.map_err(|cause| Caused::new(cause, 0..typed.len()))
}

fn amounts(text: &str) -> Result<Vec<Amount<'_>>, Caused<DeckCause>> {
    let words = text
        .split([' ', '\n', ',', '+', '/'])
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("and"));
    let mut amounts: Vec<Amount> = Vec::new();

    for word in words {
        let span = span_of(word, text);
        let number = word.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let unit = &word[number.len()..];

        if !number.is_empty() {
            let count = whole_number(number)
                .map_err(|mistake| mistake.map(DeckCause::Number).shifted(span.start))?;
            let count = usize::try_from(count).unwrap_or(usize::MAX);
            amounts.push(Amount { count, unit });
        } else if let Some(bare) = amounts.last_mut().filter(|last| last.unit.is_empty()) {
            bare.unit = unit;
        } else {
            return Err(Caused::new(DeckCause::Malformed, span));
        }
    }
    Ok(amounts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decks_are_read_in_either_order() {
        for typed in [
            "20 32",
            "20,32",
            "20 red + 32 black",
            "32 Black and 20 red",
            "32b 20r",
        ] {
            assert_eq!(read_deck(typed), Ok(Deck::new(20, 32).unwrap()), "{typed}");
        }
        assert_eq!(read_deck("2 decks"), Ok(Deck::new(52, 52).unwrap()));
    }

    #[test]
    fn a_bad_deck_has_a_cause() {
        let cause = |typed| read_deck(typed).unwrap_err().cause;
        for typed in ["20 red 32 red", "1 2 3", "red 20 32", "20 32 green"] {
            assert_eq!(cause(typed), DeckCause::Malformed, "{typed}");
        }
        assert_eq!(
            ["", "20 red"].map(cause),
            [DeckCause::Unfinished, DeckCause::Unfinished]
        );
        assert!(matches!(cause("9 decks"), DeckCause::Size(_)));
    }

    #[test]
    fn only_the_wrong_word_of_a_pair_is_a_mistake() {
        let typed = "red red black against BRR";
        for end in 0..=typed.len() {
            let read = read_patterns(&typed[..end]);
            assert!(
                read.err()
                    .is_none_or(|mistake| mistake.cause.is_unfinished()),
                "{end}"
            );
        }

        let mistake = read_patterns("RRB vs BXR").unwrap_err();
        assert_eq!(
            (mistake.cause.is_unfinished(), mistake.span),
            (false, 7..10)
        );
    }
}
