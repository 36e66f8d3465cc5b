//! A statement about one seat or side.

use std::fmt;
use std::str::FromStr;

use super::term::{Range, Term, mistake};
use super::{Error, Suit, Who};
use crate::text::plain;

/// A seat or a side, and terms that all hold for it: `N: 15-17 balanced`, `NS: 25+, 8+ spades`.
///
/// A term is points (`12`, `15-17`, `26+ hcp`), a suit length (`5+ hearts`) or, for a seat, a shape
/// (`balanced`, `semi-balanced`, `5-4-3-1` in any suit order, `5=4=3=1` in ♠♥♦♣ order).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    who: Who,
    /// Sorted, without repeats, and never empty.
    terms: Vec<Term>,
}

impl Claim {
    pub(crate) fn who(&self) -> Who {
        self.who
    }

    pub(super) fn terms(&self) -> &[Term] {
        &self.terms
    }

    pub(super) fn of_length(who: Who, suit: Suit, length: u8) -> Self {
        Self {
            who,
            terms: vec![Term::Length(suit, Range::exactly(length))],
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let terms: Vec<_> = self.terms.iter().map(Term::to_string).collect();
        f.pad(&format!("{}: {}", self.who, terms.join(", ")))
    }
}

impl FromStr for Claim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let cleaned = plain(text);
        let incomplete = || {
            mistake(
                text.trim(),
                "is not a claim: give a seat or side and terms, as in N: 15-17 balanced",
            )
        };
        let (who, terms) = cleaned.split_once(':').ok_or_else(incomplete)?;
        let who: Who = who.parse()?;
        if terms.contains(':') {
            return Err(mistake(
                text.trim(),
                "is more than one claim: give each seat or side its own",
            ));
        }
        let in_words = [
            (" to ", "-"),
            ("semi bal", "semi-bal"),
            ("void in ", "0 "),
            ("void ", "0 "),
        ];
        let terms = terms.trim_end().strip_suffix('.').unwrap_or(terms);
        let terms = in_words
            .into_iter()
            .fold(terms.to_owned(), |terms, (said, written)| {
                terms.replace(said, written)
            });
        let terms = Term::read_all(&terms)?;
        if let Some((_, word)) = terms
            .iter()
            .find(|(term, _)| term.is_shape() && who.seat().is_none())
        {
            return Err(mistake(
                word,
                &format!("is the shape of one hand, and {} is a side", who.name()),
            ));
        }
        let mut terms: Vec<_> = terms.into_iter().map(|(term, _)| term).collect();
        terms.sort_unstable();
        terms.dedup();
        if terms.is_empty() {
            Err(incomplete())
        } else {
            Ok(Self { who, terms })
        }
    }
}
