//! A statement about one seat or side.

mod numbers;
mod parser;
mod presets;
mod term;
#[cfg(test)]
mod tests;
mod words;

use std::fmt;
use std::str::FromStr;

pub(crate) use presets::presets;
pub(super) use term::{Interval, Term};

use super::traced::Traced;
use super::{Error, Flaw, Suit, Warning, Who};
use crate::text::Mistake;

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

/// A claim, and the warnings that its spelling calls for.
#[derive(Clone, Debug)]
pub(crate) struct TypedClaim {
    pub(crate) claim: Claim,
    pub(crate) warnings: Vec<Warning>,
}

impl TypedClaim {
    /// Reads a whole claim, such as `N: 15-17 balanced`.
    pub(crate) fn read(text: &str) -> Result<Self, Mistake<Flaw>> {
        parser::claim(&Traced::of(text))
    }

    /// Reads terms about `who`. Its own name and a colon may come first.
    pub(crate) fn read_about(who: Who, text: &str) -> Result<Self, Mistake<Flaw>> {
        parser::claim_about(who, &Traced::of(text))
            .map_err(|mistake| mistake.unfinished_if(who.name_starts_with(text)))
    }
}

impl FromStr for TypedClaim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::read(text)?)
    }
}

impl Claim {
    pub(crate) fn who(&self) -> Who {
        self.who
    }

    /// The claim as it is printed, without whom it is about: `15-17 hcp, balanced`.
    pub(crate) fn terms_text(&self) -> String {
        let terms: Vec<_> = self.terms.iter().map(Term::to_string).collect();
        terms.join(", ")
    }

    pub(super) fn terms(&self) -> &[Term] {
        &self.terms
    }

    pub(super) fn of_length(who: Who, suit: Suit, length: u8) -> Self {
        Self::new(who, vec![Term::Length(suit, Interval::exactly(length))])
    }

    fn new(who: Who, mut terms: Vec<Term>) -> Self {
        terms.sort_unstable();
        terms.dedup();
        Self { who, terms }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}: {}", self.who, self.terms_text()))
    }
}

impl FromStr for Claim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(TypedClaim::read(text)?.claim)
    }
}
