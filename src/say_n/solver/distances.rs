//! Games without cards, solved outwards from N until the answers provably repeat.

use super::winners::Winners;
use crate::Progress;
use crate::say_n::error::Error;
use crate::say_n::rules::{Finish, Variant};

/// How far from N a period is looked for.
const FURTHEST: usize = 8_000_000;
/// The bound on distances times steps, which brings [`FURTHEST`] nearer past 64 steps.
const MOST_WORK: usize = 64 * FURTHEST;
const ENTRIES_PER_CHECK: usize = 1 << 14;

/// From `lead_in` below N downwards, numbers that are `length` apart fare alike. Neither could be
/// smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub length: u64,
    pub lead_in: u64,
}

/// The winning steps at each distance from N.
#[derive(Clone, Debug)]
pub struct Distances {
    /// To the end of the first period, or else at least to N.
    table: Vec<Winners>,
    period: Option<Period>,
}

impl Distances {
    pub fn new(variant: &Variant, progress: &Progress) -> Result<Self, Error> {
        let mut sieve = Sieve::new(variant);
        let bound = sieve.bound;
        progress.begin(bound as u64);

        while sieve.settled <= bound {
            let stretch = (sieve.settled / 2 + 64).min(bound + 1 - sieve.settled);
            sieve.settle(stretch, progress)?;
            progress.advance(stretch as u64);

            let settled = &sieve.table[..sieve.settled];
            if let Some(period) = proven_period(settled, sieve.largest, progress)? {
                sieve
                    .table
                    .truncate((period.lead_in + period.length) as usize);
                return Ok(Self {
                    table: sieve.table,
                    period: Some(period),
                });
            }
        }

        if variant.n() > bound as u64 {
            return Err(Error::NoPeriod(bound as u64));
        }
        Ok(Self {
            table: sieve.table,
            period: None,
        })
    }

    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// `distance` is at most N.
    pub fn winners(&self, distance: u64) -> Winners {
        let index = match self.period {
            Some(Period { length, lead_in }) if distance > lead_in => {
                lead_in + (distance - lead_in) % length
            }
            _ => distance,
        };
        self.table[index as usize]
    }
}

/// Each lost position marks those that lead to it. Most positions are won, and cost nothing.
struct Sieve {
    /// Any step past the bound is cut to just past it.
    steps: Vec<usize>,
    largest: usize,
    no_repeat: bool,
    bound: usize,
    table: Vec<Winners>,
    /// How many entries of the table are final.
    settled: usize,
}

impl Sieve {
    fn new(variant: &Variant) -> Self {
        let bound = FURTHEST.min(MOST_WORK / variant.steps().len() as usize);
        let cut = |step: u64| step.min(bound as u64 + 1) as usize;
        let steps: Vec<_> = variant.steps().iter().map(cut).collect();
        let largest = cut(variant.steps().largest());
        let no_repeat = variant.no_repeat();

        let mut table = vec![Winners::NONE; largest];
        match variant.finish() {
            Finish::ReachLoses => table[0] = Winners::ENOUGH,
            Finish::Exact => {}
            Finish::ReachWins => {
                // Passing N wins, and two ways to do it are enough.
                for (index, &step) in steps.iter().enumerate().rev().take(2) {
                    for winners in &mut table[1..step] {
                        *winners = winners.and(index, no_repeat);
                    }
                }
            }
        }

        Self {
            steps,
            largest,
            no_repeat,
            bound,
            table,
            settled: 0,
        }
    }

    fn settle(&mut self, stretch: usize, progress: &Progress) -> Result<(), Error> {
        let end = self.settled + stretch;
        self.table.resize(end + self.largest, Winners::NONE);

        for distance in self.settled..end {
            check_now_and_then(distance, progress)?;

            let from_here = &mut self.table[distance..];
            if from_here[0] == Winners::NONE {
                for (index, &step) in self.steps.iter().enumerate() {
                    from_here[step] = from_here[step].and(index, self.no_repeat);
                }
            } else if let Some(index) = from_here[0].only() {
                let step = self.steps[index];
                from_here[step] = from_here[step].and(index, self.no_repeat);
            }
        }
        self.settled = end;
        Ok(())
    }
}

fn check_now_and_then(entry: usize, progress: &Progress) -> Result<(), Error> {
    if entry.is_multiple_of(ENTRIES_PER_CHECK) {
        progress.check()?;
    }
    Ok(())
}

/// The least period and lead-in, if the last `window` entries have been seen before. They decide
/// every later entry, so that is a proof.
fn proven_period(
    table: &[Winners],
    window: usize,
    progress: &Progress,
) -> Result<Option<Period>, Error> {
    let Some(length) = nearest_repeat(table, window, progress)? else {
        return Ok(None);
    };
    let last_break = (0..table.len() - length).rfind(|&at| table[at] != table[at + length]);

    Ok(Some(Period {
        length: length as u64,
        lead_in: last_break.map_or(0, |at| at as u64 + 1),
    }))
}

/// How far back the last `window` entries last occurred: Knuth, Morris and Pratt's search, run
/// from the end.
fn nearest_repeat(
    table: &[Winners],
    window: usize,
    progress: &Progress,
) -> Result<Option<usize>, Error> {
    if table.len() <= window {
        return Ok(None);
    }

    let from_end = |back: usize| table[table.len() - 1 - back];
    let mut borders = vec![0_u32; window];
    let mut matched = 0;

    for back in 1..table.len() {
        check_now_and_then(back, progress)?;

        let entry = from_end(back);
        while matched > 0 && entry != from_end(matched) {
            matched = borders[matched - 1] as usize;
        }
        matched += usize::from(entry == from_end(matched));

        if matched == window {
            return Ok(Some(back + 1 - window));
        }
        if let Some(border) = borders.get_mut(back) {
            *border = matched as u32;
        }
    }
    Ok(None)
}
