//! Statements about seats and sides: reading, building and printing them.

mod auction;
mod call;
mod condition;
mod logic;
mod parse;
mod print;
mod term;
#[cfg(test)]
mod tests {
    mod built;
    mod language;
}
pub mod vocabulary;

use std::fmt;
use std::ops::Not;
use std::str::FromStr;

pub use call::Call;
pub use condition::Condition;
pub use logic::Logic;
use term::Comparison;
pub use term::{Clause, Interval, Measure, Subject, Suits, Term, Topic};

use super::{Error, Seat, Suit, Who};
use crate::text::Mistake;

/// A statement about a deal, such as `N: 15-17 balanced` or `(W: has ♠Q) or (E: singleton)`.
///
/// Its text is whom it is about, and then terms in players' words:
///
/// | Terms | Examples |
/// |---|---|
/// | Strength | `15-17`, `at least 26 hcp`, `0-7 losers`, `2+ quick tricks`, `rule of 20` |
/// | Lengths | `5+ hearts`, `4-card major`, `void`, `spades longest`, `8 card fit` |
/// | A seat's shape | `balanced`, `5-4-3-1`, `5-5 or better`, `5=4=x=x` (♠♥♦♣ order) |
/// | Cards | `♠Q`, `no ♥A`, `2+ of ♥AKQ`, `two aces`, `♠Qxx`, `stopper in hearts` |
/// | Calls, by the [`System`](super::System) of the facts | `opens 1S`, `opens 1NT or 2NT`, `passes`, `passed hand` |
///
/// Terms and whole claims join with `not`, `and`, `or`, commas and brackets. Text that players mean
/// in two ways is refused with both, and so are terms that can never hold together. One text may
/// have 500 terms, and 32 levels of `and`, `or` and `not`. A claim that was read displays as text
/// that reads back equal.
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

impl Claim {
    /// Reads a whole claim, such as `N: 15-17 balanced`.
    pub(crate) fn read(text: &str) -> Result<Self, Mistake> {
        parse::claim(text, None).map(Self)
    }

    /// Reads terms about `who`. Its own name may come first.
    pub(crate) fn read_about(who: Who, text: &str) -> Result<Self, Mistake> {
        parse::claim(text, Some(who)).map(Self)
    }

    /// That a seat or a side meets `condition`.
    ///
    /// It fails with [`Error::Claim`] if the condition gives a side the shape of one hand.
    pub fn new(who: impl Into<Who>, condition: Condition) -> Result<Self, Error> {
        Self::checked(Subject::One(who.into()), condition)
    }

    /// That at least one seat meets the whole of `condition`.
    ///
    /// ```
    /// use oddsmith::bridge::{Claim, Condition};
    ///
    /// let flat = Claim::each_seat(Condition::balanced());
    /// let wild = Claim::any_seat(Condition::any_major(7..));
    /// let slam = Claim::either_side(Condition::controls(11..))?;
    ///
    /// let text = "(each: balanced) or (any: 7+ major) or (either: 11+ controls)";
    /// assert_eq!(flat.or(wild).or(slam), text.parse()?);
    /// # Ok::<(), oddsmith::bridge::Error>(())
    /// ```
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

    /// The claim in words that cannot be taken two ways: `North has exactly 4 hearts`.
    pub(crate) fn in_words(&self) -> String {
        self.0.in_words()
    }

    /// The notation without whom the claim is [about](Self::about): `15-17 hcp, balanced`. A claim
    /// of several clauses keeps their subjects.
    pub(crate) fn terms_text(&self) -> String {
        self.0.terms_text()
    }

    /// Whether some clause has just `who` for its subject.
    pub(crate) fn names(&self, who: Who) -> bool {
        let clauses = self.0.leaves();
        clauses.iter().any(|it| it.subject == Subject::One(who))
    }

    /// Every term, however it is joined and whomever it is about.
    pub(crate) fn terms(&self) -> Vec<Term> {
        self.0.terms()
    }

    pub(crate) fn names_a_call(&self) -> bool {
        self.terms().iter().any(|it| it.topic() == Topic::Call)
    }

    pub(crate) fn has_an_opening(&self) -> bool {
        auction::has_an_opening(&self.0)
    }

    /// The seat that makes the first of the calls that `claims` give.
    pub(crate) fn dealer(claims: &[Self]) -> Option<Seat> {
        auction::dealer(&Self::logics(claims))
    }

    /// The same with `passed hand` for each pass that `claims`, by their order, put before the opening.
    pub(crate) fn with_passed_hands(&self, claims: &[Self]) -> Self {
        Self(auction::with_passed_hands(&self.0, &Self::logics(claims)))
    }

    /// Refuses a call beside an opening, unless it is a pass that is known to have come first.
    pub(crate) fn check_calls(claims: &[Self]) -> Result<(), Error> {
        if !claims.iter().any(Self::names_a_call) {
            return Ok(());
        }
        auction::check_calls(&Self::logics(claims)).map_err(Error::System)
    }

    /// The same with `EW: 3-2 spades` for `spades split 3-2`, once it is clear that they agree.
    pub(crate) fn with_plain_splits(&self) -> Self {
        Self(self.0.with_terms(|_, term| match term {
            Term::Break(..) => term.plain(),
            other => other,
        }))
    }

    fn logics(claims: &[Self]) -> Vec<Logic<Clause>> {
        claims.iter().map(|claim| claim.0.clone()).collect()
    }

    pub(crate) fn logic(&self) -> &Logic<Clause> {
        &self.0
    }

    pub(crate) fn of_length(who: Who, suit: Suit, length: u8) -> Self {
        Self::of_term(who, Term::Length(suit, Interval::exactly(length)))
    }

    pub(crate) fn of_term(who: Who, term: Term) -> Self {
        Self::of_clause(Subject::One(who), Logic::Is(term))
    }

    fn of_clause(subject: Subject, terms: Logic<Term>) -> Self {
        Self(Logic::Is(Clause { subject, terms }))
    }

    fn checked(subject: Subject, condition: Condition) -> Result<Self, Error> {
        let terms = condition.0.leaves();
        if let Some(shape) = terms.iter().find(|term| term.is_shape())
            && subject.is_side()
        {
            let shape = Logic::Is(**shape).text();
            let side = subject.name();
            return Err(Error::Claim(format!(
                "`{shape}` is the shape of one hand, and {side} is a side"
            )));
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

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl FromStr for Claim {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text).map_err(|mistake| Error::Claim(mistake.message))
    }
}
