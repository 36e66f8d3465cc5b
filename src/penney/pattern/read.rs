//! Reading a pattern from text.

use std::fmt;
use std::str::FromStr;

use super::{Colour, Pattern, Pile};
use crate::penney::Error;
use crate::text::{Cause, Caused, Plain, quoted, span_of};

/// Each comes before any shorter one that it starts with.
const SPELLINGS: [(&str, Colour); 12] = [
    ("red", Colour::Red),
    ("black", Colour::Black),
    ("heads", Colour::Red),
    ("head", Colour::Red),
    ("tails", Colour::Black),
    ("tail", Colour::Black),
    ("r", Colour::Red),
    ("b", Colour::Black),
    ("h", Colour::Red),
    ("t", Colour::Black),
    ("1", Colour::Red),
    ("0", Colour::Black),
];

/// Why some text is not a pattern.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PatternCause {
    /// There are no colours yet.
    Empty,
    /// The text ends with this word, which stops partway through a colour's name.
    UnfinishedWord(String),
    /// This word is not made of colours.
    UnknownWord(String),
    /// There are this many colours.
    TooLong(usize),
}

impl Cause for PatternCause {
    fn is_unfinished(&self) -> bool {
        matches!(self, Self::Empty | Self::UnfinishedWord(_))
    }
}

impl From<PatternCause> for Error {
    fn from(cause: PatternCause) -> Self {
        match cause {
            PatternCause::Empty => Self::Length(0),
            PatternCause::TooLong(cards) => Self::Length(cards),
            PatternCause::UnfinishedWord(word) | PatternCause::UnknownWord(word) => {
                Self::NotAPattern(quoted(&word))
            }
        }
    }
}

impl fmt::Display for PatternCause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::from(self.clone()).fmt(f)
    }
}

impl Pattern {
    /// Whether `text`, which reads as patterns, spells them as heads and tails.
    pub(crate) fn is_spelled_as_tosses(text: &str) -> bool {
        // Neither `red` nor `black` has one of these letters.
        text.contains(['H', 'h', 'T', 't'])
    }

    /// As [`str::parse`], and says where in `typed` a mistake lies.
    pub(crate) fn read(typed: &str) -> Result<Self, Caused<PatternCause>> {
        let plain = Plain::of(typed);
        read_plain(plain.as_str()).map_err(|mistake| plain.locate(mistake))
    }
}

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text).map_err(|mistake| mistake.cause.into())
    }
}

fn read_plain(text: &str) -> Result<Pattern, Caused<PatternCause>> {
    let mut pile = Pile::EMPTY;
    for word in text.split(is_separator) {
        let colours = read_word(word).map_err(|flaw| flaw.at(word, text))?;
        pile = colours.into_iter().fold(pile, Pile::then);
    }

    pile.to_pattern().ok_or_else(|| match pile.cards() {
        0 => Caused::new(PatternCause::Empty, text.len()..text.len()),
        cards => Caused::new(PatternCause::TooLong(cards), span_of(text.trim(), text)),
    })
}

pub(in crate::penney) fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == '-'
}

/// The colours of one word, such as `rrb` or `RedBlack`.
pub(in crate::penney) fn read_word(word: &str) -> Result<Vec<Colour>, BadWord> {
    let word = word.to_ascii_lowercase();
    let mut rest = word.as_str();
    // `bla` is read as `b` and then fails at `la`, so a name that is cut short starts a step back.
    let mut from_last_colour = rest;

    let mut colours = Vec::new();
    while !rest.is_empty() {
        let Some((colour, after)) = split_first_colour(rest) else {
            let may_grow = starts_a_spelling(from_last_colour);
            return Err(BadWord { may_grow });
        };
        colours.push(colour);
        from_last_colour = rest;
        rest = after;
    }
    Ok(colours)
}

fn split_first_colour(text: &str) -> Option<(Colour, &str)> {
    SPELLINGS
        .iter()
        .find_map(|&(spelling, colour)| Some((colour, text.strip_prefix(spelling)?)))
}

fn starts_a_spelling(text: &str) -> bool {
    SPELLINGS
        .iter()
        .any(|(spelling, _)| spelling.starts_with(text))
}

pub(in crate::penney) struct BadWord {
    /// Whether more letters could put it right.
    may_grow: bool,
}

impl BadWord {
    /// Whether `word` ends `text`, and more typing could put it right.
    pub(in crate::penney) fn is_unfinished(&self, word: &str, text: &str) -> bool {
        self.may_grow && span_of(word, text).end == text.len()
    }

    fn at(self, word: &str, text: &str) -> Caused<PatternCause> {
        let span = span_of(word, text);
        let cause = if self.is_unfinished(word, text) {
            PatternCause::UnfinishedWord(word.into())
        } else {
            PatternCause::UnknownWord(word.into())
        };
        Caused::new(cause, span)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mistake(typed: &str) -> Caused<PatternCause> {
        Pattern::read(typed).unwrap_err()
    }

    #[test]
    fn patterns_are_read_in_every_spelling() {
        for typed in [
            "rrb",
            "R R B",
            "red, red, black",
            "r–r–b",
            "HHT",
            "110",
            "1, 1, 0",
            "heads heads tails",
            "RedRedBlack\r\n",
        ] {
            assert_eq!(Pattern::read(typed).unwrap().to_string(), "RRB", "{typed}");
        }
    }

    #[test]
    fn bad_patterns_name_their_fault() {
        assert!(mistake("red blue").to_string().starts_with("`blue` is not"));
        assert!(mistake(" ").to_string().ends_with("not 0"));
        assert!(mistake(&"R".repeat(40)).to_string().ends_with("not 40"));
    }

    #[test]
    fn a_mistake_points_into_the_text_as_typed() {
        let typed = "\u{feff}red\u{2013}Bl\u{ad}ue\u{a0}red";
        let Caused { cause, span } = mistake(typed);

        assert_eq!(cause, PatternCause::UnknownWord("Blue".into()));
        assert_eq!(&typed[span], "Bl\u{ad}ue");
    }

    #[test]
    fn only_text_that_more_typing_can_mend_is_unfinished() {
        for typed in ["", " , ", "bla", "red RE", "rrblac", "h hea", "tai"] {
            assert!(mistake(typed).cause.is_unfinished(), "{typed}");
        }
        for typed in ["x", "blu", "la", "bla ", "bla red", "rede", &"R".repeat(27)] {
            assert!(!mistake(typed).cause.is_unfinished(), "{typed}");
        }
    }
}
