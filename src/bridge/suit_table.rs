//! The ways to share one suit among the three piles.

use std::collections::BTreeMap;

use num_integer::binomial;

use super::hand::FULL;
use super::piles::Pile;
use super::{Hand, Scale, Suit};

/// For one pair of lengths: a cell of the points grid, and the ways to reach it.
pub(super) type Cells = Vec<(usize, u64)>;

/// The ways by the lengths of the first two piles and then by their points. The third pile takes the rest.
pub(super) struct SuitTable {
    pub(super) suit: Suit,
    size: usize,
    by_lengths: [[Cells; FULL + 1]; FULL + 1],
}

impl SuitTable {
    /// A point in each of the first two piles moves `strides` cells; a stride of 0 ignores that pile's points.
    pub(super) fn new(
        suit: Suit,
        unknown: Hand,
        scale: Scale,
        piles: &[Pile; 3],
        strides: [usize; 2],
    ) -> Self {
        let size = usize::from(unknown.lengths()[suit as usize]);
        let mut spots = size;
        let mut honours = BTreeMap::from([((0, 0, 0), 1u64)]);
        for value in scale.values(unknown.ranks(suit)) {
            let [to_first, to_second] = strides.map(|stride| stride * value as usize);
            for ((first, second, cell), ways) in honours.clone() {
                *honours
                    .entry((first + 1, second, cell + to_first))
                    .or_default() += ways;
                *honours
                    .entry((first, second + 1, cell + to_second))
                    .or_default() += ways;
            }
            spots -= 1;
        }

        let cells = |first: usize, second: usize| -> Cells {
            let lengths = [
                first as i32,
                second as i32,
                size as i32 - (first + second) as i32,
            ];
            if !piles
                .iter()
                .zip(lengths)
                .all(|(pile, length)| pile.lengths[suit as usize].contains(length))
            {
                return Cells::new();
            }
            let mut cells = BTreeMap::new();
            for (&(first_honours, second_honours, cell), ways) in &honours {
                if let (Some(a), Some(b)) = (
                    first.checked_sub(first_honours),
                    second.checked_sub(second_honours),
                ) && a + b <= spots
                {
                    *cells.entry(cell).or_default() +=
                        ways * (binomial(spots, a) * binomial(spots - a, b)) as u64;
                }
            }
            cells.into_iter().collect()
        };
        let by_lengths =
            std::array::from_fn(|first| std::array::from_fn(|second| cells(first, second)));
        Self {
            suit,
            size,
            by_lengths,
        }
    }

    /// All three piles' lengths and the cells, if the first two piles may have these lengths.
    pub(super) fn get(&self, first: usize, second: usize) -> Option<([u8; 3], &Cells)> {
        let cells = self
            .by_lengths
            .get(first)?
            .get(second)
            .filter(|cells| !cells.is_empty())?;
        Some((
            [first, second, self.size - first - second].map(|length| length as u8),
            cells,
        ))
    }
}
