//! Where ways are stored by points.

use std::ops::RangeInclusive;

use super::half::{ByHalf, Half};
use super::piles::Known;
use crate::bridge::cards::BySeat;
use crate::bridge::{Hand, Seat};

/// Four seats' points have three axes, since the last seat has the rest.
pub(super) const AXES: usize = 3;

/// Points on each axis. An axis that a count does without is always at 0.
pub(super) type Position = [u8; AXES];

/// A place in a list with room for every position of a half. Adding two slots adds their points on
/// every axis at once.
pub(super) type Slot = u32;

/// The fewest and the most points from the unknown cards: on each axis, and then on none.
pub(super) type Ranges = [RangeInclusive<usize>; AXES + 1];

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub(super) at: Position,
    pub(super) slot: Slot,
}

/// The cells that can lead to points within some ranges.
#[derive(Debug)]
pub(super) struct Window {
    /// In the order of their slots.
    pub(super) cells: ByHalf<Vec<Cell>>,
    /// The highest points on each axis among the cells of the majors.
    pub(super) highest_in_majors: [usize; AXES],
}

#[derive(Debug)]
pub(super) struct Grid {
    /// For each axis, the seats whose points are added together on it.
    axes: Vec<Vec<Seat>>,
    /// The points among the unknown cards.
    worth: ByHalf<usize>,
    /// The slots that one point on each axis moves on.
    pub(super) strides: [usize; AXES],
    pub(super) slots: usize,
}

impl Grid {
    pub(super) fn new(known: &Known, axes: Vec<Vec<Seat>>) -> Self {
        let worth = ByHalf::from_fn(|half| {
            let points = |suit| known.unknown().points_in(suit, known.scale) as usize;
            half.suits().into_iter().map(points).sum::<usize>()
        });

        let side = worth.majors.max(worth.minors) + 1;
        Self {
            strides: std::array::from_fn(|axis| side.pow(axis.min(axes.len()) as u32)),
            slots: side.pow(axes.len() as u32),
            axes,
            worth,
        }
    }

    pub(super) fn window(&self, ranges: &Ranges) -> Window {
        let cells = ByHalf::from_fn(|half| {
            let can_fit = |(range, points): (&RangeInclusive<usize>, usize)| {
                points <= *range.end() && points + self.worth[half.other()] >= *range.start()
            };
            let is_open = |at: &Position| {
                let points = at.map(usize::from).into_iter();
                let points = points.chain([self.worth[half] - total(*at)]);
                ranges.iter().zip(points).all(can_fit)
            };

            let open = positions(self.axes.len(), self.worth[half]).filter(is_open);
            open.map(|at| Cell {
                at,
                slot: slot(at, self.strides),
            })
            .collect::<Vec<_>>()
        });

        let highest_in_majors = std::array::from_fn(|axis| {
            let points = cells[Half::Majors].iter().map(|cell| cell.at[axis]);
            points.max().unwrap_or(0).into()
        });
        Window {
            cells,
            highest_in_majors,
        }
    }

    pub(super) fn follows_points(&self) -> bool {
        !self.axes.is_empty()
    }

    /// The slot of the points in `hands`.
    pub(super) fn slot_of(&self, hands: &BySeat<Hand>, known: &Known) -> Slot {
        let mut at = Position::default();
        for (points, seats) in at.iter_mut().zip(&self.axes) {
            let cards = Hand::union(seats.iter().map(|&seat| hands[seat]));
            *points = cards.points(known.scale) as u8;
        }
        slot(at, self.strides)
    }
}

fn slot(at: Position, strides: [usize; AXES]) -> Slot {
    let moves = at.into_iter().zip(strides);
    moves
        .map(|(points, stride)| Slot::from(points) * stride as Slot)
        .sum()
}

pub(super) fn total(at: Position) -> usize {
    at.into_iter().map(usize::from).sum()
}

/// Every way to put at most `points` on the first `axes`.
pub(super) fn positions(axes: usize, points: usize) -> impl Iterator<Item = Position> {
    let up_to = move |axis: usize, used: u8| 0..=if axis < axes { points as u8 - used } else { 0 };

    up_to(2, 0)
        .flat_map(move |z| up_to(1, z).flat_map(move |y| up_to(0, z + y).map(move |x| [x, y, z])))
}
