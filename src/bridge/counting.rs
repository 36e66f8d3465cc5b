//! Counts the ways to deal the unknown cards into three piles, meeting in the middle.
//!
//! The majors and the minors are each convolved into grids of ways by the points of the first two piles.
//! The two halves are joined for one division of those piles' cards at a time, which keeps memory small.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::piles::{Layout, Measure, Pile};
use super::shape::SHAPES;
use super::suit_table::SuitTable;
use super::{Shape, Suit};
use crate::progress::{Cancelled, Progress};

/// What the count is broken down by.
#[derive(Clone, Copy, Debug)]
pub(super) enum Tally {
    Total,
    /// A measure of this pile.
    Measure(usize, Measure),
    /// The place in [`SHAPES`] of the seat that gets this pile.
    Shape(usize),
}

/// The ways by the value tallied. They reach 5 × 10²¹.
pub(super) fn count(
    layout: &Layout,
    piles: [Pile; 3],
    tally: Tally,
    progress: &Progress,
) -> Result<Vec<u128>, Cancelled> {
    let counter = Counter::new(layout, piles, tally);
    let [first, second] = [0, 1].map(|pile| counter.piles[pile].size);
    let divisions: Vec<_> = (0..=first)
        .flat_map(|a| (0..=second).map(move |b| [a, b]))
        .collect();
    progress.begin(divisions.len() as u64);
    let join_halves = |[a, b]: [usize; 2]| {
        progress.check()?;
        let ways = counter.join(
            counter.half(0, [a, b]),
            counter.half(2, [first - a, second - b]),
        );
        progress.advance(1);
        Ok(ways)
    };
    let add = |x: Vec<u128>, y: Vec<u128>| Ok(x.into_iter().zip(y).map(|(x, y)| x + y).collect());
    divisions
        .into_par_iter()
        .map(join_halves)
        .try_reduce(|| vec![0; counter.outcomes], add)
}

/// What the join must know of how two suits were shared, beyond points.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// For each pile whose shape matters, its seat's two lengths, the longer first.
    pairs: [[u8; 2]; 3],
    /// The first pile's length in the tallied suit, if that is one of the two.
    tallied_length: u8,
}

/// Grids of ways, with a row for the first pile's points and a column for the second's. 3²⁶ fits a `u64`.
type Half = BTreeMap<Key, Vec<u64>>;

struct Counter {
    /// The tallied pile is first.
    piles: [Pile; 3],
    tally: Tally,
    tables: [SuitTable; 4],
    all_points: i32,
    rows: usize,
    columns: usize,
    outcomes: usize,
}

impl Counter {
    fn new(layout: &Layout, mut piles: [Pile; 3], tally: Tally) -> Self {
        let all_points = layout.measure(layout.unknown, Measure::Points);
        let is_bounded = |pile: &Pile| pile.points.low > 0 || pile.points.high < all_points;
        // The last pile is never enumerated, and bounds on its points need those of both the others.
        let cost_as_last = |pile: &Pile| (pile.size > 0, !is_bounded(pile), pile.size);
        match tally {
            Tally::Total => piles.sort_by_key(cost_as_last),
            Tally::Measure(tallied, _) | Tally::Shape(tallied) => {
                piles.swap(0, tallied);
                piles[1..].sort_by_key(cost_as_last);
            }
        }
        if let Tally::Shape(_) = tally {
            piles[0].shapes.get_or_insert_with(|| SHAPES.clone());
        }

        let worth =
            Suit::ALL.map(|suit| layout.scale.values(layout.unknown.ranks(suit)).sum::<u32>());
        let side = (worth[0] + worth[1]).max(worth[2] + worth[3]) as usize + 1;
        let matters = |pile: &Pile| pile.size > 0 && (is_bounded(pile) || is_bounded(&piles[2]));
        let has_rows = matters(&piles[0]) || matches!(tally, Tally::Measure(_, Measure::Points));
        let has_columns = matters(&piles[1]);
        let [rows, columns] = [has_rows, has_columns].map(|tracked| if tracked { side } else { 1 });
        let strides = [usize::from(has_rows) * columns, usize::from(has_columns)];
        let tables = Suit::ALL
            .map(|suit| SuitTable::new(suit, layout.unknown, layout.scale, &piles, strides));
        let outcomes = match tally {
            Tally::Total => 1,
            Tally::Measure(_, measure) => layout.measure(layout.unknown, measure) as usize + 1,
            Tally::Shape(_) => SHAPES.len(),
        };
        Self {
            piles,
            tally,
            tables,
            all_points,
            rows,
            columns,
            outcomes,
        }
    }

