//! The order of the piles, and what a count has to follow of each.

use std::ops::Sub;

use super::grouping::PILES;
use super::pile::Pile;
use super::{Grouping, Measure};
use crate::bridge::Suit;
use crate::bridge::cards::SHAPES;

/// What a count is broken down by.
#[derive(Clone, Copy, Debug)]
pub(in crate::bridge) enum Breakdown {
    Total,
    Measure {
        pile: usize,
        measure: Measure,
    },
    /// The place in [`SHAPES`] of the seat that gets this pile.
    Shape {
        pile: usize,
    },
}

impl Breakdown {
    pub(super) fn measure(self) -> Option<Measure> {
        match self {
            Self::Measure { measure, .. } => Some(measure),
            Self::Total | Self::Shape { .. } => None,
        }
    }
}

/// A number for each of the first two piles, such as its cards in a suit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct FirstTwo {
    pub(super) first: usize,
    pub(super) second: usize,
}

impl FirstTwo {
    /// Every way to take a part of each number, from none of it to all.
    pub(super) fn parts(self) -> impl Iterator<Item = Self> {
        (0..=self.first)
            .flat_map(move |first| (0..=self.second).map(move |second| Self { first, second }))
    }

    pub(super) fn total(self) -> usize {
        self.first + self.second
    }
}

impl Sub for FirstTwo {
    type Output = Self;

    fn sub(self, part: Self) -> Self {
        Self {
            first: self.first - part.first,
            second: self.second - part.second,
        }
    }
}

/// How ways are stored by points: in one list, with a row for each total of the first pile and a
/// column for each of the second. A pile whose points do not matter always has 0.
///
/// With 21 columns, 3 points in the first pile and 5 in the second are at place 3 × 21 + 5. So
/// adding two places adds the points of both piles at once.
#[derive(Clone, Copy, Debug)]
pub(super) struct PointAxes {
    pub(super) rows: usize,
    pub(super) columns: usize,
    /// How many places one point in each pile moves on.
    pub(super) strides: FirstTwo,
}

impl PointAxes {
    fn new(most_points: usize, follows_first: bool, follows_second: bool) -> Self {
        let length = |is_followed| if is_followed { most_points + 1 } else { 1 };
        let columns = length(follows_second);

        Self {
            rows: length(follows_first),
            columns,
            strides: FirstTwo {
                first: if follows_first { columns } else { 0 },
                second: if follows_second { 1 } else { 0 },
            },
        }
    }
}

pub(super) struct Plan {
    /// The pile of the breakdown is first.
    pub(super) piles: [Pile; PILES],
    pub(super) breakdown: Breakdown,
    /// How many values the breakdown has.
    pub(super) outcomes: usize,
    /// The points in all the piles together.
    pub(super) all_points: i32,
    pub(super) axes: PointAxes,
}

impl Plan {
    pub(super) fn new(grouping: &Grouping, piles: [Pile; PILES], breakdown: Breakdown) -> Self {
        let all_points = grouping.unknown_amount(Measure::Points);

        let mut piles = in_cheapest_order(piles, breakdown, all_points);
        if let Breakdown::Shape { .. } = breakdown {
            piles[0].follow_shapes();
        }

        let [first, second, third] = &piles;
        let points_matter = |pile: &Pile| {
            pile.size > 0 && (is_bounded(pile, all_points) || is_bounded(third, all_points))
        };
        let axes = PointAxes::new(
            most_points_in_a_half(grouping),
            points_matter(first) || breakdown.measure() == Some(Measure::Points),
            points_matter(second),
        );

        let outcomes = match breakdown {
            Breakdown::Total => 1,
            Breakdown::Measure { measure, .. } => grouping.unknown_amount(measure) as usize + 1,
            Breakdown::Shape { .. } => SHAPES.len(),
        };
        Self {
            piles,
            breakdown,
            outcomes,
            all_points,
            axes,
        }
    }

    pub(super) fn sizes(&self) -> FirstTwo {
        let [first, second, _] = &self.piles;
        FirstTwo {
            first: first.size,
            second: second.size,
        }
    }
}

/// The last pile is never enumerated, so it should be large. But bounds on its points need those
/// of both the others, so it should have none.
fn in_cheapest_order(
    mut piles: [Pile; PILES],
    breakdown: Breakdown,
    all_points: i32,
) -> [Pile; PILES] {
    let merit_as_last = |pile: &Pile| (pile.size > 0, !is_bounded(pile, all_points), pile.size);

    match breakdown {
        Breakdown::Total => piles.sort_by_key(merit_as_last),
        Breakdown::Measure { pile, .. } | Breakdown::Shape { pile } => {
            piles.swap(0, pile);
            piles[1..].sort_by_key(merit_as_last);
        }
    }
    piles
}

fn is_bounded(pile: &Pile, all_points: i32) -> bool {
    pile.points.low > 0 || pile.points.high < all_points
}

fn most_points_in_a_half(grouping: &Grouping) -> usize {
    let worth = |suit| {
        grouping
            .unknown
            .scores_in(suit, grouping.scale)
            .sum::<u32>()
    };

    let majors = worth(Suit::Spades) + worth(Suit::Hearts);
    let minors = worth(Suit::Diamonds) + worth(Suit::Clubs);
    majors.max(minors) as usize
}
