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

/// Seats whose points are only ever added together, and the points that the claims let them have
/// from the unknown cards.
#[derive(Clone, Debug)]
pub(super) struct Axis {
    pub(super) seats: Vec<Seat>,
    pub(super) points: RangeInclusive<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub(super) at: Position,
    pub(super) slot: Slot,
}

#[derive(Debug)]
pub(super) struct Grid {
    axes: Vec<Axis>,
    /// The slots that one point on each axis moves on.
    pub(super) strides: [usize; AXES],
    pub(super) slots: usize,
    /// The positions of each half that the other half can bring within the axes' ranges.
    pub(super) cells: ByHalf<Vec<Cell>>,
    /// The highest points on each axis among the cells of the majors.
    pub(super) highest_in_majors: [usize; AXES],
}

impl Grid {
    /// The points that are on none of the `axes` go to the `rest`.
    pub(super) fn new(known: &Known, axes: Vec<Axis>, rest: &Axis) -> Self {
        let worth = ByHalf::from_fn(|half| {
            let points = |suit| known.unknown().points_in(suit, known.scale) as usize;
            half.suits().into_iter().map(points).sum::<usize>()
        });

        let side = worth.majors.max(worth.minors) + 1;
        let strides = std::array::from_fn(|axis| side.pow(axis.min(axes.len()) as u32));

        let cells = ByHalf::from_fn(|half| {
            let can_fit = |axis: &Axis, points: usize| {
                points <= *axis.points.end() && points + worth[half.other()] >= *axis.points.start()
            };
            let is_open = |at: &Position| {
                let mut on_axes = axes.iter().zip(at.map(usize::from));
                can_fit(rest, worth[half] - total(*at))
                    && on_axes.all(|(axis, points)| can_fit(axis, points))
            };

            let open = positions(axes.len(), worth[half]).filter(is_open);
            open.map(|at| Cell {
                at,
                slot: slot(at, strides),
            })
            .collect::<Vec<_>>()
        });

        let highest_in_majors = std::array::from_fn(|axis| {
            let points = cells[Half::Majors].iter().map(|cell| cell.at[axis]);
            points.max().unwrap_or(0).into()
        });
        Self {
            slots: side.pow(axes.len() as u32),
            axes,
            strides,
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
        for (points, axis) in at.iter_mut().zip(&self.axes) {
            let cards = Hand::union(axis.seats.iter().map(|&seat| hands[seat]));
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
