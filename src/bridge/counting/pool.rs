//! A short cut for two seats of which only points are known, as in `E: 0-9` and `W: 0-11`.
//!
//! They share one pile, the *pool*, while the suits are laid out, and three piles are many times
//! less work than four. The ways to part the pool afterwards depend only on how many honours of
//! each value it has, which is its *mix*.

use std::collections::BTreeMap;

use num_integer::IterBinomial;

use super::grid::{GridCell, GridSlot, PointGrid};
use super::piles::Known;
use crate::bridge::cards::{ByHalf, BySeat, Half};
use crate::bridge::{Card, Hand, Scale, Seat, Who};

#[derive(Debug)]
pub struct SeatPool {
    /// The pile's cards are found at the first.
    pub seats: [Seat; 2],
    others: [Seat; 2],
    scale: Scale,
    /// The slots of the grid that a point moves on.
    strides: BySeat<GridSlot>,
    /// The points among the unknown cards.
    worth: ByHalf<usize>,
    /// By the value of an honour, what it adds to the number of a mix.
    steps: BTreeMap<u8, usize>,
    mixes: Vec<Mix>,
    /// What a half is tallied by: the points of the first other seat, and then the mix.
    pub cells: Vec<GridCell>,
    side: usize,
    /// Pascal's triangle, as far as a pool can be long.
    binomials: Vec<Vec<u64>>,
}

/// Some honours.
#[derive(Debug)]
struct Mix {
    values: Vec<u8>,
    points: u8,
    /// The ways for the first seat to take some of them, by their points and then their number.
    takings: Vec<((u8, u8), u64)>,
}

/// By mix, the ways to part a pool: how far its points move a slot of the grid, and in how many ways.
pub type WaysByMix = Vec<Vec<(GridSlot, u64)>>;

impl SeatPool {
    /// The pool of a question that tells four seats apart, if two are alike to those `in_tables`.
    pub fn new(known: &Known, in_tables: &[Who], grid: &PointGrid) -> Option<Self> {
        let groups = known.groups(in_tables);
        let seats: [Seat; 2] = *groups.iter().find_map(|group| group.last_chunk())?;
        let mut others = Seat::ALL.into_iter().filter(|seat| !seats.contains(seat));

        let (steps, mixes) = mixes(known);
        let side = grid.worth.majors.max(grid.worth.minors) + 1;
        let cell = |slot: usize| GridCell {
            at: [(slot % side) as u8, (slot / side) as u8, 0],
            slot: slot as GridSlot,
        };

        let row = |cards| IterBinomial::new(cards).collect();

        Some(Self {
            seats,
            others: [others.next()?, others.next()?],
            scale: known.scale,
            strides: BySeat::from_fn(|seat| grid.stride_of(seat)),
            worth: grid.worth,
            cells: (0..side * mixes.len()).map(cell).collect(),
            steps,
            mixes,
            side,
            binomials: (0..=2 * Hand::FULL as u64).map(row).collect(),
        })
    }

    pub fn value_of(&self, card: Card) -> u8 {
        value_of(card, self.scale)
    }

    /// The slot of `hands` among the pool's cells.
    pub fn slot_of(&self, hands: &BySeat<Hand>) -> GridSlot {
        let pooled = hands[self.seats[0]].cards();
        let steps = pooled.filter_map(|card| self.steps.get(&self.value_of(card)));

        let [one, other] = self.others;
        let points = if self.strides[one] == self.strides[other] {
            0
        } else {
            hands[one].points(self.scale)
        };
        (steps.sum::<usize>() * self.side) as GridSlot + points
    }

    /// The mix of one of the pool's cells, and the slot of the grid for the other seats' points.
    pub fn mix_and_slot(&self, half: Half, cell: GridCell) -> (usize, usize) {
        let [first, mix, _] = cell.at.map(usize::from);
        let second = self.worth[half] - first - usize::from(self.mixes[mix].points);

        let [one, other] = self.others.map(|seat| self.strides[seat] as usize);
        (mix, first * one + second * other)
    }

    /// The ways for the first seat to take `taken` of a pool of `size` cards. With a value to
    /// `include`, only those in which it takes one particular card of that value.
    pub fn partings(&self, size: u8, taken: u8, include: Option<u8>) -> WaysByMix {
        let of_mix = |(number, mix): (usize, &Mix)| {
            let small = size.checked_sub(mix.values.len() as u8)?;
            let (free, small, taken) = match include {
                None => (mix, small, taken),
                Some(0) => (mix, small.checked_sub(1)?, taken.checked_sub(1)?),
                Some(value) if mix.values.contains(&value) => {
                    let rest = &self.mixes[number - self.steps[&value]];
                    (rest, small, taken.checked_sub(1)?)
                }
                Some(_) => return None,
            };

            let [one, other] = self.seats.map(|seat| self.strides[seat]);
            let mut partings: Vec<(GridSlot, u64)> = Vec::with_capacity(free.takings.len());
            for &((points, honours), ways) in &free.takings {
                let Some(wanted) = taken.checked_sub(honours).filter(|&it| it <= small) else {
                    continue;
                };
                let ways = ways * self.binomials[usize::from(small)][usize::from(wanted)];

                let first = points + include.unwrap_or(0);
                let slot = GridSlot::from(first) * one + GridSlot::from(mix.points - first) * other;
                match partings.last_mut() {
                    Some((last, so_far)) if *last == slot => *so_far += ways,
                    _ => partings.push((slot, ways)),
                }
            }
            Some(partings)
        };

        let by_mix = self.mixes.iter().enumerate().map(of_mix);
        by_mix.map(Option::unwrap_or_default).collect()
    }
}

impl Mix {
    fn with(&self, value: u8) -> Self {
        let mut takings = BTreeMap::from_iter(self.takings.iter().copied());
        for &((points, honours), ways) in &self.takings {
            *takings.entry((points + value, honours + 1)).or_default() += ways;
        }

        Self {
            values: [&self.values[..], &[value]].concat(),
            points: self.points + value,
            takings: takings.into_iter().collect(),
        }
    }
}

fn value_of(card: Card, scale: Scale) -> u8 {
    Hand::from_iter([card]).points(scale) as u8
}

/// Every mix that a half can have, numbered so that the numbers of two add up to that of both, and
/// the number of a lone honour of each value. Five ranks in two suits make at most 3⁵.
fn mixes(known: &Known) -> (BTreeMap<u8, usize>, Vec<Mix>) {
    let mut by_value: BTreeMap<u8, [usize; 2]> = BTreeMap::new();
    for card in known.unknown().cards() {
        by_value.entry(value_of(card, known.scale)).or_default()[Half::of(card.suit) as usize] += 1;
    }
    by_value.remove(&0);

    let mut steps = BTreeMap::new();
    let mut mixes = vec![Mix {
        values: Vec::new(),
        points: 0,
        takings: vec![((0, 0), 1)],
    }];
    for (value, [in_majors, in_minors]) in by_value {
        let step = mixes.len();
        for fewer in 0..step * in_majors.max(in_minors) {
            mixes.push(mixes[fewer].with(value));
        }
        steps.insert(value, step);
    }
    (steps, mixes)
}
