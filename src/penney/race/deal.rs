//! One game of a race, dealt at random.

use std::collections::VecDeque;

use rand::Rng;

use super::automaton::{Automaton, START, State};
use super::scores::leaders;
use super::{Race, Symbol};
use crate::Progress;
use crate::penney::Error;
use crate::random::{self, Generator};

const STEPS_KEPT: usize = 2000;

/// A game is given up after this many symbols.
const LONGEST_DEAL: usize = 5_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealt {
    /// The symbols that came before `steps`.
    pub(crate) skipped: u64,
    pub(crate) steps: Vec<Step>,
    /// `None` for a draw, or a game that is cut short.
    pub(crate) winner: Option<usize>,
    /// Whether the game was given up before its end.
    pub(crate) is_cut_short: bool,
}

/// A symbol, and where it leaves each player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) symbol: char,
    /// How much of each pattern the latest symbols match.
    pub(crate) matched: Vec<usize>,
    /// Each pattern's matches so far.
    pub(crate) scores: Vec<usize>,
}

impl Race {
    pub(crate) fn deal(&self, seed: u64, progress: &Progress) -> Result<Dealt, Error> {
        let automaton = Automaton::new(self);
        let mut urn = Urn::new(self, seed);
        let mut record = Record::new(self);

        let longest = self.longest_game();
        let mut state = &automaton.states[START];
        for _ in 0..longest.unwrap_or(LONGEST_DEAL) {
            progress.check()?;

            let symbol = urn.draw();
            state = &automaton.states[state.next[symbol]];
            record.push(symbol, state);
            if state.ends_the_game() {
                break;
            }
        }

        let skipped = record.skipped;
        let steps = record.into_steps(self);
        let result = match steps.last() {
            Some(last) if !self.stops_at_a_match() => self.result_of(&leaders(&last.scores)),
            _ => self.result_of(&state.matching),
        };

        Ok(Dealt {
            skipped,
            steps,
            winner: (result != self.draw_index()).then_some(result),
            is_cut_short: longest.is_none() && !state.ends_the_game(),
        })
    }
}

/// A seed must deal the same game for ever, so the types asked of the generator are fixed.
struct Urn {
    generator: Generator,
    /// For each symbol.
    tickets: Vec<u32>,
    is_endless: bool,
}

impl Urn {
    fn new(race: &Race, seed: u64) -> Self {
        let tickets = match race.pack {
            Some(pack) => vec![pack.red() as u32, pack.black() as u32],
            None => race.source.weights().to_vec(),
        };
        Self {
            generator: random::seeded(seed),
            tickets,
            is_endless: race.pack.is_none(),
        }
    }

    fn draw(&mut self) -> Symbol {
        let mut ticket: u32 = self.generator.random_range(0..self.tickets.iter().sum());

        let mut symbol = 0;
        while ticket >= self.tickets[symbol] {
            ticket -= self.tickets[symbol];
            symbol += 1;
        }

        if !self.is_endless {
            self.tickets[symbol] -= 1;
        }
        symbol
    }
}

/// The latest steps of a game, and the scores before them.
struct Record<'a> {
    latest: VecDeque<(Symbol, &'a State)>,
    skipped: u64,
    scores: Vec<usize>,
}

impl<'a> Record<'a> {
    fn new(race: &Race) -> Self {
        Self {
            latest: VecDeque::new(),
            skipped: 0,
            scores: vec![0; race.patterns.len()],
        }
    }

    fn push(&mut self, symbol: Symbol, state: &'a State) {
        if self.latest.len() == STEPS_KEPT {
            self.score_oldest();
            self.skipped += 1;
        }
        self.latest.push_back((symbol, state));
    }

    fn score_oldest(&mut self) -> Option<(Symbol, &'a State)> {
        let (symbol, state) = self.latest.pop_front()?;
        for &player in &state.matching {
            self.scores[player] += 1;
        }
        Some((symbol, state))
    }

    fn into_steps(mut self, race: &Race) -> Vec<Step> {
        let mut steps = Vec::new();
        while let Some((symbol, state)) = self.score_oldest() {
            let patterns = race.patterns.iter();
            steps.push(Step {
                symbol: race.source.letters()[symbol],
                matched: patterns.map(|pattern| state.matched(pattern)).collect(),
                scores: self.scores.clone(),
            });
        }
        steps
    }
}
