//! Stores counts by the players' points, on a grid with an axis for each player but one.
//!
//! A claim on points holds on a region of the grid. With running sums over the grid, the total in a
//! region needs only its corners: two for a range on one axis, four for a rectangle, and a
//! staircase of them along a slanted edge.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::piles::Known;
use crate::bridge::cards::{ByHalf, BySeat};
use crate::bridge::{Hand, Seat};

/// Four seats' points have three axes, since the last seat has the rest.
pub const AXES: usize = 3;

/// Points on each axis. An axis that a count does without is always at 0.
pub type GridPoint = [u8; AXES];

/// A place in a list with room for every position of a half. Adding two slots adds their points on
/// every axis at once.
pub type GridSlot = u32;

/// The fewest and the most points from the unknown cards: on each axis, and then on none.
pub type Ranges = [RangeInclusive<usize>; AXES + 1];

#[derive(Clone, Copy, Debug)]
pub struct GridCell {
    pub at: GridPoint,
    pub slot: GridSlot,
}

/// The cells that can lead to points within some ranges.
#[derive(Clone, Debug)]
pub struct Window {
    /// In the order of their slots.
    pub cells: ByHalf<Vec<GridCell>>,
    /// The highest points on each axis among those cells.
    pub highest: ByHalf<[usize; AXES]>,
}

#[derive(Debug)]
pub struct PointGrid {
    /// For each axis, the seats whose points are added together on it.
    axes: Vec<Vec<Seat>>,
    /// The points among the unknown cards.
    pub worth: ByHalf<usize>,
    /// The slots that one point on each axis moves on.
    pub strides: [usize; AXES],
    pub slots: usize,
}

impl PointGrid {
    pub fn new(known: &Known, axes: Vec<Vec<Seat>>) -> Self {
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

    /// The cells that can end within `ranges`. Each keeps its slot, and `position` places it, given
    /// its points on each axis and last those of the group with no axis.
    pub fn window(
        &self,
        ranges: &Ranges,
        position: impl Fn([u8; AXES + 1]) -> GridPoint,
    ) -> Window {
        let cells = ByHalf::from_fn(|half| {
            let can_fit = |(range, points): (&RangeInclusive<usize>, usize)| {
                points <= *range.end() && points + self.worth[half.other()] >= *range.start()
            };
            let is_open = |at: &GridPoint| {
                let points = at.map(usize::from).into_iter();
                let points = points.chain([self.worth[half] - total(*at)]);
                ranges.iter().zip(points).all(can_fit)
            };

            let open = positions(self.axes.len(), self.worth[half]).filter(is_open);
            open.map(|at @ [x, y, z]| GridCell {
                at: position([x, y, z, (self.worth[half] - total(at)) as u8]),
                slot: slot(at, self.strides),
            })
            .collect::<Vec<_>>()
        });

        let highest = ByHalf::from_fn(|half| {
            std::array::from_fn(|axis| {
                let points = cells[half].iter().map(|cell| cell.at[axis]);
                points.max().unwrap_or(0).into()
            })
        });
        Window { cells, highest }
    }

    pub fn follows_points(&self) -> bool {
        !self.axes.is_empty()
    }

    /// The slots that one of `seat`'s points moves on.
    pub fn stride_of(&self, seat: Seat) -> GridSlot {
        let axis = self.axes.iter().position(|seats| seats.contains(&seat));
        axis.map_or(0, |axis| self.strides[axis] as GridSlot)
    }

    /// The slot of the points in `hands`.
    pub fn slot_of(&self, hands: &BySeat<Hand>, known: &Known) -> GridSlot {
        let mut at = GridPoint::default();
        for (points, seats) in at.iter_mut().zip(&self.axes) {
            let cards = Hand::union(seats.iter().map(|&seat| hands[seat]));
            *points = cards.points(known.scale) as u8;
        }
        slot(at, self.strides)
    }
}

pub fn slot(at: GridPoint, strides: [usize; AXES]) -> GridSlot {
    let moves = at.into_iter().zip(strides);
    moves
        .map(|(points, stride)| GridSlot::from(points) * stride as GridSlot)
        .sum()
}

pub fn total(at: GridPoint) -> usize {
    at.into_iter().map(usize::from).sum()
}

/// Every way to put at most `points` on the first `axes`.
pub fn positions(axes: usize, points: usize) -> impl Iterator<Item = GridPoint> {
    let up_to = move |axis: usize, used: u8| 0..=if axis < axes { points as u8 - used } else { 0 };

    up_to(2, 0)
        .flat_map(move |z| up_to(1, z).flat_map(move |y| up_to(0, z + y).map(move |x| [x, y, z])))
}

/// What becomes of the deals with some points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    pub case: u16,
    /// The points that are charted, or else 0.
    pub outcome: u8,
}

