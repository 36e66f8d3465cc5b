//! Puts the majors and the minors together.
//!
//! A row holds the ways for one total of the first pile's points. Once a row of each half is
//! chosen, the second pile's points must lie in an interval, which running sums answer in one step.

use super::half::{Half, HalfKey};
use super::pile::Bounds;
use super::plan::Plan;
use super::{Breakdown, Measure};
use crate::bridge::Shape;

/// The ways for each value of the plan's breakdown.
pub(super) fn join(plan: &Plan, majors: &Half, minors: &Half) -> Vec<u128> {
    let majors = keyed_rows(plan, majors, SparseRow::new);
    let minors = keyed_rows(plan, minors, SummedRow::new);

    let mut ways = vec![0; plan.outcomes];
    for major in &majors {
        for minor in &minors {
            if let Some(outcome) = outcome(plan, major.key, minor.key) {
                join_rows(plan, &major.rows, &minor.rows, &mut ways[outcome..]);
            }
        }
    }
    ways
}

/// The value of the breakdown but for any points, or `None` when the halves make a shape that is
/// not allowed.
fn outcome(plan: &Plan, majors: &HalfKey, minors: &HalfKey) -> Option<usize> {
    let shape_of = |pile: usize| Shape::of_halves(majors.lengths[pile], minors.lengths[pile]);

    for (index, pile) in plan.piles.iter().enumerate() {
        if let Some(allowed) = &pile.shapes
            && !allowed.contains(&shape_of(index))
        {
            return None;
        }
    }

    match plan.breakdown {
        Breakdown::Total => Some(0),
        Breakdown::Measure { .. } => Some((majors.measured_length + minors.measured_length).into()),
        Breakdown::Shape { .. } => shape_of(0).index(),
    }
}

/// Adds to `ways` by the first pile's points if the breakdown is by points, and else at its start.
fn join_rows(plan: &Plan, majors: &[SparseRow], minors: &[SummedRow], ways: &mut [u128]) {
    let is_by_points = plan.breakdown.measure() == Some(Measure::Points);

    for major in majors {
        for minor in minors {
            let first_points = major.first_points + minor.first_points;
            if let Some(second_points) = allowed_for_second(plan, first_points as i32) {
                let outcome = if is_by_points { first_points } else { 0 };
                ways[outcome] += major.ways_with(minor, second_points);
            }
        }
    }
}

/// The points that the second pile may have, if any, when the first has `first_points`.
///
/// Points that are not followed count as 0, which the bounds then always allow.
fn allowed_for_second(plan: &Plan, first_points: i32) -> Option<Bounds> {
    let [first, second, third] = &plan.piles;

    let left_by_third = third.points.rest_of(plan.all_points - first_points);
    let allowed = second.points.intersection(left_by_third);

    (first.points.contains(first_points) && !allowed.is_empty()).then_some(allowed)
}

/// The rows under one key that have any ways.
struct KeyedRows<'a, R> {
    key: &'a HalfKey,
    rows: Vec<R>,
}

fn keyed_rows<'a, R>(
    plan: &Plan,
    half: &'a Half,
    new_row: impl Fn(usize, &[u64]) -> R,
) -> Vec<KeyedRows<'a, R>> {
    let rows = |ways: &[u64]| {
        ways.chunks(plan.axes.columns)
            .enumerate()
            .filter(|(_, row)| row.iter().any(|&ways| ways > 0))
            .map(|(first_points, row)| new_row(first_points, row))
            .collect()
    };

    half.by_key()
        .map(|(key, ways)| KeyedRows {
            key,
            rows: rows(ways),
        })
        .collect()
}

/// A row, as its columns that have ways.
struct SparseRow {
    first_points: usize,
    columns: Vec<FilledColumn>,
}

struct FilledColumn {
    second_points: i32,
    ways: u64,
}

impl SparseRow {
    fn new(first_points: usize, row: &[u64]) -> Self {
        let columns = (0..)
            .zip(row)
            .filter(|&(_, &ways)| ways > 0)
            .map(|(second_points, &ways)| FilledColumn {
                second_points,
                ways,
            })
            .collect();

        Self {
            first_points,
            columns,
        }
    }

    /// The ways for this row and `other` together to give the second pile `allowed` points.
    fn ways_with(&self, other: &SummedRow, allowed: Bounds) -> u128 {
        let ways_of = |column: &FilledColumn| {
            let too_few = other.ways_below(allowed.low - column.second_points);
            let not_too_many = other.ways_below(allowed.high + 1 - column.second_points);
            u128::from(column.ways) * u128::from(not_too_many - too_few)
        };

        self.columns.iter().map(ways_of).sum()
    }
}

/// A row, as the ways before each column and then its total: `[2, 0, 5]` is `[0, 2, 2, 7]`.
struct SummedRow {
    first_points: usize,
    sums: Vec<u64>,
}

impl SummedRow {
    fn new(first_points: usize, row: &[u64]) -> Self {
        let mut sums = Vec::with_capacity(row.len() + 1);
        let mut so_far = 0;

        sums.push(so_far);
        for ways in row {
            so_far += ways;
            sums.push(so_far);
        }
        Self { first_points, sums }
    }

    /// The ways to give the second pile fewer than `points`.
    fn ways_below(&self, points: i32) -> u64 {
        let column = points.max(0) as usize;
        self.sums[column.min(self.sums.len() - 1)]
    }
}
