//! The patterns, decks and coins that the user chooses: how they are read, named and stepped.

use std::cmp::Ordering;

use crate::penney::{Coin, Deck, Letters, Pattern, Spelling, is_versus};
use crate::text::{Mistake, Span, Traced, quoted, span_of, whole_number};

#[derive(Debug, PartialEq, Eq)]
pub struct TypedPatterns {
    pub yvonne: Pattern,
    pub zara: Option<Pattern>,
    pub letters: Letters,
}

/// Yvonne's pattern, and Zara's if it follows after `vs` or a slash, or as a second group of the same
/// length.
pub fn read_patterns(text: &str) -> Result<TypedPatterns, Mistake> {
    let read = |part: Span| {
        Spelling::read(&text[part.clone()]).map_err(|mistake| mistake.shifted(part.start))
    };
    let pattern = |spelling: Spelling| spelling.pattern().map_err(Mistake::refusal);

    let versus = find_versus(text).unwrap_or(text.len()..text.len());
    let first = read(0..versus.start)?;
    let (yvonne, zara) = if !text[versus.end..].trim().is_empty() {
        let second = read(versus.end..text.len())?;
        (pattern(first)?, Some(pattern(second)?))
    } else {
        match first.as_several().as_deref() {
            None => (pattern(first)?, None),
            Some(&[yvonne, zara]) if yvonne.k() == zara.k() => (yvonne, Some(zara)),
            Some(_) => {
                let message = format!(
                    "{} may be one pattern or several: close the gaps for one, or race several \
                     in the Race view",
                    quoted(text.trim())
                );
                return Err(Mistake::new(message, span_of(text.trim(), text)));
            }
        }
    };

    Ok(TypedPatterns {
        yvonne,
        zara,
        letters: Letters::of([&text[..versus.start], &text[versus.end..]]),
    })
}

/// The word or slash that parts the patterns. It needs no spaces round it: `RRBvBRR`.
fn find_versus(text: &str) -> Option<Span> {
    const LONGEST: usize = "against.".len();

    let is_mark = |span: &Span| {
        text.get(span.clone())
            .is_some_and(|mark| mark == "/" || is_versus(mark))
    };
    let longest_first = |start| (1..=LONGEST).rev().map(move |bytes| start..start + bytes);
    (0..text.len()).flat_map(longest_first).find(is_mark)
}

const DECK_FORMS: &str =
    "type the red and black counts, such as 20 32, or a number of decks, such as 2 decks";

/// A number, and the word after it if there is one.
#[derive(Clone, Copy)]
struct NumberAndUnit<'a> {
    count: usize,
    unit: &'a str,
}

impl NumberAndUnit<'_> {
    fn may_be(self, units: &str) -> bool {
        units.starts_with(&self.unit.to_ascii_lowercase())
    }
}

/// `20 32`, `32 black + 20 red`, `2 decks`, or a lone number of decks.
pub fn read_deck(typed: &str) -> Result<Deck, Mistake> {
    let text = Traced::of(typed).plain();
    let whole = text.as_str();

    match amounts(&text)?[..] {
        // 20 is too many decks, but it may be the start of 20 32.
        [decks] if decks.may_be("decks") => {
            Deck::several(decks.count).map_err(|error| text.mistake(whole, error))
        }
        [red, black] | [black, red] if red.may_be("reds") && black.may_be("blacks") => {
            Deck::new(red.count, black.count).map_err(Mistake::refusal)
        }
        _ => Err(text.mistake(whole, DECK_FORMS)),
    }
}

fn amounts(text: &Traced) -> Result<Vec<NumberAndUnit<'_>>, Mistake> {
    let words = text
        .as_str()
        .split([' ', '\n', ',', '+', '/'])
        .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("and"));
    let mut amounts: Vec<NumberAndUnit> = Vec::new();

    for word in words {
        let number = word.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let unit = &word[number.len()..];

        if number.len() > 1 && number.starts_with('0') {
            // The end of `1,000` is no count of black cards.
            return Err(text.mistake(word, DECK_FORMS));
        } else if !number.is_empty() {
            let count = whole_number(number).map_err(|mistake| text.mistake(number, mistake))?;
            let count = usize::try_from(count).unwrap_or(usize::MAX);
            amounts.push(NumberAndUnit { count, unit });
        } else if let Some(bare) = amounts.last_mut().filter(|last| last.unit.is_empty()) {
            bare.unit = unit;
        } else {
            return Err(text.mistake(word, DECK_FORMS));
        }
    }
    Ok(amounts)
}

/// `26 + 26 cards`, or `8 decks`.
pub fn deck_name(deck: Deck) -> String {
    let decks = deck.cards() / Deck::STANDARD.cards();
    if decks > 1 && Deck::several(decks) == Ok(deck) {
        format!("{decks} decks")
    } else {
        format!("{} + {} cards", deck.red(), deck.black())
    }
}

/// The next stop on that `side` of `coin`. The stops are at every 5%, and at 1% and 99%.
pub fn nudged(coin: Coin, side: Ordering) -> Option<Coin> {
    let percents = (0..=100)
        .step_by(5)
        .map(|percent: u32| percent.clamp(1, 99));
    let stops = percents.flat_map(|percent| Coin::new(percent, 100));
    let mut beyond = stops.filter(|stop| stop.heads().cmp(&coin.heads()) == side);

    match side {
        Ordering::Less => beyond.last(),
        _ => beyond.next(),
    }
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
        let cause = |typed| read_deck(typed).unwrap_err().message;
        for typed in [
            "20 red 32 red",
            "1 2 3",
            "red 20 32",
            "20 32 green",
            "",
            "20 red",
            "1,000",
        ] {
            assert_eq!(cause(typed), DECK_FORMS, "{typed}");
        }
        assert!(cause("9 decks").contains("from 1 to 8 decks"));
    }

    #[test]
    fn only_the_wrong_word_of_a_pair_is_a_mistake() {
        for typed in ["red red black against BRR", "RRB BRR"] {
            for start in (0..=typed.len()).map(|end| &typed[..end]) {
                let mistake = read_patterns(start).err();
                assert!(mistake.is_none_or(|it| it.is_at_end_of(start)), "{start}");
            }
        }
        assert_eq!(read_patterns("RRB vs BXR").unwrap_err().span, 7..10);
    }

    #[test]
    fn a_pair_is_told_from_one_pattern_by_its_cards() {
        let read = |typed| read_patterns(typed).map(|read| (read.yvonne, read.zara));
        let pattern = |letters: &str| letters.parse::<Pattern>().unwrap();

        for typed in [
            "RRB, BRR",
            "RRB-BRR",
            "RRB Vs. BRR",
            "RRBvBRR",
            "R R B versus B R R",
        ] {
            assert_eq!(
                read(typed),
                Ok((pattern("RRB"), Some(pattern("BRR")))),
                "{typed}"
            );
        }
        for typed in ["heads tails", "red black", "R, B"] {
            assert_eq!(read(typed), Ok((pattern("RB"), None)), "{typed}");
        }
        for typed in ["RRB BR", "RRB BRR BBR"] {
            assert!(read(typed).unwrap_err().message.contains("or several"));
        }
    }
}
