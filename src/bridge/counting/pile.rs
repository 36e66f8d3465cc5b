//! What the claims allow each pile to be. Every term becomes a bound on a single pile.

use super::grouping::PILES;
use super::{Grouping, Measure, Portion};
use crate::bridge::cards::{BySuit, SHAPES};
use crate::bridge::claim::{Interval, Term};
use crate::bridge::{Claim, Hand, Seat, Shape, Suit, Who};

/// Whole numbers from `low` to `high`; none if those are reversed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub(super) low: i32,
    pub(super) high: i32,
}

impl Bounds {
    fn up_to(high: i32) -> Self {
        Self { low: 0, high }
    }

    pub(super) fn contains(self, value: i32) -> bool {
        (self.low..=self.high).contains(&value)
    }

    pub(super) fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub(super) fn intersection(self, other: Self) -> Self {
        Self {
            low: self.low.max(other.low),
            high: self.high.min(other.high),
        }
    }

    /// The bounds on what is left of `total`, once an amount within these is taken.
    pub(super) fn rest_of(self, total: i32) -> Self {
        Self {
            low: total - self.high,
            high: total - self.low,
        }
    }
}

/// Unknown cards that go to some seats, and what the claims allow them to be.
#[derive(Clone, Debug)]
pub(super) struct Pile {
    pub(super) size: usize,
    pub(super) points: Bounds,
    pub(super) lengths: BySuit<Bounds>,
    /// When the pile is one seat's and its shape matters, the shapes that the seat may have.
    pub(super) shapes: Option<Vec<Shape>>,
    /// That seat's known cards in each suit.
    pub(super) known_lengths: BySuit<u8>,
}

impl Pile {
    fn unrestricted(grouping: &Grouping, seats: &[Seat]) -> Self {
        let known = grouping.known_cards(seats.iter().copied());
        let anything = |measure| Bounds::up_to(grouping.unknown_amount(measure));

        Self {
            size: Hand::FULL * seats.len() - known.len(),
            points: anything(Measure::Points),
            lengths: BySuit::from_fn(|suit| anything(Measure::Length(suit))),
            shapes: None,
            known_lengths: known.lengths(),
        }
    }

    /// Makes the pile's shape matter, and gives the shapes that it may have.
    pub(super) fn follow_shapes(&mut self) -> &mut Vec<Shape> {
        self.shapes.get_or_insert_with(|| SHAPES.clone())
    }

    fn narrow(&mut self, measure: Measure, allowed: Bounds) {
        let bounds = match measure {
            Measure::Points => &mut self.points,
            Measure::Length(suit) => &mut self.lengths[suit],
        };
        *bounds = bounds.intersection(allowed);
    }
}

/// The piles under `claims`, or `None` when the known cards alone break one.
pub(super) fn piles(grouping: &Grouping, claims: &[Claim]) -> Option<[Pile; PILES]> {
    let mut narrowing = Narrowing {
        grouping,
        piles: grouping
            .groups
            .each_ref()
            .map(|seats| Pile::unrestricted(grouping, seats)),
        is_broken: false,
    };

    for claim in claims {
        for &term in claim.terms() {
            narrowing.impose(claim.who(), term);
        }
    }
    (!narrowing.is_broken).then_some(narrowing.piles)
}

/// The piles, under the terms imposed so far.
struct Narrowing<'a> {
    grouping: &'a Grouping,
    piles: [Pile; PILES],
    /// Whether some term is false of a seat or side whose cards are all known.
    is_broken: bool,
}

impl Narrowing<'_> {
    fn impose(&mut self, who: Who, term: Term) {
        match term {
            Term::Points(interval) => self.bound(who, Measure::Points, interval),
            Term::Length(suit, interval) => self.bound(who, Measure::Length(suit), interval),
            Term::Lengths(lengths) => {
                for suit in Suit::ALL {
                    self.bound(who, Measure::Length(suit), Interval::exactly(lengths[suit]));
                }
            }
            Term::Balanced => self.keep_shapes(who, Shape::is_balanced),
            Term::SemiBalanced => self.keep_shapes(who, Shape::is_semi_balanced),
            Term::Pattern(pattern) => self.keep_shapes(who, |shape| shape == pattern),
        }
    }

    fn bound(&mut self, who: Who, measure: Measure, interval: Interval) {
        let known = self.grouping.known_amount(who, measure);
        let unknown = self.grouping.unknown_amount(measure);
        let needed = Bounds {
            low: i32::from(interval.low) - known,
            high: interval
                .high
                .map_or(unknown, |high| i32::from(high) - known),
        };

        match self.grouping.portion(who) {
            Portion::Nothing => self.is_broken |= !needed.contains(0),
            Portion::Only(pile) => self.piles[pile].narrow(measure, needed),
            Portion::AllBut(pile) => self.piles[pile].narrow(measure, needed.rest_of(unknown)),
        }
    }

    fn keep_shapes(&mut self, seat: Who, is_allowed: impl Fn(Shape) -> bool) {
        if let Some(pile) = self.grouping.portion(seat).pile() {
            self.piles[pile]
                .follow_shapes()
                .retain(|&shape| is_allowed(shape));
        } else {
            let hand = self.grouping.known_cards(seat.seats());
            self.is_broken |= !is_allowed(Shape::of(hand.lengths()));
        }
    }
}
