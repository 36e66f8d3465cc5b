//! Takes some ways to lay out two suits that the claims treat alike (a *class*), and counts them by
//! the points that each seat gets from those suits.

use super::grid::{GridCell, GridSlot};
use super::half::{HalfWays, SplitPair};
use super::price::{Meter, PricedStep, Stop};

/// The ways that have the points of one cell. A half has at most 4²⁶ ways.
#[derive(Clone, Copy, Debug)]
pub struct CellWays {
    pub cell: GridCell,
    pub count: u64,
}

/// By class, and then for each of its cells, the ways to deal the rest of the cards.
pub type Completions = Vec<Vec<u64>>;

pub fn zero_completions(classes: &[Vec<CellWays>]) -> Completions {
    classes.iter().map(|cells| vec![0; cells.len()]).collect()
}

/// A pair that has some layout group in its first suit, and the ways to add that suit's plain cards.
#[derive(Clone, Copy)]
pub struct FirstSuitEntry<'a> {
    pub pair: SplitPair<'a>,
    pub ways: u64,
}

/// A layout group of the second suit with some points. The ways include both suits' plain cards.
#[derive(Clone, Copy)]
pub struct SecondSuitEntry {
    pub slot: GridSlot,
    pub group: u32,
    pub ways: u64,
}

/// Working space for the classes of one half.
pub struct HalfTally<'a> {
    suits: &'a HalfWays,
    /// By group of the first suit.
    first_entries: Vec<Vec<FirstSuitEntry<'a>>>,
    /// By group of the second suit.
    plain_ways: Vec<u64>,
}

impl<'a> HalfTally<'a> {
    pub fn new(suits: &'a HalfWays) -> Self {
        Self {
            suits,
            first_entries: vec![Vec::new(); suits.first.groups.len()],
            plain_ways: vec![0; suits.second.groups.len()],
        }
    }

    /// The ways of `pairs` in each of `cells` that has any. `by_slot` is working space: those
    /// cells start and end at 0, and nothing reads its other slots.
    pub fn by_points(
        &mut self,
        pairs: &[SplitPair<'a>],
        cells: &[GridCell],
        by_slot: &mut [u64],
        meter: &mut Meter,
    ) -> Result<Vec<CellWays>, Stop> {
        let products = |pair: &SplitPair| pair.first.by_points.len() * pair.second.by_points.len();
        let products: usize = pairs.iter().map(products).sum();

        if products < self.steps_by_groups(pairs) {
            meter.charge(PricedStep::Product, products)?;
            meter.charge(
                PricedStep::Filing,
                pairs.iter().map(|it| it.first.by_points.len()).sum(),
            )?;
            add_by_pairs(pairs, by_slot);
        } else {
            self.add_by_groups(pairs, by_slot, meter)?;
        }

        let ways = take(by_slot, cells);
        meter.charge(PricedStep::Product, cells.len())?;
        meter.charge(PricedStep::KeptCell, ways.len())?;
        Ok(ways)
    }

    /// About how many steps [`Self::add_by_groups`] takes.
    fn steps_by_groups(&self, pairs: &[SplitPair]) -> usize {
        let sum = |of: fn(&SplitPair) -> usize| pairs.iter().map(of).sum::<usize>();
        let firsts = sum(|pair| pair.first.places).min(self.suits.first.places());
        let seconds = sum(|pair| pair.second.places).min(self.suits.second.places());
        let each_with_own = sum(|pair| pair.first.places * pair.second.places);

        sum(|pair| pair.first.parts.len() * pair.second.parts.len())
            + 2 * each_with_own.min(firsts * seconds)
    }

    /// The quicker way when many pairs share their layout groups.
    fn add_by_groups(
        &mut self,
        pairs: &[SplitPair<'a>],
        by_slot: &mut [u64],
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let firsts = pairs.iter().map(|pair| pair.first.parts.len());
        let parts = |pair: &SplitPair| pair.first.parts.len() * pair.second.parts.len();
        meter.charge(PricedStep::Filing, firsts.sum())?;
        meter.charge(PricedStep::GroupPair, pairs.iter().map(parts).sum())?;

        let groups = &self.suits.first.groups;
        let mut filed = 0;
        let mut products = 0;
        self.each_group(pairs, |group, _, second_entries| {
            for &(slot, ways) in &groups[group].by_points {
                let onwards = &mut by_slot[slot as usize..];
                for second_entry in second_entries {
                    let count = &mut onwards[second_entry.slot as usize];
                    *count = count.wrapping_add(ways * second_entry.ways);
                }
            }
            filed += second_entries.len();
            products += groups[group].by_points.len() * second_entries.len();
        });

        meter.charge(PricedStep::Filing, filed)?;
        meter.charge(PricedStep::Product, products)
    }

    /// Visits each group of the first suit that `pairs` have, with all that can follow it.
    pub fn each_group(
        &mut self,
        pairs: &[SplitPair<'a>],
        mut visit: impl FnMut(usize, &[FirstSuitEntry<'a>], &[SecondSuitEntry]),
    ) {
        let mut firsts = Vec::new();
        for &pair in pairs {
            for part in &pair.first.parts {
                let first_entries = &mut self.first_entries[part.group];
                if first_entries.is_empty() {
                    firsts.push(part.group);
                }
                let ways = part.ways;
                first_entries.push(FirstSuitEntry { pair, ways });
            }
        }

        let mut seconds = Vec::new();
        let mut second_entries = Vec::new();
        for first in firsts {
            for first_entry in &self.first_entries[first] {
                for part in &first_entry.pair.second.parts {
                    let plain_ways = &mut self.plain_ways[part.group];
                    if *plain_ways == 0 {
                        seconds.push(part.group);
                    }
                    *plain_ways += first_entry.ways * part.ways;
                }
            }

            second_entries.clear();
            for second in seconds.drain(..) {
                let plain_ways = std::mem::take(&mut self.plain_ways[second]);
                let by_points = self.suits.second.groups[second].by_points.iter();
                second_entries.extend(by_points.map(|&(slot, ways)| SecondSuitEntry {
                    slot,
                    group: second as u32,
                    ways: ways * plain_ways,
                }));
            }

            visit(first, &self.first_entries[first], &second_entries);
            self.first_entries[first].clear();
        }
    }
}

fn add_by_pairs(pairs: &[SplitPair], by_slot: &mut [u64]) {
    for pair in pairs {
        for &(first_slot, first_ways) in &pair.first.by_points {
            let onwards = &mut by_slot[first_slot as usize..];
            for &(slot, ways) in &pair.second.by_points {
                let count = &mut onwards[slot as usize];
                *count = count.wrapping_add(first_ways * ways);
            }
        }
    }
}

/// Moves the ways in `cells` out of `by_slot`.
pub fn take(by_slot: &mut [u64], cells: &[GridCell]) -> Vec<CellWays> {
    let ways = cells.iter().map(|&cell| CellWays {
        cell,
        count: std::mem::take(&mut by_slot[cell.slot as usize]),
    });
    ways.filter(|ways| ways.count > 0).collect()
}
