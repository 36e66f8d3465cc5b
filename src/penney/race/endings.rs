//! When a race ends, in floating point, for drawing only.

use std::mem;

use super::course::Course;
use crate::Progress;
use crate::penney::automaton::{Arrival, Automaton, START};
use crate::penney::error::Error;

/// An even number, as bars are merged in pairs.
const MOST_BARS: usize = 420;

/// The chart stops once no more than this chance is left.
const TAIL: f64 = 0.01;

/// The steps along the automaton after which a chart of an endless source gives up.
const MOST_MOVES: usize = 20_000_000;

/// The chance that a race ends at each point, and how.
#[derive(Clone, Debug, PartialEq)]
pub struct EndChances {
    /// Symbols a bar. The first bar starts at symbol 1.
    pub width: u64,
    /// By bar: each player's chance, then the draw's.
    pub bars: Vec<Vec<f64>>,
    /// The chance that the race outlasts the bars.
    pub beyond: f64,
}

impl EndChances {
    fn empty(beyond: f64) -> Self {
        Self {
            width: 1,
            bars: Vec::new(),
            beyond,
        }
    }

    /// For a race that always takes `length` symbols, with these `chances` by result.
    pub fn all_at(length: usize, chances: &[f64]) -> Self {
        let mut chart = Self::empty(0.0);
        chart.bar_at(length, chances.len()).copy_from_slice(chances);
        chart
    }

    pub fn of_first_matches(course: &Course, progress: &Progress) -> Result<Self, Error> {
        let automaton = course.automaton();
        let results = course.draw_index() + 1;
        let longest = course.longest_game();
        let patience = match course.pack {
            Some(pack) => pack.cards(),
            None => MOST_MOVES / (automaton.arrival_count() + results),
        };
        progress.begin(patience as u64);

        let mut flow = Flow::new(course, &automaton);
        let mut chart = Self::empty(1.0);
        while Some(flow.drawn) != longest {
            let is_bar_whole = (flow.drawn as u64).is_multiple_of(chart.width);
            if is_bar_whole && (chart.beyond <= TAIL || flow.drawn >= patience) {
                return Ok(chart);
            }

            progress.check()?;
            flow.draw_symbol();
            chart.beyond = flow.settle(chart.bar_at(flow.drawn, results));
            progress.advance(1);
        }

        let unmatched = mem::take(&mut chart.beyond);
        chart.bar_at(flow.drawn, results)[course.draw_index()] += unmatched;
        Ok(chart)
    }

    /// The bar of the `drawn`th symbol, which is added if it is new.
    fn bar_at(&mut self, drawn: usize, results: usize) -> &mut [f64] {
        let before = drawn.saturating_sub(1);
        while before / self.width as usize >= MOST_BARS {
            self.merge_pairs();
        }

        let at = before / self.width as usize;
        self.bars.resize_with(at + 1, || vec![0.0; results]);
        &mut self.bars[at]
    }

    fn merge_pairs(&mut self) {
        let merge = |pair: &[Vec<f64>]| {
            let results = 0..pair[0].len();
            let sums = results.map(|result| pair.iter().map(|bar| bar[result]).sum());
            sums.collect()
        };
        self.bars = self.bars.chunks(2).map(merge).collect();
        self.width *= 2;
    }
}

/// The chance of each state, by red cards dealt.
struct Flow<'a> {
    course: &'a Course,
    automaton: &'a Automaton,
    drawn: usize,
    /// The entries for each state.
    stride: usize,
    chances: Vec<f64>,
    previous: Vec<f64>,
}

impl<'a> Flow<'a> {
    fn new(course: &'a Course, automaton: &'a Automaton) -> Self {
        // One spare, for the red card that cannot be drawn.
        let stride = course.pack.map_or(1, |pack| pack.red() + 2);
        let mut chances = vec![0.0; automaton.states.len() * stride];
        chances[START * stride] = 1.0;

        Self {
            course,
            automaton,
            drawn: 0,
            stride,
            previous: chances.clone(),
            chances,
        }
    }

    fn draw_symbol(&mut self) {
        mem::swap(&mut self.chances, &mut self.previous);
        self.chances.fill(0.0);

        let possible_reds = self.course.reds_among(self.drawn);
        let total_weight = f64::from(self.course.source.total_weight());
        for (to, state) in self.automaton.states.iter().enumerate() {
            for arrival in &state.arrivals {
                for reds in possible_reds.clone() {
                    let before = self.previous[arrival.from * self.stride + reds];
                    let chance = self.chance_of(arrival, reds, total_weight);
                    let reds_after = reds + usize::from(arrival.is_red_card);
                    self.chances[to * self.stride + reds_after] += before * chance;
                }
            }
        }
        self.drawn += 1;
    }

    fn chance_of(&self, arrival: &Arrival, reds: usize, total_weight: f64) -> f64 {
        let Some(pack) = self.course.pack else {
            return f64::from(arrival.weight) / total_weight;
        };

        let red = (pack.red() - reds) as f64 / (pack.cards() - self.drawn) as f64;
        if arrival.is_red_card { red } else { 1.0 - red }
    }

    /// Adds the games that have just ended to `bar`, and returns the chance of the rest.
    fn settle(&self, bar: &mut [f64]) -> f64 {
        let by_state = self.chances.chunks(self.stride);

        let mut going_on = 0.0;
        for (state, chances) in self.automaton.states.iter().zip(by_state) {
            let chance: f64 = chances.iter().sum();
            if state.ends_the_game() {
                bar[self.course.result_of(&state.matching)] += chance;
            } else {
                going_on += chance;
            }
        }
        going_on.min(1.0)
    }
}
