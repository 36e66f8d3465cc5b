//! Lists the divisions of a count, prices them from a sample, and runs them in parallel.

use std::cmp::Reverse;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::division::Division;
use super::half::HalfWays;
use super::piles::{CardsPerPile, Known};
use super::price::{DIVISION_BYTES, Meter, Price, PricedStep, Stop};
use super::question::{Breakdown, CountQuestion};
use super::{holders, join};
use crate::Progress;
use crate::bridge::cards::{ByHalf, Half};
use crate::bridge::{Claim, Suit, System};

/// How many divisions are tried to price them all.
const TRIALS: usize = 4;

/// A division that has yet to be counted.
#[derive(Clone, Copy, Debug)]
pub struct DivisionJob {
    sizes: ByHalf<CardsPerPile>,
    /// The pairs of splits in both halves: a measure of the work.
    pub pairs: usize,
    /// How many divisions it stands for.
    pub copies: u32,
}

#[derive(Debug)]
pub struct Plan {
    pub question: CountQuestion,
    pub halves: ByHalf<HalfWays>,
    /// The largest first.
    pub jobs: Vec<DivisionJob>,
    /// The time for all the jobs, and the memory for one.
    pub price: Price,
}

impl Plan {
    /// It fails if the count would take more than `nanoseconds`.
    pub fn new(
        known: Known,
        claims: &[Claim],
        system: &System,
        breakdown: Breakdown,
        nanoseconds: f64,
        progress: &Progress,
    ) -> Result<Self, Stop> {
        let question = CountQuestion::new(known, claims, system, breakdown, progress)?;
        let (majors, minors) = rayon::join(
            || HalfWays::new(&question, Half::Majors, nanoseconds, progress),
            || HalfWays::new(&question, Half::Minors, nanoseconds, progress),
        );
        let halves = ByHalf {
            majors: majors?,
            minors: minors?,
        };

        let mut plan = Self {
            jobs: jobs(&question, &halves),
            question,
            halves,
            price: Price::default(),
        };
        plan.price = plan.estimate(nanoseconds, progress)?;
        Ok(plan)
    }

    /// The work of all the jobs, in the units that they advance a [`Progress`] by.
    fn pairs(&self) -> usize {
        self.jobs.iter().map(|job| job.pairs).sum()
    }

    /// The deals that satisfy the claims, by outcome. They reach 5 × 10²⁸.
    pub fn count(&self, progress: &Progress) -> Result<Vec<u128>, Stop> {
        let mut counts = vec![0; self.question.outcomes];
        for of_job in self.count_jobs(progress)? {
            for (count, more) in counts.iter_mut().zip(of_job) {
                *count += more * self.question.piles.ways_to_seat;
            }
        }
        Ok(counts)
    }

    /// Whether any deal satisfies the claims. If one does, the largest job most often has one too.
    pub fn has_deals(&self, progress: &Progress) -> Result<bool, Stop> {
        progress.begin(self.pairs() as u64);

        let (largest, rest) = self.jobs.split_at(self.jobs.len().min(1));
        let has_deals = |jobs| -> Result<_, Stop> {
            let counts = self.run(jobs, |job| *job, |_, it| join::count(it), progress)?;
            Ok(counts.iter().flatten().any(|&count| count > 0))
        };
        Ok(has_deals(largest)? || has_deals(rest)?)
    }

    /// The ways to give the piles their cards, by job and then by outcome.
    pub fn count_jobs(&self, progress: &Progress) -> Result<Vec<Vec<u128>>, Stop> {
        progress.begin(self.pairs() as u64);

        let count = |job: &DivisionJob, division: &Division| {
            let counts = match self.question.breakdown {
                Breakdown::Holders(cards) => holders::count(division, cards)?,
                _ => join::count(division)?,
            };
            Ok(counts
                .into_iter()
                .map(|count| count * u128::from(job.copies))
                .collect())
        };
        self.run(&self.jobs, |job| *job, count, progress)
    }

