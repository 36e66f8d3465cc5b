//! The parts of a claim, and how they are read.

use std::fmt;

use super::hand::FULL;
use super::{Error, Shape, Suit};
use crate::text::quoted;

/// All the points in the deck on the richest scale.
const MOST_POINTS: u8 = 160;

/// `12`, `15-17` or, with no top, `26+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Range {
    pub(super) low: u8,
    pub(super) high: Option<u8>,
}

/// One condition. The variants are in the order that they are printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Term {
    Points(Range),
    Balanced,
    SemiBalanced,
    Pattern(Shape),
    /// Spades, hearts, diamonds and clubs.
    Lengths([u8; 4]),
    Length(Suit, Range),
}

impl Range {
    pub(super) fn exactly(value: u8) -> Self {
        Self {
            low: value,
            high: Some(value),
        }
    }

    /// Whether the two make sense as bounds on one number, as `12+` and `0-17` do.
    fn narrows(self, other: Self) -> bool {
        let reaches = |a: Self, b: Self| a.high.is_none_or(|high| high > a.low && high >= b.low);
        reaches(self, other) && reaches(other, self) && self.high.or(other.high).is_some()
    }

    fn could_be_a_length(self) -> bool {
        self.low <= 7 && self.high.is_none_or(|high| high == self.low)
    }

    fn read(word: &str, most: u8, unit: &str) -> Result<Self, Error> {
        let number = |digits: &str| match digits.parse() {
            _ if !is_digits(digits) => Err(mistake(
                word,
                "is not a range: write one like 12, 15-17 or 26+",
            )),
            Ok(value) if value <= most => Ok(value),
            _ => Err(mistake(
                word,
                &format!("is too many {unit}: there are at most {most}"),
            )),
        };
        let tight = word.replace(' ', "").replace("..", "-");
        match (tight.strip_suffix('+'), tight.split_once('-')) {
            (Some(low), _) => Ok(Self {
                low: number(low)?,
                high: None,
            }),
            (None, None) => number(&tight).map(Self::exactly),
            (None, Some((low, high))) => match (number(low)?, number(high)?) {
                (low, high) if low <= high => Ok(Self {
                    low,
                    high: Some(high),
                }),
                (low, high) => {
                    let lengths = if low <= 7 {
                        format!(", or name each suit, as in {low} spades, {high} hearts")
                    } else {
                        String::new()
                    };
                    Err(mistake(
                        word,
                        &format!("is a reversed range: write {high}-{low}{lengths}"),
                    ))
                }
            },
        }
    }
}

/// Points, and whether a word such as `hcp` says that they are.
#[derive(Clone, Copy)]
struct WrittenPoints {
    range: Range,
    has_unit: bool,
}

impl WrittenPoints {
    /// Refuses a bare number that may have been meant as a length, as in `5 4 3 1` or `11+ ♠5+`.
    fn check_clear(self, word: &str, earlier: &[Self], follows_suit: bool) -> Result<(), Error> {
        let agrees =
            |other: &Self| self.range.narrows(other.range) || (self.has_unit && other.has_unit);
        let may_be_length = follows_suit && !self.has_unit && self.range.could_be_a_length();
        if may_be_length || !earlier.iter().all(agrees) {
            let advice =
                "is unclear: add hcp for points, or a suit after it for a length, as in 5+ hearts";
            return Err(mistake(word, advice));
        }
        Ok(())
    }
}

impl Term {
    pub(super) fn is_shape(self) -> bool {
        !matches!(self, Self::Points(_) | Self::Length(..))
    }

    /// Every term in `text`, with the word that it starts at.
    pub(super) fn read_all(text: &str) -> Result<Vec<(Self, &str)>, Error> {
        let (mut terms, mut points) = (Vec::new(), Vec::new());
        for clause in text.split([',', ';', '&', '/', '\n', '\r']) {
            let clause_start = terms.len();
            let mut words = words(clause).peekable();
            while let Some(word) = words.next() {
                let term = if word.eq_ignore_ascii_case("and") {
                    continue;
                } else if !word.starts_with(is_numeric) {
                    named_shape(word)?
                } else if let Some(shape) = written_shape(word) {
                    shape?
                } else if let Some(suit) = words.peek().and_then(|next| next.parse::<Suit>().ok()) {
                    words.next();
                    Self::Length(suit, Range::read(word, FULL as u8, &suit.to_string())?)
                } else {
                    let has_unit = words.next_if(|next| is_points_unit(next)).is_some();
                    let read = WrittenPoints {
                        range: Range::read(word, MOST_POINTS, "points")?,
                        has_unit,
                    };
                    let follows_suit =
                        matches!(terms[clause_start..].last(), Some((Self::Length(..), _)));
                    read.check_clear(word, &points, follows_suit)?;
                    points.push(read);
                    Self::Points(read.range)
                };
                terms.push((term, word));
            }
        }
        Ok(terms)
    }
}

