//! The words of a claim: where each one ends, and what those without digits mean.

use super::Term;
use crate::bridge::Suit;
use crate::bridge::flaw::ClaimFlaw;
use crate::bridge::traced::Traced;
use crate::text::is_start_of;

const POINTS_UNITS: [&str; 6] = ["hcp", "hcps", "point", "points", "pt", "pts"];

/// Phrases as players say them, and as the parser reads them.
const PHRASES: [(&str, &str); 4] = [
    (" to ", "-"),
    ("semi bal", "semi-bal"),
    ("void in ", "0 "),
    ("void ", "0 "),
];

/// `terms` without a closing full stop, and with each phrase in its written form.
pub(super) fn without_phrases(terms: &Traced) -> Traced {
    let text = terms.as_str();
    let sentence = text.trim_end().strip_suffix('.').unwrap_or(text);

    let mut terms = terms.excerpt(sentence);
    for (said, written) in PHRASES {
        terms = terms.replace(said, written);
    }
    terms
}

/// The stretches between punctuation. No term reaches from one into the next.
pub(super) fn clauses(terms: &str) -> impl Iterator<Item = &str> {
    terms.split([',', ';', '&', '/', '\n', '\r'])
}

/// Numbers and words, which need no space between them, as in `5+hearts`.
pub(super) fn words(clause: &str) -> impl Iterator<Item = &str> {
    let mut rest = clause.trim();

    std::iter::from_fn(move || {
        let length = if is_number(rest) {
            number_length(rest)
        } else {
            length_until(rest, |c| c == ' ' || c.is_ascii_digit())
        };

        let (word, after) = rest.split_at(length);
        rest = after.trim_start();
        (!word.is_empty()).then_some(word)
    })
}

/// Whether `word` starts as a number, a range or a shape in digits does.
pub(super) fn is_number(word: &str) -> bool {
    word.starts_with(is_numeric)
}

fn is_numeric(c: char) -> bool {
    c.is_ascii_digit() || "+-=.".contains(c)
}

/// A number runs on over the spaces beside a sign, as in `15 - 17` and `26 +`.
fn number_length(text: &str) -> usize {
    let mut end = 0;
    loop {
        end += length_until(&text[end..], |c| !is_numeric(c));

        let next = text[end..].trim_start_matches(' ');
        let is_joined = text[..end].ends_with(['-', '=']) || next.starts_with(['-', '=', '+']);
        if !is_joined || !is_number(next) {
            return end;
        }
        end = text.len() - next.len();
    }
}

fn length_until(text: &str, is_end: impl Fn(char) -> bool) -> usize {
    text.find(is_end).unwrap_or(text.len())
}

pub(super) fn is_points_unit(word: &str) -> bool {
    POINTS_UNITS
        .iter()
        .any(|unit| word.eq_ignore_ascii_case(unit))
}

/// The term that `word` stands for with no number before it.
pub(super) fn named_term(word: &str) -> Result<Term, ClaimFlaw> {
    match word.to_ascii_lowercase().as_str() {
        "balanced" | "bal" => Ok(Term::Balanced),
        "semi-balanced" | "semibalanced" | "semi-bal" => Ok(Term::SemiBalanced),
        "nt" => Err(ClaimFlaw::PartOfACall(word.into())),
        _ if Suit::named(word).is_some() => Err(ClaimFlaw::SuitWithoutLength(word.into())),
        _ if is_points_unit(word) => Err(ClaimFlaw::PointsWithoutNumber(word.into())),
        _ => Err(ClaimFlaw::NotATerm(word.into())),
    }
}

/// Whether `text` is the start of a word that needs no number before it.
pub(super) fn starts_free_word(text: &str) -> bool {
    const FREE_WORDS: [&str; 6] = [
        "balanced",
        "semi-balanced",
        "semi balanced",
        "semibalanced",
        "void",
        "and",
    ];

    FREE_WORDS.iter().any(|word| is_start_of(text, word))
}

pub(super) fn starts_points_unit(text: &str) -> bool {
    POINTS_UNITS.iter().any(|unit| is_start_of(text, unit))
}

/// Whether `text` is the start of a word that belongs to the number before it.
pub(super) fn starts_word_after_number(text: &str) -> bool {
    // As in `15 to 17` and `void in clubs`, where `void` has by now become a number.
    const LINKS: [&str; 2] = ["to", "in"];

    starts_points_unit(text)
        || Suit::ALL.iter().any(|suit| is_start_of(text, suit.name()))
        || LINKS.iter().any(|link| is_start_of(text, link))
}
