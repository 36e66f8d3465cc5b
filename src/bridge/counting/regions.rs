//! The regions of points on which each case holds, and their corners.
//!
//! The ways inside a region are a signed sum of running sums, one at each corner: two for a range
//! on one axis, four for a rectangle, and a staircase of them along a slanted edge.

use std::collections::BTreeMap;

use super::grid::{AXES, Position};

/// What becomes of the deals with some points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label {
    pub(super) case: u16,
    /// The points that are charted, or else 0.
    pub(super) outcome: u8,
}

/// The label of each position of a whole deal. Where there is none, the claims fail.
#[derive(Debug)]
pub(super) struct Map {
    pub(super) sides: [usize; AXES],
    labels: Vec<Option<Label>>,
}

impl Map {
    pub(super) fn new<E>(
        sides: [usize; AXES],
        label: impl FnMut(Position) -> Result<Option<Label>, E>,
    ) -> Result<Self, E> {
        let labels = every_position(sides).map(label).collect::<Result<_, E>>()?;
        Ok(Self { sides, labels })
    }

    /// The label of the sum of two positions.
    pub(super) fn label(&self, one: Position, other: Position) -> Option<Label> {
        let [x, y, z] = std::array::from_fn(|axis| usize::from(one[axis] + other[axis]));
        let [width, height, depth] = self.sides;

        if x < width && y < height && z < depth {
            self.labels[(z * height + y) * width + x]
        } else {
            None
        }
    }
}

fn every_position(sides: [usize; AXES]) -> impl Iterator<Item = Position> {
    let [width, height, depth] = sides.map(|side| side as u8);
    (0..depth).flat_map(move |z| (0..height).flat_map(move |y| (0..width).map(move |x| [x, y, z])))
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Corner {
    pub(super) at: Position,
    /// How many times the running sum here is added, or if negative taken away.
    pub(super) times: i8,
}

/// Where one case holds with one outcome.
#[derive(Clone, Debug)]
pub(super) struct Region {
    pub(super) outcome: u8,
    pub(super) corners: Vec<Corner>,
}

#[derive(Debug)]
pub(super) struct Outline {
    /// The axes that the running sums run along.
    pub(super) is_summed: [bool; AXES],
    /// By case.
    pub(super) regions: Vec<Vec<Region>>,
}

impl Outline {
    /// The outline with the fewest corners, if it has fewer than `to_beat`.
    pub(super) fn simplest(map: &Map, cases: usize, to_beat: Option<usize>) -> Option<Self> {
        let mut best: Option<Self> = None;

        // Summing along every axis is most often best, and then cuts the other tries short.
        let choices: Vec<_> = every_position(map.sides.map(|side| side.min(2))).collect();
        for summed in choices.into_iter().rev() {
            let to_beat = best.as_ref().map(Self::corners).or(to_beat);
            best = Self::new(map, cases, summed, to_beat.unwrap_or(usize::MAX)).or(best);
        }
        best
    }

    pub(super) fn corners(&self) -> usize {
        let regions = self.regions.iter().flatten();
        regions.map(|region| region.corners.len()).sum()
    }

    /// Takes differences along each axis on which `summed` is 1.
    fn new(map: &Map, cases: usize, summed: Position, to_beat: usize) -> Option<Self> {
        let steps: Vec<_> = every_position(summed.map(|step| usize::from(step) + 1)).collect();
        let sign = |step: &Position| {
            if step.iter().sum::<u8>() % 2 == 0 {
                1
            } else {
                -1
            }
        };

        let mut by_label: BTreeMap<Label, Vec<Corner>> = BTreeMap::new();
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
                    .push(Corner { at, times });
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
