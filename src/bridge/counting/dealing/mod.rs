//! Deals drawn exactly uniformly, by walking a count backwards.
//!
//! The ways that a count adds up stand in a fixed order. A deal draws one *rank* in that order, and
//! each step finds the term of a sum that the rank falls in: a division here, then two `halves`,
//! and then their `cards`. What is left to choose is which of some like cards goes where, and that
//! is a `shuffle`.

mod cards;
mod halves;
mod shuffle;

use rand::Rng;

use super::division::Division;
use super::half::Half;
use super::piles::together;
use super::plan::{Job, Plan};
use super::work::Stop;
use crate::Progress;
use crate::bridge::cards::BySeat;
use crate::bridge::{Deal, Error, Hand};
use crate::random::{Generator, seeded};

#[derive(Debug)]
pub(in crate::bridge) struct Dealer {
    plan: Plan,
    /// The ways of each job.
    ways: Vec<u128>,
    /// Sets of cards that the known hands hold some of, with no word of which.
    unsettled: Vec<Hand>,
}

/// All that is random about one deal.
#[derive(Clone, Copy)]
struct Draw {
    /// Its place among the deals that are asked for.
    place: usize,
    rank: u128,
    shuffle_seed: u64,
}

/// The draws that fall in one job, in order, with their ranks within its division.
struct Task<'a> {
    job: Job,
    draws: &'a [Draw],
}

impl Dealer {
    /// Counts the deals of `plan`.
    pub(super) fn new(plan: Plan, unsettled: Vec<Hand>, progress: &Progress) -> Result<Self, Stop> {
        progress.begin(plan.pairs() as u64);
        let ways = plan.count_jobs(progress)?.concat();

        Ok(Self {
            plan,
            ways,
            unsettled,
        })
    }

    /// How many deals there are to draw from. Nothing may be dealt if there are none.
    pub(in crate::bridge) fn deals(&self) -> u128 {
        self.ways.iter().sum::<u128>() * self.plan.setup.piles.partings
    }

    /// The next `count` deals of `generator`. Each depends on its own draw alone.
    pub(in crate::bridge) fn deal(
        &self,
        count: usize,
        generator: &mut Generator,
        progress: &Progress,
    ) -> Result<Vec<Deal>, Error> {
        let total = self.ways.iter().sum();
        let mut draws: Vec<_> = (0..count)
            .map(|place| Draw {
                place,
                rank: shuffle::below(total, generator),
                shuffle_seed: generator.random(),
            })
            .collect();

        let tasks = self.tasks(&mut draws);
        progress.begin(tasks.iter().map(|task| task.job.pairs as u64).sum());

        let deal = |task: &Task, division: &Division| self.deal_from(division, task.draws);
        let by_task = self.plan.run(&tasks, |task| task.job, deal, progress);
        let by_task = by_task.map_err(|_| Error::Cancelled)?;

        let places = draws.iter().map(|draw| draw.place);
        let mut deals: Vec<_> = places.zip(by_task.into_iter().flatten()).collect();
        deals.sort_unstable_by_key(|&(place, _)| place);
        Ok(deals.into_iter().map(|(_, deal)| deal).collect())
    }

    fn tasks<'a>(&self, mut draws: &'a mut [Draw]) -> Vec<Task<'a>> {
        draws.sort_unstable_by_key(|draw| draw.rank);

        let mut tasks = Vec::new();
        let mut start = 0;
        for (&job, ways) in self.plan.jobs.iter().zip(&self.ways) {
            let inside = draws.partition_point(|draw| draw.rank < start + ways);
            let (own, later) = draws.split_at_mut(inside);

            // Which of the job's copies a deal is in is left to the shuffle.
            for draw in own.iter_mut() {
                draw.rank = (draw.rank - start) / u128::from(job.copies);
            }
            if !own.is_empty() {
                tasks.push(Task { job, draws: own });
            }

            draws = later;
            start += ways;
        }
        tasks
    }

    fn deal_from(&self, division: &Division, draws: &[Draw]) -> Result<Vec<Deal>, Stop> {
        let halves = halves::find(division, draws.iter().map(|draw| draw.rank))?;
        let [majors, minors] = Half::BOTH.map(|half| {
            let wanted: Vec<_> = halves.iter().map(|halves| halves[half]).collect();
            cards::find(division, half, &wanted)
        });

        let deal = |(draw, (majors, minors)): (&Draw, (BySeat<Hand>, _))| {
            let generator = &mut seeded(draw.shuffle_seed);
            shuffle::finish(
                &self.plan,
                together(majors, minors),
                &self.unsettled,
                generator,
            )
        };
        let halves = majors.into_iter().zip(minors);
        Ok(draws.iter().zip(halves).map(deal).collect())
    }
}

/// The term of a sum that `rank` falls in, and the rank within that term.
fn term_at<T>(terms: impl Iterator<Item = (T, u64)>, mut rank: u64) -> (T, u64) {
    for (term, ways) in terms {
        if rank < ways {
            return (term, rank);
        }
        rank -= ways;
    }
    unreachable!("a rank is less than the sum that it was drawn from")
}
