//! Statements about seats and sides: reading, building and printing them.

mod condition;
mod logic;
mod parser;
mod presets;
mod print;
mod subject;
mod term;
#[cfg(test)]
mod tests;

use std::ops::Not;
use std::str::FromStr;

pub use condition::Condition;
pub(super) use logic::Logic;
pub(crate) use presets::presets;
pub(super) use subject::Subject;
pub(super) use term::{Comparison, Interval, Suits, Term};

use super::flaw::ClaimFlaw;
use super::{Error, Flaw, Suit, Who};
use crate::text::Caused;

/// A statement about a deal, such as `N: 15-17 balanced` or `(W: has ♠Q) or (E: singleton)`.
///
/// Its text is a subject, a colon and terms. The subject is a seat, a side, `any` seat, `each` seat
/// or `either` side.
///
/// | Terms | Examples |
/// |---|---|
/// | Strength | `15-17`, `26+ hcp`, `5+ hcp in spades`, `5 controls`, `0-7 losers` |
/// | Lengths | `5+ hearts`, `8+ in any suit`, `4 in a major`, `void`, `spades > hearts` |
/// | A seat's shape | `balanced`, `semi-balanced`, `5-4-3-1`, `55xx`, `5=4=x=x` (♠♥♦♣ order) |
/// | Cards | `has ♠Q`, `no ♥A`, `2+ of ♥AKQ`, `1 ace` |
///
/// Terms join with `not`, then `and` or a space, then `or`, then the comma, and brackets group
/// them. Whole claims join in the same way, each in brackets. One text may have 500 terms, and 32
/// levels of `and`, `or` and `not`. Within those limits, a claim displays as text that reads back
/// equal.
///
/// A claim can also be built from a [`Condition`]:
///
/// ```
/// use oddsmith::bridge::{Claim, Condition, Seat, Who};
///
/// let game = Claim::new(Who::NORTH_SOUTH, Condition::points(25..))?;
/// let opening = Claim::new(Seat::West, Condition::points(12..))?;
///
/// assert_eq!(game.and(!opening), "(NS: 25+) and not (W: 12+)".parse()?);
/// # Ok::<(), oddsmith::bridge::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim(Logic<Clause>);

/// What is said of one subject: `N: 15-17 balanced or 20+`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Clause {
    pub(super) subject: Subject,
    /// Its terms speak of shape only if the subject is made of seats.
    pub(super) terms: Logic<Term>,
}

impl Claim {
    /// Reads a whole claim, such as `N: 15-17 balanced`.
    pub(crate) fn read(text: &str) -> Result<Self, Caused<Flaw>> {
        parser::claim(text)
    }

    /// Reads terms about `who`. Its own name and a colon may come first.
    pub(crate) fn read_about(who: Who, text: &str) -> Result<Self, Caused<Flaw>> {
        parser::claim_about(who, text)
            .map_err(|mistake| mistake.unfinished_if(who.name_starts_with(text)))
    }

    /// That a seat or a side meets `condition`.
    ///
    /// It fails with [`Error::Claim`] if the condition gives a side the shape of one hand.
    pub fn new(who: impl Into<Who>, condition: Condition) -> Result<Self, Error> {
        Self::checked(Subject::One(who.into()), condition)
    }

    /// That at least one seat meets the whole of `condition`.
    pub fn any_seat(condition: Condition) -> Self {
        Self::of_clause(Subject::AnySeat, condition.0)
    }

    /// That all four seats meet `condition`.
    pub fn each_seat(condition: Condition) -> Self {
        Self::of_clause(Subject::EachSeat, condition.0)
    }

    /// That at least one side meets the whole of `condition`. It fails as [`Claim::new`] does.
    pub fn either_side(condition: Condition) -> Result<Self, Error> {
        Self::checked(Subject::EitherSide, condition)
    }

    /// That both claims hold.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self(self.0.and(other.0))
    }

    /// That at least one of the claims holds.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }

    /// Whom this is about, if it is one clause about one seat or side.
    pub(crate) fn about(&self) -> Option<Who> {
        match &self.0 {
            Logic::Is(clause) => clause.subject.who(),
            _ => None,
        }
    }

    /// Whether some clause has just `who` for its subject.
    pub(super) fn names(&self, who: Who) -> bool {
        let clauses = self.0.leaves();
        clauses.iter().any(|it| it.subject == Subject::One(who))
    }

    /// Every term, however it is joined and whomever it is about.
    pub(super) fn terms(&self) -> Vec<Term> {
        let clauses = self.0.leaves().into_iter();
        clauses.flat_map(|it| it.terms.leaves()).copied().collect()
    }

    pub(super) fn logic(&self) -> &Logic<Clause> {
        &self.0
    }

    pub(super) fn of_length(who: Who, suit: Suit, length: u8) -> Self {
        let term = Term::Length(suit, Interval::exactly(length));
        Self::of_clause(Subject::One(who), Logic::Is(term))
    }

    fn of_clause(subject: Subject, terms: Logic<Term>) -> Self {
        Self(Logic::Is(Clause { subject, terms }))
    }

    fn checked(subject: Subject, condition: Condition) -> Result<Self, Error> {
        let terms = condition.0.leaves();
        if let Some(shape) = terms.iter().find(|term| term.is_shape())
            && !subject.has_shape()
        {
            let flaw = ClaimFlaw::ShapeOfASide {
                word: shape.to_string(),
                side: subject.name(),
            };
            return Err(Flaw::from(flaw).into_error());
        }
        Ok(Self::of_clause(subject, condition.0))
    }
}

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.negated())
    }
}

impl FromStr for Claim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::read(text)?)
    }
}
