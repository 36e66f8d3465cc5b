//! Two seats of which only points are known are first dealt one heap of cards, the *pool*. This
//! counts the ways to share that heap out between them, by the points that each gets.

use super::division::{Division, WaysByClass};
use super::grid::GridSlot;
use super::pool::SeatPool;
use super::price::{Meter, PricedStep, Stop};
use super::tally::{self, CellWays, Completions};
use crate::bridge::cards::{ByHalf, Half};

/// The deals of a division in which the pool's first seat has a given number of majors.
pub struct Parting<'a> {
    division: &'a Division<'a>,
    pool: &'a SeatPool,
    /// How many of the pool's cards that seat takes.
    taken: ByHalf<u8>,
}

/// Visits the ways on the grid for each parting of the pool, or just once if there is no pool.
pub fn each_on_grid(
    division: &Division,
    meter: &mut Meter,
    mut visit: impl FnMut(&WaysByClass, &mut Meter) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let Some(pool) = &division.question.pool else {
        return visit(&division.ways, meter);
    };

    // Only one parting is held at a time.
    let before = meter.spent.bytes;
    let mut most = before;
    for parting in Parting::all(division, pool) {
        meter.spent.bytes = before;
        visit(&parting.ways(meter)?, meter)?;
        most = most.max(meter.spent.bytes);
    }
    meter.spent.bytes = most;
    Ok(())
}

impl<'a> Parting<'a> {
    pub fn all(division: &'a Division, pool: &'a SeatPool) -> impl Iterator<Item = Self> {
        let vacant = division.question.known.vacant(pool.seats[0]);
        let [majors, minors] = Half::BOTH.map(|half| pool_size(division, half));

        (vacant.saturating_sub(minors)..=vacant.min(majors)).map(move |majors| Self {
            division,
            pool,
            taken: ByHalf {
                majors,
                minors: vacant - majors,
            },
        })
    }

    pub fn ways(&self, meter: &mut Meter) -> Result<WaysByClass, Stop> {
        Ok(ByHalf {
            majors: self.ways_of(Half::Majors, meter)?,
            minors: self.ways_of(Half::Minors, meter)?,
        })
    }

    fn ways_of(&self, half: Half, meter: &mut Meter) -> Result<Vec<Vec<CellWays>>, Stop> {
        let cases = &self.division.question.cases;
        let cells = &cases.whole.cells[half];
        let mut by_slot = vec![0u64; cases.grid.slots];

        let size = pool_size(self.division, half);
        let by_mix = self.pool.partings(size, self.taken[half], None);
        meter.charge(PricedStep::Mix, by_mix.len())?;

        let of_class = |pooled: &Vec<CellWays>| {
            let mut products = 0;
            for CellWays { cell, count } in pooled {
                let (mix, start) = self.pool.mix_and_slot(half, *cell);
                for &(slot, ways) in &by_mix[mix] {
                    let sum = &mut by_slot[start + slot as usize];
                    *sum = sum.wrapping_add(count * ways);
                }
                products += by_mix[mix].len();
            }

            let ways = tally::take(&mut by_slot, cells);
            meter.charge(PricedStep::Filing, pooled.len())?;
            meter.charge(PricedStep::Product, products + cells.len())?;
            meter.charge(PricedStep::KeptCell, ways.len())?;
            Ok(ways)
        };
        self.division.ways[half].iter().map(of_class).collect()
    }

    /// [`Self::ways`] in reverse: hands the `completions` of the `parted` ways of `half` back to the
    /// pool's cells. Each of the `sums` has a value to include, as for [`SeatPool::partings`].
    pub fn hand_back(
        &self,
        half: Half,
        parted: &[Vec<CellWays>],
        completions: &[Vec<u64>],
        sums: &mut [(Option<u8>, Completions)],
    ) {
        let size = pool_size(self.division, half);
        let partings = |(include, _): &(_, _)| self.pool.partings(size, self.taken[half], *include);
        let by_mix: Vec<_> = sums.iter().map(partings).collect();
        let mut by_slot = vec![0; self.division.question.cases.grid.slots];

        for (class, pooled) in self.division.ways[half].iter().enumerate() {
            for (ways, &completions) in parted[class].iter().zip(&completions[class]) {
                by_slot[ways.cell.slot as usize] = completions;
            }
            for (place, ways) in pooled.iter().enumerate() {
                let (mix, start) = self.pool.mix_and_slot(half, ways.cell);
                let completing =
                    |&(slot, ways): &(GridSlot, u64)| ways * by_slot[start + slot as usize];

                // A pool has under 2²⁴ partings and a half of three piles under 2³⁷ ways, so these fit.
                for ((_, sums), by_mix) in sums.iter_mut().zip(&by_mix) {
                    sums[class][place] += by_mix[mix].iter().map(completing).sum::<u64>();
                }
            }
            for ways in &parted[class] {
                by_slot[ways.cell.slot as usize] = 0;
            }
        }
    }
}

/// The pool is the first pile.
fn pool_size(division: &Division, half: Half) -> u8 {
    division.sizes[half].0[0]
}
