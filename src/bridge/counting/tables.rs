//! Works out a check's result in advance, for everything that the majors and the minors can bring
//! to it.
//!
//! The table also shows which of those the check cannot tell apart, so they can be counted
//! together.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::reading::SuitReading;
use crate::bridge::cards::{ByHalf, BySuit, Half};
use crate::bridge::{Scale, Suit};

/// The result of readings that no deal has, such as lengths that do not add up.
const NEVER: u8 = u8::MAX;

/// The result of a check that passes.
pub const PASSED: u8 = true as u8;

/// The results of a function, with the readings that it cannot tell apart made one.
///
/// A half's two readings become a *state*. For `has ♠Q` the majors have two states and the minors
/// one; for `5 controls` a state is the sum so far; for a shape it stands for the lengths that
/// would complete it.
#[derive(Debug)]
pub struct ResultTable {
    pub reading: SuitReading,
    halves: ByHalf<States>,
    /// By the state of the majors, and then that of the minors.
    results: ByteMatrix,
}

impl ResultTable {
    pub fn new(reading: SuitReading, scale: Scale, result: impl Fn(BySuit<u8>) -> u8) -> Self {
        let values = |suit| usize::from(reading.highest(suit, scale)) + 1;
        let pairs = ByHalf::from_fn(|half| {
            let [first, second] = half.suits().map(|suit| values(suit) as u8);
            let pairs = (0..first).flat_map(|one| (0..second).map(move |other| [one, other]));
            pairs.collect::<Vec<_>>()
        });

        let total = reading.fixed_total();
        let all = ByteMatrix::new(pairs.majors.len(), pairs.minors.len(), |row, column| {
            let [spades, hearts] = pairs.majors[row];
            let [diamonds, clubs] = pairs.minors[column];
            let sum = usize::from(spades + hearts + diamonds + clubs);

            match total {
                Some(total) if total != sum => NEVER,
                _ => result(BySuit::new([spades, hearts, diamonds, clubs])),
            }
        });

        let halves = ByHalf {
            majors: States::new(&all, values(Suit::Hearts)),
            minors: States::new(&all.turned(), values(Suit::Clubs)),
        };
        let examples = ByHalf::from_fn(|half| &halves[half].examples);
        let results = ByteMatrix::new(
            examples.majors.len(),
            examples.minors.len(),
            |row, column| all.at(examples.majors[row], examples.minors[column]),
        );

        Self {
            reading,
            halves,
            results,
        }
    }

    /// The lowest reading of `suit` that always has the same results as `value`.
    pub fn simplest(&self, suit: Suit, value: u8) -> u8 {
        self.values_of(suit).simplest[usize::from(value)]
    }

    pub fn may_pass_with(&self, suit: Suit, value: u8) -> bool {
        self.values_of(suit).may_pass[usize::from(value)]
    }

    pub fn state(&self, half: Half, first: u8, second: u8) -> u8 {
        self.halves[half].of_pair.at(first.into(), second.into())
    }

    pub fn states(&self, half: Half) -> usize {
        self.halves[half].examples.len()
    }

    pub fn may_pass_from(&self, half: Half, state: u8) -> bool {
        self.halves[half].may_pass[usize::from(state)]
    }

    /// The result when `half` is in its `own` state, and the other half in the `other`.
    pub fn result(&self, half: Half, own: u8, other: u8) -> u8 {
        match half {
            Half::Majors => self.results.at(own.into(), other.into()),
            Half::Minors => self.results.at(other.into(), own.into()),
        }
    }

    fn values_of(&self, suit: Suit) -> &SuitValues {
        let half = Half::of(suit);
        let states = &self.halves[half];
        if suit == half.suits()[0] {
            &states.first
        } else {
            &states.second
        }
    }
}

#[derive(Debug)]
struct States {
    /// By the reading of the first suit, and then that of the second.
    of_pair: ByteMatrix,
    /// For each state, the place in `of_pair` of some readings that give it.
    examples: Vec<usize>,
    may_pass: Vec<bool>,
    first: SuitValues,
    second: SuitValues,
}

impl States {
    /// From a row of `results` for each pair of readings.
    fn new(results: &ByteMatrix, second_values: usize) -> Self {
        let mut examples = Vec::new();
        let mut may_pass = Vec::new();
        let mut cells = Vec::new();

        for (pair, earliest) in earliest_equal(results.rows()).enumerate() {
            if earliest == pair {
                cells.push(examples.len() as u8);
                examples.push(pair);
                may_pass.push(results.row(pair).contains(&PASSED));
            } else {
                cells.push(cells[earliest]);
            }
        }

        let of_pair = ByteMatrix {
            columns: second_values,
            cells,
        };
        Self {
            first: SuitValues::new(&of_pair, &may_pass),
            second: SuitValues::new(&of_pair.turned(), &may_pass),
            of_pair,
            examples,
            may_pass,
        }
    }
}

/// What can be told from the reading of one suit alone.
#[derive(Debug)]
struct SuitValues {
    simplest: Vec<u8>,
    may_pass: Vec<bool>,
}

impl SuitValues {
    /// From a row of `states` for each reading.
    fn new(states: &ByteMatrix, state_may_pass: &[bool]) -> Self {
        let may_pass = |row: &[u8]| row.iter().any(|&state| state_may_pass[usize::from(state)]);

        Self {
            simplest: earliest_equal(states.rows()).map(|row| row as u8).collect(),
            may_pass: states.rows().map(may_pass).collect(),
        }
    }
}

/// For each item, the place of the first that equals it.
pub fn earliest_equal<T: Eq + Hash>(items: impl Iterator<Item = T>) -> impl Iterator<Item = usize> {
    let mut seen = FxHashMap::default();
    items
        .enumerate()
        .map(move |(place, item)| *seen.entry(item).or_insert(place))
}

#[derive(Debug)]
struct ByteMatrix {
    columns: usize,
    cells: Vec<u8>,
}

impl ByteMatrix {
    fn new(rows: usize, columns: usize, cell: impl Fn(usize, usize) -> u8) -> Self {
        let mut cells = Vec::with_capacity(rows * columns);
        for row in 0..rows {
            cells.extend((0..columns).map(|column| cell(row, column)));
        }
        Self { columns, cells }
    }

    fn at(&self, row: usize, column: usize) -> u8 {
        self.cells[row * self.columns + column]
    }

    fn row(&self, row: usize) -> &[u8] {
        &self.cells[row * self.columns..][..self.columns]
    }

    fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.cells.chunks(self.columns)
    }

    fn turned(&self) -> Self {
        Self::new(self.columns, self.rows().len(), |row, column| {
            self.at(column, row)
        })
    }
}
