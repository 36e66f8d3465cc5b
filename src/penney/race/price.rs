//! What a race costs to count, so that each ends in reasonable time and memory.

use super::course::Course;
use super::layer::Key;
use super::scores::{Pace, Scoreboard};
use crate::penney::automaton::Automaton;
use crate::penney::error::Error;
use crate::text::grouped;

/// Work is measured in additions of one 64-bit limb.
const MOST_WORK: f64 = 1e10;

/// The work of finding where a count goes.
const WORK_TO_PLACE: f64 = 12.0;

/// For the counts before and after a step.
const MOST_BYTES: f64 = 180e6;

/// What it takes to count a race a symbol at a time.
pub struct Price {
    /// The most work that each symbol can take.
    pub steps: Vec<u64>,
    pub scoreboard: Scoreboard,
}

impl Price {
    /// Refuses a race of `length` symbols that is past the limits, and says what length would fit.
    pub fn of(course: &Course, automaton: &Automaton, length: usize) -> Result<Self, Error> {
        let steps = Size::new(course, automaton).affordable_steps(length);

        let mut fitting = steps.len();
        loop {
            match Scoreboard::new(course, fitting) {
                Some(scoreboard) if fitting == length => return Ok(Self { steps, scoreboard }),
                Some(_) => return Err(too_long(course, length, fitting)),
                None => fitting -= 1,
            }
        }
    }
}

fn too_long(course: &Course, length: usize, fitting: usize) -> Error {
    Error::OutOfReach(format!(
        "{} {} are past the limit of work for these patterns: up to {} would fit",
        grouped(length),
        course.source.plural_noun(),
        grouped(fitting)
    ))
}

/// What bounds the counts that a step holds.
struct Size<'a> {
    course: &'a Course,
    paces: Vec<Pace>,
    states: f64,
    arrivals: f64,
    /// The most states that can follow any one.
    branches: f64,
    /// The most players who can score on one symbol.
    most_matching: usize,
}

impl<'a> Size<'a> {
    fn new(course: &'a Course, automaton: &Automaton) -> Self {
        let mut branches = vec![0u32; automaton.states.len()];
        for arrival in automaton.states.iter().flat_map(|state| &state.arrivals) {
            branches[arrival.from] += 1;
        }
        let matching = automaton.states.iter().map(|state| state.matching.len());

        Self {
            course,
            paces: Pace::of_scorers(course),
            states: automaton.states.len() as f64,
            arrivals: automaton.arrival_count() as f64,
            branches: branches.into_iter().max().unwrap_or(1).into(),
            most_matching: matching.max().unwrap_or(0),
        }
    }

    /// The work of each step up to `length`, for as long as the limits hold.
    fn affordable_steps(&self, length: usize) -> Vec<u64> {
        let bits_a_symbol = f64::from(self.course.source.total_weight()).log2();
        let fractions = (self.course.patterns.len() + 2) as f64;

        let mut steps = Vec::new();
        let mut work_so_far = 0.0;
        for drawn in 1..=length {
            let bits = bits_a_symbol * drawn as f64;
            let limbs = (bits / 64.0).floor() + 1.0;
            let keys = self.course.reds_among(drawn).len() as f64 * self.standings(drawn);
            let paths = self.branches.powi(drawn as i32);

            let counts = (self.states * keys).min(paths);
            let moves = (self.arrivals * keys).min(paths);
            let key_bytes = size_of::<Key>() as f64;
            let bytes = 2.0 * counts * (key_bytes + 8.0 * limbs) + moves * key_bytes;

            let work = moves * (limbs + WORK_TO_PLACE);
            let work_to_reduce = fractions * bits * limbs;
            work_so_far += work;
            if bytes > MOST_BYTES || work_so_far + work_to_reduce > MOST_WORK {
                break;
            }
            steps.push(work as u64);
        }
        steps
    }

    /// At least as many as the different sets of leads after `drawn` symbols.
    fn standings(&self, drawn: usize) -> f64 {
        let top_scores = self.paces.iter().map(|pace| pace.top_score(drawn) as f64);
        let top_scores: Vec<f64> = top_scores.collect();
        let Some((last, others)) = top_scores.split_last() else {
            return 1.0;
        };

        let by_leads: f64 = others.iter().map(|top| top + last + 1.0).product();
        let by_scores: f64 = top_scores.iter().map(|top| top + 1.0).product();

        // The ways to share out at most this many points.
        let points = (drawn * self.most_matching) as f64;
        let by_points: f64 = (1..=top_scores.len())
            .map(|player| (points + player as f64) / player as f64)
            .product();

        by_leads.min(by_scores).min(by_points)
    }
}
