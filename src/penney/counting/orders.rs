//! The number of orders of every part of a deck.

use super::count::Count;
use crate::penney::source::Deck;

/// Pascal's triangle, with a row for each number of reds and a column for each number of blacks.
pub struct Orders<N> {
    rows: usize,
    columns: usize,
    counts: Vec<N>,
}

impl<N: Count> Orders<N> {
    pub const NONE: Self = Self {
        rows: 0,
        columns: 0,
        counts: Vec::new(),
    };

    pub fn up_to(deck: Deck) -> Self {
        let rows = deck.red() + 1;
        let columns = deck.black() + 1;

        // Cards of one colour have one order. Any others end with a black card or a red one.
        let mut counts = vec![N::of(1); rows * columns];
        for reds in 1..rows {
            for blacks in 1..columns {
                let at = reds * columns + blacks;
                counts[at] = counts[at - 1].plus(counts[at - columns]);
            }
        }

        Self {
            rows,
            columns,
            counts,
        }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The counts for `reds` red cards, by the number of black ones.
    pub fn with_reds(&self, reds: usize) -> &[N] {
        &self.counts[reds * self.columns..][..self.columns]
    }

    pub fn of(&self, deck: Deck) -> N {
        self.counts[deck.red() * self.columns + deck.black()]
    }
}
