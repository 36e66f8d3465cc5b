//! The first match within so many symbols, or before a deck runs out, from the patterns' overlaps.
//!
//! The games that end with a pattern are those that were still going when it began, less those that
//! another match cut short. Such a match ends with a start of the pattern. So only the runs that
//! start one pattern and end another need a count, however many symbols the source has.

use std::collections::VecDeque;
use std::mem;

use num_bigint::BigUint;
use rayon::prelude::*;

use super::course::{Course, Ways};
use super::price::{Cost, LEAST_SHARED_WORK, limbs_after, work_by_symbol};
use super::weights::Weights;
use crate::Progress;
use crate::penney::error::Error;
use crate::penney::pattern::Symbol;

pub fn count(course: &Course, length: usize, progress: &Progress) -> Result<Ways, Error> {
    let weights = Weights::of(course);
    let mut games = UnfinishedGames::new(course, &weights);
    let steps = work_by_symbol(course, length, |drawn| games.cost_of(drawn))?;
    progress.begin(steps.iter().sum());

    for work in steps {
        progress.check()?;
        games.draw_symbol(work >= LEAST_SHARED_WORK);
        progress.advance(work);
    }

    let mut ways = games.ended;
    ways.by_result[course.draw_index()] += mem::take(&mut games.going_on[EMPTY_RUN]);
    Ok(weights.possible(ways, length))
}

/// Every game ends with it.
const EMPTY_RUN: usize = 0;

/// Every game, after some number of symbols.
struct UnfinishedGames<'a> {
    weights: &'a Weights,
    /// From the shortest to the longest.
    runs: Vec<SharedRun>,
    /// For each run, the games that end with it and are not over.
    going_on: Vec<BigUint>,
    /// The games that are over, each weighted by the ways in which the source could have gone on.
    /// The length is that of all games so far.
    ended: Ways,
}

/// Symbols that start one pattern and end another, or the same one.
struct SharedRun {
    /// The longest other run that this one starts with, and the longest that it ends with.
    start: usize,
    end: usize,
    /// The weight of the symbols that follow `start`.
    weight: BigUint,
    /// The games on their way from `start`, by the symbols that they have yet to draw.
    arriving: VecDeque<BigUint>,
    /// The result, if this is a whole pattern.
    result: Option<usize>,
}

impl<'a> UnfinishedGames<'a> {
    fn new(course: &Course, weights: &'a Weights) -> Self {
        let overlaps = shared_runs(course);
        let runs = (0..overlaps.len())
            .map(|at| SharedRun::new(course, weights, overlaps[at], &overlaps[..at]));

        let mut going_on = vec![BigUint::ZERO; overlaps.len()];
        going_on[EMPTY_RUN] = 1u32.into();
        Self {
            weights,
            runs: runs.collect(),
            going_on,
            ended: Ways::none(course),
        }
    }

    fn cost_of(&self, drawn: usize) -> Cost {
        // A product and a difference for each run, and a product for each result.
        let passes = |run: &SharedRun| {
            run.weight
                .iter_u64_digits()
                .filter(|&limb| limb > 0)
                .count()
                + 1
        };
        let passes = self.runs.iter().map(passes).sum::<usize>() + self.ended.by_result.len();
        let counts: usize = self.runs.iter().map(|run| run.arriving.len() + 1).sum();

        let limbs = limbs_after(drawn, self.weights.bits_a_symbol());
        Cost {
            work: passes as f64 * limbs,
            bytes: counts as f64 * limbs * 8.0,
        }
    }

    fn draw_symbol(&mut self, is_shared: bool) {
        let total_weight = &self.weights.total;
        self.ended.length += &self.going_on[EMPTY_RUN];
        self.ended.length *= total_weight;
        for ways in &mut self.ended.by_result {
            *ways *= total_weight;
        }

        let advance = |run: &mut SharedRun| run.advance(&self.going_on);
        self.going_on = if is_shared {
            self.runs.par_iter_mut().map(advance).collect()
        } else {
            self.runs.iter_mut().map(advance).collect()
        };
        self.settle_matches();
    }

    /// Takes each game that has just matched out of every run that it ends with.
    fn settle_matches(&mut self) {
        let mut matched = vec![BigUint::ZERO; self.runs.len()];
        for (at, run) in self.runs.iter().enumerate().rev() {
            let mut over = mem::take(&mut matched[at]);
            self.going_on[at] -= &over;

            if let Some(result) = run.result {
                let games = mem::take(&mut self.going_on[at]);
                self.ended.by_result[result] += &games;
                over += games;
            }
            matched[run.end] = over + mem::take(&mut matched[run.end]);
        }
    }
}

impl SharedRun {
    fn new(course: &Course, weights: &Weights, symbols: &[Symbol], shorter: &[&[Symbol]]) -> Self {
        let start = shorter.iter().rposition(|run| symbols.starts_with(run));
        let end = shorter.iter().rposition(|run| symbols.ends_with(run));
        let rest = &symbols[start.map_or(0, |start| shorter[start].len())..];

        let factors = rest.iter().map(|&symbol| &weights.by_symbol[symbol]);
        let is_a_pattern = course.patterns.iter().any(|pattern| pattern == symbols);
        Self {
            start: start.unwrap_or(EMPTY_RUN),
            end: end.unwrap_or(EMPTY_RUN),
            weight: match rest {
                // The empty run follows itself, after any one symbol.
                [] => weights.total.clone(),
                _ => factors.product(),
            },
            arriving: vec![BigUint::ZERO; rest.len().saturating_sub(1)].into(),
            result: is_a_pattern.then(|| course.result_after(symbols)),
        }
    }

    /// The games that end with this run after one more symbol, whether or not it makes a match.
    fn advance(&mut self, going_on: &[BigUint]) -> BigUint {
        self.arriving
            .push_back(&going_on[self.start] * &self.weight);
        self.arriving.pop_front().unwrap_or_default()
    }
}

/// The runs that start one pattern that can finish and end another, the empty one first.
fn shared_runs(course: &Course) -> Vec<&[Symbol]> {
    let finishers = course.finishers();

    let mut runs: Vec<&[Symbol]> = vec![&[]];
    for pattern in &finishers {
        let starts = (1..=pattern.len()).map(|length| &pattern[..length]);
        runs.extend(starts.filter(|start| finishers.iter().any(|other| other.ends_with(start))));
    }
    runs.sort_by_key(|&run| (run.len(), run));
    runs.dedup();
    runs
}
