//! The ways of one kind of half, by points.

use super::grid::{Cell, Slot};
use super::half::{HalfWays, Pair};
use super::work::{Meter, Step, Stop};

/// A half has at most 4²⁶ ways.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ways {
    pub(super) cell: Cell,
    pub(super) count: u64,
}

/// A pair that has some family in its first suit, and the ways to add that suit's plain cards.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) pair: Pair<'a>,
    pub(super) ways: u64,
}

/// Some points of a family of the second suit. The ways include the plain cards of both suits.
#[derive(Clone, Copy)]
pub(super) struct Sequel {
    pub(super) slot: Slot,
    pub(super) family: u32,
    pub(super) ways: u64,
}

/// Working space for the kinds of one half.
pub(super) struct Spreader<'a> {
    suits: &'a HalfWays,
    /// By family of the first suit.
    sources: Vec<Vec<Source<'a>>>,
    /// By family of the second suit.
    plain_ways: Vec<u64>,
}

impl<'a> Spreader<'a> {
    pub(super) fn new(suits: &'a HalfWays) -> Self {
        Self {
            suits,
            sources: vec![Vec::new(); suits.first.families.len()],
            plain_ways: vec![0; suits.second.families.len()],
        }
    }

    /// The ways of `pairs` in each of `cells` that has any. `by_slot` is working space: those
    /// cells start and end at 0, and nothing reads its other slots.
    pub(super) fn spread(
        &mut self,
        pairs: &[Pair<'a>],
        cells: &[Cell],
        by_slot: &mut [u64],
        meter: &mut Meter,
    ) -> Result<Vec<Ways>, Stop> {
        let firsts = pairs.iter().map(|pair| pair.first.parts.len());
        let parts = |pair: &Pair| pair.first.parts.len() * pair.second.parts.len();
        meter.charge(Step::Filing, firsts.sum())?;
        meter.charge(Step::Part, pairs.iter().map(parts).sum())?;

        let families = &self.suits.first.families;
        let mut filed = 0;
        let mut products = 0;
        self.each_family(pairs, |family, _, sequels| {
            for &(slot, ways) in &families[family].by_points {
                let onwards = &mut by_slot[slot as usize..];
                for sequel in sequels {
                    let count = &mut onwards[sequel.slot as usize];
                    *count = count.wrapping_add(ways * sequel.ways);
                }
            }
            filed += sequels.len();
            products += families[family].by_points.len() * sequels.len();
        });

        let ways = take(by_slot, cells);
        meter.charge(Step::Filing, filed)?;
        meter.charge(Step::Product, products + cells.len())?;
        meter.charge(Step::KeptCell, ways.len())?;
        Ok(ways)
    }

    /// Visits each family of the first suit that `pairs` have, with all that can follow it.
    pub(super) fn each_family(
        &mut self,
        pairs: &[Pair<'a>],
        mut visit: impl FnMut(usize, &[Source<'a>], &[Sequel]),
    ) {
        let mut firsts = Vec::new();
        for &pair in pairs {
            for part in &pair.first.parts {
                let sources = &mut self.sources[part.family];
                if sources.is_empty() {
                    firsts.push(part.family);
                }
                let ways = part.ways;
                sources.push(Source { pair, ways });
            }
        }

        let mut seconds = Vec::new();
        let mut sequels = Vec::new();
        for first in firsts {
            for source in &self.sources[first] {
                for part in &source.pair.second.parts {
                    let plain_ways = &mut self.plain_ways[part.family];
                    if *plain_ways == 0 {
                        seconds.push(part.family);
                    }
                    *plain_ways += source.ways * part.ways;
                }
            }

            sequels.clear();
            for second in seconds.drain(..) {
                let plain_ways = std::mem::take(&mut self.plain_ways[second]);
                let by_points = self.suits.second.families[second].by_points.iter();
                sequels.extend(by_points.map(|&(slot, ways)| Sequel {
                    slot,
                    family: second as u32,
                    ways: ways * plain_ways,
                }));
            }

            visit(first, &self.sources[first], &sequels);
            self.sources[first].clear();
        }
    }
}

/// Moves the ways in `cells` out of `by_slot`.
pub(super) fn take(by_slot: &mut [u64], cells: &[Cell]) -> Vec<Ways> {
    let ways = cells.iter().map(|&cell| Ways {
        cell,
        count: std::mem::take(&mut by_slot[cell.slot as usize]),
    });
    ways.filter(|ways| ways.count > 0).collect()
}
