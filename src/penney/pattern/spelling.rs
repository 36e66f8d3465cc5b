//! Reading a pattern from text.

use std::str::FromStr;

use super::{Colour, LatestCards, Pattern};
use crate::penney::error::Error;
use crate::text::{Mistake, Traced, plain, quoted};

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

/// Whether `word` stands between two players' patterns.
pub fn is_versus(word: &str) -> bool {
    let word = word.strip_suffix('.').unwrap_or(word);
    ["vs", "v", "versus", "against"]
        .iter()
        .any(|versus| word.eq_ignore_ascii_case(versus))
}

/// What the letters of some patterns say about their source. Digits say nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Letters {
    Neither,
    Tosses,
    Cards,
    Both,
}

impl Letters {
    pub fn of(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let (mut has_tosses, mut has_cards) = (false, false);
        for text in texts {
            let text = plain(text.as_ref());
            let words = text.split(|c: char| !c.is_ascii_alphanumeric());
            for word in words.filter(|word| read_word(word).is_some()) {
                // `red` and `black` have no H or T, and `heads` and `tails` no R or B.
                has_tosses |= word.contains(['H', 'h', 'T', 't']);
                has_cards |= word.contains(['R', 'r', 'B', 'b']);
            }
        }

        match (has_tosses, has_cards) {
            (false, false) => Self::Neither,
            (true, false) => Self::Tosses,
            (false, true) => Self::Cards,
            (true, true) => Self::Both,
        }
    }

    /// For when nothing but the letters chooses the source.
    pub fn check_unmixed(self) -> Result<(), Error> {
        if self != Self::Both {
            return Ok(());
        }
        Err(Error::Coin(
            "H and T mean a coin, but R and B mean a deck: write only H and T, or only R and B"
                .into(),
        ))
    }
}

/// Any number of cards, in the groups in which they were typed: `RRB BR` has two.
#[derive(Clone, Debug)]
pub struct Spelling(Vec<Vec<Colour>>);

impl Spelling {
    pub fn read(typed: &str) -> Result<Self, Mistake> {
        let text = Traced::of(typed).plain();
        Self::of_plain(text.as_str()).map_err(|word| text.mistake(word, not_a_pattern(word)))
    }

    /// Fails with the first word that is not made of colours.
    fn of_plain(text: &str) -> Result<Self, &str> {
        let words = text.split(is_separator).filter(|word| !word.is_empty());
        let groups = words.map(|word| read_word(word).ok_or(word));
        groups.collect::<Result<_, _>>().map(Self)
    }

    pub fn colours(&self) -> Vec<Colour> {
        self.0.concat()
    }

    /// All the cards as one pattern.
    pub fn pattern(&self) -> Result<Pattern, Error> {
        let pile = self
            .colours()
            .into_iter()
            .fold(LatestCards::EMPTY, LatestCards::then);
        pile.to_pattern().ok_or(Error::Length(pile.cards()))
    }

    /// The groups, if each may be meant as a pattern of its own: `RRB, BRR`, but not `R R B`.
    pub fn as_several(&self) -> Option<Vec<Pattern>> {
        if self.0.len() < 2 || self.0.iter().any(|group| group.len() < 2) {
            return None;
        }
        let alone = |group: &Vec<Colour>| Self(vec![group.clone()]).pattern().ok();
        self.0.iter().map(alone).collect()
    }
}

fn not_a_pattern(word: &str) -> Error {
    Error::NotAPattern(quoted(word))
}

impl FromStr for Pattern {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = plain(text);
        Spelling::of_plain(&text).map_err(not_a_pattern)?.pattern()
    }
}

pub fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == '-'
}

/// The colours of one word, such as `rrb` or `RedBlack`.
pub fn read_word(word: &str) -> Option<Vec<Colour>> {
    let word = word.to_ascii_lowercase();
    let mut rest = word.as_str();

    let mut colours = Vec::new();
    while !rest.is_empty() {
        let (colour, after) = split_first_colour(rest)?;
        colours.push(colour);
        rest = after;
    }
    Some(colours)
}

fn split_first_colour(text: &str) -> Option<(Colour, &str)> {
    SPELLINGS
        .iter()
        .find_map(|&(spelling, colour)| Some((colour, text.strip_prefix(spelling)?)))
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(
                typed.parse::<Pattern>().unwrap().to_string(),
                "RRB",
                "{typed}"
            );
        }
    }

    #[test]
    fn bad_patterns_name_their_fault() {
        let error = |typed: &str| typed.parse::<Pattern>().unwrap_err();
        assert_eq!(error("red blue"), Error::NotAPattern("`blue`".into()));
        assert_eq!(error(" "), Error::Length(0));
        assert_eq!(error(&"R".repeat(40)), Error::Length(40));
    }

    #[test]
    fn a_mistake_points_into_the_text_as_typed() {
        let typed = "\u{feff}red\u{2013}Bl\u{ad}ue\u{a0}red";
        let Mistake { message, span } = Spelling::read(typed).unwrap_err();

        assert!(message.starts_with("`Blue` is not"));
        assert_eq!(&typed[span], "Bl\u{ad}ue");
    }

    #[test]
    fn only_the_patterns_say_what_the_source_is() {
        for (typed, letters) in [
            ("110 against 011", Letters::Neither),
            ("heads tails versus 01", Letters::Tosses),
            ("RRB against black", Letters::Cards),
            ("HT/rb", Letters::Both),
        ] {
            assert_eq!(Letters::of([typed]), letters, "{typed}");
        }
    }
}