pub(super) fn mistake(word: &str, problem: &str) -> Error {
    Error::Claim(format!("{} {problem}", quoted(word)))
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_numeric(c: char) -> bool {
    c.is_ascii_digit() || "+-=.".contains(c)
}

fn is_points_unit(word: &str) -> bool {
    ["hcp", "hcps", "point", "points", "pt", "pts"]
        .iter()
        .any(|unit| word.eq_ignore_ascii_case(unit))
}

/// Numbers and words, which need no space between them, as in `5+hearts`.
fn words(clause: &str) -> impl Iterator<Item = &str> {
    let mut rest = clause.trim();
    std::iter::from_fn(move || {
        let end = if rest.starts_with(is_numeric) {
            number_length(rest)
        } else {
            rest.find(|c: char| c == ' ' || c.is_ascii_digit())
                .unwrap_or(rest.len())
        };
        let (word, after) = rest.split_at(end);
        rest = after.trim_start();
        (!word.is_empty()).then_some(word)
    })
}

/// A number runs on over the spaces beside a sign, as in `15 - 17` and `26 +`.
fn number_length(text: &str) -> usize {
    let mut end = 0;
    loop {
        end += text[end..]
            .find(|c| !is_numeric(c))
            .unwrap_or(text.len() - end);
        let next = text[end..].trim_start_matches(' ');
        let is_joined = text[..end].ends_with(['-', '=']) || next.starts_with(['-', '=', '+']);
        if !is_joined || !next.starts_with(is_numeric) {
            return end;
        }
        end = text.len() - next.len();
    }
}

fn named_shape(word: &str) -> Result<Term, Error> {
    match word.to_ascii_lowercase().as_str() {
        "balanced" | "bal" => Ok(Term::Balanced),
        "semi-balanced" | "semibalanced" | "semi-bal" => Ok(Term::SemiBalanced),
        "nt" => Err(mistake(
            word,
            "is part of a call: write what the call shows, as in 15-17 balanced",
        )),
        _ if word.parse::<Suit>().is_ok() => {
            Err(mistake(word, "needs a length before it, as in 5+ hearts"))
        }
        _ if is_points_unit(word) => {
            Err(mistake(word, "needs a number before it, as in 15-17 hcp"))
        }
        _ => Err(mistake(
            word,
            "is not a term: use points (15-17), a length (5+ hearts) or a shape (balanced)",
        )),
    }
}

/// `5-4-3-1`, `5431` or `5=4=3=1`; `None` for a word that does not look like a shape.
fn written_shape(word: &str) -> Option<Result<Term, Error>> {
    let tight = word.replace(' ', "");
    let is_bare = tight.len() == 4 && is_digits(&tight);
    let is_ordered = tight.contains('=');
    let parts: Vec<_> = match (is_bare, is_ordered) {
        (true, _) => tight.split_inclusive(|_| true).collect(),
        (_, true) => tight.split('=').collect(),
        _ if tight.matches('-').count() > 1 => tight.split('-').collect(),
        _ => return None,
    };
    let lengths: Option<Vec<u8>> = parts
        .iter()
        .map(|part| part.parse().ok().filter(|_| is_digits(part)))
        .collect();
    let Some(lengths) = lengths.and_then(|lengths| <[u8; 4]>::try_from(lengths).ok()) else {
        return Some(Err(mistake(
            word,
            "is not a shape: give four lengths, as in 5-4-3-1 or 5=4=3=1",
        )));
    };
    let (shape, size) = (
        Shape::of(lengths),
        lengths.into_iter().map(usize::from).sum::<usize>(),
    );
    Some(if size != FULL {
        Err(mistake(
            word,
            &format!("is not a shape: its lengths add up to {size}, not {FULL}"),
        ))
    } else if is_ordered {
        Ok(Term::Lengths(lengths))
    } else if is_bare && !lengths.is_sorted_by(|a, b| a >= b) {
        // Players write 4531 for suits in order, but 5431 for any order.
        let ordered = Term::Lengths(lengths);
        Err(mistake(
            word,
            &format!("is ambiguous: write {ordered} for suits in order, or {shape} for any order"),
        ))
    } else {
        Ok(Term::Pattern(shape))
    })
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.high {
            None => write!(f, "{}+", self.low),
            Some(high) if high == self.low => write!(f, "{high}"),
            Some(high) => write!(f, "{}-{high}", self.low),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(range) => write!(f, "{range} hcp"),
            Self::Balanced => f.write_str("balanced"),
            Self::SemiBalanced => f.write_str("semi-balanced"),
            Self::Pattern(shape) => write!(f, "{shape}"),
            Self::Lengths([s, h, d, c]) => write!(f, "{s}={h}={d}={c}"),
            Self::Length(suit, range) => write!(f, "{range} {suit}"),
        }
    }
}
