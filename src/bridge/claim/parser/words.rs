//! The words of a claim: where each one ends, and how a parser fails at one.
//!
//! Each parser here passes over the spaces before its word.

use winnow::Parser;
use winnow::combinator::{eof, preceded};
use winnow::error::{ErrMode, ModalResult, ParserError};
use winnow::token::{take_till, take_while};

use crate::bridge::flaw::{ClaimFlaw, Expected};
use crate::bridge::{Flaw, Suit};
use crate::text::Traced;

pub(super) const POINTS: &[&str] = &["hcp", "hcps", "point", "points", "pt", "pts"];

/// Phrases as players say them, and as the parser reads them.
const PHRASES: [(&str, &str); 2] = [(" to ", "-"), ("semi bal", "semi-bal")];

/// What ends a word, and is no part of the next.
const PUNCTUATION: &str = " ,;&/\n\r():<>=≤≥";

pub(super) type Parsed<'a, T> = ModalResult<T, Fault<'a>>;

/// Where a parser stopped.
#[derive(Debug)]
pub(super) enum Fault<'a> {
    /// The parser does not apply to this remainder of the text, though another may.
    NoMatch(&'a str),
    Wrong(&'a str, Flaw),
}

impl<'a> Fault<'a> {
    /// The fault of finding `rest` where something else must come.
    pub(super) fn expecting(expected: Expected, rest: &'a str) -> Self {
        let found = next_piece(rest);
        let flaw = ClaimFlaw::Unexpected {
            expected,
            found: found.into(),
        };
        Self::Wrong(found, flaw.into()).unfinished_if(found.is_empty())
    }

    pub(super) fn new(part: &'a str, flaw: ClaimFlaw) -> Self {
        Self::Wrong(part, flaw.into())
    }

    pub(super) fn unfinished_if(self, may_go_on: bool) -> Self {
        match self {
            Self::Wrong(part, flaw) if may_go_on => {
                Self::Wrong(part, Flaw::Unfinished(Box::new(flaw)))
            }
            fault => fault,
        }
    }

    /// Ends the reading, so that no other parser is tried.
    pub(super) fn stop<T>(self) -> Parsed<'a, T> {
        Err(ErrMode::Cut(self))
    }

    pub(super) fn explained(self) -> (&'a str, Flaw) {
        match self {
            Self::NoMatch(rest) => Self::expecting(Expected::Term, rest).explained(),
            Self::Wrong(part, flaw) => (part, flaw),
        }
    }
}

impl<'a> ParserError<&'a str> for Fault<'a> {
    type Inner = Self;

    fn from_input(input: &&'a str) -> Self {
        Self::NoMatch(input)
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

/// Any parser of a part of a claim.
pub(super) trait Reader<'a, T>: Parser<&'a str, T, ErrMode<Fault<'a>>> {}

impl<'a, T, P: Parser<&'a str, T, ErrMode<Fault<'a>>>> Reader<'a, T> for P {}

/// `parser`, where nothing else may come.
pub(super) fn expect<'a, T>(
    expected: Expected,
    mut parser: impl Reader<'a, T>,
) -> impl Reader<'a, T> {
    move |input: &mut &'a str| {
        let rest = *input;
        match parser.parse_next(input) {
            Err(ErrMode::Backtrack(_)) => Fault::expecting(expected, rest).stop(),
            result => result,
        }
    }
}

/// `text` without a closing full stop, and with each phrase in its written form.
pub(super) fn without_phrases(text: &Traced) -> Traced {
    let whole = text.as_str();
    let sentence = whole.trim_end().strip_suffix('.').unwrap_or(whole);

    let mut text = text.excerpt(sentence);
    for (said, written) in PHRASES {
        text = text.replace(said, written);
    }
    text
}

/// The next word or mark of `rest`, which is empty only at the end.
fn next_piece(rest: &str) -> &str {
    let rest = rest.trim_start();
    match rest.split(|c| PUNCTUATION.contains(c)).next() {
        Some(word) if !word.is_empty() => word,
        _ => &rest[..rest.chars().next().map_or(0, char::len_utf8)],
    }
}

pub(super) fn spaces<'a>(input: &mut &'a str) -> Parsed<'a, ()> {
    take_while(0.., ' ').void().parse_next(input)
}

pub(super) fn end<'a>(input: &mut &'a str) -> Parsed<'a, ()> {
    (spaces, eof).void().parse_next(input)
}

pub(super) fn mark<'a>(text: &'static str) -> impl Reader<'a, ()> {
    (spaces, text).void()
}

/// A word stops at a digit, so that `5♠4♥` needs no spaces.
pub(super) fn word<'a>(input: &mut &'a str) -> Parsed<'a, &'a str> {
    let letters = take_till(1.., |c: char| c.is_ascii_digit() || PUNCTUATION.contains(c));
    preceded(spaces, letters).parse_next(input)
}

/// A word with any digits in it, as `♠A102`.
pub(super) fn long_word<'a>(input: &mut &'a str) -> Parsed<'a, &'a str> {
    preceded(spaces, take_till(1.., |c| PUNCTUATION.contains(c))).parse_next(input)
}

/// One of `spellings`, in any case.
pub(super) fn keyword<'a>(spellings: &'static [&'static str]) -> impl Reader<'a, ()> {
    word.verify(move |word: &str| is_one_of(word, spellings))
        .void()
}

pub(super) fn is_one_of(word: &str, spellings: &[&str]) -> bool {
    spellings.iter().any(|it| word.eq_ignore_ascii_case(it))
}

pub(super) fn or<'a>(input: &mut &'a str) -> Parsed<'a, ()> {
    keyword(&["or"]).parse_next(input)
}

pub(super) fn suit<'a>(input: &mut &'a str) -> Parsed<'a, Suit> {
    word.verify_map(Suit::named).parse_next(input)
}

/// A number, a range or a shape in digits. It runs on over the spaces beside a sign, as in
/// `15 - 17` and `26 +`.
pub(super) fn number<'a>(input: &mut &'a str) -> Parsed<'a, &'a str> {
    spaces(input)?;
    let text = *input;

    loop {
        let run = take_while(1.., is_numeric).parse_next(input)?;

        let next = input.trim_start_matches(' ');
        let is_joined = run.ends_with(['-', '=']) || next.starts_with(['-', '=', '+']);
        if !is_joined || !next.starts_with(is_numeric) {
            return Ok(&text[..text.len() - input.len()]);
        }
        *input = next;
    }
}

fn is_numeric(c: char) -> bool {
    c.is_ascii_digit() || "+-=.xX".contains(c)
}
