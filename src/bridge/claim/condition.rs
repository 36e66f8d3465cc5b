//! The terms of a claim, built without text.

use std::fmt;
use std::ops::{Bound, Not, RangeBounds};

use super::{Comparison, Interval, Logic, Measure, Suits, Term, Topic};
use crate::bridge::{Hand, Shape, Suit};

/// What a [`Claim`](super::Claim) says of a seat or a side. It displays as a claim's terms.
///
/// Any range will do: a condition whose range is empty or out of reach is never met. A side's
/// points, controls, losers, cards and lengths are the sums of its two hands'.
///
/// ```
/// use oddsmith::bridge::{Card, Claim, Condition, Hand, Rank, Seat, Suit};
///
/// let top = [Rank::Ace, Rank::King, Rank::Queen].map(|rank| Card::new(Suit::Hearts, rank));
/// let weak_two = Condition::points(5..=10)
///     .and(Condition::length(Suit::Hearts, 6..=6))
///     .and(Condition::holds(Hand::from_iter(top), 2..))
///     .and(!Condition::any_suit(0..=0));
///
/// let claim = Claim::new(Seat::East, weak_two)?;
/// assert_eq!(claim.to_string(), "E: 5-10 hcp, 6 hearts, 2+ of ♥AKQ, not void");
/// # Ok::<(), oddsmith::bridge::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition(pub(crate) Logic<Term>);

impl Condition {
    /// Points, on the scale of the facts.
    pub fn points(range: impl RangeBounds<u32>) -> Self {
        Self::measuring(Measure::Points, range)
    }

    /// Points in one suit.
    pub fn suit_points(suit: Suit, range: impl RangeBounds<u32>) -> Self {
        Self::counting(Topic::SuitPoints(suit), range, |it| {
            Term::SuitPoints(suit, it)
        })
    }

    /// Controls: 2 for an ace and 1 for a king, whatever the scale.
    pub fn controls(range: impl RangeBounds<u32>) -> Self {
        Self::measuring(Measure::Controls, range)
    }

    /// Losers: in each suit its first three cards at most, less one for the ace, for the king if
    /// the suit has two cards, and for the queen if it has three.
    pub fn losers(range: impl RangeBounds<u32>) -> Self {
        Self::measuring(Measure::Losers, range)
    }

    /// How many of `cards` are held.
    pub fn holds(cards: Hand, range: impl RangeBounds<u32>) -> Self {
        if cards.is_empty() {
            return Self::constant(range.contains(&0));
        }
        Self::counting(Topic::Cards(cards), range, |it| Term::holds(cards, it))
    }

    /// The length of `suit`.
    pub fn length(suit: Suit, range: impl RangeBounds<u32>) -> Self {
        Self::counting(Topic::Lengths, range, |it| Term::Length(suit, it))
    }

    /// The length of at least one suit, so that `0..=0` is a void.
    pub fn any_suit(range: impl RangeBounds<u32>) -> Self {
        Self::some_length(Suits::All, range)
    }

    /// The length of at least one of spades and hearts.
    pub fn any_major(range: impl RangeBounds<u32>) -> Self {
        Self::some_length(Suits::Majors, range)
    }

    /// The length of at least one of diamonds and clubs.
    pub fn any_minor(range: impl RangeBounds<u32>) -> Self {
        Self::some_length(Suits::Minors, range)
    }

    /// More cards in `suit` than in `other`.
    ///
    /// ```
    /// use oddsmith::bridge::{Claim, Condition, Seat, Suit};
    ///
    /// let spades = Condition::longer(Suit::Spades, Suit::Hearts);
    /// assert_eq!(Claim::new(Seat::North, spades)?, "N: spades > hearts".parse()?);
    /// # Ok::<(), oddsmith::bridge::Error>(())
    /// ```
    pub fn longer(suit: Suit, other: Suit) -> Self {
        if suit == other {
            return Self::constant(false);
        }
        Self::of(Term::compared(suit, Comparison::Longer, other))
    }

    /// 4-3-3-3, 4-4-3-2 or 5-3-3-2. Only a seat has a shape.
    pub fn balanced() -> Self {
        Self::of(Term::Balanced)
    }

    /// Balanced, 5-4-2-2 or 6-3-2-2. Only a seat has a shape.
    pub fn semi_balanced() -> Self {
        Self::of(Term::SemiBalanced)
    }

    /// The lengths of `shape`, in any suits. Only a seat has a shape.
    pub fn shape(shape: Shape) -> Self {
        Self::of(Term::pattern(shape.lengths().map(Some)))
    }

    /// Both conditions.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self(self.0.and(other.0))
    }

    /// At least one of the conditions.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }

    fn of(term: Term) -> Self {
        Self(Logic::Is(term))
    }

    /// Every hand has `0+ hcp`, which gives both constants a text.
    fn constant(is_met: bool) -> Self {
        let always = Self::of(Term::points(Interval::at_least(0)));
        if is_met { always } else { !always }
    }

    fn measuring(measure: Measure, range: impl RangeBounds<u32>) -> Self {
        Self::counting(Topic::Sum(measure), range, |it| Term::Sum(measure, it))
    }

    fn some_length(suits: Suits, range: impl RangeBounds<u32>) -> Self {
        Self::counting(Topic::Lengths, range, |it| Term::SomeLength(suits, it))
    }

    fn counting(
        topic: Topic,
        range: impl RangeBounds<u32>,
        term: impl Fn(Interval) -> Term,
    ) -> Self {
        match interval_within(range, topic.most()) {
            Some(interval) => Self::of(term(interval)),
            None => Self::constant(false),
        }
    }
}

/// The part of `range` from 0 to `most`, if there is any.
fn interval_within(range: impl RangeBounds<u32>, most: u8) -> Option<Interval> {
    let mut values = (0..=most).filter(|&value| range.contains(&value.into()));
    let low = values.next()?;
    let high = values.next_back().unwrap_or(low);

    let is_open = range.end_bound() == Bound::Unbounded || range.contains(&(u32::from(most) + 1));
    Some(if is_open {
        Interval::at_least(low)
    } else {
        Interval::between(low, high)
    })
}

impl Not for Condition {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.negated())
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.text())
    }
}