/// The label of each position of a whole deal. Where there is none, the claims fail.
#[derive(Debug)]
pub struct CaseMap {
    pub sides: [usize; AXES],
    labels: Vec<Option<Label>>,
}

impl CaseMap {
    pub fn new<E>(
        sides: [usize; AXES],
        label: impl FnMut(GridPoint) -> Result<Option<Label>, E>,
    ) -> Result<Self, E> {
        let labels = every_position(sides).map(label).collect::<Result<_, E>>()?;
        Ok(Self { sides, labels })
    }

    /// The label of the sum of two positions.
    pub fn label(&self, one: GridPoint, other: GridPoint) -> Option<Label> {
        let [x, y, z] = std::array::from_fn(|axis| usize::from(one[axis] + other[axis]));
        let [width, height, depth] = self.sides;

        if x < width && y < height && z < depth {
            self.labels[(z * height + y) * width + x]
        } else {
            None
        }
    }
}

fn every_position(sides: [usize; AXES]) -> impl Iterator<Item = GridPoint> {
    let [width, height, depth] = sides.map(|side| side as u8);
    (0..depth).flat_map(move |z| (0..height).flat_map(move |y| (0..width).map(move |x| [x, y, z])))
}

#[derive(Clone, Copy, Debug)]
pub struct RegionCorner {
    pub at: GridPoint,
    /// How many times the running sum here is added, or if negative taken away.
    pub times: i8,
}

/// Where one case holds with one outcome.
#[derive(Clone, Debug)]
pub struct Region {
    pub outcome: u8,
    pub corners: Vec<RegionCorner>,
}

#[derive(Debug)]
pub struct CaseOutline {
    /// The axes that the running sums run along.
    pub is_summed: [bool; AXES],
    /// By case.
    pub regions: Vec<Vec<Region>>,
}

impl CaseOutline {
    /// The outline with the fewest corners, if it has fewer than `to_beat`.
    pub fn simplest(map: &CaseMap, cases: usize, to_beat: Option<usize>) -> Option<Self> {
        let mut best: Option<Self> = None;

        // Summing along every axis is most often best, and then cuts the other tries short.
        let choices: Vec<_> = every_position(map.sides.map(|side| side.min(2))).collect();
        for summed in choices.into_iter().rev() {
            let to_beat = best.as_ref().map(Self::corners).or(to_beat);
            best = Self::new(map, cases, summed, to_beat.unwrap_or(usize::MAX)).or(best);
        }
        best
    }

    pub fn corners(&self) -> usize {
        (0..self.regions.len())
            .map(|case| self.corners_of(case))
            .sum()
    }

    pub fn corners_of(&self, case: usize) -> usize {
        let regions = self.regions[case].iter();
        regions.map(|region| region.corners.len()).sum()
    }

    /// Takes differences along each axis on which `summed` is 1.
    fn new(map: &CaseMap, cases: usize, summed: GridPoint, to_beat: usize) -> Option<Self> {
        let steps: Vec<_> = every_position(summed.map(|step| usize::from(step) + 1)).collect();
        let sign = |step: &GridPoint| {
            if step.iter().sum::<u8>() % 2 == 0 {
                1
            } else {
                -1
            }
        };

        let mut by_label: BTreeMap<Label, Vec<RegionCorner>> = BTreeMap::new();
        let mut found = 0;
        let mut near: Vec<(Label, i8)> = Vec::new();

        for at in every_position(map.sides) {
            for step in &steps {
                let Some(label) = map.label(at, *step) else {
                    continue;
                };
                match near.iter_mut().find(|(other, _)| *other == label) {
                    Some((_, times)) => *times += sign(step),
                    None => near.push((label, sign(step))),
                }
            }

            for (label, times) in near.drain(..).filter(|&(_, times)| times != 0) {
                by_label
                    .entry(label)
                    .or_default()
                    .push(RegionCorner { at, times });
                found += 1;
            }
            if found >= to_beat {
                return None;
            }
        }

        let mut regions = vec![Vec::new(); cases];
        for (Label { case, outcome }, corners) in by_label {
            // The map may have more cases, on points that no deal has.
            if let Some(of_case) = regions.get_mut(usize::from(case)) {
                of_case.push(Region { outcome, corners });
            }
        }
        Some(Self {
            is_summed: summed.map(|step| step == 1),
            regions,
        })
    }
}
