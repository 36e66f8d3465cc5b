//! A count that is ready to run, and known to be within reach.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::division::Division;
use super::half::{ByHalf, Half, HalfWays};
use super::piles::{Known, Share};
use super::setup::{Breakdown, Setup};
use super::work::{DIVISION_BYTES, Meter, Price, Step, Stop};
use crate::Progress;
use crate::bridge::{Claim, Suit};

/// How many divisions are tried to price them all.
const TRIALS: usize = 4;

/// A division that has yet to be counted.
#[derive(Clone, Copy, Debug)]
pub(super) struct Job {
    sizes: ByHalf<Share>,
    /// The pairs of sharings in both halves: a measure of the work.
    pub(super) pairs: usize,
    /// How many divisions it stands for.
    pub(super) copies: u32,
}

#[derive(Debug)]
pub(super) struct Plan {
    pub(super) setup: Setup,
    pub(super) halves: ByHalf<HalfWays>,
    /// The largest first.
    pub(super) jobs: Vec<Job>,
    /// The time for all the jobs, and the memory for one.
    pub(super) price: Price,
}

impl Plan {
    /// It fails if the count would take more than `nanoseconds`.
    pub(super) fn new(
        known: Known,
        claims: &[Claim],
        breakdown: Breakdown,
        nanoseconds: f64,
        progress: &Progress,
    ) -> Result<Self, Stop> {
        let setup = Setup::new(known, claims, breakdown, progress)?;
        let (majors, minors) = rayon::join(
            || HalfWays::new(&setup, Half::Majors, progress),
            || HalfWays::new(&setup, Half::Minors, progress),
        );
        let halves = ByHalf {
            majors: majors?,
            minors: minors?,
        };

        let mut plan = Self {
            jobs: jobs(&setup, &halves),
            setup,
            halves,
            price: Price::default(),
        };
        plan.price = plan.estimate(nanoseconds, progress)?;
        Ok(plan)
    }

    /// The work of all the jobs, in the units that they advance a [`Progress`] by.
    pub(super) fn pairs(&self) -> usize {
        self.jobs.iter().map(|job| job.pairs).sum()
    }

    /// The deals that satisfy the claims, by outcome. They reach 5 × 10²⁸.
    pub(super) fn count(&self, progress: &Progress) -> Result<Vec<u128>, Stop> {
        let mut counts = vec![0; self.setup.outcomes];
        for of_job in self.count_jobs(progress)? {
            for (count, more) in counts.iter_mut().zip(of_job) {
                *count += more * self.setup.piles.partings;
            }
        }
        Ok(counts)
    }

    /// The ways to give the piles their cards, by job and then by outcome.
    pub(super) fn count_jobs(&self, progress: &Progress) -> Result<Vec<Vec<u128>>, Stop> {
        let count = |job: &Job, division: &Division| {
            let counts = division.count()?.into_iter();
            Ok(counts.map(|count| count * u128::from(job.copies)).collect())
        };
        self.run(&self.jobs, |job| *job, count, progress)
    }

    /// Does `work` on the division of each task, and gives the results in the tasks' order. No more
    /// run at once than fit in memory.
    pub(super) fn run<T: Sync, R: Send>(
        &self,
        tasks: &[T],
        job_of: impl Fn(&T) -> Job + Sync,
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
                let division = Division::new(self, job.sizes, &mut Meter::unlimited(progress))?;
                results.push((place, work(task, &division)?));
                progress.advance(job.pairs as u64);
            }
        };
        let by_lane: Result<Vec<_>, Stop> = (0..lanes).into_par_iter().map(lane).collect();

        let mut results: Vec<_> = by_lane?.into_iter().flatten().collect();
        results.sort_unstable_by_key(|&(place, _)| place);
        Ok(results.into_iter().map(|(_, result)| result).collect())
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

        let mut price = Price::default();
        let middles = (0..TRIALS).map(|trial| all_pairs * (2 * trial + 1) / (2 * TRIALS));
        for job in middles.filter_map(job_of_pair) {
            let scale = all_pairs as f64 / (job.pairs * TRIALS) as f64;

            // The largest job comes first. If it is far over its share, the rest are not tried.
            let left = (nanoseconds - price.nanoseconds).min(nanoseconds / 2.0);
            let allowed = Price {
                nanoseconds: left / scale,
                bytes: DIVISION_BYTES,
            };

            let mut meter = Meter::allowing(allowed, progress);
            meter.charge(Step::Pair, job.pairs)?;
            meter.charge(Step::KeyByte, job.pairs * self.setup.gauges.len())?;
            Division::new(self, job.sizes, &mut meter)?.charge_for_count(&mut meter)?;

            price.nanoseconds += meter.spent.nanoseconds * scale;
            price.bytes = price.bytes.max(meter.spent.bytes);
        }
        Ok(price)
    }
}

fn jobs(setup: &Setup, halves: &ByHalf<HalfWays>) -> Vec<Job> {
    let sizes = setup.piles.sizes;
    let unknown = setup.known.unknown().lengths();
    let in_majors = unknown[Suit::Spades] + unknown[Suit::Hearts];

    let job = |majors: Share| {
        let copies = setup.symmetry.copies(majors)?;
        let minors = sizes.less(majors)?;
        let pairs = |half: &HalfWays, sizes| Some(half.pairs(sizes)).filter(|&pairs| pairs > 0);

        Some(Job {
            sizes: ByHalf { majors, minors },
            pairs: pairs(&halves.majors, majors)? + pairs(&halves.minors, minors)?,
            copies,
        })
    };

    let divisions = sizes.parts(in_majors.into());
    let mut jobs: Vec<_> = divisions.into_par_iter().filter_map(job).collect();
    jobs.sort_by_key(|job| Reverse(job.pairs));
    jobs
}