    /// The ways for two suits, from `start`, to give the first two piles `sizes` cards.
    fn half(&self, start: usize, sizes: [usize; 2]) -> Half {
        let (upper, lower) = (&self.tables[start], &self.tables[start + 1]);
        let mut half = Half::new();
        for (a, b) in (0..=sizes[0]).flat_map(|a| (0..=sizes[1]).map(move |b| (a, b))) {
            if let Some((upper_lengths, upper_cells)) = upper.get(a, b)
                && let Some((lower_lengths, lower_cells)) = lower.get(sizes[0] - a, sizes[1] - b)
                && let Some(key) =
                    self.key([(upper.suit, upper_lengths), (lower.suit, lower_lengths)])
            {
                let grid = half
                    .entry(key)
                    .or_insert_with(|| vec![0; self.rows * self.columns]);
                for &(upper_cell, upper_ways) in upper_cells {
                    for &(lower_cell, lower_ways) in lower_cells {
                        grid[upper_cell + lower_cell] += upper_ways * lower_ways;
                    }
                }
            }
        }
        half
    }

    /// `None` when no allowed shape has these lengths.
    fn key(&self, suits: [(Suit, [u8; 3]); 2]) -> Option<Key> {
        let mut key = Key::default();
        for (place, pile) in self.piles.iter().enumerate() {
            if let Some(shapes) = &pile.shapes {
                let [x, y] =
                    suits.map(|(suit, lengths)| lengths[place] + pile.known_lengths[suit as usize]);
                let pair = [x.max(y), x.min(y)];
                key.pairs[place] = shapes
                    .iter()
                    .any(|shape| shape.has_pair(pair))
                    .then_some(pair)?;
            }
        }
        if let Tally::Measure(_, Measure::Length(tallied)) = self.tally {
            key.tallied_length = suits
                .iter()
                .find(|(suit, _)| *suit == tallied)
                .map_or(0, |(_, of)| of[0]);
        }
        Some(key)
    }

    /// The value tallied, less any points, or `None` when the halves make a shape that is not allowed.
    fn outcome(&self, majors: &Key, minors: &Key) -> Option<usize> {
        let shape = |place: usize| {
            let ([a, b], [c, d]) = (majors.pairs[place], minors.pairs[place]);
            Shape::of([a, b, c, d])
        };
        let fits = |place: usize| {
            self.piles[place]
                .shapes
                .as_ref()
                .is_none_or(|all| all.contains(&shape(place)))
        };
        match self.tally {
            _ if !(0..3).all(fits) => None,
            Tally::Shape(_) => shape(0).index(),
            _ => Some((majors.tallied_length + minors.tallied_length).into()),
        }
    }

    fn join(&self, majors: Half, minors: Half) -> Vec<u128> {
        let majors: Vec<_> = majors
            .iter()
            .map(|(key, grid)| (key, self.sparse_rows(grid)))
            .collect();
        let minors: Vec<_> = minors
            .iter()
            .map(|(key, grid)| (key, self.summed_rows(grid)))
            .collect();
        let by_points = usize::from(matches!(self.tally, Tally::Measure(_, Measure::Points)));
        let mut ways = vec![0; self.outcomes];
        for (major_key, major_rows) in &majors {
            for (minor_key, minor_rows) in &minors {
                let Some(outcome) = self.outcome(major_key, minor_key) else {
                    continue;
                };
                for (major_points, cells) in major_rows {
                    for (minor_points, sums) in minor_rows {
                        let points = major_points + minor_points;
                        ways[outcome + by_points * points] +=
                            self.join_rows(points as i32, cells, sums);
                    }
                }
            }
        }
        ways
    }

    /// With the first pile's points fixed, the bounds on the other two leave the second an interval.
    /// Points that are not tracked count as 0, which the bounds then always allow.
    fn join_rows(&self, first_points: i32, cells: &[(i32, u64)], sums: &[u64]) -> u128 {
        let [first, second, third] = self.piles.each_ref().map(|pile| pile.points);
        let rest = self.all_points - first_points;
        let (low, high) = (
            second.low.max(rest - third.high),
            second.high.min(rest - third.low),
        );
        if !first.contains(first_points) || low > high {
            return 0;
        }
        let below = |column: i32| sums[(column.max(0) as usize).min(sums.len() - 1)];
        let product = |&(points, ways): &(i32, u64)| {
            u128::from(ways) * u128::from(below(high + 1 - points) - below(low - points))
        };
        cells.iter().map(product).sum()
    }

    fn occupied_rows<'a>(&self, grid: &'a [u64]) -> impl Iterator<Item = (usize, &'a [u64])> {
        grid.chunks(self.columns)
            .enumerate()
            .filter(|(_, row)| row.iter().any(|&ways| ways > 0))
    }

    /// Each row as its columns that have ways.
    fn sparse_rows(&self, grid: &[u64]) -> Vec<(usize, Vec<(i32, u64)>)> {
        let cells = |row: &[u64]| {
            (0..)
                .zip(row.iter().copied())
                .filter(|&(_, ways)| ways > 0)
                .collect()
        };
        self.occupied_rows(grid)
            .map(|(points, row)| (points, cells(row)))
            .collect()
    }

    /// Each row as the ways before each column, and then its total.
    fn summed_rows(&self, grid: &[u64]) -> Vec<(usize, Vec<u64>)> {
        let sums = |row: &[u64]| {
            let running = row.iter().scan(0, |sum, ways| {
                *sum += ways;
                Some(*sum)
            });
            std::iter::once(0).chain(running).collect()
        };
        self.occupied_rows(grid)
            .map(|(points, row)| (points, sums(row)))
            .collect()
    }
}
