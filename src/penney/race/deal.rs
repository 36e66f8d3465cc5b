//! One game of a race, dealt at random.

use std::iter;

use super::course::Course;
use super::scores::leaders;
use crate::penney::automaton::{MatchState, START};
use crate::penney::dealing::{RecentMoments, Urn};
use crate::penney::error::Error;
use crate::{Progress, random};

/// A game is given up after this many symbols.
const LONGEST_DEAL: usize = 5_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt {
    /// The symbols that came before `steps`.
    pub skipped: u64,
    pub steps: Vec<RaceStep>,
    /// `None` for a draw, or a game that is cut short.
    pub winner: Option<usize>,
    /// Whether the game was given up before its end.
    pub is_cut_short: bool,
}

/// A symbol, and where it leaves each player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceStep {
    pub symbol: char,
    /// How much of each pattern the latest symbols match.
    pub matched: Vec<usize>,
    /// Each pattern's matches so far.
    pub scores: Vec<usize>,
}

impl Dealt {
    pub fn of(course: &Course, seed: u64, progress: &Progress) -> Result<Self, Error> {
        let automaton = course.automaton();
        let mut generator = random::seeded(seed);
        let mut urn = Urn::new(&course.source, course.pack);
        let mut record = RecentMoments::new();
        let mut scores = vec![0; course.patterns.len()];

        let longest = course.longest_game();
        let symbols = iter::from_fn(|| urn.draw(&mut generator));
        let mut state = &automaton.states[START];
        for symbol in symbols.take(longest.unwrap_or(LONGEST_DEAL)) {
            progress.check()?;

            state = &automaton.states[state.next[symbol]];
            if let Some((_, forgotten)) = record.push((symbol, state)) {
                score(forgotten, &mut scores);
            }
            if state.ends_the_game() {
                break;
            }
        }

        let mut steps = Vec::new();
        for (symbol, state) in record.kept {
            score(state, &mut scores);
            let patterns = course.patterns.iter();
            steps.push(RaceStep {
                symbol: course.source.letters()[symbol],
                matched: patterns.map(|pattern| state.matched(pattern)).collect(),
                scores: scores.clone(),
            });
        }

        let result = if course.stops_at_a_match() {
            course.result_of(&state.matching)
        } else {
            course.result_of(&leaders(&scores))
        };
        Ok(Self {
            skipped: record.skipped as u64,
            steps,
            winner: (result != course.draw_index()).then_some(result),
            is_cut_short: longest.is_none() && !state.ends_the_game(),
        })
    }
}

fn score(state: &MatchState, scores: &mut [usize]) {
    for &player in &state.matching {
        scores[player] += 1;
    }
}