    /// Does `work` on the division of each task, and gives the results in the tasks' order. No more
    /// run at once than fit in memory.
    pub fn run<T: Sync, R: Send>(
        &self,
        tasks: &[T],
        job_of: impl Fn(&T) -> DivisionJob + Sync,
        work: impl Fn(&T, &Division) -> Result<R, Stop> + Sync,
        progress: &Progress,
    ) -> Result<Vec<R>, Stop> {
        let fitting = (DIVISION_BYTES / self.price.bytes) as usize;
        let lanes = fitting.clamp(1, rayon::current_num_threads());
        let next = AtomicUsize::new(0);

        let lane = |_| {
            let mut results = Vec::new();
            loop {
                let place = next.fetch_add(1, Relaxed);
                let Some(task) = tasks.get(place) else {
                    return Ok(results);
                };

                let job = job_of(task);
                let division = self.division(job, &mut Meter::unlimited(progress))?;
                results.push((place, work(task, &division)?));
                progress.advance(job.pairs as u64);
            }
        };
        let by_lane: Result<Vec<_>, Stop> = (0..lanes).into_par_iter().map(lane).collect();

        let mut results: Vec<_> = by_lane?.into_iter().flatten().collect();
        results.sort_unstable_by_key(|&(place, _)| place);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    fn division<'a>(
        &'a self,
        job: DivisionJob,
        meter: &mut Meter<'a>,
    ) -> Result<Division<'a>, Stop> {
        Division::new(&self.question, &self.halves, job.sizes, meter)
    }

    /// Prices a few divisions, spread evenly through the pairs, and scales them up.
    fn estimate(&self, nanoseconds: f64, progress: &Progress) -> Result<Price, Stop> {
        let all_pairs = self.pairs();
        let job_of_pair = |pair: usize| {
            let mut so_far = 0;
            self.jobs.iter().find(|job| {
                so_far += job.pairs;
                so_far > pair
            })
        };

        let counts = match self.question.breakdown {
            Breakdown::Holders(cards) => holders::price_in_counts(cards),
            _ => 1.0,
        };

        let mut price = Price::default();
        let middles = (0..TRIALS).map(|trial| all_pairs * (2 * trial + 1) / (2 * TRIALS));
        for job in middles.filter_map(job_of_pair) {
            let scale = counts * all_pairs as f64 / (job.pairs * TRIALS) as f64;

            // The largest job comes first. If it is far over its share, the rest are not tried.
            let left = (nanoseconds - price.nanoseconds).min(nanoseconds / 2.0);
            let allowed = Price {
                nanoseconds: left / scale,
                bytes: DIVISION_BYTES,
            };

            let mut meter = Meter::allowing(allowed, progress);
            meter.charge(PricedStep::Pair, job.pairs)?;
            meter.charge(PricedStep::KeyByte, job.pairs * self.question.tables.len())?;
            join::charge(&self.division(*job, &mut meter)?, &mut meter)?;

            price.nanoseconds += meter.spent.nanoseconds * scale;
            price.bytes = price.bytes.max(meter.spent.bytes);
        }
        Ok(price)
    }
}

fn jobs(question: &CountQuestion, halves: &ByHalf<HalfWays>) -> Vec<DivisionJob> {
    // The points alone may rule out every deal.
    if question.cases.all.is_empty() {
        return Vec::new();
    }

    let sizes = question.piles.sizes;
    let unknown = question.known.unknown().lengths();
    let in_majors = unknown[Suit::Spades] + unknown[Suit::Hearts];

    let job = |majors: CardsPerPile| {
        let copies = question.symmetry.copies(&question.piles, majors)?;
        let minors = sizes.less(majors)?;
        let pairs = |half: &HalfWays, sizes| Some(half.pairs(sizes)).filter(|&pairs| pairs > 0);

        Some(DivisionJob {
            sizes: ByHalf { majors, minors },
            pairs: pairs(&halves.majors, majors)? + pairs(&halves.minors, minors)?,
            copies,
        })
    };

    let divisions = sizes.shares_of(in_majors.into());
    let mut jobs: Vec<_> = divisions.into_par_iter().filter_map(job).collect();
    jobs.sort_by_key(|job| Reverse(job.pairs));
    jobs
}
